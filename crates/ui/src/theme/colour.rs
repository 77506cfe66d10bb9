//! The palette: slate panels, and the orange of a prison uniform for whatever is chosen.

use eframe::egui::Color32;

/// Panels and dialogs.
pub(crate) const PANEL: Color32 = Color32::from_rgb(27, 33, 43);
/// Fields, lists and tooltips.
pub(crate) const SUNKEN: Color32 = Color32::from_rgb(18, 22, 30);
/// Buttons at rest.
pub(crate) const RAISED: Color32 = Color32::from_rgb(42, 51, 65);
/// Buttons under the pointer.
pub(crate) const HOVERED: Color32 = Color32::from_rgb(57, 69, 87);
/// Outlines and rules.
pub(crate) const EDGE: Color32 = Color32::from_rgb(55, 65, 82);
/// Ordinary text.
pub(crate) const TEXT: Color32 = Color32::from_rgb(236, 238, 241);
/// Explanations.
pub(crate) const MUTED: Color32 = Color32::from_rgb(165, 176, 192);
/// Placeholders and keys.
pub(crate) const FAINT: Color32 = Color32::from_rgb(126, 139, 158);
/// The chosen tool, and a dialog's main button.
pub(crate) const ACCENT: Color32 = Color32::from_rgb(247, 159, 62);
/// The background of a button that is switched on: the panel, with a fifth of the accent.
pub(crate) const LIT: Color32 = Color32::from_rgb(71, 58, 47);
/// Between fine and wrong.
pub(crate) const CAUTION: Color32 = Color32::from_rgb(250, 214, 92);
/// Text on [`ACCENT`] or on a [`Signals`] colour.
pub(crate) const INK: Color32 = Color32::from_rgb(30, 22, 14);

/// The colours of "fine" and "wrong". A mark or words always go with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Signals {
    pub(crate) good: Color32,
    pub(crate) bad: Color32,
}

impl Signals {
    /// Green and red.
    pub(crate) const USUAL: Self =
        Self { good: Color32::from_rgb(104, 211, 135), bad: Color32::from_rgb(255, 112, 102) };
    /// Blue and orange, which stay apart in every common kind of colour blindness.
    pub(crate) const COLOUR_BLIND: Self =
        Self { good: Color32::from_rgb(96, 180, 255), bad: Color32::from_rgb(255, 138, 40) };
}

/// A colour from a content table.
pub(crate) fn rgb([red, green, blue]: [u8; 3]) -> Color32 {
    Color32::from_rgb(red, green, blue)
}
