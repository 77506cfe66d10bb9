//! The tree of research: a column for each researcher, with the topics under those that they follow.

use eframe::egui::{
    Align2, Color32, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};
use turnkey_prison::{Role as Staff, Topic, TopicProgress, Unlock};

use crate::prison::{PrisonScreen, icons as own, words};
use crate::theme::colour::{self, Signals};
use crate::theme::{Icon, RADIUS, font, icons};
use crate::widgets::{Swatch, choice_surface, one_line, priced_chip, scroll_within, tooltip};

/// The width of the page's contents, where the window has room.
pub(super) const TREE_WIDTH: f32 = 760.0;
/// The height that is kept for the chosen topic's details.
const DETAILS_HEIGHT: f32 = 132.0;
const TOPIC_HEIGHT: f32 = 34.0;
/// From a topic's left edge to that of one which follows it.
const INDENT: f32 = 10.0;
const DEEPEST: u8 = 3;

/// How much of a topic's work has been done, from 0 to 1.
pub(super) fn share_done(it: &TopicProgress) -> f32 {
    (it.minutes as f32 / (60.0 * f32::from(it.topic.def().hours.max(1)))).min(1.0)
}

/// The topic that one is drawn under: the last of its own researcher's that it waits for.
fn parent(topic: Topic) -> Option<Topic> {
    topic.after().filter(|it| it.def().role == topic.def().role).max()
}

/// A researcher's topics that follow one, or none, each with its depth and before its own followers.
fn branch(
    all: &[TopicProgress],
    role: Staff,
    under: Option<Topic>,
    depth: u8,
) -> Vec<(&TopicProgress, u8)> {
    let followers =
        all.iter().filter(|it| it.topic.def().role == role && parent(it.topic) == under);
    let deeper = DEEPEST.min(depth + 1);
    followers
        .flat_map(|it| [vec![(it, depth)], branch(all, role, Some(it.topic), deeper)].concat())
        .collect()
}

impl PrisonScreen {
    pub(super) fn research_page(&mut self, ui: &mut Ui, height: f32, signals: Signals) {
        let Some(all) = self.report.latest().map(|report| report.research.clone()) else { return };
        let unasked = all.iter().find(|it| it.is_current).or(all.iter().find(|it| !it.is_done));
        let chosen = all.iter().find(|it| Some(it.topic) == self.topic).or(unasked).or(all.first());
        let Some(chosen) = chosen else { return };
        let researchers: Vec<_> = Staff::ALL
            .iter()
            .filter(|role| all.iter().any(|it| it.topic.def().role == **role))
            .collect();
        let tree = scroll_within(height - DETAILS_HEIGHT).id_salt("tree").show(ui, |ui| {
            ui.columns(researchers.len(), |columns| {
                for (ui, role) in columns.iter_mut().zip(researchers) {
                    ui.spacing_mut().item_spacing.y = 3.0;
                    self.researcher(ui, *role, &all);
                    self.topics(ui, *role, &all, chosen.topic, signals);
                }
            });
        });
        ui.separator();
        let left = height - tree.inner_rect.height() - 18.0;
        scroll_within(left)
            .id_salt("details")
            .show(ui, |ui| self.topic_details(ui, chosen, &all, signals));
    }

    /// The head of a column. A click hires them, or goes to them.
    fn researcher(&mut self, ui: &mut Ui, role: Staff, all: &[TopicProgress]) {
        let own = || all.iter().filter(|it| it.topic.def().role == role);
        let is_hired = self.prison.headcount(role) > 0;
        let state = match own().find(|it| it.is_current) {
            _ if self.prison.lock_on(Unlock::Role(role)).is_some() => "Locked",
            _ if own().all(|it| it.is_done) => "All done",
            _ if !is_hired => "Click to hire",
            Some(topic) if topic.obstacle.is_some() => "Held up",
            Some(_) => "At work",
            None => "Has nothing to do",
        };
        let (def, picture) = (role.def(), Swatch::Model(role.name().to_owned()));
        let head = priced_chip(ui, [&def.label, state], &picture, ui.available_width(), false);
        let rule = head.rect.bottom() + 4.0;
        ui.painter().hline(head.rect.x_range(), rule, Stroke::new(2.0, colour::EDGE));
        ui.add_space(5.0);
        if tooltip(head, &def.label, "", &def.purpose).clicked() {
            let hired = self.prison.people().find(|it| it.role() == role).map(|it| it.id());
            match hired {
                Some(id) => self.visit_person(id),
                None => self.hand_over(Unlock::Role(role)),
            }
        }
    }

