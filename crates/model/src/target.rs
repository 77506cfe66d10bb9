//! Following a reference to a model: a stock design, a tile file or a file to import.

use turnkey_source::{Folder, Location, Source, did_you_mean, quoted};

use super::import::Format;
use super::stock::STOCK;
use super::{stock_names, stock_text};

/// The largest tile file.
const MAX_TEXT_BYTES: u64 = 4 << 20;
/// Other 3D formats, to be refused by name and not as bad TOML.
const UNSUPPORTED_FORMATS: [&str; 9] =
    ["3ds", "blend", "dae", "fbx", "ply", "stl", "usd", "usdz", "vox"];

/// What a reference leads to.
pub(super) struct Target {
    /// `stock:NAME`, or the path from the folder's root.
    pub(super) path: String,
    /// `None` for a tile file.
    pub(super) format: Option<Format>,
}

impl Target {
    pub(super) fn find(
        folder: &Folder,
        from: &str,
        written: &str,
        location: Location<'_>,
    ) -> Option<Self> {
        if let Some(name) = written.strip_prefix(STOCK) {
            let lower = name.trim().to_lowercase();
            if stock_text(&lower).is_none() {
                let hint = did_you_mean(name, stock_names());
                let hint = hint.unwrap_or("the manual's page on models lists them all".into());
                location.error(format!("there is no stock design {}", quoted(name)), hint);
                return None;
            }
            return Some(Self { path: format!("{STOCK}{lower}"), format: None });
        }
        if stock_text(written).is_some() && folder.find(from, written).is_err() {
            let hint = format!("did you mean `{STOCK}{written}`?");
            location.error(format!("there is no file {}", quoted(written)), hint);
            return None;
        }
        let path = folder.locate(from, written, location)?;
        let extension = path.rsplit('.').next().unwrap_or_default().to_lowercase();
        if UNSUPPORTED_FORMATS.contains(&extension.as_str()) {
            location.error(
                format!(".{extension} models cannot be read"),
                "export it as glTF, GLB or OBJ",
            );
            return None;
        }
        Some(Self { path, format: Format::of(&extension) })
    }

    pub(super) fn source(&self, folder: &Folder, location: Location<'_>) -> Option<Source> {
        match self.path.strip_prefix(STOCK).and_then(stock_text) {
            Some(text) => Some(Source::new(&self.path, text)),
            None => {
                folder.follow("", &self.path, MAX_TEXT_BYTES, location)?.decode(location.report())
            }
        }
    }
}
