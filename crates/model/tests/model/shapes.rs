use glam::{Vec3, vec3};
use turnkey_model::Finish;

use crate::{area, assert_bounds, assert_near, assert_sound, load, png, tile, vertices, volume};

const CUBE: &str = "box = [[0, 0, 0], [1, 1, 1]]\n";
const PEG: &str = "box = [[0.6, 0, 0], [1, 0.2, 0.5]]\n";

#[test]
fn every_solid_is_closed_and_faces_outwards() {
    let volumes = [
        ("box = [[1, 0, 2], [0, 3, 0]]", 6.0),
        ("box = [[0, 0, 0], [1, 1, 1]]\ntaper = 0", 1.0 / 3.0),
        ("box = [[0, 0, 0], [1, 1, 1]]\ntaper = [1, 0]", 0.5),
        ("box = [[0, 0, 0], [1, 1, 1]]\nbevel = 0.25", 0.75 + 1.75 / 12.0),
        ("cylinder = [[0, 0, 0], [0, 0, 1]]\nradius = 1\nsides = 4", 2.0),
        ("cylinder = [[0, 4, 3], [0, 0, 0]]\nradius = [1, 0]\nsides = 4", 10.0 / 3.0),
        ("ball = [0, 0, 0]\nradius = [1, 1, 2]\nsides = 4", 4.0),
        ("prism = [[0, 0], [2, 0], [2, 1], [1, 1], [1, 2], [0, 2]]\nspan = [0, 1]", 3.0),
        ("prism = [[0, 0], [1, 0], [0, 1]]\nspan = [2, 0]\naxis = 'x'", 1.0),
        ("prism = [[0, 0], [1, 0], [0, 1]]\nspan = [0, 2]\naxis = 'y'", 1.0),
    ];
    for (text, expected) in volumes {
        for mirror in ["", "flip = 'diagonal'", "scale = [-1, 1, 1]"] {
            let model = tile(&format!("{text}\n{mirror}")).clean();
            assert_sound(&model, text);
            assert_near(volume(&model), expected);
        }
    }
}

#[test]
fn a_rounded_or_rough_box_stays_closed() {
    for trim in ["round = 0.1", "rough = 0.02"] {
        let here = volume(&tile(&format!("{CUBE}{trim}")).clean());
        let there = volume(&tile(&format!("{CUBE}{trim}\noffset = [3, 2, 1]")).clean());
        assert_near(here, there);
        assert!((0.9..1.1).contains(&here) && here != 1.0, "{here}");
    }
}

#[test]
fn hidden_sides_are_left_out_and_the_top_takes_its_own_colour() {
    let model =
        tile(&format!("{CUBE}hide = ['bottom', 'west']\ncolour = '#f00'\ntop = '#0000FF'")).clean();
    assert_eq!(model.triangles(), 8);
    for vertex in vertices(&model) {
        assert!(![Vec3::NEG_Z, Vec3::NEG_X].contains(&vertex.normal));
        assert_eq!(vertex.colour, if vertex.normal == Vec3::Z { [0, 0, 255] } else { [255, 0, 0] });
    }
}

#[test]
fn raw_faces_may_be_concave_and_show_from_both_sides() {
    let model = tile(
        "vertices = [[2, 0, 0], [2, 1, 0], [1, 1, 0], [1, 2, 0], [0, 2, 0], [0, 0, 0]]
         faces = [[0, 1, 2, 3, 4, 5]]",
    )
    .clean();
    assert_near(area(&model), 2.0 * 3.0);
    assert_eq!(vertices(&model).map(|vertex| vertex.normal).sum::<Vec3>(), Vec3::ZERO);
}

#[test]
fn raw_vertices_keep_their_colours_and_texture_coordinates() {
    let text = "vertices = [[0, 0, 0], [1, 0, 0], [0, 1, 0]]
                faces = [[0, 1, 2]]
                colours = ['#f00', '#0f0', '#00f']
                uvs = [[0, 0], [2, 0], [0, 2]]
                texture = '../sand.png'";
    let picture = png(&[[1, 2, 3, 200], [4, 5, 6, 20]]);
    let model = load(&[("tiles/a.toml", text.as_bytes()), ("sand.png", &picture)]).clean();
    let east = vertices(&model).find(|vertex| vertex.position == Vec3::X).unwrap();
    assert_eq!((east.colour, east.uv), ([0, 255, 0], [2.0, 0.0]));
    let texture = model.meshes().next().unwrap().texture.as_ref().unwrap();
    assert_eq!(texture.rgba, [1, 2, 3, 255, 4, 5, 6, 0]);
}

