//! The camera over a prison, and what steers it.

use eframe::egui::{self, Context, Pos2, Vec2};
use glam::vec3;
use turnkey_grid::{Extent, Point, Pos, Rect};
use turnkey_prison::{Prison, Site};
use turnkey_render::{Camera, PrisonView};

use super::actions;
use super::free_space::free_spaces;
use super::tool::Tool;
use crate::canvas::{to_camera, to_screen};
use crate::keys::Keys;
use crate::keys::actions::{TURN_LEFT, TURN_RIGHT, ZOOM_IN, ZOOM_OUT};

/// Points a second.
const PAN_SPEED: f32 = 750.0;
/// A drag this near the window's edge pans the view.
const EDGE: f32 = 10.0;
/// The tiles from the middle to the edge of the first view of an empty map.
const FIRST_REACH: u16 = 12;
/// A panel that opens with a move of the view takes some frames to find its size. The view is
/// fitted again in each of these.
const FITTINGS: u8 = 3;

/// Where the player looks, and how.
#[derive(Debug)]
pub(crate) struct Viewpoint {
    pub(crate) camera: Camera,
    pub(super) full_walls: bool,
    extent: Extent,
    /// What to bring into view, and in how many more frames.
    to_frame: Option<(Rect, u8)>,
    /// Whether the player has moved the view since this was last cleared.
    pub(super) was_moved: bool,
}

impl Viewpoint {
    /// A view of all that is built.
    pub(super) fn new(prison: &Prison) -> Self {
        let (site, to_frame) = (prison.site(), Some((overview(prison), FITTINGS)));
        let mut camera = Camera::default();
        camera.keep_within(site.extent().rect());
        Self { camera, full_walls: false, extent: site.extent(), to_frame, was_moved: false }
    }

    /// The level that is shown and built on.
    pub(crate) fn level(&self) -> i32 {
        self.camera.level()
    }

    /// Goes to a level, or the nearest that there is.
    pub(super) fn set_level(&mut self, level: i32) {
        self.camera.set_level(level.clamp(0, self.extent.levels() - 1));
    }

    /// Brings all that is built into view.
    pub(super) fn show_everything(&mut self, prison: &Prison) {
        self.to_frame = Some((overview(prison), FITTINGS));
    }

    /// Takes the camera to a tile, across levels, and near enough to see it.
    pub(super) fn go_to(&mut self, pos: Pos) {
        self.set_level(pos.z);
        self.to_frame = Some((Rect::at(pos.point()).grown(FIRST_REACH), FITTINGS));
    }

    /// Puts a spot in the middle of the picture, and leaves the zoom as it is.
    pub(super) fn centre_on(&mut self, spot: glam::Vec2) {
        self.camera.set_focus(spot);
        (self.was_moved, self.to_frame) = (true, None);
    }

    pub(super) fn toggle_top_down(&mut self) {
        self.camera.set_top_down(!self.camera.is_top_down());
    }

    /// Moves the picture by so many points.
    pub(super) fn pan(&mut self, delta: Vec2) {
        if delta != Vec2::ZERO {
            self.camera.pan(to_camera(delta));
            (self.was_moved, self.to_frame) = (true, None);
        }
    }

    /// Starts a frame: follows the window's size, and moves any animation on.
    pub(super) fn advance(&mut self, ctx: &Context, seconds: f32) {
        self.camera.set_viewport(to_camera(ctx.content_rect().size()));
        if let Some((tiles, fittings)) = self.to_frame.take() {
            self.fit_between_panels(ctx, tiles);
            self.was_moved |= fittings == FITTINGS;
            if fittings > 1 {
                self.to_frame = Some((tiles, fittings - 1));
                ctx.request_repaint();
            }
        }
        if self.camera.advance(seconds) {
            ctx.request_repaint();
        }
    }

    /// Shows tiles in the free space in which they come out largest, and of equals in the roomiest.
    fn fit_between_panels(&mut self, ctx: &Context, tiles: Rect) {
        let fitted = |space: egui::Rect| {
            let mut camera = self.camera.clone();
            camera.fit_within(tiles, to_camera(space.min), to_camera(space.size()));
            (camera, space.area())
        };
        let best = free_spaces(ctx).into_iter().map(fitted).max_by(|(a, a_area), (b, b_area)| {
            a.scale().total_cmp(&b.scale()).then(a_area.total_cmp(b_area))
        });
        match best {
            Some((camera, _)) => self.camera = camera,
            None => self.camera.fit(tiles),
        }
    }

