//! An OBJ file's vertices and faces.

use std::collections::BTreeMap;

use glam::{Vec3, Vec4};

use super::text::{any_numbers, numbers, words};
use crate::budget::{MAX_TRIANGLES, check_triangles};
use crate::import::surface::Surface;
use crate::import::{Import, Warnings};
use crate::polygon::{self, MAX_CORNERS};
use crate::{Mesh, Model, Vertex};

/// What the statements have given so far. Meshes are made only at the end, since smoothing and the
/// scale of the colours depend on the whole file.
#[derive(Default)]
pub(super) struct Geometry {
    points: Vec<(Vec3, Option<Vec3>)>,
    normals: Vec<Vec3>,
    uvs: Vec<[f32; 2]>,
    faces: Vec<Face>,
    triangles: usize,
    /// The smoothing group of the faces to come, or 0 for none.
    pub smoothing: u64,
    /// The index of their surface.
    pub surface: usize,
}

struct Face {
    line: usize,
    corners: Vec<Corner>,
    smoothing: u64,
    surface: usize,
}

/// Numbers from 1, which may be those of vertices that come later in the file.
#[derive(Clone, Copy)]
struct Corner {
    point: usize,
    uv: Option<usize>,
    normal: Option<usize>,
}

/// The sum of the normals of the faces that meet at a point, by the point and the smoothing group.
type Smoothed = BTreeMap<(usize, u64), Vec3>;

impl Geometry {
    /// Reads `x y z`, and then either a weight, which only curves use, or a colour.
    pub(super) fn add_point(&mut self, text: &str, warnings: &mut Warnings) -> Result<(), String> {
        let numbers = numbers(text, 3)?;
        if numbers.get(6).is_some_and(|alpha| ![1.0, 255.0].contains(alpha)) {
            warnings.leave_out("the alpha of vertex colours");
        }
        let colour = numbers[3..].first_chunk().map(|rgb| Vec3::from_array(*rgb));
        push(&mut self.points, (Vec3::from_slice(&numbers), colour))
    }

    pub(super) fn add_normal(&mut self, text: &str, warnings: &mut Warnings) -> Result<(), String> {
        push(&mut self.normals, Vec3::from_slice(&finite_or_zero("vn", text, 3, warnings)?))
    }

    pub(super) fn add_uv(&mut self, text: &str, warnings: &mut Warnings) -> Result<(), String> {
        let numbers = finite_or_zero("vt", text, 1, warnings)?;
        push(&mut self.uvs, [numbers[0], numbers.get(1).copied().unwrap_or(0.0)])
    }

    pub(super) fn add_face(
        &mut self,
        line: usize,
        text: &str,
        import: &mut Import,
    ) -> Result<(), String> {
        let corners = words(text).take(MAX_CORNERS + 1).map(|word| self.corner(word));
        let corners: Vec<Corner> = corners.collect::<Result<_, _>>()?;
        if !(3..=MAX_CORNERS).contains(&corners.len()) {
            return Err(format!("a face needs 3 to {MAX_CORNERS} corners"));
        }
        self.triangles += corners.len() - 2;
        check_triangles(self.triangles)?;
        import.budget.spend(polygon::cost(corners.len()))?;
        self.faces.push(Face { line, corners, smoothing: self.smoothing, surface: self.surface });
        Ok(())
    }

    /// Reads `point`, `point/uv`, `point//normal` or `point/uv/normal`.
    fn corner(&self, word: &str) -> Result<Corner, String> {
        let mut parts = word.split('/');
        let point = absolute(parts.next().unwrap_or(""), self.points.len(), "vertex")?;
        let mut optional = |count, kind| {
            let part = parts.next().filter(|part| !part.is_empty());
            part.map(|part| absolute(part, count, kind)).transpose()
        };
        let uv = optional(self.uvs.len(), "texture coordinate")?;
        Ok(Corner { point, uv, normal: optional(self.normals.len(), "normal")? })
    }

    /// The model that the faces make.
    pub(super) fn build(&self, surfaces: &[Surface], import: &mut Import) -> Result<Model, String> {
        let (smoothed, colour_scale) = (self.smoothed(), self.colour_scale(&mut import.warnings));
        let mut model = Model::default();
        for run in self.faces.chunk_by(|a, b| a.surface == b.surface) {
            let (surface, mut mesh) = (&surfaces[run[0].surface], Mesh::default());
            let blank = surface.vertex(Vec4::ONE);
            for face in run {
                let vertex = |&corner| self.vertex(corner, blank, surface, colour_scale);
                let vertices: Result<Vec<_>, _> = face.corners.iter().map(vertex).collect();
                let mut vertices = vertices.map_err(|why| format!("line {}: {why}", face.line))?;
                self.smooth(face, &smoothed, &mut vertices);
                mesh.add_face(&vertices);
            }
            if surface.colour_map.is_some() && run.iter().any(|it| it.corners[0].uv.is_none()) {
                let message = "a textured face has no texture coordinates, so it shows one pixel";
                import.warnings.warn(message, "export it with its UV map");
            }
            surface.apply_to(&mut mesh);
            import.add(&mut model, mesh)?;
        }
        Ok(model)
    }

