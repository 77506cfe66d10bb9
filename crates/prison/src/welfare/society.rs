//! How friendships start, grudges fade and dormitories get robbed.

use crate::content::{CrisisKind, Risk, Trait};
use crate::jobs::{discipline, fight, sight, temper, ties};
use crate::people::{Happening, Job, Offence};
use crate::person_id::PersonId;
use crate::state::IncidentKind;
use crate::world::World;

// Each hour, each of these has one chance in this many of happening to a prisoner to whom it
// applies.
const BEFRIENDING: u32 = 12;
const FORGETTING: u32 = 72;
const THIEVING: u32 = 60;

pub(super) fn mingle(world: &mut World, id: PersonId) {
    let people = &world.state.people;
    let (life, job) = (people.life(id), people[id].task.job);
    let (friend, enemy) = (people.present(life.friend), people.present(life.enemy));
    let enemy = enemy.filter(|_| !world.state.rng.chance(1, FORGETTING));
    let life = world.state.people.life_mut(id);
    (life.friend, life.enemy) = (friend, enemy);
    if matches!(job, Job::Sleep | Job::StayInCell) && life.is_in_dormitory() {
        steal(world, id);
    }
    recruit(world, id);
    if friend.is_none() && job != Job::Sleep && world.state.rng.chance(1, BEFRIENDING) {
        befriend(world, id);
    }
}

/// Once high risks are so many that their gangs run the prison, each of them has to choose one.
/// In a gang war, so does everyone but half of the low risks.
fn recruit(world: &mut World, id: PersonId) {
    let inmate = world.state.people.inmate(id);
    let must_choose = world.state.security.has_gangs && inmate.risk == Risk::High
        || (inmate.risk > Risk::Low || id.0.is_multiple_of(2))
            && world.state.crises.is_on(CrisisKind::GangWar);
    if must_choose && inmate.life.gang.is_none() {
        let gang = world.state.rng.below(world.content.gangs().len() as u32) as u8;
        world.state.people.life_mut(id).gang = Some(gang);
        world.remember(id, Happening::JoinedGang(gang));
    }
}

fn befriend(world: &mut World, id: PersonId) {
    let people = &world.state.people;
    let is_willing = |other: &PersonId| {
        people.present(people.life(*other).friend).is_none()
            && !ties::are_foes(world, id, *other)
            && !ties::are_foes(world, *other, id)
    };
    let Some(other) = fight::within_reach(world, id).find(is_willing) else { return };
    for (own, friend) in [(id, other), (other, id)] {
        world.state.people.life_mut(own).friend = Some(friend);
        world.remember(own, Happening::Befriended(friend));
    }
}

/// A thief, or anyone resentful, may rob a neighbour while no guard is looking.
fn steal(world: &mut World, id: PersonId) {
    let is_tempted =
        world.state.people.inmate(id).is(Trait::Thief) || temper::is_resentful(world, id);
    let dares = is_tempted
        && world.state.rng.chance(1, THIEVING)
        && !sight::is_watched(world, world.position(id))
        && !discipline::is_deterred(world, id, Offence::Contraband);
    let neighbour =
        || fight::within_reach(world, id).find(|other| !ties::are_allies(world, id, *other));
    if let Some(victim) = dares.then(neighbour).flatten() {
        world.record(IncidentKind::Theft, id);
        ties::wrong(world, [id, victim], [Happening::Robbed(victim), Happening::RobbedBy(id)]);
    }
}
