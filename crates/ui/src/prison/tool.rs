//! The tools, and the gestures that they are used with.

use turnkey_grid::{Point, Rect};
use turnkey_prison::{Area, RuleOption, Rules, Utility};

use super::{actions, blueprints, icons as own};
use crate::keys::Action;
use crate::theme::{Icon, icons};

/// What the left button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Inspect,
    Floor,
    Wall,
    Door,
    Stairs,
    Furniture,
    Fill,
    Paint,
    Erase,
    Demolish,
    Copy,
    Stamp,
    People,
    Plan,
    Sector,
    Guards,
    Connect,
    /// It lays a cable or a pipe, and shares the button of Connect.
    Line(Utility),
    /// This and the next are handed over by a card, and are not on the toolbar.
    Move,
    AssignBed,
}

/// The tiles under the pointer when the button went down, and now. They are equal while hovering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Gesture {
    pub(super) from: Point,
    pub(super) to: Point,
    pub(super) level: i32,
    pub(super) shift: bool,
}

impl Tool {
    /// The toolbar, group by group.
    const GROUPS: &[&[Self]] = &[
        &[Self::Inspect],
        &[Self::Floor, Self::Wall, Self::Door, Self::Stairs, Self::Furniture, Self::Connect],
        &[Self::Fill, Self::Paint, Self::Erase],
        &[Self::Demolish],
        &[Self::Plan, Self::Copy, Self::Stamp],
        &[Self::People, Self::Sector, Self::Guards],
    ];

    /// The groups of the toolbar in a game with these rules.
    pub(super) fn groups(rules: Rules) -> impl Iterator<Item = impl Iterator<Item = Self>> {
        Self::GROUPS
            .iter()
            .map(move |group| group.iter().copied().filter(move |it| it.suits(rules)))
    }

    /// Every tool on the toolbar.
    pub(crate) fn all(rules: Rules) -> impl Iterator<Item = Self> {
        Self::groups(rules).flatten()
    }

    /// Every tool that a key takes.
    pub(super) fn keyed(rules: Rules) -> impl Iterator<Item = Self> {
        let lines = Utility::ALL.iter().copied().map(Self::Line);
        Self::all(rules).chain(lines.filter(move |it| it.suits(rules)))
    }

    fn suits(self, rules: Rules) -> bool {
        self.button() != Self::Connect || rules.has(RuleOption::Utilities)
    }

    /// The button that is lit while it is in hand.
    pub(super) fn button(self) -> Self {
        match self {
            Self::Move | Self::AssignBed => Self::Inspect,
            Self::Line(_) => Self::Connect,
            tool => tool,
        }
    }

    /// Its name, key and tooltip.
    pub(crate) fn action(self) -> &'static Action {
        self.looks().0
    }

    pub(super) fn icon(self) -> Icon {
        self.looks().1
    }

    fn looks(self) -> (&'static Action, Icon) {
        match self {
            Self::Inspect => (&actions::INSPECT, icons::POINTER),
            Self::Floor => (&actions::FLOOR, icons::FLOOR),
            Self::Wall => (&actions::WALL, icons::WALL),
            Self::Door => (&actions::DOOR, icons::DOOR),
            Self::Stairs => (&actions::STAIRS, icons::STAIRS),
            Self::Furniture => (&actions::FURNITURE, icons::BED),
            Self::Fill => (&actions::FILL, icons::BUCKET),
            Self::Paint => (&actions::PAINT, icons::ROLLER),
            Self::Erase => (&actions::ERASE, icons::ERASER),
            Self::Demolish => (&actions::DEMOLISH, icons::HAMMER),
            Self::Copy => (&blueprints::COPY, blueprints::COPY_ICON),
            Self::Stamp => (&blueprints::STAMP, blueprints::STAMP_ICON),
            Self::People => (&actions::PEOPLE, own::PERSON),
            Self::Plan => (&actions::PLAN, own::PENCIL),
            Self::Sector => (&actions::SECTOR, own::SECTORS),
            Self::Guards => (&actions::GUARDS, own::SHIELD),
            Self::Connect => (&actions::CONNECT, own::PLUG),
            Self::Line(Utility::Power) => (&actions::CABLE, own::BOLT),
            Self::Line(_) => (&actions::PIPE, own::DROP),
            Self::Move => (&actions::MOVE, own::MOVE),
            Self::AssignBed => (&actions::ASSIGN_BED, icons::BED),
        }
    }

    /// Whether pointing at an object's model means that object, and not the floor that it hides.
    pub(super) fn aims_at_objects(self) -> bool {
        matches!(self, Self::Inspect | Self::Connect)
    }

    /// Whether pointing at a wall means that wall, and not the floor that it hides.
    pub(super) fn aims_at_walls(self) -> bool {
        matches!(self, Self::Inspect | Self::Wall | Self::Door | Self::Demolish | Self::Copy)
    }
}

impl Gesture {
    pub(super) fn area(self) -> Area {
        Area::new(Rect::spanning(self.from, self.to), self.level)
    }

    /// The same drag along its longer side only.
    pub(super) fn straightened(self) -> Self {
        let (Self { from, to, .. }, reach) = (self, self.to - self.from);
        let along_x = reach.x.abs() >= reach.y.abs();
        Self {
            to: if along_x { Point::new(to.x, from.y) } else { Point::new(from.x, to.y) },
            ..self
        }
    }
}
