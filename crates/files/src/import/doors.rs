//! Doors and their locks.

use std::collections::BTreeSet;

use turnkey_prison::{Axis, Build, Command, DoorKind, Lock};

use super::Import;
use super::left_out::Loss;
use super::stance::Stance;
use super::syntax::{Block, Id};
use crate::source::Diagnostic;

pub(super) fn build(import: &mut Import, unlocks: bool) -> Result<(), Diagnostic> {
    let (mut doors, mut locks) = (Vec::new(), Vec::new());
    let with_servos: BTreeSet<_> =
        import.save.items_of("Objects").filter_map(|it| door_of_servo(import, it)).collect();
    for block in import.save.items_of("Objects") {
        let Some((name, kind)) =
            block.get("Type").and_then(|it| Some((it, import.names.door(it)?)))
        else {
            continue;
        };
        let has_servo = block.id("Id.i", "Id.u").is_some_and(|id| with_servos.contains(&id));
        let kind = if has_servo && kind == DoorKind::Jail { DoorKind::Remote } else { kind };
        let (stance, width) = (Stance::of(block, import.source)?, import.names.width(name));
        // Old saves leave a single door's direction to the walls beside it.
        let axis = (width > 1).then_some(if stance.runs_along_x() { Axis::X } else { Axis::Y });
        doors.push((
            name,
            stance.span(width).map(|at| Build::Door { at, kind, axis }).collect::<Vec<_>>(),
        ));
        let lock = lock(block).filter(|lock| !unlocks || *lock != Lock::Shut);
        locks.extend(stance.span(width).filter_map(|at| Some(Command::Lock(at, lock?))));
    }
    let mut tallies =
        import.prison.build_all(doors.iter().flat_map(|(_, tiles)| tiles.clone())).into_iter();
    for (name, tiles) in doors {
        if tallies.by_ref().take(tiles.len()).map(|tally| tally.changed).sum::<u64>() == 0 {
            import.left_out.note(Loss::DoesNotFit, name);
        }
    }
    for lock in locks {
        // A door that was left out has been counted already.
        import.prison.execute(lock).ok();
    }
    Ok(())
}

/// In a career a servo becomes part of its door, which makes a jail door a remote one.
pub(super) fn door_of_servo<'a>(import: &Import, block: &Block<'a>) -> Option<Id<'a>> {
    block
        .id("Door.i", "Door.u")
        .filter(|_| import.names.is_career && block.get("Type") == Some("Servo"))
}

fn lock(door: &Block) -> Option<Lock> {
    match door.get("Mode")? {
        "LockedShut" => Some(Lock::Shut),
        "LockedOpen" => Some(Lock::Open),
        _ => None,
    }
}
