//! Prisoners arrive by bus at the deliveries area.

use std::collections::BTreeSet;

use turnkey_grid::Pos;

use crate::content::{Facility, Risk, Role, RoomUse};
use crate::jobs::{beds, contraband, returning};
use crate::people::Access;
use crate::person_id::PersonId;
use crate::places::Search;
use crate::state::Ending;
use crate::time::Tick;
use crate::world::World;

pub(crate) const BETWEEN_BUSES: u64 = Tick::HOUR / 2;
/// A bus holds this many, and one more for each ten who are inside already.
const BUS: usize = 6;

/// Whom a bus may bring, and where.
struct Load {
    count: usize,
    risks: Vec<Risk>,
    stops: Vec<Pos>,
    /// Whether each needs a free bed in a sector of their own risk.
    goes_by_sector: bool,
}

/// What a bus that stopped at some moment would bring to the prison as it is now.
fn load(world: &World, when: Tick) -> Option<Load> {
    let career = world.state.career.as_ref().filter(|career| when >= career.first_bus)?;
    let is_lost = career.ending.is_some_and(|(ending, _)| ending != Ending::Won);
    let risks: Vec<_> =
        Risk::ALL.iter().copied().filter(|risk| career.intake().accepts(*risk)).collect();
    let stops = bus_stops(world);
    if is_lost || risks.is_empty() || stops.is_empty() || world.state.security.riot.is_some() {
        return None;
    }
    let inside = world.roster.count(Role::Prisoner);
    let room = career
        .intake()
        .limit
        .map_or_else(|| beds_within_reach(world, stops[0]), |limit| limit as usize);
    let goes_by_sector = career.intake().limit.is_none() && world.site.has_sectors();
    let count = room.saturating_sub(inside).min(BUS + inside / 10);
    Some(Load { count, risks, stops, goes_by_sector })
}

/// Whether a bus at that moment would bring anyone.
pub(crate) fn expects_bus(world: &World, when: Tick) -> bool {
    load(world, when).is_some_and(|Load { count, risks, stops, goes_by_sector }| {
        let has_bed = || risks.iter().any(|risk| has_free_bed(world, stops[0], *risk));
        count > 0 && (!goes_by_sector || has_bed())
    })
}

pub(super) fn meet_bus(world: &mut World) {
    let Some(Load { count, mut risks, stops, goes_by_sector }) = load(world, world.now()) else {
        return;
    };
    for _ in 0..count {
        if goes_by_sector {
            risks.retain(|risk| has_free_bed(world, stops[0], *risk));
        }
        let (at, risk) =
            (world.state.rng.pick(&stops).copied(), world.state.rng.pick(&risks).copied());
        if let Some((at, risk)) = at.zip(risk).filter(|_| world.has_room_for(1)) {
            let id = book_in(world, at, risk);
            returning::recognise(world, id);
            if goes_by_sector {
                beds::ensure_bed(world, id);
            }
        }
    }
}

/// A prisoner steps off the bus.
pub(crate) fn book_in(world: &mut World, at: Pos, risk: Risk) -> PersonId {
    let id = world.admit(Role::Prisoner, at, Some(risk));
    world.state.people.inmate_mut(id).is_newcomer = true;
    contraband::smuggle(world, id);
    id
}

/// Whether a bed is free in a sector that admits this risk.
pub(crate) fn has_free_bed(world: &World, stop: Pos, risk: Risk) -> bool {
    let vacant =
        Search::new(Facility::Bed, stop, Access::Guard.class()).by_straight_line().however_far();
    world.find_where(vacant, |bed| world.site.tile(bed).sector.admits(risk)).is_some()
}

/// The places in deliveries areas from which a bed can be reached, or all of them if there is none.
pub(crate) fn bus_stops(world: &World) -> Vec<Pos> {
    let part = |pos| world.map.component(pos, Access::Guard.class());
    let with_beds: BTreeSet<_> = world
        .places()
        .all(Facility::Bed)
        .flat_map(|bed| world.site.approaches(bed))
        .map(part)
        .collect();
    let (open, cut_off): (Vec<_>, _) =
        world.places().all(RoomUse::Arrivals).partition(|stop| with_beds.contains(&part(*stop)));
    if open.is_empty() { cut_off } else { open }
}

fn beds_within_reach(world: &World, from: Pos) -> usize {
    world
        .places()
        .all(Facility::Bed)
        .filter(|bed| world.can_reach(from, *bed, Access::Guard.class()))
        .count()
}
