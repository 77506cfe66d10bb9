//! Undo and redo for the timetable. The prison's own history holds only building.

use turnkey_prison::{Activity, Command};

type Hours = [Activity; 24];

/// The strokes since the last building. Each has the timetable that reversing it brings back, and
/// then the one that it replaces.
#[derive(Debug, Default)]
pub(super) struct Strokes {
    done: Vec<[Hours; 2]>,
    undone: Vec<[Hours; 2]>,
}

impl Strokes {
    /// Notes a stroke, and gives the command that paints it.
    pub(super) fn paint(&mut self, before: Hours, from: u8, to: u8, activity: Activity) -> Command {
        let mut after = before;
        after[from.into()..to.into()].fill(activity);
        if after != before {
            self.done.push([before, after]);
            self.undone.clear();
        }
        Command::Regime { from, to, activity }
    }

    /// Whether there is a stroke for this undo or redo.
    pub(super) fn can(&self, reversal: &Command) -> bool {
        !if *reversal == Command::Undo { &self.done } else { &self.undone }.is_empty()
    }

    /// The commands that undo or redo a stroke, if there is one.
    pub(super) fn reverse(&mut self, reversal: &Command) -> Option<Vec<Command>> {
        let is_undo = *reversal == Command::Undo;
        let Self { done, undone } = self;
        let (source, sink) = if is_undo { (done, undone) } else { (undone, done) };
        let [wanted, present] = source.pop()?;
        sink.push([present, wanted]);
        let changed = (0..).zip(wanted).filter(|(hour, it)| present[usize::from(*hour)] != *it);
        Some(
            changed
                .map(|(from, activity)| Command::Regime { from, to: from + 1, activity })
                .collect(),
        )
    }
}
