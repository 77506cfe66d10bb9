//! Selecting, sending, hiring and asking about people.

use eframe::egui::{Key, Modifiers, PointerButton, vec2};
use turnkey_grid::Pos;
use turnkey_prison::{PersonId, Role};

use super::player::Player;

const LOCKED_IN: &str = "new 24; wall 6,6 12,12; door 12,9 staff; spawn prisoner 9,9; send 1 18,9";

#[test]
fn someone_is_selected_by_a_click_sent_by_a_right_click_and_released() {
    let mut player = Player::paused_in("new 24; spawn prisoner 12,12");
    player.click_person(1);
    assert!(player.sees(&player.person(1).name()) && player.sees("Hygiene"));
    player.point_at((8, 15));
    player.right_click();
    player.frames(2);
    assert_eq!(player.person(1).goal(), Some(Pos::new(8, 15, 0)));
    assert!(player.sees("as told"));
    assert_eq!(player.screen().selection.route().last(), Some(&Pos::new(8, 15, 0)));
    player.choose("Carry on");
    assert!(!player.person(1).is_sent());
}

#[test]
fn a_box_selects_those_inside_it_and_leaves_the_view_still() {
    let people = "spawn guard 12,12 2; spawn cook 20,4; send 1 12,12; send 2 12,12; tick 100";
    let mut player = Player::paused_in(&format!("new 24; {people}"));
    let middle = player.place_of((12, 12));
    player.hold(Modifiers::SHIFT);
    player.move_to(middle - vec2(50.0, 50.0));
    player.button(PointerButton::Primary, true);
    player.move_to(middle + vec2(50.0, 50.0));
    player.release();
    assert_eq!(player.screen().selection.people, [PersonId(1), PersonId(2)]);
    assert!(player.sees("2 people") && player.place_of((12, 12)) == middle);
}

#[test]
fn someone_stuck_is_marked_and_their_card_blames_the_door() {
    let mut player = Player::paused_in(LOCKED_IN);
    assert_eq!(player.find_painted("?").len(), 1);
    player.click_person(1);
    player.frames(1);
    assert!(player.sees("Stuck: no route: the staff door at 12,9"));
}

#[test]
fn the_view_follows_someone_upstairs_until_the_player_moves_it() {
    let stairs = "stairs 12,12; level 1; floor 8,8 16,16; level 0";
    let mut player =
        Player::paused_in(&format!("new 24; {stairs}; spawn guard 8,12; send 1 15,15,1"));
    player.click_person(1);
    player.choose("Follow");
    player.press(Key::Space);
    player.wait_until(|player| player.person(1).at() == Pos::new(15, 15, 1));
    player.settle();
    assert_eq!(player.screen().view.level(), 1);
    assert!(player.place_of((15, 15)).distance(player.window.ctx.content_rect().center()) < 30.0);
    player.press(Key::W);
    player.press(Key::PageDown);
    assert_eq!(player.screen().view.level(), 0);
}

#[test]
fn staff_are_hired_and_fired_and_the_sandbox_adds_prisoners() {
    let mut player = Player::paused_in("new 24");
    for button in ["People", "Cook"] {
        player.choose(button);
    }
    player.click((16, 8));
    for button in ["Prisoner", "10"] {
        player.choose(button);
    }
    player.click((12, 16));
    let counts =
        |player: &Player| [Role::Cook, Role::Prisoner].map(|it| player.prison().headcount(it));
    assert_eq!(counts(&player), [1, 10]);
    player.choose("Inspect");
    player.click_person(1);
    player.choose("Fire");
    assert_eq!(counts(&player), [0, 10]);
}

#[test]
fn the_preview_warns_of_shutting_people_in_and_of_a_way_out() {
    let mut player = Player::paused_in("new 24; spawn prisoner 12,12 3");
    player.choose("Wall");
    player.begin_drag((7, 7), (17, 17));
    assert!(player.sees("This shuts 3 people in"));
    player.release();
    player.choose("Demolish");
    player.point_at((17, 12));
    player.frames(2);
    assert!(player.sees("This opens a way out") && !player.sees("This shuts"));
}
