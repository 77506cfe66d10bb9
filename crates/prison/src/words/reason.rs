//! Why something is wrong, as a value.

use turnkey_grid::Pos;

use crate::career::Unpaid;
use crate::content::{
    Activity, Crisis, CrisisKind, DoorKind, Goal, Need, ObjectKind, Risk, Role, RoomType, Topic,
    Utility,
};
use crate::crises::Fault;
use crate::people::Grudge;
use crate::places::{Amenity, GradePart};
use crate::rooms::{Problem, Room};
use crate::site::{Condition, Sector};
use crate::state::Hazard;
use crate::time::Tick;

/// Something that the player can put right.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reason {
    // Something is missing.
    NoRoom(RoomType),
    NoObject(ObjectKind),
    NoStaff(Role),
    /// The activity that is missing. The risk is given if the risks have different timetables.
    NotInRegime(Activity, Option<Risk>),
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
    Broken(ObjectKind, Pos),
    NoAisle(Pos),
    /// What mending all that is in this condition costs, in a career.
    NeedsRepair(Condition, Option<i64>),
    ShutInSector(Sector),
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
    /// The need, the object that meets it, and how many more are needed.
    TooFew(Need, ObjectKind, usize),
    /// The number of cooks to hire.
    CooksBehind(usize),
    /// Those in need are held up at the door or stairs here.
    Queue {
        is_stairs: bool,
        at: Pos,
        waiting: usize,
    },
    /// The need, what would meet it, the tile that the walk starts from, and its length in tiles.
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
    /// The risk that is locked down, or `None` for the whole prison.
    Lockdown(Option<Risk>),

    // How prisoners are kept.
    /// A room's grade, and the part of it that falls shortest.
    PoorRoom(RoomType, Pos, u8, GradePart),
    ManyBeds(RoomType, Pos, u32),
    /// A room that was crowded, and how many it holds in comfort.
    Overfull(RoomType, Pos, u32),
    HardDoneBy(Grudge),
    BasicMeals,
    Punished,
    /// A need has gone unmet for days, and nothing else says why.
    Deprived(Need),
    /// With the number of deaths that loses a career.
    DiedOfNeglect {
        limit: Option<u32>,
    },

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
    /// The broken door or fence through which a runaway could get out.
    Breached(Pos),
    FreshSoil(Pos),
    ManyHighRisks,
    BlindSpot(Pos),
    UnwatchedDormitory(Pos),
    NoGuardToSpare(Pos),
    HeldGround(Option<RoomType>, Pos),
    /// A past riot's largest cause, its cost in a career, and the things that it broke.
    RiotCost(Option<Hazard>, Option<i64>, u32),

    // The career.
    BankruptAt(Tick),
    DailyLoss(i64),
    EscapeLimit(u32),
    BedsForOtherRisks,
    ReleaseAwaitsMorning,
    Unpaid(Unpaid),
    NotCalm,
    WorkTakenBack(Goal),
    GrantsLeft(usize),

    // Services.
    /// The object on this tile goes without.
    Unsupplied(ObjectKind, Pos, Utility, Lack),
    AwaitsTopic(Topic),
    NoTopic(Role),
    /// Every object of this kind is taken by someone else.
    NoPlaceFor(Role, ObjectKind),
    TooFewOperators,

    // Events, each with what it counts.
    Foretold(Crisis, Option<Pos>, u32),
    Inspection(Crisis, Vec<Fault>),
    UnderWay(Crisis, u32),
    /// An event that is over, with its count and the money that it brought or cost.
    Aftermath(CrisisKind, u32, i64),
}

/// What is wrong with an object's supply.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Lack {
    NoSource,
    NoLineUnder(ObjectKind, Pos),
    LineEnds(Pos),
    /// The nearest live line goes by here.
    LinePasses(Pos),
    NotConnected,
    BrokenSource(ObjectKind, Pos),
    UnpoweredSource(ObjectKind, Box<Lack>),
    PowerCut,
    /// The network of the source on this tile is asked for more than it has.
    Overload {
        at: Pos,
        load: u32,
        capacity: u32,
        is_cut: bool,
    },
}

impl Lack {
    fn at(&self) -> Option<Pos> {
        match *self {
            Self::NoLineUnder(_, at)
            | Self::LineEnds(at)
            | Self::LinePasses(at)
            | Self::BrokenSource(_, at)
            | Self::Overload { at, .. } => Some(at),
            Self::UnpoweredSource(_, ref lack) => lack.at(),
            Self::NoSource | Self::NotConnected | Self::PowerCut => None,
        }
    }
}

/// Something that a person has to go and do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Errand {
    Leaving,
    Escort,
    Rest,
    Treatment,
    Work,
    Supplies,
    LeavingSector,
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
    Sector(Sector),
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

    /// The tile to look at, if the reason has one.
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
            | Self::Broken(_, at)
            | Self::NoAisle(at)
            | Self::PoorRoom(_, at, ..)
            | Self::ManyBeds(_, at, _)
            | Self::Overfull(_, at, _)
            | Self::BlindSpot(at)
            | Self::UnwatchedDormitory(at)
            | Self::NoGuardToSpare(at)
            | Self::HeldGround(_, at)
            | Self::Breached(at)
            | Self::FreshSoil(at) => Some(at),
            Self::Unsupplied(_, at, _, ref lack) => lack.at().or(Some(at)),
            _ => None,
        }
    }
}
