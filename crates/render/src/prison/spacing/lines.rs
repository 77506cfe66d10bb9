//! Queues, drawn as lines: at doors and stairs, for a turn at an object, and for an escort.

use std::collections::BTreeMap;

use glam::Vec2;
use turnkey_grid::{Dir, Pos, Rect};
use turnkey_prison::{Action, ObjectKind, Pose, Prison};

use super::occupancy::{Occupancy, Peg, is_open};
use super::{Part, Placement};
use crate::camera::{centre, heading, span};

/// Metres from one in a line to the next.
const GAP: f32 = 0.72;
/// Where there is room for a lane, a line doubles back after so many tiles, so that nobody is drawn
/// far from where they are.
const RUN: u8 = 7;
/// Those beyond so many stand around.
const LONGEST: usize = 64;
/// How many tiles away the object that a line waits for is sought.
const OBJECT_RANGE: u16 = 12;
/// Those who wait further apart than so many metres form separate lines.
const PARTY_RANGE: f32 = 14.0;

struct Line {
    head: Pos,
    /// From its head toward its tail.
    away: Dir,
    /// Indices of places, the first in line first.
    members: Vec<usize>,
}

/// A tile as a key that has an order.
type Key = (i32, i32, i32);

fn key(tile: Pos) -> Key {
    (tile.z, tile.y, tile.x)
}

pub(super) fn form(floor: &mut Occupancy<'_>, prison: &Prison, places: &mut [Placement]) {
    let mut lines = at_gates(prison, places);
    lines.extend(for_turns(prison, places));
    // No line may wind across the head of another.
    lines.retain(|line| floor.take(Peg::middle_of(line.head)));
    for line in lines {
        let path = line.path(floor);
        let mut spots = spots_along(&path).peekable();
        let mut ahead = centre(line.head.point()) - heading(line.away);
        for &member in &line.members {
            let (place, Some(&spot)) = (&mut places[member], spots.peek()) else { break };
            // Someone on their way joins the line when they come level with its tail.
            let from_head = |spot: Vec2| spot.distance(path[0]);
            let is_due = place.is_at_rest || from_head(place.middle()) <= from_head(spot) + GAP;
            if is_due && floor.is_open(place.tile(), spot) {
                place.put(spot, Part::InLine, (ahead - spot).try_normalize());
                floor.take_around(spot, line.head.z, 0.65);
                ahead = spot;
                spots.next();
            }
        }
    }
}

/// The rules keep a whole queue on the tile before its door, so each such tile is a line's head.
fn at_gates(prison: &Prison, places: &[Placement]) -> Vec<Line> {
    let mut gates = BTreeMap::<Key, Vec<Line>>::new();
    let mut coming = Vec::new();
    for (index, place) in places.iter().enumerate().filter(|(_, it)| it.part == Part::Alone) {
        let Some(gate) = place.gate else { continue };
        if !place.is_queueing {
            coming.push((index, gate));
            continue;
        }
        let (head, lines) = (place.tile(), gates.entry(key(gate)).or_default());
        match lines.iter_mut().find(|line| line.head == head) {
            Some(line) => line.members.push(index),
            None => {
                // On stairs, the line goes back the way that its first came.
                let back = match gate.point() == head.point() {
                    true => centre(place.stride.from.point()) - place.middle(),
                    false => place.middle() - centre(gate.point()),
                };
                lines.push(Line { head, away: nearest_dir(back), members: vec![index] });
            }
        }
    }
    for line in gates.values_mut().flatten() {
        line.members.sort_by_key(|member| places[*member].stride.end);
    }
    let distance =
        |(index, gate): &(usize, Pos)| places[*index].middle().distance(centre(gate.point()));
    coming.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    for (index, gate) in coming {
        let (tile, mut lines) =
            (places[index].tile(), gates.get_mut(&key(gate)).into_iter().flatten());
        let is_theirs = |line: &&mut Line| {
            line.members.len() < LONGEST
                && line.head.z == tile.z
                && is_open(prison.site(), tile, centre(line.head.point()))
        };
        if let Some(line) = lines.find(is_theirs) {
            line.members.push(index);
        }
    }
    gates.into_values().flatten().collect()
}

