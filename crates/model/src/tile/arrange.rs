//! Moving a shape into place, and making copies of it.

use glam::{EulerRot, Mat4, Vec3, Vec4};
use turnkey_source::{Table, Value};

use super::numbers::{angles, each, point_at, sizes};
use super::part;
use crate::Model;
use crate::solid::noise;

/// The middle of the tile's surface.
const MIDDLE: Vec3 = Vec3::new(0.5, 0.5, 0.0);
const PLANES: [(&str, Mat4); 3] = [
    ("x", Mat4::from_diagonal(Vec4::new(-1.0, 1.0, 1.0, 1.0))),
    ("y", Mat4::from_diagonal(Vec4::new(1.0, -1.0, 1.0, 1.0))),
    ("diagonal", Mat4::from_cols(Vec4::Y, Vec4::X, Vec4::Z, Vec4::W)),
];

/// Where a shape and its copies go.
pub(super) struct Arrangement {
    flip: Mat4,
    /// Its scale and then its turn, about the origin.
    shape: Mat4,
    /// The point that stays put. `None` is the shape's own middle.
    about: Option<Vec3>,
    offset: Vec3,
    /// A count and a step for each direction in which it repeats.
    rows: Vec<(usize, Vec3)>,
    vary: f32,
    mirrors: Vec<Mat4>,
}

pub(super) fn read(table: &Table<'_>) -> Arrangement {
    let scale = table.get("scale").as_ref().and_then(scale).unwrap_or(Vec3::ONE);
    let turn = table.get("turn").as_ref().and_then(angles).unwrap_or_default();
    let is_solid = ["shapes", "model", "vertices"].iter().all(|key| table.get(key).is_none());
    let mirrors = table.get("mirror").map(|planes| planes.one_or_many()).unwrap_or_default();
    Arrangement {
        flip: table.get("flip").as_ref().and_then(plane).unwrap_or_default(),
        shape: Mat4::from_euler(EulerRot::ZYX, turn.z, turn.y, turn.x) * Mat4::from_scale(scale),
        about: point_at(table, "about").or((!is_solid).then_some(MIDDLE)),
        offset: point_at(table, "offset").unwrap_or_default(),
        rows: rows(table).unwrap_or_default(),
        vary: table.get("vary").and_then(|vary| vary.float(0.0..=1.0)).unwrap_or(0.0),
        mirrors: mirrors.iter().take(PLANES.len()).filter_map(plane).collect(),
    }
}

fn scale(value: &Value<'_>) -> Option<Vec3> {
    let scale = sizes(value)?;
    if scale.abs().min_element() == 0.0 {
        value.location().error("a `scale` of 0 leaves nothing to draw", "1 is its own size");
    }
    Some(scale)
}

fn plane(value: &Value<'_>) -> Option<Mat4> {
    Some(around(MIDDLE, value.choice(&PLANES)?))
}

fn around(point: Vec3, matrix: Mat4) -> Mat4 {
    Mat4::from_translation(point) * matrix * Mat4::from_translation(-point)
}

/// Reads `repeat` and `step`: a count along the step, or a count along each axis.
fn rows(table: &Table<'_>) -> Option<Vec<(usize, Vec3)>> {
    let step = point_at(table, "step");
    let repeat = table.get("repeat")?;
    table.require("step", "step = [0.25, 0, 0]");
    let count = |value: &Value<'_>| value.int(1..=1000);
    if !repeat.raw().is_array() {
        return Some(vec![(count(&repeat)?, step?)]);
    }
    let counts = each(&repeat.tuple::<3>("[3, 2, 1]")?, count)?;
    counts.into_iter().zip(Vec3::AXES).map(|(count, axis)| Some((count, axis * step?))).collect()
}

impl Arrangement {
    /// How many times the shape will appear.
    pub(super) fn copies(&self) -> usize {
        self.rows.iter().map(|row| row.0).product::<usize>().saturating_mul(1 << self.mirrors.len())
    }

    pub(super) fn apply(&self, mut model: Model) -> Model {
        if model.triangles() == 0 {
            return Model::default();
        }
        let own_middle =
            || model.bounds().map(|(low, high)| self.flip.transform_point3(low.midpoint(high)));
        if self.shape != Mat4::IDENTITY || self.flip != Mat4::IDENTITY || self.offset != Vec3::ZERO
        {
            let about = self.about.or_else(own_middle).unwrap_or(MIDDLE);
            model.transform(
                Mat4::from_translation(self.offset) * around(about, self.shape) * self.flip,
            );
        }
        if !self.rows.is_empty() {
            model = self.repeated(&model);
        }
        for &mirror in &self.mirrors {
            let mut twin = model.clone();
            twin.transform(mirror);
            twin.parts.iter_mut().for_each(part::make_twin);
            model.append(twin);
        }
        model
    }

    fn repeated(&self, model: &Model) -> Model {
        let mut offsets = vec![Vec3::ZERO];
        for &(count, step) in &self.rows {
            let row = |start: Vec3| (0..count).map(move |i| start + step * i as f32);
            offsets = offsets.into_iter().flat_map(row).collect();
        }
        // Rows in different places vary differently.
        let corner = model.bounds().map_or(Vec3::ZERO, |(low, _)| low);
        let seed = corner.dot(Vec3::new(1e2, 1e4, 1e6)).abs().round() as u64;
        let mut all = Model::default();
        for (index, offset) in offsets.into_iter().enumerate() {
            let mut copy = model.clone();
            copy.transform(Mat4::from_translation(offset));
            let shade = 1.0 + self.vary * noise(seed, index as u64);
            copy.vertices_mut().for_each(|vertex| vertex.shade(shade));
            all.append(copy);
        }
        all
    }
}
