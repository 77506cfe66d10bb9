//! Building dungeons by pointer and keys.

use std::time::Duration;

use eframe::egui::{Event, Key, PointerButton, Pos2};
use egui_kittest::Harness;
use turnkey_dungeon::Status;
use turnkey_files::dungeon::{Verdict, write_starter};
use turnkey_grid::Point;

use super::player::{At, Player};
use crate::Start;
use crate::editor::Editor;

const TUTORIAL: &str = include_str!("../../../../docs/dungeon-tutorial.md");

impl Player {
    /// In the editor, with the starter dungeon in the folder `cellar`.
    pub(super) fn editing_starter() -> Self {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("cellar");
        write_starter(&path).unwrap();
        let mut player =
            Self::launch(Harness::builder(), home, Some(Start::editing(path, None).unwrap()));
        player.frames(3);
        player
    }

    pub(super) fn editor(&self) -> &Editor {
        self.window.state().editor().expect("the editor is open")
    }

    pub(super) fn file(&self, path: &str) -> String {
        String::from_utf8(self.editor().project.files().bytes(path).expect(path).to_vec()).unwrap()
    }

    /// The rows of the sketch in hand, with ` / ` between them.
    pub(super) fn sketch(&self) -> String {
        let text = self.file(self.editor().room.as_ref().unwrap());
        text.split("\"\"\"").nth(1).unwrap().trim().replace('\n', " / ")
    }

    pub(super) fn floor(&self, (x, y): At) -> Pos2 {
        self.editor().view.above(Point::new(x, y), 0.0)
    }

    pub(super) fn click_floor(&mut self, at: At) {
        // Two clicks in quick succession would be a double click.
        self.skip(1.0);
        self.click_at(self.floor(at));
    }

    pub(super) fn drag_between(&mut self, from: Pos2, to: Pos2) {
        self.move_to(from);
        self.button(PointerButton::Primary, true);
        self.move_to(from.lerp(to, 0.5));
        self.move_to(to);
        self.release();
    }

    pub(super) fn drag_floor(&mut self, from: At, to: At) {
        self.drag_between(self.floor(from), self.floor(to));
    }

    pub(super) fn fill_in(&mut self, field: &str, text: &str) {
        self.choose(field);
        self.press_with_ctrl(Key::A);
        self.send(Event::Text(text.into()));
        self.press(Key::Enter);
        self.frames(2);
    }

    pub(super) fn await_checker(&mut self) {
        self.wait_until(|player| {
            std::thread::sleep(Duration::from_millis(5));
            !player.editor().checker.is_busy(&player.editor().project)
        });
        self.frames(2);
    }

    pub(super) fn await_trial(&mut self) {
        self.wait_until(|player| {
            std::thread::sleep(Duration::from_millis(5));
            player.editor().trial().is_some()
        });
        self.frames(2);
    }

    fn walk(&mut self, letters: &str) {
        for letter in letters.chars() {
            self.press(Key::from_name(&letter.to_string()).unwrap());
            self.wait_until(|player| player.editor().trial().is_none_or(|it| !it.view.is_busy()));
        }
    }

    /// Checks the text that a step of the tutorial shows. Each block begins with a comment that names
    /// its file, and each of its paragraphs must be in that file.
    #[track_caller]
    fn has_text_of_step(&self, step: u32) {
        let section =
            TUTORIAL.split("\n## ").find(|it| it.starts_with(&format!("{step}. "))).unwrap();
        let blocks: Vec<_> = section.split("```toml\n# ").skip(1).collect();
        assert!(!blocks.is_empty());
        for block in blocks {
            let (path, text) = block.split("```").next().unwrap().split_once('\n').unwrap();
            let file = self.file(path);
            text.split("\n\n")
                .for_each(|part| assert!(file.contains(part), "{path} lacks\n{part}\nin\n{file}"));
        }
    }
}

