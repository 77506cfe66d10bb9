//! Going back, and playing on differently.

use turnkey_prison::{AlertKind, Diagnostics, IncidentKind, Prison, Refusal, Tick};

use crate::jail::{BASICS, COOK, FENCE, GUARDS, HOLE, TWENTY, career, sandbox};

#[test]
fn rewinding_again_and_again_gives_each_moments_hash_across_undos() {
    let mut jail = career(&[BASICS, FENCE, COOK, GUARDS]);
    let mut past = Vec::new();
    for line in
        ["wall 20,18 26,24", "demolish 5,5 9,9", "undo", "undo", "redo", "search all", "undo"]
    {
        for ticks in [Tick::HOUR - jail.now().0 % Tick::HOUR, 0, 431] {
            jail.wait(ticks);
            past.push((jail.now(), jail.hash()));
        }
        jail.run(line);
        past.last_mut().unwrap().1 = jail.hash();
    }
    for (when, hash) in past.into_iter().rev() {
        jail.rewind(when).unwrap();
        assert_eq!((jail.now(), jail.hash(), jail.can_undo()), (when, hash, false));
    }
}

#[test]
fn a_rewound_game_goes_on_as_it_did() {
    let mut jail = sandbox(&[BASICS, FENCE, GUARDS, TWENTY]);
    jail.wait_hours(40);
    let hash = jail.hash();
    jail.rewind(Tick(5000)).unwrap();
    jail.wait(40 * Tick::HOUR - 5000);
    assert_eq!(jail.hash(), hash);
}

#[test]
fn an_escapes_alert_leads_back_to_an_hour_before_it_when_it_can_be_stopped() {
    let mut jail = sandbox(&[BASICS, FENCE, HOLE, TWENTY]);
    jail.wait_for(IncidentKind::Escape);
    let to = jail.alert(AlertKind::Escape).unwrap().rewind_to.unwrap();
    assert!((Tick::HOUR..Tick::HOUR * 3 / 2).contains(&jail.now().since(to)));
    jail.rewind(to).unwrap();
    jail.run("wall 2,28 2,28 fence");
    jail.wait_hours(6);
    assert_eq!(jail.status().escaped, 0);
}

#[test]
fn a_riots_alert_leads_back_to_an_hour_before_it() {
    let mut jail = sandbox(&[BASICS, FENCE, TWENTY]);
    let riot = jail.wait_for(IncidentKind::Riot);
    jail.wait_hours(3);
    let to = jail.alert(AlertKind::Riot).unwrap().rewind_to.unwrap();
    jail.rewind(to).unwrap();
    assert_eq!((riot.since(to), jail.alert(AlertKind::Riot)), (Tick::HOUR, None));
}

#[test]
fn it_reaches_back_two_days_and_no_farther_than_a_load() {
    let mut jail = sandbox(&[]);
    jail.wait_hours(50);
    let (earliest, next) = (Tick(2 * Tick::HOUR), jail.now() + 1);
    for to in [Tick(earliest.0 - 1), next] {
        assert_eq!(jail.rewind(to), Err(Refusal::OutOfReach(earliest)));
    }
    assert_eq!(Prison::restore(jail.snapshot()).unwrap().earliest(), jail.now());
}

#[test]
fn a_crowded_prison_keeps_fewer_hours_and_stays_within_its_memory() {
    let mut jail = sandbox(&["spawn visitor 20,20 40000"]);
    jail.wait_hours(12);
    assert!(jail.rewind_bytes() <= 96 << 20);
    assert!((Tick(1)..Tick(11 * Tick::HOUR)).contains(&jail.earliest()));
}
