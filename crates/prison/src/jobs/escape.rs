//! Running for the map's edge, and digging.

use turnkey_grid::{Dir, Pos};

use super::dispatch::{Alarm, summon_guard};
use super::{beds, discipline};
use crate::content::{Activity, Trait};
use crate::geometry::straight_distance;
use crate::people::{Access, Contraband, Happening, Inmate, Job, Offence};
use crate::person_id::PersonId;
use crate::site::Structure;
use crate::state::{FinishedTunnel, Incident, IncidentKind};
use crate::time::Tick;
use crate::world::World;

/// The ticks between a runaway's chances of being seen.
const GLIMPSE: u64 = 12;
/// A way that is longer by fewer tiles than this is as good.
const DETOUR: i32 = 2;
/// The minutes of digging that it takes to get under the cell, and to go a tile with no wall on it.
const SHAFT: u32 = 9 * 60;
const TILE: u32 = 15;

pub(crate) fn sees_a_way_out(world: &World, id: PersonId) -> bool {
    world.now() >= world.state.people.inmate(id).cowed_until
        && world.map.reaches_edge(world.position(id), Access::Runaway.class())
}

pub(crate) fn bolt(world: &mut World, id: PersonId) -> bool {
    let is_off = sees_a_way_out(world, id) && run(world, id);
    if is_off {
        world.record(IncidentKind::Breakout, id);
        world.remember(id, Happening::Ran);
    }
    is_off
}

pub(crate) fn keep_running(world: &mut World, id: PersonId) -> bool {
    // Someone who has just cut a fence has yet to set off.
    if world.state.people[id].task.arrived {
        return bolt(world, id);
    }
    if world.is_stuck(id) && !run(world, id) {
        return false;
    }
    if sees_a_nearer_exit(world, id) {
        run(world, id);
    }
    summon_guard(world, id, Job::Chase(id), Alarm::Seen);
    world.wake_in(id, GLIMPSE);
    true
}

pub(crate) fn get_away(world: &mut World, id: PersonId) {
    world.record(IncidentKind::Escape, id);
    world.state.security.escaped = world.state.security.escaped.saturating_add(1);
    world.state.security.note(|report| report.escaped += 1);
    world.fine(world.content.prices().escape_fine);
    world.dismiss(id);
}

/// Someone with a tool spends the night digging. Says whether they came out at the other end.
pub(crate) fn dig(world: &mut World, id: PersonId, elapsed: u64) -> bool {
    let (task, inmate) = (world.state.people[id].task, world.state.people.inmate(id));
    let is_in_bed = task.job == Job::Sleep && task.arrived && beds::is_at_own_bed(world, id);
    if inmate.contraband != Some(Contraband::Tool)
        || !is_in_bed
        || world.activity_of(id) != Activity::Sleep
        || discipline::is_deterred(world, id, Offence::Escape)
    {
        return false;
    }
    let Some(bed) = inmate.bed else { return false };
    let Some((needed, mouth)) = easiest_tunnel(world, bed) else { return false };
    let inmate = world.state.people.inmate_mut(id);
    let minutes = (elapsed.min(Tick::HOUR) / Tick::MINUTE) as u32
        * if inmate.is(Trait::Tunneller) { 2 } else { 1 };
    inmate.dug = inmate.dug.saturating_add(minutes);
    if inmate.dug < needed {
        return false;
    }
    inmate.dug = 0;
    world.state.tunnels.0.push(FinishedTunnel { from: bed, mouth, who: id, when: world.now() });
    world.put(id, mouth);
    bolt(world, id)
}

/// A prisoner's unfinished tunnel: its start, where it will come out, and how much is dug in per cent.
pub(crate) fn tunnel_under_way(world: &World, inmate: &Inmate) -> Option<(Pos, Pos, u32)> {
    let bed = inmate.bed.filter(|_| inmate.dug > 0)?;
    let (needed, mouth) = easiest_tunnel(world, bed)?;
    Some((bed, mouth, inmate.dug.min(needed) * 100 / needed))
}

/// The tunnel that a prisoner began their latest run from, if they did.
pub(crate) fn tunnel_used_by(world: &World, id: PersonId) -> Option<FinishedTunnel> {
    let is_start = |it: &&Incident| (it.kind, it.who) == (IncidentKind::Breakout, id);
    world.state.tunnels.used_for(world.state.security.incidents.iter().rfind(is_start)?)
}

/// Once a runaway is through the fence, the exit that they chose from inside may be on its far side.
/// They change to a nearer one only if they can run straight to it, so that they never turn back
/// and forth between two.
fn sees_a_nearer_exit(world: &mut World, id: PersonId) -> bool {
    let (at, goal) = (world.position(id), world.walker(id).goal());
    let nearest = world.exit_from(at, Access::Runaway);
    nearest
        .filter(|exit| {
            goal.is_some_and(|goal| {
                straight_distance(at, *exit) + DETOUR < straight_distance(at, goal)
            })
        })
        .is_some_and(|exit| {
            let walk = world.map.distance(at, exit, Access::Runaway.class());
            walk.is_some_and(|walk| {
                walk.whole_tiles() as i32 <= straight_distance(at, exit) + DETOUR
            })
        })
}

fn run(world: &mut World, id: PersonId) -> bool {
    let Some(exit) = world.exit_from(world.position(id), Access::Runaway) else { return false };
    world.set_off(id, Job::Flee, exit, None);
    world.wake_in(id, 1);
    true
}

/// The minutes that the best straight tunnel takes, and where it comes out. Only the ground level can be dug.
fn easiest_tunnel(world: &World, from: Pos) -> Option<(u32, Pos)> {
    let toward = |dir: Dir| {
        let mut minutes = SHAFT;
        let ahead = std::iter::successors(Some(from.step(dir)), |pos| Some(pos.step(dir)));
        for pos in ahead.take_while(|pos| pos.z == 0 && world.site.extent().contains(*pos)) {
            minutes += match world.site.tile(pos).structure {
                Some(Structure::Wall(wall)) => wall.def().dig_minutes,
                _ => TILE,
            };
            if world.map.reaches_edge(pos, Access::Runaway.class()) {
                return Some((minutes, pos));
            }
        }
        None
    };
    Dir::ALL.into_iter().filter_map(toward).min()
}
