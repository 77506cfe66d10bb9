//! 50,000 walkers in a 512×512 prison of four levels.
//!
//! `cargo bench -p turnkey-nav [-- shared|personal]`

#![expect(clippy::disallowed_types, reason = "a benchmark needs a clock")]

#[path = "../tests/scenes/campus.rs"]
mod campus;

use std::time::Instant;

use campus::{Campus, PRISONER};
use pathfinding::prelude::astar;
use turnkey_grid::{Pos, Rect, Rng};
use turnkey_nav::{Crowd, Event, Length, NavMap, Tile};

const WALKERS: u32 = 50_000;
const GOALS: usize = 48;
/// The ticks over which a change of period sends everyone off.
const STAGGER: u32 = 300;
const MAX_TICKS: u32 = 12_000;

/// A crowd under way, and what is measured of it.
struct Run {
    campus: Campus,
    crowd: Crowd,
    milliseconds: Vec<f64>,
    /// For each tick, how many were on their way.
    under_way: Vec<u32>,
    trips: Vec<(Pos, Pos)>,
    arrived: u32,
    walked: u64,
}

fn main() {
    let filter = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    for (name, scene) in [("shared", shared as fn() -> Run), ("personal", personal)] {
        if name.contains(&filter) {
            println!("{name}");
            scene().report();
        }
    }
}

/// Everyone is sent at once to one of dozens of tiles, and a wall goes up every second.
fn shared() -> Run {
    let (mut run, rng) = (Run::new(), &mut Rng::new(1));
    let goals: Vec<_> = (0..GOALS).map(|_| rng.pick(&run.campus.halls).unwrap()[0]).collect();
    run.until_all_arrive(|run, tick| {
        if tick == 0 {
            (0..WALKERS).for_each(|id| run.send(id, *rng.pick(&goals).unwrap()));
        } else if tick % 20 == 0 {
            let wall = run.campus.obstruction(rng);
            run.crowd.edit_map(&mut run.campus.map, wall);
        }
    });
    run
}

/// Everyone goes to a seat of their own in some hall nearby, and then back to bed.
fn personal() -> Run {
    let (mut run, rng) = (Run::new(), &mut Rng::new(1));
    let beds: Vec<_> = run.crowd.walkers().map(|(_, walker)| walker.at()).collect();
    let seats: Vec<_> = beds.iter().map(|bed| run.campus.seat_near(*bed, rng)).collect();
    for goals in [seats, beds] {
        run.until_all_arrive(|run, tick| {
            for id in (tick..WALKERS).step_by(STAGGER as usize).filter(|_| tick < STAGGER) {
                run.send(id, goals[id as usize]);
            }
        });
    }
    run
}

impl Run {
    fn new() -> Self {
        let campus = Campus::new(8);
        let (crowd, (milliseconds, under_way, trips)) = (campus.crowd(WALKERS), Default::default());
        Self { campus, crowd, milliseconds, under_way, trips, arrived: 0, walked: 0 }
    }

    fn send(&mut self, id: u32, goal: Pos) {
        self.trips.push((self.crowd.walker(id).unwrap().at(), goal));
        self.crowd.go(&self.campus.map, id, goal);
    }

    /// Times each tick together with the commands and edits before it.
    fn until_all_arrive(&mut self, mut commands: impl FnMut(&mut Self, u32)) {
        let (target, mut entered) = (self.arrived + WALKERS, Vec::new());
        for tick in 0..MAX_TICKS {
            let start = Instant::now();
            commands(self, tick);
            self.crowd.tick(&self.campus.map, |event| match event {
                Event::Arrived(_) => self.arrived += 1,
                Event::Entered(id, _) => entered.push(id),
                _ => {}
            });
            self.milliseconds.push(start.elapsed().as_secs_f64() * 1e3);
            self.under_way.push(self.trips.len() as u32 - self.arrived);
            for stride in entered.drain(..).map(|id| self.crowd.walker(id).unwrap().stride()) {
                self.walked += u64::from(Length::unobstructed(stride.from, stride.to).0);
            }
            if self.arrived == target {
                break;
            }
        }
    }

    fn report(&self) {
        let (trips, ticks) = (self.trips.len() as f64, self.milliseconds.len());
        println!("  {} of {trips} arrived in {ticks} ticks", self.arrived);
        println!("  every tick:           {}", summary(self.milliseconds.clone()));
        let busy = self.milliseconds.iter().zip(&self.under_way).filter(|(_, n)| **n > WALKERS / 2);
        println!("  with most on the way: {}", summary(busy.map(|(time, _)| *time).collect()));
        println!("  peak memory of the process: {}", peak_memory().unwrap_or("unknown".into()));
        println!("  {:?}", self.campus.map.work());

        let map = Campus::new(8).map;
        let optimum = |(from, to): &(Pos, Pos)| map.distance(*from, *to, PRISONER).unwrap().tiles();
        let shortest = self.trips.iter().map(optimum).sum::<f64>() / trips;
        let walked = self.walked as f64 / f64::from(Length::STRAIGHT.0) / trips;
        let excess = (walked / shortest - 1.0) * 100.0;
        println!("  {walked:.1} tiles a trip, {excess:.1}% over the optimum before any new wall");

        let (sample, start) = (self.trips.iter().step_by(self.trips.len() / 40), Instant::now());
        let lengths: Vec<_> = sample.clone().map(|trip| plain_a_star(&map, *trip)).collect();
        let each = start.elapsed().as_secs_f64() * 1e3 / lengths.len() as f64;
        assert!(sample.map(optimum).eq(lengths.iter().map(|length| length.tiles())));
        let ratio = each * trips / self.milliseconds.iter().sum::<f64>();
        println!("  {ratio:.0}× faster in all than an A* for each, at {each:.1} ms a search");
    }
}

fn summary(mut times: Vec<f64>) -> String {
    times.sort_by(f64::total_cmp);
    let [median, p99, worst] = [50, 99, 100].map(|rank| times[(times.len() - 1) * rank / 100]);
    let (ticks, mean) = (times.len(), times.iter().sum::<f64>() / times.len() as f64);
    format!("mean {mean:.2}, median {median:.2}, p99 {p99:.2}, worst {worst:.1} ms of {ticks}")
}

#[expect(clippy::disallowed_methods, reason = "Linux reports memory in a file")]
fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(format!("{} MB", line.split_whitespace().next()?.parse::<u64>().ok()? / 1024))
}

/// The `pathfinding` crate's A* over tiles, with the same step rule.
fn plain_a_star(map: &NavMap, (from, goal): (Pos, Pos)) -> Length {
    let plain = |pos| matches!(map.tile(pos), Tile::Open | Tile::Stairs);
    let steps = |&at: &Pos| {
        let around = Rect::at(at.point()).grown(1).points().map(move |point| point.on(at.z));
        let level = around.filter(move |to| match (to.x == at.x, to.y == at.y) {
            (false, false) => {
                [at, *to, Pos { x: to.x, ..at }, Pos { y: to.y, ..at }].into_iter().all(plain)
            }
            (same_x, same_y) => same_x != same_y && map.passable(*to, PRISONER),
        });
        let climbs = move |to: &Pos| map.tile(at.min(*to)) == Tile::Stairs && plain(at.max(*to));
        let all = level.chain([at.above(), at.below()].into_iter().filter(climbs));
        all.map(move |to| (to, Length::unobstructed(at, to).0))
    };
    let found = astar(&from, steps, |at| Length::unobstructed(*at, goal).0, |at| *at == goal);
    Length(found.unwrap().1)
}
