//! An enemy's figures and habits, in the phase that it is in.

use turnkey_dungeon::{Behaviour, Enemy, EnemyKind, Game, Shield};

use super::Note;
use crate::widgets::plural;

pub(super) fn describe(enemy: &Enemy, game: &Game) -> Note {
    let (dungeon, kind) = (game.dungeon(), enemy.traits(game.dungeon()));
    let Enemy { life, full_life, strength, armour, .. } = enemy;
    let figures = format!("Life {life} of {full_life}, strength {strength}, armour {armour}.");
    let pocket = dungeon.describe_items(game.pocket(enemy));
    let is_calm = kind.watch > 0 && game.alarm() == 0;
    Note::new(&dungeon.kind(enemy.kind).title, figures)
        .and(is_calm.then_some("It raises the alarm if it sees you, or is struck."))
        .and(habit(kind).filter(|_| !is_calm))
        .and(windup(kind))
        .and(kind.shield.map(|shield| match shield {
            Shield::Front => "Its shield stops blows and arrows from the front.",
            _ => "Its shield stops blows and arrows from every side.",
        }))
        .and(match enemy.dazed() {
            0 => (kind.daze > 0 || kind.behaviour == Behaviour::Charge)
                .then(|| "If it misses, it is dazed and helpless.".to_owned()),
            turns => Some(format!("It is dazed and helpless for {}.", plural(turns, "more turn"))),
        })
        .and(kind.summons.filter(|_| !enemy.is_summoned()).map(|minion| {
            format!(
                "It summons help: {}, up to {} at a time.",
                dungeon.kind(minion).title,
                kind.most
            )
        }))
        .and(kind.blinks.then_some("It may blink away when it is wounded."))
        .and(kind.catches.then_some("Its blows send you back to the start."))
        .and((!pocket.is_empty()).then(|| format!("Walk into it to steal {pocket}.")))
}

fn habit(kind: &EnemyKind) -> Option<&'static str> {
    Some(match kind.behaviour {
        Behaviour::Guard => "It stands guard.",
        Behaviour::Hunt => "It hunts you.",
        Behaviour::Patrol if kind.watch > 0 => "It hunts you while the alarm sounds.",
        Behaviour::Patrol => "It walks its round, and strikes you if you are beside it.",
        Behaviour::Shoot => "It aims along a straight line, and shoots a turn later.",
        Behaviour::Charge => "It aims along a straight line, and charges a turn later.",
        Behaviour::Flee => "It runs from you, and has to stop for breath.",
        Behaviour::Summon | Behaviour::Still => "It never strikes.",
        _ => return None,
    })
}

fn windup(kind: &EnemyKind) -> Option<&'static str> {
    match kind.behaviour {
        Behaviour::Guard | Behaviour::Hunt | Behaviour::Patrol if kind.sweeps => {
            Some("It winds up, and then strikes all eight tiles around it.")
        }
        Behaviour::Guard | Behaviour::Hunt | Behaviour::Patrol if kind.slow => {
            Some("It winds up before each blow.")
        }
        _ => None,
    }
}
