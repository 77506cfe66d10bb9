//! Free time: see to the greatest need that can be met, or else go where there is company.

use crate::content::{Facility, Need, ObjectKind, RoomType, RoomUse};
use crate::jobs::beds::go_home;
use crate::jobs::going::{linger, stroll, use_place};
use crate::jobs::{contraband, ties, visit};
use crate::people::Job;
use crate::person_id::PersonId;
use crate::world::World;

pub(super) fn pass_the_time(world: &mut World, id: PersonId) -> bool {
    let mut wants: [_; Need::ALL.len()] = std::array::from_fn(|index| {
        let need = Need::ALL[index];
        let worth_a_trip = world.content.need(need).pastime?;
        Some((world.need(id, need), need)).filter(|(level, _)| *level >= worth_a_trip)
    });
    wants.sort_unstable();
    wants.into_iter().rev().flatten().any(|(_, need)| see_to(world, id, need))
        || contraband::raid_kitchen(world, id)
        || ties::join_friend(world, id)
        || spend_time_in(world, id, RoomUse::Leisure.into())
        || spend_time_in(world, id, RoomUse::Exercise.into())
        || go_home(world, id, Job::StayInCell)
}

fn see_to(world: &mut World, id: PersonId, need: Need) -> bool {
    let def = world.content.need(need);
    // Each tries the kinds in an order of their own, so that none stands idle while another is full.
    let first = world.spread(id) as usize % def.objects.len().max(1);
    let objects = def.objects[first..].iter().chain(&def.objects[..first]).copied();
    need == Need::Family && visit::invite(world, id)
        || objects.filter(is_used_alone).any(|kind| use_place(world, id, kind))
        || def.rooms.iter().any(|room| spend_time_in(world, id, *room))
}

/// A bed, a meal and a visit each have a job of their own.
fn is_used_alone(kind: &ObjectKind) -> bool {
    ![Facility::Bed, Facility::MealCounter, Facility::VisitTable].iter().any(|it| kind.offers(*it))
}

fn spend_time_in(world: &mut World, id: PersonId, room: RoomType) -> bool {
    stroll(world, id, room) || linger(world, id, Job::Use(room.into()), room)
}
