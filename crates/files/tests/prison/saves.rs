use turnkey_files::Save;
use xxhash_rust::xxh3::xxh3_64;

use crate::desk::{Desk, assert_fault, prison_of};

/// Nothing in it has its default value.
const UNUSUAL: &str = "
    new 37x19 levels 3 seed 18446744073709551615
    level 1
    floor 10,10 36,18 marble
    wall 14,12 36,18 fence
    door 14,14 staff x
    door 20,12 jail y
    lock 14,14 shut
    lock 20,12 open
    paint 12,11 17,17 infirmary
    place 15,14 visitor_table w
    stairs 35,17
    demolish 12,11 12,11 all
    regime 21-3 yard
    lockdown on
    hire janitor 3,3,0
    hire doctor 16,16
    spawn prisoner 30,15 2
    fire 1
    name 3 Zoë
    send 4 11,11
    search 3
    tick 12343
    send 2 33,14
    tick 2";

fn bytes() -> Vec<u8> {
    Save::from(&Desk::after(UNUSUAL).prison()).to_bytes().unwrap()
}

#[track_caller]
fn refusal(bytes: &[u8]) -> String {
    Save::load_bytes("a.tksave", bytes).unwrap_err().to_string()
}

/// A save with a right checksum, whose content has been changed.
fn resealed(save: &[u8], change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut plain = lz4_flex::decompress_size_prepended(&save[20..]).unwrap();
    change(&mut plain);
    let body = [&save[16..20], &lz4_flex::compress_prepend_size(&plain)].concat();
    [&save[..8], &xxh3_64(&body).to_le_bytes(), &body].concat()
}

#[test]
fn a_save_loads_equal_and_goes_on_alike() {
    let mut desk = Desk::after(&format!("{UNUSUAL}\nsave a.tksave"));
    let (saved, loaded) = (desk.prison(), prison_of(desk.open("a.tksave").unwrap().game));
    assert!(loaded.snapshot() == saved.snapshot());
    assert_eq!((loaded.seed(), loaded.now().0), (u64::MAX, 12345));
    assert_eq!(loaded.rooms().all(), saved.rooms().all());

    let more =
        "level 1\nfill 20,15 cell\ntick 50\nrooms\npeople\nstatus\ntile 14,14\ntile 20,12\nhash";
    let continuous = desk.answers(more);
    desk.answers("open a.tksave");
    assert_eq!(desk.answers(more), continuous);
}

#[test]
fn a_save_cut_short_anywhere_is_called_damaged() {
    let save = bytes();
    for length in 0..save.len() {
        assert!(refusal(&save[..length]).contains("is damaged"), "at {length} bytes");
    }
}

#[test]
fn a_save_with_any_bit_flipped_is_refused() {
    let save = bytes();
    for bit in 0..save.len() * 8 {
        let mut flipped = save.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        let cause = if bit < 64 { "not a Turnkey save" } else { "is damaged" };
        assert!(refusal(&flipped).contains(cause), "at bit {bit}");
    }
}

#[test]
fn wrong_content_under_a_right_checksum_is_refused_or_playable() {
    let save = bytes();
    let length = lz4_flex::decompress_size_prepended(&save[20..]).unwrap().len();
    let mut refused = 0;
    for (at, bits) in (0..length).step_by(5).flat_map(|at| [(at, 0x01), (at, 0x90)]) {
        match Save::load_bytes("a.tksave", &resealed(&save, |plain| plain[at] ^= bits)) {
            Ok(game) => prison_of(game).tick(),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > length / 5);
}

#[test]
fn a_material_that_this_version_lacks_is_named() {
    let save = resealed(&bytes(), |plain| {
        let at = plain.windows(6).position(|name| name == b"marble").unwrap();
        plain[at..at + 6].copy_from_slice(b"rubber");
    });
    assert!(refusal(&save).contains("unknown floor material \"rubber\""));
}

#[test]
fn a_damaged_or_missing_save_leaves_the_open_game_as_it_was() {
    let mut desk = Desk::after("new 8\nwall 1,1 3,3");
    let before = desk.ask("hash");
    desk.write("cut.tksave", &bytes()[..40]);
    assert_fault(&desk.fault("open cut.tksave"), "1:1", "cut.tksave: this save is damaged");
    assert_fault(&desk.fault("open gone.tksave"), "1:1", "gone.tksave: cannot read");
    assert_eq!(desk.ask("hash"), before);
}

#[test]
fn a_save_opens_under_any_name() {
    let desk = Desk::new();
    desk.write("a.tksave.bak", bytes());
    assert_eq!(prison_of(desk.open("a.tksave.bak").unwrap().game).seed(), u64::MAX);
}

#[cfg(unix)]
#[test]
fn a_save_never_goes_through_a_link_to_another_kind_of_file() {
    let mut desk = Desk::after("new 8");
    desk.write("notes.txt", "Buy milk");
    for (link, target) in [("slot.tksave", "notes.txt"), ("gone.tksave", "gone.tk")] {
        std::os::unix::fs::symlink(target, desk.path(link)).unwrap();
        let words = format!("{target}, another kind of file");
        assert_fault(&desk.fault(&format!("save {link}")), "1:6", &words);
    }
    assert_eq!(std::fs::read(desk.path("notes.txt")).unwrap(), b"Buy milk");
    assert!(!desk.path("gone.tk").exists());
}

#[cfg(unix)]
#[test]
fn a_damaged_or_empty_save_is_replaced_by_its_name_or_through_a_link() {
    let mut desk = Desk::after("new 8");
    std::os::unix::fs::symlink("real.tksave", desk.path("slot.tksave")).unwrap();
    for name in ["real.tksave", "slot.tksave"] {
        for content in ["", "damaged"] {
            desk.write("real.tksave", content);
            desk.answers(&format!("save {name}"));
            assert!(desk.open("real.tksave").is_ok());
        }
    }
}
