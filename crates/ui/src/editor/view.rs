//! The camera, and what lies under the pointer.

use std::collections::BTreeMap;

use eframe::egui::{Context, Pos2, Rect, Vec2, vec2};
use turnkey_editor::{FilePath, Kind, Room, Thing};
use turnkey_grid::{Dir, Point};
use turnkey_render::{Camera, DraftView};

use super::panels::Page;
use super::{Editor, actions};
use crate::canvas::{is_on_scene, to_camera, to_screen};
use crate::keys::actions::{ZOOM_IN, ZOOM_OUT};
use crate::screen::Shell;

/// The least and most points that a tile's side takes.
const SCALES: (f32, f32) = (9.0, 220.0);
/// A room that is fitted into the window is shown no larger than this.
const LARGEST_FIT: f32 = 66.0;
const WORKING_SCALE: f32 = 36.0;
const PAN_SPEED: f32 = 700.0;
/// The height of a floor's surface and of a wall, in the camera's metres.
const FLOOR: f32 = 0.1;
const WALL: f32 = 1.2;

pub(crate) struct View {
    pub(crate) camera: Camera,
    pub(super) shapes: DraftView,
    /// The focus and the scale that each room was left with.
    left: BTreeMap<FilePath, (glam::Vec2, f32)>,
    /// Whether the room is to be fitted between the panels, once it is known where they are.
    pub(super) must_fit: bool,
    /// What the panels leave free.
    pub(super) free: Option<Rect>,
}

impl Default for View {
    fn default() -> Self {
        let (camera, shapes, left) = Default::default();
        Self { camera, shapes, left, must_fit: true, free: None }
    }
}

impl View {
    pub(super) fn change_room(&mut self, old: Option<FilePath>, new: &FilePath) {
        self.left.extend(
            old.filter(|_| !self.must_fit)
                .map(|old| (old, (self.camera.focus(), self.camera.scale()))),
        );
        self.must_fit = !self.left.contains_key(new);
        if let Some((focus, scale)) = self.left.get(new) {
            self.camera.set_focus(*focus);
            self.camera.set_scale(*scale);
        }
    }

    /// Notes what the panels leave free, and keeps the room in its middle. Returns whether that has changed.
    pub(super) fn make_way(&mut self, free: Rect) -> bool {
        let old = self.free.replace(free);
        let moved = old.map_or(0.0, |old| free.left() - old.left()) / 2.0;
        if moved != 0.0 {
            self.camera.pan(glam::vec2(moved, 0.0));
        }
        old != Some(free)
    }

    pub(super) fn shift(&mut self, by: Point) {
        self.camera.set_focus(self.camera.focus() + glam::vec2(by.x as f32, by.y as f32));
    }

    /// Where a spot is drawn, given in tiles from the room's corner and above its floor.
    pub(super) fn project(&self, x: f32, y: f32, height: f32) -> Pos2 {
        to_screen(self.camera.project(glam::vec3(x, y, FLOOR + height)))
    }

    /// Where the middle of a tile is drawn, at some height.
    pub(crate) fn above(&self, at: Point, height: f32) -> Pos2 {
        self.project(at.x as f32 + 0.5, at.y as f32 + 0.5, height)
    }

    /// The tile whose floor is under the pointer. It may be far outside the room.
    pub(super) fn ground(&self, pointer: Pos2) -> Point {
        self.camera.pick(to_camera(pointer))
    }

    /// Brings a tile into view, if it is not.
    pub(super) fn reveal(&mut self, at: Point) {
        if let Some(free) = self
            .free
            .filter(|free| !self.must_fit && !free.shrink(40.0).contains(self.above(at, 0.0)))
        {
            self.camera.pan(to_camera(free.center() - self.above(at, 0.0)));
        }
    }

    /// The tile of the thing or the outer wall that the pointer is on, or else that of the floor.
    pub(super) fn aim(&self, room: &Room, pointer: Pos2) -> Point {
        let ground = self.ground(pointer);
        let rise = self.above(ground, 0.0) - self.above(ground, 1.0);
        let ray = (1..=12)
            .map(|step| step as f32 * WALL / 12.0)
            .map(|height| (height, self.ground(pointer + rise * height)));
        let is_tall = |thing: &Thing| {
            !matches!(
                thing.kind,
                Kind::Door | Kind::Stairs | Kind::Plate | Kind::Bridge | Kind::Teleporter
            )
        };
        let is_in_body = |(height, at): &(f32, Point)| {
            let is_near = self.above(*at, *height).distance(pointer) < 0.27 * self.camera.scale();
            let top = room.things_at(*at).pop().filter(is_tall).map(|it| {
                if matches!(it.kind, Kind::Chest | Kind::Lever | Kind::Block | Kind::Item) {
                    0.5
                } else {
                    0.8
                }
            });
            is_near && top.is_some_and(|top| *height <= top)
        };
        let has_wall = |at: &Point| {
            room.kind(*at).is_some_and(|kind| kind.closes(Dir::North) || kind.closes(Dir::West))
        };
        let wall =
            || ray.clone().map(|it| it.1).find(|at| room.kind(*at).is_some()).filter(has_wall);
        let body = ray.clone().rev().find(is_in_body).map(|it| it.1);
        body.or_else(|| wall().filter(|_| room.kind(ground).is_none())).unwrap_or(ground)
    }

