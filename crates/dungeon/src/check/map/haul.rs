//! The fewest moves that could bring a room's blocks to its plates, with the walks between pushes.
//!
//! Draw a line between two columns. If more plates than blocks lie east of it, so many blocks must be
//! pushed across, and between two such pushes the hero must come back. Every move crosses one line
//! between columns or one between rows, so the crossings of all the lines add up to a lower bound.

use turnkey_grid::{Point, Rect};

/// A number for each line across one axis. Line `i` lies between the coordinates `i - 1` and `i`.
/// The length is fixed so that the compiler works on all lines at once.
type Lines = [i8; LINES];
const LINES: usize = 32;
/// With no more blocks than this, twice any count still fits in an `i8`.
const MAX_BLOCKS: usize = 24;

/// A coordinate of a tile.
type Axis = fn(Point) -> i32;
const AXES: [Axis; 2] = [|at| at.x, |at| at.y];

/// The ways in which the work in one room may end. Each move there must be a single step.
pub(super) struct Haul(Vec<Ending>);

struct Ending {
    /// The plates that blocks cover.
    plates: Vec<Point>,
    /// How far the hero may be from their last tile.
    slack: u32,
    /// Along each axis: those plates, and the hero's last tile.
    counts: [(Counts, Lines); 2],
}

/// How many of some tiles lie past the next line, and past the one before. A hero who pushes a block
/// forth or back over one of those is a tile behind it, and so crosses this one.
struct Counts {
    past_next: Lines,
    past_previous: Lines,
}

impl Haul {
    pub(super) fn fits(room: Rect, blocks: usize) -> bool {
        room.width().max(room.height()) < LINES as i32 && blocks <= MAX_BLOCKS
    }

    /// For a hero who then leaves by one of some exits.
    pub(super) fn then_leave(plates: &[Point], exits: impl Iterator<Item = Point>) -> Self {
        Self(exits.map(|exit| Ending::new(plates.to_vec(), exit, 0)).collect())
    }

    /// For plates that need only be held at one moment. The last is covered by a block or by the hero.
    pub(super) fn at_once(plates: &[Point]) -> Self {
        let endings = |last: &Point| {
            let others = plates.iter().copied().filter(|plate| plate != last).collect();
            [Ending::new(others, *last, 0), Ending::new(plates.to_vec(), *last, 1)]
        };
        Self(plates.iter().flat_map(endings).collect())
    }

    pub(super) fn moves(&self, blocks: &[Point], hero: Point) -> u32 {
        let now = AXES.map(|axis| (Counts::of(blocks, axis), past([hero], axis, 0)));
        let moves = |ending: &Ending| {
            let loose = blocks.iter().copied().filter(|at| !ending.plates.contains(at));
            let (count, spare) =
                (loose.clone().count() as i8, blocks.len() as i8 - ending.plates.len() as i8);
            // With every plate covered already, nothing says where the hero has to go.
            if count == spare && ending.slack > 0 {
                return 0;
            }
            let along = |axis: usize| {
                let ((blocks, start), (plates, end)) = (&now[axis], &ending.counts[axis]);
                let loose = past(loose.clone(), AXES[axis], 0);
                let crossings = |i: usize| {
                    let forth = plates.past_next[i] - blocks.past_next[i];
                    let back = blocks.past_previous[i] - plates.past_previous[i] - spare;
                    // The hero steps onto the tile of each block that moves, and only spare ones may stay.
                    let forth = forth.max(i8::from(loose[i] > spare) & (1 - start[i]));
                    let back = back.max(i8::from(count - loose[i] > spare) & start[i]);
                    let net = end[i] - start[i];
                    u32::from((2 * forth.max(back + net) - net) as u8)
                };
                (0..LINES).map(crossings).sum::<u32>()
            };
            (along(0) + along(1)).saturating_sub(ending.slack)
        };
        let is_possible = |ending: &&Ending| ending.plates.len() <= blocks.len();
        self.0.iter().filter(is_possible).map(moves).min().unwrap_or(0)
    }
}

impl Ending {
    fn new(plates: Vec<Point>, hero: Point, slack: u32) -> Self {
        let counts = AXES.map(|axis| (Counts::of(&plates, axis), past([hero], axis, 0)));
        Self { plates, slack, counts }
    }
}

impl Counts {
    fn of(tiles: &[Point], axis: Axis) -> Self {
        let [past_next, past_previous] =
            [1, -1].map(|shift| past(tiles.iter().copied(), axis, shift));
        Self { past_next, past_previous }
    }
}

/// For each line, how many tiles lie past the line that is `shift` further on.
fn past(tiles: impl IntoIterator<Item = Point>, axis: Axis, shift: i8) -> Lines {
    let mut lines = [0; LINES];
    for at in tiles {
        let last = axis(at) as i8 - shift;
        (0..LINES).for_each(|i| lines[i] += i8::from(i as i8 <= last));
    }
    lines
}
