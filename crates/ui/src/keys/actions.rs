//! The actions of both games, and the list of all groups.

use eframe::egui::Key;

use super::{Action, Chord, Group, Scope};
use crate::dungeon::actions as dungeon;
use crate::editor::actions as editor;
use crate::prison::actions as prison;

/// Every action, as the list of keys shows them.
pub(crate) const GROUPS: &[Group] = &[
    prison::TOOLS,
    prison::EDITING,
    crate::prison::blueprints::KEYS,
    prison::CAMERA,
    TURNING,
    prison::TIME,
    dungeon::PLAY,
    editor::WHILE_PLAYING,
    editor::TOOLS,
    editor::EDITING,
    editor::LOOKING,
    VIEW,
    GAME,
];

/// A dungeon is always seen from the same side.
const TURNING: Group =
    Group { title: "Turning", scope: Scope::Prison, actions: &[&TURN_LEFT, &TURN_RIGHT] };

/// Zooming.
pub(crate) const VIEW: Group =
    Group { title: "Zooming", scope: Scope::Everywhere, actions: &[&ZOOM_IN, &ZOOM_OUT] };

/// The game.
pub(crate) const GAME: Group = Group {
    title: "The game",
    scope: Scope::Everywhere,
    actions: &[&SAVE, &LOAD, &OPEN, &SHOW_KEYS, &FULL_SCREEN, &MUTE],
};

pub(crate) const TURN_LEFT: Action =
    Action::new("turn_left", "Turn left", "Turns the view by a quarter.", &[Chord::key(Key::Q)]);
pub(crate) const TURN_RIGHT: Action =
    Action::new("turn_right", "Turn right", "Turns the view by a quarter.", &[Chord::key(Key::E)]);
pub(crate) const ZOOM_IN: Action = Action::new(
    "zoom_in",
    "Zoom in",
    "The wheel zooms toward the pointer.",
    &[Chord::key(Key::Equals), Chord::key(Key::Plus)],
);
pub(crate) const ZOOM_OUT: Action = Action::new(
    "zoom_out",
    "Zoom out",
    "The wheel zooms from the pointer.",
    &[Chord::key(Key::Minus)],
);
pub(crate) const SAVE: Action = Action::new(
    "save",
    "Save",
    "Saves under the same name as last time.",
    &[Chord::ctrl(Key::S), Chord::key(Key::F5)],
);
pub(crate) const LOAD: Action =
    Action::new("load", "Load", "Lists your saves.", &[Chord::ctrl(Key::L), Chord::key(Key::F9)]);
pub(crate) const OPEN: Action = Action::new(
    "open",
    "Open a file",
    "Opens a save, a script, a Prison Architect save or a dungeon.",
    &[Chord::ctrl(Key::O)],
);
pub(crate) const SHOW_KEYS: Action = Action::new(
    "show_keys",
    "Keys",
    "Lists the keys, and lets you change them.",
    &[Chord::key(Key::F1)],
);
pub(crate) const FULL_SCREEN: Action = Action::new(
    "full_screen",
    "Full screen",
    "Fills the display, or returns to a window.",
    &[Chord::key(Key::F11)],
);
pub(crate) const MUTE: Action =
    Action::new("mute", "Mute", "Turns all sound off or on.", &[Chord::key(Key::F8)]);
