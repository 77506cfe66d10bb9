//! The data and the files that a glTF file's URIs stand for.

use std::sync::Arc;

use base64::Engine;
use percent_encoding::percent_decode_str;

use super::Import;
use super::schema::Whole;
use crate::texture::{Alpha, Picture};

/// The bytes of a buffer.
pub(super) fn buffer(uri: &str, import: &mut Import) -> Result<Arc<[u8]>, String> {
    if let Some(data) = embedded(uri) {
        return decode(data, import).map(Arc::from);
    }
    if uri.contains("://") {
        return Err(format!("it refers to `{uri:.80}`, and only files beside it are read"));
    }
    // Some exporters write a name as it is, even if it has a percent sign.
    let decoded = percent_decode_str(uri).decode_utf8_lossy();
    let is_literal = decoded != uri
        && !import.exists(import.path, &decoded)?
        && import.exists(import.path, uri)?;
    Ok(import.required_file(if is_literal { uri } else { &decoded })?.bytes)
}

/// The picture of the image with that index, unless there is a warning that it cannot be used.
pub(super) fn picture(
    uri: &str,
    index: Whole,
    alpha: Alpha,
    import: &mut Import,
) -> Result<Option<Picture>, String> {
    if let Some(data) = embedded(uri) {
        return match decode(data, import) {
            Ok(bytes) => import.picture(&index.to_string(), &bytes, alpha),
            Err(why) => import.skip_picture(&index.to_string(), &why).map(|()| None),
        };
    }
    import.budget.spend(uri.len() / 256)?;
    let decoded = percent_decode_str(uri).decode_utf8_lossy();
    let mut spellings = vec![&*decoded, uri];
    spellings.dedup();
    import.picture_file(import.path, &spellings, alpha)
}

/// What follows the scheme, if it is a data URI.
fn embedded(uri: &str) -> Option<&str> {
    let (scheme, data) = uri.split_at_checked("data:".len())?;
    scheme.eq_ignore_ascii_case("data:").then_some(data)
}

fn decode(data: &str, import: &mut Import) -> Result<Vec<u8>, String> {
    const DAMAGED: &str = "embedded data is damaged";
    import.budget.spend(data.len() / 256)?;
    let (media_type, text) = data.split_once(',').ok_or(DAMAGED)?;
    let mut bytes: Vec<u8> = percent_decode_str(text).collect();
    if !media_type.to_ascii_lowercase().ends_with(";base64") {
        return Ok(bytes);
    }
    bytes.retain(|byte| *byte != b'=' && !byte.is_ascii_whitespace());
    base64::prelude::BASE64_STANDARD_NO_PAD.decode(bytes).map_err(|_| DAMAGED.into())
}
