//! Money, intake, trouble, escapes, endings, rewinding, and the balance of whole careers.

mod balance;
mod endings;
mod escapes;
#[path = "../scenes/funds.rs"]
mod funds;
mod intake;
mod jail;
#[path = "../scenes/lines.rs"]
mod lines;
mod money;
mod players;
mod rewind;
mod scarcity;
mod trials;
mod unrest;
