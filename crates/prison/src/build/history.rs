use std::collections::VecDeque;
use std::sync::Arc;

use super::{Area, Plan, Planner};
use crate::site::Edit;
use crate::time::Tick;

use super::prices::greatest_refund;

/// After this, a reversal is priced like any other building or demolition.
const FULL_REFUND: u64 = Tick::HOUR;
const MAX_STEPS: usize = 500;
/// About 170 MB, and four times the largest single command.
const MAX_EDITS: usize = 4 << 20;

/// The build commands that can be undone and redone. It is neither saved nor hashed.
#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    done: VecDeque<Step>,
    undone: Vec<Step>,
}

/// The edits that were last made for a command. Both undo and redo reverse them.
#[derive(Clone, Debug)]
struct Step {
    /// Shared, so that a copy of the prison is cheap.
    edits: Arc<[Edit]>,
    area: Area,
    changed: u64,
    cost: Option<i64>,
    is_free: bool,
    /// When the command was first given. Undoing and redoing it does not move this.
    given: Tick,
    /// When these edits were made.
    made: Tick,
}

impl History {
    /// Records a new command, which ends what could be redone.
    pub(crate) fn record(&mut self, plan: Plan, now: Tick) {
        self.undone.clear();
        self.done.push_back(Step::of(plan, now));
        let mut edits: usize = self.done.iter().map(|step| step.edits.len()).sum();
        while self.done.len() > MAX_STEPS || edits > MAX_EDITS {
            edits -= self.done.pop_front().map_or(0, |step| step.edits.len());
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(crate) fn plan_undo(&self, planner: Planner, now: Tick) -> Option<Plan> {
        self.done.back().map(|step| step.reversal(planner, now))
    }

    pub(crate) fn plan_redo(&self, planner: Planner, now: Tick) -> Option<Plan> {
        self.undone.last().map(|step| step.reversal(planner, now))
    }

    pub(crate) fn record_undo(&mut self, plan: Plan, now: Tick) {
        self.undone.extend(self.done.pop_back().map(|step| step.reversed(plan, now)));
    }

    pub(crate) fn record_redo(&mut self, plan: Plan, now: Tick) {
        self.done.extend(self.undone.pop().map(|step| step.reversed(plan, now)));
    }
}

impl Step {
    fn of(plan: Plan, now: Tick) -> Self {
        Self {
            area: plan.read,
            changed: plan.tally.changed,
            cost: plan.tally.cost,
            is_free: plan.is_free,
            given: now,
            made: now,
            edits: plan.edits.into(),
        }
    }

    fn reversed(&self, plan: Plan, now: Tick) -> Self {
        Self { given: self.given, ..Self::of(plan, now) }
    }

    fn reversal(&self, planner: Planner, now: Tick) -> Plan {
        let (site, mut plan) = (planner.site, Plan::new(planner, self.area));
        plan.tally.changed = self.changed;
        // An object that is moved back keeps the condition that it has come to since.
        let rearranged = self
            .edits
            .iter()
            .filter(|it| self.is_free && it.before.structure != it.after.structure);
        let moved = rearranged
            .map(|it| site.tile(it.pos))
            .find(|it| it.is_breakable())
            .map(|it| it.condition);
        for edit in self.edits.iter() {
            plan.show(site, edit.pos, Ok(()));
            let mut tile = edit.reverted(site.tile(edit.pos));
            if let Some(condition) = moved.filter(|_| tile.is_breakable()) {
                tile.condition = condition;
            }
            plan.edit(site, edit.pos, tile);
        }
        if self.is_free {
            return plan.free_of_charge();
        }
        // What was repaired may have broken again, and is then not there to be given back.
        let repaid = self.cost.map(|cost| -cost.min(greatest_refund(planner.content, &plan.edits)));
        if now.since(self.given) <= FULL_REFUND {
            plan.tally.cost = repaid;
        } else if now.since(self.made) <= FULL_REFUND && repaid > Some(0) {
            // Redoing a late undo at once costs no more than that undo refunded.
            plan.tally.cost = plan.tally.cost.min(repaid);
        }
        plan.all_or_nothing()
    }
}
