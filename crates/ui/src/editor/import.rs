//! The dialog that makes a tile, a prop, an enemy or an item of a model's file.

use std::path::Path;

use eframe::egui::{Context, Sense, Slider, TextureHandle, Ui, Vec2};
use turnkey_dungeon::TileType;
use turnkey_editor::{Command, Import, Ink, Kind, Purpose, Subject, Value};

use super::Editor;
use super::form::{choose, row};
use super::panels::{sentence, spaced};
use super::tool::Tool;
use crate::screen::Shell;
use crate::theme::{RADIUS, colour, icons};
use crate::toasts::Toasts;
use crate::widgets::{
    Button, Dialog, check_box, field, footer, marked, model_picture, muted, picture, segments,
};

const PREVIEW_SIDE: f32 = 250.0;

pub(super) struct Importing {
    import: Import,
    /// The scale that was guessed. The slider runs from a tenth of it to ten times it.
    guess: f32,
    /// The picture, and what it is of.
    picture: Option<(Import, Option<TextureHandle>)>,
    refusal: Option<String>,
}

impl Editor {
    /// Asks what to make of a model's file.
    pub(crate) fn import(&mut self, path: &Path, toasts: &mut Toasts) {
        match Import::read(path) {
            Ok(import) => {
                self.importing =
                    Some(Importing { guess: import.scale, import, picture: None, refusal: None })
            }
            Err(refusal) => toasts.warn(refusal.to_string()),
        }
    }

    pub(super) fn show_import(&mut self, ctx: &Context, shell: &mut Shell<'_>) {
        let Some(importing) = &mut self.importing else { return };
        let types: Vec<_> = self
            .project
            .files()
            .tileset(&self.dungeon)
            .into_iter()
            .flat_map(|it| it.types())
            .collect();
        let answer = Dialog::new("Import a model", 620.0).show(ctx, false, |ui| {
            ui.horizontal_top(|ui| {
                importing.preview(ui);
                ui.vertical(|ui| importing.choices(ui, &types));
            });
            let faults = importing.refusal.iter().map(|it| (it, shell.settings.signals().bad));
            for (note, tint) in
                faults.chain(importing.import.notes.iter().map(|it| (it, colour::CAUTION))).take(3)
            {
                marked(ui, icons::WARNING, tint, muted(sentence(note)));
            }
            footer(ui, |ui| {
                let done = ui.add(Button::primary("Import")).clicked().then_some(true);
                done.or(ui.add(Button::new("Cancel")).clicked().then_some(false))
            })
        });
        let command =
            Command::Import { dungeon: self.dungeon.clone(), import: importing.import.clone() };
        match answer.map(|is_wanted| is_wanted.then(|| self.project.plan(&command))) {
            Some(Some(Err(refusal))) => importing.refusal = Some(refusal.to_string()),
            Some(Some(Ok(plan))) => {
                self.importing = None;
                self.execute(&command, shell.toasts);
                plan.subject.into_iter().for_each(|subject| self.take_up(subject));
            }
            Some(None) => self.importing = None,
            None => {}
        }
    }

    /// Puts what was imported in the author's hand.
    fn take_up(&mut self, subject: Subject) {
        let keys = |key, name: &str| Value::table([(key, name.into())]);
        let look =
            |file, letter| Some(self.room()?.look_of(&self.project.files().symbol(file, letter)?));
        match &subject {
            Subject::Enemy(_, name) => self.hold(Kind::Enemy, keys("kind", name)),
            Subject::Item(_, name) => self.hold(Kind::Item, keys("contents", name)),
            Subject::Symbol(file, letter) => match look(file, *letter) {
                Some(turnkey_editor::Look { prop: Some(model), .. }) => {
                    self.hold(Kind::Prop, keys("model", &model));
                }
                Some(look) => {
                    self.select_tool(Tool::Brush);
                    self.palette.ink = Ink::Tile(look);
                }
                None => {}
            },
            _ => {}
        }
    }
}

impl Importing {
    fn preview(&mut self, ui: &mut Ui) {
        let looks = |it: &Import| (it.scale, it.turn, it.offset, it.has_floor, it.purpose);
        self.picture.take_if(|picture| looks(&picture.0) != looks(&self.import));
        let draw = || self.import.preview().map(|model| model_picture(ui, &model, PREVIEW_SIDE));
        let texture = self.picture.get_or_insert_with(|| (self.import.clone(), draw())).1.as_ref();
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(PREVIEW_SIDE), Sense::hover());
        ui.painter().rect_filled(rect, RADIUS, colour::SUNKEN);
        texture.into_iter().for_each(|texture| picture(ui, texture.id(), rect.shrink(14.0)));
    }

    fn choices(&mut self, ui: &mut Ui, types: &[TileType]) {
        let (before, import) = (self.import.purpose, &mut self.import);
        let tile = if let Purpose::Tile(_) = import.purpose {
            import.purpose
        } else {
            Purpose::Tile(TileType::Floor)
        };
        let purposes = [
            (Purpose::Prop, "Prop"),
            (tile, "Tile"),
            (Purpose::Enemy, "Enemy"),
            (Purpose::Item, "Item"),
        ];
        segments(ui, &mut import.purpose, &purposes);
        if let Purpose::Tile(kind) = &mut import.purpose {
            let names: Vec<_> = types.iter().map(|kind| spaced(kind.name())).collect();
            row(ui, "Type", "", |ui| {
                let chosen = choose(ui, "Type", &spaced(kind.name()), &names);
                *kind = chosen.map_or(*kind, |index| types[index]);
            });
        }
        if import.purpose != before {
            import.fit();
            self.guess = import.scale;
        }
        if let Purpose::Tile(_) = import.purpose {
            check_box(ui, &mut import.has_floor, "With a floor under it");
        }
        row(ui, "Name", "", |ui| _ = field(ui, &mut import.name, "name"));
        (ui.spacing_mut().slider_width, ui.spacing_mut().interact_size.y) = (180.0, 26.0);
        ui.spacing_mut().item_spacing.y = 3.0;
        let scales = self.guess / 10.0..=self.guess * 10.0;
        let free = eframe::egui::SliderClamping::Never;
        row(ui, "Scale", "", |ui| {
            _ = ui.add(
                Slider::new(&mut import.scale, scales)
                    .logarithmic(true)
                    .clamping(free)
                    .max_decimals(4),
            )
        });
        row(ui, "Turn", "", |ui| {
            _ = ui.add(Slider::new(&mut import.turn, 0..=345).step_by(15.0).suffix("°"))
        });
        for (name, offset) in ["East", "South", "Up"].into_iter().zip(&mut import.offset) {
            row(ui, name, "", |ui| {
                _ = ui.add(Slider::new(offset, -1.0..=1.0).clamping(free).max_decimals(2))
            });
        }
        ui.label(muted("The hero faces south, as yours should. The file is copied into the dungeon's folder when you save."));
    }
}
