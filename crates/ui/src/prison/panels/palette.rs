//! The choices of the tool in hand, and how to use it.

use eframe::egui::{Align, Align2, Layout, Pos2, Rect, Ui, vec2};
use turnkey_prison::{Colour, DoorKind, FloorMaterial, ObjectKind, RoomType, WallMaterial};

use crate::keys::Keys;
use crate::prison::tool::{Tool, Toolbox};
use crate::prison::{PrisonScreen, actions, words};
use crate::theme::{colour, font};
use crate::widgets::{Swatch, chip, key_cap, muted, panel, plural, strong, tooltip};

const CHIP_WIDTH: f32 = 120.0;
const SPACING: f32 = 3.0;

/// How a choice is shown.
struct Looks {
    name: &'static str,
    swatch: Swatch,
    help: String,
}

impl PrisonScreen {
    /// Returns where it was drawn, if it was.
    pub(super) fn palette(&mut self, ui: &Ui, bottom_left: Pos2, keys: Keys<'_>) -> Option<Rect> {
        let tool = Some(self.tools.tool()).filter(|tool| *tool != Tool::Inspect)?;
        let action = tool.action();
        let shown = panel(ui, action.id, (Align2::LEFT_BOTTOM, bottom_left), 10, |ui| {
            ui.set_width(2.0 * CHIP_WIDTH + SPACING + 1.0);
            ui.spacing_mut().item_spacing = vec2(SPACING, SPACING);
            ui.horizontal(|ui| {
                ui.label(strong(action.name));
                if matches!(tool, Tool::Door | Tool::Furniture) {
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        key_cap(ui, &keys.label(&actions::ROTATE));
                        ui.label(muted("Rotate ").font(font::small()));
                    });
                }
            });
            ui.label(muted(action.help).font(font::small()));
            choices(ui, &mut self.tools);
        });
        Some(shown.response.rect)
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
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        for choice in all {
            let Looks { name, swatch, help } = looks(choice);
            if tooltip(chip(ui, name, &swatch, CHIP_WIDTH, choice == before), name, "", &help)
                .clicked()
            {
                *chosen = choice;
            }
        }
    });
}

fn swatch(Colour(rgb): Colour) -> Swatch {
    Swatch::Colour(colour::rgb(rgb))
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
    Looks { name, swatch: Swatch::Model(format!("{}_door", kind.name())), help: help.to_owned() }
}

fn object(kind: ObjectKind) -> Looks {
    let def = kind.def();
    let help = format!("{}\n{} × {} tiles.", def.purpose, def.size.x, def.size.y);
    Looks { name: &def.label, swatch: Swatch::Model(kind.name().to_owned()), help }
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
    Looks { name, swatch: Swatch::None, help: help.to_owned() }
}
