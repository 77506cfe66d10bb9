//! What is wrong in the prison, grouped by cause.

use eframe::egui::{Align2, Color32, Frame, Margin, Response, Role, Sense, Ui, WidgetInfo, vec2};
use turnkey_grid::Pos;
use turnkey_prison::{Alert, AlertKind, Cause, Severity};

use super::column::{Card, Contents, Drawn, FOLDED, Slot};
use super::{Page, SIDE_WIDTH};
use crate::prison::overlay::Theme;
use crate::prison::{PrisonScreen, Tool, icons as own, words};
use crate::theme::colour::{self, Signals};
use crate::theme::{Icon, font, icons};
use crate::widgets::{Row, capital, marked, muted, panel, plural, scroll_whole_lines, surface};

const FIRST_STEPS: [(Tool, &str); 4] = [
    (Tool::Wall, "Drag an outline of walls"),
    (Tool::Door, "Put a door in it"),
    (Tool::Fill, "Fill it with a type of room"),
    (Tool::Furniture, "Furnish it"),
];

impl PrisonScreen {
    /// Whether the panel has the first steps in place of alerts.
    fn has_first_steps(&self) -> bool {
        self.rooms.all().is_empty()
            && self.all_alerts().is_empty()
            && self.prison.career().is_none()
    }

    /// The first steps start open, and the list of faults closed but for its gravest.
    fn lists_all(&self) -> bool {
        self.alerts_toggled != self.has_first_steps()
    }

    pub(super) fn all_alerts(&self) -> &[Alert] {
        self.report.latest().map_or(&[], |report| &report.alerts)
    }

    /// Whether the one alert on show is an emergency, which stays in sight beside any card.
    pub(super) fn shows_emergency(&self) -> bool {
        !self.lists_all() && self.all_alerts().iter().any(|it| it.severity == Severity::Emergency)
    }

    pub(super) fn alert_contents(&self) -> Contents {
        let (alerts, complaints) = (self.all_alerts().len(), self.rooms.complaints().len());
        if self.lists_all() { [alerts, complaints + 1] } else { [alerts.min(1), 0] }
    }

