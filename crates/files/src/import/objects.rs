//! Furniture, trees, lamps and windows.

use std::cmp::Reverse;

use turnkey_grid::{Dir, Point, Pos, Rect};
use turnkey_platform::give_way;
use turnkey_prison::{Build, Mount, Object, ObjectKind, Prison, Role};

use super::left_out::Loss;
use super::names::Names;
use super::stance::Stance;
use super::{Import, doors};
use crate::source::Diagnostic;

/// A thing's name in the file, and the places for it, the best first.
type Wish<'a> = (&'a str, Vec<Object>);

pub(super) fn build(import: &mut Import) -> Result<(), Diagnostic> {
    // What a room needs gets its place before what only goes with it, such as the drain under a shower.
    let (mut wishes, names): ([Vec<Wish>; 3], _) = (Default::default(), import.names);
    let types =
        || import.save.items_of("Objects").filter_map(|block| Some((block, block.get("Type")?)));
    let mut handlers =
        types().filter(|(_, name)| names.role(name) == Some(Role::DogHandler)).count();
    for (block, name) in types() {
        if let Some(kind) = names.object(name) {
            let is_basic = Names { is_career: false }.object(name).is_some();
            let turn = if is_basic {
                0
            } else if kind.is_used() || kind.def().mount == Some(Mount::Wall) {
                1
            } else {
                2
            };
            wishes[turn].push((
                name,
                places(import, kind, Stance::of(block, import.source)?, names.width(name)),
            ));
        } else if name == "Dog" && handlers > 0 {
            // In Turnkey a handler comes with a dog, so this one is not reported as left out.
            handlers -= 1;
        } else if names.door(name).is_none()
            && names.role(name).is_none()
            && doors::door_of_servo(import, block).is_none()
        {
            import
                .left_out
                .note(if names.is_passing(name) { Loss::Passing } else { Loss::Object }, name);
        }
    }
    for name in wishes.into_iter().flat_map(|turn| furnish(&mut import.prison, turn)) {
        import.left_out.note(Loss::DoesNotFit, name);
    }
    Ok(())
}

/// Some objects in real saves overlap a wall or each other, so each may move a little.
fn places(import: &Import, kind: ObjectKind, stance: Stance, width: i32) -> Vec<Object> {
    if kind.def().mount == Some(Mount::Wall) {
        return on_walls(&import.prison, kind, stance.span(width).collect());
    }
    let (at, facing) = (stance.corner(kind.size(stance.facing)), stance.facing);
    let beside = std::iter::once(Point::default()).chain(Dir::ALL.map(Dir::offset));
    let further = (1..=2)
        .filter(|_| import.names.is_career)
        .flat_map(|ring| Rect::at(Point::default()).grown(ring).outline());
    let mut places: Vec<_> =
        beside.chain(further).map(|nudge| Object { kind, at: at + nudge, facing }).collect();
    if import.names.is_career {
        let room = |at: Pos| import.prison.site().tile(at).room;
        places.sort_by_key(|place| room(place.at) != room(at));
    }
    places
}

/// Their windows stand in a wall and their cameras near one. Ours hang on its inner side.
fn on_walls(prison: &Prison, kind: ObjectKind, tiles: Vec<Pos>) -> Vec<Object> {
    let (site, rooms) = (prison.site(), prison.rooms());
    let around = |at: Pos| {
        let is_in_wall = site.tile(at).divides();
        let own = Dir::ALL.map(|facing| Object {
            kind,
            at: if is_in_wall { at.step(facing) } else { at },
            facing,
        });
        let near = at.sides().into_iter().filter(move |_| !is_in_wall);
        own.into_iter()
            .chain(near.flat_map(move |at| Dir::ALL.map(|facing| Object { kind, at, facing })))
    };
    let mut places: Vec<_> = tiles.into_iter().flat_map(around).collect();
    places.sort_by_key(|it| {
        Reverse(rooms.at(it.at).map_or(u8::from(rooms.is_enclosed(it.at)), |room| {
            1 + u8::from(room.kind.def().indoor)
        }))
    });
    places
}

/// Gives everything its first choice, and then what is left its next. The names of those with no place are returned.
fn furnish<'a>(prison: &mut Prison, mut waiting: Vec<Wish<'a>>) -> Vec<&'a str> {
    for choice in 0..waiting.iter().map(|(_, places)| places.len()).max().unwrap_or(0) {
        give_way();
        let builds =
            waiting.iter().filter_map(|(_, places)| places.get(choice).copied().map(Build::Place));
        let mut tallies = prison.build_all(builds).into_iter();
        waiting.retain(|(_, places)| {
            choice >= places.len() || tallies.next().is_some_and(|tally| tally.changed == 0)
        });
    }
    waiting.into_iter().map(|(name, _)| name).collect()
}
