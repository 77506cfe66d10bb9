use std::collections::VecDeque;

use super::{Area, Edit, Plan};
use crate::{Door, Site, Structure, Tile};

const MAX_STEPS: usize = 500;
/// About 100 MB, and four times the largest single command.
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
    edits: Vec<Edit>,
    area: Area,
    changed: u64,
}

impl History {
    /// Records a new command, which ends what could be redone.
    pub(crate) fn record(&mut self, plan: Plan) {
        self.undone.clear();
        self.done.push_back(plan.into());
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

    pub(crate) fn plan_undo(&self, site: &Site) -> Option<Plan> {
        self.done.back().map(|step| step.reversal(site))
    }

    pub(crate) fn plan_redo(&self, site: &Site) -> Option<Plan> {
        self.undone.last().map(|step| step.reversal(site))
    }

    pub(crate) fn record_undo(&mut self, plan: Plan) {
        self.done.pop_back();
        self.undone.push(plan.into());
    }

    pub(crate) fn record_redo(&mut self, plan: Plan) {
        self.undone.pop();
        self.done.push_back(plan.into());
    }
}

impl Step {
    fn reversal(&self, site: &Site) -> Plan {
        let mut plan = Plan::new(site, self.area);
        plan.tally.changed = self.changed;
        for edit in &self.edits {
            plan.show(site, edit.pos, Ok(()));
            plan.edit(site, edit.pos, keeping_lock(edit.before, site.tile(edit.pos)));
        }
        plan
    }
}

/// Locking is no build command, so a door that stays keeps its lock.
fn keeping_lock(restored: Tile, current: Tile) -> Tile {
    let Some((door, Door { lock, .. })) = restored.door().zip(current.door()) else {
        return restored;
    };
    Tile { structure: Some(Structure::Door(Door { lock, ..door })), ..restored }
}

impl From<Plan> for Step {
    fn from(plan: Plan) -> Self {
        Self { area: plan.read, changed: plan.tally.changed, edits: plan.edits }
    }
}
