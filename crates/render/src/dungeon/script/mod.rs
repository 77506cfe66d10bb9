//! When each event of a turn is acted out. Walkers go together, and blows come one after another.

mod fights;
mod passages;

use turnkey_dungeon::{Actor, Event, Game, RoomId};
use turnkey_grid::{Dir, Point};

use super::acts::Act;
use super::effects::Effect;
use super::figure::Figure;
use super::setting::Setting;
use super::stage::News;
use super::timeline::{Cue, Timeline};
use crate::camera::centre;

// In seconds.
const STEP: f32 = 0.16;
const SLIDE_PER_TILE: f32 = 0.07;
const LONGEST_SLIDE: f32 = 1.5;
const FADE: f32 = 0.18;

/// A timeline in the making.
struct Script<'a> {
    game: &'a Game,
    /// The room that the events so far have left the hero in.
    room: RoomId,
    cues: Vec<Cue>,
    /// When the next act may start.
    next: f32,
    /// When everyone who has set off will have arrived.
    all_arrived: f32,
    /// When the hero's deed takes effect, and the things in the room change.
    impact: f32,
}

/// Schedules the events that led from a room to this state of the game.
pub(super) fn timeline(events: &[Event], game: &Game, room: RoomId) -> Timeline {
    let mut script =
        Script { game, room, cues: Vec::new(), next: 0.0, all_arrived: 0.0, impact: 0.0 };
    for (index, event) in events.iter().enumerate() {
        match *event {
            Event::Entered { from, to, dir, by, .. } => {
                script.pass(from, to, dir, by, &events[index + 1..]);
            }
            _ => script.schedule(event),
        }
    }
    script.cue(Act::Settle(Box::new(Setting::of(game, game.hero().room))), script.impact, 0.0);
    script.then(Act::CatchUp(Figure::all(game)), 0.0);
    if matches!(events, [.., Event::Ended { .. }]) {
        // A pause, so that the last blow is seen before the verdict covers it.
        script.then(Act::Fade { from: 0.0, to: 0.35 }, 0.7);
    }
    Timeline::new(script.cues)
}

impl Script<'_> {
    fn schedule(&mut self, event: &Event) {
        let hero = Actor::Hero;
        match *event {
            Event::Began { .. } => self.then(Act::Fade { from: 1.0, to: 0.0 }, 2.0 * FADE),
            Event::TookBack { .. } => self.then(Act::Fade { from: 0.2, to: 0.0 }, 0.1),
            Event::Moved { who, from, to, dir, slid, .. } => self.walk(who, from, to, dir, slid),
            Event::Pushed { from, to, dir, filled, .. } => self.push(from, to, dir, filled),
            Event::Bumped { dir, .. } | Event::Refused { dir, .. } => self.nudge(dir, 0.12),
            Event::Groped { dir, .. } => {
                self.nudge(dir, 0.12);
                self.at_impact(Act::Say(hero, News::Groped));
            }
            Event::Opened { dir, .. }
            | Event::Pulled { dir, .. }
            | Event::Read { dir, .. }
            | Event::Talked { dir, .. } => self.nudge(dir, 0.25),
            Event::Robbed { who, dir, .. } => {
                self.nudge(dir, 0.4);
                self.at_impact(Act::Say(who, News::Robbed));
            }
            Event::Fell { back_to, damage, .. } => {
                self.then(Act::Sink, 0.3);
                self.then(Act::DropOnto(back_to), 0.18);
                self.then(Act::Hurt { who: hero, damage, from: None }, 0.0);
                self.all_arrived = self.next;
            }
            Event::Found { at, item, count, .. } => {
                self.at_impact(Act::Announce(News::Found(item, count), at));
                self.at_impact(Act::Burst(Effect::Glitter, at));
            }
            Event::Drank { healed, .. } => self.then(Act::Heal(healed), 0.0),
            Event::Unlocked { at, .. } => self.open_up(at, Effect::Clang),
            Event::Discovered { at, .. } => {
                self.cue(Act::Announce(News::Discovered, at), self.next, 0.0);
                self.open_up(at, Effect::Dust);
            }
            Event::Crumbled { at, .. } | Event::Broke { at, .. } => self.crash(at, Effect::Debris),
            Event::DoorSwitched { door, .. } if door.room == self.room => {
                self.crash(door.at, Effect::Dust);
            }
            Event::Shown { spot, .. } if spot.room == self.room => {
                self.at_impact(Act::Burst(Effect::Magic, spot.at));
            }
            _ => self.schedule_fight(event),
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

    fn at_impact(&mut self, act: Act) {
        self.cue(act, self.impact, 0.0);
    }

    /// Something heavy moves on a tile.
    fn crash(&mut self, at: Point, effect: Effect) {
        self.at_impact(Act::Burst(effect, at));
        self.at_impact(Act::Shake(0.3));
    }

    /// The hero gets through a lock or a disguise, and stops to see it go.
    fn open_up(&mut self, door: Point, effect: Effect) {
        self.then(Act::Burst(effect, door), 0.0);
        self.then(Act::Shake(0.3), 0.0);
        self.then(Act::Unlock(door), 0.0);
        self.impact = self.next;
        self.next += STEP;
    }

    fn walk(&mut self, who: Actor, from: Point, to: Point, dir: Dir, slides: bool) {
        let length = seconds_between(from, to);
        let act = Act::Walk { who, from: centre(from), to: centre(to), dir, slides };
        self.cue(act, self.next, length);
        self.all_arrived = self.all_arrived.max(self.next + length);
        if who == Actor::Hero {
            self.impact = self.all_arrived;
            // Enemies set off with the hero's last tile, and not into the path of a slide.
            self.next += length - STEP;
        }
    }

    /// The hero's step follows, and starts at the same moment.
    fn push(&mut self, from: Point, to: Point, dir: Dir, filled: bool) {
        let length = seconds_between(from, to);
        self.cue(Act::Burst(Effect::Dust, from), self.next, 0.0);
        self.cue(Act::Push { from, to, dir }, self.next, length);
        self.all_arrived = self.next + length;
        if filled {
            self.cue(Act::Fill(to), self.all_arrived, STEP);
            self.all_arrived += STEP;
            self.impact = self.all_arrived;
            self.crash(to, Effect::Dust);
        }
    }

    fn nudge(&mut self, dir: Dir, reach: f32) {
        self.then(Act::Lunge { who: Actor::Hero, dir, reach, strikes: false }, STEP);
        self.impact = self.next - STEP / 2.0;
    }
}

/// How long a step or a slide takes.
fn seconds_between(from: Point, to: Point) -> f32 {
    (STEP + SLIDE_PER_TILE * (tiles(from, to) - 1.0)).min(LONGEST_SLIDE)
}

fn tiles(from: Point, to: Point) -> f32 {
    centre(from).distance(centre(to))
}
