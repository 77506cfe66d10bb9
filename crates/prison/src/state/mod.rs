//! All that is saved and hashed, apart from the tiles. Nothing here knows a system or a cache.

mod accounts;
mod beats;
mod board;
mod career;
mod crises;
mod meals;
mod migrations;
mod paving;
mod policy;
mod reform;
mod regime;
mod research;
mod riot_report;
mod security;
mod setup;
mod snapshot;
mod surveillance;
mod tunnel;
mod wear;

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{Hash, Hasher};

use meals::Meals;
use serde::{Deserialize, Serialize};
use turnkey_grid::{Extent, Pos, Rng};
use turnkey_nav::Crowd;

use crate::content::{Activity, Content, Link, Risk, Role, Scenario};
use crate::if_any::IfAny;
use crate::people::{People, Person};
use crate::rules::{Difficulty, RuleSet, Rules};
use crate::time::Tick;
use tunnel::Tunnels;
use wear::WearMap;

pub use accounts::{Account, Day};
pub use beats::{Beat, BeatId};
pub(crate) use beats::{Beats, MAX_BEATS};
pub(crate) use board::{Board, Posting, Work};
pub use career::{Career, Ending, Intake};
pub(crate) use career::{Lapse, Merit};
pub(crate) use crises::{ASH, Crises};
pub use crises::{Occurrence, Stage};
pub(crate) use paving::Paving;
pub use policy::{MealQuality, Policy, Searches};
pub use reform::Reform;
pub(crate) use reform::Reoffender;
pub use regime::Regime;
pub(crate) use research::Research;
pub(crate) use riot_report::Hazard;
pub use riot_report::RiotReport;
pub(crate) use security::Security;
pub use security::{Incident, IncidentKind, Sample};
pub use setup::Setup;
pub use snapshot::Snapshot;
pub use surveillance::Find;
pub(crate) use surveillance::Surveillance;
pub(crate) use tunnel::FinishedTunnel;
pub use wear::Wear;

/// Far beyond any game, and far from overflowing.
const MAX_TICK: Tick = Tick(1 << 40);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct State {
    pub(crate) seed: u64,
    pub(crate) tick: Tick,
    pub(crate) rng: Rng,
    /// The timetable for medium risks, and for the others unless they have their own.
    pub(crate) regime: Regime,
    pub(crate) people: People,
    pub(crate) crowd: Crowd,
    pub(crate) meals: Meals,
    pub(crate) wear: WearMap,
    #[serde(rename = "order")]
    pub(crate) security: Security,
    pub(crate) career: Option<Career>,
    #[serde(default)]
    pub(crate) rules: Rules,
    #[serde(default)]
    pub(crate) board: Board,
    #[serde(default)]
    pub(crate) tunnels: Tunnels,
    /// The timetables that differ from `regime`.
    #[serde(default)]
    own_regimes: IfAny<BTreeMap<Risk, Regime>>,
    #[serde(default)]
    pub(crate) policy: IfAny<Policy>,
    #[serde(default)]
    pub(crate) beats: IfAny<Beats>,
    #[serde(default)]
    pub(crate) research: IfAny<Research>,
    #[serde(default)]
    pub(crate) crises: IfAny<Crises>,
    #[serde(default)]
    pub(crate) reform: IfAny<Reform>,
    #[serde(default)]
    pub(crate) surveillance: IfAny<Surveillance>,
}

impl State {
    fn new(setup: Setup, extent: Extent) -> Self {
        Self {
            seed: setup.seed,
            tick: Tick(0),
            rng: Rng::new(setup.seed),
            regime: Regime::default(),
            people: People::default(),
            crowd: Crowd::new(extent),
            meals: Meals::default(),
            wear: WearMap::new(extent),
            security: Security::default(),
            career: setup
                .career
                .then(|| Career::new(setup.content, setup.content.classic_career(), setup.rules)),
            rules: setup.rules_in_force(),
            board: Board::default(),
            tunnels: Tunnels::default(),
            own_regimes: IfAny::default(),
            policy: IfAny::default(),
            beats: IfAny::default(),
            research: IfAny::default(),
            crises: IfAny::default(),
            reform: IfAny::default(),
            surveillance: IfAny::default(),
        }
    }

    /// Makes a career of a prison that was built as a scenario's site.
    pub(crate) fn begin(&mut self, content: Content, scenario: Scenario, difficulty: Difficulty) {
        self.rules = Rules::for_scenario(scenario, difficulty);
        let mut career = Career::new(content, scenario, self.rules);
        if scenario.grants().first().is_none_or(|first| first.opens_intake) {
            career.first_bus = Tick(0);
        }
        career.calm_since = self.tick;
        self.career = Some(career);
        self.research.done = scenario.def().researched.iter().map(Link::get).collect();
    }

    /// Whether a tile is the prison's to keep up. What lies off a scenario's plot is scenery.
    pub(crate) fn owns(&self, at: Pos) -> bool {
        let plot = self.career.as_ref().and_then(|career| career.scenario().plot());
        plot.is_none_or(|plot| plot.contains(at.point()))
    }

    #[inline]
    pub(crate) fn regime_for(&self, risk: Risk) -> &Regime {
        self.own_regimes.get(&risk).unwrap_or(&self.regime)
    }

    pub(crate) fn has_one_regime(&self) -> bool {
        self.own_regimes.is_empty()
    }

