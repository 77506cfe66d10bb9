//! The controls and warnings for the mechanics of format 2.

use std::collections::BTreeSet;

use eframe::egui::Key;
use egui_kittest::Harness;
use tempfile::TempDir;
use turnkey_dungeon::Status;
use turnkey_files::Opening;
use turnkey_grid::Point;

use super::player::{At, Player};
use crate::Start;

const TABLES: &str = r#"
[tiles]
floor = "stock:floor"
door_north = "stock:door_north"
door_east = "stock:door_east"
pit = "stock:pit"
spikes = "stock:spikes"
crumbling = "stock:crumbling"
[legend]
b = { block = true }
c = { item = { contents = { coin = 5 } } }
q = { item = { contents = ["bow", "arrow", "bomb"] } }
d = { enemy = "dummy" }
[items]
coin = { plural = "coins" }
arrow = { plural = "arrows" }
bow = { shot = 3, ammo = "arrow" }
bomb = { blast = 4 }
lantern = { light = true }
gem = {}
[enemies]
dummy = { model = "stock:skeleton", life = 9, armour = 0, behaviour = "still" }
brute = { model = "stock:skeleton", life = 9, strength = 3, behaviour = "guard" }
boar = { model = "stock:skeleton", life = 9, strength = 3, behaviour = "charge", range = 6 }
warden = { model = "stock:skeleton", life = 9, behaviour = "patrol", watch = 2, drops = "gem" }
king = { model = "stock:skeleton", life = 9, armour = 0, behaviour = "still", phase = [{ at_life = 7, text = "He wakes." }] }
"#;

/// A dungeon of format 2 in the folder `lab`, with these further keys and rooms. It starts in `hall`.
pub(super) fn start_in_rooms(keys: &str, rooms: &[(&str, &str)]) -> (TempDir, Start) {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("lab");
    std::fs::create_dir_all(path.join("rooms")).unwrap();
    let dungeon = format!("format = 2\nstart = 'hall'\n{keys}\n{TABLES}");
    std::fs::write(path.join("dungeon.toml"), dungeon).unwrap();
    for (name, text) in rooms {
        std::fs::write(path.join(format!("rooms/{name}.toml")), text).unwrap();
    }
    let mut opened = turnkey_files::open(&path, &Opening::default()).unwrap();
    opened.warnings.clear();
    (home, Start::playing(path, opened))
}

impl Player {
    pub(super) fn in_rooms(keys: &str, rooms: &[(&str, &str)]) -> Self {
        let (home, start) = start_in_rooms(keys, rooms);
        let mut player = Self::launch(Harness::builder(), home, Some(start));
        player.watch();
        player
    }

    fn look_at(&mut self, tile: At) {
        self.move_to(self.above(tile, 0.0) + [0.0, 1.0].into());
        self.move_to(self.above(tile, 0.0));
        self.frames(2);
    }

    fn work(&mut self, control: &str) {
        self.choose(control);
        self.watch();
    }

    fn x(&self) -> i32 {
        self.game().hero().at.x
    }
}

/// A slash starts a new row of the sketch.
fn hall(sketch: &str, rest: &str) -> Player {
    let room = format!("sketch = '''\n{}'''\n{rest}", sketch.replace('/', "\n"));
    Player::in_rooms("", &[("hall", &room)])
}

#[test]
fn a_push_is_taken_back_by_key_or_by_button_until_no_turn_is_left() {
    let mut player = hall("@b...", "");
    let start = player.game().state_hash();
    player.tap("ddz");
    assert_eq!(player.x(), 1);
    player.work("Take back");
    assert_eq!(player.game().state_hash(), start);
    player.tap("z");
    assert!(player.sees("There is no turn to take back."));
}

#[test]
fn death_offers_to_take_the_turn_back_unless_the_dungeon_forbids_it() {
    let rooms = [("hall", "sketch = '@^'")];
    let mut player = Player::in_rooms("life = 2", &rooms);
    player.tap("d");
    player.work("Take it back");
    assert_eq!(player.game().life(), 2);
    player.tap("dz");
    assert_eq!(player.game().life(), 2);

    let mut player = Player::in_rooms("life = 2\nback = false", &rooms);
    player.tap("dz");
    assert!(player.sees("does not let you take back") && !player.sees("Take it back"));
    assert_eq!(player.game().status(), Status::Dead);
}

