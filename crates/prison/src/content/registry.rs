//! Keeps each distinct content once, for as long as the program runs, as an interner keeps strings.
//!
//! A content's place here depends on what was loaded before it. The place is therefore never saved
//! or hashed, and never decides an order.

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::{Mutex, OnceLock, PoisonError};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::tables::Tables;
use super::{Content, ContentError, ContentFiles};

/// The most bytes in one content's files, and in the different files of all that are loaded.
const MAX_FILE_BYTES: usize = 64 << 20;
const MAX_KEPT_BYTES: usize = 512 << 20;

/// The built-in content is the first.
static LOADED: [OnceLock<Box<Tables>>; 256] = [const { OnceLock::new() }; 256];

thread_local! {
    /// The content of the game that this thread is deserialising.
    static IN_SCOPE: Cell<Content> = const { Cell::new(Content(0)) };
}

/// While one of these lives, names are read as kinds of the [`SavedContent`] that was read last.
/// Serde has no other way to pass context down to a field.
pub(crate) struct NameScope;

/// A content as a save holds it: the text of each extension, and then its files.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "Vec<Part<'static>>")]
pub(crate) struct SavedContent(pub(crate) Content);

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Part<'a> {
    Text(Cow<'a, str>),
    File {
        path: Cow<'a, str>,
        #[serde(serialize_with = "serde_bytes::serialize", deserialize_with = "owned_bytes")]
        bytes: Cow<'a, [u8]>,
    },
}

impl Content {
    #[inline]
    pub(super) fn tables(self) -> &'static Tables {
        // Every other content was loaded before its handle was made.
        LOADED[usize::from(self.0)].get_or_init(|| {
            let tables = Tables::load(self, Vec::new(), ContentFiles::new());
            Box::new(tables.expect("the built-in content is valid"))
        })
    }

    pub(super) fn in_scope() -> Self {
        IN_SCOPE.get()
    }
}

/// The built-in content with these extensions and files. It is loaded only the first time.
pub(super) fn intern(
    extensions: Vec<String>,
    mut files: ContentFiles,
) -> Result<Content, ContentError> {
    /// The bytes of all the files that are kept.
    static LOADING: Mutex<usize> = Mutex::new(0);
    if extensions.is_empty() && files.is_empty() {
        return Ok(Content::default());
    }
    if files.iter().map(|(path, bytes)| path.len() + bytes.len()).sum::<usize>() > MAX_FILE_BYTES {
        return Err(ContentError::TooLarge);
    }
    let mut kept = LOADING.lock().unwrap_or_else(PoisonError::into_inner);
    for (content, slot) in (1..=u8::MAX).map(Content).zip(&LOADED[1..]) {
        match slot.get() {
            Some(it) if it.extensions == extensions && it.files == files => return Ok(content),
            Some(_) => {}
            None => {
                let total = *kept + share_with_loaded(&mut files);
                if total > MAX_KEPT_BYTES {
                    break;
                }
                let tables = Tables::load(content, extensions, files)?;
                slot.get_or_init(|| Box::new(tables));
                *kept = total;
                return Ok(content);
            }
        }
    }
    Err(ContentError::TooManyLoaded)
}

/// Has each file share the memory of an equal one that is loaded, and adds up the rest.
fn share_with_loaded(files: &mut ContentFiles) -> usize {
    let mut new_bytes = 0;
    for (path, bytes) in files {
        let mut namesakes = LOADED.iter().filter_map(|slot| slot.get()?.files.get(path));
        match namesakes.find(|other| *other == bytes) {
            Some(other) => *bytes = other.clone(),
            None => new_bytes += bytes.len(),
        }
        new_bytes += path.len();
    }
    new_bytes
}

impl Drop for NameScope {
    fn drop(&mut self) {
        IN_SCOPE.set(Content::default());
    }
}

impl TryFrom<Vec<Part<'_>>> for SavedContent {
    type Error = ContentError;

    fn try_from(parts: Vec<Part<'_>>) -> Result<Self, ContentError> {
        let (mut extensions, mut files) = (Vec::new(), ContentFiles::new());
        for part in parts {
            match part {
                Part::Text(text) => extensions.push(text.into()),
                Part::File { path, bytes } => drop(files.insert(path.into(), bytes[..].into())),
            }
        }
        intern(extensions, files).inspect(|content| IN_SCOPE.set(*content)).map(Self)
    }
}

impl Serialize for SavedContent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Tables { extensions, files, .. } = self.0.tables();
        let texts = extensions.iter().map(|text| Part::Text(text.into()));
        let files = files
            .iter()
            .map(|(path, bytes)| Part::File { path: path.into(), bytes: Cow::Borrowed(bytes) });
        texts.chain(files).collect::<Vec<_>>().serialize(serializer)
    }
}

fn owned_bytes<'de, 'a, D: Deserializer<'de>>(reader: D) -> Result<Cow<'a, [u8]>, D::Error> {
    serde_bytes::deserialize::<Vec<u8>, D>(reader).map(Cow::Owned)
}
