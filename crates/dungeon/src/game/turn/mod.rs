//! One turn: the hero acts, the switches settle, the enemies act, and the clocks move on.
//!
//! The game and the checker both play through this, so there is no second set of rules.

mod enemies;
mod hero;
mod presence;
mod walking;
mod wounds;

use turnkey_grid::Point;

use super::{Actor, Command, Event, Moment};
use crate::rules::{Effects, Ground, Mark, Progress};
use crate::{Dungeon, KindId, Lock, Spot, TileType};

pub(crate) struct Turn<'a> {
    pub(crate) dungeon: &'a Dungeon,
    pub(crate) seed: u64,
    /// The life that the hero brought to this dungeon.
    pub(crate) brought: u32,
    pub(crate) now: &'a mut Moment,
    pub(crate) events: &'a mut Vec<Event>,
    /// Where to store the moment of entering a room, for a retry. The checker never retries and
    /// passes `None`, which also leaves out the events about switches.
    pub(crate) checkpoint: Option<&'a mut Moment>,
}

impl Turn<'_> {
    /// Puts the hero on the tile that the moment names, with nothing done yet.
    pub(crate) fn begin(&mut self) {
        let dungeon = self.dungeon;
        self.effects().begin(|progress, spot| {
            let room = dungeon.room(spot.room);
            room.enemies.contains_key(&spot.at)
                && room.posts.get(&spot.at).is_none_or(|post| progress.meets(&post.shown))
        });
        self.arrive(self.now.hero);
        self.settle_switches();
    }

    /// Plays a command that takes a turn, and tells whether it applied.
    pub(crate) fn play(&mut self, command: Command) -> bool {
        let before = self.now.progress.clone();
        let extra_life = self.now.extra_life(self.dungeon);
        let Some(acted) = self.act(command) else { return false };
        if !self.now.progress.is_shared_with(&before) && self.now.life > 0 {
            let gained = self.now.extra_life(self.dungeon).saturating_sub(extra_life);
            self.now.life = self.now.life.saturating_add(gained);
        }
        self.settle(&before);
        if acted == hero::Acted::Entered {
            self.note_checkpoint();
        }
        if self.is_playing() {
            self.answer();
        }
        true
    }

    /// The dungeon's half of the turn.
    fn answer(&mut self) {
        let before = self.now.progress.clone();
        let had_enemies = !self.now.enemies.is_empty();
        self.count_down_alarm();
        let is_caught = had_enemies && self.enemies_act();
        if is_caught {
            self.escort();
        } else if self.now.life > 0 {
            self.move_spikes();
        }
        if had_enemies || !self.now.progress.is_shared_with(&before) {
            self.settle(&before);
        }
        if is_caught {
            self.note_checkpoint();
        }
    }

    fn is_playing(&self) -> bool {
        self.now.life > 0 && !self.now.progress.has_won(self.dungeon)
    }

    fn note_checkpoint(&mut self) {
        if let Some(checkpoint) = &mut self.checkpoint {
            checkpoint.clone_from(self.now);
        }
    }

    fn ground(&self) -> Ground<'_> {
        self.now.ground(self.dungeon)
    }

    fn effects(&mut self) -> Effects<'_> {
        Effects { dungeon: self.dungeon, progress: &mut self.now.progress, events: self.events }
    }

    fn spot(&self, at: Point) -> Spot {
        Spot::new(self.now.hero.room, at)
    }

    fn hurt(&mut self, damage: u32) {
        self.now.life = self.now.life.saturating_sub(damage);
    }

    fn settle(&mut self, before: &Progress) {
        self.settle_switches();
        if self.checkpoint.is_some() && !before.switch_marks().eq(self.now.progress.switch_marks())
        {
            self.tell_of_switches(before);
        }
        self.meet_objectives();
    }

    /// Lets the plates, the enemies that switches show, and the cleared room catch up with each other.
    fn settle_switches(&mut self) {
        self.weigh();
        let has_changed = self.show_and_hide();
        if self.note_cleared() && self.show_and_hide() || has_changed {
            self.weigh();
        }
    }

    fn weigh(&mut self) {
        let Moment { hero, enemies, progress, .. } = &mut *self.now;
        let stands = |at| at == hero.at || enemies.iter().any(|enemy| enemy.at == at);
        Effects { dungeon: self.dungeon, progress, events: self.events }.weigh(hero.room, stands);
    }

    fn tell_of_switches(&mut self, before: &Progress) {
        let after = &self.now.progress;
        for (id, room) in self.dungeon.each_room() {
            let grounds = [before, after].map(|progress| Ground::new(self.dungeon, progress, id));
            for (&at, door) in room.doors.iter().filter(|(_, door)| !door.links.is_empty()) {
                let open = after.meets(&door.links);
                if open != before.meets(&door.links) && grounds[1].lock(at) != Some(Lock::Hidden) {
                    self.events.push(Event::DoorSwitched { door: Spot::new(id, at), open });
                }
            }
            let doors = room.doors.iter().map(|(at, door)| (at, &door.shown));
            let is_left = |at: &Point| grounds.iter().any(|ground| ground.fixture(*at).is_some());
            let fixtures = room.shown.iter().filter(|(at, _)| is_left(at));
            for (&at, links) in doors.chain(fixtures).chain(&room.blocks) {
                if before.meets(links) != after.meets(links) {
                    self.events
                        .push(Event::Shown { spot: Spot::new(id, at), there: after.meets(links) });
                }
            }
        }
    }

    pub(crate) fn meet_objectives(&mut self) {
        let Moment { progress, enemies, elsewhere, .. } = &mut *self.now;
        let dungeon = self.dungeon;
        let defeated = |_: &Progress, kind: KindId| {
            let is_other = |enemy: &super::Enemy| enemy.kind != kind || enemy.is_summoned();
            enemies.iter().all(is_other)
                && dungeon.each_room().all(|(id, room)| match elsewhere.get(&id) {
                    Some(living) => living.iter().all(is_other),
                    None => room.enemies.values().all(|placed| *placed != kind),
                })
        };
        let met = progress.meet_objectives(dungeon, defeated);
        self.events.extend(met.into_iter().map(|index| Event::ObjectiveMet { index }));
    }

    fn move_spikes(&mut self) {
        let room = self.dungeon.room(self.now.hero.room);
        if !room.has(TileType::Spikes) {
            return;
        }
        self.now.beat = self.now.beat.saturating_add(1) % room.beats.max(1);
        let (beat, damage) = (self.now.beat, self.dungeon.spike_damage);
        let rises = |at: Point| room.turns_until_spikes(at, beat) == Some(0);
        let at = self.now.hero.at;
        if rises(at) {
            self.events.push(Event::Spiked { who: Actor::Hero, at, damage });
            self.hurt(damage);
        }
        let struck = self.now.enemies.iter().filter(|enemy| rises(enemy.at));
        for (who, at) in struck.map(|enemy| (enemy.actor(), enemy.at)).collect::<Vec<_>>() {
            if let Some(index) = self.now.enemy_at(at) {
                self.events.push(Event::Spiked { who, at, damage });
                self.wound(index, damage);
            }
        }
    }

    fn count_down_alarm(&mut self) {
        match self.now.alarm {
            0 => {}
            1 => {
                self.set_alarm(0);
                self.events.push(Event::Calmed {});
            }
            _ => self.now.alarm -= 1,
        }
    }

    fn set_alarm(&mut self, turns: u8) {
        self.now.alarm = turns;
        if let Some(switch) = self.dungeon.alarm_switch {
            self.now.progress.set(Mark::On(switch), turns > 0);
        }
    }

    /// Sounds the alarm, or keeps it sounding.
    fn raise_alarm(&mut self, who: Actor) {
        if self.now.alarm == 0 {
            self.events.push(Event::Spotted { who });
        }
        self.set_alarm(self.dungeon.alarm_turns.max(1));
    }
}
