//! What someone is doing, as it is saved. The `jobs` folder has what each job does.

use serde::{Deserialize, Serialize};

use super::Access;
use crate::content::{Facility, ObjectKind, Role};
use crate::person_id::PersonId;
use crate::places::{Amenity, Place};
use crate::time::Tick;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Task {
    pub(crate) job: Job,
    /// The place that they hold. It is a part of the task, so it is given up when the task ends.
    pub(crate) reserved: Option<Place>,
    /// False while they are on their way.
    pub(crate) arrived: bool,
    /// When they set off, or arrived.
    pub(crate) since: Tick,
}

/// A variant's position is hashed, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Job {
    // Anyone
    Idle,
    /// The player has sent them to a tile, where they wait until they are released.
    Sent,
    /// They should be at such a place, and none can be reached.
    #[serde(rename = "barred")]
    CutOff(Amenity),
    Use(Amenity),
    /// They wait near such a place for one to be free.
    Wait(Amenity),
    Patient,
    KnockedOut,
    Leave,

    // Prisoners
    FetchMeal,
    Eat,
    Sleep,
    StayInCell,
    AwaitVisitor,
    SeeVisitor,
    AwaitEscort,
    Escorted,
    Solitary,
    Steal,
    Attack(PersonId),
    Defend(PersonId),
    Riot,
    Flee,

    // Staff and visitors
    FetchFood,
    Cook,
    Serve,
    Clean,
    Patrol,
    Treat(PersonId),
    Collect(PersonId),
    Escort(PersonId),
    Chase(PersonId),
    Search(PersonId),
    Visit(PersonId),
    /// Doing the upkeep of an object.
    Tend,
    /// A guard holds the post with this id, or walks to this stop of the patrol.
    Beat(u32, u8),

    // Prisoners again
    /// Walking out of a sector that is closed to them.
    LeaveSector,
    CutFence,
    /// Cleaning, with a mop from the rack that they hold.
    Mop,
    /// Getting away from a fire.
    Evacuate,
    // Staff again
    /// Putting out the fire beside them.
    Douse,
}

/// How someone who has arrived at a job is drawn.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stance {
    Upright,
    /// Sitting if there is a seat under them.
    Resting,
    /// In whatever they lie on.
    Lying,
    /// On the floor.
    Down,
    Fighting(PersonId),
    /// Busy with their hands, at such an object if there is one.
    Working(Option<Facility>),
    /// As the object that they use says.
    Using(ObjectKind),
}

/// Who can have a job.
#[derive(Clone, Copy)]
enum Holder {
    Anyone,
    Prisoner,
    Staff,
    Visitor,
}

/// How a job bears on the rest of the prison.
#[derive(Clone, Copy, PartialEq)]
enum Conduct {
    /// A new period, an order or a call for help may cut it short.
    Routine,
    /// It is seen through to its end.
    Committed,
    /// A guard should put a stop to it.
    Unruly,
}

struct Facts {
    holder: Holder,
    conduct: Conduct,
    /// The doors that a prisoner may pass meanwhile.
    access: Access,
    /// Whether a prisoner keeps to their own sectors meanwhile.
    keeps_to_sectors: bool,
    stance: Stance,
    /// The person whom it sees to.
    client: Option<PersonId>,
}

impl Task {
    pub(crate) fn standing(job: Job, now: Tick) -> Self {
        Self { job, reserved: None, arrived: true, since: now }
    }
}

impl Job {
    /// The person whom this job sees to.
    #[inline]
    pub(crate) fn client(self) -> Option<PersonId> {
        self.facts().client
    }

    /// Whether a new period, an order or a call for help may cut it short.
    #[inline]
    pub(crate) fn is_routine(self) -> bool {
        self.facts().conduct == Conduct::Routine
    }

    /// Whether a guard should put a stop to it.
    pub(crate) fn is_unruly(self) -> bool {
        self.facts().conduct == Conduct::Unruly
    }

