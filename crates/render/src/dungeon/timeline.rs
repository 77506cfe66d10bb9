//! When each event of a turn is acted out.

use turnkey_dungeon::{Actor, Event, Game, Spot};
use turnkey_grid::{Dir, Point};

use super::acts::Act;
use super::stage::{News, Stage, on_floor};
use crate::camera::{centre, heading};

// In seconds.
const STEP: f32 = 0.16;
const SLIDE_PER_TILE: f32 = 0.07;
const LONGEST_SLIDE: f32 = 1.5;
const BLOW: f32 = 0.22;
const FLIGHT_PER_TILE: f32 = 0.045;
const FADE: f32 = 0.18;

/// The acts of one turn that have not finished.
#[derive(Debug, Default)]
pub(super) struct Timeline {
    cues: Vec<Cue>,
    now: f32,
    /// When the next act may start.
    next: f32,
    /// When everyone who has set off will have arrived.
    all_arrived: f32,
}

#[derive(Debug)]
struct Cue {
    act: Act,
    start: f32,
    length: f32,
}

impl Timeline {
    /// Schedules the events that led to this state of the game. Walkers go together, and blows
    /// come one after another.
    pub(super) fn of(events: &[Event], game: &Game) -> Self {
        let mut timeline = Self::default();
        for (index, event) in events.iter().enumerate() {
            match *event {
                Event::Moved { who, from, to, dir, slid, .. } => {
                    timeline.walk(who, from, to, dir, slid)
                }
                Event::Entered { from, dir, .. } => {
                    timeline.leave(from, dir);
                    timeline.enter(stage_before(&events[index..], game), dir);
                }
                _ => timeline.schedule(event),
            }
        }
        timeline.cues.sort_by(|a, b| a.start.total_cmp(&b.start));
        timeline
    }

    pub(super) fn is_over(&self) -> bool {
        self.cues.is_empty()
    }

    pub(super) fn advance(&mut self, stage: &mut Stage, seconds: f32) {
        self.now += seconds;
        self.cues.retain(|cue| {
            let elapsed = self.now - cue.start;
            if elapsed >= 0.0 {
                cue.act
                    .perform(stage, if elapsed < cue.length { elapsed / cue.length } else { 1.0 });
            }
            elapsed < cue.length
        });
    }

    fn schedule(&mut self, event: &Event) {
        let hero = Actor::Hero;
        match *event {
            Event::Began { .. } => self.then(Act::Fade { from: 1.0, to: 0.0 }, 2.0 * FADE),
            Event::Bumped { dir, .. } | Event::Refused { dir, .. } => self.nudge(dir, 0.12),
            Event::Opened { dir, .. } | Event::Pulled { dir, .. } | Event::Read { dir, .. } => {
                self.nudge(dir, 0.25);
            }
            Event::Fell { back_to, damage, .. } => {
                self.then(Act::Sink, 0.3);
                self.then(Act::DropOnto(back_to), 0.18);
                self.then(Act::Hurt { who: hero, damage }, 0.0);
                self.all_arrived = self.next;
            }
            Event::Struck { who, target, dir, damage, .. } => {
                self.blow(who, dir, Act::Hurt { who: target, damage });
            }
            Event::Missed { who, dir, .. } => self.blow(who, dir, Act::Face { who, dir }),
            Event::Aimed { who, dir, .. } => {
                self.cue(Act::Face { who, dir }, self.all_arrived, 0.0)
            }
            Event::Shot { who, from, to, dir, damage, .. } => {
                self.cue(Act::Face { who, dir }, self.next, 0.0);
                self.then(Act::Attack(who), 0.0);
                self.then(Act::Fly { from, to, dir }, 0.06 + FLIGHT_PER_TILE * tiles(from, to));
                let hit = damage.map(|damage| Act::Hurt { who: hero, damage });
                self.then(hit.unwrap_or(Act::Announce(News::Missed, to)), 0.0);
            }
            Event::Defeated { who, .. } => self.cue(Act::Vanish(who), self.next - BLOW / 2.0, 0.25),
            Event::Found { at, item, .. } => self.then(Act::Announce(News::Found(item), at), 0.0),
            Event::Trapped { damage, .. } => self.then(Act::Hurt { who: hero, damage }, 0.0),
            Event::Drank { healed, .. } => self.then(Act::Heal(healed), 0.0),
            // A pause, so that the last blow is seen before the verdict covers it.
            Event::Ended { .. } => self.then(Act::Fade { from: 0.0, to: 0.35 }, 0.7),
            _ => {}
        }
    }

    fn cue(&mut self, act: Act, start: f32, length: f32) {
        self.cues.push(Cue { act, start, length });
    }

    /// Schedules an act after all that came before.
    fn then(&mut self, act: Act, length: f32) {
        let start = self.next.max(self.all_arrived);
        self.cue(act, start, length);
        self.next = start + length;
    }

    fn walk(&mut self, who: Actor, from: Point, to: Point, dir: Dir, slides: bool) {
        let length = (STEP + SLIDE_PER_TILE * (tiles(from, to) - 1.0)).min(LONGEST_SLIDE);
        let act = Act::Walk { who, from: centre(from), to: centre(to), dir, slides };
        self.cue(act, self.next, length);
        self.all_arrived = self.all_arrived.max(self.next + length);
        if who == Actor::Hero {
            // Enemies set off with the hero's last tile, and not into the path of a slide.
            self.next += length - STEP;
        }
    }

    fn nudge(&mut self, dir: Dir, reach: f32) {
        self.then(Act::Lunge { who: Actor::Hero, dir, reach, strikes: false }, STEP);
    }

    fn blow(&mut self, who: Actor, dir: Dir, landing: Act) {
        self.then(Act::Attack(who), 0.0);
        self.then(Act::Lunge { who, dir, reach: 0.38, strikes: true }, BLOW);
        self.cue(landing, self.next - BLOW / 2.0, 0.0);
    }

    fn leave(&mut self, door: Spot, dir: Dir) {
        let (from, to) = (centre(door.at), centre(door.at) + heading(dir) * 0.6);
        self.cue(Act::Open(door.at), self.next, FADE / 2.0);
        self.cue(Act::Fade { from: 0.0, to: 1.0 }, self.next, FADE);
        self.then(Act::Walk { who: Actor::Hero, from, to, dir, slides: false }, FADE);
    }

    fn enter(&mut self, stage: Stage, dir: Dir) {
        let to = stage.figures[0].at.truncate();
        let from = to - heading(dir) * 0.45;
        self.then(Act::Cut(Box::new(stage)), 0.0);
        self.cue(Act::Fade { from: 1.0, to: 0.0 }, self.next, FADE);
        self.then(Act::Walk { who: Actor::Hero, from, to, dir, slides: false }, FADE);
    }
}

/// The hero's room as it was before these last events.
fn stage_before(events: &[Event], game: &Game) -> Stage {
    let mut stage = Stage::of(game);
    for event in events {
        match *event {
            Event::Moved { who, from, .. } => {
                stage.with(who, |enemy| enemy.at = on_floor(centre(from)))
            }
            Event::Struck { damage, .. } | Event::Shot { damage: Some(damage), .. } => {
                stage.with(Actor::Hero, |hero| hero.life += damage);
            }
            _ => {}
        }
    }
    stage
}

fn tiles(from: Point, to: Point) -> f32 {
    centre(from).distance(centre(to))
}
