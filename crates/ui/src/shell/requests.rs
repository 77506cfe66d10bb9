//! Carrying out what screens and dialogs ask for.

use eframe::egui::{Context, ViewportCommand};
use turnkey_files::{has_extension, mods};
use turnkey_platform::storage;
use turnkey_prison::{Prison, Setup};

use super::opening::Opening;
use super::session::Session;
use super::title::Title;
use super::{App, Stage};
use crate::dialogs::{
    BreakOut, Campaign, FilePicker, Guard, ImportChoice, KeyList, LoadGame, Menu, ModList,
    NewPrison, Notice, Popup, Preferences, SaveGame, VolumeChoice, Wanted, Workshop, YourFiles,
    as_download,
};
use crate::faults::report;
use crate::keys::Scope;
use crate::prison::PrisonScreen;
use crate::screen::{Destination, Request};

impl App {
    pub(super) fn handle(&mut self, ctx: &Context, request: Request) {
        ctx.request_repaint();
        match request {
            Request::Menu => self.pop_up(Menu(self.scope())),
            Request::NewPrison { career } => self.pop_up(NewPrison::new(career)),
            Request::Campaign => self.pop_up(Campaign::new(ctx, &self.services)),
            Request::Mods => self.pop_up(ModList::new(ctx, &self.services)),
            Request::Autosave => {
                if let Stage::Game(session) = &mut self.stage {
                    session.start_autosave(ctx, &self.services);
                }
            }
            Request::Export => self.export(),
            Request::BreakOut => self.break_out(ctx),
            Request::Load => self.pop_up(LoadGame::new(&self.services.saves)),
            Request::Browse | Request::BrowseFor(_) if self.services.page.is_some() => {
                self.services.page.iter().for_each(|page| page.pick_files());
            }
            Request::Browse => self.pop_up(FilePicker::new(&self.services, Wanted::Game)),
            Request::BrowseFor(wanted) => self.pop_up(FilePicker::new(&self.services, wanted)),
            Request::Workshop => self.pop_up(Workshop::new(&self.services.saves, None)),
            Request::Edit => self.edit_game(ctx),
            Request::ImportModel(path) => self.import_model(&path),
            Request::YourFiles => self.pop_up(YourFiles::new(self.editor())),
            Request::CopyLink => self.copy_link(),
            Request::Settings => self.pop_up(Preferences),
            Request::Volumes => self.pop_up(VolumeChoice::default()),
            Request::Keys => self.pop_up(KeyList::new(self.scope())),
            Request::Back => drop(self.popups.pop()),
            Request::Save { then } if self.editor().is_some() => self.save_project(ctx, then),
            Request::Save { then } => match self.session().and_then(Session::home) {
                Some(home) => self.save(ctx, home.to_owned(), then),
                None => self.ask_for_name(then),
            },
            Request::SaveAs => self.ask_for_name(None),
            Request::SaveTo { path, then } => self.save(ctx, path, then),
            Request::Go(destination) => match self.unsaved() {
                Some(name) => self.pop_up(Guard { name, destination }),
                None => self.go(ctx, destination),
            },
            Request::Abandon(destination) => {
                self.popups.pop();
                self.editor().iter().for_each(|editor| editor.project.discard_aside());
                self.go(ctx, destination);
            }
        }
    }

    /// Whose keys are in force. The title screen lists the prison's.
    fn scope(&self) -> Scope {
        let game = self.session().map(|session| session.screen.scope());
        game.or(self.editor().map(|editor| editor.scope())).unwrap_or(Scope::Prison)
    }

    pub(crate) fn pop_up(&mut self, popup: impl Popup + 'static) {
        self.popups.push(Box::new(popup));
    }

    fn ask_for_name(&mut self, then: Option<Destination>) {
        if let Some(session) = self.session() {
            let mut dialog =
                SaveGame::new(session.name(), session.home(), then, &self.services.saves);
            dialog.was_replaced = session.was_replaced();
            self.pop_up(dialog);
        }
    }

