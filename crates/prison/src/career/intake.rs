//! Prisoners arrive at the deliveries area, and leave when their time is served.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use turnkey_grid::Pos;

use super::PRICES;
use crate::content::{OBJECT, ROOM};
use crate::people::Job;
use crate::routine::way_in;
use crate::world::World;
use crate::{Access, Account, Activity, Ending, PersonId, Risk, Role, Tick, command, trouble};

pub(super) const BETWEEN_BUSES: u64 = Tick::HOUR / 2;
/// A bus holds this many, and one more for each ten who are inside already.
const BUS: usize = 6;
/// Below this chance of offending again, a released prisoner counts as reformed.
pub(super) const REFORMED: u8 = 40;
/// From this chance of offending again, a release earns no bonus.
const NO_BONUS: u8 = 50;

/// Which prisoners a career accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Intake {
    /// The most prisoners to hold. Without one, as many come as there are beds.
    pub limit: Option<u32>,
    /// Whether each of [`Risk::ALL`] is accepted.
    risks: [bool; 3],
}

impl Intake {
    /// Whether prisoners of this risk come.
    pub fn accepts(&self, risk: Risk) -> bool {
        self.risks[risk as usize]
    }

    /// Has prisoners of this risk come, or not.
    pub fn set_accepts(&mut self, risk: Risk, is_accepted: bool) {
        self.risks[risk as usize] = is_accepted;
    }
}

/// Low and medium risks, for as long as there are beds.
impl Default for Intake {
    fn default() -> Self {
        Self { limit: None, risks: [true, true, false] }
    }
}

pub(super) fn meet_bus(world: &mut World) {
    let Some(career) = world.state.career.as_ref().filter(|career| world.now() >= career.first_bus)
    else {
        return;
    };
    let is_lost = career.ending.is_some_and(|(ending, _)| ending != Ending::Won);
    let risks: Vec<_> =
        Risk::ALL.iter().copied().filter(|risk| career.intake.accepts(*risk)).collect();
    let stops = bus_stops(world);
    if is_lost || risks.is_empty() || stops.is_empty() || world.state.order.riot.is_some() {
        return;
    }
    let inside = world.roster.count(Role::Prisoner);
    let room = career
        .intake
        .limit
        .map_or_else(|| beds_within_reach(world, stops[0]), |limit| limit as usize);
    for _ in 0..room.saturating_sub(inside).min(BUS + inside / 10) {
        let (at, risk) =
            (world.state.rng.pick(&stops).copied(), world.state.rng.pick(&risks).copied());
        if let Some(at) = at.filter(|_| command::room_for(world, 1).is_ok()) {
            let id = world.admit(Role::Prisoner, at, risk);
            world.state.people.inmate_mut(id).is_newcomer = true;
            trouble::smuggle(world, id);
        }
    }
}

/// The places in deliveries areas from which a bed can be reached, or all of them if there is none.
pub(crate) fn bus_stops(world: &World) -> Vec<Pos> {
    let part = |pos| world.map.component(pos, Access::Guard.class());
    let with_beds: BTreeSet<_> = world.places.all(OBJECT.bed).map(part).collect();
    let (open, cut_off): (Vec<_>, _) =
        world.places.all(ROOM.deliveries).partition(|stop| with_beds.contains(&part(*stop)));
    if open.is_empty() { cut_off } else { open }
}

fn beds_within_reach(world: &World, from: Pos) -> usize {
    world
        .places
        .all(OBJECT.bed)
        .filter(|bed| world.map.reachable(from, *bed, Access::Guard.class()))
        .count()
}

/// Someone who has served their time walks out, by day. In the sandbox nobody does.
pub(crate) fn walk_free(world: &mut World, id: PersonId) -> bool {
    let is_due =
        world.state.career.is_some() && world.now() >= world.state.people.inmate(id).release();
    if !is_due || world.activity() == Activity::Sleep {
        return false;
    }
    let way_out = way_in(world, world.position(id));
    way_out.map(|way_out| world.set_off(id, Job::Leave, way_out, None)).is_some()
}

/// A visitor, or a prisoner who is free, has reached the way out.
pub(crate) fn see_off(world: &mut World, id: PersonId) {
    let chance =
        world.state.people[id].inmate.as_ref().map(|inmate| inmate.reoffending(world.now()));
    if let Some((chance, career)) = chance.zip(world.state.career.as_mut()) {
        career.released = career.released.saturating_add(1);
        career.reformed = career.reformed.saturating_add((chance < REFORMED).into());
        career.reoffending = career.reoffending.saturating_add(chance.into());
        let merit = i64::from(NO_BONUS.saturating_sub(chance));
        world.book(Account::Grants, PRICES.reform_bonus * merit / i64::from(NO_BONUS));
    }
    world.dismiss(id);
}
