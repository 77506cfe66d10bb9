//! Life in the sample prison.

use std::collections::BTreeSet;

use turnkey_prison::{AlertKind, Need, PersonRef, Prison, Role, Severity, Tick};

/// Runs a prison, in which nobody may be stuck and nine in ten must attend each period that has a
/// valid room. `check` sees the end of each.
#[track_caller]
pub(crate) fn check_attendance(prison: &mut Prison, ticks: u64, check: impl Fn(&Prison)) {
    let end = prison.now() + ticks;
    while prison.now() < end {
        let (start, mut attended) = (prison.now(), BTreeSet::new());
        let activity = prison.regime().at(start);
        while prison.regime().at(prison.now()) == activity {
            attended.extend(prison.people().filter(PersonRef::is_attending).map(|it| it.id()));
            let stuck = prison.people().find(PersonRef::is_stuck);
            assert_eq!(
                stuck.and_then(|it| prison.inquiry().stuck(it)),
                None,
                "at {}",
                prison.now()
            );
            (0..2 * Tick::MINUTE).for_each(|_| prison.tick());
        }
        let rooms = prison.rooms().all();
        let has_room = activity
            .room()
            .is_none_or(|kind| rooms.iter().any(|it| it.kind == kind && it.is_valid()));
        let (attended, all) = (attended.len(), prison.headcount(Role::Prisoner));
        assert!(
            !has_room || attended * 10 >= all * 9,
            "{attended} of {all} attended {activity:?} on day {} at {start}",
            start.day()
        );
        check(prison);
    }
}

#[test]
fn a_week_in_the_sample_prison_goes_well() {
    let mut prison = turnkey_files::sample_prison();
    check_attendance(&mut prison, 7 * Tick::DAY, |prison| {
        let (status, when) =
            (prison.status(), format!("day {} at {}", prison.now().day(), prison.now()));
        assert_eq!((status.prisoners, status.bedless), (24, 0));
        assert!(status.needs.iter().all(|(_, level)| *level < 65), "{when}: {:?}", status.needs);
        // A hothead may start a fight however well the prison is run.
        let alerts: Vec<_> =
            prison.alerts().into_iter().filter(|alert| alert.kind != AlertKind::Fight).collect();
        assert_eq!(alerts, [], "{when}");
    });
}

#[test]
fn the_sample_prison_says_what_was_taken_away() {
    let cases = [
        ("fire 5\nfire 6\nfire 7", Need::Food, "hungry: there is no cook"),
        ("demolish 5,18 15,20", Need::Hygiene, "unwashed: the showers at 5,18 have no shower"),
        (
            "demolish 7,17 13,17\nwall 7,17 13,17",
            Need::Hygiene,
            "unwashed: the showers at 5,18 have no door",
        ),
    ];
    for (lines, need, words) in cases {
        let mut desk = crate::desk::Desk::after(include_str!("../../content/sample.tk"));
        let status = desk.ask(&format!("{lines}\ntick {}\nstatus", 18 * Tick::HOUR));
        assert!(status["needs"][need.name()].as_u64() > Some(60), "{status}");
        let warns = |alert: &turnkey_prison::Alert| {
            alert.severity == Severity::Warning && alert.to_string().contains(words)
        };
        assert!(desk.prison().alerts().iter().any(warns), "{status}");
    }
}
