//! Whatever ends the program leaves an autosave of unsaved work.

use std::sync::mpsc;

use eframe::App as _;
use eframe::egui::Context;
use egui_kittest::Harness;
use turnkey_files::{Game, Save, SaveEntry, SaveFolder};
use turnkey_platform::Ending;

use super::player::{Player, built, scripted};
use crate::dialogs::Popup;
use crate::screen::{Destination, Request};
use crate::shell::{App, Folders, Services};

fn with_unsaved_walls() -> Player {
    let mut player = Player::paused_in("new 24");
    player.choose("Wall");
    player.drag((10, 10), (14, 14));
    player
}

fn saves(player: &Player) -> Vec<SaveEntry> {
    SaveFolder::new(player.home.path().join("saves")).list()
}

#[track_caller]
fn check_autosaved(player: &Player) {
    let [save] = &saves(player)[..] else { panic!("there should be one save") };
    let Ok(Game::Prison(prison)) = Save::load(&save.path) else { panic!("it should load") };
    assert!(save.is_autosave);
    assert_eq!(built(&prison), built(player.prison()));
}

#[test]
fn every_ending_leaves_one_autosave_of_unsaved_work() {
    for ending in [Ending::Signal, Ending::Exit, Ending::Panic] {
        let player = with_unsaved_walls();
        let net = player.window.state().safety_net.clone();
        let end = move || [ending, Ending::Exit].map(|ending| net.on_ending(ending));
        std::thread::spawn(end).join().unwrap();
        check_autosaved(&player);
    }
}

#[test]
fn quitting_from_the_menu_of_macos_autosaves_even_with_autosaves_off() {
    let mut player = with_unsaved_walls();
    player.window.state_mut().services.settings.autosave_minutes = 0;
    player.frames(1);
    player.window.state_mut().on_exit();
    check_autosaved(&player);
}

#[test]
fn nothing_is_autosaved_with_no_changes_or_once_the_player_has_given_them_up() {
    let mut discarded = with_unsaved_walls();
    discarded.window.state_mut().pop_up(Discard);
    discarded.frames(1);
    for mut player in [Player::at_title(), Player::paused_in("new 24"), discarded] {
        player.window.state_mut().on_exit();
        assert!(saves(&player).is_empty());
    }
}

/// Answers the question about unsaved changes with "don't save".
struct Discard;

impl Popup for Discard {
    fn show(&mut self, _: &Context, _: &mut Services) -> Option<Request> {
        Some(Request::Abandon(Destination::Desktop))
    }
}

#[test]
fn a_lost_device_autosaves_the_game_for_the_next_window() {
    let home = tempfile::tempdir().unwrap();
    let saves = SaveFolder::new(home.path().join("saves"));
    let folders = Folders { saves, settings_file: home.path().join("settings.toml") };
    let ((recover, recovered), mut device) = (mpsc::channel(), None);
    let mut window = Harness::builder().wgpu().build_eframe(|creation| {
        let app = App::new(creation, folders, Some(scripted("new 24; wall 10,10 14,14")));
        let device = device.insert(creation.wgpu_render_state.as_ref().unwrap().device.clone());
        let recovery = move |autosave| recover.send(autosave).unwrap();
        app.safety_net.watch_device(device, &creation.egui_ctx, recovery);
        app
    });
    assert!(recovered.try_recv().is_err());
    let device = device.unwrap();
    device.destroy();
    _ = device.poll(eframe::wgpu::PollType::wait_indefinitely());
    // The harness paints after the frame, which a real window never gets to.
    _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| window.step()));
    let autosave = recovered.try_recv().unwrap().expect("the game is autosaved");
    assert!(matches!(Save::load(&autosave), Ok(Game::Prison(_))));
}
