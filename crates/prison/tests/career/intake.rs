//! Arriving, being brought in, and leaving.

use turnkey_prison::{Account, AlertKind, Risk, Role, Tick};

use crate::jail::{BASICS, COMFORTS, COOK, FENCE, GUARDS, career};

#[test]
fn the_bus_brings_a_prisoner_for_each_bed_and_guards_take_them_through_the_gate() {
    let mut jail = career(&[BASICS, FENCE, COOK, GUARDS]);
    jail.wait(Tick::HOUR / 2);
    assert_eq!(jail.prisoners_in("deliveries"), 6);
    jail.wait_hours(3);
    assert_eq!((jail.headcount(Role::Prisoner), jail.status().bedless), (20, 0));
    assert!(jail.people().all(|person| person.risk().is_none() || jail.is_secure(person.at())));
}

#[test]
fn with_no_guard_newcomers_wait_outside_a_staff_door() {
    let mut jail = career(&[BASICS, FENCE, "intake 4 low"]);
    jail.wait_hours(4);
    assert_eq!(jail.prisoners_in("deliveries"), 4);
    assert!(jail.alert(AlertKind::Guards).is_some());
    assert!(jail.alerts().iter().any(|alert| alert.headline == "4 prisoners are stranded"));
}

#[test]
fn only_as_many_and_as_dangerous_come_as_are_accepted() {
    let mut jail = career(&[BASICS, FENCE, "intake 7 high"]);
    jail.wait_hours(3);
    let risks: Vec<_> = jail.records().iter().map(|record| record.risk).collect();
    assert_eq!(risks, [Risk::High; 7]);
}

#[test]
fn an_alert_says_why_no_bus_comes() {
    let mut jail = career(&[BASICS, "wall 2,2 45,32 fence", "intake beds low"]);
    assert!(jail.alert(AlertKind::Intake).unwrap().cause.what.contains("deliveries"));
    jail.run("paint 18,35 22,36 deliveries");
    assert!(jail.alert(AlertKind::Intake).unwrap().cause.what.contains("the fence"));
    jail.run("door 20,32 staff");
    assert_eq!(jail.alert(AlertKind::Intake), None);
}

#[test]
fn prisoners_leave_when_their_time_is_served_and_the_well_kept_go_straight() {
    let [kept, bored] = [COMFORTS, "lockdown off"].map(|extra| {
        let mut jail = career(&[BASICS, FENCE, COOK, GUARDS, extra, "intake 6 low"]);
        jail.wait_hours(1);
        jail.run("intake 0");
        let last = jail.records().iter().map(|record| record.release).max().unwrap();
        let emptied = jail.wait_until(|jail| jail.headcount(Role::Prisoner) == 0);
        assert!(emptied >= last && emptied.since(last) < 2 * Tick::HOUR);
        assert_eq!((jail.career().unwrap().released(), jail.status().escaped), (6, 0));
        (jail.career().unwrap().reoffending().unwrap(), jail.total(Account::Grants))
    });
    assert!(kept.0 + 5 < bored.0 && kept.1 > bored.1, "{kept:?} against {bored:?}");
}

#[test]
fn the_bus_passes_over_a_stop_that_leads_nowhere() {
    let walled_off = "wall 0,34 4,38; paint 1,35 3,37 deliveries";
    let mut jail = career(&[BASICS, FENCE, COOK, GUARDS, walled_off]);
    jail.wait_hours(4);
    assert_eq!((jail.headcount(Role::Prisoner), jail.status().bedless), (20, 0));
}
