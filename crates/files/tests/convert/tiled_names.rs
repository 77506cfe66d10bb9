//! The names that keys, maps, layers and enemies get.

use turnkey_files::convert::from_tiled;

use crate::desk::{Desk, game, map, object, sketch, text};
use crate::tiled_field::*;

#[test]
fn a_key_is_the_same_whether_or_not_its_accent_is_written_apart() {
    let objects = object("door", [0, 0], "to=2,2|key=Cle\u{301}")
        + &object("chest", [3, 3], "contents=cl\u{e9}");
    let bundle = convert(&field(&things(&objects)));
    assert_eq!(text(&bundle, "rooms/a.toml").matches("\"cl\u{e9}\"").count(), 2);
}

#[test]
fn a_door_finds_a_map_whose_accent_is_written_apart() {
    let world =
        "{\"maps\":[{\"fileName\":\"a.tmx\"},{\"fileName\":\"entre\u{301}e.tmx\",\"x\":900}]}";
    let first = field(&things(&object("door", [0, 0], "to=entr\u{e9}e 2,2")));
    let files = [("a.world", world), ("a.tmx", &first), ("entre\u{301}e.tmx", &field(""))];
    let bundle = Desk::with(&files).convert("a.world").unwrap();
    assert!(text(&bundle, "rooms/a.toml").contains("\nto = { room = \"entr\u{e9}e\""));
}

#[test]
fn the_solid_layer_is_found_however_its_accent_is_written() {
    for (layer, asked) in [("Fore\u{302}t", "For\u{ea}t"), ("For\u{ea}t", "fore\u{302}t")] {
        let desk = Desk::with(&[("a.tmx", &map(&[("ground", "??"), (layer, "_?")], ""))]);
        assert_eq!(sketch(&from_tiled(&desk.path("a.tmx"), Some(asked)).unwrap(), "a"), "+");
    }
}

#[test]
fn only_the_start_of_a_long_text_is_read_for_a_name() {
    let kind = format!("kind=rat{}king", " ".repeat(500));
    let bundle = convert(&field(&things(&object("enemy", [0, 0], &kind))));
    assert!(text(&bundle, "rooms/a.toml").contains("kind = \"rat\""));
}

#[test]
fn an_objective_to_defeat_a_kind_covers_those_with_numbers_of_their_own() {
    let enemies = [
        object("enemy", [0, 0], "kind=rat"),
        object("enemy", [1, 0], "kind=rat|life=9"),
        object("enemy", [2, 0], "kind=bat"),
    ];
    let goal = "<properties><property name='defeat' value='rat'/></properties>";
    let bundle = convert(&field(&(things(&enemies.concat()) + goal)));
    let file = text(&bundle, "dungeon.toml");
    assert!(file.contains("defeat = \"rat\"") && file.contains("defeat = \"rat_2\""), "{file}");
    assert_eq!(game(&bundle).dungeon().objectives.len(), 2);
}
