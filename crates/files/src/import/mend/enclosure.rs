//! Their rooms need only be indoors, and many not even that. Ours need walls and a space of their own.

use std::collections::BTreeSet;

use turnkey_grid::{Dir, Pos};
use turnkey_prison::{
    Access, Area, Build, DoorKind, Object, Problem, Room, RoomType, Sector, WallMaterial,
};

use super::clearing;
use crate::import::Import;
use crate::import::flood::flood;

/// A gap of up to this many tiles is a doorway, and a wider one gets a wall with a door in it.
const WIDEST_DOORWAY: usize = 3;
/// Replacing a fence or closing one gap may show another.
const ROUNDS: usize = 3;
const PASTIMES: [&str; 4] = ["phone", "tv", "pool_table", "weights"];

pub(super) fn mend(import: &mut Import) {
    for _ in 0..ROUNDS {
        for first in import.prison.rooms().all().into_iter().filter(|room| !room.is_valid()) {
            // Mending one room often mends its neighbour, or takes its first tile.
            let room = import.prison.rooms().at(first.at).filter(|_| import.may_mend());
            match room.map(|room| (room, room.problems().next())) {
                Some((room, Some(Problem::NotEnclosed | Problem::SharedSpace))) => {
                    close(import, room)
                }
                Some((room, Some(Problem::TooSmall))) => enlarge(import, room),
                _ => {}
            }
        }
    }
}

fn close(import: &mut Import, room: Room) {
    let mut gap: BTreeSet<_> =
        import.prison.rooms().gap(import.prison.site(), &room).into_iter().collect();
    if let Some(&at) = gap.first().filter(|at| import.prison.site().tile(**at).is_fence()) {
        let what = format!(
            "Replaced the fence around the {} with a wall, as a fence makes no indoor room.",
            room.kind
        );
        import.mend(at, what, gap.into_iter().map(wall));
        return;
    }
    while let Some(first) = gap.first().copied().filter(|_| import.may_mend()) {
        let run: Vec<_> = flood(first, |at| gap.contains(&at)).into_iter().collect();
        gap.retain(|at| !run.contains(at));
        let mut displaced: Vec<_> = run
            .iter()
            .flat_map(|at| {
                import
                    .prison
                    .site()
                    .object_at(*at)
                    .into_iter()
                    .chain(import.prison.site().fitting_at(*at))
            })
            .collect();
        displaced.sort_by_key(|it| (it.at, it.kind));
        displaced.dedup();
        import.prison.build_all(
            displaced.iter().map(|it| Build::Demolish { area: Area::at(it.at), floors: false }),
        );
        if run.len() <= WIDEST_DOORWAY && is_doorway(import, &run) {
            let what = format!(
                "Put a door in the doorway of the {}, which needs a space of its own.",
                room.kind
            );
            import.mend(first, what, run.iter().copied().map(door));
        } else {
            let what = format!("Walled off the {}, which needs a space of its own.", room.kind);
            import.mend(run[run.len() / 2], what, run.iter().copied().map(wall));
            open_doors(import, &run);
        }
        displaced.into_iter().for_each(|object| clearing::put_back(import, object));
    }
}

/// Whether a wall stands at each end of the run.
fn is_doorway(import: &Import, run: &[Pos]) -> bool {
    let walls =
        run.iter().flat_map(|at| at.sides()).filter(|at| import.prison.site().tile(*at).divides());
    walls.count() >= 2
}

/// Makes a door of one tile of a new wall, and of any other that now parts two places.
fn open_doors(import: &mut Import, run: &[Pos]) {
    let (later, earlier) = (&run[run.len() / 2..], &run[..run.len() / 2]);
    let mut has_door = false;
    for &at in later.iter().chain(earlier) {
        let (site, map) = (import.prison.site(), import.prison.map());
        let is_wanted = |dir: &Dir| {
            let (a, b) = (at.step(*dir), at.step(dir.opposite()));
            let is_free = |at| site.is_walkable(at) && site.tile(at).door().is_none();
            is_free(a) && is_free(b) && !(has_door && map.reachable(a, b, Access::Prisoner.class()))
        };
        if [Dir::North, Dir::East].iter().any(is_wanted) {
            import.prison.build_all([door(at)]);
            has_door = true;
        }
    }
}

/// A room that is painted on only a part of its space gets all of it.
fn enlarge(import: &mut Import, room: Room) {
    let fill = Build::Fill { at: room.at, room: room.kind };
    let plan = import.prison.plan(&fill);
    let is_modest = plan.tally().changed <= 4 * u64::from(room.kind.def().minimum);
    if is_modest && plan.results().all(|(at, _)| import.prison.rooms().at(at).is_none()) {
        import.mend(
            room.at,
            format!("Painted all of the space of the {}, which was too small.", room.kind),
            [fill],
        );
    }
}

/// Their pastimes work anywhere, and ours only in a room.
pub(super) fn paint_halls(import: &mut Import) {
    let site = import.prison.site();
    let objects = site.objects();
    let pastimes: Vec<_> = objects.filter(|it| PASTIMES.contains(&it.kind.name())).collect();
    let room = RoomType::named("common_room").expect("it is built in");
    for Object { kind, at, .. } in pastimes {
        let (prison, fill) = (&import.prison, Build::Fill { at, room });
        let is_in_hall = prison.rooms().at(at).is_none()
            && prison.site().tile(at).sector != Sector::Staff
            && import.may_mend();
        // A hall is indoors, which tells it from the grounds within a fence.
        let is_hall = |at: Pos| {
            prison.rooms().at(at).is_none()
                && !at.sides().iter().any(|it| prison.site().tile(*it).is_fence())
        };
        if is_in_hall && prison.plan(&fill).results().all(|(at, _)| is_hall(at)) {
            import.mend(
                at,
                format!("Made a common room of the hall, so that the {kind} in it can be used."),
                [fill],
            );
        }
    }
}

fn wall(at: Pos) -> Build {
    Build::Wall { area: Area::at(at), material: WallMaterial::default() }
}

fn door(at: Pos) -> Build {
    Build::Door { at, kind: DoorKind::Plain, axis: None }
}
