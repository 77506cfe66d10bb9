//! Decoding PNG and JPEG textures.

use std::io::Cursor;
use std::sync::Arc;

use image::ImageReader;
use xxhash_rust::xxh3::xxh3_128;

use super::Texture;
use super::budget::Budget;

/// The longest side that is read.
const MAX_SIDE: u32 = 4096;
/// The longest side that every graphics card can draw. Larger pictures are scaled down to it.
const DRAWN_SIDE: u32 = 2048;

/// The textures decoded so far. A set of tiles usually holds many copies of one picture.
#[derive(Debug, Default)]
pub(super) struct Textures(std::collections::BTreeMap<(u128, u8), Arc<Texture>>);

impl Textures {
    /// The cut-off that leaves a picture whole.
    pub(super) const OPAQUE: u8 = 0;
    /// The usual cut-off.
    pub(super) const HALF: u8 = 128;

    /// Decodes a picture, with holes wherever its alpha is below `cutoff`.
    pub(super) fn decode(
        &mut self,
        bytes: &[u8],
        cutoff: u8,
        budget: &mut Budget,
    ) -> Result<Arc<Texture>, String> {
        budget.spend(bytes.len() / 1024)?;
        let key = (xxh3_128(bytes), cutoff);
        if let Some(texture) = self.0.get(&key) {
            return Ok(texture.clone());
        }
        let texture = Arc::new(decode(bytes, cutoff, budget)?);
        self.0.insert(key, texture.clone());
        Ok(texture)
    }
}

fn decode(bytes: &[u8], cutoff: u8, budget: &mut Budget) -> Result<Texture, String> {
    let format = image::guess_format(bytes).ok().filter(|format| format.reading_enabled());
    let format = format.ok_or("it is not a PNG or JPEG picture")?;
    let reader = || ImageReader::with_format(Cursor::new(bytes), format);
    let damaged = |error| format!("the picture is damaged: {error}");
    let (width, height) = reader().into_dimensions().map_err(damaged)?;
    if width.max(height) > MAX_SIDE {
        return Err(format!("it is {width}×{height} pixels, and the limit is {MAX_SIDE} a side"));
    }
    budget.spend_pixels(width as usize * height as usize)?;
    let mut picture = reader().decode().map_err(damaged)?;
    if width.max(height) > DRAWN_SIDE {
        picture = picture.thumbnail_exact(width.min(DRAWN_SIDE), height.min(DRAWN_SIDE));
    }
    let picture = picture.into_rgba8();
    let (width, height) = picture.dimensions();
    let mut rgba = picture.into_raw();
    for pixel in rgba.chunks_exact_mut(4) {
        pixel[3] = if pixel[3] < cutoff { 0 } else { 255 };
    }
    Ok(Texture { width, height, rgba })
}
