//! What the player has chosen, and the file that remembers it.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use turnkey_platform::storage;
use turnkey_sound::Volumes;

use crate::keys::Bindings;
use crate::scores::Scores;
use crate::theme::colour::Signals;

const FORMAT: u32 = 1;

/// Everything that is remembered between runs, but for games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    format: u32,
    /// In per cent of the size that suits the display and the window.
    pub(crate) interface_scale: u16,
    pub(crate) graphics: Graphics,
    pub(crate) full_screen: bool,
    /// Whether the window was left maximised.
    pub(crate) maximised: bool,
    pub(crate) colour_blind: bool,
    /// 0 is never.
    pub(crate) autosave_minutes: u16,
    /// Where the last file was opened from.
    pub(crate) folder: Option<PathBuf>,
    /// The folders and zip files of the mods that are on.
    pub(crate) mods: Vec<String>,
    pub(crate) sound: Volumes,
    pub(crate) keys: Bindings,
    pub(crate) scores: Scores,
}

/// How much the picture may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Graphics {
    Automatic,
    Low,
    Medium,
    High,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: FORMAT,
            interface_scale: 100,
            graphics: Graphics::Automatic,
            full_screen: false,
            maximised: false,
            colour_blind: false,
            autosave_minutes: 2,
            folder: None,
            mods: Vec::new(),
            sound: Volumes::default(),
            keys: Bindings::default(),
            scores: Scores::default(),
        }
    }
}

impl Settings {
    /// The colours of "fine" and "wrong".
    pub(crate) fn signals(&self) -> Signals {
        if self.colour_blind { Signals::COLOUR_BLIND } else { Signals::USUAL }
    }

    /// The settings in a file, the defaults if there is none, or what is wrong with it.
    pub(crate) fn read(path: &Path) -> Result<Self, String> {
        match storage().read_to_string(path) {
            Ok(text) => Self::parse(text.trim_start_matches('\u{feff}')),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Self::default()),
            Err(error) => Err(error.to_string()),
        }
    }

    fn parse(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Header {
            format: Option<u32>,
        }
        let located = |error: toml::de::Error| {
            let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
            format!("line {}: {}", before.matches('\n').count() + 1, error.message())
        };
        match toml::from_str::<Header>(text).map_err(located)?.format {
            Some(format) if format > FORMAT => Err("it was made by a newer version".to_owned()),
            _ => toml::from_str(text).map_err(located),
        }
    }

    /// Writes them. A file that could not be read is kept beside the new one.
    pub(crate) fn write(&self, path: &Path) -> io::Result<()> {
        if Self::read(path).is_err() {
            // A link stays, so that the new settings go where the old ones were.
            let target = storage().follow_links(path)?;
            storage().rename(&target, &target.with_extension("toml.old"))?;
        }

        let text = toml::to_string(self).map_err(io::Error::other)?;
        turnkey_files::write_atomically(path, text.as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::Key;

    use super::*;
    use crate::keys::Chord;
    use crate::keys::actions::{MUTE, SAVE};

    #[test]
    fn unusual_settings_come_back_equal() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/settings.toml");
        let mut settings = Settings {
            interface_scale: 150,
            graphics: Graphics::Low,
            full_screen: true,
            maximised: true,
            colour_blind: true,
            autosave_minutes: 0,
            folder: Some("my \"prisons\"/é".into()),
            mods: vec!["My mod.zip".into()],
            sound: Volumes { muted: true, crowd: 35, ..Volumes::default() },
            ..Settings::default()
        };
        settings.keys.bind(&SAVE, Chord::ctrl_shift(Key::Plus));
        settings.write(&path).unwrap();
        assert_eq!(Settings::read(&path), Ok(settings));
    }

    #[test]
    fn the_frozen_sample_of_format_1_reads_whole() {
        let read = Settings::parse(include_str!("tests/settings-1.toml")).unwrap();
        assert_eq!(
            (read.interface_scale, read.graphics, read.autosave_minutes),
            (150, Graphics::Low, 5)
        );
        assert!(read.full_screen && read.colour_blind && read.folder == Some("prisons".into()));
        assert!(!read.maximised && read.mods.is_empty() && read.scores == Scores::default());
        assert_eq!(read.sound, Volumes::default());
        assert_ne!(read.keys, Bindings::default());
    }

    #[test]
    fn the_frozen_sample_with_sound_mods_and_scores_reads_whole() {
        let read = Settings::parse(include_str!("tests/settings-2.toml")).unwrap();
        assert!(read.maximised && read.mods == ["music", "My mod.zip"]);
        let Volumes { muted, master, music, effects, crowd, alarms } = read.sound;
        assert_eq!((muted, [master, music, effects, crowd, alarms]), (true, [70, 60, 50, 40, 30]));
        let scenario = turnkey_files::mods::campaign().scenario_named("marlgate").unwrap();
        let best = read.scores.best(scenario).unwrap();
        assert_eq!((&best.written()[..], best.difficulty.name()), ("12,400", "hard"));
        assert_eq!(read.keys.of(&MUTE), [Chord::key(Key::F9)]);
    }

    #[test]
    fn a_fault_is_named_with_its_line() {
        let fault = Settings::parse("format = 1\r\n[keys]\r\nsave = ['Hyper+S']").unwrap_err();
        assert!(fault.starts_with("line 3: `Hyper+S` is not a key"), "{fault}");
    }

    #[cfg(unix)]
    #[test]
    fn a_link_to_a_broken_file_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let (path, target) = (folder.path().join("settings.toml"), folder.path().join("mine.toml"));
        std::fs::write(&target, "broken").unwrap();
        std::os::unix::fs::symlink(&target, &path).unwrap();
        Settings::default().write(&path).unwrap();
        assert!(path.is_symlink() && Settings::read(&target).is_ok());
        assert_eq!(std::fs::read(target.with_extension("toml.old")).unwrap(), b"broken");
    }

    #[test]
    fn a_newer_file_is_refused_and_kept() {
        let folder = tempfile::tempdir().unwrap();
        let (path, newer) = (folder.path().join("settings.toml"), "format = 2\ngraphics = 7");
        std::fs::write(&path, newer).unwrap();
        assert_eq!(Settings::read(&path).unwrap_err(), "it was made by a newer version");
        Settings::default().write(&path).unwrap();
        assert_eq!(std::fs::read_to_string(path.with_extension("toml.old")).unwrap(), newer);
    }
}
