//! How much work goes into a picture.

/// Pixels are dense enough beyond this many to need no extra samples.
const MOST_PIXELS_TO_SUPERSAMPLE: u32 = 2560 * 1600;

/// How much work goes into a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quality {
    /// Coarse shadows, none from afar, and no darkened corners.
    Low,
    /// Soft shadows, darkened corners and filtered edges.
    Medium,
    /// Finer shadows, which people also cast on walls and furniture, and four samples a pixel.
    High,
}

/// A quality in figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Fineness {
    /// Along each side of two pixels.
    half_samples: u8,
    pub(super) shadow_side: u32,
    pub(super) shadow_taps: u32,
    /// Points to a metre, under which the scenery casts no shadows and a draft thins a vast crowd.
    pub(super) far_view_scale: u8,
    /// Pairs of taps that look for corners.
    pub(super) corner_pairs: u32,
    /// Whether movers are drawn over a kept picture of the scenery, with shadows on the floor only.
    pub(super) is_layered: bool,
}

impl Fineness {
    /// For a picture of some size, on a device whose textures have at most `max_side`.
    pub(super) fn of(quality: Quality, [width, height]: [u32; 2], max_side: u32) -> Self {
        let (shadow_side, shadow_taps, corner_pairs) = match quality {
            Quality::Low => (1024, 1, 0),
            Quality::Medium => (2048, 3, 4),
            Quality::High => (4096, 8, 8),
        };
        let is_supersampled = quality == Quality::High
            && width * height <= MOST_PIXELS_TO_SUPERSAMPLE
            && width.max(height) * 2 <= max_side;
        Self {
            half_samples: if is_supersampled { 4 } else { 2 },
            shadow_side: max_side.min(shadow_side),
            shadow_taps,
            // From afar the time goes by the triangle, so fewer pixels alone would save little.
            far_view_scale: if quality == Quality::Low { 4 } else { 0 },
            corner_pairs,
            is_layered: quality != Quality::High,
        }
    }

    /// A quarter of the pixels, for a picture that is in motion.
    pub(super) fn draft(self) -> Self {
        Self {
            half_samples: 1,
            shadow_side: (self.shadow_side / 2).min(1024),
            shadow_taps: 1,
            corner_pairs: self.corner_pairs.min(3),
            is_layered: true,
            ..self
        }
    }

    pub(super) fn is_draft(self) -> bool {
        self.samples() < 1.0
    }

    /// Along each side of a pixel.
    pub(super) fn samples(self) -> f32 {
        f32::from(self.half_samples) / 2.0
    }
}
