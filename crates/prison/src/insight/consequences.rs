//! Whether a plan would shut people in or let them out.

use std::collections::BTreeMap;

use turnkey_nav::NavMap;

use super::cut_off::{DESTINATIONS, beds_without_aisle, cut_off};
use crate::build::Plan;
use crate::content::{Role, RoomType};
use crate::people::Access;
use crate::person_id::PersonId;
use crate::security::insecure_rooms;
use crate::words;
use crate::world::{World, nav_changes, rezone};

/// What the preview warns of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Consequences {
    /// The people who would lose their way to where they are going, their bed, or the rest of the prison.
    pub shut_in: usize,
    /// Whether prisoners could reach the map's edge from somewhere that is secure now.
    pub opens_way_out: bool,
    /// The prisoners who would lose the use of their bed, from rule set 2 on.
    pub kept_from_bed: usize,
    /// The beds that would have no aisle.
    pub beds_without_aisle: usize,
    /// For each kind of room that the timetable names, the prisoners who could reach none.
    cut_off: [usize; DESTINATIONS.len()],
}

impl Consequences {
    /// Each in words, such as "this shuts 3 people in".
    pub fn warnings(&self) -> impl Iterator<Item = String> + use<> {
        let cut_off = DESTINATIONS.map(RoomType::from).into_iter().zip(self.cut_off);
        let cut_off = cut_off
            .filter(|(_, count)| *count > 0)
            .map(|(room, count)| words::cut_off_warning(room, count));
        words::warnings(self.shut_in, self.opens_way_out)
            .chain(words::bed_warnings(self.kept_from_bed, self.beds_without_aisle))
            .chain(cut_off)
    }
}

pub(crate) fn consequences(world: &World, plan: &Plan) -> Consequences {
    let (rules, mut found) = (world.state.rules, Consequences::default());
    let rebuilds = nav_changes(rules, &plan.edits).next().is_some();
    let rezones = plan.edits.iter().any(|edit| edit.before.sector != edit.after.sector);
    let has_people = world.roster.everyone() > 0;
    if !(rebuilds || rezones) || !(has_people || rules.def().solid_beds) {
        return found;
    }
    let mut after = world.map.what_if(nav_changes(rules, &plan.edits));
    if rebuilds && has_people {
        (found.shut_in, found.opens_way_out) =
            (shut_in(world, &after), opens_way_out(world, &after));
    }
    if rules.def().solid_beds {
        found.beds_without_aisle = beds_without_aisle(world, plan, &after);
    }
    if rules.def().sectors {
        rezone(&mut after, &plan.edits);
        (found.kept_from_bed, found.cut_off) = cut_off(world, plan, &after);
    }
    found
}

fn opens_way_out(world: &World, after: &NavMap) -> bool {
    let (before, runaway) = (&world.map, Access::Runaway.class());
    let is_opened = |pos| {
        before.passable(pos, runaway)
            && !before.reaches_edge(pos, runaway)
            && after.reaches_edge(pos, runaway)
    };
    let mut prisoners = world.roster.with_role(Role::Prisoner).iter().map(|id| world.position(*id));
    world.roster.count(Role::Prisoner) > 0
        && (prisoners.any(is_opened)
            || insecure_rooms(world, after)
                .any(|room| world.rooms.tiles(&room).take(8).any(is_opened)))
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
