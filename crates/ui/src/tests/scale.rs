//! A large prison runs on a thread of its own.

use std::time::Duration;

use eframe::egui::{Key, Modifiers, PointerButton};
use turnkey_prison::{Origin, PersonId, Prison};

use super::player::Player;
use crate::prison::engine::LARGE;

/// Runs frames until the other thread has brought something about.
#[track_caller]
fn await_thread(player: &mut Player, holds: impl Fn(&Player) -> bool) {
    player.wait_until(|player| {
        std::thread::sleep(Duration::from_millis(5));
        holds(player)
    });
}

/// The same commands at the same ticks, in this thread.
fn replayed(prison: &Prison) -> Prison {
    let replay = prison.replay();
    let Origin::New(setup) = replay.origin else { panic!("it began as a new game") };
    let mut again = Prison::new(*setup).unwrap();
    for (when, command) in replay.commands {
        (again.now().0..when.0).for_each(|_| again.tick());
        again.execute(command.clone()).unwrap();
    }
    (again.now().0..replay.until.0).for_each(|_| again.tick());
    again
}

#[test]
fn a_prison_that_grows_large_moves_to_a_thread_and_keeps_its_hash() {
    let mut player = Player::playing(&format!("new 24; spawn prisoner 2,2 {}", LARGE - 1));
    player.skip(0.2);
    assert!(!player.screen().engine.is_threaded());
    player.choose("People");
    player.click((16, 8));
    player.choose("Wall");
    player.drag((12, 12), (16, 16));
    await_thread(&mut player, |player| player.tile((12, 12), 0).divides());
    let built = player.prison().now();
    await_thread(&mut player, |player| player.prison().now() > built + 20);
    player.press(Key::Space);
    await_thread(&mut player, |player| player.screen().engine.in_hand().is_none());
    assert!(player.screen().engine.is_threaded());
    assert_eq!(player.prison().hash(), replayed(player.prison()).hash());
    await_thread(&mut player, |player| player.sees(" alerts"));
}

#[test]
fn in_a_large_prison_a_new_room_is_listed_and_a_person_can_be_picked() {
    let mut player = Player::paused_in(&format!(
        "new 24; wall 12,12 16,16; spawn guard 18,6; send 1 18,6; spawn prisoner 2,2 {LARGE}"
    ));
    player.choose("Fill room");
    player.click((14, 14));
    await_thread(&mut player, |player| {
        !player.find_painted("Cell").is_empty() && player.tile((14, 14), 0).room.is_some()
    });
    assert!(player.screen().engine.is_threaded());
    player.choose("Inspect");
    player.click_person(1);
    assert_eq!(player.screen().selection.people, [PersonId(1)]);
}

#[test]
fn an_undo_that_follows_hard_on_a_large_prisons_first_wall_is_not_dropped() {
    let mut player = Player::paused_in(&format!("new 24; spawn prisoner 2,2 {LARGE}"));
    player.choose("Wall");
    player.begin_drag((12, 12), (16, 16));
    player.hold(Modifiers::COMMAND);
    // One frame each, so that the wall is with the other thread when the key comes.
    player.button(PointerButton::Primary, false);
    player.key(Key::Z, Key::Z, true);
    await_thread(&mut player, |player| player.prison().can_redo());
    assert!(!player.tile((12, 12), 0).divides());
}

#[test]
fn a_frame_in_which_no_tick_falls_looks_for_neither_people_nor_scenery() {
    let mut player = Player::playing("new 24; wall 4,4 9,9; spawn prisoner 2,2 50");
    player.settle();
    let gathered = |player: &Player| {
        let stats = player.screen().meshes.stats();
        (stats.sceneries, stats.throngs)
    };
    let ((sceneries, throngs), start) = (gathered(&player), player.prison().now().0);
    (0..40).for_each(|_| player.skip(1.0 / 160.0));
    assert_eq!(player.prison().now().0 - start, 5);
    assert_eq!(gathered(&player), (sceneries, throngs + 5));
}
