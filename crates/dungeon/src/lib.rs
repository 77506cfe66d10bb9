//! The rules of Turnkey's dungeon game, and the checker that proves a dungeon can be won.
