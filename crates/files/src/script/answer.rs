use serde_json::Value;

/// What a line answered, for programs and for people.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// One JSON object.
    pub json: Value,
    /// Short text, with no final newline.
    pub text: String,
}

impl Answer {
    pub(super) fn new(json: Value, text: impl Into<String>) -> Self {
        Self { json, text: text.into() }
    }

    /// One line for each item, or `empty` if there is none.
    pub(super) fn listing(json: Value, lines: impl Iterator<Item = String>, empty: &str) -> Self {
        let text = lines.collect::<Vec<_>>().join("\n");
        Self::new(json, if text.is_empty() { empty.to_owned() } else { text })
    }

    pub(super) fn with_warnings(mut self, warnings: &[String]) -> Self {
        self.json["warnings"] = warnings.into();
        self.text.extend(warnings.iter().flat_map(|warning| ["\nwarning: ", warning]));
        self
    }
}
