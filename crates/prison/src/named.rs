//! Enums whose variants have a name in scripts.

/// Declares an enum with `ALL` and `name`, so that no variant can be left out of either.
///
/// A variant's position is hashed with the game's state, so new variants go at the end.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident {
            $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)*
        }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $(#[$meta])*
        $visibility enum $name {
            $($(#[$variant_meta])* $variant,)*
        }

        impl $name {
            /// Every one, in order.
            $visibility const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in scripts and their answers.
            $visibility fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                }
            }
        }
    };
}

pub(crate) use named_enum;
