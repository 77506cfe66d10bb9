//! GLB, the binary container.

const HEADER_BYTES: usize = 12;
const CUT_SHORT: &str = "the file is cut short";

/// The JSON, and the binary chunk if it is a GLB file with one. Other chunks belong to extensions,
/// and are skipped.
pub(super) fn split(bytes: &[u8]) -> Result<(&[u8], Option<&[u8]>), String> {
    if !bytes.starts_with(b"glTF") {
        return Ok((bytes, None));
    }
    let version = number(bytes, 4)?;
    if version != 2 {
        return Err(format!("it is GLB version {version}, and only glTF 2 can be read"));
    }
    let mut rest = bytes.get(HEADER_BYTES..number(bytes, 8)?).ok_or(CUT_SHORT)?;
    let (mut json, mut blob) = (None, None);
    while !rest.is_empty() && (json.is_none() || blob.is_none()) {
        let length = number(rest, 0)?;
        let (head, body) = rest.split_at_checked(8).ok_or(CUT_SHORT)?;
        let (chunk, after) = body.split_at_checked(length).ok_or(CUT_SHORT)?;
        match &head[4..] {
            b"JSON" => json = json.or(Some(chunk)),
            b"BIN\0" => blob = blob.or(Some(chunk)),
            _ => {}
        }
        rest = after;
    }
    let mut json = json.ok_or("it has no JSON chunk")?;
    // Some exporters pad the text with zeros, where the specification asks for spaces.
    while let [text @ .., 0] = json {
        json = text;
    }
    Ok((json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json), blob))
}

fn number(bytes: &[u8], offset: usize) -> Result<usize, &'static str> {
    let word = bytes.get(offset..).and_then(<[u8]>::first_chunk).ok_or(CUT_SHORT)?;
    Ok(u32::from_le_bytes(*word) as usize)
}
