//! What is known about a prisoner.

use serde::{Deserialize, Serialize};
use turnkey_grid::{Pos, Rng};

use super::needs::{Needs, grievance_from};
use super::traits::TraitSet;
use super::{Informant, Life, NeedSet, Strain};
use crate::content::{Content, Need, Risk, Trait};
use crate::if_any::IfAny;
use crate::named::named_enum;
use crate::person_id::PersonId;
use crate::rules::Rules;
use crate::time::Tick;

/// The grievance at which a prisoner flees or riots, given the chance.
const UNHAPPY: u32 = 50;
/// The grievance at which a prisoner starts fights and digs.
const RESENTFUL: u32 = 20;
const NO_BED_GRIEVANCE: u32 = 10;
/// The chance in a hundred that a newcomer of each risk belongs to a gang.
const GANG_MEMBERS: [u32; 3] = [0, 15, 50];

named_enum! {
    /// Something that a prisoner should not have.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    pub enum Contraband {
        /// From a kitchen. It makes a fight worse.
        Knife = "knife",
        /// From a workshop. It digs a tunnel.
        Tool = "tool",
    }
}

named_enum! {
    /// How a prisoner takes their unmet needs.
    #[non_exhaustive]
    pub enum Mood {
        /// Makes no trouble.
        Content = "content",
        /// Starts fights, and digs if they have a tool.
        Resentful = "resentful",
        /// Also runs for any way out, and joins a riot.
        Unhappy = "unhappy",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Inmate {
    /// The risk that they came with. It decides their temper and what is paid for them.
    pub(crate) risk: Risk,
    traits: TraitSet,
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
    #[serde(default)]
    pub(crate) life: IfAny<Life>,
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

impl Mood {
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
    pub(crate) fn drawn(
        (content, rules): (Content, Rules),
        seed: u64,
        id: PersonId,
        now: Tick,
        risk: Option<Risk>,
    ) -> Self {
        let mut rng = Rng::keyed(seed, ("inmate", id));
        let usual =
            [Risk::Low, Risk::Low, Risk::Medium, Risk::Medium, Risk::High][rng.below(5) as usize];
        let risk = risk.unwrap_or(usual);
        let [shortest, longest] = rules.def().sentences[risk as usize];
        let traits = TraitSet::drawn(&mut rng, rules.def().traits);
        let keen = NeedSet::matching(content, |need| {
            traits.iter().any(|character| content.character(character).keen_on == Some(need))
        });
        Self {
            risk,
            traits,
            admitted: now,
            sentence_days: rng.within(shortest..=longest) as u8,
            needs: Needs::new(content, now, keen, |need| {
                if need == Need::Sleep { 0 } else { 15 + rng.below(15) }
            }),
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
            life: IfAny(Life {
                gang: drawn_gang(content, seed, id, risk).filter(|_| rules.def().ties),
                ..Life::default()
            }),
        }
    }

    /// Takes on the character and the history of someone who was here before.
    pub(crate) fn resume(&mut self, earlier: &Self) {
        self.traits = earlier.traits;
        self.needs.take_keenness(&earlier.needs);
        (self.life.gang, self.life.history) = (earlier.life.gang, earlier.life.history.clone());
        self.life.informant = earlier.life.informant.filter(|it| *it == Informant::Exposed);
        self.life.earlier_terms = earlier.life.earlier_terms.saturating_add(1);
    }

    /// The risk that decides their timetable and their sectors.
    #[inline]
    pub(crate) fn category(&self) -> Risk {
        self.life.category.unwrap_or(self.risk)
    }

    pub(crate) fn crime(&self, content: Content, seed: u64, id: PersonId) -> &'static str {
        Rng::keyed(seed, ("crime", id)).pick(content.crimes(self.risk)).map_or("", String::as_str)
    }

    pub(crate) fn traits(&self) -> impl Iterator<Item = Trait> + use<> {
        self.traits.iter()
    }

    pub(crate) fn is(&self, character: Trait) -> bool {
        self.traits.contains(character)
    }

    pub(crate) fn release(&self) -> Tick {
        self.life
            .heard
            .filter(|_| self.life.is_paroled)
            .unwrap_or(self.admitted + u64::from(self.sentence_days) * Tick::DAY)
    }

    /// Whether they were unhappy when they last chose what to do.
    pub(crate) fn is_unhappy(&self) -> bool {
        Mood::of(self.grievance.into()) == Mood::Unhappy
    }

    pub(crate) fn grievance_at(&self, content: Content, now: Tick) -> u32 {
        let from =
            |need: &Need| grievance_from(content, *need, self.needs.level(content, *need, now));
        let needs: u32 = content.needs().iter().map(from).sum();
        let temper = [80, 100, 125][self.risk as usize] + 20 * u32::from(self.is(Trait::Volatile))
            - 20 * u32::from(self.is(Trait::Stoic));
        let strains: i32 = Strain::ALL.iter().map(|strain| self.life.strain(*strain)).sum();
        (needs + NO_BED_GRIEVANCE * u32::from(self.bed.is_none())).saturating_add_signed(strains)
            * temper
            / 100
    }

    /// Their chance in a hundred of offending again, were they released now, with some points more.
    pub(crate) fn reoffending(&self, now: Tick, bonus: i64) -> u8 {
        let Treatment { hardship, minutes_worked, visits, punishments } = self.treatment;
        let minutes = (now.since(self.admitted) / Tick::MINUTE).max(1) as i64;
        // Three hours of work a day is as much as helps.
        let work = (i64::from(minutes_worked) * 8 * 15 / minutes).min(15);
        let chance = [35, 42, 50][self.risk as usize]
            + 2 * i64::from(hardship) / minutes
            + 8 * i64::from(punishments)
            - work
            - 6 * i64::from(visits.min(2))
            - i64::from(self.life.gained(|programme| programme.reform))
            + bonus;
        chance.clamp(1, 99) as u8
    }
}

fn drawn_gang(content: Content, seed: u64, id: PersonId, risk: Risk) -> Option<u8> {
    let mut rng = Rng::keyed(seed, ("gang", id));
    rng.chance(GANG_MEMBERS[risk as usize], 100)
        .then(|| rng.below(content.gangs().len() as u32) as u8)
}
