//! Where each person is drawn between two ticks, and how they hold themselves.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine3A, Vec2, Vec3, vec3};
use turnkey_grid::{Dir, Pos};
use turnkey_prison::{Object, PersonRef, Pose, Prison, Risk, Role, Site};

use crate::camera::{centre, corner, heading, span};
use crate::{Camera, Instance, SLAB, STOREY, Scene, Shape, floor_height};

/// Heights of the stock models, in metres.
const HIP: f32 = 0.75;
const SEAT: f32 = 0.5;
const MATTRESS: f32 = 0.5;
const HEIGHT: f32 = 1.7;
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

/// One person as they are drawn.
pub(super) struct Stance {
    /// Under the middle of their body.
    pub(super) at: Vec3,
    facing: Vec2,
    limbs: [f32; 4],
    is_lying: bool,
}

impl<'a> Moment<'a> {
    /// Everyone who may be in the picture.
    pub(super) fn people(self) -> impl Iterator<Item = (PersonRef<'a>, Stance)> {
        let level = self.camera.level();
        let near = self.camera.visible_tiles().grown(4 + 4 * level.clamp(0, 16) as u16);
        let shown = self.prison.people().filter(move |person| {
            let stride = person.stride();
            stride.from.z.min(stride.to.z) <= level && near.contains(stride.to.point())
        });
        shown.map(move |person| (person, self.stance(&person)))
    }

    pub(super) fn add_people(self, scene: &mut Scene) {
        let mut by_role = vec![Vec::new(); Role::ALL.len()];
        let mut trays = Vec::new();
        for (person, stance) in self.people() {
            by_role[person.role() as usize].push(stance.instance().tinted(clothes(&person)));
            if person.has_tray() && !stance.is_lying {
                trays.push(stance.tray());
            }
        }
        let named = Role::ALL.iter().map(|role| role.name()).zip(by_role).chain([("tray", trays)]);
        for (name, instances) in named.filter(|(_, instances)| !instances.is_empty()) {
            scene.add_all(&Shape::stock(name), instances);
        }
    }

    pub(super) fn stance(self, person: &PersonRef<'_>) -> Stance {
        let (stride, now) = (person.stride(), self.prison.now().0);
        let step = corner(stride.to.point() - stride.from.point());
        let facing =
            step.normalize_or(if stride.to.z > stride.from.z { -Vec2::Y } else { Vec2::Y });
        let aside = aside(person.id().0);
        let standing = Stance::upright(self.spot(stride.to) + aside, facing);
        let mut stance = if now < stride.end {
            let gone = now.saturating_sub(stride.start) as f32 + self.fraction;
            let progress = (gone / (stride.end - stride.start) as f32).min(1.0);
            // Steps are counted by time, so that the legs keep their rhythm round a corner.
            let swing = (self.beat(person) * PI / 5.0).sin();
            let at = self.spot(stride.from).lerp(self.spot(stride.to), progress) + aside;
            Stance { at: at + Vec3::Z * 0.04 * (1.0 - swing.abs()), limbs: [swing; 4], ..standing }
        } else {
            self.at_rest(person, standing)
        };
        if person.has_tray() {
            [stance.limbs[2], stance.limbs[3]] = [-1.7, 1.7];
        }
        stance
    }

