//! The bus, which stops when prisoners come, and the lorry, which brings the food for each meal.

use glam::Vec2;
use turnkey_prison::{Prison, Role, Tick};

use super::road::Route;
use crate::scene::Batches;
use crate::{Camera, Instance, Shape, floor_height};

/// The game minutes that a vehicle takes to come, stays, and takes to leave.
const COMING: f32 = 8.0;
const STAYING: f32 = 5.0;
const LEAVING: f32 = 9.0;
/// Of those last, the minutes in which it backs down a track.
const BACKING: f32 = 3.5;
/// It comes from, and goes to, so many metres along the road.
const DISTANCE: f32 = 170.0;
/// From the middle of a vehicle to each axle.
const AXLE: f32 = 2.4;
/// The lorry stops at this minute of its hour, between two buses.
const LORRY_MINUTE: u64 = 15;
/// Foreseeing a bus looks at every bed. With more prisoners it shows only once it has stopped.
const MOST_PRISONERS_TO_FORESEE: usize = 5000;

#[derive(Debug, Default)]
pub(super) struct Traffic {
    /// When each stops, or stopped last.
    bus: Option<Tick>,
    lorry: Option<Tick>,
    /// The bus and the lorry that the prison was last asked about.
    asked: [Option<Tick>; 2],
}

impl Traffic {
    pub(super) fn update(&mut self, prison: &Prison) {
        let now = prison.now();
        let mut is_new = |vehicle: usize, stop: Tick| {
            minutes_since(stop, now, 0.0) >= -COMING
                && self.asked[vehicle].replace(stop) != Some(stop)
        };
        let (bus, lorry) =
            (prison.next_bus(), Tick(now.0 - now.0 % Tick::HOUR + LORRY_MINUTE * Tick::MINUTE));
        let is_foreseen = is_new(0, bus)
            && prison.headcount(Role::Prisoner) <= MOST_PRISONERS_TO_FORESEE
            && prison.expects_bus();
        if is_new(1, lorry) && prison.expects_food() {
            self.lorry = Some(lorry);
        }
        self.bus = self.bus.max(prison.last_bus()).max(is_foreseen.then_some(bus));
    }

    /// The name, the place and the heading of each vehicle that is about.
    pub(super) fn vehicles(
        &self,
        route: Route,
        (now, fraction): (Tick, f32),
    ) -> impl Iterator<Item = (&'static str, Vec2, Vec2)> {
        [("bus", self.bus), ("lorry", self.lorry)].into_iter().filter_map(move |(name, stop)| {
            let [front, back] = axles(route, minutes_since(stop?, now, fraction))?;
            Some((name, front.midpoint(back), (front - back).normalize()))
        })
    }
}

/// Adds those that are in view.
pub(super) fn add_to(
    things: &mut Batches,
    vehicles: impl Iterator<Item = (&'static str, Vec2, Vec2)>,
    camera: &Camera,
) {
    for (name, spot, heading) in vehicles {
        let spot = spot.extend(floor_height(0));
        if camera.sight().sees_near(spot, Vec2::splat(12.0)) {
            things.add(&Shape::stock(name), Instance::standing(spot, heading));
        }
    }
}

fn minutes_since(then: Tick, now: Tick, fraction: f32) -> f32 {
    (now.since(then) as f32 - then.since(now) as f32 + fraction) / Tick::MINUTE as f32
}

/// Where the front and the back axle are, so many minutes after the vehicle has stopped.
fn axles(route: Route, minutes: f32) -> Option<[Vec2; 2]> {
    let on_route = |before: f32| [-AXLE, AXLE].map(|axle| route.spot(before + axle));
    let (backed, backing) =
        if route.track > 0.0 { (route.track + 2.0 * AXLE, BACKING) } else { (0.0, 0.0) };
    let gone = minutes - STAYING;
    if !(-COMING..STAYING + LEAVING).contains(&minutes) {
        None
    } else if gone <= 0.0 {
        Some(on_route((route.track + DISTANCE) * (minutes.min(0.0) / COMING).powi(2)))
    } else if gone < backing {
        let share = gone / backing;
        Some(on_route(backed * share * share * (3.0 - 2.0 * share)))
    } else {
        let driven = DISTANCE * ((gone - backing) / (LEAVING - backing)).powi(2);
        Some(on_route(backed).map(|axle| axle + route.onward * driven))
    }
}
