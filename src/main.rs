//! The `turnkey` program.

fn main() {}
