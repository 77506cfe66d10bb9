//! How the maps of a world are found and joined.

use turnkey_files::convert::Bundle;

use crate::desk::{Desk, map, sketch, text};
use crate::tiled_field::assert_notes;

/// An infinite map with one chunk, whose corner is at this column.
fn infinite(x: i32, rows: &str) -> String {
    let (width, height) = (rows.find(' ').unwrap_or(rows.len()), rows.split(' ').count());
    let chunk = format!("'csv'><chunk x='{x}' y='0' width='{width}' height='{height}'>");
    let map = map(&[("a", rows)], "").replace("<map", "<map infinite='1'");
    map.replace("'csv'>", &chunk).replace("</data>", "</chunk></data>")
}

fn world(json: &str, maps: &[(&str, &str)]) -> Bundle {
    let desk = Desk::with(maps);
    desk.put("w.world", json.as_bytes());
    desk.convert("w.world").unwrap()
}

/// A world of `a` at the origin, and `b` at these pixels.
fn pair(a: &str, b: &str, [x, y]: [i32; 2]) -> Bundle {
    let json =
        format!(r#"{{"maps":[{{"fileName":"a.tmx"}},{{"fileName":"b.tmx","x":{x},"y":{y}}}]}}"#);
    world(&json, &[("a.tmx", a), ("b.tmx", b)])
}

fn sketches(bundle: &Bundle) -> [String; 2] {
    ["a", "b"].map(|room| sketch(bundle, room))
}

#[test]
fn infinite_maps_are_joined_where_their_tiles_meet() {
    assert_eq!(sketches(&pair(&infinite(0, ".."), &infinite(3, ".."), [-10, 0])), [".E", "___W."]);
    let west = pair(&infinite(-2, ".."), &infinite(0, ".."), [0, 0]);
    assert_eq!(sketches(&west), [".E", "W."]);
    assert!(text(&west, "rooms/b.toml").contains("to = { room = \"a\", at = [1, 0] }"));
}

#[test]
fn a_map_in_the_bend_of_another_is_joined_on_both_sides() {
    let bundle = pair(&infinite(0, "... .__ .__"), &infinite(1, "__ .. .."), [0, 0]);
    assert_eq!(sketches(&bundle), ["..S . E", "_ _.N _W."]);
}

#[test]
fn isometric_maps_of_different_heights_are_joined_where_they_are_drawn() {
    let isometric = |rows| map(&[("a", rows)], "").replace("orthogonal", "isometric");
    // The first map's tile 2,0 would begin 20 pixels across, and the second begins 5 into its own picture.
    let bundle = pair(&isometric(".. .."), &isometric(".."), [15, 10]);
    assert_eq!(sketches(&bundle), [".E ..", "W."]);
}

#[test]
fn maps_that_overlap_or_have_other_grids_are_noted() {
    let plain = map(&[("a", "..")], "");
    assert_notes(&pair(&plain, &plain, [10, 0]), &["this map lies on `b`"]);
    let fine = plain.replace("tilewidth='10'", "tilewidth='5'");
    assert_notes(&pair(&plain, &fine, [20, 0]), &["this map's grid is not that of `a`"]);
}

#[test]
fn a_pattern_places_maps_by_signed_numbers_and_its_offset() {
    let json = r#"{"maps":[{"fileName":"a.tmx","x":100,"y":7}],"patterns":[
        {"regexp":"^b(-?\\d+)_(\\d+)","multiplierX":-20,"offsetX":100,"offsetY":4,"mapWidth":20}]}"#;
    let plain = map(&[("a", "..")], "");
    let bundle = world(
        json,
        &[("a.tmx", &plain), ("b-1_3.tmx", &plain), ("b1_1.png", ""), ("b2_2.tmx/a", "")],
    );
    assert_eq!([sketch(&bundle, "a"), sketch(&bundle, "b_1_3")], [".E", "W."]);
    assert_notes(&bundle, &[]);
}

#[test]
fn entries_that_add_no_map_are_noted() {
    let json = r#"{"maps":[{"fileName":"a.tmx"},{"fileName":"a.tmx","x":90}],"patterns":[
        {"regexp":"a(\\d+)"},
        {"regexp":"(a)(.)","multiplierY":0},
        {"regexp":"c(\\d+)_(\\d+)"}]}"#;
    assert_notes(
        &world(json, &[("a.tmx", &map(&[("a", "..")], ""))]),
        &[
            "listed twice",
            "w.world:2:19: the pattern",
            "multipliers other than 0",
            "matches no map",
        ],
    );
}

#[test]
fn a_worlds_own_properties_describe_the_dungeon() {
    let json = r#"{"maps":[{"fileName":"a.tmx"}],"properties":[{"name":"name","type":"string","value":"Deep"},
        {"name":"music","value":"drums"},{"name":"life","type":"int","value":33},{"name":"reach","type":"string","value":"a"}]}"#;
    let bundle = world(json, &[("a.tmx", &map(&[("a", "..")], ""))]);
    assert_notes(&bundle, &["w.world: left out the world's property `music`"]);
    let file = text(&bundle, "dungeon.toml");
    assert!(
        ["name = \"Deep\"", "life = 33", "reach = \"a\""].iter().all(|it| file.contains(it)),
        "{file}"
    );
}
