//! Where the people in view stand. The rules let any number share a tile, so the picture moves them
//! apart: into lines, into groups, or onto free floor nearby, and never past a wall or a door.

mod groups;
mod lines;
mod occupancy;
mod resting;

use std::f32::consts::TAU;

use glam::Vec2;
use turnkey_grid::Pos;
use turnkey_prison::nav::{Status, Stride, Walker};
use turnkey_prison::{Action, PersonId, PersonRef, Pose, Prison, Role, Tick};

use self::occupancy::Occupancy;
pub(super) use self::occupancy::is_open;
use super::people::{Looks, progress};
use crate::camera::centre;

/// How far from the middle of a tile people walk, so that several on it are told apart.
const SPREAD: f32 = 0.27;
/// The metres that someone is moved toward their place in a tick. A line at a door moves faster.
const PACE: f32 = 0.22;
const PACE_IN_LINE: f32 = 0.55;
/// After so many ticks without a look, people are simply at their places.
const LONGEST_GAP: u64 = 40;

/// The places of the people in view at one tick, by id.
#[derive(Debug, Default)]
pub(crate) struct Spacing {
    now: Tick,
    places: Vec<Placement>,
}

/// All that holds for someone from one tick to the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub(crate) id: PersonId,
    pub(crate) looks: Looks,
    pub(super) pose: Pose,
    pub(super) action: Action,
    pub(crate) part: Part,
    /// From where the rules have them to where they are drawn, at this tick and at the next.
    pub(super) offsets: [Vec2; 2],
    /// How far they are drawn to move in between.
    pub(crate) movement: Vec2,
    pub(super) facing: Option<Vec2>,
    stride: Stride,
    /// Where they should be drawn, once that is settled.
    spot: Option<Vec2>,
    is_at_rest: bool,
    is_queueing: bool,
    is_prisoner: bool,
    /// The door or stairs whose queue they are in, or are coming to.
    gate: Option<Pos>,
}

/// Someone's part among those around them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    Alone,
    /// On a seat, in a bed or under a shower, which says where they are.
    Using,
    InLine,
    /// One of so many who talk in turn.
    InGroup {
        turn: u8,
        size: u8,
    },
    /// With room to lie at full length.
    Stretched,
    Jogging,
    /// Exercising on the spot.
    Training,
    Carrying,
    Carried(PersonId),
}

impl Spacing {
    /// Finds places for these people, and moves each toward theirs from where they were drawn last.
    /// `obstacles` are tiles that the picture fills, though the rules know of nothing there.
    pub(super) fn next(&self, prison: &Prison, people: &[PersonId], obstacles: &[Pos]) -> Self {
        let (now, mut ids) = (prison.now(), people.to_vec());
        // They come in sorted runs, one for each chunk, which the stable sort only has to merge.
        ids.sort();
        let mut known = self.places.iter().peekable();
        let (mut places, mut earlier) =
            (Vec::with_capacity(ids.len()), Vec::with_capacity(ids.len()));
        for person in ids.into_iter().filter_map(|id| prison.person(id)) {
            while known.next_if(|place| place.id < person.id()).is_some() {}
            let last = known.next_if(|place| place.id == person.id());
            let looks = last.map_or_else(|| Looks::of(prison.seed(), person.id()), |it| it.looks);
            places.push(Placement::new(prison, &person, looks));
            earlier.push(last.map(|it| it.offsets));
        }

        let mut floor = Occupancy::around(prison.site(), places.iter().map(Placement::tile));
        resting::hold_furniture(&mut floor, &mut places);
        obstacles.iter().for_each(|at| floor.take_around(centre(at.point()), at.z, 0.5));
        resting::pair_off(&mut floor, prison, &mut places);
        lines::form(&mut floor, prison, &mut places);
        resting::lie_down(&mut floor, &mut places);
        groups::exercise(&mut floor, now, &mut places);
        groups::gather(&mut floor, &mut places);
        resting::spread_out(&mut floor, &mut places);

        let gone = now.0.checked_sub(self.now.0).filter(|ticks| *ticks <= LONGEST_GAP);
        for (place, earlier) in places.iter_mut().zip(earlier) {
            place.approach(&floor, now, earlier.zip(gone));
        }
        Self { now, places }
    }

