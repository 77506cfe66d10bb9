//! What is drawn as instances: furniture, stairs, doors and fences.

use std::sync::LazyLock;

use glam::{Affine3A, Vec2, Vec3, vec3};
use turnkey_grid::{ChunkId, Dir, Pos};
use turnkey_prison::{Axis, Door, DoorKind, Lock, Object, Prison, Site, Structure};

use super::doors::Doors;
use super::meals;
use crate::camera::{centre, corner, heading, span};
use crate::{Instance, MeshBuilder, Paint, SLAB, Scene, Shape, Surface, floor_height};

const FENCE_HEIGHT: f32 = 2.8;
const NETTING_HEIGHT: f32 = 2.45;

/// The instances of one chunk.
#[derive(Debug, Default)]
pub(super) struct Fixtures {
    placed: Vec<(Shape, Vec<Instance>)>,
    /// Those that swing for people.
    doors: Vec<(Pos, Shape, Instance)>,
    serving_tables: Vec<Object>,
    panels: Vec<Instance>,
    /// Fence panels that point out of the chunk, each with the tile that it would reach. They are
    /// settled when a scene is made, so that nothing kept here depends on another chunk.
    border_panels: Vec<(Pos, Instance)>,
}

impl Fixtures {
    pub(super) fn of(site: &Site, chunk: ChunkId) -> Self {
        let mut fixtures = Self::default();
        site.objects_in(chunk).for_each(|whole| fixtures.add(object(whole)));
        fixtures.serving_tables.extend(site.objects_in(chunk).filter(|it| meals::is_table(*it)));
        for (index, tile) in (0..=u8::MAX).zip(site.chunk(chunk).into_iter().flatten()) {
            let Some(structure) = tile.structure else { continue };
            let at = site.extent().pos(chunk, index);
            match structure {
                Structure::Stairs => fixtures.add(stairs(at)),
                Structure::Door(built) => fixtures.add_door(at, built),
                Structure::Wall(wall) if wall.def().fence => {
                    fixtures.add_fence(site, at, [wall.def().top_colour.0, wall.def().colour.0]);
                }
                _ => {}
            }
        }
        fixtures
    }

    fn add(&mut self, (shape, instance): (Shape, Instance)) {
        match self.placed.iter_mut().find(|(known, _)| *known == shape) {
            Some((_, instances)) => instances.push(instance),
            None => self.placed.push((shape, vec![instance])),
        }
    }

    fn add_door(&mut self, at: Pos, built: Door) {
        let (shape, shut) = (door_shape(built.kind), door(at, built.axis));
        match built.lock {
            Lock::Open => self.add((shape, shut.moved(1.0))),
            Lock::Shut => [(shape, shut), padlock(at)].into_iter().for_each(|part| self.add(part)),
            _ => self.doors.push((at, shape, shut)),
        }
    }

    /// A post, and a panel toward each wall, fence or door beside it.
    fn add_fence(&mut self, site: &Site, at: Pos, [post, wire]: [[u8; 3]; 2]) {
        let chunk = site.extent().chunk_rect(site.extent().locate(at).0);
        self.add((FENCE_POST.clone(), on_tile(at, Dir::South).squashed().tinted(post)));
        for side in Dir::ALL {
            let (next, panel) = (at.step(side), on_tile(at, side).squashed().tinted(wire));
            if !chunk.contains(next.point()) {
                self.border_panels.push((next, panel));
            } else if site.tile(next).divides() {
                self.panels.push(panel);
            }
        }
    }

    pub(super) fn add_to(&self, scene: &mut Scene, prison: &Prison, doors: &Doors) {
        let site = prison.site();
        self.serving_tables.iter().for_each(|table| meals::add_to(scene, prison, *table));
        for (at, shape, door) in &self.doors {
            scene.add(shape, door.moved(doors.openness(*at)));
        }
        for (shape, instances) in &self.placed {
            scene.add_all(shape, instances.iter().copied());
        }
        let joined = self.border_panels.iter().filter(|(next, _)| site.tile(*next).divides());
        let panels = self.panels.iter().chain(joined.map(|(_, panel)| panel));
        scene.add_all(&FENCE_RAILS, panels.clone().copied());
        scene.solids.netting.of(&FENCE_NETTING).extend(panels);
    }
}

pub(super) fn object(object: Object) -> (Shape, Instance) {
    (Shape::stock(object.kind.name()), Instance::new(placing(object)))
}

/// Turns an object's model about the middle of its footprint.
pub(super) fn placing(object: Object) -> Affine3A {
    let (min, max) = span(object.footprint());
    let middle = min.midpoint(max).extend(floor_height(object.at.z));
    Affine3A::from_translation(middle)
        * Affine3A::from_rotation_z(Vec2::Y.angle_to(heading(object.facing)))
        * Affine3A::from_translation(corner(object.kind.def().size).extend(0.0) / -2.0)
}

pub(super) fn stairs(at: Pos) -> (Shape, Instance) {
    (Shape::stock("stairs"), on_tile(at, Dir::South).squashed())
}

pub(super) fn door_shape(kind: DoorKind) -> Shape {
    Shape::stock(&format!("{}_door", kind.name()))
}

pub(super) fn door(at: Pos, axis: Axis) -> Instance {
    on_tile(at, if axis == Axis::X { Dir::South } else { Dir::East }).squashed()
}

/// Large, and just above a lowered door, so that it shows from every side.
fn padlock(door: Pos) -> (Shape, Instance) {
    let spot = centre(door.point()).extend(floor_height(door.z) + 1.0);
    (Shape::stock("padlock"), Instance::standing(spot, Vec2::splat(1.6)))
}

fn on_tile(at: Pos, facing: Dir) -> Instance {
    Instance::standing(centre(at.point()).extend(floor_height(at.z)), heading(facing))
}

const STEEL: Paint = Paint::new([255; 3], Surface::Plain).with(Paint::TINTED);

static FENCE_POST: LazyLock<Shape> = LazyLock::new(|| {
    let mut mesh = MeshBuilder::default();
    mesh.block(vec3(0.455, 0.455, -SLAB), vec3(0.545, 0.545, FENCE_HEIGHT), STEEL);
    mesh.finish()
});

/// A panel runs from the middle of its tile to the south edge.
static FENCE_RAILS: LazyLock<Shape> = LazyLock::new(|| {
    let mut mesh = MeshBuilder::default();
    // The footing is wide enough to be seen from above.
    for (half, bottom, top) in [(0.11, -SLAB, 0.15), (0.04, NETTING_HEIGHT, NETTING_HEIGHT + 0.12)]
    {
        let (min, max) = (vec3(0.5 - half, 0.5, bottom), vec3(0.5 + half, 1.0, top));
        mesh.top(min, max, STEEL);
        long_sides(&mut mesh, min, max);
    }
    mesh.finish()
});

static FENCE_NETTING: LazyLock<Shape> = LazyLock::new(|| {
    let mut mesh = MeshBuilder::default();
    long_sides(&mut mesh, vec3(0.5, 0.5, 0.15), vec3(0.5, 1.0, NETTING_HEIGHT));
    mesh.finish()
});

fn long_sides(mesh: &mut MeshBuilder, min: Vec3, max: Vec3) {
    [Dir::West, Dir::East].into_iter().for_each(|side| mesh.side(min, max, side, STEEL));
}
