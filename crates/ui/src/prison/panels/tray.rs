//! The choices of the tool in hand, above the toolbar.

use eframe::egui::{Align2, Color32, Rect, Ui, vec2};
use turnkey_prison::{Colour, DoorKind, FloorMaterial, ObjectKind, RoomType, WallMaterial};

use crate::keys::Keys;
use crate::prison::tool::{Tool, Toolbox};
use crate::prison::{PrisonScreen, actions, words};
use crate::theme::{colour, font};
use crate::widgets::{chip, key_cap, muted, panel, plural, tooltip};

const MARGIN: i8 = 8;

/// How a choice is shown.
struct Looks {
    name: &'static str,
    swatch: Option<Color32>,
    help: String,
}

impl PrisonScreen {
    pub(super) fn tray(&mut self, ui: &Ui, toolbar: Rect, keys: Keys<'_>) {
        let tool = self.tools.tool();
        if tool == Tool::Inspect {
            return;
        }
        let name = tool.action().id;
        panel(ui, name, (Align2::CENTER_BOTTOM, toolbar.center_top()), MARGIN, |ui| {
            ui.set_width(toolbar.width() - 2.0 * f32::from(MARGIN + 1));
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            choices(ui, &mut self.tools);
            ui.horizontal(|ui| {
                ui.add_space(4.0);
                ui.label(muted(tool.action().help).font(font::small()));
                if matches!(tool, Tool::Door | Tool::Furniture) {
                    key_cap(ui, &keys.label(&actions::ROTATE));
                    ui.label(muted("turns it.").font(font::small()));
                }
            });
        });
    }
}

fn choices(ui: &mut Ui, tools: &mut Toolbox) {
    match tools.tool() {
        Tool::Floor => picker(ui, &mut tools.floor, FloorMaterial::all(), floor),
        Tool::Wall => picker(ui, &mut tools.wall, WallMaterial::all(), wall),
        Tool::Door => picker(ui, &mut tools.door, DoorKind::ALL.iter().copied(), door),
        Tool::Furniture => picker(ui, &mut tools.object, ObjectKind::all(), object),
        Tool::Fill | Tool::Paint => picker(ui, &mut tools.room, RoomType::all(), room),
        Tool::Demolish => picker(ui, &mut tools.demolish_floors, [false, true], demolition),
        Tool::Inspect | Tool::Stairs | Tool::Erase => {}
    }
}

fn picker<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    all: impl IntoIterator<Item = T>,
    looks: fn(T) -> Looks,
) {
    let before = *chosen;
    ui.horizontal_wrapped(|ui| {
        for choice in all {
            let Looks { name, swatch, help } = looks(choice);
            if tooltip(chip(ui, name, swatch, choice == before), name, "", &help).clicked() {
                *chosen = choice;
            }
        }
    });
}

fn swatch(Colour(rgb): Colour) -> Option<Color32> {
    Some(colour::rgb(rgb))
}

fn floor(material: FloorMaterial) -> Looks {
    let def = material.def();
    let help = if def.walkable { "A floor to walk on." } else { "Nobody can walk on it." };
    Looks { name: &def.label, swatch: swatch(def.colour), help: help.to_owned() }
}

fn wall(material: WallMaterial) -> Looks {
    let def = material.def();
    let help = if def.fence { "It encloses a room as a wall does." } else { "A solid wall." };
    Looks { name: &def.label, swatch: swatch(def.colour), help: help.to_owned() }
}

fn door(kind: DoorKind) -> Looks {
    let (name, help) = words::door(kind);
    Looks { name, swatch: None, help: help.to_owned() }
}

fn object(kind: ObjectKind) -> Looks {
    let def = kind.def();
    let help = format!("{}\n{} × {} tiles.", def.purpose, def.size.x, def.size.y);
    Looks { name: &def.label, swatch: None, help }
}

fn room(kind: RoomType) -> Looks {
    let def = kind.def();
    let mut needs = vec![plural(def.minimum, "tile")];
    needs.extend(def.indoor.then(|| "walls, a door".to_owned()));
    needs.extend(def.requires.iter().map(|object| format!("a {object}")));
    let help = format!("{}\nNeeds {}.", def.purpose, needs.join(", "));
    Looks { name: &def.label, swatch: swatch(def.colour), help }
}

fn demolition(floors: bool) -> Looks {
    let (name, help) = match floors {
        false => ("Keep floors", "Removes walls, doors, stairs and furniture."),
        true => ("Floors too", "Removes the floor as well."),
    };
    Looks { name, swatch: None, help: help.to_owned() }
}
