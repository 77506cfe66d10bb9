//! Copying, pasting, stamping and the library.

use eframe::egui::{Event, Key, OutputCommand, PointerButton, Role};

use super::player::Player;

const CELL: &str = "new 64; wall 28,28 31,32; door 30,32 jail; place 29,29 bed; place 30,29 toilet; fill 29,31 cell";

impl Player {
    /// Copies the cell, and returns what went to the clipboard.
    fn copy_cell(&mut self) -> String {
        self.send(Event::Copy);
        self.begin_drag((26, 26), (33, 34));
        self.button(PointerButton::Primary, false);
        let text = self.window.output().platform_output.commands.iter().find_map(|it| match it {
            OutputCommand::CopyText(text) => Some(text.clone()),
            _ => None,
        });
        self.frames(2);
        text.expect("the clipboard was written")
    }
}

#[test]
fn a_copied_cell_is_dragged_into_a_row_and_undone_in_one_step() {
    let mut player = Player::playing(CELL);
    player.copy_cell();
    player.begin_drag((32, 30), (36, 30));
    assert!(player.sees("2 copies") && !player.sees("skipped"));
    player.release();
    player.has_built(&format!("{CELL}; {}", [31, 34].map(|x| {
        let (bed, toilet, east) = (x + 1, x + 2, x + 3);
        format!("wall {x},28 {east},32; door {toilet},32 jail; place {bed},29 bed; place {toilet},29 toilet; fill {bed},31 cell")
    }).join("; ")));
    player.press_with_ctrl(Key::Z);
    player.has_built(CELL);
}

#[test]
fn copied_text_is_pasted_into_another_prison_turned_and_mirrored() {
    let text = Player::playing(CELL).copy_cell();
    let mut player = Player::playing("new 64");
    player.send(Event::Paste(format!("Try this:\n```\n{text}```")));
    player.press(Key::R);
    player.press(Key::M);
    player.click((32, 31));
    player.has_built("new 64; wall 30,30 34,33; door 34,32 jail; place 31,31 bed e; place 31,32 toilet e; fill 33,31 cell");
}

#[test]
fn pasted_text_that_does_not_build_is_refused_with_its_line() {
    let mut player = Player::playing(CELL);
    player.send(Event::Paste("wall 0,0 3,3\ndemolish 0,0 63,63".into()));
    player.frames(2);
    assert!(player.sees("Line 2: a blueprint can only build"));
    player.click((30, 30));
    player.has_built(CELL);
}

#[test]
fn a_starter_shows_its_price_in_a_career() {
    let mut player = Player::playing("new 64 career");
    player.press(Key::B);
    player.choose("Showers");
    player.point_at((32, 32));
    player.frames(2);
    let by_script = Player::playing("new 64 career; stamp 29,30 stock:showers");
    let money = |player: &Player| player.prison().career().unwrap().money();
    let price = money(&player) - money(&by_script);
    let last_digits = format!("{:03}", price % 1000);
    assert!(price > 0 && player.sees("Blueprint  7 × 6") && player.sees(&last_digits));
    player.click((32, 32));
    assert_eq!(money(&player), money(&by_script));
    player.has_built("new 64; stamp 29,30 stock:showers");
}

#[test]
fn a_kept_blueprint_outlives_the_game_and_a_deleted_one_comes_back() {
    let mut player = Player::playing(CELL);
    let text = player.copy_cell();
    let file = player.home.path().join("blueprints/Snug.tk");
    player.type_in("");
    // When frames are slow, the name and Enter arrive together.
    player.window.input_mut().events.push(Event::Text("Snug".into()));
    player.press(Key::Enter);
    assert_eq!(std::fs::read_to_string(&file).unwrap(), text);

    player.send(Event::Paste("door 0,0".into()));
    player.frames(2);
    player.type_in("snug");
    player.choose("Keep");
    assert!(player.sees("already one called “Snug”"));

    player.choose("Snug");
    assert_eq!(player.highlighted(Role::RadioButton), ["Ground", "Snug"]);
    player.choose("Delete");
    assert!(!file.exists());
    player.choose("Bring back");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), text);
}
