//! Free time: see to the greatest need that can be met, or else go where there is company.

use super::beds::go_home;
use super::going::{linger, stroll, use_place};
use super::prisoner::level;
use super::visit;
use crate::content::{OBJECT, ROOM};
use crate::people::Job;
use crate::world::World;
use crate::{Need, PersonId, RoomType, trouble};

/// The needs that are seen to in free time, and the level from which each is worth the trip.
const PASTIMES: [(Need, u8); 6] = [
    (Need::Toilet, 45),
    (Need::Hygiene, 55),
    (Need::Exercise, 45),
    (Need::Recreation, 25),
    (Need::Family, 25),
    (Need::Freedom, 45),
];

pub(super) fn pass_the_time(world: &mut World, id: PersonId) -> bool {
    let mut wants = PASTIMES.map(|(need, from)| {
        Some((level(world, id, need), need)).filter(|(level, _)| *level >= from)
    });
    wants.sort_unstable();
    wants.into_iter().rev().flatten().any(|(_, need)| see_to(world, id, need))
        || trouble::raid_kitchen(world, id)
        || spend_time_in(world, id, ROOM.common_room)
        || spend_time_in(world, id, ROOM.yard)
        || go_home(world, id, Job::StayInCell)
}

fn see_to(world: &mut World, id: PersonId, need: Need) -> bool {
    let mut objects =
        need.def().objects.iter().copied().filter(|kind| *kind != OBJECT.visitor_table);
    need == Need::Family && visit::invite(world, id)
        || objects.any(|kind| use_place(world, id, kind))
        || need.def().rooms.iter().any(|room| spend_time_in(world, id, *room))
}

fn spend_time_in(world: &mut World, id: PersonId, room: RoomType) -> bool {
    stroll(world, id, room) || linger(world, id, Job::Use(room.into()), room)
}
