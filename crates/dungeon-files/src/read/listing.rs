//! The positional listing of tile designs.

use std::iter::Peekable;

use turnkey_dungeon::TileType;
use turnkey_source::{Location, Report, Source, quoted};

use super::fields::MAX_COUNT;
use super::format::Format;

const MARKERS: &str = "write 1, a count and that many files; or 2 for none; or 3 to end the list";

/// Each design's type and file, which is a slice of the source, and whether all was understood.
pub(super) fn read<'a>(
    source: &'a Source,
    format: Format,
    report: &'a Report,
) -> (Vec<(TileType, &'a str)>, bool) {
    let uncommented = source.text().lines().filter_map(|line| line.split('#').next());
    let words = uncommented.flat_map(str::split_whitespace).peekable();
    let mut listing = Listing { source, report, words, designs: Vec::new() };
    let understood = listing.read(format).is_some();
    (listing.designs, understood)
}

struct Listing<'a, I: Iterator> {
    source: &'a Source,
    report: &'a Report,
    words: Peekable<I>,
    designs: Vec<(TileType, &'a str)>,
}

impl<'a, I: Iterator<Item = &'a str>> Listing<'a, I> {
    fn read(&mut self, format: Format) -> Option<()> {
        for kind in TileType::all().filter(|kind| kind.format() <= format.number()) {
            match self.words.next() {
                Some(marker @ "1") => self.files(kind, marker)?,
                Some("2") => {}
                Some("3") => return self.finish(),
                Some(word) => {
                    let message =
                        format!("expected the marker for `{}`, not {}", kind.name(), quoted(word));
                    return self.fail(word, message, MARKERS);
                }
                None if kind == TileType::Floor => {
                    return self.fail("", "the listing is empty".into(), MARKERS);
                }
                None => {
                    let text = self.source.text().trim_end();
                    let message = format!("the listing stops before `{}`", kind.name());
                    self.location(&text[text.len()..]).warn(message, "end it with the marker 3");
                    return Some(());
                }
            }
        }
        while self.words.next_if_eq(&"2").is_some() {}
        match self.words.next() {
            None | Some("3") => self.finish(),
            Some(word) => {
                let message = "the listing goes on after the last type of tile".into();
                let or = if format.is_first() {
                    "spikes and later types need format = 2"
                } else {
                    "a newer version may have made it"
                };
                self.fail(word, message, &format!("check the counts; or {or}"))
            }
        }
    }

    fn files(&mut self, kind: TileType, marker: &'a str) -> Option<()> {
        let word = self.words.next().unwrap_or(&marker[1..]);
        let Some(count) = word.parse().ok().filter(|count| *count <= MAX_COUNT) else {
            let message =
                format!("expected the number of `{}` designs, up to {MAX_COUNT}", kind.name());
            return self.fail(word, message, MARKERS);
        };
        for found in 0..count {
            let Some(file) = self.words.next_if(|word| !matches!(*word, "1" | "2" | "3")) else {
                let message = format!("`{}` promises {count} files, but has {found}", kind.name());
                return self.fail(word, message, "mend the count, or add the missing files");
            };
            self.designs.push((kind, file));
        }
        Some(())
    }

    fn finish(&mut self) -> Option<()> {
        if let Some(word) = self.words.next() {
            let hint = "move the 3 to the end, or write 2 to skip one type";
            self.location(word).warn("all that follows the marker 3 is ignored", hint);
        }
        Some(())
    }

    fn fail(&self, word: &str, message: String, hint: &str) -> Option<()> {
        self.location(word).error(message, hint);
        None
    }

    fn location(&self, word: &str) -> Location<'a> {
        Location::new(self.source, self.source.span_of(word), self.report)
    }
}
