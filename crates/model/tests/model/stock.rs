use glam::Vec3;
use turnkey_model::{Finish, stock, stock_names, stock_text};

use crate::{assert_sound, tile, vertices};

const THEMES: [&str; 4] = ["", "cave_", "keep_", "temple_"];
const PEOPLE: [&str; 18] = [
    "prisoner",
    "guard",
    "cook",
    "doctor",
    "janitor",
    "visitor",
    "gardener",
    "warden",
    "chief",
    "psychologist",
    "accountant",
    "operator",
    "dog_handler",
    "armed_guard",
    "teacher",
    "therapist",
    "foreman",
    "parole_officer",
];

fn bounds(name: &str) -> (Vec3, Vec3) {
    stock(name).and_then(|model| model.bounds()).unwrap_or_else(|| panic!("no `{name}`"))
}

#[test]
fn every_design_is_a_faultless_tile_file_that_an_author_could_copy() {
    for name in stock_names() {
        let model = tile(stock_text(name).unwrap()).clean();
        assert_sound(&model, name);
        assert_eq!(Some(model), stock(name), "{name}");
    }
}

#[test]
fn every_theme_has_every_tile_type_with_a_floor_under_it() {
    let types = "floor wall_west wall_north corner_west corner_north \
                 door_west door_north door_south door_east pit ice \
                 spikes crumbling stairs_up stairs_down";
    for name in
        THEMES.iter().flat_map(|theme| types.split(' ').map(move |kind| format!("{theme}{kind}")))
    {
        let (low, high) = bounds(&name);
        assert!(low.max_element() <= 0.001 && high.truncate().min_element() >= 0.999, "{name}");
    }
}

#[test]
fn walls_keep_to_their_edges_and_near_doors_are_low() {
    for theme in THEMES {
        let standing = |kind| {
            let model = stock(&format!("{theme}{kind}")).unwrap();
            vertices(&model).map(|v| v.position).filter(|at| at.z > 0.3).collect::<Vec<_>>()
        };
        assert!(standing("wall_north").iter().chain(&standing("door_north")).all(|at| at.y < 0.3));
        assert!(standing("wall_west").iter().chain(&standing("door_west")).all(|at| at.x < 0.3));
        assert!(standing("door_south").iter().all(|at| at.y > 0.8 && at.z < 0.6));
        assert!(standing("door_east").iter().all(|at| at.x > 0.8 && at.z < 0.6));
    }
}

#[test]
fn what_the_games_move_has_a_part_that_moves() {
    let doors = stock_names()
        .filter(|name| name.contains("door") && *name != "door_console")
        .map(|name| (name, "leaf"));
    let limbs = ["left_leg", "right_leg", "left_arm", "right_arm"];
    let walkers = "hero skeleton boar thief sentinel scarab sun_king merchant pilgrim".split(' ');
    let figures = PEOPLE.into_iter().chain(walkers).flat_map(|name| limbs.map(|limb| (name, limb)));
    let props =
        [("chest", "lid"), ("lever", "handle"), ("plate", "plate"), ("held_plate", "plate")];
    for (name, part) in doors.chain(figures).chain(props) {
        let model = stock(name).unwrap();
        assert_ne!(model.part(part).expect(name).pose(1.0), glam::Mat4::IDENTITY, "{name}");
    }
}

#[test]
fn spikes_rest_inside_the_ground_and_rise_in_proportion() {
    for theme in THEMES {
        let name = format!("{theme}spikes");
        let (low, high) = bounds(&name);
        assert!(low.z > -0.201 && high.z < 0.02, "{name}");
        let model = stock(&name).unwrap();
        let rise = |moved| model.part("spikes").unwrap().pose(moved).transform_point3(Vec3::ZERO).z;
        assert!((rise(0.25) - 0.1).abs() < 0.001 && (rise(1.0) - 0.4).abs() < 0.001, "{name}");
    }
}

#[test]
fn stairs_leave_room_for_the_hero() {
    for theme in THEMES {
        for kind in ["stairs_up", "stairs_down"] {
            let model = stock(&format!("{theme}{kind}")).unwrap();
            assert!(
                vertices(&model).all(|v| v.position.z < 0.1 || v.position.y < 0.47),
                "{theme}{kind}"
            );
        }
    }
}

#[test]
fn what_covers_a_pit_is_as_high_as_its_spikes() {
    for name in ["bridge", "filled_pit"] {
        let (model, tip) = (stock(name).unwrap(), bounds("pit").1.z);
        let over_the_middle = |at: Vec3| at.with_z(0.0).distance(Vec3::new(0.5, 0.5, 0.0)) < 0.03;
        assert!(
            vertices(&model).any(|v| over_the_middle(v.position) && v.position.z > tip),
            "{name}"
        );
    }
}

#[test]
fn a_crack_stands_just_in_front_of_its_wall() {
    let face = |name| {
        let model = stock(name).unwrap();
        let middle = vertices(&model).map(|v| v.position).filter(|at| (0.3..1.0).contains(&at.z));
        middle.map(|at| at.y).fold(0.0, f32::max)
    };
    for wall in ["wall_north", "keep_wall_north", "temple_wall_north"] {
        assert!((0.001..0.02).contains(&(face("crack") - face(wall))), "{wall}");
    }
}

#[test]
fn furniture_fills_its_footprint_and_no_more() {
    let footprints = [
        (1.0, 1.0, "toilet shower weights phone tv metal_detector stairs"),
        (1.0, 2.0, "bed"),
        (2.0, 1.0, "cooker fridge desk"),
        (2.0, 2.0, "medical_bed"),
        (3.0, 1.0, "sink workbench"),
        (3.0, 2.0, "visitor_table"),
        (4.0, 1.0, "table bench"),
        (5.0, 1.0, "serving_table"),
    ];
    for (width, depth, names) in footprints {
        for name in names.split(' ') {
            let (low, high) = bounds(name);
            assert!(
                low.min_element() > -0.001 && high.x < width + 0.001 && high.y < depth + 0.001,
                "{name}"
            );
            assert!(high.x > width - 1.0 && high.y > depth - 1.0, "{name}");
            assert!(stock(name).unwrap().triangles() <= 200, "{name}");
        }
    }
}

#[test]
fn people_are_light_enough_to_draw_in_thousands() {
    for name in PEOPLE {
        assert!(stock(name).unwrap().triangles() <= 160, "{name}");
    }
    assert!(vertices(&stock("prisoner").unwrap()).any(|vertex| vertex.finish == Finish::Tinted));
}
