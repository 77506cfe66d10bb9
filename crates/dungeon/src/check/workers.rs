//! What works each switch.

use turnkey_grid::Point;

use crate::{Dungeon, Fixture, Room, RoomId, Spot, SwitchId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Worker {
    HeldPlate(Spot),
    /// A lever, which can also turn it off.
    Lever(RoomId),
    /// Anything else in a room.
    InRoom(RoomId),
    Item,
    Alarm,
}

impl Worker {
    pub(super) fn room(&self) -> Option<RoomId> {
        match *self {
            Self::HeldPlate(Spot { room, .. }) | Self::Lever(room) | Self::InRoom(room) => {
                Some(room)
            }
            Self::Item | Self::Alarm => None,
        }
    }
}

/// By the switch's id.
pub(super) struct Workers(Vec<Vec<Worker>>);

impl Workers {
    pub(super) fn of(dungeon: &Dungeon) -> Self {
        let mut workers = vec![Vec::new(); dungeon.switches.len()];
        let mut add = |switch: SwitchId, worker| workers[usize::from(switch.0)].push(worker);
        for (id, room) in dungeon.each_room() {
            for (at, fixture) in &room.fixtures {
                let worker = match fixture {
                    Fixture::HeldPlate(_) => Worker::HeldPlate(Spot::new(id, *at)),
                    Fixture::Lever(_) => Worker::Lever(id),
                    _ => Worker::InRoom(id),
                };
                fixture.switch().into_iter().for_each(|switch| add(switch, worker));
            }
            let deaths =
                room.enemies.keys().flat_map(|at| dungeon.death_switches(Spot::new(id, *at)));
            deaths.chain(room.cleared).for_each(|switch| add(switch, Worker::InRoom(id)));
        }
        dungeon
            .items
            .iter()
            .filter_map(|item| item.switch)
            .for_each(|switch| add(switch, Worker::Item));
        dungeon.alarm_switch.into_iter().for_each(|switch| add(switch, Worker::Alarm));
        Self(workers)
    }

    pub(super) fn all(&self, switch: SwitchId) -> &[Worker] {
        &self.0[usize::from(switch.0)]
    }

    /// The room and the tiles of a switch's plates, if nothing works it but held plates in one room.
    pub(super) fn plates(&self, switch: SwitchId) -> Option<(RoomId, Vec<Point>)> {
        let room = self.all(switch).first()?.room()?;
        let plate = |worker: &Worker| match worker {
            Worker::HeldPlate(spot) if spot.room == room => Some(spot.at),
            _ => None,
        };
        Some((room, self.all(switch).iter().map(plate).collect::<Option<_>>()?))
    }
}

/// Whether it is a fault if the hero can never work a fixture. A block or an enemy may hold a plate.
pub(super) fn is_meant_to_be_worked(room: &Room, at: Point, fixture: &Fixture) -> bool {
    match fixture {
        Fixture::Chest { .. } | Fixture::Character(_) => true,
        Fixture::HeldPlate(_) => !room.blocks.contains_key(&at) && room.enemies.is_empty(),
        _ => fixture.switch().is_some() || !fixture.items().is_empty(),
    }
}
