//! Whether a plan would shut people in or let them out.

use std::collections::BTreeMap;

use turnkey_nav::NavMap;

use crate::build::Plan;
use crate::content::Role;
use crate::people::Access;
use crate::person_id::PersonId;
use crate::security::insecure_rooms;
use crate::words;
use crate::world::{World, nav_changes};

/// What the preview warns of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Consequences {
    /// The people who would lose their way to where they are going, their bed, or the rest of the prison.
    pub shut_in: usize,
    /// Whether prisoners could reach the map's edge from somewhere that is secure now.
    pub opens_way_out: bool,
}

impl Consequences {
    /// Each in words, such as "this shuts 3 people in".
    pub fn warnings(&self) -> impl Iterator<Item = String> + use<> {
        words::warnings(self.shut_in, self.opens_way_out)
    }
}

pub(crate) fn consequences(world: &World, plan: &Plan) -> Consequences {
    if nav_changes(&plan.edits).next().is_none() || world.roster.everyone() == 0 {
        return Consequences::default();
    }
    let (before, after) = (&world.map, world.map.what_if(nav_changes(&plan.edits)));
    let runaway = Access::Runaway.class();
    let is_opened = |pos| {
        before.passable(pos, runaway)
            && !before.reaches_edge(pos, runaway)
            && after.reaches_edge(pos, runaway)
    };
    let mut prisoners = world.roster.with_role(Role::Prisoner).iter().map(|id| world.position(*id));
    let opens_way_out = world.roster.count(Role::Prisoner) > 0
        && (prisoners.any(is_opened)
            || insecure_rooms(world, &after)
                .any(|room| world.rooms.tiles(&room).take(8).any(is_opened)));
    Consequences { shut_in: shut_in(world, &after), opens_way_out }
}

fn shut_in(world: &World, after: &NavMap) -> usize {
    let (before, guard) = (&world.map, Access::Guard.class());
    // Whoever stands where a wall will be steps aside.
    let staying: Vec<PersonId> = world
        .state
        .people
        .iter()
        .map(|(id, _)| id)
        .filter(|id| after.passable(world.position(*id), guard))
        .collect();
    let parts_of = |id: PersonId| {
        (before.component(world.position(id), guard), after.component(world.position(id), guard))
    };
    let mut crowds = BTreeMap::new();
    staying.iter().for_each(|id| *crowds.entry(parts_of(*id)).or_insert(0) += 1);
    // Where a part of the map falls apart, "the rest" is the piece with the most people.
    let mut rest = BTreeMap::new();
    for ((old, new), count) in crowds {
        let largest = rest.entry(old).or_insert((count, new));
        *largest = (*largest).max((count, new));
    }
    let is_shut_in = |id: &&PersonId| {
        let (walker, (old, new)) = (world.walker(**id), parts_of(**id));
        let (at, class) = (walker.at(), walker.class());
        let bed = world.state.people[**id].inmate.as_ref().and_then(|inmate| inmate.bed);
        let loses = |goal| {
            before.reachable(at, goal, class)
                && after.passable(goal, class)
                && !after.reachable(at, goal, class)
        };
        let is_left_behind = match before.reaches_edge(at, guard) {
            true => !after.reaches_edge(at, guard),
            false => rest[&old].1 != new,
        };
        is_left_behind || walker.goal().into_iter().chain(bed).any(loses)
    };
    staying.iter().filter(is_shut_in).count()
}
