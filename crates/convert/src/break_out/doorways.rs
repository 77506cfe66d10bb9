//! Doors as ways between regions.
//!
//! A dungeon's door has one key and leads one way. That fits doors that stand side by side, or one
//! behind another, between two spaces. Where touching doors turn a corner, branch or need both
//! keys, each becomes a tiny room.

use std::collections::BTreeSet;

use turnkey_grid::{Dir, Pos};
use turnkey_prison::Site;

use super::regions::{Key, OUTSIDE, Passage, Regions, Way, door_key};

/// A straight line of doors between two spaces.
struct Run {
    /// Its first door and its last.
    ends: [Pos; 2],
    spaces: [usize; 2],
    key: Option<Key>,
}

pub(super) fn link(site: &Site, regions: &mut Regions, doors: &[Pos]) {
    let mut left: BTreeSet<_> = doors.iter().copied().collect();
    while let Some(first) = left.pop_first() {
        let (mut group, mut done) = (vec![first], 0);
        while let Some(&door) = group.get(done) {
            group.extend(door.sides().into_iter().filter(|side| left.remove(side)));
            done += 1;
        }
        link_group(site, regions, &group);
    }
}

fn link_group(site: &Site, regions: &mut Regions, group: &[Pos]) {
    let is_exit =
        |door: &Pos| door.z == 0 && door.sides().iter().any(|side| !site.extent().contains(*side));
    let sides = group.iter().flat_map(|door| door.sides());
    let mut spaces: BTreeSet<_> = sides.filter_map(|side| regions.at(side)).collect();
    let has_exit = group.iter().any(is_exit);
    spaces.extend(has_exit.then_some(OUTSIDE));
    if let (Some(&only), 1) = (spaces.first(), spaces.len()) {
        return group.iter().for_each(|door| regions.assign_tile(*door, only));
    }
    let straight = [Dir::South, Dir::East].into_iter().filter(|_| spaces.len() == 2 && !has_exit);
    let straight = straight.filter_map(|dir| Some((dir, runs(site, regions, group, dir)?))).next();
    if let Some((dir, runs)) = straight {
        runs.iter().for_each(|run| join(regions, run, dir));
    } else if !spaces.is_empty() {
        for door in group {
            let index = if is_exit(door) { OUTSIDE } else { regions.add(door.z) };
            regions.all[index].is_doorway = index != OUTSIDE;
            regions.assign_tile(*door, index);
        }
        group.iter().for_each(|door| open_doorway(site, regions, *door));
    }
}

/// The runs that make up a group, if each leads from one space to another.
fn runs(site: &Site, regions: &Regions, group: &[Pos], dir: Dir) -> Option<Vec<Run>> {
    let is_door = |pos: &Pos| door_key(site, *pos).is_some();
    let run = |&first: &Pos| {
        let line = std::iter::successors(Some(first), |pos| Some(pos.step(dir)));
        let doors: Vec<_> = line.take_while(is_door).collect();
        let mut keys: BTreeSet<_> = doors.iter().filter_map(|one| door_key(site, *one)?).collect();
        let (key, last) = (keys.pop_first(), *doors.last()?);
        let spaces = [regions.at(first.step(dir.opposite()))?, regions.at(last.step(dir))?];
        let is_simple = keys.is_empty() && spaces[0] != spaces[1];
        is_simple.then_some(Run { ends: [first, last], spaces, key })
    };
    group.iter().filter(|door| !is_door(&door.step(dir.opposite()))).map(run).collect()
}

fn join(regions: &mut Regions, run: &Run, dir: Dir) {
    let passage = Passage::Door(run.key);
    for (here, there, dir) in [(0, 1, dir), (1, 0, dir.opposite())] {
        let (at, back) = (run.ends[here].point(), run.ends[there].point());
        regions.all[run.spaces[here]].ways.push(Way {
            passage,
            at,
            dir,
            to: run.spaces[there],
            back,
        });
    }
}

/// Links a door that is a region of its own to each region beside it, once.
fn open_doorway(site: &Site, regions: &mut Regions, door: Pos) {
    let Some(index) = regions.at(door) else { return };
    let mut linked = BTreeSet::from([index]);
    for dir in Dir::ALL {
        let side = door.step(dir);
        let Some(to) = regions.at(side).filter(|to| linked.insert(*to)) else { continue };
        let (own, beyond) = (door_key(site, door).flatten(), door_key(site, side));
        let (at, back) = (side.point(), door.point());
        // Between two doors, both sides take the same key, so that there is always a way back.
        let passage = Passage::Door(beyond.flatten().max(own));
        add_way(regions, index, Way { passage, at, dir, to, back });
        // A door beyond adds its own way back.
        if beyond.is_none() {
            let way = Way { passage, at: back, dir: dir.opposite(), to: index, back: at };
            add_way(regions, to, way);
        }
    }
}

/// The outside may touch one tile both by open ground and by a door on the map's edge.
fn add_way(regions: &mut Regions, index: usize, way: Way) {
    let ways = &mut regions.all[index].ways;
    if ways.iter().all(|other| other.at != way.at) {
        ways.push(way);
    }
}
