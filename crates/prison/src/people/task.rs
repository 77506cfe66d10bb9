//! What someone is doing.

use serde::{Deserialize, Serialize};

use super::PersonId;
use crate::Tick;
use crate::places::{Amenity, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Task {
    pub(crate) job: Job,
    /// It lives in the task, so that it ends with it.
    pub(crate) reserved: Option<Place>,
    /// False while they are on their way.
    pub(crate) arrived: bool,
    /// When they set off, or arrived.
    pub(crate) since: Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Job {
    // Anyone
    Idle,
    /// By the player, until released.
    Sent,
    /// They should be at such a place, and none can be reached.
    Barred(Amenity),
    Use(Amenity),
    /// Near such a place, for one to be free.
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
}

impl Task {
    pub(crate) fn standing(job: Job, now: Tick) -> Self {
        Self { job, reserved: None, arrived: true, since: now }
    }
}

impl Job {
    /// The person whom this job sees to.
    pub(crate) fn client(self) -> Option<PersonId> {
        match self {
            Self::Treat(id)
            | Self::Collect(id)
            | Self::Escort(id)
            | Self::Chase(id)
            | Self::Search(id)
            | Self::Visit(id) => Some(id),
            _ => None,
        }
    }

    /// Whether a new period, an order or a call for help may cut it short.
    pub(crate) fn is_routine(self) -> bool {
        matches!(
            self,
            Self::Idle
                | Self::Barred(_)
                | Self::Use(_)
                | Self::Wait(_)
                | Self::Sleep
                | Self::StayInCell
                | Self::Patrol
        )
    }

    /// Whether a guard should put a stop to it.
    pub(crate) fn is_unruly(self) -> bool {
        matches!(self, Self::Attack(_) | Self::Riot | Self::Flee)
    }
}