    /// Obeys the keys that are pressed once.
    pub(super) fn obey(&mut self, keys: Keys<'_>, prison: &Prison) {
        let turns = i32::from(keys.pressed(&TURN_RIGHT)) - i32::from(keys.pressed(&TURN_LEFT));
        if turns != 0 {
            self.camera.turn_by(turns);
        }
        let up = i32::from(keys.repeated(&actions::LEVEL_UP));
        self.set_level(self.level() + up - i32::from(keys.repeated(&actions::LEVEL_DOWN)));
        self.full_walls ^= keys.pressed(&actions::FULL_WALLS);
        if keys.pressed(&actions::TOP_DOWN) {
            self.toggle_top_down();
        }
        if keys.pressed(&actions::RECENTRE) {
            self.show_everything(prison);
        }
    }

    /// Pans and zooms for the keys that are held, and pans for a drag at the window's edge.
    pub(super) fn glide(
        &mut self,
        ctx: &Context,
        keys: Keys<'_>,
        drag: Option<Pos2>,
        seconds: f32,
    ) {
        let axis = |less, more| f32::from(i8::from(keys.held(more)) - i8::from(keys.held(less)));
        let x = axis(&actions::PAN_LEFT, &actions::PAN_RIGHT);
        let y = axis(&actions::PAN_UP, &actions::PAN_DOWN);
        let window = ctx.content_rect();
        let past_edge = drag.map_or(Vec2::ZERO, |pos| pos - window.shrink(EDGE).clamp(pos));
        let heading = (Vec2::new(x, y) + past_edge.normalized()).normalized();
        let hurry =
            if drag.is_none() && ctx.input(|input| input.modifiers.shift) { 2.5 } else { 1.0 };
        self.pan(-heading * PAN_SPEED * hurry * seconds);
        let zoom = axis(&ZOOM_OUT, &ZOOM_IN);
        self.zoom(window.center(), (zoom * 2.0 * seconds).exp());
        if heading != Vec2::ZERO || zoom != 0.0 {
            ctx.request_repaint();
        }
    }

    /// Zooms toward the pointer for the wheel or a pinch.
    pub(super) fn scroll(&mut self, ctx: &Context, pointer: Pos2) {
        let (wheel, pinch) = ctx.input(|input| (input.smooth_scroll_delta(), input.zoom_delta()));
        // With Shift held, as for a straight wall, egui turns the wheel sideways.
        self.zoom(pointer, ((wheel.x + wheel.y) / 220.0).exp() * pinch);
    }

    fn zoom(&mut self, toward: Pos2, factor: f32) {
        if factor != 1.0 {
            self.camera.zoom_at(to_camera(toward), factor);
            self.to_frame = None;
        }
    }

    /// The tile that a tool means when the pointer is at `pos`.
    pub(super) fn aim(&self, pos: Pos2, tool: Tool, site: &Site) -> Point {
        const STEPS_A_METRE: u8 = 8;
        let cursor = to_camera(pos);
        let metres = if !tool.aims_at_walls() {
            0
        } else if self.full_walls {
            3
        } else {
            1
        };
        let rise = self.camera.project(vec3(0.0, 0.0, 1.0)) - self.camera.project(glam::Vec3::ZERO);
        // Follows the line of sight down from the walls' tops.
        let under = |step: u8| {
            self.camera.pick(cursor - rise * (f32::from(step) - 0.5) / f32::from(STEPS_A_METRE))
        };
        let mut passed = (1..=metres * STEPS_A_METRE).rev().map(under);
        let wall = passed.find(|tile| site.tile(tile.on(self.level())).divides());
        wall.unwrap_or_else(|| self.camera.pick(cursor))
    }

    /// Whether a tile is in the middle part of the picture, clear of the panels.
    pub(super) fn shows(&self, pos: Pos) -> bool {
        let place = self.camera.project_tile(pos.point()) / self.camera.viewport();
        pos.z == self.level() && (place - 0.5).abs().max_element() < 0.28
    }

    /// Where a spot in the world is drawn.
    pub(super) fn project(&self, spot: glam::Vec3) -> Pos2 {
        to_screen(self.camera.project(spot))
    }

    /// Where the middle of a tile on this level is drawn.
    pub(crate) fn locate(&self, tile: Point) -> Pos2 {
        to_screen(self.camera.project_tile(tile))
    }
}

/// The plot, or else all that is built with some ground around it, or the middle of the map if nothing is.
/// A career on a large map starts by the road along its south edge.
fn overview(prison: &Prison) -> Rect {
    if let Some(plot) = prison.plot() {
        return plot;
    }
    let built = PrisonView::built_area(prison);
    let centre = built.min() + Point::new(built.width() / 2, built.height() / 2);
    let middle = Rect::at(centre).grown(FIRST_REACH);
    if built == prison.site().extent().rect() && prison.rooms().all().is_empty() {
        let by_the_road = Point::new(centre.x, built.max().y - i32::from(FIRST_REACH) / 2);
        let starts_there = prison.career().is_some() && built.height() > 4 * i32::from(FIRST_REACH);
        if starts_there { Rect::at(by_the_road).grown(FIRST_REACH + 3) } else { middle }
    } else {
        built.union(middle)
    }
}
