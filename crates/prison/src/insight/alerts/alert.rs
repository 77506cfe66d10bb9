//! What an alert holds.

use std::fmt;

use crate::{Cause, Tick};

/// Something that needs the player's attention.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Alert {
    /// How much it matters.
    pub severity: Severity,
    /// What it is about.
    pub kind: AlertKind,
    /// Who is affected and how, such as "12 prisoners are hungry".
    pub headline: String,
    /// How many people or things it is about.
    pub count: usize,
    /// What is behind it, how to fix it, and where.
    pub cause: Cause,
    /// For an escape or a riot, the moment to go back to: an hour before, if that is still within reach.
    pub rewind_to: Option<Tick>,
}

/// How much an alert matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// It is happening now, or will end the career.
    Emergency,
    /// People are suffering.
    Warning,
    /// It will lead to trouble.
    Notice,
}

/// What an alert is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum AlertKind {
    /// A riot is on, or was within the last day.
    Riot,
    /// Someone has escaped within the last day.
    Escape,
    /// Prisoners are running for the map's edge.
    Running,
    /// Prisoners are fighting.
    Fight,
    /// The danger level is high.
    Danger,
    /// Prisoners would run or riot.
    Unhappy,
    /// The career is in debt.
    Debt,
    /// Its money is running out.
    Money,
    /// The escapes so far, which count toward losing it.
    Escapes,
    /// No bus can bring prisoners.
    Intake,
    /// People have somewhere to be and no route to it.
    Stuck,
    /// People are shut in, hurt, without a bed or in need.
    Needs,
    /// Beds cannot be reached.
    Beds,
    /// Rooms cannot be used.
    Room,
    /// A runaway could reach the map's edge.
    Insecure,
    /// Someone is digging.
    Tunnel,
    /// High-risk prisoners have formed gangs.
    Gangs,
    /// There are too few guards.
    Guards,
    /// Floors are dirty, and there is no janitor.
    Dirt,
    /// Staff are tired, and have nowhere to rest.
    Staff,
}

impl AlertKind {
    /// Its name in a script's answers.
    pub fn name(self) -> &'static str {
        match self {
            Self::Riot => "riot",
            Self::Escape => "escape",
            Self::Running => "running",
            Self::Fight => "fight",
            Self::Danger => "danger",
            Self::Unhappy => "unhappy",
            Self::Debt => "debt",
            Self::Money => "money",
            Self::Escapes => "escapes",
            Self::Intake => "intake",
            Self::Stuck => "stuck",
            Self::Needs => "needs",
            Self::Beds => "beds",
            Self::Room => "room",
            Self::Insecure => "insecure",
            Self::Tunnel => "tunnel",
            Self::Gangs => "gangs",
            Self::Guards => "guards",
            Self::Dirt => "dirt",
            Self::Staff => "staff",
        }
    }
}

impl Severity {
    /// Its name in a script's answers.
    pub fn name(self) -> &'static str {
        ["emergency", "warning", "notice"][self as usize]
    }
}

impl Alert {
    pub(super) fn new(
        severity: Severity,
        kind: AlertKind,
        count: usize,
        headline: String,
        cause: Cause,
    ) -> Self {
        Self { severity, kind, headline, count, cause, rewind_to: None }
    }

    /// One whose headline is the count, and then the words for one or for many.
    pub(super) fn counting(
        severity: Severity,
        kind: AlertKind,
        count: usize,
        words: [&str; 2],
        cause: Cause,
    ) -> Self {
        Self::new(severity, kind, count, counted(count, words), cause)
    }
}

/// Such as "12 prisoners are hungry: there is no cook. Hire a cook."
impl fmt::Display for Alert {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}. {}", self.headline, self.cause, self.cause.fix)
    }
}

/// "1 prisoner is", or "1,200 prisoners are".
pub(super) fn counted(count: usize, [one, many]: [&str; 2]) -> String {
    let number = match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", count / 1000, count % 1000),
    };
    format!("{number} {}", if count == 1 { one } else { many })
}
