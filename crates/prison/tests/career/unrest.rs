//! Danger, fights, riots, contraband and lockdown.

use turnkey_prison::{Account, AlertKind, Contraband, Diagnostics, IncidentKind, Role, Tick};

use crate::jail::{
    BASICS, COMFORTS, COOK, FENCE, GUARDS, Jail, SOLITARY, TWENTY, WORKSHOP, career, sandbox,
};

fn factors(jail: &Jail) -> Vec<String> {
    jail.status().factors.into_iter().map(|factor| factor.label).collect()
}

fn hidden(jail: &Jail, thing: Contraband) -> usize {
    jail.records().iter().filter(|record| record.contraband == Some(thing)).count()
}

#[test]
fn a_modest_prison_with_no_fence_guards_or_comforts_stays_calm_for_days() {
    for seed in 0..8 {
        let mut jail = Jail::new(false, seed, &[BASICS, COOK, TWENTY]);
        jail.wait_hours(4 * 24);
        assert_eq!(jail.incidents().next(), None, "seed {seed}");
    }
}

#[test]
fn the_danger_level_creeps_toward_the_sum_of_its_factors() {
    let mut jail = sandbox(&[BASICS, FENCE, COOK, "spawn prisoner 22,22 30"]);
    jail.wait(Tick::HOUR / 2);
    assert_eq!(factors(&jail), ["Too few guards", "Prisoners have no bed", "High-risk prisoners"]);
    assert_eq!(jail.status().danger, 6);
    jail.wait_hours(3);
    let status = jail.status();
    assert_eq!(i32::from(status.danger), status.factors.iter().map(|it| it.points).sum::<i32>());
    jail.run("spawn guard 22,22 3");
    assert!(!factors(&jail).contains(&"Too few guards".into()));
}

#[test]
fn hunger_leads_to_a_fight_that_hurts() {
    let mut jail = sandbox(&[BASICS, FENCE, TWENTY]);
    jail.wait_for(IncidentKind::Fight);
    assert_eq!(jail.alert(AlertKind::Fight).unwrap().cause.what, "prisoners are hungry");
    let injuries = |jail: &Jail| jail.people().map(|it| u32::from(it.injury())).sum::<u32>();
    let before = injuries(&jail);
    jail.wait(10 * Tick::MINUTE);
    assert!(injuries(&jail) >= before + 30);
}

#[test]
fn a_guard_takes_whoever_starts_a_fight_to_solitary() {
    let mut jail = sandbox(&[BASICS, FENCE, SOLITARY, GUARDS, TWENTY]);
    jail.wait_for(IncidentKind::Fight);
    let culprit = jail.incidents().next().unwrap().who;
    jail.wait_hours(1);
    let room = jail.rooms().at(jail.person(culprit).unwrap().at());
    assert_eq!(room.map(|room| room.kind.name()), Some("solitary"));
}

#[test]
fn a_riot_comes_hours_after_its_warning_and_guards_put_it_down() {
    let mut jail = sandbox(&[BASICS, FENCE, TWENTY]);
    let warned = jail.wait_for_alert(AlertKind::Danger);
    assert!(jail.wait_for(IncidentKind::Riot).since(warned) >= 2 * Tick::HOUR);
    let mut guarded = jail.clone();
    guarded.run("spawn guard 20,30 4");
    jail.wait_hours(2);
    guarded.wait_hours(2);
    assert!(
        jail.unruly() >= 10 && jail.alert(AlertKind::Riot).unwrap().headline.starts_with("Riot!")
    );
    assert!(guarded.alert(AlertKind::Riot).unwrap().headline.starts_with("There was a riot"));
}

