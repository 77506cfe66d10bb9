//! People seen from so far that one triangle will do for each.

use glam::Vec3;

/// Someone's place and colour, as the shader takes it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub(crate) struct Dot {
    feet: [f32; 3],
    colour: [u8; 4],
}

impl Dot {
    pub(crate) const ATTRIBUTES: [wgpu::VertexAttribute; 2] =
        wgpu::vertex_attr_array![0 => Float32x3, 1 => Unorm8x4];

    pub(crate) fn new(feet: Vec3, [r, g, b]: [u8; 3]) -> Self {
        Self { feet: feet.into(), colour: [r, g, b, 255] }
    }

    pub(crate) fn feet(&self) -> Vec3 {
        self.feet.into()
    }
}

/// A thinned crowd keeps one dot in so many.
const THINNING: usize = 8;
/// A crowd of no more than this costs little, and is never thinned.
const FEW: u32 = 4_000;

/// The dots in an order whose start is spread over the whole crowd, so that any start can stand for it.
pub(crate) fn interleaved(dots: &[Dot]) -> impl Iterator<Item = Dot> {
    (0..THINNING).flat_map(|first| dots.iter().skip(first).step_by(THINNING).copied())
}

/// How many of those a rough picture draws.
pub(crate) fn thinned(count: u32) -> u32 {
    count.div_ceil(THINNING as u32).max(count.min(FEW))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_vast_crowd_is_thinned_evenly_and_a_small_one_not_at_all() {
        let dots: Vec<_> = (0..50_000).map(|x| Dot::new(Vec3::X * x as f32, [0; 3])).collect();
        assert_eq!(interleaved(&dots).count(), dots.len());
        let kept = interleaved(&dots).take(thinned(50_000) as usize).map(|dot| dot.feet().x as u32);
        assert!(kept.eq((0..50_000).step_by(THINNING)));
        assert_eq!(thinned(FEW), FEW);
    }
}
