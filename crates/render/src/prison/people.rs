//! Where each person is drawn between two ticks.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};
use turnkey_grid::Pos;
use turnkey_prison::{PersonId, PersonRef, Prison, Risk, Role};

use super::stance::Stance;
use crate::camera::{centre, corner};
use crate::{Camera, SLAB, STOREY, Scene, Shape, floor_height};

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

impl<'a> Moment<'a> {
    /// Everyone who may be in the picture.
    pub(super) fn people(self) -> impl Iterator<Item = (PersonRef<'a>, Stance)> {
        let level = self.camera.level();
        let near = self.camera.visible_tiles().grown(4 + 4 * level.clamp(0, 16) as u16);
        // Walkers are a fraction of the size of people, so culling them reads far less memory.
        let in_view = self.prison.crowd().walkers().filter(move |(_, walker)| {
            let stride = walker.stride();
            stride.from.z.min(stride.to.z) <= level && near.contains(stride.to.point())
        });
        let shown = in_view.filter_map(move |(id, _)| self.prison.person(PersonId(id)));
        shown.map(move |person| (person, self.stance(&person)))
    }

    pub(super) fn add_people(self, scene: &mut Scene) {
        let mut by_role = vec![Vec::new(); Role::ALL.len()];
        for (person, stance) in self.people() {
            by_role[person.role() as usize].push(stance.instance().tinted(clothes(&person)));
            stance.add_prop(scene);
        }
        for (role, people) in Role::ALL.iter().zip(by_role).filter(|(_, all)| !all.is_empty()) {
            scene.add_all(&Shape::stock(role.name()), people);
        }
    }

    pub(super) fn stance(self, person: &PersonRef<'_>) -> Stance {
        let (stride, now) = (person.stride(), self.prison.now().0);
        let step = corner(stride.to.point() - stride.from.point());
        let facing =
            step.normalize_or(if stride.to.z > stride.from.z { -Vec2::Y } else { Vec2::Y });
        let (aside, beat) = (aside(person.id().0), self.beat(person));
        let stance = if now < stride.end {
            let gone = now.saturating_sub(stride.start) as f32 + self.fraction;
            let progress = (gone / (stride.end - stride.start) as f32).min(1.0);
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

/// Someone's own place on any tile. Successive numbers land far apart, as seeds do on a sunflower.
fn aside(id: u32) -> Vec3 {
    let [turn, ring] =
        [0x9e37_79b9_u32, 0xc13f_a9a9].map(|step| id.wrapping_mul(step) as f32 / u32::MAX as f32);
    (Vec2::from_angle(turn * 2.0 * PI) * SPREAD * (0.4 + 0.6 * ring)).extend(0.0)
}

/// Prisoners' overalls show their risk. Staff have uniforms that take no tint.
fn clothes(person: &PersonRef<'_>) -> [u8; 3] {
    match person.risk() {
        Some(Risk::Low) => [246, 200, 84],
        Some(Risk::High) => [214, 70, 52],
        Some(_) => [246, 134, 40],
        None => VISITORS_SHIRTS[person.id().0 as usize % VISITORS_SHIRTS.len()],
    }
}
