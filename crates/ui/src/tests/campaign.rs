//! The Campaign and Mods dialogs, and games that start from them.

use std::path::PathBuf;

use eframe::egui::{Key, Role};
use turnkey_files::mods::{campaign, write_starter};
use turnkey_prison::{Difficulty, Scenario, Terms};

use super::player::Player;
use crate::widgets::grouped;

/// A scenario that is won as soon as its first hour has passed.
const WALKOVER: &str = "[[scenario]]\nname = 'walkover'\nlabel = 'Walkover'\npurpose = ''\nsize = [16, 16]\n\
    [[scenario.grant]]\ntitle = 'Be there'\ntext = ''\nreward = 0\ngoals = [{ money = 1 }]";

/// Puts the starter mod in the player's folder of mods, and returns its path.
pub(super) fn install_starter(player: &Player) -> PathBuf {
    let path = player.home.path().join("mods/music");
    write_starter(&path).unwrap();
    path
}

pub(super) fn switch_on(player: &mut Player, label: &str) {
    player.choose("Mods");
    player.await_words(label);
    player.choose(label);
    player.choose("Done");
}

fn open_campaign(player: &mut Player) {
    player.choose("Campaign");
    player.await_words("Classic career");
    player.frames(2);
}

fn start(player: &mut Player) {
    player.choose("Start");
    player.settle();
}

fn scenario_of(player: &Player) -> Scenario {
    player.prison().career().unwrap().scenario()
}

#[test]
fn the_first_scenario_is_two_clicks_from_the_title() {
    let mut player = Player::at_title();
    open_campaign(&mut player);
    let first = campaign().scenarios().nth(1).unwrap_or_default();
    assert!(player.sees(&first.def().purpose) && player.sees(&first.grants()[0].title));
    assert!(player.sees("YOU LOSE IF"));
    start(&mut player);
    assert_eq!(scenario_of(&player).name(), first.name());
}

#[test]
fn a_scenario_of_a_mod_starts_on_the_terms_and_the_seed_that_were_chosen() {
    let mut player = Player::at_title();
    install_starter(&player);
    open_campaign(&mut player);
    assert!(!player.sees("The concert"), "a mod is off until it is switched on");
    player.press(Key::Escape);
    switch_on(&mut player, "Music");

    let mut player = player.restart();
    open_campaign(&mut player);
    player.choose("The concert");
    assert!(player.sees("It is not won by day 5"));
    player.choose("Easy · $10,000");
    assert!(player.sees("It is not won by day 7"));
    player.type_in("41");
    start(&mut player);
    let (prison, scenario) = (player.prison(), scenario_of(&player));
    assert_eq!((scenario.name(), prison.seed()), ("concert", 41));
    assert_eq!(prison.rules().difficulty(), Difficulty::Easy);
    assert_eq!(Terms::of(scenario, Difficulty::Easy).money, 10_000);
    assert_eq!(player.window.state().session().unwrap().name(), "The concert");
}

#[test]
fn the_score_of_a_win_is_remembered_and_shown() {
    let mut player = Player::at_title();
    install_starter(&player);
    player.write("mods/music/scenario.toml", WALKOVER);
    switch_on(&mut player, "Music");
    open_campaign(&mut player);
    player.choose("Walkover");
    assert!(!player.sees("Best score"));
    start(&mut player);
    player.wait_until(|player| player.sees("Keep playing"));
    let points: i32 = player.prison().score().unwrap().iter().map(|part| part.points).sum();
    player.frames(2);

    let mut player = player.restart();
    open_campaign(&mut player);
    player.choose("Walkover");
    assert!(player.sees(&format!("Best score: {}, on normal", grouped(points as u64))));
}

#[test]
fn the_example_can_be_added_switched_on_and_built_with_in_a_sandbox() {
    let mut player = Player::at_title();
    player.choose("Mods");
    player.await_words("There are no mods here yet");
    player.choose("Add an example");
    player.await_words("A piano, a room to put it in");
    player.choose("Music");
    assert_eq!(player.highlighted(Role::CheckBox), ["Music"]);
    ["Done", "New prison", "64", "Start building"].into_iter().for_each(|it| player.choose(it));
    player.settle();
    assert!(player.prison().content().object_named("piano").is_some());
}

#[test]
fn a_mod_with_errors_shows_them_and_is_left_out_with_a_note() {
    let mut player = Player::at_title();
    install_starter(&player);
    switch_on(&mut player, "Music");
    player.write("mods/music/more.toml", "[[object]]\nname = 'tv'\nprise = 1");
    player.choose("Mods");
    player.await_words("did you mean `price`?");
    assert!(player.sees("1 error") && player.sees("more.toml:3:1"));
    ["Done", "New prison", "64", "Start building"].into_iter().for_each(|it| player.choose(it));
    player.settle();
    assert!(player.sees("The mod “music” has errors, and is left out."));
    assert!(player.prison().content().object_named("piano").is_none());
}

#[test]
fn a_mod_that_is_opened_shows_its_errors_until_it_is_mended_and_then_plays() {
    let mut player = Player::at_title();
    let path = install_starter(&player);
    player.write("mods/music/more.toml", "[[objects]]");
    player.open(&path.join("mod.toml"));
    assert!(player.sees("This mod has errors"));
    player.write("mods/music/more.toml", "");
    player.await_words("Learn the notes");
    assert_eq!(scenario_of(&player).name(), "concert");
}

#[test]
fn the_panels_take_a_mod_that_fills_the_tables_and_a_scenario_with_no_grant() {
    let mut player = Player::at_title();
    let path = install_starter(&player);
    let row = |number: usize| {
        let after = if number == 0 { "faith".into() } else { format!("row_{}", number - 1) };
        let names =
            format!("name = 'row_{number}'\nlabel = 'Row {number}'\npurpose = ''\nprice = 0");
        format!(
            "[[object]]\n{names}\nsize = [5, 5]\nmodel = 'stock:barrel'\n\
             [[topic]]\n{names}\nrole = 'warden'\nhours = 1\nafter = ['{after}']\n"
        )
    };
    let endless = "[[scenario]]\nname = 'concert'\nendless = true\ngrant = []\nunset = ['days']\n";
    player.write("mods/music/z.toml", (0..150).map(row).collect::<String>() + endless);
    switch_on(&mut player, "Music");
    open_campaign(&mut player);
    player.choose("The concert");
    assert!(player.sees("Last as long as you can."));
    player.press(Key::Escape);

    player.open(&path.join("mod.toml"));
    player.choose("Furniture");
    assert!(player.sees("Row 0"));
    player.press(Key::Escape);
    player.choose("Research");
    assert!(player.sees("Row 149"));
    ["Reform", "Money", "Lists", "Overlays"].into_iter().for_each(|panel| player.choose(panel));
    player.click_person(1);
    assert_eq!(scenario_of(&player).name(), "concert");
}
