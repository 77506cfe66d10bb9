//! A room's scene: its tiles, what stands on them, and its light.

use std::f32::consts::{FRAC_PI_2, PI};
use std::sync::LazyLock;

use glam::{Affine3A, Vec2, Vec3, vec3};
use turnkey_dungeon::{Actor, Game, Lock, Room, Spot, TileType};
use turnkey_dungeon_files::Art;
use turnkey_grid::{Dir, Point};
use turnkey_model::Clip;

use super::gloom::gloom;
use super::stage::{Figure, News, Stage, on_floor};
use super::wardrobe::{Wardrobe, model_of};
use crate::camera::{centre, corner, heading, tile_of};
use crate::{Camera, Instance, Lamp, MeshBuilder, Paint, Scene, Shape};

/// The height of the stock walls.
pub(super) const WALL_HEIGHT: f32 = 1.2;

/// A scene in the making.
struct Dresser<'a> {
    scene: Scene,
    lamps: Vec<Lamp>,
    stage: &'a Stage,
    game: &'a Game,
    room: &'a Room,
    art: &'a Art,
    wardrobe: &'a mut Wardrobe,
}

pub(super) fn scene(
    stage: &Stage,
    game: &Game,
    art: &Art,
    wardrobe: &mut Wardrobe,
    camera: &Camera,
) -> Scene {
    let (scene, room) = (Scene::new(camera), game.dungeon().room(stage.room));
    let mut dresser = Dresser { scene, lamps: Vec::new(), stage, game, room, art, wardrobe };
    let near = camera.visible_tiles().grown(3).intersection(room.rect());
    for tile in near.into_iter().flat_map(|tiles| tiles.points()) {
        dresser.tile(tile);
        dresser.lock(tile);
        dresser.fixture(tile);
    }
    stage.figures.iter().chain(&stage.dying).for_each(|figure| dresser.figure(figure));
    dresser.things_in_the_air();
    dresser.scene.still.light = gloom(stage.figures[0].at, dresser.lamps);
    dresser.scene
}

impl Dresser<'_> {
    fn worked(&self, at: Point) -> f32 {
        self.stage.worked.get(&at).copied().unwrap_or(0.0)
    }

    fn tile(&mut self, at: Point) {
        let (tile, origin, open) = (self.room.tile(at), on_floor(corner(at)), self.worked(at));
        let Some(model) = self.art.tile(tile.number) else { return };
        let costume = self.wardrobe.costume(model, tile.kind == Some(TileType::CornerNorth));
        self.scene.add(&costume.shape, Instance::at(origin).moved(open));
        self.lamps.extend(costume.glow.map(|lamp| Lamp { at: lamp.at + origin, ..lamp }));
    }

    /// A padlock on a door that needs a key, and a grille across one that switches hold.
    fn lock(&mut self, at: Point) {
        let Some(edge) = self.room.tile(at).kind.and_then(TileType::door) else { return };
        // On the side of the door that faces the camera.
        let (out, front) = match edge {
            Dir::North | Dir::West => (0.3, edge.opposite()),
            Dir::South | Dir::East => (0.56, edge),
        };
        let spot = on_floor(centre(at) + heading(edge) * out);
        let door = Spot::new(self.stage.room, at);
        let is_barred = self.game.lock(door) == Some(Lock::Switch);
        if is_barred {
            self.scene.add(&GRILLE, Instance::standing(spot, heading(front)));
        }
        if self.game.needed_key(door).is_some() {
            let offset = (heading(front) * if is_barred { 0.07 } else { 0.0 }).extend(0.22);
            let padlock = Instance::standing(spot + offset, heading(front) * 1.2);
            self.scene.add(self.wardrobe.shape(self.art.padlock()), padlock);
        }
    }

    fn fixture(&mut self, at: Point) {
        let Some(fixture) = self.room.fixtures.get(&at) else { return };
        // It turns its back to a west wall, and otherwise faces south as it was made.
        let facing = if self.room.tile(at).kind == Some(TileType::WallWest) {
            Dir::East
        } else {
            Dir::South
        };
        let placed =
            Instance::standing(on_floor(centre(at)), heading(facing)).moved(self.worked(at));
        let costume = self.wardrobe.costume(self.art.fixture(fixture), false);
        self.scene.add(&costume.shape, placed);
        let origin = on_floor(corner(at));
        self.lamps.extend(costume.glow.map(|lamp| Lamp { at: lamp.at + origin, ..lamp }));
    }

    fn figure(&mut self, figure: &Figure) {
        let playing = figure.motion.playing(figure.life > 0);
        let has_fallen =
            figure.who == Actor::Hero && figure.life == 0 && !figure.motion.has(Clip::Death);
        let instance = if has_fallen { fallen(figure.at) } else { figure.instance() };
        let shape = &self.wardrobe.frame(model_of(self.art, figure.who), playing);
        self.scene.add(shape, instance);
        if is_behind_a_wall(self.room, tile_of(figure.at.truncate())) {
            self.scene.ghosts.add(shape, instance);
        }
    }

    fn things_in_the_air(&mut self) {
        if let Some((at, dir)) = self.stage.arrow {
            self.scene.add(
                self.wardrobe.shape(self.art.arrow()),
                Instance::standing(on_floor(at) + Vec3::Z * 0.45, heading(dir)),
            );
        }
        for popup in self.stage.popups.iter().filter(|popup| popup.age >= 0.0) {
            let News::Found(item) = popup.news else { continue };
            let size = ((popup.age * PI).sin() * 3.0).clamp(0.01, 1.3);
            let (spot, spin) =
                (popup.at + Vec3::Z * (0.4 + 0.6 * popup.age.sqrt()), popup.age * PI);
            self.scene.add(
                self.wardrobe.shape(self.art.item(item)),
                Instance::standing(spot, Vec2::from_angle(spin) * size),
            );
        }
    }
}

/// Lying on its back across the tile.
fn fallen(at: Vec3) -> Instance {
    let laid = Affine3A::from_translation(at + vec3(0.0, 0.4, 0.12))
        * Affine3A::from_rotation_x(FRAC_PI_2);
    Instance::new(laid * Affine3A::from_translation(vec3(-0.5, -0.5, 0.0)))
}

/// Whether a wall or a door stands between a tile and the camera.
fn is_behind_a_wall(room: &Room, at: Point) -> bool {
    let closes = |tile: Point, edge| room.tile(tile).kind.is_some_and(|kind| kind.closes(edge));
    let diagonal = at + Point::new(1, 1);
    [Dir::South, Dir::East].into_iter().any(|side| {
        closes(at, side)
            || closes(at.step(side), side.opposite())
            || closes(diagonal, side.opposite())
    })
}

static GRILLE: LazyLock<Shape> = LazyLock::new(|| {
    let (mut mesh, iron) = (MeshBuilder::default(), Paint::plain([150, 164, 184]));
    for x in [0.23, 0.41, 0.59, 0.77] {
        mesh.block(vec3(x - 0.022, 0.48, 0.0), vec3(x + 0.022, 0.52, 0.85), iron);
    }
    for z in [0.22, 0.62] {
        mesh.block(vec3(0.15, 0.47, z), vec3(0.85, 0.53, z + 0.05), iron);
    }
    mesh.finish()
});
