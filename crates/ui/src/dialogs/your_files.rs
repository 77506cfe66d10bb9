//! The files that a browser holds for the player, to download or delete.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use eframe::egui::{Context, Ui};
use turnkey_files::convert::pack_folder;
use turnkey_files::{SaveFolder, has_extension};
use turnkey_platform::{SystemTime, storage};

use super::delete_button::DeleteButton;
use super::{Popup, age, list_height};
use crate::backup::restore;
use crate::editor::Editor;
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
    restoring: Option<Job<String>>,
    /// The dungeon that is open in the editor, which cannot be deleted.
    edited: Option<PathBuf>,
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

/// A file's size and when it was written. For a folder, the sum of its files and the newest of them.
fn size_and_date(path: &Path) -> (u64, Option<SystemTime>) {
    if !storage().is_dir(path) {
        return storage().metadata(path).map_or((0, None), |found| (found.len, found.modified));
    }
    let inner = storage().paths_in(path).into_iter().map(|it| size_and_date(&it));
    inner.fold((0, None), |(sum, newest), (size, date)| (sum + size, newest.max(date)))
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
    pub(crate) fn new(editor: Option<&Editor>) -> Self {
        let edited = editor.map(|editor| editor.project.root().to_owned());
        let note = match editor.is_some_and(Editor::is_unsaved) {
            true => "Your dungeon has unsaved changes. Save it first, or a download lacks them.",
            false => "",
        };
        Self { edited, note: note.into(), ..Self::default() }
    }

    /// Adds the files of a backup to the list.
    pub(crate) fn start_restoring(&mut self, ctx: &Context, backup: PathBuf, saves: &SaveFolder) {
        let saves = saves.clone();
        self.note = "Restoring…".into();
        self.restoring =
            Some(Job::start(ctx, move || restore(&backup, &saves).map_err(|it| it.to_string())));
    }

    fn finish_restoring(&mut self, services: &mut Services) {
        if let Some(result) = self.restoring.as_ref().and_then(|job| job.wait(Duration::ZERO)) {
            self.restoring = None;
            self.note = result.unwrap_or_else(|cause| format!("That was not restored: {cause}."));
            services.read_settings_again();
        }
    }

    fn rows(&mut self, ui: &mut Ui, items: &[Item], services: &Services, unstored: &[PathBuf]) {
        list(ui, list_height(ui.ctx(), 240.0, 320.0), |ui, scroll| {
            scroll.show_rows(ui, 32.0, items.len(), |ui, in_sight| {
                if items.is_empty() {
                    ui.add_space(24.0);
                    ui.vertical_centered(|ui| ui.label(muted("Nothing has been saved yet.")));
                }
                for Item { path, name, kind } in &items[in_sight] {
                    let (icon, tint, kind) = match unstored.iter().any(|it| it.starts_with(path)) {
                        true => (icons::WARNING, services.settings.signals().bad, "Not stored"),
                        false if storage().is_dir(path) => (icons::FOLDER, colour::ACCENT, *kind),
                        false => (icons::FILE, colour::ACCENT, *kind),
                    };
                    let (size, written) = size_and_date(path);
                    let mut remark = format!("{kind}, {} kB", grouped(size.div_ceil(1000)));
                    if Some(path) == self.edited.as_ref() {
                        remark += ", open in the editor";
                    } else if let Some(written) = written {
                        remark += &format!(", {}", age(written));
                    }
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
        self.finish_restoring(services);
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
                let deletable = chosen.filter(|item| Some(&item.path) != self.edited.as_ref());
                if let Some(note) = self.delete.show(ui, deletable.map(|it| (&*it.path, &*it.name)))
                {
                    self.note = note;
                }
                done.then_some(Request::Back)
            })
        })
    }
}
