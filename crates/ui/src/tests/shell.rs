//! Menus, saves and settings.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{DroppedFile, Key, Role, ViewportCommand, ViewportEvent, ViewportId};

use super::player::Player;

const WALLED: &str = "new 24; wall 6,6 12,12 floor";

fn with_unsaved_walls() -> Player {
    let mut player = Player::playing("new 24");
    player.choose("Wall");
    player.drag((6, 6), (12, 12));
    player
}

/// The names in the saves folder, with a star on autosaves.
fn saves(player: &Player) -> Vec<String> {
    let saves = player.window.state().services.saves.list().into_iter();
    saves.map(|save| save.name + if save.is_autosave { "*" } else { "" }).collect()
}

/// Returns whether the window would have closed.
fn close_window(player: &mut Player) -> bool {
    let window = player.window.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    window.events.push(ViewportEvent::Close);
    player.frames(1);
    let closed = !player.window_was_told(&ViewportCommand::CancelClose);
    player.frames(2);
    closed
}

#[test]
fn a_new_prison_has_the_size_and_seed_that_were_asked_for() {
    let mut player = Player::at_title();
    player.choose("New prison");
    player.choose("256");
    player.type_in("twelve");
    player.press(Key::Enter);
    assert!(player.sees("Type a whole number"));
    player.type_in(" 12 ");
    player.press(Key::Enter);
    assert_eq!((player.prison().site().extent().width(), player.prison().seed()), (256, 12));
}

#[test]
fn escape_closes_the_top_dialog_and_otherwise_opens_the_menu() {
    let mut player = Player::playing("new 24");
    for dialog in ["Save as", "Load", "Open a file", "Settings", "Keys"] {
        player.press(Key::Escape);
        player.choose(dialog);
        assert!(!player.sees("Paused"), "{dialog}");
        player.press(Key::Escape);
        assert!(player.sees("Paused"), "{dialog}");
        player.press(Key::Escape);
        assert!(!player.sees("Paused"), "{dialog}");
    }
}

#[test]
fn a_saved_game_continues_after_a_restart() {
    let mut player = with_unsaved_walls();
    player.press_with_ctrl(Key::S);
    player.type_in("Château d'If");
    player.press(Key::Enter);
    let mut player = player.restart();
    player.choose("Continue");
    player.settle();
    player.has_built(WALLED);
    assert!(player.sees("Château d'If"));
}

#[test]
fn closing_the_window_asks_about_unsaved_work_and_only_then() {
    assert!(close_window(&mut Player::playing(WALLED)));
    let mut player = with_unsaved_walls();
    assert!(!close_window(&mut player));
    player.choose("Cancel");
    assert!(!close_window(&mut player));
    player.choose("Save");
    player.choose("Save");
    assert_eq!(saves(&player), ["Test"]);
    assert!(close_window(&mut player));
}

#[test]
fn a_toast_waits_while_a_dialog_is_up() {
    let mut player = with_unsaved_walls();
    player.press_with_ctrl(Key::S);
    player.choose("Save");
    player.choose("Menu");
    player.skip(60.0);
    assert!(!player.sees("Saved “Test”"));
    player.press(Key::Escape);
    assert!(player.sees("Saved “Test”"));
    player.skip(60.0);
    assert!(!player.sees("Saved “Test”"));
}

#[test]
fn a_key_that_is_taken_from_another_action_is_told_of_in_the_list() {
    let mut player = Player::playing("new 24");
    player.press(Key::F1);
    player.choose("Stairs");
    player.press(Key::T);
    assert!(player.sees("T no longer does “Top-down view”"));
}

#[test]
fn every_way_out_of_a_game_is_guarded() {
    let mut player = with_unsaved_walls();
    player.open(&player.write("other.tk", "new 32"));
    player.choose("Cancel");
    player.choose("Cancel");
    player.choose("Menu");
    for way_out in ["Quit", "Title screen"] {
        player.choose(way_out);
        player.choose("Cancel");
    }
    player.has_built(WALLED);
    player.choose("Title screen");
    player.choose("Don't save");
    assert!(player.sees("New prison") && saves(&player).is_empty());
}

