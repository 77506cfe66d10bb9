//! Wavefront OBJ. It is read here, not by a crate, so that a fault can be given its line.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::Arc;

use glam::Vec3;
use turnkey_source::quoted;

use super::Import;
use super::mtl::{self, Material, numbers};
use crate::budget::{MAX_TRIANGLES, check_triangles};
use crate::polygon::{self, MAX_CORNERS};
use crate::texture::Textures;
use crate::{Mesh, Model, Texture, Vertex};

/// The colour of a face that is given none.
const GREY: [u8; 3] = [204; 3];

pub(super) fn read(bytes: &[u8], import: &mut Import) -> Result<Model, String> {
    let mut obj = Obj::default();
    for (line, keyword, rest) in mtl::statements(&String::from_utf8_lossy(bytes)) {
        obj.statement(keyword, rest, import).map_err(|why| format!("line {line}: {why}"))?;
    }
    obj.model.add_mesh(obj.mesh);
    Ok(obj.model)
}

#[derive(Default)]
struct Obj {
    points: Vec<(Vec3, Option<[u8; 3]>)>,
    normals: Vec<Vec3>,
    uvs: Vec<[f32; 2]>,
    materials: BTreeMap<String, Material>,
    textures: BTreeMap<String, Arc<Texture>>,
    /// The colour of the material in use, and the faces given since it was chosen.
    colour: Option<[u8; 3]>,
    mesh: Mesh,
    model: Model,
    triangles: usize,
}

impl Obj {
    fn statement(&mut self, keyword: &str, rest: &str, import: &mut Import) -> Result<(), String> {
        match keyword {
            "v" => {
                let n = numbers(rest, 3)?;
                let colour = n[3..].first_chunk().map(|rgb| rgb.map(|c| (c * 255.0).round() as u8));
                self.points.push((Vec3::from_slice(&n), colour));
            }
            "vn" => self.normals.push(Vec3::from_slice(&numbers(rest, 3)?)),
            "vt" => {
                let n = numbers(rest, 1)?;
                self.uvs.push([n[0], 1.0 - n.get(1).unwrap_or(&0.0)]);
            }
            "f" => self.face(rest, import)?,
            "mtllib" => self.library(rest, import)?,
            "usemtl" => self.use_material(rest, import)?,
            "p" | "l" | "curv" | "surf" => import.warn("points and curves are left out".into()),
            _ => {}
        }
        check_triangles(self.points.len().max(self.normals.len()).max(self.uvs.len()) / 3)
            .map_err(|_| format!("a model may have at most {} vertices", MAX_TRIANGLES * 3))
    }

    fn face(&mut self, text: &str, import: &mut Import) -> Result<(), String> {
        let words = text.split_whitespace().take(MAX_CORNERS + 1);
        let corners: Vec<Vertex> = words.map(|word| self.corner(word)).collect::<Result<_, _>>()?;
        if !(3..=MAX_CORNERS).contains(&corners.len()) {
            return Err(format!("a face needs 3 to {MAX_CORNERS} corners"));
        }
        self.triangles += corners.len() - 2;
        check_triangles(self.triangles)?;
        import.budget.spend(polygon::cost(corners.len()))?;
        self.mesh.add_face(&corners);
        Ok(())
    }

    /// Reads `point`, `point/uv`, `point//normal` or `point/uv/normal`.
    fn corner(&self, word: &str) -> Result<Vertex, String> {
        let mut numbers = word.split('/');
        let (position, colour) = pick(&self.points, numbers.next().unwrap_or(""), "vertex")?;
        let mut vertex = Vertex::at(position);
        vertex.colour = colour.or(self.colour).unwrap_or(GREY);
        if let Some(number) = numbers.next().filter(|number| !number.is_empty()) {
            vertex.uv = pick(&self.uvs, number, "texture coordinate")?;
        }
        if let Some(number) = numbers.next().filter(|number| !number.is_empty()) {
            vertex.normal = pick(&self.normals, number, "normal")?;
        }
        Ok(vertex)
    }

    fn library(&mut self, path: &str, import: &mut Import) -> Result<(), String> {
        // Many OBJ files are passed on without their library.
        if let Err(error) = import.folder.find(import.path, path)
            && error.message.starts_with("there is no file")
        {
            import.warn(super::describe(error));
            return import.budget.spend(100);
        }
        let bytes = import.file(path)?;
        import.budget.spend(bytes.len() / 16)?;
        self.materials.extend(mtl::read(path, &String::from_utf8_lossy(&bytes))?);
        Ok(())
    }

    fn use_material(&mut self, name: &str, import: &mut Import) -> Result<(), String> {
        self.model.add_mesh(std::mem::take(&mut self.mesh));
        let material = self.materials.get(name).cloned().unwrap_or_else(|| {
            import.warn(format!("there is no material `{name:.40}`, so its faces are grey"));
            Material::default()
        });
        self.colour = material.colour;
        if let Some(path) = material.texture {
            self.mesh.texture = Some(match self.textures.entry(path) {
                Entry::Occupied(known) => known.get().clone(),
                Entry::Vacant(new) => {
                    let bytes = import.file(new.key())?;
                    let texture = import.texture(&quoted(new.key()), &bytes, Textures::HALF)?;
                    new.insert(texture).clone()
                }
            });
            // Exporters write a leftover grey beside a texture, and expect it to be ignored.
            self.colour = Some([255; 3]);
        }
        Ok(())
    }
}

/// The item with that number, counted from 1, or backwards from -1.
fn pick<T: Copy>(items: &[T], number: &str, kind: &str) -> Result<T, String> {
    let number: isize = number.parse().map_err(|_| format!("`{number:.20}` is not a number"))?;
    let index = if number < 0 { items.len() as isize + number } else { number - 1 };
    let item = usize::try_from(index).ok().and_then(|index| items.get(index));
    item.copied().ok_or_else(|| format!("there is no {kind} {number}, only {}", items.len()))
}
