//! Why something is wrong, as a value.

use turnkey_grid::Pos;

use crate::content::{Activity, DoorKind, Need, ObjectKind, Role, RoomType};
use crate::rooms::{Problem, Room};
use crate::security::Hazard;
use crate::time::Tick;

/// Something that the player can put right.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reason {
    // Something is missing.
    NoRoom(RoomType),
    NoObject(ObjectKind),
    NoStaff(Role),
    NotInRegime(Activity),
    NoFreeBed {
        has_holding_cell: bool,
    },

    // Something cannot be used.
    /// A room has problems, and some of them have a hint on where to look.
    BadRoom(Room, Vec<(Problem, Hint)>),
    /// No tile from which the object is used is free.
    HemmedIn(ObjectKind, RoomType),
    Neglected(ObjectKind, Pos),
    BedOutsideCell(Pos),
    NoRoute(Barrier, Pos),
    StaffHaveNoRoute(Role, Barrier, Pos),

    // There is too little of something.
    TooFew(Need),
    TooFewSeats,
    CooksBehind,
    ShortNights,
    TooLittleTimeOut,
    TooFewGuards,
    NoGuardInSight,
    NoGuardToEscort,
    Lockdown,

    // Security.
    /// Trouble, and the largest hazard behind it.
    Unrest(Unrest, Option<Hazard>),
    RanFrom(Pos, Tick),
    OpenToEdge(RoomType, Pos),
    FreshSoil(Pos),
    ManyHighRisks,

    // The career.
    BankruptAt(Tick),
    DailyLoss(i64),
    EscapeLimit,
}

/// What stands between two tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Barrier {
    Door(DoorKind),
    LockedDoor(DoorKind),
    Wall,
    Fence,
    Furniture(ObjectKind),
    MissingFloor,
    Water,
    /// No stairs lead to the goal's level.
    NoStairs,
}

/// Where a room's problem lies, when that is hard to see.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Hint {
    /// The tiles between two rooms, and what stands on one of them.
    Gap(Vec<Pos>, Option<ObjectKind>),
    /// The missing object stands here, on no room's paint.
    OffPaint(Pos),
}

/// A kind of trouble, each of which has its own remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Unrest {
    Riot,
    PastRiot,
    Running,
    Fight,
    Tension,
    Unhappiness { is_career: bool },
}

impl Reason {
    /// Where to look, if it lies anywhere.
    pub(crate) fn at(&self) -> Option<Pos> {
        match *self {
            Self::BadRoom(Room { at, .. }, _)
            | Self::Neglected(_, at)
            | Self::BedOutsideCell(at)
            | Self::NoRoute(_, at)
            | Self::StaffHaveNoRoute(.., at)
            | Self::RanFrom(at, _)
            | Self::OpenToEdge(_, at)
            | Self::FreshSoil(at) => Some(at),
            _ => None,
        }
    }
}
