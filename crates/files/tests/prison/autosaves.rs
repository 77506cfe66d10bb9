//! The player's folder of saves.

use turnkey_files::{Save, SaveFolder};

use crate::desk::{Desk, prison_of};

fn save_with_seed(seed: u64) -> Save {
    Save::from(&Desk::after(&format!("new 8 seed {seed}")).prison())
}

/// The seeds of the saves with this name, the newest first.
fn seeds(folder: &SaveFolder, name: &str) -> Vec<u64> {
    let entries = folder.list().into_iter().filter(|entry| entry.name == name);
    entries.map(|entry| prison_of(Save::load(&entry.path).unwrap()).seed()).collect()
}

#[test]
fn each_game_keeps_its_newest_three_autosaves() {
    let desk = Desk::new();
    let folder = SaveFolder::new(desk.path("saves"));
    folder.autosave("Wing.2", &save_with_seed(99)).unwrap();
    for seed in 1..=11 {
        folder.autosave("Wing", &save_with_seed(seed)).unwrap();
    }
    assert_eq!((seeds(&folder, "Wing"), seeds(&folder, "Wing.2")), (vec![11, 10, 9], vec![99]));
}

#[test]
fn autosaves_never_touch_the_players_own_save() {
    let desk = Desk::new();
    let folder = SaveFolder::new(desk.path("saves"));
    save_with_seed(99).write(&folder.path_of("Wing")).unwrap();
    for seed in 1..=4 {
        folder.autosave("Wing", &save_with_seed(seed)).unwrap();
    }
    assert_eq!(seeds(&folder, "Wing"), [4, 3, 2, 99]);
    assert_eq!(folder.list().iter().filter(|entry| entry.is_autosave).count(), 3);
}

#[test]
fn an_autosave_that_fails_removes_no_older_one() {
    let desk = Desk::new();
    let folder = SaveFolder::new(desk.path("saves"));
    for seed in 1..=3 {
        folder.autosave("Wing", &save_with_seed(seed)).unwrap();
    }
    desk.write("saves/autosaves/Wing.4.tksave/in the way", "");
    assert!(folder.autosave("Wing", &save_with_seed(4)).is_err());
    assert_eq!(seeds(&folder, "Wing"), [3, 2, 1]);
}

#[test]
fn names_that_differ_in_letter_case_never_share_an_autosaves_file() {
    let desk = Desk::new();
    let folder = SaveFolder::new(desk.path("saves"));
    let file = |name| folder.autosave(name, &save_with_seed(0)).unwrap().display().to_string();
    assert_ne!(file("Wing").to_lowercase(), file("wing").to_lowercase());
}

#[test]
fn any_name_becomes_a_legal_file_in_the_folder() {
    let folder = SaveFolder::new("saves");
    let (long, cut) = ("é".repeat(100), "é".repeat(60));
    let names =
        [("../a/b", "_a_b"), ("Château: 2?", "Château_ 2_"), (" . ", "Unnamed"), ("NUL", "_NUL")];
    for (name, stem) in names.into_iter().chain([(&*long, &*cut)]) {
        assert_eq!(folder.path_of(name), folder.root().join(format!("{stem}.tksave")));
    }
}
