//! Models made in other programs: glTF, GLB and OBJ.

mod gltf;
mod mtl;
mod obj;

use std::sync::Arc;

use glam::{Mat4, Vec4};
use turnkey_source::{Folder, PathError};

use super::budget::Budget;
use super::texture::Textures;
use super::{Model, Texture};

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
    /// What was left out.
    pub warnings: Vec<String>,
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
            return Err("it holds no triangles to draw".into());
        }
        model.transform(ONTO_TILE);
        Ok(model)
    }

    /// Reads a file that the model refers to.
    fn file(&mut self, path: &str) -> Result<Arc<[u8]>, String> {
        let file = self.folder.open(self.path, path, MAX_FILE_BYTES).map_err(describe)?;
        self.budget.spend(10)?;
        Ok(file.bytes)
    }

    fn texture(&mut self, name: &str, bytes: &[u8], cutoff: u8) -> Result<Arc<Texture>, String> {
        let texture = self.textures.decode(bytes, cutoff, self.budget);
        texture.map_err(|why| format!("texture {name}: {why}"))
    }

    fn warn(&mut self, message: String) {
        if self.warnings.len() < 10 && !self.warnings.contains(&message) {
            self.warnings.push(message);
        }
    }
}

fn describe(error: PathError) -> String {
    format!("{} ({})", error.message, error.hint)
}
