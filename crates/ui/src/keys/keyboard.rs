//! Which keys are down. egui keeps that by letter, and panning needs it by place.

use eframe::egui::{Context, Event, Key};

use super::Chord;

/// The state of the keys in one frame.
#[derive(Debug, Default)]
pub(crate) struct Keyboard {
    /// The place of each key that is down, and what pressing it meant.
    down: Vec<(Key, Chord)>,
    pressed: Vec<Chord>,
    repeated: Vec<Chord>,
}

impl Keyboard {
    /// Takes in a frame's events. Keys that are typed into a field count for nothing.
    pub(crate) fn listen(&mut self, ctx: &Context) {
        self.pressed.clear();
        self.repeated.clear();
        ctx.input(|input| input.events.iter().for_each(|event| self.hear(event)));
        if ctx.text_edit_focused() {
            self.release_all();
        }
    }

    fn hear(&mut self, event: &Event) {
        match *event {
            Event::Key { key, physical_key, pressed, modifiers, .. } if !is_modifier(key) => {
                let place = physical_key.unwrap_or(key);
                let chord = Chord::of_press(key, place, modifiers);
                if !pressed {
                    self.down.retain(|(held, _)| *held != place);
                } else if self.down.iter().any(|(held, _)| *held == place) {
                    self.repeated.push(chord);
                } else if !modifiers.alt {
                    self.down.push((place, chord));
                    self.pressed.push(chord);
                }
            }
            // The key's release will go to another window.
            Event::WindowFocused(false) => self.release_all(),
            _ => {}
        }
    }

    fn release_all(&mut self) {
        *self = Self::default();
    }

    /// What went down in this frame.
    pub(crate) fn pressed(&self) -> &[Chord] {
        &self.pressed
    }

    pub(super) fn repeated(&self) -> &[Chord] {
        &self.repeated
    }

    pub(super) fn holds(&self, chord: Chord) -> bool {
        self.down.iter().any(|(_, held)| *held == chord)
    }
}

/// Whether a key that cannot be rebound went down in this frame. Repeats do not count, or holding
/// it would answer one dialog after another.
pub(crate) fn struck(ctx: &Context, wanted: Key) -> bool {
    let is_it = |event: &Event| matches!(*event, Event::Key { key, pressed: true, repeat: false, .. } if key == wanted);
    ctx.input(|input| input.events.iter().any(is_it))
}

fn is_modifier(key: Key) -> bool {
    ["Shift", "Control", "Alt", "Super"].iter().any(|name| key.name().starts_with(name))
}
