//! The optional parts of a glTF file's scenes, meshes and buffers.

use glam::Vec3;
use serde_json::{Value, json};

use crate::gltf::{buffer, changed, floats, import, with};
use crate::{assert_bounds, assert_sound, load, png, vertex};

const ATTRIBUTES: &str = "/meshes/0/primitives/0/attributes";

#[test]
fn optional_and_unknown_parts_change_nothing() {
    let cases = [
        ("/scenes/-", json!({ "name": "empty" })),
        ("/scenes", Value::Null),
        ("/asset", json!({ "version": "2.9", "minVersion": "2.0" })),
        ("/nodes/1/extras", json!([1, { "a": null }])),
        ("/later", json!({ "a": 1 })),
        ("/cameras", json!([{ "type": "fisheye" }])),
        ("/meshes/-", json!({})),
        ("/meshes/0/primitives/0/mode", json!(5.0)),
        ("/meshes/0/primitives/0/attributes/_HEAT", json!(0)),
        ("/meshes/0/primitives/0/targets", json!([{ "POSITION": 0 }])),
        ("/buffers/-", json!({ "byteLength": 4 })),
        ("/extensionsRequired", json!(["KHR_mesh_quantization", "KHR_xmp_json_ld"])),
    ];
    for change in cases {
        assert_eq!(with(std::slice::from_ref(&change)).clean(), with(&[]).clean(), "{change:?}");
    }
}

#[test]
fn the_default_scene_is_drawn_or_else_every_mesh() {
    let empty = ("/scenes/-", json!({}));
    with(&[empty, ("/scene", json!(1))]).refused("no triangles");
    let library = with(&[("/scenes", Value::Null), ("/nodes", Value::Null)]);
    assert_eq!(library.clean(), with(&[]).clean());
}

#[test]
fn whatever_is_not_drawn_is_named() {
    let pointer = json!([{ "channels": [{ "sampler": 0, "target": { "path": "pointer" } }] }]);
    let cases = [
        ("/animations", pointer, "left out: animations"),
        ("/nodes/2/camera", json!(0), "cameras"),
        ("/extensionsUsed", json!(["KHR_materials_sheen", "A_b"]), "KHR_materials_sheen, A_b"),
        ("/extensionsRequired", json!(["KHR_lights_punctual"]), "lights"),
        (
            "/extensionsRequired",
            json!(["KHR_materials_transmission"]),
            "left out: KHR_materials_tr",
        ),
        ("/meshes/0/primitives/-", json!({ "attributes": {} }), "no `POSITION`"),
        ("/meshes/0/primitives/0/mode", json!(4), "ends in part of one"),
        ("/accessors/1/count", json!(3), "`TEXCOORD_0` and `POSITION` differ"),
        ("/meshes/0/primitives/0/attributes/TEXCOORD_0", Value::Null, "has no `TEXCOORD_0`"),
    ];
    for (pointer, value, words) in cases {
        with(&[(pointer, value)]).warned(words);
    }
}

#[test]
fn a_matrix_overrules_a_translation() {
    let matrix = json!([2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 3, 0, 1]);
    let loaded = with(&[("/nodes/1/matrix", matrix), ("/nodes/1/translation", json!([9, 9, 9]))]);
    assert_bounds(&loaded.warned("has a `matrix`"), [0.5, 0.5, 3.0], [2.5, 0.5, 4.0]);
}

#[test]
fn morph_targets_are_mixed_by_the_nodes_weights_or_else_the_meshs() {
    let target = ("/meshes/0/primitives/0/targets", json!([{}, { "POSITION": 0 }]));
    let mut changes = vec![target, ("/meshes/0/weights", json!([1, 0.5]))];
    assert_bounds(&with(&changes).clean(), [0.5, 0.5, 0.0], [2.0, 0.5, 1.5]);
    changes.push(("/nodes/1/weights", json!([0, 2])));
    assert_bounds(&with(&changes).clean(), [0.5, 0.5, 0.0], [3.5, 0.5, 3.0]);
}

#[test]
fn a_vertex_may_be_carried_by_more_than_four_joints() {
    let mut changes = floats("VEC4", 4, &[1.0; 16]);
    let (joints, weights) = (format!("{ATTRIBUTES}/JOINTS_1"), format!("{ATTRIBUTES}/WEIGHTS_1"));
    changes.extend([
        ("/nodes/1/skin", json!(0)),
        ("/nodes/2/translation", json!([0, 4, 0])),
        ("/skins/0/joints", json!([0, 2])),
    ]);
    let changes = [&changes[..], &[(&joints, json!(4)), (&weights, json!(3))]].concat();
    assert_bounds(&with(&changes).clean(), [0.5, 0.5, 2.0], [1.5, 0.5, 3.0]);
}

#[test]
fn a_hidden_node_hides_its_children() {
    let shown = |visible| json!({ "KHR_node_visibility": { "visible": visible } });
    let twice = ("/nodes/2/mesh", json!(0));
    assert_eq!(with(&[twice, ("/nodes/1/extensions", shown(false))]).clean().triangles(), 2);
    with(&[("/nodes/0/extensions", shown(false)), ("/nodes/1/extensions", shown(true))])
        .refused("no triangles");
}

#[test]
fn instances_are_placed_within_their_node() {
    let copies = json!({ "EXT_mesh_gpu_instancing": { "attributes": { "TRANSLATION": 0 } } });
    let model =
        with(&[("/nodes/1/extensions", copies), ("/nodes/1/scale", json!([2, 1, 1]))]).clean();
    assert_eq!(model.triangles(), 8);
    assert_bounds(&model, [0.5, 0.5, 0.0], [4.5, 0.5, 2.0]);
}

#[test]
fn a_normal_that_is_not_a_number_gives_way_to_the_faces_own() {
    let mut changes = floats("VEC3", 4, &[f32::NAN; 12]);
    changes.push(("/meshes/0/primitives/0/attributes/NORMAL", json!(4)));
    let model = with(&changes).warned("`NORMAL` has values that are not numbers");
    assert_sound(&model, "NaN");
    assert_eq!(vertex(&model).normal, Vec3::Y);
}

#[test]
fn a_files_name_may_be_escaped_or_not_and_composed_or_not() {
    let cases = [
        ("caf%C3%A9%20%231", "cafe\u{301} #1"),
        ("cafe\u{301} #1", "café #1"),
        ("100%25", "100%25"),
    ];
    for (uri, name) in cases {
        let text = changed(&[
            ("/buffers/0/uri", json!(format!("{uri}.bin"))),
            ("/images/0/uri", json!(format!("{uri}.png"))),
        ]);
        let (bin, picture) = (format!("{name}.bin"), format!("{name}.png"));
        let files =
            [("a.gltf", text.as_bytes()), (&bin, &buffer()), (&picture, &png(&[[1, 2, 3, 9]]))];
        assert_eq!(load(&files).clean(), with(&[]).clean());
    }
}

#[test]
fn embedded_data_may_have_any_media_type_and_escaped_padding() {
    use base64::Engine;
    let data = base64::prelude::BASE64_STANDARD.encode(buffer()).replace('=', "%3D");
    for start in ["data:application/gltf-buffer;base64,", "DATA:;charset=utf-8;BASE64,\n"] {
        let text = changed(&[("/buffers/0/uri", json!(format!("{start}{data}")))]);
        assert_eq!(import("a.gltf", text.as_bytes()).clean(), with(&[]).clean());
    }
}
