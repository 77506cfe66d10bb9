//! Real prisons, and real maps in each of Tiled's encodings.

use std::path::{Path, PathBuf};

use turnkey_files::convert::{break_out, from_tiled};
use turnkey_grid::Point;

use crate::desk::{assert_is_a_fair_escape, game, prison_at, sketch};

/// The maps that are refused, and why.
const REFUSED: [(&str, &str); 10] = [
    ("tiled_class_property.tmx", "this map has no open tile"),
    ("tiled_object_capsule.tmx", "this map has no open tile"),
    ("tiled_object_groups.tmx", "this map has no open tile"),
    ("tiled_object_list_property.tmx", "this map has no open tile"),
    ("tiled_object_nested_list_property.tmx", "this map has no open tile"),
    ("tiled_object_property.tmx", "this map has no open tile"),
    ("tiled_image_layers.tmx", "this map has no tile layer"),
    ("tiled_text_object.tmx", "this map has no tile layer"),
    ("world_basic.world", "there is no map `map01.tmx`"),
    ("world_pattern.world", "this world has no maps"),
];

fn data(name: &str) -> PathBuf {
    let beside_the_checkout = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data");
    PathBuf::from(std::env::var_os("TURNKEY_DATA").unwrap_or(beside_the_checkout.into())).join(name)
}

fn maps_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let all = paths.flat_map(|path| if path.is_dir() { maps_in(&path) } else { vec![path] });
    all.filter(|path| turnkey_files::convert::is_tiled(path)).collect()
}

#[test]
#[ignore = "needs the public test data"]
fn both_full_prisons_are_fair_escapes() {
    for name in ["jasondew_full", "webdestroya_full"] {
        let prison = prison_at(&data(&format!("prison-architect/{name}.prison")));
        let bundle = break_out(&prison, name).unwrap();
        assert_is_a_fair_escape(&bundle);
        assert!(game(&bundle).dungeon().rooms.len() <= 20, "its map should stay readable");
    }
}

#[test]
#[ignore = "needs the public test data"]
fn every_map_converts_or_is_refused_with_the_reason() {
    let maps = maps_in(&data("tiled"));
    assert!(maps.len() > 30);
    for path in maps {
        let fault = from_tiled(&path, None).err().map(|faults| faults[0].message.clone());
        let expected = REFUSED.iter().find(|(name, _)| path.ends_with(name)).map(|one| one.1);
        assert_eq!(fault.as_deref(), expected, "{}", path.display());
    }
}

#[test]
#[ignore = "needs the public test data"]
fn every_encoding_gives_the_same_room() {
    let room = |name: &str| {
        let name = format!("tiled_{name}");
        sketch(&from_tiled(&data(&format!("tiled/rs-tiled/{name}.tmx")), None).unwrap(), &name)
    };
    for name in ["base64", "base64_external", "base64_gzip", "base64_zlib", "base64_zstandard"] {
        assert_eq!(room(name), room("csv"), "{name}");
    }
    assert!(room("xml").starts_with(&format!("+--------- {}_ ", "|......... ".repeat(6))));
}

#[test]
#[ignore = "needs the public test data"]
fn the_flare_dungeons_are_open_at_the_same_coordinates() {
    for name in ["averguard_atrium", "averguard_prison", "goblin_warrens"] {
        let path = data(&format!("tiled/flare/{name}.tmx"));
        let text = std::fs::read_to_string(&path).unwrap();
        let layer = |index| {
            let tiles = text.split("\"csv\">").nth(index).unwrap().split('<').next().unwrap();
            tiles.split(',').map(|tile| tile.trim() != "0")
        };
        let open = layer(1).zip(layer(3)).map(|(ground, solid)| ground && !solid);
        let game = game(&from_tiled(&path, None).unwrap());
        let is_open = |at: Point| game.room().can_stand(at);
        assert!(game.room().rect().points().map(is_open).eq(open), "{name}");
        let far = game.room().rect().points().filter(|at| is_open(*at)).step_by(40);
        assert!(far.filter_map(|at| game.route_to(at)).any(|route| route.len() > 15), "{name}");
    }
}
