//! Which tiles are open: the ground, offsets, solid layers and collision shapes.

use turnkey_files::convert::from_tiled;

use crate::desk::{Desk, map, sketch, text};
use crate::tiled_field::*;

const OPEN: &str = "..... ..... ..... ..... .....";

/// A layer of the field with one tile, in its first row.
fn layer(attributes: &str, x: usize, gid: u32) -> String {
    let tiles: Vec<_> = (0..25).map(|at| if at == x { gid } else { 0 }.to_string()).collect();
    format!("<layer {attributes}><data encoding='csv'>{}</data></layer>", tiles.join(","))
}

fn collision(objects: &str) -> String {
    field(&format!("<objectgroup name='Collision'>{objects}</objectgroup>"))
}

#[test]
fn the_offsets_of_a_layer_and_its_groups_add_up() {
    let walls = layer("name='walls' offsetx='-10' x='1'", 0, 99);
    let bundle = convert(&field(&format!(
        "<group offsetx='20'><group offsety='10'>{walls}</group></group>"
    )));
    assert_eq!(closed(&bundle), "..... ..#.. ..... ..... .....");
    assert_notes(&bundle, &[]);
}

#[test]
fn an_offset_of_part_of_a_tile_is_rounded_with_a_note() {
    for (offset, row, words) in [(5, "#....", "to 0,0 tiles"), (6, ".#...", "to 1,0 tiles")] {
        let bundle = convert(&field(&layer(&format!("name='walls' offsetx='{offset}'"), 0, 99)));
        assert!(closed(&bundle).starts_with(row));
        assert_notes(&bundle, &[words]);
    }
}

#[test]
fn the_room_grows_to_hold_ground_that_is_moved_off_the_map() {
    let moved =
        |by| convert(&map(&[("a", "..")], "").replace("<layer", &format!("<layer offsetx='{by}'")));
    assert_eq!(sketch(&moved(10), "a"), "_..");
    assert_notes(&moved(-10), &["this map's tile -1,0 is the room's 0,0"]);
}

#[test]
fn a_painted_tile_keeps_its_cell_whatever_its_tilesets_offset() {
    let set = SET.replace("<tile ", "<tileoffset x='10'/><tile ");
    let bundle = convert(&field(&(set.clone() + &layer("", 1, 102))));
    assert_eq!(chest(&bundle), [1, 0]);
    assert_notes(&bundle, &["`tileoffset` draws them on others"]);
    let large = set.replace("tilewidth='10'", "tilewidth='30'");
    assert_notes(&convert(&field(&(large + &layer("", 1, 102)))), &[]);
}

#[test]
fn every_layer_with_a_solid_name_or_class_or_in_such_a_group_closes_tiles() {
    let layers = [
        layer("name='walls'", 0, 99),
        layer("name='Walls 2' visible='0'", 1, 99),
        layer("name='rocks' class='walls'", 2, 99),
        format!("<group name='walls'>{}</group>", layer("name='trees'", 3, 99)),
        layer("name='wallpaper'", 4, 99),
    ];
    assert!(closed(&convert(&field(&layers.concat()))).starts_with("####. ....."));
}

#[test]
fn walls_give_way_to_a_collision_layer_of_tiles_but_not_to_one_of_objects() {
    let walls = layer("name='walls'", 0, 99);
    let bundle = convert(&field(&(walls.clone() + &layer("name='Collisions'", 1, 99))));
    assert!(closed(&bundle).starts_with(".#..."));
    assert_notes(&bundle, &["the layer `walls` closes nothing"]);
    let shapes = "<objectgroup name='collision'><object x='15' y='5'/></objectgroup>";
    assert!(closed(&convert(&field(&(walls + shapes)))).starts_with("##..."));
}

#[test]
fn every_layer_with_the_name_of_the_first_is_ground() {
    let bundle = convert(&map(&[("floor", "?__"), ("floor", "_?_"), ("clouds", "__?")], ""));
    assert_eq!(sketch(&bundle, "a"), "+-");
}

#[test]
fn a_collision_object_closes_the_tiles_that_its_shape_covers() {
    for (object, tiles) in [
        ("x='20' width='10' height='50'>", "..#.. ..#.. ..#.. ..#.. ..#.."),
        ("x='50' y='10' width='10' height='90' rotation='90'>", "..... ##### ..... ..... ....."),
        ("width='50' height='50'><ellipse/>", ".###. ##### ##### ##### .###."),
        ("y='10' width='50' height='30'><ellipse/>", "..... .###. ##### .###. ....."),
        ("y='10' width='50' height='30'><capsule/>", "..... ##### ##### ##### ....."),
        ("x='35' y='15' width='90' height='90'><point/>", "..... ...#. ..... ..... ....."),
        ("><polygon points='0,0 32,0 0,32'/>", "###.. ##... #.... ..... ....."),
        ("x='5' y='5'><polyline points='0,0 20,0 20,20'/>", "###.. ..#.. ..#.. ..... ....."),
        ("gid='99' y='50' width='20' height='10'>", "..... ..... ..... ..... ##..."),
    ] {
        let bundle = convert(&collision(&format!("<object {object}</object>")));
        assert_eq!(closed(&bundle), tiles, "{object}");
        assert_notes(&bundle, &[]);
    }
}

