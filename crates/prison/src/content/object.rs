//! Furniture, and what each kind offers and needs.

use serde::Deserialize;
use turnkey_grid::{Dir, Point};

use super::handle::handle;
use super::{Content, Demand, Feed, Link, Need, Role, RoomType};
use crate::named::named_enum;

/// The longest side of an object, in tiles.
pub(crate) const MAX_OBJECT_SIDE: u16 = 5;
/// The furthest that an object's effect reaches.
pub(crate) const MAX_EFFECT_RANGE: u16 = 16;

handle!(
    /// A kind of furniture.
    ObjectKind, ObjectDef, "object", objects, object_named
);

named_enum! {
    /// What an object is to the systems. Kinds that offer the same facility stand in for each other.
    #[derive(Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub(crate) enum Facility {
        Bed = "bed",
        Toilet = "toilet",
        Shower = "shower",
        Seat = "seat",
        MealCounter = "meal_counter",
        Cooker = "cooker",
        Fridge = "fridge",
        Sink = "sink",
        MedicalBed = "medical_bed",
        VisitTable = "visit_table",
        Workbench = "workbench",
        Desk = "desk",
        Weights = "weights",
        Detector = "detector",
Column = "column",
Window = "window",
        Monitor = "monitor",
        DoorConsole = "door_console",
        DogCrate = "dog_crate",
        WeaponRack = "weapon_rack",
        Washer = "washer",
        MopRack = "mop_rack",
        PrepTable = "prep_table",
        HearingTable = "hearing_table",
        Dock = "dock",
    }
}

/// The facts about an [`ObjectKind`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ObjectDef {
    pub(super) name: String,
    /// Its name for players.
    pub label: String,
    /// A sentence on what it is for.
    pub purpose: String,
    /// Its footprint when facing north or south.
    pub size: Point,
    /// Whether it blocks walking.
    #[serde(default)]
    pub solid: bool,
    /// What it costs in a career.
    pub price: i64,
    /// What it hangs on, unless it stands on the floor.
    pub mount: Option<Mount>,
    /// The word before its label in a sentence, if that is not "a".
    pub(crate) article: Option<String>,
    /// The word for several in a sentence, if an "s" does not make it.
    pub(crate) plural: Option<String>,
    pub(crate) offers: Option<Facility>,
    /// The needs that fall while it is used.
    #[serde(skip)]
    pub(crate) meets: Vec<Need>,
    /// The same, as they are written.
    #[serde(default, rename = "meets")]
    pub(super) met_names: Vec<String>,
    /// Its page in the palette.
    #[serde(default)]
    pub group: ObjectGroup,
    /// The path of its model in a mod, or else it is the stock model of its name.
    pub model: Option<String>,
    /// What it does to the tiles around it.
    pub effect: Option<Effect>,
    /// What it feeds to the networks under it.
    pub supplies: Option<Feed>,
    pub(super) power: Option<Demand>,
    pub(super) water: Option<Demand>,
    /// The room types in which it works, besides those that require it.
    #[serde(default)]
    pub(crate) rooms: Vec<Link<RoomType>>,
    /// The per cent that it adds to the work, study or research in its room.
    #[serde(default)]
    pub(crate) helps: u8,
    /// The per cent that it adds to what is made at it.
    #[serde(default)]
    pub(crate) output: u8,
    /// The resentment that one turn at it takes away.
    #[serde(default)]
    pub(crate) soothes: u8,
    /// What one turn at it brings a career.
    #[serde(default)]
    pub(crate) earns: u8,
    pub(crate) upkeep: Option<Upkeep>,
    pub(crate) used: Option<Used>,
    #[serde(default)]
    pub(crate) users: usize,
    /// Whether it also works in rooms that do not require it.
    #[serde(default)]
    pub(crate) anywhere: bool,
    /// Whether it raises the grade of a room with beds.
    #[serde(default)]
    pub(crate) comfort: bool,
    /// Whether someone who waits on it sits down.
    #[serde(default)]
    pub(crate) sat_on: bool,
    #[serde(default)]
    pub(crate) period: UsePeriod,
}

