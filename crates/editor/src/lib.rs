//! Edits the text files of a dungeon or a world, and keeps all that their author wrote.
//!
//! The files are the only truth. A [`Project`] holds their bytes, and [`Files`] answers questions about
//! them, even when they have errors. Every change is a [`Command`]: [`Project::plan`] works it out on
//! a copy, which is its preview, and [`Project::apply`] makes that copy the project. Nothing here
//! knows of widgets, and forms are described as data.
//!
//! This crate serves the `turnkey` program alone, and may change in any release.

mod check;
mod commands;
mod disk;
mod file;
mod files;
mod form;
mod graph;
mod links;
mod listing;
mod models;
mod names;
mod painted;
mod project;
mod refusal;
mod report;
mod room;
mod stock;
mod text;
mod tileset;
mod trial;

pub use check::Checker;
pub use commands::{Clipping, Command, End, Import, Plan, Purpose};
pub use disk::Keep;
pub use files::Files;
pub use form::{Field, Input, Subject, Topic};
pub use graph::{Edge, Graph, Node};
pub use links::{Links, Way};
pub use models::Models;
pub use names::{FilePath, STOCK, resolve, slug, stem, written};
pub use project::{Outline, Project, Snapshot};
pub use refusal::Refusal;
pub use report::{Problem, Report};
pub use room::{Ink, Kind, Look, Room, Spot, Symbol, Thing};
pub use stock::{Shelf, THEMES, ready_made};
pub use text::Value;
pub use tileset::{Design, Tileset};
pub use trial::{Route, Trial};
