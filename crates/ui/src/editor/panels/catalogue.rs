//! The Dungeon page: a list of all that the rooms share, and the form of one entry.

use eframe::egui::{Align, Layout, Rect, Ui, Vec2, vec2};
use turnkey_editor::{Command, FilePath, Subject, Topic, Value, ready_made, slug, stem};

use crate::editor::form::{Menu, Offer};
use crate::editor::{Editor, icons};
use crate::screen::Shell;
use crate::theme::{self, Icon};
use crate::widgets::{Row, caption, model_thumbnail, muted, scroll_within};

const LIST_WIDTH: f32 = 224.0;
const FORM_WIDTH: f32 = 520.0;
const PICTURE_WIDTH: f32 = 190.0;

/// The state of the Dungeon page.
pub(crate) struct Catalogue {
    /// The entry whose form is shown. With none, the page shows the tile designs.
    pub(crate) entry: Option<Subject>,
    /// A cache of the switches' names, with the dungeon and the revision that they were read from.
    switches: Option<((FilePath, u64), Vec<String>)>,
}

impl Catalogue {
    /// Open at the form of the dungeon itself.
    pub(crate) fn of(dungeon: &FilePath) -> Self {
        Self { entry: Some(Subject::Dungeon(dungeon.clone())), switches: None }
    }
}

/// An objective in a few words.
fn goal(keys: &Value) -> String {
    let goals =
        [("collect", "Collect"), ("reach", "Reach"), ("defeat", "Defeat"), ("switches", "Turn on")];
    let names =
        |value: &Value| value.counted().iter().map(|it| it.0).collect::<Vec<_>>().join(", ");
    goals
        .iter()
        .find_map(|(key, verb)| Some(format!("{verb} {}", names(keys.get(key)?))))
        .unwrap_or("No goal".into())
}