named_enum! {
    /// A page of the palettes of objects and of rooms.
    #[derive(Default, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum ObjectGroup {
        #[default]
        Living = "living",
        Food = "food",
        Leisure = "leisure",
        Work = "work",
        Reform = "reform",
        Security = "security",
        Utilities = "utilities",
        Building = "building",
    }
}

/// What an object does to the tiles in its sight, wherever it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Effect {
    /// What it does.
    pub kind: EffectKind,
    /// How far it reaches.
    pub tiles: u16,
}

/// What an [`Effect`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EffectKind {
    /// Guards and cameras see as far as by day.
    Light,
    /// An operator sees what happens.
    Watch,
    /// The floor is cleaned each hour.
    Tidy,
    /// Fire goes out by itself.
    Sprinkle,
    /// Staff put out more fire at once. This one reaches through walls, as it is carried.
    Extinguish,
}

/// What an object hangs on. It leaves the floor beneath it free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mount {
    /// The wall behind it.
    Wall,
    /// The ceiling above it.
    Ceiling,
}

/// The daily care without which an object stops working.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Upkeep {
    pub(crate) role: Role,
    pub(crate) minutes: u32,
}

/// One turn at an object.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct UsePeriod {
    pub(crate) minutes: u32,
    /// What follows "going to" on the way there.
    pub(crate) going_to: String,
    pub(crate) doing: String,
    pub(crate) posture: Posture,
}

/// How the users of an object are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Posture {
    /// On a seat if there is one under them, and otherwise standing.
    Watch,
    Sit,
    Shower,
    Work,
}

/// Where the users of an object go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Used {
    /// To its north-west tile.
    Anchor,
    On,
    Beside,
    Around,
}

impl Default for UsePeriod {
    fn default() -> Self {
        let (going_to, doing) = ("use some furniture".into(), "using some furniture".into());
        Self { minutes: 35, going_to, doing, posture: Posture::Watch }
    }
}

impl ObjectKind {
    /// The content that it belongs to.
    pub fn content(self) -> Content {
        self.content
    }

    /// Its footprint along x and y when it faces that way.
    pub fn size(self, facing: Dir) -> Point {
        let size = self.def().size;
        match facing {
            Dir::North | Dir::South => size,
            Dir::East | Dir::West => Point::new(size.y, size.x),
        }
    }

    /// Whether cooks put meals on it.
    #[doc(hidden)]
    pub fn holds_meals(self) -> bool {
        self.offers(Facility::MealCounter)
    }

    /// Whether people go to it, so that it needs a way there.
    #[doc(hidden)]
    pub fn is_used(self) -> bool {
        self.def().used.is_some()
    }

    /// Whether it can be used in a type of room.
    pub(crate) fn works_in(self, room: RoomType) -> bool {
        self.def().anywhere
            || room.def().requires.iter().any(|it| it.standard() == self.standard())
            || self.def().rooms.iter().any(|it| it.get() == room)
    }

    /// Whether prisoners can sleep in it.
    #[doc(hidden)]
    pub fn is_bed(self) -> bool {
        self.offers(Facility::Bed)
    }

    pub(crate) fn offers(self, facility: Facility) -> bool {
        self.def().offers == Some(facility)
    }

    /// The kind that stands for all that offer the same facility as this one, or else itself.
    #[inline]
    pub(crate) fn standard(self) -> Self {
        self.def().offers.map_or(self, |facility| self.content.object_for(facility))
    }
}

impl Content {
    /// The first kind that offers a facility. It has the same row in every content.
    #[inline]
    pub(crate) fn object_for(self, facility: Facility) -> ObjectKind {
        self.tables().facilities[facility as usize]
    }
}

impl From<Facility> for ObjectKind {
    #[inline]
    fn from(facility: Facility) -> Self {
        Content::default().object_for(facility)
    }
}
