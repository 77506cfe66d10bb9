//! Panics in the window, and damaged saves. The planted panics exist only in tests.

use std::path::PathBuf;

use eframe::egui::{Context, Key};
use egui_kittest::Harness;
use turnkey_dungeon::Game;
use turnkey_files::rescue::Step;
use turnkey_files::{Opening, Save, SaveFolder};
use turnkey_grid::Pos;
use turnkey_prison::{Command, Prison, Tick};

use super::player::{Player, scripted};
use crate::Start;
use crate::dialogs::Popup;
use crate::prison::engine::LARGE;
use crate::screen::Request;
use crate::shell::Services;

/// A game with this seed panics at its 30th tick, its second wall, or its second turn.
const CURSED: u64 = 666_666_666;
const WALLED: &str = "new 24; wall 10,10 14,14 floor";

pub(crate) fn plant_in_prison(prison: &mut Prison, step: &Step) {
    let is_due = match step {
        Step::Command(Command::Build(_)) => prison.site().tile(Pos::new(10, 10, 0)).divides(),
        _ => prison.now() == Tick(29),
    };
    if prison.seed() == CURSED && is_due {
        prison.tick();
        panic!("planted in a prison");
    }
}

pub(crate) fn plant_in_dungeon(game: &Game) {
    assert!(game.seed() != CURSED || game.turns() < 2, "planted in a dungeon");
}

impl Player {
    fn saves(&self) -> SaveFolder {
        SaveFolder::new(self.home.path().join("saves"))
    }

    /// Waits to be told of a rescue, and gives its save and the lines of its script.
    fn await_rescue(&mut self) -> (PathBuf, Vec<String>) {
        self.await_words("Your game was rescued");
        let save = self.saves().list().remove(0).path;
        let script = save.with_extension("tk");
        assert!([&save, &script].iter().all(|path| self.sees(&path.display().to_string())));
        turnkey_files::open(&script, &Opening::default()).expect("the script runs");
        (save, std::fs::read_to_string(script).unwrap().lines().map(str::to_owned).collect())
    }
}

#[test]
fn a_panic_in_a_command_rescues_the_prison_for_the_next_start() {
    let mut player = Player::paused_in(&format!("new 24 seed {CURSED}"));
    player.choose("Wall");
    player.drag((10, 10), (14, 14));
    player.drag((7, 10), (7, 14));
    let (_, script) = player.await_rescue();
    assert!(script.last().unwrap().starts_with("wall 7,10"), "{script:?}");
    assert!(player.sees("planted in a prison"));
    let mut player = player.restart();
    player.await_words("Rescued: Test");
    player.choose("Continue");
    player.settle();
    player.has_built(WALLED);
}

#[test]
fn a_panic_in_a_tick_is_rescued_on_either_thread() {
    for people in [1, LARGE] {
        let script = format!("new 24 seed {CURSED}; tick 20; spawn prisoner 2,2 {people}");
        let mut player = Player::playing(&script);
        let (save, lines) = player.await_rescue();
        assert_eq!((&*lines[4], &*lines[lines.len() - 1]), ("tick 9", "tick 1"));
        assert_eq!(
            Save::load(&save).unwrap().hash(),
            scripted(&script).opened.unwrap().game.hash()
        );
    }
}

#[test]
fn a_panic_in_a_dungeon_rescues_the_turn_before() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("cave");
    turnkey_files::dungeon::write_starter(&path).unwrap();
    let mut opening = Opening::default();
    opening.seed = Some(CURSED);
    let opened = turnkey_files::open(&path, &opening).unwrap();
    let mut player = Player::launch(Harness::builder(), home, Some(Start::playing(path, opened)));
    for key in [Key::D, Key::W] {
        player.press(key);
        player.frames(30);
    }
    let (save, script) = player.await_rescue();
    assert_eq!(script.last().unwrap(), "go n");
    let Ok(turnkey_files::Game::Dungeon(rescued)) = Save::load(&save) else { panic!("it loads") };
    assert_eq!(rescued.game.turns(), 1);
}

#[test]
fn a_panic_that_takes_the_window_still_rescues_the_game() {
    let player = Player::playing(WALLED);
    let (saves, window) = (player.saves(), player.window);
    let fault = std::panic::AssertUnwindSafe(move || {
        let _open = window;
        panic!("planted in the driver");
    });
    std::panic::catch_unwind(fault).unwrap_err();
    assert!(saves.list()[0].is_rescue);
}

#[test]
fn a_panic_at_the_title_screen_is_told_and_the_menu_works_on() {
    struct Cursed;
    impl Popup for Cursed {
        fn show(&mut self, _: &Context, _: &mut Services) -> Option<Request> {
            panic!("planted in a dialog");
        }
    }
    let mut player = Player::at_title();
    player.window.state_mut().pop_up(Cursed);
    for _ in 0..2 {
        player.frames(3);
        assert!(player.sees("your saves are unharmed") && player.sees("planted in a dialog"));
        player.choose("OK");
    }
    player.choose("Sample prison");
    assert!(player.prison().people().count() > 0);
}

#[test]
fn continue_skips_a_damaged_save_and_says_so() {
    let player = Player::playing(WALLED);
    let autosave = || player.saves().autosave("Wing", &Save::from(player.prison())).unwrap();
    autosave();
    std::fs::write(autosave(), "TURNKEY").unwrap();
    let mut player = player.restart();
    player.await_words("Continue skips the newest save, “Wing”");
    player.choose("Continue");
    player.settle();
    player.has_built(WALLED);
}
