//! What guards and cameras see, by day and in the dark.

use std::cell::LazyCell;

use turnkey_grid::{Pos, Rng};

use super::station;
use crate::content::{EffectKind, Facility, Role};
use crate::geometry::straight_distance;
use crate::people::Job;
use crate::person_id::PersonId;
use crate::rooms::Room;
use crate::site::{Object, in_sight};
use crate::state::Surveillance;
use crate::time::Tick;
use crate::world::World;

pub(crate) const SIGHT: i32 = 16;
/// How far anyone sees into the dark.
const SIGHT_IN_THE_DARK: i32 = 4;
const DAYLIGHT: std::ops::Range<u8> = 6..20;
const CAMERAS_PER_OPERATOR: u32 = 8;
/// Counting the cameras looks at the whole map.
const BETWEEN_COUNTS: u64 = 15 * Tick::MINUTE;

/// Whether a guard or a camera has a tile in sight.
pub(crate) fn is_watched(world: &World, at: Pos) -> bool {
    let mut guards = world.roster.guards_on_level(at, SIGHT as u16);
    let is_dark = LazyCell::new(|| is_dark(world, at));
    let sees_it = |from| sees_unless_dark(world, from, at, || *is_dark);
    guards.any(|guard| sees_it(world.position(guard)) && is_alert(world, guard))
        || is_on_camera(world, at)
}

/// Whether a guard sees anything.
pub(crate) fn is_alert(world: &World, guard: PersonId) -> bool {
    !world.state.rules.def().feels_layout || world.state.people[guard].task.job != Job::KnockedOut
}

/// Whether someone on one tile would see another.
pub(crate) fn sees(world: &World, from: Pos, at: Pos) -> bool {
    sees_unless_dark(world, from, at, || is_dark(world, at))
}

/// The rule of sight. Whether `at` is dark is slow to work out, so it is asked only if it matters.
fn sees_unless_dark(world: &World, from: Pos, at: Pos, is_dark: impl FnOnce() -> bool) -> bool {
    in_sight(&world.site, from, at, SIGHT)
        && (straight_distance(from, at) <= SIGHT_IN_THE_DARK || !is_dark())
}

/// With utilities, a tile that no lamp lights is dark at night, and all day in a room with no window.
pub(crate) fn is_dark(world: &World, at: Pos) -> bool {
    let lacks_daylight = || world.rooms.at(at).is_some_and(|room| is_windowless(&room));
    world.supply.is_some()
        && (!DAYLIGHT.contains(&world.now().hour()) || lacks_daylight())
        && !world.site.is_under(at, EffectKind::Light)
}

/// Whether no daylight comes into a room.
pub(crate) fn is_windowless(room: &Room) -> bool {
    room.kind.def().indoor && !room.has(Facility::Window.into())
}

/// Whether an operator sees a tile now. With too few screens, each camera is shown for a share of the minutes.
pub(crate) fn is_on_camera(world: &World, at: Pos) -> bool {
    let Surveillance { screens, cameras, .. } = *world.state.surveillance;
    let is_shown = |camera: Pos| {
        screens >= cameras
            || Rng::keyed(0, (camera, world.now().0 / Tick::MINUTE)).chance(screens, cameras)
    };
    screens > 0
        && world
            .site
            .in_range_of(at, EffectKind::Watch)
            .any(|camera| sees(world, camera.at, at) && is_shown(camera.at))
}

/// Once a minute, notes which desks of the security room are staffed.
pub(crate) fn count_screens(world: &mut World) {
    let has_had_any = world.state.surveillance.screens > 0 || world.state.surveillance.works_doors;
    if !world.now().0.is_multiple_of(Tick::MINUTE)
        || world.roster.count(Role::Operator) == 0 && !has_had_any
    {
        return;
    }
    let staffed = |facility: Facility| {
        world.places().all(facility).filter(|at| station::is_staffed(world, *at)).count() as u32
    };
    let (screens, works_doors) =
        (CAMERAS_PER_OPERATOR * staffed(Facility::Monitor), staffed(Facility::DoorConsole) > 0);
    let Surveillance { screens: before, cameras: known, .. } = *world.state.surveillance;
    let cameras = match screens {
        0 => 0,
        _ if before > 0 && !world.now().0.is_multiple_of(BETWEEN_COUNTS) => known,
        _ => cameras(world).count() as u32,
    };
    let surveillance = &mut world.state.surveillance;
    (surveillance.screens, surveillance.cameras, surveillance.works_doors) =
        (screens, cameras, works_doors);
}

/// The cameras that work.
pub(crate) fn cameras(world: &World) -> impl Iterator<Item = Object> {
    world.site.extent().chunks().flat_map(|chunk| world.site.with_effect(chunk, EffectKind::Watch))
}
