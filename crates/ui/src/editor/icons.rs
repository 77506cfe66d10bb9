//! The editor's icons.

use crate::theme::Icon;
use crate::theme::Mark::{Arc, Block, Dot, Fill, Frame, Line, Loop, Ring};

pub(crate) const BRUSH: Icon =
    Icon(&[Loop(&[4, 20, 5, 15, 16, 4, 20, 8, 9, 19]), Line(&[14, 6, 18, 10])]);
pub(super) const RECTANGLE: Icon =
    Icon(&[Frame(5, 6, 19, 18), Block(3, 4, 7, 8), Block(17, 16, 21, 20)]);
pub(super) const PIPETTE: Icon =
    Icon(&[Line(&[13, 8, 5, 16, 4, 20, 8, 19, 16, 11]), Line(&[11, 6, 18, 13]), Dot(18, 6, 3.2)]);
pub(super) const RESIZE: Icon =
    Icon(&[Line(&[5, 19, 19, 5]), Line(&[12, 4, 20, 4, 20, 12]), Line(&[4, 12, 4, 20, 12, 20])]);
pub(super) const THING: Icon = Icon(&[
    Loop(&[12, 3, 20, 7, 20, 17, 12, 21, 4, 17, 4, 7]),
    Line(&[4, 7, 12, 11, 20, 7]),
    Line(&[12, 11, 12, 21]),
]);
pub(super) const WIRE: Icon =
    Icon(&[Dot(4, 18, 3.0), Dot(20, 6, 3.0), Line(&[4, 18, 12, 18, 12, 6, 20, 6])]);
pub(super) const COPY: Icon =
    Icon(&[Frame(9, 9, 20, 20), Line(&[5, 15, 4, 15, 4, 4, 15, 4, 15, 5])]);
pub(super) const BIN: Icon = Icon(&[
    Line(&[4, 7, 20, 7]),
    Line(&[6, 7, 7, 20, 17, 20, 18, 7]),
    Line(&[9, 7, 10, 4, 14, 4, 15, 7]),
]);
pub(super) const ROOM: Icon = Icon(&[Loop(&[12, 5, 22, 12, 12, 19, 2, 12])]);
pub(super) const SWITCH: Icon =
    Icon(&[Block(5, 17, 19, 21), Line(&[11, 17, 16, 7]), Dot(17, 5, 2.8)]);
pub(super) const ERROR: Icon = Icon(&[Ring(12, 12, 9), Line(&[12, 7, 12, 13]), Dot(12, 16, 1.2)]);
pub(super) const WATCH: Icon = Icon(&[Ring(12, 12, 9), Fill(&[10, 8, 17, 12, 10, 16])]);
pub(super) const BUSY: Icon = Icon(&[Arc(12, 12, 8, 0, 280)]);
pub(super) const SOUND: Icon =
    Icon(&[Loop(&[3, 9, 7, 9, 12, 5, 12, 19, 7, 15, 3, 15]), Arc(12, 12, 7, -40, 40)]);
