//! Every way of writing a dungeon that is not a fault.

use serde_json::json;
use turnkey_dungeon::{Behaviour, Fixture, RoomId, Tile, TileType};
use turnkey_files::dungeon::write_starter;
use turnkey_grid::Point;

use crate::desk::*;

fn vault_tiles(desk: &Desk) -> Vec<Tile> {
    let adventure = desk.open();
    let vault = adventure.game.dungeon().room(RoomId(1));
    vault.rect().points().map(|at| vault.tile(at)).collect()
}

/// Replaces the dungeon's `[tiles]` by a listing.
pub(crate) fn with_listing(listing: &str) -> Desk {
    let (desk, tiles) = (Desk::new(), DUNGEON.split("\n\n").nth(1).unwrap());
    desk.edit("a/dungeon.toml", tiles, "tiles = \"tiles.lst\"").write("a/tiles.lst", listing);
    desk
}

pub(crate) const LISTING: &str = "\
1 2 stock:floor stock:floor_2  # floors
1 1 stock:wall_west
1 1 stock:wall_north
1 1 stock:corner_west
2
1 1 stock:door_west
2 2
1 1 stock:door_east
3
";

#[test]
fn designs_are_numbered_by_type_whatever_their_order_in_the_file() {
    let answers = Desk::new().run("open a\ntile 2,1\ntile 1,1\ntile -1,9");
    let expected = [(7, Some("door_east")), (1, Some("floor")), (0, None)];
    assert_eq!(answers[1..], expected.map(|(id, kind)| json!({ "id": id, "type": kind })));
}

#[test]
fn a_listing_that_ends_before_the_later_types_loads_unchanged() {
    let with_later_types = LISTING.replace("\n3\n", "\n1 1 stock:pit\n1 1 stock:ice\n");
    for listing in [LISTING, &with_later_types, &LISTING.replace("\n3\n", "\n2 2 3")] {
        let desk = with_listing(listing);
        desk.expect(&[]);
        assert_eq!(desk.open().game, Desk::new().open().game);
    }
}

#[test]
fn files_read_alike_however_they_were_saved() {
    let variants: [fn(&str) -> String; 4] = [
        |text| format!("\u{feff}{text}"),
        |text| text.replace('\n', "\r\n"),
        |text| text.trim_end().into(),
        |text| {
            text.replace('\n', " \t\n").replace("\"\"\" \t", "\"\"\"").replace("5 4 4", "5,\t4, 4,")
        },
    ];
    for vary in variants {
        let desk = Desk::new();
        for (file, text) in [("dungeon", DUNGEON), ("rooms/hall", HALL), ("rooms/vault", VAULT)] {
            desk.write(&format!("a/{file}.toml"), vary(text));
        }
        assert_eq!(desk.open().game, Desk::new().open().game);
        desk.edit("a/rooms/hall.toml", "3 1 7", "3 9 7").expect(&["error rooms/hall.toml:4:3:"]);
    }
}

#[test]
fn a_space_after_the_opening_quotes_does_not_move_a_sketch_down() {
    let desk = Desk::new();
    desk.edit("a/rooms/vault.toml", "\"\"\"\n", "\"\"\" \n").expect(&[]);
}

#[test]
fn a_new_floor_design_keeps_sketched_types_and_shows_up_numbered_doors() {
    let desk = Desk::new();
    desk.edit(
        "a/rooms/vault.toml",
        "W..\n",
        &format!("W..\n{}", "....................\n".repeat(20)),
    );
    let before = vault_tiles(&desk);
    desk.edit("a/dungeon.toml", "\"stock:floor_2\"", "\"stock:floor_2\", \"stock:floor_3\"");
    desk.expect(&[
        "warning rooms/hall.toml:8:6: the door at 2,1 is on its tile's west edge…east…renumbers",
        "warning …never be met",
        "warning …room `vault`",
        "warning …chest",
    ]);
    desk.edit("a/rooms/hall.toml", "5 4 4\n3 1 7", "6 5 5\n4 1 8").expect(&[]);
    let after = vault_tiles(&desk);
    for (old, new) in before.iter().zip(&after) {
        let same_floor = [old.number, 3].contains(&new.number);
        assert!(old.kind == new.kind && (same_floor || old.kind != Some(TileType::Floor)));
    }
    for design in 1..=3 {
        assert!(after.iter().filter(|tile| tile.number == design).count() > 100);
    }
}

#[test]
fn a_legend_names_designs_by_number_file_or_type_and_can_add_scenery() {
    let desk = Desk::new();
    let legend = r#"[legend]
        a = 2
        "é" = "stock:floor"
        c = { type = "floor", design = 2, prop = "stock:pillar" }"#;
    desk.edit("a/dungeon.toml", "", legend).edit("a/rooms/vault.toml", "W..\n", "W..\naéc\n a");
    let numbers: Vec<_> = vault_tiles(&desk)[6..].iter().map(|tile| tile.number).collect();
    assert_eq!(numbers, [2, 1, 2, 0, 2, 0]);
    let adventure = desk.open();
    let pillar = &adventure.game.dungeon().room(RoomId(1)).fixtures[&Point::new(2, 2)];
    assert!(
        matches!(pillar, Fixture::Prop(_)) && !adventure.art().fixture(pillar).parts.is_empty()
    );
}

