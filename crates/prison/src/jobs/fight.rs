//! Fights, and the injuries that they do.

use super::contraband::has_knife;
use super::dispatch::{Alarm, summon_guard};
use super::sight::is_watched;
use super::temper::spite;
use super::{discipline, ties};
use crate::content::{Activity, CrisisKind, Need, Role};
use crate::people::{Access, Happening, Job, NEEDS_DOCTOR, Offence};
use crate::person_id::PersonId;
use crate::site::in_sight;
use crate::state::IncidentKind;
use crate::time::Tick;
use crate::world::{Event, World};

/// Up to this much spite nobody starts a fight, so a mere lack of comforts causes none.
const BEARABLE: u32 = 24;
const GREATEST_SPITE: u32 = 70;
/// Each point of spite above `BEARABLE` starts a fight once in this many ticks, on average.
const BETWEEN_FIGHTS: u64 = 400 * Tick::HOUR;
const FIGHT: u64 = 8 * Tick::MINUTE;
/// Someone whose enemy or a rival gang is within reach attacks as if with this much spite to spare.
const FEUD: u32 = 12;
const BLOW: u64 = Tick::MINUTE;
const ARMS_LENGTH: i32 = 3;

// The injury that each kind of blow does.
const PUNCH: u8 = 5;
const STAB: u8 = 12;
const COUNTERBLOW: u8 = 2;

/// How near to a blow an onlooker must be, and how much safety they lose by it.
const ONLOOKERS: i32 = 8;
const FRIGHT: u8 = 20;

/// The chance grows with their spite and the time that has passed.
pub(crate) fn pick_fight(world: &mut World, id: PersonId, elapsed: u64) -> bool {
    let urge = spite(world, id).min(GREATEST_SPITE).saturating_sub(BEARABLE);
    snaps(world, id, urge, elapsed)
        && someone_to_hit(world, id).is_some_and(|victim| attack(world, id, victim))
}

/// Even a content prisoner may go for an enemy, or for a member of another gang.
pub(crate) fn settle_score(world: &mut World, id: PersonId, elapsed: u64) -> bool {
    let life = world.state.people.life(id);
    (life.enemy.is_some() || life.gang.is_some())
        && snaps(world, id, FEUD * world.strength_of(CrisisKind::GangWar).unwrap_or(1), elapsed)
        && foe_within_reach(world, id).is_some_and(|foe| attack(world, id, foe))
}

/// A guard in sight and the thought of the punishment each hold most back. A cell keeps the peace
/// at night, and a dormitory does not.
fn snaps(world: &mut World, id: PersonId, urge: u32, elapsed: u64) -> bool {
    let inmate = world.state.people.inmate(id);
    let has_company = !inmate.is_newcomer
        && (inmate.life.is_in_dormitory()
            || !matches!(world.activity_of(id), Activity::Sleep | Activity::Lockup));
    let (brooding, odds) =
        (urge * elapsed.min(Tick::HOUR) as u32, world.state.rules.def().fights_when_watched);
    has_company
        && world.state.rng.chance(brooding, BETWEEN_FIGHTS as u32)
        && !(is_watched(world, world.position(id)) && world.state.rng.chance(odds - 1, odds))
        && !discipline::is_deterred(world, id, Offence::Fight)
}

fn attack(world: &mut World, id: PersonId, victim: PersonId) -> bool {
    world.stand(id, Job::Attack(victim), BLOW);
    world.stand(victim, Job::Defend(id), FIGHT + BLOW);
    world.record(IncidentKind::Fight, id);
    world.state.crises.count(CrisisKind::GangWar);
    ties::wrong(world, [id, victim], [Happening::Attacked(victim), Happening::AttackedBy(id)]);
    frighten_onlookers(world, id);
    summon_guard(world, id, Job::Chase(id), Alarm::Heard);
    true
}

pub(crate) fn keep_fighting(world: &mut World, id: PersonId) -> bool {
    let Job::Attack(victim) = world.state.people[id].task.job else { return false };
    let is_on = world.state.people.prisoners_job(victim) == Some(Job::Defend(id));
    if !is_on || world.now().since(world.state.people[id].task.since) >= FIGHT {
        return false;
    }
    strike(world, id, victim);
    world.state.people[id].injure(COUNTERBLOW);
    summon_guard(world, id, Job::Chase(id), Alarm::Heard);
    world.wake_in(id, BLOW);
    true
}

/// Strikes one blow at whoever is near.
pub(crate) fn lash_out(world: &mut World, id: PersonId) {
    if let Some(victim) = someone_to_hit(world, id) {
        strike(world, id, victim);
        frighten_onlookers(world, id);
    }
}

/// A foe if there is one, and never a friend or one of their own gang.
fn someone_to_hit(world: &World, id: PersonId) -> Option<PersonId> {
    foe_within_reach(world, id)
        .or_else(|| within_reach(world, id).find(|other| !ties::are_allies(world, id, *other)))
}

fn foe_within_reach(world: &World, id: PersonId) -> Option<PersonId> {
    within_reach(world, id).find(|other| ties::are_foes(world, id, *other))
}

/// The prisoners at their routine whom someone could lay hands on.
pub(crate) fn within_reach(world: &World, id: PersonId) -> impl Iterator<Item = PersonId> {
    let at = world.position(id);
    world.roster.around(Role::Prisoner, at, ARMS_LENGTH).filter(move |other| {
        let there = world.position(*other);
        *other != id
            && world.state.people[*other].task.job.is_routine()
            && in_sight(&world.site, at, there, ARMS_LENGTH)
            && world.map.reachable(at, there, Access::Runaway.class())
    })
}

fn strike(world: &mut World, id: PersonId, victim: PersonId) {
    wound(world, victim, if has_knife(world, id) { STAB } else { PUNCH });
}

/// An injury that needs a doctor is fined.
pub(crate) fn wound(world: &mut World, id: PersonId, harm: u8) {
    let is_hurt = |world: &World| world.state.people[id].injury >= NEEDS_DOCTOR;
    let was_hurt = is_hurt(world);
    world.state.people[id].injure(harm);
    world.events.push(Event::Hurt(id));
    if is_hurt(world) && !was_hurt {
        world.fine(world.content.prices().injury_fine);
        let is_prisoner = world.state.people[id].role == Role::Prisoner;
        world.state.security.note(|it| {
            *(if is_prisoner { &mut it.prisoners_hurt } else { &mut it.staff_hurt }) += 1
        });
    }
}

fn frighten_onlookers(world: &mut World, id: PersonId) {
    let at = world.position(id);
    let sees_it = |other: &PersonId| {
        *other != id && in_sight(&world.site, at, world.position(*other), ONLOOKERS)
    };
    let onlookers: Vec<_> =
        world.roster.around(Role::Prisoner, at, ONLOOKERS).filter(sees_it).collect();
    for other in onlookers {
        world.raise_need(other, Need::Safety, FRIGHT);
    }
}
