//! Events in words.

use super::{Actor, Event, Game, Status};
use crate::{Fixture, ItemId, Lock, Spot};

impl Game {
    /// What to tell the player about an event of the last command, if it needs words.
    pub fn describe(&self, event: &Event) -> Option<String> {
        let dungeon = self.dungeon();
        let item = |item: ItemId| &dungeon.item(item).title;
        Some(match *event {
            Event::Began { retry: true } => "You try again.".into(),
            Event::Began { retry: false } => return dungeon.intro.clone(),
            Event::Entered { to, first: true, .. } => return dungeon.room(to.room).text.clone(),
            Event::Fell { damage, .. } => format!("You fall into a pit, and lose {damage} life."),
            Event::Refused { lock: Lock::Sealed, .. } => "This door does not open.".into(),
            Event::Refused { lock: Lock::Switch, .. } => {
                "A lever or a plate works this door.".into()
            }
            Event::Refused { lock: Lock::Key(key), .. } => {
                format!("Locked. It needs the {}.", item(key))
            }
            Event::Unlocked { key, .. } => format!("You unlock the door with the {}.", item(key)),
            Event::Opened { empty: true, .. } => "The chest is empty.".into(),
            Event::Found { item: found, .. } => self.describe_find(found),
            Event::Trapped { damage, .. } => format!("A trap! You lose {damage} life."),
            Event::Pulled { .. } => "You pull the lever.".into(),
            Event::Pressed { .. } => "A plate clicks under you.".into(),
            Event::DoorSwitched { door, open } => self.describe_door(door, open),
            Event::Read { sign, .. } => match dungeon.room(sign.room).fixtures.get(&sign.at)? {
                Fixture::Sign(text) => text.clone(),
                _ => return None,
            },
            Event::Drank { item: potion, healed } => {
                format!("You drink the {}, and regain {healed} life.", item(potion))
            }
            Event::ObjectiveMet { index } => {
                format!("Done: {}", dungeon.describe(dungeon.objectives.get(index)?))
            }
            Event::Ended { status: Status::Dead } => "You have died.".into(),
            Event::Ended { .. } => {
                dungeon.outro.clone().unwrap_or_else(|| format!("You have won {}!", dungeon.name))
            }
            _ => return self.describe_fight(event),
        })
    }

    fn describe_fight(&self, event: &Event) -> Option<String> {
        let name = |actor| match actor {
            Actor::Hero => "hero",
            Actor::Enemy { kind, .. } => &self.dungeon().kind(kind).title,
        };
        Some(match *event {
            Event::Struck { who: Actor::Hero, target, damage, .. } => {
                format!("You hit the {} for {damage}.", name(target))
            }
            Event::Struck { who, damage, .. } => {
                format!("The {} hits you for {damage}.", name(who))
            }
            Event::Shot { who, damage: Some(damage), .. } => {
                format!("The {} shoots you for {damage}.", name(who))
            }
            Event::Shot { who, .. } | Event::Missed { who, .. } => {
                format!("The {} misses.", name(who))
            }
            Event::Aimed { who, .. } => format!("The {} takes aim. Step away!", name(who)),
            Event::Defeated { who, .. } => format!("The {} falls.", name(who)),
            _ => return None,
        })
    }

    fn describe_find(&self, id: ItemId) -> String {
        let item = self.dungeon().item(id);
        let powers =
            [("strength +", item.strength), ("armour +", item.armour), ("heals ", item.heal)];
        let powers = powers.iter().filter(|power| power.1 > 0);
        let powers: Vec<_> = powers.map(|(name, amount)| format!("{name}{amount}")).collect();
        match powers.join(", ") {
            none if none.is_empty() => format!("You find the {}.", item.title),
            powers => format!("You find the {} ({powers}).", item.title),
        }
    }

    fn describe_door(&self, door: Spot, open: bool) -> String {
        let verb = if open { "opens" } else { "shuts" };
        if door.room == self.hero().room {
            format!("A door {verb}.")
        } else if self.has_visited(door.room) {
            format!("A door {verb} in {}.", self.dungeon().room(door.room).title)
        } else {
            format!("Somewhere, a door {verb}.")
        }
    }
}
