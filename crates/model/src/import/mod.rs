//! Models made in other programs: glTF, GLB and OBJ.

mod gltf;
mod lookup;
mod obj;
mod surface;
mod warnings;

use std::collections::BTreeMap;

use glam::{Mat4, Vec4};
use turnkey_source::{File, Folder};

pub(super) use self::warnings::Warnings;
use super::animation::Animate;
use super::budget::{Budget, check_triangles};
use super::texture::Textures;
use super::{Mesh, Model};

/// Takes those formats' axes (y up, facing +z) to ours, and their origin to the tile's middle.
/// Their frame is right-handed and ours left-handed, so swapping two axes mirrors nothing.
const ONTO_TILE: Mat4 = Mat4::from_cols(Vec4::X, Vec4::Z, Vec4::Y, Vec4::new(0.5, 0.5, 0.0, 1.0));

/// The largest model, buffer or picture that is read.
pub(super) const MAX_FILE_BYTES: u64 = 32 << 20;

/// The state of one import: the files that it may read, its budget and its warnings.
pub(super) struct Import<'a> {
    /// All that the model may refer to.
    pub folder: &'a Folder,
    /// The model's own path in it.
    pub path: &'a str,
    pub budget: &'a mut Budget,
    pub textures: &'a mut Textures,
    /// Whether to try a file that says it needs features that we lack.
    pub is_lenient: bool,
    pub animate: Animate,
    /// What each search for an optional file found, by the file that named it and its spellings.
    pub searches: BTreeMap<(String, Vec<String>), Option<File>>,
    pub warnings: Warnings,
}

/// A format that can be imported.
#[derive(Clone, Copy)]
pub(super) enum Format {
    Gltf,
    Obj,
}

impl Format {
    /// The format of files whose names end so, in lower case.
    pub(super) fn of(extension: &str) -> Option<Self> {
        match extension {
            "gltf" | "glb" => Some(Self::Gltf),
            "obj" => Some(Self::Obj),
            _ => None,
        }
    }
}

impl Import<'_> {
    /// The model in a file, or the reason for refusing it.
    pub(super) fn model(&mut self, format: Format, bytes: &[u8]) -> Result<Model, String> {
        if bytes.starts_with(b"version https://git-lfs") {
            return Err("it is a Git LFS pointer: fetch the file with `git lfs pull`".into());
        }
        if bytes.starts_with(&[0xff, 0xfe]) || bytes.starts_with(&[0xfe, 0xff]) {
            return Err("it is saved as UTF-16, and must be UTF-8".into());
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let mut model = match format {
            Format::Gltf => gltf::read(bytes, self)?,
            Format::Obj => obj::read(bytes, self)?,
        };
        if model.triangles() == 0 {
            let cause = self.warnings.left_out().map(|list| format!(", and {list}"));
            return Err(format!("it holds no triangles to draw{}", cause.unwrap_or_default()));
        }
        model.transform(ONTO_TILE);
        Ok(model)
    }

    /// Adds a finished mesh to the model, within the limits.
    fn add(&mut self, model: &mut Model, mesh: Mesh) -> Result<(), String> {
        if mesh.indices.is_empty() {
            return Ok(());
        }
        self.budget.spend_material(&mesh)?;
        model.add_mesh(mesh);
        check_triangles(model.triangles())
    }
}
