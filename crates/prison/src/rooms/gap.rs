//! Finds where a room leaks, as a minimum cut: as many tiles must be closed as there are separate
//! ways out, and the tiles where those ways crowd together are the gap.

use std::collections::{BTreeSet, VecDeque};

use turnkey_grid::{Point, Pos, Rect};

use crate::Site;

/// A room with more ways out than this has no gap to speak of: it lacks walls.
const WIDEST_GAP: usize = 12;
/// A way that leads this far from the room counts as leading out.
const SEARCH_MARGIN: u16 = 24;

pub(super) fn find(site: &Site, room: &[Pos]) -> Vec<Pos> {
    let Some(bounds) = room.iter().map(|pos| Rect::at(pos.point())).reduce(Rect::union) else {
        return Vec::new();
    };
    let window = bounds.grown(SEARCH_MARGIN);
    let mut ways =
        Ways { site, window, level: room[0].z, came_from: vec![None; window.area() as usize] };
    let inside: BTreeSet<_> = room.iter().copied().collect();
    for _ in 0..=WIDEST_GAP {
        if let Err(cut) = ways.add_one(room) {
            return cut.into_iter().map(|pos| in_line_with_walls(site, &inside, pos)).collect();
        }
    }
    let open_around = room.iter().flat_map(|pos| pos.sides().map(|side| (*pos, side)));
    let rim = open_around
        .filter(|(_, side)| !inside.contains(side) && !site.tile(*side).divides())
        .map(|(pos, side)| if site.extent().contains(side) { side } else { pos });
    rim.collect::<BTreeSet<_>>().into_iter().collect()
}

/// The cut lies outside the room, so a gap that is painted is one step back from it.
fn in_line_with_walls(site: &Site, inside: &BTreeSet<Pos>, cut: Pos) -> Pos {
    let walls = |pos: Pos| pos.sides().iter().filter(|side| site.tile(**side).divides()).count();
    let is_better =
        |side: &Pos| !site.is_void(cut) && inside.contains(side) && walls(*side) > walls(cut);
    cut.sides().into_iter().find(is_better).unwrap_or(cut)
}

/// Ways out of the room, no two of which share a tile.
struct Ways<'a> {
    site: &'a Site,
    window: Rect,
    level: i32,
    /// For each tile on a way, the tile before it.
    came_from: Vec<Option<usize>>,
}

/// A search enters a tile at node `2 * tile` and leaves it from `2 * tile + 1`. Only one way fits between the two.
type Node = usize;

impl Ways<'_> {
    /// Adds a way, re-routing others if need be. If there is none, gives the tiles that stopped it.
    fn add_one(&mut self, room: &[Pos]) -> Result<(), Vec<Pos>> {
        let mut reached_from: Vec<Option<Node>> = vec![None; 2 * self.came_from.len()];
        let mut pending: VecDeque<Node> = room.iter().map(|pos| 2 * self.index(*pos) + 1).collect();
        pending.iter().for_each(|node| reached_from[*node] = Some(*node));
        while let Some(node) = pending.pop_front() {
            if node % 2 == 1 && self.leads_out(self.pos(node / 2)) {
                self.follow(node, &reached_from);
                return Ok(());
            }
            for next in self.onward(node).into_iter().flatten() {
                if reached_from[next].is_none() {
                    reached_from[next] = Some(node);
                    pending.push_back(next);
                }
            }
        }
        let is_cut =
            |tile: &usize| reached_from[2 * tile].is_some() && reached_from[2 * tile + 1].is_none();
        Err((0..self.came_from.len()).filter(is_cut).map(|tile| self.pos(tile)).collect())
    }

    fn onward(&self, node: Node) -> [Option<Node>; 5] {
        let (tile, used) = (node / 2, self.came_from[node / 2]);
        if node.is_multiple_of(2) {
            // Through a free tile, or back along the way that holds it.
            let next = used.map_or(node + 1, |before| 2 * before + 1);
            return [Some(next), None, None, None, None];
        }
        let enter = |side: Pos| (!self.site.tile(side).divides()).then(|| 2 * self.index(side));
        let [north, east, south, west] = self.pos(tile).sides().map(enter);
        [north, east, south, west, used.map(|_| node - 1)]
    }

    /// Records the way that a search found, from its end back to its start.
    fn follow(&mut self, mut node: Node, reached_from: &[Option<Node>]) {
        while let Some(before) = reached_from[node] {
            if node.is_multiple_of(2) {
                self.came_from[node / 2] = (before != node + 1).then_some(before / 2);
            }
            if before == node {
                break;
            }
            node = before;
        }
    }

    fn leads_out(&self, pos: Pos) -> bool {
        let is_beyond =
            |side: &Pos| !self.window.contains(side.point()) || !self.site.extent().contains(*side);
        self.site.is_void(pos) || pos.sides().iter().any(is_beyond)
    }

    fn index(&self, pos: Pos) -> usize {
        let offset = pos.point() - self.window.min();
        (offset.y * self.window.width() + offset.x) as usize
    }

    fn pos(&self, index: usize) -> Pos {
        let (index, width) = (index as i32, self.window.width());
        (self.window.min() + Point::new(index % width, index / width)).on(self.level)
    }
}
