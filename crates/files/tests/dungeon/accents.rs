//! Names whose accents are composed in one place, and apart in another.

use std::path::Path;

use turnkey_files::dungeon::Adventure;

use crate::desk::Desk;

const JOINED: &str = "entrée";
const APART: &str = "entre\u{301}e";

/// The usual dungeon, with the vault's file and the door to it spelt in these ways.
fn with_room(file: &str, written: &str) -> Desk {
    let desk = Desk::new();
    let moved = desk.path(&format!("a/rooms/{file}.toml"));
    std::fs::rename(desk.path("a/rooms/vault.toml"), moved).unwrap();
    desk.edit("a/rooms/hall.toml", "vault", written);
    desk
}

fn room_names(adventure: &Adventure) -> Vec<String> {
    adventure.game.dungeon().rooms.iter().map(|room| room.name.clone()).collect()
}

#[test]
fn a_room_has_the_name_that_its_author_wrote_however_its_file_is_spelt() {
    for (file, written) in [(APART, JOINED), (JOINED, APART), (APART, APART)] {
        let desk = with_room(file, written);
        desk.expect(&[]);
        assert_eq!(room_names(&desk.open()), [written, "hall"]);
    }
}

#[test]
fn the_wrong_letter_case_is_still_a_warning() {
    with_room(APART, "ENTRÉE").expect(&["warning …differs from the room in letter case…"]);
}

#[test]
fn a_game_starts_in_a_room_by_either_form_of_its_name() {
    let mut adventure = with_room(APART, APART).open();
    assert_eq!(adventure.start_in(JOINED, Path::new("a")), Ok(None));
    assert_eq!(adventure.game.room().name, APART);
}

#[test]
fn items_enemies_switches_designs_and_colours_match_in_either_form() {
    let desk = Desk::new();
    desk.write(
        "a/pave\u{301}.toml",
        "box = [[0, 0, 0], [1, 1, 0]]\ncolour = 'grès'\npalette = { 'gre\u{300}s' = '#888' }",
    );
    desk.edit("a/dungeon.toml", "stock:floor_2", "pavé.toml");
    desk.edit("a/dungeon.toml", "skeleton =", "'e\u{301}lu' =");
    desk.edit("a/dungeon.toml", "iron_key", "'cle\u{301}'");
    desk.edit("a/dungeon.toml", "", "[legend]\n'e\u{301}' = 'pave\u{301}.toml'\n'ü' = 1\n");
    desk.edit("a/rooms/vault.toml", "W..", "Wéu\u{308}\n|..\n|..");
    desk.edit("a/rooms/vault.toml", "[\"gold\"]", "['gold', 'clé']");
    desk.edit("a/rooms/vault.toml", "", "[[enemy]]\nat = [2, 3]\nkind = 'élu'\n");
    desk.edit(
        "a/rooms/hall.toml",
        "",
        "opened_by = 'pêne'\n[[lever]]\nat = [1, 0]\nswitch = 'pe\u{302}ne'\n",
    );
    desk.edit("a/rooms/vault.toml", "", "[[lever]]\nat = [0, 3]\nswitch = 'pêne'\n");
    desk.expect(&[]);
    let dungeon = desk.open().game.dungeon().clone();
    assert_eq!(dungeon.switches.len(), 1);
    let number = |x| dungeon.rooms[1].tile(turnkey_grid::Point::new(x, 1)).number;
    assert_eq!([1, 2].map(number), [2, 1]);
}

#[test]
fn an_item_that_a_later_dungeon_defines_again_is_the_same_item() {
    let desk = Desk::new().with_dungeon("b");
    desk.write("world.toml", "format = 1\ndungeons = ['a', 'b']");
    desk.edit("a/dungeon.toml", "iron_key", "'clé'").edit(
        "b/dungeon.toml",
        "iron_key",
        "'cle\u{301}'",
    );
    let adventure = Adventure::open(&desk.path(""), 0).unwrap();
    let [a, b] = adventure.game.world().dungeons() else { panic!("it has two dungeons") };
    assert_eq!((b.items.len(), &b.items[0].name), (2, &a.items[0].name));
}

#[test]
fn a_script_names_folders_and_potions_in_either_form() {
    let desk = Desk::empty().with_dungeon(APART);
    let file = format!("{APART}/dungeon.toml");
    desk.edit(&file, "[items.iron_key]", "[items.'the\u{301}']\nheal = 1");
    let answers = desk.run(&format!("open {JOINED}\ndrink thé"));
    assert!(answers[0].is_object(), "{answers:?}");
    assert!(!answers[1].to_string().contains("there is no potion"), "{answers:?}");
}
