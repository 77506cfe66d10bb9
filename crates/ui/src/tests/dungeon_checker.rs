//! The checker's verdict after each reload.

use super::player::Player;

const GOAL: &str = "objective = [{ collect = 'gem' }]";

fn hall(sketch: &str) -> String {
    format!("sketch = '{sketch}'\nlegend = {{ g = {{ item = 'gem' }} }}")
}

#[test]
fn each_saved_version_gets_a_verdict_of_its_own_and_a_broken_one_gets_none() {
    let mut player = Player::in_rooms(GOAL, &[("hall", &hall("@.g"))]);
    let mut save = |sketch, until| {
        player.write("lab/rooms/hall.toml", hall(sketch));
        player.await_words(until);
        player.frames(2);
        ["Can be won", "can be won", "Cannot be won", "warning"].map(|words| player.sees(words))
    };
    assert_eq!(save("@..g", "Can be won"), [true, true, false, false]);
    assert_eq!(save("@.^g", "Cannot be won"), [false, false, true, true]);
    assert_eq!(save("@b^g", "Can be won"), [true, true, false, false]);
    assert_eq!(save("@?.g", "error in the files"), [false; 4]);
}

#[test]
fn a_way_that_enemies_bar_is_not_called_winnable() {
    let mut player = Player::in_rooms(&format!("life = 2\n{GOAL}"), &[("hall", &hall("@..g"))]);
    let brute = "\nenemy = [{ kind = 'brute', at = [2, 0] }]";
    player.write("lab/rooms/hall.toml", hall("@..g") + brute);
    player.await_words("once enemies and damage count");
    assert!(player.sees("Cannot be won") && !player.sees("can be won"));
}

#[test]
fn a_sign_can_be_read_while_a_verdict_is_shown() {
    let mut player = Player::in_rooms(GOAL, &[("hall", &hall(".@g"))]);
    player.write("lab/rooms/hall.toml", hall(".@g") + "\nsign = [{ at = [0, 0], text = 'Hello' }]");
    player.await_words("Can be won");
    player.tap("a");
    assert!(player.sees("Hello"));
}