    /// A room that is too large to work in as a whole is shown from near `landmark`.
    fn fit(&mut self, room: &Room, free: Rect, landmark: Point) {
        // A tile of margin is left to draw in.
        let tiles = room.rect().grown(1);
        self.camera.settle();
        let (low, high) = (tiles.min(), tiles.max() + Point::new(1, 1));
        let outline = |view: &Self| {
            let corners = [(low.x, low.y), (high.x, low.y), (low.x, high.y), (high.x, high.y)];
            Rect::from_points(&corners.map(|(x, y)| view.project(x as f32, y as f32, 0.3)))
        };
        let factor = (free.size() / outline(self).size()).min_elem();
        if self.camera.scale() * factor < SCALES.0 {
            self.camera.set_scale(WORKING_SCALE);
            return self.camera.pan(to_camera(free.center() - self.above(landmark, 0.0)));
        }
        self.camera.set_scale((self.camera.scale() * factor).min(LARGEST_FIT));
        self.camera.pan(to_camera(free.center() - outline(self).center()));
    }
}

/// How far the author has asked to pan in this frame, and by what factor to zoom.
pub(super) fn steering(ctx: &Context, shell: &Shell<'_>, is_over: bool) -> (Vec2, f32) {
    let keys = shell.keys;
    let along = |less, more| f32::from(keys.held(more)) - f32::from(keys.held(less));
    let mut pan = vec2(
        along(&actions::PAN_RIGHT, &actions::PAN_LEFT),
        along(&actions::PAN_DOWN, &actions::PAN_UP),
    );
    let mut closer = along(&ZOOM_OUT, &ZOOM_IN) * 2.0 * shell.seconds;
    if pan != Vec2::ZERO || closer != 0.0 {
        ctx.request_repaint();
    }
    pan *= PAN_SPEED * shell.seconds;
    ctx.input(|input| {
        if is_over && (input.pointer.middle_down() || input.pointer.secondary_down()) {
            pan += input.pointer.delta();
        }
        if is_over {
            closer += input.smooth_scroll_delta().y / 300.0 + input.zoom_delta().ln();
        }
    });
    (pan, closer.exp())
}

impl Editor {
    pub(super) fn move_view(&mut self, ctx: &Context, shell: &Shell<'_>, is_free: bool) {
        let (room, view) = (self.room(), &mut self.view);
        view.camera.set_viewport(to_camera(ctx.content_rect().size()));
        if self.page != Page::Room {
            return;
        }
        if is_free {
            let pointer = ctx.pointer_hover_pos().filter(|pos| is_on_scene(ctx, *pos));
            let (pan, zoom) = steering(ctx, shell, pointer.is_some());
            let scale = view.camera.scale();
            if pan != Vec2::ZERO || zoom != 1.0 {
                let about = pointer.unwrap_or(ctx.content_rect().center());
                view.camera.pan(to_camera(pan));
                view.camera
                    .zoom_at(to_camera(about), (scale * zoom).clamp(SCALES.0, SCALES.1) / scale);
                room.iter().for_each(|room| view.camera.keep_within(room.rect().grown(12)));
            }
            view.must_fit |= shell.keys.pressed(&actions::FIT);
            if shell.keys.pressed(&actions::TOP_DOWN) {
                view.toggle_top_down();
            }
        }
        if view.must_fit {
            if let Some((room, free)) = room.zip(view.free) {
                let links = self.project.files().links(&room.path);
                let ways = links.ways_in(&room.path).iter().map(|way| &way.from);
                let landmark = links.start.iter().chain(ways).find(|spot| spot.room == room.path);
                view.fit(&room, free, landmark.map_or(Point::new(6, 6), |spot| spot.at));
                view.must_fit = false;
            } else if view.free.is_none() {
                ctx.request_repaint();
            }
        }
    }
}

impl View {
    pub(super) fn toggle_top_down(&mut self) {
        self.camera.set_top_down(!self.camera.is_top_down());
        self.camera.settle();
        self.must_fit = true;
        self.left.clear();
    }
}
