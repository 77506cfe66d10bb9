//! The controls and containers that all screens are made of.

mod button;
mod choice;
mod dialog;
mod panel;
mod text;
mod thumbnail;

pub(crate) use button::{Button, IconButton, Row, surface};
pub(crate) use choice::{Swatch, chip, priced_chip, segments};
pub(crate) use dialog::{Dialog, footer, list};
pub(crate) use panel::{bar, divider, panel};
pub(crate) use text::{
    caption, field, key_cap, marked, muted, one_line, plural, small_icon, strong, tooltip,
};
pub(crate) use thumbnail::thumbnail;
