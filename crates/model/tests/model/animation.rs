//! The frames of glTF animations, and animations that are broken or too large.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::Vec3;
use serde_json::{Value, json};
use turnkey_model::{ClipKind, Model};

use crate::gltf::{buffer, changed};
use crate::{Loaded, assert_bounds, assert_near, assert_sound, load, png, vertices};

/// Changes to the test square, whose mesh is on node 1 and whose skin's joint is node 2.
#[derive(Default)]
pub(crate) struct Animated {
    changes: Vec<(&'static str, Value)>,
    animations: Vec<Value>,
    accessors: usize,
}

impl Animated {
    /// Adds an accessor of these floats, and gives its index.
    fn accessor(&mut self, width: usize, numbers: &[f32]) -> usize {
        let bytes = numbers.iter().flat_map(|number| number.to_le_bytes());
        let text: String = bytes.map(|byte| format!("%{byte:02x}")).collect();
        let (index, kind) = (self.accessors, ["SCALAR", "VEC2", "VEC3", "VEC4"][width - 1]);
        let count = numbers.len() / width;
        self.changes.extend([
            ("/buffers/-", json!({ "uri": format!("data:application/octet-stream,{text}") })),
            ("/bufferViews/-", json!({ "buffer": 1 + index, "byteLength": numbers.len() * 4 })),
            (
                "/accessors/-",
                json!({ "bufferView": 2 + index, "count": count, "componentType": 5126, "type": kind }),
            ),
        ]);
        self.accessors += 1;
        4 + index
    }

    /// Adds an animation of one track, with keys at 1 and 3 seconds.
    fn track(mut self, name: &str, node: usize, path: &str, kind: &str, values: &[f32]) -> Self {
        let width = match path {
            "weights" => 1,
            "rotation" => 4,
            _ => 3,
        };
        let (input, output) = (self.accessor(1, &[1.0, 3.0]), self.accessor(width, values));
        self.animations.push(json!({
            "name": name,
            "channels": [{ "sampler": 0, "target": { "node": node, "path": path } }],
            "samplers": [{ "input": input, "output": output, "interpolation": kind }],
        }));
        self
    }

    /// Adds an animation that carries the square so far east.
    pub(crate) fn slide(self, name: &str, east: f32) -> Self {
        self.track(name, 0, "translation", "LINEAR", &[0.0, 0.0, 0.0, east, 0.0, 0.0])
    }

    fn with(mut self, pointer: &'static str, value: Value) -> Self {
        self.changes.push((pointer, value));
        self
    }

    pub(crate) fn text(&self) -> String {
        changed(&[&[("/animations", json!(self.animations))], &self.changes[..]].concat())
    }

    /// Loads a tile file, which knows the square as `a.gltf`.
    pub(crate) fn in_tile(&self, tile: &str) -> Loaded {
        load(&[
            ("a.toml", tile.as_bytes()),
            ("a.gltf", self.text().as_bytes()),
            ("a.bin", &buffer()),
            ("a b.png", &png(&[[1, 2, 3, 255]])),
        ])
    }

