//! Friends, enemies and gangs.

use turnkey_grid::Pos;

use crate::geometry::straight_distance;
use crate::people::{Grudge, Happening, Job};
use crate::person_id::PersonId;
use crate::places::{Amenity, Place};
use crate::world::World;

/// What being attacked or robbed adds to the victim's resentment.
const WRONGED: u8 = 12;
/// A prisoner walks this far to pass the time with a friend.
const WORTH_THE_WALK: i32 = 60;
const TOGETHER: i32 = 4;

pub(crate) fn are_allies(world: &World, a: PersonId, b: PersonId) -> bool {
    let [own, other] = [a, b].map(|id| world.state.people.life(id));
    own.friend == Some(b) || own.gang.is_some() && own.gang == other.gang
}

/// Whether the first bears the second a grudge, or they are in different gangs.
pub(crate) fn are_foes(world: &World, a: PersonId, b: PersonId) -> bool {
    let [own, other] = [a, b].map(|id| world.state.people.life(id));
    own.enemy == Some(b) && !are_allies(world, a, b)
        || own.gang.zip(other.gang).is_some_and(|(own, other)| own != other)
}

/// One prisoner has wronged another. Both remember it, and the victim and their friend bear a grudge.
pub(crate) fn wrong(world: &mut World, [culprit, victim]: [PersonId; 2], memories: [Happening; 2]) {
    if !world.state.rules.def().ties {
        return;
    }
    [culprit, victim].into_iter().zip(memories).for_each(|(id, it)| world.remember(id, it));
    let people = &mut world.state.people;
    people.life_mut(victim).resent(Grudge::Wronged, WRONGED);
    let friend = people.present(people.life(victim).friend).filter(|id| *id != culprit);
    friend.into_iter().chain([victim]).for_each(|id| people.life_mut(id).enemy = Some(culprit));
}

/// Whether loyalty takes a content prisoner into a riot: to a gang, or to a friend who has joined it.
pub(crate) fn is_drawn_in(world: &World, id: PersonId) -> bool {
    let (life, people) = (world.state.people.life(id), &world.state.people);
    life.gang.is_some() || life.friend.and_then(|it| people.prisoners_job(it)) == Some(Job::Riot)
}

/// Goes to a friend who is passing the time in some room.
pub(crate) fn join_friend(world: &mut World, id: PersonId) -> bool {
    let people = &world.state.people;
    let place = people.present(people.life(id).friend).and_then(|it| people[it].task.reserved);
    let Some(Place { at, amenity: amenity @ Amenity::Floor(_) }) = place else { return false };
    let from = world.position(id);
    let is_free = |spot: &Pos| {
        world.places().exists(Place { at: *spot, amenity })
            && world.places().holder(*spot).is_none()
            && world.map.reachable(from, *spot, world.class_of(id))
    };
    let is_worth_it = (TOGETHER..=WORTH_THE_WALK).contains(&straight_distance(from, at));
    let beside = is_worth_it.then(|| at.sides().into_iter().find(is_free)).flatten();
    beside.map(|spot| world.set_off_to(id, Job::Use(amenity), spot, amenity)).is_some()
}
