//! The choices of the tool in hand, and how to use it.

use eframe::egui::{Align, Align2, Layout, Pos2, Rect, Ui, vec2};
use turnkey_prison::{
    Colour, DoorKind, FloorMaterial, Mount, ObjectKind, Prison, Role, RoomType, Rules, Structure,
    WallMaterial,
};

use crate::keys::Keys;
use crate::prison::tool::{Tool, Toolbox};
use crate::prison::{PrisonScreen, actions, words};
use crate::theme::{colour, font};
use crate::widgets::{
    Swatch, check_box, key_cap, muted, panel, plural, priced_chip, scroll_within, segments, strong,
    tooltip,
};

const CHIP_WIDTH: f32 = 130.0;
const SPACING: f32 = 3.0;

/// How a choice is shown.
pub(super) struct Looks {
    pub(super) name: &'static str,
    pub(super) swatch: Swatch,
    pub(super) help: String,
    /// In a career.
    pub(super) price: Option<String>,
}

impl PrisonScreen {
    /// Returns where it was drawn, if it was.
    pub(super) fn palette(
        &mut self,
        ui: &Ui,
        bottom_left: Pos2,
        height: f32,
        keys: Keys<'_>,
    ) -> Option<Rect> {
        let tool =
            Some(self.tools.tool()).filter(|tool| !matches!(tool, Tool::Inspect | Tool::Stamp))?;
        let action = tool.action();
        let shown = panel(ui, action.id, (Align2::LEFT_BOTTOM, bottom_left), 10, |ui| {
            ui.set_width(2.0 * CHIP_WIDTH + SPACING + 1.0);
            ui.spacing_mut().item_spacing = vec2(SPACING, SPACING);
            ui.horizontal(|ui| {
                ui.label(strong(action.name));
                if matches!(tool, Tool::Door | Tool::Furniture | Tool::Move) {
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        key_cap(ui, &keys.label(&actions::ROTATE));
                        ui.label(muted("Rotate ").font(font::small()));
                    });
                }
            });
            ui.label(muted(action.help).font(font::small()));
            scroll_within(height - 80.0).show(ui, |ui| match tool {
                Tool::Sector => self.sector_choices(ui),
                Tool::Guards => self.guard_choices(ui, keys),
                Tool::Plan => self.plan_choices(ui),
                _ => choices(ui, &mut self.tools, &self.prison),
            });
        });
        Some(shown.response.rect)
    }
}

fn choices(ui: &mut Ui, tools: &mut Toolbox, prison: &Prison) {
    let (priced, content) = (prison.career().is_some(), prison.content());
    match tools.tool() {
        Tool::Floor => picker(ui, priced, &mut tools.floor, content.floors(), floor),
        Tool::Wall => walls(ui, tools, prison),
        Tool::Door => picker(ui, priced, &mut tools.door, DoorKind::ALL.iter().copied(), door),
        Tool::Furniture => picker(ui, priced, &mut tools.object, content.objects(), object),
        Tool::Fill | Tool::Paint => picker(ui, priced, &mut tools.room, content.rooms(), room),
        Tool::Demolish => picker(ui, priced, &mut tools.demolish_floors, [false, true], demolition),
        Tool::People => people(ui, tools, prison),
        Tool::Stairs if priced => {
            _ = ui.label(format!("{} a flight", words::money(Structure::Stairs.price())))
        }
        _ => {}
    }
}

fn walls(ui: &mut Ui, tools: &mut Toolbox, prison: &Prison) {
    let (priced, floor) = (prison.career().is_some(), tools.indoor_floor());
    picker(ui, priced, &mut tools.wall, prison.content().walls(), |it| wall(it, prison.rules()));
    let price =
        if priced { format!(", at {} a tile", words::money(floor.price())) } else { String::new() };
    let help = format!(
        "{}{price}, where there is no floor yet. The Floor tool chooses the material.",
        floor.def().label
    );
    let name = "Lay a floor inside";
    tooltip(check_box(ui, tools.lays_floor(), name), name, "", &help);
}

