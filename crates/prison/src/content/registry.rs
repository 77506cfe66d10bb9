//! Keeps each distinct content once, for as long as the program runs, as an interner keeps strings.
//!
//! A content's place here depends on what was loaded before it. The place is therefore never saved
//! or hashed, and never decides an order.

use std::cell::Cell;
use std::sync::{Mutex, OnceLock, PoisonError};

use serde::{Deserialize, Serialize};

use super::tables::Tables;
use super::{Content, ContentError};

/// The built-in content is the first.
static LOADED: [OnceLock<Box<Tables>>; 256] = [const { OnceLock::new() }; 256];

thread_local! {
    /// The content of the game that this thread is deserialising.
    static IN_SCOPE: Cell<Content> = const { Cell::new(Content(0)) };
}

/// While one of these lives, names are read as kinds of the [`SavedContent`] that was read last.
/// Serde has no other way to pass context down to a field.
pub(crate) struct NameScope;

/// A content as a save holds it: the text of each extension.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub(crate) struct SavedContent(pub(crate) Content);

impl Content {
    #[inline]
    pub(super) fn tables(self) -> &'static Tables {
        // Every other content was loaded before its handle was made.
        LOADED[usize::from(self.0)].get_or_init(|| {
            Box::new(Tables::load(self, Vec::new()).expect("the built-in content is valid"))
        })
    }

    pub(super) fn in_scope() -> Self {
        IN_SCOPE.get()
    }
}

/// The built-in content with these extensions. It is loaded only the first time.
pub(super) fn intern(extensions: Vec<String>) -> Result<Content, ContentError> {
    static LOADING: Mutex<()> = Mutex::new(());
    if extensions.is_empty() {
        return Ok(Content::default());
    }
    let _loading = LOADING.lock().unwrap_or_else(PoisonError::into_inner);
    for (content, slot) in (1..=u8::MAX).map(Content).zip(&LOADED[1..]) {
        match slot.get() {
            Some(tables) if tables.extensions == extensions => return Ok(content),
            Some(_) => {}
            None => {
                let tables = Tables::load(content, extensions)?;
                slot.get_or_init(|| Box::new(tables));
                return Ok(content);
            }
        }
    }
    Err(ContentError::TooManyLoaded)
}

impl Drop for NameScope {
    fn drop(&mut self) {
        IN_SCOPE.set(Content::default());
    }
}

impl TryFrom<Vec<String>> for SavedContent {
    type Error = ContentError;

    fn try_from(extensions: Vec<String>) -> Result<Self, ContentError> {
        intern(extensions).inspect(|content| IN_SCOPE.set(*content)).map(Self)
    }
}

impl From<SavedContent> for Vec<String> {
    fn from(saved: SavedContent) -> Self {
        saved.0.tables().extensions.clone()
    }
}