    fn topics(
        &mut self,
        ui: &mut Ui,
        role: Staff,
        all: &[TopicProgress],
        chosen: Topic,
        signals: Signals,
    ) {
        let mut drawn: Vec<(Topic, Rect)> = Vec::new();
        for (it, depth) in branch(all, role, None, 0) {
            let (row, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), TOPIC_HEIGHT), Sense::hover());
            let rect = row.with_min_x(row.left() + INDENT * f32::from(depth));
            if let Some((_, above)) =
                drawn.iter().find(|(other, _)| Some(*other) == parent(it.topic))
            {
                let (x, end) = (rect.left() - INDENT / 2.0, rect.left_center());
                let elbow = vec![pos2(x, above.bottom()), pos2(x, end.y), end];
                ui.painter().line(elbow, Stroke::new(1.5, colour::FAINT));
            }
            drawn.push((it.topic, rect));
            let card = topic_card(ui, rect, it, state(it, all, signals), it.topic == chosen);
            if chosen.after().any(|earlier| earlier == it.topic) {
                ui.painter().rect_stroke(
                    rect,
                    RADIUS,
                    Stroke::new(1.0, colour::ACCENT),
                    StrokeKind::Inside,
                );
            }
            if tooltip(card, &it.topic.def().label, "", &it.topic.def().purpose).clicked() {
                self.topic = Some(it.topic);
            }
        }
    }
}

/// A topic's sign, and the words under its name.
fn state(it: &TopicProgress, all: &[TopicProgress], signals: Signals) -> (Icon, Color32, String) {
    let (def, is_done) =
        (it.topic.def(), |topic| all.iter().any(|it| it.topic == topic && it.is_done));
    let worked = format!("{} of {} h", it.minutes / 60, def.hours);
    let terms = format!("{} · {} h", words::money(def.price), def.hours);
    match it.place {
        _ if it.is_done => (icons::TICK, signals.good, "Done".to_owned()),
        Some(_) if it.obstacle.is_some() => (icons::WARNING, colour::CAUTION, "Held up".to_owned()),
        Some(_) if it.is_current => (icons::PLAY, colour::ACCENT, worked),
        Some(place) => (icons::CLOCK, colour::ACCENT, format!("No. {} in the queue", place + 1)),
        None if it.minutes > 0 => (icons::PAUSE, colour::MUTED, worked),
        None if it.topic.after().all(is_done) => (own::OPEN_GOAL, colour::TEXT, terms),
        None => (own::PADLOCK, colour::FAINT, terms),
    }
}

fn topic_card(
    ui: &Ui,
    rect: Rect,
    it: &TopicProgress,
    (icon, tint, remark): (Icon, Color32, String),
    on: bool,
) -> Response {
    let label = &it.topic.def().label;
    let response = ui.interact(rect, ui.scope_id().with(label), Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, on, label));
    let (ink, painter) = (choice_surface(ui, &response, on), ui.painter());
    if it.is_done {
        painter.rect_filled(rect, RADIUS, tint.gamma_multiply(0.12));
    } else if it.minutes > 0 {
        let bar = rect.with_max_x(rect.left() + rect.width() * share_done(it));
        painter.with_clip_rect(bar).rect_filled(rect, RADIUS, colour::ACCENT.gamma_multiply(0.22));
    }
    icon.paint(painter, rect.left_center() + vec2(13.0, 0.0), 14.0, tint);
    let name = one_line(ui, label, font::tag(), rect.width() - 27.0);
    painter.galley(rect.min + vec2(25.0, 3.0), name, ink);
    painter.text(
        rect.left_bottom() + vec2(25.0, -3.0),
        Align2::LEFT_BOTTOM,
        remark,
        font::small(),
        colour::MUTED,
    );
    response
}
