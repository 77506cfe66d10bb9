//! An object is on the tile where Tiled draws it.

use turnkey_dungeon::Fixture;
use turnkey_grid::Point;

use crate::desk::{game, object, sketch, text};
use crate::tiled_field::*;

/// Where a chest of a tileset with these attributes and elements ends up.
fn pictured(attributes: &str, elements: &str, object: &str) -> [i32; 2] {
    let set = SET.replace("'10'><", &format!("'10' {attributes}>{elements}<"));
    chest(&convert(&field(&(set + &things(&format!("<object gid='102' {object}/>"))))))
}

#[test]
fn a_picture_hangs_from_the_point_that_its_tileset_names() {
    let rows = [
        ["topleft", "top", "topright"],
        ["left", "center", "right"],
        ["bottomleft", "bottom", "bottomright"],
    ];
    for (row, y) in rows.into_iter().zip([0, 10, 20]) {
        for (name, x) in row.into_iter().zip([0, 10, 20]) {
            // Each is the same picture of 2×2 tiles, whose foot is in the middle of tile 2,2.
            let object = format!("x='{}' y='{}' width='20' height='20'", 15 + x, 10 + y);
            assert_eq!(
                pictured(&format!("objectalignment='{name}'"), "", &object),
                [2, 2],
                "{name}"
            );
        }
    }
    assert_eq!(pictured("objectalignment='unspecified'", "", "x='20' y='30'"), [2, 2]);
}

#[test]
fn a_tile_offset_moves_a_picture_and_grows_with_it() {
    let offset = "<tileoffset x='10' y='-10'/>";
    assert_eq!(pictured("", offset, "x='0' y='50'"), [1, 3]);
    assert_eq!(pictured("", offset, "x='5' y='50' width='20' height='20'"), [3, 2]);
}

#[test]
fn a_picture_that_keeps_its_proportions_is_in_the_middle_of_its_frame() {
    let tall = "x='0' y='50' width='10' height='50'";
    assert_eq!(pictured("fillmode='stretch'", "", tall), [0, 4]);
    assert_eq!(pictured("fillmode='preserve-aspect-fit'", "", tall), [0, 2]);
}

#[test]
fn a_picture_with_no_size_has_that_of_its_image_or_of_its_part_of_it() {
    for (part, x) in [("", 3), ("width='30' height='10'", 1)] {
        let tile = format!("type='chest' {part}><image width='70' height='10'/></tile>");
        let set = SET.replace("type='chest'/>", &tile);
        assert_eq!(chest(&convert(&field(&(set + &things("<object gid='102' y='10'/>"))))), [x, 0]);
    }
}

#[test]
fn an_object_turns_about_its_position_and_a_flip_does_not_move_it() {
    assert_eq!(pictured("", "", "x='20' y='20' rotation='90'"), [2, 2]);
    assert_eq!(pictured("", "", "x='20' y='20' rotation='-180'"), [1, 2]);
    let flipped = format!("<object gid='{}' x='20' y='20'/>", 0xc000_0000_u32 + 102);
    assert_eq!(chest(&convert(&field(&(SET.to_owned() + &things(&flipped))))), [2, 1]);
}

