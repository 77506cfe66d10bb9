//! Writing over symbolic links. Saves, scripts, blueprints, pictures and settings share one writer.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use turnkey_files::convert::Replace;
use turnkey_files::dungeon::Verdict;
use turnkey_files::{Save, write_atomically};

use crate::desk::Desk;

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

fn convert(desk: &Desk, name: &str) -> bool {
    desk.convert("room.tmx").unwrap().write(&desk.path(name), Replace::Yes).is_ok()
}

#[test]
fn a_save_goes_through_a_chain_of_links_and_keeps_its_mode() {
    let desk = Desk::with(&[("cloud/real.tksave", "old"), ("cloud/.real.tksave.x7Kq2P", "")]);
    let real = desk.path("cloud/real.tksave");
    fs::set_permissions(&real, Permissions::from_mode(0o640)).unwrap();
    symlink("real.tksave", desk.path("cloud/hop")).unwrap();
    symlink("cloud/hop", desk.path("a.tksave")).unwrap();
    let game = desk.convert("room.tmx").unwrap().play(0).unwrap();
    Save::from(&game).write(&desk.path("a.tksave")).unwrap();
    assert!(desk.path("a.tksave").is_symlink() && desk.path("cloud/hop").is_symlink());
    assert!(Save::load(&real).is_ok() && !desk.path("cloud/.real.tksave.x7Kq2P").exists());
    assert_eq!(mode(&real), 0o640);
}

#[test]
fn a_dangling_link_gets_its_target_as_an_ordinary_new_file() {
    let desk = Desk::with(&[("ordinary", "")]);
    symlink(desk.path("target"), desk.path("link")).unwrap();
    write_atomically(&desk.path("link"), b"new").unwrap();
    assert_eq!(fs::read(desk.path("target")).unwrap(), b"new");
    assert_eq!(mode(&desk.path("target")), mode(&desk.path("ordinary")));
}

#[test]
fn a_link_in_a_loop_or_into_a_missing_folder_is_refused_and_left_alone() {
    let desk = Desk::with(&[]);
    for (name, target, words) in [("a", "a", "in a loop"), ("b", "unplugged/b", "unplugged")] {
        symlink(target, desk.path(name)).unwrap();
        let error = write_atomically(&desk.path(name), b"new").unwrap_err().to_string();
        assert!(error.contains(words) && desk.path(name).is_symlink(), "{error}");
    }
}

#[test]
fn converting_again_keeps_the_links_and_modes_of_a_folders_files() {
    let desk = Desk::with(&[("real.toml", "old"), ("a/rooms/room.toml", "old")]);
    symlink("../real.toml", desk.path("a/dungeon.toml")).unwrap();
    fs::set_permissions(desk.path("a/rooms/room.toml"), Permissions::from_mode(0o600)).unwrap();
    assert!(convert(&desk, "a") && desk.path("a/dungeon.toml").is_symlink());
    assert!(fs::read_to_string(desk.path("real.toml")).unwrap().contains("The Vault"));
    assert_eq!(mode(&desk.path("a/rooms/room.toml")), 0o600);
}

#[test]
fn a_conversion_that_fails_puts_back_what_its_links_led_to() {
    let desk = Desk::with(&[("real.toml", "old"), ("a/rooms", "a file in the way")]);
    symlink("../real.toml", desk.path("a/dungeon.toml")).unwrap();
    assert!(!convert(&desk, "a"));
    assert_eq!(fs::read(desk.path("real.toml")).unwrap(), b"old");
}

#[test]
fn a_folder_or_a_zip_file_is_made_where_a_dangling_link_leads() {
    let desk = Desk::with(&[]);
    for (link, target) in [("a", "b"), ("a.zip", "b.zip")] {
        symlink(target, desk.path(link)).unwrap();
        assert!(convert(&desk, link) && desk.path(link).is_symlink());
        assert!(Verdict::of(&desk.path(target)).passed());
    }
}
