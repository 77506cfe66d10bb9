//! The movements of everyday life. Each is laid over a stance, so that one can sit and talk.

use glam::Vec2;

use super::beat::Beat;
use super::effects::Effect;
use super::stance::Stance;
use super::wardrobe::{Dress, Gear};

/// The height of the hips on a seat and on the floor, in metres.
const SEATED: f32 = 0.54;
const GROUNDED: f32 = 0.16;

impl Stance {
    /// Steps are counted by time, so that the legs keep their rhythm round a corner.
    pub(super) fn walking(self, beat: Beat) -> Self {
        self.striding(beat.wave(10), 0.55, 0.5, 0.3)
    }

    pub(super) fn running(self, beat: Beat) -> Self {
        self.striding(beat.wave(8), 0.85, 1.3, 1.5).with_trunk(0.22, 0.0).raised(0.03)
    }

    fn striding(mut self, swing: f32, reach: f32, knee: f32, elbow: f32) -> Self {
        let step = swing * reach;
        (self.joints.arms, self.joints.elbows) = ([-step, step], [elbow; 2]);
        let knees = [swing, -swing].map(|ahead| knee * (0.35 * ahead - 0.6));
        self.with_legs([step, -step].map(|leg| leg + 0.3 * knee), knees)
            .raised(0.04 * (1.0 - swing.abs()))
    }

    pub(super) fn sitting(self) -> Self {
        let seated = Self { hip: Some(SEATED), ..self };
        seated.with_legs([1.35; 2], [-1.3; 2]).with_arms([0.35; 2], [0.7; 2]).with_spread(-0.15)
    }

    /// On the floor, with their knees drawn up.
    pub(super) fn huddling(self) -> Self {
        let down = Self { hip: Some(GROUNDED), ..self }.with_legs([2.2; 2], [-1.7; 2]);
        down.with_trunk(0.25, 0.0).with_arms([1.0; 2], [0.7; 2]).with_spread(-0.3)
    }

    /// Standing about, each in their own way. Hands behind the back would look like handcuffs.
    pub(super) fn loitering(self, beat: Beat) -> Self {
        let easy =
            self.with_trunk(0.0, 0.22 * beat.wave(160)).with_legs([0.12, -0.08], [-0.1, 0.0]);
        match beat.habit(4) {
            0 => easy.with_folded_arms(),
            1 => easy.with_arms([-0.45; 2], [1.0; 2]).with_spread(0.08),
            2 => easy.with_arms([0.0, 0.5], [0.15, 2.2]).with_spread(-0.2),
            _ => easy,
        }
    }

    pub(super) fn with_folded_arms(self) -> Self {
        self.with_arms([0.25, 0.35], [1.55, 1.6]).with_spread(-0.45)
    }

    pub(super) fn with_hands_behind(self) -> Self {
        self.with_arms([-0.5; 2], [0.15; 2]).with_spread(-0.36)
    }

    pub(super) fn talking(self, beat: Beat) -> Self {
        let (left, right) = (beat.wave(24), beat.wave(16));
        self.with_arms([0.25, 0.6 + 0.2 * right], [1.0 + 0.4 * left, 1.3 + 0.4 * right])
            .with_spread(0.25)
            .with_trunk(0.05, 0.15 * beat.wave(48))
            .showing((beat.phase(100) < 0.5).then_some(Effect::Speech))
    }

    pub(super) fn carrying(self, gear: Gear) -> Self {
        self.with_arms([0.45; 2], [1.05; 2]).with_trunk(0.0, 0.0).holding(gear)
    }

    /// The spoon goes from the tray to the mouth and back.
    pub(super) fn eating(self, beat: Beat) -> Self {
        let lift = beat.pulse(30);
        self.with_arms([0.8, 0.85 + 0.25 * lift], [0.6, 0.5 + 1.6 * lift])
            .with_trunk(0.26 - 0.14 * lift, 0.0)
            .with_spread(-0.2)
            .holding(Gear::Spoon)
            .showing(Some(Effect::Meal))
    }

    pub(super) fn showering(self, beat: Beat) -> Self {
        let scrub = 0.25 * beat.wave(10);
        let washing = match beat.phase(120) < 0.6 {
            true => self.with_arms([2.3; 2], [1.5 + scrub, 1.5 - scrub]),
            false => self.with_arms([2.9, 0.6], [0.5, 1.7 + scrub]).with_spread(-0.2),
        };
        Self { dress: Dress::Bathing, effect: Some(Effect::Spray), ..washing }
    }