#[test]
fn each_shape_is_on_the_tile_under_its_middle_in_both_formats() {
    let corners = r#"[{"x":0,"y":0},{"x":30,"y":0},{"x":30,"y":14}]"#;
    for (xml, json, tile) in [
        ("", r#""ellipse":false"#, [2, 2]),
        ("<ellipse/>", r#""ellipse":true"#, [2, 2]),
        ("<capsule/>", r#""capsule":true"#, [2, 2]),
        ("<point/>", r#""point":true"#, [1, 1]),
        ("<polygon points='0,0 30,0 30,14'/>", &format!(r#""polygon":{corners}"#), [2, 1]),
        ("<polyline points='0,0 30,0 30,14'/>", &format!(r#""polyline":{corners}"#), [3, 1]),
    ] {
        let xml =
            format!("<object type='chest' x='10' y='10' width='30' height='30'>{xml}</object>");
        let json = format!(
            r#"{{"type":"objectgroup","objects":[{{"type":"chest","x":10,"y":10,"width":30,"height":30,{json}}}]}}"#
        );
        for map in [field(&things(&xml)), json_field(r#""name":"a""#, &json)] {
            assert_eq!(chest(&convert(&map)), tile, "{map}");
        }
    }
}

#[test]
fn an_object_has_its_templates_shape_and_rotation_unless_it_has_its_own() {
    let template = "<template><object type='chest' rotation='90'><polygon points='0,0 50,10'/></object></template>";
    for (own, tile) in [(">", [1, 2]), ("rotation='0'>", [4, 0]), ("><point/>", [2, 0])] {
        let map = field(&things(&format!("<object template='a.tx' x='20' y='0' {own}</object>")));
        assert_eq!(chest(&convert_with(&map, &[("a.tx", template)])), tile, "{own}");
    }
}

#[test]
fn an_isometric_map_turns_and_offsets_objects_on_the_screen() {
    let place = |layer: &str| {
        let map = field(&(SET.to_owned() + layer)).replace("orthogonal", "isometric");
        chest(&convert(&map.replacen("tilewidth='10'", "tilewidth='20'", 1)))
    };
    assert_eq!(place(&things("<object gid='102' x='30' y='20'/>")), [2, 1]);
    assert_eq!(
        place("<objectgroup offsetx='20'><object type='chest' x='15' y='25'/></objectgroup>"),
        [2, 1]
    );
    // Its middle is 24 pixels below its position on the screen, and then as far to the left.
    assert_eq!(
        place(&things("<object type='chest' x='20' y='20' width='48' height='48' rotation='90'/>")),
        [0, 3]
    );
}

#[test]
fn an_oblique_map_measures_its_offsets_on_the_skewed_screen() {
    let map = field("<objectgroup offsety='20'><object type='chest' x='35' y='5'/></objectgroup>");
    assert_eq!(chest(&convert(&map.replace("'orthogonal'", "'oblique' skewx='10'"))), [1, 2]);
}

#[test]
fn a_sign_reads_the_text_that_it_shows() {
    let xml =
        things("<object type='sign' x='1' y='1'><text wrap='1'>Keep &amp; out</text></object>");
    let json = r#"{"type":"objectgroup","objects":[{"type":"sign","x":1,"y":1,"text":{"text":"Keep & out"}}]}"#;
    for map in [field(&xml), json_field(r#""name":"a""#, json)] {
        let sign = game(&convert(&map)).room().fixtures[&Point::new(0, 0)].clone();
        assert_eq!(sign, Fixture::Sign("Keep & out".into()));
    }
}

fn door_with(properties: &str) -> String {
    format!("<object type='door' x='5' y='5'><properties>{properties}</properties></object>")
}

#[test]
fn a_door_leads_to_any_object_that_it_links_to() {
    let door = door_with("<property name='to' type='object' value='7'/>");
    let bundle = convert(&field(&things(
        &(door.clone() + "<object id='7' x='35' y='25'><point/></object>"),
    )));
    assert!(text(&bundle, "rooms/a.toml").contains("\nto = { room = \"a\", at = [3, 2] }"));
    assert_notes(&bundle, &[]);
    assert_notes(
        &convert(&field(&things(&door))),
        &["it links to object 7, which the map does not have"],
    );
}

#[test]
fn a_door_is_worked_by_the_levers_and_plates_that_it_links_to() {
    let door = door_with(
        "<property name='to' value='1,1'/><property name='opened_by' type='list'>\
         <item type='object' value='7'/><item type='object' value='8'/><item type='object' value='9'/></property>",
    );
    let switches = "<object id='7' type='lever' name='Red' x='25' y='5'/><object id='8' type='plate' x='35' y='5'/>";
    let bundle = convert(&field(&things(&(door + switches))));
    let room = text(&bundle, "rooms/a.toml");
    assert!(room.contains("opened_by = [\"red\", \"switch_8_a\"]"), "{room}");
    assert!(room.contains("switch = \"switch_8_a\""), "{room}");
    assert_notes(&bundle, &["object 9 is no lever or plate"]);
}

#[test]
fn an_object_whose_class_is_a_tile_type_paints_what_it_covers() {
    let door = "<object gid='7' x='40' y='0' width='10' height='10' rotation='90'>\
        <properties><property name='to' value='0,0'/></properties></object>";
    let bundle = convert(&field(&things(&format!(
        "<object type='ice' x='10' width='20' height='10'/>{door}"
    ))));
    assert!(sketch(&bundle, "a").starts_with("+~~-E |...."));
    assert_eq!(game(&bundle).room().doors.len(), 1);
}

#[test]
fn whatever_means_nothing_in_a_dungeon_is_named_once() {
    let objects = [
        "<object type='npc'/><object type='npc'/><object><text>To do</text></object><object/><object/>",
        &object("enemy", [1, 1], "lfe=3|armor=2"),
        &object("door", [0, 0], "to=2,2|side=up|key=a,b"),
        &object("sign", [3, 3], &format!("text={}", "a".repeat(2001))),
    ];
    let layers =
        things(&objects.concat()) + "<imagelayer name='sky'/><group name='far' parallaxx='0.5'/>";
    let bundle = convert(&field(&layers));
    assert_notes(
        &bundle,
        &[
            "the objects of class `npc`",
            "text with no class",
            "the image layer `sky`",
            "the parallax of the layer `far`",
            "the enemy's property `lfe` (did you mean `life`?)",
            "left out `side`",
            "a door has one `key`",
            "2000 characters",
            "this object and 1 more that have no class",
        ],
    );
    assert!(text(&bundle, "dungeon.toml").contains("armour = 2"));
}

#[test]
fn the_properties_of_an_object_that_changes_tiles_are_named() {
    let objects = object("pit", [1, 1], "damage=3") + &object("collision", [2, 2], "bounce=1");
    let bundle = convert(&field(&things(&objects)));
    assert_notes(&bundle, &["the pit's property `damage`", "the shape's property `bounce`"]);
}
