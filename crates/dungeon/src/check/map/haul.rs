//! The fewest moves that could bring a room's blocks to its plates, with the walks between pushes.
//!
//! Draw a line between two columns. If more plates than blocks lie east of it, so many blocks must be
//! pushed across, and between two such pushes the hero must come back. Every move crosses one line
//! between columns or one between rows, so the crossings of all the lines add up to a lower bound.

use smallvec::SmallVec;
use turnkey_grid::Point;

/// A coordinate of a tile.
type Axis = fn(Point) -> i32;
const AXES: [Axis; 2] = [|at| at.x, |at| at.y];

/// The ways in which the work in one room may end. Each move there must be a single step.
pub(super) struct Haul(Vec<Ending>);

struct Ending {
    /// The plates that blocks cover.
    plates: Vec<Point>,
    /// The hero is on this tile, or so many steps from it.
    hero: (Point, u32),
}

impl Haul {
    /// For a hero who then leaves by one of some exits.
    pub(super) fn then_leave(plates: &[Point], exits: impl Iterator<Item = Point>) -> Self {
        Self(exits.map(|exit| Ending { plates: plates.to_vec(), hero: (exit, 0) }).collect())
    }

    /// For plates that need only be held at one moment. The last is covered by a block or by the hero.
    pub(super) fn at_once(plates: &[Point]) -> Self {
        let endings = |last: &Point| {
            let others = plates.iter().copied().filter(|plate| plate != last).collect();
            [
                Ending { plates: others, hero: (*last, 0) },
                Ending { plates: plates.to_vec(), hero: (*last, 1) },
            ]
        };
        Self(plates.iter().flat_map(endings).collect())
    }

    pub(super) fn moves(&self, blocks: &[Point], hero: Point) -> u32 {
        let moves = |ending: &Ending| {
            let uncovered: SmallVec<[_; 8]> =
                ending.plates.iter().copied().filter(|at| !blocks.contains(at)).collect();
            let loose: SmallVec<[_; 8]> =
                blocks.iter().copied().filter(|at| !ending.plates.contains(at)).collect();
            // With every plate covered already, nothing says where the hero has to go.
            if uncovered.is_empty() && ending.hero.1 > 0 {
                return 0;
            }
            let along = |axis| crossings(axis, &loose, &uncovered, [hero, ending.hero.0]);
            AXES.into_iter().map(along).sum::<u32>().saturating_sub(ending.hero.1)
        };
        self.0.iter().map(moves).min().unwrap_or(0)
    }
}

/// The fewest moves along one axis, for a hero who starts on one tile and ends on another.
fn crossings(axis: Axis, loose: &[Point], uncovered: &[Point], hero: [Point; 2]) -> u32 {
    let [start, end] = hero.map(axis);
    let all = || loose.iter().chain(uncovered).copied().map(axis).chain([start, end]);
    let spare = loose.len() as i32 - uncovered.len() as i32;
    // Line n lies between the coordinates n and n + 1.
    let past = |tiles: &[Point], line| tiles.iter().filter(|at| axis(**at) > line).count() as i32;
    let lacking_past = |line| past(uncovered, line) - past(loose, line);
    let crossings_of = |line| {
        // The hero is one tile behind the block.
        let (mut forth, mut back) = (lacking_past(line + 1), -spare - lacking_past(line - 1));
        // The hero steps onto the tile of every block that is moved, and only spare ones may stay.
        let blocks_past = past(loose, line);
        match start > line {
            false => forth = forth.max((blocks_past > spare).into()),
            true => back = back.max((loose.len() as i32 - blocks_past > spare).into()),
        }
        let net = i32::from(end > line) - i32::from(start > line);
        (2 * forth.max(back.max(0) + net).max(0) - net) as u32
    };
    (all().min().unwrap_or(0) - 1..=all().max().unwrap_or(0)).map(crossings_of).sum()
}
