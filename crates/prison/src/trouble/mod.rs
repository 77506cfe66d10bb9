//! What unmet needs lead to: danger, fights, riots, contraband and escapes.

mod contraband;
mod danger;
mod escape;
mod violence;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use turnkey_grid::{Extent, Pos};

pub(crate) use contraband::{frisk, pilfer_workshop, raid_kitchen};
pub(crate) use danger::{Census, RIOT_DANGER, factors};
pub use danger::{Factor, Sample};
pub(crate) use escape::tunnel_progress;
pub(crate) use violence::seize;

use crate::people::Job;
use crate::world::World;
use crate::{Mood, PersonId, Tick};

const MAX_INCIDENTS: usize = 100;

/// The state of law and order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Order {
    /// From 0 to 100. It creeps toward the sum of its factors.
    pub(crate) danger: u8,
    pub(crate) lockdown: bool,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    if world.now().0.is_multiple_of(10 * Tick::MINUTE) {
        danger::assess(world);
    }
}

/// Someone has stepped onto a tile.
#[inline]
pub(crate) fn stepped(world: &mut World, id: PersonId, pos: Pos) {
    let Some(person) = world.state.people.get(id) else { return };
    let Some(inmate) = &person.inmate else { return };
    let may_bolt =
        Mood::of(inmate.grievance.into()) == Mood::Unhappy && person.task.job.is_routine();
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
        Job::Riot => violence::keep_rioting(world, id),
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
    let (inmate, now) = (world.state.people.inmate(id), world.now());
    if now < inmate.cowed_until {
        return false;
    }
    let mood = Mood::of(inmate.grievance.into());
    mood == Mood::Unhappy && escape::bolt(world, id)
        || mood >= Mood::Resentful
            && (violence::join_riot(world, id) || escape::dig(world, id, elapsed))
        || violence::pick_fight(world, id, elapsed)
}

fn record(world: &mut World, kind: IncidentKind, who: PersonId) -> Incident {
    let incident = Incident { kind, when: world.now(), at: world.position(who), who };
    let incidents = &mut world.state.order.incidents;
    if incidents.len() >= MAX_INCIDENTS {
        // The commonest kind gives way, so that a rash of fights cannot push an escape out of mind.
        let count = |kind| incidents.iter().filter(|incident| incident.kind == kind).count();
        let commonest = [kind, IncidentKind::Fight, IncidentKind::Contraband]
            .into_iter()
            .max_by_key(|kind| count(*kind));
        incidents.remove(
            incidents.iter().position(|incident| Some(incident.kind) == commonest).unwrap_or(0),
        );
    }
    incidents.push_back(incident);
    incident
}
