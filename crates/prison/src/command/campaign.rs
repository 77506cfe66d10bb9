//! How the commands about research, informants and events are carried out.

use turnkey_grid::Pos;

use super::Outcome;
use crate::content::{Crisis, CrisisKind, RuleOption, Topic, Unlock};
use crate::jobs::research;
use crate::people::Informant;
use crate::person_id::PersonId;
use crate::refusal::Refusal;
use crate::state::Account;
use crate::world::World;
use crate::{career, crises};

/// Puts a topic in the queue, behind whatever it waits for. Each is paid for when it is first ordered.
pub(crate) fn order_research(world: &mut World, topic: Topic) -> Result<Outcome, Refusal> {
    let wanted = research::to_order(world, own_topic(world, topic)?);
    let price = research::price_of(world, &wanted);
    if world.state.career.as_ref().is_some_and(|career| price > career.money().max(0)) {
        return Err(Refusal::ResearchTooDear(price));
    }
    world.book(Account::Research, -price);
    for topic in &wanted {
        world.state.research.minutes.entry(*topic).or_default();
        world.state.research.queue.push(*topic);
    }
    Ok(Outcome::Changed(wanted.len() as u64))
}

/// Takes a topic out of the queue. Work that was done on it is kept, and otherwise the price is returned.
pub(crate) fn stop_research(world: &mut World, topic: Topic) -> Result<Outcome, Refusal> {
    let topic = own_topic(world, topic)?;
    let research = &mut world.state.research;
    let Some(place) = research.queue.iter().position(|it| *it == topic) else {
        return Ok(Outcome::Changed(0));
    };
    research.queue.remove(place);
    if research.minutes.get(&topic) == Some(&0) {
        research.minutes.remove(&topic);
        world.book(Account::Research, topic.def().price);
    }
    Ok(Outcome::Changed(1))
}

fn own_topic(world: &World, topic: Topic) -> Result<Topic, Refusal> {
    topic
        .within(world.content)
        .filter(|_| world.state.rules.has(RuleOption::Research))
        .ok_or(Refusal::NoResearch)
}

pub(crate) fn inform(world: &mut World, id: PersonId, is_on: bool) -> Result<Outcome, Refusal> {
    if !world.state.rules.def().ties {
        return Err(Refusal::NeedsUpgrade);
    }
    unlocked(world, Unlock::Informants)?;
    let person = world.state.people.get(id).ok_or(Refusal::Nobody(id))?;
    let before = person.inmate.as_ref().ok_or(Refusal::NotPrisoner(id))?.life.informant;
    if before == Some(Informant::Exposed) {
        return Err(Refusal::Exposed(id));
    }
    if before.is_some() && !is_on {
        career::pay_off(world, world.content.prices().informant);
    }
    world.state.people.life_mut(id).informant = is_on.then_some(Informant::Active);
    Ok(Outcome::Changed((before.is_some() != is_on).into()))
}

pub(crate) fn announce(
    world: &mut World,
    crisis: Crisis,
    at: Option<Pos>,
) -> Result<Outcome, Refusal> {
    if world.state.career.is_some() {
        return Err(Refusal::SandboxOnly);
    }
    if !world.state.rules.has(RuleOption::Events) {
        return Err(Refusal::NoEvents);
    }
    at.into_iter().try_for_each(|at| {
        world.site.extent().contains(at).then_some(()).ok_or(Refusal::OutsideMap(at))
    })?;
    let crisis = crisis.within(world.content).ok_or(Refusal::NoEvents)?;
    let is_placed_fire = at.is_some() && crisis.def().kind == CrisisKind::Fire;
    let is_pending =
        world.state.crises.pending().any(|it| it.crisis.def().kind == crisis.def().kind);
    if is_pending || !is_placed_fire && !crises::is_possible(world, crisis) {
        return Err(Refusal::ImpossibleEvent);
    }
    crises::announce(world, crisis, at);
    Ok(Outcome::Changed(1))
}

pub(super) fn unlocked(world: &World, unlock: Unlock) -> Result<(), Refusal> {
    let lock = world.limits().lock_on(world.content, unlock);
    lock.map_or(Ok(()), |topic| Err(Refusal::NotResearched(topic.def().label.clone())))
}
