use serde::{Deserialize, Serialize};

/// What a tile means to someone on foot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// A wall, a hole or anything else that nobody walks on.
    #[default]
    Blocked,
    /// Plain floor.
    Open,
    /// Floor that also leads to the tile above, if that is `Open` or `Stairs`.
    Stairs,
    /// A door that these classes pass, and never diagonally.
    Door(Classes),
    /// Furniture that nobody walks on. It is as good as `Blocked`, but a small room with one door
    /// stays as cheap to route to as a bare one, however much of this it holds.
    Obstacle,
}

/// One of eight kinds of walker. Classes differ in the doors that they pass, and in the tiles
/// that are barred to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Class(u8);

/// A set of classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Classes(u8);

/// What a search opens doors with: a class, or the master key that finds the door to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key(u8);

impl Tile {
    /// Whether this class can stand on it.
    #[inline]
    pub fn admits(self, class: Class) -> bool {
        self.opens_to(class.into())
    }

    #[inline]
    pub(crate) fn opens_to(self, key: Key) -> bool {
        match self {
            Self::Blocked | Self::Obstacle => false,
            Self::Open | Self::Stairs => true,
            Self::Door(classes) => key.opens(classes),
        }
    }

    /// Whether nobody at all can stand on it.
    #[inline]
    pub(crate) fn is_blocked(self) -> bool {
        matches!(self, Self::Blocked | Self::Obstacle)
    }

    /// Walkable and no door, so that diagonals may touch it.
    #[inline]
    pub(crate) fn is_plain(self) -> bool {
        matches!(self, Self::Open | Self::Stairs)
    }

    #[inline]
    pub(crate) fn is_door(self) -> bool {
        matches!(self, Self::Door(_))
    }

    /// A number of its own for each tile, which is 0 for the default.
    pub(crate) fn code(self) -> u16 {
        match self {
            Self::Blocked => 0,
            Self::Open => 1,
            Self::Stairs => 2,
            Self::Obstacle => u16::MAX,
            Self::Door(classes) => 3 + u16::from(classes.0),
        }
    }
}

impl Class {
    /// The number of classes.
    pub const COUNT: u8 = 8;

    /// The class with this number.
    ///
    /// # Panics
    /// If the number is [`Self::COUNT`] or more.
    pub const fn new(number: u8) -> Self {
        assert!(number < Self::COUNT, "there are eight classes");
        Self(number)
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0 % Self::COUNT)
    }
}

impl TryFrom<u8> for Class {
    type Error = &'static str;
    fn try_from(number: u8) -> Result<Self, Self::Error> {
        (number < Self::COUNT).then_some(Self(number)).ok_or("a walker's class is 0 to 7")
    }
}

impl From<Class> for u8 {
    fn from(class: Class) -> Self {
        class.0
    }
}

impl Classes {
    /// Everyone.
    pub const ALL: Self = Self(u8::MAX);
    /// Nobody.
    pub const NONE: Self = Self(0);

    /// Just these.
    pub const fn of(classes: &[Class]) -> Self {
        match classes {
            [] => Self::NONE,
            [first, rest @ ..] => Self(1 << first.0 | Self::of(rest).0),
        }
    }

    /// Whether the class is in the set.
    pub const fn contains(self, class: Class) -> bool {
        self.0 >> class.0 & 1 == 1
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Key {
    pub(crate) const MASTER: Self = Self(Class::COUNT);
    pub(crate) const COUNT: usize = Class::COUNT as usize + 1;

    #[inline]
    pub(crate) fn opens(self, door: Classes) -> bool {
        (u16::from(door.0) | 1 << Self::MASTER.0) >> self.0 & 1 == 1
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..=Self::MASTER.0).map(Self)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

impl From<Class> for Key {
    #[inline]
    fn from(class: Class) -> Self {
        Self(class.0)
    }
}
