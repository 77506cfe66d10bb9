//! Zip files. They are unpacked into memory, and a name that leads outside is refused.

use std::io::{self, Cursor, Read, Write};
use std::path::Path;

use turnkey_platform::{give_way, storage};
use turnkey_source::{has_extension, is_absolute, quoted};
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::Files;

/// The most entries in a zip file.
const MAX_FILES: usize = 20_000;
/// The most bytes in a zip file, packed or unpacked.
const MAX_BYTES: u64 = 128 << 20;
/// The most bytes in an entry's name.
const MAX_NAME: usize = 1024;

/// Whether a path has a zip file's name, and is no folder.
pub fn is_zip(path: &Path) -> bool {
    has_extension(path, "zip") && !storage().is_dir(path)
}

/// Packs files as a zip file. The same files always give the same bytes, and files that would be
/// too large to unpack again are refused.
pub fn pack_zip(files: &Files) -> io::Result<Vec<u8>> {
    pack(files, CompressionMethod::Deflated)
}

/// The same with no compression. Small files shrink further when the whole is compressed afterwards.
pub fn pack_plain_zip(files: &Files) -> io::Result<Vec<u8>> {
    pack(files, CompressionMethod::Stored)
}

/// Packs all that a folder holds, whether or not anything reads it. It may be a backup of all
/// the player's files, so no size is refused.
pub fn pack_folder(folder: &Path) -> io::Result<Vec<u8>> {
    let (mut files, mut waiting) = (Files::new(), Vec::from_iter(storage().names_in(folder)));
    while let Some(name) = waiting.pop() {
        let path = folder.join(&name);
        if storage().is_dir(&path) {
            waiting.extend(storage().names_in(&path).map(|inner| format!("{name}/{inner}")));
        } else {
            files.insert(name, storage().read(&path, u64::MAX)?.into());
        }
    }
    zipped(&files, CompressionMethod::Deflated)
}

fn pack(files: &Files, method: CompressionMethod) -> io::Result<Vec<u8>> {
    within_count(files.len())?;
    within_size(files.values().map(|bytes| bytes.len() as u64).sum(), MAX_BYTES)?;
    let packed = zipped(files, method)?;
    within_size(packed.len() as u64, MAX_BYTES).map(|()| packed)
}

fn zipped(files: &Files, method: CompressionMethod) -> io::Result<Vec<u8>> {
    let options = SimpleFileOptions::DEFAULT.compression_method(method);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, options)?;
        for piece in bytes.chunks(1 << 20) {
            give_way();
            zip.write_all(piece)?;
        }
    }
    Ok(zip.finish()?.into_inner())
}

/// The paths of the entries in a zip file, without unpacking them.
pub fn names_in_zip(path: &Path) -> io::Result<Vec<String>> {
    let zip = open(storage().read(path, MAX_BYTES)?)?;
    let names = zip.file_names().map(|name| name.replace('\\', "/"));
    Ok(names.filter_map(|name| inside(&name).ok()).filter(|name| !is_system_file(name)).collect())
}

fn open(bytes: Vec<u8>) -> io::Result<ZipArchive<Cursor<Vec<u8>>>> {
    let zip = ZipArchive::new(Cursor::new(bytes)).map_err(explain_error)?;
    within_count(zip.len()).map(|()| zip)
}

/// The files in a zip file, without those that a system or a repository adds.
pub fn unpack_zip(path: &Path) -> io::Result<Files> {
    unpack_zip_bytes(storage().read(path, MAX_BYTES)?, MAX_BYTES)
}

/// The same for a zip file that is in memory, with a limit of its own on the unpacked size.
pub fn unpack_zip_bytes(bytes: Vec<u8>, most_bytes: u64) -> io::Result<Files> {
    let mut zip = open(bytes)?;
    let (mut files, mut total) = (Files::new(), 0_u64);
    for index in 0..zip.len() {
        give_way();
        let entry = zip.by_index(index).map_err(explain_error)?;
        // A Mac writes UTF-8 names without saying so.
        let written = str::from_utf8(entry.name_raw()).unwrap_or(entry.name()).replace('\\', "/");
        let fault = |fault: &str| io::Error::other(format!("{} {fault}", quoted(&written)));
        let name = inside(&written).map_err(fault)?;
        if written.ends_with('/') || is_system_file(&name) {
            continue;
        }
        if entry.is_symlink() {
            return Err(fault("is a link, not a file"));
        }
        // The size that an entry states may be false.
        within_size(total.saturating_add(entry.size()), most_bytes)?;
        let mut bytes = Vec::new();
        let read = entry.take(most_bytes - total + 1).read_to_end(&mut bytes);
        total += read.map_err(|error| fault(&format!("is damaged ({error})")))? as u64;
        within_size(total, most_bytes)?;
        if files.insert(name, bytes.into()).is_some() {
            return Err(fault("is in it twice"));
        }
    }
    Ok(files)
}

fn within_count(files: usize) -> io::Result<()> {
    match files <= MAX_FILES {
        true => Ok(()),
        false => Err(io::Error::other(format!("a zip file may hold at most {MAX_FILES} files"))),
    }
}

fn within_size(bytes: u64, most: u64) -> io::Result<()> {
    match bytes <= most {
        true => Ok(()),
        false => {
            let message = format!("a zip file may hold at most {} MB, unpacked", most >> 20);
            Err(io::Error::new(io::ErrorKind::FileTooLarge, message))
        }
    }
}

/// An entry's path from the root.
fn inside(written: &str) -> Result<String, &'static str> {
    let parts: Vec<_> = written.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
    if is_absolute(written) || parts.contains(&"..") {
        return Err("leads outside the zip file");
    }
    if written.len() > MAX_NAME { Err("is too long a name") } else { Ok(parts.join("/")) }
}

fn is_system_file(name: &str) -> bool {
    name.split('/').any(|part| matches!(part, "" | "__MACOSX" | ".git") || part.starts_with("._"))
}

fn explain_error(error: ZipError) -> io::Error {
    io::Error::other(match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => "it has a password".into(),
        ZipError::InvalidArchive(_) | ZipError::Io(_) => {
            "it is not a zip file, or it is damaged or cut short".into()
        }
        other => format!("{other}; zip it again in the usual way, with Deflate and no password"),
    })
}
