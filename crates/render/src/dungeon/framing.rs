//! Where the camera looks in a room, and what the cursor points at.

use glam::{Vec2, Vec3};
use turnkey_dungeon::{Fixture, Game, Lock, Room, TileType};
use turnkey_grid::{Dir, Point};

use super::DungeonView;
use super::room::WALL_HEIGHT;
use crate::camera::{centre, heading, tile_of};
use crate::{Camera, SLAB, ease};

/// The least and most of the picture's height that a tile's side may take, before any zoom.
const TILE_SIZES: (f32, f32) = (0.058, 0.135);
/// The share of the picture that a room may fill, which leaves the rest to the panels.
const FILL: Vec2 = Vec2::new(0.6, 0.78);
/// The heights at which the line of sight through the cursor is tried.
const RAY_STEPS: u8 = 24;

impl DungeonView {
    /// Shows the whole room, however small that makes it.
    pub fn fit(&self, game: &Game, camera: &mut Camera) {
        let (min, max) = outline(self.room(game), camera);
        camera.set_scale((camera.viewport() * 0.92 / (max - min)).min_element());
        camera.set_focus(under(camera, min.midpoint(max)));
    }

    /// Shows the whole room if it is small, and otherwise glides after the hero. Says whether the
    /// camera is still on its way.
    pub fn follow(&mut self, game: &Game, camera: &mut Camera, zoom: f32, seconds: f32) -> bool {
        let (min, max) = outline(self.room(game), camera);
        let (window, height) = (camera.viewport() * FILL, camera.viewport().y);
        let fitting = (window / (max - min)).min_element();
        camera.set_scale(fitting.clamp(TILE_SIZES.0 * height, TILE_SIZES.1 * height) * zoom);

        let hero = camera.axes().measure(self.stage.figures[0].at.with_z(SLAB)).truncate();
        let slack = ((max - min - window / camera.scale()) / 2.0).max(Vec2::ZERO);
        // A large room may leave the picture's edge a little, so that the hero clears the panels.
        let slack = slack + (slack * 2.0).min(window * 0.15 / camera.scale());
        let middle = min.midpoint(max);
        let goal = under(camera, hero.clamp(middle - slack, middle + slack));

        let is_new = self.framed.replace(self.stage.room) != Some(self.stage.room);
        let seconds = if is_new { f32::INFINITY } else { seconds * 0.6 };
        let Vec2 { mut x, mut y } = camera.focus();
        let moved = ease(&mut x, goal.x, seconds) | ease(&mut y, goal.y, seconds);
        camera.set_focus(Vec2::new(x, y));
        moved
    }

    /// The tile that the cursor points at: that of an enemy, fixture or door whose body it is on,
    /// and otherwise the floor's.
    pub fn pick(&self, game: &Game, camera: &Camera, cursor: Vec2) -> Option<Point> {
        let room = self.room(game);
        let heights = (1..=RAY_STEPS).rev().map(|step| f32::from(step) / f32::from(RAY_STEPS));
        let mut ray = heights.map(|share| camera.spot_at(cursor, SLAB + WALL_HEIGHT * share));
        let hit = ray.find(|spot| {
            let tile = tile_of(spot.truncate());
            let is_hidden = self.stage.setting.locks.get(&tile) == Some(&Lock::Hidden);
            self.shows(tile)
                && (self.is_in_body(room, *spot) || !is_hidden && is_in_far_door(room, *spot))
        });
        let tile = hit.map_or(camera.pick(cursor), |spot| tile_of(spot.truncate()));
        // In the dark, pointing must not tell where the floor ends.
        let is_unseen = !self.shows(tile) && room.rect().contains(tile);
        (is_unseen || room.tile(tile).kind.is_some()).then_some(tile)
    }

    /// Whether a spot lies within an enemy, a block or a fixture that can be worked.
    fn is_in_body(&self, room: &Room, spot: Vec3) -> bool {
        let (tile, enemies) = (tile_of(spot.truncate()), &self.stage.figures[1..]);
        let setting = &self.stage.setting;
        let height = match room.fixtures.get(&tile).filter(|_| !setting.absent.contains(&tile)) {
            _ if enemies.iter().any(|enemy| tile_of(enemy.at.truncate()) == tile) => 0.85,
            _ if setting.blocks.contains(&tile) => 0.55,
            Some(Fixture::Character(_) | Fixture::Ware(_)) => 0.85,
            Some(Fixture::Prop(_)) => return false,
            Some(fixture) if fixture.blocks() => 0.55,
            _ => return false,
        };
        spot.z - SLAB < height && spot.truncate().distance(centre(tile)) < 0.3
    }
}

/// Whether a spot lies within a north or west door. The others are low, and hide nothing.
fn is_in_far_door(room: &Room, spot: Vec3) -> bool {
    let tile = tile_of(spot.truncate());
    let edge = room.tile(tile).kind.and_then(TileType::door);
    edge.filter(|edge| matches!(edge, Dir::North | Dir::West))
        .is_some_and(|edge| (spot.truncate() - centre(tile)).dot(heading(edge)) > 0.35)
}

/// The spot on the floor that lies so many metres across the picture from the world's origin.
fn under(camera: &Camera, place: Vec2) -> Vec2 {
    let axes = camera.axes();
    let on_ray = axes.right * place.x + axes.down * place.y;
    (on_ray + axes.to_eye * ((SLAB - on_ray.z) / axes.to_eye.z)).truncate()
}

/// The least and greatest corners, in metres across the picture, of a room's tiles and walls.
fn outline(room: &Room, camera: &Camera) -> (Vec2, Vec2) {
    let (axes, rect) = (camera.axes(), room.rect());
    // Only the ends of each row can stick out furthest.
    let ends = (0..rect.height()).flat_map(|y| {
        let row = (0..rect.width()).map(move |x| Point::new(x, y));
        let mut filled = row.filter(|&tile| room.tile(tile).kind.is_some());
        [filled.next(), filled.next_back()]
    });
    let half = camera.measure_box(Vec3::new(1.0, 1.0, WALL_HEIGHT + 0.3)) / 2.0;
    let middles =
        ends.flatten().map(|tile| axes.measure(centre(tile).extend(WALL_HEIGHT / 2.0)).truncate());
    let corners = middles.map(|middle| (middle - half, middle + half));
    corners.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((-half, half))
}
