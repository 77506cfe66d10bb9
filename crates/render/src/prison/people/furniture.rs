//! Where someone sits, lies or stands to use an object, and what they do there.

use glam::{Vec2, Vec3, vec3};
use turnkey_grid::{Dir, Pos};
use turnkey_prison::{Object, Site};

use super::beat::Beat;
use super::effects::Effect;
use super::stance::Stance;
use super::wardrobe::Gear;
use crate::camera::{centre, heading, span};
use crate::prison::fixtures::placing;

/// Heights of the stock models, in metres.
const MATTRESS: f32 = 0.5;
const BELT: f32 = 0.08;
/// Metres from a bed's side to the middle of someone who sits on it.
const BED_EDGE: f32 = 0.3;

/// The seats that have no back, and so can be sat on either way round.
const BACKLESS: [&str; 1] = ["bench"];

/// Someone on a seat. `middle` is that of their tile.
pub(super) fn seated(site: &Site, tile: Pos, middle: Vec3, seat: Object, beat: Beat) -> Stance {
    let (at, facing) = if !is_long(seat) {
        (middle, facing_on(site, tile, seat))
    } else if seat.footprint().contains(tile.point()) {
        (first_tile(seat, middle), heading(seat.facing))
    } else {
        // Someone who stands on the aisle beside their bed is drawn on its edge.
        let (min, max) = span(seat.footprint());
        let edge = middle.truncate().clamp(min + BED_EDGE, max - BED_EDGE);
        (edge.extend(middle.z), -toward(tile, seat))
    };
    let sitting = Stance::upright(at, facing).sitting();
    match (seat.kind.name(), beat.habit(3)) {
        ("school_desk", _) => {
            Stance { at: at + facing.extend(0.0) * 0.12, ..sitting }.studying(beat)
        }
        ("pew", _) => sitting.reflecting(),
        ("armchair", _) if beat.phase(240) < 0.3 => sitting.talking(beat),
        ("bed", 0) => sitting.with_spread(0.0).reading(),
        ("bed" | "bench" | "toilet", 1) => {
            sitting.with_trunk(0.4, 0.0).with_arms([0.5; 2], [1.3; 2])
        }
        _ => sitting,
    }
}

/// Along a bed, with the head on its pillow. `floor` is the height of the floor.
pub(super) fn in_bed(bed: Object, floor: f32, is_asleep: bool, beat: Beat) -> Stance {
    let (min, max) = span(bed.footprint());
    let lying = Stance::upright(min.midpoint(max).extend(floor), heading(bed.facing));
    let arms = [[0.0, 0.0], [3.0, 0.0], [0.0, 3.0], [0.0, 0.0]][beat.habit(4) as usize];
    let effect = Effect::Blanket { middle: lying.at + Vec3::Z * MATTRESS, is_asleep };
    lying.on_back(MATTRESS).with_arms(arms, [0.0; 2]).showing(Some(effect))
}

/// Someone who stands as `standing` does, and whose hands are busy with an object.
pub(super) fn busy(
    standing: Stance,
    tile: Pos,
    middle: Vec3,
    object: Object,
    beat: Beat,
) -> Stance {
    let front = heading(object.facing);
    if object.footprint().contains(tile.point()) {
        return if is_long(object) {
            Stance::upright(first_tile(object, middle), front).raised(BELT).running(beat)
        } else {
            // Weights are worked from their own seat, with the rack behind.
            Stance::upright(middle + front.extend(0.0) * 0.2, front).sitting().lifting(beat)
        };
    }
    let facing = toward(tile, object);
    let near = Stance { facing, at: standing.at + facing.extend(0.0) * 0.12, ..standing };
    match object.kind.name() {
        "cooker" => near.cooking(beat),
        "workbench" | "carpenter_table" => near.hammering(beat),
        "punch_bag" => near.boxing(beat),
        "pool_table" => near.playing_pool(beat),
        "desk" => near.working(beat).holding(Gear::Pencil),
        "tool_board" => Stance { facing: -facing, ..standing }.lecturing(beat),
        _ => near.working(beat),
    }
}

/// The same, for an object that they only stand at.
pub(super) fn attending(standing: Stance, tile: Pos, object: Object, beat: Beat) -> Stance {
    let facing = Stance { facing: toward(tile, object), ..standing };
    match object.kind.name() {
        "phone" => facing.phoning(beat),
        "bookshelf" | "pigeonholes" => facing.reading(),
        "whiteboard" | "flip_chart" => Stance { facing: -facing.facing, ..facing }.lecturing(beat),
        _ => facing.loitering(beat),
    }
}

/// From a tile to the nearest part of an object, or the way it faces if it is underfoot.
fn toward(tile: Pos, object: Object) -> Vec2 {
    let ((min, max), from) = (span(object.footprint()), centre(tile.point()));
    (from.clamp(min, max) - from).normalize_or(heading(object.facing))
}

/// Whether an object reaches further from back to front than from side to side.
pub(crate) fn is_long(object: Object) -> bool {
    object.kind.def().size.y > object.kind.def().size.x
}

/// Whether an object is long enough to lie along, from its back to its front.
pub(crate) fn is_bed(object: Object) -> bool {
    object.kind.def().size.y > 1
}

/// The middle of the model's first tile, which has the seat or the belt however the object is turned.
fn first_tile(object: Object, middle: Vec3) -> Vec3 {
    placing(object).transform_point3(vec3(0.5, 0.5, 0.0)).with_z(middle.z)
}

/// A bench faces the table beside it, a seat that is a table too faces across itself, and any
/// other seat faces forward.
fn facing_on(site: &Site, tile: Pos, seat: Object) -> Vec2 {
    let (size, across) = (seat.kind.def().size, heading(seat.facing.clockwise()));
    if size.x > 1 && size.y > 1 {
        let (min, max) = span(seat.footprint());
        return across * across.dot(min.midpoint(max) - centre(tile.point())).signum();
    }
    let is_table =
        |side: &Dir| site.object_at(tile.step(*side)).is_some_and(|it| it.kind.def().solid);
    let sides = [seat.facing, seat.facing.opposite()];
    let is_backless = BACKLESS.contains(&seat.kind.name());
    heading(sides.into_iter().find(is_table).filter(|_| is_backless).unwrap_or(seat.facing))
}
