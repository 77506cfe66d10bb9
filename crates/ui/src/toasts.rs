//! Short messages that go away by themselves.

use std::time::Duration;

use eframe::egui::{Align2, Area, Context, Frame, Id, Margin, Order, Rect, Stroke, vec2};

use crate::theme::colour::{self, Signals};
use crate::theme::{icons, shadow};
use crate::widgets::{Dialog, marked};

const MOST_SHOWN: usize = 3;
const WIDEST: f32 = 480.0;

/// The messages on the screen.
#[derive(Debug, Default)]
pub(crate) struct Toasts {
    shown: Vec<Toast>,
    /// What the panels leave free for them in this frame.
    space: Option<Rect>,
}

#[derive(Debug)]
struct Toast {
    text: String,
    is_warning: bool,
    /// Set when it is first drawn.
    until: Option<f64>,
}

impl Toasts {
    /// Says that something worked.
    pub(crate) fn confirm(&mut self, text: impl Into<String>) {
        self.add(text.into(), false);
    }

    /// Says that something did not.
    pub(crate) fn warn(&mut self, text: impl Into<String>) {
        self.add(text.into(), true);
    }

    /// Keeps them at the top of a space between the panels, for this frame.
    pub(crate) fn keep_within(&mut self, space: Rect) {
        self.space = Some(space);
    }

    /// Takes back the messages that begin with these words, as they are no longer true.
    pub(crate) fn withdraw(&mut self, start: &str) {
        self.shown.retain(|toast| !toast.text.starts_with(start));
    }

    /// Drops the messages of a game that has been left.
    pub(crate) fn clear(&mut self) {
        *self = Self::default();
    }

    fn add(&mut self, text: String, is_warning: bool) {
        self.shown.retain(|toast| toast.text != text);
        self.shown.push(Toast { text, is_warning, until: None });
        if self.shown.len() > MOST_SHOWN {
            self.shown.remove(0);
        }
    }

    /// Draws them where they never take a click. They wait while a dialog is up.
    pub(crate) fn show(&mut self, ctx: &Context, signals: Signals) {
        let now = ctx.time();
        self.shown.retain(|toast| toast.until.is_none_or(|until| now < until));
        let space = self.space.take().unwrap_or(ctx.content_rect().shrink2(vec2(0.0, 66.0)));
        if Dialog::is_up(ctx) {
            return self.shown.iter_mut().for_each(|toast| toast.until = None);
        }
        let mut top = space.center_top();
        for toast in &mut self.shown {
            let reading_time = 2.0 + toast.text.len() as f64 / 20.0;
            let until = *toast.until.get_or_insert(now + reading_time);
            ctx.request_repaint_after(Duration::from_secs_f64(until - now));
            let (icon, tint) = match toast.is_warning {
                true => (icons::WARNING, signals.bad),
                false => (icons::TICK, signals.good),
            };
            let area = Area::new(Id::unique(("toast", &toast.text))).order(Order::Tooltip);
            let area = area.pivot(Align2::CENTER_TOP).fixed_pos(top).interactable(false);
            let frame = Frame::new().fill(colour::SUNKEN).stroke(Stroke::new(1.0, colour::EDGE));
            let frame = frame.corner_radius(10).inner_margin(Margin::symmetric(14, 9));
            let shown = area.fade_in(false).show(ctx, |ui| {
                ui.set_max_width(space.width().min(WIDEST));
                frame.shadow(shadow(ctx)).show(ui, |ui| marked(ui, icon, tint, &toast.text));
            });
            top.y += shown.response.rect.height() + 6.0;
        }
    }
}
