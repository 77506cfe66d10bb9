//! Tile files, imported models and the stock art.

mod animation;
mod animation_keys;
mod faults;
mod gltf;
mod gltf_materials;
mod gltf_structure;
mod mtl;
mod obj;
mod public_data;
mod shapes;
mod stock;

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use glam::Vec3;
use turnkey_model::{Mesh, Model, Vertex};

/// What came of loading a model.
struct Loaded {
    model: Option<Arc<Model>>,
    faults: Vec<String>,
}

impl Loaded {
    /// The model, which must have loaded without a word.
    #[track_caller]
    fn clean(self) -> Arc<Model> {
        assert_eq!(self.faults, [""; 0]);
        self.model.unwrap()
    }

    /// The model, which must have loaded with one warning that has these words.
    #[track_caller]
    fn warned(self, words: &str) -> Arc<Model> {
        assert!(matches!(&self.faults[..], [fault] if fault.contains(words)), "{:?}", self.faults);
        self.model.unwrap()
    }

    /// Asserts that there is no model, and one fault that says why.
    #[track_caller]
    fn refused(self, reason: &str) {
        assert!(self.model.is_none(), "it loaded, with {:?}", self.faults);
        assert!(matches!(&self.faults[..], [fault] if fault.contains(reason)), "{:?}", self.faults);
    }
}

fn load_from(folder: &Path, name: &str) -> Loaded {
    let (model, faults) = turnkey_model::load(folder, name);
    Loaded { model, faults: faults.iter().map(ToString::to_string).collect() }
}

/// Loads the first of some files.
fn load(files: &[(&str, &[u8])]) -> Loaded {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    load_from(folder.path(), files[0].0)
}

fn tile(text: &str) -> Loaded {
    load(&[("a.toml", text.as_bytes())])
}

/// A picture one pixel high.
fn png(pixels: &[[u8; 4]]) -> Vec<u8> {
    let picture = image::RgbaImage::from_raw(pixels.len() as u32, 1, pixels.concat()).unwrap();
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// The first mesh.
fn mesh(model: &Model) -> Mesh {
    model.meshes().next().unwrap().clone()
}

/// The first vertex.
fn vertex(model: &Model) -> Vertex {
    mesh(model).vertices[0]
}

/// The pixels of the first mesh's texture.
fn pixels(model: &Model) -> Option<Vec<u8>> {
    mesh(model).texture.map(|texture| texture.rgba.clone())
}

fn triangles(model: &Model) -> impl Iterator<Item = [Vertex; 3]> {
    model.meshes().flat_map(|mesh| {
        mesh.indices.as_chunks().0.iter().map(|corners| corners.map(|i| mesh.vertices[i as usize]))
    })
}

fn vertices(model: &Model) -> impl Iterator<Item = Vertex> {
    triangles(model).flatten()
}

/// The way a triangle faces by its winding, as long as twice its area.
fn facing([a, b, c]: [Vertex; 3]) -> Vec3 {
    (b.position - a.position).cross(c.position - a.position)
}

fn area(model: &Model) -> f32 {
    triangles(model).map(|triangle| facing(triangle).length() / 2.0).sum()
}

/// What a closed model holds. It is negative when the faces are inside out.
fn volume(model: &Model) -> f32 {
    triangles(model).map(|triangle| triangle[0].position.dot(facing(triangle)) / 6.0).sum()
}

#[track_caller]
fn assert_near(found: f32, expected: f32) {
    assert!((found - expected).abs() < 1e-3, "{found} is not {expected}");
}

#[track_caller]
fn assert_bounds(model: &Model, low: [f32; 3], high: [f32; 3]) {
    let found = model.bounds().unwrap();
    assert!(
        found.0.abs_diff_eq(low.into(), 1e-3) && found.1.abs_diff_eq(high.into(), 1e-3),
        "{found:?}"
    );
}

/// Asserts what the renderer relies on: finite places, and unit normals that agree with the winding.
#[track_caller]
fn assert_sound(model: &Model, name: &str) {
    for triangle in triangles(model) {
        assert!(
            triangle.iter().all(|v| v.position.is_finite() && v.normal.is_normalized()),
            "{name}"
        );
        let normal: Vec3 = triangle.iter().map(|vertex| vertex.normal).sum();
        assert!(facing(triangle).dot(normal) > -1e-4, "{name} is inside out at {triangle:?}");
    }
}
