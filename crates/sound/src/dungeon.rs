//! What a turn in a dungeon sounds like.

use turnkey_audio::Sound;
use turnkey_dungeon::{Actor, Event, Lock, Passage, Status};
use turnkey_grid::Point;

use crate::Cue;

// About as many seconds as the picture takes over each.
const STEP: f32 = 0.16;
const HALF_BLOW: f32 = 0.11;
const PASSAGE: f32 = 0.36;
const FLIGHT_PER_TILE: f32 = 0.045;
/// An enemy's steps are so much fainter than the hero's.
const ENEMY_STEPS: f32 = 0.45;

/// The sounds of one command's events, spread out in time as the picture acts them out.
pub fn dungeon_cues(events: &[Event]) -> Vec<Cue> {
    let mut turn = Turn::default();
    events.iter().for_each(|event| turn.hear(event));
    turn.cues
}

#[derive(Default)]
struct Turn {
    cues: Vec<Cue>,
    /// When the next thing happens.
    next: f32,
}

impl Turn {
    fn hear(&mut self, event: &Event) {
        match *event {
            Event::Began { retry: true, .. } | Event::TookBack { .. } => {
                self.then(Sound::Undo, 0.0)
            }
            Event::Moved { who, from, to, slid, .. } => self.walk(who, slid, tiles(from, to)),
            // A hidden door must sound like the wall that it looks like.
            Event::Bumped { .. } | Event::Refused { lock: Lock::Hidden | Lock::Cracked, .. } => {
                self.then(Sound::Bump, STEP)
            }
            Event::Fell { .. } => self.then(Sound::Fall, 0.48),
            Event::Struck { target, .. } => {
                self.then(Sound::Swing, HALF_BLOW);
                self.then(wound(target), HALF_BLOW);
            }
            Event::Aimed { .. } => self.then(Sound::WindUp, 0.0),
            Event::Missed { .. } => self.then(Sound::Swing, 2.0 * HALF_BLOW),
            Event::Shot { from, to, damage, .. } => {
                self.shoot(from, to);
                damage.iter().for_each(|_| self.then(Sound::Hurt, 0.0));
            }
            Event::Defeated { .. } => self.then(Sound::Slain, 0.0),
            Event::Refused { .. } => self.then(Sound::Locked, STEP),
            Event::Unlocked { .. } => self.then(Sound::Unlock, 0.0),
            Event::Entered { by: Passage::Teleporter, .. } => self.then(Sound::Magic, PASSAGE),
            Event::Entered { by: Passage::Stairs, .. } => self.then(Sound::Stairs, PASSAGE),
            Event::Entered { .. } => self.then(Sound::Door, PASSAGE),
            Event::Opened { .. } => self.then(Sound::Chest, STEP),
            Event::Found { .. } => self.then(Sound::Pickup, 0.0),
            Event::Trapped { .. } => {
                self.then(Sound::Spikes, 0.0);
                self.then(Sound::Hurt, 0.0);
            }
            Event::Pulled { .. } => self.then(Sound::Lever, STEP),
            Event::Pressed { .. } => self.then(Sound::Plate, 0.0),
            Event::DoorSwitched { .. } | Event::Shown { .. } => self.then(Sound::Rumble, 0.0),
            Event::Read { .. } => self.then(Sound::Read, STEP),
            Event::Drank { .. } => self.then(Sound::Drink, 0.0),
            Event::ObjectiveMet { .. } => self.then(Sound::Success, 0.0),
            Event::Ended { status, .. } => {
                // The last objective's chime would clash with the fanfare.
                self.cues.retain(|cue| cue.sound != Sound::Success);
                self.next += 0.3;
                self.then(if status == Status::Dead { Sound::Defeat } else { Sound::Victory }, 0.0);
            }
            Event::Pushed { filled, .. } => {
                self.then(Sound::Push, 0.0);
                self.cues.extend(
                    filled.then_some(Cue { delay: self.next + STEP, ..Sound::Fall.into() }),
                );
            }
            Event::Crumbled { .. } => self.then(Sound::Crumble, 0.0),
            Event::Spiked { who, .. } => {
                self.then(Sound::Spikes, 0.0);
                self.then(wound(who), 0.0);
            }
            Event::Groped { .. } => self.then(Sound::Refuse, STEP),
            Event::Discovered { .. } => self.then(Sound::Secret, 0.0),
            Event::Talked { traded: true, .. } => self.then(Sound::Coins, STEP),
            Event::Talked { .. } => self.then(Sound::Talk, STEP),
            Event::Loosed { from, to, .. } => self.shoot(from, to),
            Event::Blasted { .. } => {
                self.then(Sound::Swing, 2.0 * HALF_BLOW);
                self.then(Sound::Blast, 0.0);
            }
            Event::Broke { .. } => self.then(Sound::Smash, 0.0),
            Event::Hit { target, .. } => self.then(wound(target), 0.0),
            Event::Parried { blow, .. } => {
                if blow {
                    self.then(Sound::Swing, HALF_BLOW);
                }
                self.then(Sound::Parry, HALF_BLOW);
            }
            Event::Charged { from, to, fell, .. } => {
                self.then(Sound::Charge, STEP + FLIGHT_PER_TILE * tiles(from, to));
                if fell {
                    self.then(Sound::Fall, 0.3);
                }
            }
            Event::Swept { damage, .. } => {
                self.then(Sound::Swing, HALF_BLOW);
                damage.iter().for_each(|_| self.then(Sound::Hurt, HALF_BLOW));
            }
            Event::Dazed { .. } => self.then(Sound::Daze, 0.0),
            Event::Blinked { .. } | Event::Appeared { .. } | Event::Vanished { .. } => {
                self.then(Sound::Magic, 0.0);
            }
            Event::Changed { .. } => self.then(Sound::Growl, 0.0),
            Event::Spotted { .. } => self.then(Sound::Alarm, 0.0),
            Event::Calmed { .. } => self.then(Sound::Calm, 0.0),
            Event::Caught { .. } => self.then(Sound::Whistle, PASSAGE),
            Event::Robbed { .. } => self.then(Sound::Coins, STEP),
            _ => {}
        }
    }

    /// Adds a sound, and lets so many seconds pass before the next.
    fn then(&mut self, sound: Sound, seconds: f32) {
        self.cues.push(Cue { delay: self.next, ..sound.into() });
        self.next += seconds;
    }

    /// Enemies walk together, and are heard as one, between the hero's steps.
    fn walk(&mut self, who: Actor, slid: bool, tiles: f32) {
        let sound = if slid { Sound::Slide } else { Sound::Step };
        if who == Actor::Hero {
            self.then(sound, (STEP + 0.07 * (tiles - 1.0)).min(1.5));
        } else if !self.cues.iter().any(|cue| cue.is_background) {
            let delay = (self.next - STEP / 4.0).max(0.0);
            self.cues.push(Cue { gain: ENEMY_STEPS, delay, is_background: true, ..sound.into() });
        }
    }

    fn shoot(&mut self, from: Point, to: Point) {
        self.then(Sound::Arrow, 0.06 + FLIGHT_PER_TILE * tiles(from, to));
    }
}

fn wound(target: Actor) -> Sound {
    if target == Actor::Hero { Sound::Hurt } else { Sound::Blow }
}

fn tiles(from: Point, to: Point) -> f32 {
    from.manhattan_distance(to) as f32
}
