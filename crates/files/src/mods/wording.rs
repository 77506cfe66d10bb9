//! Puts the faults in a mod's rows into words for their author.

use turnkey_prison::{ContentError, ContentFault};
use turnkey_source::closest;

use crate::source::{Diagnostic, Source, did_you_mean, quoted, suggest};

/// The headings that a file of tables may have.
pub(super) const TABLES: [&str; 9] =
    ["object", "room", "floor", "wall", "need", "topic", "programme", "event", "scenario"];
/// What else people call those tables.
const SYNONYMS: [(&str, &str); 6] = [
    ("research", "topic"),
    ("material", "floor"),
    ("materials", "floor"),
    ("program", "programme"),
    ("grant", "scenario.grant"),
    ("furniture", "object"),
];
/// Keys that show a file to be a model.
const SHAPE_KEYS: [&str; 6] = ["shapes", "box", "cylinder", "ball", "vertices", "model"];
const MANUAL: &str = "the manual's page on mods describes every key";

/// What is wrong, and what to do about it.
type Words = (String, String);

pub(super) fn diagnose(faults: &[ContentFault], tables: &[Source]) -> Vec<Diagnostic> {
    let real: Vec<_> = faults.iter().filter(|fault| !is_misspelt(fault, faults)).collect();
    let is_missing = |fault: &ContentFault| matches!(fault.error, ContentError::MissingKey { .. });
    let go_together = |a: &&ContentFault, b: &&ContentFault| {
        is_missing(a) && is_missing(b) && (a.text, &a.span) == (b.text, &b.span)
    };
    let diagnostic = |group: &[&ContentFault]| {
        let first = group[0];
        let (message, hint) = if is_missing(first) { missing(group) } else { describe(first) };
        Some(tables.get(first.text)?.error(first.span.clone(), message).with_hint(hint))
    };
    real.chunk_by(go_together).filter_map(diagnostic).collect()
}

/// All the keys that one row lacks.
fn missing(faults: &[&ContentFault]) -> Words {
    let lacking = faults.iter().filter_map(|fault| match &fault.error {
        ContentError::MissingKey { key, example, .. } => Some((quoted(key), *example)),
        _ => None,
    });
    let (keys, examples): (Vec<_>, Vec<_>) = lacking.unzip();
    let (verb, lines) = if keys.len() == 1 { ("is", "a line") } else { ("are", "lines") };
    let message = format!("{} {verb} missing", keys.join(", "));
    let hint = format!("add {lines} such as: {}", examples.join("; "));
    let ContentFault { row, choices, .. } = faults[0];
    if row.is_empty() {
        return (message, hint);
    }
    // A row that changes another gives few keys, so several missing ones suggest a misspelt name.
    let meant = did_you_mean(row, choices.iter().map(String::as_str)).filter(|_| keys.len() > 1);
    let hint = meant.map_or(hint.clone(), |meant| format!("{meant} If not, {hint}"));
    (format!("{} is a new row, and {message}", quoted(row)), hint)
}

/// Whether a key is missing only because it is misspelt, which has an error of its own.
fn is_misspelt(fault: &ContentFault, all: &[ContentFault]) -> bool {
    let ContentError::MissingKey { key, .. } = &fault.error else { return false };
    all.iter().filter(|other| (other.text, &other.row) == (fault.text, &fault.row)).any(|other| {
        let ContentError::Unreadable(message) = &other.error else { return false };
        unknown(message, "field").is_some_and(|(word, keys)| closest(word, keys) == Some(key))
    })
}

fn describe(fault: &ContentFault) -> Words {
    let choices = || fault.choices.iter().map(String::as_str);
    match &fault.error {
        ContentError::Unreadable(message) if !fault.choices.is_empty() => {
            (message.clone(), hint_for_table(in_backticks(message).next().unwrap_or_default()))
        }
        ContentError::Unreadable(message) => reword(message, &quoted(&fault.key)),
        ContentError::UnknownName { noun, name, .. } => {
            (format!("there is no {noun} {}", quoted(name)), suggest(name, choices()))
        }
        ContentError::BadRow(row, rule) => (
            format!("{} breaks a rule: {rule}", quoted(row)),
            "change this, so that the rule holds".into(),
        ),
        ContentError::Cycle(_) => (fault.error.to_string(), "take one out of its `after`".into()),
        other => (other.to_string(), "use fewer rows, or fewer mods at once".into()),
    }
}

