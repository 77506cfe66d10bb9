//! The versions of the rules. A rule set is data: switches and numbers that the systems read.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::content::{RuleOption, Scenario, parse};
use crate::named::named_enum;

named_enum! {
    /// A version of the rules. A game keeps its own for ever, unless the player upgrades it.
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    pub enum RuleSet {
        /// The game as it was first released, with its faults corrected.
        #[default]
        One = "1",
        /// The rules that came after it.
        Two = "2",
    }
}

named_enum! {
    /// How forgiving a career is.
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum Difficulty {
        Easy = "easy",
        #[default]
        Normal = "normal",
        Hard = "hard",
    }
}

/// The rules of one game. The default is rule set 1, which has no options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    set: RuleSet,
    /// A bit for each [`RuleOption`] that is on.
    options: u8,
    difficulty: Difficulty,
}

/// A rule set's row of `content/rules.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RuleSetDef {
    /// Those that a game may have.
    options: Vec<RuleOption>,
    /// How many traits, from the first on, a newcomer's character is drawn from.
    pub(crate) traits: u32,
    difficulties: BTreeMap<Difficulty, DifficultyDef>,
    /// The fewest and the most days, for each risk.
    pub(crate) sentences: [[i32; 2]; 3],
    /// What is paid for a prisoner, in per cent of the sum in `prices.toml`.
    pub(crate) income: i64,
    /// After this many hours at a workbench in one day, a prisoner makes little and resents it.
    pub(crate) working_day: Option<u32>,
    /// With a guard in sight, only one fight in this many starts.
    pub(crate) fights_when_watched: u32,
    /// Sectors can be painted, and prisoners keep to them.
    #[serde(default)]
    pub(crate) sectors: bool,
    /// Nobody walks over a bed, so each needs an aisle.
    #[serde(default)]
    pub(crate) solid_beds: bool,
    /// An indoor room needs real walls, and a fence can be cut.
    #[serde(default)]
    pub(crate) solid_walls: bool,
    /// Prisoners walk further to a room that is less full.
    #[serde(default)]
    pub(crate) spreads_crowds: bool,
    /// Prisoners feel their room's grade, privacy and crowding, and make use of blind spots.
    #[serde(default)]
    pub(crate) feels_layout: bool,
    /// Prisoners have friends, enemies, gangs and a history.
    #[serde(default)]
    pub(crate) ties: bool,
    /// The player sets punishments, searches and meals.
    #[serde(default)]
    pub(crate) policy: bool,
    /// Nobody eats or sleeps unless the timetable leaves time for it.
    #[serde(default)]
    pub(crate) strict_timetable: bool,
    /// Hunger and lack of sleep make prisoners ill, and in the end kill them.
    #[serde(default)]
    pub(crate) neglect_kills: bool,
    /// Rioters rise at any hour, break things, hold ground and attack staff.
    #[serde(default)]
    pub(crate) violent_riots: bool,
    /// Only prisoners who are housed and fed are paid for, things cost upkeep and wear out, food
    /// must be delivered, danger is docked from the pay, and grants can be forfeited.
    #[serde(default)]
    pub(crate) tight_money: bool,
    /// Contraband also comes in with visitors, and what is found is traced to its source.
    #[serde(default)]
    pub(crate) traces_contraband: bool,
    /// Those who offend again come back.
    #[serde(default)]
    pub(crate) reoffenders_return: bool,
}

/// What a difficulty changes. All but the days are in per cent of what holds on normal.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DifficultyDef {
    /// The money at the start.
    pub(crate) money: i64,
    /// What is paid for a prisoner.
    pub(crate) income: i64,
    /// The days that a scenario allows.
    pub(crate) time: u64,
    pub(crate) days_between_events: u64,
    /// The strength of an event.
    pub(crate) severity: u32,
}

impl RuleSet {
    /// The newest, to which a game is upgraded.
    pub const LATEST: Self = Self::ALL[Self::ALL.len() - 1];

    /// Its number, from 1.
    pub fn number(self) -> u32 {
        self as u32 + 1
    }

    #[inline]
    fn def(self) -> &'static RuleSetDef {
        static SETS: LazyLock<Vec<RuleSetDef>> = LazyLock::new(|| {
            let sets: BTreeMap<String, _> = parse(include_str!("../content/rules.toml"));
            sets.into_values().collect()
        });
        &SETS[self as usize]
    }
}

impl Rules {
    /// A rule set at the normal difficulty, with all of its options on.
    pub fn new(set: RuleSet) -> Self {
        let options = set.def().options.iter().fold(0, |bits, option| bits | 1 << *option as u8);
        Self { set, options, difficulty: Difficulty::Normal }
    }

    /// The rules that a scenario is played under.
    pub(crate) fn for_scenario(scenario: Scenario, difficulty: Difficulty) -> Self {
        let is_off =
            |option: &RuleOption| scenario.def().without.iter().any(|name| name == option.name());
        let all = Self { difficulty, ..Self::new(RuleSet::LATEST) };
        RuleOption::ALL.iter().copied().filter(is_off).fold(all, Self::without)
    }

    /// The same with an option off.
    #[must_use]
    pub fn without(self, option: RuleOption) -> Self {
        Self { options: self.options & !(1 << option as u8), ..self }
    }

    /// The same at another difficulty, if the rule set has it.
    pub fn at(self, difficulty: Difficulty) -> Option<Self> {
        let is_offered = self.set.def().difficulties.contains_key(&difficulty);
        is_offered.then_some(Self { difficulty, ..self })
    }

    /// The version.
    pub fn set(self) -> RuleSet {
        self.set
    }

    /// The difficulty.
    pub fn difficulty(self) -> Difficulty {
        self.difficulty
    }

    /// Whether an option is on.
    pub fn has(self, option: RuleOption) -> bool {
        self.options >> option as u8 & 1 == 1
    }

    /// The options that are on.
    pub fn options(self) -> impl Iterator<Item = RuleOption> {
        RuleOption::ALL.iter().copied().filter(move |option| self.has(*option))
    }

    /// The newest rule set. No option comes on, as one could stop a working prison.
    pub(crate) fn upgraded(self) -> Self {
        Self { set: RuleSet::LATEST, ..self }
    }

    /// Whether only real walls make an indoor room, and a fence can be cut.
    #[doc(hidden)]
    pub fn has_solid_walls(self) -> bool {
        self.def().solid_walls
    }

    /// The switches and numbers of its rule set.
    #[inline]
    pub(crate) fn def(self) -> &'static RuleSetDef {
        self.set.def()
    }

    pub(crate) fn difficulty_def(self) -> &'static DifficultyDef {
        &self.set.def().difficulties[&self.difficulty]
    }

    /// Whether the rule set has this difficulty and these options.
    pub(crate) fn is_sound(self) -> bool {
        self.at(self.difficulty).is_some() && self.options & !Self::new(self.set).options == 0
    }
}
