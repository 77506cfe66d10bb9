use glam::Vec3;
use serde_json::{Value, json};

use crate::{Loaded, area, assert_bounds, assert_near, assert_sound, load, png, vertices};

/// The corners of a unit square in the order of a strip; then four joints and four weights apiece.
pub(crate) fn buffer() -> Vec<u8> {
    let corners = [0.0f32, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 0.0];
    [corners.map(f32::to_le_bytes).as_flattened(), &[0; 16], &[255, 0, 0, 0].repeat(4)].concat()
}

/// A textured square that faces +z.
pub(crate) fn square() -> Value {
    json!({
        "asset": { "version": "2.0" },
        "scenes": [{ "nodes": [0] }],
        "nodes": [{ "children": [1, 2] }, { "mesh": 0 }, {}],
        "skins": [{ "joints": [2] }],
        "meshes": [{ "primitives": [{
            "attributes": { "POSITION": 0, "TEXCOORD_0": 1, "JOINTS_0": 2, "WEIGHTS_0": 3 },
            "mode": 5, "material": 0,
        }] }],
        "materials": [{ "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } } }],
        "textures": [{ "source": 0 }],
        "images": [{ "uri": "a%20b.png" }],
        "accessors": [
            { "bufferView": 0, "count": 4, "componentType": 5126, "type": "VEC3" },
            { "bufferView": 0, "count": 4, "componentType": 5126, "type": "VEC2" },
            { "bufferView": 1, "count": 4, "componentType": 5121, "type": "VEC4" },
            { "bufferView": 1, "byteOffset": 16, "count": 4, "componentType": 5121, "type": "VEC4", "normalized": true },
        ],
        "bufferViews": [
            { "buffer": 0, "byteLength": 48, "byteStride": 12 },
            { "buffer": 0, "byteOffset": 48, "byteLength": 32 },
        ],
        "buffers": [{ "uri": "a.bin", "byteLength": 80 }],
    })
}

pub(crate) fn import(name: &str, bytes: &[u8]) -> Loaded {
    load(&[(name, bytes), ("a.bin", &buffer()), ("a b.png", &png(&[[1, 2, 3, 100]]))])
}

/// The square, with the values at some JSON pointers set.
pub(crate) fn with(changes: &[(&str, Value)]) -> Loaded {
    import("a.gltf", changed(changes).as_bytes())
}

/// The square's text after such changes. A null removes a property.
pub(crate) fn changed(changes: &[(&str, Value)]) -> String {
    let mut file = square();
    for (pointer, value) in changes {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        match file.pointer_mut(parent).unwrap() {
            Value::Array(items) if key == "-" => items.push(value.clone()),
            Value::Object(all) if value.is_null() => drop(all.remove(key)),
            Value::Array(items) => items[key.parse::<usize>().unwrap()] = value.clone(),
            object => object[key] = value.clone(),
        }
    }
    file.to_string()
}

/// An accessor of `count` elements, after a buffer and a view that hold these floats. They get the
/// indices 4, 1 and 2.
pub(crate) fn floats(kind: &str, count: usize, numbers: &[f32]) -> Vec<(&'static str, Value)> {
    let bytes = numbers.iter().flat_map(|number| number.to_le_bytes());
    let text: String = bytes.map(|byte| format!("%{byte:02x}")).collect();
    vec![
        ("/buffers/-", json!({ "uri": format!("data:application/octet-stream,{text}") })),
        ("/bufferViews/-", json!({ "buffer": 1, "byteLength": numbers.len() * 4 })),
        (
            "/accessors/-",
            json!({ "bufferView": 2, "count": count, "componentType": 5126, "type": kind }),
        ),
    ]
}

fn glb() -> Vec<u8> {
    glb_with("", b"")
}

/// The square as a GLB file, with padding after its text and other chunks around its buffer.
fn glb_with(padding: &str, other: &[u8]) -> Vec<u8> {
    let mut file = square();
    file["buffers"] = json!([{ "byteLength": 80 }]);
    let chunk =
        |kind: &[u8], data: &[u8]| [&(data.len() as u32).to_le_bytes(), kind, data].concat();
    let chunks = [
        &chunk(b"JSON", format!("{file}{padding}").as_bytes()),
        other,
        &chunk(b"BIN\0", &buffer()),
        other,
    ]
    .concat();
    [b"glTF\x02\0\0\0", &(chunks.len() as u32 + 12).to_le_bytes()[..], &chunks].concat()
}

#[test]
fn a_strip_faces_south_with_its_right_hand_edge_to_the_east() {
    let model = with(&[]).clean();
    assert_bounds(&model, [0.5, 0.5, 0.0], [1.5, 0.5, 1.0]);
    assert_near(area(&model), 1.0);
    assert!(vertices(&model).all(|v| v.normal == Vec3::Y && v.uv[0] == v.position.x - 0.5));
    assert_eq!(import("a.GLB", &glb()).clean(), model);
}

#[test]
fn a_node_is_placed_by_its_parents() {
    let quarter_about_y = json!([0, 1, 0, 1]);
    let model =
        with(&[("/nodes/0/rotation", quarter_about_y), ("/nodes/1/translation", json!([2, 3, 0]))]);
    assert_bounds(&model.clean(), [0.5, -2.5, 3.0], [0.5, -1.5, 4.0]);
}

#[test]
fn a_negative_scale_does_not_turn_faces_inside_out() {
    let model = with(&[("/nodes/0/scale", json!([-1, 1, 1]))]).clean();
    assert_sound(&model, "mirrored");
    assert!(vertices(&model).all(|vertex| vertex.normal == Vec3::Y));
}

#[test]
fn a_skin_follows_its_joints_and_not_its_own_node() {
    let own = json!({ "mesh": 0, "skin": 0, "translation": [9, 9, 9] });
    let model = with(&[("/nodes/1", own), ("/nodes/2/translation", json!([0, 2, 0]))]).clean();
    assert_bounds(&model, [0.5, 0.5, 2.0], [1.5, 0.5, 3.0]);
}

#[test]
fn a_sparse_accessor_replaces_the_values_that_it_lists() {
    let indices = json!({ "bufferView": 1, "componentType": 5121 });
    let sparse =
        json!({ "count": 1, "indices": indices, "values": { "bufferView": 0, "byteOffset": 36 } });
    let model = with(&[("/accessors/1/sparse", sparse)]).clean();
    assert_eq!(
        vertices(&model).find(|v| v.position.x + v.position.z == 0.5).unwrap().uv,
        [1.0, 1.0]
    );
}

#[test]
fn a_texture_is_scaled_then_turned_then_moved() {
    let moved =
        json!({ "scale": [2, 1], "rotation": std::f32::consts::FRAC_PI_2, "offset": [5, 5] });
    let pointer = "/materials/0/pbrMetallicRoughness/baseColorTexture/extensions";
    let model = with(&[(pointer, json!({ "KHR_texture_transform": moved }))]).clean();
    let corner = vertices(&model).find(|v| v.position.x == 1.5 && v.position.z == 0.0).unwrap();
    assert_near(corner.uv[0], 5.0);
    assert_near(corner.uv[1], 3.0);
}

#[test]
fn a_material_gives_colour_sides_and_holes() {
    let colour = ("/materials/0/pbrMetallicRoughness/baseColorFactor", json!([1, 0.5, 0, 1]));
    assert_eq!(vertices(&with(&[colour]).clean()).next().unwrap().colour, [255, 188, 0]);
    assert_eq!(with(&[("/materials/0/doubleSided", json!(true))]).clean().triangles(), 4);
    let alpha = |mode| {
        let model = with(&[("/materials/0/alphaMode", json!(mode))]).clean();
        model.meshes().next().unwrap().texture.as_ref().unwrap().rgba[3]
    };
    assert_eq!(["OPAQUE", "MASK"].map(alpha), [255, 0]);
}

#[test]
fn what_cannot_be_drawn_is_refused_with_the_reason() {
    let cases = [
        ("/extensionsRequired", json!(["KHR_draco_mesh_compression"]), "Draco compression"),
        ("/extensionsRequired", json!(["EXT_meshopt_compression"]), "EXT_meshopt_compression"),
        ("/asset/version", json!("1.0"), "only glTF 2"),
        ("/nodes/1/children", json!([0]), "inside itself"),
        ("/nodes/1/mesh", json!(7), "refers to mesh 7"),
        ("/accessors/0/count", json!(5), "too short"),
        ("/accessors/0/count", json!(u64::MAX), "at most 250000 triangles"),
        ("/bufferViews/0/byteOffset", json!(u64::MAX), "past the end"),
        ("/buffers/0/uri", json!("%2E%2E/a.bin"), "outside the dungeon's folder"),
        ("/buffers/0/uri", json!("file:///a.bin"), "only files beside it"),
        ("/buffers/0/uri", json!("gone.bin"), "there is no file `gone.bin`"),
        ("/asset/minVersion", json!("2.1"), "`minVersion` is 2.1"),
        ("/extensionsRequired", json!(["KHR_texture_transform2"]), "KHR_texture_transform2"),
        ("/extensionsRequired", json!(["KHR_texture_basisu", "A_b"]), "(KHR_texture_basisu), A_b"),
        ("/nodes/1/mesh", json!(0.5), "0.5 is not a whole number of 0 or more at line 1"),
        (
            "/meshes/0/primitives/0/mode",
            json!(1),
            "no triangles to draw, and these are left out: points",
        ),
    ];
    for (pointer, value, reason) in cases {
        with(&[(pointer, value)]).refused(reason);
    }
}

#[test]
fn no_wrong_number_anywhere_causes_a_panic_or_an_unsound_model() {
    fn numbers(value: &Value, at: &str) -> Vec<String> {
        match value {
            Value::Object(all) => {
                all.iter().flat_map(|(key, v)| numbers(v, &format!("{at}/{key}"))).collect()
            }
            Value::Array(all) => {
                (0..all.len()).flat_map(|i| numbers(&all[i], &format!("{at}/{i}"))).collect()
            }
            _ => value.is_number().then(|| at.to_owned()).into_iter().collect(),
        }
    }
    for pointer in numbers(&square(), "") {
        for wrong in [0, 1, 2, 3, 6, 5120, 5125, u64::from(u32::MAX), u64::MAX] {
            let loaded = with(&[("/nodes/1/skin", json!(0)), (&pointer, json!(wrong))]);
            match loaded.model {
                Some(model) => assert_sound(&model, &pointer),
                None => assert!(!loaded.faults.is_empty(), "{pointer}"),
            }
        }
    }
}

#[test]
fn a_glb_may_have_unknown_chunks_and_zeros_for_padding() {
    let loaded = import("a.glb", &glb_with("\0\0", b"\x04\0\0\0XTRAdata"));
    assert_eq!(loaded.clean(), with(&[]).clean());
    import("a.glb", b"glTF\x01\0\0\0").refused("GLB version 1");
}

#[test]
fn a_glb_that_is_cut_short_or_misstates_its_length_is_refused() {
    let whole = glb();
    for length in 0..whole.len() {
        import("a.glb", &whole[..length]).refused("cannot use `a.glb`");
        let misstated = [&whole[..8], &(length as u32).to_le_bytes(), &whole[12..]].concat();
        import("a.glb", &misstated).refused("cannot use `a.glb`");
    }
}

#[test]
fn the_hint_for_a_texture_that_was_left_behind_names_the_place_that_ends_the_warning() {
    let file = changed(&[("/images/0/uri", json!("Textures/colormap.png"))]);
    let (buffer, picture) = (buffer(), png(&[[1, 2, 3, 255]]));
    let with_picture_at =
        |path| load(&[("art/a.gltf", file.as_bytes()), ("art/a.bin", &buffer), (path, &picture)]);
    with_picture_at("other.png").warned(
        "there is no file `Textures/colormap.png`, so the model is drawn without it \
         (copy the file that came with the model to `art/Textures/colormap.png`)",
    );
    with_picture_at("art/colormap.png")
        .warned("is used (move it to `art/Textures/colormap.png`, where the model expects it)");
    with_picture_at("art/Textures/colormap.png").clean();
}
