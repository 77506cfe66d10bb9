//! The furniture of one space, and whether people can get past it. In their game people walk over
//! nearly everything.

use std::collections::BTreeSet;

use turnkey_grid::{Dir, Pos};
use turnkey_prison::{Object, ObjectKind, Prison, Structure};

use crate::import::flood::{flood, is_floor};

/// A space is looked at within this many tiles of where it is asked about.
const REACH: u32 = 32;
/// No more places than this are tried for one object.
const MAX_TRIES: usize = 400;

#[derive(Clone)]
pub(super) struct Layout {
    /// Its tiles that can be walked on when they are clear, with its doors.
    floor: BTreeSet<Pos>,
    /// Its doors, or without any, one clear tile.
    entries: Vec<Pos>,
    pub(super) objects: Vec<Object>,
}

impl Layout {
    pub(super) fn around(prison: &Prison, at: Pos) -> Self {
        let site = prison.site();
        let is_near = |it: Pos| it.point().chebyshev_distance(at.point()) <= REACH;
        let mut floor = flood(at, |it| is_near(it) && is_floor(site, it));
        floor.retain(|it| site.is_walkable(*it) || site.object_at(*it).is_some());
        let objects: Vec<_> = floor
            .iter()
            .filter_map(|it| site.object_at(*it).filter(|object| object.at == *it))
            .collect();
        let doors = floor
            .iter()
            .flat_map(|it| it.sides())
            .filter(|it| matches!(site.tile(*it).structure, Some(Structure::Door(_))));
        let mut entries: Vec<_> = doors.collect::<BTreeSet<_>>().into_iter().collect();
        entries
            .extend(floor.iter().find(|it| entries.is_empty() && site.is_walkable(**it)).copied());
        floor.extend(entries.iter().copied());
        Self { floor, entries, objects }
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = Pos> {
        self.floor.iter().copied()
    }

    /// The number of doors and of objects in use that cannot be reached from the first door.
    pub(super) fn faults(&self) -> usize {
        let blocked: BTreeSet<_> =
            self.objects.iter().filter(|it| blocks(it.kind)).flat_map(|it| tiles_of(*it)).collect();
        let Some(&first) = self.entries.first() else { return 0 };
        let reached = flood(first, |at| self.floor.contains(&at) && !blocked.contains(&at));
        let is_reached = |object: &Object| match blocks(object.kind) {
            true => tiles_of(*object)
                .flat_map(Pos::sides)
                .any(|at| reached.contains(&at) && !self.entries.contains(&at)),
            false => reached.contains(&object.at),
        };
        self.entries.iter().filter(|at| !reached.contains(at)).count()
            + self.objects.iter().filter(|it| it.kind.is_used() && !is_reached(it)).count()
    }

    pub(super) fn without(&self, object: Object) -> Self {
        let mut rest = self.clone();
        rest.objects.retain(|it| *it != object);
        rest
    }

    /// The nearest place for an object on some of the tiles, at which it is in nobody's way.
    pub(super) fn place_for(
        &self,
        wish: Object,
        is_allowed: impl Fn(Pos) -> bool,
    ) -> Option<Object> {
        let taken: BTreeSet<_> = self
            .objects
            .iter()
            .flat_map(|it| tiles_of(*it))
            .chain(self.entries.iter().flat_map(|it| it.sides().into_iter().chain([*it])))
            .collect();
        let is_free = |at: Pos| self.floor.contains(&at) && !taken.contains(&at) && is_allowed(at);
        let turns = [wish.facing, wish.facing.clockwise()];
        let mut places: Vec<_> = self
            .tiles()
            .flat_map(|at| turns.map(|facing| Object { at, facing, ..wish }))
            .filter(|it| tiles_of(*it).all(is_free))
            .collect();
        places.sort_by_key(|it| it.at.point().manhattan_distance(wish.at.point()));
        let before = self.faults();
        places.into_iter().take(MAX_TRIES).find(|place| {
            let mut after = self.clone();
            after.objects.push(*place);
            after.faults() <= before
        })
    }
}

pub(super) fn blocks(kind: ObjectKind) -> bool {
    kind.def().solid || kind.name() == "bed"
}

pub(super) fn facing_south(kind: ObjectKind, at: Pos) -> Object {
    Object { kind, at, facing: Dir::South }
}

fn tiles_of(object: Object) -> impl Iterator<Item = Pos> {
    object.footprint().points().map(|point| point.on(0))
}
