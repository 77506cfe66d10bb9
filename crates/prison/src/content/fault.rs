//! What can be wrong with added content, and where it is written.

use std::ops::Range;

use super::table::Table;

/// Why content cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ContentError {
    /// It is not TOML, or has a wrong key or value. [`super::Content::extended`] adds the line.
    #[error("{0}")]
    Unreadable(String),
    /// The row of this name breaks a rule.
    #[error("`{0}` cannot be used: {1}")]
    BadRow(String, &'static str),
    /// A row refers to something that does not exist.
    #[error("`{row}` cannot be used: there is no {noun} `{name}`")]
    #[non_exhaustive]
    #[expect(missing_docs, reason = "the message shows each")]
    UnknownName { row: String, noun: &'static str, name: String },
    /// There is too much text, or one of the tables is too long.
    #[error(
        "content is at most 1 MB of text in 256 parts and 64 MB of files, with 255 rows in each \
         table and four added needs"
    )]
    TooLarge,
    /// The program has run out of room for different contents.
    #[error("too many different contents have been loaded; start the program again to load more")]
    TooManyLoaded,
    /// A new row lacks a key.
    #[error("`{row}` cannot be used: `{key}` is missing")]
    #[non_exhaustive]
    MissingKey {
        /// The row's name.
        row: String,
        /// The key.
        key: String,
        /// A line that would supply it.
        example: &'static str,
    },
    /// Each of these topics waits for the next, and the last is the first again.
    #[error("these topics wait for each other: {}", .0.join(" → "))]
    Cycle(Vec<String>),
}

/// A [`ContentError`], and where it is written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct ContentFault {
    /// Which of the texts it is in, from 0.
    pub text: usize,
    /// Its bytes in that text.
    pub span: Range<usize>,
    /// The name of the row that it is in, if it is in one.
    pub row: String,
    /// The key whose value is wrong, if one is.
    pub key: String,
    /// What is wrong.
    pub error: ContentError,
    /// The names that would have been right, if a name is wrong.
    pub choices: Vec<String>,
}

/// A fault in a row that has been read, which no longer knows where it was written.
pub(super) struct RowFault {
    pub(super) table: Table,
    pub(super) row: usize,
    /// The keys and list positions that lead to the value, such as `grant.2.reward`.
    pub(super) path: String,
    /// The name within that value that is at fault, if one is.
    pub(super) word: Option<String>,
    pub(super) error: ContentError,
    pub(super) choices: Vec<String>,
}

/// Collects the faults of one row.
pub(super) struct RowReport<'a> {
    pub(super) name: String,
    pub(super) table: Table,
    pub(super) row: usize,
    pub(super) faults: &'a mut Vec<RowFault>,
}

/// No more faults than this are collected, as each may list a whole table's names.
pub(super) const MAX_FAULTS: usize = 600;

impl ContentFault {
    pub(super) fn new(text: usize, span: Range<usize>, error: ContentError) -> Self {
        Self { text, span, row: String::new(), key: String::new(), error, choices: Vec::new() }
    }

    /// The error, with its line if nothing else in it says where it is.
    pub(super) fn into_error(self, texts: &[String]) -> ContentError {
        let ContentError::Unreadable(message) = self.error else { return self.error };
        let before = texts[self.text].get(..self.span.start).unwrap_or_default();
        ContentError::Unreadable(format!("line {}: {message}", before.matches('\n').count() + 1))
    }
}

impl RowReport<'_> {
    /// Reports a rule about the value at `path`, unless it is kept.
    pub(super) fn require(&mut self, is_kept: bool, path: &str, rule: &'static str) {
        if !is_kept {
            self.add(path, None, ContentError::BadRow(self.name.clone(), rule), []);
        }
    }

    pub(super) fn unknown<'n>(
        &mut self,
        path: &str,
        (noun, name): (&'static str, &str),
        choices: impl IntoIterator<Item = &'n str>,
    ) {
        let error = ContentError::UnknownName { row: self.name.clone(), noun, name: name.into() };
        self.add(path, Some(name), error, choices);
    }

    pub(super) fn add<'n>(
        &mut self,
        path: &str,
        word: Option<&str>,
        error: ContentError,
        choices: impl IntoIterator<Item = &'n str>,
    ) {
        if self.faults.len() < MAX_FAULTS {
            self.faults.push(RowFault {
                table: self.table,
                row: self.row,
                path: path.into(),
                word: word.map(String::from),
                error,
                choices: choices.into_iter().map(String::from).collect(),
            });
        }
    }
}
