//! Playing a dungeon with the keys and the mouse.

use std::any::Any;
use std::time::Duration;

use eframe::egui::{Event, Key, Modifiers, Pos2, ViewportId};
use egui_kittest::Harness;
use glam::vec3;
use turnkey_dungeon::{Game, Status};
use turnkey_files::Opening;

use super::player::{At, Player};
use crate::Start;
use crate::canvas::to_screen;
use crate::dungeon::DungeonScreen;

const DUNGEON: &str = r#"
format = 1
name = "The Cellar"
start = { room = "hall", at = [0, 0] }
objective = [{ collect = "crown" }]
items = { brass_key = {}, crown = {}, tonic = { heal = 5 } }
enemies = { skeleton = "stock:skeleton" }
[tiles]
floor = ["stock:floor"]
door_east = ["stock:door_east"]
pit = ["stock:pit"]
ice = ["stock:ice"]
"#;

const HALL: &str = r#"
sketch = """
...E
^_._
....
"""
door = [{ at = [3, 0], to = { room = "vault", at = [0, 0] }, key = "brass_key" }]
chest = [{ at = [3, 2], contents = ["brass_key", "tonic"] }]
"#;

const VAULT: &str = r#"
sketch = "..."
chest = [{ at = [2, 0], contents = ["crown"] }]
"#;

/// From the start to the key, through the door and to the crown.
const WINNING_KEYS: &str = "ddssdwwdddd";

impl Player {
    /// In a world of two cellars, the first of which has this hall.
    fn in_cellar(hall: &str, room: Option<&str>) -> Self {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("world");
        for (name, hall) in [("one", hall), ("two", HALL)] {
            std::fs::create_dir_all(path.join(name).join("rooms")).unwrap();
            for (file, text) in [("dungeon", DUNGEON), ("rooms/hall", hall), ("rooms/vault", VAULT)]
            {
                let text =
                    if name == "two" { text.replace("crown", "sceptre") } else { text.into() };
                std::fs::write(path.join(format!("{name}/{file}.toml")), text).unwrap();
            }
        }
        let world = "format = 1\nname = 'Cellars'\ndungeons = ['one', 'two']";
        std::fs::write(path.join("world.toml"), world).unwrap();
        let mut opening = Opening::default();
        opening.room = room.map(str::to_owned);
        let start = match turnkey_files::open(&path, &opening) {
            Ok(mut opened) => {
                opened.warnings.clear();
                Start::playing(path, opened)
            }
            Err(faults) => Start::mending(path, opening.room, &faults).unwrap(),
        };
        Self::launch(Harness::builder(), home, Some(start))
    }

    pub(super) fn dungeon(&self) -> &DungeonScreen {
        let screen: &dyn Any = &*self.window.state().session().expect("a game is open").screen;
        screen.downcast_ref().expect("the game is a dungeon")
    }

    pub(super) fn game(&self) -> &Game {
        self.dungeon().game()
    }

    pub(super) fn whereabouts(&self) -> (&str, At) {
        let at = self.game().hero().at;
        (&self.game().room().name, (at.x, at.y))
    }

    /// Lets the hero finish.
    pub(super) fn watch(&mut self) {
        self.frames(2);
        let is_over = (0..400).any(|_| {
            self.frames(1);
            !self.dungeon().view.is_busy()
        });
        assert!(is_over, "the hero never came to rest");
        self.frames(2);
    }

    pub(super) fn tap(&mut self, letters: &str) {
        for letter in letters.chars() {
            self.press(Key::from_name(&letter.to_string()).unwrap());
            self.watch();
        }
    }

    pub(super) fn above(&self, (x, y): At, height: f32) -> Pos2 {
        to_screen(self.dungeon().camera.project(vec3(x as f32 + 0.5, y as f32 + 0.5, 0.1 + height)))
    }

    pub(super) fn walk_to(&mut self, tile: At) {
        self.click_at(self.above(tile, 0.0));
        self.watch();
    }

    /// Saves the first hall's file, and waits for the game to say something of it.
    fn edit_hall(&mut self, text: &str, until: &str) {
        self.write("world/one/rooms/hall.toml", text);
        self.await_words(until);
    }
}

fn corridor(length: usize, rest: &str) -> Player {
    Player::in_cellar(&format!("sketch = '{}'\n{rest}", ".".repeat(length)), None)
}

#[test]
fn a_turn_is_heard() {
    use turnkey_sound::Sound;
    let mut player = Player::in_cellar(HALL, None).listening();
    player.press(Key::D);
    assert_eq!(player.heard(), [Sound::Step]);
    player.press(Key::W);
    assert_eq!(player.heard(), [Sound::Bump]);
}

