//! Finds where a room leaks, as a minimum cut: as many tiles must be closed as there are separate
//! ways out, and the tiles where those ways crowd together are the gap. An enclosed room leaks
//! into the paint of other types.

use std::collections::{BTreeSet, VecDeque};

use turnkey_grid::{Dir, Point, Pos, Rect};

use crate::content::RoomType;
use crate::site::Site;

/// A room with more ways out than this has no gap to speak of: it lacks walls.
const WIDEST_GAP: usize = 12;
/// A way that leads this far from the room counts as leading out.
const SEARCH_MARGIN: u16 = 48;

pub(super) fn find(site: &Site, room: &[Pos], is_enclosed: bool) -> Vec<Pos> {
    let Some(bounds) = room.iter().map(|pos| Rect::at(pos.point())).reduce(Rect::union) else {
        return Vec::new();
    };
    let window = bounds.grown(SEARCH_MARGIN);
    let (level, own_paint) = (room[0].z, site.tile(room[0]).room.filter(|_| is_enclosed));
    let came_from = vec![None; window.area() as usize];
    let mut ways = Ways { site, window, level, own_paint, came_from };
    for _ in 0..=WIDEST_GAP {
        if let Err(cut) = ways.add_one(room) {
            return ways.in_line_with_walls(room, cut);
        }
    }
    let inside: BTreeSet<_> = room.iter().copied().collect();
    let open_around = room.iter().flat_map(|pos| pos.sides().map(|side| (*pos, side)));
    let rim = open_around
        .filter(|(_, side)| !inside.contains(side) && !site.tile(*side).divides())
        .map(|(pos, side)| if site.extent().contains(side) { side } else { pos });
    rim.collect::<BTreeSet<_>>().into_iter().collect()
}

/// Groups the tiles that touch, if only by a corner.
fn clusters(tiles: &[Pos]) -> Vec<Vec<Pos>> {
    let mut clusters: Vec<Vec<Pos>> = Vec::new();
    for tile in tiles {
        let touches = |other: &Pos| Rect::at(tile.point()).grown(1).contains(other.point());
        let near = clusters.extract_if(.., |cluster| cluster.iter().any(touches));
        let joined = near.flatten().chain([*tile]).collect();
        clusters.push(joined);
    }
    clusters
}

/// The straight line of floor from a wall, through `start`, to another wall within `most` tiles.
fn doorway(site: &Site, start: Pos, dir: Dir, most: usize) -> Option<Vec<Pos>> {
    let is_wall = |pos: &Pos| site.tile(*pos).divides();
    let onward = std::iter::successors(Some(start), |pos| Some(pos.step(dir)));
    let line: Vec<_> = onward.take(most + 1).take_while(|pos| !is_wall(pos)).collect();
    let has_floor = |pos: &Pos| site.extent().contains(*pos) && !site.is_void(*pos);
    let fits = (1..=most).contains(&line.len()) && line.iter().all(has_floor);
    (fits && is_wall(&start.step(dir.opposite()))).then_some(line)
}

/// Ways out of the room, no two of which share a tile.
struct Ways<'a> {
    site: &'a Site,
    window: Rect,
    level: i32,
    /// If there is one, any other paint counts as out.
    own_paint: Option<RoomType>,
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

    /// The cut nearest to the room bulges out of a hole in a wall. Puts the hole itself in the
    /// place of each bulge, wherever that seals the room as well.
    fn in_line_with_walls(&self, room: &[Pos], mut cut: Vec<Pos>) -> Vec<Pos> {
        for bulge in clusters(&cut) {
            let starts = bulge.iter().copied().chain(bulge.iter().flat_map(|pos| pos.sides()));
            let holes = starts
                .flat_map(|start| Dir::ALL.map(|dir| doorway(self.site, start, dir, bulge.len())));
            let others = || cut.iter().copied().filter(|pos| !bulge.contains(pos));
            let mut cuts = holes.flatten().map(|hole| others().chain(hole).collect::<Vec<_>>());
            if let Some(straightened) = cuts.find(|cut| self.is_sealed(room, cut)) {
                cut = straightened;
            }
        }
        cut
    }

    /// Whether closing these tiles would leave some of the room, and no way out of it.
    fn is_sealed(&self, room: &[Pos], closed: &[Pos]) -> bool {
        let mut seen = vec![false; self.came_from.len()];
        let mut pending = room.to_vec();
        while let Some(pos) = pending.pop() {
            let is_shut = closed.contains(&pos) || self.site.tile(pos).divides();
            if is_shut || std::mem::replace(&mut seen[self.index(pos)], true) {
                continue;
            }
            if self.leads_out(pos) {
                return false;
            }
            pending.extend(pos.sides());
        }
        seen.contains(&true)
    }

    fn leads_out(&self, pos: Pos) -> bool {
        let is_beyond =
            |side: &Pos| !self.window.contains(side.point()) || !self.site.extent().contains(*side);
        let is_another_room = |own| self.site.tile(pos).room.is_some_and(|paint| paint != own);
        self.own_paint.is_some_and(is_another_room)
            || self.site.is_void(pos)
            || pos.sides().iter().any(is_beyond)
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
