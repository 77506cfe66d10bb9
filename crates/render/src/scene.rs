//! Everything in one picture.

use std::collections::BTreeMap;

use turnkey_grid::{Pos, Rect};

use crate::mark::{Block, Marks};
use crate::tints::Tints;
use crate::{Camera, Instance, Light, Mark, STOREY, Shape};

/// A description of one picture, made afresh for each frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// Whether lines are drawn between the map's tiles.
    pub grid: bool,
    /// The tiles that the grid covers.
    pub(crate) map: Option<Rect>,
    pub(crate) solids: Solids,
    pub(crate) marks: Marks,
    pub(crate) ghosts: Batches,
}

/// The costly part of a picture, which is kept while only marks and ghosts change.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Solids {
    pub(crate) camera: Camera,
    pub(crate) light: Light,
    pub(crate) things: Batches,
    /// Drawn last, when most of it is hidden, and left out of the shadow map.
    pub(crate) ground: Batches,
    /// Faces of wire netting, which are translucent and cast no shadow.
    pub(crate) netting: Batches,
    /// Of the camera's level.
    pub(crate) wall_height: f32,
    pub(crate) tints: Tints,
}

/// Instances, grouped by their shape.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Batches(BTreeMap<u64, (Shape, Vec<Instance>)>);

impl Batches {
    pub(crate) fn of(&mut self, shape: &Shape) -> &mut Vec<Instance> {
        &mut self.0.entry(shape.id).or_insert_with(|| (shape.clone(), Vec::new())).1
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &(Shape, Vec<Instance>)> {
        self.0.values()
    }
}

impl Scene {
    /// An empty scene by daylight.
    pub fn new(camera: &Camera) -> Self {
        let solids = Solids {
            camera: camera.clone(),
            light: Light::default(),
            things: Batches::default(),
            ground: Batches::default(),
            netting: Batches::default(),
            wall_height: STOREY,
            tints: Tints::default(),
        };
        Self { grid: false, map: None, solids, marks: Marks::default(), ghosts: Batches::default() }
    }

    /// Changes the lighting.
    pub fn set_light(&mut self, light: Light) {
        self.solids.light = light;
    }

    /// Places a shape. All placings of one shape are drawn together.
    pub fn add(&mut self, shape: &Shape, instance: Instance) {
        self.solids.things.of(shape).push(instance);
    }

    /// Places a shape many times.
    pub fn add_all(&mut self, shape: &Shape, instances: impl IntoIterator<Item = Instance>) {
        self.solids.things.of(shape).extend(instances);
    }

    /// Places a translucent shape in front of everything. [`Instance::washed`] colours it.
    pub fn add_ghost(&mut self, shape: &Shape, instance: Instance) {
        self.ghosts.of(shape).push(instance);
    }

    /// Marks a tile. Many tiles cost least when given in reading order.
    pub fn mark(&mut self, tile: Pos, mark: Mark) {
        self.marks.add(Rect::at(tile.point()), tile.z, mark);
    }

    /// Marks a rectangle of tiles as one.
    pub fn mark_area(&mut self, tiles: Rect, level: i32, mark: Mark) {
        self.marks.add(tiles, level, mark);
    }

    /// How many triangles the solid things have.
    pub fn triangles(&self) -> usize {
        self.solids
            .things
            .iter()
            .chain(self.solids.netting.iter())
            .map(|(shape, placed)| shape.triangles() * placed.len())
            .sum()
    }

    /// Whether all but the solid things is as in another scene.
    pub(crate) fn has_overlay_of(&self, other: &Self) -> bool {
        let Self { grid, map, solids: _, marks, ghosts } = self;
        (grid, map, marks, ghosts) == (&other.grid, &other.map, &other.marks, &other.ghosts)
    }

    /// The grid and the marks.
    pub(crate) fn blocks(&self) -> Vec<Block> {
        let level = self.solids.camera.level();
        let grid = self.map.filter(|_| self.grid).map(|map| Block::new(map, level, Mark::GRID));
        grid.into_iter().chain(self.marks.blocks()).collect()
    }
}
