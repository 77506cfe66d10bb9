//! The syntax that OBJ and MTL files share.

use std::borrow::Cow;

/// A line that says something.
pub(super) struct Statement<'a> {
    /// The number of its first line.
    pub line: usize,
    text: Cow<'a, str>,
}

impl Statement<'_> {
    /// The keyword in the letter case that the file gives it, for messages.
    pub(super) fn written_keyword(&self) -> &str {
        first_word(&self.text).0
    }

    /// Its first word in small letters, and the rest. The rest still has any comment, since only
    /// the keyword can tell whether a `#` is part of a name.
    pub(super) fn parts(&self) -> (String, &str) {
        let (keyword, rest) = first_word(&self.text);
        (keyword.to_ascii_lowercase(), rest.trim_end())
    }
}

/// A file's text. The formats name no encoding, so what is not UTF-8 is taken for Latin-1.
pub(super) fn decode(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().copied().map(char::from));
    }
    text
}

/// The statements of a file. A line that ends in a backslash goes on in the next.
pub(super) fn statements(text: &str) -> impl Iterator<Item = Statement<'_>> {
    let is_blank = |letter: char| letter.is_whitespace() || letter.is_control();
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let mut lines = (1..).zip(lines.map(move |line| line.trim_matches(is_blank)));
    std::iter::from_fn(move || {
        let (line, mut last) =
            lines.find(|(_, text)| !text.is_empty() && !text.starts_with('#'))?;
        let mut text = Cow::from(last);
        while last.ends_with('\\') && uncommented(last) == last {
            last = lines.next().map_or("", |next| next.1);
            let joined = text.to_mut();
            joined.pop();
            joined.extend([" ", last]);
        }
        Some(Statement { line, text })
    })
}

/// The first word, and all that follows it.
pub(super) fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// What comes before a `#` that starts a word.
pub(super) fn uncommented(text: &str) -> &str {
    let starts_word = |at: &usize| text[..*at].chars().next_back().is_none_or(char::is_whitespace);
    let comment = text.match_indices('#').map(|found| found.0).find(starts_word);
    text[..comment.unwrap_or(text.len())].trim_end()
}

/// The words of a list of numbers, up to any comment.
pub(super) fn words(text: &str) -> std::str::SplitWhitespace<'_> {
    // Microsoft's C library writes what is not a number as `1.#QNAN` or the like.
    let comment = text.match_indices('#').find(|(at, _)| !text[..*at].ends_with("1."));
    text[..comment.map_or(text.len(), |found| found.0)].split_whitespace()
}

/// The names that a text may stand for: itself, or itself without a comment or quotes.
pub(super) fn spellings(text: &str) -> Vec<&str> {
    let mut spellings = vec![unquoted(text), unquoted(uncommented(text))];
    spellings.dedup();
    spellings
}

fn unquoted(text: &str) -> &str {
    let inner = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(text)
}

/// At least `least` numbers, which may be infinite or NaN.
pub(super) fn any_numbers(text: &str, least: usize) -> Result<Vec<f32>, String> {
    let number = |word: &str| match word.parse() {
        Ok(number) => Ok(number),
        Err(_) if word.contains("1.#") || word.to_lowercase().contains("nan(") => Ok(f32::NAN),
        Err(_) => Err(format!("`{word:.20}` is not a number")),
    };
    let numbers: Vec<f32> = words(text).take(7).map(number).collect::<Result<_, _>>()?;
    if numbers.len() < least {
        return Err(format!("expected {least} numbers, found {}", numbers.len()));
    }
    Ok(numbers)
}

/// At least `least` finite numbers.
pub(super) fn numbers(text: &str, least: usize) -> Result<Vec<f32>, String> {
    let numbers = any_numbers(text, least)?;
    match words(text).zip(&numbers).find(|(_, number)| !number.is_finite()) {
        Some((word, _)) => Err(format!("`{word:.20}` is not a number")),
        None => Ok(numbers),
    }
}
