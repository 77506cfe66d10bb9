//! The keys that the player has chosen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::actions::GROUPS;
use super::{Action, Chord, Scope};

/// Only what differs from the defaults, so that a later release can add actions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bindings(BTreeMap<String, Vec<Chord>>);

impl Bindings {
    /// An action's keys. A default gives way if the player chose that key before the action existed.
    pub(crate) fn of(&self, action: &Action) -> &[Chord] {
        let is_taken = |chord: &Chord| {
            self.0.values().any(|chosen| chosen.contains(chord))
                && rivals(action)
                    .filter_map(|rival| self.0.get(rival.id))
                    .any(|chosen| chosen.contains(chord))
        };
        let defaults =
            || action.defaults.split(is_taken).find(|free| !free.is_empty()).unwrap_or_default();
        self.0.get(action.id).map_or_else(defaults, Vec::as_slice)
    }

    /// Makes this the action's first key, and returns the actions that lose it.
    pub(crate) fn bind(&mut self, action: &Action, chord: Chord) -> Vec<&'static Action> {
        let losers: Vec<_> =
            rivals(action).filter(|rival| self.of(rival).contains(&chord)).collect();
        let others = |chords: &[Chord]| -> Vec<_> {
            chords.iter().copied().filter(|other| *other != chord).collect()
        };
        for loser in &losers {
            self.0.insert(loser.id.to_owned(), others(self.of(loser)));
        }
        let spares = others(self.of(action).get(1..).unwrap_or_default());
        self.0.insert(action.id.to_owned(), [vec![chord], spares].concat());
        losers
    }
}

/// The other actions that can be in force together with this one.
fn rivals(action: &Action) -> impl Iterator<Item = &'static Action> {
    let home = GROUPS.iter().find(|group| group.actions.contains(&action));
    let scope = home.map_or(Scope::Everywhere, |group| group.scope);
    let groups = GROUPS.iter().filter(move |group| group.scope.meets(scope));
    groups.flat_map(|group| group.actions).copied().filter(move |other| *other != action)
}

#[cfg(test)]
mod tests {
    use eframe::egui::Key;

    use super::*;
    use crate::keys::actions::{MUTE, TURN_LEFT, TURN_RIGHT};

    #[test]
    fn no_two_actions_share_a_default_key_or_an_id() {
        let all = || GROUPS.iter().flat_map(|group| group.actions);
        for action in all() {
            assert_eq!(all().filter(|other| other.id == action.id).count(), 1, "{}", action.id);
            for rival in rivals(action) {
                let shared = action.defaults.iter().any(|chord| rival.defaults.contains(chord));
                assert!(!shared, "{} and {}", action.id, rival.id);
            }
        }
    }

    #[test]
    fn a_new_actions_default_gives_way_to_a_key_in_old_settings() {
        let old = Bindings([(TURN_LEFT.id.to_owned(), MUTE.defaults.to_vec())].into());
        assert_eq!((old.of(&TURN_LEFT), old.of(&MUTE)), (MUTE.defaults, &[][..]));
    }

    #[test]
    fn a_key_that_is_given_to_one_action_is_taken_from_another() {
        let mut bindings = Bindings::default();
        assert_eq!(bindings.bind(&TURN_LEFT, Chord::key(Key::E)), [&TURN_RIGHT]);
        assert_eq!(bindings.of(&TURN_LEFT), [Chord::key(Key::E)]);
        assert_eq!(bindings.of(&TURN_RIGHT), []);
    }
}
