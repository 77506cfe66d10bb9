//! The `turnkey` program, run as its users run it.

mod convert;
mod render;
mod run;
mod shell;