    fn vertex(
        &self,
        corner: Corner,
        mut vertex: Vertex,
        surface: &Surface,
        colour_scale: f32,
    ) -> Result<Vertex, String> {
        let (position, colour) = pick(&self.points, corner.point, "vertex")?;
        vertex.position = position;
        if let Some(colour) = colour {
            vertex.colour = (colour * colour_scale).round().to_array().map(|part| part as u8);
        }
        if let Some(number) = corner.uv {
            let uv = pick(&self.uvs, number, "texture coordinate")?;
            vertex.uv = surface.colour_map.as_ref().map_or([uv[0], 1.0 - uv[1]], |it| it.place(uv));
            vertex.emission_uv = surface.emission_map.as_ref().map_or([0.0; 2], |it| it.place(uv));
        }
        if let Some(number) = corner.normal {
            vertex.normal = pick(&self.normals, number, "normal")?;
        }
        Ok(vertex)
    }

    /// The factor that takes the vertices' colours to bytes.
    fn colour_scale(&self, warnings: &mut Warnings) -> f32 {
        if !self.points.iter().flat_map(|point| point.1).any(|colour| colour.max_element() > 2.0) {
            return 255.0;
        }
        let hint = "other programs expect them to run from 0 to 1";
        warnings.warn("vertex colours are taken to run from 0 to 255", hint);
        1.0
    }

    /// The way that a face points, if it needs smoothing.
    fn normal_to_smooth(&self, face: &Face) -> Option<Vec3> {
        if face.smoothing == 0 || face.corners.iter().all(|corner| corner.normal.is_some()) {
            return None;
        }
        let position = |corner: &Corner| Some(self.points.get(corner.point - 1)?.0);
        polygon::normal(&face.corners.iter().map(position).collect::<Option<Vec<_>>>()?)
    }

    fn smoothed(&self) -> Smoothed {
        let mut sums = Smoothed::new();
        for face in &self.faces {
            let Some(normal) = self.normal_to_smooth(face) else { continue };
            for corner in &face.corners {
                *sums.entry((corner.point, face.smoothing)).or_default() += normal;
            }
        }
        sums
    }

    /// Gives the corners that have no normal that of their smoothing group, unless it points backwards.
    fn smooth(&self, face: &Face, smoothed: &Smoothed, vertices: &mut [Vertex]) {
        let Some(flat) = self.normal_to_smooth(face) else { return };
        for (corner, vertex) in face.corners.iter().zip(vertices).filter(|it| it.0.normal.is_none())
        {
            let sum = smoothed[&(corner.point, face.smoothing)];
            vertex.normal = if sum.dot(flat) > 0.01 { sum } else { flat };
        }
    }
}

fn push<T>(list: &mut Vec<T>, item: T) -> Result<(), String> {
    list.push(item);
    check_triangles(list.len() / 3)
        .map_err(|_| format!("a model may have at most {} vertices", MAX_TRIANGLES * 3))
}

/// Exporters write NaN for the normal of a face that has no area, and the like.
fn finite_or_zero(
    keyword: &str,
    text: &str,
    least: usize,
    warnings: &mut Warnings,
) -> Result<Vec<f32>, String> {
    let mut numbers = any_numbers(text, least)?;
    if numbers.iter().any(|number| !number.is_finite()) {
        let message = format!("a `{keyword}` is NaN or infinite, and is ignored");
        warnings.warn(message, "remove any faces that have no area, and export it again");
        numbers.fill(0.0);
    }
    Ok(numbers)
}

/// The number from 1 that is meant, where -1 is the last of the `count` so far.
fn absolute(word: &str, count: usize, kind: &str) -> Result<usize, String> {
    let number: isize = word.parse().map_err(|_| format!("`{word:.20}` is not a number"))?;
    let from_one = if number < 0 { count as isize + 1 + number } else { number };
    let from_one = usize::try_from(from_one).ok().filter(|number| *number > 0);
    from_one.ok_or_else(|| format!("there is no {kind} {number}, only {count}"))
}

fn pick<T: Copy>(items: &[T], number: usize, kind: &str) -> Result<T, String> {
    let item = items.get(number - 1).copied();
    item.ok_or_else(|| format!("there is no {kind} {number}, only {}", items.len()))
}
