//! The tools, and what the Things tool can place.

use turnkey_editor::{Ink, Kind, Value};

use super::{Editor, actions, icons};
use crate::keys::Action;
use crate::theme::{self, Icon};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Select,
    Brush,
    Rectangle,
    Fill,
    Pipette,
    Erase,
    Resize,
    Things,
    Wire,
}

/// What a click of the Things tool puts down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Stamp {
    Start,
    /// The paths among its keys start from the root.
    Thing(Kind, Value),
}

/// A page of the palette of things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Drawer {
    Things,
    Enemies,
    Items,
    Scenery,
}

/// What the author has chosen to paint and to place.
pub(super) struct Palette {
    /// The painting tool that was used last. The pipette hands back to it.
    pub(super) painter: Tool,
    pub(super) ink: Ink,
    pub(super) stamp: Stamp,
    pub(super) drawer: Drawer,
}

impl Default for Palette {
    fn default() -> Self {
        Self {
            painter: Tool::Rectangle,
            ink: Ink::Floor,
            stamp: Stamp::Thing(Kind::Chest, Value::EMPTY),
            drawer: Drawer::Things,
        }
    }
}

impl Editor {
    /// Takes the Things tool, with the palette open where this thing is.
    pub(super) fn hold(&mut self, kind: Kind, keys: Value) {
        self.select_tool(Tool::Things);
        self.palette.stamp = Stamp::Thing(kind, keys);
        self.palette.drawer = match kind {
            Kind::Enemy => Drawer::Enemies,
            Kind::Item => Drawer::Items,
            Kind::Prop => Drawer::Scenery,
            _ => Drawer::Things,
        };
    }
}

impl Tool {
    /// As the toolbar groups them.
    pub(super) const GROUPS: [&[Self]; 3] = [
        &[Self::Select],
        &[Self::Brush, Self::Rectangle, Self::Fill, Self::Pipette, Self::Erase, Self::Resize],
        &[Self::Things, Self::Wire],
    ];

    pub(super) fn action(self) -> &'static Action {
        actions::TOOLS.actions[self as usize]
    }

    pub(super) fn icon(self) -> Icon {
        match self {
            Self::Select => theme::icons::POINTER,
            Self::Brush => icons::BRUSH,
            Self::Rectangle => icons::RECTANGLE,
            Self::Fill => theme::icons::BUCKET,
            Self::Pipette => icons::PIPETTE,
            Self::Erase => theme::icons::ERASER,
            Self::Resize => icons::RESIZE,
            Self::Things => icons::THING,
            Self::Wire => icons::WIRE,
        }
    }

    /// Whether it paints with the ink that the palette has chosen.
    pub(super) fn paints(self) -> bool {
        matches!(self, Self::Brush | Self::Rectangle | Self::Fill)
    }
}
