//! Prisoners and staff, with their names and cells.

use std::collections::BTreeMap;

use turnkey_grid::{Pos, Rect};
use turnkey_prison::{Command, Outcome, PersonId, Prison, Role};

use super::left_out::{LeftOut, Loss};
use super::syntax::Block;
use crate::source::{Diagnostic, Source};

/// Someone who stands in a wall or on a table is moved by at most this many tiles.
const MAX_NUDGE: u16 = 3;

pub(super) fn role(name: &str) -> Option<Role> {
    match name {
        "Prisoner" => Some(Role::Prisoner),
        "Guard" | "ArmedGuard" | "DogHandler" => Some(Role::Guard),
        "Cook" => Some(Role::Cook),
        "Doctor" => Some(Role::Doctor),
        "Janitor" => Some(Role::Janitor),
        _ => None,
    }
}

pub(super) fn admit(
    prison: &mut Prison,
    save: &Block,
    source: &Source,
    left_out: &mut LeftOut,
) -> Result<(), Diagnostic> {
    let beds = beds_by_room(prison, save, source)?;
    for block in save.items_of("Objects") {
        let Some((name, role)) = block.get("Type").and_then(|name| Some((name, role(name)?)))
        else {
            continue;
        };
        let coordinate =
            |key| Ok(block.number(key, 0.0, source)?.floor().clamp(-64.0, 4096.0) as i32);
        let Some(id) = spawn(prison, role, Pos::new(coordinate("Pos.x")?, coordinate("Pos.y")?, 0))
        else {
            left_out.note(Loss::DoesNotFit, name);
            continue;
        };
        let cell = block.id("Cell.i", "Cell.u").and_then(|cell| beds.get(&cell));
        let bed = cell.into_iter().flatten().find(|bed| prison.holder(**bed).is_none());
        let personal = [
            full_name(block).map(|name| Command::Rename(id, name)),
            bed.map(|bed| Command::AssignBed(id, *bed)),
        ];
        for command in personal.into_iter().flatten() {
            // Someone whose name or bed is refused gets another.
            prison.execute(command).ok();
        }
    }
    Ok(())
}

fn spawn(prison: &mut Prison, role: Role, near: Pos) -> Option<PersonId> {
    let mut around = (0..=MAX_NUDGE)
        .flat_map(|ring| Rect::at(near.point()).grown(ring).outline())
        .map(|point| point.on(0));
    let at = around
        .find(|pos| prison.site().is_walkable(*pos) && prison.site().tile(*pos).door().is_none())?;
    match prison.execute(Command::Spawn { role, at, count: 1 }) {
        Ok(Outcome::Added(ids)) => ids.first().copied(),
        _ => None,
    }
}

fn full_name(person: &Block) -> Option<String> {
    let bio = person.children.iter().find(|child| child.name == "Bio")?;
    let parts: Vec<_> = ["Forname", "Surname"].iter().filter_map(|key| bio.get(key)).collect();
    Some(parts.join(" ").replace("\\\"", "'"))
}

type Beds<'a> = BTreeMap<(&'a str, &'a str), Vec<Pos>>;

/// The beds in each of the file's rooms.
fn beds_by_room<'a>(
    prison: &Prison,
    save: &Block<'a>,
    source: &Source,
) -> Result<Beds<'a>, Diagnostic> {
    let mut beds = Beds::new();
    for cell in save.items_of("Cells") {
        let Some(room) = cell.id("Room.i", "Room.u") else { continue };
        let pos = super::cells::position(cell, source)?;
        let bed = prison.site().object_at(pos).filter(|it| it.at == pos && it.kind.name() == "bed");
        let room_type = prison.site().tile(pos).room;
        // A bed in solitary is nobody's own.
        if bed.zip(room_type).is_some_and(|(bed, it)| it.def().requires.contains(&bed.kind)) {
            beds.entry(room).or_default().push(pos);
        }
    }
    Ok(beds)
}
