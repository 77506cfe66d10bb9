//! From keys to actions. Screens ask about actions, and never about keys.

pub(crate) mod actions;
mod bindings;
mod chord;
mod keyboard;

pub(crate) use bindings::Bindings;
pub(crate) use chord::Chord;
pub(crate) use keyboard::{Keyboard, struck};

/// Something that a key or a button does.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Action {
    /// Its name in the settings file.
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
    /// Its tooltip.
    pub(crate) help: &'static str,
    defaults: &'static [Chord],
}

/// A heading in the list of keys.
#[derive(Debug)]
pub(crate) struct Group {
    pub(crate) title: &'static str,
    pub(crate) scope: Scope,
    pub(crate) actions: &'static [&'static Action],
}

/// Where a group's keys work. The two games may give one key different meanings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Everywhere,
    Prison,
    Dungeon,
    Editor,
}

/// This frame's keyboard, read through the player's bindings.
#[derive(Clone, Copy)]
pub(crate) struct Keys<'a> {
    pub(crate) keyboard: &'a Keyboard,
    pub(crate) bindings: &'a Bindings,
}

impl Action {
    /// An action, with the keys that it has until the player chooses others.
    pub(crate) const fn new(
        id: &'static str,
        name: &'static str,
        help: &'static str,
        defaults: &'static [Chord],
    ) -> Self {
        Self { id, name, help, defaults }
    }
}

impl Scope {
    /// Whether both can be in force at once.
    pub(crate) fn meets(self, other: Self) -> bool {
        self == other || self == Self::Everywhere || other == Self::Everywhere
    }
}

impl Keys<'_> {
    /// Whether one of its keys went down in this frame.
    pub(crate) fn pressed(self, action: &Action) -> bool {
        self.bindings.of(action).iter().any(|chord| self.keyboard.pressed().contains(chord))
    }

    /// As [`Self::pressed`], and again whenever the held key repeats.
    pub(crate) fn repeated(self, action: &Action) -> bool {
        let repeats = |chord| self.keyboard.repeated().contains(chord);
        self.pressed(action) || self.bindings.of(action).iter().any(repeats)
    }

    /// Whether one of its keys is down, or was tapped within this frame.
    pub(crate) fn held(self, action: &Action) -> bool {
        let is_down = |chord: &Chord| self.keyboard.holds(*chord);
        self.pressed(action) || self.bindings.of(action).iter().any(is_down)
    }

    /// The name of its first key, or nothing if it has none.
    pub(crate) fn label(self, action: &Action) -> String {
        self.bindings.of(action).first().map(|chord| chord.label()).unwrap_or_default()
    }
}
