//! Wavefront OBJ. It is read here, not by a crate, so that a fault can be given its line.

mod geometry;
mod libraries;
mod map;
mod material;
mod mtl;
mod text;

use std::collections::BTreeMap;
use std::rc::Rc;

use turnkey_source::quoted;

use self::geometry::Geometry;
use self::libraries::Libraries;
use self::mtl::Material;
use self::text::{Statement, statements, words};
use super::Import;
use super::surface::Surface;
use crate::Model;

/// The statements that only name groups of faces.
const GROUPING: [&str; 3] = ["g", "o", "mg"];
/// The statements that describe free-form curves and surfaces.
const FREE_FORM: [&str; 17] = [
    "vp", "cstype", "deg", "bmat", "step", "curv", "curv2", "surf", "parm", "trim", "hole", "scrv",
    "sp", "end", "con", "ctech", "stech",
];
/// The index of the surface of faces that have no material.
const NO_MATERIAL: usize = 0;

pub(super) fn read(bytes: &[u8], import: &mut Import) -> Result<Model, String> {
    let text = text::decode(bytes);
    let mut obj = Obj {
        text: &text,
        geometry: Geometry::default(),
        libraries: Libraries::default(),
        all_libraries: None,
        surfaces: vec![Surface::plain(material::GREY)],
        used: BTreeMap::new(),
    };
    for statement in statements(&text) {
        obj.read(&statement, import).map_err(|why| format!("line {}: {why}", statement.line))?;
    }
    obj.geometry.build(&obj.surfaces, import)
}

struct Obj<'a> {
    text: &'a str,
    geometry: Geometry,
    /// Those that have been named so far.
    libraries: Libraries,
    /// Those of the whole file, which are read if a material is used before its library is named.
    all_libraries: Option<Libraries>,
    surfaces: Vec<Surface>,
    /// The index of each used material's surface, by the material's address. The material is kept,
    /// so that no other can get that address.
    used: BTreeMap<*const Material, (Rc<Material>, usize)>,
}

impl Obj<'_> {
    fn read(&mut self, statement: &Statement, import: &mut Import) -> Result<(), String> {
        let ((keyword, rest), warnings) = (statement.parts(), &mut import.warnings);
        match keyword.as_str() {
            "v" => self.geometry.add_point(rest, warnings)?,
            "vn" => self.geometry.add_normal(rest, warnings)?,
            "vt" => self.geometry.add_uv(rest, warnings)?,
            "f" | "fo" => self.geometry.add_face(statement.line, rest, import)?,
            "s" => {
                let group = words(rest).next().unwrap_or_default();
                self.geometry.smoothing = group.parse().unwrap_or(u64::from(group == "on"));
            }
            "mtllib" => self.libraries.read(rest, import)?,
            "usemtl" => self.geometry.surface = self.surface(rest, import)?,
            "p" | "l" => warnings.leave_out("points and lines"),
            other if GROUPING.contains(&other) => {}
            other if FREE_FORM.contains(&other) => warnings.leave_out("curves and curved surfaces"),
            _ => warnings.leave_out(format!("`{:.20}`", statement.written_keyword())),
        }
        Ok(())
    }

    /// The index of the surface that a `usemtl` statement chooses.
    fn surface(&mut self, name: &str, import: &mut Import) -> Result<usize, String> {
        import.budget.spend(1)?;
        let Some(material) = self.material(name, import)? else {
            // These are how exporters say that the faces have no material.
            if !matches!(name, "" | "(null)" | "None") {
                let message =
                    format!("there is no material {}, so its faces are grey", quoted(name));
                import.warnings.warn(message, "define it with `newmtl` in the model's MTL file");
            }
            return Ok(NO_MATERIAL);
        };
        if let Some((_, index)) = self.used.get(&Rc::as_ptr(&material)) {
            return Ok(*index);
        }
        let index = self.surfaces.len();
        self.surfaces.push(material.surface(import)?);
        self.used.insert(Rc::as_ptr(&material), (material, index));
        Ok(index)
    }

    fn material(
        &mut self,
        name: &str,
        import: &mut Import,
    ) -> Result<Option<Rc<Material>>, String> {
        if let Some(material) = self.libraries.find(name) {
            return Ok(Some(material.clone()));
        }
        if self.all_libraries.is_none() {
            let all = self.all_libraries.insert(Libraries::default());
            for statement in statements(self.text) {
                let (keyword, rest) = statement.parts();
                if keyword == "mtllib" {
                    all.read(rest, import)?;
                }
            }
        }
        Ok(self.all_libraries.as_ref().and_then(|all| all.find(name)).cloned())
    }
}
