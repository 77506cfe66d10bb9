//! The controls and containers that all screens are made of.

mod button;
mod choice;
mod dialog;
mod field;
mod panel;
mod text;
mod thumbnail;
mod whole_lines;
mod wording;

pub(crate) use button::{Button, IconButton, Row, surface, tool_button};
pub(crate) use choice::{Swatch, check_box, chip, choice_surface, priced_chip, segments, stepper};
pub(crate) use dialog::{Dialog, footer, list, well};
pub(crate) use field::{field, focused_field, select_all};
pub(crate) use panel::{bar, beside, divider, panel, scroll_within, title};
pub(crate) use text::{
    caption, key_cap, marked, muted, one_line, outline, small_icon, strong, tooltip,
};
pub(crate) use thumbnail::{model_picture, model_thumbnail, object_thumbnail, picture, thumbnail};
pub(crate) use whole_lines::scroll_whole_lines;
pub(crate) use wording::{capital, grouped, plural};
