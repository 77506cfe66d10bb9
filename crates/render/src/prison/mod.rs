//! The picture of a prison.

mod chunk_mesh;
mod dirt;
mod doors;
mod fixtures;
mod land;
mod meals;
mod people;
mod room_tints;
mod stance;

use std::time::{Duration, Instant};

use glam::{Vec2, Vec3};
use turnkey_grid::{ChunkId, Extent, Rect};
use turnkey_prison::{Build, PersonId, Plan, Prison, Site, Structure, Tick, Tile};

use self::doors::Doors;
use self::fixtures::Fixtures;
use self::land::Land;
use self::people::Moment;
use self::room_tints::RoomTints;
use crate::camera::span;
use crate::{Camera, Instance, Light, STOREY, Scene, Shape, ease};

/// The height of the current level's walls while they are lowered.
const LOW_WALLS: f32 = 1.0;
/// How far a shadow can reach sideways for each metre of height.
const SHADOW_SPREAD: f32 = 2.3;

/// Keeps a mesh for each chunk of one prison, and makes scenes of them. It needs no GPU.
#[derive(Debug)]
pub struct PrisonView {
    chunks: Vec<Option<Built>>,
    /// The revision of the site that the queue was made for.
    queued_for: Option<u64>,
    /// Chunks that are newer than their meshes. The last is built first.
    queue: Vec<ChunkId>,
    rebuilt: u64,
    land: Option<Land>,
    tints: RoomTints,
    doors: Doors,
    tick_fraction: f32,
    full_walls: bool,
    wall_height: f32,
}

/// What one version of a chunk looks like.
#[derive(Debug)]
struct Built {
    version: u64,
    mesh: Shape,
    fixtures: Fixtures,
}

/// The work that a [`PrisonView`] has done and has yet to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ViewStats {
    /// Chunk meshes built so far.
    pub rebuilt: u64,
    /// Chunks that wait for a new mesh.
    pub queued: usize,
    /// The triangles of all chunk meshes.
    pub triangles: usize,
}

impl Default for PrisonView {
    fn default() -> Self {
        Self::new()
    }
}

impl PrisonView {
    /// A view with lowered walls. It serves one prison: loading another calls for a new view.
    pub fn new() -> Self {
        Self {
            chunks: Vec::new(),
            queued_for: None,
            queue: Vec::new(),
            rebuilt: 0,
            land: None,
            tints: RoomTints::default(),
            doors: Doors::default(),
            tick_fraction: 0.0,
            full_walls: false,
            wall_height: LOW_WALLS,
        }
    }

    /// A rectangle around all that is built, or the whole map if nothing is.
    pub fn built_area(prison: &Prison) -> Rect {
        let (site, extent) = (prison.site(), prison.site().extent());
        let built = extent.chunks().flat_map(|chunk| {
            let tiles = (0..=u8::MAX).zip(site.chunk(chunk).into_iter().flatten());
            let used = tiles.filter(|(_, tile)| **tile != Tile::default());
            used.map(move |(index, _)| Rect::at(extent.pos(chunk, index).point()))
        });
        built.reduce(Rect::union).map_or(extent.rect(), |area| area.grown(1))
    }

    /// Rebuilds changed chunks, those in view first, until the budget is spent; but at least one.
    /// Says whether any are left.
    pub fn update(&mut self, prison: &Prison, camera: &Camera, budget: Duration) -> bool {
        let (site, started) = (prison.site(), Instant::now());
        self.land.get_or_insert_with(|| Land::new(site.extent().rect()));
        self.tints.update(prison, camera.level());
        self.doors.update(prison, self.tick_fraction);
        if self.queued_for.replace(site.revision()) != Some(site.revision()) {
            self.enqueue(site, camera);
        }
        while let Some(chunk) = self.queue.pop() {
            self.chunks[chunk.index()] = Some(Built {
                version: site.chunk_version(chunk),
                mesh: chunk_mesh::build(site, chunk),
                fixtures: Fixtures::of(site, chunk),
            });
            self.rebuilt += 1;
            if started.elapsed() >= budget {
                break;
            }
        }
        !self.queue.is_empty()
    }

    fn enqueue(&mut self, site: &Site, camera: &Camera) {
        let extent = site.extent();
        self.chunks.resize_with(extent.chunk_count(), || None);
        let is_stale = |&chunk: &ChunkId| match &self.chunks[chunk.index()] {
            Some(built) => built.version != site.chunk_version(chunk),
            None => site.chunk(chunk).is_some_and(|tiles| {
                tiles.iter().any(|tile| tile.floor.is_some() || tile.structure.is_some())
            }),
        };
        self.queue = extent.chunks().filter(is_stale).collect();
        self.queue.sort_by_cached_key(|&chunk| shows(camera, extent, chunk));
    }

    /// Says how much of the next tick has passed, from 0 to 1, so that people move smoothly.
    pub fn set_tick_fraction(&mut self, fraction: f32) {
        self.tick_fraction = fraction.clamp(0.0, 1.0);
    }

    /// Whether the current level's walls stand at their full height.
    pub fn full_walls(&self) -> bool {
        self.full_walls
    }

