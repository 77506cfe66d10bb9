//! The editor and the disk: opening it, guarding unsaved work, changes made outside, and models.

use std::fs;
use std::path::PathBuf;

use eframe::egui::{Event, Key};
use egui_kittest::Harness;

use turnkey_files::dungeon::write_starter;
use turnkey_platform::Ending;

use super::player::Player;
use crate::Start;

impl Player {
    fn hall(&self) -> PathBuf {
        self.home.path().join("cellar/rooms/hall.toml")
    }

    fn paint_a_pit(&mut self) {
        self.press(Key::B);
        self.choose("Pit");
        self.click_floor((3, 1));
    }
}

#[test]
fn one_key_leads_from_a_game_to_its_room_in_the_editor() {
    let home = tempfile::tempdir().unwrap();
    let (path, mut opening) = (home.path().join("cellar"), turnkey_files::Opening::default());
    write_starter(&path).unwrap();
    opening.room = Some("vault".into());
    let start = Start::playing(path.clone(), turnkey_files::open(&path, &opening).unwrap());
    let mut player = Player::launch(Harness::builder(), home, Some(start));
    player.press(Key::F2);
    assert_eq!(player.editor().room.as_deref(), Some("rooms/vault.toml"));
}

#[test]
fn the_built_in_world_is_edited_as_a_copy() {
    let mut player = Player::at_title();
    player.choose("Play the dungeons");
    let room = player.game().room().name.clone();
    player.press(Key::F2);
    player.choose("Create");
    assert_eq!(player.editor().room.as_deref(), Some(&*format!("crypt/rooms/{room}.toml")));
    assert!(player.editor().project.root().starts_with(player.home.path().canonicalize().unwrap()));
}

#[test]
fn leaving_asks_about_unsaved_work_and_a_signal_keeps_it() {
    let mut player = Player::editing_starter();
    let before = fs::read(player.hall()).unwrap();
    player.paint_a_pit();
    player.window.state().safety_net.on_ending(Ending::Signal);
    let kept = turnkey_editor::Project::open(&player.home.path().join("cellar")).unwrap();
    assert!(kept.is_unsaved() && fs::read(player.hall()).unwrap() == before);
    (0..2).for_each(|_| player.press(Key::Escape));
    player.choose("Title screen");
    assert!(player.sees("Save your changes?"));
    player.choose("Save");
    assert!(
        player.window.state().editor().is_none()
            && fs::read_to_string(player.hall()).unwrap().contains('^')
    );
}

#[test]
fn a_change_outside_is_taken_up_and_one_that_clashes_is_asked_about() {
    let mut player = Player::editing_starter();
    player.await_checker();
    let text = fs::read_to_string(player.hall()).unwrap();
    fs::write(player.hall(), text.replace("|.....", "|~....")).unwrap();
    player.await_words("Took up changes");
    player.wait_until(|player| player.sketch().contains('~'));
    player.paint_a_pit();
    fs::write(player.hall(), text.replace("|.....", "|~~...")).unwrap();
    player.await_words("also changed outside");
    player.frames(2);
    player.choose("Keep mine");
    player.press_with_ctrl(Key::S);
    assert!(fs::read_to_string(player.hall()).unwrap().contains("|~.^.."));

    fs::write(player.hall(), "sketch = \"\"\"").unwrap();
    player.await_words("rooms/hall.toml cannot be read");
}

#[test]
fn an_imported_model_is_put_in_the_authors_hand() {
    let mut player = Player::editing_starter();
    let model = player.write("fox.obj", "v 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3\n");
    player.press(Key::T);

    player.choose("Import a model");
    player.send(Event::Text(model.to_str().unwrap().into()));
    player.press(Key::Enter);
    player.frames(2);
    player.choose("Enemy");
    player.choose("Import");
    player.click_floor((3, 1));
    assert!(player.file("rooms/hall.toml").ends_with("[[enemy]]\nat = [3, 1]\nkind = \"fox\"\n"));
    player.await_checker();
    assert!(player.sees("It can be won"));
}

#[test]
fn closing_the_question_about_a_clash_answers_nothing() {
    let mut player = Player::editing_starter();
    player.await_checker();
    player.paint_a_pit();
    let outside = fs::read_to_string(player.hall()).unwrap().replace("|.....", "|~~...");
    fs::write(player.hall(), &outside).unwrap();
    player.await_words("also changed outside");
    player.frames(2);
    player.choose("Close");
    player.frames(2);
    assert!(!player.sees("Keep mine"));
    player.press_with_ctrl(Key::S);
    player.frames(2);
    assert!(player.sees("Keep mine") && fs::read_to_string(player.hall()).unwrap() == outside);
}

#[test]
fn unsaved_work_is_set_aside_when_a_game_begins() {
    let mut player = Player::editing_starter();
    player.paint_a_pit();
    player.press(Key::F2);
    player.await_trial();
    assert!(player.home.path().join("cellar/.turnkey-unsaved").exists());
}

#[test]
fn typing_that_is_refused_stays_in_its_field_to_be_mended() {
    let mut player = Player::editing_starter();
    player.click_floor((1, 0));
    player.choose("Text");
    player.press_with_ctrl(Key::A);
    player.send(Event::Text("x".repeat(2_001)));
    player.click_floor((3, 2));
    player.frames(3);
    assert!(player.editor().is_unsaved() && !player.editor().project.is_unsaved());
    player.press(Key::Backspace);
    player.click_floor((3, 2));
    assert!(player.file("rooms/hall.toml").contains(&format!("\"{}\"", "x".repeat(2_000))));
}

#[test]
fn a_lever_that_is_cut_leaves_its_door_wired() {
    let mut player = Player::editing_starter();
    player.await_checker();
    let text = fs::read_to_string(player.hall()).unwrap();
    let text = text.replace("key = \"iron_key\"", "opened_by = 'bar'");
    fs::write(player.hall(), text + "[[lever]]\nat = [3, 1]\nswitch = 'bar'\n").unwrap();
    player.await_words("Took up changes");
    player.wait_until(|player| player.file("rooms/hall.toml").contains("[[lever]]"));
    player.click_floor((3, 1));
    player.send(Event::Cut);
    player.frames(2);
    let text = player.file("rooms/hall.toml");
    assert!(!text.contains("[[lever]]") && text.contains("opened_by = 'bar'"), "{text}");
}
