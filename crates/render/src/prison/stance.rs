//! How a person holds themselves, and what they have with them.

use std::f32::consts::{FRAC_PI_2, PI};
use std::sync::LazyLock;

use glam::{Affine3A, Vec2, Vec3, vec3};
use turnkey_grid::{Dir, Pos};
use turnkey_prison::{Object, PersonRef, Pose, Site};

use super::fixtures::placing;
use crate::camera::{centre, corner, heading, span};
use crate::scene::Batches;
use crate::{Camera, Instance, MeshBuilder, Paint, Shape};

/// Heights of the stock models, in metres.
const HIP: f32 = 0.75;
const SEAT: f32 = 0.5;
const MATTRESS: f32 = 0.5;
const BELT: f32 = 0.08;
const HEIGHT: f32 = 1.7;
/// Metres from a bed's side to the middle of someone who sits on it.
const BED_EDGE: f32 = 0.3;

/// The seats that have no back, and so can be sat on either way round.
const BACKLESS: [&str; 1] = ["bench"];

/// One person as they are drawn.
pub(super) struct Stance {
    /// Under the middle of their body.
    pub(super) at: Vec3,
    pub(super) facing: Vec2,
    /// The left leg, right leg, left arm and right arm.
    limbs: [f32; 4],
    is_lying: bool,
    prop: Option<Prop>,
}

#[derive(Clone, Copy)]
enum Prop {
    Tray,
    Blanket,
    /// With how far its drops have fallen, from 0 to 1.
    Spray(f32),
}

impl Stance {
    pub(super) fn upright(at: Vec3, facing: Vec2) -> Self {
        Self { at, facing, limbs: [0.0; 4], is_lying: false, prop: None }
    }

    /// Steps are counted by time, so that the legs keep their rhythm round a corner.
    pub(super) fn walking(at: Vec3, facing: Vec2, beat: f32) -> Self {
        let swing = (beat * PI / 5.0).sin();
        let bob = Vec3::Z * 0.04 * (1.0 - swing.abs());
        Self { limbs: [swing; 4], ..Self::upright(at + bob, facing) }
    }

    /// Turns someone who stands into what they are doing. `middle` is that of their tile.
    pub(super) fn posed(
        self,
        site: &Site,
        person: &PersonRef<'_>,
        middle: Vec3,
        beat: f32,
    ) -> Self {
        let (tile, wave) = (person.at(), (beat * 0.7).sin());
        let toward = |object: Option<Object>| object.map_or(self.facing, |it| toward(tile, it));
        match person.pose() {
            // Someone who stands on the aisle beside their bed is drawn on its edge.
            Pose::Sit(bed) if is_long(bed) && !bed.footprint().contains(tile.point()) => {
                let ((min, max), aisle) = (span(bed.footprint()), middle.truncate());
                let edge = aisle.clamp(min + BED_EDGE, max - BED_EDGE);
                Self::sitting(edge.extend(middle.z), -toward(Some(bed)))
            }
            Pose::Sit(desk) if is_long(desk) => {
                Self::sitting(first_tile(desk, middle), heading(desk.facing))
            }
            Pose::Sit(seat) => Self::sitting(middle, seated(site, tile, seat)),
            Pose::Lie(object) => Self::lying(middle, object),
            Pose::Shower(shower) => Self {
                prop: Some(Prop::Spray((beat / 4.0).fract())),
                ..Self::upright(middle, heading(shower.facing)).with_arms(4.3, 0.4 * wave)
            },
            Pose::Work(Some(belt)) if is_long(belt) && belt.footprint().contains(tile.point()) => {
                let at = first_tile(belt, middle) + Vec3::Z * BELT;
                Self::walking(at, heading(belt.facing), 2.0 * beat)
            }
            // Weights are worked from their own seat, which looks at the bar.
            Pose::Work(Some(seat)) if seat.footprint().contains(tile.point()) => {
                let back = heading(seat.facing);
                Self::sitting(middle + back.extend(0.0) * 0.25, -back).with_arms(2.4 + wave, 0.0)
            }
            Pose::Work(object) => {
                Self { facing: toward(object), ..self.with_arms(1.5, 0.4 * wave) }
            }
            Pose::Fight(other) => Self {
                limbs: [0.5, 0.5, -1.8 - wave, 1.8 - wave],
                facing: corner(other.point() - tile.point())
                    .normalize_or((middle - self.at).truncate().normalize_or(Vec2::Y)),
                ..self
            },
            Pose::Stand(object) => Self { facing: toward(object), ..self },
            _ => self,
        }
    }

    fn sitting(floor: Vec3, facing: Vec2) -> Self {
        let at = floor + Vec3::Z * (SEAT - HIP);
        Self { limbs: [2.0, -2.0, -0.7, 0.7], ..Self::upright(at, facing) }
    }

    /// Along a bed with the head on its pillow, along a bench, or on the floor.
    fn lying(floor: Vec3, object: Option<Object>) -> Self {
        let along = |at, facing| Self { is_lying: true, ..Self::upright(at, facing) };
        match object.map(|object| (object, object.kind.def().size)) {
            Some((bed, size)) if size.y > 1 => {
                let (min, max) = span(bed.footprint());
                let at = min.midpoint(max).extend(floor.z + MATTRESS);
                Self { prop: Some(Prop::Blanket), ..along(at, heading(bed.facing)) }
            }
            Some((bench, size)) if size.x > 1 => {
                along(floor + Vec3::Z * (SEAT - 0.05), heading(bench.facing.clockwise()))
            }
            _ => along(floor, Vec2::new(0.8, 0.6)),
        }
    }

