//! The lines that ask about the map.

use serde_json::{Value, json};
use turnkey_grid::Pos;
use turnkey_prison::{
    Access, Condition, Grade, GradePart, Prison, Problem, Room, RoomStats, RuleSet, Sector, Sketch,
    Structure, Utility,
};
use turnkey_source::plural;

use crate::script::{Answer, Form};

pub(in crate::script) fn describe(prison: &Prison) -> Answer {
    let extent = prison.site().extent();
    let (width, height, levels) = (extent.width(), extent.height(), extent.levels());
    let text =
        format!("a prison of {width}x{height} tiles on {}", plural(levels as usize, "level"));
    Answer::new(json!({ "size": [width, height], "levels": levels }), text)
}

pub(super) fn rooms(prison: &Prison, form: Form) -> String {
    let mut inquiry = prison.inquiry();
    let rooms = prison.rooms().all().into_iter().map(|room| (room, inquiry.room(&room)));
    form.list(("rooms", "no rooms"), rooms, room_json, |room| room_text(prison, room))
}

pub(super) fn room(prison: &Prison, pos: Pos) -> Answer {
    let room = prison.rooms().at(pos).map(|room| (room, prison.inquiry().room(&room)));
    let text = room.map_or("no room".into(), |room| room_text(prison, room));
    Answer::new(json!({ "room": room.map(room_json) }), text)
}

fn room_json((room, stats): (Room, RoomStats)) -> Value {
    let problems: Vec<_> = room.problems().map(Problem::name).collect();
    let parts = |grade: Grade| {
        GradePart::ALL.iter().map(|it| (it.name(), grade.points(*it))).collect::<Value>()
    };
    json!({
        "type": room.kind.name(),
        "at": room.at,
        "tiles": room.tiles,
        "problems": problems,
        "capacity": stats.capacity,
        "occupants": stats.occupants,
        "grade": stats.grade.map(Grade::total),
        "grade_parts": stats.grade.map(parts),
    })
}

/// Rule set 1 keeps the text that it was released with.
fn room_text(prison: &Prison, (room, stats): (Room, RoomStats)) -> String {
    let grade = stats.grade.map_or(String::new(), |it| format!(", grade {}", it.total()));
    let figures = format!(", {} in it, room for {}{grade}", stats.occupants, stats.capacity);
    let figures = if prison.rules().set() == RuleSet::One { "" } else { &figures };
    let problems: String =
        room.problems().map(|problem| format!("; {}", room.complaint(problem))).collect();
    format!("{} at {}, {} tiles{figures}{problems}", room.kind, room.at, room.tiles)
}

pub(super) fn tile(prison: &Prison, pos: Pos) -> Answer {
    let (site, tile) = (prison.site(), prison.site().tile(pos));
    let (structure, material) = match tile.structure {
        Some(Structure::Wall(material)) => (Some("wall"), Some(material.name())),
        Some(Structure::Door(_)) => (Some("door"), None),
        Some(Structure::Stairs) => (Some("stairs"), None),
        _ => (None, None),
    };
    let is_barrier = tile.is_fence() || tile.door().is_some();
    let holder = site.object_at(pos).map(|object| object.at).or(is_barrier.then_some(pos));
    let objects = || site.object_at(pos).into_iter().chain(site.fitting_at(pos));
    let supplied = |utility| objects().find_map(|object| prison.is_supplied(object, utility));
    let mut json = json!({ "floor": tile.floor.map(|floor| floor.name()),
        "structure": structure,
        "axis": tile.door().map(|door| door.axis.name()),
        "object": site.object_at(pos).map(|object| object.kind.name()),
        "room": tile.room.map(|room| room.name()),
        "walkable": site.is_walkable(pos),
        "material": material,
        "door": tile.door().map(|door| door.kind.name()),
        "lock": tile.door().map(|door| door.lock.name()),
        "secure": site.is_walkable(pos).then(|| prison.is_secure(pos)),
        "dirt": prison.wear(pos).dirt,
        "fitting": tile.fitting.map(|fitting| fitting.kind.name()),
        "condition": holder.map(|at| site.tile(at).condition.name()),
        "sector": tile.sector.name(),
        "plan": tile.sketch.map(Sketch::name),
        "watched": prison.is_watched(pos),
    });
    let lacks = objects().flat_map(|object| {
        Utility::ALL.iter().filter_map(move |it| prison.inquiry().no_supply(object, *it))
    });
    let lacks: Vec<_> = lacks.map(|cause| cause.what).collect();
    for (utility, key) in [(Utility::Power, "powered"), (Utility::Water, "watered")] {
        json[utility.line()] = tile.carries(utility).into();
        json[key] = supplied(utility).into();
    }
    json["dark"] = prison.is_dark(pos).into();
    json["lacks"] = lacks.clone().into();
    let lines =
        Utility::ALL.iter().filter(|it| tile.carries(**it)).map(|it| format!("{}, ", it.line()));
    let fields = json.as_object().into_iter().flatten();
    let facts = fields
        .filter(|(_, value)| **value != Condition::Sound.name() && **value != Sector::Any.name())
        .filter_map(|(key, value)| Some(format!("{key} {}, ", value.as_str()?)));
    let text = facts.chain(lines).collect::<String>()
        + if site.is_walkable(pos) { "walkable" } else { "not walkable" };
    Answer::new(json, lacks.iter().fold(text, |text, lack| format!("{text}; {lack}")))
}

pub(super) fn path(prison: &Prison, from: Pos, to: Pos, access: Access) -> Answer {
    let Some(route) = prison.route(from, to, access) else {
        let cause = prison.inquiry().no_route(from, to, access).map(|cause| cause.what);
        return Answer::new(
            json!({ "length": null, "cause": cause }),
            cause.unwrap_or("no route".into()),
        );
    };
    let length = (route.tiles() * 1000.0).round() / 1000.0;
    let steps: Vec<_> = route.steps.iter().map(Pos::to_string).collect();
    Answer::new(
        json!({ "length": length, "steps": route.steps }),
        format!("{length} long: {}", steps.join(" ")),
    )
}