impl Editor {
    pub(super) fn catalogue(&mut self, ui: &mut Ui, height: f32, shell: &mut Shell<'_>) {
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(
                vec2(LIST_WIDTH, height),
                Layout::top_down(Align::Min),
                |ui| {
                    scroll_within(height)
                        .id_salt("entries")
                        .auto_shrink(false)
                        .show(ui, |ui| self.entries(ui));
                },
            );
            ui.add_space(10.0);
            let width = ui.available_width();
            let has_picture = width > FORM_WIDTH + PICTURE_WIDTH;
            let size = vec2(if has_picture { FORM_WIDTH } else { width }, height);
            ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
                let entry = self.catalogue.entry.clone();
                scroll_within(height).id_salt(&entry).auto_shrink(false).show(
                    ui,
                    |ui| match &entry {
                        _ if self.project.files().top(&self.dungeon).is_none() => {
                            ui.label(muted(format!(
                                "{} cannot be read. Mend it in a text editor.",
                                self.dungeon
                            )));
                        }
                        Some(subject) => self.entry_form(ui, subject),
                        None => self.designs(ui, shell),
                    },
                );
            });
            if has_picture {
                self.portrait(ui);
            }
        });
    }

    /// A picture of the item or the enemy whose form is shown.
    fn portrait(&mut self, ui: &Ui) {
        let model = match &self.catalogue.entry {
            Some(Subject::Item(file, name)) => {
                self.project.files().model_of(file, Topic::Item, name)
            }
            Some(Subject::Enemy(file, name) | Subject::Phase(file, name, _)) => {
                self.project.files().model_of(file, Topic::Enemy, name)
            }
            _ => return,
        };
        let middle = ui.available_rect_before_wrap().center_top() + vec2(0.0, 120.0);
        let square = Rect::from_center_size(middle, Vec2::splat(PICTURE_WIDTH - 30.0));
        self.models
            .get(&self.project, &model)
            .iter()
            .for_each(|model| model_thumbnail(ui, model, square));
    }

    fn entry_row(
        &mut self,
        ui: &mut Ui,
        icon: Icon,
        (text, remark): (&str, &str),
        entry: Option<Subject>,
    ) {
        let is_on = match (&self.catalogue.entry, &entry) {
            (Some(Subject::Phase(_, shown, _)), Some(Subject::Enemy(_, name))) => shown == name,
            (shown, _) => *shown == entry,
        };
        if ui.add(Row::new(icon, text).height(26.0).remark(remark).on(is_on)).clicked() {
            self.catalogue.entry = entry;
        }
    }

    /// A menu that adds a subject by a name that is chosen or typed.
    fn adder(
        &mut self,
        ui: &mut Ui,
        (text, own): (&str, &'static str),
        topic: Option<Topic>,
        make: impl Fn(&Self, String) -> Subject,
    ) {
        let menu = Menu { name: text, text, picture: None, is_faint: true, own };
        let chosen = menu.show(ui, || {
            let (files, Some(topic)) = (self.project.files(), topic) else { return Vec::new() };
            let (taken, format) = (
                files.names(&self.dungeon, topic),
                files.tileset(&self.dungeon).map_or(2, |it| it.format),
            );
            let offer = |name| Offer {
                picture: self
                    .models
                    .get(&self.project, &files.model_of(&self.dungeon, topic, name)),
                remark: "stock",
                ..Offer::new(name)
            };
            ready_made(topic, format)
                .into_iter()
                .filter(|name| !taken.iter().any(|it| it == name))
                .map(offer)
                .collect()
        });
        let command = chosen.map(|name| Command::Add(make(self, name)));
        self.orders.extend(command);
    }

    fn entries(&mut self, ui: &mut Ui) {
        let (files, dungeon) = (self.project.files().clone(), self.dungeon.clone());
        let (file, is_new) =
            (|| dungeon.clone(), files.tileset(&dungeon).is_some_and(|it| it.format > 1));
        let section = |ui: &mut Ui, title: &str| {
            ui.add_space(9.0);
            caption(ui, title);
            ui.add_space(2.0);
        };
        ui.spacing_mut().item_spacing.y = 1.0;
        if let Some(world) = files.world() {
            self.entry_row(
                ui,
                theme::icons::PIECES,
                ("The world", ""),
                Some(Subject::World(world.clone())),
            );
        }
        self.entry_row(ui, theme::icons::HOME, ("The dungeon", ""), Some(Subject::Dungeon(file())));
        self.entry_row(ui, theme::icons::FLOOR, ("Tile designs", ""), None);
        self.entry_row(ui, icons::THING, ("Models of things", ""), Some(Subject::Props(file())));
        if is_new {
            self.entry_row(ui, icons::SOUND, ("Sounds", ""), Some(Subject::Sounds(file())));
            self.entry_row(
                ui,
                theme::icons::WARNING,
                ("The alarm", ""),
                Some(Subject::Alarm(file())),
            );
        }

        section(ui, "Objectives");
        for (index, keys) in
            files.top(&dungeon).map_or(&[][..], |top| top.all("objective")).iter().enumerate()
        {
            self.entry_row(
                ui,
                theme::icons::FLAG,
                (&goal(keys), ""),
                Some(Subject::Objective(file(), index)),
            );
        }
        if ui.add(Row::new(theme::icons::PLUS, "Add an objective").plain().height(26.0)).clicked() {
            self.orders.push(Command::Add(Subject::Objective(file(), 0)));
        }
        section(ui, "Items");
        for name in files.listed(&dungeon, "items") {
            self.entry_row(
                ui,
                theme::icons::KEY,
                (&name, ""),
                Some(Subject::Item(file(), name.clone())),
            );
        }
        self.adder(
            ui,
            ("Add an item", "Find, or type a new name"),
            Some(Topic::Item),
            |_, name| Subject::Item(file(), name),
        );
        section(ui, "Enemies");
        for name in files.listed(&dungeon, "enemies") {
            self.entry_row(
                ui,
                crate::dungeon::icons::SWORD,
                (&name, ""),
                Some(Subject::Enemy(file(), name.clone())),
            );
        }
        self.adder(
            ui,
            ("Add an enemy", "Find, or type a new name"),
            Some(Topic::Enemy),
            |_, name| Subject::Enemy(file(), name),
        );

        let switches = self.switches();
        if !switches.is_empty() {
            section(ui, "Switches");
        }
        for name in switches {
            self.entry_row(
                ui,
                icons::SWITCH,
                (&name, ""),
                Some(Subject::Switch(file(), name.clone())),
            );
        }
        for legend in [Some(file()), self.room.clone().filter(|_| is_new)].into_iter().flatten() {
            section(
                ui,
                &if legend == dungeon {
                    "Legend".into()
                } else {
                    format!("Legend of {}", stem(&legend))
                },
            );
            ui.push_id(&legend, |ui| self.legend_rows(ui, &legend));
        }
        section(ui, "More dungeons");
        self.adder(ui, ("Add a dungeon after it", "Type its name"), None, |editor, name| {
            Subject::Dungeon(editor.project.files().new_dungeon(&slug(&name)))
        });
    }

    /// The dungeon's switches. Finding them reads every room, so they are kept until something changes.
    fn switches(&mut self) -> Vec<String> {
        let key = (self.dungeon.clone(), self.project.revision());
        self.catalogue.switches.take_if(|known| known.0 != key);
        self.catalogue
            .switches
            .get_or_insert_with(|| (key, self.project.files().names(&self.dungeon, Topic::Switch)))
            .1
            .clone()
    }

    fn legend_rows(&mut self, ui: &mut Ui, file: &FilePath) {
        for letter in self.project.files().legend(file) {
            let symbol = self.project.files().symbol(file, letter);
            let what =
                symbol.map_or("has an error".into(), |it| match (it.scenery(), it.things.last()) {
                    (Some(model), _) => stem(&model).to_owned(),
                    (_, thing) => {
                        thing.map_or(it.kind.name(), |thing| thing.0.name()).replace('_', " ")
                    }
                });
            self.entry_row(
                ui,
                theme::icons::LABEL,
                (&letter.to_string(), &what),
                Some(Subject::Symbol(file.clone(), letter)),
            );
        }
        self.adder(ui, ("Add a character", "Type one character"), None, |_, text| {
            Subject::Symbol(file.clone(), text.chars().next().unwrap_or(' '))
        });
    }
}