    fn export(&mut self) {
        let Some(session) = self.session() else { return };
        let written = session.export(&self.services.saves).and_then(|path| {
            let Some(page) = &self.services.page else { return Ok(path.display().to_string()) };
            // A game that was loaded or imported comes with the save that its script starts from.
            let start = Some(path.with_extension("start.tksave")).filter(|it| storage().exists(it));
            let mut names = Vec::new();
            for file in [path].into_iter().chain(start) {
                let (name, bytes) = as_download(&file).map_err(|error| error.to_string())?;
                page.download(&name, &bytes);
                names.push(name);
            }
            Ok(names.join("\n"))
        });
        let notice = match written {
            Ok(file) => {
                let summary = match (&self.services.page, file.lines().count()) {
                    (None, _) => {
                        "Open this script, or give it to “turnkey run”, to replay the game."
                    }
                    (_, 1) => "This script is in your downloads. Open it to replay the game.",
                    _ => "These files are in your downloads. Open both at once to replay the game.",
                };
                Notice::new("Exported", summary.to_owned(), file)
            }
            Err(cause) => {
                Notice::error("That was not exported", "Your game is as it was.".to_owned(), cause)
            }
        };
        self.pop_up(notice);
    }

    fn break_out(&mut self, ctx: &Context) {
        let Some(session) = self.session() else { return };
        if let Some(prison) = session.prison() {
            self.pop_up(BreakOut::start(ctx, prison.clone(), session.name(), &self.services.saves));
        }
    }

    pub(super) fn go(&mut self, ctx: &Context, destination: Destination) {
        match destination {
            Destination::Title => {
                self.popups.clear();
                self.stage = Stage::Title(Box::new(Title::new(&self.services)));
                ctx.send_viewport_cmd(ViewportCommand::Title("Turnkey".to_owned()));
            }
            Destination::Desktop => {
                self.is_quitting = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            Destination::EmptyPrison { side, seed, career, rules } => {
                let mut setup = Setup::new(side, side);
                (setup.seed, setup.career, setup.rules) = (seed, career, rules);
                self.start_empty(ctx, setup);
            }
            Destination::Scenario { scenario, difficulty, seed } => {
                self.services.toasts.clear();
                self.opening = Some(Opening::making(ctx, &scenario.def().label, move || {
                    let prison = mods::start(scenario, difficulty, seed);
                    Ok((prison.map_err(|faults| report(&faults))?.into(), Vec::new()))
                }));
            }
            Destination::SamplePrison => {
                self.play(ctx, Session::showing(Box::new(PrisonScreen::sample()), "Sample prison"));
            }
            Destination::BuiltInDungeons => match crate::dungeon::built_in_world() {
                Ok((game, name)) => self.play(ctx, Session::new(game, &name)),
                Err(fault) => self.services.toasts.warn(fault),
            },
            Destination::File(path) if has_extension(&path, "prison") => {
                self.pop_up(ImportChoice(path))
            }
            Destination::File(path) => self.opening = Some(Opening::start(ctx, path, None)),
            Destination::Link(link) => self.open_link(ctx, &link),
            Destination::Blueprint(blueprint) => self.show_blueprint(ctx, blueprint),
            Destination::Editor(opening) => self.open_editor(ctx, &opening),
            Destination::Import { path, career } => {
                self.services.toasts.clear();
                let mut how = turnkey_files::Opening::default();
                how.career = career;
                self.opening = Some(Opening::reading(ctx, path, how));
            }
            Destination::Mended { path, room } => {
                self.opening = Some(Opening::start(ctx, path, room))
            }
        }
    }

    /// Mods are read in the background. Without any, the game starts at once.
    fn start_empty(&mut self, ctx: &Context, mut setup: Setup) {
        let name = if setup.career { "New career" } else { "New prison" };
        if self.services.settings.mods.is_empty() {
            return match Prison::new(setup) {
                Ok(prison) => self.play(ctx, Session::new(prison.into(), name)),
                Err(refusal) => self.services.toasts.warn(refusal.to_string()),
            };
        }
        let mods = self.services.chosen_mods();
        self.opening = Some(Opening::making(ctx, name, move || {
            let (stack, notes) = mods.load();
            setup.content = stack.content();
            Ok((Prison::new(setup).map_err(|refusal| refusal.to_string())?.into(), notes))
        }));
    }

    pub(super) fn play(&mut self, ctx: &Context, session: Session) {
        session.name_window(ctx);
        self.popups.clear();
        self.stage = Stage::Game(Box::new(session));
    }
}
