//! All that is saved and hashed, apart from the tiles. Nothing here knows a system or a cache.

mod accounts;
mod board;
mod career;
mod meals;
mod migrations;
mod paving;
mod regime;
mod security;
mod setup;
mod snapshot;
mod tunnel;
mod wear;

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};
use turnkey_grid::{Extent, Rng};
use turnkey_nav::Crowd;

use crate::content::Role;
use crate::people::{People, Person};
use crate::rules::{RuleSet, Rules};
use crate::time::Tick;
pub use accounts::{Account, Day};
pub(crate) use board::{Board, Posting, Work};
pub use career::{Career, Ending, Intake};
use meals::Meals;
pub(crate) use paving::Paving;
pub use regime::Regime;
pub(crate) use security::Security;
pub use security::{Incident, IncidentKind, Sample};
pub use setup::Setup;
pub use snapshot::Snapshot;
pub(crate) use tunnel::FinishedTunnel;
use tunnel::Tunnels;
pub use wear::Wear;
use wear::WearMap;

/// Far beyond any game, and far from overflowing.
const MAX_TICK: Tick = Tick(1 << 40);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct State {
    pub(crate) seed: u64,
    pub(crate) tick: Tick,
    pub(crate) rng: Rng,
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
}

impl State {
    fn new(setup: Setup, extent: Extent) -> Self {
        let money = setup.content.prices().starting_money * setup.rules.starting_money() / 100;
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
            career: setup.career.then(|| Career::new(money)),
            rules: setup.rules_in_force(),
            board: Board::default(),
            tunnels: Tunnels::default(),
        }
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
        } = self;
        (seed, tick, rng, regime, people, crowd, meals, wear, security, career).hash(hasher);
        if *rules != Rules::default() {
            rules.hash(hasher);
        }
        board.hash_under(*rules, hasher);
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
