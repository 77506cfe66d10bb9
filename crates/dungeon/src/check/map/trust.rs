//! How far the search of the map, which leaves enemies out, holds for the real game.

use std::collections::BTreeSet;

use crate::{Disguise, Dungeon, EnemyKind, Fixture, Room, RoomId, Spot, TileType};

/// Whether enemies and bombs can only hinder, so that what cannot be won on the map cannot be won.
///
/// An enemy can help by stopping a slide, holding a plate, dropping something elsewhere, making the
/// hero land on another tile, carrying them to the start, or staying alive while its death would shut
/// a door. One thrown bomb can break several things, and from afar.
pub(in crate::check) fn is_exact(dungeon: &Dungeon) -> bool {
    let links = || dungeon.rooms.iter().flat_map(Room::links);
    let shows: BTreeSet<_> =
        dungeon.rooms.iter().flat_map(Room::conditions).map(|link| link.switch).collect();
    let shuts: BTreeSet<_> = links().filter(|link| !link.on).map(|link| link.switch).collect();
    let only_opens = |switch| !shows.contains(&switch) && !shuts.contains(&switch);
    let has_lever = |switch| {
        dungeon
            .rooms
            .iter()
            .flat_map(|room| room.fixtures.values())
            .any(|one| *one == Fixture::Lever(switch))
    };
    let is_plain = |(id, room): (RoomId, &Room)| {
        let is_inert = |one: &Fixture| one.blocks() && !matches!(one, Fixture::Rubble(_));
        let deaths = room.enemies.keys().flat_map(|at| dungeon.death_switches(Spot::new(id, *at)));
        let mut drops = room.enemies.keys().flat_map(|at| dungeon.drops(Spot::new(id, *at)));
        let is_still =
            !room.has(TileType::Ice) && !room.is_puzzle() && room.conditions().next().is_none();
        let has_cracks = room.doors.values().any(|door| door.disguise == Some(Disguise::Cracked))
            || room.fixtures.values().any(|one| matches!(one, Fixture::Rubble(_)));
        !has_cracks
            && (room.enemies.is_empty()
                || is_still
                    && room.fixtures.values().all(is_inert)
                    && drops.next().is_none()
                    && deaths
                        .chain(room.cleared)
                        .all(|switch| only_opens(switch) && !has_lever(switch)))
    };
    !kinds(dungeon).any(|kind| kind.catches || kind.watch > 0) && dungeon.each_room().all(is_plain)
}

/// Whether an enemy might get the hero somewhere that moves alone do not.
pub(in crate::check) fn enemies_may_help(dungeon: &Dungeon) -> bool {
    let is_held = |fixture: &Fixture| matches!(fixture, Fixture::HeldPlate(_));
    let has_use = |room: &Room| room.has(TileType::Ice) || room.fixtures.values().any(is_held);
    kinds(dungeon).any(|kind| kind.catches)
        || dungeon.rooms.iter().any(|room| !room.enemies.is_empty() && has_use(room))
}

/// Every phase of every enemy that is placed or summoned.
fn kinds(dungeon: &Dungeon) -> impl Iterator<Item = &EnemyKind> {
    let placed = dungeon.rooms.iter().flat_map(|room| room.enemies.values());
    let placed = placed.flat_map(|kind| dungeon.kind(*kind).forms());
    let summoned = placed.clone().filter_map(|kind| kind.summons);
    placed.chain(summoned.flat_map(|kind| dungeon.kind(kind).forms()))
}
