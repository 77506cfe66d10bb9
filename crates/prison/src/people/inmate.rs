//! What is known about a prisoner.

use serde::{Deserialize, Serialize};
use turnkey_grid::{Pos, Rng};

use super::PersonId;
use super::needs::{Need, NeedSet, Needs};
use crate::Tick;

/// The grievance at which a prisoner flees or riots, given the chance.
const UNHAPPY: u32 = 50;
/// The grievance at which a prisoner starts fights and digs.
const RESENTFUL: u32 = 20;
const NO_BED_GRIEVANCE: u32 = 10;

/// How dangerous a prisoner is. Higher risks pay more, stay longer and take offence sooner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Risk {
    Low,
    Medium,
    High,
}

/// A part of a prisoner's character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "`Trait::effect` explains each")]
pub enum Trait {
    Volatile,
    Stoic,
    Thief,
    Tunneller,
    Glutton,
    Athletic,
    Devoted,
    Fastidious,
}

/// Something that a prisoner should not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Contraband {
    /// From a kitchen. It makes a fight worse.
    Knife,
    /// From a workshop. It digs a tunnel.
    Tool,
}

/// How a prisoner takes their unmet needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mood {
    /// Makes no trouble.
    Content,
    /// Starts fights, and digs if they have a tool.
    Resentful,
    /// Also runs for any way out, and joins a riot.
    Unhappy,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Inmate {
    pub(crate) risk: Risk,
    /// A bit for each of [`Trait::ALL`].
    traits: u8,
    pub(crate) admitted: Tick,
    pub(crate) sentence_days: u8,
    pub(crate) needs: Needs,
    /// The north-west tile of the bed that they own.
    pub(crate) bed: Option<Pos>,
    pub(crate) contraband: Option<Contraband>,
    /// The minutes that they have dug.
    pub(crate) dug: u32,
    /// When they last chose what to do, and how aggrieved they were then.
    pub(crate) thought: Tick,
    pub(crate) grievance: u8,
    pub(crate) is_newcomer: bool,
    pub(crate) owes_solitary: bool,
    /// The player has ordered a search.
    pub(crate) is_suspected: bool,
    /// Someone who was caught makes no trouble until then.
    pub(crate) cowed_until: Tick,
    pub(crate) next_visit: Tick,
    pub(crate) treatment: Treatment,
}

/// What a stay has been like, which decides whether they offend again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Treatment {
    /// Grievance, summed over every minute.
    pub(crate) hardship: u32,
    pub(crate) minutes_worked: u32,
    pub(crate) visits: u8,
    pub(crate) punishments: u8,
}

impl Risk {
    /// From low to high.
    pub const ALL: &[Self] = &[Self::Low, Self::Medium, Self::High];

    /// Its name in scripts.
    pub fn name(self) -> &'static str {
        ["low", "medium", "high"][self as usize]
    }
}

impl Trait {
    /// Every trait.
    pub const ALL: &[Self] = &[
        Self::Volatile,
        Self::Stoic,
        Self::Thief,
        Self::Tunneller,
        Self::Glutton,
        Self::Athletic,
        Self::Devoted,
        Self::Fastidious,
    ];

    /// Its name in a script's answers.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// What it does, in words for players.
    pub fn effect(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Volatile => ("volatile", "Takes unmet needs badly"),
            Self::Stoic => ("stoic", "Puts up with more than most"),
            Self::Thief => ("thief", "Steals from kitchens and workshops"),
            Self::Tunneller => ("tunneller", "Digs twice as fast"),
            Self::Glutton => ("glutton", "Gets hungry sooner"),
            Self::Athletic => ("athletic", "Needs more exercise"),
            Self::Devoted => ("devoted", "Misses the family sooner"),
            Self::Fastidious => ("fastidious", "Needs to wash more often"),
        }
    }

    fn keen_on(self) -> Option<Need> {
        match self {
            Self::Glutton => Some(Need::Food),
            Self::Athletic => Some(Need::Exercise),
            Self::Devoted => Some(Need::Family),
            Self::Fastidious => Some(Need::Hygiene),
            _ => None,
        }
    }
}

