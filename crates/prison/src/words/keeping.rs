//! The words for how prisoners are kept: grades, strains, repairs, riots and what they go through.

use super::cause::{Words, say};
use super::grammar::{counted, dollars};
use super::labels::hazard_label;
use crate::career::Unpaid;
use crate::content::Content;
use crate::people::{Grudge, Happening, Offence, Person, Strain};
use crate::places::GradePart;
use crate::site::Condition;
use crate::state::Hazard;
use crate::world::World;

impl GradePart {
    /// Its name for players.
    pub fn label(self) -> &'static str {
        self.words().0
    }

    /// A sentence on how to get its full points.
    pub fn advice(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Space => ("Space", "Give each bed 4, 6 or 9 tiles, for a point each."),
            Self::Toilets => (
                "Toilets",
                "Add toilets: one for six beds is a point, and one for two beds is two.",
            ),
            Self::Daylight => (
                "Daylight",
                "Hang a window on a wall with bare ground, a yard or a void behind it. One for every six beds is worth two points.",
            ),
            Self::Flooring => ("Flooring", "Lay a hard floor over all of it."),
            Self::Comforts => (
                "Comforts",
                "Add a bookshelf, desk, shower, sink, phone or TV: one for four beds is a point, and one a bed is two.",
            ),
        }
    }
}

/// A strain on one prisoner, or the same where it does them good.
pub(crate) fn strain_label(strain: Strain, is_eased: bool) -> &'static str {
    match (strain, is_eased) {
        (Strain::Room, false) => "Poor rooms",
        (Strain::Room, true) => "Good rooms",
        (Strain::Meals, false) => "Basic meals",
        (Strain::Meals, true) => "Good meals",
        (Strain::Clothes, _) => "Fresh clothes",
        (Strain::Therapy, _) => "Therapy",
        (Strain::Illness, _) => "Flu",
        (Strain::Privacy, _) => "No privacy",
        (Strain::Crowding, _) => "Crowding",
        (Strain::Resentment, _) => "Resentment",
    }
}

/// A line of a prisoner's history, such as "was robbed by Gus Pike".
pub(crate) fn happening(world: &World, happening: Happening) -> String {
    let (content, seed) = (world.content, world.state.seed);
    let name = |id| {
        world
            .state
            .people
            .get(id)
            .map_or_else(|| Person::drawn_name(content, seed, id), |it| it.name(content, seed, id))
    };
    match happening {
        Happening::Attacked(other) => format!("attacked {}", name(other)),
        Happening::AttackedBy(other) => format!("was attacked by {}", name(other)),
        Happening::Robbed(other) => format!("robbed {}", name(other)),
        Happening::RobbedBy(other) => format!("was robbed by {}", name(other)),
        Happening::Befriended(other) => format!("made friends with {}", name(other)),
        Happening::LostFriend(other) => format!("mourned {}", name(other)),
        Happening::Punished(offence, 0) => {
            format!("was let off for {}", offence.label().to_lowercase())
        }
        Happening::Punished(offence, hours) => format!(
            "got {} for {}",
            counted(hours.into(), ["hour", "hours"]),
            offence.label().to_lowercase()
        ),
        Happening::Reclassified(risk) => format!("was put down as a {} risk", risk.name()),
        Happening::Rioted => "joined a riot".into(),
        Happening::Ran => "made a run for it".into(),
        Happening::Weakened => "began to waste away".into(),
        Happening::JoinedGang(gang) => format!(
            "joined {}",
            content.gangs().get(usize::from(gang)).map_or("a gang", String::as_str)
        ),
        Happening::Passed(programme) => format!("passed {programme}"),
        Happening::Failed(programme) => format!("failed {programme}"),
        Happening::RefusedParole => "was refused parole".into(),
        Happening::Paroled => "was granted parole".into(),
        Happening::Released => "was released".into(),
        Happening::Returned => "offended again, and came back".into(),
        Happening::Exposed => "was found out as an informant".into(),
        Happening::CaughtFlu => "caught the flu".into(),
        Happening::Visited => "had a visitor".into(),
    }
}

impl Offence {
    /// Its name for players.
    pub fn label(self) -> &'static str {
        match self {
            Self::Fight => "Fighting",
            Self::Contraband => "Contraband",
            Self::Escape => "Trying to escape",
            Self::Riot => "Rioting",
        }
    }
}

pub(super) fn needs_repair(condition: Condition, price: Option<i64>) -> Words {
    let what = match condition {
        Condition::Worn => "what is worn breaks within a week, and then costs more",
        _ => "nobody can use broken furniture, and a broken door or fence stops nobody",
    };
    say(
        what,
        price
            .map_or("Repair them.".into(), |price| format!("Repair them, for {}.", dollars(price))),
    )
}

pub(super) fn died(limit: Option<u32>) -> Words {
    let limit =
        limit.map(|limit| format!(" Each death is fined, and the career is lost at {limit}."));
    say(
        "they went without food or sleep for days",
        format!("See that everyone gets meals and a bed.{}", limit.unwrap_or_default()),
    )
}

pub(super) fn riot_cost(
    content: Content,
    cause: Option<Hazard>,
    cost: Option<i64>,
    broken: u32,
) -> Words {
    let cause = cause.map_or("unknown".into(), |it| hazard_label(content, it).to_lowercase());
    let cost = cost.map_or(String::new(), |cost| format!(", and cost {}", dollars(cost)));
    let broken = counted(broken as usize, ["thing", "things"]);
    say(
        format!("it broke {broken}{cost}; its main cause: {cause}"),
        "Read the riot's report, and see to its causes.",
    )
}

pub(super) fn unpaid(why: Unpaid) -> Words {
    match why {
        Unpaid::NoBed => say(
            "they have no bed that they can use",
            "Give each a bed in a valid room, or take in fewer.",
        ),
        Unpaid::NoMealtime => {
            say("their timetable has no `eat` hour", "Paint some `eat` hours in the timetable.")
        }
        Unpaid::NoBedtime => {
            say("their timetable has no `sleep` hour", "Paint some `sleep` hours in the timetable.")
        }
        Unpaid::NoGuard => say("the prison has no guard", "Hire one for every twelve prisoners."),
        Unpaid::Starving => {
            say("they are starving", "See that they get their meals. Select one to see why not.")
        }
    }
}

pub(super) fn hard_done_by(grudge: Grudge) -> Words {
    let (what, fix) = match grudge {
        Grudge::Punished => ("they have been punished", "Shorter punishments cause less."),
        Grudge::Searched => ("they have been searched", "Fewer searches cause less."),
        Grudge::Overworked => ("they have been overworked", "Keep to four hours of work a day."),
        Grudge::Demoted => ("they have been put down as a higher risk", "A chapel helps."),
        Grudge::Wronged => ("they have been attacked or robbed", "Keep them in a guard's sight."),
        Grudge::Bereaved => ("they have lost a friend", "A chapel helps."),
        Grudge::Overawed => ("they are kept under the gun", "Fewer armed guards cause less."),
        Grudge::Refused => ("they have been refused parole", "The policy sets who gets it."),
    };
    say(what, format!("It fades in a day or two. {fix}"))
}
