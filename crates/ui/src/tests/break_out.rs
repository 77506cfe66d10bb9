//! The pause menu's way from a prison to a dungeon.

use eframe::egui::Key;

use super::player::Player;
use crate::keys::Scope;

impl Player {
    fn break_out(&mut self) {
        self.choose("Break out");
        while self.sees("Hiding the keys") {
            self.frames(1);
        }
        self.frames(2);
    }
}

#[test]
fn each_break_out_gets_a_folder_of_its_own_and_can_be_played() {
    let mut player = Player::playing("new 32; stamp 4,4 stock:dormitory");
    player.press(Key::Escape);
    player.break_out();
    player.choose("Later");
    let first = player.write("dungeons/Test/dungeon.toml", "edited");
    player.break_out();
    assert!(player.sees("Test 2"));
    assert_eq!(std::fs::read_to_string(first).unwrap(), "edited");

    player.choose("Play it");
    if player.sees("Don't save") {
        player.choose("Don't save");
    }
    player.settle();
    assert_eq!(player.window.state().session().unwrap().screen.scope(), Scope::Dungeon);
}

#[test]
fn a_prison_without_a_cell_gets_a_message_and_no_folder() {
    let mut player = Player::playing("new 32");
    player.press(Key::Escape);
    player.break_out();
    assert!(player.sees("no cell") && !player.sees("Play it"));
    assert!(!player.home.path().join("dungeons").exists());
}
