//! The timetables.

use turnkey_prison::{Activity, Command, Risk};

use super::Import;
use super::syntax::Block;

pub(super) fn adopt(import: &mut Import) {
    let Some(regime) = import.save.child("Regime") else { return };
    // From alpha 28 on, each security category has its own, and what it leaves open follows Normal.
    let normal = regime.child("Normal").unwrap_or(regime);
    let own = [(Risk::Low, "MinSec"), (Risk::High, "MaxSec")]
        .into_iter()
        .filter(|_| import.names.is_career);
    let own: Vec<_> = own.filter_map(|(risk, name)| Some((risk, regime.child(name)?))).collect();
    for (from, to) in (0..24).zip(1..) {
        let all = Command::Regime {
            from,
            to,
            activity: activity(normal, from).unwrap_or(Activity::Lockup),
        };
        let each = own.iter().filter_map(|(risk, hours)| {
            Some(Command::RegimeFor { risk: *risk, from, to, activity: activity(hours, from)? })
        });
        for command in std::iter::once(all).chain(each) {
            import.prison.execute(command).expect("each hour is one of the day's");
        }
    }
}

fn activity(hours: &Block, hour: u8) -> Option<Activity> {
    Some(match hours.get(&format!("[i {hour}]")) {
        Some("Unspecified") => return None,
        Some("Sleep") => Activity::Sleep,
        Some("Eat") => Activity::Eat,
        Some("Shower") => Activity::Shower,
        Some("Yard") => Activity::Yard,
        Some("FreeTime") => Activity::Free,
        Some(work) if work.starts_with("Work") => Activity::Work,
        _ => Activity::Lockup,
    })
}
