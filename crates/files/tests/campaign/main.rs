//! The campaign's scenarios, and how scripted players fare in them.

mod balance;
#[expect(dead_code, reason = "the `campaign` example tries more styles, and prints more figures")]
mod players;
mod scenarios;
