//! Grants, and the ways to lose. Winning is in `balance`.

use turnkey_prison::{Account, AlertKind, Career, Ending, IncidentKind, Severity, Tick};

use crate::jail::{BASICS, COOK, FENCE, GUARDS, HOLE, Jail, career};

fn ending(jail: &Jail) -> Option<Ending> {
    jail.career().unwrap().ending().map(|(how, _)| how)
}

fn overstaffed() -> Jail {
    career(&["hire guard 1,1"; 15])
}

#[test]
fn grants_are_paid_in_order_and_once() {
    let mut jail = career(&[BASICS]);
    jail.wait_hours(1);
    assert_eq!((jail.career().unwrap().grants_met(), jail.total(Account::Grants)), (1, 1000));
    let unmet: Vec<_> = jail.goals().into_iter().filter(|goal| !goal.is_met()).collect();
    assert_eq!(unmet.iter().map(|goal| &goal.label).collect::<Vec<_>>(), ["Hire 1 cook"]);
    jail.run(COOK);
    jail.wait_hours(1);
    assert_eq!((jail.career().unwrap().grants_met(), jail.total(Account::Grants)), (3, 3500));
}

#[test]
fn bankruptcy_comes_after_a_warning_and_two_days_of_debt() {
    let mut jail = overstaffed();
    let warned = jail.wait_for_alert(AlertKind::Money);
    let in_debt = jail.wait_for_alert(AlertKind::Debt);
    let ended = jail.wait_until(|jail| ending(jail).is_some());
    assert!(in_debt.since(warned) >= 47 * Tick::HOUR);
    assert_eq!((ending(&jail), ended.since(in_debt)), (Some(Ending::Bankrupt), Career::GRACE));
}

#[test]
fn getting_out_of_debt_lifts_the_threat() {
    let mut jail = overstaffed();
    jail.run("place 0,39 metal_detector to 9,39");
    jail.wait_for_alert(AlertKind::Debt);
    (1..=15).for_each(|id| drop(jail.attempt(&format!("fire {id}"))));
    jail.run("demolish 0,39 9,39");
    jail.wait_hours(72);
    assert_eq!((ending(&jail), jail.alert(AlertKind::Debt)), (None, None));
}

#[test]
fn ten_escapes_end_a_career_after_warnings_and_then_no_bus_comes() {
    let mut jail = career(&[BASICS, FENCE, COOK, GUARDS]);
    jail.wait_hours(4);
    jail.run(&format!("fire 1; fire 2; fire 3; {HOLE}"));
    let warned = jail
        .wait_until(|jail| jail.alert(AlertKind::Insecure).unwrap().severity == Severity::Warning);
    assert!(jail.wait_for(IncidentKind::Escape).since(warned) >= 2 * Tick::HOUR);
    assert_eq!(jail.alert(AlertKind::Escapes).unwrap().cause.what, "the career is lost at 10");
    jail.wait_until(|jail| ending(jail).is_some());
    assert_eq!(ending(&jail), Some(Ending::TooManyEscapes));
    assert!(jail.total(Account::Fines) <= -10 * 2500);
    jail.wait_until(|jail| jail.status().prisoners == 0);
}