    /// The doors that someone of a role may pass while doing it.
    #[inline]
    pub(crate) fn access(self, role: Role) -> Access {
        if role == Role::Prisoner { self.facts().access } else { Access::Guard }
    }

    #[inline]
    pub(crate) fn keeps_to_sectors(self) -> bool {
        self.facts().keeps_to_sectors
    }

    pub(crate) fn stance(self) -> Stance {
        self.facts().stance
    }

    /// Whether someone of this role can have it.
    pub(crate) fn suits(self, role: Role) -> bool {
        match self.facts().holder {
            Holder::Anyone => true,
            Holder::Prisoner => role == Role::Prisoner,
            Holder::Staff => role.is_staff(),
            Holder::Visitor => role == Role::Visitor,
        }
    }

    /// The facts about each job. The match has no catch-all, so the compiler asks for those of a
    /// new job.
    #[inline]
    fn facts(self) -> Facts {
        use Conduct::{Committed, Routine, Unruly};
        use Holder::{Anyone, Prisoner, Staff, Visitor};
        use Stance::{Down, Fighting, Lying, Resting, Upright, Using, Working};

        let facts = |holder, conduct, stance| Facts {
            holder,
            conduct,
            stance,
            access: Access::Prisoner,
            client: None,
            keeps_to_sectors: true,
        };
        let passing = |access, facts| Facts { access, keeps_to_sectors: false, ..facts };
        let seeing_to =
            |id, holder, stance| Facts { client: Some(id), ..facts(holder, Committed, stance) };
        match self {
            Self::Use(Amenity::Object(kind)) => facts(Anyone, Routine, Using(kind)),
            Self::Idle | Self::CutOff(_) | Self::Use(_) | Self::Wait(_) => {
                facts(Anyone, Routine, Resting)
            }
            Self::Sent => facts(Anyone, Committed, Upright),
            Self::Patient => facts(Anyone, Committed, Lying),
            Self::KnockedOut => facts(Anyone, Committed, Down),
            Self::Leave => passing(Access::Guard, facts(Anyone, Committed, Resting)),

            Self::Sleep => facts(Prisoner, Routine, Lying),
            Self::StayInCell => facts(Prisoner, Routine, Resting),
            Self::FetchMeal
            | Self::Eat
            | Self::AwaitVisitor
            | Self::SeeVisitor
            | Self::AwaitEscort
            | Self::Steal => facts(Prisoner, Committed, Resting),
            Self::Solitary | Self::LeaveSector => {
                passing(Access::Prisoner, facts(Prisoner, Committed, Resting))
            }
            Self::CutFence => facts(Prisoner, Unruly, Working(None)),
            Self::Beat(..) => facts(Staff, Committed, Upright),
            Self::Escorted => passing(Access::Guard, facts(Prisoner, Committed, Resting)),
            Self::Attack(other) => facts(Prisoner, Unruly, Fighting(other)),
            Self::Defend(other) => facts(Prisoner, Committed, Fighting(other)),
            Self::Riot => passing(Access::Runaway, facts(Prisoner, Unruly, Upright)),
            Self::Flee => passing(Access::Runaway, facts(Prisoner, Unruly, Resting)),

            Self::FetchFood | Self::Serve => facts(Staff, Committed, Resting),
            Self::Cook => facts(Staff, Committed, Working(Some(Facility::Cooker))),
            Self::Mop => facts(Prisoner, Routine, Working(None)),
            Self::Evacuate => facts(Prisoner, Committed, Upright),
            Self::Clean | Self::Tend | Self::Douse => facts(Staff, Committed, Working(None)),
            Self::Patrol => facts(Staff, Routine, Upright),
            Self::Treat(id) => seeing_to(id, Staff, Working(None)),
            Self::Escort(id) => seeing_to(id, Staff, Upright),
            Self::Collect(id) | Self::Chase(id) | Self::Search(id) => seeing_to(id, Staff, Resting),
            Self::Visit(id) => seeing_to(id, Visitor, Resting),
        }
    }
}
