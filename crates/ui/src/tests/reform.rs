//! Courses, jobs, parole, informants and the trail of contraband.

use turnkey_prison::{Informant, Prison, Programme};

use super::player::{Player, once};

/// A classroom, and work all day for three prisoners.
pub(super) const CLASS: &str = "new 32 rules 2 without utilities events; wall 6,6 16,14 floor; \
    door 11,14; fill 11,12 classroom; place 10,7 whiteboard; place 8,10 school_desk n to 11,10; \
    regime 0-24 work; spawn prisoner 12,12 3 low";

/// A workshop that nobody watches, with a metal detector on the way to a yard.
pub(super) const WORKSHOP: &str = "new 32 rules 2 without utilities events; wall 2,2 29,29 perimeter; \
    wall 6,6 16,14 floor; door 11,14; place 11,15 metal_detector; fill 11,12 workshop; \
    place 8,8 workbench; place 12,8 workbench; paint 8,18 16,24 yard; regime 0-24 work; \
    regime 10-11 yard; regime 13-14 yard; regime 16-17 yard; regime 19-20 yard; spawn prisoner 12,12 6 high";

pub(super) fn has_finds(prison: &Prison) -> bool {
    prison.finds().len() > 0
}

#[test]
fn a_course_says_what_holds_it_up_and_then_counts_its_pupils() {
    let mut player = Player::paused_in(CLASS);
    player.choose("Reform");
    assert!(player.sees("Classes: seats 4, pupils 0") && player.sees("there is no teacher"));
    let mut player = Player::paused_in(&format!("{CLASS}; hire teacher 11,9; tick 2400"));
    player.choose("Reform");
    assert!(player.sees("Classes: seats 4, pupils 3") && !player.sees("there is no teacher"));
    player.choose("Close");
    player.click_person(1);
    assert!(
        player
            .sees(&format!("Classes 1 of {} h", Programme::named("classes").unwrap().def().hours))
    );
    player.choose("Speed ×60");
    player.wait_until(|player| player.sees("A prisoner has passed classes"));
}

#[test]
fn the_jobs_count_their_places_and_who_is_at_work() {
    let mut player = Player::paused_in(&format!("{WORKSHOP}; tick 400"));
    player.choose("Reform");
    player.choose("Jobs");
    assert!(player.sees("Workshop: places 6, at work 6") && player.sees("Laundry: places 0"));
}

#[test]
fn a_classroom_is_enough_for_work_hours() {
    let mut player = Player::paused_in(CLASS);
    player.choose("Timetable");
    assert!(player.sees("no hour to eat") && !player.sees("Work hours need a room"));
}

#[test]
fn the_parole_policy_is_stepped_and_its_research_is_a_click_away() {
    let mut player = Player::paused_in("new 24 career rules 2");
    let before = player.prison().policy().unwrap().parole;
    for button in ["Reform", "Parole", "More lenient", "More lenient", "Stricter"] {
        player.choose(button);
    }
    assert!(player.prison().policy().unwrap().parole == before + 5 && player.sees("Paroled 0"));
    player.choose("Research parole first");
    assert!(player.sees("Order for"));
}

#[test]
fn a_prisoner_is_made_an_informant_on_their_card() {
    let mut player = Player::paused_in("new 24 rules 2; spawn prisoner 12,12");
    player.click_person(1);
    for expected in [Some(Informant::Active), None] {
        player.choose("Informant");
        assert_eq!(player.person(1).record().unwrap().informant, expected);
    }
}

#[test]
fn the_contraband_overlay_traces_a_find_to_its_source() {
    let mut player = Player::paused_at(once(WORKSHOP, has_finds));
    let source = player.prison().finds().next().unwrap().source;
    player.choose("Overlays");
    player.choose("Contraband");
    let sign =
        if source.name() == "workshop" { "Workshop: 1 traced" } else { "Arrivals: 1 traced" };
    assert!(player.reads(sign) && player.sees("metal detector"));
}
