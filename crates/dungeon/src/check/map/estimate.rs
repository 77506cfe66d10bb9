//! The fewest moves that a win could still take. It never overestimates, so A* finds a shortest route.

use std::collections::{BTreeMap, BTreeSet};

use smallvec::SmallVec;

use super::haul::Haul;
use super::relevance::Relevance;
use super::wings::Wings;
use crate::check::hope::Hope;
use crate::check::pushes::{Demand, Weights};
use crate::rules::{Ground, Mark, Progress};
use crate::{Goal, Objective, RoomId, Spot, TileType};

/// The most doors that are tested for whether every win goes through them.
const MAX_GATES: usize = 64;

/// Plates that must be held down in every win: for an objective, or to open a set of doors of which
/// the hero must pass one.
struct Need {
    /// The mark that records that the need is met.
    met: Mark,
    doors: Vec<Spot>,
    demand: Demand,
}

/// The pushes that are still needed for all the gates, and for the objective that needs most.
#[derive(Clone, Copy)]
pub(super) struct PushesLeft {
    gates: u32,
    goal: u32,
}

impl PushesLeft {
    /// One push may serve both a gate and an objective.
    pub(super) fn least(self) -> u32 {
        self.gates.max(self.goal)
    }
}

pub(super) struct Estimate<'a> {
    rules: &'a Relevance<'a>,
    hope: &'a Hope<'a>,
    gates: Vec<Need>,
    goals: Vec<Need>,
    /// The blocks to be hauled in each room where that can be estimated, with the mark that records
    /// that it is done.
    hauls: BTreeMap<RoomId, (Mark, Haul)>,
}

impl<'a> Estimate<'a> {
    pub(super) fn new(
        rules: &'a Relevance<'a>,
        hope: &'a Hope<'a>,
        wings: &Wings<'_>,
        start: &Progress,
    ) -> Self {
        let goal = |(index, objective): (usize, &Objective)| {
            let Goal::Switches(group) = objective.goal else { return None };
            let switches = rules.dungeon.group(group).iter().copied();
            let demand = Demand::new(&hope.workers, switches, Weights::BlocksAndHero);
            Some(Need { met: Mark::Met(index), doors: Vec::new(), demand })
        };
        let goals: Vec<_> = rules.dungeon.objectives.iter().enumerate().filter_map(goal).collect();
        let gates = gates(rules, hope, start);
        let mut hauls = BTreeMap::new();
        for need in gates.iter().chain(&goals) {
            let haul = |room| Some((room, (need.met, haul(rules, wings, need, room)?)));
            hauls.extend(need.demand.rooms().filter_map(haul));
        }
        Self { rules, hope, gates, goals, hauls }
    }

    /// Notes that the hero has gone through the way on a tile.
    pub(super) fn pass(&self, way: Spot, progress: &mut Progress) {
        let gates = self.gates.iter().filter(|gate| gate.doors.contains(&way));
        gates.for_each(|gate| progress.set(gate.met, true));
    }

    pub(super) fn pushes(&self, progress: &Progress) -> PushesLeft {
        let cost = |need: &Need| self.cost(need, progress);
        let gates = self.gates.iter().map(cost).fold(0, u32::saturating_add);
        PushesLeft { gates, goal: self.goals.iter().map(cost).max().unwrap_or(0) }
    }

    /// The pushes that one need still asks for.
    fn cost(&self, need: &Need, progress: &Progress) -> u32 {
        if progress.has(need.met) { 0 } else { self.hope.pushes.cost(progress, &need.demand) }
    }

    pub(super) fn moves(&self, progress: &Progress, pushes: PushesLeft, hero: Spot) -> u32 {
        let Some((met, haul)) = self.hauls.get(&hero.room).filter(|haul| !progress.has(haul.0))
        else {
            return pushes.least();
        };
        let ground = Ground::new(self.rules.dungeon, progress, hero.room);
        let here = haul.moves(&ground.blocks().collect::<SmallVec<[_; 8]>>(), hero.at);
        // The walks here add to the pushes that other gates need, as those are in other rooms.
        let own = self.gates.iter().find(|gate| gate.met == *met).filter(|_| self.gates.len() > 1);
        let elsewhere = own.map_or(0, |own| pushes.gates - self.cost(own, progress));
        pushes.least().max(here + elsewhere)
    }
}

fn gates(rules: &Relevance<'_>, hope: &Hope<'_>, start: &Progress) -> Vec<Need> {
    let mut doors: Vec<(Spot, BTreeSet<_>)> = Vec::new();
    for (id, room) in rules.dungeon.each_room() {
        for (at, door) in room.doors.iter().filter(|(at, _)| !room.fixtures.contains_key(at)) {
            let wanted =
                door.links.iter().chain(&door.shown).filter(|link| link.on).map(|link| link.switch);
            let held: BTreeSet<_> =
                wanted.filter(|switch| hope.workers.plates(*switch).is_some()).collect();
            doors.extend((!held.is_empty()).then_some((Spot::new(id, *at), held)));
        }
    }
    let sets: BTreeSet<_> = doors.iter().map(|door| &door.1).collect();
    let gate = |set: &BTreeSet<_>| {
        let doors: Vec<_> =
            doors.iter().filter(|door| door.1.is_superset(set)).map(|door| door.0).collect();
        let is_needed = !hope.from(start, rules.dungeon.start, &doors).unmet().is_empty();
        let demand = Demand::new(&hope.workers, set.iter().copied(), Weights::ForDoor(doors[0]));
        is_needed.then_some(Need { met: Mark::Passed(doors[0]), doors, demand })
    };
    // The pushes of different gates are added up, so no two gates may count those of the same room.
    let mut counted = BTreeSet::new();
    let mut gates: Vec<_> = sets.into_iter().take(MAX_GATES).filter_map(gate).collect();
    for gate in &mut gates {
        gate.demand.keep_rooms(|room| !counted.contains(&room));
        counted.extend(gate.demand.rooms());
    }
    gates
}

/// The work that a need asks for in a room, if nothing but single steps can move the hero about it.
fn haul(rules: &Relevance<'_>, wings: &Wings<'_>, need: &Need, id: RoomId) -> Option<Haul> {
    let (room, plates) = (rules.dungeon.room(id), need.demand.single_plates(id));
    let exits = || room.exits().map(|(at, _)| Spot::new(id, at));
    let is_plain = Haul::fits(room.rect(), room.blocks.len())
        && !room.has(TileType::Ice)
        && !room.resets
        && room.conditions().next().is_none()
        && exits().all(|exit| need.doors.contains(&exit) || wings.comes_back_to(exit));
    let ends_here = !need.doors.is_empty() && need.doors.iter().all(|door| door.room == id);
    (is_plain && !plates.is_empty()).then(|| match ends_here {
        true => Haul::then_leave(&plates, need.doors.iter().map(|door| door.at)),
        false => Haul::at_once(&plates),
    })
}
