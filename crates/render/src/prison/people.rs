//! Where each person is drawn between two ticks.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};
use turnkey_grid::Pos;
use turnkey_prison::nav::Stride;
use turnkey_prison::{PersonId, PersonRef, Prison, Risk, Role, Tick};

use super::stance::Stance;
use crate::camera::{centre, corner};
use crate::dot::Dot;
use crate::scene::Batches;
use crate::{Camera, SLAB, STOREY, Shape, floor_height};

/// How far from the middle of a tile people stand, so that several on it are told apart.
const SPREAD: f32 = 0.27;
const VISITORS_SHIRTS: [[u8; 3]; 5] =
    [[132, 178, 120], [186, 120, 176], [226, 206, 130], [120, 184, 200], [196, 110, 110]];

/// A moment between two ticks, seen from a level.
#[derive(Clone, Copy)]
pub(super) struct Moment<'a> {
    pub(super) prison: &'a Prison,
    pub(super) camera: &'a Camera,
    /// How much of the next tick has passed.
    pub(super) fraction: f32,
    /// The height of the level's stairs.
    pub(super) wall_height: f32,
}

impl Moment<'_> {
    pub(super) fn add_figures(self, things: &mut Batches, people: &[PersonId]) {
        let mut by_role = vec![Vec::new(); Role::ALL.len()];
        for person in people.iter().filter_map(|id| self.prison.person(*id)) {
            let stance = self.stance(&person);
            by_role[person.role() as usize].push(stance.instance().tinted(clothes(&person)));
            stance.add_prop(things);
        }
        for (role, people) in Role::ALL.iter().zip(by_role).filter(|(_, all)| !all.is_empty()) {
            things.add_all(&Shape::stock(role.name()), people);
        }
    }

    pub(super) fn stance(self, person: &PersonRef<'_>) -> Stance {
        let stride = person.stride();
        let step = corner(stride.to.point() - stride.from.point());
        let facing =
            step.normalize_or(if stride.to.z > stride.from.z { -Vec2::Y } else { Vec2::Y });
        let (aside, beat) = (aside(person.id().0), self.beat(person));
        let stance = if let Some(progress) = progress(stride, self.prison.now(), self.fraction) {
            let at = self.spot(stride.from).lerp(self.spot(stride.to), progress);
            Stance::walking(at + aside, facing, beat)
        } else {
            let middle = self.spot(stride.to);
            Stance::upright(middle + aside, facing).posed(self.prison.site(), person, middle, beat)
        };
        if person.has_tray() { stance.with_tray() } else { stance }
    }

    /// Ticks, in a cycle that differs from person to person.
    fn beat(self, person: &PersonRef<'_>) -> f32 {
        (self.prison.now().0.wrapping_add(u64::from(person.id().0) * 3) % 1000) as f32
            + self.fraction
    }

    /// The middle of a tile's floor. The top of lowered stairs is lowered too.
    fn spot(self, tile: Pos) -> Vec3 {
        let is_above = tile.z > self.camera.level();
        let lowered = if is_above { STOREY + SLAB - self.wall_height } else { 0.0 };
        centre(tile.point()).extend(floor_height(tile.z) - lowered)
    }
}

/// Someone from afar, where a part of a tick and a pose make no difference.
pub(super) fn dot(person: &PersonRef<'_>, now: Tick) -> Dot {
    let (stride, spot) = (person.stride(), |at: Pos| centre(at.point()).extend(floor_height(at.z)));
    let feet = spot(stride.from).lerp(spot(stride.to), progress(stride, now, 0.0).unwrap_or(1.0));
    Dot::new(feet + aside(person.id().0), clothes(person))
}

/// How much of a step has been taken, unless it is over.
fn progress(stride: Stride, now: Tick, fraction: f32) -> Option<f32> {
    let gone = now.0.saturating_sub(stride.start) as f32 + fraction;
    (now.0 < stride.end).then(|| (gone / (stride.end - stride.start) as f32).min(1.0))
}

/// Someone's own place on any tile. Successive numbers land far apart, as seeds do on a sunflower.
fn aside(id: u32) -> Vec3 {
    let [turn, ring] =
        [0x9e37_79b9_u32, 0xc13f_a9a9].map(|step| id.wrapping_mul(step) as f32 / u32::MAX as f32);
    (Vec2::from_angle(turn * 2.0 * PI) * SPREAD * (0.4 + 0.6 * ring)).extend(0.0)
}

/// Prisoners' overalls show their risk. The uniforms of staff take no tint, so their colours are for
/// dots alone.
fn clothes(person: &PersonRef<'_>) -> [u8; 3] {
    match (person.risk(), person.role()) {
        (Some(Risk::Low), _) => [246, 200, 84],
        (Some(Risk::High), _) => [214, 70, 52],
        (_, Role::Visitor) => VISITORS_SHIRTS[person.id().0 as usize % VISITORS_SHIRTS.len()],
        (_, role) => role.def().colour.0,
    }
}