#[test]
fn a_save_that_fails_is_reported_and_the_game_stays_open() {
    let mut player = with_unsaved_walls();
    player.write("saves", "a file where the folder should be");
    close_window(&mut player);
    player.choose("Save");
    player.choose("Save");
    assert!(player.sees("That was not saved"));
    assert!(!close_window(&mut player));
}

#[test]
fn a_bad_file_is_explained_and_leaves_the_game_as_it_was() {
    let mut player = Player::playing(WALLED);
    for (name, contents, place) in
        [("bad.tk", "new 16\nwal 1,1 4,4", "bad.tk:2:1"), ("cut.tksave", "TURN", "cut.tksave")]
    {
        player.open(&player.write(name, contents));
        assert!(player.sees("Your game is as it was") && player.sees(place), "{name}");
        player.has_built(WALLED);
        player.choose("OK");
        player.choose("Cancel");
    }
}

#[test]
fn a_dropped_file_opens() {
    #[derive(Debug)]
    struct Dropped(PathBuf);
    impl DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }
        fn bytes(&self) -> Result<Vec<u8>, String> {
            std::fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let mut player = Player::at_title();
    let file = Dropped(player.write("walls.tk", WALLED.replace("; ", "\n")));
    player.window.input_mut().dropped_files.push(Arc::new(file));
    player.frames(1);
    player.settle();
    player.has_built(WALLED);
}

#[test]
fn changes_are_autosaved_once_and_stay_unsaved() {
    let mut player = with_unsaved_walls();
    player.skip(100.0);
    assert!(saves(&player).is_empty());
    player.skip(30.0);
    player.skip(600.0);
    assert!(!close_window(&mut player));
    let mut player = player.restart();
    assert_eq!(saves(&player), ["Test*"]);
    player.choose("Continue");
    player.settle();
    player.has_built(WALLED);
}

#[test]
fn another_games_save_is_replaced_only_on_purpose() {
    let mut player = with_unsaved_walls();
    player.press_with_ctrl(Key::S);
    player.choose("Save");
    player.open(&player.write("Test.tk", "new 32"));
    player.press_with_ctrl(Key::S);
    player.choose("Save");
    assert_eq!(saves(&player), ["Test 2", "Test"]);
    player.press(Key::Escape);
    player.choose("Save as");
    player.choose("Test");
    assert!(player.sees("Another game has that name") && player.sees("Replace"));
}

#[test]
fn settings_and_keys_are_remembered() {
    let mut player = Player::playing("new 24");
    player.press(Key::F1);
    player.choose("Stairs");
    player.press(Key::K);
    player.choose("Done");
    player.press(Key::Escape);
    player.choose("Settings");
    player.choose("Blue and orange");

    let mut player = player.restart();
    assert!(player.window.state().services.settings.colour_blind);
    player.choose("Sample prison");
    player.press(Key::Num5);
    assert_eq!(player.highlighted(Role::Tab), ["Inspect"]);
    player.press(Key::K);
    assert_eq!(player.highlighted(Role::Tab), ["Stairs"]);
}

#[test]
fn a_window_that_was_left_maximised_opens_maximised() {
    let mut player = Player::at_title();
    let report = |player: &mut Player, maximised, minimised| {
        let window = player.window.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        (window.maximized, window.minimized) = (Some(maximised), Some(minimised));
        player.frames(2);
        crate::window::viewport(&player.home.path().join("settings.toml")).maximized == Some(true)
    };
    assert!(!report(&mut player, false, false));
    assert!(report(&mut player, true, false));
    assert!(report(&mut player, false, true), "hiding it does not restore it");
    let mut player = player.restart();
    assert!(report(&mut player, false, false), "the window has yet to grow");
    assert!(report(&mut player, true, false));
    assert!(!report(&mut player, false, false));
}

#[test]
#[ignore = "needs the public test data"]
fn a_real_prison_opens_with_its_notes_and_can_be_built_on() {
    let usual = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    let data = std::env::var_os("TURNKEY_DATA").map_or(usual, PathBuf::from);
    let mut player = Player::at_title();
    player.open(&data.join("prison-architect/webdestroya_full.prison"));
    player.choose("Open as a sandbox");
    player.await_words("Things that Turnkey lacks");
    player.choose("Close");
    player.choose("Level 1");
    player.settle();
    player.choose("Floor");
    player.drag((40, 40), (50, 50));
    assert!(player.tile((45, 45), 1).floor.is_some());
}
