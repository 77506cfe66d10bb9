//! Who is in the hero's room: arriving, leaving, and the enemies that switches show and hide.

use std::collections::BTreeSet;
use std::sync::Arc;

use turnkey_grid::{Dir, Point};

use super::Turn;
use crate::game::enemy::{Dice, Mind, first_facing};
use crate::rules::{Effects, Mark};
use crate::{Enemy, Event, Passage, Spot};

impl Turn<'_> {
    pub(super) fn enter(&mut self, to: Spot, dir: Dir, by: Passage) {
        let (from, first) = (self.now.hero, !self.now.progress.has(Mark::Visited(to.room)));
        let mut was_reset = false;
        if by == Passage::Door || to.room != from.room {
            // An enemy does not hold its aim while the hero is away.
            self.now.enemies.iter_mut().for_each(|enemy| enemy.aim = None);
        }
        if to.room != from.room {
            was_reset = self.leave();
        }
        let told = self.events.len();
        self.arrive(to);
        self.events.insert(told, Event::Entered { from, to: self.now.hero, dir, first, by });
        self.events.extend(was_reset.then_some(Event::Reset { room: from.room }));
    }

    /// Puts the hero on any tile, between turns.
    pub(crate) fn jump(&mut self, to: Spot) {
        if to.room != self.now.hero.room {
            self.leave();
        }
        self.arrive(to);
        self.settle_switches();
    }

    /// Defeats every enemy in the hero's room, and any that this brings out, between turns.
    pub(crate) fn defeat_all(&mut self) {
        while let Some(at) = self.now.enemies.first().map(|enemy| enemy.at) {
            self.defeat(0, at);
            self.settle_switches();
        }
    }

    /// Tells whether the room went back as it was.
    fn leave(&mut self) -> bool {
        let was_reset = self.leave_plates();
        let watches = |enemy: &Enemy| enemy.traits(self.dungeon).watch > 0;
        if was_reset || self.ground().room.resets && self.now.enemies.iter().any(watches) {
            // A block may have come back to where an enemy stands.
            self.return_to_posts();
            self.leave_plates();
        }
        if !self.now.enemies.is_empty() {
            self.now.elsewhere = Arc::new(self.now.rosters());
            self.now.enemies.clear();
        }
        self.now.beat = 0;
        was_reset
    }

    fn leave_plates(&mut self) -> bool {
        let (room, enemies) = (self.now.hero.room, &self.now.enemies);
        let progress = &mut self.now.progress;
        Effects { dungeon: self.dungeon, progress, events: self.events }
            .leave(room, |at| enemies.iter().any(|enemy| enemy.at == at))
    }

    /// Puts the hero on a tile, or on the nearest free one if an enemy or a block is there.
    pub(super) fn arrive(&mut self, spot: Spot) {
        self.now.hero = spot;
        self.call_roster();
        self.stand_clear();
        let hero = self.now.hero;
        self.effects().arrive(hero);
    }

    /// Brings the enemies that are in the hero's room out of the rosters.
    pub(crate) fn call_roster(&mut self) {
        let room = self.now.hero.room;
        let is_waiting = |roster: &Arc<Vec<Enemy>>| roster.iter().any(|enemy| !enemy.mind.hidden);
        if self.now.elsewhere.get(&room).is_none_or(is_waiting) {
            let fresh = || {
                let mut enemies = Dice::new(self.dungeon, room, self.seed).roll_room();
                enemies.iter_mut().for_each(|enemy| enemy.mind.hidden = !self.is_shown(enemy));
                enemies
            };
            let roster = self.now.elsewhere.get(&room).map_or_else(fresh, |roster| roster.to_vec());
            let (hidden, here) = roster.into_iter().partition(|enemy| enemy.mind.hidden);
            self.now.enemies = here;
            Arc::make_mut(&mut self.now.elsewhere).insert(room, Arc::new(hidden));
        }
    }

    fn stand_clear(&mut self) {
        let at = self.now.hero.at;
        if !self.now.has_enemy_at(at) && self.ground().can_stand(at) {
            return;
        }
        let taken: BTreeSet<_> = self.now.enemies.iter().map(|enemy| enemy.at).collect();
        match (self.ground().nearest_free(at, |at| taken.contains(&at)), self.now.enemy_at(at)) {
            (Some(free), _) => self.now.hero.at = free,
            // With nowhere else to land, the door must still work, as the checker counts on it.
            (None, Some(index)) => self.defeat(index, at),
            (None, None) => {}
        }
    }

    /// Moves a hero whom an edit has put on an enemy's tile.
    pub(crate) fn step_off_enemy(&mut self) {
        if self.now.has_enemy_at(self.now.hero.at) {
            self.stand_clear();
        }
    }

    /// Lets the plates catch up with blocks that an edit has moved. Where switches show things, a
    /// room's plates depend on when it was left, and so stay as they were saved until it is entered.
    pub(crate) fn weigh_edited_rooms(&mut self) {
        let (dungeon, hero, rosters) = (self.dungeon, self.now.hero, self.now.rosters());
        for (id, room) in dungeon.each_room().filter(|(_, room)| room.conditions().next().is_none())
        {
            let has_enemy = |at| match rosters.get(&id) {
                Some(roster) => roster.iter().any(|enemy| enemy.at == at),
                None => room.enemies.contains_key(&at),
            };
            self.effects().weigh(id, |at| Spot::new(id, at) == hero || has_enemy(at));
        }
    }

    /// Takes a caught hero back to the start. The enemies go back to their posts, and the alarm stops.
    pub(super) fn escort(&mut self) {
        self.set_alarm(0);
        self.return_to_posts();
        self.enter(self.dungeon.start, Dir::South, Passage::Escort);
    }

    fn return_to_posts(&mut self) {
        let posts = &self.dungeon.room(self.now.hero.room).posts;
        let ground =
            crate::rules::Ground::new(self.dungeon, &self.now.progress, self.now.hero.room);
        let mut taken = BTreeSet::new();
        self.now.enemies.retain(|enemy| !enemy.is_summoned());
        for enemy in &mut self.now.enemies {
            let home = ground.nearest_free(enemy.id, |at| taken.contains(&at)).unwrap_or(enemy.at);
            let facing = enemy.mind.facing.map(|_| first_facing(enemy.id, posts.get(&enemy.id)));
            (enemy.at, enemy.aim, enemy.mind) = (home, None, Mind { facing, ..Mind::default() });
            taken.insert(home);
        }
    }

    fn is_shown(&self, enemy: &Enemy) -> bool {
        let post = self.ground().room.posts.get(&enemy.id);
        post.is_none_or(|post| self.now.progress.meets(&post.shown))
    }

    /// Brings in and takes out the enemies that switches show and hide, and tells whether any were.
    pub(super) fn show_and_hide(&mut self) -> bool {
        let leaving = self.now.enemies.iter().filter(|enemy| !self.is_shown(enemy));
        let leaving: Vec<_> = leaving.map(|enemy| enemy.id).collect();
        if leaving.is_empty() && !self.now.hidden().iter().any(|enemy| self.is_shown(enemy)) {
            return false;
        }
        let mut hidden = self.now.hidden().to_vec();
        for id in leaving {
            let Some(index) = self.index_of(id) else { continue };
            let mut enemy = self.now.enemies.remove(index);
            (enemy.aim, enemy.mind.hidden) = (None, true);
            self.events.push(Event::Vanished { who: enemy.actor(), at: enemy.at });
            self.dismiss_minions(id);
            hidden.push(enemy);
        }
        hidden.sort_by_key(|enemy| enemy.id);
        hidden.retain(|enemy| {
            let is_taken = |at| at == self.now.hero.at || self.now.has_enemy_at(at);
            let at = self.is_shown(enemy).then(|| self.ground().nearest_free(enemy.at, is_taken));
            at.flatten().map(|at| self.bring_in(enemy.clone(), at, None)).is_none()
        });
        Arc::make_mut(&mut self.now.elsewhere).insert(self.now.hero.room, Arc::new(hidden));
        true
    }

    pub(super) fn bring_in(&mut self, mut enemy: Enemy, at: Point, by: Option<crate::Actor>) {
        (enemy.at, enemy.mind.hidden) = (at, false);
        self.events.push(Event::Appeared { who: enemy.actor(), at, life: enemy.life, by });
        let index = self.now.enemies.partition_point(|other| other.id < enemy.id);
        self.now.enemies.insert(index, enemy);
    }

    /// Turns on the room's `cleared` switch if it is time to, and tells whether it did.
    pub(super) fn note_cleared(&mut self) -> bool {
        let hidden = self.now.hidden().iter().map(|enemy| enemy.id);
        let switch = self.now.enemies.is_empty().then(|| self.ground().clears(hidden)).flatten();
        self.effects().turn_on(switch);
        switch.is_some()
    }
}
