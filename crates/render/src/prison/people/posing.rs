//! Choosing a stance for what someone is doing.

use glam::{Vec2, Vec3};
use turnkey_prison::{Action, PersonRef, Pose, Role};

use super::beat::Beat;
use super::effects::Effect;
use super::stance::Stance;
use super::wardrobe::Gear;
use super::{Moment, furniture};
use crate::camera::{corner, heading};
use crate::prison::spacing::{Part, Placement};

/// The height of a bench, in metres.
const BENCH: f32 = 0.45;
/// Someone who is moved less than this in a tick, in metres, takes no step.
const SHUFFLE: f32 = 0.03;
/// The ticks for which each of a group has the word.
const SAY: u64 = 50;

impl Moment<'_> {
    pub(super) fn stance_in(self, person: &PersonRef<'_>, place: &Placement, beat: Beat) -> Stance {
        if let Part::Carried(guard) = place.part
            && let Some(guard) = self.prison.person(guard)
        {
            return Stance::carried_by(&self.stance(&guard), beat);
        }
        let stride = person.stride();
        let step = corner(stride.to.point() - stride.from.point());
        let ahead = step.normalize_or(if stride.to.z > stride.from.z { -Vec2::Y } else { Vec2::Y });
        let [from, to] = place.offsets;
        let at = self.on_route(stride) + from.lerp(to, self.fraction).extend(0.0);
        let is_stepping = self.prison.now().0 < stride.end;
        let stance = if is_stepping && place.part != Part::InLine {
            moving(Stance::upright(at, ahead), place, beat)
        } else if place.movement.length() > SHUFFLE && place.part != Part::Using {
            moving(Stance::upright(at, place.movement.normalize()), place, beat)
        } else {
            self.resting(Stance::upright(at, place.facing.unwrap_or(ahead)), person, place, beat)
        };
        match place.part {
            Part::Carrying => stance.bearing(),
            _ if person.is_outside_help() && !stance.is_lying() => stance.holding(Gear::Shield),
            _ => stance,
        }
    }

    fn resting(
        self,
        standing: Stance,
        person: &PersonRef<'_>,
        place: &Placement,
        beat: Beat,
    ) -> Stance {
        let (site, tile, action) = (self.prison.site(), person.at(), place.action);
        let middle = self.spot(tile);
        match place.pose {
            Pose::Sit(seat) => {
                let seated = furniture::seated(site, tile, middle, seat, beat);
                match action {
                    Action::Eating => seated.eating(beat),
                    Action::Cuffed => seated.cuffed(),
                    Action::Visiting if beat.phase(120) < 0.4 => seated.talking(beat),
                    _ => seated,
                }
            }
            Pose::Lie(Some(bed)) if furniture::is_bed(bed) => {
                furniture::in_bed(bed, middle.z, action == Action::Sleeping, beat)
            }
            Pose::Lie(bench) => {
                let snore = (action == Action::Sleeping).then_some(Effect::Snore);
                let lying = match (place.part, bench) {
                    (Part::Stretched, _) if action == Action::Cuffed => standing.on_front(0.0),
                    (Part::Stretched, _) if action != Action::Sleeping => standing.sprawling(),
                    (Part::Stretched, _) => {
                        standing.on_back(bench.map_or(0.0, |_| BENCH)).with_folded_arms()
                    }
                    (_, Some(bench)) => {
                        furniture::seated(site, tile, middle, bench, beat).with_trunk(0.5, 0.0)
                    }
                    _ => standing.huddling(),
                };
                if action == Action::Cuffed { lying.cuffed() } else { lying.showing(snore) }
            }
            Pose::Shower(shower) => {
                Stance::upright(middle + Vec3::Z * 0.05, heading(shower.facing)).showering(beat)
            }
            Pose::Work(Some(object)) => furniture::busy(standing, tile, middle, object, beat),
            Pose::Work(None) => match action {
                Action::Mopping => standing.mopping(beat),
                Action::Dousing => standing.carrying(Gear::Extinguisher),
                _ => standing.working(beat),
            },
            Pose::Fight(_) => standing.brawling(beat),
            Pose::Stand(Some(object)) => furniture::attending(standing, tile, object, beat),
            _ => self.standing(standing, person, place, beat),
        }
    }

    /// Someone who is on their feet, with no object to use.
    fn standing(
        self,
        stance: Stance,
        person: &PersonRef<'_>,
        place: &Placement,
        beat: Beat,
    ) -> Stance {
        match (place.part, place.action) {
            (Part::InGroup { turn, size }, _)
                if self.prison.now().0 / SAY % u64::from(size) == u64::from(turn) =>
            {
                stance.talking(beat)
            }
            (Part::Stretched, Action::Exercising) => stance.pressing_up(beat),
            (Part::Training, _) => match beat.habit(3) {
                0 => stance.running(beat),
                1 => stance.jumping(beat),
                _ => stance.stretching(beat),
            },
            (Part::Alone, Action::Cuffed) => stance.kneeling().cuffed(),
            (_, Action::Rioting) => self.rioting(stance, person, beat),
            (_, Action::Guarding) => {
                stance.with_hands_behind().with_trunk(0.0, 0.4 * beat.wave(120))
            }
            (_, Action::Idling | Action::Exercising | Action::Waiting(_) | Action::Arriving)
                if matches!(person.role(), Role::Prisoner | Role::Guard | Role::Cook) =>
            {
                stance.loitering(beat)
            }
            _ => laden(stance, place, beat),
        }
    }
}

fn moving(stance: Stance, place: &Placement, beat: Beat) -> Stance {
    let is_hurried = matches!(place.action, Action::Running | Action::Rioting | Action::Dousing);
    let is_running = is_hurried || place.part == Part::Jogging;
    laden(if is_running { stance.running(beat) } else { stance.walking(beat) }, place, beat)
}

/// With what someone has in their hands on the way to a job.
fn laden(stance: Stance, place: &Placement, beat: Beat) -> Stance {
    match place.action {
        Action::Eating | Action::Serving => stance.carrying(Gear::Tray),
        Action::Cooking => stance.carrying(Gear::Crate),
        Action::Cuffed => stance.cuffed(),
        Action::Rioting => stance.raging(beat),
        _ => stance,
    }
}
