//! The orthographic camera: what is drawn where, and what lies under the cursor.

use std::f32::consts::FRAC_PI_2;

use glam::{Mat4, Vec2, Vec3, vec2, vec3};
use turnkey_grid::{Dir, Point, Rect};

use crate::{STOREY, ease, floor_height};

/// The angle below the horizon at which the tilted view looks.
const TILT: f32 = 38_f32.to_radians();
/// The least and most points that a metre may take.
const SCALES: (f32, f32) = (0.4, 320.0);

/// Looks at one level, from a corner or from straight above.
///
/// Screen positions are in points from the viewport's top left, so the display's scale never
/// matters. Before any turn, x runs down and to the right and y down and to the left; from above,
/// north is up.
#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    viewport: Vec2,
    focus: Vec3,
    scale: f32,
    level: i32,
    turn: i32,
    top_down: bool,
    /// Follows `turn`.
    shown_turn: f32,
    /// Follows `top_down`, from 0 to 1.
    shown_top_down: f32,
    limits: Option<Rect>,
}

/// The directions of the picture, in the world.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Axes {
    pub(crate) right: Vec3,
    pub(crate) down: Vec3,
    pub(crate) to_eye: Vec3,
}

impl Axes {
    /// Seen from `yaw` east of south and `pitch` above the horizon.
    pub(crate) fn new(yaw: f32, pitch: f32) -> Self {
        let near = vec2(yaw.sin(), yaw.cos());
        Self {
            right: vec3(near.y, -near.x, 0.0),
            down: (near * pitch.sin()).extend(-pitch.cos()),
            to_eye: (near * pitch.cos()).extend(pitch.sin()),
        }
    }

    /// How far right, down and toward the eye an offset reaches.
    pub(crate) fn measure(&self, offset: Vec3) -> Vec3 {
        vec3(self.right.dot(offset), self.down.dot(offset), self.to_eye.dot(offset))
    }

    fn measure_box(&self, size: Vec3) -> Vec2 {
        vec2(self.right.abs().dot(size), self.down.abs().dot(size))
    }

    /// Maps a box, given by its measured centre and its half size, to clip space.
    pub(crate) fn projection(&self, centre: Vec3, half: Vec3) -> Mat4 {
        Mat4::from_cols(
            self.right.extend(-centre.x) / half.x,
            self.down.extend(-centre.y) / -half.y,
            self.to_eye.extend(-centre.z - half.z) / (-2.0 * half.z),
            glam::Vec4::W,
        )
        .transpose()
    }
}

/// The part of the world that a camera sees.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sight {
    axes: Axes,
    focus: Vec3,
    /// Metres from the picture's centre to its edges.
    reach: Vec2,
}

impl Sight {
    /// Whether anything within so many metres of a spot may be in the picture.
    pub(crate) fn sees_near(&self, spot: Vec3, metres: Vec2) -> bool {
        self.axes.measure(spot - self.focus).truncate().abs().cmple(self.reach + metres).all()
    }

    /// Whether any of a box may be in the picture.
    pub(crate) fn sees_box(&self, min: Vec3, max: Vec3) -> bool {
        self.sees_near(min.midpoint(max), self.axes.measure_box(max - min) / 2.0)
    }
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            viewport: vec2(1280.0, 720.0),
            focus: Vec3::Z * floor_height(0),
            scale: 32.0,
            level: 0,
            turn: 0,
            top_down: false,
            shown_turn: 0.0,
            shown_top_down: 0.0,
            limits: None,
        }
    }
}

impl Camera {
    /// The size of the picture, in points.
    pub fn viewport(&self) -> Vec2 {
        self.viewport
    }

    /// Resizes the picture about its centre.
    pub fn set_viewport(&mut self, size: Vec2) {
        self.viewport = size.max(Vec2::ONE);
    }

    /// The level that is shown and picked from.
    pub fn level(&self) -> i32 {
        self.level
    }

    /// Rises or sinks to a level.
    pub fn set_level(&mut self, level: i32) {
        self.level = level;
    }

