//! The movements of trouble: blows, riots and arrests.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use turnkey_grid::Rng;
use turnkey_prison::PersonRef;

use super::Moment;
use super::beat::Beat;
use super::effects::{Effect, Missile};
use super::stance::Stance;
use super::wardrobe::Gear;
use crate::prison::spacing::is_open;

/// The ticks from one throw to the next, and the share of them in which the arm is drawn back.
const THROW: f32 = 26.0;
const WIND_UP: f32 = 0.25;
/// The metres that a throw may go, the furthest first.
const RANGES: [f32; 2] = [5.0, 2.5];
/// The height of a guard's shoulder, and how far it is from their middle, in metres.
const SHOULDER: (f32, f32) = (1.3, 0.3);

impl Stance {
    /// Jabs with each fist in turn.
    pub(super) fn boxing(self, beat: Beat) -> Self {
        let swing = beat.wave(12);
        let jabs = [swing, -swing].map(|it| it.max(0.0));
        self.with_arms(jabs.map(|it| 0.7 + 1.05 * it), jabs.map(|it| 1.9 - 1.8 * it))
            .with_legs([0.45, -0.3], [-0.45, -0.15])
            .with_trunk(0.12 + 0.14 * swing.abs(), 0.45 * swing)
            .with_spread(-0.15)
    }

    pub(super) fn brawling(self, beat: Beat) -> Self {
        self.boxing(beat).showing(Some(Effect::Scuffle))
    }

    /// Waves a club, or shakes one fist or both.
    pub(super) fn raging(self, beat: Beat) -> Self {
        let shake = beat.wave(10);
        let [other, _] = self.joints.arms;
        match beat.habit(3) {
            0 => self.with_arms([other, 1.9 + 0.6 * shake], [0.9, 0.6]).holding(Gear::Club),
            1 => self.with_arms([other, 2.6 + 0.3 * shake], [1.2, 0.4 - 0.3 * shake]),
            _ => self.with_arms([2.6 + 0.3 * shake; 2], [0.4 - 0.3 * shake; 2]).with_spread(0.35),
        }
    }

    pub(super) fn cuffed(self) -> Self {
        let lean = if self.is_lying() { 0.0 } else { 0.25 };
        self.with_hands_behind().with_trunk(lean, 0.0).holding(Gear::Cuffs)
    }

    pub(super) fn kneeling(self) -> Self {
        Self { hip: Some(0.44), ..self }.with_legs([0.15; 2], [-1.7; 2])
    }

    pub(super) fn sprawling(self) -> Self {
        self.on_back(0.0)
            .with_arms([2.7, 0.1], [0.3; 2])
            .with_spread(0.6)
            .with_legs([0.5, 0.0], [-1.0, 0.0])
    }

    /// Slung over the right shoulder of someone who stands so, with their legs kicking in front.
    pub(super) fn carried_by(bearer: &Self, beat: Beat) -> Self {
        let (at, kick) =
            (bearer.at + (bearer.facing.perp() * SHOULDER.1).extend(0.0), beat.wave(8));
        Self::upright(at, -bearer.facing)
            .on_front(SHOULDER.0)
            .cuffed()
            .with_trunk(0.75, 0.0)
            .with_legs(
                [1.0 + 0.25 * kick, 1.0 - 0.25 * kick],
                [-0.5 - 0.4 * kick, -0.5 + 0.4 * kick],
            )
    }

    /// With the right arm round whoever lies on that shoulder.
    pub(super) fn bearing(self) -> Self {
        let ([arm, _], [elbow, _]) = (self.joints.arms, self.joints.elbows);
        self.with_arms([arm, 1.2], [elbow, 1.5]).with_trunk(0.1, 0.0)
    }
}

impl Moment<'_> {
    /// A rioter who has stopped. Half of them throw things, but never through a wall.
    pub(super) fn rioting(self, stance: Stance, person: &PersonRef<'_>, beat: Beat) -> Stance {
        let stride = person.stride();
        let stood = self.prison.now().0.saturating_sub(stride.end) as f32 + self.fraction;
        let throws = (stood / THROW) as u32;
        let luck = Rng::keyed(stride.end, (person.id(), throws)).next_u32();
        let toward = Vec2::from_angle(TAU * f32::from(luck as u8) / 256.0);
        let mut targets = RANGES.into_iter().map(|range| stance.at.truncate() + toward * range);
        let is_in_reach = |to: &Vec2| is_open(self.prison.site(), stride.to, *to);
        let Some(to) = (beat.habit(2) == 0).then(|| targets.find(is_in_reach)).flatten() else {
            let hop = 0.12 * beat.wave(10).max(0.0);
            return stance.with_legs([0.3, -0.2], [-0.3, -0.1]).raging(beat).raised(hop);
        };
        let flown = ((stood / THROW).fract() - WIND_UP) / (1.0 - WIND_UP);
        let follow = (flown * 5.0).clamp(0.0, 1.0);
        let missile = Missile { kind: luck >> 8, to: Vec3::from((to, stance.at.z)), flown };
        Stance { facing: toward, ..stance }
            .with_legs([0.5, -0.45], [-0.4, -0.1])
            .with_arms([1.3 - 1.8 * follow, 2.9 - 1.5 * follow], [0.3, 1.0 - follow])
            .with_trunk(0.55 * follow - 0.2, 0.4 - 0.8 * follow)
            .showing(Some(Effect::Throw(missile)))
    }
}
