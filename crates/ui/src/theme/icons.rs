//! The icons of the shell and the prison.

use super::Icon;
use super::Mark::{Arc, Block, Dot, Fill, Frame, Line, Loop, Ring};

pub(crate) const KEY: Icon =
    Icon(&[Ring(7, 12, 4), Line(&[11, 12, 22, 12]), Block(16, 12, 18, 16), Block(20, 12, 22, 17)]);
pub(crate) const MENU: Icon =
    Icon(&[Line(&[4, 6, 20, 6]), Line(&[4, 12, 20, 12]), Line(&[4, 18, 20, 18])]);
pub(crate) const CLOSE: Icon = Icon(&[Line(&[6, 6, 18, 18]), Line(&[18, 6, 6, 18])]);
pub(crate) const BARRED: Icon = Icon(&[Ring(12, 12, 8), Line(&[6, 18, 18, 6])]);
pub(crate) const TICK: Icon = Icon(&[Line(&[4, 13, 10, 18, 20, 6])]);
pub(crate) const WARNING: Icon =
    Icon(&[Loop(&[12, 3, 22, 20, 2, 20]), Line(&[12, 9, 12, 14]), Dot(12, 17, 1.2)]);
pub(crate) const PLUS: Icon = Icon(&[Line(&[12, 5, 12, 19]), Line(&[5, 12, 19, 12])]);
pub(crate) const MINUS: Icon = Icon(&[Line(&[5, 12, 19, 12])]);
pub(crate) const UP: Icon = Icon(&[Line(&[6, 15, 12, 9, 18, 15])]);
pub(crate) const DOWN: Icon = Icon(&[Line(&[6, 9, 12, 15, 18, 9])]);
pub(crate) const PLAY: Icon = Icon(&[Fill(&[7, 5, 19, 12, 7, 19])]);
pub(crate) const PAUSE: Icon = Icon(&[Block(6, 5, 10, 19), Block(14, 5, 18, 19)]);
pub(crate) const FAST: Icon = Icon(&[Fill(&[3, 6, 12, 12, 3, 18]), Fill(&[12, 6, 21, 12, 12, 18])]);
pub(crate) const FASTER: Icon = Icon(&[
    Fill(&[1, 7, 9, 12, 1, 17]),
    Fill(&[8, 7, 16, 12, 8, 17]),
    Fill(&[15, 7, 23, 12, 15, 17]),
]);
pub(crate) const FASTEST: Icon =
    Icon(&[Fill(&[14, 2, 12, 14, 5, 14]), Fill(&[12, 10, 19, 10, 10, 22])]);
pub(crate) const UNDO: Icon = Icon(&[
    Line(&[9, 4, 4, 9, 9, 14]),
    Line(&[4, 9, 15, 9]),
    Arc(15, 14, 5, -90, 90),
    Line(&[15, 19, 10, 19]),
]);
pub(crate) const REDO: Icon = Icon(&[
    Line(&[15, 4, 20, 9, 15, 14]),
    Line(&[20, 9, 9, 9]),
    Arc(9, 14, 5, 90, 270),
    Line(&[9, 19, 14, 19]),
]);
pub(crate) const TURN_LEFT: Icon = Icon(&[Arc(12, 12, 8, -150, 160), Line(&[4, 3, 4, 9, 10, 9])]);
pub(crate) const TURN_RIGHT: Icon = Icon(&[Arc(12, 12, 8, 20, 330), Line(&[20, 3, 20, 9, 14, 9])]);
pub(crate) const SAVE: Icon = Icon(&[
    Line(&[12, 3, 12, 15]),
    Line(&[7, 10, 12, 15, 17, 10]),
    Line(&[4, 15, 4, 20, 20, 20, 20, 15]),
]);
pub(crate) const LOAD: Icon = Icon(&[
    Line(&[12, 16, 12, 4]),
    Line(&[7, 9, 12, 4, 17, 9]),
    Line(&[4, 15, 4, 20, 20, 20, 20, 15]),
]);
pub(crate) const FOLDER: Icon = Icon(&[Loop(&[3, 5, 10, 5, 12, 8, 21, 8, 21, 19, 3, 19])]);
pub(crate) const FILE: Icon =
    Icon(&[Loop(&[6, 3, 14, 3, 19, 8, 19, 21, 6, 21]), Line(&[13, 3, 13, 9, 19, 9])]);
