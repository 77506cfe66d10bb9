//! What an object takes from its project, its tile and its template.

use turnkey_files::convert::Bundle;

use crate::desk::{Desk, game, object, text};
use crate::tiled_field::*;

const ENEMY: &str = r#"{"name":"Enemy","type":"class","useAs":["object"],"members":[
    {"name":"kind","type":"string","value":"rat"},{"name":"life","type":"int","value":9}]}"#;

fn project(folders: &str, types: &str) -> String {
    format!(r#"{{"folders":[{folders}],"propertyTypes":[{types}]}}"#)
}

fn in_project(types: &str, map: &str) -> Bundle {
    convert_with(map, &[("game.tiled-project", &project("", types))])
}

fn one_enemy() -> String {
    field(&things(&object("enemy", [0, 0], "")))
}

fn is_the_projects_rat(bundle: &Bundle) -> bool {
    text(bundle, "dungeon.toml").contains("rat = { model = \"stock:rat\", life = 9 }")
}

fn life(amount: u32) -> String {
    format!("<properties><property name='life' value='{amount}'/></properties>")
}

#[test]
fn an_object_outranks_its_template_which_outranks_its_tile_which_outranks_its_class() {
    let set =
        format!("<tileset><tile id='0'>{}</tile><tile id='1' type='enemy'/></tileset>", life(20));
    let template = |inside: &str| {
        format!(
            "<template><tileset firstgid='1' source='b.tsx'/><object gid='1' type='enemy'>{inside}</object></template>"
        )
    };
    let objects = format!(
        "<object gid='101' type='enemy' y='10'/><object template='a.tx' x='10' y='10'/>\
         <object template='a.tx' x='20' y='10'>{}</object><object template='b.tx' gid='102' x='30' y='10'/>",
        life(40)
    );
    let files = [
        ("b.tsx", &*set),
        ("a.tx", &template(&life(30))),
        ("b.tx", &template("")),
        ("game.tiled-project", &project("", ENEMY)),
    ];
    let map = field(&format!("<tileset firstgid='101' source='b.tsx'/>{}", things(&objects)));
    let lives: Vec<_> =
        game(&convert_with(&map, &files)).enemies().iter().map(|it| it.life).collect();
    assert_eq!(lives, [20, 30, 40, 9]);
}

#[test]
fn a_painted_tile_and_a_map_have_the_defaults_of_their_classes() {
    let level = r#"{"name":"level","type":"class","useAs":["map"],"members":[{"name":"intro","value":"Run!"}]}"#;
    let map = field("<tileset firstgid='101'><tile id='0' type='enemy'/></tileset>")
        .replacen(">99,", ">101,", 1)
        .replace("<map", "<map class='level'");
    let bundle = in_project(&format!("{ENEMY},{level}"), &map);
    assert!(
        is_the_projects_rat(&bundle) && text(&bundle, "dungeon.toml").contains("intro = \"Run!\"")
    );
}

#[test]
fn a_class_that_is_not_for_objects_gives_them_nothing() {
    assert!(!is_the_projects_rat(&in_project(
        &ENEMY.replace("\"object\"", "\"layer\""),
        &one_enemy()
    )));
}

#[test]
fn a_project_above_the_map_counts_if_it_lists_the_maps_folder() {
    for (folders, counts) in [(r#"".""#, true), (r#""art","maps""#, true), (r#""art""#, false)] {
        let desk = Desk::with(&[("game.tiled-project", &project(folders, ENEMY)), ("art/a", "")]);
        desk.put("maps/cave/a.tmx", one_enemy().replace("turnkey", "../../turnkey").as_bytes());
        assert_eq!(
            is_the_projects_rat(&desk.convert("maps/cave/a.tmx").unwrap()),
            counts,
            "{folders}"
        );
    }
}

#[test]
fn a_project_that_is_broken_or_second_is_noted() {
    let good = project("", ENEMY);
    let files =
        [("a.tiled-project", "{\n]"), ("b.tiled-project", &good), ("c.tiled-project", &good)];
    let bundle = convert_with(&one_enemy(), &files);
    assert!(is_the_projects_rat(&bundle));
    assert_notes(
        &bundle,
        &["a.tiled-project:2:1: this cannot be read as JSON", "b.tiled-project is used"],
    );
}

#[test]
fn the_object_types_of_older_versions_are_classes() {
    let xml = "<objecttypes><objecttype name='enemy'><property name='kind' type='string' default='rat'/>\
        <property name='life' type='int' default='9'/></objecttype></objecttypes>";
    let json = r#"[{"name":"enemy","properties":[{"name":"kind","value":"rat"},{"name":"life","value":9}]}]"#;
    let names_it = ("game.tiled-project", r#"{"objectTypesFile":"data/types.json"}"#);
    for files in [&[("objecttypes.xml", xml)][..], &[names_it, ("data/types.json", json)]] {
        assert!(is_the_projects_rat(&convert_with(&one_enemy(), files)));
    }
    assert_notes(&convert_with(&one_enemy(), &[names_it]), &["there is no file `data/types.json`"]);
}

#[test]
fn an_enum_that_is_stored_as_a_number_gives_its_names() {
    let types = r#"{"name":"Kind","type":"enum","storageType":"int","values":["bat","rat"]},
        {"name":"Loot","type":"enum","storageType":"int","valuesAsFlags":true,"values":["gem","map","axe"]}"#;
    let typed = |class, x, name, kind, value| {
        format!(
            "<object type='{class}' x='{x}'><properties>\
             <property name='{name}' type='int' propertytype='{kind}' value='{value}'/></properties></object>"
        )
    };
    let objects = typed("enemy", 0, "kind", "Kind", 1) + &typed("chest", 10, "contents", "Loot", 5);
    let bundle = in_project(types, &field(&things(&objects)));
    let room = text(&bundle, "rooms/a.toml");
    assert!(room.contains("kind = \"rat\"") && room.contains("[\"gem\", \"axe\"]"), "{room}");
}

#[test]
fn a_property_whose_type_is_a_class_has_that_classs_defaults_and_member_types() {
    let types = r#"{"name":"Spot","type":"class","members":[{"name":"x","type":"int","value":3},
        {"name":"y","type":"int","value":0},{"name":"at","type":"object","value":0}]},
        {"name":"door","type":"class","useAs":["object"],"members":[
        {"name":"to","type":"class","propertyType":"Spot","value":{"y":1}}]}"#;
    let own =
        |value| format!(r#"{{"name":"to","type":"class","propertytype":"Spot","value":{value}}}"#);
    for (property, at) in
        [(String::new(), "[3, 1]"), (own(r#"{"y":4}"#), "[3, 4]"), (own(r#"{"at":7}"#), "[2, 2]")]
    {
        let layer = format!(
            r#"{{"type":"objectgroup","objects":[{{"type":"door","properties":[{property}]}},{{"id":7,"x":25,"y":25}}]}}"#
        );
        let bundle = in_project(types, &json_field(r#""name":"a""#, &layer));
        assert!(
            text(&bundle, "rooms/a.toml")
                .contains(&format!("\nto = {{ room = \"a\", at = {at} }}")),
            "{at}"
        );
    }
}

#[test]
fn a_class_that_contains_itself_is_followed_only_so_far() {
    let member = r#"{"name":"twin","type":"class","propertyType":"Enemy","value":{}},"#;
    let bundle = in_project(
        &ENEMY.replace("\"members\":[", &format!("\"members\":[{member}")),
        &one_enemy(),
    );
    assert!(is_the_projects_rat(&bundle));
}

#[test]
fn a_place_within_to_outranks_the_coordinates_of_the_doors_class() {
    for [x, y] in [["x", "y"], ["to_x", "to_y"]] {
        let class = format!(
            r#"{{"name":"door","type":"class","useAs":["object"],"members":[
            {{"name":"{x}","type":"int","value":0}},{{"name":"{y}","type":"int","value":0}}]}}"#
        );
        let bundle = in_project(&class, &field(&things(&object("door", [2, 0], "to=3,3"))));
        assert!(text(&bundle, "rooms/a.toml").contains("\nto = { room = \"a\", at = [3, 3] }"));
    }
}

#[test]
fn a_life_of_zero_is_noted_unless_it_is_only_the_default_of_a_class() {
    let level = r#"{"name":"level","type":"class","useAs":["map"],"members":[
        {"name":"life","type":"int","value":0},{"name":"strength","type":"int","value":0}]}"#;
    let types = format!("{},{level}", ENEMY.replace(":9", ":0"));
    assert_notes(&in_project(&types, &one_enemy().replace("<map", "<map class='level'")), &[]);
    let own = field(&things(&object("enemy", [0, 0], "life=0")));
    assert_notes(&in_project(ENEMY, &own), &["left out `life`"]);
}

#[test]
fn a_dungeon_is_written_in_format_2_only_if_an_enemy_needs_it() {
    for (kind, format) in [("rat", "format = 1"), ("boar", "format = 2")] {
        let bundle = in_project(&ENEMY.replace("rat", kind), &one_enemy());
        assert!(text(&bundle, "dungeon.toml").contains(format), "{kind}");
    }
}
