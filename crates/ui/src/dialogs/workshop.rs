//! Choosing a dungeon to edit: a new one, one of the author's own, or a copy of one that cannot be changed.

use std::path::PathBuf;

use eframe::egui::{Context, Ui};
use turnkey_editor::{Project, THEMES, slug};
use turnkey_files::SaveFolder;
use turnkey_files::dungeon::{Adventure, is_editable};
use turnkey_platform::storage;

use super::{Popup, Wanted, entered, list_height};
use crate::editor::Opening;
use crate::editor::icons::BRUSH;
use crate::screen::{Destination, Request};
use crate::shell::Services;
use crate::theme::{colour, icons};
use crate::user_folder::UserFolder;
use crate::widgets::{
    Button, Dialog, Row, caption, focused_field, footer, list, marked, muted, segments,
};

pub(crate) struct Workshop {
    /// Where new dungeons go.
    home: PathBuf,
    own: Vec<PathBuf>,
    name: String,
    theme: &'static str,
    /// A game whose files are built in or packed, and the room that its hero is in.
    original: Option<(Adventure, String)>,
    fault: Option<String>,
    wants_keys: bool,
}

impl Workshop {
    pub(crate) fn new(saves: &SaveFolder, original: Option<(Adventure, String)>) -> Self {
        let home = UserFolder::Dungeons.beside(saves);
        let mut own = storage().paths_in(&home);
        own.retain(|path| storage().is_dir(path) && is_editable(path));
        own.sort();
        let first = original.as_ref().map_or("My dungeon", |it| it.0.game.world().name());
        let numbered = (2..u32::MAX).map(|number| format!("{first} {number}"));
        let mut names = [first.to_owned()].into_iter().chain(numbered);
        let name = names.find(|name| !storage().exists(&home.join(slug(name)))).unwrap_or_default();
        Self { home, own, name, theme: "", original, fault: None, wants_keys: true }
    }

    fn folder(&self) -> PathBuf {
        self.home.join(slug(&self.name))
    }

    fn create(&self) -> Result<Opening, String> {
        let (path, room) =
            (self.folder(), self.original.as_ref().map(|original| original.1.clone()));
        let made = match &self.original {
            _ if slug(&self.name).is_empty() => {
                return Err("Its name needs a letter or a digit.".into());
            }
            Some((adventure, _)) => {
                let files = adventure.package().map_err(|fault| fault.to_string())?;
                Project::create_from(
                    &path,
                    files.iter().map(|(path, bytes)| (path.as_str(), &**bytes)),
                )
            }
            None => Project::create(&path, self.name.trim(), self.theme),
        };
        made.map(|()| Opening { path, room }).map_err(|refusal| refusal.to_string())
    }

    fn own_dungeons(&self, ui: &mut Ui) -> Option<Opening> {
        let mut chosen = None;
        caption(ui, "Your dungeons");
        let height = list_height(ui.ctx(), 370.0, 160.0).min(32.0 * self.own.len() as f32);
        list(ui, height, |ui, scroll| {
            scroll.show(ui, |ui| {
                for path in &self.own {
                    let name = path.file_name().unwrap_or_default().to_string_lossy();
                    let remark = if Project::has_work_aside(path) { "Unsaved changes" } else { "" };
                    if ui.add(Row::new(BRUSH, &name).tint(colour::ACCENT).remark(remark)).clicked()
                    {
                        chosen = Some(Opening { path: path.clone(), room: None });
                    }
                }
            })
        });
        chosen
    }
}

impl Popup for Workshop {
    fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Request> {
        let is_copy = self.original.is_some();
        Dialog::new(if is_copy { "Edit a copy" } else { "Make a dungeon" }, 480.0).show(ctx, Request::Back, |ui| {
            let mut opening = (!self.own.is_empty()).then(|| self.own_dungeons(ui)).flatten();
            if is_copy {
                ui.label(muted("These dungeons are built in or packed, so the editor needs a copy of their files."));
            }
            caption(ui, if is_copy { "The copy's folder" } else { "A new one" });
            focused_field(ui, &mut self.name, "Its name", &mut self.wants_keys);
            if !is_copy {
                segments(ui, &mut self.theme, &THEMES.map(|(name, theme)| (theme, name)));
            }
            match &self.fault {
                Some(fault) => marked(ui, icons::WARNING, services.settings.signals().bad, fault),
                None if services.page.is_some() => _ = ui.label(muted("It is kept in this browser, among “Your files”.").small()),
                None => _ = ui.label(muted(format!("Its text files go in {}", self.folder().display())).small()),
            }
            let (create, browse) = footer(ui, |ui| {
                let create = ui.add(Button::primary("Create")).clicked() || entered(ui);
                // A browser cannot write to a folder of the player's.
                (create, services.page.is_none() && ui.add(Button::new("Open another")).clicked())
            });
            if create {
                opening = self.create().map_err(|fault| self.fault = Some(fault)).ok();
            }
            let go = opening.map(|opening| Request::Go(Destination::Editor(opening)));
            go.or(browse.then_some(Request::BrowseFor(Wanted::Dungeon)))
        })
    }
}
