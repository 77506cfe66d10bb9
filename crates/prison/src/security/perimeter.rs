//! Which rooms a runaway could get out of.

use turnkey_nav::NavMap;

use crate::people::Access;
use crate::rooms::Room;
use crate::world::World;

/// The valid rooms where prisoners live or gather, from which a runaway could reach the map's edge.
pub(crate) fn insecure_rooms<'a>(
    world: &'a World,
    map: &'a NavMap,
) -> impl Iterator<Item = Room> + 'a {
    let class = Access::Runaway.class();
    world.rooms.all().into_iter().filter(move |room| {
        let is_theirs = room.kind.is_for_sleeping() || room.kind.is_for_gathering();
        let mut tiles = std::iter::once(room.at)
            .chain(std::iter::once_with(|| world.rooms.tiles(room)).flatten());
        is_theirs
            && room.is_valid()
            && tiles
                .find(|pos| map.passable(*pos, class))
                .is_some_and(|pos| map.reaches_edge(pos, class))
    })
}
