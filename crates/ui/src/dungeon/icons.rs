//! The icons of the dungeon.

use crate::theme::Icon;
use crate::theme::Mark::{Arc, Block, Dot, Fill, Frame, Line, Loop};

/// The four moves as they run on screen, clockwise from north.
pub(super) const ARROWS: [Icon; 4] = [
    Icon(&[Line(&[4, 17, 19, 8]), Line(&[11, 6, 19, 8, 17, 16])]),
    Icon(&[Line(&[4, 7, 19, 16]), Line(&[11, 18, 19, 16, 17, 8])]),
    Icon(&[Line(&[20, 7, 5, 16]), Line(&[13, 18, 5, 16, 7, 8])]),
    Icon(&[Line(&[20, 17, 5, 8]), Line(&[13, 6, 5, 8, 7, 16])]),
];
pub(super) const HEART: Icon =
    Icon(&[Dot(7, 9, 5.2), Dot(17, 9, 5.2), Fill(&[3, 12, 12, 8, 21, 12, 12, 22])]);
pub(crate) const SWORD: Icon = Icon(&[
    Fill(&[22, 2, 21, 7, 11, 17, 7, 13, 17, 3]),
    Line(&[4, 12, 12, 20]),
    Line(&[8, 16, 3, 21]),
]);
pub(super) const SHIELD: Icon = Icon(&[
    Loop(&[12, 2, 20, 5, 20, 13, 17, 18, 12, 22, 7, 18, 4, 13, 4, 5]),
    Fill(&[12, 2, 12, 22, 7, 18, 4, 13, 4, 5]),
]);
pub(super) const POTION: Icon = Icon(&[Block(8, 1, 16, 4), Frame(10, 4, 14, 9), Dot(12, 15, 7.0)]);
pub(super) const GEM: Icon = Icon(&[Fill(&[7, 4, 17, 4, 22, 10, 12, 21, 2, 10])]);
pub(super) const LOCK: Icon = Icon(&[Arc(12, 9, 5, 180, 360), Block(4, 10, 20, 22)]);
pub(super) const LEVER: Icon =
    Icon(&[Block(3, 17, 21, 22), Line(&[11, 18, 17, 6]), Dot(17, 6, 3.6)]);
pub(super) const CHEST: Icon = Icon(&[Fill(&[6, 3, 18, 3, 23, 10, 1, 10]), Block(1, 12, 23, 21)]);
pub(super) const OPEN_BOX: Icon = Icon(&[Frame(5, 5, 19, 19)]);
pub(super) const SCROLL: Icon = Icon(&[
    Frame(4, 3, 20, 21),
    Line(&[8, 8, 16, 8]),
    Line(&[8, 12, 16, 12]),
    Line(&[8, 16, 13, 16]),
]);
