//! Short labels for goals, hazards, incidents and endings, and the warnings of a preview.

use super::grammar::counted;
use crate::career::CALM;
use crate::content::{Goal, RoomType};
use crate::jobs::leaving::REFORMED;
use crate::state::{Ending, Hazard, IncidentKind};

pub(crate) fn goal_label(goal: Goal) -> String {
    match goal {
        Goal::Rooms { kind, .. } => format!("{} ready for use", kind.def().label),
        Goal::Objects { kind, .. } => format!("{} placed", kind.def().label),
        Goal::Staff { role, count } => {
            format!("Hire {}", counted(count, [role.name(), &format!("{}s", role.name())]))
        }
        Goal::Beds(_) => "Beds in valid rooms".into(),
        Goal::UpstairsBeds(_) => "Beds above the ground level".into(),
        Goal::Prisoners(_) => "Prisoners".into(),
        Goal::Reformed(_) => format!("Released with under {REFORMED}% chance of reoffending"),
        Goal::CalmHours(_) => format!("Hours held, with danger below {CALM} and no escape"),
        Goal::Secure => "A gate, and no way out".into(),
    }
}

pub(crate) fn hazard_label(hazard: Hazard) -> String {
    match hazard {
        Hazard::Unmet(need) => format!("Prisoners are {}", need.def().feeling),
        Hazard::NoBeds => "Prisoners have no bed".into(),
        Hazard::HighRisk => "High-risk prisoners".into(),
        Hazard::Fights => "Recent fights".into(),
        Hazard::TooFewGuards => "Too few guards".into(),
        Hazard::Riot => "A riot is on".into(),
        Hazard::Lockdown => "Lockdown".into(),
        Hazard::Strained(strain) => super::strain_label(strain, false).into(),
        Hazard::Eased(strain) => super::strain_label(strain, true).into(),
        Hazard::Unwatched => "Prisoners are out of sight".into(),
        Hazard::Deaths => "Recent deaths".into(),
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
            Self::Won => ("You have won", "Every grant is met: yours is a model prison."),
            Self::Bankrupt => ("The prison is bankrupt", "It stayed in debt for too long."),
            Self::TooManyEscapes => ("You are dismissed", "Too many prisoners escaped."),
            Self::TooManyDeaths => ("You are dismissed", "Too many prisoners died."),
        }
    }
}
