//! The card and the messages of events.

use turnkey_grid::Point;
use turnkey_prison::Stage;

use super::player::Player;

pub(super) const KITCHEN_FIRE: &str = "new 64 rules 2; wall 40,40 48,47 floor; door 44,47; \
    fill 44,44 kitchen; place 41,41 cooker; place 44,41 fridge; place 8,8 generator; event fire 41,41";

fn stage(player: &Player) -> Stage {
    player.prison().crises()[0].stage
}

#[test]
fn an_announced_fire_has_a_countdown_advice_and_a_way_to_its_place() {
    let mut player = Player::paused_in(KITCHEN_FIRE);
    assert!(player.reads("Starts in 4 h") && player.sees("extinguishers"));
    assert_eq!(player.find_painted("Something smells").len(), 1, "the alerts do not repeat it");
    player.choose("Go to the place");
    player.settle();
    let middle = player.window.ctx.content_rect().center();
    assert!(player.screen().view.locate(Point::new(41, 41)).distance(middle) < 200.0);
    assert!(player.reads("Fire expected here"));
    player.choose("Fire");
    assert!(player.reads("Starts in 4 h") && !player.sees("extinguishers"));
}

#[test]
fn a_fire_slows_the_clock_and_can_be_rewound_to_its_warning() {
    let mut player = Player::playing(KITCHEN_FIRE);
    player.choose("Speed ×60");
    player.wait_until(|player| stage(player) == Stage::On);
    player.frames(2);
    assert_eq!(player.screen().speed(), Some(0));
    assert!(player.sees("Fire: it has begun") && player.reads("3 tiles burning"));
    player.choose("Rewind");
    player.frames(2);
    assert!(stage(&player) == Stage::Announced && player.reads("Starts in 4 h"));
}

#[test]
fn the_end_of_an_event_is_told_and_its_card_goes() {
    let mut player = Player::playing("new 24 rules 2; place 8,8 generator; event power_cut");
    player.choose("Show the networks");
    assert!(player.sees("Goes without"));
    player.choose("Speed ×60");
    player.wait_until(|player| player.sees("The power cut is over"));
    player.frames(2);
    assert!(!player.sees("Show the networks"));
}