#[test]
fn the_tutorial_builds_three_rooms_with_a_key_a_block_puzzle_and_an_enemy_and_wins() {
    let mut player = Player::at_title();
    player.choose("Make a dungeon");
    player.send(Event::Text("Cellar".into()));
    player.press(Key::Enter);
    player.frames(4);
    player.has_text_of_step(1);

    player.press(Key::R);
    player.drag_floor((6, 3), (8, 5));
    player.choose("Pit");
    player.click_floor((5, 3));
    player.has_text_of_step(2);

    for (wall, space, name) in [((3, 0), (3, -3), "vault"), ((0, 2), (-3, 2), "store")] {
        player.choose("hall");
        player.press(Key::W);
        player.drag_floor(wall, space);
        player.fill_in("File", name);
    }
    player.has_text_of_step(3);

    player.press(Key::T);
    for (thing, at) in [("Held plate", (2, 2)), ("Block", (4, 2)), ("Chest", (3, 1))] {
        player.choose(thing);
        player.click_floor(at);
    }
    player.choose("Contents");
    player.choose("key");
    player.press(Key::W);
    player.drag_floor((2, 2), (3, 1));
    player.has_text_of_step(4);

    player.click_floor((3, 1));
    player.choose("hall");
    player.click_floor((3, 0));
    player.choose("vault");
    player.press(Key::T);
    for (page, thing, at) in [("Enemies", "Rat", (3, 2)), ("Items", "Treasure", (3, 1))] {
        player.choose(page);
        player.choose(thing);
        player.click_floor(at);
    }
    player.press(Key::Num3);
    player.choose("Add an objective");
    player.choose("Collect");
    player.choose("treasure");
    player.has_text_of_step(5);

    player.await_checker();
    assert!(player.sees("It can be won, or lost") && player.sees("Watch it lost"));
    player.choose("store");
    player.choose("Resets on leaving");
    player.await_checker();
    assert!(player.sees("It can be won") && !player.sees("lost"));
    player.has_text_of_step(6);

    player.choose("hall");
    let view = player.floor((0, 0));
    player.choose("Play from here");
    player.await_trial();
    player.walk("aaaaaaawdddddddwwwwwwwwwww");
    assert_eq!(player.editor().trial().unwrap().game().status(), Status::Won);
    player.press(Key::F2);
    assert!(player.editor().trial().is_none() && player.floor((0, 0)) == view);

    player.press_with_ctrl(Key::S);
    let verdict = Verdict::of(&player.home.path().join("dungeons/cellar"));
    assert_eq!(
        (verdict.winnable, verdict.can_be_lost, verdict.warnings),
        (Some(true), Some(false), Vec::new())
    );
}

#[test]
fn each_drawing_tool_does_what_it_says_and_can_be_undone() {
    let mut player = Player::editing_starter();
    let before = player.file("rooms/hall.toml");
    player.press(Key::B);
    player.choose("Ice");
    player.drag_floor((2, 1), (4, 1));
    assert_eq!(player.sketch(), "+--N-- / |.~~~. / |@...E / |O..O.");
    player.choose("Spikes");
    player.press(Key::G);
    player.click_floor((3, 1));
    player.press(Key::I);
    player.click_floor((2, 2));
    player.press(Key::B);
    player.click_floor((2, 1));
    assert_eq!(player.sketch(), "+--N-- / |..!!. / |@...E / |O..O.");
    player.press(Key::E);
    player.click_floor((4, 3));
    player.click_floor((5, 3));
    player.press(Key::Z);
    player.drag_floor((0, 2), (-1, 2));
    assert_eq!(player.sketch(), "+---N-- / |...!!. / |.@...E / |.O..._");

    player.press(Key::V);
    player.drag_floor((5, 1), (4, 1));
    player.send(Event::Copy);
    player.send(Event::Paste("!!".into()));
    player.click_floor((3, 3));
    player.drag_floor((2, 2), (4, 2));
    assert_eq!(player.sketch(), "+---N-- / |...!!. / |...@.E / |.O!!._");
    (0..8).for_each(|_| player.press_with_ctrl(Key::Z));
    assert!(player.file("rooms/hall.toml") == before && !player.editor().is_unsaved());
}

#[test]
fn rooms_are_linked_on_the_map_and_by_dropping_a_wire_on_the_list() {
    let mut player = Player::editing_starter();
    player.press(Key::W);
    player.drag_between(player.floor((0, 1)), player.control("vault").center());
    assert!(player.sketch().contains("W....."));
    player.press(Key::Num2);
    player.drag_between(
        player.control("vault on the map").center(),
        player.control("cellar on the map").center(),
    );
    assert!(player.file("rooms/cellar.toml").contains("to = \"vault\""));
    player.choose("vault on the map");
    player.choose("Duplicate the room");
    assert!(player.sees("vault_2 on the map"));
    player.choose("Delete the room");
    assert!(!player.sees("vault_2 on the map"));
    player.await_checker();
    assert!(player.sees("It can be won"));
}

#[test]
fn the_winning_route_can_be_watched_to_its_end() {
    let mut player = Player::editing_starter();
    player.await_checker();
    player.choose("Watch it won");
    player.await_trial();
    player.wait_until(|player| player.editor().trial().unwrap().game().status() == Status::Won);
    player.press(Key::Escape);
    assert!(player.editor().trial().is_none());
}

#[test]
fn typing_is_one_step_that_a_click_elsewhere_keeps_and_escape_drops() {
    let mut player = Player::editing_starter();
    player.choose("Name");
    "The \"Hall\"".chars().for_each(|letter| player.send(Event::Text(letter.into())));
    player.choose("vault");
    assert!(player.file("rooms/hall.toml").starts_with("name = 'The \"Hall\"'\n"));
    player.choose("Name");
    player.send(Event::Text("Never".into()));
    player.press(Key::Escape);
    player.press_with_ctrl(Key::Z);
    assert!(!player.editor().is_unsaved());
}