fn hint_for_table(word: &str) -> String {
    match SYNONYMS.iter().find(|(synonym, _)| synonym.eq_ignore_ascii_case(word)) {
        Some((_, table)) => format!("did you mean `{table}`?"),
        None if word == "sounds" => "move [sounds] to mod.toml".into(),
        None if SHAPE_KEYS.contains(&word) => {
            "every .toml file beside mod.toml holds tables; a model goes in a folder such as models"
                .into()
        }
        None => did_you_mean(word, TABLES).unwrap_or_else(|| {
            format!("a row starts with a heading such as [[object]]; {}", suggest("", TABLES))
        }),
    }
}

/// Serde words its errors for programmers, in a few fixed forms. Any other is left as it is.
fn reword(message: &str, key: &str) -> Words {
    if let Some((word, keys)) = unknown(message, "field") {
        return (format!("there is no key {}", quoted(word)), suggest(word, keys));
    }
    if let Some((word, choices)) = unknown(message, "variant") {
        let what =
            if key == quoted(word) { "there is no".into() } else { format!("{key} cannot be") };
        return (format!("{what} {}", quoted(word)), suggest(word, choices));
    }
    if let Some(missing) = message.strip_prefix("missing field ") {
        return (format!("{missing} is missing from this {key}"), MANUAL.into());
    }
    if message.ends_with("is not #rrggbb") {
        return (format!("{key} needs a colour"), "write it like \"#b07cc6\"".into());
    }
    let is_about_choice =
        ["wanted", "expected", "invalid type: unit"].iter().any(|it| message.starts_with(it));
    if is_about_choice && key == "`goals`" {
        let hint =
            "write each like \"secure\" or { beds = 10 }, with one goal in each pair of braces";
        return ("this is not written as its goal is".into(), hint.into());
    }
    if is_about_choice {
        return (format!("{key} is not written in its form"), MANUAL.into());
    }
    if message == "invalid type: map, expected a sequence" {
        let hint = "put it in square brackets; a heading that can repeat takes two, as in [[scenario.grant]]";
        return (format!("{key} needs a list, not a table"), hint.into());
    }
    let Some((found, expected)) = message.rsplit_once(", expected ") else {
        return (message.into(), MANUAL.into());
    };
    let (kind, hint) = expectation(expected);
    match found.strip_prefix("invalid type: ") {
        Some(found) => (format!("{key} needs {kind}, not {}", kind_of(found)), hint),
        None if found.starts_with("invalid value: integer") => {
            (format!("{key} is out of range"), hint)
        }
        None => (format!("{key} needs {kind}"), hint),
    }
}

/// The word and the choices in "unknown field `a`, expected one of `b`, `c`".
fn unknown<'a>(message: &'a str, what: &str) -> Option<(&'a str, Vec<&'a str>)> {
    let rest = message.strip_prefix("unknown ")?.strip_prefix(what)?.strip_prefix(" `")?;
    let (word, choices) = rest
        .rsplit_once("`, ")
        .filter(|(_, it)| it.starts_with("there"))
        .or_else(|| rest.rsplit_once("`, expected"))?;
    Some((word, in_backticks(choices).collect()))
}

fn in_backticks(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

/// A Rust type as authors know it, and how to write one.
fn expectation(expected: &str) -> (&'static str, String) {
    let whole = |range| ("a whole number", format!("use a whole number from {range}"));
    match expected {
        "u8" => whole("0 to 255"),
        "a nonzero u8" => whole("1 to 255"),
        "i8" => whole("-128 to 127"),
        "u16" => whole("0 to 65535"),
        "u32" | "u64" | "usize" | "i32" | "i64" => whole("0 up, with no quotes"),
        "a string" => ("text", "put it in double quotes".into()),
        "a boolean" => ("true or false", "write it with no quotes".into()),
        "a sequence" => ("a list", "put the items in square brackets, with commas between".into()),
        _ if expected.starts_with("an array") => {
            ("a list of 2 values", "write it like [2, 1]".into())
        }
        _ if expected.starts_with("struct") || expected == "a map" => {
            ("a table", "write { key = value, … }".into())
        }
        _ => ("another kind of value", MANUAL.into()),
    }
}

fn kind_of(found: &str) -> &'static str {
    match found.split(' ').next().unwrap_or_default() {
        "string" => "text",
        "integer" => "a whole number",
        "floating" => "a decimal number",
        "boolean" => "true or false",
        "sequence" => "a list",
        _ => "a table",
    }
}
