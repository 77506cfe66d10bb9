//! All that Turnkey reads or writes: saves, scripts, mods, dungeon files, models and imports.
//!
//! [`open`] makes a [`Game`] of any file, [`Save`] writes one, and a [`script::Runner`] drives one:
//!
//! ```
//! use turnkey_files::script::{Form, Runner};
//! use turnkey_files::source::Source;
//!
//! let script = Source::new("plan.tk", "new 16\nwall 1,1 3,3");
//! let mut runner = Runner::without_saving(Form::Json);
//! let last = runner.run(&script, "".as_ref()).last().unwrap();
//! assert_eq!(last.unwrap(), r#"{"changed":8,"skipped":{}}"#);
//! ```
//!
//! The modules [`source`], [`model`], [`dungeon`] and [`convert`] re-export from crates of their own.
//! What is documented here is stable. The rest of those crates may change in any release.

pub mod blueprint;
pub mod convert;
pub mod dungeon;
pub mod model;
pub mod mods;
pub mod rescue;
pub mod script;
pub mod source;

mod disk;
mod game;
mod import;
mod open;
mod save;

pub use game::Game;
pub use import::{Change, ImportReport};
pub use open::{Opened, Opening, open, sample_prison};
pub use save::{Save, SaveEntry, SaveFolder};
pub use turnkey_platform::{Meter, write_atomically};
pub use turnkey_source::has_extension;
