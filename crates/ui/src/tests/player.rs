//! Someone at the mouse and keyboard.

use std::any::Any;
use std::path::{Path, PathBuf};
use std::time::Duration;

use eframe::egui::{
    Event, Key, Modifiers, PointerButton, Pos2, Rect, Role, Shape, Vec2, ViewportCommand,
    ViewportId, vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, HarnessBuilder, Node};
use tempfile::TempDir;
use turnkey_files::{Game, Opened, SaveFolder};
use turnkey_grid::{Point, Pos, StateHash};
use turnkey_prison::{PersonId, PersonRef, Prison, Tile};

use crate::Start;
use crate::canvas::to_screen;
use crate::prison::PrisonScreen;
use crate::shell::{App, Folders};

/// Seconds from one frame to the next.
pub(super) const FRAME: f32 = 1.0 / 20.0;
pub(super) const WINDOW: Vec2 = vec2(1280.0, 720.0);

/// A tile's x and y.
pub(super) type At = (i32, i32);

/// The program, with a home folder of its own.
pub(super) struct Player {
    pub(super) window: Harness<'static, App>,
    pub(super) home: TempDir,
    modifiers: Modifiers,
    pointer: Pos2,
}

/// The prison that a script builds.
pub(super) fn scripted(script: &str) -> Start {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Test.tk");
    std::fs::write(&path, script.replace("; ", "\n")).unwrap();
    let opened = turnkey_files::open(&path, &turnkey_files::Opening::default()).unwrap();
    Start::playing(path, opened)
}

/// A prison that no script could build.
pub(super) fn given(prison: Prison) -> Start {
    let mut start = scripted("new 8");
    start.opened.iter_mut().for_each(|it| it.game = Game::Prison(Box::new(prison.clone())));
    start
}

/// The prison that a script builds, once something has come about in it.
#[track_caller]
pub(super) fn once(script: &str, holds: impl Fn(&Prison) -> bool) -> Start {
    let mut start = scripted(script);
    let Ok(Opened { game: Game::Prison(prison), .. }) = &mut start.opened else {
        unreachable!("the script makes a prison")
    };
    while !holds(prison) {
        prison.tick();
        assert!(prison.now().day() < 10, "it never came about");
    }
    start
}

/// A fingerprint of what is built, whatever the time.
pub(super) fn built(prison: &Prison) -> StateHash {
    let (site, extent) = (prison.site(), prison.site().extent());
    let tiles = |level| extent.rect().points().map(move |point| site.tile(point.on(level)));
    StateHash::of(&(0..extent.levels()).flat_map(tiles).collect::<Vec<_>>())
}

impl Player {
    pub(super) fn at_title() -> Self {
        Self::launch(Harness::builder(), tempfile::tempdir().unwrap(), None)
    }

    /// In the prison that a script builds. `; ` separates its lines.
    pub(super) fn playing(script: &str) -> Self {
        Self::launch(Harness::builder(), tempfile::tempdir().unwrap(), Some(scripted(script)))
    }

    /// In what is to be started with, and with the clock stopped.
    pub(super) fn paused_at(start: Start) -> Self {
        let mut player =
            Self::launch(Harness::builder(), tempfile::tempdir().unwrap(), Some(start));
        player.press(Key::Space);
        player
    }

    /// Closes the program, and starts it again.
    pub(super) fn restart(self) -> Self {
        drop(self.window);
        Self::launch(Harness::builder(), self.home, None)
    }

    pub(super) fn launch(
        builder: HarnessBuilder<App>,
        home: TempDir,
        start: Option<Start>,
    ) -> Self {
        let saves = SaveFolder::new(home.path().join("saves"));
        let folders = Folders { saves, settings_file: home.path().join("settings.toml") };
        let builder = builder.with_size(WINDOW).with_step_dt(FRAME);
        let window = builder.build_eframe(|creation| App::new(creation, folders, start));
        let mut player = Self { window, home, modifiers: Modifiers::NONE, pointer: Pos2::ZERO };
        player.frames(2);
        player
    }

