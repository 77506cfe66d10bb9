//! Running, digging, and what the preview warns of.

use turnkey_prison::{AlertKind, IncidentKind, Role, Tick};

use crate::jail::{
    BASICS, COMFORTS, COOK, FENCE, GUARDS, HOLE, Jail, TWENTY, WORKSHOP, career, sandbox,
};

/// A gang with a workshop and no guards, in whose dormitory soil has just been noticed.
fn digging() -> Jail {
    let mut jail = career(&[BASICS, FENCE, COOK, GUARDS, WORKSHOP, "intake 20 high"]);
    jail.wait_hours(4);
    jail.run("fire 2; fire 3; intake 0");
    jail.wait_for_alert(AlertKind::Tunnel);
    jail
}

#[test]
fn a_well_run_prison_has_no_escapes_in_three_days_even_with_a_hole_in_its_fence() {
    for seed in 0..5 {
        let mut jail =
            Jail::new(false, seed, &[BASICS, FENCE, HOLE, COMFORTS, COOK, GUARDS, TWENTY]);
        jail.wait_hours(72);
        assert_eq!(jail.count(IncidentKind::Breakout), 0, "seed {seed}");
    }
}

#[test]
fn one_with_no_staff_has_escapes_if_there_is_a_hole_and_none_otherwise() {
    let mut sound = sandbox(&[BASICS, FENCE, TWENTY]);
    let mut holed = sound.clone();
    holed.run(HOLE);
    sound.wait_hours(72);
    holed.wait_hours(72);
    assert_eq!((sound.status().escaped, holed.status().escaped), (0, 20));
    assert_eq!(holed.headcount(Role::Prisoner), 0);
}

#[test]
fn a_guard_who_sees_a_runaway_catches_them() {
    let mut jail = sandbox(&[FENCE, HOLE, "spawn prisoner 22,22 1"]);
    jail.wait_for(IncidentKind::Breakout);
    assert!(jail.alert(AlertKind::Running).is_some());
    let mut watched = jail.clone();
    watched.run(&format!("hire guard {}", jail.people().next().unwrap().route()[3]));
    jail.wait_hours(1);
    watched.wait_hours(1);
    assert_eq!(jail.status().escaped, 1);
    assert_eq!((watched.status().escaped, watched.count(IncidentKind::Caught)), (0, 1));
}

#[test]
fn closing_the_hole_stops_a_runaway() {
    let mut jail = sandbox(&[FENCE, HOLE, "spawn prisoner 22,22 1"]);
    jail.wait_for(IncidentKind::Breakout);
    jail.run("undo");
    jail.wait_hours(1);
    assert_eq!((jail.status().escaped, jail.unruly()), (0, 0));
}

#[test]
fn a_tunnel_comes_out_past_the_fence_at_night_hours_after_its_soil_shows() {
    let mut jail = digging();
    let warned = jail.now();
    let when = jail.wait_for(IncidentKind::Breakout);
    let start = jail.incidents().find(|it| it.kind == IncidentKind::Breakout).unwrap();
    assert!(!jail.is_secure(start.at) && !(7..22).contains(&when.hour()));
    assert!(when.since(warned) >= 3 * Tick::HOUR, "{warned} and {when}");
}

#[test]
fn a_search_finds_the_tunnel() {
    let mut jail = digging();
    jail.run(&format!("{GUARDS}; search all"));
    jail.wait_hours(3);
    assert!(jail.count(IncidentKind::Tunnel) > 0 && jail.alert(AlertKind::Tunnel).is_none());
    assert_eq!(jail.status().escaped, 0);
}

#[test]
fn the_preview_warns_of_what_opens_a_way_out() {
    let jail = sandbox(&[BASICS, FENCE, TWENTY]);
    for line in [HOLE, "door 2,28", "door 20,32"] {
        assert_eq!(jail.warnings(line), ["this opens a way out"], "{line}");
    }
    for line in ["door 2,28 jail", "demolish 4,6 4,6", "wall 2,2 45,2"] {
        assert!(jail.warnings(line).is_empty(), "{line}");
    }
}

#[test]
fn the_preview_counts_the_people_that_it_would_shut_in() {
    let jail = sandbox(&[BASICS, FENCE, "spawn prisoner 22,22 3", "spawn guard 28,28 1"]);
    assert_eq!(jail.warnings("wall 20,20 24,24"), ["this shuts 3 people in"]);
    assert_eq!(jail.warnings("wall 27,27 29,29"), ["this shuts 1 person in"]);
    assert!(jail.warnings("wall 20,20 24,20").is_empty());
}

#[test]
fn a_runaway_makes_for_the_edge_that_is_nearest_to_the_hole() {
    let mut jail = sandbox(&[BASICS, "wall 2,2 45,36 fence; demolish 40,36 40,36", TWENTY]);
    jail.wait_until(|jail| jail.status().escaped > 0);
    let escape = jail.incidents().find(|it| it.kind == IncidentKind::Escape).unwrap();
    assert!(escape.at.x > 30 && escape.at.y > 30, "{escape:?}");
}

#[test]
fn someone_who_has_tunnelled_out_is_explained_by_the_tunnel_and_not_by_the_gate() {
    let mut jail = digging();
    assert!(jail.tunnels().iter().any(|tunnel| !tunnel.is_finished));
    jail.wait_for(IncidentKind::Breakout);
    let start = *jail.incidents().find(|it| it.kind == IncidentKind::Breakout).unwrap();
    let tunnel = jail.tunnels().into_iter().find(|tunnel| tunnel.is_finished).unwrap();
    assert_eq!(tunnel.to, start.at);

    let runaway = jail.person(start.who).unwrap();
    assert_eq!(runaway.doing(), "running away, out of a tunnel");
    assert!(runaway.record().unwrap().mood.name() != "content");
    assert!(jail.inquiry().troubles(runaway).iter().all(|it| !it.to_string().contains("no route")));
    let dug = format!("a tunnel was dug from the bed at {} to {}", tunnel.from, tunnel.to);
    assert_eq!(jail.alert(AlertKind::Running).unwrap().cause.what, dug);
    jail.wait_for(IncidentKind::Escape);
    assert_eq!(jail.alert(AlertKind::Escape).unwrap().cause.what, dug);
}
