//! Walls with floors, support, sectors, the planning layer, and objects that are moved and mended.

use eframe::egui::{Key, Role};
use turnkey_grid::{Dir, Pos};
use turnkey_prison::{Sector, Sketch};

use super::player::Player;
use super::running::shown_as;

const CELL: &str = "new 24 rules 2 without utilities; wall 6,6 13,13 floor; door 13,10 jail; fill 9,9 cell; \
    place 8,8 bed; place 12,7 toilet";

#[test]
fn an_outline_of_walls_gets_a_floor_unless_it_is_a_fence_or_told_not_to() {
    let mut player = Player::paused_in("new 24 rules 2");
    player.choose("Wall");
    player.drag((8, 8), (11, 11));
    player.choose("Fence");
    player.drag((13, 8), (16, 11));
    player.choose("Perimeter wall");
    player.drag((13, 13), (16, 16));
    player.choose("Brick");
    player.choose("Lay a floor inside");
    player.drag((8, 13), (11, 16));
    player.has_built(
        "new 24; floor 8,8 11,11; wall 8,8 11,11; wall 13,8 16,11 fence; \
         wall 13,13 16,16 perimeter; wall 8,13 11,16",
    );
}

#[test]
fn the_preview_says_what_a_floor_lacks_and_what_a_column_bears() {
    let mut player = Player::paused_in("new 24 rules 2; place 8,8 column; floor 8,8,1 9,9,1");
    player.choose("Demolish");
    player.point_at((8, 8));
    player.frames(2);
    assert!(player.sees("it holds up the floor above") && player.sees("Put a column beside it"));
    player.choose("Level 1");
    player.settle();
    player.choose("Floor");
    player.begin_drag((13, 12), (16, 12));
    assert!(player.sees("2 skipped, no wall or column below"));
}

#[test]
fn a_sector_is_filled_or_dragged_and_shown_while_its_tool_is_in_hand() {
    let mut player = Player::paused_in(&format!("{CELL}; spawn prisoner 10,11 low; tick 40"));
    player.press(Key::K);
    player.choose("High risk");
    player.point_at((10, 10));
    player.frames(2);
    assert!(player.sees("This keeps 1 prisoner from their bed"));
    player.click((10, 10));
    player.choose("Staff only");
    player.drag((15, 8), (16, 9));
    let tiles = [(7, 12), (16, 8), (17, 8)];
    assert_eq!(
        tiles.map(|at| player.tile(at, 0).sector),
        [Sector::High, Sector::Staff, Sector::Any]
    );
    assert_eq!(tiles.map(|at| shown_as(&player, at)), [Some(3), Some(0), None]);
    player.press(Key::Escape);
    assert_eq!(shown_as(&player, (7, 12)), None);
    player.press_with_ctrl(Key::Z);
    assert_eq!(player.tile((16, 8), 0).sector, Sector::Any);
}

#[test]
fn the_access_overlay_keeps_each_risk_to_its_sectors() {
    let mut player = Player::paused_in("new 24 rules 2; sector 14,6 16,9 high");
    player.choose("Overlays");
    player.choose("Access");
    player.click((13, 8));
    player.choose("High");
    assert_eq!(shown_as(&player, (15, 8)), Some(0));
    player.choose("Low");
    assert_eq!(shown_as(&player, (15, 8)), Some(1));
}

#[test]
fn plans_are_free_and_can_be_cleared_and_undone() {
    let mut player = Player::paused_in("new 24 career rules 2");
    let money = player.prison().career().unwrap().money();
    player.press(Key::L);
    player.drag((8, 8), (12, 12));
    player.choose("Plan doors");
    player.click((10, 12));
    player.choose("Plan objects");
    player.click((9, 9));
    let marks =
        |player: &Player| [(8, 8), (10, 12), (9, 9), (10, 10)].map(|at| player.tile(at, 0).sketch);
    let drawn = [Some(Sketch::Wall), Some(Sketch::Door), Some(Sketch::Object), None];
    assert_eq!(marks(&player), drawn);
    player.choose("Clear plans");
    player.drag((8, 8), (12, 12));
    assert_eq!(marks(&player), [None; 4]);
    player.choose("Undo");
    assert_eq!((marks(&player), player.prison().career().unwrap().money()), (drawn, money));
}

#[test]
fn an_object_is_moved_and_turned_and_its_room_is_one_click_away() {
    let mut player = Player::paused_in(CELL);
    let facing =
        |player: &Player, x, y| Some(player.prison().site().object_at(Pos::new(x, y, 0))?.facing);
    player.click((8, 9));
    player.choose("Move");
    player.click((6, 9));
    assert!(player.sees("something is in the way"));
    player.click((10, 9));
    assert_eq!([facing(&player, 8, 8), facing(&player, 10, 10)], [None, Some(Dir::South)]);
    assert_eq!(player.highlighted(Role::Tab), ["Inspect"]);
    player.choose("Turn");
    assert_eq!(facing(&player, 11, 9), Some(Dir::West));
    player.press(Key::R);
    assert_eq!(facing(&player, 10, 10), Some(Dir::North));
    player.choose("Cell");
    assert!(player.sees("READY FOR USE") && !player.sees("In good order"));
}

#[test]
fn an_object_that_cannot_turn_where_it_stands_is_taken_in_hand() {
    let mut player = Player::paused_in(&format!("{CELL}; place 9,8 toilet"));
    player.click((8, 9));
    player.press(Key::R);
    player.click((9, 11));
    player.has_built(&format!("{CELL}; place 9,8 toilet; move 8,8 9,11 w"));
}

#[test]
fn a_rooms_card_gives_its_use_and_its_grade_with_advice() {
    let mut player = Player::paused_in(&format!("{CELL}; spawn prisoner 7,7; tick 40"));
    player.click((11, 11));
    for words in
        ["Capacity 1", "Beds taken 1 of 1", "GRADE 6 OF 10", "Daylight 0 of 2", "Hang a window"]
    {
        assert!(player.sees(words), "{words}");
    }
    assert!(!player.sees("Lay a hard floor"));
}
