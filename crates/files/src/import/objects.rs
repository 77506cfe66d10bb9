//! Doors and furniture.

use turnkey_grid::{Dir, Point, Pos, Rect};
use turnkey_prison::{Axis, Build, Command, DoorKind, Lock, Object, ObjectKind, Prison};

use super::left_out::{LeftOut, Loss};
use super::syntax::Block;
use crate::source::{Diagnostic, Source};

/// Prison Architect's names, and ours.
const FURNITURE: &[(&str, &str)] = &[
    ("Bed", "bed"),
    ("Bench", "bench"),
    ("Cooker", "cooker"),
    ("Fridge", "fridge"),
    ("MedicalBed", "medical_bed"),
    ("MetalDetector", "metal_detector"),
    ("OfficeDesk", "desk"),
    ("PhoneBooth", "phone"),
    ("ServingTable", "serving_table"),
    ("ShowerHead", "shower"),
    ("Sink", "sink"),
    ("Table", "table"),
    ("Toilet", "toilet"),
    ("Tv", "tv"),
    ("VisitorTable", "visitor_table"),
    ("WeightsBench", "weights"),
    ("WorkshopPress", "workbench"),
    ("WorkshopSaw", "workbench"),
];

/// The middle of a thing's footprint, and the way that it faces.
#[derive(Clone, Copy)]
struct Stance {
    x: f64,
    y: f64,
    facing: Dir,
}

pub(super) fn build(
    prison: &mut Prison,
    save: &Block,
    source: &Source,
    left_out: &mut LeftOut,
) -> Result<(), Diagnostic> {
    let (mut doors, mut locks, mut furniture) = (Vec::new(), Vec::new(), Vec::new());
    for block in save.items_of("Objects") {
        let Some(name) = block.get("Type") else { continue };
        if let Some((kind, width)) = door(name) {
            let stance = Stance::of(block, source)?;
            let axis = if stance.facing.offset().x == 0 { Axis::X } else { Axis::Y };
            let size = if axis == Axis::X { Point::new(width, 1) } else { Point::new(1, width) };
            let corner = stance.corner(size).point();
            for point in Rect::spanning(corner, corner + size - Point::new(1, 1)).points() {
                // Old saves leave a single door's direction to the walls beside it.
                doors.push((
                    name,
                    Build::Door { at: point.on(0), kind, axis: (width > 1).then_some(axis) },
                ));
                locks.extend(lock(block).map(|lock| Command::Lock(point.on(0), lock)));
            }
        } else if let Some(kind) = furniture_kind(name) {
            let stance = Stance::of(block, source)?;
            let at = stance.corner(kind.size(stance.facing));
            furniture.push((name, Object { kind, at, facing: stance.facing }));
        } else if super::people::role(name).is_none() {
            left_out.note(Loss::Object, name);
        }
    }
    let built = prison.build_all(doors.iter().map(|(_, door)| door.clone()));
    for ((name, _), _) in doors.iter().zip(built).filter(|(_, tally)| tally.changed == 0) {
        left_out.note(Loss::DoesNotFit, name);
    }
    for lock in locks {
        // A door that was left out has been counted already.
        prison.execute(lock).ok();
    }
    furnish(prison, furniture).into_iter().for_each(|name| left_out.note(Loss::DoesNotFit, name));
    Ok(())
}

/// Places the furniture, and gives the names of what found no room. Some objects in real saves
/// overlap a wall, so those move by a tile once the rest have their places.
fn furnish<'a>(prison: &mut Prison, mut waiting: Vec<(&'a str, Object)>) -> Vec<&'a str> {
    for nudge in std::iter::once(Point::default()).chain(Dir::ALL.map(Dir::offset)) {
        let nudged = waiting
            .iter()
            .map(|(_, object)| Build::Place(Object { at: object.at + nudge, ..*object }));
        let mut tallies = prison.build_all(nudged).into_iter();
        waiting.retain(|_| tallies.next().is_some_and(|tally| tally.changed == 0));
    }
    waiting.into_iter().map(|(name, _)| name).collect()
}

/// A door's kind and width.
fn door(name: &str) -> Option<(DoorKind, i32)> {
    match name {
        "RoadGate" => Some((DoorKind::Staff, 7)),
        "StaffDoor" => Some((DoorKind::Staff, 1)),
        "JailDoorLarge" => Some((DoorKind::Jail, 2)),
        "JailDoor" | "SolitaryDoor" | "RemoteDoor" => Some((DoorKind::Jail, 1)),
        _ => name.ends_with("Door").then_some((DoorKind::Plain, 1)),
    }
}

fn lock(door: &Block) -> Option<Lock> {
    match door.get("Mode")? {
        "LockedShut" => Some(Lock::Shut),
        "LockedOpen" => Some(Lock::Open),
        _ => None,
    }
}

fn furniture_kind(name: &str) -> Option<ObjectKind> {
    FURNITURE
        .iter()
        .find(|(theirs, _)| *theirs == name)
        .and_then(|(_, ours)| ObjectKind::named(ours))
}

impl Stance {
    fn of(block: &Block, source: &Source) -> Result<Self, Diagnostic> {
        let (east, south) =
            (block.number("Or.x", 0.0, source)?, block.number("Or.y", 1.0, source)?);
        let facing = match east.abs() > south.abs() {
            true if east > 0.0 => Dir::East,
            true => Dir::West,
            false if south < 0.0 => Dir::North,
            false => Dir::South,
        };
        Ok(Self {
            x: block.number("Pos.x", 0.0, source)?,
            y: block.number("Pos.y", 0.0, source)?,
            facing,
        })
    }

    /// The north-west tile of a footprint of this size. Far off the map is as good as just off it.
    fn corner(self, size: Point) -> Pos {
        let start = |middle: f64, size: i32| {
            (middle - f64::from(size) / 2.0).round().clamp(-64.0, 4096.0) as i32
        };
        Pos::new(start(self.x, size.x), start(self.y, size.y), 0)
    }
}
