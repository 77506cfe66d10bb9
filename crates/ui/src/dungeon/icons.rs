//! The icons of the dungeon.

use crate::theme::Icon;
use crate::theme::Mark::{Arc, Block, Dot, Fill, Frame, Line, Loop, Ring};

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
pub(super) const GRILLE: Icon =
    Icon(&[Block(2, 2, 6, 22), Block(10, 2, 14, 22), Block(18, 2, 22, 22), Block(2, 10, 22, 14)]);
pub(super) const CHEST: Icon = Icon(&[Fill(&[6, 3, 18, 3, 23, 10, 1, 10]), Block(1, 12, 23, 21)]);
pub(super) const OPEN_BOX: Icon = Icon(&[Frame(5, 5, 19, 19)]);
pub(super) const SCROLL: Icon = Icon(&[
    Frame(4, 3, 20, 21),
    Line(&[8, 8, 16, 8]),
    Line(&[8, 12, 16, 12]),
    Line(&[8, 16, 13, 16]),
]);
pub(super) const BOW: Icon = Icon(&[
    Arc(6, 18, 15, 260, 370),
    Line(&[3, 3, 21, 21]),
    Line(&[5, 19, 21, 3]),
    Fill(&[23, 1, 21, 8, 16, 3]),
]);
pub(super) const ARROW: Icon =
    Icon(&[Line(&[4, 20, 19, 5]), Fill(&[22, 2, 20, 10, 14, 4]), Line(&[2, 16, 8, 16, 8, 22])]);
pub(super) const BOMB: Icon =
    Icon(&[Dot(10, 15, 8.0), Line(&[14, 10, 18, 5, 21, 5]), Dot(21, 4, 2.2)]);
pub(super) const COIN: Icon = Icon(&[Ring(12, 12, 9), Dot(12, 12, 5.5)]);
pub(super) const LANTERN: Icon =
    Icon(&[Arc(12, 7, 4, 180, 360), Frame(6, 8, 18, 21), Dot(12, 15, 3.2)]);
pub(super) const EYE: Icon =
    Icon(&[Loop(&[1, 12, 6, 7, 12, 5, 18, 7, 23, 12, 18, 17, 12, 19, 6, 17]), Dot(12, 12, 4.0)]);
pub(super) const BELL: Icon =
    Icon(&[Dot(12, 9, 6.5), Fill(&[6, 9, 18, 9, 21, 18, 3, 18]), Dot(12, 21, 2.4)]);
pub(super) const SPEECH: Icon = Icon(&[Block(2, 3, 22, 16), Fill(&[6, 15, 13, 15, 6, 22])]);
pub(super) const MAP: Icon = Icon(&[
    Loop(&[2, 6, 9, 3, 15, 6, 22, 3, 22, 18, 15, 21, 9, 18, 2, 21]),
    Line(&[9, 3, 9, 18]),
    Line(&[15, 6, 15, 21]),
]);