    /// Starts raising or lowering the current level's walls.
    pub fn set_full_walls(&mut self, full: bool) {
        self.full_walls = full;
    }

    /// The height at which the current level's walls are drawn, in metres.
    pub fn wall_height(&self) -> f32 {
        self.wall_height
    }

    /// Lets the walls rise or sink, and says whether they moved.
    pub fn advance(&mut self, seconds: f32) -> bool {
        ease(&mut self.wall_height, if self.full_walls { STOREY } else { LOW_WALLS }, seconds)
    }

    /// Draws invalid rooms in orange, not red. They are striped either way.
    pub fn set_colour_blind(&mut self, colour_blind: bool) {
        self.tints.set_colour_blind(colour_blind);
    }

    /// Counts of its work.
    pub fn stats(&self) -> ViewStats {
        let triangles = self.chunks.iter().flatten().map(|built| built.mesh.triangles()).sum();
        ViewStats { rebuilt: self.rebuilt, queued: self.queue.len(), triangles }
    }

    /// The camera's level and those below it, as of the last [`Self::update`].
    pub fn scene(&self, prison: &Prison, camera: &Camera) -> Scene {
        let extent = prison.site().extent();
        let mut scene = Scene::new(camera);
        scene.map = Some(extent.rect());
        scene.solids.wall_height = self.wall_height;
        scene.solids.tints = self.tints.current();
        // By whole minutes, so that a still picture is not drawn again on every tick.
        scene.set_light(Light::at_hour((prison.now().of_day() / Tick::MINUTE) as f32 / 60.0));
        if let Some(land) = &self.land {
            land.add_to(&mut scene, camera);
        }
        for (chunk, built) in extent.chunks().zip(&self.chunks) {
            if let Some(built) = built.as_ref().filter(|_| shows(camera, extent, chunk)) {
                scene.add(&built.mesh, Instance::at(Vec3::ZERO));
                built.fixtures.add_to(&mut scene, prison, &self.doors);
                dirt::add_to(&mut scene, prison, chunk);
            }
        }
        self.moment(prison, camera).add_people(&mut scene);
        scene
    }

    /// The person on the camera's level whose body is under the cursor, or nearly so.
    pub fn person_at(&self, prison: &Prison, camera: &Camera, cursor: Vec2) -> Option<PersonId> {
        let people = self.moment(prison, camera).people();
        let here = people.filter(|(person, _)| person.at().z == camera.level());
        let gaps = here.map(|(person, stance)| (stance.distance(camera, cursor), person.id()));
        let reach = (camera.scale() * 0.35).max(5.0);
        gaps.filter(|(gap, _)| *gap < reach).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id)
    }

    /// Where someone's feet are drawn, if they are still in the prison.
    pub fn locate(&self, prison: &Prison, camera: &Camera, id: PersonId) -> Option<Vec3> {
        Some(self.moment(prison, camera).stance(&prison.person(id)?).at)
    }

    fn moment<'a>(&self, prison: &'a Prison, camera: &'a Camera) -> Moment<'a> {
        Moment { prison, camera, fraction: self.tick_fraction, wall_height: self.wall_height }
    }

    /// Shows the door, stairs or furniture of a plan as ghosts: in the first colour where they will
    /// be built, and in the second where they will be skipped.
    pub fn ghost(
        scene: &mut Scene,
        site: &Site,
        build: &Build,
        plan: &Plan,
        colours: [[u8; 3]; 2],
    ) {
        let near = scene.solids.camera.visible_tiles().grown(6);
        let mut add = |(shape, instance): (Shape, Instance), fits: bool| {
            let ([r, g, b], strength) = if fits { (colours[0], 100) } else { (colours[1], 170) };
            scene.add_ghost(&shape, instance.washed([r, g, b, strength]));
        };
        let fits = plan.tally().changed > 0;
        match *build {
            Build::Door { at, kind, axis } => {
                let axis = axis.unwrap_or_else(|| site.natural_axis(at));
                add((fixtures::door_shape(kind), fixtures::door(at, axis)), fits);
            }
            Build::Stairs { at } => add(fixtures::stairs(at), fits),
            Build::Stamp { .. } => {
                for (at, tile) in plan.results().filter(|(at, _)| near.contains(at.point())) {
                    if let Some(door) = tile.door() {
                        add((fixtures::door_shape(door.kind), fixtures::door(at, door.axis)), true);
                    } else if tile.structure == Some(Structure::Stairs) {
                        add(fixtures::stairs(at), true);
                    }
                }
            }
            _ => {}
        }
        for (object, verdict) in
            plan.objects().iter().filter(|(it, _)| near.contains(it.at.point()))
        {
            add(fixtures::object(*object), verdict.is_ok());
        }
    }
}

/// Whether a chunk, or its shadow, may be in the picture.
fn shows(camera: &Camera, extent: Extent, chunk: ChunkId) -> bool {
    let level = extent.origin(chunk).z;
    let ((min, max), top) = (span(extent.chunk_rect(chunk)), (level + 1) as f32 * STOREY);
    let shadow = top * SHADOW_SPREAD;
    level <= camera.level() && camera.sees((min - shadow).extend(0.0), (max + shadow).extend(top))
}