    pub(crate) fn places(&self) -> &[Placement] {
        &self.places
    }

    /// Someone's place, if they were in view at this very tick.
    pub(super) fn place_of(&self, id: PersonId, now: Tick) -> Option<&Placement> {
        let index = self.places.binary_search_by_key(&id, |place| place.id).ok()?;
        (self.now == now).then(|| &self.places[index])
    }
}

impl Placement {
    /// For someone who is out of view, and so has nobody to make room for.
    pub(super) fn unarranged(prison: &Prison, person: &PersonRef<'_>) -> Self {
        Self::new(prison, person, Looks::of(prison.seed(), person.id()))
    }

    fn new(prison: &Prison, person: &PersonRef<'_>, looks: Looks) -> Self {
        let (id, stride) = (person.id(), person.stride());
        let walker = prison.crowd().walker(id.0);
        let (status, is_stepping) = (walker.map(Walker::status), prison.now().0 < stride.end);
        Self {
            id,
            looks,
            pose: if is_stepping { Pose::Stand(None) } else { person.pose() },
            action: person.action(),
            part: Part::Alone,
            offsets: [aside(id); 2],
            movement: Vec2::ZERO,
            facing: None,
            stride,
            spot: None,
            is_at_rest: !is_stepping && status != Some(Status::Walking),
            is_queueing: status == Some(Status::Queueing),
            is_prisoner: person.role() == Role::Prisoner,
            gate: walker.and_then(Walker::gate),
        }
    }

    fn tile(&self) -> Pos {
        self.stride.to
    }

    fn middle(&self) -> Vec2 {
        centre(self.tile().point())
    }

    /// Whether they stand or lie somewhere, and have not been given a spot.
    fn is_loose(&self) -> bool {
        self.is_at_rest && self.spot.is_none()
    }

    fn put(&mut self, spot: Vec2, part: Part, facing: Option<Vec2>) {
        (self.spot, self.part, self.facing) = (Some(spot), part, facing);
    }

    /// Sets the offsets. `earlier` has those that they had so many ticks ago.
    fn approach(&mut self, floor: &Occupancy<'_>, now: Tick, earlier: Option<([Vec2; 2], u64)>) {
        let (from, to) = (centre(self.stride.from.point()), self.middle());
        let route = [0.0, 1.0].map(|it| from.lerp(to, progress(self.stride, now, it)));
        let mut wanted = route.map(|on_route| self.spot.map_or(aside(self.id), |it| it - on_route));
        if let Some(ahead) = self.facing.filter(|_| self.part == Part::Jogging) {
            wanted[0] -= ahead * groups::JOG;
        }
        let pace = if self.part == Part::InLine { PACE_IN_LINE } else { PACE };
        let eased = earlier.filter(|_| self.part != Part::Using).map(|([first, second], ticks)| {
            let start = match ticks {
                0 => first,
                _ => second.move_towards(wanted[0], pace * (ticks - 1) as f32),
            };
            [start, start.move_towards(wanted[1], pace)]
        });
        // Someone who lags behind their place may have a wall come between, and then jumps to it.
        let is_near = |end: usize, offset: Vec2| {
            offset.abs().max_element() <= SPREAD || floor.is_open(self.tile(), route[end] + offset)
        };
        let is_near_true_tile =
            |it: &[Vec2; 2]| *it == wanted || is_near(0, it[0]) && is_near(1, it[1]);
        self.offsets = eased.filter(is_near_true_tile).unwrap_or(wanted);
        self.movement = route[1] + self.offsets[1] - route[0] - self.offsets[0];
    }
}

/// Someone's own place on any tile. Successive numbers land far apart, as seeds do on a sunflower.
pub(super) fn aside(id: PersonId) -> Vec2 {
    let [turn, ring] =
        [0x9e37_79b9_u32, 0xc13f_a9a9].map(|step| id.0.wrapping_mul(step) as f32 / u32::MAX as f32);
    Vec2::from_angle(turn * TAU) * SPREAD * (0.4 + 0.6 * ring)
}
