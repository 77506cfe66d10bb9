//! The page that tells what an import changed and left out.

use eframe::egui::{RichText, Ui};
use turnkey_files::ImportReport;
use turnkey_prison::{Command, Lock, Prison};

use super::Page;
use crate::prison::PrisonScreen;
use crate::theme::colour::{self, Signals};
use crate::widgets::{Button, caption};

/// What is known about an imported prison until the game is left.
pub(in crate::prison) struct ImportNotes {
    report: ImportReport,
    warnings: Vec<String>,
}

impl PrisonScreen {
    /// Shows a prison that was just imported. It waits, with its notes open.
    pub(crate) fn imported(prison: Prison, report: ImportReport, warnings: Vec<String>) -> Self {
        Self {
            import: Some(ImportNotes { report, warnings }),
            page: Some(Page::Import),
            ..Self::paused(prison)
        }
    }

    pub(super) fn import_page(&mut self, ui: &mut Ui, _: Signals) {
        let Some(ImportNotes { report, warnings }) = &self.import else { return };
        let is_locked = |at: &&_| {
            self.prison.site().tile(**at).door().is_some_and(|door| door.lock == Lock::Shut)
        };
        let locked: Vec<_> = report.locked_doors.iter().filter(is_locked).collect();
        if !locked.is_empty() {
            caption(ui, "Locked doors");
            ui.label(format!(
                "Doors that were locked shut in the file, and still are: {}.",
                locked.len()
            ));
            if ui.add(Button::primary("Unlock them all")).clicked() {
                self.outbox.extend(locked.into_iter().map(|at| Command::Lock(*at, Lock::Normal)));
            }
        }
        if !warnings.is_empty() {
            caption(ui, "Notes on opening");
            warnings.iter().for_each(|warning| _ = ui.label(warning));
        }
        let mut shown = None;
        if !report.changes.is_empty() {
            caption(ui, &format!("Changes: {}. Click one to see it", report.changes.len()));
        }
        for change in &report.changes {
            let Some(at) = change.at else {
                ui.label(&change.what);
                continue;
            };
            let ink = if self.pin == Some(at) { colour::ACCENT } else { colour::TEXT };
            shown = shown
                .or(ui.link(RichText::new(change.to_string()).color(ink)).clicked().then_some(at));
        }
        shown.into_iter().for_each(|at| self.point_out(at));
    }
}
