//! Keeps the files in memory in step with the browser's database, through `store.js`.
//!
//! The database answers only later, so a write here always succeeds. If the database then refuses
//! it, the page tells the player, and the file stays in memory.

use std::path::Path;

use wasm_bindgen::prelude::*;

use super::watch::report_change;
use crate::{Memory, MemoryFile};

/// What is in this folder is stored. Files that the player has opened lie outside it.
const HOME: &str = "/Turnkey";

pub(crate) static STORAGE: Memory = Memory::new(HOME, |path, file| {
    let name = path.to_string_lossy();
    match file {
        Some(file) => write_file(&name, &file.bytes, file.modified as f64),
        None => remove_file(&name),
    }
    report_change(path);
});

#[wasm_bindgen(raw_module = "./store.js")]
extern "C" {
    #[wasm_bindgen(js_name = writeFile)]
    fn write_file(path: &str, bytes: &[u8], modified: f64);
    #[wasm_bindgen(js_name = removeFile)]
    fn remove_file(path: &str);
}

/// Takes in a file from the database, another tab or the player. With no bytes, the file is gone.
#[wasm_bindgen(js_name = mirrorFile)]
#[allow(unreachable_pub, reason = "the page calls it")]
pub fn mirror_file(path: &str, bytes: Option<Vec<u8>>, modified: f64) {
    let file = bytes.map(|bytes| MemoryFile { bytes: bytes.into(), modified: modified as u64 });
    STORAGE.mirror(Path::new(path), file);
    report_change(Path::new(path));
}