    fn load(&self) -> Loaded {
        self.in_tile("model = 'a.gltf'\nanimations = true")
    }
}

/// How far east of its resting place the square is, so far through a clip.
pub(crate) fn east(model: &Model, clip: ClipKind, progress: f32) -> f32 {
    model.frame(clip, progress).unwrap().bounds().unwrap().0.x - model.bounds().unwrap().0.x
}

#[track_caller]
fn check_slide(interpolation: &str, values: &[f32], expected: [f32; 4]) {
    let values: Vec<f32> = values.iter().flat_map(|&x| [x, 0.0, 0.0]).collect();
    let file = Animated::default().track("Idle", 0, "translation", interpolation, &values);
    let model = file.load().clean();
    assert_eq!(ClipKind::ALL.map(|clip| model.clip_seconds(clip)), [Some(2.0), None, None, None]);
    for (progress, expected) in [0.0, 0.25, 0.5, 1.0].into_iter().zip(expected) {
        assert_near(east(&model, ClipKind::Idle, progress), expected);
    }
}

#[test]
fn each_interpolation_gives_the_values_of_the_specification() {
    check_slide("STEP", &[1.0, 5.0], [1.0, 1.0, 1.0, 5.0]);
    check_slide("LINEAR", &[1.0, 5.0], [1.0, 2.0, 3.0, 5.0]);
    check_slide("CUBICSPLINE", &[0.0, 1.0, 0.0, 0.0, 5.0, 0.0], [1.0, 1.625, 3.0, 5.0]);
    // The tangents are per second, and the two that point away from the clip do not count.
    check_slide("CUBICSPLINE", &[9.0, 0.0, 4.0, -2.0, 0.0, 9.0], [0.0, 1.3125, 1.5, 0.0]);
}

#[test]
fn a_rotation_takes_the_short_way_at_an_even_speed_and_turns_both_sides_normals() {
    let quarter = [0.0, 0.0, 0.0, 1.0, 0.0, -FRAC_1_SQRT_2, 0.0, -FRAC_1_SQRT_2];
    let flat = || Animated::default().track("idle", 1, "rotation", "LINEAR", &quarter);
    let mut smooth = flat();
    let normals = smooth.accessor(3, &[0.0, 0.0, 1.0].repeat(4));
    for file in [flat(), smooth.with("/meshes/0/primitives/0/attributes/NORMAL", json!(normals))] {
        let model = file.with("/materials/0/doubleSided", json!(true)).load().clean();
        let frame = model.frame(ClipKind::Idle, 1.0 / 3.0).unwrap();
        assert_bounds(&frame, [0.5, 0.0, 0.0], [1.366, 0.5, 1.0]);
        assert_sound(&frame, "the turned square");
        let front = Vec3::new(0.5, 0.866, 0.0);
        let count = |way| vertices(&frame).filter(|v| v.normal.abs_diff_eq(way, 1e-3)).count();
        assert_eq!([count(front), count(-front)], [6, 6]);
    }
}

#[test]
fn a_scale_multiplies_what_the_node_holds_and_every_instance_follows() {
    let mut file =
        Animated::default().track("idle", 0, "scale", "LINEAR", &[1., 1., 1., 3., 5., 1.]);
    let places = file.accessor(3, &[0.0, 0.0, 0.0, 1.0, 0.0, 1.0]);
    let copies = json!({ "EXT_mesh_gpu_instancing": { "attributes": { "TRANSLATION": places } } });
    let model = file.with("/nodes/1/extensions", copies).load().clean();
    assert_bounds(&model.frame(ClipKind::Idle, 0.5).unwrap(), [0.5, 0.5, 0.0], [4.5, 1.5, 3.0]);
}

#[test]
fn a_skinned_vertex_follows_the_blend_of_its_joints_and_not_its_node() {
    let rise = [0.0, 0.0, 0.0, 0.0, 2.0, 0.0];
    let file = Animated::default().track("idle", 2, "translation", "LINEAR", &rise);
    let mut file = file.track("walk", 1, "translation", "LINEAR", &rise);
    let joints = file.accessor(4, &[0.0, 1.0, 0.0, 0.0].repeat(4));
    let weights = [1.0, 0.0, 0.25, 0.5].map(|share| [share, 1.0 - share, 0.0, 0.0]);
    let weights = file.accessor(4, weights.as_flattened());
    let file = file
        .with("/nodes/1/skin", json!(0))
        .with("/skins/0/joints", json!([2, 0]))
        .with("/meshes/0/primitives/0/attributes/JOINTS_0", json!(joints))
        .with("/meshes/0/primitives/0/attributes/WEIGHTS_0", json!(weights));
    let model = file.load().clean();
    let heights = |clip| -> Vec<f32> {
        vertices(&model.frame(clip, 1.0).unwrap()).map(|vertex| vertex.position.z).collect()
    };
    // The strip's two triangles have the corners 0, 1, 2 and 1, 3, 2, which the import mirrors.
    assert_eq!(heights(ClipKind::Idle), [2.0, 1.5, 0.0, 0.0, 1.5, 2.0]);
    assert_eq!(heights(ClipKind::Walk), vertices(&model).map(|v| v.position.z).collect::<Vec<_>>());
}

#[test]
fn weights_mix_the_morph_targets() {
    let mut file = Animated::default().track("idle", 1, "weights", "LINEAR", &[0., 1., 1., 0.]);
    let targets = [[2.0, 0.0, 0.0], [0.0, 4.0, 0.0]]
        .map(|by| json!({ "POSITION": file.accessor(3, &by.repeat(4)) }));
    let model = file.with("/meshes/0/primitives/0/targets", json!(targets)).load().clean();
    assert_bounds(&model.frame(ClipKind::Idle, 0.25).unwrap(), [1.0, 0.5, 3.0], [2.0, 0.5, 4.0]);
}

#[test]
fn a_broken_animation_is_a_warning_that_spares_the_model_and_its_other_clips() {
    let file = || Animated::default().slide("Idle", 1.0).slide("Walk", 2.0);
    let timed = |times: &[f32]| {
        let mut file = file();
        let input = file.accessor(1, times);
        file.with("/animations/0/samplers/0/input", json!(input))
    };
    let moved = glam::Mat4::from_translation(Vec3::X).to_cols_array();
    let cases = [
        (file().with("/animations/0/channels", json!("many")), "invalid type"),
        (file().with("/animations/0/channels", json!([])), "it moves no node"),
        (file().with("/animations/0/channels/0/sampler", json!(7)), "it refers to sampler 7"),
        (file().with("/animations/0/channels/0/target/node", json!(7)), "it refers to node 7"),
        (file().with("/animations/0/samplers/0/output", json!(99)), "it refers to accessor 99"),
        (file().with("/animations/0/samplers/0/interpolation", json!("X")), "it has an unknown"),
        (
            file().with("/accessors/5/count", json!(1)),
            "accessor 5 has 3 numbers, and its keys need 6",
        ),
        (file().with("/accessors/5/count", json!(9)), "view 3 is too short"),
        (file().with("/accessors/5/count", json!(1e15)), "the models' animations come to more"),
        (timed(&[2.0, 1.0]), "the times in accessor 8 are missing or out of order"),
        (timed(&[]), "the times in accessor 8 are missing or out of order"),
        (timed(&[0.0, f32::NAN]), "accessor 8 holds a value that is not a finite number"),
        (timed(&[0.0, 1e30]), "accessor 8 has a time beyond 3600 seconds"),
        (
            file()
                .with("/animations/0/channels/0/target/node", json!(2))
                .with("/nodes/2/matrix", json!(moved)),
            "it moves node 2, which is placed by a `matrix`",
        ),
    ];
    for (file, why) in cases {
        let loaded = file.in_tile("model = 'a.gltf'\nanimations = { idle = 'Idle' }");
        let model = loaded.warned(&format!("animation \"Idle\" is left out: {why}"));
        assert_bounds(&model, [0.5, 0.5, 0.0], [1.5, 0.5, 1.0]);
        assert_eq!(model.frame(ClipKind::Idle, 0.5), None);
        assert_near(east(&model, ClipKind::Walk, 0.5), 1.0);
    }
}

#[test]
fn a_point_that_is_thrown_out_of_reach_stays_at_rest() {
    let model = Animated::default().slide("idle", f32::MAX).load().clean();
    assert_sound(&model.frame(ClipKind::Idle, 1.0).unwrap(), "the thrown square");
    assert_eq!(east(&model, ClipKind::Idle, 1.0), 0.0);
}

#[test]
fn a_model_beyond_a_limit_loads_still_with_a_warning() {
    let file = Animated::default().slide("idle", 1.0);
    let tile = |keys: &str| file.in_tile(&format!("model = 'a.gltf'\nanimations = true\n{keys}"));
    assert!(tile("repeat = 16\nstep = [0, 1, 0]").clean().frame(ClipKind::Idle, 0.5).is_some());
    let blocks = "{ box = [[0, 0, 0], [1, 1, 1]], repeat = [70, 70, 1], step = [1, 1, 1] }";
    let morphs = json!(vec![json!({}); 125_000]);
    let morphing =
        Animated::default().slide("idle", 1.0).with("/meshes/0/primitives/0/targets", morphs);
    let cases = [
        (tile("repeat = 300\nstep = [0, 1, 0]"), "it holds more than 16 animated imports"),
        (tile(&format!("shapes = [{blocks}]")), "it has more than 50000 triangles"),
        (morphing.load(), "a frame would move more than 500000 vertices"),
    ];
    for (loaded, why) in cases {
        assert_eq!(loaded.warned(why).frame(ClipKind::Idle, 0.5), None);
    }
}
