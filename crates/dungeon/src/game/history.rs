//! The commands that can be taken back.
//!
//! A game replays exactly, so the history stores the commands, and a copy of the state at regular
//! intervals.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Command, Frame};

/// The most commands that are replayed to take one back.
const CHAPTER: usize = 64;
/// At least 2,048 commands are kept.
const MAX_CHAPTERS: usize = 33;
/// The most commands that a history holds.
pub(super) const MAX_COMMANDS: usize = CHAPTER * MAX_CHAPTERS;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct History(VecDeque<Arc<Chapter>>);

/// It always has at least one command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Chapter {
    pub(super) start: Arc<Frame>,
    pub(super) commands: Vec<Command>,
}

impl History {
    /// Whether the next command begins a chapter, and so needs the state before it.
    pub(super) fn needs_frame(&self) -> bool {
        self.0.back().is_none_or(|last| last.commands.len() == CHAPTER)
    }

    pub(super) fn record(&mut self, before: Option<Frame>, command: Command) {
        if let Some(start) = before {
            self.0.push_back(Arc::new(Chapter { start: Arc::new(start), commands: Vec::new() }));
        }
        if self.0.len() > MAX_CHAPTERS {
            self.0.pop_front();
        }
        if let Some(last) = self.0.back_mut() {
            Arc::make_mut(last).commands.push(command);
        }
    }

    /// Removes the last chapter, so that all but its last command can be played again.
    pub(super) fn reopen(&mut self) -> Option<Chapter> {
        self.0.pop_back().map(Arc::unwrap_or_clone)
    }

    /// The earliest state that can be gone back to.
    pub(super) fn start(&self) -> Option<&Frame> {
        self.0.front().map(|first| &*first.start)
    }

    /// The commands since then.
    pub(super) fn commands(&self) -> impl Iterator<Item = Command> {
        self.0.iter().flat_map(|chapter| chapter.commands.iter().copied())
    }
}
