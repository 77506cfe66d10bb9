//! Figures, and the marks that tell how an enemy stands.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, Vec2, Vec3, vec3};
use turnkey_dungeon::{Actor, Room, Shield};
use turnkey_grid::{Dir, Point};
use turnkey_model::ClipKind;

use super::Dresser;
use crate::Instance;
use crate::camera::{heading, tile_of};
use crate::dungeon::figure::Figure;
use crate::dungeon::shapes::{DISC, POINTER, RING, SHIELD, SPARK};
use crate::dungeon::stage::on_floor;
use crate::dungeon::wardrobe::model_of;

const RING_COLOUR: [u8; 3] = [255, 128, 104];
const STAR_COLOUR: [u8; 3] = [255, 226, 90];
/// An enemy that is lower than this, in metres, would be lost against the floor.
const SMALL: f32 = 0.9;

impl Dresser<'_> {
    pub(super) fn figure(&mut self, figure: &Figure) {
        let playing = figure.motion.playing(figure.life > 0);
        let has_fallen =
            figure.who == Actor::Hero && figure.life == 0 && !figure.motion.has(ClipKind::Death);
        let flash = [255, 70, 50, (figure.flash * 200.0) as u8];
        let instance = if has_fallen { fallen(figure.at) } else { figure.instance().washed(flash) };
        let shape = &self.wardrobe.frame(model_of(self.art, figure.who), playing);
        if self.place(shape, instance) && is_behind_a_wall(self.room, tile_of(figure.at.truncate()))
        {
            self.scene.ghosts.add(shape, instance);
        }
        if figure.who != Actor::Hero && figure.life > 0 {
            self.base(figure);
        }
    }

    fn base(&mut self, figure: &Figure) {
        let (spot, size) = (on_floor(figure.at.truncate()), figure.size.max(0.001));
        let facing = |dir, scale| Instance::standing(spot, heading(dir) * scale * size);
        let ring = facing(figure.facing, 0.8).tinted(RING_COLOUR);
        self.place(&RING, ring);
        if figure.height < SMALL {
            self.place(&DISC, ring);
        }
        if figure.has_front {
            self.place(&POINTER, ring);
        }
        for side in Dir::ALL {
            if figure.shield.is_some_and(|shield| shield == Shield::All || side == figure.facing) {
                self.place(&SHIELD, facing(side, 1.0));
            }
        }
        for star in (0..5_u8).filter(|_| figure.is_dazed) {
            let out = Vec2::from_angle(f32::from(star) * TAU / 5.0);
            let at = spot + (out * 0.28).extend(figure.height * 0.9);
            self.place(&SPARK, Instance::standing(at, out * 0.07).tinted(STAR_COLOUR));
        }
    }
}

/// Lying on its back across the tile.
fn fallen(at: Vec3) -> Instance {
    let laid = Affine3A::from_translation(at + vec3(0.0, 0.4, 0.12))
        * Affine3A::from_rotation_x(FRAC_PI_2);
    Instance::new(laid * Affine3A::from_translation(vec3(-0.5, -0.5, 0.0)))
}

/// Whether a wall or a door stands between a tile and the camera.
fn is_behind_a_wall(room: &Room, at: Point) -> bool {
    let closes = |tile: Point, edge| room.tile(tile).kind.is_some_and(|kind| kind.closes(edge));
    let diagonal = at + Point::new(1, 1);
    [Dir::South, Dir::East].into_iter().any(|side| {
        closes(at, side)
            || closes(at.step(side), side.opposite())
            || closes(diagonal, side.opposite())
    })
}
