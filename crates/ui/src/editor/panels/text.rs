//! The text of the file in hand.

use std::collections::BTreeMap;
use std::sync::Arc;

use eframe::egui::{Align2, Color32, Id, Label, Rect, RichText, ScrollArea, Sense, Ui, vec2};
use turnkey_editor::FilePath;
use turnkey_files::source::Style;

use super::Page;
use crate::editor::{Editor, icons};
use crate::theme::colour::{self, Signals};
use crate::theme::font;
use crate::widgets::{marked, muted, panel, strong, well};

const LINE_HEIGHT: f32 = 16.0;
/// A longer line is cut short.
const MOST_COLUMNS: usize = 400;

/// For each line of a text, whether another version lacks it.
pub(crate) fn changed_lines(text: &str, other: &str) -> Vec<bool> {
    let mut spare = BTreeMap::<&str, usize>::new();
    other.lines().for_each(|line| *spare.entry(line).or_default() += 1);
    let mut is_same: Vec<_> = text
        .lines()
        .zip(other.lines().map(Some).chain(std::iter::repeat(None)))
        .map(|(a, b)| Some(a) == b)
        .collect();
    // Lines that are where they were are matched first, as a sketch has many that are alike.
    for is_in_place in [true, false] {
        for (line, is_same) in text.lines().zip(&mut is_same).filter(|it| *it.1 == is_in_place) {
            let count = spare.entry(line).or_default();
            (*is_same, *count) = (*count > 0, count.saturating_sub(1));
        }
    }
    is_same.into_iter().map(|it| !it).collect()
}

/// A file as it is and as it was saved.
type Versions = [Arc<[u8]>; 2];

/// As [`changed_lines`], but worked out only when either version is another than in the last frame.
fn unsaved_lines(ui: &Ui, versions: &Versions) -> Arc<[bool]> {
    let id = Id::unique("unsaved lines");
    let known = ui.ctx().data(|data| data.get_temp::<(Versions, Arc<[bool]>)>(id));
    let is_same = |old: &Versions| {
        old.iter().zip(versions).all(|(a, b)| Arc::ptr_eq(a, b) || a.is_empty() && b.is_empty())
    };
    known.filter(|it| is_same(&it.0)).map(|it| it.1).unwrap_or_else(|| {
        let [text, stored] = versions.each_ref().map(|bytes| String::from_utf8_lossy(bytes));
        let changed = Arc::<[bool]>::from(changed_lines(&text, &stored));
        ui.ctx().data_mut(|data| _ = data.insert_temp(id, (versions.clone(), changed.clone())));
        changed
    })
}

impl Editor {
    fn file_in_hand(&self) -> FilePath {
        let entry = self
            .catalogue
            .entry
            .as_ref()
            .map(|entry| entry.file())
            .filter(|_| self.page == Page::Dungeon);
        entry
            .or(self.room.as_ref().filter(|_| self.page != Page::Dungeon))
            .unwrap_or(&self.dungeon)
            .clone()
    }

    pub(super) fn text(&self, ui: &mut Ui, height: f32, signals: Signals) {
        let path = self.file_in_hand();
        ui.label(muted(&*path).small());
        let versions = [self.project.files().bytes(&path), self.project.stored(&path)]
            .map(|bytes| bytes.cloned().unwrap_or_default());
        let (text, changed) = (String::from_utf8_lossy(&versions[0]), unsaved_lines(ui, &versions));
        let lines = Vec::from_iter(text.trim_start_matches('\u{feff}').lines());
        let problems = self.checker.report().into_iter().flat_map(|report| &report.problems);
        let problems: Vec<_> = problems.filter(|it| it.file == path).collect();
        ui.spacing_mut().item_spacing.y = 0.0;
        let scroll = ScrollArea::both()
            .id_salt(&path)
            .max_height(height - 22.0)
            .min_scrolled_height(height - 22.0);
        scroll.auto_shrink([false, true]).show_rows(ui, LINE_HEIGHT, lines.len(), |ui, range| {
            for index in range {
                let line: String = lines[index].chars().take(MOST_COLUMNS).collect();
                let ink =
                    if line.trim_start().starts_with('#') { colour::FAINT } else { colour::TEXT };
                let line = ui.painter().layout_no_wrap(line, font::code(), ink);
                let size = vec2((line.size().x + 12.0).max(ui.available_width()), LINE_HEIGHT);
                let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
                if changed.get(index) == Some(&true) {
                    ui.painter().rect_filled(rect, 0, colour::LIT.gamma_multiply(0.45));
                    ui.painter().rect_filled(rect.with_max_x(rect.left() + 2.0), 0, colour::ACCENT);
                }
                if let Some(problem) = problems.iter().find(|it| it.fault.line == index + 1) {
                    let tint = if problem.is_error() { signals.bad } else { colour::CAUTION };
                    ui.painter().hline(
                        rect.left() + 6.0..=rect.left() + 6.0 + line.size().x,
                        rect.bottom() - 1.0,
                        (1.0, tint),
                    );
                    response.on_hover_text(super::sentence(&problem.fault.message));
                }
                ui.painter().galley(
                    rect.left_center() + vec2(6.0, -line.size().y / 2.0),
                    line,
                    Color32::WHITE,
                );
            }
        });
    }

    /// Says why there is no room to show.
    pub(super) fn unreadable(&self, ui: &Ui, free: Rect, signals: Signals) {
        panel(ui, "unreadable", (Align2::CENTER_CENTER, free.center()), 18, |ui| {
            ui.set_width((free.width() - 50.0).min(620.0));
            let file = self
                .room
                .as_ref()
                .filter(|_| self.project.files().top(&self.dungeon).is_some())
                .unwrap_or(&self.dungeon);
            if self.room.is_none() && self.project.files().tileset(file).is_some() {
                ui.label(muted("This dungeon has no room yet. Add one with the + above the list."));
                return;
            }
            marked(ui, icons::ERROR, signals.bad, strong(format!("{file} cannot be read")));
            ui.label(muted("The editor leaves it exactly as it is. Mend it in a text editor, and it appears here as soon as you save."));
            let problems = self.checker.report().into_iter().flat_map(|report| &report.problems);
            let faults = problems
                .filter(|it| it.file == *file && it.is_error())
                .take(5)
                .map(|it| it.fault.render(Style::Plain));
            let faults = RichText::new(faults.collect::<Vec<_>>().join("\n")).font(font::code());
            well(ui, free.height() - 160.0, |ui| _ = ui.add(Label::new(faults).selectable(true)));
        });
    }
}
