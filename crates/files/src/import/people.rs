//! Prisoners and staff, with their names and cells, and for a career their pasts.

use std::collections::BTreeMap;

use turnkey_grid::{Pos, Rect};
use turnkey_platform::give_way;
use turnkey_prison::{Access, Command, Outcome, Past, PersonId, Prison, Risk, Role, Tick};

use super::cells::RoomTiles;
use super::left_out::Loss;
use super::syntax::Block;
use super::{Import, mend};
use crate::source::Diagnostic;

/// Someone who stands in a wall or on a table is moved by at most this many tiles.
const MAX_NUDGE: u16 = 3;

/// Adds everyone, and gives what a career needs to know of the prisoners.
pub(super) fn admit<'a>(
    import: &mut Import<'a>,
    rooms: &RoomTiles<'a>,
) -> Result<Vec<(PersonId, Past)>, Diagnostic> {
    let (names, mut pasts) = (import.names, Vec::new());
    for block in import.save.items_of("Objects") {
        give_way();
        let Some((name, role)) = block.get("Type").and_then(|name| Some((name, names.role(name)?)))
        else {
            continue;
        };
        let cell = block.id("Cell.i", "Cell.u").and_then(|cell| rooms.get(&cell));
        let bed = cell.into_iter().flatten().copied().find(|at| is_free_bed(&import.prison, *at));
        // Early saves have no categories.
        let risk = (names.is_career && role == Role::Prisoner)
            .then(|| block.get("Category").and_then(|it| names.risk(it)).unwrap_or(Risk::Medium));
        let at = standing_room(import, block.point("Pos", import.source)?);
        let at =
            risk.zip(bed).and_then(|(risk, bed)| if_stranded(&import.prison, at, bed, risk)).or(at);
        let spawn = |at| match risk {
            Some(risk) => Command::SpawnPrisoners { at, count: 1, risk },
            None => Command::Spawn { role, at, count: 1 },
        };
        let Some(Ok(Outcome::Added(ids))) = at.map(|at| import.prison.execute(spawn(at))) else {
            import.left_out.note(Loss::DoesNotFit, name);
            continue;
        };
        let personal = [
            full_name(block).map(|name| Command::Rename(ids[0], name)),
            bed.map(|bed| Command::AssignBed(ids[0], bed)),
        ];
        for command in personal.into_iter().flatten() {
            // Someone whose name or bed is refused gets another.
            import.prison.execute(command).ok();
        }
        if let Some(risk) = risk {
            pasts.push((ids[0], past(import, block, risk)?));
        }
    }
    Ok(pasts)
}

/// In a career it is not behind the furniture, which their people walk over.
fn standing_room(Import { prison, names, .. }: &Import, near: Pos) -> Option<Pos> {
    let around = (0..=MAX_NUDGE)
        .flat_map(|ring| Rect::at(near.point()).grown(ring).outline())
        .map(|point| point.on(0));
    let mut free = around
        .filter(|pos| prison.site().is_walkable(*pos) && prison.site().tile(*pos).door().is_none());
    let is_open =
        |at: &Pos| names.is_career && prison.map().reaches_edge(*at, Access::Guard.class());
    free.clone().find(is_open).or(free.next())
}

/// The side of their bed, for someone who could not walk there: they were being escorted, or lay in it.
fn if_stranded(prison: &Prison, at: Option<Pos>, bed: Pos, risk: Risk) -> Option<Pos> {
    let (site, room) = (prison.site(), prison.rooms().at(bed));
    let sides = site.object_at(bed)?.footprint().grown(1).outline().map(|point| point.on(0));
    let mut sides =
        sides.filter(|side| site.is_walkable(*side) && prison.rooms().at(*side) == room);
    let is_within_reach = |side: Pos| {
        at.is_some_and(|at| prison.map().reachable(at, side, Access::from(risk).class()))
    };
    sides.clone().next().filter(|_| !sides.any(is_within_reach))
}

fn is_free_bed(prison: &Prison, at: Pos) -> bool {
    let bed = prison.site().object_at(at).filter(|it| it.at == at && it.kind.name() == "bed");
    // A bed in solitary is nobody's own.
    let is_in_home = bed.zip(prison.site().tile(at).room).is_some_and(|(bed, room)| {
        room.def().requires.iter().any(|it| it.name() == bed.kind.name())
    });
    is_in_home && prison.holder(at).is_none()
}

fn full_name(person: &Block) -> Option<String> {
    let bio = person.child("Bio")?;
    let parts: Vec<_> = ["Forname", "Surname"].iter().filter_map(|key| bio.get(key)).collect();
    Some(parts.join(" ").replace("\\\"", "'"))
}

/// A year of their sentence is a day of ours.
fn past(import: &Import, prisoner: &Block, risk: Risk) -> Result<Past, Diagnostic> {
    let (mut past, mut needs) = (Past::default(), BTreeMap::new());
    if let Some(bio) = prisoner.child("Bio").filter(|bio| bio.get("Sentence").is_some()) {
        let years = bio.number("Sentence", 0.0, import.source)?.max(1.0);
        let served = bio.number("Served", 0.0, import.source)?.clamp(0.0, years);
        past.sentence = Some((years.ceil() as u8, (served * Tick::DAY as f64) as u64));
    }
    for block in prisoner.child("Needs").into_iter().flat_map(|it| it.items_of("Needs")) {
        if let Some(need) = block.get("Type").and_then(|name| import.names.need(name)) {
            let level = needs.entry(need).or_insert(0);
            *level = (block.number("Charge", 0.0, import.source)?.round() as u8).max(*level);
        }
    }
    past.needs = needs
        .into_iter()
        .map(|(need, level)| (need, level.min(mend::bearable(&import.prison, risk, need))))
        .collect();
    Ok(past)
}
