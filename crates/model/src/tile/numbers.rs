//! The points and sizes in a tile file.

use glam::Vec3;
use turnkey_source::{Table, Value};

/// The largest number that may be written, which leaves room for work in millimetres.
const LARGEST: f32 = 100_000.0;

pub(super) fn number(value: &Value<'_>) -> Option<f32> {
    value.float(-LARGEST..=LARGEST)
}

/// A number that cannot be negative.
pub(super) fn length(value: &Value<'_>) -> Option<f32> {
    value.float(0.0..=LARGEST)
}

/// Reads every item, so that each fault is reported, and gives them all or none.
pub(super) fn each<'a, T>(
    items: &[Value<'a>],
    read: impl FnMut(&Value<'a>) -> Option<T>,
) -> Option<Vec<T>> {
    let read: Vec<_> = items.iter().map(read).collect();
    read.into_iter().collect()
}

pub(super) fn pair(value: &Value<'_>) -> Option<[f32; 2]> {
    each(&value.tuple::<2>("[0, 1]")?, number)?.try_into().ok()
}

pub(super) fn point(value: &Value<'_>) -> Option<Vec3> {
    Some(Vec3::from_slice(&each(&value.tuple::<3>("[0.5, 0.5, 0]")?, number)?))
}

/// The point under a key, if it is there.
pub(super) fn point_at(table: &Table<'_>, key: &'static str) -> Option<Vec3> {
    point(&table.get(key)?)
}

pub(super) fn two_points(value: &Value<'_>) -> Option<[Vec3; 2]> {
    each(&value.tuple::<2>("[[0, 0, 0], [1, 1, 0.5]]")?, point)?.try_into().ok()
}

/// A size for each axis, or one for all three.
pub(super) fn sizes(value: &Value<'_>) -> Option<Vec3> {
    if value.raw().is_array() { point(value) } else { number(value).map(Vec3::splat) }
}

/// Degrees about each axis, or about the upright one alone, as radians.
pub(super) fn angles(value: &Value<'_>) -> Option<Vec3> {
    let degrees = if value.raw().is_array() { point(value)? } else { Vec3::Z * number(value)? };
    Some(degrees.map(f32::to_radians))
}
