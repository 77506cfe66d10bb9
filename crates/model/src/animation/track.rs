//! The keyframes of one property of one bone, and its value between them.

use std::sync::Arc;

use glam::{Quat, Vec4};

/// What a track changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Property {
    Translation,
    Rotation,
    Scale,
    /// The shares of a mesh's morph targets.
    Weights,
}

/// How a value passes from one key to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Interpolation {
    Step,
    Linear,
    /// Each key holds a tangent in, a value and a tangent out.
    CubicSpline,
}

/// The keyframes of one property of one bone.
#[derive(Debug, PartialEq)]
pub(crate) struct Track {
    pub bone: usize,
    pub property: Property,
    pub interpolation: Interpolation,
    /// In seconds. There is at least one, and they never decrease.
    pub times: Arc<[f32]>,
    /// How many numbers make one value.
    pub width: usize,
    pub values: Vec<f32>,
}

impl Track {
    /// The value at a time. It holds still before the first key and after the last.
    pub(super) fn sample(&self, time: f32) -> Vec<f32> {
        let next = self.times.partition_point(|&key| key <= time);
        let last = next.saturating_sub(1);
        if next == 0 || next == self.times.len() || self.interpolation == Interpolation::Step {
            return self.value(last).to_vec();
        }
        let span = self.times[next] - self.times[last];
        let t = (time - self.times[last]) / span;
        let (from, to) = (self.value(last), self.value(next));
        if self.interpolation == Interpolation::CubicSpline {
            let (leaving, arriving) = (self.element(3 * last + 2), self.element(3 * next));
            let eased = t * t * (3.0 - 2.0 * t);
            let hermite = |i: usize| {
                let bend = span * t * (1.0 - t) * (leaving[i] * (1.0 - t) - arriving[i] * t);
                from[i] + (to[i] - from[i]) * eased + bend
            };
            (0..self.width).map(hermite).collect()
        } else if self.property == Property::Rotation {
            rotation(from).slerp(rotation(to), t).to_array().into()
        } else {
            from.iter().zip(to).map(|(from, to)| from + (to - from) * t).collect()
        }
    }

    fn value(&self, key: usize) -> &[f32] {
        let is_spline = self.interpolation == Interpolation::CubicSpline;
        self.element(if is_spline { 3 * key + 1 } else { key })
    }

    fn element(&self, index: usize) -> &[f32] {
        &self.values[index * self.width..][..self.width]
    }
}

/// The rotation that four numbers stand for, whatever their length.
pub(super) fn rotation(numbers: &[f32]) -> Quat {
    Quat::from_vec4(Vec4::from_slice(numbers).normalize_or(Vec4::W))
}
