//! Input on a busy machine, where much of it arrives between one frame and the next.

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, vec2};

use super::player::Player;

fn click(pos: Pos2) -> Vec<Event> {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let button = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
    vec![Event::PointerMoved(pos), button(true), button(false)]
}

fn tap(key: Key) -> Vec<Event> {
    let (physical_key, modifiers) = (Some(key), Modifiers::NONE);
    [true, false]
        .map(|pressed| Event::Key { key, physical_key, pressed, repeat: false, modifiers })
        .into()
}

fn in_one_frame(player: &mut Player, events: &[Vec<Event>]) {
    player.window.input_mut().events.extend(events.concat());
    player.settle();
}

#[test]
fn a_choice_from_the_palette_and_a_click_on_the_map_both_count() {
    let mut player = Player::playing("new 24");
    player.choose("Floor");
    let clicks = [player.control("Marble").center(), player.place_of((12, 12))].map(click);
    in_one_frame(&mut player, &clicks);
    player.has_built("new 24; floor 12,12 12,12 marble");
}

#[test]
fn a_click_on_a_palette_that_has_yet_to_appear_chooses_from_it() {
    let mut earlier = Player::playing("new 24");
    earlier.choose("Floor");
    let places = ["Floor", "Marble"].map(|name| earlier.control(name).center());
    let mut player = Player::playing("new 24");
    let clicks = [places[0], places[1], player.place_of((12, 12))].map(click);
    in_one_frame(&mut player, &clicks);
    player.has_built("new 24; floor 12,12 12,12 marble");
}

#[test]
fn a_click_counts_though_the_pointer_has_moved_on() {
    let mut player = Player::playing("new 24");
    let wall = player.control("Wall").center();
    in_one_frame(&mut player, &[click(wall), vec![Event::PointerMoved(wall - vec2(0.0, 300.0))]]);
    assert_eq!(player.highlighted(Role::Tab), ["Wall"]);
}

#[test]
fn a_click_where_a_dialog_just_was_reaches_the_map() {
    let mut player = Player::playing("new 24");
    player.choose("Stairs");
    player.choose("Menu");
    let events = [tap(Key::Escape), click(player.place_of((12, 12)))];
    in_one_frame(&mut player, &events);
    player.has_built("new 24; stairs 12,12");
}

#[test]
fn a_key_after_a_click_does_not_change_what_the_click_builds() {
    let mut player = Player::playing("new 24");
    player.choose("Stairs");
    let events = [click(player.place_of((12, 12))), tap(Key::Num3)];
    in_one_frame(&mut player, &events);
    player.has_built("new 24; stairs 12,12");
}

#[test]
fn a_long_frame_between_press_and_release_is_still_a_click() {
    let mut player = Player::playing("new 24");
    player.move_to(player.control("Wall").center());
    player.button(PointerButton::Primary, true);
    player.skip(2.0);
    player.release();
    assert_eq!(player.highlighted(Role::Tab), ["Wall"]);
}

#[test]
fn each_of_several_taps_of_one_key_counts() {
    let mut player = Player::playing("new 24 levels 5");
    in_one_frame(&mut player, &[Key::PageUp; 3].map(tap));
    assert_eq!(player.screen().view.level(), 3);
}
