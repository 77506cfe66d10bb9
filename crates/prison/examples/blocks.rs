//! Prints the script of the benchmark's prison: `cargo run --example blocks 50000 > blocks.tk`.

#[path = "../tests/scenes/blocks.rs"]
mod blocks;

use std::io::{self, Write};

fn main() -> io::Result<()> {
    let asked = std::env::args().nth(1).map_or(Ok(5000), |count| count.parse());
    let prisoners = asked.map_err(io::Error::other)?;
    let new = format!("new {} levels {}", blocks::side(prisoners), blocks::LEVELS);
    writeln!(io::stdout(), "{new}\n{}", blocks::lines(prisoners).concat().join("\n"))
}
