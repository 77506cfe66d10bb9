//! Decoding PNG and JPEG textures.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::io::Cursor;
use std::sync::Arc;

use image::{ImageFormat, ImageReader};
use turnkey_source::File;
use xxhash_rust::xxh3::xxh3_128;

use super::Texture;
use super::budget::Budget;

/// The longest side that is read.
const MAX_SIDE: u32 = 4096;
/// The longest side that every graphics card can draw. Larger pictures are scaled down to it.
const DRAWN_SIDE: u32 = 2048;

/// What becomes of a picture's alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Alpha {
    /// It stays as it is.
    Kept,
    /// It becomes 0 where it is below this, and 255 elsewhere.
    CutAt(u8),
}

impl Alpha {
    /// Leaves a picture whole.
    pub(super) const OPAQUE: Self = Self::CutAt(0);
    /// The usual cutoff.
    pub(super) const HALF: Self = Self::CutAt(128);
}

/// The part of a picture that says how opaque a surface is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Channel {
    Red,
    Green,
    Blue,
    Alpha,
    Luminance,
}

/// A decoded picture.
#[derive(Clone, Debug)]
pub(super) struct Picture {
    pub texture: Arc<Texture>,
    /// Whether any pixel of the file is less than opaque, whatever became of its alpha.
    pub has_alpha: bool,
}

/// The textures decoded so far. A set of tiles usually holds many copies of one picture.
#[derive(Debug, Default)]
pub(super) struct Textures {
    /// The hash of each file's contents, by its path.
    hashes: BTreeMap<String, u128>,
    /// By the hash of the contents. The alpha is `None` where it makes no difference: for a picture
    /// that is opaque all over, and for a failure.
    decoded: BTreeMap<(u128, Option<Alpha>), Result<Picture, String>>,
    /// By the addresses of the two decoded textures that each was made of.
    masked: BTreeMap<(Option<usize>, usize, Channel), Picture>,
}

impl Textures {
    /// Decodes a picture that is embedded in a model.
    pub(super) fn decode(
        &mut self,
        bytes: &[u8],
        alpha: Alpha,
        budget: &mut Budget,
    ) -> Result<Picture, String> {
        self.decode_once(hash(bytes, budget)?, bytes, alpha, budget)
    }

    /// Decodes a file. Its size counts against the budget only the first time.
    pub(super) fn decode_file(
        &mut self,
        file: &File,
        alpha: Alpha,
        budget: &mut Budget,
    ) -> Result<Picture, String> {
        let hash = match self.hashes.entry(file.path.clone()) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => *new.insert(hash(&file.bytes, budget)?),
        };
        self.decode_once(hash, &file.bytes, alpha, budget)
    }

    fn decode_once(
        &mut self,
        hash: u128,
        bytes: &[u8],
        alpha: Alpha,
        budget: &mut Budget,
    ) -> Result<Picture, String> {
        if let Some(known) =
            [None, Some(alpha)].iter().find_map(|it| self.decoded.get(&(hash, *it)))
        {
            return known.clone();
        }
        let picture = decode(bytes, alpha, budget);
        let alpha_matters = picture.as_ref().is_ok_and(|picture| picture.has_alpha);
        self.decoded.insert((hash, alpha_matters.then_some(alpha)), picture.clone());
        picture
    }

    /// A decoded picture, or else plain white, with a channel of another as its alpha.
    pub(super) fn masked(
        &mut self,
        colours: Option<&Picture>,
        mask: &Picture,
        channel: Channel,
        budget: &mut Budget,
    ) -> Result<Picture, String> {
        let address = |picture: &Picture| Arc::as_ptr(&picture.texture).addr();
        let key = (colours.map(address), address(mask), channel);
        if key == (Some(address(mask)), address(mask), Channel::Alpha) {
            return Ok(mask.clone());
        }
        if let Some(picture) = self.masked.get(&key) {
            return Ok(picture.clone());
        }
        let (colours, mask) = (colours.map(|picture| &*picture.texture), &*mask.texture);
        let other = colours.unwrap_or(mask);
        let (width, height) = (mask.width.max(other.width), mask.height.max(other.height));
        budget.spend_pixels(width as usize * height as usize)?;
        let mut rgba = Vec::with_capacity((width * height * 4) as usize);
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let pixel = |of: &Texture| {
                let index = y * of.height / height * of.width + x * of.width / width;
                of.rgba.as_chunks::<4>().0[index as usize]
            };
            let [red, green, blue, _] = colours.map_or([255; 4], pixel);
            rgba.extend([red, green, blue, channel.of(pixel(mask))]);
        }
        let (has_alpha, texture) = (has_alpha(&rgba), Arc::new(Texture { width, height, rgba }));
        Ok(self.masked.entry(key).or_insert(Picture { texture, has_alpha }).clone())
    }
}

impl Channel {
    fn of(self, [red, green, blue, alpha]: [u8; 4]) -> u8 {
        match self {
            Self::Red => red,
            Self::Green => green,
            Self::Blue => blue,
            Self::Alpha => alpha,
            Self::Luminance => {
                ((54 * u16::from(red) + 183 * u16::from(green) + 19 * u16::from(blue)) >> 8) as u8
            }
        }
    }
}

fn hash(bytes: &[u8], budget: &mut Budget) -> Result<u128, String> {
    budget.spend(bytes.len() / 1024)?;
    Ok(xxh3_128(bytes))
}

fn has_alpha(rgba: &[u8]) -> bool {
    rgba.chunks_exact(4).any(|pixel| pixel[3] < 255)
}

fn decode(bytes: &[u8], alpha: Alpha, budget: &mut Budget) -> Result<Picture, String> {
    // The clipboard brings other decoders on some systems, but a model must open on all of them.
    let is_known = |format: &ImageFormat| matches!(format, ImageFormat::Png | ImageFormat::Jpeg);
    let format = image::guess_format(bytes).ok().filter(is_known);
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
    let has_alpha = has_alpha(&rgba);
    if let (Alpha::CutAt(cutoff), true) = (alpha, has_alpha) {
        for pixel in rgba.chunks_exact_mut(4) {
            pixel[3] = if pixel[3] < cutoff { 0 } else { 255 };
        }
    }
    Ok(Picture { texture: Arc::new(Texture { width, height, rgba }), has_alpha })
}