    /// Sets some hours for one risk or for all, and counts those that changed in any timetable.
    pub(crate) fn set_regime(
        &mut self,
        risk: Option<Risk>,
        from: u8,
        to: u8,
        activity: Activity,
    ) -> u64 {
        let before: Vec<_> =
            Risk::ALL.iter().map(|risk| (*risk, *self.regime_for(*risk))).collect();
        let mut after = before.clone();
        let chosen = after.iter_mut().filter(|(own, _)| risk.is_none_or(|risk| risk == *own));
        chosen.for_each(|(_, regime)| regime.set(from, to, activity));
        let is_changed = |hour: &usize| {
            before
                .iter()
                .zip(&after)
                .any(|((_, old), (_, new))| old.hours()[*hour] != new.hours()[*hour])
        };
        let changed = (0..24).filter(is_changed).count() as u64;
        self.regime = after[Risk::Medium as usize].1;
        *self.own_regimes =
            after.into_iter().filter(|(_, regime)| *regime != self.regime).collect();
        changed
    }

    /// Says what is wrong with a state that was read from a file, if no game could have come to it.
    pub(crate) fn check(&self, extent: Extent) -> Result<(), String> {
        let Self { tick, crowd, people, wear, security, career, rules, board, tunnels, .. } = self;
        let is_possible = |work| match work {
            Work::Escort(id) | Work::Search(id) => people.prisoners_job(id).is_some(),
            Work::Treat(id) => people.get(id).is_some(),
            Work::Clean(chunk) => chunk.index() < extent.chunk_count(),
            Work::Upkeep(at) => extent.contains(at),
        };
        let faults = [
            (*tick > MAX_TICK || crowd.now() != tick.0, "its clock is wrong"),
            (wear.extent() != extent, "its dirt does not fit the map"),
            (
                !crowd.walkers().map(|(id, _)| id).eq(people.iter().map(|(id, _)| id.0)),
                "its people and their places differ",
            ),
            (
                people.iter().any(|(_, person)| !is_sound(person, *tick)),
                "someone in it is not what their role says",
            ),
            (!security.is_sound(extent), "its incidents do not fit the map"),
            (career.as_ref().is_some_and(|career| !career.is_sound()), "its accounts are wrong"),
            (
                !tunnels
                    .0
                    .iter()
                    .flat_map(|dug| [dug.from, dug.mouth])
                    .all(|at| extent.contains(at)),
                "its tunnels do not fit the map",
            ),
            (
                !self.beats.all.values().all(|beat| beat.is_sound(extent)),
                "its posts and patrols do not fit the map",
            ),
            (
                self.policy.hours.iter().any(|hours| *hours > Policy::MAX_HOURS),
                "its punishments are too long",
            ),
            (!self.crises.is_sound(extent), "its events do not fit the map"),
            (
                !self
                    .surveillance
                    .finds
                    .iter()
                    .flat_map(|it| [it.from, it.at])
                    .all(|at| extent.contains(at)),
                "its contraband does not fit the map",
            ),
            (!rules.is_sound(), "its rule set has no such options or difficulty"),
            (!board.iter().all(|(work, _)| is_possible(work)), "its staff have impossible work"),
        ];
        faults.into_iter().find(|(holds, _)| *holds).map_or(Ok(()), |(_, fault)| Err(fault.into()))
    }

    /// The work that people and floors call for. The board must list all of it.
    pub(crate) fn implied_work(&self) -> impl Iterator<Item = Work> {
        let awaited = self.people.iter().filter_map(|(id, it)| Work::awaited(id, it.task.job));
        let suspects = self.people.inmates().filter(|(.., inmate)| inmate.is_suspected);
        awaited
            .chain(suspects.map(|(id, ..)| Work::Search(id)))
            .chain(self.wear.dirty_chunks().map(Work::Clean))
    }

    pub(crate) fn is_board_right(&self) -> bool {
        let listed = self.board.iter().map(|(work, _)| work).filter(|work| work.is_implied());
        listed.eq(self.implied_work().collect::<BTreeSet<_>>())
    }

    /// Makes the board right, which changes only a save that was damaged or edited.
    pub(crate) fn mend_board(&mut self) {
        let implied: BTreeSet<_> = self.implied_work().collect();
        let listed = self.board.iter().map(|(work, _)| work).filter(|work| work.is_implied());
        for stale in listed.filter(|work| !implied.contains(work)).collect::<Vec<_>>() {
            self.board.withdraw(stale);
        }
        implied.into_iter().for_each(|work| self.board.post(work, self.tick));
    }
}

/// State that the first release did not have is hashed only when there is some, so every state
/// which that release could hold keeps its hash.
impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Self {
            seed,
            tick,
            rng,
            regime,
            people,
            crowd,
            meals,
            wear,
            security,
            career,
            rules,
            board,
            tunnels,
            own_regimes,
            policy,
            beats,
            research,
            crises,
            reform,
            surveillance,
        } = self;
        (seed, tick, rng, regime, people, crowd, meals, wear, security, career).hash(hasher);
        if *rules != Rules::default() {
            rules.hash(hasher);
        }
        board.hash_under(*rules, hasher);
        (own_regimes, policy, beats, research, crises, reform, surveillance).hash(hasher);
        // No rule reads the finished tunnels, so a game that plays as released keeps its hash.
        if rules.set() != RuleSet::One {
            tunnels.0.iter().for_each(|tunnel| tunnel.hash(hasher));
        }
    }
}

fn is_sound(person: &Person, now: Tick) -> bool {
    let is_prisoner = person.role == Role::Prisoner;
    person.inmate.is_some() == is_prisoner
        && person.task.job.suits(person.role)
        && person.inmate.as_ref().is_none_or(|inmate| inmate.admitted <= now)
        && person.task.since <= now
        && person.injury <= 100
}
