//! What is on its way, or lasts only a moment.

use std::f32::consts::PI;

use glam::{Vec2, Vec3, vec3};

use super::Dresser;
use crate::camera::heading;
use crate::dungeon::effects::{Burst, Effect};
use crate::dungeon::shapes::{CHIP, RING, SPARK};
use crate::dungeon::stage::{Moving, News, Popup};
use crate::{Instance, Lamp};

/// The share of its popup's life for which a find is held up, before it flies to the hero.
const HELD_UP: f32 = 0.6;

impl Dresser<'_> {
    pub(super) fn things_in_the_air(&mut self) {
        if let Some((what, at, dir)) = self.stage.moving {
            let (key, facing) = match what {
                Moving::Arrow => ("arrow", heading(dir)),
                Moving::Bomb => ("bomb", heading(dir)),
                Moving::Block => ("block", Vec2::Y),
            };
            self.prop(key, Instance::standing(at, facing));
        }
        self.stage.popups.iter().for_each(|popup| self.find(popup));
        self.stage.bursts.iter().for_each(|burst| self.burst(*burst));
    }

    fn find(&mut self, &Popup { news, at, age }: &Popup) {
        let (News::Found(item, _), 0.0..) = (news, age) else { return };
        let (risen, flown) = ((age * 4.0).min(1.0), ((age - HELD_UP) / (1.0 - HELD_UP)).max(0.0));
        let aloft = at + Vec3::Z * (0.3 + 0.7 * risen.sqrt());
        let spot = aloft.lerp(self.stage.figures[0].at + Vec3::Z * 0.4, flown * flown);
        let size = (0.6 + 0.7 * risen) * (1.0 - 0.85 * flown * flown);
        let shape = self.wardrobe.shape(self.art.item(item)).clone();
        self.place(&shape, Instance::standing(spot, Vec2::from_angle(age * PI) * size));
    }

    fn burst(&mut self, burst: Burst) {
        let Burst { effect, at, age } = burst;
        match effect {
            Effect::Blast => {
                let size = (age.sqrt() * PI).sin().max(0.001);
                self.prop("blast", Instance::standing(at, Vec2::from_angle(age) * size * 1.3));
                let colour = vec3(1.2, 0.7, 0.25) * size;
                self.lamps.push(Lamp { at: at + Vec3::Z, colour, reach: 4.0 });
            }
            Effect::Wave => {
                let ring =
                    Instance::standing(at + Vec3::Z * 0.25, Vec2::Y * (1.0 + 2.0 * age.sqrt()));
                self.place(&RING, ring.tinted([255, 236, 200]));
            }
            _ => {
                for speck in burst.specks() {
                    self.place(if effect.glows() { &SPARK } else { &CHIP }, speck);
                }
            }
        }
    }
}
