//! The tunnels that the player knows of.

use turnkey_grid::Pos;

use crate::jobs::escape::tunnel_under_way;
use crate::world::World;

/// From this many per cent of a tunnel on, its soil is noticed.
const SOIL_SHOWS: u32 = 20;

/// A straight tunnel under the ground level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tunnel {
    /// The bed that it starts from.
    pub from: Pos,
    /// Where it came out, or will.
    pub to: Pos,
    /// Whether someone has come out of it. Otherwise it is still being dug.
    pub is_finished: bool,
}

/// Those that were finished within the last day, and those whose soil shows.
pub(crate) fn tunnels(world: &World) -> Vec<Tunnel> {
    let dug = world.state.tunnels.0.iter();
    let finished = dug.map(|dug| Tunnel { from: dug.from, to: dug.mouth, is_finished: true });
    finished.chain(being_dug(world)).collect()
}

pub(super) fn being_dug(world: &World) -> impl Iterator<Item = Tunnel> {
    let all = world.state.people.inmates().filter_map(|(.., it)| tunnel_under_way(world, it));
    let noticed = all.filter(|(.., done)| *done >= SOIL_SHOWS);
    noticed.map(|(from, to, _)| Tunnel { from, to, is_finished: false })
}