    /// Quarter turns made, from 0 to 3.
    pub fn turn(&self) -> i32 {
        self.turn
    }

    /// Starts turning about the picture's centre. Positive turns spin the world clockwise.
    pub fn turn_by(&mut self, quarters: i32) {
        let turn = (self.turn + quarters).rem_euclid(4);
        self.shown_turn += (turn - self.turn - quarters) as f32;
        self.turn = turn;
    }

    /// Whether it looks straight down.
    pub fn is_top_down(&self) -> bool {
        self.top_down
    }

    /// Starts swinging to look straight down, or back.
    pub fn set_top_down(&mut self, top_down: bool) {
        self.top_down = top_down;
    }

    /// Points for each metre.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Zooms about the picture's centre.
    pub fn set_scale(&mut self, scale: f32) {
        if scale.is_finite() {
            self.scale = scale.clamp(SCALES.0, SCALES.1);
        }
    }

    /// Magnifies by a factor, keeping what is under the cursor there.
    pub fn zoom_at(&mut self, cursor: Vec2, factor: f32) {
        let before = self.ground_at(cursor);
        self.set_scale(self.scale * factor);
        self.set_focus(self.focus() + before - self.ground_at(cursor));
    }

    /// Slides the picture by so many points.
    pub fn pan(&mut self, delta: Vec2) {
        self.set_focus(self.focus() + self.ground_at(Vec2::ZERO) - self.ground_at(delta));
    }

    /// The spot at the picture's centre.
    pub fn focus(&self) -> Vec2 {
        self.focus.truncate()
    }

    /// Centres the picture on a spot.
    pub fn set_focus(&mut self, spot: Vec2) {
        let (min, max) = self.limits.map_or((Vec2::MIN, Vec2::MAX), span);
        self.focus = spot.clamp(min, max).extend(self.focus.z);
    }

    /// Centres the picture on a tile.
    pub fn look_at(&mut self, tile: Point) {
        self.set_focus(centre(tile));
    }

    /// Stops the picture's centre from leaving these tiles.
    pub fn keep_within(&mut self, tiles: Rect) {
        self.limits = Some(tiles);
        self.set_focus(self.focus());
    }

    /// Centres and zooms so that these tiles, with walls on them, fill the picture.
    pub fn fit(&mut self, tiles: Rect) {
        self.fit_with_headroom(tiles, STOREY);
    }

    /// As [`Self::fit`], but they fill only the part of the picture with this corner and size.
    pub fn fit_within(&mut self, tiles: Rect, corner: Vec2, size: Vec2) {
        self.settle();
        self.set_scale(self.scale_to_fit(tiles, STOREY, size));
        let (min, max) = span(tiles);
        let middle = min.midpoint(max).extend(self.focus.z + STOREY / 2.0);
        self.set_focus(middle.truncate());
        self.pan(corner + size / 2.0 - self.project(middle));
    }

    /// As [`Self::fit`], leaving room for things of a given height.
    pub(crate) fn fit_with_headroom(&mut self, tiles: Rect, headroom: f32) {
        self.settle();
        let (min, max) = span(tiles);
        self.set_scale(self.scale_to_fit(tiles, headroom, self.viewport));
        self.set_focus(min.midpoint(max));
    }

    /// The scale at which tiles, with things of some height on them, nearly fill so many points.
    fn scale_to_fit(&self, tiles: Rect, headroom: f32, size: Vec2) -> f32 {
        let (min, max) = span(tiles);
        (size / self.measure_box((max - min).extend(headroom))).min_element() * 0.94
    }

    /// Lets animations run on, and says whether the picture moved.
    pub fn advance(&mut self, seconds: f32) -> bool {
        ease(&mut self.shown_turn, self.turn as f32, seconds)
            | ease(&mut self.shown_top_down, f32::from(self.top_down), seconds)
            | ease(&mut self.focus.z, floor_height(self.level), seconds)
    }

