//! The syntax of a `.prison` file: `item := KEY VALUE | BEGIN NAME item* END`.

use crate::source::{Diagnostic, Source, quoted};

const MAX_DEPTH: usize = 64;
/// The largest real prisons have about a twentieth of this.
const MAX_ITEMS: usize = 8_000_000;

/// A block, or the whole file. Its words are slices of the source, so they can be pointed at.
#[derive(Debug, Default)]
pub(super) struct Block<'a> {
    pub(super) name: &'a str,
    pub(super) pairs: Vec<(&'a str, &'a str)>,
    pub(super) children: Vec<Block<'a>>,
}

impl<'a> Block<'a> {
    pub(super) fn get(&self, key: &str) -> Option<&'a str> {
        self.pairs.iter().find(|(name, _)| *name == key).map(|(_, value)| *value)
    }

    /// The children of every child with this name.
    pub(super) fn items_of(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children
            .iter()
            .filter(move |child| child.name == name)
            .flat_map(|child| &child.children)
    }

    /// A number. One that equals its default is left out of the file.
    pub(super) fn number(
        &self,
        key: &str,
        default: f64,
        source: &Source,
    ) -> Result<f64, Diagnostic> {
        let Some(text) = self.get(key) else { return Ok(default) };
        let unfit = || {
            source.error(
                source.span_of(text),
                format!("{key} must be a number, not {}", quoted(text)),
            )
        };
        text.parse().ok().filter(|number: &f64| number.is_finite()).ok_or_else(unfit)
    }

    /// A reference or an id, from its keys for the slot and the serial number. Slots are reused, so both must match.
    pub(super) fn id(&self, slot: &str, serial: &str) -> Option<(&'a str, &'a str)> {
        let (slot, serial) = (self.get(slot), self.get(serial));
        slot.or(serial).map(|_| (slot.unwrap_or("0"), serial.unwrap_or("0")))
    }
}

struct Word<'a> {
    text: &'a str,
    is_quoted: bool,
}

impl Word<'_> {
    fn is(&self, keyword: &str) -> bool {
        !self.is_quoted && self.text == keyword
    }
}

pub(super) fn parse(source: &Source) -> Result<Block<'_>, Diagnostic> {
    let error = |at: &str, message: String| source.error(source.span_of(at), message);
    let cut_short = "the file may have been cut short, or may not be a Prison Architect save";
    let mut rest = source.text();
    let (mut current, mut enclosing) = (Block::default(), Vec::new());
    let mut items = 0;
    while let Some(word) = next_word(&mut rest, source)? {
        if word.is("END") {
            let parent =
                enclosing.pop().ok_or_else(|| error(word.text, "this END has no BEGIN".into()))?;
            let finished = std::mem::replace(&mut current, parent);
            current.children.push(finished);
            continue;
        }
        items += 1;
        if items > MAX_ITEMS || enclosing.len() > MAX_DEPTH {
            return Err(error(
                word.text,
                format!("a save may hold {MAX_ITEMS} items, nested {MAX_DEPTH} deep"),
            ));
        }
        let lacking = || {
            error(word.text, format!("nothing follows {}", quoted(word.text))).with_hint(cut_short)
        };
        let value = next_word(&mut rest, source)?.ok_or_else(lacking)?;
        if word.is("BEGIN") {
            enclosing.push(std::mem::replace(
                &mut current,
                Block { name: value.text, ..Block::default() },
            ));
        } else {
            current.pairs.push((word.text, value.text));
        }
    }
    if !enclosing.is_empty() {
        return Err(error(current.name, format!("the block {} has no END", quoted(current.name)))
            .with_hint(cut_short));
    }
    Ok(current)
}

fn next_word<'a>(rest: &mut &'a str, source: &Source) -> Result<Option<Word<'a>>, Diagnostic> {
    let start = rest.trim_ascii_start();
    let inside = start.strip_prefix('"');
    let (text, after) = match inside {
        Some(inside) => {
            let unclosed =
                || source.error(source.span_of(&start[..1]), "this quote is never closed");
            let end = closing_quote(inside).ok_or_else(unclosed)?;
            (&inside[..end], &inside[end + 1..])
        }
        None => start.split_at(
            start.bytes().position(|byte| byte.is_ascii_whitespace()).unwrap_or(start.len()),
        ),
    };
    *rest = after;
    Ok((!start.is_empty()).then_some(Word { text, is_quoted: inside.is_some() }))
}

/// A quote within a nickname has a backslash before it.
fn closing_quote(text: &str) -> Option<usize> {
    text.match_indices('"').map(|(at, _)| at).find(|at| !text[..*at].ends_with('\\'))
}
