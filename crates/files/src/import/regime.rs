//! The timetable.

use turnkey_prison::{Activity, Command, Prison};

use super::syntax::Block;

pub(super) fn adopt(prison: &mut Prison, save: &Block) {
    let Some(regime) = save.children.iter().find(|child| child.name == "Regime") else { return };
    // From alpha 28 on, each security category has its own.
    let hours = regime.children.iter().find(|child| child.name == "Normal").unwrap_or(regime);
    for from in 0..24 {
        let activity = match hours.get(&format!("[i {from}]")) {
            Some("Sleep") => Activity::Sleep,
            Some("Eat") => Activity::Eat,
            Some("Shower") => Activity::Shower,
            Some("Yard") => Activity::Yard,
            Some("FreeTime") => Activity::Free,
            Some(work) if work.starts_with("Work") => Activity::Work,
            _ => Activity::Lockup,
        };
        prison
            .execute(Command::Regime { from, to: from + 1, activity })
            .expect("each hour is one of the day's");
    }
}