pub(crate) const LINK: Icon = Icon(&[
    Arc(7, 12, 5, 90, 270),
    Line(&[7, 7, 10, 7]),
    Line(&[7, 17, 10, 17]),
    Arc(17, 12, 5, -90, 90),
    Line(&[14, 7, 17, 7]),
    Line(&[14, 17, 17, 17]),
    Line(&[8, 12, 16, 12]),
]);
pub(crate) const HOME: Icon = Icon(&[
    Line(&[2, 12, 12, 3, 22, 12]),
    Line(&[5, 10, 5, 20, 19, 20, 19, 10]),
    Block(10, 14, 14, 20),
]);
pub(crate) const CLOCK: Icon = Icon(&[Ring(12, 12, 9), Line(&[12, 6, 12, 12, 16, 15])]);
pub(crate) const SETTINGS: Icon = Icon(&[
    Line(&[3, 6, 21, 6]),
    Line(&[3, 12, 21, 12]),
    Line(&[3, 18, 21, 18]),
    Dot(15, 6, 2.8),
    Dot(8, 12, 2.8),
    Dot(14, 18, 2.8),
]);
pub(crate) const KEYBOARD: Icon = Icon(&[
    Frame(2, 6, 22, 19),
    Dot(7, 10, 1.2),
    Dot(12, 10, 1.2),
    Dot(17, 10, 1.2),
    Line(&[7, 15, 17, 15]),
]);
pub(crate) const QUIT: Icon = Icon(&[Arc(12, 13, 8, -50, 230), Line(&[12, 2, 12, 12])]);
pub(crate) const BARS: Icon = Icon(&[
    Frame(4, 3, 20, 21),
    Line(&[9, 3, 9, 21]),
    Line(&[15, 3, 15, 21]),
    Line(&[4, 14, 20, 14]),
]);
pub(crate) const POINTER: Icon = Icon(&[Loop(&[6, 3, 19, 14, 12, 15, 7, 20])]);
pub(crate) const FLOOR: Icon = Icon(&[
    Loop(&[12, 5, 23, 12, 12, 19, 1, 12]),
    Fill(&[12, 5, 17, 8, 12, 12, 7, 8]),
    Fill(&[12, 12, 17, 16, 12, 19, 7, 16]),
]);
pub(crate) const WALL: Icon = Icon(&[
    Block(2, 4, 11, 9),
    Block(12, 4, 22, 9),
    Block(2, 10, 6, 15),
    Block(7, 10, 17, 15),
    Block(18, 10, 22, 15),
    Block(2, 16, 11, 21),
    Block(12, 16, 22, 21),
]);
pub(crate) const DOOR: Icon =
    Icon(&[Line(&[6, 21, 6, 3, 18, 3, 18, 21]), Line(&[2, 21, 22, 21]), Dot(14, 13, 1.4)]);
pub(crate) const STAIRS: Icon =
    Icon(&[Loop(&[3, 21, 3, 15, 9, 15, 9, 9, 15, 9, 15, 3, 21, 3, 21, 21])]);
pub(crate) const BED: Icon = Icon(&[
    Line(&[2, 5, 2, 20]),
    Line(&[2, 16, 22, 16, 22, 20]),
    Dot(7, 11, 2.3),
    Block(11, 9, 23, 14),
]);
pub(crate) const ROLLER: Icon = Icon(&[
    Block(3, 3, 18, 9),
    Line(&[18, 6, 21, 6, 21, 12, 11, 12, 11, 16]),
    Block(9, 15, 13, 22),
]);
pub(crate) const BUCKET: Icon = Icon(&[
    Loop(&[10, 4, 18, 12, 10, 20, 2, 12]),
    Fill(&[2, 12, 18, 12, 10, 20]),
    Line(&[10, 4, 7, 1]),
    Dot(21, 19, 2.2),
    Fill(&[21, 14, 23, 18, 19, 18]),
]);
pub(crate) const ERASER: Icon = Icon(&[
    Loop(&[14, 4, 21, 11, 12, 20, 7, 20, 3, 15]),
    Fill(&[14, 4, 21, 11, 15, 17, 8, 10]),
    Line(&[12, 20, 22, 20]),
]);
pub(crate) const HAMMER: Icon =
    Icon(&[Fill(&[12, 2, 22, 12, 18, 16, 8, 6]), Fill(&[12, 9, 15, 12, 5, 22, 2, 19])]);
pub(crate) const TOP_DOWN: Icon =
    Icon(&[Frame(4, 4, 20, 20), Line(&[12, 4, 12, 20]), Line(&[4, 12, 20, 12])]);
pub(crate) const TALL_WALLS: Icon =
    Icon(&[Loop(&[4, 3, 13, 7, 13, 22, 4, 18]), Fill(&[13, 7, 21, 3, 21, 18, 13, 22])]);
pub(crate) const LABEL: Icon =
    Icon(&[Loop(&[3, 6, 16, 6, 22, 12, 16, 18, 3, 18]), Line(&[7, 12, 14, 12])]);
pub(crate) const TARGET: Icon = Icon(&[
    Ring(12, 12, 6),
    Dot(12, 12, 1.8),
    Line(&[12, 2, 12, 6]),
    Line(&[12, 18, 12, 22]),
    Line(&[2, 12, 6, 12]),
    Line(&[18, 12, 22, 12]),
]);
pub(crate) const FLAG: Icon = Icon(&[Line(&[5, 3, 5, 22]), Fill(&[5, 3, 21, 9, 5, 15])]);
pub(crate) const CUP: Icon = Icon(&[
    Fill(&[5, 3, 19, 3, 17, 11, 12, 15, 7, 11]),
    Line(&[12, 14, 12, 20]),
    Block(7, 19, 17, 22),
]);
pub(crate) const PIECES: Icon =
    Icon(&[Frame(3, 5, 10, 12), Frame(3, 14, 10, 21), Frame(12, 14, 19, 21), Block(14, 2, 22, 10)]);
