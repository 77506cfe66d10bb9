use serde_json::{Value, json};

use crate::ImportReport;

/// How lines are answered. No answer ends in a newline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// With short text for people.
    Text,
    /// With one JSON object on one line.
    Json,
    /// With an empty string, when only the game matters.
    Silent,
}

/// A short answer, in both forms.
pub(super) struct Answer {
    pub(super) json: Value,
    pub(super) text: String,
}

impl Answer {
    pub(super) fn new(json: Value, text: impl Into<String>) -> Self {
        Self { json, text: text.into() }
    }

    pub(super) fn with_import(mut self, report: &ImportReport) -> Self {
        let ImportReport { left_out, changes, locked_doors } = report;
        self.json["left_out"] = json!(left_out);
        self.json["changes"] =
            changes.iter().map(|it| json!({ "what": it.what, "at": it.at })).collect();
        self.json["locked"] = json!(locked_doors);
        self.text.extend(changes.iter().map(|change| format!("\nchanged: {change}")));
        if !locked_doors.is_empty() {
            self.text += &format!(
                "\ndoors locked shut: {}. Add `unlock` to this line to unlock them.",
                locked_doors.len()
            );
        }
        self
    }

    pub(super) fn with_warnings(mut self, warnings: &[String]) -> Self {
        self.json["warnings"] = warnings.into();
        self.text.extend(warnings.iter().flat_map(|warning| ["\nwarning: ", warning]));
        self
    }
}

impl Form {
    pub(super) fn answer(self, answer: Answer) -> String {
        match self {
            Self::Text => answer.text,
            Self::Json => answer.json.to_string(),
            Self::Silent => String::new(),
        }
    }

    /// A list under `key`, or else a line for each item, or `empty`. Each item is described in this
    /// form alone and written out at once, as a tree of JSON is ten times the size of its text.
    pub(super) fn list<T>(
        self,
        (key, empty): (&str, &str),
        items: impl IntoIterator<Item = T>,
        json: impl Fn(T) -> Value,
        text: impl Fn(T) -> String,
    ) -> String {
        let mut items = items.into_iter().peekable();
        match self {
            Self::Text if items.peek().is_none() => empty.into(),
            Self::Text => joined(String::new(), items.map(text), '\n'),
            Self::Json => {
                joined(format!("{{\"{key}\":["), items.map(|item| json(item).to_string()), ',')
                    + "]}"
            }
            Self::Silent => String::new(),
        }
    }
}

fn joined(mut whole: String, pieces: impl Iterator<Item = String>, separator: char) -> String {
    for (index, piece) in pieces.enumerate() {
        whole.extend((index > 0).then_some(separator));
        whole += &piece;
    }
    whole
}