    pub(super) fn screen(&self) -> &PrisonScreen {
        let screen: &dyn Any = &*self.window.state().session().expect("a game is open").screen;
        screen.downcast_ref().expect("the game is a prison")
    }

    pub(super) fn prison(&self) -> &Prison {
        &self.screen().prison
    }

    pub(super) fn tile(&self, (x, y): At, level: i32) -> Tile {
        self.prison().site().tile(Pos::new(x, y, level))
    }

    /// Asserts that the same is built as by a script.
    #[track_caller]
    pub(super) fn has_built(&self, script: &str) {
        assert_eq!(
            built(self.prison()),
            built(Self::playing(script).prison()),
            "not as by `{script}`"
        );
    }

    pub(super) fn frames(&mut self, count: usize) {
        self.window.run_steps(count);
    }

    /// Lets animations end, and files open.
    pub(super) fn settle(&mut self) {
        while self.window.state().opening.is_some() {
            self.frames(1);
        }
        self.frames(16);
    }

    /// One frame, so many seconds after the last.
    pub(super) fn skip(&mut self, seconds: f64) {
        self.window.input_mut().time = Some(self.window.ctx.time() + seconds);
        self.frames(1);
        self.window.input_mut().time = None;
    }

    /// One frame with this event.
    pub(super) fn send(&mut self, event: Event) {
        self.window.event(event);
        self.frames(1);
    }

    pub(super) fn sees(&self, text: &str) -> bool {
        self.window.query_all_by_label_contains(text).next().is_some()
    }

    /// The middle of each text that is painted, as over the map, and starts with these words.
    pub(super) fn find_painted(&self, words: &str) -> Vec<Pos2> {
        let middle = |shape: &Shape| match shape {
            Shape::Text(text) if text.galley.text().starts_with(words) => {
                Some(text.visual_bounding_rect().center())
            }
            _ => None,
        };
        self.window.output().shapes.iter().filter_map(|clipped| middle(&clipped.shape)).collect()
    }

    /// Whether a text that starts with these words is painted.
    pub(super) fn reads(&self, words: &str) -> bool {
        !self.find_painted(words).is_empty()
    }

    /// The names of the controls of a kind.
    pub(super) fn names(&self, role: Role) -> Vec<String> {
        self.window.query_all_by_role(role).filter_map(|it| it.accesskit_node().label()).collect()
    }

    /// The names of the highlighted controls of a kind.
    pub(super) fn highlighted(&self, role: Role) -> Vec<String> {
        let nodes = self.window.query_all_by_role(role).map(|node| node.accesskit_node());
        let on = nodes
            .filter(|node| node.is_selected() == Some(true) || node.toggled() == Some(true.into()));
        on.filter_map(|node| node.label()).collect()
    }

    /// Clicks the control with this name: the one on top, if a dialog repeats a name.
    #[track_caller]
    pub(super) fn choose(&mut self, name: &str) {
        self.click_at(self.control(name).center());
        self.frames(1);
    }

    /// Where that control is.
    #[track_caller]
    pub(super) fn control(&self, name: &str) -> Rect {
        let is_control = |node: &Node<'_>| node.accesskit_node().role() != Role::Label;
        self.window.get_all_by_label(name).rfind(is_control).expect("a control").rect()
    }

    pub(super) fn move_to(&mut self, pointer: Pos2) {
        self.pointer = pointer;
        self.send(Event::PointerMoved(pointer));
    }

    /// Where a tile's floor is drawn.
    pub(super) fn place_of(&self, (x, y): At) -> Pos2 {
        self.screen().view.locate(Point::new(x, y))
    }

    pub(super) fn point_at(&mut self, tile: At) {
        self.move_to(self.place_of(tile));
    }

    pub(super) fn button(&mut self, button: PointerButton, pressed: bool) {
        let (pos, modifiers) = (self.pointer, self.modifiers);
        self.send(Event::PointerButton { pos, button, pressed, modifiers });
    }

    pub(super) fn release(&mut self) {
        self.button(PointerButton::Primary, false);
        self.frames(2);
    }

    pub(super) fn click_at(&mut self, pointer: Pos2) {
        self.move_to(pointer);
        self.button(PointerButton::Primary, true);
        self.release();
    }

