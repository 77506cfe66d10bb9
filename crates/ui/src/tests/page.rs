//! The shell in a web page, with a stand-in for the page. `web/tests` plays in a real browser.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;
use std::rc::Rc;

use eframe::egui::{Event, Key};
use turnkey_files::convert::link::Shared;
use turnkey_files::{Game, Opening, SaveFolder, mods, open};

use super::player::Player;
use crate::{Page, PageNews};

#[derive(Default)]
struct StandIn {
    tab: u32,
    news: RefCell<Vec<PageNews>>,
    downloads: RefCell<Vec<(String, Vec<u8>)>>,
    link: RefCell<String>,
    autosave: RefCell<Option<Box<dyn Fn()>>>,
}

impl Page for StandIn {
    fn news(&self) -> Vec<PageNews> {
        self.news.take()
    }

    fn pick_files(&self) {}

    fn download(&self, name: &str, bytes: &[u8]) {
        self.downloads.borrow_mut().push((name.into(), bytes.into()));
    }

    fn copy_link(&self, fragment: &str) {
        self.link.replace(fragment.into());
    }

    fn unstored(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    fn tab(&self) -> u32 {
        self.tab
    }

    fn before_leaving(&self, autosave: Box<dyn Fn()>) {
        self.autosave.replace(Some(autosave));
    }
}

impl Player {
    fn in_tab(mut self, tab: u32) -> (Self, Rc<StandIn>) {
        let page = Rc::new(StandIn { tab, ..StandIn::default() });
        self.window.state_mut().join(page.clone());
        self.window.state_mut().services.audio.has_tried_device = true;
        self.frames(1);
        (self, page)
    }

    fn hear(&mut self, page: &StandIn, news: PageNews) {
        page.news.borrow_mut().push(news);
        self.frames(1);
        self.settle();
    }

