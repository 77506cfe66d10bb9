//! Who is affected and how: the first line of an alert.

use super::grammar::{counted, list};
use crate::content::{Content, Crisis, Need, ObjectKind, Role, Topic, Utility};
use crate::people::Strain;
use crate::site::Condition;
use crate::state::Stage;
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
    MoneyRunsOut {
        days: i64,
    },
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
    /// The hours that the weakest has to live.
    Wasting {
        hours: u8,
    },
    Deaths,
    Strained(Strain),
    Damaged(Condition),
    Unpaid,
    /// The per cent of the pay that is withheld.
    Withheld(u8),
    /// When a sum must be paid back for it, unless that has been.
    GrantLapsed {
        title: &'static str,
        due: Option<Tick>,
        sum: i64,
    },
    OutOfSight,
    Thefts,
    BeatsShort,
    Unsupplied(Utility),
    Stalled(Topic),
    IdleResearchers,
    /// No prisoner can use the objects of this kind.
    Unused(ObjectKind),
    UnwatchedCameras,
    Unequipped(Role),
    /// With when it starts, or else when it ends.
    Crisis(Crisis, Stage, Tick),
    LastDay(u64),
}

impl Feeling {
    /// Such as "hungry".
    pub(crate) fn words(self, content: Content) -> &'static str {
        match self {
            Self::Hurt => "ill or hurt",
            Self::Stranded => "stranded",
            Self::KeptFromBed => "kept from their bed",
            Self::Bedless => "without a bed",
            Self::InNeed(need) => &content.need(need).feeling,
        }
    }
}

impl Headline {
    pub(crate) fn words(&self, content: Content, count: usize) -> String {
        let of = |one, many| counted(count, [one, many]);
        let all =
            |feelings: &[Feeling]| list(feelings.iter().map(|it| it.words(content).to_owned()));
        match self {
            Self::Riot if count == 0 => "The riot is dying down".into(),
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
            Self::Wasting { hours } => {
                let left = counted((*hours).into(), ["hour", "hours"]);
                format!(
                    "{} wasting away, and the weakest has {left} to live",
                    of("prisoner is", "prisoners are")
                )
            }
            Self::Deaths => of("prisoner has died so far", "prisoners have died so far"),
            Self::Strained(Strain::Room) => {
                of("prisoner has a poor room", "prisoners have poor rooms")
            }
            Self::Strained(Strain::Privacy) => {
                of("prisoner has no privacy", "prisoners have no privacy")
            }
            Self::Strained(Strain::Crowding) => {
                of("prisoner feels crowded", "prisoners feel crowded")
            }
            Self::Strained(Strain::Resentment) => {
                of("prisoner bears a grudge", "prisoners bear a grudge")
            }
            Self::Strained(Strain::Meals) => {
                of("prisoner hates the food", "prisoners hate the food")
            }
            Self::Strained(Strain::Clothes | Strain::Therapy | Strain::Illness) => {
                of("prisoner is out of sorts", "prisoners are out of sorts")
            }
            Self::Unsupplied(utility) => {
                format!("{} without {}", of("object is", "objects are"), utility.name())
            }
            Self::Stalled(topic) => format!("Research on \"{}\" stands still", topic.def().label),
            Self::IdleResearchers => of("researcher is idle", "researchers are idle"),
            Self::Unused(kind) => format!("No prisoner can use {}", kind.with_article()),
            Self::UnwatchedCameras => of("camera goes unwatched", "cameras go unwatched"),
            Self::Unequipped(role) => format!(
                "{} go on patrol",
                counted(count, [&format!("{role} cannot"), &format!("{role}s cannot")])
            ),
            Self::Crisis(crisis, stage, when) => super::events::headline(*crisis, *stage, *when),
            Self::LastDay(day) => format!("Day {day} is the last"),
            Self::Damaged(condition) => {
                format!("{} {}", of("thing is", "things are"), condition.name())
            }
            Self::Withheld(per_cent) => format!("{per_cent}% of the pay for prisoners is withheld"),
            Self::Unpaid => of("prisoner is not paid for", "prisoners are not paid for"),
            Self::GrantLapsed { title, due, sum } => {
                let sum = super::grammar::dollars(*sum);
                match due {
                    Some(due) => {
                        format!("The grant \"{title}\" will be forfeited at {due}, for {sum}")
                    }
                    None => format!("The grant \"{title}\" was forfeited, for {sum}"),
                }
            }
            Self::OutOfSight => of(
                "prisoner is out of every guard's sight",
                "prisoners are out of every guard's sight",
            ),
            Self::Thefts => of("theft in the last day", "thefts in the last day"),
            Self::BeatsShort => {
                of("post or patrol is not fully kept", "posts and patrols are not fully kept")
            }
            Self::AwaitUpkeep => of("object goes without upkeep", "objects go without upkeep"),
        }
    }
}