/// Those who wait for the same thing in one part of a room line up behind whoever is nearest to it.
fn for_turns(prison: &Prison, places: &[Placement]) -> Vec<Line> {
    let mut parties: Vec<(_, Vec<usize>)> = Vec::new();
    let standing =
        places.iter().enumerate().filter(|(_, it)| it.is_loose() && it.pose == Pose::Stand(None));
    for (index, place) in standing {
        let wanted = match place.action {
            Action::Waiting(kind) => Some(kind),
            Action::Arriving => None,
            _ => continue,
        };
        if place.is_queueing {
            continue;
        }
        let room = prison.rooms().at(place.tile()).map(|room| room.at);
        let party = (wanted, room, place.tile().z);
        let is_near = |first: usize| places[first].middle().distance(place.middle()) <= PARTY_RANGE;
        match parties.iter_mut().find(|(known, members)| *known == party && is_near(members[0])) {
            Some((_, members)) => members.push(index),
            None => parties.push((party, vec![index])),
        }
    }
    parties.retain(|(_, members)| members.len() > 1);
    let line = |((wanted, ..), mut members): ((Option<ObjectKind>, _, _), Vec<usize>)| {
        let goal_of = |member: usize| {
            let place = &places[member];
            let object = wanted.and_then(|kind| nearest_object(prison, place.tile(), kind));
            object.unwrap_or(place.middle() - Vec2::Y)
        };
        let goal = goal_of(members[0]);
        let distance = |member: &usize| places[*member].middle().distance_squared(goal);
        members.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        let first = &places[members[0]];
        Line {
            head: first.tile(),
            away: nearest_dir(first.middle() - goal_of(members[0])),
            members,
        }
    };
    parties.into_iter().map(line).collect()
}

/// The nearest spot that an object of a kind covers.
fn nearest_object(prison: &Prison, from: Pos, kind: ObjectKind) -> Option<Vec2> {
    let (site, here) = (prison.site(), centre(from.point()));
    let chunks = site.extent().chunks_in(Rect::at(from.point()).grown(OBJECT_RANGE), from.z);
    let objects = chunks.flat_map(|chunk| site.objects_in(chunk)).filter(|it| it.kind == kind);
    let edges = objects.map(|it| span(it.footprint())).map(|(min, max)| here.clamp(min, max));
    edges.min_by(|a, b| a.distance_squared(here).total_cmp(&b.distance_squared(here)))
}

fn nearest_dir(way: Vec2) -> Dir {
    let along = |dir: &Dir| heading(*dir).dot(way);
    Dir::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b))).unwrap_or(Dir::South)
}

impl Line {
    /// The middles of the free tiles that it winds over, as far as it needs or can go.
    fn path(&self, floor: &Occupancy<'_>) -> Vec<Vec2> {
        let length = (self.members.len().min(LONGEST) - 1) as f32 * GAP;
        let room = |side: Dir| {
            let tiles = std::iter::successors(Some(self.head), |tile| Some(tile.step(side)));
            tiles
                .skip(1)
                .take(RUN.into())
                .take_while(|it| floor.is_free(Peg::middle_of(*it)))
                .count()
        };
        let right = self.away.clockwise();
        let side = if room(right) >= room(right.opposite()) { right } else { right.opposite() };
        let (mut tiles, mut at, mut main) = (vec![self.head], self.head, self.away);
        let (mut run, mut sidesteps) = (0, 0);
        while (tiles.len() as f32) < length + 1.0 {
            // Two rows that touch would look like a crowd.
            let has_lane = [at.step(side), at.step(side).step(side)]
                .into_iter()
                .all(|tile| floor.is_free(Peg::middle_of(tile)));
            let is_turning = run >= RUN && has_lane || sidesteps > 0;
            let ways = if is_turning {
                [side, main, side.opposite()]
            } else {
                [main, side, side.opposite()]
            };
            let is_free = |way: &Dir| {
                floor.is_free(Peg::middle_of(at.step(*way))) && !tiles.contains(&at.step(*way))
            };
            let is_apart = |way: &Dir| {
                at.step(*way).sides().into_iter().all(|it| it == at || !tiles.contains(&it))
            };
            let mut free = ways.into_iter().filter(is_free);
            let Some(way) = free.clone().find(is_apart).or(free.next()) else { break };
            if way == main {
                (run, sidesteps) = (run + 1, 0);
            } else if run > 2 {
                // A second step aside leaves a lane between the two rows.
                (main, run, sidesteps) = (main.opposite(), 0, 1);
            } else {
                sidesteps = 0;
            }
            at = at.step(way);
            tiles.push(at);
        }
        tiles.into_iter().map(|tile| centre(tile.point())).collect()
    }
}

/// Spots at even gaps along a path of whole tiles.
fn spots_along(path: &[Vec2]) -> impl Iterator<Item = Vec2> {
    (0..LONGEST).map_while(|number| {
        let along = number as f32 * GAP;
        Some(path.get(along as usize)?.lerp(*path.get(along.ceil() as usize)?, along.fract()))
    })
}
