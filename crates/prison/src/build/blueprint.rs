//! A copy of what is built in a rectangle.

use std::sync::Arc;

use turnkey_grid::{Dir, Point, Rect};

use super::{Area, Build};
use crate::content::Utility;
use crate::site::{Door, Fitting, Lock, Object, Site, Structure, Tile, TileLayer};

/// The floors, structures and room types of a rectangle on one level, with no empty margin. Its
/// north-west tile is 0,0. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blueprint {
    rect: Rect,
    /// In reading order.
    tiles: Arc<[Tile]>,
}

/// Why an area gives no blueprint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what it means")]
pub enum CopyError {
    #[error("there is nothing to copy")]
    Empty,
    #[error("a blueprint is at most {} tiles a side", Blueprint::MAX_SIDE)]
    TooLarge,
}

impl Blueprint {
    /// The longest side, in tiles.
    pub const MAX_SIDE: i32 = 256;

    /// Copies an area. It leaves out locks, conditions, sectors and sketches, and whatever reaches past
    /// the area or hangs on a wall outside it.
    pub fn copy(site: &Site, area: Area) -> Result<Self, CopyError> {
        let copied = |point: Point| copied_tile(site, area, point);
        let on_map = area.rect.intersection(site.extent().rect()).ok_or(CopyError::Empty)?;
        let used = on_map.points().filter(|point| copied(*point) != Tile::default());
        let used = used.map(Rect::at).reduce(Rect::union).ok_or(CopyError::Empty)?;
        if used.width().max(used.height()) > Self::MAX_SIDE {
            return Err(CopyError::TooLarge);
        }
        let rect = Rect::spanning(Point::default(), used.max() - used.min());
        Ok(Self { rect, tiles: used.points().map(copied).collect() })
    }

    /// Its tiles, from 0,0.
    pub fn rect(&self) -> Rect {
        self.rect
    }

    /// What it holds on a tile. Outside it, that is nothing.
    pub fn tile(&self, point: Point) -> Tile {
        if self.rect.contains(point) {
            self.tiles[index(self.rect, point)]
        } else {
            Tile::default()
        }
    }

    /// Its furniture, on level 0.
    pub fn objects(&self) -> impl Iterator<Item = Object> {
        let hanging = |point: Point| Some(self.tile(point).fitting?.whole(point.on(0)));
        self.standing_objects().chain(self.rect.points().filter_map(hanging))
    }

    /// A quarter turn clockwise.
    #[must_use]
    pub fn turned(&self) -> Self {
        let bottom = self.rect.max().y;
        self.moved(|point| Point::new(bottom - point.y, point.x), Dir::clockwise)
    }