#[test]
fn the_keys_shoot_and_throw_and_say_what_is_missing() {
    let mut player = hall("@q.d", "");
    player.tap("f");
    assert!(player.sees("You have no bow."));
    player.tap("df");
    assert!(player.sees("Shoot which way?") && player.sees("1 arrow"));
    player.tap("dbd");
    assert_eq!((player.x(), player.game().enemies()[0].life), (1, 2));
    player.tap("f");
    assert!(player.sees("You have no arrows left.") && !player.sees("which way?"));
}

#[test]
fn the_pointer_alone_shoots_and_throws_and_a_right_click_puts_the_weapon_away() {
    let mut player = hall("@q.d", "");
    player.walk_to((1, 0));
    player.work("Shoot");
    player.right_click();
    assert!(!player.sees("which way?"));
    for control in ["Shoot", "Throw a bomb"] {
        player.work(control);
        player.walk_to((2, 0));
    }
    assert_eq!((player.x(), player.game().enemies()[0].life), (1, 2));
}

#[test]
fn a_throw_that_would_hurt_the_hero_says_so() {
    let mut player = hall("@q..", "");
    player.tap("db");
    assert!(player.reads("A: hurts you") && !player.reads("D: hurts you"));
}

const SAGE: &str = "[[character]]\nat = [2, 0]\nname = 'Sage'\nsays = ['First.', 'Second.']\n\
    sells = 'gem'\nprice = { coin = 3 }\nstock = 2\nthanks = 'Enjoy.'";

#[test]
fn a_character_talks_in_pages_and_takes_payment_only_once_the_player_agrees() {
    let mut player = hall("@c.", SAGE);
    player.tap("dd");
    assert!(player.sees("First.") && !player.sees("Second."));
    player.tap("ddd");
    assert!(player.sees("Offers the gem for 3 coins.") && player.sees("5 coins"));
    player.work("Not now");
    assert!(player.sees("5 coins") && !player.sees("Second."));
    player.walk_to((2, 0));
    player.work("Next");
    player.work("Buy");
    assert!(player.sees("2 coins") && player.sees("Gem") && player.sees("Close"));
    player.tap("d");
    player.press(Key::Enter);
    assert!(player.sees("You do not have that.") && !player.sees("Buy"));
    player.tap("a");
    assert!(!player.sees("Close"));
}

#[test]
fn spikes_count_down_to_the_turn_on_which_they_hurt() {
    let mut player = hall("@!.", "");
    let mut counts = Vec::new();
    for _ in 0..3 {
        let count = player.dungeon().forecast.spikes[&Point::new(1, 0)];
        player.tap("d");
        counts.push((count, player.game().life()));
        player.tap("z");
        player.press(Key::Space);
        player.watch();
    }
    counts.sort();
    assert_eq!(counts, [(1, 17), (2, 20), (3, 20)]);
}

#[test]
fn a_held_key_stops_short_of_rising_spikes() {
    let mut player = hall("@!!!!!!!.", "");
    player.key(Key::D, Key::D, true);
    player.frames(40);
    assert!(player.sees("the spikes are about to rise") && player.game().life() == 20);
}

#[test]
fn a_step_that_would_be_struck_shows_its_cost_beforehand() {
    let mut player = hall("@..", "enemy = [{ kind = 'brute', at = [2, 0] }]");
    assert!(player.reads("−3"));
    player.look_at((1, 0));
    assert!(player.sees("here costs 3 life"));
    player.tap("d");
    assert_eq!(player.game().life(), 17);
}

#[test]
fn a_charge_is_marked_along_its_whole_line() {
    let mut player = hall(".@...", "enemy = [{ kind = 'boar', at = [4, 0] }]");
    player.press(Key::Space);
    player.watch();
    let line: Vec<_> = player.dungeon().forecast.aimed_at.keys().map(|at| at.x).collect();
    assert_eq!(line, [0, 1, 2, 3]);
    assert!(player.reads("!") && player.sees("about to charge"));
}

#[test]
fn a_walk_stops_before_it_is_seen_and_a_further_step_sounds_the_alarm() {
    let warden = "enemy = [{ kind = 'warden', at = [8, 0], facing = 'west' }]";
    let mut player = hall("@........", warden);
    let (game, forecast) = (player.game(), &player.dungeon().forecast);
    assert_eq!(forecast.watched, BTreeSet::from_iter(game.watched_by(&game.enemies()[0])));
    assert_eq!(forecast.watched_next, [Point::new(5, 0)].into());
    assert!(player.reads("Carries the gem"));
    player.walk_to((4, 0));
    assert!(player.sees("you would be seen") && player.game().alarm() == 0);
    player.tap("d");
    assert!(player.sees("Keep out of sight for 8 turns."));
}

