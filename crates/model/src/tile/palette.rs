//! Colours by name.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use turnkey_source::{Table, Value, did_you_mean, folded, quoted};

use crate::colour;

/// The most colours in one `palette` table.
const MAX_COLOURS: usize = 256;

static STANDARD: LazyLock<Palette> = LazyLock::new(|| {
    let text = include_str!("../../content/stock/palette.toml");
    let written: BTreeMap<String, String> = toml::from_str(text).unwrap_or_default();
    let colour = |(name, hex): (String, String)| Some((name, colour::from_hex(&hex)?));
    Palette(written.into_iter().filter_map(colour).collect())
});

/// Named colours.
#[derive(Clone, Debug, Default)]
pub(crate) struct Palette(BTreeMap<String, [u8; 3]>);

impl Palette {
    /// The names that every tile file may use.
    pub(super) fn standard() -> Self {
        STANDARD.clone()
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// These colours and `other`'s, which win.
    pub(super) fn with(mut self, other: &Self) -> Self {
        self.0.extend(other.0.clone());
        self
    }

    /// The colours that a table's `palette` defines, perhaps in terms of these.
    pub(super) fn read(&self, table: &Table<'_>) -> Self {
        let mut defined = Self::default();
        let Some(palette) = table.get("palette").and_then(|palette| palette.table()) else {
            return defined;
        };
        for (index, (name, value)) in palette.entries().into_iter().enumerate() {
            if index == MAX_COLOURS {
                name.error(
                    format!("a palette holds at most {MAX_COLOURS} colours"),
                    "use a texture",
                );
                break;
            } else if value.raw().is_array() {
                let message = format!("{} is inside the palette", quoted(value.key()));
                name.error(message, "move it above the [palette] heading; a colour is \"#rrggbb\"");
            } else {
                // A faulty colour is still defined, so that its uses are not errors too.
                defined.0.insert(folded(value.key()), self.colour(value).unwrap_or_default());
            }
        }
        defined
    }

    /// The colour that a value names or spells out.
    pub(super) fn colour(&self, value: Value<'_>) -> Option<[u8; 3]> {
        const HINT: &str = "write it like \"#a0522d\", or name it in `palette`";
        let Some(text) = value.raw().as_str() else {
            value.location().error("a colour is written as text", HINT);
            return None;
        };
        let found = colour::from_hex(text).or_else(|| self.0.get(&folded(text)).copied());
        if found.is_none() {
            let hint = did_you_mean(text, self.0.keys().map(String::as_str));
            value
                .location()
                .error(format!("{} is not a colour", quoted(text)), hint.unwrap_or(HINT.into()));
        }
        found
    }
}
