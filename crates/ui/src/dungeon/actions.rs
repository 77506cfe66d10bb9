//! What the keys do in a dungeon.

use eframe::egui::Key;
use turnkey_grid::Dir;

use crate::keys::{Action, Chord, Group, Scope};

/// Playing a dungeon.
pub(crate) const PLAY: Group = Group {
    title: "In a dungeon",
    scope: Scope::Dungeon,
    actions: &[&NORTH, &WEST, &SOUTH, &EAST, &WAIT, &DRINK, &RETRY, &CONFIRM],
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
    "Takes the first choice after a victory or a death.",
    &[Chord::key(Key::Enter)],
);