#[test]
fn a_collision_object_between_tiles_is_noted() {
    for object in ["x='19' width='2' height='50'>", "x='20'><polyline points='0,0 0,50'/>"] {
        let bundle = convert(&collision(&format!("<object {object}</object>")));
        assert_eq!(closed(&bundle), OPEN);
        assert_notes(&bundle, &["between the middles of tiles"]);
    }
}

#[test]
fn objects_are_solid_by_their_class_or_by_the_layer_that_is_asked_for() {
    let layers = "<objectgroup name='rocks'><object x='5' y='5'/><object type='chest' x='45' y='5'/></objectgroup>\
        <objectgroup><object type='Collision' x='25' y='5'/></objectgroup>";
    let desk = Desk::with(&[("a.tmx", &field(layers))]);
    let bundle = from_tiled(&desk.path("a.tmx"), Some("Rocks")).unwrap();
    assert!(closed(&bundle).starts_with("#.#.."));
    assert_eq!(chest(&bundle), [4, 0]);
}

#[test]
fn a_tiles_own_collision_shape_counts_where_no_layer_is_solid() {
    let shaped = |id, width| {
        format!(
            "<tile id='{id}'><objectgroup><object width='{width}' height='10'/></objectgroup></tile>"
        )
    };
    let set = SET.replace("</tileset>", &(shaped(2, 10) + &shaped(3, 2) + "</tileset>"));
    let layers = set
        + &layer("", 0, 103)
        + &layer("", 1, 104)
        + &things("<object gid='103' x='20' y='10'/>");
    let bundle = convert(&field(&layers));
    assert!(closed(&bundle).starts_with("#.#.."));
    assert_notes(&bundle, &["do not cover the middle of their tile"]);
    assert!(
        closed(&convert(&field(&(layers + &layer("name='walls'", 4, 99))))).starts_with("....#")
    );
}

#[test]
fn collision_shapes_that_would_close_every_tile_are_noted_and_left_out() {
    let tiles = r#""tiles":[{"id":0,"objectgroup":{"type":"objectgroup","objects":[{"width":10,"height":10}]}}]"#;
    let bundle = convert(&json_field(tiles, r#"{"type":"group"}"#));
    assert_eq!(closed(&bundle), OPEN);
    assert_notes(&bundle, &["would close every one"]);
}

#[test]
fn a_tileset_that_is_built_into_tiled_needs_no_file() {
    for source in [":/automap-tiles.tsx", "qrc:/automap-tiles.tsx", "../../:/automap-tiles.tsx"] {
        assert_eq!(
            closed(&convert(&field(&format!("<tileset firstgid='101' source='{source}'/>")))),
            OPEN
        );
    }
}

#[test]
fn a_json_tileset_is_read_in_its_new_form_and_its_old_one() {
    let layer = r#"{"type":"objectgroup","objects":[{"gid":102,"x":0,"y":0}]}"#;
    let drawn = r#""objectalignment":"topleft","tileoffset":{"x":20,"y":10}"#;
    for tiles in [
        r#""tiles":[{"id":1,"class":"chest","properties":[{"name":"trap","type":"int","value":4}]}]"#,
        r#""tiles":{"1":{"type":"chest"}},"tileproperties":{"1":{"trap":4}}"#,
    ] {
        let bundle = convert(&json_field(&format!("{drawn},{tiles}"), layer));
        assert_eq!(chest(&bundle), [2, 1]);
        assert!(text(&bundle, "rooms/a.toml").contains("trap = 4"));
    }
}

#[test]
fn the_properties_of_layers_and_of_painted_tiles_are_named() {
    let solid = "<properties><property name='solid' type='bool' value='true'/></properties>";
    let set = SET.replace("</tileset>", &format!("<tile id='0'>{solid}</tile></tileset>"));
    let bundle =
        convert(&field(&format!("{set}<group name='a'>{solid}{}</group>", layer("", 0, 101))));
    assert_notes(&bundle, &["the properties of the layer `a`", "the tiles' property `solid`"]);
}

#[test]
fn a_numbered_or_copied_ground_layer_is_ground() {
    for name in ["Floor 2", "floor2", "Floor copy", "Copy of Floor"] {
        let bundle = convert(&map(&[("Floor", "?__"), (name, "_?_"), ("Floor lamps", "__?")], ""));
        assert_eq!(sketch(&bundle, "a"), "+-", "{name}");
    }
}

#[test]
fn a_copy_of_a_solid_layer_is_solid() {
    for name in ["Collision copy", "Collision 2 copy 3", "Copy of Copy of Collision", "Walls copy"]
    {
        let bundle = convert(&field(&layer(&format!("name='{name}'"), 0, 99)));
        assert!(closed(&bundle).starts_with("#...."), "{name}");
    }
}

#[test]
fn a_border_that_would_close_every_open_tile_is_noted_and_left_out() {
    let border = "<object><polygon points='0,0 50,0 50,50 0,50'/></object>";
    let line = "<object x='5' y='5'><polyline points='0,0 10,0'/></object>";
    for objects in [[border, line], [line, border]] {
        let bundle = convert(&collision(&objects.concat()));
        assert_eq!(closed(&bundle), OPEN.replacen("..", "##", 1));
        assert_notes(&bundle, &["would close every open tile"]);
    }
}

#[test]
fn thin_shapes_are_counted_in_one_note_with_a_remedy() {
    let bundle = convert(&collision(&"<object x='19' width='2' height='50'/>".repeat(3)));
    assert_notes(&bundle, &["left out 3 shapes"]);
    assert_notes(&bundle, &["widen or move"]);
}
