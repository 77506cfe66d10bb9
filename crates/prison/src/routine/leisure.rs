//! Free time: see to the greatest need that can be met, or else go where there is company.

use std::cmp::Reverse;

use smallvec::SmallVec;

use crate::content::{Facility, Need, ObjectKind, RoomType, RoomUse};
use crate::jobs::beds::go_home;
use crate::jobs::going::{linger, stroll, use_place};
use crate::jobs::{contraband, ties, visit};
use crate::people::Job;
use crate::person_id::PersonId;
use crate::world::World;

/// From this much resentment on, a prisoner looks for something to soothe it.
const SORE: u8 = 15;

pub(super) fn pass_the_time(world: &mut World, id: PersonId) -> bool {
    let mut wants: [_; Need::SLOTS.len()] = std::array::from_fn(|index| {
        let need = *world.content.needs().get(index)?;
        let worth_a_trip = world.content.need(need).pastime?;
        Some((world.need(id, need), need)).filter(|(level, _)| *level >= worth_a_trip)
    });
    wants.sort_unstable();
    seek_solace(world, id)
        || wants.into_iter().rev().flatten().any(|(_, need)| see_to(world, id, need))
        || contraband::raid_kitchen(world, id)
        || ties::join_friend(world, id)
        || spend_time_in(world, id, RoomUse::Leisure.into())
        || spend_time_in(world, id, RoomUse::Exercise.into())
        || go_home(world, id, Job::StayInCell)
}

/// Someone resentful goes to the object that soothes most, among those that are vacant.
fn seek_solace(world: &mut World, id: PersonId) -> bool {
    if world.state.people.life(id).resentment < SORE {
        return false;
    }
    let offered =
        world.content.objects().filter(|it| it.def().soothes > 0 && world.places().is_offered(*it));
    let mut kinds: Vec<_> = offered.collect();
    kinds.sort_by_key(|kind| Reverse(kind.def().soothes));
    kinds.into_iter().any(|kind| use_place(world, id, kind))
}

pub(super) fn see_to(world: &mut World, id: PersonId, need: Need) -> bool {
    let def = world.content.need(need);
    // Each tries the kinds in an order of their own, so that none stands idle while another is full.
    let mut objects: SmallVec<[ObjectKind; 8]> =
        def.objects.iter().copied().filter(|kind| world.places().is_offered(*kind)).collect();
    let first = world.spread(id) as usize % objects.len().max(1);
    objects.rotate_left(first);
    need == Need::Family && visit::invite(world, id)
        || objects.into_iter().filter(is_used_alone).any(|kind| use_place(world, id, kind))
        || def.rooms.iter().any(|room| spend_time_in(world, id, *room))
}

/// A bed, a meal and a visit each have a job of their own.
fn is_used_alone(kind: &ObjectKind) -> bool {
    ![Facility::Bed, Facility::MealCounter, Facility::VisitTable].iter().any(|it| kind.offers(*it))
}

fn spend_time_in(world: &mut World, id: PersonId, room: RoomType) -> bool {
    stroll(world, id, room) || linger(world, id, Job::Use(room.into()), room)
}
