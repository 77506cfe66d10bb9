//! Moving, clearing and copying rectangles of a room, and moving its sides.

use std::collections::BTreeMap;

use turnkey_dungeon::TileType;
use turnkey_grid::{Dir, Point, Rect};

use super::draft::{Draft, Motion};
use crate::Value;
use crate::file::Cells;
use crate::names::FilePath;
use crate::refusal::{Result, refuse};
use crate::room::{Ink, Kind, Look, Room, Spot};

/// A copy of some tiles and their things, which can be pasted into any room. Links are not copied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clipping {
    /// Its width and height.
    pub size: Point,
    /// Its tiles as a sketch, for the system's clipboard.
    pub sketch: String,
    tiles: BTreeMap<Point, Ink>,
    things: Vec<(Point, Kind, Value)>,
}

impl Clipping {
    /// Copies an area.
    pub fn of(room: &Room, area: Rect) -> Self {
        let (corner, mut tiles, mut things) = (area.min(), BTreeMap::new(), Vec::new());
        let mut sketch = String::new();
        for at in area.points() {
            sketch.push(room.kind(at).map_or('_', |kind| room.letter(at).unwrap_or(kind.symbol())));
            sketch.extend((at.x == area.max().x).then_some('\n'));
            let ink = room.ink_at(at);
            let has_scenery = matches!(&ink, Ink::Tile(look) if look.prop.is_some());
            tiles.extend((ink != Ink::Nothing).then_some((at - corner, ink)));
            for thing in room.things_at(at).iter().filter(|it| !it.kind.is_way()) {
                let inside = room.path_of(thing).into_iter().filter(|stop| area.contains(*stop));
                let stops: Vec<_> = inside.map(|stop| (stop - corner).into()).collect();
                let keys = thing
                    .keys_for("")
                    .with("path", (!stops.is_empty()).then_some(Value::List(stops)));
                things.extend((!has_scenery || thing.letter().is_none()).then_some((
                    at - corner,
                    thing.kind,
                    keys,
                )));
            }
        }
        Self { size: Point::new(area.width(), area.height()), sketch, tiles, things }
    }
}

/// What is left where an area was: floor if that is inside the room, and otherwise nothing.
fn left_behind(room: &Room, area: Rect) -> Ink {
    let is_inside = area.grown(1).points().all(|at| room.kind(at).is_some());
    if is_inside { Ink::plain(TileType::Floor) } else { Ink::Nothing }
}

impl Draft {
    pub(super) fn clear(&mut self, path: &FilePath, area: Rect) -> Result<String> {
        let room = self.room(path)?;
        let tiles: Vec<_> =
            area.intersection(room.rect()).into_iter().flat_map(Rect::points).collect();
        self.detach(path, &tiles, |_| false)?;
        self.paint(path, &left_behind(&room, area), &tiles)?;
        Ok("Clear".into())
    }

    pub(super) fn cut(
        &mut self,
        path: &FilePath,
        area: Rect,
        only: Option<Kind>,
    ) -> Result<String> {
        match only {
            Some(kind) => self.remove(path, &Vec::from_iter(area.points().map(|at| (at, kind))))?,
            None => _ = self.clear(path, area)?,
        }
        Ok("Cut".into())
    }

    pub(super) fn paste(&mut self, clipping: &Clipping, at: &Spot) -> Result<String> {
        let path = &at.room;
        let corner = at.at + self.grow(path, clipping.tiles.keys().map(|tile| *tile + at.at))?;
        let inks: BTreeMap<_, _> =
            clipping.tiles.iter().map(|(tile, ink)| (*tile + corner, ink.clone())).collect();
        self.detach(path, &inks.keys().copied().collect::<Vec<_>>(), |_| false)?;
        self.lay(path, inks)?;
        for (tile, kind, keys) in &clipping.things {
            let stops: Vec<_> = keys
                .all("path")
                .iter()
                .filter_map(Value::as_point)
                .map(|it| (it + corner).into())
                .collect();
            let keys = keys.with("path", (!stops.is_empty()).then_some(Value::List(stops)));
            self.place(&Spot::new(path, *tile + corner), *kind, &keys)?;
        }
        self.subject = None;
        Ok("Paste".into())
    }

