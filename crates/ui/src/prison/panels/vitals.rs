//! The prison's key figures. Each is a button for the page that explains it.

use eframe::egui::{Align2, Color32, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};
use turnkey_prison::RuleOption;

use super::research::{TREE_WIDTH, share_done};
use crate::keys::Keys;
use crate::prison::{PrisonScreen, Tool, actions, icons as own, words};
use crate::theme::colour::{self, Signals};
use crate::theme::{Icon, font, icons};
use crate::widgets::{grouped, panel, scroll_within, surface, title, tooltip};

/// The width of a page's contents.
pub(super) const PAGE_WIDTH: f32 = 480.0;

/// A page about running the prison.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Money,
    Prisoners,
    Danger,
    Timetable,
    Policy,
    Research,
    Reform,
    Lists,
    Import,
}

enum Face {
    Figure(String, Color32),
    Icon(Icon),
}

impl Page {
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Money => ("Money", "The ledger, day by day."),
            Self::Prisoners => ("Prisoners", "Their needs, and in a career whom you accept."),
            Self::Danger => {
                ("Danger", "Its causes, the latest incidents, lockdown, searches and riots.")
            }
            Self::Timetable => ("Timetable", "What prisoners do in each hour."),
            Self::Policy => ("Policy", "Punishments, searches and meals."),
            Self::Research => ("Research", "The topics that open rooms, objects and staff."),
            Self::Reform => ("Reform", "Courses, prisoners' jobs and parole."),
            Self::Import => {
                ("Import", "What was changed and left out when this prison was brought in.")
            }
            Self::Lists => ("Lists", "All prisoners, staff and rooms, to sort and to visit."),
        }
    }
}

impl PrisonScreen {
    pub(super) fn vitals(&mut self, ui: &mut Ui, keys: Keys<'_>, signals: Signals) {
        let figure =
            |text, is_bad| Face::Figure(text, if is_bad { signals.bad } else { colour::TEXT });
        let money = self.prison.career().map(|career| career.money());
        let prisoners = self.prison.headcount(turnkey_prison::Role::Prisoner) as u64;
        let danger = self.report.latest().map_or(0, |report| report.status.danger);
        let locked = self.prison.is_locked_down().then_some(Face::Icon(own::PADLOCK));
        let pages = [
            money.map(|money| (Page::Money, figure(words::money(money), money < 0))),
            Some((Page::Prisoners, figure(grouped(prisoners), false))),
            Some((Page::Danger, locked.unwrap_or(figure(danger.to_string(), danger >= 50)))),
            Some((Page::Timetable, Face::Icon(icons::CLOCK))),
            Some((Page::Policy, Face::Icon(own::SCALES))),
            self.prison
                .rules()
                .has(RuleOption::Research)
                .then(|| (Page::Research, self.research_face())),
            Some((Page::Reform, Face::Icon(own::BOOK))),
            Some((Page::Lists, Face::Icon(own::LIST))),
            self.import.as_ref().map(|_| (Page::Import, Face::Icon(icons::LOAD))),
        ];
        for (page, face) in pages.into_iter().flatten() {
            let ((name, help), is_open) = (page.words(), self.page == Some(page));
            let width = match page {
                Page::Money => 86.0,
                Page::Prisoners | Page::Timetable => 64.0,
                Page::Research => 60.0,
                Page::Danger | Page::Reform | Page::Import => 50.0,
                Page::Policy => 44.0,
                Page::Lists => 38.0,
            };
            if tooltip(vital(ui, name, face, width, is_open), name, "", help).clicked() {
                self.page = None;
                if !is_open {
                    self.open(page);
                }
            }
        }
        let action = &actions::OVERLAYS;
        let button = vital(ui, action.name, Face::Icon(own::LAYERS), 58.0, self.overlay.shown);
        self.overlay.shown ^=
            tooltip(button, action.name, &keys.label(action), action.help).clicked();
    }

    /// How far the topic that is nearest its end has come, or a warning while all research stands still.
    fn research_face(&self) -> Face {
        let topics = self.report.latest().into_iter().flat_map(|report| &report.research);
        let ordered: Vec<_> = topics.filter(|it| it.place.is_some()).collect();
        let moving = ordered.iter().filter(|it| it.is_current && it.obstacle.is_none());
        match moving.map(|it| (100.0 * share_done(it)) as u8).max() {
            Some(share) => Face::Figure(format!("{share}%"), colour::TEXT),
            None => Face::Icon(if ordered.is_empty() { own::FLASK } else { icons::WARNING }),
        }
    }

    /// A page takes the place of the tool's choices.
    pub(super) fn open(&mut self, page: Page) {
        self.tools.take(Tool::Inspect);
        self.page = Some(page);
    }

    /// Draws the open page in the top left of a space, and returns where.
    pub(super) fn page(&mut self, ui: &Ui, space: Rect, signals: Signals) -> Option<Rect> {
        self.page = self.page.filter(|_| self.tools.tool() == Tool::Inspect);
        let page = self.page?;
        let shown = panel(ui, page.words().0, (Align2::LEFT_TOP, space.min), 12, |ui| {
            let widest = if page == Page::Research { TREE_WIDTH } else { PAGE_WIDTH };
            ui.set_width(widest.min(space.width() - 27.0));
            ui.spacing_mut().item_spacing.y = 6.0;
            if title(ui, None, page.words().0, "", "Close") {
                self.page = None;
                self.pin = self.pin.filter(|_| page != Page::Import);
            }
            let height = space.height() - 64.0;
            let contents = match page {
                Page::Money => Self::money_page,
                Page::Prisoners => Self::prisoners_page,
                Page::Danger => Self::danger_page,
                Page::Timetable => Self::timetable_page,
                Page::Policy => Self::policy_page,
                Page::Reform => Self::reform_page,
                Page::Import => Self::import_page,
                Page::Research => return self.research_page(ui, height, signals),
                // A list scrolls under its own headings.
                Page::Lists => return self.lists_page(ui, height),
            };
            scroll_within(height).show(ui, |ui| contents(self, ui, signals));
        });
        Some(shown.response.rect)
    }
}

fn vital(ui: &mut Ui, name: &str, face: Face, width: f32, on: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 42.0), Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, on, name));
    surface(ui, &response, if on { colour::LIT } else { Color32::TRANSPARENT }, false);
    let (painter, centre) = (ui.painter_at(rect), rect.center_top() + vec2(0.0, 14.0));
    match face {
        Face::Figure(text, ink) => {
            painter.text(centre, Align2::CENTER_CENTER, text, font::menu(), ink);
        }
        Face::Icon(icon) => icon.paint(&painter, centre, 17.0, colour::TEXT),
    }
    let (baseline, ink) =
        (rect.center_bottom() - vec2(0.0, 3.0), if on { colour::ACCENT } else { colour::MUTED });
    painter.text(baseline, Align2::CENTER_BOTTOM, name, font::tag(), ink);
    response
}