#[test]
fn a_boss_has_a_bar_and_announces_its_phase() {
    let mut player = hall("@.", "enemy = [{ kind = 'king', at = [1, 0] }]");
    assert!(player.sees("9 / 9"));
    player.tap("d");
    assert!(player.sees("7 / 9") && player.sees("He wakes."));
}

#[test]
fn pointing_tells_the_coordinates_and_what_is_there_but_no_secret() {
    let legend = "[legend]\nN = { door = { to = { room = 'hall', at = [0, 0] }, secret = true } }\n\
        E = { door = { to = { room = 'hall', at = [0, 0] }, needs = ['gem', { coin = 2 }] } }\n\
        o = { plate = { switch = 'a', held = true } }\n\
        B = { bridge = { shown_by = 'a' } }";
    let mut player = hall("@.N.%..E/......../o.!.c.B./........", legend);
    for (tile, words) in [
        ((4, 0), "Crumbling floor"),
        ((7, 0), "It needs 2 coins and the gem."),
        ((0, 2), "only while you, a block or an enemy"),
        ((2, 2), "They take 3 life"),
        ((4, 2), "5 coins"),
        ((6, 2), "Falling in costs 2 life"),
        ((3, 3), "[3, 3]"),
        ((2, 0), "[2, 0]"),
    ] {
        player.look_at(tile);
        assert!(player.sees(words), "{words}");
    }
    assert!(!player.sees("Door"));
}

#[test]
fn the_dark_hides_things_from_the_pointer_until_the_hero_has_a_light() {
    let mut player = hall("@l..d", "dark = true\nlegend = { l = { item = 'lantern' } }");
    player.look_at((4, 0));
    assert!(player.sees("Darkness") && !player.sees("Life 9") && !player.reads("9"));
    player.tap("d");
    player.look_at((4, 0));
    assert!(player.sees("Life 9 of 9"));
}

#[test]
fn the_map_shows_every_room_of_a_way_that_leads_past_hundreds_of_locked_cells() {
    // Each corridor has forty cells to the north, and the next corridor to the east.
    let mut rooms = Vec::new();
    let name = |index: usize| if index == 0 { "hall".into() } else { format!("way_{index}") };
    for index in 0..5 {
        let door = |x, to: String, key| {
            format!("{{ at = [{x}, 0], to = {{ room = '{to}', at = [0, 0] }}{key} }}")
        };
        let mut doors = vec![door(0, name((index + 1) % 5), "")];
        for cell in 1..=40 {
            doors.push(door(cell, format!("cell_{index}_{cell}"), ", key = 'gem'"));
            rooms.push((format!("cell_{index}_{cell}"), "sketch = '.'".to_owned()));
        }
        let start = if index == 0 { "@" } else { "." };
        let sketch = format!("sketch = ['E{}', '{start}']", "N".repeat(40));
        rooms.push((name(index), format!("{sketch}\ndoor = [{}]", doors.join(", "))));
    }
    let rooms: Vec<_> = rooms.iter().map(|(name, text)| (&name[..], &text[..])).collect();
    let mut player = Player::in_rooms("", &rooms);
    player.tap("wdddd");
    assert_eq!(player.whereabouts().0, "way_4");
    let places = ["Hall", "Way 1", "Way 2", "Way 3", "Way 4"].map(|it| player.control(it).center());
    assert!(places.is_sorted_by(|a, b| a.x < b.x && a.y < b.y), "{places:?}");
    player.tap("m");
    assert!(player.sees("Close the map") && player.reads("Way 2"));
}

#[test]
fn twenty_rooms_that_only_teleporters_join_each_get_a_place_on_the_map() {
    let name = |index: usize| if index == 0 { "hall".into() } else { format!("isle_{index}") };
    let room = |index: usize| {
        let to = format!("{{ room = '{}', at = [0, 0] }}", name((index + 1) % 20));
        let sketch = if index == 0 { "@." } else { ".." };
        (name(index), format!("sketch = '{sketch}'\nteleporter = [{{ at = [1, 0], to = {to} }}]"))
    };
    let rooms: Vec<_> = (0..20).map(room).collect();
    let rooms: Vec<_> = rooms.iter().map(|(name, text)| (&name[..], &text[..])).collect();
    let mut player = Player::in_rooms("", &rooms);
    player.tap(&("d".repeat(19) + "m"));
    let places: Vec<_> = (1..20).map(|index| player.control(&format!("Isle {index}"))).collect();
    for (index, place) in places.iter().enumerate() {
        assert!(places[..index].iter().all(|other| !other.intersects(*place)));
    }
}
