//! The time of day, and the speed buttons.

use eframe::egui::{Align2, Color32, Role, Sense, Ui, WidgetInfo, vec2};
use turnkey_prison::{Activity, Risk};

use super::timetable::Looks;
use crate::keys::Keys;
use crate::prison::pace::SPEEDS;
use crate::prison::{PrisonScreen, actions, icons as own};
use crate::theme::{Icon, colour, font, icons};
use crate::widgets::{IconButton, capital, divider};

const SPEED_ICONS: [Icon; SPEEDS.len()] =
    [icons::PLAY, icons::FAST, icons::FASTER, icons::FASTEST, own::ENDLESS];

impl PrisonScreen {
    /// The name and colour of what one risk's prisoners should be doing now.
    fn hour_of(&self, risk: Risk) -> (&'static str, Color32) {
        let planned = self.prison.regime_for(risk).at(self.prison.now());
        if self.prison.is_sector_locked(risk) && planned != Activity::Sleep {
            return ("Lockdown", colour::CAUTION);
        }
        let Looks { name, colour, .. } = Looks::of(planned);
        (name, colour)
    }

    /// The same for all prisoners, unless the risks differ.
    pub(super) fn common_hour(&self) -> Option<(&'static str, Color32)> {
        let hour = self.hour_of(Risk::Medium);
        Risk::ALL.iter().all(|risk| self.hour_of(*risk) == hour).then_some(hour)
    }

    pub(super) fn clock(&mut self, ui: &mut Ui, keys: Keys<'_>) {
        // A fixed width keeps the buttons still while the digits change.
        let (rect, response) = ui.allocate_exact_size(vec2(128.0, 32.0), Sense::hover());
        let (now, painter) = (self.prison.now(), ui.painter());
        let day = format!("Day {}", now.day());
        let (name, tint) = self.common_hour().unwrap_or(("By risk", colour::TEXT));
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Label, true, format!("{day}, {now}, {name}"))
        });
        let ink = if self.pace.paused { colour::ACCENT } else { colour::TEXT };
        let left = rect.left_center() + vec2(8.0, 0.0);
        painter.text(left, Align2::LEFT_CENTER, now, font::heading(), ink);
        painter.text(
            left + vec2(62.0, 0.0),
            Align2::LEFT_BOTTOM,
            &day,
            font::small(),
            colour::MUTED,
        );
        painter.text(left + vec2(62.0, 0.0), Align2::LEFT_TOP, name, font::tag(), tint);
        response.on_hover_ui(|ui| {
            for &risk in Risk::ALL {
                ui.label(format!("{} risk: {}", capital(risk.name()), self.hour_of(risk).0));
            }
        });
        divider(ui, 32.0);

        let pause = IconButton::action(icons::PAUSE, &actions::PAUSE, keys).on(self.pace.paused);
        self.pace.paused ^= ui.add(pause).clicked();
        let (slower, faster) = (keys.label(&actions::SLOWER), keys.label(&actions::FASTER));
        let help = format!("The keys “{slower}” and “{faster}” step through the speeds.");
        for (speed, icon) in SPEED_ICONS.into_iter().enumerate() {
            let name = if speed + 1 == SPEEDS.len() {
                "As fast as possible".to_owned()
            } else {
                format!("Speed ×{}", SPEEDS[speed])
            };
            let on = self.pace.speed() == Some(speed);
            if ui.add(IconButton::new(icon, &name).help(&help).on(on)).clicked() {
                self.pace.play(speed);
            }
        }
    }
}
