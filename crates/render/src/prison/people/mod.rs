//! How each person is drawn between two ticks.

mod beat;
mod effects;
mod furniture;
mod gestures;
mod looks;
mod posing;
mod stance;
mod strife;
mod wardrobe;

use glam::{Vec2, Vec3};
use turnkey_grid::Pos;
use turnkey_prison::nav::Stride;
use turnkey_prison::{PersonRef, Prison, Risk, Role, Tick};

use self::beat::Beat;
pub(super) use self::furniture::{is_bed, is_long};
pub(crate) use self::looks::Looks;
pub(crate) use self::stance::Stance;
#[cfg(test)]
pub(crate) use self::{
    effects::Effect,
    wardrobe::{Dress, Gear},
};
use super::spacing::{Placement, Spacing, aside};
use crate::camera::centre;
use crate::dot::Dot;
use crate::scene::Batches;
use crate::{Camera, Instance, SLAB, STOREY, floor_height};

/// Points to a metre, under which nobody could see what is in someone's hand.
const GEAR_SCALE: f32 = 10.0;
const VISITORS_SHIRTS: [[u8; 3]; 5] =
    [[132, 178, 120], [186, 120, 176], [226, 206, 130], [120, 184, 200], [196, 110, 110]];

/// A moment between two ticks, seen from a level.
#[derive(Clone, Copy)]
pub(crate) struct Moment<'a> {
    pub(super) prison: &'a Prison,
    pub(super) camera: &'a Camera,
    pub(crate) spacing: &'a Spacing,
    /// How much of the next tick has passed.
    pub(super) fraction: f32,
    /// The height of the level's stairs.
    pub(super) wall_height: f32,
}

impl Moment<'_> {
    /// Adds everyone who has a place.
    pub(super) fn add_figures(self, things: &mut Batches) {
        for place in self.spacing.places() {
            let Some(person) = self.prison.person(place.id) else { continue };
            let beat = Beat::of(&place.looks, self.prison.now(), self.fraction);
            let stance = self.stance_in(&person, place, beat);
            let instance = stance.instance(&place.looks, clothes(&person));
            things.add(wardrobe::figure(person.role(), stance.dress, place.looks.head), instance);
            if self.camera.is_top_down() && stance.hip.is_none() {
                things.add(&effects::BASE, Instance::at(stance.at).tinted(clothes(&person)));
            }
            if let Some(gear) = stance.gear.filter(|_| self.camera.scale() >= GEAR_SCALE) {
                things.add(gear.shape(), instance);
            }
            if let Some(effect) = stance.effect {
                effect.add_to(things, &stance, beat, self.camera);
            }
            if person.role() == Role::DogHandler {
                let step = if place.movement == Vec2::ZERO { 0.0 } else { beat.wave(10) };
                things
                    .add(wardrobe::dog(), Instance::standing(stance.at, stance.facing).moved(step));
            }
        }
    }

    pub(crate) fn stance(self, person: &PersonRef<'_>) -> Stance {
        let place = self.spacing.place_of(person.id(), self.prison.now());
        let place = place.copied().unwrap_or_else(|| Placement::unarranged(self.prison, person));
        self.stance_in(person, &place, Beat::of(&place.looks, self.prison.now(), self.fraction))
    }

    /// Where a step has taken someone, along the middles of its tiles.
    fn on_route(self, stride: Stride) -> Vec3 {
        self.spot(stride.from)
            .lerp(self.spot(stride.to), progress(stride, self.prison.now(), self.fraction))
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
    let feet = spot(stride.from).lerp(spot(stride.to), progress(stride, now, 0.0));
    Dot::new(feet + aside(person.id()).extend(0.0), clothes(person))
}

/// How much of a step has been taken, from 0 to 1.
pub(super) fn progress(stride: Stride, now: Tick, fraction: f32) -> f32 {
    if now.0 >= stride.end {
        return 1.0;
    }
    let gone = now.0.saturating_sub(stride.start) as f32 + fraction;
    (gone / (stride.end - stride.start) as f32).min(1.0)
}

/// Prisoners' overalls show their risk. The uniforms of staff take no tint, so their colours are for
/// dots and stand-ins alone.
fn clothes(person: &PersonRef<'_>) -> [u8; 3] {
    match (person.risk(), person.role()) {
        (Some(Risk::Low), _) => [246, 200, 84],
        (Some(Risk::High), _) => [214, 70, 52],
        (_, Role::Visitor) => VISITORS_SHIRTS[person.id().0 as usize % VISITORS_SHIRTS.len()],
        (_, role) => role.def().colour.0,
    }
}
