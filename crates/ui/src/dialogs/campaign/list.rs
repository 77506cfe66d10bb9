//! The scenarios, in their groups.

use eframe::egui::{Align2, Color32, Response, Role, Sense, Ui, WidgetInfo, vec2};
use turnkey_files::mods::campaign;
use turnkey_prison::Scenario;

use crate::scores::{Best, Scores};
use crate::theme::{Icon, colour, font, icons};
use crate::widgets::{caption, list, one_line, surface};

const ROW_HEIGHT: f32 = 36.0;

/// A scenario and its place in the list.
pub(super) struct Listed {
    pub(super) scenario: Scenario,
    group: Group,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Story,
    Endless,
    Classic,
    Modded,
}

impl Group {
    fn heading(self) -> &'static str {
        match self {
            Self::Story => "Scenarios",
            Self::Endless | Self::Classic => "At your own pace",
            Self::Modded => "From mods",
        }
    }

    /// A scenario of the story has its number instead.
    fn icon(self) -> Option<Icon> {
        match self {
            Self::Story => None,
            Self::Endless => Some(icons::CLOCK),
            Self::Classic => Some(icons::KEY),
            Self::Modded => Some(icons::PIECES),
        }
    }
}

/// The campaign's story first, and the rest after it.
pub(super) fn arrange(scenarios: Vec<Scenario>) -> Vec<Listed> {
    let listed = |scenario: Scenario| {
        let group = match scenario.name() {
            name if Scenario::named(name).is_some() => Group::Classic,
            name if campaign().scenario_named(name).is_none() => Group::Modded,
            _ if scenario.def().endless => Group::Endless,
            _ => Group::Story,
        };
        Listed { scenario, group }
    };
    let mut all: Vec<_> = scenarios.into_iter().map(listed).collect();
    all.sort_by_key(|it| it.group);
    all
}

pub(super) fn show(ui: &mut Ui, height: f32, all: &[Listed], chosen: &mut usize, scores: &Scores) {
    list(ui, height, |ui, scroll| {
        scroll.id_salt("scenarios").show(ui, |ui| {
            let mut heading = "";
            for (index, listed) in all.iter().enumerate() {
                if std::mem::replace(&mut heading, listed.group.heading()) != heading {
                    ui.add_space(if index == 0 { 4.0 } else { 10.0 });
                    ui.horizontal(|ui| {
                        ui.add_space(10.0);
                        caption(ui, heading);
                    });
                    ui.add_space(2.0);
                }
                if row(ui, listed, index, index == *chosen, scores.best(listed.scenario)).clicked()
                {
                    *chosen = index;
                }
            }
        });
    });
}

fn row(ui: &mut Ui, listed: &Listed, index: usize, on: bool, best: Option<Best>) -> Response {
    let label = &listed.scenario.def().label;
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, on, label));
    // A solid highlight is kept for the difficulty and for Start.
    surface(ui, &response, if on { colour::LIT } else { Color32::TRANSPARENT }, false);
    let (painter, badge) = (ui.painter(), rect.left_center() + vec2(21.0, 0.0));
    let (fill, ink) =
        if on { (colour::ACCENT, colour::INK) } else { (colour::RAISED, colour::MUTED) };
    painter.circle_filled(badge, 12.0, fill);
    match listed.group.icon() {
        Some(icon) => icon.paint(painter, badge, 15.0, ink),
        None => _ = painter.text(badge, Align2::CENTER_CENTER, index + 1, font::tag(), ink),
    }
    let mut end = rect.right() - 10.0;
    if let Some(best) = best {
        let corner = [end, rect.center().y].into();
        let text = painter.text(
            corner,
            Align2::RIGHT_CENTER,
            best.written(),
            font::small(),
            colour::MUTED,
        );
        icons::CUP.paint(painter, text.left_center() - vec2(11.0, 0.0), 14.0, colour::CAUTION);
        end = text.left() - 24.0;
    }
    let start = badge + vec2(21.0, 0.0);
    let name = one_line(ui, label, font::strong(), end - start.x);
    let corner = start - vec2(0.0, name.size().y / 2.0);
    painter.galley(corner, name, if on { colour::ACCENT } else { colour::TEXT });
    response
}