#[test]
fn the_title_screen_leads_into_the_built_in_world() {
    let mut player = Player::at_title();
    player.choose("Play the dungeons");
    player.settle();
    assert!(player.sees("DUNGEON 1 OF 4") && player.sees("Life 20 / 20"));
}

#[test]
fn a_world_is_won_with_the_keys_one_dungeon_after_the_other() {
    let mut player = Player::in_cellar(HALL, None);
    assert!(player.sees("Find the crown"));
    player.tap(WINNING_KEYS);
    assert!(player.sees("Dungeon cleared"));
    player.press(Key::Enter);
    player.watch();
    assert!(player.sees("DUNGEON 2 OF 2") && player.sees("Tonic"));
    player.tap(WINNING_KEYS);
    assert!(player.sees("Victory"));
    player.choose("Title screen");
    assert!(player.window.state().session().is_none());
}

#[test]
fn a_dungeon_is_won_with_the_mouse_alone() {
    let mut player = Player::in_cellar(HALL, None);
    player.walk_to((3, 0));
    assert!(player.sees("Locked. It needs the brass key."));
    // The chest's lid is drawn over the tile behind it.
    player.click_at(player.above((3, 2), 0.5));
    player.watch();
    assert!(player.sees("Brass key") && player.sees("MAP: 1 ROOM"));
    player.walk_to((3, 0));
    assert_eq!(player.whereabouts(), ("vault", (0, 0)));
    assert!(player.sees("MAP: 2 ROOMS") && player.sees("Vault, with a shut chest"));
    player.walk_to((2, 0));
    assert_eq!(player.game().status(), Status::Cleared);
}

#[test]
fn taps_within_one_frame_are_all_played_in_their_order() {
    let mut player = Player::in_cellar(HALL, None);
    for key in [Key::D, Key::D, Key::S] {
        for pressed in [true, false] {
            let tap = Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: Modifiers::NONE,
            };
            player.window.input_mut().events.push(tap);
        }
    }
    player.watch();
    assert_eq!((player.whereabouts(), player.game().life()), (("hall", (2, 1)), 20));
}

#[test]
fn a_held_key_walks_on_but_falls_into_a_pit_only_once() {
    let mut player = Player::in_cellar("sketch = '.....^'", None);
    player.key(Key::D, Key::D, true);
    player.frames(80);
    assert_eq!((player.whereabouts(), player.game().life()), (("hall", (4, 0)), 18));
}

#[test]
fn escape_stops_a_walk_and_only_then_opens_the_menu() {
    let mut player = corridor(12, "");
    player.click_at(player.above((8, 0), 0.0));
    player.press(Key::Escape);
    player.watch();
    assert!((1..5).contains(&player.game().hero().at.x) && !player.sees("Settings"));
    player.press(Key::Escape);
    player.tap("d");
    assert!((1..5).contains(&player.game().hero().at.x) && player.sees("Settings"));
}

#[test]
fn a_walk_ends_when_an_enemy_keeps_stepping_into_the_way() {
    let hall = "sketch = \"........\\n........\"\nenemy = [{ kind = 'skeleton', at = [4, 1] }]";
    let mut player = Player::in_cellar(hall, None);
    player.walk_to((7, 0));
    assert!((1..7).contains(&player.game().hero().at.x) && player.game().life() >= 17);
    assert!(player.sees("an enemy bars the way"));
}

#[test]
fn pointing_at_an_enemy_tells_its_figures_and_a_click_strikes_it() {
    let mut player = corridor(2, "enemy = [{ kind = 'skeleton', at = [1, 0] }]");
    let full = player.game().enemies()[0].life;
    player.move_to(player.above((1, 0), 0.6) + [0.0, 1.0].into());
    player.move_to(player.above((1, 0), 0.6));
    player.frames(1);
    assert!(player.sees(&format!("Life {full} of {full}")));
    player.click_at(player.above((1, 0), 0.6));
    assert_eq!(player.game().enemies()[0].life, full - 2);
    assert!(!player.find_painted("−2").is_empty());
}

#[test]
fn a_potion_is_kept_until_it_is_needed() {
    let mut player = Player::in_cellar(HALL, None);
    player.tap("ddssdh");
    assert!(player.sees("you keep the potion"));
    player.tap("aawh");
    assert!(player.sees("Life 20 / 20") && player.sees("regain 2 life") && !player.sees("Tonic"));
}

#[test]
fn death_offers_a_retry_with_half_of_life() {
    let mut player = Player::in_cellar(HALL, None);
    player.tap("ssssssssss");
    assert!(player.sees("You have died") && player.sees("Life 0 / 20"));
    player.choose("Retry this room");
    player.watch();
    assert!(player.game().status() == Status::Playing && !player.sees("Life 0 /"));
}

