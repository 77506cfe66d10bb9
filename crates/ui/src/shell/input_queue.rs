//! Hands clicks and repeated taps of a key to egui one frame at a time, however many came during a slow frame.
//!
//! egui tests all of a frame's clicks at the pointer's last position, against the panels of the
//! frame before, and the map reads the tool in hand before the panels take their click. So of two
//! clicks in one frame, the first would be lost and the second made with the wrong tool.

use std::collections::VecDeque;

use eframe::egui::{Context, Event, Plugin, Pos2, RawInput, Ui};

/// A click or a key takes effect in one frame, and the panels are laid out anew in the next. Only
/// the frame after that knows what lies under the pointer.
const FRAMES_TO_SETTLE: u8 = 2;
/// A press this near to the last click may be half of a double click, which must not be delayed.
const DOUBLE_CLICK_SLACK: f32 = 3.0;

/// The events that the window has sent and egui has yet to see, in their order.
#[derive(Debug, Default)]
pub(super) struct InputQueue {
    waiting: VecDeque<Event>,
    /// The frames until the panels are where the last click or key has put them.
    unsettled: u8,
    /// Where the last click was, unless a key has been pressed since.
    last_click: Option<Pos2>,
}

impl InputQueue {
    /// Puts a queue between the window and the context.
    pub(super) fn install(ctx: &Context) {
        ctx.add_plugin(Self::default());
        // Events have the time of their frame, so one slow frame would turn a click into a long press.
        ctx.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
    }

    /// The events for one frame. It ends with its press or click, so that the pointer is still there.
    fn next_frame(&mut self) -> Vec<Event> {
        self.unsettled = self.unsettled.saturating_sub(1);
        let mut events = Vec::new();
        while self.waiting.front().is_some_and(|next| self.may_follow(&events, next)) {
            events.extend(self.waiting.pop_front());
            match events.last() {
                Some(&Event::PointerButton { pos, pressed: false, .. }) => {
                    (self.unsettled, self.last_click) = (FRAMES_TO_SETTLE, Some(pos));
                }
                Some(Event::Key { pressed: true, .. }) => {
                    (self.unsettled, self.last_click) = (FRAMES_TO_SETTLE, None);
                }
                _ => {}
            }
        }
        events
    }

    fn may_follow(&self, earlier: &[Event], next: &Event) -> bool {
        match (earlier.last(), next) {
            (Some(Event::PointerButton { pressed, .. }), _) => {
                *pressed && matches!(next, Event::PointerButton { pressed: false, .. })
            }
            (_, Event::PointerButton { pos, pressed: true, .. }) => {
                let is_near = |click: Pos2| click.distance(*pos) <= DOUBLE_CLICK_SLACK;
                self.unsettled == 0 || self.last_click.is_some_and(is_near)
            }
            // An action asks only whether its key was pressed in this frame, and not how often.
            (_, Event::Key { key: again, pressed: true, .. }) => !earlier
                .iter()
                .any(|it| matches!(it, Event::Key { key, pressed: false, .. } if key == again)),
            _ => true,
        }
    }
}

impl Plugin for InputQueue {
    fn debug_name(&self) -> &'static str {
        "input queue"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.waiting.extend(input.events.drain(..));
        input.events = self.next_frame();
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.waiting.is_empty() {
            ui.request_repaint();
        }
    }
}
