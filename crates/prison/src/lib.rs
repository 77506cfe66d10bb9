//! The rules of Turnkey's prison game.
