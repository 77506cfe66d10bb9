//! Posting the watch: which guard goes where, and which cameras and other staff count.

use std::cmp::Reverse;
use std::mem::discriminant;

use turnkey_grid::{Dir, Point, Pos};
use turnkey_prison::{Beat, Prison};

use super::Interiors;
use super::interior::Interior;
use super::plot::{Plot, RoomTile};
use super::regions::{OUTSIDE, commonest};
use super::rounds::{Floor, tiles_of};
use super::security::Security;
use super::watch::{Duty, Watch, Watcher, Who};
use super::wing::Wing;

/// The most guards in a room, and the floor that each after the first needs.
const MAX_GUARDS: usize = 6;
const TILES_PER_GUARD: usize = 45;
/// The most cameras in a room, and the most other staff.
const MAX_CAMERAS: usize = 6;
const MAX_CIVILIANS: usize = 2;
/// The most starts that are tried for a round, before it is eased.
const MAX_STARTS: usize = 4;

/// What posting the watch works with.
struct Roster<'a> {
    wing: &'a Wing,
    interiors: &'a mut Interiors,
    sight: u32,
    /// The guards who have no duty yet.
    free: usize,
    watch: Watch,
}

pub(super) fn post(
    prison: &Prison,
    wing: &Wing,
    plot: &Plot,
    security: &Security,
    interiors: &mut Interiors,
) -> Watch {
    let (sight, free, watch) = (security.sight(), security.guards, Watch::default());
    let mut roster = Roster { wing, interiors, sight, free, watch };
    for camera in security.cameras.iter().filter(|_| security.has_operator) {
        roster.post_near(Who::Camera, camera.at, Some(camera.facing));
    }
    // Each key is worth a guard, so the beats get only those who are left.
    for one in &plot.keys {
        if let Some(guard) = roster.walk_by(one.place) {
            guard.key = Some(one.key);
        }
    }
    prison.beats().iter().for_each(|staffing| roster.keep_beat(&staffing.beat));
    roster.guard_the_way(plot);
    for person in prison.people().filter(|person| Security::is_civilian(person.role())) {
        roster.post_near(Who::Civilian(person.role()), person.at(), None);
    }
    if security.guards > 0 {
        wing.rooms.iter().for_each(|room| roster.put_on_call(*room));
    }
    roster.watch
}