    pub(super) fn alerts(&mut self, ui: &Ui, slot: Slot, signals: Signals) -> Drawn {
        let (all, invalid) = (self.rooms.all().len() as u64, self.rooms.invalid() as u64);
        let alerts = self.alerts_in_order();
        let count = (alerts.len() + self.rooms.complaints().len()) as u64;
        let ((icon, tint), summary) = match (alerts.first(), all, invalid) {
            (Some(worst), ..) => (sign(worst.severity, signals), plural(count, "alert")),
            (_, 0, _) if self.prison.career().is_some() => {
                ((icons::TICK, signals.good), "No alerts".to_owned())
            }
            (_, 0, _) => ((icons::BARS, colour::MUTED), "Your first room".to_owned()),
            (_, _, 0) => ((icons::TICK, signals.good), format!("{} ready", plural(all, "room"))),
            _ => ((icons::WARNING, signals.bad), format!("{} to fix", plural(invalid, "room"))),
        };
        let (is_new, lists_all) = (self.has_first_steps(), self.lists_all());
        let (is_open, has_more) = (lists_all && !slot.gives_way, is_new || count > 0);
        let shown = panel(ui, "alerts", (Align2::RIGHT_TOP, slot.space.right_top()), 5, |ui| {
            ui.set_width(SIDE_WIDTH + 14.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            let remark = match (has_more, is_open) {
                (false, _) => "",
                (_, true) => "Hide",
                _ => "Show all",
            };
            if ui.add(Row::new(icon, &summary).tint(tint).remark(remark)).clicked() && has_more {
                // A list that has only given way is still open, and needs only to come to the front.
                self.alerts_toggled ^= is_open == lists_all;
                self.column.front = if is_open { Card::default() } else { Card::Alerts };
            }
            if slot.gives_way || !has_more || (!is_open && alerts.is_empty()) {
                return 0.0;
            }
            scroll_whole_lines(ui, slot.space.height() - FOLDED, |ui| match (is_open, is_new) {
                (true, true) => self.first_steps(ui),
                (true, false) => self.alert_list(ui, &alerts, signals),
                (false, _) => self.alert(ui, &alerts[0], signals),
            })
        });
        Drawn { rect: shown.response.rect, overflow: shown.inner }
    }

    /// The gravest first, but after a rewind what led to it comes straight after any emergency.
    fn alerts_in_order(&self) -> Vec<Alert> {
        let mut alerts = self.all_alerts().to_vec();
        alerts
            .sort_by_key(|it| (it.severity != Severity::Emergency, !self.omens.contains(&it.kind)));
        alerts
    }

    fn alert_list(&mut self, ui: &mut Ui, alerts: &[Alert], signals: Signals) {
        alerts.iter().for_each(|alert| self.alert(ui, alert, signals));
        if let Some(room) = self.complaints(ui) {
            self.visit(room);
        }
    }

    fn alert(&mut self, ui: &mut Ui, alert: &Alert, signals: Signals) {
        if explained(ui, sign(alert.severity, signals), &alert.headline, &alert.cause).clicked() {
            if let Some(at) = alert.cause.at.filter(|_| alert.cause.unsupplied.is_some()) {
                self.point_out(at);
            } else if let Some(at) = alert.cause.at {
                // Selecting it brings up the door's lock or the room's checklist.
                self.deselect();
                self.selected = Some(at);
                if alert.kind == AlertKind::Repairs {
                    self.select_tile(at);
                }
                self.view.go_to(at);
            }
            match alert.kind {
                AlertKind::Insecure
                | AlertKind::Tunnel
                | AlertKind::Escape
                | AlertKind::Running => self.overlay.show(Theme::Security),
                _ if alert.cause.unsupplied.is_some() => self.tools.take(Tool::Connect),
                AlertKind::Research => self.open(Page::Research),
                AlertKind::Reform => self.open(Page::Reform),
                AlertKind::Deadline => {
                    (self.grant_hidden, self.column.front) = (false, Card::Grant)
                }
                AlertKind::BlindSpot | AlertKind::Equipment => self.overlay.show(Theme::Sight),
                AlertKind::Beats => self.tools.take(Tool::Guards),
                AlertKind::Sent | AlertKind::Health => self.open(Page::Prisoners),
                AlertKind::Danger | AlertKind::Riot | AlertKind::Conditions => {
                    self.open(Page::Danger)
                }
                AlertKind::Money | AlertKind::Debt | AlertKind::Unpaid | AlertKind::Grant => {
                    self.open(Page::Money)
                }
                _ => {}
            }
        }
        self.offer_connection(ui, &alert.cause);
        if alert.kind == AlertKind::Repairs {
            self.repair_all(ui);
        }
        if alert.kind == AlertKind::Riot && alert.severity == Severity::Emergency && self.has_riot()
        {
            self.riot_answers(ui);
            Frame::new().inner_margin(Margin::symmetric(10, 3)).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                self.sector_locks(ui);
            });
        }
        self.offer_rewind(ui, alert);
    }

    /// The button that goes back to before what an alert is about, or why there is none.
    pub(super) fn offer_rewind(&mut self, ui: &mut Ui, alert: &Alert) {
        if let Some(why) = &alert.no_rewind {
            Frame::new().inner_margin(Margin::symmetric(10, 3)).show(ui, |ui| {
                marked(ui, icons::UNDO, colour::MUTED, muted(why).font(font::small()));
            });
        }
        let Some(then) = alert.rewind_to else { return };
        let when = format!("to {}", words::moment(then));
        if ui.add(Row::new(icons::UNDO, "Rewind").tint(colour::ACCENT).remark(&when)).clicked() {
            self.rewind = Some(then);
            alert.cause.at.into_iter().for_each(|at| self.view.go_to(at));
            self.omens = match alert.kind {
                AlertKind::Escape => &[AlertKind::Insecure, AlertKind::Tunnel],
                AlertKind::Event => &[],
                _ => &[AlertKind::Danger],
            };
        }
    }

    fn first_steps(&mut self, ui: &mut Ui) {
        for (tool, step) in FIRST_STEPS {
            if ui.add(Row::new(tool.icon(), step).plain()).clicked() {
                self.tools.take(tool);
            }
        }
    }

    /// Each click on a line goes to the next room that it is about.
    fn complaints(&self, ui: &mut Ui) -> Option<Pos> {
        let selected = self.selected_room().map(|entry| entry.room.at);
        let mut chosen = None;
        for complaint in self.rooms.complaints() {
            let rooms = &complaint.rooms;
            let count = if rooms.len() > 1 { format!("×{}", rooms.len()) } else { String::new() };
            if ui.add(Row::new(icons::TARGET, &complaint.text).remark(&count).plain()).clicked() {
                let next = rooms.iter().find(|room| Some(**room) > selected);
                chosen = next.or(rooms.first()).copied();
            }
        }
        chosen
    }

    pub(super) fn visit(&mut self, room: Pos) {
        self.deselect();
        self.selected = Some(room);
        let centre = self.selected_room().map(|entry| entry.centre(&self.prison));
        self.view.go_to(centre.unwrap_or(room));
    }
}

pub(super) fn sign(severity: Severity, signals: Signals) -> (Icon, Color32) {
    match severity {
        Severity::Emergency => (own::SIREN, signals.bad),
        Severity::Warning => (icons::WARNING, colour::CAUTION),
        _ => (own::NOTICE, colour::MUTED),
    }
}

/// A button that says what is wrong, why, and how to fix it. The headline may be empty.
pub(super) fn explained(
    ui: &mut Ui,
    (icon, tint): (Icon, Color32),
    headline: &str,
    cause: &Cause,
) -> Response {
    const INDENT: f32 = 35.0;
    let fix = cause.fix.replace('`', "");
    let (width, why) = (ui.available_width(), capital(&cause.what).replace('`', "") + ".");
    let lines = [
        (headline, font::strong(), colour::TEXT),
        (&why, font::small(), colour::MUTED),
        (&fix, font::small(), colour::ACCENT),
    ];
    let lines = lines.into_iter().filter(|(text, ..)| !text.is_empty());
    let lines: Vec<_> = lines
        .map(|(text, font, ink)| {
            ui.painter().layout(text.to_owned(), font, ink, width - INDENT - 8.0)
        })
        .collect();
    let height: f32 = lines.iter().map(|line| line.size().y + 1.0).sum();
    let (rect, response) = ui.allocate_exact_size(vec2(width, height + 10.0), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, format!("{headline}: {cause}. {}", cause.fix))
    });
    surface(ui, &response, Color32::TRANSPARENT, false);
    icon.paint(ui.painter(), rect.min + vec2(17.5, 13.0), 15.0, tint);
    let mut at = rect.min + vec2(INDENT, 5.0);
    for line in lines {
        let step = line.size().y + 1.0;
        ui.painter().galley(at, line, colour::TEXT);
        at.y += step;
    }
    response
}
