//! The list of saves, and how a saved game starts.

use eframe::egui::{Key, Shape, TextureId};

use super::player::Player;

fn save_as(player: &mut Player, name: &str) {
    player.press_with_ctrl(Key::S);
    player.type_in(name);
    player.press(Key::Enter);
}

/// How many pictures are painted. The font's texture is the default one.
fn pictures(player: &Player) -> usize {
    let is_picture = |shape: &Shape| shape.texture_id() != TextureId::default();
    player.window.output().shapes.iter().filter(|it| is_picture(&it.shape)).count()
}

#[test]
fn a_saved_prison_opens_paused_and_says_so() {
    let mut player = Player::paused_in("new 24; spawn guard 5,5");
    save_as(&mut player, "Quiet");
    let (saved, mut player) = (player.prison().now(), player.restart());
    player.choose("Continue");
    player.settle();
    assert!(player.sees("The game is paused. Press Space"));
    player.skip(1.0);
    assert_eq!(player.prison().now(), saved);
    player.press(Key::Space);
    player.skip(1.0);
    assert!(player.prison().now() > saved);
}

#[test]
fn the_list_gives_a_prisons_day_size_and_picture() {
    let mut player = Player::paused_in("new 40x24; wall 4,4 9,9; tick 30000; spawn prisoner 6,6 3");
    save_as(&mut player, "Wing");
    let (now, mut player) = (player.prison().now(), player.restart());
    player.choose("Load");
    player.await_words(&format!("Day {}, {now}", now.day()));
    assert_eq!(player.find_painted("40 × 24 tiles · 3 prisoners").len(), 1);
    assert_eq!(pictures(&player), 1);
}

#[test]
fn the_list_describes_a_dungeon_and_the_saves_of_the_first_release() {
    let mut player = Player::at_title();
    std::fs::create_dir(player.home.path().join("saves")).unwrap();
    player.write("saves/a.tksave", include_bytes!("../../../files/tests/frozen/1/career.tksave"));
    player.choose("Play the dungeons");
    player.settle();
    save_as(&mut player, "Quest");
    let mut player = player.restart();
    player.choose("Load");
    player.await_words("1 room visited · Life");
    player.await_words("Day ");
    assert_eq!(pictures(&player), 2);
}

#[test]
fn a_damaged_save_says_so_and_can_be_deleted() {
    let mut player = Player::paused_in("new 24");
    save_as(&mut player, "Cut");
    let bytes = std::fs::read(player.home.path().join("saves/Cut.tksave")).unwrap();
    player.write("saves/Cut.tksave", &bytes[..bytes.len() - 1]);
    player.press_with_ctrl(Key::L);
    player.await_words("This save is damaged");
    player.choose("Delete");
    player.skip(1.0);
    player.choose("Delete for good?");
    assert!(player.sees("Nothing has been saved yet"));
}