#[test]
fn an_enemy_has_its_files_attributes_unless_the_dungeon_replaces_them() {
    let desk = Desk::new();
    desk.write(
        "a/ogre.toml",
        "model = \"stock:knight\"\nlife = [8, 9]\nstrength = 5\nbehaviour = \"Guard\"",
    );
    desk.edit(
        "a/dungeon.toml",
        "\"stock:skeleton\"",
        "{ model = \"ogre.toml\", strength = [1, 2] }",
    );
    let adventure = desk.open();
    let kind = &adventure.game.dungeon().kinds[0];
    assert_eq!(
        (&kind.life, &kind.strength, kind.behaviour),
        (&(8..=9), &(1..=2), Behaviour::Guard)
    );
}

#[test]
fn a_path_in_the_wrong_case_or_with_backslashes_loads_everywhere_with_a_hint() {
    let desk = Desk::new();
    desk.write("a/tiles/sand.toml", "model = \"stock:floor\"");
    desk.edit(
        "a/dungeon.toml",
        "\"stock:floor\", \"stock:floor_2\"",
        r#"'tiles\sand.toml', "Tiles/Sand.toml""#,
    );
    desk.expect(&[
        "warning dungeon.toml:7:10:…backslashes…`tiles/sand.toml`",
        "warning …letter case…`tiles/sand.toml`",
    ]);
}

#[test]
fn a_world_is_played_in_order_and_the_hero_keeps_items_that_the_next_does_not_list() {
    let desk = Desk::new().with_dungeon("b");
    desk.write("world.toml", "format = 1\nname = \"Two\"\ndungeons = [\"a\", \"b/\"]");
    for file in ["b/dungeon.toml", "b/dungeon.toml", "b/rooms/vault.toml"] {
        desk.edit(file, "gold", "silver");
    }
    let answers = desk.run("open world.toml\ngo eeee\ngo eeeewww");
    assert_eq!((&answers[1]["dungeon"], &answers[1]["state"]), (&json!("b"), &json!("playing")));
    assert_eq!(
        (&answers[2]["items"], &answers[2]["state"]),
        (&json!(["gold", "silver"]), &json!("won"))
    );
}

#[test]
fn script_lines_answer_with_the_published_fields_and_refuse_what_is_no_move() {
    let desk = Desk::new();
    desk.edit(
        "a/dungeon.toml",
        "\"stock:skeleton\"",
        "{ model = \"stock:knight\", life = 6, strength = 2 }",
    );
    desk.edit("a/rooms/vault.toml", "", "[[enemy]]\nkind = \"skeleton\"\nat = [2, 0]");
    let answers = desk.run("open a\nGO E e\nenemies\ngo ex\ngo east\nwall 0,0 1,1\ngo");
    let standing =
        json!({ "room": "vault", "at": [0, 1], "life": 20, "items": [], "state": "playing" });
    assert_eq!((&answers[1], &answers[6]), (&standing, &standing));
    assert_eq!(
        answers[2],
        json!({ "enemies": [{ "kind": "skeleton", "at": [2, 0], "life": 6, "strength": 2 }] })
    );
    assert_eq!(answers[3], "test.tk:4:5: `x` is not a move (use n, e, s and w, or . to wait)");
    assert_eq!(answers[4], "test.tk:5:4: a move is one letter (did you mean `e`?)");
    assert!(answers[5].as_str().unwrap().contains("is for a prison"));
}

#[test]
fn the_starter_has_no_faults_and_never_overwrites() {
    let desk = Desk::empty();
    write_starter(&desk.path("a")).unwrap();
    desk.expect(&[]);
    assert_eq!((desk.check().winnable, desk.check().can_be_lost), (Some(true), Some(false)));
    desk.write("a/dungeon.toml", "mine");
    assert!(write_starter(&desk.path("a")).is_err());
    assert_eq!(std::fs::read(desk.path("a/dungeon.toml")).unwrap(), b"mine");
}

#[test]
#[ignore = "needs the public test data"]
fn the_example_crypt_loads_as_it_is() {
    let usual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data");
    let data = std::path::PathBuf::from(std::env::var_os("TURNKEY_DATA").unwrap_or(usual.into()));
    let answers = run("open crypt\ngo eeeesesewnwwswnnwwn", &data.join("../examples"));
    assert_eq!(
        answers[1],
        json!({ "room": "vault", "at": [1, 3], "life": 20, "items": [], "state": "playing" })
    );
}
