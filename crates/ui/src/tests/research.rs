//! The Research page.

use eframe::egui::Role;
use turnkey_prison::{Role as Staff, Topic, Unlock};

use super::player::Player;

pub(super) const OFFICE: &str = "new 32 career rules 2; wall 10,10 17,16 floor; door 13,16; \
    fill 13,13 office; place 11,11 desk; place 14,11 desk";

fn money(player: &Player) -> i64 {
    player.prison().career().unwrap().money()
}

#[test]
fn the_tree_has_every_topic() {
    let mut player = Player::paused_in(OFFICE);
    player.choose("Research");
    let shown = player.names(Role::RadioButton);
    assert!(Topic::all().all(|topic| shown.contains(&topic.def().label)));
}

#[test]
fn a_topic_is_ordered_with_what_it_waits_for_and_stopped_for_a_refund() {
    let mut player = Player::paused_in(OFFICE);
    let before = money(&player);
    let [first, cameras] =
        ["administration", "cameras"].map(|it| Topic::named(it).unwrap().def().price);
    player.choose("Research");
    player.choose("Cameras");
    assert!(player.sees("It waits for Administration") && player.reads("Monitor desk"));
    player.choose_with("Order for");
    assert!(money(&player) == before - first - cameras && player.reads("No. 2 in the queue"));
    player.choose("Stop");
    assert!(money(&player) == before - first && !player.reads("No. 2"));
}

#[test]
fn a_topic_that_nobody_works_on_says_why_and_is_announced_once_it_is_done() {
    let mut player = Player::paused_in(&format!("{OFFICE}; research administration"));
    player.choose("Research");
    assert!(player.sees("there is no warden") && player.reads("Held up"));
    player.choose("Warden");
    player.click((13, 14));
    player.choose("Research");
    player.choose("Speed ×60");
    player.wait_until(|player| player.sees("Researched: Administration"));
    player.frames(2);
    assert!(player.reads("Done") && player.prison().lock_on(Unlock::Role(Staff::Chief)).is_none());
}
