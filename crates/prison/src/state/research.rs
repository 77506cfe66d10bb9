//! How far research has come.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::content::{Role, Topic};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Research {
    pub(crate) done: BTreeSet<Topic>,
    /// What has been ordered, in order. Each researcher works on the first that is theirs and ready.
    pub(crate) queue: Vec<Topic>,
    /// The minutes of work on each topic that has been paid for, and is not done.
    pub(crate) minutes: BTreeMap<Topic, u32>,
}

impl Research {
    /// The first of the topics that it waits for, if any is not done.
    pub(crate) fn awaited_by(&self, topic: Topic) -> Option<Topic> {
        topic.after().find(|earlier| !self.done.contains(earlier))
    }

    /// The topic that a role should work on now.
    pub(crate) fn topic_for(&self, role: Role) -> Option<Topic> {
        self.queue
            .iter()
            .copied()
            .find(|it| it.def().role == role && self.awaited_by(*it).is_none())
    }
}
