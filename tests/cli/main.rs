//! The `turnkey` program, run as its users run it.

mod convert;
mod run;
mod shell;
