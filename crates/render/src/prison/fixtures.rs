//! What is drawn as instances: furniture, stairs, doors, fences and chalk marks.

use std::sync::LazyLock;

use glam::{Affine3A, Vec2, Vec3, vec3};
use turnkey_grid::{ChunkId, Dir, Pos};
use turnkey_model as model;
use turnkey_prison::{
    Axis, Condition, Door, DoorKind, Lock, Mount, Object, Prison, Site, Structure,
};

use super::doors::Doors;
use super::exposure::Exposure;
use super::outlook::Outlook;
use super::{chalk, damage, meals};
use crate::camera::{centre, corner, heading, span};
use crate::scene::{Batches, Scenery};
use crate::{Instance, MeshBuilder, Paint, SLAB, STOREY, Shape, floor_height};

const FENCE_HEIGHT: f32 = 2.8;
const NETTING_HEIGHT: f32 = 2.45;
/// The models that are as high as a wall or a part of one, and are lowered with the walls.
const CUT_AWAY: [&str; 2] = ["column", WINDOW];
pub(super) const WINDOW: &str = "window";
/// What hangs from the ceiling is drawn toward a corner of its tile, clear of what stands under it.
const OFF_CENTRE: Vec3 = vec3(-0.3, -0.3, 0.0);
/// How far a broken door hangs open, from 0 to 1.
const AJAR: f32 = 0.8;

/// The instances of one chunk.
#[derive(Debug, Default)]
pub(super) struct Fixtures {
    furniture: Vec<(Shape, Vec<Placed>)>,
    /// Those that swing for people.
    doors: Vec<(Pos, DoorKind, Instance)>,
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
            fixtures.add_object(site, whole);
            fixtures.serving_tables.extend(whole.kind.holds_meals().then_some(whole));
        }
        for (index, tile) in (0..=u8::MAX).zip(site.chunk(chunk).into_iter().flatten()) {
            let at = site.extent().pos(chunk, index);
            let Some(structure) = tile.structure else {
                tile.sketch.into_iter().for_each(|it| fixtures.add([at; 2], chalk::mark(at, it)));
                continue;
            };
            if tile.divides() {
                fixtures.add_sign(
                    [at; 2],
                    centre(at.point()).extend(floor_height(at.z)),
                    tile.condition,
                );
            }
            match structure {
                Structure::Stairs => fixtures.add([at; 2], stairs(at)),
                Structure::Door(built) => fixtures.add_door(at, built, tile.condition),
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

    fn add_object(&mut self, site: &Site, whole: Object) {
        let (shape, sound) = object(whole);
        // A tile's condition is that of what stands on it, and not of what hangs over it.
        let condition = site.tile(whole.at).condition;
        if condition == Condition::Sound || whole.kind.def().mount.is_some() {
            self.add(ends(whole), (shape, sound));
        } else {
            self.add(ends(whole), (shape, damage::object(whole, condition)));
            self.add_sign(ends(whole), damage::middle(whole), condition);
        }
        if whole.kind.name() == WINDOW {
            // It shows on the wall's other face and on its top too, or half the views would hide it.
            let (facing, wall) = (whole.facing.opposite(), whole.at.step(whole.facing.opposite()));
            self.add(ends(whole), object(Object { at: wall.step(facing), facing, ..whole }));
            self.add(ends(whole), (WINDOW_TOP.clone(), on_tile(wall, facing).squashed()));
        }
    }

    fn add_sign(&mut self, ends: [Pos; 2], foot: Vec3, condition: Condition) {
        damage::sign(foot, condition).into_iter().for_each(|sign| self.add(ends, sign));
    }

    fn add_door(&mut self, at: Pos, built: Door, condition: Condition) {
        let shut = damage::stained(door(at, built.axis), condition);
        let held = |open| (door_shape(built.kind), shut.moved(open));
        match built.lock {
            _ if condition == Condition::Broken => self.add([at; 2], held(AJAR)),
            Lock::Open => self.add([at; 2], held(1.0)),
            Lock::Shut => [held(0.0), padlock(at)].into_iter().for_each(|it| self.add([at; 2], it)),
            _ => self.doors.push((at, built.kind, shut)),
        }
    }

    /// A post, and a panel toward each wall, fence or door beside it.
    fn add_fence(&mut self, site: &Site, at: Pos, [post, wire]: [[u8; 3]; 2]) {
        let chunk = site.extent().chunk_rect(site.extent().locate(at).0);
        let condition = site.tile(at).condition;
        if condition == Condition::Broken {
            let is_joined = |side: &Dir| {
                chunk.contains(at.step(*side).point()) && site.tile(at.step(*side)).divides()
            };
            let along = Dir::ALL.into_iter().find(is_joined).unwrap_or(Dir::South);
            return self.add([at; 2], damage::fallen_fence(at, along));
        }
        let part =
            |side, colour| damage::stained(on_tile(at, side).squashed().tinted(colour), condition);
        self.add([at; 2], (FENCE_POST.clone(), part(Dir::South, post)));
        for side in Dir::ALL {
            let (next, instance) = (at.step(side), part(side, wire));
            let panel = Placed { ends: [at; 2], instance };
            if !chunk.contains(next.point()) {
                self.border_panels.push((next, panel));
            } else if site.tile(next).divides() {
                self.panels.push(panel);
            }
        }
    }

    pub(super) fn has_fences(&self) -> bool {
        !self.panels.is_empty() || !self.border_panels.is_empty()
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
        for &(at, kind, shut) in self.doors.iter().filter(|(at, ..)| shows([*at; 2])) {
            let shapes = &DOORS[kind as usize];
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
    let instance = Instance::new(placing(object));
    (
        Shape::of_object(object.kind),
        if is_cut_away(object) { instance.squashed() } else { instance },
    )
}

pub(super) fn is_cut_away(object: Object) -> bool {
    CUT_AWAY.contains(&object.kind.name())
}

/// Turns an object's model about the middle of its footprint.
pub(super) fn placing(object: Object) -> Affine3A {
    let (min, max) = span(object.footprint());
    let middle = min.midpoint(max).extend(floor_height(object.at.z));
    let hung = match object.kind.def().mount {
        Some(Mount::Ceiling) => OFF_CENTRE,
        _ => Vec3::ZERO,
    };
    Affine3A::from_translation(middle + hung)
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

/// A strip of glass across the top of a window's wall.
static WINDOW_TOP: LazyLock<Shape> = LazyLock::new(|| {
    let (mut mesh, top) = (MeshBuilder::default(), STOREY - SLAB);
    mesh.top(vec3(0.06, 0.28, 0.0), vec3(0.94, 0.72, top + 0.03), Paint::plain([242, 240, 234]));
    mesh.top(vec3(0.14, 0.36, 0.0), vec3(0.86, 0.64, top + 0.06), Paint::plain([130, 196, 236]));
    mesh.finish()
});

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