    /// With west and east exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let right = self.rect.max().x;
        let face = |dir| if matches!(dir, Dir::West | Dir::East) { dir.opposite() } else { dir };
        self.moved(|point| Point::new(right - point.x, point.y), face)
    }

    /// From one copy to the next, east and south. It is a tile less than the size where both
    /// opposite sides have a wall, which neighbours then share.
    pub fn pitch(&self) -> Point {
        let (min, max) = (self.rect.min(), self.rect.max());
        let (north_east, south_west) = (Point::new(max.x, min.y), Point::new(min.x, max.y));
        let shares = |sides: [(Point, Point); 2]| {
            sides[0] != sides[1] && sides.iter().all(|(a, b)| self.is_wall(Rect::spanning(*a, *b)))
        };
        Point::new(
            self.rect.width() - i32::from(shares([(min, south_west), (north_east, max)])),
            self.rect.height() - i32::from(shares([(min, north_east), (south_west, max)])),
        )
    }

    /// Which copies are needed to cover a tile at this offset from the first. The first copy is
    /// number 0,0.
    pub fn copies_to(&self, reach: Point) -> Rect {
        let (pitch, last) = (self.pitch(), self.rect.max());
        let along = |reach: i32, last: i32, pitch: i32| match reach {
            ..0 => reach.div_euclid(pitch),
            _ => (reach - last + pitch - 1).max(0) / pitch,
        };
        let far = Point::new(along(reach.x, last.x, pitch.x), along(reach.y, last.y, pitch.y));
        Rect::spanning(Point::default(), far)
    }

    /// A command for each thing in it, on level 0: floors, then structures, room types and lines.
    pub fn pieces(&self) -> impl Iterator<Item = Build> {
        TileLayer::ALL.into_iter().flat_map(move |layer| {
            let pieces = self.rect.points().flat_map(move |at| {
                piece(layer, at, self.tile(at)).into_iter().chain(lines(layer, at, self.tile(at)))
            });
            // Furniture comes after the walls, so that a stamp that runs out of money closes its rooms.
            let furniture = (layer == TileLayer::Structure).then(|| self.standing_objects());
            pieces.chain(furniture.into_iter().flatten().map(Build::Place))
        })
    }

    fn standing_objects(&self) -> impl Iterator<Item = Object> {
        self.rect.points().filter_map(|point| match self.tile(point).structure {
            Some(Structure::Object(part)) if part.is_anchor() => Some(part.whole(point.on(0))),
            _ => None,
        })
    }

    /// Whether a wall runs along a side, with nothing beside it there that a neighbour would crush.
    fn is_wall(&self, side: Rect) -> bool {
        let tiles = || side.points().map(|point| self.tile(point));
        tiles().all(|tile| tile.divides() || tile.structure.is_none() && tile.fitting.is_none())
            && tiles().zip(tiles().skip(1)).any(|(a, b)| a.divides() && b.divides())
    }

    fn moved(&self, place: impl Fn(Point) -> Point, face: impl Fn(Dir) -> Dir) -> Self {
        let place_rect = |rect: Rect| Rect::spanning(place(rect.min()), place(rect.max()));
        let rect = place_rect(self.rect);
        let is_turned = matches!(face(Dir::North), Dir::East | Dir::West);
        let mut tiles = vec![Tile::default(); self.tiles.len()];
        for point in self.rect.points() {
            let mut tile = self.tile(point);
            if let Some(Structure::Door(door)) = tile.structure.as_mut().filter(|_| is_turned) {
                door.axis = door.axis.turned();
            }
            if let Some(fitting) = &mut tile.fitting {
                fitting.facing = face(fitting.facing);
            }
            tiles[index(rect, place(point))] = tile;
        }
        for object in self.standing_objects() {
            let at = place_rect(object.footprint()).min().on(0);
            for (pos, part) in (Object { at, facing: face(object.facing), ..object }).tiles() {
                tiles[index(rect, pos.point())].structure = Some(part);
            }
        }
        Self { rect, tiles: tiles.into() }
    }
}

/// A tile's place in the reading order of a rectangle.
pub(super) fn index(rect: Rect, point: Point) -> usize {
    let offset = point - rect.min();
    (offset.y * rect.width() + offset.x) as usize
}

/// The command that builds one layer of a tile. Standing furniture and lines are not built here.
fn piece(layer: TileLayer, point: Point, tile: Tile) -> Option<Build> {
    let (at, area) = (point.on(0), Area::at(point.on(0)));
    Some(match layer {
        TileLayer::Floor => Build::Floor { area, material: tile.floor? },
        TileLayer::Structure => match tile.structure? {
            Structure::Wall(material) => Build::Wall { area, material },
            Structure::Door(Door { kind, axis, .. }) => Build::Door { at, kind, axis: Some(axis) },
            Structure::Stairs => Build::Stairs { at },
            Structure::Object(_) => return None,
        },
        TileLayer::Fitting => Build::Place(tile.fitting?.whole(at)),
        TileLayer::Condition | TileLayer::Sector | TileLayer::Sketch | TileLayer::Lines => {
            return None;
        }
        TileLayer::Room => Build::Paint { area, room: tile.room? },
    })
}

fn lines(layer: TileLayer, point: Point, tile: Tile) -> impl Iterator<Item = Build> {
    let laid =
        Utility::ALL.iter().filter(move |it| layer == TileLayer::Lines && tile.carries(**it));
    laid.map(move |utility| Build::Line { area: Area::at(point.on(0)), utility: *utility })
}

fn copied_tile(site: &Site, area: Area, point: Point) -> Tile {
    let pos = point.on(area.level);
    let tile = site.tile(pos);
    let is_whole = |object: Object| area.rect.union(object.footprint()) == area.rect;
    let structure = match tile.structure {
        Some(Structure::Door(door)) => Some(Structure::Door(Door { lock: Lock::Normal, ..door })),
        Some(Structure::Object(part)) if !is_whole(part.whole(pos)) => None,
        other => other,
    };
    let has_its_wall = |it: &Fitting| it.wall(pos).is_none_or(|at| area.rect.contains(at.point()));
    let Tile { floor, room, lines, .. } = tile;
    let fitting = tile.fitting.filter(has_its_wall);
    // A void may still store a room type, which nobody can see.
    if site.is_void(pos) {
        Tile::default()
    } else {
        Tile { floor, structure, room, fitting, lines, ..Tile::default() }
    }
}
