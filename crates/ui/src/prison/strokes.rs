//! Undo and redo for the timetables. The prison's own history holds only building.

use turnkey_prison::{Activity, Command, Prison, Risk};

/// The hours of each risk's timetable.
type Hours = [[Activity; 24]; Risk::ALL.len()];

/// The strokes since the last building. Each has the timetables that reversing it brings back, and
/// then the ones that it replaces.
#[derive(Debug, Default)]
pub(super) struct Strokes {
    done: Vec<[Hours; 2]>,
    undone: Vec<[Hours; 2]>,
}

impl Strokes {
    /// Notes a stroke on one risk's timetable or on all, and gives the command that paints it.
    pub(super) fn paint(
        &mut self,
        prison: &Prison,
        only: Option<Risk>,
        (from, to): (u8, u8),
        activity: Activity,
    ) -> Command {
        let before: Hours = std::array::from_fn(|it| *prison.regime_for(Risk::ALL[it]).hours());
        let mut after = before;
        for risk in Risk::ALL.iter().filter(|risk| only.is_none_or(|only| only == **risk)) {
            after[*risk as usize][from.into()..to.into()].fill(activity);
        }
        if after != before {
            self.done.push([before, after]);
            self.undone.clear();
        }
        match only {
            Some(risk) => Command::RegimeFor { risk, from, to, activity },
            None => Command::Regime { from, to, activity },
        }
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
        let restore = |&risk: &Risk| {
            let (wanted, present) = (wanted[risk as usize], present[risk as usize]);
            let changed =
                (0..).zip(wanted).filter(move |(at, it)| present[usize::from(*at)] != *it);
            changed.map(move |(from, activity)| Command::RegimeFor {
                risk,
                from,
                to: from + 1,
                activity,
            })
        };
        Some(Risk::ALL.iter().flat_map(restore).collect())
    }
}
