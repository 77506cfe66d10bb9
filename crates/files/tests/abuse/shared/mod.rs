//! What these tests share with the `cargo fuzz` targets in `fuzz/`, which include this folder.

pub mod checks;
pub mod link;
pub mod ogg;
pub mod tamper;
