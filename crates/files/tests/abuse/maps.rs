//! Tiled maps and zip files with a few faults.

use turnkey_files::convert::{Replace, from_tiled, tiled_kit};
use turnkey_grid::Rng;

use crate::mutate::{fuzz, lossy, spoil};
use crate::shared::checks::{exercise, show};
use crate::texts::open_and_play;

const JSON_MAP: &str = r#"{"type": "map", "infinite": true, "tilewidth": 16, "tileheight": 16,
"tilesets": [{"firstgid": 1, "source": "turnkey.tsx"}],
"layers": [{"type": "group", "offsetx": 0, "layers": [
  {"type": "tilelayer", "name": "a", "chunks": [{"x": -1, "y": 0, "width": 3, "height": 2, "data": [4, 3, 7, 2, 11, 1]}]},
  {"type": "objectgroup", "objects": [{"id": 1, "type": "enemy", "x": 8, "y": 24, "rotation": 0,
    "properties": [{"name": "life", "value": "2-5"}]}]}]}]}"#;
const WORLD: &str = r#"{"maps": [{"fileName": "room.tmx", "x": 0, "y": 0}],
"patterns": [{"regexp": "b(\\d+)_(\\d+)\\.tmj", "multiplierX": 16, "offsetY": -32}]}"#;

#[test]
fn spoilt_tiled_files_are_refused_or_playable() {
    let (folder, kit) = (tempfile::tempdir().unwrap(), tiled_kit());
    let texts = kit.files().filter_map(|(name, bytes)| Some((name, str::from_utf8(bytes).ok()?)));
    let files: Vec<_> = texts.chain([("b1_0.tmj", JSON_MAP), ("all.world", WORLD)]).collect();
    let write = |name: &str, bytes: &[u8]| std::fs::write(folder.path().join(name), bytes).unwrap();
    files.iter().for_each(|(name, text)| write(name, text.as_bytes()));
    let convert = || from_tiled(&folder.path().join("all.world"), None);
    assert_eq!(convert().unwrap().play(0).unwrap().game.dungeon().rooms.len(), 2);
    let make = |rng: &mut Rng| {
        let file = *rng.pick(&files).unwrap();
        (file, spoil(file.1, rng))
    };
    fuzz(
        60,
        make,
        |(_, bytes)| lossy(bytes),
        |((name, text), bytes)| {
            write(name, bytes);
            match convert() {
                Ok(bundle) => exercise(bundle.play(0).unwrap().into(), 20),
                Err(faults) => show(&faults),
            }
            write(name, text.as_bytes());
        },
    );
}

#[test]
fn spoilt_zip_files_are_refused_or_playable() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.zip");
    tiled_kit().write(folder.path(), Replace::No).unwrap();
    let dungeon = from_tiled(&folder.path().join("room.tmx"), None).unwrap();
    dungeon.write(&path, Replace::No).unwrap();
    let good = std::fs::read(&path).unwrap();
    let make = |rng: &mut Rng| {
        let mut bytes = good.clone();
        for _ in 0..=rng.below(3) {
            // The listing at the end has the most fields.
            let reach = *rng.pick(&[160, good.len() as u32]).unwrap();
            let at = good.len() - 1 - rng.below(reach) as usize;
            bytes[at] = *rng.pick(&[0, 1, 0x7f, 0xff, good[at] ^ 4]).unwrap();
        }
        bytes
    };
    fuzz(
        200,
        make,
        |bytes| format!("{bytes:02x?}"),
        |bytes| {
            std::fs::write(&path, bytes).unwrap();
            open_and_play(&path);
        },
    );
}
