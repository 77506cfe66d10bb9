//! Everything in one picture, in layers that change at different rates.

use turnkey_grid::{Pos, Rect};

use crate::dot::Dot;
use crate::mark::{Block, Marks};
use crate::shared::Shared;
use crate::tints::Tints;
use crate::{Camera, Instance, Light, Mark, STOREY, Shape};

/// Points to a metre, at which the grid has faded away.
const FADED_GRID_SCALE: f32 = 5.0;

/// A description of one picture. A game's view makes one for each frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The tiles of the map, if there is one.
    pub(crate) map: Option<Rect>,
    has_grid: bool,
    /// Whether the next scenes will bring more of the scenery up to date.
    pub(crate) is_unfinished: bool,
    pub(crate) still: Still,
    pub(crate) movers: Movers,
    marks: Marks,
    pub(crate) ghosts: Batches,
}

/// The costly part of a picture, which is kept while only movers, marks and ghosts change.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Still {
    pub(crate) camera: Camera,
    pub(crate) light: Light,
    pub(crate) scenery: Shared<Scenery>,
    /// Of the camera's level.
    pub(crate) wall_height: f32,
    pub(crate) tints: Tints,
    /// A prison's lamps, unless they make no difference to the picture.
    pub(crate) lamplight: Option<Lamplight>,
}

/// The light of any number of lamps, as a texel for each tile. `lighting.wgsl` explains its parts.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lamplight {
    pub(crate) map: Tints,
    /// How far the lamps outshine the day, from 0 to 1.
    pub(crate) dusk: f32,
    /// Whether the lights in bedrooms are turned down.
    pub(crate) is_bedtime: bool,
}

/// What stays where it is from one frame to the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scenery {
    pub(crate) things: Batches,
    /// Roofs and windows. They are drawn first, cast no shadow and get no lamplight.
    pub(crate) cladding: Batches,
    /// Drawn last, when most of it is hidden, and left out of the shadow map.
    pub(crate) ground: Batches,
    /// Faces of wire netting, which are translucent and cast no shadow.
    pub(crate) netting: Batches,
}

/// What changes in nearly every frame: people, and what they carry or push.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Movers {
    pub(crate) things: Batches,
    pub(crate) dots: Shared<Vec<Dot>>,
}

/// Instances, grouped by their shape, in the order in which they are drawn.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Batches(Vec<(Shape, Vec<Instance>)>);

impl Batches {
    /// Places a shape. All placings of one shape are drawn together.
    pub(crate) fn add(&mut self, shape: &Shape, instance: Instance) {
        self.add_all(shape, [instance]);
    }

    /// Places a shape any number of times.
    pub(crate) fn add_all(&mut self, shape: &Shape, placed: impl IntoIterator<Item = Instance>) {
        let mut placed = placed.into_iter().peekable();
        if placed.peek().is_none() {
            return;
        }
        match self.0.iter_mut().find(|(known, _)| known == shape) {
            Some((_, instances)) => instances.extend(placed),
            None => self.0.push((shape.clone(), placed.collect())),
        }
    }

    /// Adds a shape that was made where it stands. As no other placing can exist, none is sought.
    pub(crate) fn add_unique(&mut self, shape: &Shape) {
        self.0.push((shape.clone(), vec![Instance::at(glam::Vec3::ZERO)]));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &(Shape, Vec<Instance>)> {
        self.0.iter()
    }
}

impl Scene {
    /// An empty scene by daylight.
    pub(crate) fn new(camera: &Camera) -> Self {
        let still = Still {
            camera: camera.clone(),
            light: Light::default(),
            scenery: Shared::default(),
            wall_height: STOREY,
            tints: Tints::default(),
            lamplight: None,
        };
        let (movers, marks, ghosts) = Default::default();
        Self { map: None, has_grid: false, is_unfinished: false, still, movers, marks, ghosts }
    }

    /// Adds to the scenery.
    pub(crate) fn add(&mut self, shape: &Shape, instance: Instance) {
        self.still.scenery.things.add(shape, instance);
    }

    /// Draws lines between the tiles of a prison's map, or not.
    pub fn set_grid(&mut self, has_grid: bool) {
        self.has_grid = has_grid;
    }

    /// Marks a tile. Many tiles cost least when given in reading order.
    pub fn mark(&mut self, tile: Pos, mark: Mark) {
        self.marks.add(Rect::at(tile.point()), tile.z, mark);
    }

    /// Marks a rectangle of tiles as one.
    pub fn mark_area(&mut self, tiles: Rect, level: i32, mark: Mark) {
        self.marks.add(tiles, level, mark);
    }

    /// How many triangles there are at full detail, apart from the ground.
    #[cfg(test)]
    pub(crate) fn triangles(&self) -> usize {
        let batches =
            [&self.still.scenery.things, &self.still.scenery.netting, &self.movers.things];
        let shapes = batches.into_iter().flat_map(Batches::iter);
        let modelled: usize = shapes.map(|(shape, placed)| shape.triangles() * placed.len()).sum();
        modelled + self.movers.dots.len()
    }

    /// Whether [`Self::blocks`] gives the same as for another scene.
    pub(crate) fn has_marks_of(&self, other: &Self) -> bool {
        (self.grid(), &self.marks) == (other.grid(), &other.marks)
    }

    /// The grid, and then the marks.
    pub(crate) fn blocks(&self) -> Vec<Block> {
        let grid = self.grid().map(|(map, level)| Block::new(map, level, Mark::GRID));
        grid.into_iter().chain(self.marks.blocks()).collect()
    }

    /// The tiles and level of the grid, if it shows.
    pub(crate) fn grid(&self) -> Option<(Rect, i32)> {
        let camera = &self.still.camera;
        let shows = self.has_grid && camera.scale() > FADED_GRID_SCALE;
        self.map.filter(|_| shows).map(|map| (map, camera.level()))
    }
}
