//! glTF 2.0 and GLB.
//!
//! The format is read here, because the `gltf` crate refuses valid files: those with an empty scene,
//! an animation that targets no node, or an unknown GLB chunk. Every index and length is checked.

mod accessor;
mod animation;
mod container;
mod deform;
mod features;
mod material;
mod primitive;
mod rig;
mod scene;
mod schema;
mod texture;
mod uri;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use self::schema::{Root, Whole};
use super::Import;
use crate::Model;
use crate::animation::Animate;
use crate::texture::{Alpha, Picture};

/// The most JSON values in a file. Each takes far more room in memory than in the text.
const MAX_VALUES: usize = 1_000_000;
/// The hint for a form that the specification does not allow.
const NOT_VALID: &str = "this is not valid glTF, so export the model again";

/// A file's description, with its buffers.
struct Document {
    root: Root,
    /// A buffer that cannot be read matters only if something that is drawn lies in it.
    buffers: Vec<Result<Arc<[u8]>, String>>,
    /// The images that have been read, by index. One that cannot be used is `None`.
    pictures: RefCell<BTreeMap<(Whole, Alpha), Option<Picture>>>,
    requires_specular_glossiness: bool,
}

pub(super) fn read(bytes: &[u8], import: &mut Import) -> Result<Model, String> {
    let (json, mut blob) = container::split(bytes)?;
    if json.iter().filter(|&&byte| byte == b',').count() > MAX_VALUES {
        return Err(format!("its description has more than {MAX_VALUES} values"));
    }
    // A feature that we lack is refused first, before it can confuse the full reading.
    features::check(&parse(json)?, import.is_lenient, &mut import.warnings)?;
    let root: Root = parse(json)?;
    let is_animated = !root.animations.is_empty() && import.animate.is_wanted();
    if !root.animations.is_empty() && import.animate == Animate::Unasked {
        import.warnings.leave_out("animations");
    }
    let mut buffers = Vec::new();
    for (index, buffer) in root.buffers.iter().enumerate() {
        buffers.push(match &buffer.uri {
            Some(uri) => uri::buffer(uri, import),
            None => blob.take().map(Arc::from).ok_or_else(|| format!("buffer {index} has no data")),
        });
        import.budget.check()?;
    }
    let requires_specular_glossiness =
        root.extensions_required.iter().any(|name| name == features::SPECULAR_GLOSSINESS);
    let pictures = RefCell::default();
    let document = Document { root, buffers, pictures, requires_specular_glossiness };
    let (mut model, shown) = scene::build(&document, is_animated, import)?;
    if is_animated {
        model.puppets.push(animation::read(json, &document, shown, import));
    }
    Ok(model)
}

fn parse<T: serde::de::DeserializeOwned>(json: &[u8]) -> Result<T, String> {
    serde_json::from_slice(json)
        .map_err(|error| format!("it is not valid glTF: {:.200}", error.to_string()))
}

/// An item of one of the file's lists, which holds things of that `kind`.
fn get<'a, T>(list: &'a [T], Whole(index): Whole, kind: &str) -> Result<&'a T, String> {
    list.get(index).ok_or_else(|| format!("it refers to {kind} {index}, which it does not have"))
}
