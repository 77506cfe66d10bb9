use std::cell::{Cell, RefCell};

use toml::de::DeTable;
use toml_parser::lexer::TokenKind;

use super::report::MAX_LISTED;
use super::{Place, Report, Source, Value, closest, quoted, suggest};

/// After this many syntax errors in one file, the rest are most likely echoes of them.
const MAX_SYNTAX_ERRORS: usize = 8;
/// A larger file gets only its first syntax error, as it could have millions.
const MAX_RECOVERED_BYTES: usize = 256 << 10;
/// Parsing takes hundreds of bytes for each. A quoted text is one, however long.
const MAX_TOKENS: usize = 1_000_000;

/// Parses a TOML file and hands its top table to `read`. After syntax errors, which are
/// reported, there is nothing to read.
pub fn read_toml<T>(
    source: &Source,
    report: &Report,
    read: impl FnOnce(&Table<'_>) -> T,
) -> Option<T> {
    if let Some(span) = past_the_limit(source.text()) {
        let message = format!("a file has at most {MAX_TOKENS} keys, values and punctuation marks");
        report.push(source.error(span, message).with_hint("split it into smaller files"));
        return None;
    }
    let mut errors = match DeTable::parse(source.text()) {
        Ok(top) => return Some(read(&Table::new(top.get_ref(), Place::new(source, 0..0, report)))),
        Err(first) if source.text().len() > MAX_RECOVERED_BYTES => vec![first],
        Err(_) => DeTable::parse_recoverable(source.text()).1,
    };
    errors.sort_by_key(|error| error.span().map_or(usize::MAX, |span| span.start));
    if let Some(span) = unclosed_block(source.text()) {
        let fault = source.error(span, "this text is never closed");
        report.push(fault.with_hint("end it with \"\"\" on a line of its own"));
        return None;
    }
    let mut last_line = 0;
    for error in errors.iter().take(MAX_SYNTAX_ERRORS) {
        let fault = source.error(error.span().unwrap_or(0..0), error.message());
        if std::mem::replace(&mut last_line, fault.line) != fault.line {
            let line = source.text().lines().nth(fault.line - 1).unwrap_or_default();
            report.push(fault.with_hint(syntax_hint(error.message(), line)));
        }
    }
    None
}

/// The first token that is one too many.
fn past_the_limit(text: &str) -> Option<std::ops::Range<usize>> {
    let tokens = toml_parser::Source::new(text).lex().take_while(|_| text.len() > MAX_TOKENS);
    let extra = tokens.filter(|token| token.kind() != TokenKind::Whitespace).nth(MAX_TOKENS)?;
    Some(extra.span().start()..extra.span().end())
}

/// The quotes that open a text of several lines, if it has no end. The parser notices only at the end of the file.
fn unclosed_block(text: &str) -> Option<std::ops::Range<usize>> {
    const QUOTES: &str = "\"\"\"";
    let (last, _) = text.match_indices(QUOTES).last()?;
    let opens = text[..last].trim_end_matches([' ', '\t']).ends_with('=');
    (opens && text.matches(QUOTES).count() % 2 == 1).then_some(last..last + QUOTES.len())
}

fn syntax_hint(message: &str, line: &str) -> &'static str {
    if line.contains(['“', '”', '‘', '’']) {
        "use straight quotes (\"), not a word processor's curly ones"
    } else if line.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
        "this line has a no-break space, as text from a web page may; type its spaces again"
    } else if line.trim_start().starts_with("```") {
        "remove this line, which only marks out code in Markdown"
    } else if line.contains('\\') {
        "a backslash starts an escape in TOML; write paths with `/`"
    } else if line.split_once('=').is_some_and(|(_, value)| value.trim_start().starts_with('(')) {
        "a list goes in square brackets, as in at = [1, 2]"
    } else if message.contains("duplicate")
        && line.trim_start().starts_with('[')
        && line.contains('.')
    {
        "this heading is already there; put the new lines under the first one"
    } else if message.contains("duplicate") {
        "give each key once; a heading that repeats takes double brackets, as in [[door]]"
    } else {
        "TOML lines look like: name = \"text\", at = [1, 2] or to = { room = \"hall\" }"
    }
}

