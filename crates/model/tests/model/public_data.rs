//! Other people's models, from the public test data.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::Vec3;
use turnkey_model::{ClipKind, Model};

use crate::{area, assert_bounds, assert_near, assert_sound, load, load_from, vertices, volume};

fn root() -> PathBuf {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    std::env::var_os("TURNKEY_DATA").map_or_else(beside, PathBuf::from).join("models")
}

fn model(name: &str) -> Arc<Model> {
    load_from(&root(), name).model.unwrap()
}

fn models_under(path: &str) -> Vec<String> {
    if root().join(path).is_dir() {
        let names = root().join(path).read_dir().unwrap().map(|entry| entry.unwrap().file_name());
        return names
            .flat_map(|name| models_under(&format!("{path}/{}", name.display())))
            .collect();
    }
    let is_model = [".glb", ".gltf", ".obj"].iter().any(|end| path.ends_with(end));
    is_model.then(|| path.to_owned()).into_iter().collect()
}

/// The colour drawn at a vertex, before lighting.
fn texels(model: &Model) -> Vec<(Vec3, [u8; 3])> {
    let mut found = Vec::new();
    for mesh in model.meshes() {
        let Some(texture) = &mesh.texture else { continue };
        for vertex in &mesh.vertices {
            let [x, y] = [(vertex.uv[0], texture.width), (vertex.uv[1], texture.height)]
                .map(|(share, size)| (share.rem_euclid(1.0) * size as f32) as u32 % size);
            let pixel = &texture.rgba[(y * texture.width + x) as usize * 4..];
            found.push((vertex.position, *pixel.first_chunk().unwrap()));
        }
    }
    found
}

#[test]
#[ignore = "needs the public test data"]
fn every_model_loads_soundly_except_the_draco_one() {
    let names = ["kaykit-dungeon", "kenney-mini-arena", "khronos"].map(models_under).concat();
    assert!(names.len() >= 59, "{}", names.len());
    for name in names {
        let loaded = load_from(&root(), &name);
        if name.contains("Draco") {
            loaded.refused("Draco compression");
        } else if name.contains("PrimitiveModes") {
            assert_eq!(loaded.warned("points and lines").triangles(), 6 + 4 + 6);
        } else if name.contains("With Spaces") {
            assert_sound(&loaded.warned("left out: normal maps, metallic-roughness maps"), &name);
        } else if name.contains("Rigged") || name.contains("soldier") {
            assert_sound(&loaded.warned("these are left out: animations"), &name);
        } else {
            assert_sound(&loaded.clean(), &name);
        }
    }
}

#[test]
#[ignore = "needs the public test data"]
fn every_packaging_of_a_box_is_the_same_red_unit_cube() {
    for name in ["glTF/Box.gltf", "glTF-Binary/Box.glb", "glTF-Embedded/Box.gltf"] {
        let cube = model(&format!("khronos/Box/{name}"));
        assert_bounds(&cube, [0.0, 0.0, -0.5], [1.0, 1.0, 0.5]);
        assert_near(volume(&cube), 1.0);
        assert!(vertices(&cube).all(|vertex| vertex.colour == [231, 0, 0]));
    }
}

#[test]
#[ignore = "needs the public test data"]
fn a_wall_is_the_same_from_obj_as_from_glb() {
    let [obj, glb] =
        ["obj/wall.obj", "wall.gltf.glb"].map(|name| model(&format!("kaykit-dungeon/{name}")));
    assert_near(area(&obj), area(&glb));
    let expected = texels(&glb);
    for (place, colour) in texels(&obj) {
        let alike = |other: [u8; 3]| (0..3).all(|c| other[c].abs_diff(colour[c]) <= 2);
        assert!(expected.iter().any(|&(at, other)| at.abs_diff_eq(place, 1e-3) && alike(other)));
    }
}

#[test]
#[ignore = "needs the public test data"]
fn vertex_colours_follow_the_axes() {
    for vertex in vertices(&model("khronos/BoxVertexColors/glTF/BoxVertexColors.gltf")) {
        let Vec3 { x, y, z } = vertex.position;
        assert_eq!(vertex.colour, [x - 0.5, z, y - 0.5].map(|share| (share * 255.0) as u8));
    }
}

#[test]
#[ignore = "needs the public test data"]
fn the_skinned_soldier_stands_on_the_floor() {
    let (low, high) = model("kenney-mini-arena/character-soldier.glb").bounds().unwrap();
    assert_near(low.z, 0.0);
    assert_near(low.x + high.x, 1.0);
}

/// A file of the public data as `a.glb`, in a tile file with these keys.
fn animated(name: &str, keys: &str) -> Arc<Model> {
    let read = |name: &str| std::fs::read(root().join(name)).unwrap();
    let colours = read("kenney-mini-arena/Textures/colormap.png");
    let tile = format!("model = 'a.glb'\n{keys}");
    load(&[
        ("a.toml", tile.as_bytes()),
        ("a.glb", &read(name)),
        ("Textures/colormap.png", &colours),
    ])
    .clean()
}

#[test]
#[ignore = "needs the public test data"]
fn the_soldier_has_all_four_clips_and_ends_up_lying_down() {
    let soldier = animated("kenney-mini-arena/character-soldier.glb", "animations = true");
    for (clip, seconds) in ClipKind::ALL.into_iter().zip([1.333, 0.667, 0.417, 0.333]) {
        let found = soldier.clip_seconds(clip).unwrap();
        assert!((found - seconds).abs() < 0.04, "{clip:?} lasts {found}");
        let frames = [0.0, 0.3].map(|progress| soldier.frame(clip, progress).unwrap());
        assert_ne!(frames[0], frames[1]);
        for frame in &frames {
            assert_sound(frame, "the soldier");
        }
    }
    let height = |model: &Model| model.bounds().unwrap().1.z;
    assert!(height(&soldier.frame(ClipKind::Death, 1.0).unwrap()) < 0.8 * height(&soldier));
}

#[test]
#[ignore = "needs the public test data"]
fn a_nameless_animation_bends_a_skin_from_its_rest_pose() {
    let name = "khronos/RiggedSimple/glTF-Binary/RiggedSimple.glb";
    let tube = animated(name, "scale = 0.1\nanimations = { idle = 0 }");
    let furthest = |progress| {
        let frame = tube.frame(ClipKind::Idle, progress).unwrap();
        let pairs = vertices(&tube).zip(vertices(&frame));
        pairs.map(|(rest, posed)| rest.position.distance(posed.position)).fold(0.0, f32::max)
    };
    assert_near(furthest(0.0), 0.0);
    assert!(furthest(0.5) > 0.1, "{}", furthest(0.5));
}
