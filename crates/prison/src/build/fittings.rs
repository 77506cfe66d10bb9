//! The rules for what hangs on walls and ceilings.

use turnkey_grid::Pos;

use super::{Plan, Skip, Verdict};
use crate::site::{Edit, Fitting, Object, Site, Tile};

/// `moved` is a fitting that will be out of the way by then.
pub(super) fn judge(site: &Site, object: Object, moved: Option<Object>) -> Verdict {
    let (tile, fitting) = (site.tile(object.at), fitting_of(object));
    Skip::OutsideMap.when(!site.extent().contains(object.at))?;
    Skip::NoFloor.when(site.is_void(object.at))?;
    let is_taken = tile.fitting.is_some() && site.fitting_at(object.at) != moved;
    Skip::Occupied.when(is_taken || !tile.has_headroom())?;
    Skip::NoWall.when(fitting.wall(object.at).is_some_and(|it| !site.tile(it).bears_fittings()))
}

pub(super) fn fitting_of(object: Object) -> Fitting {
    Fitting { kind: object.kind, facing: object.facing }
}

/// Adds to a plan the removal of whatever hangs on the walls that it takes away.
pub(super) fn take_down_unsupported(site: &Site, plan: &mut Plan) {
    let is_lost = |edit: &&Edit| edit.before.bears_fittings() && !edit.after.bears_fittings();
    let hanging_on = |wall: Pos| {
        let hangs_there = move |at: &Pos| {
            site.tile(*at).fitting.is_some_and(|fitting| fitting.wall(*at) == Some(wall))
        };
        wall.sides().into_iter().filter(hangs_there)
    };
    let loose = plan.edits.iter().filter(is_lost).flat_map(|edit| hanging_on(edit.pos)).collect();
    plan.amend(site, loose, |tile| Tile { fitting: None, ..tile });
}
