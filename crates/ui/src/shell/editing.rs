//! Entering, saving and leaving the editor.

use std::path::{Path, PathBuf};

use eframe::egui::{Context, ViewportCommand};
use turnkey_editor::{Import, Project};
use turnkey_files::{blueprint, has_extension};

use super::{App, Stage};
use crate::dialogs::{Notice, Workshop};
use crate::editor::{Editor, Opening};
use crate::faults::report;
use crate::screen::{Destination, Request};

impl App {
    /// The open editor.
    pub(crate) fn editor(&self) -> Option<&Editor> {
        if let Stage::Editor(editor) = &self.stage { Some(editor) } else { None }
    }

    pub(super) fn edit(&mut self, ctx: &Context, project: Project, room: Option<&str>) {
        let editor = Editor::new(project, room);
        ctx.send_viewport_cmd(ViewportCommand::Title(format!(
            "{} – Turnkey editor",
            editor.name()
        )));
        self.popups.clear();
        self.stage = Stage::Editor(Box::new(editor));
    }

    pub(super) fn open_editor(&mut self, ctx: &Context, Opening { path, room }: &Opening) {
        if !self.services.can_change(path) {
            let advice = "Zip the dungeon's folder, open the zip file, and choose “Edit this dungeon” in the menu.";
            let summary = "A browser cannot save to a file on your computer.";
            return self.pop_up(Notice::new("That did not open", summary.into(), advice));
        }
        match Project::open(path) {
            Ok(project) => self.edit(ctx, project, room.as_deref()),
            Err(fault) => self.pop_up(Notice::error(
                "That did not open",
                "It cannot be edited.".into(),
                report(&[fault]),
            )),
        }
    }

    /// Goes from a dungeon that is being played to its editor. The game is autosaved, and so needs no question.
    pub(super) fn edit_game(&mut self, ctx: &Context) {
        let Stage::Game(session) = &mut self.stage else { return };
        let Some(adventure) = session.adventure().cloned() else { return };
        let was_unsaved = session.is_unsaved();
        let room = format!("{}/{}", adventure.game.dungeon().id, adventure.game.room().name);
        let Some(path) = adventure.file().filter(|path| self.services.can_change(path)) else {
            return self.pop_up(Workshop::new(&self.services.saves, Some((adventure, room))));
        };
        if was_unsaved {
            session.start_autosave(ctx, &self.services);
        }
        self.open_editor(ctx, &Opening { path, room: Some(room) });
        if was_unsaved && self.editor().is_some() {
            self.services.toasts.confirm("Your game was autosaved.");
        }
    }

    /// A save that fails leaves the author where they were, with their work.
    pub(super) fn save_project(&mut self, ctx: &Context, then: Option<Destination>) {
        let Stage::Editor(editor) = &mut self.stage else { return };
        let saved = editor.save(&mut self.services.toasts);
        self.popups.clear();
        match saved {
            // The editor asks about that itself.
            Err(cause) if editor.project.clashes().next().is_some() => {
                self.services.toasts.warn(cause)
            }
            Err(cause) => self.pop_up(Notice::error(
                "That was not saved",
                "Your changes are still here.".into(),
                cause,
            )),
            Ok(news) => {
                self.services.toasts.confirm(news);
                then.into_iter().for_each(|destination| self.go(ctx, destination));
            }
        }
    }

    /// A model that is dropped on the editor is imported, and a dungeon is edited. A blueprint is shown, and any other file is played.
    pub(super) fn request_for_drop(&self, path: PathBuf) -> Request {
        match self.editor() {
            Some(_) if Import::suits(&path) => Request::ImportModel(path),
            Some(_) if turnkey_files::dungeon::is_editable(&path) => {
                Request::Go(Destination::Editor(Opening { path, room: None }))
            }
            _ => {
                Request::Go(match has_extension(&path, "tk").then(|| blueprint::from_file(&path)) {
                    Some(Ok(blueprint)) => Destination::Blueprint(blueprint),
                    _ => Destination::File(path),
                })
            }
        }
    }

    pub(super) fn import_model(&mut self, path: &Path) {
        if let Stage::Editor(editor) = &mut self.stage {
            self.popups.clear();
            editor.import(path, &mut self.services.toasts);
        }
    }

    /// A command changes the files only once it has been worked out in full, so after a panic they are whole.
    pub(super) fn recover_editor(&mut self, ctx: &Context, cause: &str) {
        let Some(editor) = self.editor() else { return };
        let snapshot = editor.project.snapshot();
        let kept = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| snapshot.set_aside()));
        let summary = match kept {
            Ok(Ok(())) => {
                "Sorry. Your files are unharmed, and any unsaved work comes back when you edit them again."
            }
            _ => "Sorry. Your files are unharmed, but your latest unsaved work could not be kept.",
        };
        self.go(ctx, Destination::Title);
        self.pop_up(Notice::new(
            "A bug stopped the editor",
            summary.into(),
            format!("The fault: {cause}"),
        ));
        ctx.request_repaint();
    }
}