    /// Both arms raised forward, and one further than the other by `swing`.
    fn with_arms(self, raised: f32, swing: f32) -> Self {
        let [left_leg, right_leg, ..] = self.limbs;
        Self { limbs: [left_leg, right_leg, swing - raised, swing + raised], ..self }
    }

    pub(super) fn with_tray(self) -> Self {
        if self.is_lying {
            self
        } else {
            Self { prop: Some(Prop::Tray), ..self.with_arms(1.7, 0.0) }
        }
    }

    pub(super) fn instance(&self) -> Instance {
        if !self.is_lying {
            return Instance::standing(self.at, self.facing).posed(self.limbs);
        }
        let turned = Affine3A::from_rotation_z(Vec2::Y.angle_to(self.facing));
        let on_back = Affine3A::from_rotation_x(FRAC_PI_2)
            * Affine3A::from_translation(vec3(-0.5, -0.36, -HEIGHT / 2.0));
        Instance::new(Affine3A::from_translation(self.at) * turned * on_back)
    }

    pub(super) fn add_prop(&self, things: &mut Batches) {
        let (shape, offset) = match self.prop {
            None => return,
            Some(Prop::Tray) => (&TRAY, (self.facing * 0.55).extend(1.02)),
            Some(Prop::Blanket) => (&BLANKET, Vec3::ZERO),
            Some(Prop::Spray(fallen)) => (&SPRAY, Vec3::Z * -DROP_GAP * fallen),
        };
        things.add(shape, Instance::standing(self.at + offset, self.facing));
    }

    /// How far the cursor is from the line of their body, in points.
    pub(super) fn distance(&self, camera: &Camera, cursor: Vec2) -> f32 {
        let along = (self.facing * 0.7).extend(0.0);
        let ends = match self.is_lying {
            true => [self.at - along, self.at + along],
            false => [self.at + Vec3::Z * 0.2, self.at + Vec3::Z * (HEIGHT - 0.2)],
        };
        let [foot, head] = ends.map(|end| camera.project(end));
        let share = (cursor - foot).dot(head - foot) / (head - foot).length_squared().max(1e-3);
        cursor.distance(foot.lerp(head, share.clamp(0.0, 1.0)))
    }
}

/// From a tile to the nearest part of an object, or the way it faces if it is underfoot.
fn toward(tile: Pos, object: Object) -> Vec2 {
    let ((min, max), from) = (span(object.footprint()), centre(tile.point()));
    (from.clamp(min, max) - from).normalize_or(heading(object.facing))
}

/// Whether an object reaches further from back to front than from side to side.
fn is_long(object: Object) -> bool {
    object.kind.def().size.y > object.kind.def().size.x
}

/// The middle of the model's first tile, which has the seat or the belt however the object is turned.
fn first_tile(object: Object, middle: Vec3) -> Vec3 {
    placing(object).transform_point3(vec3(0.5, 0.5, 0.0)).with_z(middle.z)
}

/// A bench faces the table beside it, a seat that is a table too faces across itself, and any
/// other seat faces forward.
fn seated(site: &Site, tile: Pos, seat: Object) -> Vec2 {
    let (size, across) = (seat.kind.def().size, heading(seat.facing.clockwise()));
    if size.x > 1 && size.y > 1 {
        let (min, max) = span(seat.footprint());
        return across * across.dot(min.midpoint(max) - centre(tile.point())).signum();
    }
    let is_table =
        |side: &Dir| site.object_at(tile.step(*side)).is_some_and(|it| it.kind.def().solid);
    let sides = [seat.facing, seat.facing.opposite()];
    let is_backless = BACKLESS.contains(&seat.kind.name());
    heading(sides.into_iter().find(is_table).filter(|_| is_backless).unwrap_or(seat.facing))
}

static TRAY: LazyLock<Shape> = LazyLock::new(|| Shape::stock("tray"));

/// It leaves the shoulders out, so that a sleeper's overalls still show their risk.
static BLANKET: LazyLock<Shape> = LazyLock::new(|| {
    let mut mesh = MeshBuilder::default();
    mesh.block(vec3(0.12, 0.4, 0.0), vec3(0.88, 1.38, 0.33), Paint::plain([95, 132, 173]));
    mesh.block(vec3(0.11, 0.28, 0.0), vec3(0.89, 0.42, 0.34), Paint::plain([140, 180, 226]));
    mesh.finish()
});

/// Metres from one drop of a shower to the one below it.
const DROP_GAP: f32 = 0.45;

static SPRAY: LazyLock<Shape> = LazyLock::new(|| {
    let (mut mesh, water) = (MeshBuilder::default(), Paint::plain([190, 230, 255]));
    for drop in (0..14_u8).map(f32::from) {
        let around = Vec2::splat(0.5) + Vec2::from_angle(drop * 2.4) * (0.24 + 0.014 * drop);
        let top = around.extend(1.9 - drop * DROP_GAP / 4.0);
        mesh.block(top - vec3(0.014, 0.014, 0.2), top + vec3(0.014, 0.014, 0.0), water);
    }
    mesh.finish()
});
