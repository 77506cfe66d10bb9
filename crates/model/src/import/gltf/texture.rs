//! A glTF texture: its picture, its sampler and its transform.

use glam::{Affine2, Vec2};

use super::schema::{self, TextureInfo, Whole};
use super::{Document, Import, NOT_VALID, get, uri};
use crate::import::Warnings;
use crate::import::surface::Mapping;
use crate::texture::{Alpha, Picture};
use crate::{Filter, Sampler, Wrap};

/// The codes are OpenGL's.
const WRAPS: [(usize, Wrap); 3] =
    [(10497, Wrap::Repeat), (33648, Wrap::Mirror), (33071, Wrap::Clamp)];
const MAG_FILTERS: [(usize, Filter); 2] = [(9728, Filter::Nearest), (9729, Filter::Linear)];
/// The filter within a mipmap, and the filter between two.
const MIN_FILTERS: [(usize, (Filter, Option<Filter>)); 6] = [
    (9728, (Filter::Nearest, None)),
    (9729, (Filter::Linear, None)),
    (9984, (Filter::Nearest, Some(Filter::Nearest))),
    (9985, (Filter::Linear, Some(Filter::Nearest))),
    (9986, (Filter::Nearest, Some(Filter::Linear))),
    (9987, (Filter::Linear, Some(Filter::Linear))),
];

impl Document {
    /// The texture that a material names, unless there is a warning that it cannot be used.
    pub(super) fn mapping(
        &self,
        info: &TextureInfo,
        alpha: Alpha,
        import: &mut Import,
    ) -> Result<Option<Mapping>, String> {
        let texture = get(&self.root.textures, info.index, "texture")?;
        let Some(source) = texture.source else {
            import.skip_picture(&info.index.to_string(), "it names no PNG or JPEG image")?;
            return Ok(None);
        };
        let Some(picture) = self.picture(source, alpha, import)? else { return Ok(None) };
        let sampler = match texture.sampler {
            Some(index) => {
                sampler(get(&self.root.samplers, index, "sampler")?, &mut import.warnings)
            }
            None => Sampler::default(),
        };
        let moved = info.extensions.as_ref().and_then(|all| all.transform.as_ref());
        let set = moved.and_then(|moved| moved.tex_coord).or(info.tex_coord).unwrap_or_default().0;
        // The angle runs anticlockwise on a picture whose v axis points down.
        let transform = moved.map_or(Affine2::IDENTITY, |moved| {
            let scale = moved.scale.map_or(Vec2::ONE, Vec2::from);
            Affine2::from_scale_angle_translation(scale, -moved.rotation, moved.offset.into())
        });
        Ok(Some(Mapping { picture, sampler, set, transform }))
    }

    /// An image's picture, which is read once however many materials use it.
    fn picture(
        &self,
        index: Whole,
        alpha: Alpha,
        import: &mut Import,
    ) -> Result<Option<Picture>, String> {
        if let Some(known) = self.pictures.borrow().get(&(index, alpha)) {
            return Ok(known.clone());
        }
        let picture = self.read_picture(index, alpha, import)?;
        self.pictures.borrow_mut().insert((index, alpha), picture.clone());
        Ok(picture)
    }

    fn read_picture(
        &self,
        index: Whole,
        alpha: Alpha,
        import: &mut Import,
    ) -> Result<Option<Picture>, String> {
        let image = get(&self.root.images, index, "image")?;
        let bytes = match (&image.uri, image.buffer_view) {
            (Some(uri), _) => return uri::picture(uri, index, alpha, import),
            (_, Some(view)) => self.view(view),
            (None, None) => Err("its image has no data".into()),
        };
        match bytes {
            Ok(bytes) => import.picture(&index.to_string(), bytes, alpha),
            Err(why) => import.skip_picture(&index.to_string(), &why).map(|()| None),
        }
    }
}

fn sampler(written: &schema::Sampler, warnings: &mut Warnings) -> Sampler {
    let usual = Sampler::default();
    let wrap = [("wrapS", written.wrap_s), ("wrapT", written.wrap_t)]
        .map(|(name, code)| meaning(name, code, &WRAPS, warnings).unwrap_or(Wrap::Repeat));
    let mag_filter = meaning("magFilter", written.mag_filter, &MAG_FILTERS, warnings);
    let (min_filter, mipmap_filter) =
        meaning("minFilter", written.min_filter, &MIN_FILTERS, warnings)
            .unwrap_or((usual.min_filter, usual.mipmap_filter));
    Sampler { wrap, mag_filter, min_filter, mipmap_filter }
}

/// What a property's code stands for, if it has one that is known.
fn meaning<T: Copy>(
    property: &str,
    code: Option<Whole>,
    codes: &[(usize, T)],
    warnings: &mut Warnings,
) -> Option<T> {
    let code = code?;
    let found = codes.iter().find(|known| known.0 == code.0);
    if found.is_none() {
        warnings.warn(format!("the unknown `{property}` {code} is ignored"), NOT_VALID);
    }
    found.map(|known| known.1)
}
