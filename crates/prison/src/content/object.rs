//! Furniture, and what each kind offers and needs.

use serde::Deserialize;
use turnkey_grid::{Dir, Point};

use super::handle::handle;
use super::{Content, Need, Role};
use crate::named::named_enum;

/// The longest side of an object, in tiles.
pub(crate) const MAX_OBJECT_SIDE: u16 = 5;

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
    #[serde(default)]
    pub(crate) meets: Vec<Need>,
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
    /// Its footprint along x and y when it faces that way.
    pub fn size(self, facing: Dir) -> Point {
        let size = self.def().size;
        match facing {
            Dir::North | Dir::South => size,
            Dir::East | Dir::West => Point::new(size.y, size.x),
        }
    }

    /// Whether cooks put meals on it.
    pub fn holds_meals(self) -> bool {
        self.offers(Facility::MealCounter)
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