impl Contraband {
    /// Its name in a script's answers.
    pub fn name(self) -> &'static str {
        ["knife", "tool"][self as usize]
    }
}

impl Mood {
    /// Its name in a script's answers.
    pub fn name(self) -> &'static str {
        ["content", "resentful", "unhappy"][self as usize]
    }

    pub(crate) fn of(grievance: u32) -> Self {
        match grievance {
            UNHAPPY.. => Self::Unhappy,
            RESENTFUL.. => Self::Resentful,
            _ => Self::Content,
        }
    }
}

impl Inmate {
    /// A character that follows from the seed and the id alone.
    pub(crate) fn drawn(seed: u64, id: PersonId, now: Tick, risk: Option<Risk>) -> Self {
        let mut rng = Rng::keyed(seed, ("inmate", id));
        let usual =
            [Risk::Low, Risk::Low, Risk::Medium, Risk::Medium, Risk::High][rng.below(5) as usize];
        let risk = risk.unwrap_or(usual);
        let mut traits =
            (0..3).fold(0, |traits: u8, _| traits | 1 << rng.below(Trait::ALL.len() as u32));
        if traits >> Trait::Volatile as u8 & 1 == 1 {
            traits &= !(1 << Trait::Stoic as u8);
        }
        let keen = NeedSet::matching(|need| {
            traits_in(traits).any(|character| character.keen_on() == Some(need))
        });
        Self {
            risk,
            traits,
            admitted: now,
            sentence_days: rng.within([2..=4, 3..=7, 6..=12][risk as usize].clone()) as u8,
            needs: Needs::new(
                now,
                keen,
                |need| if need == Need::Sleep { 0 } else { 15 + rng.below(15) },
            ),
            bed: None,
            contraband: None,
            dug: 0,
            thought: now,
            grievance: 0,
            is_newcomer: false,
            owes_solitary: false,
            is_suspected: false,
            cowed_until: now,
            next_visit: now,
            treatment: Treatment::default(),
        }
    }

    pub(crate) fn traits(&self) -> impl Iterator<Item = Trait> + use<> {
        traits_in(self.traits)
    }

    pub(crate) fn is(&self, character: Trait) -> bool {
        self.traits >> character as u8 & 1 == 1
    }

    pub(crate) fn release(&self) -> Tick {
        self.admitted + u64::from(self.sentence_days) * Tick::DAY
    }

    /// As of their last thought.
    pub(crate) fn is_unhappy(&self) -> bool {
        Mood::of(self.grievance.into()) == Mood::Unhappy
    }

    pub(crate) fn grievance_at(&self, now: Tick) -> u32 {
        let needs: u32 =
            Need::ALL.iter().map(|need| need.grievance(self.needs.level(*need, now))).sum();
        let temper = [80, 100, 125][self.risk as usize] + 20 * u32::from(self.is(Trait::Volatile))
            - 20 * u32::from(self.is(Trait::Stoic));
        (needs + NO_BED_GRIEVANCE * u32::from(self.bed.is_none())) * temper / 100
    }

    /// Their chance in a hundred of offending again, were they released now.
    pub(crate) fn reoffending(&self, now: Tick) -> u8 {
        let Treatment { hardship, minutes_worked, visits, punishments } = self.treatment;
        let minutes = (now.since(self.admitted) / Tick::MINUTE).max(1) as i64;
        // Three hours of work a day is as much as helps.
        let work = (i64::from(minutes_worked) * 8 * 15 / minutes).min(15);
        let chance = [35, 42, 50][self.risk as usize]
            + 2 * i64::from(hardship) / minutes
            + 8 * i64::from(punishments)
            - work
            - 6 * i64::from(visits.min(2));
        chance.clamp(1, 99) as u8
    }
}

fn traits_in(bits: u8) -> impl Iterator<Item = Trait> {
    Trait::ALL.iter().copied().filter(move |character| bits >> *character as u8 & 1 == 1)
}
