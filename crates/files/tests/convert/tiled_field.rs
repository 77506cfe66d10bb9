//! An open map of 5×5 tiles of 10 pixels, for the tests of Tiled's fields to add to.

use turnkey_dungeon::Fixture;
use turnkey_files::convert::Bundle;
use turnkey_grid::Point;

use crate::desk::{Desk, game, map};

/// Tile 1 has no class, and tile 2 is a chest.
pub(crate) const SET: &str = "<tileset firstgid='101' tilewidth='10' tileheight='10'>\
    <tile id='1' type='chest'/></tileset>";

/// The map, with more tilesets and layers.
pub(crate) fn field(more: &str) -> String {
    map(&[("ground", &["?????"; 5].join(" "))], "").replace("</map>", &format!("{more}</map>"))
}

/// The same in JSON.
pub(crate) fn json_field(tileset: &str, layers: &str) -> String {
    format!(
        r#"{{"type":"map","width":5,"height":5,"tilewidth":10,"tileheight":10,
        "tilesets":[{{"firstgid":101,"tilewidth":10,"tileheight":10,{tileset}}}],
        "layers":[{{"type":"tilelayer","name":"ground","data":{:?}}},{layers}]}}"#,
        [101; 25]
    )
}

/// A layer of objects in XML.
pub(crate) fn things(objects: &str) -> String {
    format!("<objectgroup>{objects}</objectgroup>")
}

/// Converts a map with other files beside it.
#[track_caller]
pub(crate) fn convert_with(map: &str, files: &[(&str, &str)]) -> Bundle {
    let desk = Desk::with(files);
    desk.put("a.tmx", map.as_bytes());
    desk.convert("a.tmx").unwrap()
}

#[track_caller]
pub(crate) fn convert(map: &str) -> Bundle {
    convert_with(map, &[])
}

/// The tile of the only chest.
#[track_caller]
pub(crate) fn chest(bundle: &Bundle) -> [i32; 2] {
    let game = game(bundle);
    let is_chest = |(_, fixture): &(&Point, &Fixture)| matches!(fixture, Fixture::Chest { .. });
    let found = game.room().fixtures.iter().find(is_chest);
    let (at, _) = found.unwrap_or_else(|| panic!("there is no chest: {:?}", bundle.notes()));
    [at.x, at.y]
}

/// The first 5×5 tiles by rows, with `#` for those that are closed.
pub(crate) fn closed(bundle: &Bundle) -> String {
    let game = game(bundle);
    let is_open = |at| game.room().rect().contains(at) && game.room().tile(at).kind.is_some();
    let row = |y| (0..5).map(|x| if is_open(Point::new(x, y)) { '.' } else { '#' }).collect();
    (0..5).map(row).collect::<Vec<String>>().join(" ")
}

/// Checks that there is one note for each of these phrases, in order, and no other.
#[track_caller]
pub(crate) fn assert_notes(bundle: &Bundle, phrases: &[&str]) {
    let notes = bundle.notes();
    let are_alike = notes.iter().zip(phrases).all(|(note, phrase)| note.contains(phrase));
    assert!(are_alike && notes.len() == phrases.len(), "{notes:#?}");
}
