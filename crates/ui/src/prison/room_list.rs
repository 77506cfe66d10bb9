//! The rooms as the screen needs them, worked out again only when they change.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;

use turnkey_grid::{Pos, Rect};
use turnkey_prison::{Prison, Problem, Room, RoomType};

use super::runs::runs;

/// Searching a larger room for its gap would take many frames' time.
const MOST_TILES_SEARCHED: u32 = 10_000;

/// Every room, those with problems first and then by size.
#[derive(Debug, Default)]
pub(super) struct RoomList {
    version: Option<u64>,
    entries: Vec<Entry>,
    /// The first tile and the place in `entries` of each, in reading order.
    places: Vec<(Pos, usize)>,
    complaints: Vec<Complaint>,
}

/// A room, and the costly facts about it once someone has asked for them.
#[derive(Debug)]
pub(super) struct Entry {
    pub(super) room: Room,
    pub(super) is_valid: bool,
    centre: OnceCell<Pos>,
    runs: OnceCell<Vec<(Rect, ())>>,
    gap: OnceCell<Vec<Pos>>,
}

/// The rooms of one type that have the same problem.
#[derive(Debug)]
pub(super) struct Complaint {
    pub(super) text: String,
    /// The first tile of each.
    pub(super) rooms: Vec<Pos>,
}

impl RoomList {
    /// Catches up with the prison.
    pub(super) fn update(&mut self, prison: &Prison) {
        let rooms = prison.rooms();
        if self.version.replace(rooms.version()) == Some(rooms.version()) {
            return;
        }
        let rooms = rooms.all();
        self.complaints = complaints(&rooms);
        let entry = |room: Room| Entry {
            room,
            is_valid: room.is_valid(),
            centre: OnceCell::new(),
            runs: OnceCell::new(),
            gap: OnceCell::new(),
        };
        self.entries = rooms.into_iter().map(entry).collect();
        self.entries.sort_by_key(|entry| (entry.is_valid, Reverse(entry.room.tiles)));
        self.places = self.entries.iter().map(|entry| entry.room.at).zip(0..).collect();
        self.places.sort_unstable();
    }

    pub(super) fn all(&self) -> &[Entry] {
        &self.entries
    }

    /// How many rooms have problems.
    pub(super) fn invalid(&self) -> usize {
        self.entries.partition_point(|entry| !entry.is_valid)
    }

    /// Whether a room of this type, or one that stands in for it, is ready for use.
    pub(super) fn has_valid(&self, kind: RoomType) -> bool {
        self.entries.iter().any(|entry| entry.is_valid && entry.room.kind.serves_as(kind))
    }

    pub(super) fn complaints(&self) -> &[Complaint] {
        &self.complaints
    }

    /// The room that a tile belongs to.
    pub(super) fn at(&self, prison: &Prison, pos: Pos) -> Option<&Entry> {
        let first_tile = prison.rooms().at(pos)?.at;
        let place = self.places.binary_search_by_key(&first_tile, |(at, _)| *at).ok()?;
        Some(&self.entries[self.places[place].1])
    }

    /// The rooms of a level that may reach into a rectangle, in the order of the list.
    pub(super) fn near(&self, rect: Rect, level: i32) -> impl Iterator<Item = &Entry> {
        let first = self.places.partition_point(|(at, _)| at.z < level);
        let last_row = self.places.partition_point(|(at, _)| (at.z, at.y) <= (level, rect.max().y));
        let reaches = |index: &usize| {
            let room = &self.entries[*index].room;
            rect.grown(room.tiles.min(1024) as u16).contains(room.at.point())
        };
        let begun = self.places.get(first..last_row).unwrap_or_default().iter();
        let mut near: Vec<_> = begun.map(|(_, index)| *index).filter(reaches).collect();
        near.sort_unstable();
        near.into_iter().map(|index| &self.entries[index])
    }
}

impl Entry {
    /// Where its label belongs.
    pub(super) fn centre(&self, prison: &Prison) -> Pos {
        *self.centre.get_or_init(|| prison.rooms().centre(&self.room))
    }

    /// Its tiles, row by row.
    pub(super) fn runs(&self, prison: &Prison) -> &[(Rect, ())] {
        self.runs
            .get_or_init(|| runs(prison.rooms().tiles(&self.room).map(|pos| (pos.point(), ()))))
    }

    /// Whether it is open to the outdoors or to another room, and should not be.
    pub(super) fn leaks(&self) -> bool {
        !self.is_valid
            && self
                .room
                .problems()
                .any(|it| matches!(it, Problem::NotEnclosed | Problem::SharedSpace))
    }

    /// Where it leaks, if it does and is not vast.
    pub(super) fn gap(&self, prison: &Prison) -> &[Pos] {
        let find = || prison.rooms().gap(prison.site(), &self.room);
        let is_searched = self.leaks() && self.room.tiles <= MOST_TILES_SEARCHED;
        if is_searched { self.gap.get_or_init(find) } else { &[] }
    }
}

/// Faults of layout come before missing furniture, as they are mended first.
fn complaints(rooms: &[Room]) -> Vec<Complaint> {
    let mut groups = BTreeMap::new();
    for room in rooms {
        for problem in room.problems() {
            let complaint = groups.entry((problem, room.kind)).or_insert_with(|| Complaint {
                text: format!("{} {}", room.kind.def().label, room.complaint(problem)),
                rooms: Vec::new(),
            });
            complaint.rooms.push(room.at);
        }
    }
    groups.into_values().collect()
}
