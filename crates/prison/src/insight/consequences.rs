//! What a plan would do to people's ways about.

use std::collections::BTreeMap;

use turnkey_nav::NavMap;

use crate::content::ROOM;
use crate::world::{World, nav_changes};
use crate::{Access, Activity, PersonId, Plan, Role, Room};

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
        let shut_in = match self.shut_in {
            0 => None,
            1 => Some("this shuts 1 person in".into()),
            count => Some(format!("this shuts {count} people in")),
        };
        shut_in.into_iter().chain(self.opens_way_out.then(|| "this opens a way out".into()))
    }
}

pub(super) fn of(world: &World, plan: &Plan) -> Consequences {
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

/// The valid rooms where prisoners live or gather, from which a runaway could reach the map's edge.
pub(crate) fn insecure_rooms<'a>(
    world: &'a World,
    map: &'a NavMap,
) -> impl Iterator<Item = Room> + 'a {
    let class = Access::Runaway.class();
    world.rooms.all().into_iter().filter(move |room| {
        let is_theirs = [ROOM.cell, ROOM.dormitory, ROOM.holding_cell].contains(&room.kind)
            || Activity::ALL.iter().any(|activity| activity.room() == Some(room.kind));
        let mut tiles = std::iter::once(room.at)
            .chain(std::iter::once_with(|| world.rooms.tiles(room)).flatten());
        is_theirs
            && room.is_valid()
            && tiles
                .find(|pos| map.passable(*pos, class))
                .is_some_and(|pos| map.reaches_edge(pos, class))
    })
}
