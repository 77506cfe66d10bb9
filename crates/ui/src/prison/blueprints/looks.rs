//! The names, keys and icons of the blueprint tools.

use eframe::egui::Key;

use crate::keys::{Action, Chord, Group, Scope};
use crate::theme::Icon;
use crate::theme::Mark::{Fill, Frame, Line, Loop};

/// Blueprints.
pub(crate) const KEYS: Group =
    Group { title: "Blueprints", scope: Scope::Prison, actions: &[&COPY, &STAMP, &MIRROR] };

pub(crate) const COPY: Action = Action::new(
    "copy",
    "Copy",
    "Drag a rectangle, with its walls, to stamp it elsewhere or share it as text.",
    &[Chord::key(Key::G), Chord::ctrl(Key::C)],
);
pub(crate) const STAMP: Action = Action::new(
    "stamp",
    "Blueprints",
    "Click to stamp one, or drag to repeat it. Ctrl+V pastes one from text.",
    &[Chord::key(Key::B)],
);
pub(super) const MIRROR: Action =
    Action::new("mirror", "Mirror", "Flips the blueprint in hand.", &[Chord::key(Key::M)]);

pub(crate) const COPY_ICON: Icon =
    Icon(&[Frame(9, 9, 21, 21), Line(&[5, 15, 3, 15, 3, 3, 15, 3, 15, 5])]);
pub(crate) const STAMP_ICON: Icon = Icon(&[
    Frame(3, 4, 21, 20),
    Line(&[11, 4, 11, 9]),
    Line(&[3, 13, 7, 13]),
    Line(&[11, 20, 11, 13, 21, 13]),
]);
pub(super) const MIRROR_ICON: Icon =
    Icon(&[Fill(&[10, 4, 10, 20, 2, 20]), Loop(&[14, 5, 21, 19, 14, 19])]);
pub(super) const BIN_ICON: Icon = Icon(&[
    Line(&[4, 7, 20, 7]),
    Line(&[9, 7, 9, 3, 15, 3, 15, 7]),
    Line(&[6, 7, 7, 21, 17, 21, 18, 7]),
]);
