//! Who is affected and how: the first line of an alert.

use super::grammar::{counted, list};
use crate::content::Need;
use crate::time::Tick;

/// How someone is troubled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Feeling {
    Hurt,
    Stranded,
    KeptFromBed,
    Bedless,
    InNeed(Need),
}

/// What an alert says of its count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Headline {
    Riot,
    PastRiot(Tick),
    Escaped,
    Running,
    Fights,
    Danger(u8),
    Unhappy,
    InDebt,
    MoneyRunsOut { days: i64 },
    EscapesSoFar,
    NoIntake,
    Stuck,
    Feel(Vec<Feeling>),
    WillFeel(Vec<Feeling>),
    BedsCutOff,
    BadRooms,
    InsecureRooms,
    Digging,
    Gangs,
    NoGuards,
    Unwatched,
    NoSolitary,
    Dirt,
    TiredStaff,
    AwaitUpkeep,
    AwaitSearch,
    Overdue,
    LeftWaiting,
    GuardsIdleInRiot,
}

impl Feeling {
    /// Such as "hungry".
    pub(crate) fn words(self) -> &'static str {
        match self {
            Self::Hurt => "ill or hurt",
            Self::Stranded => "stranded",
            Self::KeptFromBed => "kept from their bed",
            Self::Bedless => "without a bed",
            Self::InNeed(need) => &need.def().feeling,
        }
    }
}

impl Headline {
    pub(crate) fn words(&self, count: usize) -> String {
        let of = |one, many| counted(count, [one, many]);
        let all = |feelings: &[Feeling]| list(feelings.iter().map(|it| it.words().to_owned()));
        match self {
            Self::Riot => {
                format!("Riot! {}", of("prisoner has joined it", "prisoners have joined it"))
            }
            Self::PastRiot(when) => format!("There was a riot at {when}"),
            Self::Escaped => {
                of("prisoner has escaped in the last day", "prisoners have escaped in the last day")
            }
            Self::Running => of("prisoner is running away", "prisoners are running away"),
            Self::Fights => of("fight has broken out", "fights have broken out"),
            Self::Danger(level) => format!("The danger level is {level}"),
            Self::Unhappy => of("prisoner is unhappy", "prisoners are unhappy"),
            Self::InDebt => "The prison is in debt".into(),
            Self::MoneyRunsOut { days } => format!("The money will run out within {days} days"),
            Self::EscapesSoFar => of("escape so far", "escapes so far"),
            Self::NoIntake => "No prisoners can arrive".into(),
            Self::Stuck => of("person is stuck", "people are stuck"),
            // Staff can be hurt too.
            Self::Feel(feelings) if feelings[..] == [Feeling::Hurt] => {
                format!("{} {}", of("person is", "people are"), all(feelings))
            }
            Self::Feel(feelings) => {
                format!("{} {}", of("prisoner is", "prisoners are"), all(feelings))
            }
            Self::WillFeel(feelings) => {
                format!("{} {}", of("prisoner will be", "prisoners will be"), all(feelings))
            }
            Self::BedsCutOff => of("bed cannot be reached", "beds cannot be reached"),
            Self::BadRooms => of("room cannot be used", "rooms cannot be used"),
            Self::InsecureRooms => of("room is not secure", "rooms are not secure"),
            Self::Digging => "Someone is digging".into(),
            Self::Gangs => "Gangs fight, steal and dig, however well they are kept".into(),
            Self::NoGuards => "Nobody escorts prisoners or stops trouble".into(),
            Self::Unwatched => of("prisoner goes unwatched", "prisoners go unwatched"),
            Self::NoSolitary => "Nobody can be put in solitary".into(),
            Self::Dirt => of("tile is dirty", "tiles are dirty"),
            Self::TiredStaff => of("member of staff is tired and slow", "staff are tired and slow"),
            Self::AwaitSearch => of("search has not been made", "searches have not been made"),
            Self::Overdue => {
                of("prisoner is held past their sentence", "prisoners are held past their sentence")
            }
            Self::LeftWaiting => {
                of("person has been left standing", "people have been left standing")
            }
            Self::GuardsIdleInRiot => {
                of("guard stands by during the riot", "guards stand by during the riot")
            }
            Self::AwaitUpkeep => of("object goes without upkeep", "objects go without upkeep"),
        }
    }
}
