//! What the ground is made of along the map's edge, which the land around it carries on.

use std::collections::BTreeMap;
use std::ops::Range;

use glam::Vec2;
use turnkey_grid::{Dir, Pos, Rect};
use turnkey_prison::{FloorMaterial, Pattern, Site};

use crate::camera::span;

/// A kind of terrain. `None` is the meadow.
pub(super) type Ground = Option<FloorMaterial>;

#[derive(Debug, PartialEq)]
pub(super) struct Border {
    pub(super) map: Rect,
    /// In the order of [`Dir::ALL`].
    pub(super) sides: [Side; 4],
}

#[derive(Debug, PartialEq)]
pub(super) struct Side {
    /// What most of it is made of, roads apart.
    pub(super) usual: Ground,
    /// The whole side in runs, from west to east or north to south.
    pub(super) runs: Vec<(Range<i32>, Ground)>,
}

impl Border {
    pub(super) fn of(site: &Site) -> Self {
        let edges = Dir::ALL.map(|side| edge(site, side));
        let sides = std::array::from_fn(|index| Side::of(&edges[index], &edges[(index + 2) % 4]));
        Self { map: site.extent().rect(), sides }
    }

    pub(super) fn side(&self, side: Dir) -> &Side {
        &self.sides[side as usize]
    }

    /// The ground at a spot beyond the map.
    pub(super) fn ground_at(&self, spot: Vec2) -> Ground {
        let (min, max) = span(self.map);
        let beyond = |at: f32, min: f32, max: f32, [low, high]: [Dir; 2]| {
            (at < min).then_some(low).or((at >= max).then_some(high))
        };
        let flank = beyond(spot.x, min.x, max.x, [Dir::West, Dir::East]);
        match (flank, beyond(spot.y, min.y, max.y, [Dir::North, Dir::South])) {
            (Some(flank), Some(end)) => {
                // A shore carries straight on, so a corner goes with whichever side its tile does.
                let runs = &self.side(flank).runs;
                let tile = if end == Dir::North { runs.first() } else { runs.last() };
                let ashore = tile.is_some_and(|(_, it)| *it != self.side(flank).usual);
                let is_wet = is_water(self.side(flank).usual) && !ashore;
                // A field along part of a side must not come back beyond its other end.
                let runs = &self.side(end).runs;
                let last = if flank == Dir::West { runs.first() } else { runs.last() };
                let is_meadow = last.is_some_and(|(_, it)| it.is_none());
                match is_wet {
                    true => self.side(flank).usual,
                    false => self.side(end).usual.filter(|_| !is_meadow),
                }
            }
            (Some(side), None) => self.side(side).at(spot.y as i32),
            (None, Some(side)) => self.side(side).at(spot.x as i32),
            (None, None) => None,
        }
    }
}

impl Side {
    /// Roads, water and whatever crosses the whole map carry on. A field or a rock ends at the edge.
    fn of(tiles: &[Ground], opposite: &[Ground]) -> Self {
        let mut counts = BTreeMap::<Ground, usize>::new();
        tiles
            .iter()
            .filter(|it| !is_road(**it))
            .for_each(|it| *counts.entry(*it).or_default() += 1);
        let usual = counts.into_iter().max_by_key(|(_, count)| *count).and_then(|(it, _)| it);
        let is_along_road = tiles.iter().all(|it| is_road(*it));
        let mut runs: Vec<(Range<i32>, Ground)> = Vec::new();
        for (at, (&tile, &other)) in (0..).zip(tiles.iter().zip(opposite)) {
            let is_shore = is_water(usual) && at.min(tiles.len() as i32 - 1 - at) < SHORE;
            let carries_on = is_road(tile) || is_water(tile) || tile == other || is_shore;
            let ground = if carries_on && !is_along_road { tile } else { usual };
            match runs.last_mut().filter(|(_, it)| *it == ground || is_road(*it) && is_road(ground))
            {
                Some((run, _)) => run.end += 1,
                None => runs.push((at..at + 1, ground)),
            }
        }
        Self { usual, runs }
    }

    fn at(&self, along: i32) -> Ground {
        self.runs.iter().find(|(run, _)| run.contains(&along)).and_then(|(_, it)| *it)
    }

    /// The roads that leave the map here.
    pub(super) fn roads(&self) -> impl Iterator<Item = &Range<i32>> {
        self.runs.iter().filter(|(_, it)| is_road(*it)).map(|(run, _)| run)
    }
}

/// Land within so many tiles of a corner of a sea is its shore, and no islet.
const SHORE: i32 = 8;

/// The terrain along one side. Grass and a building's floor both count as meadow.
fn edge(site: &Site, side: Dir) -> Vec<Ground> {
    let (width, height) = (site.extent().width(), site.extent().height());
    let tile = |along| match side {
        Dir::North => Pos::new(along, 0, 0),
        Dir::East => Pos::new(width - 1, along, 0),
        Dir::South => Pos::new(along, height - 1, 0),
        Dir::West => Pos::new(0, along, 0),
    };
    let length = if matches!(side, Dir::North | Dir::South) { width } else { height };
    let floors = (0..length).map(|along| site.tile(tile(along)).floor);
    floors.map(|floor| floor.filter(|it| it.def().terrain && it.name() != "grass")).collect()
}

pub(super) fn is_road(ground: Ground) -> bool {
    ground.is_some_and(|it| matches!(it.name(), "road" | "road_marking"))
}

pub(super) fn is_water(ground: Ground) -> bool {
    pattern(ground) == Pattern::Water
}

/// Whatever grows like grass and is not green.
pub(super) fn is_crop(ground: Ground) -> bool {
    let is_ripe = |[red, green, _]: [u8; 3]| red > green;
    pattern(ground) == Pattern::Grass && ground.is_some_and(|it| is_ripe(it.def().colour.0))
}

pub(super) fn pattern(ground: Ground) -> Pattern {
    ground.map_or(Pattern::Grass, |it| it.def().pattern)
}
