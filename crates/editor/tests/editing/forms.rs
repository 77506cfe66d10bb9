//! The forms have every key that the reader knows, and no other.

use std::collections::BTreeSet;
use std::path::Path;

use turnkey_dungeon::TileType;
use turnkey_dungeon_files::Verdict;
use turnkey_editor::*;

use crate::desk::*;

const READER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../dungeon-files/src");

/// Every word that the reader's source has in quotes. Its keys are among them.
fn words() -> BTreeSet<String> {
    let sources =
        files_in(Path::new(READER)).into_values().map(|bytes| String::from_utf8(bytes).unwrap());
    let is_word =
        |it: &&str| !it.is_empty() && it.chars().all(|it| it.is_ascii_lowercase() || it == '_');
    sources
        .flat_map(|text| text.split('"').filter(is_word).map(String::from).collect::<Vec<_>>())
        .collect()
}

/// The words that the reader does not call unknown in the table that ends a file. `given` are its first lines.
fn known(words: &BTreeSet<String>, file: &str, heading: &str, given: &str) -> BTreeSet<String> {
    // This key would make a world of a dungeon's file.
    let words: BTreeSet<_> =
        words.iter().filter(|it| *it != "dungeons" || file == "world.toml").cloned().collect();
    let is_given =
        |word: &&String| given.lines().any(|line| line.starts_with(&format!("{word} =")));
    let others: String = words
        .iter()
        .filter(|word| !is_given(word))
        .map(|word| format!("{word} = false\n"))
        .collect();
    let mut texts = [
        ("world.toml", "dungeons = '.'\n".to_owned()),
        ("dungeon.toml", "format = 2\nstart = 'a'\ntiles.floor = 'stock:floor'\n".to_owned()),
        ("rooms/a.toml", "sketch = '@.'\n".to_owned()),
    ];
    for (_, text) in texts.iter_mut().filter(|it| it.0 == file) {
        *text = format!(
            "{}{heading}\n{given}\n{others}",
            if heading.is_empty() { "" } else { &**text }
        );
    }
    let folder = tempfile::tempdir().unwrap();
    Project::create_from(folder.path(), texts.iter().map(|(path, text)| (*path, text.as_bytes())))
        .unwrap();
    let entry = if file == "world.toml" { file } else { "dungeon.toml" };
    let warnings = Verdict::of(&folder.path().join(entry)).warnings;
    let is_unknown = |word: &&String| {
        warnings.iter().any(|it| it.message == format!("unknown key `{word}` is ignored"))
    };
    words.iter().filter(|word| !is_unknown(word)).cloned().collect()
}

#[test]
fn every_key_that_the_reader_knows_has_a_place_in_a_form() {
    let (words, file, name) = (words(), dungeon, String::new);
    let keys =
        |subject: Subject| BTreeSet::from_iter(subject.fields().iter().map(|it| it.key.to_owned()));
    let king = "[enemies.king]\nmodel = 'stock:rat'\n[[enemies.king.phase]]";
    let tables = [
        (Subject::World(file()), "world.toml", "", "format = 2"),
        (Subject::Dungeon(file()), "dungeon.toml", "", "format = 2"),
        (Subject::Alarm(file()), "dungeon.toml", "[alarm]", ""),
        (Subject::Props(file()), "dungeon.toml", "[props]", ""),
        (Subject::Item(file(), name()), "dungeon.toml", "[items.x]", ""),
        (Subject::Enemy(file(), name()), "dungeon.toml", "[enemies.x]", ""),
        (Subject::Phase(file(), name(), 0), "dungeon.toml", king, ""),
        (Subject::Objective(file(), 0), "dungeon.toml", "[[objective]]", ""),
        (Subject::Symbol(file(), 'x'), "dungeon.toml", "[legend.x]", ""),
    ];
    for (subject, file, heading, given) in tables {
        assert_eq!(known(&words, file, heading, given), keys(subject), "{file} {heading}");
    }
    let mut in_room = keys(Subject::Room(file()));
    for kind in Kind::all() {
        let heading = format!("[[{}]]", kind.name());
        assert_eq!(
            known(&words, "rooms/a.toml", &heading, ""),
            keys(Subject::SymbolThing(file(), 'x', kind)),
            "{heading}"
        );
        in_room.insert(kind.name().into());
    }
    assert_eq!(known(&words, "rooms/a.toml", "", "format = 2"), in_room);
}

#[test]
fn the_reader_knows_every_sound_in_the_form() {
    let mut desk = Desk::blank();
    for field in Subject::Sounds(dungeon()).fields() {
        desk.project
            .execute(&set(Subject::Sounds(dungeon()), field.key, Value::List(Vec::new())))
            .unwrap();
    }
    desk.project.save().unwrap();
    assert!(desk.text("dungeon.toml").contains("[sounds]\nmusic = []\n"));
    assert!(
        Verdict::of(desk.folder.path())
            .warnings
            .iter()
            .all(|it| it.message.contains("no objective"))
    );
}

#[test]
fn every_stock_model_that_is_offered_exists() {
    let shelves = TileType::all().map(Shelf::Tiles).chain([Shelf::All]);
    for shelf in shelves {
        assert!(shelf.names().len() >= THEMES.len(), "{shelf:?}");
        shelf
            .names()
            .into_iter()
            .for_each(|name| assert!(turnkey_model::stock_text(name).is_some(), "{name}"));
    }
}

#[test]
fn a_form_refuses_what_its_key_cannot_be_and_shows_what_holds_without_one() {
    let (mut desk, rat) = (Desk::of(AWKWARD), Subject::Enemy(dungeon(), "rat".into()));
    desk.check_refused(set(rat.clone(), "sight", 999), "from 1 to 250");
    desk.check_refused(
        Command::Set { subject: rat.clone(), key: "model", value: None },
        "cannot be left empty",
    );
    let life = rat.fields().iter().find(|field| field.key == "life").unwrap();
    assert_eq!(desk.project.files().usual(&rat, life), Some(Value::List(vec![2.into(), 3.into()])));
    desk.check(
        set(rat, "life", 9),
        &["dungeon -rat = \"stock:rat\"", "dungeon +rat = { model = \"stock:rat\", life = 9 }"],
    );
}

#[test]
fn a_form_and_the_reader_stop_at_the_same_length_and_the_same_amount() {
    let king = Subject::Enemy(dungeon(), "king".into());
    let text = |length| Value::Text("x".repeat(length));
    let limits = [
        (Subject::Item(dungeon(), "gold".into()), "name", text(2_000), text(2_001)),
        (king, "life", 1_000_000.into(), 1_000_001.into()),
    ];
    for (subject, key, most, over) in limits {
        let mut desk = Desk::of(AWKWARD);
        desk.run(set(subject.clone(), key, most.clone()));
        assert!(desk.project.plan(&set(subject, key, over.clone())).is_err());
        let by_hand = desk.text("dungeon.toml").replace(&most.to_string(), &over.to_string());
        desk.project.save().unwrap();
        std::fs::write(desk.path("dungeon.toml"), by_hand).unwrap();
        desk.project.refresh();
        assert!(desk.read().is_err(), "{key}");
    }
}
