//! Places for those who use furniture, fight, are carried, lie on the floor or just stand.

use glam::Vec2;
use turnkey_grid::{Dir, Pos};
use turnkey_prison::{Action, Pose, Prison};

use super::occupancy::{Occupancy, Peg, passes};
use super::{Part, Placement, aside};
use crate::camera::{centre, heading};
use crate::prison::people::{is_bed, is_long};

/// Metres from each of two who fight to the spot between them.
const ARMS_LENGTH: f32 = 0.54;
/// A guard carries a prisoner whom the rules have within so many metres.
const CARRYING_REACH: f32 = 3.0;

/// The first to use an object from a tile has it. Whoever else would sit or lie there stands by.
pub(super) fn hold_furniture(floor: &mut Occupancy<'_>, places: &mut [Placement]) {
    for place in places.iter_mut().filter(|it| it.is_loose()) {
        let (object, is_on_it) = match place.pose {
            Pose::Sit(it) | Pose::Shower(it) | Pose::Lie(Some(it)) => (it, true),
            Pose::Work(Some(it)) => (it, it.footprint().contains(place.tile().point())),
            Pose::Stand(Some(it)) => (it, false),
            _ => continue,
        };
        // The owners of two beds may share an aisle.
        let tile = if is_on_it && is_long(object) { object.at } else { place.tile() };
        if floor.take(Peg::middle_of(tile)) {
            place.put(place.middle(), if is_on_it { Part::Using } else { Part::Alone }, None);
        } else if is_on_it {
            place.pose = if matches!(place.pose, Pose::Lie(_)) {
                Pose::Lie(None)
            } else {
                Pose::Stand(None)
            };
        }
    }
}

/// Those who fight close in on each other, and a guard shoulders whom they take to solitary.
pub(super) fn pair_off(floor: &mut Occupancy<'_>, prison: &Prison, places: &mut [Placement]) {
    for index in 0..places.len() {
        let place = &mut places[index];
        if let Pose::Fight(other) = place.pose {
            square_up(floor, place, other);
        } else if place.action == Action::Cuffed
            && let Some(guard) = prison.person(place.id).and_then(|it| it.captor())
            && let Ok(bearer) = places.binary_search_by_key(&guard, |it| it.id)
        {
            let (from, to) = (places[index].tile(), places[bearer].middle());
            let is_beside = from.z == places[bearer].tile().z
                && places[index].middle().distance(to) <= CARRYING_REACH
                && passes(floor.site, from, to, |tile| floor.site.is_walkable(tile));
            if is_beside {
                (places[index].part, places[bearer].part) = (Part::Carried(guard), Part::Carrying);
                (places[index].is_at_rest, places[bearer].is_at_rest) = (false, false);
            }
        }
    }
}

fn square_up(floor: &mut Occupancy<'_>, place: &mut Placement, other: Pos) {
    let (own, theirs) = (place.middle(), centre(other.point()));
    // Of two on one tile, the first to come takes the west side.
    let side = if floor.take(Peg::middle_of(place.tile())) { Vec2::X } else { -Vec2::X };
    let facing = (theirs - own).normalize_or(side);
    let near = own.midpoint(theirs) - facing * ARMS_LENGTH;
    let spot = if floor.is_open(place.tile(), near) { near } else { own };
    if own != theirs || side != Vec2::X {
        floor.take_around(own.midpoint(theirs), place.tile().z, 1.1);
    }
    place.put(spot, Part::Alone, Some(facing));
}

/// Lying takes two tiles, of the floor or of a bench. Those who find none stay sitting.
pub(super) fn lie_down(floor: &mut Occupancy<'_>, places: &mut [Placement]) {
    for place in places {
        match place.pose {
            Pose::Lie(None) if place.is_loose() => {
                stretch_out(floor, place);
            }
            Pose::Lie(Some(bench)) if !is_bed(bench) => {
                let tile = place.tile();
                let mut along = Dir::ALL
                    .into_iter()
                    .filter(|side| bench.footprint().contains(tile.step(*side).point()));
                if let Some(side) = along.find(|side| floor.take(Peg::middle_of(tile.step(*side))))
                {
                    place.put(
                        place.middle() + heading(side) / 2.0,
                        Part::Stretched,
                        Some(heading(side)),
                    );
                }
            }
            _ => {}
        }
    }
}

/// Gives someone two tiles of floor side by side, if any are free on or next to their own.
pub(super) fn stretch_out(floor: &mut Occupancy<'_>, place: &mut Placement) -> bool {
    let (own, mut sides) = (place.tile(), Dir::ALL);
    sides.rotate_left(place.id.0 as usize % Dir::ALL.len());
    let firsts = [own].into_iter().chain(own.sides());
    let mut pairs = firsts.flat_map(|first| sides.map(|side| (first, side)));
    let is_free = |tile| floor.is_free_for(Peg::middle_of(tile), own);
    let Some((first, side)) = pairs.find(|(it, side)| is_free(*it) && is_free(it.step(*side)))
    else {
        return false;
    };
    let between = centre(first.point()) + heading(side) / 2.0;
    floor.take_around(between, own.z, 0.6);
    place.put(between, Part::Stretched, Some(heading(side)));
    true
}

/// Everyone else at rest keeps their tile if it is empty, and otherwise has the nearest free floor.
pub(super) fn spread_out(floor: &mut Occupancy<'_>, places: &mut [Placement]) {
    let mut ousted = Vec::new();
    for place in places.iter_mut().filter(|it| it.is_loose()) {
        let is_furnished = floor.site.object_at(place.tile()).is_some();
        if !is_furnished && floor.take(Peg::middle_of(place.tile())) {
            // Off the very middle, a crowd does not stand in ranks.
            place.spot = Some(place.middle() + aside(place.id) * 0.3);
        } else {
            ousted.push(place);
        }
    }
    ousted.sort_by_key(|place| (place.tile().z, place.tile().y, place.tile().x));
    for crowd in ousted.chunk_by_mut(|a, b| a.tile() == b.tile()) {
        let tile = crowd[0].tile();
        let mut pegs = Peg::middle_of(tile).around();
        for place in crowd {
            let Some(peg) = pegs.find(|peg| floor.is_free_for(*peg, tile)) else { break };
            floor.take(peg);
            place.spot = Some(peg.spot());
        }
    }
}
