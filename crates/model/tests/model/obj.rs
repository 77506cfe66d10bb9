use glam::{Vec3, vec3};

use crate::{Loaded, area, assert_bounds, assert_near, assert_sound, load, png, vertex, vertices};

const CORNERS: &str = "v 0 0 0\nv 1 0 0\nv 0 2 0\n";

fn obj(text: &str, library: &str) -> Loaded {
    let picture = png(&[[1, 2, 3, 255]]);
    load(&[
        ("a.obj", text.as_bytes()),
        ("m/a b.mtl", library.as_bytes()),
        ("m/old wood.png", &picture),
    ])
}

#[test]
fn a_model_stands_in_the_middle_of_the_tile_facing_south() {
    let model = obj(&format!("{CORNERS}f 1 2 3"), "").clean();
    assert_bounds(&model, [0.5, 0.5, 0.0], [1.5, 0.5, 2.0]);
    assert_sound(&model, "a.obj");
    assert!(vertices(&model).all(|vertex| vertex.normal == Vec3::Y));
}

#[test]
fn a_tile_file_scales_turns_and_moves_it() {
    let text = b"model = 'a.obj'\nscale = 0.5\nturn = 90\noffset = [0, 0, 1]";
    let model =
        load(&[("a.toml", text), ("a.obj", format!("{CORNERS}f 1 2 3").as_bytes())]).clean();
    assert_bounds(&model, [0.5, 0.5, 1.0], [0.5, 1.0, 2.0]);
}

#[test]
fn a_model_made_for_another_grid_is_offered_a_scale() {
    let loaded =
        load(&[("a.toml", b"model = 'a.obj'"), ("a.obj", b"v 0 0 0\nv 4 0 0\nv 0 1 0\nf 1 2 3")]);
    assert!(loaded.model.is_some());
    assert!(loaded.faults[0].contains("`scale = 0.25`"), "{:?}", loaded.faults);
}

#[test]
fn faces_may_count_backwards_and_have_many_corners() {
    assert_near(area(&obj(&format!("{CORNERS}v 1 2 0\nf -4 -3 -1 -2 # a wall"), "").clean()), 2.0);
}

#[test]
fn any_line_ending_will_do() {
    let text = format!("{CORNERS}f\t1 2 3\n");
    for ending in ["\r\n", "\r"] {
        assert_eq!(
            obj(&format!("\u{feff}{}", text.replace('\n', ending)), "").clean(),
            obj(&text, "").clean()
        );
    }
}

#[test]
fn materials_give_colours_and_textures() {
    let library = "newmtl red\nKd 1 0.5 0\nnewmtl wood\nKd 0.8 0.8 0.8\nmap_Kd -bm 1 old wood.png";
    let faces = "vt 0.25 1\nusemtl red\nf 1 2 3\nusemtl wood\nf 1/1 2/1 3/1";
    let model = obj(&format!("mtllib m\\a b.mtl\n{CORNERS}{faces}"), library).clean();
    let meshes: Vec<_> = model.meshes().collect();
    assert_eq!(meshes[0].vertices[0].colour, [255, 188, 0]);
    assert_eq!((meshes[1].vertices[0].colour, meshes[1].vertices[0].uv), ([255; 3], [0.25, 0.0]));
    assert_eq!(meshes[1].texture.as_ref().unwrap().rgba, [1, 2, 3, 255]);
}

#[test]
fn vertices_may_have_colours_and_normals() {
    let model = obj("v 0 0 0 1 0 0\nv 1 0 0\nv 0 1 0\nvn 0 3 4\nf 1//1 2//1 3//1", "").clean();
    let first = vertices(&model).next().unwrap();
    assert_eq!(first.colour, [255, 0, 0]);
    assert!(first.normal.abs_diff_eq(vec3(0.0, 0.8, 0.6), 1e-6));
}

#[test]
fn a_missing_library_is_only_a_warning() {
    let loaded = obj(&format!("mtllib gone.mtl\n{CORNERS}f 1 2 3"), "");
    assert!(loaded.model.is_some() && loaded.faults[0].contains("there is no file `gone.mtl`"));
}

#[test]
fn a_fault_is_given_its_line() {
    obj(&format!("{CORNERS}f 1 2 4"), "").refused("line 4: there is no vertex 4, only 3");
    obj(&format!("{CORNERS}f 0 1 2"), "").refused("line 4: there is no vertex 0");
    obj(&format!("{CORNERS}f 1 2"), "").refused("line 4: a face needs 3");
    obj("v 0,5 0 0", "").refused("line 1: `0,5` is not a number");
    obj(CORNERS, "").refused("no triangles");
}

#[test]
fn a_line_may_go_on_in_the_next_and_keeps_its_number() {
    let model = obj(&format!("# C:\\models\\\n{CORNERS}F 1 \\\n 2\\\n3#top\n\x1a"), "").clean();
    assert_near(area(&model), 1.0);
    obj("v 0 \\\n0 0\nv 1 \\\nx", "").refused("line 3: `x` is not a number");
}

#[test]
fn a_face_may_come_before_its_vertices_and_a_vertex_may_have_a_weight() {
    assert_near(area(&obj("fo 1 2 3\nv 0 0 0 9\nv 1 0 0 9\nv 0 2 0 9", "").clean()), 1.0);
}

#[test]
fn faces_of_one_smoothing_group_share_their_normals() {
    let ridge = |first: &str, second: &str| {
        let points = "v 0 1 0\nv 0 1 1\nv 1 0 0\nv -1 0 0";
        let model = obj(&format!("{points}\n{first}\nf 1 2 3\n{second}\nf 2 1 4"), "").clean();
        assert_sound(&model, "ridge");
        vertex(&model).normal.abs_diff_eq(Vec3::Z, 1e-6)
    };
    assert!(ridge("s 1", "") && ridge("s on", "g other"));
    assert!(!ridge("", "") && !ridge("s 1", "s 2") && !ridge("s off", "s 0"));
}

#[test]
fn a_normal_that_is_not_a_number_gives_way_to_the_faces_own() {
    for nan in ["nan", "-nan(ind)", "1.#QNAN0", "-1.#IND00", "inf"] {
        let text = format!("{CORNERS}vn 1 {nan} 0\nf 1//1 2//1 3//1");
        assert_eq!(vertex(&obj(&text, "").warned("a `vn` is NaN")).normal, Vec3::Y);
        obj(&format!("v 1 {nan} 0"), "").refused("is not a number");
    }
}

#[test]
fn vertex_colours_may_run_to_255() {
    let model = obj("v 0 0 0 1 1 0\nv 1 0 0 200 120 40\nv 0 1 0\nf 1 2 3", "").warned("0 to 255");
    let mut colours: Vec<_> = vertices(&model).map(|vertex| vertex.colour).collect();
    colours.sort();
    assert_eq!(colours, [[1, 1, 0], [200, 120, 40], [204; 3]]);
}

#[test]
fn whatever_is_not_drawn_is_named() {
    let cases = [
        ("l 1 2", "points and lines"),
        ("cstype bezier", "curves"),
        ("call other.obj", "`call`"),
        ("csh ls", "`csh`"),
        ("usemap wood", "`usemap`"),
        ("shadow_obj a.obj", "`shadow_obj`"),
        ("v 0 0 0 1 1 1 0.5", "the alpha of vertex colours"),
    ];
    for (statement, words) in cases {
        obj(&format!("{CORNERS}f 1 2 3\n{statement}"), "").warned(words);
    }
    obj(&format!("o a\ng\ng b c\nmg 1\nusemtl (null)\n{CORNERS}f 1 2 3"), "").clean();
}
