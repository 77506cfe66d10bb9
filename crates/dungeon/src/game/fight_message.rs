//! The events of a fight in words.

use super::{Actor, Event, Game};
use crate::Behaviour;

impl Game {
    pub(super) fn describe_fight(&self, event: &Event) -> Option<String> {
        let name = |actor| match actor {
            Actor::Hero => "hero",
            Actor::Enemy { kind, .. } => &self.dungeon().kind(kind).title,
        };
        Some(match *event {
            Event::Struck { who: Actor::Hero, target, damage, .. } => {
                format!("You hit the {} for {damage}.", name(target))
            }
            Event::Struck { who, damage, .. } | Event::Swept { who, damage: Some(damage), .. } => {
                format!("The {} hits you for {damage}.", name(who))
            }
            Event::Shot { who, damage: Some(damage), .. } => {
                format!("The {} shoots you for {damage}.", name(who))
            }
            Event::Shot { who, .. } | Event::Missed { who, .. } | Event::Swept { who, .. } => {
                format!("The {} misses.", name(who))
            }
            Event::Aimed { who, .. } => format!("The {} {}", name(who), self.describe_aim(who)),
            Event::Defeated { who, .. } => format!("The {} falls.", name(who)),
            Event::Hit { target: Actor::Hero, damage, .. } => {
                format!("The blast costs you {damage} life.")
            }
            Event::Hit { target, damage, .. } => {
                format!("The {} is hit for {damage}.", name(target))
            }
            Event::Spiked { who: Actor::Hero, damage, .. } => {
                format!("Spikes! You lose {damage} life.")
            }
            Event::Spiked { who, damage, .. } => {
                format!("Spikes hit the {} for {damage}.", name(who))
            }
            Event::Parried { who, .. } => format!("The {} turns it aside.", name(who)),
            Event::Charged { who, fell: true, .. } => {
                format!("The {} charges into the pit.", name(who))
            }
            Event::Dazed { who, .. } => format!("The {} is dazed.", name(who)),
            Event::Blinked { who, .. } => format!("The {} blinks away.", name(who)),
            Event::Appeared { who, by: Some(by), .. } => {
                format!("The {} summons the {}.", name(by), name(who))
            }
            Event::Appeared { who, .. } => format!("The {} appears.", name(who)),
            Event::Vanished { who, .. } => format!("The {} vanishes.", name(who)),
            Event::Changed { who: Actor::Enemy { kind, .. }, phase } => {
                return self.dungeon().kind(kind).phases.get(phase)?.text.clone();
            }
            Event::Spotted { who } => {
                let locks = self.room().doors.values().any(|door| self.heeds_alarm(door));
                format!(
                    "The {} raises the alarm!{}",
                    name(who),
                    if locks { " Doors lock." } else { "" }
                )
            }
            Event::Caught { who } => {
                format!("The {} catches you, and you are taken back.", name(who))
            }
            Event::Robbed { who, .. } => format!("You pick the {}'s pocket.", name(who)),
            _ => return None,
        })
    }

    fn describe_aim(&self, who: Actor) -> &'static str {
        let enemy = self.enemies().iter().find(|enemy| enemy.actor() == who);
        match enemy
            .map(|enemy| enemy.traits(self.dungeon()))
            .map(|kind| (kind.behaviour, kind.sweeps))
        {
            Some((Behaviour::Charge, _)) => "is about to charge. Step aside!",
            Some((Behaviour::Shoot, _)) | None => "takes aim. Step away!",
            Some((_, true)) => "winds up to swing all round. Back away!",
            Some(_) => "winds up. Step away!",
        }
    }
}
