//! What would happen, for a client to show beforehand. Each answer comes from the rule itself.

use turnkey_grid::{Dir, Point};

use super::{Command, Enemy, Game};
use crate::rules::{Move, plan};
use crate::{Fixture, ItemId, Trade};

impl Game {
    /// The tiles that an enemy which has taken aim will attack on its next turn.
    pub fn threatened_by(&self, enemy: &Enemy) -> Vec<Point> {
        let reach = |dir| enemy.reach(self.ground(), dir, |at| self.frame.now.has_enemy_at(at));
        enemy.aim.map(reach).unwrap_or_default()
    }

    /// The tiles on which an enemy would see the hero, and raise the alarm.
    pub fn watched_by(&self, enemy: &Enemy) -> Vec<Point> {
        enemy.cone(self.ground())
    }

    /// What walking into an enemy would take from its pocket. With nothing, that is a blow.
    pub fn pocket(&self, enemy: &Enemy) -> Vec<ItemId> {
        let now = &self.frame.now;
        let can_rob =
            now.enemy_at(enemy.at).is_some_and(|index| now.can_rob(self.dungeon(), index));
        self.dungeon().drops(self.ground().spot(enemy.id)).filter(|_| can_rob).collect()
    }

    /// In how many turns the spikes on a tile of this room rise. It is 0 while they are up.
    pub fn spikes(&self, at: Point) -> Option<u8> {
        self.room().turns_until_spikes(at, self.frame.now.beat)
    }

    /// The tiles that a shot would cross, or that a thrown bomb would cover with the one that it
    /// lands on first. There are none for any other command, or if the hero has no such weapon.
    pub fn reach_of(&self, command: Command) -> Vec<Point> {
        let (now, dungeon) = (&self.frame.now, self.dungeon());
        let range = |weapon| dungeon.item(weapon).range;
        match command {
            Command::Shoot(dir) => {
                self.bow().map(|bow| now.flight(dungeon, dir, range(bow)).collect())
            }
            Command::Throw(dir) => self.bomb().map(|bomb| now.blast(dungeon, dir, range(bomb))),
            _ => None,
        }
        .unwrap_or_default()
    }

    /// The trade that a move this way would pay for, and its tile. A client should ask first.
    pub fn purchase(&self, dir: Dir) -> Option<(Point, &Trade)> {
        let Move::Talk { at, trades: true } = self.plan(self.hero().at, dir) else { return None };
        let trade = self.room().fixtures.get(&at).and_then(Fixture::trade)?;
        (!trade.wants.is_empty()).then_some((at, trade))
    }

    /// The verdict on a move from some tile of this room, as the enemies stand now.
    pub(super) fn plan(&self, from: Point, dir: Dir) -> Move {
        plan(self.ground(), from, dir, |at| self.frame.now.has_enemy_at(at))
    }
}
