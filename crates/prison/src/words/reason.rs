//! Why something is wrong, as a value.

use turnkey_grid::Pos;

use crate::content::{Activity, DoorKind, Need, ObjectKind, Role, RoomType};
use crate::places::Amenity;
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
    /// No route for something that the person is not visibly trying to do.
    NoRouteFor(Errand, Barrier, Pos),
    StaffHaveNoRoute(Role, Barrier, Pos),
    /// There are too many separate parts of the prison to look for the barrier around each.
    ManyBarriers,
    /// The player sent them to a tile.
    Sent,
    /// Everyone of a role who could come was sent to a tile, and one of them stands here.
    StaffSent(Role, Pos),

    // There is too little of something.
    /// So many more of this object are needed.
    TooFew(Need, ObjectKind, usize),
    /// So many more cooks are needed.
    CooksBehind(usize),
    /// Those in need are held up at the door or stairs here.
    Queue {
        is_stairs: bool,
        at: Pos,
        waiting: usize,
    },
    /// What would meet a need is so many tiles' walk from here.
    TooFar(Need, Amenity, Pos, u32),
    TooFewHours(Activity),
    /// Only visits meet the need for family.
    RareVisits,
    NoFreeMedicalBed,
    /// Work here has waited for hours, although staff could get to it.
    NobodyCame(Role, Pos),
    ShortNights,
    TooLittleTimeOut,
    TooFewGuards,
    NoGuardInSight {
        are_fights: bool,
    },
    NoGuardToEscort,
    Lockdown,

    // Security.
    /// Trouble, and the largest hazard behind it.
    Unrest(Unrest, Option<Hazard>),
    RanFrom {
        at: Pos,
        when: Tick,
        is_still_open: bool,
    },
    /// Someone dug from this bed to that tile.
    Tunnelled(Pos, Pos),
    OpenToEdge(RoomType, Pos),
    FreshSoil(Pos),
    ManyHighRisks,

    // The career.
    BankruptAt(Tick),
    DailyLoss(i64),
    EscapeLimit,
    ReleaseAwaitsMorning,
}

/// Something that a person has to go and do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Errand {
    Leaving,
    Escort,
    Rest,
    Treatment,
    Work,
}

/// How far back a game can be rewound, and why no further.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Past {
    pub(crate) earliest: Tick,
    /// Whether that is when it was loaded. Otherwise what came before has been let go.
    pub(crate) is_from_load: bool,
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
    /// The same barrier, as the reason that staff of a role cannot come.
    pub(crate) fn for_staff(&self, role: Role) -> Self {
        match *self {
            Self::NoRoute(barrier, at) => Self::StaffHaveNoRoute(role, barrier, at),
            ref other => other.clone(),
        }
    }

    /// The same barrier, as the reason that an errand cannot be run.
    pub(crate) fn for_errand(&self, errand: Errand) -> Self {
        match *self {
            Self::NoRoute(barrier, at) => Self::NoRouteFor(errand, barrier, at),
            ref other => other.clone(),
        }
    }

    /// Where to look, if it lies anywhere.
    pub(crate) fn at(&self) -> Option<Pos> {
        match *self {
            Self::BadRoom(Room { at, .. }, _)
            | Self::Neglected(_, at)
            | Self::BedOutsideCell(at)
            | Self::NoRoute(_, at)
            | Self::StaffHaveNoRoute(.., at)
            | Self::NoRouteFor(.., at)
            | Self::Queue { at, .. }
            | Self::TooFar(_, _, at, _)
            | Self::NobodyCame(_, at)
            | Self::StaffSent(_, at)
            | Self::Tunnelled(at, _)
            | Self::RanFrom { at, .. }
            | Self::OpenToEdge(_, at)
            | Self::FreshSoil(at) => Some(at),
            _ => None,
        }
    }
}
