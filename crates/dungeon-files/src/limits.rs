//! The limits on the values in a dungeon's files. The editor's forms and the converters use them too.

use std::ops::RangeInclusive;

/// The newest format that this version reads.
pub const NEWEST_FORMAT: u32 = 2;
/// The most life, strength, armour or damage.
pub const MAX_AMOUNT: u32 = 1_000_000;
/// The most characters in a name or a text.
pub const MAX_TEXT: usize = 2_000;
/// The most tiles on an enemy's path, ways that it faces, and pages that a character says.
pub const MAX_LIST: usize = 100;

/// The alarm's `turns`.
pub const ALARM_TURNS: RangeInclusive<u8> = 1..=250;
/// A room's `beats`.
pub const BEATS: RangeInclusive<u8> = 2..=12;
/// The `beat` on which some spikes rise.
pub const BEAT: RangeInclusive<u8> = 1..=*BEATS.end();
/// A trade's `stock`.
pub const STOCK: RangeInclusive<u8> = 1..=100;
/// The `range` of an item or an enemy.
pub const RANGE: RangeInclusive<u8> = 1..=100;
/// An enemy's `sight`.
pub const SIGHT: RangeInclusive<u8> = 1..=250;
/// An enemy's `daze`.
pub const DAZE: RangeInclusive<u8> = 0..=20;
/// An enemy's `watch`.
pub const WATCH: RangeInclusive<u8> = 0..=12;
/// An enemy's `most`.
pub const MOST: RangeInclusive<u8> = 1..=8;
/// An enemy's `every`.
pub const EVERY: RangeInclusive<u8> = 1..=100;
/// An enemy's `pause`.
pub const PAUSE: RangeInclusive<u8> = 0..=100;
