//! The choices of the tools that build nothing: Sector, Guards and Plan.

use eframe::egui::{Align, Layout, Ui, vec2};
use turnkey_prison::{Sector, Sketch};

use super::picker::{Looks, picker};
use crate::keys::Keys;
use crate::prison::beats::Order;
use crate::prison::overlay::sector_looks;
use crate::prison::{PrisonScreen, actions, icons as own, words};
use crate::theme::{colour, font, icons};
use crate::widgets::{Button, Swatch, muted, segments, stepper};

const ORDERS: [(Order, &str); 3] =
    [(Order::Post, "Post"), (Order::Patrol, "Patrol"), (Order::End, "End")];

impl PrisonScreen {
    pub(super) fn sector_choices(&mut self, ui: &mut Ui) {
        if self.can_upgrade() {
            return self.offer_upgrade(ui, "sectors");
        }
        picker(ui, false, &mut self.tools.sector, Sector::ALL.iter().copied(), sector);
    }

    pub(super) fn plan_choices(&mut self, ui: &mut Ui) {
        let marks = Sketch::ALL.iter().copied().map(Some).chain([None]);
        picker(ui, false, &mut self.tools.sketch, marks, sketch);
    }

    pub(super) fn guard_choices(&mut self, ui: &mut Ui, keys: Keys<'_>) {
        let help = match self.tools.order {
            Order::Post => "Click a tile to keep guards in the space around it.".to_owned(),
            Order::Patrol => format!(
                "Click each stop of one guard's round. To finish, click the first or last stop, or press {}.",
                keys.label(&actions::FINISH)
            ),
            Order::End => "Click a post or a patrol to free its guards.".to_owned(),
        };
        ui.label(muted(help).font(font::small()));
        let (size, from_right) =
            (vec2(ui.available_width(), 34.0), Layout::right_to_left(Align::Center));
        ui.allocate_ui_with_layout(size, from_right, |ui| {
            let guards = &mut self.tools.guards;
            if self.tools.order == Order::Post {
                let step = stepper(ui, &guards.to_string(), ["Fewer guards", "More guards"]);
                *guards = guards.saturating_add_signed(step).max(1);
            } else if self.tools.stops.len() > 1 && ui.add(Button::primary("Finish")).clicked() {
                self.finish_patrol();
            }
            let free = words::free_guards(self.free_guards());
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.label(free));
        });
        // The palette grows upward, so these come last, where a longer text above does not move them.
        let before = self.tools.order;
        segments(ui, &mut self.tools.order, &ORDERS);
        if self.tools.order != before {
            self.tools.stops.clear();
        }
    }
}

fn sector(sector: Sector) -> Looks {
    let (name, colour, _) = sector_looks(sector);
    let help = match sector {
        Sector::Any => "Every prisoner may walk here. It clears any other sector.".to_owned(),
        Sector::Staff => "No prisoner comes here, unless escorted, running or rioting.".to_owned(),
        risk => format!("Only staff and {}-risk prisoners come here.", risk.name()),
    };
    let swatch = if sector == Sector::Any {
        Swatch::Icon(icons::ERASER, colour)
    } else {
        Swatch::Colour(colour)
    };
    Looks::new(name, swatch, help)
}

fn sketch(sketch: Option<Sketch>) -> Looks {
    let (icon, help) = match sketch {
        Some(Sketch::Wall) => (icons::WALL, "Drag an outline. Hold Shift for a line."),
        Some(Sketch::Door) => (icons::DOOR, "Click where a door is to go."),
        Some(_) => (own::OPEN_GOAL, "Click or drag where furniture is to go."),
        None => (icons::ERASER, "Drag over marks to rub them out."),
    };
    let (name, swatch) = (words::sketch(sketch), Swatch::Icon(icon, colour::TEXT));
    Looks::new(name, swatch, help)
}