    fn at_rest(self, person: &PersonRef<'_>, standing: Stance) -> Stance {
        let (tile, beat) = (person.at(), self.beat(person));
        let (middle, wave) = (self.spot(tile), (beat * 0.7).sin());
        let toward = |object: Option<Object>| object.map_or(standing.facing, |it| toward(tile, it));
        match person.pose() {
            Pose::Sit(seat) => Stance {
                limbs: [2.0, -2.0, -0.7, 0.7],
                ..Stance::upright(
                    middle + Vec3::Z * (SEAT - HIP),
                    seated(self.prison.site(), tile, seat),
                )
            },
            Pose::Lie(object) => Stance { is_lying: true, ..lying(middle, object) },
            Pose::Shower(shower) => Stance {
                limbs: [0.0, 0.0, -4.3 + 0.4 * wave, 4.3 + 0.4 * wave],
                ..Stance::upright(middle, heading(shower.facing))
            },
            Pose::Work(object) => Stance {
                limbs: [0.0, 0.0, -1.5 + 0.4 * wave, 1.5 + 0.4 * wave],
                facing: toward(object),
                ..standing
            },
            Pose::Fight(other) => Stance {
                limbs: [0.5, 0.5, -1.8 - wave, 1.8 - wave],
                facing: corner(other.point() - tile.point())
                    .normalize_or(-aside(person.id().0).truncate().normalize_or(Vec2::Y)),
                ..standing
            },
            Pose::Stand(object) => Stance { facing: toward(object), ..standing },
            _ => standing,
        }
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

impl Stance {
    fn upright(at: Vec3, facing: Vec2) -> Self {
        Self { at, facing, limbs: [0.0; 4], is_lying: false }
    }

    fn instance(&self) -> Instance {
        if !self.is_lying {
            return Instance::standing(self.at, self.facing).posed(self.limbs);
        }
        let turned = Affine3A::from_rotation_z(Vec2::Y.angle_to(self.facing));
        let on_back = Affine3A::from_rotation_x(FRAC_PI_2)
            * Affine3A::from_translation(vec3(-0.5, -0.36, -HEIGHT / 2.0));
        Instance::new(Affine3A::from_translation(self.at) * turned * on_back)
    }

    fn tray(&self) -> Instance {
        Instance::standing(self.at + (self.facing * 0.5).extend(1.02), self.facing)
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

/// Someone's own place on any tile. Successive numbers land far apart, as seeds do on a sunflower.
fn aside(id: u32) -> Vec3 {
    let [turn, ring] =
        [0x9e37_79b9_u32, 0xc13f_a9a9].map(|step| id.wrapping_mul(step) as f32 / u32::MAX as f32);
    (Vec2::from_angle(turn * 2.0 * PI) * SPREAD * (0.4 + 0.6 * ring)).extend(0.0)
}

/// From a tile to the nearest part of an object, or the way it faces if it is underfoot.
fn toward(tile: Pos, object: Object) -> Vec2 {
    let ((min, max), from) = (span(object.footprint()), centre(tile.point()));
    (from.clamp(min, max) - from).normalize_or(heading(object.facing))
}

/// A seat faces the table beside it, or across itself if it is a table too.
fn seated(site: &Site, tile: Pos, seat: Object) -> Vec2 {
    let (size, across) = (seat.kind.def().size, heading(seat.facing.clockwise()));
    if size.x > 1 && size.y > 1 {
        let (min, max) = span(seat.footprint());
        return across * across.dot(min.midpoint(max) - centre(tile.point())).signum();
    }
    let is_table =
        |side: &Dir| site.object_at(tile.step(*side)).is_some_and(|it| it.kind.def().solid);
    let sides = [seat.facing, seat.facing.opposite()];
    heading(sides.into_iter().find(is_table).filter(|_| size.x > 1).unwrap_or(seat.facing))
}

/// Along a bed with the head on its pillow, along a bench, or on the floor.
fn lying(tile: Vec3, object: Option<Object>) -> Stance {
    let Some(object) = object else { return Stance::upright(tile, Vec2::new(0.8, 0.6)) };
    let ((min, max), size) = (span(object.footprint()), object.kind.def().size);
    match (size.x, size.y) {
        (_, 2..) => {
            Stance::upright(min.midpoint(max).extend(tile.z + MATTRESS), heading(object.facing))
        }
        (2.., _) => {
            Stance::upright(tile + Vec3::Z * (SEAT - 0.05), heading(object.facing.clockwise()))
        }
        _ => Stance::upright(tile, Vec2::X),
    }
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
