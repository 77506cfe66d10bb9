//! The time of day, and the speed buttons.

use eframe::egui::{Align2, Role, Sense, Ui, WidgetInfo, vec2};

use crate::keys::Keys;
use crate::prison::pace::SPEEDS;
use crate::prison::{PrisonScreen, actions};
use crate::theme::{Icon, colour, font, icons};
use crate::widgets::{IconButton, divider};

const SPEED_ICONS: [Icon; SPEEDS.len()] = [icons::PLAY, icons::FAST, icons::FASTER, icons::FASTEST];

impl PrisonScreen {
    pub(super) fn clock(&mut self, ui: &mut Ui, keys: Keys<'_>) {
        // A fixed width keeps the buttons still while the digits change.
        let (rect, response) = ui.allocate_exact_size(vec2(122.0, 32.0), Sense::hover());
        let (now, painter) = (self.prison.now(), ui.painter());
        let day = format!("Day {}", now.day());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{day}, {now}")));
        let ink = if self.pace.paused { colour::ACCENT } else { colour::TEXT };
        let left = rect.left_center() + vec2(8.0, 0.0);
        painter.text(left, Align2::LEFT_CENTER, &day, font::body(), colour::MUTED);
        painter.text(left + vec2(58.0, 0.0), Align2::LEFT_CENTER, now, font::heading(), ink);
        divider(ui, 32.0);

        let pause = IconButton::action(icons::PAUSE, &actions::PAUSE, keys).on(self.pace.paused);
        self.pace.paused ^= ui.add(pause).clicked();
        let (slower, faster) = (keys.label(&actions::SLOWER), keys.label(&actions::FASTER));
        let help = format!("The keys “{slower}” and “{faster}” step through the speeds.");
        for (speed, icon) in SPEED_ICONS.into_iter().enumerate() {
            let name = format!("Speed ×{}", SPEEDS[speed]);
            let on = self.pace.speed() == Some(speed);
            if ui.add(IconButton::new(icon, &name).help(&help).on(on)).clicked() {
                self.pace.play(speed);
            }
        }
    }
}