#[test]
fn a_riot_is_fined_for_each_rioter_and_hour() {
    let mut jail =
        career(&[BASICS, FENCE, "paint 4,29 8,30 deliveries; erase 18,35 22,36", "intake 20 low"]);
    jail.wait_for(IncidentKind::Riot);
    jail.wait(Tick::HOUR - 1 - jail.now().0 % Tick::HOUR);
    let (before, rioters) =
        (jail.total(Account::Fines), jail.alert(AlertKind::Riot).unwrap().count);
    jail.wait(1);
    assert_eq!(before - jail.total(Account::Fines), 40 * rioters as i64);
}

#[test]
fn the_work_for_each_rioter_does_not_grow_with_the_riot() {
    let [small, large] = [200, 2000].map(|size| {
        let mut jail = sandbox(&[BASICS, FENCE, &format!("spawn prisoner 22,22 {size}")]);
        jail.wait_for(IncidentKind::Riot);
        let before = jail.thoughts();
        jail.wait(Tick::HOUR / 2);
        assert!(jail.unruly() > size / 2, "{} of {size}", jail.unruly());
        (jail.thoughts() - before) / size as u64
    });
    assert!(large <= 2 * small, "{small} thoughts each, and then {large}");
}

#[test]
fn a_lockdown_sends_everyone_to_their_cells_and_lowers_the_danger() {
    let mut jail = sandbox(&[BASICS, FENCE, COOK, TWENTY]);
    jail.wait_hours(5);
    let before = jail.status().danger;
    jail.run("lockdown on");
    jail.wait_hours(1);
    assert!(jail.prisoners_in("dormitory") == 20 && jail.status().danger < before);
    jail.run("lockdown off");
    jail.wait(Tick::HOUR / 2);
    assert!(jail.prisoners_in("yard") >= 15);
}

#[test]
fn a_lockdown_that_never_ends_brings_a_riot_all_the_same() {
    let mut jail = sandbox(&[BASICS, FENCE, COOK, TWENTY, "lockdown on"]);
    jail.wait_for(IncidentKind::Riot);
    assert!(jail.unruly() >= 3);
}

#[test]
fn knives_are_stolen_from_a_kitchen_unless_it_has_a_staff_door() {
    let [open, closed] = ["door 39,9", "door 39,9 staff"].map(|door| {
        let mut jail = sandbox(&[BASICS, FENCE, COOK, TWENTY, door]);
        jail.wait_hours(48);
        hidden(&jail, Contraband::Knife)
    });
    assert!(open > 0 && closed == 0, "{open} and {closed}");
}

#[test]
fn a_search_finds_the_tools_that_were_stolen_from_a_workshop() {
    let mut jail = sandbox(&[BASICS, FENCE, COMFORTS, WORKSHOP, COOK, TWENTY]);
    jail.wait_until(|jail| hidden(jail, Contraband::Tool) >= 2 && jail.now().hour() == 13);
    let stolen = hidden(&jail, Contraband::Tool);
    jail.run(&format!("{GUARDS}; search all"));
    jail.wait_hours(3);
    assert_eq!(
        (hidden(&jail, Contraband::Tool), jail.count(IncidentKind::Contraband)),
        (0, stolen)
    );
}

#[test]
fn a_metal_detector_finds_tools_with_no_guard_about() {
    let mut jail = sandbox(&[BASICS, FENCE, WORKSHOP, "place 37,25 metal_detector", COOK, TWENTY]);
    jail.wait_for(IncidentKind::Contraband);
    assert_eq!(jail.incidents().next().unwrap().at.to_string(), "37,25");
    assert_eq!(jail.headcount(Role::Guard), 0);
}

#[test]
fn high_risk_prisoners_form_gangs_that_fight_however_well_they_are_kept() {
    let [medium, high] = ["intake 20 medium", "intake 20 high"].map(|intake| {
        let mut jail = career(&[BASICS, FENCE, COMFORTS, COOK, GUARDS, intake]);
        jail.wait_hours(48);
        (jail.alert(AlertKind::Gangs).is_some(), jail.count(IncidentKind::Fight) > 0)
    });
    assert_eq!([medium, high], [(false, false), (true, true)]);
}
