//! The lines that ask about the map.

use serde_json::{Value, json};
use turnkey_grid::Pos;
use turnkey_prison::{Access, Condition, Prison, Problem, Room, Structure};

use crate::script::{Answer, Form};

pub(in crate::script) fn describe(prison: &Prison) -> Answer {
    let extent = prison.site().extent();
    let (width, height, levels) = (extent.width(), extent.height(), extent.levels());
    let text = format!(
        "a prison of {width}x{height} tiles on {levels} level{}",
        if levels == 1 { "" } else { "s" }
    );
    Answer::new(json!({ "size": [width, height], "levels": levels }), text)
}

pub(super) fn rooms(prison: &Prison, form: Form) -> String {
    form.list(("rooms", "no rooms"), &prison.rooms().all(), room_json, room_text)
}

pub(super) fn room(prison: &Prison, pos: Pos) -> Answer {
    let room = prison.rooms().at(pos);
    let text = room.as_ref().map_or("no room".into(), room_text);
    Answer::new(json!({ "room": room.as_ref().map(room_json) }), text)
}

fn room_json(room: &Room) -> Value {
    let problems: Vec<_> = room.problems().map(Problem::name).collect();
    json!({ "type": room.kind.name(), "at": room.at, "tiles": room.tiles, "problems": problems })
}

fn room_text(room: &Room) -> String {
    let problems: String =
        room.problems().map(|problem| format!("; {}", room.complaint(problem))).collect();
    format!("{} at {}, {} tiles{problems}", room.kind, room.at, room.tiles)
}

pub(super) fn tile(prison: &Prison, pos: Pos) -> Answer {
    let (site, tile) = (prison.site(), prison.site().tile(pos));
    let (structure, material) = match tile.structure {
        Some(Structure::Wall(material)) => (Some("wall"), Some(material.name())),
        Some(Structure::Door(_)) => (Some("door"), None),
        Some(Structure::Stairs) => (Some("stairs"), None),
        _ => (None, None),
    };
    let json = json!({
        "floor": tile.floor.map(|floor| floor.name()),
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
        "condition": site.object_at(pos).map(|object| site.tile(object.at).condition.name()),
    });
    let fields = json.as_object().into_iter().flatten();
    let facts = fields
        .filter(|(_, value)| **value != Condition::Sound.name())
        .filter_map(|(key, value)| Some(format!("{key} {}, ", value.as_str()?)));
    let text =
        facts.collect::<String>() + if site.is_walkable(pos) { "walkable" } else { "not walkable" };
    Answer::new(json, text)
}

pub(super) fn path(prison: &Prison, from: Pos, to: Pos, access: Access) -> Answer {
    let Some(route) = prison.map().route(from, to, access.class()) else {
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
