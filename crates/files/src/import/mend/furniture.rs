//! Adds the furniture that our rooms and our prisoners need.

use std::collections::VecDeque;

use turnkey_prison::{Build, ObjectKind, Problem, Room};

use super::layout::{Layout, facing_south};
use crate::import::Import;
use crate::import::stance::Stance;

pub(super) fn add_what_rooms_require(import: &mut Import) {
    for room in import.prison.rooms().all() {
        let missing: Vec<_> = room
            .problems()
            .map(|it| if let Problem::Missing(kind) = it { Some(kind) } else { None })
            .collect();
        // A cell with neither a bed nor a toilet was still being built.
        let is_unfinished = missing.len() == room.kind.def().requires.len()
            && missing.iter().flatten().any(|it| it.name() == "bed");
        if !is_unfinished && missing.iter().all(Option::is_some) {
            for kind in missing.into_iter().flatten() {
                add(
                    import,
                    &room,
                    kind,
                    format!("Added the {kind} that our rules ask of the {}.", room.kind),
                );
            }
        }
    }
}

/// We have no bunks, so each gets a bed beside it.
pub(super) fn add_upper_bunks(import: &mut Import) {
    let bunks = import.save.items_of("Objects").filter(|it| it.get("Type") == Some("BunkBed"));
    for stance in bunks.filter_map(|block| Stance::of(block, import.source).ok()) {
        let at = stance.corner(turnkey_grid::Point::new(1, 1));
        let Some((room, bed)) = import.prison.rooms().at(at).zip(ObjectKind::named("bed")) else {
            continue;
        };
        if !add(import, &room, bed, "Added a bed in place of an upper bunk.".into())
            && import.may_mend()
        {
            import.note_change(
                Some(at),
                format!(
                    "Made one bed of the bunk in the {}, which has no room for two.",
                    room.kind
                ),
            );
        }
    }
}

/// Their prisoners sleep on the floor if they must, and ours need a bed or a place in a holding cell.
pub(super) fn add_beds(import: &mut Import) {
    let [homes, holding] =
        [&["cell", "dormitory"][..], &["holding_cell"]].map(|kinds| valid(import, kinds));
    let mut lacking =
        import.headcount().saturating_sub(capacity(import, &homes) + capacity(import, &holding));
    lacking = add_places(
        import,
        homes,
        "bed",
        lacking,
        "Added a bed, as our prisoners cannot sleep on the floor.",
    );
    add_places(
        import,
        holding,
        "bench",
        lacking,
        "Added a bench to sleep on, as our prisoners cannot sleep on the floor.",
    );
}

/// Their prisoners eat standing if they must, and ours need a seat each in two sittings.
pub(super) fn add_seats(import: &mut Import) {
    let canteens = valid(import, &["canteen"]);
    let lacking = import.headcount().div_ceil(2).saturating_sub(capacity(import, &canteens));
    add_places(
        import,
        canteens,
        "bench",
        lacking,
        "Added a bench to the canteen, as our prisoners eat only on a seat.",
    );
}

fn valid(import: &Import, kinds: &[&str]) -> Vec<Room> {
    import
        .prison
        .rooms()
        .all()
        .into_iter()
        .filter(|it| kinds.contains(&it.kind.name()) && it.is_valid())
        .collect()
}

fn capacity(import: &Import, rooms: &[Room]) -> u32 {
    let mut inquiry = import.prison.inquiry();
    rooms.iter().map(|room| inquiry.room(room).capacity).sum()
}

/// Adds an object to each of the rooms in turn until so many places are made, and gives the number still lacking.
fn add_places(
    import: &mut Import,
    rooms: Vec<Room>,
    name: &str,
    mut lacking: u32,
    what: &str,
) -> u32 {
    let (mut rooms, kind) =
        (VecDeque::from(rooms), ObjectKind::named(name).expect("it is built in"));
    while let Some(room) = rooms.pop_front().filter(|_| lacking > 0) {
        if add(import, &room, kind, what.into()) {
            // A bed and a bench each have a place for every tile of their width.
            lacking = lacking.saturating_sub(kind.def().size.x as u32);
            rooms.push_back(room);
        }
    }
    lacking
}

fn add(import: &mut Import, room: &Room, kind: ObjectKind, what: String) -> bool {
    let (prison, may_mend) = (&import.prison, import.may_mend());
    let Some(room) = prison.rooms().at(room.at).filter(|_| may_mend) else { return false };
    let centre = prison.rooms().centre(&room);
    let is_its_own = |at| prison.site().tile(at).room == Some(room.kind);
    let place = Layout::around(prison, centre).place_for(facing_south(kind, centre), is_its_own);
    place.is_some_and(|place| import.mend(place.at, what, [Build::Place(place)]))
}
