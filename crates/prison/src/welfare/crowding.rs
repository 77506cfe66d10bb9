//! Crowding in the rooms where prisoners spend the day.

use std::collections::BTreeMap;

use crate::content::RoomUse;
use crate::people::Job;
use crate::rooms::Room;
use crate::time::Tick;
use crate::world::World;

/// Heads are counted twice an hour, when those who answered the bell have arrived.
const BETWEEN_COUNTS: u64 = Tick::HOUR / 2;
const AFTER_THE_BELL: u64 = 25 * Tick::MINUTE;
/// What one count adds to the crowding that a prisoner feels, in a room with twice as many as it
/// has space for.
const CROWDED: u32 = 16;
const MOST_AT_ONCE: u32 = 24;
/// In an uncrowded room, the crowding that a prisoner feels falls by one part in this many.
const RELIEF: u8 = 24;

pub(super) fn tick(world: &mut World) {
    if world.now().0 % BETWEEN_COUNTS != AFTER_THE_BELL {
        return;
    }
    let mut heads = BTreeMap::new();
    let whereabouts: Vec<_> = (world.state.people.inmates())
        .map(|(id, person, _)| {
            let is_in_cell = matches!(person.task.job, Job::Sleep | Job::StayInCell)
                && person.task.reserved.is_none();
            let room = (!is_in_cell).then(|| world.rooms.at(world.position(id))).flatten();
            let room = room.filter(can_be_crowded);
            room.inspect(|room| *heads.entry(room.at).or_insert(0) += 1);
            (id, room.map(|room| (room.at, room.comfortable_for())))
        })
        .collect();
    for (id, room) in whereabouts {
        match room.filter(|(at, comfortable)| heads[at] > *comfortable) {
            Some((at, comfortable)) => {
                let (life, more) = (
                    world.state.people.life_mut(id),
                    (CROWDED * (heads[&at] - comfortable)).div_ceil(comfortable),
                );
                life.crowding = life.crowding.saturating_add(more.min(MOST_AT_ONCE) as u8).min(100);
                life.crowded_at = Some(at);
            }
            None if world.state.people.life(id).crowding > 0 => {
                let life = world.state.people.life_mut(id);
                life.crowding -= life.crowding.div_ceil(RELIEF);
            }
            None => {}
        }
    }
}

/// A room with beds is felt by its grade instead, and nobody stays at the bus stop.
pub(crate) fn can_be_crowded(room: &Room) -> bool {
    !room.kind.is_for(RoomUse::Home) && !room.kind.is_for(RoomUse::Arrivals)
}
