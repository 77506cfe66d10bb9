//! The words for a need that goes unmet because of too few places, a queue or a long walk.

use turnkey_grid::Pos;

use super::cause::{Words, say};
use super::grammar::{counted, more_of, plural};
use crate::content::{Need, NeedDef, ObjectKind};
use crate::places::Amenity;

pub(super) fn too_few(need: &NeedDef, kind: ObjectKind, more: usize) -> Words {
    let things = match need.objects.first() == Some(&kind) {
        true => need.supply.as_deref().unwrap_or("places").into(),
        false => plural(kind),
    };
    say(
        format!("there are too few {things} for everyone"),
        format!("Add {}, near where they are needed.", more_of(kind, more)),
    )
}

pub(super) fn too_few_seats(kind: ObjectKind, more: usize) -> Words {
    (
        "there are too few seats or mealtimes".into(),
        format!("Add {} to the canteen, or `eat` hours to the timetable.", more_of(kind, more)),
    )
}

pub(super) fn queue(is_stairs: bool, at: Pos, waiting: usize) -> Words {
    let (gate, fix) = match is_stairs {
        true => ("stairs", "Build more stairs, on every level that they pass."),
        false => ("door", "Put another door beside it."),
    };
    let waiting = counted(waiting, ["person waits", "people wait"]);
    say(format!("they are held up in the queue at the {gate} at {at}, where {waiting}"), fix)
}

pub(super) fn too_far(need: Need, amenity: Amenity, from: Pos, tiles: u32) -> Words {
    let (thing, fix) = match amenity {
        Amenity::Object(_) if need == Need::Sleep => {
            ("their bed".into(), "Build beds nearer to there.".into())
        }
        Amenity::Object(_) if need == Need::Food => {
            ("a free seat".into(), "Build a canteen near there.".into())
        }
        Amenity::Object(kind) => {
            (format!("a free {kind}"), format!("Place {} near there.", plural(kind)))
        }
        Amenity::Floor(room) => {
            (format!("the {room}"), format!("Build another {room} near there."))
        }
        Amenity::Post => ("it".into(), "Build it nearer to there.".into()),
    };
    (format!("{thing} is too far away, at a walking distance of {tiles} tiles from {from}"), fix)
}
