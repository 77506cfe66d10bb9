//! Answering what happens in the web page: files, links, other tabs and trouble with storage.

use std::path::{Path, PathBuf};

use eframe::egui::{Context, Event};
use turnkey_editor::Import;
use turnkey_files::has_extension;

use super::App;
use crate::backup::is_backup;
use crate::dialogs::{Notice, Wanted, YourFiles};
use crate::page::PageNews;
use crate::screen::{Destination, Request};

const KEPT_FOR_NOW: &str =
    "What you save is kept only until this tab closes, and all that was stored before is unharmed.";

impl App {
    /// Deals with the page's news, and returns what that asks of the shell.
    pub(super) fn listen_to_page(&mut self, ctx: &Context) -> Vec<Request> {
        let Some(page) = self.services.page.clone() else { return Vec::new() };
        // A browser lets a page make sound only once it has been clicked or typed into.
        let is_touch = |event: &Event| {
            matches!(event, Event::Key { .. } | Event::PointerButton { pressed: false, .. })
        };
        if ctx.input(|input| input.events.iter().any(is_touch)) {
            self.services.audio.open_device_once(ctx);
        }
        page.news().into_iter().filter_map(|news| self.answer(ctx, news)).collect()
    }

    fn answer(&mut self, ctx: &Context, news: PageNews) -> Option<Request> {
        match news {
            PageNews::Files(paths) => return self.take_files(ctx, &paths),
            PageNews::Link(link) => return Some(Request::Go(Destination::Link(link))),
            PageNews::Unreadable(message) => {
                self.pop_up(Notice::new("That did not open", "Nothing has changed.".into(), message));
            }
            PageNews::StorageFull => self.warn_of_storage(
                "The browser's storage is full",
                "In “Your files”, in the menu, you can download your work, or delete something to make room.".into(),
            ),
            PageNews::StorageRefused(cause) => self.warn_of_storage(
                "The browser refuses to store files",
                format!("Download your work from “Your files”, in the menu.\n\nThe browser says: {cause}"),
            ),
            PageNews::StorageRecovered => {
                (self.has_storage_trouble, self.storage_notice) = (false, None);
                self.services.toasts.confirm("All your files are stored again.");
            }
            PageNews::OtherTabWrote => self.services.read_settings_again(),
            PageNews::CopyKept(path) => self.services.toasts.warn(format!(
                "Another tab wrote the same file. Its version is kept as “{}”.",
                path.file_name()?.display()
            )),
        }
        None
    }

    /// Restores a backup, or else opens the main one of the files that the player has handed over.
    fn take_files(&mut self, ctx: &Context, paths: &[PathBuf]) -> Option<Request> {
        let main = main_file(paths)?.clone();
        if is_backup(&main, &self.services.saves) {
            let mut dialog = YourFiles::new(self.editor());
            dialog.start_restoring(ctx, main, &self.services.saves);
            self.pop_up(dialog);
            return None;
        }
        // A script may open the saves that come with it.
        let is_needed = |path: &Path| has_extension(&main, "tk") && has_extension(path, "tksave");
        if paths.iter().filter(|path| is_game(path) && !is_needed(path)).count() > 1 {
            let name = main.file_name()?.display();
            self.services.toasts.warn(format!("Only one file opens at a time: “{name}”."));
        }
        self.receive(ctx, main)
    }

    /// The first time it is a dialog, and after that it does not interrupt.
    fn warn_of_storage(&mut self, title: &'static str, advice: String) {
        // A save has just been confirmed, which is no longer true.
        self.services.toasts.clear();
        if std::mem::replace(&mut self.has_storage_trouble, true) {
            self.services.toasts.warn(format!("{title}. Download your work from “Your files”."));
        } else {
            self.storage_notice = Some(Notice::new(title, KEPT_FOR_NOW.into(), advice));
        }
    }
}

fn is_game(path: &Path) -> bool {
    Wanted::Game.kind_of(path).is_some()
}

/// The file to open, of several that came together. The others may be a model's textures, or the
/// save that a script opens.
fn main_file(paths: &[PathBuf]) -> Option<&PathBuf> {
    paths
        .iter()
        .min_by_key(|path| (!has_extension(path, "tk"), !is_game(path), !Import::suits(path)))
}
