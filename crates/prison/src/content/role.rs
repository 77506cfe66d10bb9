//! What someone is in the prison.

use serde::{Deserialize, Serialize};

use super::{Colour, Content, Facility};
use crate::named::named_enum;

named_enum! {
    /// What someone is in the prison.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    pub enum Role {
        /// Follows the regime, and has needs.
        Prisoner = "prisoner",
        /// Takes posts, patrols, escorts, searches and chases.
        Guard = "guard",
        /// Makes meals and carries them to serving tables.
        Cook = "cook",
        /// Treats people in the infirmary.
        Doctor = "doctor",
        /// Cleans the dirt that traffic leaves.
        Janitor = "janitor",
        /// Comes to see a prisoner, and leaves again.
        Visitor = "visitor",
        /// Tends flower beds.
        Gardener = "gardener",
        /// Researches work, leisure and parole.
        Warden = "warden",
        /// Researches security.
        Chief = "chief",
        /// Researches reform.
        Psychologist = "psychologist",
        /// Researches money.
        Accountant = "accountant",
        /// Watches cameras, and works remote doors.
        Operator = "operator",
        /// Finds contraband and tunnels with a dog.
        DogHandler = "dog_handler",
        /// Keeps order, and is resented for it.
        ArmedGuard = "armed_guard",
        /// Gives classes.
        Teacher = "teacher",
        /// Leads group therapy.
        Therapist = "therapist",
        /// Teaches a trade.
        Foreman = "foreman",
        /// Holds parole hearings.
        ParoleOfficer = "parole_officer",
    }
}

/// The facts about a [`Role`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RoleDef {
    /// Its name for players.
    pub label: String,
    /// A sentence on what they do.
    pub purpose: String,
    /// The colour of their dot, when they are seen from afar.
    pub colour: Colour,
    /// A day's pay in a career, for staff.
    pub wage: Option<i64>,
    /// What a member of staff looks for, in order.
    #[serde(default)]
    pub(crate) duties: Vec<Duty>,
    /// What they are doing while they have no work in hand.
    #[serde(default)]
    pub(crate) between_jobs: String,
    /// The facilities at which they sit to work, the most urgent first.
    #[serde(default)]
    pub(crate) stations: Vec<Facility>,
    /// The facilities of which each of them needs one in order to patrol, such as a dog crate.
    pub(crate) equipment: Option<Facility>,
    /// Whether a prison can hire only one.
    #[serde(default)]
    pub(crate) is_sole: bool,
}

/// A kind of work that a role takes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Duty {
    /// Standing at posts and writing reports.
    Watch,
    Patrol,
    Cook,
    Treat,
    Clean,
    /// Tending the objects whose `upkeep` names the role.
    Upkeep,
    Firefight,
    /// Working on a topic, at a desk.
    Research,
    /// Sitting at one of the role's `stations`, or at the lectern of a programme that it teaches.
    Station,
    /// Going after rioters unasked.
    Confront,
}

impl Role {
    /// The roles that can be hired.
    pub const STAFF: &[Self] = &[
        Self::Guard,
        Self::Cook,
        Self::Doctor,
        Self::Janitor,
        Self::Gardener,
        Self::Warden,
        Self::Chief,
        Self::Psychologist,
        Self::Accountant,
        Self::Operator,
        Self::DogHandler,
        Self::ArmedGuard,
        Self::Teacher,
        Self::Therapist,
        Self::Foreman,
        Self::ParoleOfficer,
    ];

    /// Whether it is one of [`Self::STAFF`].
    pub fn is_staff(self) -> bool {
        !matches!(self, Self::Prisoner | Self::Visitor)
    }

    /// Its row of the built-in content.
    pub fn def(self) -> &'static RoleDef {
        Content::default().role(self)
    }

    /// A day's pay in a career, for staff.
    pub fn wage(self) -> Option<i64> {
        self.def().wage
    }
}

impl Content {
    pub(crate) fn role(self, role: Role) -> &'static RoleDef {
        &self.tables().roles[role as usize]
    }
}

/// Its label, as it is written inside a sentence.
impl std::fmt::Display for Role {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.def().label.to_lowercase())
    }
}
