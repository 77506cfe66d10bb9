//! What the keys do in a dungeon.

use eframe::egui::Key;
use turnkey_grid::Dir;

use crate::keys::{Action, Chord, Group, Scope};

/// Playing a dungeon.
pub(crate) const PLAY: Group = Group {
    title: "In a dungeon",
    scope: Scope::Dungeon,
    actions: &[
        &NORTH, &WEST, &SOUTH, &EAST, &WAIT, &SHOOT, &THROW, &DRINK, &BACK, &RETRY, &CONFIRM, &MAP,
    ],
};

/// Each way to move, clockwise from north.
pub(super) const MOVES: [(Dir, &Action); 4] =
    [(Dir::North, &NORTH), (Dir::East, &EAST), (Dir::South, &SOUTH), (Dir::West, &WEST)];

const NORTH: Action = Action::new(
    "go_north",
    "Go north",
    "Up and to the right. Walk into things to use or strike them.",
    &[Chord::key(Key::W), Chord::key(Key::ArrowUp)],
);
const EAST: Action = Action::new(
    "go_east",
    "Go east",
    "Down and to the right. Walk into things to use or strike them.",
    &[Chord::key(Key::D), Chord::key(Key::ArrowRight)],
);
const SOUTH: Action = Action::new(
    "go_south",
    "Go south",
    "Down and to the left. Walk into things to use or strike them.",
    &[Chord::key(Key::S), Chord::key(Key::ArrowDown)],
);
const WEST: Action = Action::new(
    "go_west",
    "Go west",
    "Up and to the left. Walk into things to use or strike them.",
    &[Chord::key(Key::A), Chord::key(Key::ArrowLeft)],
);
pub(super) const WAIT: Action = Action::new(
    "wait",
    "Wait",
    "Lets a turn pass, so that an enemy comes to you and you strike first.",
    &[Chord::key(Key::Space)],
);
pub(super) const DRINK: Action = Action::new(
    "drink",
    "Drink a potion",
    "Drinks the one that best suits your wounds. It takes a turn.",
    &[Chord::key(Key::H)],
);
pub(super) const RETRY: Action = Action::new(
    "retry",
    "Start over",
    "Goes back to when you entered this room, or this dungeon.",
    &[Chord::key(Key::R)],
);
pub(super) const CONFIRM: Action = Action::new(
    "confirm",
    "Carry on",
    "Turns a page of talk, agrees to a trade, or takes the first choice after a victory or a death.",
    &[Chord::key(Key::Enter)],
);
pub(super) const SHOOT: Action = Action::new(
    "shoot",
    "Shoot",
    "Takes aim with your bow. Then press a direction, or click that way.",
    &[Chord::key(Key::F)],
);
pub(super) const THROW: Action = Action::new(
    "throw",
    "Throw a bomb",
    "Shows where it would burst. Then press a direction, or click that way.",
    &[Chord::key(Key::B)],
);
pub(super) const BACK: Action = Action::new(
    "take_back",
    "Take back",
    "Undoes your last turn, and the enemies' too.",
    &[Chord::key(Key::Z), Chord::key(Key::Backspace), Chord::ctrl(Key::Z)],
);
pub(super) const MAP: Action = Action::new(
    "large_map",
    "Large map",
    "Shows the rooms that you have been in, with their names.",
    &[Chord::key(Key::M)],
);
