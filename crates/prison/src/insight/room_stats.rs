//! A room's capacity, use and grade.

use std::collections::BTreeMap;

use turnkey_grid::Pos;

use super::Inquiry;
use crate::content::{Facility, Role, RoomUse};
use crate::places::Grade;
use crate::rooms::Room;
use crate::welfare;
use crate::world::World;

/// How much a room holds, and how it is used now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoomStats {
    /// How many can use it at once: its beds, seats or other places, or else those who fit in
    /// without feeling crowded. For an invalid room it is 0.
    pub capacity: u32,
    /// Everyone who is in it now.
    pub occupants: u32,
    /// Whether there are more prisoners in it than [`Room::comfortable_for`], and they feel it.
    pub is_crowded: bool,
    /// Its beds, whether or not they can be used.
    pub beds: u32,
    /// The prisoners who own one of the beds that can be used.
    pub residents: u32,
    /// Its grade, if it has beds.
    pub grade: Option<Grade>,
}

impl Inquiry<'_> {
    /// A room's capacity, use and grade.
    pub fn room(&mut self, room: &Room) -> RoomStats {
        let (world, places) = (self.world, self.world.places());
        let furnishing = places.furnishing(&world.rooms, room);
        let of = |facility: Facility| places.in_room(&world.rooms, room, facility.into());
        let capacity = match room.kind.def().capacity {
            _ if !room.is_valid() => 0,
            _ if room.kind.is_for(RoomUse::Solitary) => 1,
            Some(facility) => of(facility).count() as u32,
            None => room.comfortable_for(),
        };
        let heads = self.heads.get_or_insert_with(|| count_heads(world));
        let [occupants, prisoners] = heads.get(&room.at).copied().unwrap_or_default();
        RoomStats {
            capacity,
            occupants,
            is_crowded: world.state.rules.def().feels_layout
                && welfare::can_be_crowded(room)
                && prisoners > room.comfortable_for(),
            beds: furnishing.beds,
            residents: of(Facility::Bed).filter(|bed| places.holder(*bed).is_some()).count() as u32,
            grade: furnishing.grade(room.tiles),
        }
    }
}

/// By each room's first tile, the people in it and the prisoners among them.
pub(super) type Heads = BTreeMap<Pos, [u32; 2]>;

fn count_heads(world: &World) -> Heads {
    let mut heads = Heads::new();
    for (id, person) in world.state.people.iter() {
        if let Some(room) = world.rooms.at(world.position(id)) {
            let [all, prisoners] = heads.entry(room.at).or_default();
            (*all, *prisoners) = (*all + 1, *prisoners + u32::from(person.role == Role::Prisoner));
        }
    }
    heads
}
