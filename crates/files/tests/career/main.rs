//! Careers in scripts, and games exported as scripts.

#[expect(dead_code, reason = "it is shared with the tests of prisons' files")]
#[path = "../prison/desk.rs"]
mod desk;
mod export;
mod lines;
