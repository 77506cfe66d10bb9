//! What unmet needs lead to: danger, fights, riots, contraband and escapes.

mod contraband;
mod danger;
mod escape;
mod riot;
mod violence;

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};
use turnkey_grid::{Extent, Pos};

pub(crate) use contraband::{frisk, pilfer_workshop, raid_kitchen, smuggle};
pub(crate) use danger::{Census, PRISONERS_PER_GUARD, factors};
pub use danger::{Factor, Sample};
pub(crate) use escape::tunnel_progress;
pub(crate) use riot::RIOT_DANGER;
pub(crate) use violence::seize;

use crate::people::Job;
use crate::world::World;
use crate::{Mood, PersonId, Risk, Role, Tick};

const MAX_INCIDENTS: usize = 100;
const BETWEEN_ASSESSMENTS: u64 = 10 * Tick::MINUTE;
/// What belonging to a gang adds to a prisoner's grievance, when it comes to making trouble.
const GANG_SPITE: u32 = 35;

/// The state of law and order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Order {
    /// From 0 to 100. It creeps toward the sum of its factors.
    pub(crate) danger: u8,
    pub(crate) lockdown: bool,
    /// Whether there are enough high-risk prisoners to band together.
    pub(crate) has_gangs: bool,
    pub(crate) riot: Option<Incident>,
    pub(crate) no_riot_before: Tick,
    pub(crate) escaped: u32,
    /// The latest, oldest first.
    pub(crate) incidents: VecDeque<Incident>,
    /// One for each hour of the last week.
    pub(crate) samples: VecDeque<Sample>,
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Incident {
    /// What it was.
    pub kind: IncidentKind,
    /// When.
    pub when: Tick,
    /// Where.
    pub at: Pos,
    /// The prisoner at the heart of it, who may have left since.
    pub who: PersonId,
}

/// What can happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum IncidentKind {
    /// One prisoner attacked another.
    Fight,
    /// A riot broke out.
    Riot,
    /// A prisoner ran for the map's edge, or came out of a tunnel.
    Breakout,
    /// A guard caught someone who was running.
    Caught,
    /// A prisoner got off the map.
    Escape,
    /// A search or a metal detector found a knife or a tool.
    Contraband,
    /// A search found a tunnel.
    Tunnel,
}

impl IncidentKind {
    /// Its name in a script's answers.
    pub fn name(self) -> &'static str {
        ["fight", "riot", "breakout", "caught", "escape", "contraband", "tunnel"][self as usize]
    }
}

impl Order {
    pub(crate) fn is_sound(&self, extent: Extent) -> bool {
        self.danger <= 100
            && self.incidents.iter().chain(&self.riot).all(|incident| extent.contains(incident.at))
    }

    pub(crate) fn recent(
        &self,
        kind: IncidentKind,
        now: Tick,
        ticks: u64,
    ) -> impl DoubleEndedIterator<Item = &Incident> {
        self.incidents
            .iter()
            .filter(move |incident| incident.kind == kind && now.since(incident.when) <= ticks)
    }
}

pub(crate) fn tick(world: &mut World) {
    if world.now().0.is_multiple_of(BETWEEN_ASSESSMENTS) {
        let census = Census::of(world);
        danger::assess(world, &census);
        riot::start_or_end(world, &census);
        abandon_orders(world);
    }
}

/// In a career, those who are unhappy or have thrown off the rules go nowhere that they are sent.
pub(crate) fn defies_orders(world: &World, id: PersonId) -> bool {
    let person = &world.state.people[id];
    let mood = person.inmate.as_ref().map(|inmate| Mood::of(inmate.grievance_at(world.now())));
    let is_held = matches!(person.task.job, Job::KnockedOut | Job::Solitary);
    world.state.career.is_some()
        && (is_held || person.task.job.is_unruly() || mood == Some(Mood::Unhappy))
}

/// Otherwise prisoners who are sent to a corner would be paid for, and never eat or complain.
fn abandon_orders(world: &mut World) {
    if world.state.career.is_none() {
        return;
    }
    let is_fed_up =
        |id: &PersonId| world.state.people[*id].task.job == Job::Sent && defies_orders(world, *id);
    let prisoners = world.roster.with_role(Role::Prisoner).iter().copied();
    for id in prisoners.filter(is_fed_up).collect::<Vec<_>>() {
        world.stand(id, Job::Idle, 1);
    }
}

/// Someone has stepped onto a tile.
#[inline]
pub(crate) fn stepped(world: &mut World, id: PersonId, pos: Pos) {
    let Some(person) = world.state.people.get(id) else { return };
    let Some(inmate) = &person.inmate else { return };
    let may_bolt = inmate.is_unhappy() && person.task.job.is_routine();
    if inmate.contraband.is_some() {
        contraband::pass_detector(world, id, pos);
    }
    if may_bolt && escape::sees_a_way_out(world, id) {
        world.wake_by(id, world.now());
    }
}

/// Goes on with the trouble that a prisoner is in, and says whether they are still at it.
pub(crate) fn carry_on(world: &mut World, id: PersonId) -> bool {
    match world.state.people[id].task.job {
        Job::Flee => escape::keep_running(world, id),
        Job::Riot => riot::keep_rioting(world, id),
        Job::Attack(victim) => violence::keep_fighting(world, id, victim),
        _ => false,
    }
}

pub(crate) fn arrive(world: &mut World, id: PersonId) {
    match world.state.people[id].task.job {
        Job::Flee => escape::get_away(world, id),
        Job::Steal => contraband::take_knife(world, id),
        _ => world.wake_in(id, Tick::MINUTE),
    }
}

/// A prisoner who has had `elapsed` ticks to brood may start something. Says whether they did.
pub(crate) fn give_in_to_temptation(world: &mut World, id: PersonId, elapsed: u64) -> bool {
    let inmate = world.state.people.inmate(id);
    if world.now() < inmate.cowed_until {
        return false;
    }
    let is_unhappy = inmate.is_unhappy();
    if is_unhappy && escape::bolt(world, id) {
        return true;
    }
    is_resentful(world, id)
        && (riot::join(world, id)
            || escape::dig(world, id, elapsed)
            || violence::pick_fight(world, id, elapsed))
}

/// How much a prisoner wants to make trouble: their grievance, and more for a member of a gang.
fn spite(world: &World, id: PersonId) -> u32 {
    let inmate = world.state.people.inmate(id);
    let is_in_gang = world.state.order.has_gangs && inmate.risk == Risk::High;
    u32::from(inmate.grievance) + if is_in_gang { GANG_SPITE } else { 0 }
}

fn is_resentful(world: &World, id: PersonId) -> bool {
    Mood::of(spite(world, id)) >= Mood::Resentful
}

fn record(world: &mut World, kind: IncidentKind, who: PersonId) -> Incident {
    let incident = Incident { kind, when: world.now(), at: world.position(who), who };
    let incidents = &mut world.state.order.incidents;
    if incidents.len() >= MAX_INCIDENTS {
        // The commonest kind gives way, so that a rash of fights cannot push an escape out of mind.
        let mut counts = BTreeMap::new();
        incidents.iter().for_each(|old| *counts.entry(old.kind).or_insert(0) += 1);
        let oldest = (0..incidents.len()).rev().max_by_key(|index| counts[&incidents[*index].kind]);
        incidents.remove(oldest.unwrap_or(0));
    }
    incidents.push_back(incident);
    incident
}
