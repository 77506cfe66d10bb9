//! A prison of cell blocks on four levels, with streets between them.
//!
//! Each block is 58 tiles square. It has a hall with tables, five corridors with two rows of cells
//! each, an aisle along both ends of those, four stairs on each level and eight outer doors.

use turnkey_grid::{Extent, Point, Pos, Rect, Rng};
use turnkey_nav::{Class, Classes, Crowd, NavMap, Tile};

pub(crate) const PRISONER: Class = Class::new(1);
/// Tiles from one block to the next.
const PITCH: i32 = 64;
const LEVELS: i32 = 4;
const DOOR: Tile = Tile::Door(Classes::ALL);

pub(crate) struct Campus {
    pub(crate) map: NavMap,
    /// A tile in each cell.
    pub(crate) beds: Vec<Pos>,
    /// The tiles beside tables, for each hall.
    pub(crate) halls: Vec<Vec<Pos>>,
}

impl Campus {
    /// So many blocks along each side.
    pub(crate) fn new(blocks: i32) -> Self {
        let extent = Extent::new(blocks * PITCH, blocks * PITCH, LEVELS).unwrap();
        let mut campus = Self { map: NavMap::new(extent), beds: Vec::new(), halls: Vec::new() };
        campus.map.fill(extent.rect(), 0, Tile::Open);
        for block in Rect::spanning(Point::new(0, 0), Point::new(blocks - 1, blocks - 1)).points() {
            for level in 0..LEVELS {
                campus.storey(Pos::new(block.x * PITCH + 3, block.y * PITCH + 3, level));
            }
        }
        campus
    }

    fn storey(&mut self, corner: Pos) {
        let at = |x, y| corner + Point::new(x, y);
        let mut fill = |(left, top), (right, bottom), tile| {
            let rect = Rect::spanning(at(left, top).point(), at(right, bottom).point());
            self.map.fill(rect, corner.z, tile);
        };
        fill((0, 0), (57, 57), Tile::Blocked);
        fill((1, 1), (3, 56), Tile::Open);
        fill((54, 1), (56, 56), Tile::Open);
        fill((1, 1), (56, 5), Tile::Open);
        let mut seats = Vec::new();
        for x in (8..50).step_by(7) {
            fill((x, 3), (x + 3, 3), Tile::Blocked);
            seats.extend((x..x + 4).flat_map(|x| [at(x, 2), at(x, 4)]));
        }
        for y in (7..57).step_by(10).map(|top| top + 4) {
            fill((1, y - 1), (56, y + 1), Tile::Open);
            for x in (5..51).step_by(4) {
                for side in [-1, 1] {
                    fill((x, y + 3 * side), (x + 2, y + 4 * side), Tile::Open);
                    fill((x + 1, y + 2 * side), (x + 1, y + 2 * side), DOOR);
                    self.beds.push(at(x, y + 4 * side));
                }
            }
        }
        for tile in [(1, 16), (56, 16), (1, 46), (56, 46)] {
            fill(tile, tile, Tile::Stairs);
        }
        let sides = [(0, 11), (0, 41), (57, 21), (57, 51), (2, 0), (55, 0), (2, 57), (55, 57)];
        for tile in sides.into_iter().filter(|_| corner.z == 0) {
            fill(tile, tile, DOOR);
        }
        self.halls.push(seats);
    }

    /// A crowd in the cells, which are filled evenly.
    pub(crate) fn crowd(&self, size: u32) -> Crowd {
        let mut crowd = Crowd::new(self.map.extent());
        for id in 0..size {
            crowd.add(
                &self.map,
                id,
                self.beds[id as usize * self.beds.len() / size as usize],
                PRISONER,
            );
        }
        crowd
    }

    /// A seat in some hall that is at most a block away, on any level.
    pub(crate) fn seat_near(&self, bed: Pos, rng: &mut Rng) -> Pos {
        let blocks = self.map.extent().width() / PITCH;
        let mut near = |tile: i32| (tile / PITCH + rng.within(-1..=1)).clamp(0, blocks - 1);
        let block = near(bed.y) * blocks + near(bed.x);
        let hall = &self.halls[(block * LEVELS + rng.within(0..=LEVELS - 1)) as usize];
        *rng.pick(hall).unwrap()
    }

    /// A wall that takes away the best way for many: across a street, an aisle or a corridor.
    pub(crate) fn obstruction(&self, rng: &mut Rng) -> Vec<(Pos, Tile)> {
        let mut block = || rng.within(0..=self.map.extent().width() / PITCH - 1) * PITCH;
        let corner = Point::new(block(), block());
        let (from, to, level) = match rng.below(3) {
            0 => ((30, -3), (30, 2), 0),
            1 => ((4, 29), (6, 29), rng.within(0..=LEVELS - 1)),
            _ => ((31, 33), (31, 35), rng.within(0..=LEVELS - 1)),
        };
        let [from, to] = [from, to].map(|(x, y)| corner + Point::new(x, y));
        Rect::spanning(from, to).points().map(|point| (point.on(level), Tile::Blocked)).collect()
    }
}
