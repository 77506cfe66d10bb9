//! How the commands that are not about building are carried out.

use turnkey_grid::Pos;

use super::{Outcome, Who};
use crate::career;
use crate::content::{Activity, Facility, Risk, Role, Unlock};
use crate::jobs::{dispatch, temper};
use crate::people::Job;
use crate::person_id::PersonId;
use crate::refusal::Refusal;
use crate::site::{Condition, Door, Edit, Lock, Structure, Tile};
use crate::state::{Intake, Work};
use crate::world::World;

const MAX_NAME: usize = 60;

pub(crate) fn lock(world: &mut World, pos: Pos, lock: Lock) -> Result<Outcome, Refusal> {
    let before = world.site.tile(pos);
    let door = before.door().ok_or(Refusal::NoDoor(pos))?;
    let after = Tile { structure: Some(Structure::Door(Door { lock, ..door })), ..before };
    if after != before {
        world.write(&[Edit { pos, before, after }]);
    }
    Ok(Outcome::Changed((after != before).into()))
}

pub(crate) fn damage(world: &mut World, at: Pos, condition: Condition) -> Result<Outcome, Refusal> {
    if world.state.career.is_some() {
        return Err(Refusal::SandboxOnly);
    }
    let pos = world.site.object_at(at).map_or(at, |object| object.at);
    let before = world.site.tile(pos);
    if !before.is_breakable() || !condition.needs_repair() {
        return Err(Refusal::Unbreakable(at));
    }
    world.write(&[Edit { pos, before, after: Tile { condition, ..before } }]);
    Ok(Outcome::Changed((before.condition != condition).into()))
}

pub(crate) fn spawn(
    world: &mut World,
    (role, risk): (Role, Option<Risk>),
    at: Pos,
    count: u32,
) -> Result<Outcome, Refusal> {
    if world.state.career.is_some() {
        return Err(Refusal::SandboxOnly);
    }
    add(world, (role, risk), at, count)
}

pub(crate) fn hire(world: &mut World, role: Role, at: Pos) -> Result<Outcome, Refusal> {
    let wage = world.content.role(role).wage.ok_or(Refusal::NotStaff)?;
    super::campaign::unlocked(world, Unlock::Role(role))?;
    if world.content.role(role).is_sole && world.roster.count(role) > 0 {
        return Err(Refusal::OnlyOne(role.to_string()));
    }
    if world.state.career.as_ref().is_some_and(|career| career.money() < wage) {
        return Err(Refusal::NoMoney);
    }
    add(world, (role, None), at, 1)
}

fn add(
    world: &mut World,
    (role, risk): (Role, Option<Risk>),
    at: Pos,
    count: u32,
) -> Result<Outcome, Refusal> {
    has_standing_room(world, at)?;
    if !world.has_room_for(count) {
        return Err(Refusal::TooManyPeople);
    }
    Ok(Outcome::Added((0..count).map(|_| world.admit(role, at, risk)).collect()))
}

pub(crate) fn fire(world: &mut World, id: PersonId) -> Result<Outcome, Refusal> {
    let role = world.state.people.get(id).ok_or(Refusal::Nobody(id))?.role;
    career::pay_off(world, world.content.role(role).wage.ok_or(Refusal::NotStaff)?);
    world.dismiss(id);
    Ok(Outcome::Changed(1))
}

pub(crate) fn send(world: &mut World, who: &Who, to: Pos) -> Result<Outcome, Refusal> {
    on_map(world, to)?;
    let obeys = |world: &World, id| !temper::defies_orders(world, id);
    each(world, who, obeys, |world, id| world.set_off(id, Job::Sent, to, None))
}

pub(crate) fn release(world: &mut World, who: &Who) -> Result<Outcome, Refusal> {
    each(
        world,
        who,
        |world, id| world.state.people[id].task.job == Job::Sent,
        |world, id| world.stand(id, Job::Idle, 1),
    )
}

pub(crate) fn search(world: &mut World, who: &Who) -> Result<Outcome, Refusal> {
    let is_unsuspected = |world: &World, id| {
        world.state.people[id].inmate.as_ref().is_some_and(|inmate| !inmate.is_suspected)
    };
    each(world, who, is_unsuspected, |world, id| {
        world.set_suspected(id, true);
        match world.state.people[id].task.job {
            // Someone who was sent has no routine in which to call for the guard.
            Job::Sent => dispatch::offer_to_guards(world, Work::Search(id)),
            job if job.is_routine() => world.wake_in(id, 1),
            _ => {}
        }
    })
}

