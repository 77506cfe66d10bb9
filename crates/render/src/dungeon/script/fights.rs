//! Blows, shots and blasts, and enemies that come and go.

use turnkey_dungeon::{Actor, Event};
use turnkey_grid::{Dir, Point};

use super::{LONGEST_SLIDE, STEP, Script, tiles};
use crate::camera::centre;
use crate::dungeon::acts::Act;
use crate::dungeon::effects::Effect;
use crate::dungeon::figure::Figure;
use crate::dungeon::stage::{Moving, News, on_tile};

// In seconds.
const BLOW: f32 = 0.22;
const FLIGHT_PER_TILE: f32 = 0.045;
const THROW: f32 = 0.3;

impl Script<'_> {
    pub(super) fn schedule_fight(&mut self, event: &Event) {
        let hero = Actor::Hero;
        let hurt = |who, damage, from| Act::Hurt { who, damage, from };
        match *event {
            Event::Struck { who, target, dir, damage, .. } => {
                self.blow(who, dir, hurt(target, damage, Some(dir)));
            }
            Event::Missed { who, dir, .. } => self.blow(who, dir, Act::Say(who, News::Missed)),
            Event::Parried { who, dir, blow: true, .. } => self.blow(hero, dir, Act::Parry(who)),
            Event::Parried { who, .. } => self.then(Act::Parry(who), 0.0),
            Event::Aimed { who, dir, .. } => {
                self.cue(Act::Face { who, dir }, self.all_arrived, 0.0)
            }
            Event::Shot { who, from, to, dir, damage, .. } => {
                self.shoot(who, from, to, dir);
                let hit = damage.map(|damage| hurt(hero, damage, Some(dir)));
                self.then(hit.unwrap_or(Act::Announce(News::Missed, to)), 0.0);
            }
            Event::Loosed { from, to, dir, .. } => {
                self.shoot(hero, from, to, dir);
                self.impact = self.next;
            }
            Event::Blasted { from, at, dir, ref tiles, .. } => self.blast(from, at, dir, tiles),
            Event::Trapped { damage, .. } => self.then(hurt(hero, damage, None), 0.0),
            Event::Hit { target: who, damage, .. } | Event::Spiked { who, damage, .. } => {
                self.then(hurt(who, damage, None), 0.0);
            }
            Event::Charged { who, from, to, dir, .. } => self.charge(who, from, to, dir),
            Event::Swept { who, at, damage, .. } => {
                self.then(Act::Attack(who), 0.0);
                self.then(Act::Burst(Effect::Wave, at), 0.0);
                self.then(Act::Spin(who), BLOW);
                let hit = damage.map(|damage| hurt(hero, damage, None));
                self.then(hit.unwrap_or(Act::Say(who, News::Missed)), 0.0);
            }
            Event::Defeated { who, at, .. } => {
                self.then(Act::Burst(Effect::Dust, at), 0.0);
                self.cue(Act::Vanish(who), self.next, 0.2);
                self.impact = self.next;
            }
            Event::Vanished { who, at, .. } => {
                self.then(Act::Burst(Effect::Magic, at), 0.0);
                self.cue(Act::Vanish(who), self.next, 0.2);
            }
            Event::Appeared { who, at, life, by, .. } => self.appear(who, at, life, by),
            Event::Blinked { who, from, to, .. } => self.blink(who, from, to),
            Event::Dazed { who, .. } => self.then(Act::Daze(who), 0.0),
            Event::Changed { who, phase, .. } => {
                self.then(Act::Say(who, News::Changed(phase)), 0.0);
                self.then(Act::Shake(1.0), 0.0);
                self.then(Act::Swell(who), 2.0 * BLOW);
            }
            Event::Spotted { who, .. } => {
                self.then(Act::Say(who, News::Spotted), 0.0);
                self.then(Act::Swell(who), BLOW);
            }
            Event::Caught { who, .. } => {
                self.then(Act::Say(hero, News::Caught), 0.0);
                self.then(Act::Swell(who), 0.8);
            }
            _ => {}
        }
    }

    fn blow(&mut self, who: Actor, dir: Dir, landing: Act) {
        self.then(Act::Attack(who), 0.0);
        self.then(Act::Lunge { who, dir, reach: 0.38, strikes: true }, BLOW);
        self.cue(landing, self.next - BLOW / 2.0, 0.0);
    }

    fn shoot(&mut self, who: Actor, from: Point, to: Point, dir: Dir) {
        self.then(Act::Face { who, dir }, 0.0);
        self.then(Act::Attack(who), 0.0);
        let flight = Act::Fly { what: Moving::Arrow, from, to, dir };
        self.then(flight, 0.06 + FLIGHT_PER_TILE * tiles(from, to));
    }

    fn blast(&mut self, from: Point, at: Point, dir: Dir, tiles: &[Point]) {
        self.then(Act::Face { who: Actor::Hero, dir }, 0.0);
        // A bomb for the cracked wall of the hero's own tile goes off against that wall.
        let is_against_wall = tiles == [from];
        self.then(Act::Fly { what: Moving::Bomb, from, to: at, dir }, THROW);
        for &tile in tiles {
            self.then(Act::Explode { at: tile, edge: is_against_wall.then_some(dir) }, 0.0);
        }
        self.impact = self.next;
        self.then(Act::Shake(1.0), STEP);
    }

    fn charge(&mut self, who: Actor, from: Point, to: Point, dir: Dir) {
        self.then(Act::Burst(Effect::Dust, from), 0.0);
        let rush = Act::Walk { who, from: centre(from), to: centre(to), dir, slides: true };
        self.then(rush, (0.06 + FLIGHT_PER_TILE * tiles(from, to)).min(LONGEST_SLIDE));
        self.then(Act::Burst(Effect::Dust, to), 0.0);
        self.then(Act::Shake(0.6), 0.0);
    }

    fn appear(&mut self, who: Actor, at: Point, life: u32, by: Option<Actor>) {
        if let Some(summoner) = by {
            self.then(Act::Attack(summoner), 0.0);
            self.then(Act::Swell(summoner), BLOW);
        }
        let enemy = self.game.enemies().iter().find(|enemy| enemy.actor() == who);
        let figure = enemy.map_or(Figure::new(who, at, life, life), |enemy| Figure {
            at: on_tile(at),
            life,
            ..Figure::of_enemy(enemy, self.game)
        });
        self.then(Act::Burst(Effect::Magic, at), 0.0);
        self.then(Act::Join(Box::new(figure)), 0.0);
        self.then(Act::Grow { who, at, grows: true }, STEP);
    }

    /// Shrinks away from one tile of the room, and grows on another.
    pub(super) fn blink(&mut self, who: Actor, from: Point, to: Point) {
        for (at, grows) in [(from, false), (to, true)] {
            self.then(Act::Burst(Effect::Magic, at), 0.0);
            self.then(Act::Grow { who, at, grows }, STEP);
        }
    }
}
