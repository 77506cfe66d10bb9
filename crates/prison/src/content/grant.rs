//! The chain of goals that teaches the game and ends it.

use serde::Deserialize;

use super::fault::RowReport;
use super::linking::Names;
use super::{Crisis, Link, ObjectKind, Programme, Role, RoomType, Scenario, Topic};

/// Below this danger, the prison counts as calm.
pub(crate) const CALM: u8 = 20;

/// A set of goals, and the money for meeting them all at once.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Grant {
    /// A few words.
    pub title: String,
    /// What to do, and how.
    pub text: String,
    /// What it pays.
    pub reward: i64,
    /// Whether the buses start when it is reached.
    #[serde(default)]
    pub(crate) opens_intake: bool,
    /// The event that is announced when it is reached.
    #[serde(rename = "event")]
    pub(crate) crisis: Option<Link<Crisis>>,
    #[serde(skip)]
    pub(crate) goals: Vec<Goal>,
    /// The same, as they are written.
    #[serde(rename = "goals")]
    pub(super) written_goals: Vec<Goal<String, String, String, String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Goal<R = RoomType, O = ObjectKind, T = Topic, P = Programme> {
    Rooms {
        #[serde(rename = "type")]
        kind: R,
        count: usize,
    },
    Objects {
        kind: O,
        count: usize,
    },
    Staff {
        role: Role,
        count: usize,
    },
    Beds(usize),
    UpstairsBeds(usize),
    Prisoners(usize),
    Reformed(usize),
    CalmHours(usize),
    Secure,
    /// Beds on this level or a higher one.
    BedsFrom {
        level: u8,
        count: usize,
    },
    /// Beds in rooms of at least this grade.
    GoodBeds {
        grade: u8,
        count: usize,
    },
    HighRisks(usize),
    /// Hours on end with the danger below a level, and no escape.
    Steady {
        danger: u8,
        hours: usize,
    },
    Researched(T),
    Topics(usize),
    Passed {
        programme: P,
        count: usize,
    },
    Paroled(usize),
    Inspections(usize),
    Money(usize),
    /// Every object has the power and water that it needs.
    Supplied,
    /// Nothing is broken.
    Repaired,
    /// The grant's event is over.
    Weathered,
}

impl Grant {
    /// The classic career's whole chain. [`crate::Career::grants`] gives that of any career.
    pub fn all() -> &'static [Self] {
        Scenario::default().grants()
    }
}

impl Goal {
    /// The danger to stay below, if it asks for hours of calm.
    pub(crate) fn calm_below(self) -> Option<u8> {
        match self {
            Self::CalmHours(_) => Some(CALM),
            Self::Steady { danger, .. } => Some(danger),
            _ => None,
        }
    }
}

impl Goal<String, String, String, String> {
    /// The same goal with its names looked up.
    pub(super) fn linked(&self, row: &mut RowReport, path: &str, names: &Names) -> Option<Goal> {
        Some(match *self {
            Self::Rooms { ref kind, count } => {
                Goal::Rooms { kind: names.rooms.find(row, path, kind)?, count }
            }
            Self::Objects { ref kind, count } => {
                Goal::Objects { kind: names.objects.find(row, path, kind)?, count }
            }
            Self::Researched(ref topic) => Goal::Researched(names.topics.find(row, path, topic)?),
            Self::Passed { ref programme, count } => {
                Goal::Passed { programme: names.programmes.find(row, path, programme)?, count }
            }
            Self::Staff { role, count } => Goal::Staff { role, count },
            Self::Beds(count) => Goal::Beds(count),
            Self::UpstairsBeds(count) => Goal::UpstairsBeds(count),
            Self::Prisoners(count) => Goal::Prisoners(count),
            Self::Reformed(count) => Goal::Reformed(count),
            Self::CalmHours(count) => Goal::CalmHours(count),
            Self::Secure => Goal::Secure,
            Self::BedsFrom { level, count } => Goal::BedsFrom { level, count },
            Self::GoodBeds { grade, count } => Goal::GoodBeds { grade, count },
            Self::HighRisks(count) => Goal::HighRisks(count),
            Self::Steady { danger, hours } => Goal::Steady { danger, hours },
            Self::Topics(count) => Goal::Topics(count),
            Self::Paroled(count) => Goal::Paroled(count),
            Self::Inspections(count) => Goal::Inspections(count),
            Self::Money(sum) => Goal::Money(sum),
            Self::Supplied => Goal::Supplied,
            Self::Repaired => Goal::Repaired,
            Self::Weathered => Goal::Weathered,
        })
    }
}
