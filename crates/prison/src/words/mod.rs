//! Typed causes, and the one place where they are put into words.
//!
//! Rules and questions deal in [`Reason`], [`Feeling`] and [`Headline`]. No sentence is made until
//! one of those is handed to a client, and nothing is ever decided by comparing sentences.

mod cause;
mod doing;
mod events;
mod explain;
mod grammar;
mod headline;
mod keeping;
mod labels;
mod reason;
mod rewind;
mod room;
mod route;
mod shortage;
mod supply;

pub use cause::Cause;
pub(crate) use doing::doing;
pub(crate) use headline::{Feeling, Headline};
pub(crate) use keeping::{happening, strain_label};
pub(crate) use labels::{
    bed_warnings, cut_off_warning, goal_label, hazard_label, merit_label, warnings,
};
pub(crate) use reason::{Barrier, Errand, Hint, Lack, Reason, Unrest};
pub(crate) use rewind::RewindLimit;
