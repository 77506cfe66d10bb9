//! The details of the chosen topic of research, and the buttons that order and stop it.

use eframe::egui::{Align, Label, Layout, Rect, RichText, Sense, Ui, Vec2, vec2};
use turnkey_prison::{Command, TopicProgress, Unlock};

use crate::prison::{PrisonScreen, icons as own, words};
use crate::theme::colour::{self, Signals};
use crate::theme::{font, icons};
use crate::widgets::{
    Button, marked, muted, object_thumbnail, one_line, plural, strong, thumbnail, tooltip,
};

const PICTURE: f32 = 20.0;

impl PrisonScreen {
    pub(super) fn topic_details(
        &mut self,
        ui: &mut Ui,
        it: &TopicProgress,
        all: &[TopicProgress],
        signals: Signals,
    ) {
        let def = it.topic.def();
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.spacing_mut().interact_size.y = 16.0;
        let (size, from_right) =
            (vec2(ui.available_width(), 36.0), Layout::right_to_left(Align::Center));
        ui.allocate_ui_with_layout(size, from_right, |ui| {
            self.topic_button(ui, it);
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.horizontal(|ui| {
                    ui.label(strong(&def.label));
                    let work =
                        format!("{} of work for the {}", plural(def.hours, "hour"), def.role);
                    ui.label(muted(work).font(font::small()));
                });
                ui.add(Label::new(&def.purpose).wrap());
            });
        });
        if it.topic.opens().next().is_some() {
            ui.spacing_mut().interact_size.y = PICTURE;
            ui.horizontal_wrapped(|ui| {
                ui.label(muted("Opens").font(font::small()));
                it.topic.opens().for_each(|unlock| opening(ui, unlock));
            });
        }
        let awaited = all
            .iter()
            .filter(|other| !other.is_done && it.topic.after().any(|it| it == other.topic));
        let awaited: Vec<_> = awaited.map(|it| it.topic.def().label.as_str()).collect();
        let small = |text: String| RichText::new(text).font(font::small());
        if let Some(cause) = &it.obstacle {
            self.hindrance(ui, cause);
        } else if !awaited.is_empty() && !it.is_done {
            let included =
                if it.place.is_none() { " Ordering it orders all that it waits for." } else { "" };
            marked(
                ui,
                own::PADLOCK,
                colour::FAINT,
                small(format!("It waits for {}.{included}", awaited.join(", "))),
            );
        } else if it.is_done {
            marked(ui, icons::TICK, signals.good, small("Researched".to_owned()));
        }
    }

    fn topic_button(&mut self, ui: &mut Ui, it: &TopicProgress) {
        if it.place.is_some() {
            let help = "Work that was done is kept. If there is none yet, the price is returned.";
            if tooltip(ui.add(Button::new("Stop")), "Stop", "", help).clicked() {
                self.outbox.push(Command::StopResearch(it.topic));
            }
        } else if !it.is_done {
            let name = match it.price {
                0 => "Order".to_owned(),
                price => format!("Order for {}", words::money(price)),
            };
            let help = "It is paid for now, and worked on at a desk in an office.";
            if tooltip(ui.add(Button::primary(&name)), "Order", "", help).clicked() {
                self.topic = Some(it.topic);
                self.outbox.push(Command::Research(it.topic));
            }
        }
    }
}

/// A small picture and the name of something that a topic opens.
fn opening(ui: &mut Ui, unlock: Unlock) {
    let (name, purpose): (&str, &str) = match unlock {
        Unlock::Object(kind) => (&kind.def().label, &kind.def().purpose),
        Unlock::Room(kind) => (&kind.def().label, &kind.def().purpose),
        Unlock::Role(role) => (&role.def().label, &role.def().purpose),
        Unlock::Door(kind) => (kind.label(), kind.purpose()),
        _ => ("Informants", "A prisoner's card has the button."),
    };
    let text = one_line(ui, name, font::small(), f32::INFINITY);
    let (rect, response) =
        ui.allocate_exact_size(vec2(PICTURE + 4.0 + text.size().x, PICTURE), Sense::hover());
    let square = Rect::from_min_size(rect.min, Vec2::splat(PICTURE));
    match unlock {
        Unlock::Object(kind) => object_thumbnail(ui, kind, square),
        Unlock::Room(kind) => {
            _ = ui.painter().rect_filled(square.shrink(3.0), 4, colour::rgb(kind.def().colour.0))
        }
        Unlock::Role(role) => thumbnail(ui, role.name(), square),
        Unlock::Door(kind) => thumbnail(ui, &format!("{}_door", kind.name()), square),
        _ => own::EYE.paint(ui.painter(), square.center(), 16.0, colour::TEXT),
    }
    ui.painter().galley(
        square.right_center() + vec2(4.0, -text.size().y / 2.0),
        text,
        colour::TEXT,
    );
    tooltip(response, name, "", purpose);
}
