//! One line of a form.

use std::ops::RangeInclusive;

use turnkey_dungeon_files::limits::{MAX_AMOUNT, MAX_TEXT};

use crate::Value;
use crate::refusal::{Result, refuse};
use crate::stock::Shelf;

/// One key, as a form shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    /// The key.
    pub key: &'static str,
    /// What the form calls it.
    pub label: &'static str,
    /// Its tooltip.
    pub help: &'static str,
    /// What its value is.
    pub input: Input,
    /// What holds without it, as a file would write that, or else nothing.
    pub(crate) usual: &'static str,
    /// The first format that has it.
    pub format: u32,
    /// Whether it may not be left out.
    pub is_required: bool,
}

/// What kind of value a key has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A few words.
    Line,
    /// Sentences.
    Text,
    /// A list of texts.
    Pages,
    /// A whole number from the first to the second.
    Number(i64, i64),
    /// A number of at least this, or the least and the most of a roll.
    Roll(i64),
    /// True or false.
    Flag,
    /// One of these words. The number says how many of them, from the first, format 1 has.
    Choice(&'static [&'static str], usize),
    /// Any of these words, in order.
    Choices(&'static [&'static str]),
    /// An item's name.
    Item,
    /// Items, perhaps with counts.
    Items,
    /// The name of the switch that this works.
    Switch,
    /// Switches that this depends on.
    Switches,
    /// A room's name.
    Room,
    /// The name of a kind of enemy.
    Enemy,
    /// A model, for which these stock ones are offered.
    Model(Shelf),
    /// The paths of any files.
    Files,
    /// A room, perhaps with a tile or a door in it.
    Target,
    /// Tiles of the same room.
    Path,
    /// Places among the designs of a type, from 1.
    Designs,
    /// The dungeons of a world, in order.
    Dungeons,
    /// Tables that have forms or lists of their own.
    Part,
    /// Something that is changed by drawing and dragging.
    Drawn,
}

/// A number within one of the reader's limits.
pub(super) const fn within(limit: RangeInclusive<u8>) -> Input {
    Input::Number(*limit.start() as i64, *limit.end() as i64)
}

/// A life, a strength, an armour or a damage of at least this.
pub(super) const fn at_least(least: i64) -> Input {
    Input::Number(least, MAX_AMOUNT as i64)
}

impl Field {
    pub(super) const fn new(
        key: &'static str,
        label: &'static str,
        input: Input,
        help: &'static str,
    ) -> Self {
        Self { key, label, help, input, usual: "", format: 1, is_required: false }
    }

    pub(super) const fn usually(self, usual: &'static str) -> Self {
        Self { usual, ..self }
    }

    /// Marks a key that came with format 2.
    pub(super) const fn later(self) -> Self {
        Self { format: 2, ..self }
    }

    pub(super) const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    /// Refuses a value that the key can never have.
    pub(crate) fn check(&self, value: Option<&Value>, format: u32) -> Result {
        let label = self.label;
        if matches!(self.input, Input::Part | Input::Drawn) {
            return refuse(format!("“{label}” is not changed in a form."));
        }
        let Some(value) = value else {
            return if self.is_required {
                refuse(format!("“{label}” cannot be left empty."))
            } else {
                Ok(())
            };
        };
        let is_within = |value: &Value, least, most| {
            value.as_integer().is_some_and(|it| (least..=most).contains(&it))
        };
        let is_among =
            |value: &Value, words: &[&str]| value.as_str().is_some_and(|it| words.contains(&it));
        let is_long = |text: &Value| text.as_str().is_some_and(|it| it.chars().count() > MAX_TEXT);
        let is_later = match self.input {
            Input::Choice(words, old) => is_among(value, &words[old..]),
            Input::Items => value.many().iter().any(Value::is_table),
            _ => false,
        };
        if format < self.format || format == 1 && is_later {
            return refuse(needs_format_2(&format!("This “{label}”")));
        }
        let expected = match (self.input, value.many()) {
            (_, texts) if texts.iter().any(is_long) => format!("has at most {MAX_TEXT} characters"),
            (Input::Number(least, most), _) if !is_within(value, least, most) => {
                format!("is a whole number from {least} to {most}")
            }
            (Input::Roll(least), ends)
                if !(1..=2).contains(&ends.len())
                    || !ends.iter().all(|end| is_within(end, least, MAX_AMOUNT.into()))
                    || !ends.is_sorted_by_key(Value::as_integer) =>
            {
                format!("is a number of at least {least}, or a range such as 3-5")
            }
            (Input::Choice(words, _) | Input::Choices(words), all)
                if !all.iter().all(|it| is_among(it, words)) =>
            {
                format!("is one of {}", words.join(", "))
            }

            _ => return Ok(()),
        };
        refuse(format!("“{label}” {expected}."))
    }
}

pub(crate) fn needs_format_2(what: &str) -> String {
    format!("{what} needs format 2. Change the format on the Dungeon page.")
}
