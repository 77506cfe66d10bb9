//! Limits that keep a stranger's models from using up the machine.

use std::collections::BTreeSet;

use super::Mesh;
use super::animation::Unplayable;
use super::material::BatchKey;

/// The most triangles in one model.
pub(super) const MAX_TRIANGLES: usize = 250_000;
/// The furthest that a model may reach from its origin, in tiles.
pub(super) const MAX_REACH: f32 = 1000.0;
/// The most work for all the models of one dungeon, counted in triangles made or copied.
const MAX_WORK: usize = 4_000_000;
/// The most pixels in all their textures.
const MAX_PIXELS: usize = 64 << 20;
/// The most materials that differ in more than their colours. Each costs a draw call.
const MAX_MATERIALS: usize = 2048;
/// The most numbers, of four bytes each, that are kept to animate them.
const MAX_ANIMATION_NUMBERS: usize = 16_000_000;

/// What the models of one dungeon have used so far.
#[derive(Debug, Default)]
pub(super) struct Budget {
    work: usize,
    pixels: usize,
    materials: BTreeSet<BatchKey>,
    animation_numbers: usize,
}

impl Budget {
    /// Counts triangles that are about to be made, or work of the same size.
    pub(super) fn spend(&mut self, triangles: usize) -> Result<(), String> {
        self.work = self.work.saturating_add(triangles);
        if self.is_spent() {
            let millions = MAX_WORK / 1_000_000;
            return Err(format!(
                "the models come to more than {millions} million triangles in all"
            ));
        }
        Ok(())
    }

    /// Whether nothing more can be made.
    pub(super) fn is_spent(&self) -> bool {
        self.work > MAX_WORK
    }

    /// Counts pixels that are about to be decoded.
    pub(super) fn spend_pixels(&mut self, pixels: usize) -> Result<(), String> {
        // Even a tiny texture costs a draw call.
        self.pixels = self.pixels.saturating_add(pixels.max(256 * 256));
        self.check()
    }

    /// Counts a mesh's material, unless an earlier mesh had it.
    pub(super) fn spend_material(&mut self, mesh: &Mesh) -> Result<(), String> {
        self.materials.insert(mesh.batch_key());
        if self.materials.len() > MAX_MATERIALS {
            return Err(format!("the models have more than {MAX_MATERIALS} materials in all"));
        }
        Ok(())
    }

    /// Counts numbers that are about to be read for an animation, unless there is no room for them.
    /// They are counted apart from the rest, so that no model fails for its animations' sake.
    pub(super) fn spend_animation(&mut self, numbers: usize) -> Result<(), Unplayable> {
        if numbers > MAX_ANIMATION_NUMBERS - self.animation_numbers {
            let millions = MAX_ANIMATION_NUMBERS / 1_000_000;
            return Err(Unplayable::TooLarge(format!(
                "the models' animations come to more than {millions} million numbers in all"
            )));
        }
        self.animation_numbers += numbers;
        Ok(())
    }

    /// Fails if the work or the pixels have run out.
    pub(super) fn check(&mut self) -> Result<(), String> {
        self.spend(0)?;
        if self.pixels > MAX_PIXELS {
            return Err(format!("the textures come to more than {} megapixels", MAX_PIXELS >> 20));
        }
        Ok(())
    }
}

/// Refuses more triangles than one model may have.
pub(super) fn check_triangles(triangles: usize) -> Result<(), String> {
    if triangles > MAX_TRIANGLES {
        return Err(format!("a model may have at most {MAX_TRIANGLES} triangles"));
    }
    Ok(())
}
