//! The positional listing of designs, word by word.

use std::ops::Range;

use turnkey_dungeon::TileType;

use crate::text::{Splice, line_end_of, lines_in, spliced};

pub(crate) struct Listing<'a> {
    text: &'a str,
    /// One for each type in turn, until the listing ends.
    groups: Vec<Group>,
    /// The marker 3, or else the end of the last word.
    end: Range<usize>,
    is_understood: bool,
}

struct Group {
    marker: Range<usize>,
    count: Option<Range<usize>>,
    files: Vec<Range<usize>>,
}

fn words(text: &str) -> Vec<Range<usize>> {
    let start = text.len() - text.trim_start_matches('\u{feff}').len();
    let lines = lines_in(text, start..text.len()).into_iter();
    let words =
        lines.flat_map(|line| text[line].split('#').next().unwrap_or("").split_whitespace());
    let offset = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    words.map(|word| offset(word)..offset(word) + word.len()).collect()
}

impl<'a> Listing<'a> {
    pub(crate) fn read(text: &'a str, format: u32) -> Self {
        let mut listing = Self { text, groups: Vec::new(), end: 0..0, is_understood: false };
        listing.is_understood = listing.read_groups(format).is_some();
        listing
    }

    fn read_groups(&mut self, format: u32) -> Option<()> {
        let (text, all) = (self.text, words(self.text));
        self.end = all.last().map(|last| last.end..last.end)?;
        let mut words = all.into_iter();
        for _ in TileType::all().filter(|kind| kind.format() <= format) {
            let Some(marker) = words.next() else { break };
            match &text[marker.clone()] {
                "1" => {
                    let count = words.next()?;
                    let promised: usize = text[count.clone()].parse().ok()?;
                    let is_file =
                        |word: &Range<usize>| !matches!(&text[word.clone()], "1" | "2" | "3");
                    let files: Vec<_> = words.by_ref().take(promised).take_while(is_file).collect();
                    let is_whole = files.len() == promised;
                    self.groups.push(Group { marker, count: Some(count), files });
                    is_whole.then_some(())?;
                }
                "2" => self.groups.push(Group { marker, count: None, files: Vec::new() }),
                "3" => {
                    self.end = marker;
                    break;
                }
                _ => return None,
            }
        }
        Some(())
    }

    pub(crate) fn designs(&self) -> impl Iterator<Item = (TileType, &'a str)> {
        TileType::all().zip(&self.groups).flat_map(|(kind, group)| {
            let text = self.text;
            group.files.iter().map(move |file| (kind, &text[file.clone()]))
        })
    }

    /// The text with one more design at the end of a type's.
    pub(crate) fn with(&self, kind: TileType, file: &str) -> Option<String> {
        let index = TileType::all().position(|other| other == kind)?;
        let splices = match self.groups.get(index) {
            Some(Group { count: Some(count), files, .. }) => {
                let end = files.last().unwrap_or(count).end;
                vec![(count.clone(), (files.len() + 1).to_string()), (end..end, format!(" {file}"))]
            }
            Some(group) => vec![(group.marker.clone(), format!("1 1 {file}"))],
            None => vec![self.extension(index - self.groups.len(), file)],
        };
        self.is_understood.then(|| spliced(self.text, splices))
    }

    /// Goes on after the last type that is listed: skips so many, and gives the next a design.
    fn extension(&self, skipped: usize, file: &str) -> Splice {
        let end = line_end_of(self.text);
        let lines = format!("{}1 1 {file}", format!("2{end}").repeat(skipped));
        match self.end.is_empty() {
            true => (self.text.len()..self.text.len(), format!("{end}{lines}{end}3{end}")),
            false => (self.end.start..self.end.start, format!("{lines}{end}")),
        }
    }

    /// The text without a type's design, which is given by its place among them.
    pub(crate) fn without(&self, kind: TileType, place: usize) -> Option<String> {
        let (_, group) = TileType::all().zip(&self.groups).find(|it| it.0 == kind)?;
        let file = group.files.get(place)?;
        let start = self.text[..file.start].trim_end_matches([' ', '\t']).len();
        let count = (group.count.clone()?, (group.files.len() - 1).to_string());
        self.is_understood
            .then(|| spliced(self.text, vec![count, (start..file.end, String::new())]))
    }
}
