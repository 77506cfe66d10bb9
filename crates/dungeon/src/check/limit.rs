//! When a search must give up.

/// The states that a search may explore, unless it is cancelled first.
#[derive(Clone, Copy)]
pub(super) struct Limit<'a> {
    pub(super) states: usize,
    pub(super) is_cancelled: &'a dyn Fn() -> bool,
}

impl Limit<'_> {
    pub(super) fn of(states: usize) -> Self {
        Self { states, is_cancelled: &|| false }
    }

    pub(super) fn is_passed(self, cost: usize) -> bool {
        cost > self.states || (self.is_cancelled)()
    }

    /// This limit, divided into equal parts.
    pub(super) fn share(self, parts: usize) -> Self {
        Self { states: self.states / parts, ..self }
    }

    pub(super) fn spend(&mut self, cost: usize) {
        self.states = self.states.saturating_sub(cost);
    }
}
