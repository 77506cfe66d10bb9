//! Translucent marks on tiles: ghosts, cursors and debug layers.

use std::collections::HashMap;

use turnkey_grid::Rect;

use crate::camera::span;
use crate::floor_height;

/// How a mark is filled, so that its colour never speaks alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pattern {
    /// Solid, with faint lines between the tiles.
    Fill,
    /// Diagonal stripes.
    Hatch,
    /// A line round the whole area.
    Outline,
    /// A dot on each tile.
    Dot,
    /// Thin lines between the tiles.
    Grid,
    /// A chequerboard, with four squares to a tile.
    Checks,
    /// Solid, with no lines between the tiles.
    Even,
}

/// The look of marked tiles. Unless told, marks show through whatever stands in front of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mark {
    colour: [u8; 4],
    pattern: Pattern,
    centimetres: u16,
    shows_through: bool,
}

impl Mark {
    /// The tile under the pointer.
    pub const CURSOR: Self = Self::new([255, 255, 255, 235], Pattern::Outline);
    /// Where a room leaks.
    pub const GAP: Self = Self::new([255, 196, 40, 240], Pattern::Dot);
    pub(crate) const GRID: Self = Self::new([255, 255, 255, 44], Pattern::Grid).underfoot();

    /// A flat mark in an sRGB colour with straight alpha.
    pub const fn new(colour: [u8; 4], pattern: Pattern) -> Self {
        Self { colour, pattern, centimetres: 0, shows_through: true }
    }

    /// The mark as paint on the floor, which whatever stands in front hides.
    pub const fn underfoot(self) -> Self {
        Self { shows_through: false, ..self }
    }

    /// The mark as a block so many metres high.
    pub const fn raised(self, metres: f32) -> Self {
        Self { centimetres: (metres * 100.0) as u16, ..self }
    }
}

/// Marked areas, with neighbours of one look joined, so that a huge drag is a few blocks.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Marks(Vec<Area>);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Area {
    tiles: Rect,
    level: i32,
    mark: Mark,
}

/// An area as the shader takes it.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Block {
    corner: [f32; 3],
    size: [f32; 3],
    colour: [u8; 4],
    /// The pattern, and whether it shows through.
    style: [u16; 2],
}

impl Block {
    pub(crate) const ATTRIBUTES: [wgpu::VertexAttribute; 4] =
        wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Unorm8x4, 3 => Uint16x2];

    pub(crate) fn new(tiles: Rect, level: i32, mark: Mark) -> Self {
        let (min, max) = span(tiles);
        Self {
            corner: min.extend(floor_height(level)).into(),
            size: (max - min).extend(f32::from(mark.centimetres) / 100.0).into(),
            colour: mark.colour,
            style: [mark.pattern as u16, mark.shows_through.into()],
        }
    }
}

impl Marks {
    /// Adds an area, joining it to the last if it carries on that one's row.
    pub(crate) fn add(&mut self, tiles: Rect, level: i32, mark: Mark) {
        let (min, max) = (tiles.min(), tiles.max());
        match self.0.last_mut() {
            Some(last)
                if (last.level, last.mark) == (level, mark)
                    && mark.pattern != Pattern::Outline
                    && (last.tiles.max().x + 1, last.tiles.min().y, last.tiles.max().y)
                        == (min.x, min.y, max.y) =>
            {
                last.tiles = last.tiles.union(tiles);
            }
            _ => self.0.push(Area { tiles, level, mark }),
        }
    }

    /// The areas, with equal rows that lie one under the other joined too.
    pub(crate) fn blocks(&self) -> impl Iterator<Item = Block> {
        let mut joined: Vec<Area> = Vec::new();
        let mut open_below = HashMap::new();
        for area in &self.0 {
            let (min, max) = (area.tiles.min(), area.tiles.max());
            let key = |y: i32| (min.x, max.x, y, area.level, area.mark);
            let index = open_below.remove(&key(min.y)).unwrap_or_else(|| {
                joined.push(*area);
                joined.len() - 1
            });
            joined[index].tiles = joined[index].tiles.union(area.tiles);
            if area.mark.pattern != Pattern::Outline {
                open_below.insert(key(max.y + 1), index);
            }
        }
        joined.into_iter().map(|area| Block::new(area.tiles, area.level, area.mark))
    }
}

#[cfg(test)]
mod tests {
    use turnkey_grid::Point;

    use super::*;

    fn blocks(tiles: impl Iterator<Item = Point>, mark: Mark) -> usize {
        let mut marks = Marks::default();
        tiles.for_each(|tile| marks.add(Rect::at(tile), 0, mark));
        marks.blocks().count()
    }

    #[test]
    fn a_dragged_rectangle_is_one_block_and_its_outline_four() {
        let drag = Rect::spanning(Point::new(0, 0), Point::new(255, 255));
        assert_eq!(blocks(drag.points(), Mark::GAP), 1);
        assert_eq!(blocks(drag.outline(), Mark::GAP), 4);
    }

    #[test]
    fn outlined_tiles_keep_an_outline_each() {
        let square = Rect::spanning(Point::new(0, 0), Point::new(1, 1));
        assert_eq!(blocks(square.points(), Mark::CURSOR), 4);
    }
}
