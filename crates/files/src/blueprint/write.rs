//! Writes a blueprint in as few lines as a person would: rectangles, and outlines for walls.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use turnkey_grid::{Dir, Point, Rect};
use turnkey_prison::{Area, Blueprint, Build, Structure, Tile, Utility};

use super::read::format_of;
use super::{FORMAT, MARKER};
use crate::disk::{vet_script_name, write_atomically};
use crate::script::build_line;

/// The blueprint as text, which [`super::from_text`] reads back exactly.
pub fn to_text(blueprint: &Blueprint) -> String {
    format!("{MARKER} {FORMAT}\n{}\n", lines(blueprint).join("\n"))
}

/// Writes `NAME.tk`. The only file that it replaces is another blueprint.
pub fn to_file(blueprint: &Blueprint, path: &Path) -> io::Result<()> {
    vet_script_name(path, "a blueprint", |old| format_of(old).is_some())?;
    write_atomically(path, to_text(blueprint).as_bytes())
}

/// The lines that build it.
pub(crate) fn lines(blueprint: &Blueprint) -> Vec<String> {
    let floors = patches(blueprint, |tile| tile.floor).into_iter();
    let rooms = patches(blueprint, |tile| tile.room).into_iter();
    let fittings = blueprint.pieces().filter(|piece| {
        matches!(piece, Build::Door { .. } | Build::Stairs { .. } | Build::Place(_))
    });
    floors
        .map(|(area, material)| Build::Floor { area, material })
        .chain(walls(blueprint))
        .chain(fittings)
        .chain(rooms.map(|(area, room)| Build::Paint { area, room }))
        .chain(Utility::ALL.iter().flat_map(|utility| cables_or_pipes(blueprint, *utility)))
        .filter_map(|build| build_line(&build))
        .collect()
}

/// Rectangles that give each tile its value when laid in order. They pass under later values.
fn patches<T: Copy + PartialEq>(
    blueprint: &Blueprint,
    value: impl Fn(Tile) -> Option<T>,
) -> Vec<(Area, T)> {
    let value = |point| value(blueprint.tile(point));
    let (mut patches, mut finished) = (Vec::new(), Vec::new());
    for current in blueprint.rect().points().filter_map(value) {
        if finished.contains(&current) {
            continue;
        }
        let is_own = |point: &Point| value(*point) == Some(current);
        let mut covered = BTreeSet::new();
        for corner in blueprint.rect().points().filter(is_own) {
            let is_free = |point: Point| {
                value(point).is_some_and(|it| !finished.contains(&it)) && !covered.contains(&point)
            };
            if is_free(corner) {
                let grown = grow(corner, is_free).points().filter(is_own);
                let rect = grown.map(Rect::at).fold(Rect::at(corner), Rect::union);
                covered.extend(rect.points());
                patches.push((Area::new(rect, 0), current));
            }
        }
        finished.push(current);
    }
    patches
}

/// As far east as it goes, and then as far south as that whole width goes.
fn grow(corner: Point, is_free: impl Fn(Point) -> bool) -> Rect {
    let east = run(corner, Dir::East, &is_free);
    let row = |left: Point| Rect::spanning(left, Point::new(east.x, left.y));
    let south = run(corner, Dir::South, |left| row(left).points().all(&is_free));
    Rect::spanning(east, south)
}

/// The last tile of an unbroken run from `start`.
fn run(start: Point, dir: Dir, goes_on: impl Fn(Point) -> bool) -> Point {
    let tiles = std::iter::successors(Some(start.step(dir)), |point| Some(point.step(dir)));
    tiles.take_while(|point| goes_on(*point)).last().unwrap_or(start)
}

fn walls(blueprint: &Blueprint) -> Vec<Build> {
    let (mut walls, mut covered) = (Vec::new(), BTreeSet::new());
    for corner in blueprint.rect().points() {
        if let Some(Structure::Wall(material)) = blueprint.tile(corner).structure
            && !covered.contains(&corner)
        {
            // A wall runs through doors, which come later.
            let rect = outline(corner, |point| {
                let tile = blueprint.tile(point);
                tile.structure == Some(Structure::Wall(material)) || tile.door().is_some()
            });
            covered.extend(rect.outline());
            walls.push(Build::Wall { area: Area::new(rect, 0), material });
        }
    }
    walls
}

fn cables_or_pipes(blueprint: &Blueprint, utility: Utility) -> Vec<Build> {
    let (mut lines, mut covered) = (Vec::new(), BTreeSet::new());
    let carries = |point| blueprint.tile(point).carries(utility);
    for corner in blueprint.rect().points() {
        if carries(corner) && !covered.contains(&corner) {
            let rect = outline(corner, carries);
            covered.extend(rect.outline());
            lines.push(Build::Line { area: Area::new(rect, 0), utility });
        }
    }
    lines
}

/// A closed outline with this north-west corner, or else the longer straight line.
fn outline(corner: Point, fits: impl Fn(Point) -> bool + Copy) -> Rect {
    let (east, south) = (run(corner, Dir::East, fits), run(corner, Dir::South, fits));
    let closed = (corner.x + 2..=east.x).rev().find_map(|x| {
        let bottom = run(Point::new(x, corner.y), Dir::South, fits).y.min(south.y);
        let closes = |y: &i32| (corner.x..x).all(|x| fits(Point::new(x, *y)));
        Some(Point::new(x, (corner.y + 2..=bottom).rev().find(closes)?))
    });
    let longer = if east.x - corner.x >= south.y - corner.y { east } else { south };
    Rect::spanning(corner, closed.unwrap_or(longer))
}
