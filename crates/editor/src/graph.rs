//! A dungeon as a graph of its rooms.

use std::collections::{BTreeMap, BTreeSet};

use turnkey_dungeon::TileType;
use turnkey_grid::{Dir, Point, Rect};

use crate::links::Way;
use crate::names::{FilePath, is_same};
use crate::room::{Kind, Thing};
use crate::{Files, Input, Topic, Value};

/// The rooms of a dungeon on a grid, and what joins them.
#[derive(Debug, Default)]
pub struct Graph {
    /// The rooms, nearest to the start first.
    pub nodes: Vec<Node>,
    /// The ways between them. One that has a way straight back is listed once.
    pub edges: Vec<Edge>,
}

/// A room.
#[derive(Debug)]
pub struct Node {
    /// Its file.
    pub room: FilePath,
    /// Its place. Where it can be, a room is on that side of its neighbour on which their door is.
    pub cell: Point,
    /// The keys of doors that can be had in it.
    pub keys: Vec<String>,
    /// The switches that it has a worker of.
    pub switches: Vec<String>,
}

/// A way from one room to another.
#[derive(Debug)]
pub struct Edge {
    /// The places of its rooms among the nodes.
    pub ends: [usize; 2],
    /// The way that leads from the first.
    pub way: Way,
    /// Whether another leads straight back.
    pub is_two_way: bool,
    /// The items that unlock it, from either side.
    pub keys: Vec<String>,
    /// The switches that it depends on, from either side.
    pub switches: Vec<String>,
}

impl Thing {
    /// The names in some of its keys.
    pub fn names(&self, keys: &[&str]) -> Vec<String> {
        let values = keys.iter().filter_map(|key| self.keys.get(key));
        values.flat_map(Value::counted).map(|(name, _)| name.to_owned()).collect()
    }

    /// The switches that it depends on.
    pub fn depends_on(&self) -> Vec<String> {
        self.names(&["opened_by", "shut_by", "shown_by", "hidden_by"])
    }
}

fn unique(names: impl IntoIterator<Item = String>) -> Vec<String> {
    BTreeSet::from_iter(names).into_iter().collect()
}

impl Files {
    /// The rooms that ways lead to from the start, the nearest first.
    pub fn by_distance(&self, dungeon: &str) -> Vec<FilePath> {
        let links = self.links(dungeon);
        let first = links.start.as_ref().map(|start| &start.room).or(self.rooms(dungeon).next());
        let (mut order, mut seen) = (Vec::from_iter(first.cloned()), BTreeSet::from_iter(first));
        let mut next = 0;
        while let Some(room) = order.get(next) {
            let onward = links.ways_in(room).iter().filter_map(|way| way.room.as_ref());
            order.extend(onward.filter(|room| seen.insert(room)).cloned().collect::<Vec<_>>());
            next += 1;
        }
        order
    }

    /// A dungeon's graph.
    pub fn graph(&self, dungeon: &FilePath) -> Graph {
        let (links, mut graph) = (self.links(dungeon), Graph::default());
        let keys = unique(links.ways.iter().flat_map(|way| way.thing.names(&["key", "needs"])));
        let mut workers = BTreeMap::<FilePath, Vec<String>>::new();
        for mention in self
            .mentions(dungeon, Topic::Switch)
            .iter()
            .filter(|it| it.field.input == Input::Switch)
        {
            workers
                .entry(mention.file.clone())
                .or_default()
                .extend(mention.names().into_iter().map(String::from));
        }
        let mut places = BTreeMap::new();
        for (room, cell) in self.cells(dungeon) {
            let things =
                self.room(&room).map(|it| it.things(Kind::works_switches)).unwrap_or_default();
            let loot =
                things.iter().flat_map(|it| it.names(&["contents", "gives", "sells", "drops"]));
            let keys = unique(loot.filter(|item| keys.iter().any(|key| is_same(key, item))));
            let own = things.iter().flat_map(|it| it.names(&["switch"]));
            let switches = unique(own.chain(workers.remove(&room).unwrap_or_default()));
            places.insert(room.clone(), graph.nodes.len());
            graph.nodes.push(Node { room, cell, keys, switches });
        }
        for way in &links.ways {
            let (Some(to), back) = (&way.room, links.partner(way)) else { continue };
            if *to != way.from.room && back.is_none_or(|back| way.from < back.from) {
                let both = || [Some(way), back].into_iter().flatten().map(|way| &way.thing);
                graph.edges.push(Edge {
                    ends: [places[&way.from.room], places[to]],
                    way: way.clone(),
                    is_two_way: back.is_some(),
                    keys: unique(both().flat_map(|thing| thing.names(&["key", "needs"]))),
                    switches: unique(both().flat_map(Thing::depends_on)),
                });
            }
        }
        graph
    }

    /// A place for each room. Rooms that nothing joins to the others go below them.
    fn cells(&self, dungeon: &FilePath) -> Vec<(FilePath, Point)> {
        let links = self.links(dungeon);
        let (mut cells, mut placed, mut taken) =
            (Vec::<(FilePath, Point)>::new(), BTreeSet::new(), BTreeSet::new());
        let (mut next, mut loose) = (0, None);
        for first in self.by_distance(dungeon).first().into_iter().chain(self.rooms(dungeon)) {
            let below = taken.last().map(|last: &Point| Point::new(0, last.y + 1));
            loose = loose.or(below.filter(|_| !placed.contains(first)));
            let mut wanted = vec![(first.clone(), loose.unwrap_or_default())];
            loop {
                for (room, near) in wanted.drain(..).filter(|(room, _)| placed.insert(room.clone()))
                {
                    let rings = (0..u16::MAX).map(|size| Rect::at(near).grown(size).outline());
                    let gap = |at: &Point| (at.x - near.x).abs() + 2 * (at.y - near.y).abs();
                    let free = rings
                        .filter_map(|ring| ring.filter(|at| !taken.contains(at)).min_by_key(gap))
                        .next();
                    taken.insert(free.unwrap_or(near));
                    cells.push((room, free.unwrap_or(near)));
                }
                let Some((room, cell)) = cells.get(next) else { break };
                let view = self.room(room);
                for way in links.ways_in(room) {
                    let side =
                        view.as_ref().and_then(|it| it.kind(way.from.at)).and_then(TileType::door);
                    wanted.extend(
                        way.room.clone().map(|to| (to, cell.step(side.unwrap_or(Dir::South)))),
                    );
                }
                wanted.sort_by_key(|(_, near)| taken.contains(near));
                next += 1;
            }
        }
        cells
    }
}
