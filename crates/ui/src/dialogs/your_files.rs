//! The files that a browser holds for the player, to download or delete.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use eframe::egui::{Context, Ui};
use turnkey_files::convert::pack_folder;
use turnkey_files::{SaveFolder, has_extension};
use turnkey_platform::storage;

use super::delete_button::DeleteButton;
use super::{Popup, list_height};
use crate::job::Job;
use crate::page::Page;
use crate::screen::Request;
use crate::shell::Services;
use crate::theme::{colour, icons};
use crate::user_folder::UserFolder;
use crate::widgets::{Button, Dialog, Row, footer, grouped, list, muted};

/// The dialog. It lists the files in every frame, so that it shows what other tabs write. They are all in memory.
#[derive(Default)]
pub(crate) struct YourFiles {
    chosen: Option<PathBuf>,
    delete: DeleteButton,
    /// What came of the last button.
    note: String,
    /// The download that is being packed.
    packing: Option<Job<(String, Vec<u8>)>>,
}

/// A file, or a folder that is downloaded as one zip file.
struct Item {
    path: PathBuf,
    name: String,
    kind: &'static str,
}

/// All that is stored in `home`, which holds the folder of saves.
fn items(home: &Path, saves: &SaveFolder) -> Vec<Item> {
    let sorted = |folder: &Path| {
        let mut paths = storage().paths_in(folder);
        paths.sort_by_cached_key(|path| path.to_string_lossy().to_lowercase());
        paths.into_iter()
    };
    let files = |folder| sorted(folder).filter(|path| !storage().is_dir(path));
    let named = files(saves.root()).map(|path| match has_extension(&path, "tk") {
        true => (path, "Script"),
        false => (path, "Save"),
    });
    let own = [
        (UserFolder::Dungeons, "Dungeon"),
        (UserFolder::Blueprints, "Blueprint"),
        (UserFolder::Mods, "Mod"),
        (UserFolder::Copies, "From another tab"),
    ]
    .into_iter()
    .flat_map(|(folder, kind)| sorted(&folder.beside(saves)).map(move |path| (path, kind)));
    let automatic = saves.list().into_iter().filter(|save| save.is_autosave);
    let automatic =
        automatic.map(|save| (save.path, if save.is_rescue { "Rescue" } else { "Autosave" }));
    let all = named.chain(own).chain(automatic).chain(files(home).map(|path| (path, "Settings")));
    all.filter_map(|(path, kind)| {
        let name = path.file_name()?.to_string_lossy().into_owned();
        (!name.starts_with('.')).then_some(Item { path, name, kind })
    })
    .collect()
}

fn size(path: &Path) -> u64 {
    let own = storage().metadata(path).map_or(0, |found| found.len);
    if storage().is_dir(path) {
        storage().paths_in(path).iter().map(|it| size(it)).sum()
    } else {
        own
    }
}

/// The name and the contents of a download: a file as it is, or a folder as a zip file.
pub(crate) fn as_download(path: &Path) -> io::Result<(String, Vec<u8>)> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Ok(match storage().is_dir(path) {
        true => (format!("{name}.zip"), pack_folder(path)?),
        false => (name.into_owned(), storage().read(path, u64::MAX)?),
    })
}

impl YourFiles {
    fn rows(&mut self, ui: &mut Ui, items: &[Item], services: &Services, unstored: &[PathBuf]) {
        list(ui, list_height(ui.ctx(), 240.0, 320.0), |ui, scroll| {
            scroll.show_rows(ui, 32.0, items.len(), |ui, in_sight| {
                if items.is_empty() {
                    ui.centered_and_justified(|ui| ui.label(muted("Nothing has been saved yet.")));
                }
                for Item { path, name, kind } in &items[in_sight] {
                    let (icon, tint, kind) = match unstored.iter().any(|it| it.starts_with(path)) {
                        true => (icons::WARNING, services.settings.signals().bad, "Not stored"),
                        false if storage().is_dir(path) => (icons::FOLDER, colour::ACCENT, *kind),
                        false => (icons::FILE, colour::ACCENT, *kind),
                    };
                    let remark = format!("{kind}, {} kB", grouped(size(path).div_ceil(1000)));
                    let row = Row::new(icon, name).tint(tint).remark(&remark);
                    if ui.add(row.on(self.chosen.as_ref() == Some(path))).clicked() {
                        self.chosen = Some(path.clone());
                    }
                }
            });
        });
    }

    fn start_download(&mut self, ctx: &Context, path: PathBuf) {
        self.note = "Packing…".into();
        self.packing =
            Some(Job::start(ctx, move || as_download(&path).map_err(|it| it.to_string())));
    }

    fn finish_download(&mut self, page: &dyn Page) {
        let Some(packed) = self.packing.as_ref().and_then(|job| job.wait(Duration::ZERO)) else {
            return;
        };
        self.packing = None;
        self.note = match packed {
            Ok((name, bytes)) => {
                page.download(&name, &bytes);
                format!("“{name}” has gone to your browser's downloads.")
            }
            Err(cause) => format!("That was not downloaded: {cause}."),
        };
    }
}

impl Popup for YourFiles {
    fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Request> {
        let (page, home) = (services.page.as_deref()?, services.saves.root().parent()?);
        let items = items(home, &services.saves);
        self.finish_download(page);
        Dialog::new("Your files", 600.0).show(ctx, Request::Back, |ui| {
            ui.label(muted(
                "This browser keeps them until it clears this site's data. Download what you care \
                 about: Turnkey on a desktop opens the same files.",
            ));
            self.rows(ui, &items, services, &page.unstored());
            // The line is kept while it is empty, so that the buttons stay where they are.
            ui.label(muted(&self.note));
            let chosen = items.iter().find(|item| Some(&item.path) == self.chosen.as_ref());
            footer(ui, |ui| {
                let one = ui.add_enabled(chosen.is_some(), Button::primary("Download")).clicked();
                let all = ui.add_enabled(!items.is_empty(), Button::new("Download all")).clicked();
                let wanted = chosen.filter(|_| one).map(|item| &*item.path).or(all.then_some(home));
                wanted.into_iter().for_each(|path| self.start_download(ctx, path.into()));
                let done = ui.add(Button::new("Done")).clicked();
                if let Some(note) = self.delete.show(ui, chosen.map(|it| (&*it.path, &*it.name))) {
                    self.note = note;
                }
                done.then_some(Request::Back)
            })
        })
    }
}
