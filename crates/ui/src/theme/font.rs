//! The type scale, set in three weights of Inter.

use std::sync::Arc;

use eframe::egui::{FontData, FontDefinitions, FontFamily, FontId, FontTweak};
use eframe::epaint::text::VariationCoords;

const SEMIBOLD: &str = "semibold";
const BLACK: &str = "black";

/// Captions and keys.
pub(crate) fn small() -> FontId {
    FontId::proportional(12.0)
}

/// Names on tools and over rooms.
pub(crate) fn tag() -> FontId {
    FontId::new(11.5, FontFamily::Name(SEMIBOLD.into()))
}

/// Sentences.
pub(crate) fn body() -> FontId {
    FontId::proportional(13.5)
}

/// Buttons, and what stands out in a panel.
pub(crate) fn strong() -> FontId {
    FontId::new(13.5, FontFamily::Name(SEMIBOLD.into()))
}

/// The entries of a menu.
pub(crate) fn menu() -> FontId {
    FontId::new(15.5, FontFamily::Name(SEMIBOLD.into()))
}

/// The title of a dialog or panel.
pub(crate) fn heading() -> FontId {
    FontId::new(18.0, FontFamily::Name(SEMIBOLD.into()))
}

/// The game's name, and other words that fill the screen.
pub(crate) fn display(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BLACK.into()))
}

/// Text whose columns matter, such as an error's source line.
pub(crate) fn code() -> FontId {
    FontId::monospace(12.0)
}

/// Each weight falls back on egui's fonts for the characters that it lacks.
pub(super) fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (family, weight) in [
        (FontFamily::Proportional, 420.0),
        (FontFamily::Name(SEMIBOLD.into()), 600.0),
        (FontFamily::Name(BLACK.into()), 850.0),
    ] {
        let name = format!("Inter {weight}");
        let coords = VariationCoords::new([(b"wght", weight)]);
        let face = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE)
            .tweak(FontTweak { coords, ..FontTweak::default() });
        fonts.font_data.insert(name.clone(), Arc::new(face));
        fonts.families.insert(family, [vec![name], fallbacks.clone()].concat());
    }
    fonts
}
