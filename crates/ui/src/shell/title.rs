//! The title screen: a menu beside the sample prison.

use std::cell::LazyCell;
use std::time::Duration;

use eframe::egui::{Align2, Mesh, Rect, Sense, Ui, UiBuilder, Vec2, pos2, vec2};
use turnkey_files::SaveFolder;

use super::Services;
use super::latest::Latest;
use crate::dungeon::icons::SWORD;
use crate::prison::Showcase;
use crate::screen::{Destination, Request, Shell};
use crate::theme::{Icon, colour, font, icons};
use crate::widgets::{Row, muted};

const CONTINUE: &str = "Continue";
const MARGIN: f32 = 44.0;
const MENU_WIDTH: f32 = 330.0;

/// The first screen.
pub(crate) struct Title {
    /// Made when it is first shown, which it never is if the program starts with a game.
    showcase: Option<LazyCell<Showcase>>,
    latest: Latest,
    /// Whether a dialog, which may have deleted that save, was up in the last frame, if there was one.
    was_covered: Option<bool>,
    saves: SaveFolder,
}

/// A line of the menu. One with no request is greyed out.
struct Entry {
    icon: Icon,
    name: &'static str,
    remark: String,
    request: Option<Request>,
}

impl Title {
    pub(super) fn new(services: &Services) -> Self {
        let sample: fn() -> Showcase = || Showcase::new(turnkey_files::sample_prison());
        Self { showcase: Some(LazyCell::new(sample)), ..Self::bare(services) }
    }

    /// The menu alone, as after a panic.
    pub(super) fn bare(services: &Services) -> Self {
        let saves = services.saves.clone();
        Self { showcase: None, latest: Latest::default(), was_covered: None, saves }
    }

    pub(super) fn has_showcase(&self) -> bool {
        self.showcase.is_some()
    }

    pub(super) fn show(&mut self, ui: &mut Ui, mut shell: Shell<'_>) {
        let was_covered = self.was_covered.replace(shell.paused);
        if was_covered.is_none_or(|was_covered| was_covered && !shell.paused) {
            self.latest.refresh(ui.ctx(), &self.saves);
        }
        self.latest.settle(Duration::ZERO, shell.toasts);
        let window = ui.content_rect();
        let shade = window.with_max_x(MENU_WIDTH + 2.0 * MARGIN);
        if let Some(showcase) = &mut self.showcase {
            showcase.show(ui, &mut shell, shade.width());
        }
        paint_shade(ui, shade);
        let top = (window.height() / 2.0 - 328.0).max(12.0);
        let (gap, row_height) = if top > 30.0 { (14.0, 40.0) } else { (6.0, 32.0) };
        let column =
            Rect::from_min_max(pos2(MARGIN, top), pos2(MARGIN + MENU_WIDTH, window.bottom()));
        ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
            wordmark(ui);
            ui.spacing_mut().item_spacing.y = 2.0;
            for group in self.entries(shell.settings.mods.len(), shell.page.is_some()) {
                ui.add_space(gap);
                for Entry { icon, name, remark, request } in group {
                    let row = Row::large(icon, name)
                        .height(row_height)
                        .tint(colour::ACCENT)
                        .remark(&remark);
                    let clicked = ui.add_enabled(request.is_some(), row).clicked();
                    if clicked && name == CONTINUE {
                        self.latest.settle(Duration::MAX, shell.toasts);
                        shell.requests.extend(self.resume());
                    } else if clicked {
                        shell.requests.extend(request);
                    }
                }
            }
        });
        let corner = window.left_bottom() + vec2(MARGIN + 12.0, -14.0);
        let version = concat!("Version ", env!("CARGO_PKG_VERSION"));
        ui.painter().text(corner, Align2::LEFT_BOTTOM, version, font::small(), colour::FAINT);
    }

    fn resume(&self) -> Option<Request> {
        self.latest.save().map(|save| Request::Go(Destination::File(save.path.clone())))
    }

    fn entries(&self, mods_on: usize, in_page: bool) -> [Vec<Entry>; 3] {
        let entry = |icon, name, request| Entry {
            icon,
            name,
            remark: String::new(),
            request: Some(request),
        };
        let resume = Entry {
            icon: icons::PLAY,
            name: CONTINUE,
            remark: self.latest.remark(),
            request: self.resume(),
        };
        let mods = if mods_on == 0 { String::new() } else { format!("{mods_on} on") };
        [
            vec![
                Entry {
                    remark: "Start here".into(),
                    ..entry(icons::FLAG, "Campaign", Request::Campaign)
                },
                entry(icons::KEY, "Start a career", Request::NewPrison { career: true }),
                entry(icons::PLUS, "New prison", Request::NewPrison { career: false }),
                entry(icons::BARS, "Sample prison", Request::Go(Destination::SamplePrison)),
                entry(SWORD, "Play the dungeons", Request::Go(Destination::BuiltInDungeons)),
                entry(crate::editor::icons::BRUSH, "Make a dungeon", Request::Workshop),
            ],
            vec![
                resume,
                entry(icons::LOAD, "Load", Request::Load),
                entry(icons::FOLDER, "Open a file", Request::Browse),
            ],
            vec![
                Entry { remark: mods, ..entry(icons::PIECES, "Mods", Request::Mods) },
                entry(icons::SETTINGS, "Settings", Request::Settings),
                match in_page {
                    true => entry(icons::SAVE, "Your files", Request::YourFiles),
                    false => entry(icons::QUIT, "Quit", Request::Go(Destination::Desktop)),
                },
            ],
        ]
    }
}

fn wordmark(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(MENU_WIDTH, 64.0), Sense::hover());
    let badge = Rect::from_center_size(rect.left_center() + vec2(38.0, 0.0), Vec2::splat(52.0));
    let painter = ui.painter();
    painter.rect_filled(badge, 13, colour::ACCENT);
    icons::KEY.paint(painter, badge.center(), 38.0, colour::INK);
    let start = badge.right_center() + vec2(14.0, 0.0);
    painter.text(start, Align2::LEFT_CENTER, "Turnkey", font::display(50.0), colour::TEXT);
    ui.horizontal(|ui| {
        ui.add_space(12.0);
        ui.label(muted("Build a prison. Escape a dungeon."));
    });
}

/// Darkens the menu's side of the window, and fades out into the scene.
fn paint_shade(ui: &Ui, shade: Rect) {
    let mut mesh = Mesh::default();
    for (x, opacity) in [(0.0, 0.97), (shade.right() - 40.0, 0.93), (shade.right() + 90.0, 0.0)] {
        let colour = colour::SUNKEN.gamma_multiply(opacity);
        mesh.colored_vertex(pos2(x, shade.top()), colour);
        mesh.colored_vertex(pos2(x, shade.bottom()), colour);
    }
    (0..4).for_each(|corner| mesh.add_triangle(corner, corner + 1, corner + 2));
    ui.painter().add(mesh);
}