    pub(super) fn cooking(self, beat: Beat) -> Self {
        let toss = beat.wave(16);
        self.with_arms([0.7 - 0.15 * toss, 0.6], [0.9, 1.0 + 0.2 * toss])
            .holding(Gear::Pan)
            .showing(Some(Effect::Steam))
    }

    /// All of them swings from side to side, and the mop with them.
    pub(super) fn mopping(self, beat: Beat) -> Self {
        let facing = self.facing.rotate(Vec2::from_angle(0.55 * beat.wave(24)));
        Self { facing, ..self }
            .with_legs([0.25, -0.2], [-0.2, 0.0])
            .with_arms([0.5, 0.75], [1.3, 0.25])
            .with_spread(-0.4)
            .with_trunk(0.2, 0.0)
            .holding(Gear::Mop)
    }

    /// They write, and now and then put up a hand.
    pub(super) fn studying(self, beat: Beat) -> Self {
        if beat.phase(240) < 0.15 {
            return self.with_arms([0.8, 2.9], [0.6, 0.1]).with_spread(0.05);
        }
        self.with_arms([0.95, 1.0 + 0.08 * beat.wave(6)], [0.7, 0.6])
            .with_trunk(0.36, 0.08 * beat.wave(40))
            .holding(Gear::Pencil)
    }

    pub(super) fn lecturing(self, beat: Beat) -> Self {
        let pointing =
            self.with_arms([0.4, 1.5 + 0.5 * beat.wave(40)], [1.2, 0.4]).with_spread(0.3);
        let speech = (beat.phase(80) < 0.5).then_some(Effect::Speech);
        Self { dress: Dress::Equipped, ..pointing }.showing(speech)
    }

    pub(super) fn reading(self) -> Self {
        self.with_arms([0.35; 2], [1.6; 2]).with_trunk(0.12, 0.0).holding(Gear::Book)
    }

    pub(super) fn phoning(self, beat: Beat) -> Self {
        let speech = (beat.phase(80) < 0.4).then_some(Effect::Speech);
        self.with_arms([0.1, 1.2], [0.5 * beat.pulse(40), 2.3])
            .holding(Gear::Handset)
            .showing(speech)
    }

    pub(super) fn reflecting(self) -> Self {
        self.with_arms([0.6; 2], [1.7; 2]).with_spread(-0.4).with_trunk(0.3, 0.0)
    }

    pub(super) fn hammering(self, beat: Beat) -> Self {
        let lift = beat.pulse(12);
        self.with_arms([0.9, 0.7 + 0.7 * lift], [0.4, 0.6 + 0.9 * lift])
            .with_trunk(0.25, -0.1)
            .holding(Gear::Hammer)
    }

    pub(super) fn playing_pool(self, beat: Beat) -> Self {
        self.with_arms([1.9, 0.3 + 0.35 * beat.wave(30)], [0.1, 1.6])
            .with_trunk(0.6, 0.2)
            .with_legs([0.2, -0.3], [-0.2, 0.0])
            .holding(Gear::Cue)
    }

    /// Busy with both hands at whatever is before them.
    pub(super) fn working(self, beat: Beat) -> Self {
        let busy = 0.25 * beat.wave(10);
        self.with_arms([0.8 + busy, 0.8 - busy], [0.7; 2]).with_trunk(0.2, 0.0).with_spread(-0.15)
    }

    /// Presses a barbell from the shoulders to overhead.
    pub(super) fn lifting(self, beat: Beat) -> Self {
        let press = (1.4 * beat.pulse(30)).min(1.0);
        self.with_arms([1.0 + 1.95 * press; 2], [2.0 - 1.9 * press; 2])
            .with_spread(0.0)
            .holding(Gear::Barbell)
    }

    pub(super) fn pressing_up(self, beat: Beat) -> Self {
        let up = beat.pulse(20);
        let prone =
            self.on_front(0.08 + 0.14 * up).with_arms([0.2 + 1.1 * up; 2], [1.5 - 1.4 * up; 2]);
        Self { tilt: prone.tilt + 0.16 + 0.2 * up, ..prone }.with_spread(0.15)
    }

    pub(super) fn jumping(self, beat: Beat) -> Self {
        let up = beat.pulse(12);
        self.with_arms([0.3 + 2.6 * up; 2], [0.1; 2])
            .with_spread(0.55)
            .with_legs([0.4 * (1.0 - up); 2], [-0.8 * (1.0 - up); 2])
            .raised(0.16 * up)
    }

    /// Reaches for the toes, and then for the sky.
    pub(super) fn stretching(self, beat: Beat) -> Self {
        let down = beat.pulse(60);
        self.with_arms([2.9 - 1.5 * down; 2], [0.0; 2]).with_trunk(1.3 * down - 0.1, 0.0)
    }
}
