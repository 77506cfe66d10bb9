//! What the mouse does on the map.
//!
//! Events are taken one by one, each at its own position, so that a quick drag comes out the same
//! however slow the frames are.

use eframe::egui::{Context, Event, PointerButton, Pos2, Rect, Vec2};
use turnkey_grid::Point;
use turnkey_prison::Site;

use super::tool::{Gesture, Tool};
use super::viewpoint::Viewpoint;
use crate::canvas::is_on_scene;

/// A button that has moved further than this since it went down is dragging, and not clicking.
const CLICK_SLACK: f32 = 5.0;

/// The state of the mouse buttons.
#[derive(Debug, Default)]
pub(super) struct Pointer {
    /// The tile on which a build drag began.
    anchor: Option<Point>,
    grip: Option<Grip>,
    /// Where a box for selecting people began.
    corner: Option<Pos2>,
}

/// A button that holds the map, to move it.
#[derive(Clone, Copy, Debug)]
struct Grip {
    button: PointerButton,
    at: Pos2,
    has_moved: bool,
}

/// What a released button asks for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Release {
    /// The tool's work.
    Use(Gesture, Pos2),
    /// Selecting the people in a box.
    Box(Rect),
    /// A right-click.
    Other(Pos2),
}

impl Pointer {
    /// Follows a frame's events, and moves the view as they say.
    pub(super) fn follow(
        &mut self,
        ctx: &Context,
        tool: Tool,
        site: &Site,
        view: &mut Viewpoint,
    ) -> Vec<Release> {
        let mut releases = Vec::new();
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton {
                    pos,
                    button: PointerButton::Primary,
                    pressed: true,
                    modifiers,
                } if modifiers.shift && tool == Tool::Inspect => {
                    self.corner = is_on_scene(ctx, pos).then_some(pos);
                }
                Event::PointerButton { pos, button, pressed: true, .. } => {
                    let tile = is_on_scene(ctx, pos).then(|| view.aim(pos, tool, site));
                    self.press(button, pos, tile, tool);
                }
                Event::PointerButton { pos, button, modifiers, .. } => {
                    let (to, level) = (view.aim(pos, tool, site), view.level());
                    let here = Gesture { from: to, to, level, shift: modifiers.shift };
                    releases.extend(self.release(button, (here, pos), tool));
                }
                Event::PointerMoved(pos) => view.pan(self.pull(pos)),
                Event::WindowFocused(false) => *self = Self::default(),
                _ => {}
            }
        }
        releases
    }

    fn press(&mut self, button: PointerButton, at: Pos2, tile: Option<Point>, tool: Tool) {
        if (button == PointerButton::Secondary && self.cancel()) || tile.is_none() {
            return;
        }
        if button == PointerButton::Primary && tool != Tool::Inspect {
            self.anchor = tile;
        } else {
            self.grip = Some(Grip { button, at, has_moved: false });
        }
    }

    fn release(
        &mut self,
        button: PointerButton,
        (here, at): (Gesture, Pos2),
        tool: Tool,
    ) -> Option<Release> {
        let grip = self.grip.take_if(|grip| grip.button == button);
        let is_click = grip.is_some_and(|grip| !grip.has_moved);
        match button {
            PointerButton::Primary if self.corner.is_some() => {
                Some(Release::Box(Rect::from_two_pos(self.corner.take()?, at)))
            }
            PointerButton::Primary if is_click && tool == Tool::Inspect => {
                Some(Release::Use(here, at))
            }
            PointerButton::Primary => {
                Some(Release::Use(Gesture { from: self.anchor.take()?, ..here }, at))
            }
            PointerButton::Secondary if is_click => Some(Release::Other(at)),
            _ => None,
        }
    }

    /// How far a held map moves when the pointer goes to `pos`.
    fn pull(&mut self, pos: Pos2) -> Vec2 {
        let Some(grip) = &mut self.grip else { return Vec2::ZERO };
        grip.has_moved |= grip.at.distance(pos) > CLICK_SLACK;
        if grip.has_moved { pos - std::mem::replace(&mut grip.at, pos) } else { Vec2::ZERO }
    }

    /// Drops the build drag or the box, and returns whether there was one.
    pub(super) fn cancel(&mut self) -> bool {
        self.anchor.take().is_some() | self.corner.take().is_some()
    }

    /// The box that is being dragged over people.
    pub(super) fn selection_box(&self, ctx: &Context) -> Option<Rect> {
        Some(Rect::from_two_pos(self.corner?, ctx.pointer_latest_pos()?))
    }

    /// Whether a build drag is open.
    pub(super) fn is_dragging(&self) -> bool {
        self.anchor.is_some()
    }

    /// Whether the map is being moved.
    pub(super) fn is_panning(&self) -> bool {
        self.grip.is_some_and(|grip| grip.has_moved)
    }

    /// Where the pointer is, if it is on the map. A drag stays on it even under a panel.
    pub(super) fn position(&self, ctx: &Context) -> Option<Pos2> {
        ctx.pointer_latest_pos().filter(|pos| self.is_dragging() || is_on_scene(ctx, *pos))
    }

    /// The open drag, or else a click on the tile under the pointer.
    pub(super) fn gesture(&self, to: Point, level: i32, shift: bool) -> Gesture {
        Gesture { from: self.anchor.unwrap_or(to), to, level, shift }
    }
}
