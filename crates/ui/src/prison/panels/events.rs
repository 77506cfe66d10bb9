//! The card of the events that are announced or under way.

use eframe::egui::{Align2, Rect, Sense, Ui, vec2};
use turnkey_prison::{Alert, CrisisKind, Occurrence, Severity, Stage, Utility};

use super::alerts::explained;
use super::column::{Card, Contents, Drawn, FOLDED, Slot};
use super::{Page, SIDE_WIDTH};
use crate::prison::overlay::Theme;
use crate::prison::{PrisonScreen, icons as own, words};
use crate::theme::colour::{self, Signals};
use crate::theme::{Icon, icons};
use crate::widgets::{Row, panel, plural, scroll_whole_lines};

impl PrisonScreen {
    fn events(&self) -> &[(Occurrence, Alert)] {
        self.report.latest().map_or(&[], |report| &report.events)
    }

    /// `None` if there is no event to show.
    pub(super) fn event_contents(&self) -> Option<Contents> {
        let on = self.events().iter().filter(|(it, _)| it.stage == Stage::On).count();
        let shown = if self.events_hidden { 0 } else { self.events().len() };
        self.events().first().map(|_| [shown, on])
    }

    pub(super) fn event_card(&mut self, ui: &Ui, slot: Slot, signals: Signals) -> Option<Drawn> {
        let events = self.events().to_vec();
        let (first, others) = events.split_first()?;
        let is_open = !self.events_hidden && !slot.gives_way;
        let shown = panel(ui, "events", (Align2::RIGHT_TOP, slot.space.right_top()), 5, |ui| {
            ui.set_width(SIDE_WIDTH + 14.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            let hidden = if is_open { 0 } else { others.len() };
            let mut toggles = self.event_title(ui, first, hidden, signals);
            let overflow = is_open.then(|| {
                scroll_whole_lines(ui, slot.space.height() - FOLDED, |ui| {
                    self.event_body(ui, first);
                    for event in others {
                        toggles |= self.event_title(ui, event, 0, signals);
                        self.event_body(ui, event);
                    }
                })
            });
            if toggles {
                self.events_hidden = is_open;
                self.column.front = if is_open { Card::default() } else { Card::Events };
            }
            overflow.unwrap_or(0.0)
        });
        Some(Drawn { rect: shown.response.rect, overflow: shown.inner })
    }

    /// An event's name and its countdown, over a bar of the time that is left. Returns whether it was clicked.
    fn event_title(
        &self,
        ui: &mut Ui,
        (it, alert): &(Occurrence, Alert),
        hidden: usize,
        signals: Signals,
    ) -> bool {
        let (def, now) = (it.crisis.def(), self.prison.now());
        let (from, until) =
            if it.stage == Stage::On { (it.starts, it.ends) } else { (it.announced, it.starts) };
        let left = words::countdown(until.since(now));
        let countdown = match (it.stage, def.kind) {
            (Stage::On, CrisisKind::Fire) => {
                format!("{} burning", plural(alert.count as u64, "tile"))
            }
            (Stage::On, _) => format!("{left} to go"),
            _ => format!("Starts in {left}"),
        };
        let name = if hidden > 0 { format!("{} +{hidden}", def.label) } else { def.label.clone() };
        let tint =
            if alert.severity == Severity::Emergency { signals.bad } else { colour::CAUTION };
        let row = ui.add(Row::new(icon(def.kind), &name).tint(tint).remark(&countdown));
        let track = Rect::from_min_max(
            row.rect.left_bottom() + vec2(10.0, -2.0),
            row.rect.right_bottom() - vec2(10.0, 0.0),
        );
        let share = until.since(now) as f32 / until.since(from).max(1) as f32;
        ui.painter().rect_filled(track, 1, colour::RAISED);
        ui.painter().rect_filled(
            track.with_max_x(track.left() + track.width() * share.min(1.0)),
            1,
            tint,
        );
        row.clicked()
    }

    fn event_body(&mut self, ui: &mut Ui, (it, alert): &(Occurrence, Alert)) {
        ui.allocate_exact_size(vec2(0.0, 3.0), Sense::hover());
        let kind = it.crisis.def().kind;
        let mut follows = explained(ui, (own::NOTICE, colour::MUTED), "", &alert.cause).clicked();
        let lead = match kind {
            _ if alert.cause.at.is_some() => Some("Go to the place"),
            CrisisKind::PowerCut => Some("Show the networks"),
            CrisisKind::Transfer => Some("See the intake"),
            CrisisKind::GangWar => Some("See the lockdowns"),
            CrisisKind::Strike => Some("See the meals"),
            _ => None,
        };
        follows |= lead.is_some_and(|name| {
            ui.add(Row::new(icons::TARGET, name).tint(colour::ACCENT)).clicked()
        });
        match (alert.cause.at, kind) {
            _ if !follows => {}
            (Some(at), _) => self.view.go_to(at),
            (_, CrisisKind::PowerCut) => self.overlay.show(Theme::Supply(Some(Utility::Power))),
            (_, CrisisKind::Transfer) => self.open(Page::Prisoners),
            (_, CrisisKind::GangWar) => self.open(Page::Danger),
            (_, CrisisKind::Strike) => self.open(Page::Policy),
            _ => {}
        }
        self.offer_rewind(ui, alert);
    }
}

fn icon(kind: CrisisKind) -> Icon {
    match kind {
        CrisisKind::Inspection => own::EYE,
        CrisisKind::Fire => own::FLAME,
        CrisisKind::PowerCut => own::BOLT,
        CrisisKind::Epidemic => own::THERMOMETER,
        CrisisKind::Transfer => own::PERSON,
        CrisisKind::GangWar => own::KNIFE,
        CrisisKind::Strike => own::PLACARD,
        _ => icons::WARNING,
    }
}
