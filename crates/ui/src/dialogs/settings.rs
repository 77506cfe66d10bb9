//! The Settings dialog. Every choice takes effect at once.

use eframe::egui::{Context, Ui, vec2};

use super::Popup;
use crate::screen::Request;
use crate::settings::Graphics;
use crate::shell::Services;
use crate::theme::font;
use crate::widgets::{Button, Dialog, footer, muted, segments, strong};

const SCALES: [(u16, &str); 5] =
    [(85, "85%"), (100, "100%"), (125, "125%"), (150, "150%"), (200, "200%")];
const GRAPHICS: [(Graphics, &str); 4] = [
    (Graphics::Automatic, "Auto"),
    (Graphics::Low, "Low"),
    (Graphics::Medium, "Medium"),
    (Graphics::High, "High"),
];
const WINDOWS: [(bool, &str); 2] = [(false, "Window"), (true, "Full screen")];
const PALETTES: [(bool, &str); 2] = [(false, "Green and red"), (true, "Blue and orange")];
const AUTOSAVES: [(u16, &str); 5] =
    [(0, "Never"), (1, "1 min"), (2, "2 min"), (5, "5 min"), (15, "15 min")];

/// The Settings dialog.
pub(crate) struct Preferences;

impl Popup for Preferences {
    fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Request> {
        let settings = &mut services.settings;
        Dialog::new("Settings", 600.0).show(ctx, Request::Back, |ui| {
            let scale = &mut settings.interface_scale;
            let help = match Services::largest_scale(ctx) {
                most @ ..200 => format!("This window has room for {most}%."),
                _ => "Of all the words and panels.".to_owned(),
            };
            row(ui, "Interface size", &help, scale, &SCALES);
            row(ui, "Graphics", "Shadows and smooth edges.", &mut settings.graphics, &GRAPHICS);
            row(
                ui,
                "Display",
                "How much of the screen the game fills.",
                &mut settings.full_screen,
                &WINDOWS,
            );
            let palette = &mut settings.colour_blind;
            row(ui, "Colours", "Blue and orange suit colour blindness.", palette, &PALETTES);
            let minutes = &mut settings.autosave_minutes;
            row(ui, "Autosave", "Never replaces a save of yours.", minutes, &AUTOSAVES);
            footer(ui, |ui| {
                let done = ui.add(Button::primary("Done")).clicked().then_some(Request::Back);
                let keys = ui.add(Button::new("Change keys")).clicked().then_some(Request::Keys);
                let sound = ui.add(Button::new("Sound")).clicked().then_some(Request::Volumes);
                done.or(keys).or(sound)
            })
        })
    }
}

pub(super) fn row<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    help: &str,
    value: &mut T,
    all: &[(T, &str)],
) {
    ui.add_space(4.0);
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_min_size(vec2(240.0, 34.0));
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(strong(name));
            ui.label(muted(help).font(font::small()));
        });
        segments(ui, value, all);
    });
}