    pub(super) fn click(&mut self, tile: At) {
        self.click_at(self.place_of(tile));
    }

    pub(super) fn right_click(&mut self) {
        self.button(PointerButton::Secondary, true);
        self.button(PointerButton::Secondary, false);
    }

    /// Drags, and keeps the button down.
    pub(super) fn begin_drag(&mut self, from: At, to: At) {
        self.point_at(from);
        self.button(PointerButton::Primary, true);
        self.point_at(to);
        self.frames(1);
    }

    pub(super) fn drag(&mut self, from: At, to: At) {
        self.begin_drag(from, to);
        self.release();
    }

    pub(super) fn hold(&mut self, modifiers: Modifiers) {
        self.modifiers = modifiers;
        self.send(Event::ModifiersChanged(modifiers));
    }

    /// Moves the key at `place`, which types `letter`.
    pub(super) fn key(&mut self, letter: Key, place: Key, pressed: bool) {
        let (physical_key, modifiers) = (Some(place), self.modifiers);
        self.send(Event::Key { key: letter, physical_key, pressed, repeat: false, modifiers });
    }

    pub(super) fn press(&mut self, key: Key) {
        self.key(key, key, true);
        self.key(key, key, false);
        self.frames(1);
    }

    pub(super) fn press_with_ctrl(&mut self, key: Key) {
        self.hold(Modifiers::COMMAND);
        self.press(key);
        self.hold(Modifiers::NONE);
    }

    /// Replaces what is in the dialog's field.
    pub(super) fn type_in(&mut self, text: &str) {
        self.click_at(self.window.get_by_role(Role::TextInput).rect().center());
        self.press_with_ctrl(Key::A);
        self.send(Event::Text(text.to_owned()));
    }

    /// Writes a file in the home folder.
    pub(super) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.home.path().join(name);
        std::fs::write(&path, contents).unwrap();
        path
    }

    /// Opens a file by typing its path.
    pub(super) fn open(&mut self, path: &Path) {
        self.press_with_ctrl(Key::O);
        self.send(Event::Text(path.to_str().unwrap().to_owned()));
        self.press(Key::Enter);
        self.settle();
    }

    /// Whether the last frame asked this of the window.
    pub(super) fn window_was_told(&self, command: &ViewportCommand) -> bool {
        self.window.output().viewport_output[&ViewportId::ROOT].commands.contains(command)
    }

    /// In the prison that a script builds, with the clock stopped.
    pub(super) fn paused_in(script: &str) -> Self {
        let mut player = Self::playing(script);
        player.press(Key::Space);
        player
    }

    pub(super) fn person(&self, id: u32) -> PersonRef<'_> {
        self.prison().person(PersonId(id)).expect("they are here")
    }

    /// Clicks someone's chest.
    pub(super) fn click_person(&mut self, id: u32) {
        let (screen, camera) = (self.screen(), &self.screen().view.camera);
        let feet = screen.meshes.locate(self.prison(), camera, PersonId(id)).expect("in view");
        self.click_at(to_screen(camera.project(feet + glam::Vec3::Z)));
    }

    /// Clicks the first button whose name has these words in it.
    #[track_caller]
    pub(super) fn choose_with(&mut self, words: &str) {
        let mut nodes = self.window.get_all_by_label_contains(words);
        let button = nodes.find(|node| node.accesskit_node().role() == Role::Button);
        let place = button.expect("a button").rect().center();
        drop(nodes);
        self.click_at(place);
        self.frames(1);
    }

    /// Waits for words that another thread brings about.
    #[track_caller]
    pub(super) fn await_words(&mut self, words: &str) {
        self.wait_until(|player| {
            std::thread::sleep(Duration::from_millis(10));
            player.sees(words) || !player.find_painted(words).is_empty()
        });
    }

    /// Runs frames a second apart until something holds.
    #[track_caller]
    pub(super) fn wait_until(&mut self, holds: impl Fn(&Self) -> bool) {
        for _ in 0..1000 {
            if holds(self) {
                return;
            }
            self.skip(1.0);
        }
        panic!("it never came about");
    }
}
