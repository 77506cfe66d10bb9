//! How far the current grant has come.

use crate::career;
use crate::content::{Facility, Goal, ObjectKind, Role, RoomType, Topic};
use crate::words::goal_label;
use crate::world::World;

/// How far one goal of a grant has come.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is counted, such as "Beds in valid rooms".
    pub label: String,
    /// How many there are.
    pub have: usize,
    /// How many it takes.
    pub want: usize,
    /// The room to build for it, if it asks for one.
    pub room: Option<RoomType>,
    /// The object to place for it, if it asks for one.
    pub object: Option<ObjectKind>,
    /// Whom to hire for it, if it asks for staff.
    pub role: Option<Role>,
    /// Whether it asks for the ways out to be closed.
    pub is_security: bool,
    /// The topic to research for it, if it asks for one.
    pub topic: Option<Topic>,
    /// Whether it asks for any research.
    #[doc(hidden)]
    pub is_research: bool,
    /// Whether it asks for power and water.
    #[doc(hidden)]
    pub is_supply: bool,
    /// Whether it asks for repairs.
    #[doc(hidden)]
    pub is_repair: bool,
    /// Whether it asks for passes or paroles.
    #[doc(hidden)]
    pub is_reform: bool,
}

impl Progress {
    /// Whether the goal is met.
    pub fn is_met(&self) -> bool {
        self.have >= self.want
    }
}

pub(crate) fn goals(world: &World) -> Vec<Progress> {
    career::progress(world).map(|(goal, counts)| describe(goal, counts)).collect()
}

fn describe(goal: Goal, [have, want]: [usize; 2]) -> Progress {
    let label = goal_label(goal);
    let room = if let Goal::Rooms { kind, .. } = goal { Some(kind) } else { None };
    let role = if let Goal::Staff { role, .. } = goal { Some(role) } else { None };
    let object = match goal {
        Goal::Objects { kind, .. } => Some(kind),
        Goal::Beds(_) | Goal::BedsFrom { .. } | Goal::UpstairsBeds(_) => Some(Facility::Bed.into()),
        _ => None,
    };
    let topic = if let Goal::Researched(topic) = goal { Some(topic) } else { None };
    Progress {
        topic,
        label,
        have,
        want,
        room,
        object,
        role,
        is_research: matches!(goal, Goal::Researched(_) | Goal::Topics(_)),
        is_supply: matches!(goal, Goal::Supplied),
        is_repair: matches!(goal, Goal::Repaired),
        is_reform: matches!(goal, Goal::Passed { .. } | Goal::Paroled(_)),
        is_security: matches!(goal, Goal::Secure),
    }
}