    /// Finishes all animations at once.
    pub fn settle(&mut self) {
        self.advance(f32::INFINITY);
    }

    /// Where a spot in the world is drawn.
    pub fn project(&self, spot: Vec3) -> Vec2 {
        self.axes().measure(spot - self.focus).truncate() * self.scale + self.viewport / 2.0
    }

    /// Where the centre of a tile's floor is drawn, on the camera's level.
    pub fn project_tile(&self, tile: Point) -> Vec2 {
        self.project(centre(tile).extend(floor_height(self.level)))
    }

    /// The tile of the camera's level under the cursor. It may be off the map.
    pub fn pick(&self, cursor: Vec2) -> Point {
        tile_of(self.ground_at(cursor))
    }

    /// The spot on the floor of the camera's level under the cursor.
    pub(crate) fn ground_at(&self, cursor: Vec2) -> Vec2 {
        self.spot_at(cursor, floor_height(self.level)).truncate()
    }

    /// The spot at some height under the cursor.
    pub(crate) fn spot_at(&self, cursor: Vec2, height: f32) -> Vec3 {
        let (axes, offset) = (self.axes(), (cursor - self.viewport / 2.0) / self.scale);
        let on_ray = self.focus + axes.right * offset.x + axes.down * offset.y;
        on_ray + axes.to_eye * ((height - on_ray.z) / axes.to_eye.z)
    }

    /// A rectangle around all tiles of the camera's level that are in the picture.
    pub fn visible_tiles(&self) -> Rect {
        self.tiles_at(floor_height(self.level))
    }

    /// The same at any height.
    pub(crate) fn tiles_at(&self, height: f32) -> Rect {
        let corners = self.corners_at(height);
        let tiles = corners.map(|corner| Rect::at(tile_of(corner.truncate())));
        tiles.into_iter().fold(tiles[0], Rect::union)
    }

    /// For asking of many things whether they are in the picture.
    pub(crate) fn sight(&self) -> Sight {
        Sight { axes: self.axes(), focus: self.focus, reach: self.viewport / self.scale / 2.0 }
    }

    /// The width and height in the picture, in metres, of a box of that size.
    pub(crate) fn measure_box(&self, size: Vec3) -> Vec2 {
        self.axes().measure_box(size)
    }

    /// The spots at some height under the picture's corners.
    pub(crate) fn corners_at(&self, height: f32) -> [Vec3; 4] {
        [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|at| self.spot_at(at * self.viewport, height))
    }

    pub(crate) fn axes(&self) -> Axes {
        let yaw = (self.shown_turn + (1.0 - self.shown_top_down) / 2.0) * FRAC_PI_2;
        Axes::new(yaw, TILT + (FRAC_PI_2 - TILT) * self.shown_top_down)
    }

    /// Metres between the nearest and the farthest thing that can be drawn.
    pub(crate) fn depth(&self) -> f32 {
        self.viewport.y / self.scale / TILT.tan() + 200.0
    }

    /// From the world to clip space.
    pub(crate) fn projection(&self) -> Mat4 {
        let (axes, size) = (self.axes(), (self.viewport / self.scale).extend(self.depth()));
        axes.projection(axes.measure(self.focus), size / 2.0)
    }
}

/// A tile's north-west corner.
pub(crate) fn corner(tile: Point) -> Vec2 {
    vec2(tile.x as f32, tile.y as f32)
}

/// A tile's middle.
pub(crate) fn centre(tile: Point) -> Vec2 {
    corner(tile) + 0.5
}

/// A step of one metre.
pub(crate) fn heading(dir: Dir) -> Vec2 {
    corner(dir.offset())
}

/// The north-west and south-east corners of some tiles.
pub(crate) fn span(tiles: Rect) -> (Vec2, Vec2) {
    (corner(tiles.min()), corner(tiles.max()) + 1.0)
}

/// The tile that a spot lies on.
pub(crate) fn tile_of(spot: Vec2) -> Point {
    Point::new(spot.x.floor() as i32, spot.y.floor() as i32)
}
