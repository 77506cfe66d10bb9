//! The shell: it holds the title screen or one game, with the dialogs on top.

mod chosen_mods;
mod editing;
mod input_queue;
mod latest;
mod links;
mod opening;
mod page_news;
mod requests;
pub(crate) mod rescue;
mod saving;
mod services;
mod session;
mod title;

use std::path::PathBuf;

use eframe::egui::{Context, Key, Ui, ViewportCommand};

use input_queue::InputQueue;
use opening::Opening;
pub(crate) use services::{Folders, Services};
use session::Session;
use title::Title;

use crate::Start;
use crate::dialogs::{DungeonErrors, Notice, Popup};
use crate::editor::Editor;
use crate::keys::{Keyboard, Keys, actions, struck};
use crate::safety_net::SafetyNet;
use crate::screen::{Destination, Request, Shell};
use crate::start::Instead;
use crate::theme::{self, colour};

/// After a slow frame, animations fall behind and do not jump.
const LONGEST_STEP: f32 = 0.1;

/// The whole program in its window.
pub(crate) struct App {
    pub(crate) stage: Stage,
    /// The last is on top.
    popups: Vec<Box<dyn Popup>>,
    pub(crate) opening: Option<Opening>,
    pub(crate) services: Services,
    /// Whether the window may close without a question.
    is_quitting: bool,
    /// How many frames in a row have ended in a panic.
    failed_frames: u8,
    pub(crate) safety_net: SafetyNet,
    /// Whether the player has been told that a browser does not store their files.
    has_storage_trouble: bool,
    /// That message, until they have read it. It lies over all else, and outlasts a change of game.
    storage_notice: Option<Notice>,
}

/// What fills the window.
pub(crate) enum Stage {
    Title(Box<Title>),
    Game(Box<Session>),
    Editor(Box<Editor>),
}

impl App {
    /// Starts with a game, or else at the title screen.
    pub(crate) fn new(
        creation: &eframe::CreationContext<'_>,
        folders: Folders,
        start: Option<Start>,
    ) -> Self {
        let ctx = &creation.egui_ctx;
        theme::install(ctx);
        InputQueue::install(ctx);
        let services = Services::new(creation.wgpu_render_state.as_ref(), folders);
        let mut app = Self {
            stage: Stage::Title(Box::new(Title::new(&services))),
            popups: Vec::new(),
            opening: None,
            safety_net: SafetyNet::new(services.saves.clone()),
            services,
            is_quitting: false,
            failed_frames: 0,
            has_storage_trouble: false,
            storage_notice: None,
        };
        match start {
            Some(Start { path, opened: Ok(opened) }) => app.play_file(ctx, &path, opened),
            Some(Start { path, opened: Err(Instead::Errors(broken)) }) => {
                app.pop_up(DungeonErrors::new(path, broken.room, &broken.report));
            }
            Some(Start { opened: Err(Instead::Editor(project, room)), .. }) => {
                app.edit(ctx, *project, room.as_deref());
            }
            None => {}
        }
        app
    }

    /// The open game.
    pub(crate) fn session(&self) -> Option<&Session> {
        match &self.stage {
            Stage::Game(session) => Some(session),
            _ => None,
        }
    }

    /// The name of the game or the dungeon that is open, if leaving it would lose something.
    fn unsaved(&self) -> Option<String> {
        match &self.stage {
            Stage::Game(session) => session.is_unsaved().then(|| session.name().to_owned()),
            Stage::Editor(editor) => editor.is_unsaved().then(|| editor.name()),
            Stage::Title(_) => None,
        }
    }

    fn is_covered(&self) -> bool {
        !self.popups.is_empty() || self.opening.is_some() || self.storage_notice.is_some()
    }

    /// Escape cancels whatever is on top: a file being opened, a dialog, a drag or the tool in
    /// hand. With none of those, it opens the pause menu.
    fn escape(&mut self) -> Option<Request> {
        if self.storage_notice.take().is_some() || self.opening.take().is_some() {
            return None;
        }
        match (self.popups.last_mut(), &mut self.stage) {
            (Some(popup), _) => (!popup.cancel()).then_some(Request::Back),
            (None, Stage::Game(session)) => (!session.screen.cancel()).then_some(Request::Menu),
            (None, Stage::Editor(editor)) => (!editor.cancel()).then_some(Request::Menu),
            (None, Stage::Title(_)) => None,
        }
    }

