//! What follows from an enemy being hurt.

use turnkey_grid::Point;

use super::Turn;
use crate::game::enemy::Dice;
use crate::{Enemy, Event};

impl Turn<'_> {
    pub(super) fn index_of(&self, id: Point) -> Option<usize> {
        self.now.enemies.binary_search_by_key(&id, |enemy| enemy.id).ok()
    }

    /// Wounds an enemy by anything but the hero's own blow.
    pub(super) fn hit(&mut self, index: usize, damage: u32) {
        let enemy = &self.now.enemies[index];
        self.events.push(Event::Hit { target: enemy.actor(), at: enemy.at, damage });
        self.wound(index, damage);
    }

    /// Takes life from an enemy. A watcher that lives raises the alarm, even if it lost none.
    pub(super) fn wound(&mut self, index: usize, damage: u32) {
        let enemy = &mut self.now.enemies[index];
        let (who, before, traits) = (enemy.actor(), enemy.life, enemy.traits(self.dungeon));
        if damage >= before {
            let at = enemy.at;
            return self.defeat(index, at);
        }
        enemy.life -= damage;
        if traits.watch > 0 {
            self.raise_alarm(who);
        }
        self.begin_phases(index, before);
        if damage > 0 && self.now.enemies[index].traits(self.dungeon).blinks {
            self.blink(index);
        }
    }

    /// Removes an enemy and those that it summoned, and leaves its drops on a tile.
    pub(super) fn defeat(&mut self, index: usize, drops_at: Point) {
        let enemy = self.now.enemies.remove(index);
        self.events.push(Event::Defeated { who: enemy.actor(), at: enemy.at });
        let post = self.spot(enemy.id);
        self.effects().defeat(post, drops_at);
        self.dismiss_minions(enemy.id);
    }

    pub(super) fn dismiss_minions(&mut self, summoner: Point) {
        for minion in self.now.enemies.extract_if(.., |one| one.summoner() == Some(summoner)) {
            self.events.push(Event::Vanished { who: minion.actor(), at: minion.at });
        }
    }

    fn begin_phases(&mut self, index: usize, life_before: u32) {
        let enemy = self.now.enemies[index].clone();
        let phases = self.dungeon.kind(enemy.kind).phases.iter().enumerate();
        for (number, phase) in
            phases.filter(|(_, one)| (enemy.life..life_before).contains(&one.life))
        {
            self.events.push(Event::Changed { who: enemy.actor(), phase: number });
            self.effects().turn_on(phase.switch.filter(|_| !enemy.is_summoned()));
            let dice = Dice::new(self.dungeon, self.now.hero.room, self.seed);
            let Enemy { strength, armour, .. } =
                Enemy::roll(dice, enemy.id, enemy.kind, enemy.full_life - enemy.life);
            let changed = &mut self.now.enemies[index];
            // An attack that was announced in one phase must not land as that of another.
            (changed.strength, changed.armour, changed.aim) = (strength, armour, None);
        }
    }

    /// Moves an enemy to the next free tile of its round.
    fn blink(&mut self, index: usize) {
        let enemy = &self.now.enemies[index];
        let stops = self.round_of(enemy).count();
        let legs = (0..stops).map(|skipped| (usize::from(enemy.mind.leg) + skipped) % stops);
        let mut free = legs.filter_map(|leg| Some((leg, self.round_of(enemy).nth(leg)?)));
        if let Some((leg, to)) = free.find(|(_, at)| self.is_free(*at)) {
            let enemy = &mut self.now.enemies[index];
            self.events.push(Event::Blinked { who: enemy.actor(), from: enemy.at, to });
            (enemy.at, enemy.aim, enemy.mind.leg) = (to, None, ((leg + 1) % stops) as u8);
        }
    }

    /// The tiles that an enemy visits in turn. The last is the one that it started on.
    pub(super) fn round_of(&self, enemy: &Enemy) -> impl Iterator<Item = Point> + Clone {
        let post = self.ground().room.posts.get(&enemy.id).filter(|post| !post.round.is_empty());
        let home = enemy.id;
        post.into_iter().flat_map(move |post| post.round.iter().copied().chain([home]))
    }

    pub(super) fn is_free(&self, at: Point) -> bool {
        at != self.now.hero.at && !self.now.has_enemy_at(at) && self.ground().can_stand(at)
    }
}
