use std::io::{Cursor, Write};
use std::path::Path;

use turnkey_files::convert::{Bundle, Replace};
use turnkey_files::dungeon::{Adventure, Verdict};
use turnkey_files::{Opening, Save, open};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::desk::Desk;

const WORLD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../dungeon-files/content/world");
const DUNGEON: &str = "start = { room = 'é', at = [0, 0] }\n[tiles]\nfloor = 'stock:floor'";

fn zipped<N: ToString>(files: impl IntoIterator<Item = (N, &'static str)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        let stored = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
        zip.start_file(name, stored).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The first error of a zip file.
fn fault(bytes: &[u8]) -> Option<String> {
    let desk = Desk::with(&[]);
    desk.put("a.ZIP", bytes);
    open(&desk.path("a.ZIP"), &Opening::default()).err().map(|faults| faults[0].to_string())
}

fn pack(from: &Path, to: &Path) -> Bundle {
    let bundle = Bundle::of_dungeon(&Adventure::open(from, 0).unwrap()).unwrap();
    bundle.write(to, Replace::No).unwrap();
    bundle
}

#[test]
fn a_packed_world_is_the_same_game_and_its_saves_outlive_it() {
    let (desk, opening) = (Desk::with(&[]), Opening::default());
    pack(Path::new(WORLD), &desk.path("a.zip"));
    let game = open(&desk.path("a.zip"), &opening).unwrap().game;
    assert_eq!(game.hash(), open(Path::new(WORLD), &opening).unwrap().game.hash());
    game.to_save().write(&desk.path("a.tksave")).unwrap();
    std::fs::remove_file(desk.path("a.zip")).unwrap();
    assert_eq!(Save::load(&desk.path("a.tksave")).unwrap().hash(), game.hash());
}

#[test]
fn a_dungeon_takes_along_the_files_that_it_shares_with_its_world() {
    let desk = Desk::with(&[]);
    pack(&Path::new(WORLD).join("keep"), &desk.path("a.zip"));
    pack(&desk.path("a.zip"), &desk.path("unpacked"));
    assert_eq!(Verdict::of(&desk.path("unpacked")).winnable, Some(true));
}

#[test]
fn licences_are_packed_and_other_files_are_not() {
    let files = [
        ("a/dungeon.toml", DUNGEON),
        ("a/rooms/é.toml", "sketch = '.'"),
        ("a/LICENSE.txt", ""),
        ("a/diary.txt", ""),
    ];
    let desk = Desk::with(&files);
    let bundle = pack(&desk.path("a"), &desk.path("a.zip"));
    assert!(bundle.files().map(|file| file.0).eq(["LICENSE.txt", "dungeon.toml", "rooms/é.toml"]));
}

#[test]
fn a_folder_that_was_zipped_by_hand_opens() {
    let litter =
        [("__MACOSX/dungeon.toml", "?"), ("My crypt/rooms/._é.toml", "?"), ("My crypt/", "")];
    let files = [("My crypt/Dungeon.toml", DUNGEON), ("My crypt\\rooms\\é.toml", "sketch = '.'")];
    assert_eq!(fault(&zipped(litter.into_iter().chain(files))), None);
}

#[test]
fn a_fault_inside_is_named_by_the_zip_file_and_its_path() {
    let fault =
        fault(&zipped([("dungeon.toml", DUNGEON), ("rooms/é.toml", "sketch = '.?'")])).unwrap();
    assert!(fault.replace('\\', "/").contains("a.ZIP/rooms/é.toml:1:12"), "{fault}");
}

#[test]
fn a_bad_zip_file_is_refused_with_the_reason() {
    let good = zipped([("dungeon.toml", DUNGEON)]);
    let mut huge = good.clone();
    let listing = huge.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    huge[listing + 27] = 0x7f;
    let mut damaged = good.clone();
    damaged[50] ^= 1;
    for (bytes, words) in [
        (zipped([("../dungeon.toml", "")]), "leads outside"),
        (zipped([("/dungeon.toml", "")]), "leads outside"),
        (zipped([("C:\\dungeon.toml", "")]), "leads outside"),
        (zipped([("a/b", ""), ("a//b", "")]), "twice"),
        (zipped([("a/dungeon.toml", ""), ("b/dungeon.toml", "")]), "holds both"),
        (zipped([("photo.jpg", "")]), "holds no dungeon.toml"),
        (zipped((0..=20_000).map(|name| (name, ""))), "at most 20000 files"),
        (huge, "at most 128 MB"),
        (damaged, "is damaged"),
        (good[..60].to_vec(), "cut short"),
    ] {
        let fault = fault(&bytes).unwrap();
        assert!(fault.contains(words), "{fault}");
    }
}