/// A TOML table that remembers which keys were asked for. When it is dropped, it warns about the rest.
pub struct Table<'a> {
    entries: &'a DeTable<'a>,
    place: Place<'a>,
    asked: RefCell<Vec<&'static str>>,
    all_known: Cell<bool>,
}

impl<'a> Table<'a> {
    pub(super) fn new(entries: &'a DeTable<'a>, place: Place<'a>) -> Self {
        Self { entries, place, asked: RefCell::default(), all_known: Cell::new(false) }
    }

    /// Where the table starts.
    pub fn place(&self) -> Place<'a> {
        self.place
    }

    /// An optional key's value. Asking makes the key known, whether or not it is there.
    pub fn get(&self, key: &'static str) -> Option<Value<'a>> {
        if !self.asked.borrow().contains(&key) {
            self.asked.borrow_mut().push(key);
        }
        let value = self.entries.get(key)?;
        Some(Value::new(key, value, self.place))
    }

    /// A key's value. Its absence is an error, with `example` (a whole line) as the hint.
    pub fn require(&self, key: &'static str, example: &str) -> Option<Value<'a>> {
        let value = self.get(key);
        if value.is_none() {
            let message = format!("`{key}` is missing");
            let asked = self.asked.borrow();
            let mut unasked = self.entries.keys().filter(|key| !asked.contains(&&**key.get_ref()));
            match unasked.find(|other| closest(other.get_ref(), [key]).is_some()) {
                Some(typo) => {
                    self.place.at(typo.span()).error(message, format!("did you mean `{key}`?"));
                }
                None => self.place.error(message, format!("add a line such as: {example}")),
            }
        }
        value
    }

    /// Every key's place and value in the file's order, for a table whose keys the author chooses.
    pub fn entries(&self) -> Vec<(Place<'a>, Value<'a>)> {
        self.ignore_rest();
        let entry = |(key, value): (&'a toml::Spanned<toml::de::DeString<'a>>, _)| {
            (self.place.at(key.span()), Value::new(key.get_ref(), value, self.place))
        };
        let mut entries: Vec<_> = self.entries.iter().map(entry).collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        entries
    }

    /// The tables under `[[key]]`. A lone `[key]` counts as a list of one.
    pub fn tables(&self, key: &'static str) -> Vec<Table<'a>> {
        self.get(key).iter().flat_map(Value::one_or_many).filter_map(|item| item.table()).collect()
    }

    fn hint_for_unknown(&self, name: &str, known: &[&str]) -> String {
        let singular = name.strip_suffix("ies").map(|stem| format!("{stem}y"));
        let guess = singular.as_deref().filter(|singular| known.contains(singular)).unwrap_or(name);
        let hint = suggest(guess, known.iter().copied());
        // A line that is added at the end of a file falls under its last heading.
        let is_under_heading = self.place.source().text()[self.place.span()].starts_with('[');
        match is_under_heading && closest(guess, known.iter().copied()).is_none() {
            true => format!("{hint}; a key for the whole file goes above its first heading"),
            false => hint,
        }
    }

    /// Gives no warning about the keys that were not asked for.
    pub fn ignore_rest(&self) {
        self.all_known.set(true);
    }
}

impl Drop for Table<'_> {
    fn drop(&mut self) {
        if self.all_known.get() {
            return;
        }
        let asked = self.asked.borrow();
        let unknown = self.entries.keys().filter(|key| !asked.contains(&&**key.get_ref()));
        for key in unknown.take(MAX_LISTED + 1) {
            let name: &str = key.get_ref();
            let message = format!("unknown key {} is ignored", quoted(name));
            self.place.at(key.span()).warn(message, self.hint_for_unknown(name, &asked));
        }
    }
}