    pub(super) fn move_area(&mut self, path: &FilePath, area: Rect, by: Point) -> Result<String> {
        let behind = left_behind(&self.room(path)?, area);
        self.carry(path, area, by, &behind)?;
        Ok("Move".into())
    }

    /// Moves an area over whatever is there, and returns how much the room's coordinates have grown by.
    fn carry(&mut self, path: &FilePath, area: Rect, by: Point, behind: &Ink) -> Result<Point> {
        let room = self.room(path)?;
        let area = area.intersection(room.rect()).ok_or("There is nothing to move.")?;
        let tiles: Vec<_> = area.points().filter(|at| room.kind(*at).is_some()).collect();
        let shift = self.grow(path, tiles.iter().map(|at| *at + by))?;
        let tiles: Vec<_> = tiles.into_iter().map(|at| at + shift).collect();
        let area = Rect::spanning(area.min() + shift, area.max() + shift);
        let covered: Vec<_> =
            tiles.iter().map(|at| *at + by).filter(|at| !area.contains(*at)).collect();
        self.detach(path, &covered, |_| false)?;
        if *behind != Ink::Nothing {
            self.provide(path, behind)?;
        }
        let room = self.room(path)?;
        let mut cells: Cells =
            tiles.iter().filter_map(|at| Some((*at, room.cell_for(behind, *at)?))).collect();
        cells.extend(tiles.iter().map(|at| (*at + by, room.cell(*at))));
        let motion = Motion { room: path.clone(), area: Some(area), by, only: None };
        self.redraw(path, room.rect(), &cells, Some(motion))?;
        Ok(shift)
    }

    pub(super) fn resize(&mut self, path: &FilePath, side: Dir, by: i32) -> Result<String> {
        let (room, out) = (self.room(path)?, side.offset());
        let (old, step) = (room.rect(), |tiles: i32| Point::new(out.x * tiles, out.y * tiles));
        let length = if out.x == 0 { old.height() } else { old.width() };
        if length + by < 1 {
            return refuse("A room needs at least one row of tiles.");
        }
        let (near, far) =
            if out.x + out.y < 0 { (old.min(), old.max()) } else { (old.max(), old.min()) };
        let edge = Rect::spanning(near, far + step(length - 1));
        let bounds = Rect::spanning(near + step(by), far);
        let mut shift = self.grow(path, [bounds.min(), bounds.max()].into_iter())?;
        let moved = |rect: Rect, shift| Rect::spanning(rect.min() + shift, rect.max() + shift);
        if by < 0 {
            let cut: Vec<_> =
                old.points().filter(|at| !bounds.contains(*at) && !edge.contains(*at)).collect();
            self.detach(path, &cut, |_| false)?;
        }
        if by != 0 {
            self.carry(path, moved(edge, shift), step(by), &Ink::Nothing)?;
        }
        // The side has left a gap, or has been moved onto tiles whose walls must be seen to.
        let filled = edge.points().filter(|at| room.kind(*at).is_some());
        let gap = filled.flat_map(|at| (0..by).map(move |tiles| (at + step(tiles) + shift, at)));
        let gap: BTreeMap<_, _> = gap.collect();
        let mut inks = self.room(path)?.spread(&Ink::Floor, &Vec::from_iter(gap.keys().copied()));
        inks.retain(|at, _| gap.contains_key(at));
        // Ice, pits and the like that reach the side go on to it.
        for (at, end) in gap {
            let is_ground = |look: &Look| {
                (TileType::Pit..=TileType::Crumbling).contains(&look.kind)
                    && room.kind(end - out) == Some(look.kind)
            };
            inks.extend(room.look(end).filter(is_ground).map(|look| (at, Ink::Tile(look))));
        }
        self.lay(path, inks)?;
        shift = shift + self.reframe(path, moved(bounds, shift), None)?;
        let now = self.room(path)?;
        let rim = moved(edge, shift + step(by)).points().filter(|_| by < 0);
        self.lay(
            path,
            rim.filter_map(|at| Some((at, Ink::plain(now.with_outer_walls(at)?)))).collect(),
        )?;
        Ok(format!("Resize to {} × {}", bounds.width(), bounds.height()))
    }
}
