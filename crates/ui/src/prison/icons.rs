//! The icons for running a prison.

use crate::theme::Icon;
use crate::theme::Mark::{Arc, Block, Dot, Fill, Frame, Line, Loop, Ring};

pub(super) const PERSON: Icon =
    Icon(&[Dot(12, 7, 4.2), Fill(&[4, 21, 5, 16, 9, 13, 15, 13, 19, 16, 20, 21])]);
pub(super) const ENDLESS: Icon = Icon(&[Ring(7, 12, 5), Ring(17, 12, 5)]);
pub(super) const LAYERS: Icon = Icon(&[
    Fill(&[12, 3, 22, 9, 12, 14, 2, 9]),
    Line(&[2, 13, 12, 18, 22, 13]),
    Line(&[2, 17, 12, 22, 22, 17]),
]);
pub(super) const STAR: Icon =
    Icon(&[Loop(&[12, 2, 15, 9, 22, 10, 17, 15, 18, 22, 12, 18, 6, 22, 7, 15, 2, 10, 9, 9])]);
pub(super) const NOTICE: Icon = Icon(&[Ring(12, 12, 9), Dot(12, 8, 1.3), Line(&[12, 11, 12, 17])]);
pub(super) const SIREN: Icon = Icon(&[
    Fill(&[6, 18, 7, 11, 10, 8, 14, 8, 17, 11, 18, 18]),
    Line(&[3, 21, 21, 21]),
    Line(&[12, 1, 12, 5]),
    Line(&[2, 5, 5, 8]),
    Line(&[22, 5, 19, 8]),
]);
pub(super) const OPEN_GOAL: Icon = Icon(&[Ring(12, 12, 8)]);
pub(super) const MEAL: Icon = Icon(&[
    Line(&[4, 3, 4, 10, 12, 10, 12, 3]),
    Line(&[8, 3, 8, 21]),
    Fill(&[20, 2, 20, 14, 15, 14, 16, 6]),
    Line(&[19, 12, 19, 21]),
]);
pub(super) const DROP: Icon = Icon(&[Dot(12, 15, 6.5), Fill(&[12, 2, 18, 12, 6, 12])]);
pub(super) const WEIGHTS: Icon =
    Icon(&[Block(3, 6, 8, 18), Block(16, 6, 21, 18), Line(&[1, 12, 23, 12])]);
pub(super) const SMILE: Icon =
    Icon(&[Ring(12, 12, 10), Dot(8, 9, 1.5), Dot(16, 9, 1.5), Arc(12, 12, 5, 30, 150)]);
pub(super) const PADLOCK: Icon =
    Icon(&[Frame(5, 11, 19, 21), Arc(12, 9, 5, 160, 380), Dot(12, 16, 1.8)]);
pub(super) const OPEN_PADLOCK: Icon = Icon(&[Frame(5, 12, 19, 22), Arc(12, 7, 5, 130, 340)]);
pub(super) const SHIELD: Icon = Icon(&[
    Loop(&[12, 2, 21, 5, 20, 15, 12, 22, 4, 15, 3, 5]),
    Fill(&[12, 2, 21, 5, 20, 15, 12, 22]),
]);
pub(super) const EYE: Icon =
    Icon(&[Loop(&[1, 12, 7, 6, 17, 6, 23, 12, 17, 18, 7, 18]), Dot(12, 12, 3.6)]);
pub(super) const SECTORS: Icon =
    Icon(&[Frame(3, 4, 21, 20), Block(3, 4, 11, 20), Line(&[11, 12, 21, 12]), Dot(16, 16, 1.5)]);
pub(super) const PENCIL: Icon = Icon(&[
    Loop(&[16, 2, 21, 7, 9, 19, 3, 20, 4, 14]),
    Line(&[13, 5, 18, 10]),
    Line(&[13, 21, 22, 21]),
]);
pub(super) const MOVE: Icon = Icon(&[
    Line(&[12, 4, 12, 20]),
    Line(&[4, 12, 20, 12]),
    Fill(&[12, 0, 16, 6, 8, 6]),
    Fill(&[12, 24, 8, 18, 16, 18]),
    Fill(&[0, 12, 6, 8, 6, 16]),
    Fill(&[24, 12, 18, 16, 18, 8]),
]);
pub(super) const SPANNER: Icon =
    Icon(&[Arc(16, 8, 5, -10, 280), Fill(&[11, 10, 14, 13, 5, 22, 2, 19])]);
pub(super) const SCALES: Icon = Icon(&[
    Line(&[12, 2, 12, 21]),
    Line(&[7, 21, 17, 21]),
    Line(&[4, 6, 20, 6]),
    Fill(&[4, 6, 8, 15, 0, 15]),
    Fill(&[20, 6, 24, 15, 16, 15]),
]);
pub(super) const LIST: Icon = Icon(&[
    Dot(4, 6, 1.8),
    Dot(4, 12, 1.8),
    Dot(4, 18, 1.8),
    Line(&[9, 6, 22, 6]),
    Line(&[9, 12, 22, 12]),
    Line(&[9, 18, 22, 18]),
]);
pub(super) const UNEQUAL: Icon =
    Icon(&[Line(&[4, 9, 20, 9]), Line(&[4, 15, 20, 15]), Line(&[16, 3, 8, 21])]);
pub(super) const BOLT: Icon =
    Icon(&[Fill(&[15, 1, 13, 14, 4, 14]), Fill(&[11, 10, 20, 10, 9, 23])]);
pub(super) const PLUG: Icon = Icon(&[
    Line(&[9, 2, 9, 8]),
    Line(&[15, 2, 15, 8]),
    Fill(&[5, 7, 19, 7, 18, 13, 14, 17, 10, 17, 6, 13]),
    Line(&[12, 16, 12, 23]),
]);
pub(super) const FLASK: Icon = Icon(&[
    Line(&[8, 3, 16, 3]),
    Line(&[10, 3, 10, 10, 4, 21, 20, 21, 14, 10, 14, 3]),
    Fill(&[8, 15, 16, 15, 20, 21, 4, 21]),
]);
pub(super) const BOOK: Icon = Icon(&[
    Loop(&[2, 4, 8, 4, 12, 7, 16, 4, 22, 4, 22, 18, 16, 18, 12, 21, 8, 18, 2, 18]),
    Line(&[12, 7, 12, 21]),
]);
pub(super) const FLAME: Icon =
    Icon(&[Dot(12, 16, 6.8), Fill(&[14, 1, 19, 14, 7, 14]), Fill(&[6, 6, 11, 12, 5, 16])]);
pub(super) const KNIFE: Icon =
    Icon(&[Fill(&[22, 2, 19, 11, 13, 16, 9, 13]), Fill(&[9, 13, 11, 15, 4, 22, 2, 20])]);
pub(super) const THERMOMETER: Icon =
    Icon(&[Frame(10, 2, 14, 15), Dot(12, 18, 4.5), Line(&[17, 5, 21, 5]), Line(&[17, 10, 21, 10])]);
pub(super) const PLACARD: Icon =
    Icon(&[Frame(3, 3, 21, 14), Line(&[8, 8, 16, 8]), Line(&[12, 14, 12, 23])]);