#[test]
fn starting_over_asks_first() {
    let mut player = Player::in_cellar(HALL, None);
    player.tap("ddr");
    player.choose("Cancel");
    assert_eq!(player.whereabouts(), ("hall", (2, 0)));
    player.tap("rr");
    assert_eq!(player.whereabouts(), ("hall", (0, 0)));
}

#[test]
fn a_sign_is_read_on_a_card() {
    let mut player = corridor(2, "sign = [{ at = [1, 0], text = 'Mind the step' }]");
    assert!(!player.sees("Mind the step"));
    player.tap("d");
    assert!(player.sees("Mind the step") && player.sees("Put away"));
}

#[test]
fn the_camera_keeps_the_hero_in_view_down_a_long_room() {
    let mut player = corridor(60, "");
    player.key(Key::D, Key::D, true);
    for _ in 0..60 {
        player.frames(5);
        let feet = player.dungeon().camera.project(player.dungeon().view.figures()[0].at);
        assert!((feet / player.dungeon().camera.viewport() - 0.5).abs().max_element() < 0.35);
    }
    assert_eq!(player.whereabouts(), ("hall", (59, 0)));
}

#[test]
fn a_save_in_mid_dungeon_continues_where_it_was() {
    let mut player = Player::in_cellar(HALL, None);
    player.tap("sddssd");
    let hash = player.game().state_hash();
    player.press_with_ctrl(Key::S);
    player.press(Key::Enter);
    let mut player = player.restart();
    player.choose("Continue");
    player.settle();
    assert_eq!(player.game().state_hash(), hash);
    assert!(player.sees("Life 18 / 20") && player.sees("Brass key"));
}

#[test]
fn a_game_at_rest_asks_for_no_frames() {
    let mut player = Player::in_cellar(HALL, None);
    player.tap("ddssd");
    player.frames(80);
    // Only the autosave is waited for.
    let next_frame = player.window.output().viewport_output[&ViewportId::ROOT].repaint_delay;
    assert!(next_frame > Duration::from_secs(30), "{next_frame:?}");
}

#[test]
fn a_named_room_is_where_play_starts() {
    assert_eq!(Player::in_cellar(HALL, Some("vault")).whereabouts(), ("vault", (0, 0)));
}

#[test]
fn a_saved_file_shows_at_once_and_a_broken_one_shows_its_error_over_the_last_good_version() {
    let mut player = Player::in_cellar(HALL, None);
    player.tap("dd");
    player.edit_hall(&HALL.replace("...E", "..?E"), "1 error in the files");
    assert!(player.sees("hall.toml:3:3"));
    player.tap("s");
    assert_eq!(player.whereabouts(), ("hall", (2, 1)));
    player.edit_hall(&format!("title = 'The New Hall'{HALL}"), "The New Hall");
    assert!(!player.sees("error in the files") && player.whereabouts() == ("hall", (2, 1)));
}

#[test]
fn a_dungeon_that_starts_broken_lists_its_errors_as_they_change_and_is_played_once_mended() {
    let mut player = Player::in_cellar(&HALL.replace("...E", "..?E"), Some("vault"));
    assert!(player.sees("This dungeon has errors") && player.sees("hall.toml:3:3"));
    player.edit_hall(&HALL.replace("...E", ".?.E"), "hall.toml:3:2");
    player.edit_hall(HALL, "Life 20 / 20");
    assert!(!player.sees("has errors") && player.whereabouts() == ("vault", (0, 0)));
}

#[test]
fn only_a_dungeon_in_plain_files_waits_to_be_mended() {
    let folder = tempfile::tempdir().unwrap();
    let waits = |name| Start::mending(folder.path().join(name), None, &[]).is_some();
    assert!(!waits("") && !waits("dungeon.toml"));
    for name in ["dungeon.toml", "cave.zip"] {
        std::fs::write(folder.path().join(name), "").unwrap();
    }
    assert!(waits("") && waits("dungeon.toml") && !waits("cave.zip"));
}

#[test]
fn a_door_that_a_lever_holds_names_its_key_too() {
    let hall = HALL.replace("key = ", "opened_by = 'gate', key = ")
        + "lever = [{ at = [0, 2], switch = 'gate' }]";
    let mut player = Player::in_cellar(&hall, None);
    player.move_to(player.above((3, 0), 0.0) + [0.0, 1.0].into());
    player.move_to(player.above((3, 0), 0.0));
    player.frames(1);
    assert!(player.sees("A lever or a plate works") && player.sees("It needs the brass key"));
}

#[test]
fn the_list_of_keys_leaves_out_the_prisons() {
    let mut player = Player::in_cellar(HALL, None);
    player.press(Key::F1);
    player.frames(3);
    assert!(
        player.sees("Stop walking") && !player.sees("Straight wall") && !player.sees("Turn left")
    );
}