impl Roster<'_> {
    /// The room that a tile is in, if it is one to keep watch in.
    fn room_at(&self, at: Pos) -> Option<usize> {
        let room = std::iter::once(at).chain(at.sides()).find_map(|at| self.wing.regions.at(at));
        room.filter(|room| self.is_watched(*room))
    }

    fn is_watched(&self, room: usize) -> bool {
        self.interiors.contains_key(&room) && ![self.wing.cell, OUTSIDE].contains(&room)
    }

    fn floor(&self, room: usize) -> Floor<'_> {
        Floor::of(&self.interiors[&room], self.sight)
    }

    fn interior(&mut self, room: usize) -> &mut Interior {
        self.interiors.get_mut(&room).expect("every room of the wing has an interior")
    }

    fn watchers_in(&self, room: usize) -> impl Iterator<Item = &Watcher> {
        self.watch.all.iter().filter(move |watcher| watcher.room == room)
    }

    fn has_vacancy(&self, who: Who, room: usize) -> bool {
        let is_alike = |other: &&Watcher| discriminant(&other.who) == discriminant(&who);
        let count = self.watchers_in(room).filter(is_alike).count();
        let by_area = || 1 + self.floor(room).area() / TILES_PER_GUARD;
        self.is_watched(room)
            && match who {
                Who::Guard => self.free > 0 && count < MAX_GUARDS.min(by_area()),
                Who::Civilian(_) => count < MAX_CIVILIANS.min(by_area()),
                Who::Camera => count < MAX_CAMERAS,
            }
    }

    fn add(&mut self, who: Who, RoomTile { room, at }: RoomTile, duty: Duty) {
        let outlook = self.floor(room).outlook(at);
        self.free -= usize::from(who == Who::Guard && !matches!(duty, Duty::OnCall));
        self.interior(room).reserve(at);
        self.watch.all.push(Watcher {
            who,
            room,
            at,
            duty,
            key: None,
            outlook,
            other_starts: Vec::new(),
        });
    }

    /// Stands someone near a tile. One who is meant to face one way sweeps to each side of it.
    fn post_near(&mut self, who: Who, near: Pos, facing: Option<Dir>) {
        let Some(room) = self.room_at(near).filter(|room| self.has_vacancy(who, *room)) else {
            return;
        };
        let tiles = self.floor(room).near(near.point());
        let Some(at) = tiles.into_iter().find(|at| self.interior(room).stand(*at)) else { return };
        let mut ways = self.floor(room).outlook(at);
        if ways.len() > 3 {
            ways.retain(|dir| Some(dir.opposite()) != facing);
        }
        self.add(who, RoomTile { room, at }, Duty::Post(ways));
    }

    fn walk(&mut self, room: usize, corners: Option<Vec<Point>>) -> Option<&mut Watcher> {
        let (corners, floor) = (corners?, self.floor(room));
        let (stops, dawdles) = (corners[1..].to_vec(), floor.is_narrow(&corners));
        let starts = floor.fair_starts(&corners, 1).map(|first| corners[first]);
        let other_starts = starts.filter(|at| *at != corners[0]).take(MAX_STARTS - 1).collect();
        self.add(Who::Guard, RoomTile { room, at: corners[0] }, Duty::Round { stops, dawdles });
        tiles_of(&corners).for_each(|tile| self.interior(room).reserve(tile));
        let guard = self.watch.all.last_mut()?;
        guard.other_starts = other_starts;
        Some(guard)
    }

    /// Gives a free guard a round that passes a place, if there is room for one.
    fn walk_by(&mut self, RoomTile { room, at }: RoomTile) -> Option<&mut Watcher> {
        // Rounds of different lengths drift apart, so that each crossing is a new one.
        let number = self.watch.all.len();
        let round = || self.floor(room).round_by(at, 3 + number % 3, number % 2 == 1);
        let corners = self.has_vacancy(Who::Guard, room).then(round).flatten();
        self.walk(room, corners)
    }

    /// Mans one of the prison's posts, or the part of a patrol that lies in the room with most of it.
    fn keep_beat(&mut self, beat: &Beat) {
        if beat.is_post() {
            let guards = beat.stops.iter().cycle().take(MAX_GUARDS.min(beat.guards as usize));
            return guards.for_each(|at| self.post_near(Who::Guard, *at, None));
        }
        let rooms = beat.stops.iter().filter_map(|at| self.room_at(*at));
        let Some((room, _)) = commonest(rooms).filter(|one| self.has_vacancy(Who::Guard, one.0))
        else {
            return;
        };
        let stops = beat.stops.iter().filter(|at| self.room_at(**at) == Some(room));
        let stops: Vec<_> = stops.map(|at| at.point()).collect();
        if self.walk(room, self.floor(room).round_through(&stops)).is_none() {
            self.walk_by(RoomTile { room, at: stops[0] });
        }
    }

    /// Sends the free guards to where the hero must go, and then into the rest of those rooms.
    fn guard_the_way(&mut self, plot: &Plot) {
        let places = self.places_on_the_way(plot);
        for place in &places {
            let is_near = |watcher: &Watcher| {
                watcher.who == Who::Guard && watcher.at.manhattan_distance(place.at) < 5
            };
            if !self.watchers_in(place.room).any(is_near) {
                self.walk_by(*place);
            }
        }
        for RoomTile { room, .. } in places {
            if self.has_vacancy(Who::Guard, room) {
                let others: Vec<_> = self.watchers_in(room).map(|watcher| watcher.at).collect();
                let lonely = self.floor(room).loneliest(&others);
                lonely.into_iter().for_each(|at| _ = self.walk_by(RoomTile { room, at }));
            }
        }
    }

    /// The doors that the hero goes through and the things to fetch, those most worth guarding first:
    /// the way out, and then one place in each room before a second in any.
    fn places_on_the_way(&self, plot: &Plot) -> Vec<RoomTile> {
        let regions = &self.wing.regions;
        let (mut places, mut from, mut held) = (Vec::new(), self.wing.cell, Vec::new());
        for stop in plot.stops().map(Some).chain([None]) {
            let to = stop.map_or(OUTSIDE, |stop| stop.room);
            for pair in regions.path(from, to, &held).unwrap_or_default().windows(2) {
                let mut ways =
                    regions.all[pair[0]].ways.iter().zip(&self.interiors[&pair[0]].exits);
                let door = ways.find(|(way, _)| way.to == pair[1]);
                places.extend(door.map(|(_, exit)| RoomTile { room: pair[0], at: exit.0 }));
            }
            places.extend(stop);
            held.extend(plot.keys.get(held.len()).map(|one| one.key));
            from = to;
        }
        let exit = places.last().copied();
        let mut ranked = Vec::<(_, RoomTile)>::new();
        for &place in exit.iter().chain(&places) {
            let before = ranked.iter().filter(|other| other.1.room == place.room).count();
            let crossings = places.iter().filter(|other| other.room == place.room).count();
            let rank = (
                Some(place) != exit,
                before + self.watchers_in(place.room).filter(|it| it.who == Who::Guard).count(),
                Reverse(crossings),
            );
            if ranked.iter().all(|other| other.1 != place) {
                ranked.push((rank, place));
            }
        }
        ranked.sort_by_key(|one| one.0);
        ranked.into_iter().map(|one| one.1).collect()
    }

    /// Has a guard answer the alarm in a room where it could be raised with none there.
    fn put_on_call(&mut self, room: usize) {
        let Some(watcher) = self.watchers_in(room).next() else { return };
        if self.watchers_in(room).all(|watcher| watcher.who != Who::Guard) {
            let doors = self.interiors[&room].exits.iter().map(|exit| exit.0);
            let door =
                doors.max_by_key(|door| door.manhattan_distance(watcher.at)).unwrap_or(watcher.at);
            if let Some(&at) = self.floor(room).near(door).first() {
                self.add(Who::Guard, RoomTile { room, at }, Duty::OnCall);
            }
        }
    }
}
