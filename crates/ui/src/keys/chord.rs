//! One key, alone or with Ctrl.

use eframe::egui::{Key, Modifiers};
use serde::{Deserialize, Serialize};

/// What the player presses for an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Chord {
    key: Key,
    with: With,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum With {
    /// Shift is ignored here, as it is held for straight walls and fast panning.
    Nothing,
    Ctrl,
    CtrlShift,
}

impl Chord {
    /// The key in the place where a US keyboard has this one, whatever is printed on it.
    pub(crate) const fn key(key: Key) -> Self {
        Self { key, with: With::Nothing }
    }

    /// Ctrl, or Command on a Mac, and the key with this letter, wherever it is.
    pub(crate) const fn ctrl(key: Key) -> Self {
        Self { key, with: With::Ctrl }
    }

    /// As [`Self::ctrl`], with Shift.
    pub(crate) const fn ctrl_shift(key: Key) -> Self {
        Self { key, with: With::CtrlShift }
    }

    /// What a press of the key at `place`, which types `letter`, amounts to.
    pub(super) fn of_press(letter: Key, place: Key, modifiers: Modifiers) -> Self {
        match (modifiers.command, modifiers.shift) {
            (false, _) => Self::key(place),
            (true, false) => Self::ctrl(letter),
            (true, true) => Self::ctrl_shift(letter),
        }
    }

    /// Its name on a key cap.
    pub(crate) fn label(self) -> String {
        let key = match self.key {
            Key::ArrowUp => "↑",
            Key::ArrowDown => "↓",
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            Key::PageUp => "Page Up",
            Key::PageDown => "Page Down",
            key => key.symbol_or_name(),
        };
        let label = format!("{}{key}", self.with.prefix());
        if cfg!(target_os = "macos") { label.replace("Ctrl", "Cmd") } else { label }
    }
}

impl With {
    fn prefix(self) -> &'static str {
        match self {
            Self::Nothing => "",
            Self::Ctrl => "Ctrl+",
            Self::CtrlShift => "Ctrl+Shift+",
        }
    }
}

impl From<Chord> for String {
    fn from(chord: Chord) -> Self {
        format!("{}{}", chord.with.prefix(), chord.key.name())
    }
}

impl TryFrom<String> for Chord {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        [With::CtrlShift, With::Ctrl, With::Nothing]
            .into_iter()
            .find_map(|with| {
                let key = Key::from_name(text.strip_prefix(with.prefix())?)?;
                Some(Self { key, with })
            })
            .ok_or_else(|| format!("`{text}` is not a key; write it like `W`, `F5` or `Ctrl+Z`"))
    }
}
