//! The dungeon's tile designs.

use eframe::egui::Ui;
use turnkey_editor::{Command, STOCK, Shelf, stem};

use super::inspector::heading;
use super::palette::import_button;
use super::spaced;
use crate::editor::Editor;
use crate::editor::form::{Menu, Offer, list_entry, row};
use crate::screen::Shell;
use crate::theme::icons;
use crate::widgets::muted;

impl Editor {
    pub(super) fn designs(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let Some(tileset) = self.project.files().tileset(&self.dungeon).cloned() else { return };
        heading(ui, "Tile designs", "", Vec::new());
        ui.label(muted("Where a type has several, each tile picks one. Maps of numbers are renumbered for you."));
        import_button(ui, shell);
        for kind in tileset.types() {
            let (name, dungeon) = (spaced(kind.name()), || tileset.dungeon.clone());
            ui.push_id(kind.name(), |ui| {
                row(ui, &name, "", |ui| {
                    let designs: Vec<_> = tileset
                        .numbers(kind)
                        .filter_map(|it| Some((it, tileset.design(it)?)))
                        .collect();
                    for (number, design) in &designs {
                        let picture = self.models.get(&self.project, &design.model);
                        if list_entry(
                            ui,
                            &format!("{number}. {}", stem(&design.model)),
                            &picture,
                            &[(icons::CLOSE, "Remove")],
                        )
                        .is_some()
                        {
                            self.orders.push(Command::RemoveDesign {
                                dungeon: dungeon(),
                                number: *number,
                            });
                        }
                    }
                    let menu = Menu {
                        name: &format!("Add to {name}"),
                        text: "Add",
                        picture: None,
                        is_faint: true,
                        own: "Find, or type a path",
                    };
                    let chosen = menu.show(ui, || {
                        let models = Shelf::Tiles(kind)
                            .names()
                            .into_iter()
                            .map(|name| format!("{STOCK}{name}"));
                        let offer = |model: String| Offer {
                            text: stem(&model).into(),
                            picture: self.models.get(&self.project, &model),
                            ..Offer::new(&model)
                        };
                        models
                            .filter(|model| designs.iter().all(|it| it.1.model != *model))
                            .map(offer)
                            .collect()
                    });
                    let model =
                        chosen.map(|model| turnkey_editor::resolve(&tileset.dungeon, &model));
                    self.orders.extend(model.map(|model| Command::AddDesign {
                        dungeon: dungeon(),
                        kind,
                        model,
                    }));
                });
            });
        }
    }
}
