//! Short labels for goals, hazards, incidents and endings, and the warnings of a preview.

use super::grammar::counted;
use crate::content::{CALM, Content, Goal, RoomType};
use crate::jobs::leaving::REFORMED;
use crate::state::{Ending, Hazard, IncidentKind, Merit};

pub(crate) fn goal_label(goal: Goal) -> String {
    match goal {
        Goal::Rooms { kind, .. } => format!("{} ready for use", kind.def().label),
        Goal::Objects { kind, .. } => format!("{} placed", kind.def().label),
        Goal::Staff { role, count } => {
            format!("Hire {}", counted(count, [&role.to_string(), &format!("{role}s")]))
        }
        Goal::Beds(_) => "Beds in valid rooms".into(),
        Goal::UpstairsBeds(_) => "Beds above the ground level".into(),
        Goal::Prisoners(_) => "Prisoners".into(),
        Goal::Reformed(_) => format!("Released with under {REFORMED}% chance of reoffending"),
        Goal::CalmHours(_) => format!("Hours held, with danger below {CALM} and no escape"),
        Goal::BedsFrom { level, .. } => format!("Beds on level {level} or higher"),
        Goal::GoodBeds { grade, .. } => format!("Beds in rooms of grade {grade} or better"),
        Goal::HighRisks(_) => "High-risk prisoners".into(),
        Goal::Steady { danger, .. } => {
            format!("Hours held, with danger below {danger} and no escape")
        }
        Goal::Researched(topic) => format!("Research {topic}"),
        Goal::Topics(_) => "Topics researched".into(),
        Goal::Passed { programme, .. } => format!("Passed {programme}"),
        Goal::Paroled(_) => "Paroled".into(),
        Goal::Inspections(_) => "Inspections passed".into(),
        Goal::Money(_) => "Dollars in hand".into(),
        Goal::Supplied => "Power and water for everything".into(),
        Goal::Repaired => "Nothing broken".into(),
        Goal::Weathered => "The event is over".into(),
        Goal::Secure => "A gate, and no way out".into(),
    }
}

pub(crate) fn hazard_label(content: Content, hazard: Hazard) -> String {
    match hazard {
        Hazard::Unmet(need) => format!("Prisoners are {}", content.need(need).feeling),
        Hazard::NoBeds => "Prisoners have no bed".into(),
        Hazard::HighRisk => "High-risk prisoners".into(),
        Hazard::Fights => "Recent fights".into(),
        Hazard::TooFewGuards => "Too few guards".into(),
        Hazard::Riot => "A riot is on".into(),
        Hazard::Lockdown => "Lockdown".into(),
        Hazard::Strained(strain) => super::strain_label(strain, false).into(),
        Hazard::Eased(strain) => super::strain_label(strain, true).into(),
        Hazard::Unwatched => "Prisoners are out of sight".into(),
        Hazard::GangWar => "A gang war".into(),
        Hazard::Fire => "A fire".into(),
        Hazard::Deaths => "Recent deaths".into(),
    }
}

pub(crate) fn merit_label(merit: Merit) -> &'static str {
    match merit {
        Merit::Grants => "Grants met",
        Merit::DaysToSpare => "Days to spare",
        Merit::DaysSurvived => "Days survived",
        Merit::Prisoners => "Prisoners held",
        Merit::Reformed => "Prisoners reformed",
        Merit::Money => "Money",
        Merit::Escapes => "Escapes",
        Merit::Deaths => "Deaths",
        Merit::Difficulty => "Difficulty",
    }
}

pub(crate) fn warnings(shut_in: usize, opens_way_out: bool) -> impl Iterator<Item = String> {
    let people = || format!("this shuts {} in", counted(shut_in, ["person", "people"]));
    (shut_in > 0)
        .then(people)
        .into_iter()
        .chain(opens_way_out.then(|| "this opens a way out".into()))
}

pub(crate) fn bed_warnings(
    kept_from_bed: usize,
    without_aisle: usize,
) -> impl Iterator<Item = String> {
    let kept = || {
        format!("this keeps {} from their bed", counted(kept_from_bed, ["prisoner", "prisoners"]))
    };
    let hemmed_in =
        || format!("this leaves {} with no aisle", counted(without_aisle, ["bed", "beds"]));
    (kept_from_bed > 0).then(kept).into_iter().chain((without_aisle > 0).then(hemmed_in))
}

pub(crate) fn cut_off_warning(room: RoomType, count: usize) -> String {
    let every = if room.def().plural { "all" } else { "every" };
    format!("this cuts {} off from {every} {room}", counted(count, ["prisoner", "prisoners"]))
}

impl IncidentKind {
    /// What happened, in a few words for players.
    pub fn label(self) -> &'static str {
        match self {
            Self::Fight => "A fight",
            Self::Riot => "A riot broke out",
            Self::Breakout => "A prisoner made a run for it",
            Self::Caught => "A runaway was caught",
            Self::Escape => "A prisoner escaped",
            Self::Contraband => "Contraband was found",
            Self::Tunnel => "A tunnel was found",
            Self::Theft => "A theft",
            Self::FenceCut => "A fence was cut",
            Self::Exposed => "An informant was found out",
            Self::Death => "A prisoner died",
        }
    }
}

impl Ending {
    /// A few words for players, such as "You have won".
    pub fn label(self) -> &'static str {
        self.words().0
    }

    /// A sentence on how it came about.
    pub fn explanation(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Won => ("You have won", "Every grant is met."),
            Self::OutOfTime => ("Time is up", "The last day passed with grants still to meet."),
            Self::Bankrupt => ("The prison is bankrupt", "It stayed in debt for too long."),
            Self::TooManyEscapes => ("You are dismissed", "Too many prisoners escaped."),
            Self::TooManyDeaths => ("You are dismissed", "Too many prisoners died."),
        }
    }
}
