//! What is drawn as instances: furniture, stairs, doors and fences.

use std::sync::LazyLock;

use glam::{Affine3A, Vec2, Vec3, vec3};
use turnkey_grid::{ChunkId, Dir, Pos};
use turnkey_model as model;
use turnkey_prison::{Axis, Condition, Door, DoorKind, Lock, Object, Prison, Site, Structure};

use super::doors::Doors;
use super::exposure::Exposure;
use super::meals;
use super::outlook::Outlook;
use crate::camera::{centre, corner, heading, span};
use crate::scene::{Batches, Scenery};
use crate::{Instance, MeshBuilder, Paint, SLAB, Shape, floor_height};

const FENCE_HEIGHT: f32 = 2.8;
const NETTING_HEIGHT: f32 = 2.45;
/// The tint of a neglected object. Its model says which parts take it.
const FADED: [u8; 3] = [190, 130, 70];

/// The instances of one chunk.
#[derive(Debug, Default)]
pub(super) struct Fixtures {
    furniture: Vec<(Shape, Vec<Placed>)>,
    /// Those that swing for people.
    doors: Vec<(Pos, DoorKind, Axis)>,
    serving_tables: Vec<Object>,
    panels: Vec<Placed>,
    /// Fence panels that point out of the chunk, each with the tile that it would reach. They are
    /// settled when a scene is made, so that nothing kept here depends on another chunk.
    border_panels: Vec<(Pos, Placed)>,
}

#[derive(Clone, Copy, Debug)]
struct Placed {
    /// Its first and last tile.
    ends: [Pos; 2],
    instance: Instance,
}

/// The fixtures in view that change from frame to frame.
#[derive(Debug, Default)]
pub(super) struct Lively {
    doors: Vec<(Pos, &'static Shape, Instance)>,
    serving_tables: Vec<Object>,
}

impl Fixtures {
    pub(super) fn of(site: &Site, chunk: ChunkId) -> Self {
        let mut fixtures = Self::default();
        for whole in site.objects_in(chunk) {
            let (shape, instance) = object(whole);
            let is_sound = site.tile(whole.at).condition == Condition::Sound;
            let is_faded = !is_sound && whole.kind.def().mount.is_none();
            fixtures.add(
                ends(whole),
                (shape, if is_faded { instance.tinted(FADED) } else { instance }),
            );
            fixtures.serving_tables.extend(whole.kind.holds_meals().then_some(whole));
        }
        for (index, tile) in (0..=u8::MAX).zip(site.chunk(chunk).into_iter().flatten()) {
            let Some(structure) = tile.structure else { continue };
            let at = site.extent().pos(chunk, index);
            match structure {
                Structure::Stairs => fixtures.add([at; 2], stairs(at)),
                Structure::Door(built) => fixtures.add_door(at, built),
                Structure::Wall(wall) if wall.def().fence => {
                    fixtures.add_fence(site, at, [wall.def().top_colour.0, wall.def().colour.0]);
                }
                _ => {}
            }
        }
        fixtures.furniture.iter_mut().for_each(|(_, placed)| placed.shrink_to_fit());
        fixtures
    }

    fn add(&mut self, ends: [Pos; 2], (shape, instance): (Shape, Instance)) {
        let placed = Placed { ends, instance };
        match self.furniture.iter_mut().find(|(known, _)| *known == shape) {
            Some((_, others)) => others.push(placed),
            None => self.furniture.push((shape, vec![placed])),
        }
    }

    fn add_door(&mut self, at: Pos, built: Door) {
        let held = |open| (door_shape(built.kind), door(at, built.axis).moved(open));
        match built.lock {
            Lock::Open => self.add([at; 2], held(1.0)),
            Lock::Shut => [held(0.0), padlock(at)].into_iter().for_each(|it| self.add([at; 2], it)),
            _ => self.doors.push((at, built.kind, built.axis)),
        }
    }

