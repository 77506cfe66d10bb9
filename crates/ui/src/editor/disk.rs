//! Saving, following changes on disk, and keeping the checker going.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use eframe::egui::{Context, Label, RichText, Ui};
use turnkey_editor::{Keep, Project};
use turnkey_files::dungeon::Watcher;

use super::Editor;
use super::panels::changed_lines;
use crate::screen::Shell;
use crate::theme::{colour, font};
use crate::toasts::Toasts;
use crate::widgets::{Button, Dialog, caption, footer, muted, plural, well};

/// Unsaved work is set aside at most this many seconds after it was done.
const SECONDS_AT_RISK: f64 = 20.0;

pub(super) struct Disk {
    /// Made on the first frame.
    watcher: Option<Option<Watcher>>,
    folders: Arc<Mutex<Vec<PathBuf>>>,
    /// Whether the disk has changed, and is to be looked at once the gesture in hand is over.
    is_stale: bool,
    /// The revision that was last set aside, and when a later one was first seen.
    aside: (u64, Option<f64>),
    /// Whether the project opened with work that an earlier run did not save.
    has_recovered: bool,
    /// Whether the question about a clash has been closed. It comes back at the next save.
    is_clash_put_off: bool,
}

impl Disk {
    pub(super) fn new(project: &Project) -> Self {
        let (folders, aside) =
            (Arc::new(Mutex::new(vec![project.root().to_owned()])), (project.revision(), None));
        Self {
            watcher: None,
            folders,
            is_stale: false,
            aside,
            has_recovered: project.is_unsaved(),
            is_clash_put_off: false,
        }
    }
}

impl Editor {
    /// Writes all that has changed, and returns what to tell the author.
    pub(crate) fn save(&mut self, toasts: &mut Toasts) -> Result<String, String> {
        self.finish_typing(toasts);
        self.disk.is_clash_put_off = false;
        let saved = self.project.save();
        self.drop_stale_selection();
        match saved.map_err(|refusal| refusal.to_string())? {
            _ if self.typing.refused.is_some() => Err(
                "What you typed in a field is not allowed there. Mend it, or drop it with Escape. All else is saved.".into(),
            ),
            0 => Ok("Everything is saved already".into()),
            files => Ok(format!("Saved {}", plural(files as u64, "file"))),
        }
    }

    pub(super) fn follow_disk(&mut self, ctx: &Context, shell: &mut Shell<'_>) {
        if std::mem::take(&mut self.disk.has_recovered) {
            shell.toasts.confirm("Your unsaved work from last time is back. Undo drops it.");
        }
        self.project.take_warnings().into_iter().for_each(|warning| shell.toasts.warn(warning));
        let watcher = self.disk.watcher.get_or_insert_with(|| {
            let ctx = ctx.clone();
            Watcher::new(self.disk.folders.clone(), move || ctx.request_repaint()).ok()
        });
        self.disk.is_stale |= watcher.as_mut().is_some_and(Watcher::changed);
        if ctx.input(|input| input.pointer.primary_down()) {
            return;
        }
        if std::mem::take(&mut self.disk.is_stale) {
            if let Some(outline) = self.project.refresh() {
                let others = outline.files.len() - 1;
                let others = if others == 0 {
                    String::new()
                } else {
                    format!(" and {}", plural(others as u64, "other file"))
                };
                shell.toasts.confirm(format!("Took up changes to {}{others}", outline.files[0]));
            }
            self.view.shapes = Default::default();
            self.drop_stale_selection();
        }
        if self.disk.aside.0 != self.project.revision() {
            let left = *self.disk.aside.1.get_or_insert(ctx.time()) + SECONDS_AT_RISK - ctx.time();
            if left > 0.0 && self.project.is_unsaved() {
                return ctx.request_repaint_after(Duration::from_secs_f64(left));
            }
            self.set_work_aside(shell.toasts);
        }
    }

    /// Keeps a copy of any work that has been done since the last one.
    pub(super) fn set_work_aside(&mut self, toasts: &mut Toasts) {
        let revision = self.project.revision();
        if std::mem::replace(&mut self.disk.aside, (revision, None)).0 != revision
            && let Err(error) = self.project.snapshot().set_aside()
        {
            toasts.warn(format!("The dungeon's folder cannot be written to: {error}."));
        }
    }

    pub(super) fn is_asking_about_clash(&self) -> bool {
        !self.disk.is_clash_put_off && self.project.clashes().next().is_some()
    }

    pub(super) fn check(&mut self, ctx: &Context) {
        let waker = ctx.clone();
        self.checker.poll(&self.project, Duration::ZERO, move || waker.request_repaint());
        if let Some(report) = self.checker.report() {
            self.disk
                .folders
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .clone_from(&report.folders);
        }
    }

    pub(super) fn ask_about_clash(&mut self, ctx: &Context) {
        self.disk.is_clash_put_off &= self.project.clashes().next().is_some();
        let clash = self.project.clashes().next().filter(|_| self.is_asking_about_clash());
        let Some((path, theirs)) = clash else { return };
        let (path, versions) = (path.clone(), [self.project.files().bytes(path), theirs]);
        let can_merge = self.project.merged(&path).is_some();
        let texts = versions.map(|bytes| bytes.map(|bytes| String::from_utf8_lossy(bytes)));
        let answer = Dialog::new("This file was also changed outside", 720.0).show(ctx, None, |ui| {
            ui.label(muted(format!("{path} has changed on disk, and has unsaved changes here. Whichever you keep, Undo leads to the other.")));
            ui.columns(2, |columns| {
                for (index, title) in ["Only in the editor", "Only on disk"].into_iter().enumerate() {
                    caption(&mut columns[index], title);
                    columns[index].push_id(index, |ui| own_lines(ui, texts[index].as_deref(), texts[1 - index].as_deref()));
                }
            });
            footer(ui, |ui| {
                let both = can_merge && ui.add(Button::primary("Keep both")).clicked();
                let mine = ui.add(Button::new("Keep mine")).clicked().then_some(Keep::Mine);
                let mine = mine.or(both.then_some(Keep::Both));
                mine.or(ui.add(Button::new("Take the disk's")).clicked().then_some(Keep::Theirs))
            })
            .map(Some)
        });
        match answer {
            Some(Some(keep)) => {
                self.project.settle(&path, keep);
                self.drop_stale_selection();
            }
            Some(None) => self.disk.is_clash_put_off = true,
            None => {}
        }
    }
}

/// The lines of one version that the other lacks.
fn own_lines(ui: &mut Ui, own: Option<&str>, other: Option<&str>) {
    well(ui, 200.0, |ui| {
        let Some(own) = own else {
            ui.label(muted("It has been deleted."));
            return;
        };
        let lines =
            own.lines().zip(changed_lines(own, other.unwrap_or_default())).filter(|line| line.1);
        let text = lines.take(200).map(|line| line.0).collect::<Vec<_>>().join("\n");
        let text = if text.is_empty() {
            muted("No line of its own.")
        } else {
            RichText::new(text).font(font::code()).color(colour::TEXT)
        };
        ui.add(Label::new(text).selectable(true));
    });
}
