//! glTF 2.0 and GLB.
//!
//! Only the JSON layer of the `gltf` crate is used. Its readers trust the indices and lengths in a
//! file and panic when they are wrong, so every one is checked here instead.

mod accessor;
mod material;
mod primitive;
mod scene;

use std::borrow::Cow;
use std::sync::Arc;

use base64::Engine;
use gltf::json::root::Get;
use gltf::json::{Index, Root};
use percent_encoding::percent_decode_str;

use super::Import;
use crate::Model;

/// The required extensions that are understood, or that change only how surfaces shine.
const SUPPORTED: [&str; 4] =
    ["KHR_texture_transform", "KHR_mesh_quantization", "KHR_materials_", "KHR_lights_"];

/// The most JSON values in a file. Each takes far more room in memory than in the text.
const MAX_VALUES: usize = 1_000_000;

/// A file's description, with its buffers.
struct Document {
    root: Root,
    buffers: Vec<Arc<[u8]>>,
}

pub(super) fn read(bytes: &[u8], import: &mut Import) -> Result<Model, String> {
    let (json, mut blob) = split(bytes)?;
    if json.iter().filter(|&&byte| byte == b',').count() > MAX_VALUES {
        return Err(format!("its description has more than {MAX_VALUES} values"));
    }
    check_header(&json)?;
    let root: Root = serde_json::from_slice(&json).map_err(not_gltf)?;
    let mut buffers = Vec::new();
    for buffer in &root.buffers {
        buffers.push(match &buffer.uri {
            Some(uri) => fetch(uri, import)?,
            None => blob.take().ok_or("a buffer has no data")?.into(),
        });
    }
    scene::build(&Document { root, buffers }, import)
}

type Bytes<'a> = Cow<'a, [u8]>;

/// The JSON, and the binary chunk if it is a GLB file with one.
fn split(bytes: &[u8]) -> Result<(Bytes<'_>, Option<Bytes<'_>>), String> {
    if !bytes.starts_with(b"glTF") {
        return Ok((bytes.into(), None));
    }
    let length = bytes.get(8..).and_then(<[u8]>::first_chunk).map(|n| u32::from_le_bytes(*n));
    let whole = length.filter(|&n| n >= 20).and_then(|n| bytes.get(..n as usize));
    let glb = gltf::Glb::from_slice(whole.ok_or("the file is cut short")?).map_err(not_gltf)?;
    Ok((glb.json, glb.bin))
}

/// Refuses what needs a feature that we lack, before that feature can confuse the full reading.
fn check_header(json: &[u8]) -> Result<(), String> {
    #[derive(serde::Deserialize)]
    struct Header {
        asset: gltf::json::Asset,
        #[serde(default, rename = "extensionsRequired")]
        required: Vec<String>,
    }
    let Header { asset, required } = serde_json::from_slice(json).map_err(not_gltf)?;
    if !asset.version.starts_with("2.") {
        return Err(format!("it is glTF {:.10}, and only glTF 2 can be read", asset.version));
    }
    let lacking = required.iter().find(|name| !SUPPORTED.iter().any(|ours| name.starts_with(ours)));
    let feature = match lacking.map(String::as_str) {
        None => return Ok(()),
        Some("KHR_draco_mesh_compression") => "Draco compression".into(),
        Some(name) => format!("the extension {name:.60}"),
    };
    Err(format!("it uses {feature}, which is not supported"))
}

fn not_gltf(error: impl std::fmt::Display) -> String {
    format!("it is not valid glTF: {:.200}", error.to_string())
}

/// The bytes in a data URI, or in the file that any other URI names.
fn fetch(uri: &str, import: &mut Import) -> Result<Arc<[u8]>, String> {
    let Some(data) = uri.strip_prefix("data:") else {
        if uri.contains("://") {
            return Err(format!("it refers to `{uri:.80}`, and only files beside it are read"));
        }
        return import.file(&percent_decode_str(uri).decode_utf8_lossy());
    };
    import.budget.spend(data.len() / 256)?;
    let (_, encoded) = data.split_once(";base64,").ok_or("embedded data is not in base 64")?;
    let bytes = base64::prelude::BASE64_STANDARD_NO_PAD.decode(encoded.trim_end_matches('='));
    bytes.map(Arc::from).map_err(|_| "embedded data is damaged".into())
}

impl Document {
    fn get<T>(&self, index: Index<T>) -> Result<&T, String>
    where
        Root: Get<T>,
    {
        self.root.get(index).ok_or_else(|| {
            let kind = std::any::type_name::<T>().rsplit(':').next().unwrap_or_default();
            format!("it refers to {} {index}, which it does not have", kind.to_lowercase())
        })
    }
}
