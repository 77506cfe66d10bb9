//! What the guards see, and which posts and patrols they hold.

use turnkey_grid::{Layer, Pos, Rect};

use crate::content::Role;
use crate::jobs::{beat, sight};
use crate::person_id::PersonId;
use crate::state::{Beat, BeatId};
use crate::world::World;

/// A post or a patrol, and who holds it now.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Staffing {
    /// Its number.
    pub id: BeatId,
    /// What the player set.
    pub beat: Beat,
    /// The guards who are on it, or on their way to it.
    pub guards: Vec<PersonId>,
}

pub(crate) fn staffing(world: &World) -> Vec<Staffing> {
    let mut holders = beat::holders(world);
    let staffed = |(id, beat): (&BeatId, &Beat)| Staffing {
        id: *id,
        beat: beat.clone(),
        guards: holders.remove(id).unwrap_or_default(),
    };
    world.state.beats.all.iter().map(staffed).collect()
}

pub(crate) fn watched(world: &World, level: i32) -> Layer<bool> {
    let guards =
        world.roster.with_role(Role::Guard).iter().filter(|id| sight::is_alert(world, **id));
    let mut seen = Layer::<bool>::new(world.site.extent());
    for from in guards.map(|id| world.position(*id)).filter(|at| at.z == level) {
        let more: Vec<_> = view_from(world, from, |at| !seen.get(at)).collect();
        more.into_iter().for_each(|at| seen.set(at, true));
    }
    for camera in sight::cameras(world).filter(|it| it.at.z == level) {
        let more: Vec<_> =
            view_from(world, camera.at, |at| !seen.get(at) && sight::is_on_camera(world, at))
                .collect();
        more.into_iter().for_each(|at| seen.set(at, true));
    }
    seen
}

/// The tiles in sight of one, among those that are asked about.
pub(crate) fn view_from(
    world: &World,
    from: Pos,
    is_asked: impl Fn(Pos) -> bool,
) -> impl Iterator<Item = Pos> {
    let near =
        Rect::at(from.point()).grown(sight::SIGHT as u16).intersection(world.site.extent().rect());
    let tiles = near.into_iter().flat_map(Rect::points).map(move |point| point.on(from.z));
    tiles.filter(move |at| is_asked(*at) && sight::sees(world, from, *at))
}
