//! Bringing in a Prison Architect save.

use eframe::egui::Role;
use turnkey_prison::Lock;

use super::player::Player;

/// A canteen of 5 by 5 tiles with no furniture, behind a door that is locked shut.
fn save() -> String {
    let cell = |(x, y)| match (x, y) {
        (13, 16) => String::new(),
        (11..16, 11..16) => format!("BEGIN \"{x} {y}\" Room.i 1 END\n"),
        _ => format!("BEGIN \"{x} {y}\" Mat BrickWall END\n"),
    };
    let cells: String = (10..17).flat_map(|x| (10..17).map(move |y| (x, y))).map(cell).collect();
    format!(
        "NumCellsX 32 NumCellsY 32 BEGIN Cells {cells} END BEGIN Finance Balance 777 END
         BEGIN Rooms BEGIN a Id.i 1 RoomType Canteen END END
         BEGIN Objects BEGIN a Type Door Pos.x 13.5 Pos.y 16.5 Mode LockedShut END BEGIN b Type Fountain END END"
    )
}

fn opened_with(button: &str) -> Player {
    let mut player = Player::at_title();
    let path = player.write("mine.prison", save());
    player.open(&path);
    player.choose(button);
    player.await_words("Fountain ×1");
    player
}

#[test]
fn a_career_lists_its_changes_and_a_click_shows_one_and_another_unlocks_the_doors() {
    let mut player = opened_with("Carry on as a career");
    assert_eq!((player.prison().career().unwrap().money(), player.screen().speed()), (777, None));
    let change =
        player.names(Role::Link).into_iter().find(|it| it.contains("Added the bench")).unwrap();
    player.click_at(player.find_painted(&change)[0]);
    player.await_words("Here: ");
    player.choose("Unlock them all");
    player.wait_until(|player| player.tile((13, 16), 0).door().unwrap().lock == Lock::Normal);
    player.frames(2);
    assert!(!player.sees("Unlock them all"));
}

#[test]
fn a_sandbox_is_the_other_choice() {
    let player = opened_with("Open as a sandbox");
    assert!(player.prison().career().is_none() && player.names(Role::Link).is_empty());
}
