//! Following an author's edits while the game runs.

use std::cell::OnceCell;
use std::sync::Arc;

use eframe::egui::Context;
use turnkey_files::dungeon::{Adventure, Watcher};
use turnkey_files::source::Diagnostic;

use super::checker::Checker;

#[derive(Default)]
pub(super) struct Reloader {
    /// Made on the first frame. The built-in world has none.
    watcher: OnceCell<Option<Watcher>>,
    /// The errors and warnings of the last reading, until the player hides them.
    pub(super) faults: Vec<Diagnostic>,
    /// Whether the files are broken, and the game is on an earlier version of them.
    is_stale: bool,
    pub(super) checker: Checker,
}

impl Reloader {
    /// Reads the files if they have been saved, and says whether the game is now on new ones.
    pub(super) fn poll(&mut self, ctx: &Context, adventure: &mut Adventure) -> bool {
        let is_new = self.reload(ctx, adventure);
        if let Some(verdict) = self.checker.poll(ctx, adventure) {
            // These include what reading the files warned of.
            self.faults.clone_from(&verdict.warnings);
        }
        is_new
    }

    fn reload(&mut self, ctx: &Context, adventure: &mut Adventure) -> bool {
        self.watcher.get_or_init(|| {
            let ctx = ctx.clone();
            adventure.watch(move || ctx.request_repaint())
        });
        if !self.watcher.get_mut().and_then(Option::as_mut).is_some_and(Watcher::changed) {
            return false;
        }
        // The watcher learns in the next frame of any new folders that this reading looks into.
        ctx.request_repaint();
        let (before, was_stale) = (adventure.game.world().clone(), self.is_stale);
        let errors = adventure.reload().err();
        self.is_stale = errors.is_some();
        let is_new = !Arc::ptr_eq(&before, adventure.game.world()) || (was_stale && !self.is_stale);
        if is_new || self.is_stale {
            self.faults = errors.unwrap_or_else(|| adventure.warnings().to_vec());
            self.checker.files_changed(!self.is_stale);
        }
        is_new
    }

    /// Hides the faults and the verdict, and says whether any were shown.
    pub(super) fn hide(&mut self) -> bool {
        !std::mem::take(&mut self.faults).is_empty() | self.checker.status.take().is_some()
    }
}
