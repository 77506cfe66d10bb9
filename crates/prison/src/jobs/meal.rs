//! Eating: hold a seat, take a meal from a serving table, and sit down with it.

use super::going::{be_cut_off, kept_or_found, linger, search_in, squeeze_in, take_matching};
use super::staying::stay;
use crate::content::{Bonus, Facility, Need, RoomUse};
use crate::people::{Job, SATISFIED};
use crate::person_id::PersonId;
use crate::places::{Place, Search};
use crate::state::Account;
use crate::world::World;

const MINUTES: u32 = 15;

/// What a prisoner does at mealtime.
pub(crate) fn attend(world: &mut World, id: PersonId) -> bool {
    let (is_hungry, seat) = (world.need(id, Need::Food) >= SATISFIED, seat_search(world, id));
    let idling = if is_hungry {
        Job::Wait(Facility::MealCounter.into())
    } else {
        Job::Use(RoomUse::Dining.into())
    };
    // Those who have eaten stay seated, unless someone else might need the seat.
    let held = world.state.people[id].task.reserved.filter(|place| place.amenity == seat.amenity);
    let may_stay = !is_hungry && held.is_some_and(|place| world.places().has_vacancy_near(place));
    is_hungry && fetch_to(world, id, search_in(world, id, Facility::Seat, RoomUse::Dining))
        || may_stay && take_matching(world, id, idling, seat)
        || linger(world, id, idling, RoomUse::Dining)
        || squeeze_in(world, id, idling, seat)
        || be_cut_off(world, id, seat)
}

/// Sets off for a meal, if there is both a meal and a seat. The meal is set aside at once, so that a
/// crowd spreads over the tables that can feed it.
pub(crate) fn fetch(world: &mut World, id: PersonId) -> bool {
    fetch_to(world, id, seat_search(world, id))
}

fn fetch_to(world: &mut World, id: PersonId, seats: Search) -> bool {
    let Some(seat) = kept_or_found(world, id, seats).map(|seat| seat.at) else { return false };
    let tables = world.search(id, Facility::MealCounter).held_or_not().starting_at(seat);
    let is_stocked = |place| world.meals_at(place) > 0;
    let by_the_seat =
        || Some((world.find_where(world.confine(tables, RoomUse::Dining), is_stocked)?, seat));
    let elsewhere = || {
        let table = seats.confined_to.is_none().then(|| world.find_where(tables, is_stocked))??;
        Some((
            table,
            world.find(world.confine(seats.starting_at(table), RoomUse::Dining)).unwrap_or(seat),
        ))
    };
    let Some((table, seat)) = by_the_seat().or_else(elsewhere) else { return false };
    if let Some(counter) = world.counter_at(table) {
        world.state.meals.take_one(counter);
    }
    world.set_off(id, Job::FetchMeal, table, Some(Place { at: seat, amenity: seats.amenity }));
    true
}

pub(crate) fn carry_to_seat(world: &mut World, id: PersonId) {
    let quality = world.state.policy.meals;
    let prepared =
        world.state.reform.portions.checked_sub(1).map(|left| world.state.reform.portions = left);
    let price = world.adjusted(Bonus::MealPrice, quality.price_in(world.content));
    world.book(Account::Food, if prepared.is_some() { -price / 2 } else { -price });
    world.state.people.life_mut(id).diet = quality.strain();
    match world.state.people[id].task.reserved {
        Some(seat) => world.set_off(id, Job::Eat, seat.at, Some(seat)),
        None => world.stand(id, Job::Idle, 1),
    }
}

pub(crate) fn begin_eating(world: &mut World, id: PersonId) {
    stay(world, id, MINUTES);
}

fn seat_search(world: &World, id: PersonId) -> Search {
    world.search(id, Facility::Seat).within(RoomUse::Dining)
}
