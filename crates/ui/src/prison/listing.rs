//! The lists of prisoners, staff and rooms.
//!
//! A list holds only who or what is on each row, in order. Its cells are read from the prison as
//! they are drawn, so a frame's work does not grow with the list.

use turnkey_grid::Pos;
use turnkey_prison::{PersonId, PersonRef, Prison, Role, Room, RoomStats, Tick};

use super::question::{Moment, Question};
use super::words;
use crate::widgets::{capital, grouped};

/// The seconds for which an order is good. Rows that moved more often would be hard to click.
const ORDER_SECONDS: f64 = 3.0;

/// What is listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Topic {
    #[default]
    Prisoners,
    Staff,
    Rooms,
}

/// A column of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Name,
    Risk,
    Gang,
    Grievance,
    Injury,
    Left,
    Role,
    Doing,
    Kind,
    Level,
    Tiles,
    Capacity,
    Occupants,
    Grade,
}

/// Who or what is on a row.
#[derive(Clone, Copy, Debug)]
pub(super) enum Item {
    Person(PersonId),
    /// By its first tile.
    Room(Pos, RoomStats),
}

/// What is in a cell. Cells are sorted by their numbers, and then by their words.
#[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cell {
    number: u64,
    pub(super) text: String,
}

/// Which list is shown, and in what order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sorting {
    pub(super) topic: Topic,
    /// An index into [`Topic::columns`].
    pub(super) column: usize,
    pub(super) is_descending: bool,
}

/// The list that was last asked for.
#[derive(Default)]
pub(super) struct Listing {
    pub(super) sorting: Sorting,
    pub(super) rows: Question<(Sorting, u64), Vec<Item>>,
}

impl Topic {
    /// Each column's heading, and its share of the width in per cent.
    pub(super) fn columns(self) -> &'static [(Field, &'static str, u8)] {
        match self {
            Self::Prisoners => &[
                (Field::Name, "Name", 25),
                (Field::Risk, "Risk", 14),
                (Field::Gang, "Gang", 20),
                (Field::Grievance, "Grievance", 17),
                (Field::Injury, "Injury", 12),
                (Field::Left, "To go", 12),
            ],
            Self::Staff => &[
                (Field::Name, "Name", 25),
                (Field::Role, "Role", 21),
                (Field::Doing, "Doing", 41),
                (Field::Injury, "Injury", 13),
            ],
            Self::Rooms => &[
                (Field::Kind, "Room", 32),
                (Field::Level, "Level", 14),
                (Field::Tiles, "Tiles", 12),
                (Field::Capacity, "Capacity", 16),
                (Field::Occupants, "Inside", 13),
                (Field::Grade, "Grade", 13),
            ],
        }
    }

    fn items(self, prison: &Prison) -> Vec<Item> {
        let people = |is_listed: fn(Role) -> bool| {
            let listed = prison.people().filter(|person| is_listed(person.role()));
            listed.map(|person| Item::Person(person.id())).collect()
        };
        match self {
            Self::Prisoners => people(|role| role == Role::Prisoner),
            Self::Staff => people(Role::is_staff),
            Self::Rooms => {
                let (rooms, mut inquiry) = (prison.rooms().all(), prison.inquiry());
                rooms.iter().map(|room| Item::Room(room.at, inquiry.room(room))).collect()
            }
        }
    }
}

impl Listing {
    pub(super) fn update(&mut self, moment: Moment<'_>, commands: u64) {
        let sorting = self.sorting;
        self.rows.ask(moment, (sorting, commands), ORDER_SECONDS, || {
            move |prison: &Prison| {
                let (field, ..) = sorting.topic.columns()[sorting.column];
                let mut items = sorting.topic.items(prison);
                items.sort_by_cached_key(|item| item.cell(prison, field));
                if sorting.is_descending {
                    items.reverse();
                }
                items
            }
        });
    }

    /// The rows of the chosen topic. They keep their old order until a new one is ready.
    pub(super) fn rows(&self) -> Option<&[Item]> {
        self.rows.answer(|(of, _)| of.topic == self.sorting.topic).map(Vec::as_slice)
    }
}

impl Item {
    /// A cell is empty if its column does not apply, or the person or room has gone.
    pub(super) fn cell(self, prison: &Prison, field: Field) -> Cell {
        let cell = match self {
            Self::Person(id) => prison.person(id).and_then(|it| person_cell(prison, it, field)),
            Self::Room(at, stats) => {
                prison.rooms().at(at).and_then(|room| room_cell(&room, stats, field))
            }
        };
        cell.unwrap_or_default()
    }
}

impl Cell {
    fn words(text: &str) -> Self {
        Self { number: 0, text: capital(text) }
    }

    fn count(number: impl Into<u64>) -> Self {
        let number = number.into();
        Self { number, text: grouped(number) }
    }
}

fn person_cell(prison: &Prison, person: PersonRef<'_>, field: Field) -> Option<Cell> {
    Some(match field {
        Field::Name => Cell::words(&person.name()),
        Field::Role => Cell::words(&person.role().def().label),
        Field::Doing => Cell::words(&person.doing()),
        Field::Injury => Cell::count(person.injury()),
        Field::Risk => {
            person.risk().map(|it| Cell { number: it as u64, ..Cell::words(it.name()) })?
        }
        Field::Gang => Cell::words(person.record()?.gang?),
        Field::Grievance => Cell::count(person.record()?.grievance),
        // Nobody is released from a sandbox.
        Field::Left => {
            let ticks = prison.career().and(person.record())?.release.since(prison.now());
            Cell { number: ticks, text: words::hours(ticks.div_ceil(Tick::HOUR)) }
        }
        _ => return None,
    })
}

fn room_cell(room: &Room, stats: RoomStats, field: Field) -> Option<Cell> {
    Some(match field {
        Field::Kind if room.is_valid() => Cell::words(&room.kind.def().label),
        Field::Kind => Cell::words(&format!("{} (to fix)", room.kind.def().label)),
        Field::Level => Cell { number: room.at.z as u64, text: words::level(room.at.z) },
        Field::Tiles => Cell::count(room.tiles),
        Field::Capacity => Cell::count(stats.capacity),
        Field::Occupants => Cell::count(stats.occupants),
        Field::Grade => Cell::count(stats.grade?.total()),
        _ => return None,
    })
}
