/// Declares a one-byte handle to a row of a content table, which is saved by the row's name.
macro_rules! content_id {
    ($(#[$doc:meta])* $id:ident, $def:ty, $noun:literal, $table:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(std::num::NonZeroU8);

        impl $id {
            /// Every one, in the order of its data file.
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                (1..=$table.len() as u8).filter_map(std::num::NonZeroU8::new).map(Self)
            }

            /// The one with this name, in any letter case.
            pub fn named(name: &str) -> Option<Self> {
                Self::all().find(|id| id.name().eq_ignore_ascii_case(name))
            }

            /// Its name in scripts and saves.
            pub fn name(self) -> &'static str {
                &self.def().name
            }

            /// Its row of the data file.
            #[inline]
            pub fn def(self) -> &'static $def {
                &$table[self.index()]
            }

            /// Its place in [`Self::all`]. That may change between releases.
            #[inline]
            pub fn index(self) -> usize {
                usize::from(self.0.get() - 1)
            }
        }

        /// The first of its data file.
        impl Default for $id {
            fn default() -> Self {
                Self(std::num::NonZeroU8::MIN)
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
                Self::named(&name).ok_or_else(unknown)
            }
        }
    };
}

pub(super) use content_id;