    fn save_names(&self) -> Vec<String> {
        let saves = SaveFolder::new(self.home.path().join("saves")).list();
        saves.into_iter().map(|save| save.name).collect()
    }
}

#[test]
fn a_page_offers_the_players_files_in_place_of_quit_and_a_desktop_does_not() {
    let player = Player::at_title();
    assert!(player.sees("Quit") && !player.sees("Your files"));
    let (player, _) = player.in_tab(1);
    assert!(!player.sees("Quit") && player.sees("Your files"));
}

#[test]
fn a_dungeon_is_downloaded_as_a_zip_file_that_opens_and_is_deleted_on_the_second_click() {
    let (mut player, page) = Player::at_title().in_tab(1);
    let folder = player.home.path().join("dungeons/cave");
    turnkey_files::dungeon::write_starter(&folder).unwrap();
    ["Your files", "cave", "Download"].into_iter().for_each(|name| player.choose(name));
    player.await_words("has gone to");
    let (name, bytes) = page.downloads.take().remove(0);
    assert_eq!(name, "cave.zip");
    let opened = open(&player.write(&name, bytes), &Opening::default()).unwrap();
    assert!(matches!(opened.game, Game::Dungeon(_)));
    player.choose("Delete");
    player.choose("Delete for good?");
    assert!(folder.exists(), "a double click deletes nothing");
    player.skip(1.0);
    player.choose("Delete for good?");
    assert!(!folder.exists());
}

#[test]
fn a_link_asks_before_it_replaces_unsaved_work_and_a_bad_one_changes_nothing() {
    let (mut player, page) = Player::paused_in("new 32").in_tab(1);
    player.hear(&page, PageNews::Link("#blueprint=1.eNo".into()));
    assert!(player.sees("cut short") && player.prison().site().extent().rect().width() == 32);
    player.choose("OK");
    player.choose("Wall");
    player.drag((14, 14), (17, 17));
    let link = Shared::Blueprint("wall 0,0 99,3".into()).fragment().unwrap();
    player.hear(&page, PageNews::Link(link));
    player.choose("Don't save");
    assert!(player.sees("Keep") && player.prison().site().extent().rect().width() > 100);
}

#[test]
fn a_link_to_a_blueprint_can_be_pasted_on_a_desktop() {
    let mut player = Player::playing("new 64");
    let fragment = Shared::Blueprint("wall 0,0 2,2".into()).fragment().unwrap();
    player.send(Event::Paste(format!("https://example.org/{fragment}\n")));
    player.click((30, 30));
    assert!(player.tile((29, 29), 0).structure.is_some());
}

#[test]
fn a_link_to_the_open_dungeon_opens_it() {
    let (mut player, page) = Player::at_title().in_tab(1);
    ["Play the dungeons", "Menu", "Copy a link to this dungeon"]
        .into_iter()
        .for_each(|it| player.choose(it));
    assert!(player.sees("Copied a link"));
    player.hear(&page, PageNews::Link(page.link.take()));
    assert!(player.sees("(shared)") && player.sees("The Oubliette"));
}

#[test]
fn a_second_tab_autosaves_each_change_once_and_under_a_name_of_its_own() {
    let (mut player, page) = Player::paused_in("new 32").in_tab(2);
    player.choose("Wall");
    player.drag((14, 14), (17, 17));
    let hide = page.autosave.take().unwrap();
    for _ in 0..3 {
        hide();
        player.frames(1);
    }
    assert_eq!(player.save_names(), ["Test (tab 2)"]);
    ["Menu", "Title screen", "Don't save", "Continue"].into_iter().for_each(|it| player.choose(it));
    player.settle();
    assert_eq!(player.window.state().session().unwrap().name(), "Test");
}

#[test]
fn the_timer_does_not_repeat_the_autosave_of_a_hidden_tab() {
    let (mut player, page) = Player::paused_in("new 32").in_tab(1);
    player.choose("Wall");
    player.drag((14, 14), (17, 17));
    page.autosave.take().unwrap()();
    player.skip(600.0);
    // Leaving waits for any autosave that has begun.
    ["Menu", "Title screen", "Don't save"].into_iter().for_each(|name| player.choose(name));
    assert_eq!(player.save_names(), ["Test"]);
}

#[test]
fn a_panic_leaves_the_autosaves_as_they_were() {
    struct OnUnwinding(Box<dyn Fn()>);
    impl Drop for OnUnwinding {
        fn drop(&mut self) {
            self.0();
        }
    }
    let (mut player, page) = Player::paused_in("new 32").in_tab(1);
    player.choose("Wall");
    player.drag((14, 14), (17, 17));
    let crash = || {
        let _hook = OnUnwinding(page.autosave.take().unwrap());
        resume_unwind(Box::new(()))
    };
    assert!(catch_unwind(AssertUnwindSafe(crash)).is_err());
    assert_eq!(player.save_names(), [""; 0]);
}

#[test]
fn a_dungeon_that_a_page_could_not_save_is_never_opened_in_the_editor() {
    let (mut player, page) = Player::at_title().in_tab(1);
    let elsewhere = tempfile::tempdir().unwrap();
    let file = elsewhere.path().join("dungeon.toml");
    std::fs::write(&file, "start = 7").unwrap();
    player.hear(&page, PageNews::Files(vec![file.clone()]));
    assert!(player.sees("That did not open") && !player.sees("Open in the editor"));
    ["OK", "Make a dungeon"].into_iter().for_each(|name| player.choose(name));
    player.type_in("Cellar");
    player.press(Key::Enter);
    player.hear(&page, PageNews::Files(vec![file]));
    assert!(player.sees("A browser cannot save") && player.editor().name() == "Cellar");
}

#[test]
fn a_backup_brings_back_what_is_missing_and_mixes_no_two_versions_of_a_dungeon() {
    let (mut player, page) = Player::at_title().in_tab(1);
    let home = player.home.path().to_owned();
    for name in ["dungeons/cave", "dungeons/crypt"] {
        turnkey_files::dungeon::write_starter(&home.join(name)).unwrap();
    }
    let elsewhere = tempfile::tempdir().unwrap();
    let backup = elsewhere.path().join("Turnkey.zip");
    std::fs::write(&backup, turnkey_files::convert::pack_folder(&home).unwrap()).unwrap();
    std::fs::remove_dir_all(home.join("dungeons/cave")).unwrap();
    std::fs::remove_file(home.join("dungeons/crypt/dungeon.toml")).unwrap();
    player.hear(&page, PageNews::Files(vec![backup]));
    player.await_words("other versions: 1.");
    assert!(open(&home.join("dungeons/cave"), &Opening::default()).is_ok());
    assert!(!home.join("dungeons/crypt/dungeon.toml").exists());
}

#[test]
fn a_dropped_blueprint_is_built_on_a_plot_and_can_be_kept() {
    let (mut player, page) = Player::at_title().in_tab(1);
    player.hear(&page, PageNews::Files(vec![player.write("box.tk", "wall 0,0 3,3")]));
    assert!(player.sees("Keep") && player.tile((30, 30), 0).structure.is_some());
}

#[test]
fn the_dungeon_in_the_editor_cannot_be_deleted() {
    let (mut player, _) = Player::at_title().in_tab(1);
    player.choose("Make a dungeon");
    player.press(Key::Enter);
    ["Menu", "Your files", "my_dungeon", "Delete"].into_iter().for_each(|it| player.choose(it));
    assert!(!player.sees("Delete for good?"));
}

#[test]
fn choosing_another_file_takes_back_the_first_click_on_delete() {
    let (mut player, _) = Player::at_title().in_tab(1);
    for name in ["cave", "crypt"] {
        let folder = player.home.path().join("dungeons").join(name);
        turnkey_files::dungeon::write_starter(&folder).unwrap();
    }
    ["Your files", "cave", "Delete", "crypt", "cave"].into_iter().for_each(|it| player.choose(it));
    assert!(!player.sees("Delete for good?"));
}

#[test]
fn save_asks_for_a_name_once_another_window_has_saved_over_the_file() {
    let mut player = Player::paused_in("new 32");
    player.press_with_ctrl(Key::S);
    player.press(Key::Enter);
    player.press_with_ctrl(Key::S);
    assert!(!player.sees("Save game"));
    let file =
        std::fs::File::options().write(true).open(player.home.path().join("saves/Test.tksave"));
    file.unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    player.press_with_ctrl(Key::S);
    player.frames(2);
    assert!(player.sees("Another window has saved over"));
    player.press(Key::Enter);
    assert_eq!(player.save_names(), ["Test 2", "Test"]);
}

#[test]
fn full_storage_takes_back_the_word_saved_and_interrupts_only_once() {
    let (mut player, page) = Player::paused_in("new 32").in_tab(1);
    player.press_with_ctrl(Key::S);
    player.press(Key::Enter);
    player.hear(&page, PageNews::StorageFull);
    // Not even another game takes the message away before it is read.
    player.hear(&page, PageNews::Files(vec![player.write("Other.tk", "new 8")]));
    player.choose("OK");
    assert!(!player.sees("Saved"));
    player.hear(&page, PageNews::StorageFull);
    assert!(player.sees("storage is full") && !player.sees("OK"));
}

#[test]
fn the_list_of_mods_takes_a_packed_mod_once_and_no_other_file() {
    let (mut player, page) = Player::at_title().in_tab(1);
    let folder = player.home.path().join("draft");
    mods::write_starter(&folder).unwrap();
    let zip = player.write("tunes.zip", mods::pack(&folder).unwrap());
    player.choose("Mods");
    player.hear(&page, PageNews::Files(vec![player.write("a.tk", "new 8")]));
    assert!(player.sees("not a zip file with a mod.toml"));
    player.hear(&page, PageNews::Files(vec![zip.clone()]));
    player.await_words("tunes.zip");
    player.hear(&page, PageNews::Files(vec![zip]));
    assert!(player.sees("has that file's name"));
}

#[test]
fn the_export_of_a_loaded_game_is_downloaded_with_the_save_that_it_starts_from() {
    let (mut player, page) = Player::paused_in("new 32").in_tab(1);
    player.press_with_ctrl(Key::S);
    player.press(Key::Enter);
    player.hear(&page, PageNews::Files(vec![player.home.path().join("saves/Test.tksave")]));
    ["Menu", "Export as a script"].into_iter().for_each(|name| player.choose(name));
    let names: Vec<_> = page.downloads.take().into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["Test 1.tk", "Test 1.start.tksave"]);
    ["OK", "Title screen", "Continue"].into_iter().for_each(|name| player.choose(name));
    player.settle();
    assert_eq!(player.window.state().session().unwrap().name(), "Test");
}
