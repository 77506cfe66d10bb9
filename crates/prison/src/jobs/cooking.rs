//! Cooking: hold a cooker, fetch food from a fridge, cook it, and carry it to a serving table.

use turnkey_grid::Pos;

use super::going::{be_cut_off, kept_or_found, linger};
use super::rest::working_time;
use crate::content::{Facility, Role, RoomUse};
use crate::geometry::straight_distance;
use crate::people::{Access, Job};
use crate::person_id::PersonId;
use crate::world::{Event, World};

const MINUTES: u64 = 15;
const MINUTES_WITH_SINK: u64 = 10;
const BATCH: u16 = 12;
const BATCH_WITH_STORAGE: u16 = 20;
/// A storage room helps the kitchens within this many tiles.
const STORAGE_RANGE: i32 = 40;
/// The most meals that cooks put on one table.
const MAX_STOCK: usize = 100;

pub(crate) fn start_batch(world: &mut World, id: PersonId) -> bool {
    let cookers = world.search(id, Facility::Cooker);
    let fridges = world.search(id, Facility::Fridge).held_or_not();
    let table = has_supplies(world, cookers.from).then(|| emptiest_table(world, id)).flatten();
    let cooker = table.and_then(|_| kept_or_found(world, id, cookers));
    if let Some(fridge) = cooker.and_then(|cooker| world.find(fridges.starting_at(cooker.at))) {
        world.set_off(id, Job::FetchFood, fridge, cooker);
        return true;
    }
    be_cut_off(world, id, cookers)
        || be_cut_off(world, id, world.search(id, Facility::MealCounter))
        || be_cut_off(world, id, fridges)
        || linger(world, id, Job::Wait(cookers.amenity), RoomUse::Cooking)
}

/// Where money is tight, a career's food is brought in from the map's edge.
pub(crate) fn has_supplies(world: &World, kitchen: Pos) -> bool {
    let is_delivered = world.state.career.is_some() && world.state.rules.def().tight_money;
    !is_delivered || world.map.reaches_edge(kitchen, Access::Guard.class())
}

pub(crate) fn carry_to_cooker(world: &mut World, id: PersonId) {
    match world.state.people[id].task.reserved {
        Some(cooker) => world.set_off(id, Job::Cook, cooker.at, Some(cooker)),
        None => world.stand(id, Job::Idle, 1),
    }
}

pub(crate) fn begin_cooking(world: &mut World, id: PersonId) {
    let has_sink = world
        .rooms
        .at(world.position(id))
        .is_some_and(|kitchen| kitchen.has(Facility::Sink.into()));
    world.wake_in(id, working_time(world, id, if has_sink { MINUTES_WITH_SINK } else { MINUTES }));
}

pub(crate) fn carry_to_table(world: &mut World, id: PersonId) -> bool {
    if !world.state.people[id].task.arrived {
        return false;
    }
    let any_table = || world.find(world.search(id, Facility::MealCounter).held_or_not());
    let table = emptiest_table(world, id).or_else(any_table);
    table.map(|table| world.set_off(id, Job::Serve, table, None)).is_some()
}

pub(crate) fn serve(world: &mut World, id: PersonId) {
    let at = world.position(id);
    let storage = world.find(world.search(id, RoomUse::Storage).held_or_not().by_straight_line());
    let has_storage =
        storage.is_some_and(|storage| straight_distance(at, storage) <= STORAGE_RANGE);
    if let Some(table) = world.counter_at(at) {
        let batch = if has_storage { BATCH_WITH_STORAGE } else { BATCH };
        world.state.meals.serve(table, batch, world.now());
        world.events.push(Event::MealsServed(table));
    }
    world.stand(id, Job::Idle, 1);
}

/// The nearest table that is running out, or else the nearest that is not full.
fn emptiest_table(world: &World, id: PersonId) -> Option<Pos> {
    let full = world.roster.count(Role::Prisoner).saturating_add(2).min(MAX_STOCK) as u16;
    let tables = world.search(id, Facility::MealCounter).held_or_not();
    [full.div_ceil(3), full]
        .into_iter()
        .find_map(|enough| world.find_where(tables, |place| world.meals_at(place) < enough))
}