#[test]
fn a_texture_on_a_box_is_upright_and_unmirrored() {
    let text = format!("{CUBE}texture = 'a.png'");
    let model = load(&[("a.toml", text.as_bytes()), ("a.png", &png(&[[9; 4]]))]).clean();
    let top_left =
        |side| vertices(&model).find(|v| v.normal == side && v.uv == [0.0, 0.0]).unwrap();
    assert_eq!(top_left(Vec3::Y).position, vec3(0.0, 1.0, 1.0));
    assert_eq!(top_left(Vec3::X).position, vec3(1.0, 1.0, 1.0));
    assert_eq!(top_left(Vec3::Z).colour, [255; 3]);
}

#[test]
fn a_solid_turns_about_its_own_middle_and_a_group_about_the_tiles() {
    assert_bounds(&tile(&format!("{PEG}turn = 90")).clean(), [0.7, -0.1, 0.0], [0.9, 0.3, 0.5]);
    let group = tile(&format!("turn = 90\n[[shapes]]\n{PEG}")).clean();
    assert_bounds(&group, [0.8, 0.6, 0.0], [1.0, 1.0, 0.5]);
}

#[test]
fn scale_comes_before_offset() {
    let model = tile(&format!("{CUBE}scale = 2\nabout = [0, 0, 0]\noffset = [1, 0, 0]")).clean();
    assert_bounds(&model, [1.0, 0.0, 0.0], [3.0, 2.0, 2.0]);
}

#[test]
fn repeating_and_mirroring_make_copies() {
    let row = tile(&format!("{PEG}repeat = 3\nstep = [0, 0.4, 1]")).clean();
    assert_bounds(&row, [0.6, 0.0, 0.0], [1.0, 1.0, 2.5]);
    assert_eq!(tile(&format!("{PEG}repeat = [2, 3, 1]\nstep = [1, 1, 1]")).clean().triangles(), 72);
    let corners = tile(&format!("{PEG}mirror = ['x', 'y']")).clean();
    assert_bounds(&corners, [0.0; 3], [1.0, 1.0, 0.5]);
    assert_near(volume(&corners), 4.0 * 0.04);
}

#[test]
fn a_mirrored_part_moves_as_its_mirror_image_but_limbs_alternate() {
    let moved = |part: &str, twin: &str, swing: &str, point: Vec3| {
        let text =
            format!("{PEG}part = '{part}'\npivot = [1, 0, 1]\nswing = {swing}\nmirror = 'x'");
        let model = tile(&text).clean();
        let pose = |name| model.part(name).unwrap().pose(1.0);
        [
            pose(part).transform_point3(point),
            pose(twin).transform_point3(point.with_x(1.0 - point.x)),
        ]
    };
    let leaves = moved("leaf", "leaf_2", "90", vec3(0.6, 0.0, 0.0));
    assert!(leaves[0].abs_diff_eq(vec3(1.0, -0.4, 0.0), 1e-5));
    assert!(leaves[1].abs_diff_eq(vec3(0.0, -0.4, 0.0), 1e-5));
    let feet = moved("left_leg", "right_leg", "[90, 0, 0]", Vec3::X);
    assert_near(feet[0].y, 1.0);
    assert_near(feet[1].y, -1.0);
}

#[test]
fn colours_are_inherited_shaded_and_replaced_by_the_including_file() {
    let inner = format!("palette = {{ Paint = '#204060' }}\ncolor = 'paint'\n[[shapes]]\n{CUBE}");
    let first = |outer: &str| {
        let text = format!("model = 'inner.toml'\n{outer}");
        let model = load(&[("a.toml", text.as_bytes()), ("inner.toml", inner.as_bytes())]).clean();
        vertices(&model).next().unwrap()
    };
    assert_eq!(first("").colour, [0x20, 0x40, 0x60]);
    assert_eq!(first("shade = 0.5").colour, [0x10, 0x20, 0x30]);
    assert_eq!(first("palette = { paint = '#123' }").colour, [0x11, 0x22, 0x33]);
    assert_eq!(first("finish = 'tinted'").finish, Finish::Tinted);
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let text = format!("# é\n{PEG}\tcolour = 'Wood'");
    assert_eq!(
        tile(&format!("\u{feff}{}", text.replace('\n', "\r\n"))).clean(),
        tile(&text).clean()
    );
}

#[test]
fn the_manuals_examples_load() {
    let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/models.md");
    let manual = std::fs::read_to_string(manual).unwrap();
    let blocks = manual.split("```toml").skip(1).filter_map(|rest| rest.split("```").next());
    let examples: Vec<_> = blocks.filter(|text| !text.contains(".glb")).collect();
    assert_eq!(examples.len(), 4);
    for text in examples {
        let model = load(&[("a.toml", text.as_bytes()), ("sand.png", &png(&[[255; 4]]))]).clean();
        assert!(model.triangles() > 0, "{text}");
    }
}
