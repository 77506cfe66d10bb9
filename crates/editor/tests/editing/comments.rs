//! Comments stay with what they are about.

use turnkey_editor::*;
use turnkey_grid::Dir;

use crate::desk::*;

#[test]
fn a_list_that_has_one_entry_left_keeps_its_comment() {
    let list = "contents = [\n  \"gold\", # the goal\n  \"coin\", # a tip\n]";
    let mut desk = Desk::of(&AWKWARD.replace("contents = \"gold\"", list));
    let chest = Subject::Thing(spot("vault", (2, 0)), Kind::Chest);
    desk.check(set(chest, "contents", "gold"), &["vault -  \"coin\", # a tip"]);
}

#[test]
fn the_rows_of_a_sketch_keep_theirs_when_the_room_is_resized() {
    let rows = "sketch = [\n  '+--', # one\n  '|..', # two\n  '|..' # three\n]";
    let mut desk = Desk::of(&format!("{AWKWARD}== rooms/attic.toml\n{rows}"));
    let resize = |by| Command::Resize { room: room("attic"), side: Dir::South, by };
    let shape = |desk: &Desk| desk.text(&room("attic")).replace('"', "'");
    desk.run(resize(1));
    assert!(shape(&desk).ends_with("'|..', # three\n  '|..'\n]\n"), "{}", shape(&desk));
    desk.run(resize(-2));
    assert_eq!(shape(&desk), "sketch = [\n  '+--', # one\n  '|..', # two\n]\n");
}

#[test]
fn an_enemy_that_gets_a_phase_keeps_its_own() {
    let mut desk = Desk::of(&AWKWARD.replace("\"stock:rat\"", "\"stock:skeleton\" # note"));
    desk.run(Command::Add(Subject::Phase(dungeon(), "rat".into(), 0)));
    assert!(desk.text("dungeon.toml").contains("model = \"stock:skeleton\" # note\n"));
}
