//! One person as they are drawn: where they are, how they hold themselves and what they have.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Vec2, Vec3, vec3};

use super::effects::Effect;
use super::looks::Looks;
use super::wardrobe::{Dress, Gear};
use crate::rig::{Complexion, HIP, Joints};
use crate::{Camera, Instance};

/// The height of the stock models, in metres.
const HEIGHT: f32 = 1.7;
/// Metres from the back of someone who lies to their middle.
const HALF_DEPTH: f32 = 0.14;
/// As in `movers.wgsl`, which explains them.
const LEAST_RISE: f32 = 0.5;
const RISE_PIVOT: f32 = 0.6;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stance {
    /// On the floor under their hips.
    pub(crate) at: Vec3,
    pub(crate) facing: Vec2,
    pub(crate) joints: Joints,
    /// The height of their hips, unless their legs carry them.
    pub(crate) hip: Option<f32>,
    /// How far all of them is tipped backward, in radians.
    pub(crate) tilt: f32,
    pub(crate) dress: Dress,
    pub(crate) gear: Option<Gear>,
    pub(crate) effect: Option<Effect>,
}

impl Stance {
    pub(super) fn upright(at: Vec3, facing: Vec2) -> Self {
        let joints = Joints { elbows: [0.15; 2], ..Joints::default() };
        let (dress, gear, effect) = (Dress::Equipped, None, None);
        Self { at, facing, joints, hip: None, tilt: 0.0, dress, gear, effect }
    }

    /// On their back on something of that height, with their feet toward `facing`.
    pub(super) fn on_back(self, height: f32) -> Self {
        let at = self.at + (self.facing * (HEIGHT / 2.0 - HIP)).extend(0.0);
        let (hip, dress) = (Some(height + HALF_DEPTH), Dress::Unburdened);
        Self { at, hip, tilt: FRAC_PI_2, dress, ..self }
    }

    /// The same face down, with their head toward `facing`.
    pub(super) fn on_front(self, height: f32) -> Self {
        let turned = Self { facing: -self.facing, ..self }.on_back(height);
        Self { facing: self.facing, tilt: -FRAC_PI_2, ..turned }
    }

    /// With their hands put to some use.
    pub(super) fn with_arms(self, arms: [f32; 2], elbows: [f32; 2]) -> Self {
        Self { joints: Joints { arms, elbows, ..self.joints }, dress: Dress::Unburdened, ..self }
    }

    pub(super) fn with_legs(self, legs: [f32; 2], knees: [f32; 2]) -> Self {
        Self { joints: Joints { legs, knees, ..self.joints }, ..self }
    }

    pub(super) fn with_trunk(self, lean: f32, twist: f32) -> Self {
        Self { joints: Joints { lean, twist, ..self.joints }, ..self }
    }

    pub(super) fn with_spread(self, spread: f32) -> Self {
        Self { joints: Joints { spread, ..self.joints }, ..self }
    }

    pub(super) fn holding(self, gear: Gear) -> Self {
        Self { gear: Some(gear), dress: Dress::Unburdened, ..self }
    }

    pub(super) fn showing(self, effect: Option<Effect>) -> Self {
        Self { effect, ..self }
    }

    pub(super) fn raised(self, metres: f32) -> Self {
        Self { at: self.at + Vec3::Z * metres, ..self }
    }

    /// Where they would stand to have their head where it is, or else what they lie on.
    pub(crate) fn feet(&self) -> Vec3 {
        let below_hip = if self.is_lying() { HALF_DEPTH } else { HIP };
        self.at + Vec3::Z * self.hip.map_or(0.0, |hip| hip - below_hip)
    }

    pub(crate) fn is_lying(&self) -> bool {
        self.tilt.abs() > 1.0
    }

    pub(super) fn instance(&self, looks: &Looks, clothes: [u8; 3]) -> Instance {
        // One size of blanket covers everyone.
        let (height, girth, stoop) = match self.effect {
            Some(Effect::Blanket { .. }) => (1.0, 0.0, 0.0),
            _ if self.is_lying() => (looks.height, looks.complexion.girth, 0.0),
            _ => (looks.height, looks.complexion.girth, looks.stoop),
        };
        let (ahead, (sin, cos)) = (self.facing.extend(0.0), self.tilt.sin_cos());
        let left = vec3(self.facing.y, -self.facing.x, 0.0);
        let (front, up) = (ahead * cos + Vec3::Z * sin, (Vec3::Z * cos - ahead * sin) * height);
        let hip = self.at + Vec3::Z * self.hip.unwrap_or(HIP * height);
        let origin = hip - (left + front) / 2.0 - up * HIP;
        let placing = Affine3A::from_cols(left.into(), front.into(), up.into(), origin.into());
        let joints = Joints { lean: self.joints.lean + stoop, ..self.joints };
        Instance::new(placing)
            .tinted(clothes)
            .rigged(joints, Complexion { girth, ..looks.complexion })
    }

    /// How far the cursor is from the line of their body, in points.
    pub(crate) fn distance(&self, camera: &Camera, cursor: Vec2) -> f32 {
        let (feet, along) = (self.feet(), (self.facing * 0.7).extend(0.0));
        let ends = match self.is_lying() {
            true => [feet - along, feet + along],
            false => [feet + Vec3::Z * 0.2, feet + Vec3::Z * (HEIGHT - 0.2)],
        };
        let rise = camera.project(Vec3::ZERO).y - camera.project(Vec3::Z).y;
        let added = (LEAST_RISE * camera.scale() - rise).max(0.0);
        let [foot, head] = ends
            .map(|end| camera.project(end) - Vec2::Y * added * (end.z - self.at.z - RISE_PIVOT));
        let share = (cursor - foot).dot(head - foot) / (head - foot).length_squared().max(1e-3);
        cursor.distance(foot.lerp(head, share.clamp(0.0, 1.0)))
    }
}
