//! The syntax of a `.prison` file: `item := KEY VALUE | BEGIN NAME item* END`.

use turnkey_grid::Pos;
use turnkey_platform::give_way;

use crate::source::{Diagnostic, Source, quoted};

const MAX_DEPTH: usize = 64;
/// The largest real prisons have about a twentieth of this.
const MAX_ITEMS: usize = 8_000_000;
const CUT_SHORT: &str = "the file may have been cut short, or may not be a Prison Architect save";

/// A reference or an id: its slot and its serial number.
pub(super) type Id<'a> = (&'a str, &'a str);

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

    pub(super) fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    /// The tile that a block of cable, pipe or patrol is named for. Later saves add a third number.
    pub(super) fn tile(&self) -> Option<Pos> {
        let mut numbers =
            self.name.split_whitespace().map(|word| word.parse::<u16>().ok().map(i32::from));
        Some(Pos::new(numbers.next()??, numbers.next()??, 0))
    }

    /// The tile under a point whose keys start with this. Far off the map is as good as just off it.
    pub(super) fn point(&self, key: &str, source: &Source) -> Result<Pos, Diagnostic> {
        let along = |axis| {
            Ok(self.number(&format!("{key}.{axis}"), 0.0, source)?.floor().clamp(-64.0, 4096.0)
                as i32)
        };
        Ok(Pos::new(along("x")?, along("y")?, 0))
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
    pub(super) fn id(&self, slot: &str, serial: &str) -> Option<Id<'a>> {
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
    let no_value = |key| error(key, format!("{} has no value", quoted(key)));
    let mut rest = source.text();
    let (mut current, mut enclosing) = (Block::default(), Vec::new());
    let mut items = 0;
    // The first key whose value is a keyword. If the blocks do not pair up, that is why.
    let mut suspect = None;
    while let Some(word) = next_word(&mut rest, source)? {
        if word.is("END") {
            give_way();
            let stray = || error(word.text, "this END has no BEGIN".into());
            let parent = enclosing.pop().ok_or_else(|| suspect.map_or_else(stray, no_value))?;
            let mut finished = std::mem::replace(&mut current, parent);
            // Spare room in millions of tiny blocks would come to gigabytes.
            finished.children.shrink_to_fit();
            finished.pairs.shrink_to_fit();
            current.children.push(finished);
            continue;
        }
        items += 1;
        if items > MAX_ITEMS || enclosing.len() > MAX_DEPTH {
            let limits = format!("a save may hold {MAX_ITEMS} items, nested {MAX_DEPTH} deep");
            return Err(error(word.text, limits));
        }
        let lacking = || no_value(suspect.unwrap_or(word.text)).with_hint(CUT_SHORT);
        let value = next_word(&mut rest, source)?.ok_or_else(lacking)?;
        if word.is("BEGIN") {
            let inner = Block { name: value.text, ..Block::default() };
            enclosing.push(std::mem::replace(&mut current, inner));
        } else {
            suspect = suspect.or((value.is("END") || value.is("BEGIN")).then_some(word.text));
            current.pairs.push((word.text, value.text));
        }
    }
    if !enclosing.is_empty() {
        let message = format!("the block {} has no END", quoted(current.name));
        let unclosed = || error(current.name, message).with_hint(CUT_SHORT);
        return Err(suspect.map_or_else(unclosed, no_value));
    }
    Ok(current)
}

fn next_word<'a>(rest: &mut &'a str, source: &Source) -> Result<Option<Word<'a>>, Diagnostic> {
    let start = rest.trim_start();
    let inside = start.strip_prefix('"');
    let (text, after) = match inside {
        Some(inside) => {
            let unclosed =
                || source.error(source.span_of(&start[..1]), "this quote is never closed");
            let end = closing_quote(inside).ok_or_else(unclosed)?;
            (&inside[..end], &inside[end + 1..])
        }
        None => start.split_at(start.find(char::is_whitespace).unwrap_or(start.len())),
    };
    *rest = after;
    Ok((!start.is_empty()).then_some(Word { text, is_quoted: inside.is_some() }))
}

/// A quote within a nickname has a backslash before it, and so has the one that ends `"C:\saves\"`.
fn closing_quote(text: &str) -> Option<usize> {
    let bare = text.match_indices('"').map(|(at, _)| at).find(|at| !text[..*at].ends_with('\\'));
    let Some((line, _)) = text[..bare.unwrap_or(text.len())].split_once('\n') else { return bare };
    // On a later line, a quote with a letter after it opens another word.
    let ends_a_word = |at: &usize| text[at + 1..].chars().next().is_none_or(char::is_whitespace);
    bare.filter(ends_a_word).or(line.rfind('"'))
}
