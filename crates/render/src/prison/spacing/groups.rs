//! What those with time on their hands do with it: they exercise, or stand together and talk.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, ivec2};
use turnkey_grid::Rng;
use turnkey_prison::{Action, Pose, Tick};

use super::occupancy::{NEIGHBOURS, Occupancy, Peg};
use super::resting::stretch_out;
use super::{Part, Placement};
use crate::camera::tile_of;

/// The ticks for a lap, its radius in metres, and the metres that are run in a tick.
const LAP: u64 = 48;
const LAP_RADIUS: f32 = 1.1;
pub(super) const JOG: f32 = TAU * LAP_RADIUS / LAP as f32;
/// How many pegs a lap covers, with the runner's width.
const LAP_PEGS: usize = 21;
/// For so long, someone keeps to one way of passing the time.
const WHIM: u64 = 40 * Tick::MINUTE;
/// Those who stand in one square of so many tiles a side talk together.
const SQUARE: i32 = 4;
/// Where they stand, from the peg between them.
const RING: [IVec2; 4] = [ivec2(-1, -1), ivec2(1, -1), ivec2(1, 1), ivec2(-1, 1)];

fn is_idle(place: &Placement) -> bool {
    place.is_loose()
        && place.pose == Pose::Stand(None)
        && matches!(place.action, Action::Idling | Action::Exercising)
}

/// Four in ten of those in a yard run laps, do press-ups, or train on the spot.
pub(super) fn exercise(floor: &mut Occupancy<'_>, now: Tick, places: &mut [Placement]) {
    for place in places.iter_mut().filter(|it| is_idle(it) && it.action == Action::Exercising) {
        let clock = now.0 + u64::from(place.looks.quirk);
        let (whim, peg) =
            (Rng::keyed(clock / WHIM, place.id).below(10), Peg::middle_of(place.tile()));
        let lap = peg.around().take(LAP_PEGS);
        if whim < 2 && lap.clone().all(|it| floor.is_free(it)) {
            for peg in lap {
                floor.take(peg);
            }
            let outward = Vec2::from_angle(TAU * (clock % LAP) as f32 / LAP as f32);
            place.put(peg.spot() + outward * LAP_RADIUS, Part::Jogging, Some(outward.perp()));
        } else if whim == 2 && stretch_out(floor, place) {
            continue;
        } else if whim < 4 && floor.is_free(peg) {
            floor.take_around(peg.spot(), place.tile().z, 0.8);
            place.put(peg.spot(), Part::Training, None);
        }
    }
}

/// Up to four who idle near one another stand in a ring. Prisoners and others keep apart.
pub(super) fn gather(floor: &mut Occupancy<'_>, places: &mut [Placement]) {
    let square = |place: &Placement| {
        (place.tile().z, place.tile().y / SQUARE, place.tile().x / SQUARE, place.is_prisoner)
    };
    let mut idle: Vec<_> =
        places.iter_mut().filter(|it| is_idle(it)).map(|it| (square(it), it)).collect();
    idle.sort_by_key(|(square, _)| *square);
    for neighbours in idle.chunk_by_mut(|a, b| a.0 == b.0) {
        // In a crush there is no room for rings, so only the first few are tried.
        for group in neighbours.chunks_mut(RING.len()).take(3) {
            let first = group[0].1.middle();
            let members = group.iter_mut().map(|(_, place)| &mut **place);
            let members: Vec<_> = members.filter(|it| floor.is_open(it.tile(), first)).collect();
            if members.len() > 1 {
                form_ring(floor, members);
            }
        }
    }
}

fn form_ring(floor: &mut Occupancy<'_>, mut members: Vec<&mut Placement>) {
    let (size, level) = (members.len(), members[0].tile().z);
    let mean = members.iter().map(|it| it.middle()).sum::<Vec2>() / size as f32;
    let turn = members[0].id.0 as usize;
    let ring = |hub: Peg| (0..size).map(move |seat| hub.moved(RING[(seat + turn) % RING.len()]));
    let suits = |hub: &Peg| {
        let is_in_sight = |peg: Peg| members.iter().all(|it| floor.is_open(it.tile(), peg.spot()));
        ring(*hub).chain([*hub]).all(|peg| floor.is_free(peg)) && ring(*hub).all(is_in_sight)
    };
    let Some(hub) = Peg::middle_of(tile_of(mean).on(level)).around().take(NEIGHBOURS).find(suits)
    else {
        return;
    };
    floor.take_around(hub.spot(), level, 1.1);
    let heart = ring(hub).map(Peg::spot).sum::<Vec2>() / size as f32;
    for (seat, spot) in ring(hub).map(Peg::spot).enumerate() {
        members.sort_by(|a, b| b.middle().distance(spot).total_cmp(&a.middle().distance(spot)));
        let part = Part::InGroup { turn: seat as u8, size: size as u8 };
        if let Some(nearest) = members.pop() {
            nearest.put(spot, part, (heart - spot).try_normalize());
        }
    }
}
