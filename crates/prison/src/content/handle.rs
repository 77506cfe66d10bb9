//! Handles to the rows of a content table.

/// Declares a handle to a row of one table, and the methods of `Content` that hand it out.
///
/// A handle is saved by its name, and compared and hashed by its row. An extension keeps the
/// built-in rows in their places, so the built-in bed equals the bed of any content.
macro_rules! handle {
    ($(#[$doc:meta])* $id:ident, $def:ty, $noun:literal, $table:ident, $named:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $id {
            row: std::num::NonZeroU8,
            content: super::Content,
        }

        impl super::Content {
            #[doc = concat!("Every ", $noun, ", in the order of its table.")]
            pub fn $table(self) -> impl Iterator<Item = $id> + Clone {
                (0..self.tables().rows.$table.len()).map(move |index| $id::at(self, index))
            }

            #[doc = concat!("The ", $noun, " with this name, in any letter case.")]
            pub fn $named(self, name: &str) -> Option<$id> {
                self.$table().find(|id| id.name().eq_ignore_ascii_case(name))
            }
        }

        impl $id {
            /// Every built-in one, in the order of its data file.
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                super::Content::default().$table()
            }

            /// The built-in one with this name, in any letter case.
            pub fn named(name: &str) -> Option<Self> {
                super::Content::default().$named(name)
            }

            /// Its name in scripts and saves.
            pub fn name(self) -> &'static str {
                &self.def().name
            }

            /// Its row of the data file.
            #[inline]
            pub fn def(self) -> &'static $def {
                &self.content.tables().rows.$table[self.index()]
            }

            /// Its place in its table. That may change between releases.
            #[inline]
            pub fn index(self) -> usize {
                usize::from(self.row.get() - 1)
            }

            /// The one of the same name in a game's content, if that has one.
            #[allow(dead_code, reason = "no command names a row of some tables")]
            pub(crate) fn within(self, content: super::Content) -> Option<Self> {
                if self.content == content { Some(self) } else { content.$named(self.name()) }
            }

            #[inline]
            pub(super) fn at(content: super::Content, index: usize) -> Self {
                Self { row: std::num::NonZeroU8::MIN.saturating_add(index as u8), content }
            }
        }

        /// The first of its data file.
        impl Default for $id {
            fn default() -> Self {
                Self::at(super::Content::default(), 0)
            }
        }

        impl PartialEq for $id {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.row == other.row
            }
        }

        impl Eq for $id {}

        impl PartialOrd for $id {
            fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
                Some(self.cmp(other))
            }
        }

        impl Ord for $id {
            fn cmp(&self, other: &Self) -> std::cmp::Ordering {
                self.row.cmp(&other.row)
            }
        }

        impl std::hash::Hash for $id {
            fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
                self.row.hash(hasher);
            }
        }

        impl std::fmt::Debug for $id {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }

        /// Its label, as it is written inside a sentence.
        impl std::fmt::Display for $id {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let label = &self.def().label;
                let is_acronym = !label.chars().any(char::is_lowercase);
                f.write_str(&if is_acronym { label.clone() } else { label.to_lowercase() })
            }
        }

        impl serde::Serialize for $id {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        impl<'de> serde::Deserialize<'de> for $id {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let name = String::deserialize(deserializer)?;
                let unknown = || serde::de::Error::custom(format!("unknown {} {name:?}", $noun));
                super::Content::in_scope().$named(&name).ok_or_else(unknown)
            }
        }
    };
}

pub(super) use handle;