    /// A post, and a panel toward each wall, fence or door beside it.
    fn add_fence(&mut self, site: &Site, at: Pos, [post, wire]: [[u8; 3]; 2]) {
        let chunk = site.extent().chunk_rect(site.extent().locate(at).0);
        self.add([at; 2], (FENCE_POST.clone(), on_tile(at, Dir::South).squashed().tinted(post)));
        for side in Dir::ALL {
            let (next, instance) = (at.step(side), on_tile(at, side).squashed().tinted(wire));
            let panel = Placed { ends: [at; 2], instance };
            if !chunk.contains(next.point()) {
                self.border_panels.push((next, panel));
            } else if site.tile(next).divides() {
                self.panels.push(panel);
            }
        }
    }

    /// Adds those that show to the scenery, or to the lively ones if they can be seen to change.
    pub(super) fn add_to(
        &self,
        scenery: &mut Scenery,
        lively: &mut Lively,
        site: &Site,
        outlook: &Outlook,
        exposure: &Exposure,
    ) {
        let shows = |ends: [Pos; 2]| {
            let middle = centre(ends[0].point()).midpoint(centre(ends[1].point()));
            ends.iter().any(|end| exposure.shows(*end))
                && outlook.sees(middle.extend(floor_height(ends[0].z)))
        };
        let shown = |placed: &Placed| shows(placed.ends).then_some(placed.instance);
        let joined = self.border_panels.iter().filter(|(next, _)| site.tile(*next).divides());
        let panels = self.panels.iter().chain(joined.map(|(_, panel)| panel)).filter_map(shown);
        scenery.things.add_all(&FENCE_RAILS, panels.clone());
        scenery.netting.add_all(&FENCE_NETTING, panels);
        if !outlook.shows_furniture {
            return;
        }
        for (shape, placed) in &self.furniture {
            scenery.things.add_all(shape, placed.iter().filter_map(shown));
        }
        for &(at, kind, axis) in self.doors.iter().filter(|(at, ..)| shows([*at; 2])) {
            let (shapes, shut) = (&DOORS[kind as usize], door(at, axis));
            if outlook.shows_life {
                scenery.things.add(&shapes.frame, shut);
                lively.doors.push((at, &shapes.leaf, shut));
            } else {
                scenery.things.add(&shapes.whole, shut);
            }
        }
        let tables =
            self.serving_tables.iter().filter(|it| outlook.shows_life && shows(ends(**it)));
        lively.serving_tables.extend(tables);
    }
}

impl Lively {
    pub(super) fn doorways(&self) -> impl Iterator<Item = Pos> {
        self.doors.iter().map(|(at, ..)| *at)
    }

    pub(super) fn add_to(&self, things: &mut Batches, prison: &Prison, doors: &Doors) {
        self.serving_tables.iter().for_each(|table| meals::add_to(things, prison, *table));
        for (at, shape, door) in &self.doors {
            things.add(shape, door.moved(doors.openness(*at)));
        }
    }
}

fn ends(object: Object) -> [Pos; 2] {
    [object.at, object.footprint().max().on(object.at.z)]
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
    DOORS[kind as usize].whole.clone()
}

/// A door's model, and the same in two, so that only what swings is drawn in every frame.
struct DoorShapes {
    whole: Shape,
    frame: Shape,
    leaf: Shape,
}

static DOORS: LazyLock<Vec<DoorShapes>> = LazyLock::new(|| {
    let shapes = |kind: &DoorKind| {
        let model = model::stock(&format!("{}_door", kind.name())).unwrap_or_default();
        let [frame, leaf] = [false, true].map(|moves| Shape::of_parts(&model, moves));
        DoorShapes { whole: Shape::of(&model), frame, leaf }
    };
    DoorKind::ALL.iter().map(shapes).collect()
});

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

const STEEL: Paint = Paint::plain([255; 3]).with(Paint::TINTED);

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
