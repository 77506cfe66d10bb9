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