/// Prisoners can be added only in the sandbox.
fn people(ui: &mut Ui, tools: &mut Toolbox, prison: &Prison) {
    let is_career = prison.career().is_some();
    let roles = Role::STAFF.iter().copied().chain((!is_career).then_some(Role::Prisoner));
    picker(ui, is_career, &mut tools.role, roles, person);
    if tools.role == Role::Prisoner {
        segments(ui, &mut tools.batch, &[(1, "1"), (10, "10"), (100, "100"), (1000, "1,000")]);
    }
    let (count, name) = (prison.headcount(tools.role) as u64, tools.role.name());
    ui.label(muted(format!("You have {}.", plural(count, name))).font(font::small()));
}

pub(super) fn picker<T: Copy + PartialEq>(
    ui: &mut Ui,
    priced: bool,
    chosen: &mut T,
    all: impl IntoIterator<Item = T>,
    looks: impl Fn(T) -> Looks,
) {
    let before = *chosen;
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        for choice in all {
            let Looks { name, swatch, help, price } = looks(choice);
            let price = price.filter(|_| priced).unwrap_or_default();
            let chip = priced_chip(ui, [name, &price], &swatch, CHIP_WIDTH, choice == before);
            if tooltip(chip, name, "", &help).clicked() {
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
    Looks {
        name: &def.label,
        swatch: swatch(def.colour),
        price: each(material.price(), " a tile"),
        help: help.to_owned(),
    }
}

fn wall(material: WallMaterial, rules: Rules) -> Looks {
    let def = material.def();
    let help = if def.fence { words::fence(rules) } else { "A solid wall." };
    Looks {
        name: &def.label,
        swatch: swatch(def.colour),
        price: each(material.price(), " a tile"),
        help: help.to_owned(),
    }
}

fn door(kind: DoorKind) -> Looks {
    Looks {
        name: kind.label(),
        swatch: Swatch::Model(format!("{}_door", kind.name())),
        help: kind.purpose().to_owned(),
        price: each(kind.price(), ""),
    }
}

fn object(kind: ObjectKind) -> Looks {
    let def = kind.def();
    let room = match def.mount {
        Some(Mount::Wall) => "It hangs on the wall behind it".to_owned(),
        Some(_) => "It hangs from the ceiling".to_owned(),
        None => format!("{} × {} tiles", def.size.x, def.size.y),
    };
    let help = format!("{}\n{room}.", def.purpose);
    Looks {
        name: &def.label,
        swatch: Swatch::Model(kind.name().to_owned()),
        help,
        price: each(def.price, ""),
    }
}

fn room(kind: RoomType) -> Looks {
    let def = kind.def();
    let mut needs = vec![plural(def.minimum, "tile")];
    needs.extend(def.indoor.then(|| "walls, a door".to_owned()));
    needs.extend(def.requires.iter().map(|object| format!("a {object}")));
    let help = format!("{}\nNeeds {}.", def.purpose, needs.join(", "));
    Looks { name: &def.label, swatch: swatch(def.colour), help, price: None }
}

fn demolition(floors: bool) -> Looks {
    let (name, help) = match floors {
        false => ("Keep floors", "Removes walls, doors, stairs and furniture."),
        true => ("Floors too", "Removes the floor as well."),
    };
    Looks { name, swatch: Swatch::None, help: help.to_owned(), price: None }
}

fn person(role: Role) -> Looks {
    let (def, swatch) = (role.def(), Swatch::Model(role.name().to_owned()));
    let price = def.wage.and_then(|wage| each(wage, " a day"));
    Looks { name: &def.label, swatch, help: def.purpose.clone(), price }
}

fn each(price: i64, unit: &str) -> Option<String> {
    Some(words::money(price) + unit)
}
