//! What the checker says.

use eframe::egui::{Color32, Label, Role, Sense, Shape, Ui, UiBuilder, WidgetInfo};
use turnkey_editor::{Problem, Subject};

use super::{Page, sentence};
use crate::editor::{Editor, icons};
use crate::screen::Shell;
use crate::theme::{self, RADIUS, colour};
use crate::widgets::{Row, caption, marked, muted, plural, scroll_within, strong};

/// More problems than this are only counted.
const MOST_LISTED: usize = 60;

impl Editor {
    pub(super) fn checks(&mut self, ui: &mut Ui, height: f32, shell: &mut Shell<'_>) {
        let (signals, is_busy) = (shell.settings.signals(), self.checker.is_busy(&self.project));
        caption(ui, if is_busy { "Checker: at work" } else { "Checker" });
        let Some(report) = self.checker.report().cloned() else { return };
        let is_endless = self
            .project
            .files()
            .top(&self.dungeon)
            .is_some_and(|top| top.all("objective").is_empty());
        let dead_ends = report.problems.iter().filter(|it| it.route.is_some()).count() as u64;
        let (icon, tint, verdict) = match (report.errors() as u64, report.winnable) {
            _ if self.checker.has_failed() => {
                (icons::ERROR, signals.bad, "A bug stopped the checker".into())
            }
            (errors @ 1.., _) => (icons::ERROR, signals.bad, plural(errors, "error")),
            _ if is_endless => (theme::icons::FLAG, colour::MUTED, "Nothing to win yet".into()),
            (_, Some(true)) if dead_ends > 0 => {
                (theme::icons::WARNING, colour::CAUTION, "It can be won, or lost".into())
            }
            (_, Some(true)) => (theme::icons::TICK, signals.good, "It can be won".into()),
            (_, Some(false)) => (theme::icons::BARRED, signals.bad, "It cannot be won".into()),
            _ if is_busy => (icons::BUSY, colour::MUTED, "Searching".into()),
            _ => (theme::icons::WARNING, colour::CAUTION, "Too large to prove".into()),
        };
        marked(ui, icon, tint, strong(verdict));
        let is_current = report.is_current(&self.project);
        if let Some(route) = report.wins.get(&self.dungeon) {
            let moves = plural(route.commands.len() as u64, "move");
            if ui
                .add(
                    Row::new(icons::WATCH, "Watch it won")
                        .height(26.0)
                        .tint(colour::ACCENT)
                        .remark(&moves),
                )
                .clicked()
                && is_current
            {
                self.watch(ui.ctx(), "A winning route", route.clone(), shell.toasts);
            }
        }
        if report.problems.is_empty() {
            return;
        }
        let mut problems: Vec<_> = report.problems.iter().collect();
        problems.sort_by_key(|it| (!it.is_error(), Some(&it.file) != self.room.as_ref()));
        scroll_within(height - ui.min_rect().height() - 6.0).auto_shrink([false, true]).show(
            ui,
            |ui| {
                for problem in problems.iter().take(MOST_LISTED) {
                    if show_problem(
                        ui,
                        problem,
                        if problem.is_error() { signals.bad } else { colour::CAUTION },
                    ) {
                        self.visit(problem);
                    }
                    let watch =
                        Row::new(icons::WATCH, "Watch it lost").height(26.0).tint(colour::ACCENT);
                    if let Some(route) =
                        problem.route.as_ref().filter(|_| ui.add(watch).clicked() && is_current)
                    {
                        self.watch(ui.ctx(), "A dead end", route.clone(), shell.toasts);
                    }
                }
                if let Some(rest @ 1..) = problems.len().checked_sub(MOST_LISTED) {
                    ui.label(muted(format!("And {rest} more.")));
                }
            },
        );
    }

    /// Goes to where a problem can be mended.
    fn visit(&mut self, problem: &Problem) {
        let files = self.project.files();
        match (&problem.spot, files.dungeon_of(&problem.file).cloned()) {
            (Some(spot), _) => self.go_to(spot, None),
            (_, Some(dungeon)) if files.rooms(&dungeon).any(|room| *room == problem.file) => {
                self.enter(&problem.file);
                self.page = Page::Room;
            }
            (_, dungeon) => {
                dungeon
                    .filter(|it| *it != self.dungeon)
                    .iter()
                    .for_each(|it| self.enter_dungeon(it));
                self.page = Page::Dungeon;
                self.catalogue.entry =
                    problem.subject.clone().or(Some(Subject::Dungeon(self.dungeon.clone())));
            }
        }
    }
}

/// Returns whether it was clicked.
fn show_problem(ui: &mut Ui, problem: &Problem, tint: Color32) -> bool {
    let background = ui.painter().add(Shape::Noop);
    let message = sentence(&problem.fault.message);
    let shown = ui.scope_builder(UiBuilder::new().sense(Sense::CLICK), |ui| {
        ui.set_min_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 1.0;
        let icon = if problem.is_error() { icons::ERROR } else { theme::icons::WARNING };
        marked(ui, icon, tint, eframe::egui::RichText::new(&message).small());
        ui.horizontal_top(|ui| {
            ui.add_space(24.0);
            let advice = problem.advice().map(sentence).unwrap_or_default();
            let place = format!("In {}. ", problem.file.rsplit('/').next().unwrap_or_default());
            ui.add(Label::new(muted(place + &advice).small().color(colour::FAINT)).wrap());
        });
    });
    let response = shown.response.on_hover_cursor(eframe::egui::CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &message));
    if response.hovered() {
        ui.painter()
            .set(background, Shape::rect_filled(response.rect.expand(2.0), RADIUS, colour::RAISED));
    }
    response.clicked()
}
