//! Live reload outlasts whatever happens to a dungeon's folder.

use std::fs;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use turnkey_files::dungeon::{Adventure, Watcher};

use crate::desk::Desk;

/// A game that follows its files as the window does.
struct Follower {
    adventure: Adventure,
    watcher: Watcher,
    woken: Receiver<()>,
}

impl Follower {
    fn of(desk: &Desk, folder: &str) -> Self {
        let adventure = Adventure::open(&desk.path(folder), 0).unwrap();
        let (wake, woken) = mpsc::channel();
        let watcher = adventure.watch(move || _ = wake.send(())).unwrap();
        Self { adventure, watcher, woken }
    }

    /// Reloads at each change, until the files are sound, or until they are broken.
    #[track_caller]
    fn follow_until(&mut self, is_sound: bool) {
        loop {
            while self.watcher.changed() {
                if self.adventure.reload().is_ok() == is_sound {
                    return;
                }
            }
            self.woken.recv_timeout(Duration::from_secs(30)).expect("the change is noticed");
        }
    }

    /// Checks that a file in a subfolder is still being watched.
    #[track_caller]
    fn check_follows_edits(&mut self, desk: &Desk, folder: &str) {
        let room = format!("{folder}/rooms/extra.toml");
        desk.write(&room, "not a room");
        self.follow_until(false);
        fs::remove_file(desk.path(&room)).unwrap();
        self.follow_until(true);
    }
}

#[test]
fn reloading_goes_on_after_the_folder_or_its_parents_are_deleted_and_made_again() {
    for (folder, deleted) in [("a", "a"), (".a", ".a"), ("x/y/a", "x")] {
        let mut desk = Desk::empty().with_dungeon(folder);
        let mut game = Follower::of(&desk, folder);
        for _ in 0..2 {
            fs::remove_dir_all(desk.path(deleted)).unwrap();
            game.follow_until(false);
            desk = desk.with_dungeon(folder);
            game.follow_until(true);
        }
        game.check_follows_edits(&desk, folder);
    }
}

// Windows refuses to rename a folder while one inside it is open.
#[cfg(unix)]
#[test]
fn reloading_goes_on_after_the_folder_is_renamed_away_and_replaced() {
    let desk = Desk::empty().with_dungeon("a").with_dungeon("b");
    let mut game = Follower::of(&desk, "a");
    fs::rename(desk.path("a"), desk.path("old")).unwrap();
    game.follow_until(false);
    fs::rename(desk.path("b"), desk.path("a")).unwrap();
    game.follow_until(true);
    game.check_follows_edits(&desk, "a");
}