pub(crate) fn regime(
    world: &mut World,
    risk: Option<Risk>,
    from: u8,
    to: u8,
    activity: Activity,
) -> Result<Outcome, Refusal> {
    if from.max(to) > 24 {
        return Err(Refusal::BadHour);
    }
    let changed = world.state.set_regime(risk, from, to, activity);
    if changed > 0 {
        world.wake_prisoners();
    }
    Ok(Outcome::Changed(changed))
}

pub(crate) fn lockdown(world: &mut World, is_on: bool) -> Outcome {
    let security = &mut world.state.security;
    let had_sectors = !std::mem::take(&mut *security.locked_sectors).is_empty();
    let changed = std::mem::replace(&mut security.lockdown, is_on) != is_on || had_sectors;
    if changed {
        world.wake_prisoners();
    }
    Outcome::Changed(changed.into())
}

pub(crate) fn intake(world: &mut World, intake: Intake) -> Result<Outcome, Refusal> {
    world.state.career.as_mut().ok_or(Refusal::CareerOnly)?.accept(intake);
    Ok(Outcome::Changed(1))
}

pub(crate) fn rename(world: &mut World, id: PersonId, name: &str) -> Result<Outcome, Refusal> {
    world.state.people.get(id).ok_or(Refusal::Nobody(id))?;
    let name = name.trim();
    // A replay must be able to write it in quotes.
    if !(1..=MAX_NAME).contains(&name.chars().count())
        || name.contains(|letter: char| letter.is_control() || "\"”".contains(letter))
    {
        return Err(Refusal::BadName);
    }
    world.state.people[id].name = Some(name.into());
    Ok(Outcome::Changed(1))
}

pub(crate) fn assign_bed(world: &mut World, id: PersonId, at: Pos) -> Result<Outcome, Refusal> {
    let person = world.state.people.get(id).ok_or(Refusal::Nobody(id))?;
    person.inmate.as_ref().ok_or(Refusal::NotPrisoner(id))?;
    let bed = world.site.object_at(at).filter(|object| object.kind.offers(Facility::Bed));
    let bed = bed.ok_or(Refusal::NoBed(at))?.at;
    if !world.is_admitted(id, bed) {
        return Err(Refusal::WrongSector(bed));
    }
    if let Some(holder) = world.places().holder(bed) {
        world.evict(holder, bed);
    }
    if let Some(old) = world.state.people.inmate(id).bed {
        world.evict(id, old);
    }
    world.set_bed(id, Some(bed));
    Ok(Outcome::Changed(1))
}

pub(crate) fn upgrade(world: &mut World) -> Outcome {
    let upgraded = world.state.rules.upgraded();
    let is_new = upgraded != world.state.rules;
    if is_new {
        world.set_rules(upgraded);
    }
    Outcome::Changed(is_new.into())
}

/// A solid bed will do if it has an aisle, as people then stand beside it.
pub(super) fn has_standing_room(world: &World, at: Pos) -> Result<(), Refusal> {
    on_map(world, at)?;
    let has_room = world.site.approaches(at).iter().any(|at| world.site.is_walkable(*at));
    has_room.then_some(()).ok_or(Refusal::NotWalkable(at))
}

fn on_map(world: &World, pos: Pos) -> Result<(), Refusal> {
    world.site.extent().contains(pos).then_some(()).ok_or(Refusal::OutsideMap(pos))
}

/// Acts on those of the people to whom the command applies, and counts them.
pub(super) fn each(
    world: &mut World,
    who: &Who,
    applies: impl Fn(&World, PersonId) -> bool,
    act: impl Fn(&mut World, PersonId),
) -> Result<Outcome, Refusal> {
    let mut ids = match who {
        Who::All => world.state.people.iter().map(|(id, _)| id).collect(),
        Who::These(ids) => ids.clone(),
    };
    if let Some(missing) = ids.iter().find(|id| world.state.people.get(**id).is_none()) {
        return Err(Refusal::Nobody(*missing));
    }
    ids.retain(|id| applies(world, *id));
    ids.iter().for_each(|id| act(world, *id));
    Ok(Outcome::Changed(ids.len() as u64))
}
