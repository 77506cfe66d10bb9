//! The bare ground of the map, and the land around it with its roads.

use glam::{Vec2, vec2};
use turnkey_grid::Dir;
use turnkey_prison::{Pattern, Prison};

use super::border::{self, Border, Ground};
use super::outlook::Outlook;
use super::plants::shaded;
use super::road::{Road, Route};
use super::woods::Woods;
use crate::camera::span;
use crate::scene::Scenery;
use crate::{MeshBuilder, Paint, SLAB, Shape};

pub(super) const LAWN: [u8; 3] = [130, 162, 104];
const MEADOW: [u8; 3] = [116, 150, 96];
const VERGE: [u8; 3] = [190, 184, 150];
const TRACK: [u8; 3] = [172, 156, 116];
const TARMAC: [u8; 3] = [92, 96, 102];
const MARKING: [u8; 3] = [217, 214, 198];
/// The land reaches past the edge of any picture.
const HORIZON: f32 = 12_000.0;
/// Roads have markings for so many metres beyond the map.
const MARKED: f32 = 400.0;
/// The heights of what lies on the ground. All are under the floors, which so stand proud of them.
const COUNTRY: f32 = 0.015;
const KERB: f32 = 0.025;
const ROAD: f32 = 0.035;
const PAINT: f32 = 0.045;
const MAP: f32 = SLAB - 0.04;
const RUTS: f32 = SLAB - 0.025;

#[derive(Debug)]
pub(super) struct Land {
    /// The revision of the site that it is of.
    revision: u64,
    border: Border,
    road: Option<Road>,
    pub(super) route: Option<Route>,
    ground: Shape,
    track: Shape,
    woods: Woods,
}

impl Land {
    /// The land as it is now. What has not changed is taken from the land as it was.
    pub(super) fn of(prison: &Prison, old: Option<Self>) -> Self {
        let (site, revision) = (prison.site(), prison.site().revision());
        let old = match old {
            Some(old) if old.revision == revision => return old,
            old => old,
        };
        let border = Border::of(site);
        let road = Road::of(site, &border);
        let route = road.as_ref().map(|road| road.route(site, prison.deliveries()));
        match old.filter(|old| old.border == border && old.road == road) {
            Some(old) if old.route == route => Self { revision, ..old },
            Some(old) => Self { revision, route, track: track(route), ..old },
            None => Self {
                ground: ground(&border, road.as_ref()),
                woods: Woods::new(&border, road.as_ref(), prison.seed()),
                track: track(route),
                revision,
                border,
                road,
                route,
            },
        }
    }

    pub(super) fn add_to(&self, scenery: &mut Scenery, outlook: &Outlook) {
        scenery.ground.add_unique(&self.track);
        scenery.ground.add_unique(&self.ground);
        self.woods.add_to(scenery, outlook);
    }
}

/// Lays a rectangle between any two corners.
fn lay(mesh: &mut MeshBuilder, [a, b]: [Vec2; 2], height: f32, paint: Paint) {
    mesh.top(a.min(b).extend(0.0), a.max(b).extend(height), paint);
}

/// What lies on top comes first, so that no pixel is shaded twice.
fn ground(border: &Border, road: Option<&Road>) -> Shape {
    let ((min, max), mut mesh) = (span(border.map), MeshBuilder::default());
    lay(&mut mesh, [min, max], MAP, Paint::patterned(LAWN, Pattern::Grass).with(Paint::FLOOR));
    if let Some(road) = road.filter(|road| !road.is_on_map) {
        let (across, length) = ([road.across.start, road.across.end], road.turned(max).x);
        let place = |along, across| road.turned(vec2(along, across));
        let [near, far] = across.map(|it| it as f32);
        add_road(&mut mesh, [near, far], [-MARKED, length + MARKED], place);
        lay(&mut mesh, [place(-HORIZON, near), place(HORIZON, far)], ROAD, paint_of_road());
        let shoulder = [place(-HORIZON, near - 0.6), place(HORIZON, far + 0.6)];
        lay(&mut mesh, shoulder, KERB, Paint::patterned(VERGE, Pattern::Dirt));
    }
    for side in Dir::ALL {
        add_side(&mut mesh, border, side);
    }
    for (x, y) in [(min.x, min.y), (max.x, min.y), (min.x, max.y), (max.x, max.y)] {
        let out = (vec2(x, y) - min.midpoint(max)).signum();
        let paint = paint_of(border.ground_at(vec2(x, y) + out));
        lay(&mut mesh, [vec2(x, y) - out * 0.05, out * HORIZON], COUNTRY - 0.005, paint);
    }
    // It shows only in the hairline cracks between the rest.
    lay(
        &mut mesh,
        [Vec2::splat(-HORIZON), Vec2::splat(HORIZON)],
        -0.1,
        paint_of(border.sides[0].usual),
    );
    mesh.finish()
}

/// The land from one side of the map to the horizon, and a pale line where the map ends.
fn add_side(mesh: &mut MeshBuilder, border: &Border, side: Dir) {
    let (_, size) = span(border.map);
    let place = |out: f32, along: f32| match side {
        Dir::North => vec2(along, -out),
        Dir::East => vec2(size.x + out, along),
        Dir::South => vec2(along, size.y + out),
        Dir::West => vec2(-out, along),
    };
    for (run, ground) in &border.side(side).runs {
        let [from, to] = [run.start, run.end].map(|it| it as f32);
        let strip = |out: f32| [place(0.0, from), place(out, to)];
        if border::is_road(*ground) {
            if run.len() > 3 {
                add_road(mesh, [from, to], [2.0, MARKED], place);
            }
            lay(mesh, strip(HORIZON), ROAD - 0.004, paint_of_road());
        } else {
            let line = ground.map_or(VERGE, |it| shaded(it.def().colour.0, [1.14; 3]));
            lay(mesh, strip(0.3), KERB, Paint::plain(line));
            lay(mesh, strip(HORIZON), COUNTRY, paint_of(*ground));
        }
    }
}

/// The broken line down the middle of a stretch of road.
fn add_road(
    mesh: &mut MeshBuilder,
    [near, far]: [f32; 2],
    [from, to]: [f32; 2],
    place: impl Fn(f32, f32) -> Vec2,
) {
    let middle = near.midpoint(far);
    for along in (from as i32..to as i32).step_by(8).map(|it| it as f32) {
        let dash = [place(along, middle - 0.3), place(along + 4.0, middle + 0.3)];
        lay(mesh, dash, PAINT, Paint::plain(MARKING));
    }
}

fn paint_of_road() -> Paint {
    Paint::patterned(TARMAC, Pattern::Grain)
}

/// A little darker than on the map, so that it is plain where building ends.
fn paint_of(ground: Ground) -> Paint {
    let colour = ground.map_or(MEADOW, |it| shaded(it.def().colour.0, [0.91, 0.92, 0.94]));
    Paint::patterned(colour, border::pattern(ground))
}

/// Two ruts, which any floor covers.
fn track(route: Option<Route>) -> Shape {
    let mut mesh = MeshBuilder::default();
    if let Some(Route { junction, inward, onward, track }) = route.filter(|it| it.track > 0.0) {
        for side in [-1.0, 1.0] {
            let from = junction + inward * 1.5 + onward * side * 0.55;
            let to = junction + inward * (track + 4.0) + onward * side * 1.2;
            lay(&mut mesh, [from, to], RUTS, Paint::patterned(TRACK, Pattern::Dirt));
        }
    }
    mesh.finish()
}