    /// What the window's own keys and dropped files ask for.
    fn listen(&mut self, ctx: &Context) -> Vec<Request> {
        self.services.keyboard.listen(ctx);
        let mut requests = self.listen_to_page(ctx);
        if struck(ctx, Key::Escape) {
            requests.extend(self.escape());
        }
        let dropped = ctx.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
        requests.extend(dropped.and_then(|path| self.receive(ctx, path)));
        if !self.is_covered() {
            let keys = self.services.keys();
            let shortcuts = [
                (&actions::SAVE, Request::Save { then: None }),
                (&actions::LOAD, Request::Load),
                (&actions::OPEN, Request::Browse),
                (&actions::SHOW_KEYS, Request::Keys),
            ];
            let pressed = shortcuts.into_iter().filter(|(action, _)| keys.pressed(action));
            requests.extend(pressed.map(|(_, request)| request));
            self.services.settings.full_screen ^=
                self.services.keys().pressed(&actions::FULL_SCREEN);
            self.services.obey_mute();
        }
        requests
    }

    /// A file that the player has handed over goes to the top dialog, if that has a use for it.
    fn receive(&mut self, ctx: &Context, path: PathBuf) -> Option<Request> {
        let top = self.popups.last_mut();
        let is_taken = top.is_some_and(|popup| popup.take_file(ctx, &path, &mut self.services));
        (!is_taken).then(|| self.request_for_drop(path))
    }

    fn frame(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.finish_saving(&ctx);
        self.finish_opening(&ctx);
        let mut requests = self.listen(&ctx);
        self.show_stage(ui, &mut requests);
        if self.storage_notice.is_some() {
            self.storage_notice.take_if(|notice| notice.show(&ctx, &mut self.services).is_some());
        } else if self.opening.is_some() {
            self.opening.take_if(|opening| opening.show_until_cancelled(&ctx));
        } else if let Some(popup) = self.popups.last_mut() {
            requests.extend(popup.show(&ctx, &mut self.services));
        }
        for request in requests {
            self.handle(&ctx, request);
        }
        if let Stage::Game(session) = &mut self.stage {
            session.autosave(&ctx, &mut self.services);
            session.note_score(&mut self.services.settings.scores);
        }
        let is_covered = self.is_covered();
        self.services.sound(&ctx, &mut self.stage, is_covered);
        self.services.end_frame(&ctx);
    }

    fn show_stage(&mut self, ui: &mut Ui, requests: &mut Vec<Request>) {
        let (paused, silence) = (self.is_covered(), Keyboard::default());
        let Services { canvas, keyboard, settings, saves, toasts, page, .. } = &mut self.services;
        let keyboard = if paused { &silence } else { &*keyboard };
        let shell = Shell {
            canvas,
            keys: Keys { keyboard, bindings: &settings.keys },
            settings,
            saves,
            toasts,
            page: page.as_deref(),
            seconds: ui.input(|input| input.stable_dt).min(LONGEST_STEP),
            paused,
            name: "",
            unsaved: false,
            is_trial: false,
            requests,
        };
        match &mut self.stage {
            Stage::Title(title) => title.show(ui, shell),
            Stage::Game(session) => session.show(ui, shell),
            Stage::Editor(editor) => editor.show(ui, shell),
        }
    }
}

impl eframe::App for App {
    /// This also runs while the window is hidden, when it can still be asked to close.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let is_closing = ctx.input(|input| input.viewport().close_requested());
        if is_closing && !self.is_quitting && self.unsaved().is_some() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.popups.clear();
            self.opening = None;
            self.handle(ctx, Request::Go(Destination::Desktop));
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.guard(&ui.ctx().clone(), |app| app.frame(ui));
    }

    /// Cmd+Q on macOS comes straight here, with no chance to ask about unsaved changes.
    fn on_exit(&mut self) {
        self.safety_net.on_ending(turnkey_platform::Ending::Exit);
    }

    fn clear_color(&self, _: &eframe::egui::Visuals) -> [f32; 4] {
        colour::SUNKEN.to_normalized_gamma_f32()
    }
}
