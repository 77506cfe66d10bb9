//! Parsing TOML, with hints for the mistakes that people make in it.

use toml::de::DeTable;
use toml_parser::lexer::TokenKind;

use super::{Location, Report, Source, Table};

/// Only this many syntax errors are reported for a file, as later ones are usually caused by them.
const MAX_SYNTAX_ERRORS: usize = 8;
/// A larger file gets only its first syntax error, as it could have millions.
const MAX_RECOVERED_BYTES: usize = 256 << 10;
/// The most tokens in a file. Parsing takes hundreds of bytes of memory for each token. A quoted text
/// is one token, however long it is.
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
        Ok(top) => {
            return Some(read(&Table::new(top.get_ref(), Location::new(source, 0..0, report))));
        }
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

/// The span of the first token past [`MAX_TOKENS`], if there is one.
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
