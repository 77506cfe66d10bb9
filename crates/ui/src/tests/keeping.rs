//! Timetables for each risk, the policy, prisoners' cards and the lists.

use eframe::egui::{Key, Modifiers, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use turnkey_grid::Pos;
use turnkey_prison::{Activity, MealQuality, Offence, PersonId, Risk, Searches};

use super::player::Player;
use crate::prison::engine::LARGE;

const DORMITORY: &str = "new 24 rules 2; wall 6,6 16,13 floor; door 16,10 jail; fill 9,9 dormitory; \
    place 7,7 bed; place 10,7 bed; place 13,7 bed; place 15,7 toilet";

fn paint(player: &mut Player, row: &str, hour: u8) {
    let strip = player.control(row);
    player
        .click_at(strip.left_center() + vec2((f32::from(hour) + 0.5) * strip.width() / 24.0, 0.0));
}

fn rows(player: &Player) -> Vec<String> {
    player
        .window
        .query_all_by_role(Role::Row)
        .filter_map(|row| row.accesskit_node().label())
        .collect()
}

fn click_first_row(player: &mut Player) {
    let row = player.window.query_all_by_role(Role::Row).next().expect("a row").rect();
    player.click_at(row.center());
    player.settle();
}

#[test]
fn one_risks_timetable_is_painted_alone_and_a_stroke_over_all_is_undone_for_each() {
    let mut player = Player::paused_in("new 24 rules 2");
    let at_eight = |player: &Player| {
        [Risk::Low, Risk::High].map(|it| player.prison().regime_for(it).hours()[8])
    };
    player.choose("Timetable");
    player.choose("Lock-up");
    paint(&mut player, "Hours of high risks", 8);
    assert_eq!(at_eight(&player), [Activity::Eat, Activity::Lockup]);
    assert!(player.sees("08:00, By risk"));
    player.choose(&Activity::Yard.def().label);
    paint(&mut player, "Hours", 8);
    assert_eq!(at_eight(&player), [Activity::Yard; 2]);
    player.press_with_ctrl(Key::Z);
    assert_eq!(at_eight(&player), [Activity::Eat, Activity::Lockup]);
    player.press_with_ctrl(Key::Z);
    assert!(at_eight(&player) == [Activity::Eat; 2] && !player.sees("By risk"));
}

#[test]
fn a_timetable_with_no_hour_to_eat_is_warned_of() {
    let mut player = Player::paused_in("new 24 rules 2; regime 8-18 free low");
    player.choose("Timetable");
    assert!(!player.sees("no hour to"));
    paint(&mut player, "Hours of low risks", 18);
    assert!(player.sees("Low risks have no hour to eat") && !player.sees("to sleep"));
}

#[test]
fn the_policy_is_set_with_both_sides_in_view() {
    let mut player = Player::paused_in("new 24 career rules 2");
    for button in [
        "Policy",
        "Longer for fighting",
        "Longer for fighting",
        "Shorter for rioting",
        "Daily",
        "Good",
    ] {
        player.choose(button);
    }
    let policy = player.prison().policy().unwrap();
    assert_eq!([Offence::Fight, Offence::Riot].map(|it| policy.hours(it)), [6, 2]);
    assert_eq!((policy.searches, policy.meals), (Searches::Daily, MealQuality::Good));
    assert!(player.sees("Deters 50%") && player.sees("Everyone resents it"));
}

#[test]
fn a_prisoners_card_changes_their_risk_and_their_bed() {
    let mut player = Player::paused_in(&format!("{DORMITORY}; spawn prisoner 9,11 low"));
    player.click_person(1);
    assert!(player.sees(player.person(1).record().unwrap().crime));
    player.choose("High");
    assert_eq!(player.person(1).risk(), Some(Risk::High));
    assert!(player.sees("was put down as a high risk") && player.sees("Resentment +"));
    player.choose("Assign bed");
    player.click((13, 8));
    assert_eq!(player.person(1).record().unwrap().bed, Some(Pos::new(13, 7, 0)));
    assert_eq!(player.screen().selection.people, [PersonId(1)]);
}

#[test]
fn a_whole_group_is_given_one_risk() {
    let mut player = Player::paused_in(
        "new 24 rules 2; spawn prisoner 12,12 low; spawn prisoner 12,12 high; spawn guard 12,12",
    );
    player.hold(Modifiers::SHIFT);
    player.drag((9, 12), (15, 12));
    player.hold(Modifiers::NONE);
    player.choose("Medium");
    assert_eq!(
        [1, 2, 3].map(|id| player.person(id).risk()),
        [Some(Risk::Medium), Some(Risk::Medium), None]
    );
}

#[test]
fn a_friends_name_leads_to_them() {
    let mut player = Player::paused_in(&format!(
        "{DORMITORY}; regime 0-24 free; spawn prisoner 9,11 8; spawn guard 9,11 4; tick 12000"
    ));
    player.window.set_size(vec2(1280.0, 1000.0));
    let friends = |it: turnkey_prison::PersonRef<'_>| Some((it.name(), it.record()?.friend?));
    let (name, friend) = player.prison().people().find_map(friends).expect("a friendship");
    player.choose("Lists");
    player.click_at(player.window.get_by_label_contains(&name).rect().center());
    player.settle();
    player.choose(&player.person(friend.0).name());
    assert_eq!(player.screen().selection.people, [friend]);
}

#[test]
fn lists_are_sorted_by_a_click_on_a_heading_and_a_row_leads_there() {
    let people =
        "spawn prisoner 9,11 2 low; spawn prisoner 9,11 high; spawn cook 3,3; paint 2,18 5,21 yard";
    let mut player = Player::paused_in(&format!("{DORMITORY}; {people}"));
    player.choose("Lists");
    assert!(rows(&player).len() == 3 && rows(&player).is_sorted());
    player.choose("Sort by risk");
    player.choose("Sort by risk");
    click_first_row(&mut player);
    assert_eq!(player.screen().selection.people, [PersonId(3)]);
    player.choose("All staff");
    assert!(matches!(&rows(&player)[..], [cook] if cook.contains("Cook")));
    player.choose("All rooms");
    click_first_row(&mut player);
    assert!(
        rows(&player)[0].starts_with("Dormitory, Ground, 54, 3, 3") && player.sees("Capacity 3")
    );
}

#[test]
fn a_long_list_is_sorted_once_and_draws_only_the_rows_in_sight() {
    let count = 10 * LARGE;
    let mut player = Player::paused_in(&format!("new 24 rules 2; spawn prisoner 2,2 {count}"));
    assert_eq!(player.screen().listings(), 0);
    player.choose("Lists");
    player.await_words("50,000 in all");
    (0..5).for_each(|_| player.skip(2.0));
    assert_eq!(player.screen().listings(), 1);
    assert!((5..20).contains(&rows(&player).len()));
}
