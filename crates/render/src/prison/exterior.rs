//! What dresses each stack of chunks in view: windows, roofs, plants and lamplight.
//!
//! Unlike a chunk's own faces, these depend on the chunks around it and on the camera's level.

use std::sync::Arc;

use turnkey_grid::{ChunkId, ChunkMask, Extent};
use turnkey_prison::Prison;

use super::allowance::Allowance;
use super::chunks::stacked;
use super::enclosure::Enclosure;
use super::facade::Facade;
use super::illumination::Illumination;
use super::outlook::Outlook;
use super::patch::Patch;
use super::plants::{self, Plant};
use super::roof::Roof;
use super::{facade, floodlights, roof};
use crate::scene::Scenery;
use crate::tints::Tints;
use crate::{Instance, Shape};

/// Tracing the light of so many lamps takes as long as one job.
const LAMPS_A_JOB: usize = 8;

#[derive(Debug, Default)]
pub(super) struct Exteriors {
    enclosure: Enclosure,
    /// By the chunk on the ground.
    stacks: Vec<Option<Box<Exterior>>>,
    /// The light on the highest floor that shows of each tile. `lighting.wgsl` explains it.
    pub(super) lamplight: Tints,
}

#[derive(Debug)]
struct Exterior {
    source: Source,
    facade: Meshed<Facade>,
    roof: Meshed<Roof>,
    plants: Vec<(Plant, Instance)>,
    masts: Vec<Instance>,
    has_dark_rooms: bool,
}

/// All that an exterior depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Source {
    level: i32,
    shows_roofs: bool,
    shows_facades: bool,
    revision: u64,
    rooms: u64,
}

/// Parts with their mesh, which is kept for as long as they come out the same.
#[derive(Debug)]
struct Meshed<T> {
    parts: Vec<T>,
    shape: Shape,
}

/// One level of a stack.
pub(super) struct Storey {
    pub(super) chunk: ChunkId,
    /// Indoor floors, and the voids over them that have walls all round.
    pub(super) inside: Patch,
    /// Walls and doors.
    pub(super) shut: Patch,
}

impl<T: PartialEq> Meshed<T> {
    fn new(parts: Vec<T>, old: Option<Self>, mesh: fn(&[T]) -> Shape) -> Self {
        old.filter(|old| old.parts == parts).unwrap_or_else(|| Self { shape: mesh(&parts), parts })
    }
}

impl Exteriors {
    /// Brings these stacks up to date in turn, as far as the allowance goes.
    pub(super) fn update(
        &mut self,
        prison: &Prison,
        (stacks, outlook): (&[ChunkId], &Outlook),
        allowance: &mut Allowance,
    ) {
        let (extent, level) = (prison.site().extent(), outlook.level);
        let shows_roofs = outlook.shows_roofs && level > 0;
        // From afar a window is under two points wide, and a vast prison has a great many.
        let shows_facades = outlook.shows_furniture;
        self.enclosure.update(prison.site());
        if self.stacks.is_empty() {
            self.stacks.resize_with(extent.chunks_per_level() as usize, || None);
            let size = [extent.width() as u32, extent.height() as u32];
            let tiles = Arc::new(vec![[0; 4]; extent.rect().area() as usize]);
            self.lamplight = Tints { size, tiles };
        }
        for &ground in stacks {
            let rooms = stacked(extent, ground, level).map(|it| prison.rooms().chunk_version(it));
            let revision = self.enclosure.last_change_near(extent, ground);
            let source = Source {
                level,
                shows_roofs,
                shows_facades,
                revision,
                rooms: rooms.max().unwrap_or(0),
            };
            if self.get(ground).is_none_or(|it| it.source != source) && allowance.admits() {
                let lamps = self.dress(prison, ground, source);
                allowance.charge(lamps / LAMPS_A_JOB);
            }
        }
    }

    /// Returns how many lamps it took.
    fn dress(&mut self, prison: &Prison, ground: ChunkId, source: Source) -> usize {
        let (enclosure, extent, level) = (&self.enclosure, prison.site().extent(), source.level);
        let storeys = storeys(enclosure, extent, ground, level);
        let faced = storeys.iter().filter(|_| source.shows_facades);
        let facades = faced.flat_map(|it| Facade::all(prison, enclosure, it, level));
        let roofs = storeys.array_windows().filter_map(|it| Roof::over(prison, enclosure, it));
        let roofs: Vec<_> = roofs.collect();
        // The light under a roof would otherwise fall on the walls that rise beside it.
        let shown = roofs.iter().filter(|_| source.shows_roofs);
        let roofed = shown.fold(ChunkMask::EMPTY, |all, roof| all | roof.tiles);
        let light = Illumination::of(prison, enclosure, (ground, level), roofed);
        light.write_to(&mut self.lamplight, extent.chunk_rect(ground));
        let old = self.stacks[ground.index()].take().map(|old| (old.facade, old.roof)).unzip();
        self.stacks[ground.index()] = Some(Box::new(Exterior {
            source,
            facade: Meshed::new(facades.collect(), old.0, facade::mesh),
            roof: Meshed::new(roofs, old.1, roof::mesh),
            plants: plants::on(prison, ground),
            has_dark_rooms: light.has_dark_rooms(),
            masts: light.masts,
        }));
        light.lamps
    }

    fn get(&self, ground: ChunkId) -> Option<&Exterior> {
        self.stacks[ground.index()].as_deref()
    }

    /// Whether a stack shows a room that is dark by day.
    pub(super) fn has_dark_rooms(&self, ground: ChunkId) -> bool {
        self.get(ground).is_some_and(|it| it.has_dark_rooms)
    }

    pub(super) fn add_to(&self, scenery: &mut Scenery, outlook: &Outlook, ground: ChunkId) {
        // One that waits to be redone for a lower level would hang in the air.
        let Some(it) = self.get(ground).filter(|it| it.source.level <= outlook.level) else {
            return;
        };
        let shapes = outlook.shows_roofs.then_some(&it.roof.shape).into_iter();
        for shape in shapes.chain([&it.facade.shape]).filter(|it| !it.pieces.is_empty()) {
            scenery.cladding.add_unique(shape);
        }
        if outlook.shows_furniture {
            scenery.things.add_all(&floodlights::MAST, it.masts.iter().copied());
        }
        let plants = it.plants.iter().filter(|_| outlook.shows_plants);
        for (plant, instance) in plants.filter(|(_, it)| outlook.sees_within(it.spot(), 1.5)) {
            scenery.ground.add(plant.shape(), *instance);
        }
    }
}

/// From the ground up to `level`.
fn storeys(enclosure: &Enclosure, extent: Extent, ground: ChunkId, level: i32) -> Vec<Storey> {
    let (corner, mut inside) = (extent.origin(ground).point(), Patch::default());
    let storey = |level| {
        let chunk = extent.locate(corner.on(level)).0;
        let voids = enclosure.patch(extent, chunk, |it| it.sheltered & !it.floored);
        inside = enclosure.patch(extent, chunk, |it| it.indoors()) | (inside & voids);
        Storey { chunk, inside, shut: enclosure.patch(extent, chunk, |it| it.shut()) }
    };
    (0..=level).map(storey).collect()
}
