//! Routes as a player would ask for them, from or to a bed that nobody may walk over.

use turnkey_grid::Pos;
use turnkey_nav::{Class, Route};

use crate::world::World;

pub(crate) fn route(world: &World, from: Pos, to: Pos, class: Class) -> Option<Route> {
    let [starts, ends] = [from, to].map(|end| world.site.approaches(end));
    let trips = starts.iter().flat_map(|start| ends.iter().map(move |end| (*start, *end)));
    let routes = trips.filter_map(|(start, end)| {
        let between = world.map.route(start, end, class)?.steps;
        let (off, on) = (over_bed(world, from, start), over_bed(world, to, end));
        Some(Route::through(off.into_iter().chain(between).chain(on.into_iter().rev()).collect()))
    });
    routes.min_by_key(|route| route.length)
}

/// The steps from a tile along its bed, up to the one from which `side` is stepped onto.
fn over_bed(world: &World, from: Pos, side: Pos) -> Vec<Pos> {
    let Some(bed) = world.site.object_at(from).filter(|_| from != side) else { return Vec::new() };
    let onward = |at: &Pos| {
        let steps = at.sides().into_iter().filter(|next| bed.footprint().contains(next.point()));
        let gap = |at: &Pos| at.point().manhattan_distance(side.point());
        steps.min_by_key(gap).filter(|next| gap(next) < gap(at))
    };
    std::iter::successors(Some(from), onward).collect()
}
