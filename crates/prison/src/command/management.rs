//! How the commands about guards, risks, policy and riots are carried out.

use std::collections::BTreeSet;

use turnkey_grid::Pos;

use super::orders::{each, has_standing_room};
use super::{Outcome, PolicyChange, Response, Who};
use crate::content::{Risk, Role};
use crate::jobs::{beat, quelling};
use crate::people::{Access, Grudge, Happening, Job};
use crate::person_id::PersonId;
use crate::refusal::Refusal;
use crate::state::{Account, Beat, BeatId, MAX_BEATS, Policy};
use crate::world::World;

/// The resentment that a prisoner gains on being classified as a higher risk than they came with.
const DEMOTED: u8 = 40;

pub(crate) fn post(world: &mut World, at: Pos, guards: u32) -> Result<Outcome, Refusal> {
    let existing = beat::post_at(world, at);
    if guards == 0 {
        return existing.map_or(Ok(Outcome::Changed(0)), |id| end_beat(world, id));
    }
    let post = checked(world, Beat { stops: vec![at], guards }, existing.is_some())?;
    let is_new = match existing {
        Some(id) => world.state.beats.all.insert(id, post.clone()) != Some(post),
        None => world.state.beats.add(post) > 0,
    };
    Ok(Outcome::Changed(is_new.into()))
}

pub(crate) fn patrol(world: &mut World, stops: &[Pos]) -> Result<Outcome, Refusal> {
    if stops.iter().all(|stop| *stop == stops[0]) {
        return Err(Refusal::BadBeat);
    }
    let patrol = checked(world, Beat { stops: stops.to_vec(), guards: 1 }, false)?;
    Ok(Outcome::Patrol(world.state.beats.add(patrol)))
}

pub(crate) fn end_beat(world: &mut World, id: BeatId) -> Result<Outcome, Refusal> {
    world.state.beats.all.remove(&id).ok_or(Refusal::NoBeat(id))?;
    for guard in beat::holders(world).remove(&id).unwrap_or_default() {
        world.stand(guard, Job::Idle, 1);
    }
    Ok(Outcome::Changed(1))
}

fn checked(world: &World, beat: Beat, replaces_one: bool) -> Result<Beat, Refusal> {
    beat.stops.iter().try_for_each(|at| has_standing_room(world, *at))?;
    let has_room = replaces_one || world.state.beats.all.len() < MAX_BEATS;
    (has_room && beat.is_sound(world.site.extent())).then_some(beat).ok_or(Refusal::BadBeat)
}

pub(crate) fn classify(world: &mut World, who: &Who, risk: Risk) -> Result<Outcome, Refusal> {
    let differs = |world: &World, id| {
        world.state.people[id].inmate.as_ref().is_some_and(|it| it.category() != risk)
    };
    each(world, who, differs, |world, id| {
        let resents = world.state.rules.def().policy;
        let inmate = world.state.people.inmate_mut(id);
        if resents && risk > inmate.risk.max(inmate.category()) {
            inmate.life.resent(Grudge::Demoted, DEMOTED);
        }
        inmate.life.category = Some(risk).filter(|risk| *risk != inmate.risk);
        let bed = inmate.bed;
        world.remember(id, Happening::Reclassified(risk));
        world.update_class(id);
        let task = world.state.people[id].task;
        for claim in task.reserved.map(|place| place.at).into_iter().chain(bed) {
            if world.is_lost(claim, id) {
                world.evict(id, claim);
            }
        }
        if task.job.is_routine() {
            world.wake_in(id, 1);
        }
    })
}

pub(crate) fn policy(world: &mut World, change: PolicyChange) -> Result<Outcome, Refusal> {
    if !world.state.rules.def().policy {
        return Err(Refusal::NeedsUpgrade);
    }
    let (before, policy) = (*world.state.policy, &mut *world.state.policy);
    match change {
        PolicyChange::Punishment(_, hours) if hours > Policy::MAX_HOURS => {
            return Err(Refusal::BadPunishment);
        }
        PolicyChange::Punishment(offence, hours) => policy.hours[offence as usize] = hours,
        PolicyChange::Searches(searches) => policy.searches = searches,
        PolicyChange::Meals(meals) => policy.meals = meals,
        PolicyChange::Parole(chance) => policy.parole = chance.min(100),
    }
    Ok(Outcome::Changed((*policy != before).into()))
}

pub(crate) fn lock_sector(world: &mut World, risk: Risk, is_on: bool) -> Outcome {
    let security = &mut world.state.security;
    if security.locks_down(risk) == is_on {
        return Outcome::Changed(0);
    }
    let is_locked = |other: &Risk| if *other == risk { is_on } else { security.locks_down(*other) };
    let locked: BTreeSet<_> = Risk::ALL.iter().copied().filter(is_locked).collect();
    security.lockdown = locked.len() == Risk::ALL.len();
    *security.locked_sectors = if security.lockdown { BTreeSet::new() } else { locked };
    world.wake_prisoners();
    Outcome::Changed(1)
}

pub(crate) fn quell(world: &mut World, response: Response) -> Result<Outcome, Refusal> {
    if !world.state.rules.def().violent_riots {
        return Err(Refusal::NeedsUpgrade);
    }
    let report = world.state.security.report().ok_or(Refusal::NoRiot)?;
    match response {
        Response::Guards if report.guards_sent => Ok(Outcome::Changed(0)),
        Response::Guards => Ok(send_guards(world)),
        Response::Help => call_help(world),
    }
}

fn send_guards(world: &mut World) -> Outcome {
    world.state.security.note(|report| report.guards_sent = true);
    let can_go = |id: &PersonId| {
        let job = world.state.people[*id].task.job;
        !matches!(job, Job::KnockedOut | Job::Patient | Job::Chase(_) | Job::Leave)
    };
    let guards: Vec<_> =
        world.roster.with_role(Role::Guard).iter().copied().filter(can_go).collect();
    guards.iter().for_each(|id| world.stand(*id, Job::Idle, 1));
    Outcome::Changed(guards.len() as u64)
}

fn call_help(world: &mut World) -> Result<Outcome, Refusal> {
    let (officers, price) = quelling::help(world).ok_or(Refusal::HelpNotNeeded)?;
    if world.state.career.as_ref().is_some_and(|career| career.money() < price) {
        return Err(Refusal::HelpTooDear(price));
    }
    if !world.has_room_for(officers) {
        return Err(Refusal::TooManyPeople);
    }
    let places: Vec<_> = quelling::rioters(world).map(|id| world.position(id)).collect();
    let gate = places
        .into_iter()
        .find_map(|at| world.exit_from(at, Access::Guard))
        .ok_or(Refusal::HelpShutOut)?;
    world.book(Account::Wages, -price);
    world.state.security.note(|report| report.help += price);
    let ids: Vec<_> = (0..officers).map(|_| world.admit(Role::Guard, gate, None)).collect();
    ids.iter().for_each(|id| world.state.people[*id].is_invited = true);
    Ok(Outcome::Added(ids))
}
