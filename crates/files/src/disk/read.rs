use std::io::{self, Read};
use std::path::Path;

/// Reads a regular file of at most `limit` bytes. A pipe or a device could block or never end.
pub(crate) fn read_file(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let metadata = std::fs::metadata(path)?;
    if !metadata.is_file() {
        let kind = if metadata.is_dir() { "a folder, not a file" } else { "not a regular file" };
        return Err(io::Error::other(format!("it is {kind}")));
    }
    let mut bytes = Vec::new();
    if metadata.len() <= limit {
        std::fs::File::open(path)?.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    }
    if metadata.len().max(bytes.len() as u64) > limit {
        return Err(too_large(limit));
    }
    Ok(bytes)
}

pub(crate) fn too_large(limit: u64) -> io::Error {
    let message = match limit >> 20 {
        0 => format!("it is larger than the limit of {limit} bytes"),
        megabytes => format!("it is larger than the limit of {megabytes} MB"),
    };
    io::Error::new(io::ErrorKind::FileTooLarge, message)
}
