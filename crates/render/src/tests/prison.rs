use std::time::Duration;

use crate::{Camera, PrisonView, Scene, Shape, floor_height};
use glam::vec3;
use turnkey_grid::{Point, Pos, Rect};
use turnkey_prison::{
    Area, Build, DoorKind, FloorMaterial, ObjectKind, Prison, RoomType, Setup, WallMaterial,
};

use super::pictures::{colour_at, picture, small_camera};

/// A chunk that is all floor has a top and four sides.
const SLAB_TRIANGLES: usize = 10;

/// A 64×64 prison with concrete on all four levels, and a view that has caught up with it.
struct Watched {
    prison: Prison,
    view: PrisonView,
    camera: Camera,
}

fn area([x0, y0, x1, y1]: [i32; 4], level: i32) -> Area {
    Area::new(Rect::spanning(Point::new(x0, y0), Point::new(x1, y1)), level)
}

fn wall(corners: [i32; 4], material: &str) -> Build {
    Build::Wall { area: area(corners, 0), material: WallMaterial::named(material).unwrap() }
}

fn storage(corners: [i32; 4]) -> Build {
    Build::Paint { area: area(corners, 0), room: RoomType::named("storage").unwrap() }
}

impl Watched {
    fn new() -> Self {
        let prison = Prison::new(Setup::new(64, 64)).unwrap();
        let mut watched = Self { prison, view: PrisonView::new(), camera: small_camera(true) };
        watched.camera.look_at(Point::new(16, 16));
        for level in 0..4 {
            let area = area([0, 0, 63, 63], level);
            assert_eq!(
                watched.build(Build::Floor { area, material: FloorMaterial::default() }),
                16
            );
        }
        watched
    }

    /// Builds, and counts the chunks rebuilt for it.
    fn build(&mut self, build: Build) -> u64 {
        self.prison.execute(build.into()).unwrap();
        self.rebuilds()
    }

    fn rebuilds(&mut self) -> u64 {
        let before = self.view.stats().rebuilt;
        self.camera.settle();
        self.view.advance(f32::INFINITY);
        self.view.update(&self.prison, &self.camera, Duration::MAX);
        self.view.stats().rebuilt - before
    }

    fn scene(&self) -> Scene {
        self.view.scene(&self.prison, &self.camera)
    }

    fn colour_at(&self, x: f32, y: f32, z: f32) -> [u8; 3] {
        colour_at(&picture(self.scene()), &self.camera, vec3(x, y, z))
    }
}

#[test]
fn one_wall_rebuilds_one_chunk_even_on_its_border() {
    let mut watched = Watched::new();
    assert_eq!(watched.build(wall([5, 5, 5, 5], "brick")), 1);
    assert_eq!(watched.build(wall([15, 15, 15, 15], "brick")), 1);
    assert_eq!(watched.build(wall([16, 15, 16, 15], "fence")), 1);
}

#[test]
fn painting_a_room_rebuilds_nothing() {
    let mut watched = Watched::new();
    let before = watched.scene();
    assert_eq!(watched.build(storage([10, 10, 40, 40])), 0);
    assert!(watched.scene() != before);
}

#[test]
fn going_through_four_levels_toggling_walls_and_turning_rebuild_nothing() {
    let mut watched = Watched::new();
    for step in 0..4 {
        watched.camera.set_level(step);
        watched.camera.turn_by(1);
        watched.view.set_full_walls(step % 2 == 0);
        assert_eq!(watched.rebuilds(), 0);
    }
}

#[test]
fn an_unchanged_prison_gives_an_equal_scene() {
    let mut watched = Watched::new();
    watched.build(storage([10, 10, 40, 40]));
    let before = watched.scene();
    watched.prison.tick();
    watched.rebuilds();
    assert!(watched.scene() == before);
}

#[test]
fn with_no_time_to_spare_one_chunk_is_rebuilt_a_frame_and_one_in_view_first() {
    let Watched { prison, camera, .. } = Watched::new();
    let mut view = PrisonView::new();
    assert!(view.update(&prison, &camera, Duration::ZERO));
    assert_eq!((view.stats().rebuilt, view.stats().queued), (1, 63));
    assert_eq!(view.scene(&prison, &camera).triangles(), SLAB_TRIANGLES);
}

#[test]
fn levels_above_and_chunks_out_of_view_are_left_out() {
    let mut watched = Watched::new();
    assert_eq!(watched.scene().triangles(), 4 * SLAB_TRIANGLES);
    watched.build(Build::Wall { area: area([16, 16, 17, 17], 1), material: Default::default() });
    watched.build(wall([60, 60, 62, 62], "brick"));
    assert_eq!(watched.scene().triangles(), 4 * SLAB_TRIANGLES);
}

#[test]
fn a_fence_across_a_chunk_border_is_drawn_as_one_inside_a_chunk() {
    let triangles_added = |corners| {
        let mut watched = Watched::new();
        let before = watched.scene().triangles();
        watched.build(wall(corners, "fence"));
        watched.scene().triangles() - before
    };
    assert_eq!(triangles_added([15, 15, 18, 18]), triangles_added([10, 10, 13, 13]));
}

#[test]
fn walls_are_a_metre_high_until_they_are_raised() {
    let mut watched = Watched::new();
    watched.camera.set_top_down(false);
    let floor = watched.colour_at(16.5, 16.5, 2.0);
    watched.build(wall([16, 16, 16, 16], "perimeter"));
    let is_dark_at = |watched: &Watched, z| watched.colour_at(16.5, 16.5, z)[0] < floor[0] - 70;
    assert_eq!([is_dark_at(&watched, 1.0), is_dark_at(&watched, 3.0)], [true, false]);
    watched.view.set_full_walls(true);
    watched.rebuilds();
    assert!(is_dark_at(&watched, 3.0));
}

#[test]
fn a_room_is_red_across_chunks_until_it_has_a_door() {
    let mut watched = Watched::new();
    let is_red = |watched: &Watched| {
        let [red, green, _] = watched.colour_at(15.5, 15.5, floor_height(0));
        red > green + 20
    };
    assert!(!is_red(&watched));
    watched.build(wall([12, 12, 50, 20], "brick"));
    watched.build(storage([13, 13, 49, 19]));
    assert!(is_red(&watched));
    watched.build(Build::Door { at: Pos::new(50, 16, 0), kind: DoorKind::Plain, axis: None });
    assert!(!is_red(&watched));
}

#[test]
fn every_object_and_door_has_a_model() {
    let objects = ObjectKind::all().map(|kind| kind.name().to_owned());
    let doors = DoorKind::ALL.iter().map(|kind| format!("{}_door", kind.name()));
    for name in objects.chain(doors).chain(["stairs".to_owned()]) {
        assert!(Shape::stock(&name).triangles() > 0, "{name}");
    }
}
