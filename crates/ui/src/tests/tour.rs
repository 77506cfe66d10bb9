//! Looks at screens on a display of some size, and notes what is cut off or covered.
//!
//! With `TURNKEY_PICTURES=FOLDER` each screen is also drawn, to a PAM file there.

use std::path::PathBuf;

use eframe::egui::epaint::ClippedShape;
use eframe::egui::{Order, Rect, Role, Shape, Vec2, ViewportId};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use tempfile::TempDir;

use super::player::Player;
use crate::Start;
use crate::canvas::Canvas;

/// Names that come from the player or an author have these words, and may end in an ellipsis.
pub(super) const LONG: &str =
    "with a name that goes on and on and on for longer than anyone planned";

/// A display, and the size of interface chosen for it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Display {
    pub(super) name: &'static str,
    pub(super) pixels: Vec2,
    pub(super) interface_scale: u16,
}

/// A player who looks round.
pub(super) struct Tour {
    pub(super) player: Player,
    display: Display,
    faults: Vec<String>,
    /// The scene is drawn only for a picture, so the canvas is kept here in between.
    pictures: Option<(PathBuf, Canvas)>,
}

impl Tour {
    pub(super) fn start(display: Display, home: TempDir, start: Option<Start>) -> Self {
        let folder = std::env::var_os("TURNKEY_PICTURES").map(PathBuf::from);
        let builder = if folder.is_some() { Harness::builder().wgpu() } else { Harness::builder() };
        let mut player = Player::launch(builder.with_render_cursor(false), home, start);
        let services = &mut player.window.state_mut().services;
        services.settings.interface_scale = display.interface_scale;
        let canvas = std::mem::replace(&mut services.canvas, Canvas::new(None));
        let input = player.window.input_mut();
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(1.0);
        player.window.set_size(display.pixels);
        player.frames(4);
        Self { player, display, faults: Vec::new(), pictures: folder.map(|it| (it, canvas)) }
    }

    /// Clicks a control, and looks at what it brings up.
    #[track_caller]
    pub(super) fn choose(&mut self, place: &str, control: &str) {
        self.player.choose(control);
        self.look(&format!("{place} {control}"));
    }

    pub(super) fn look(&mut self, screen: &str) {
        self.player.frames(3);
        let faults = [self.stray_panels(), self.stray_controls(), self.cut_words()].concat();
        self.faults.extend(faults.iter().map(|fault| format!("{screen}: {fault}")));
        self.draw(screen);
    }

    #[track_caller]
    pub(super) fn finish(self) {
        assert!(self.faults.is_empty(), "at {}:\n{}", self.display.name, self.faults.join("\n"));
    }

    fn window(&self) -> Rect {
        self.player.window.ctx.content_rect()
    }

    /// Panels and dialogs that leave the window, and panels that cover another.
    fn stray_panels(&self) -> Vec<String> {
        let areas: Vec<(Order, Rect)> = self.player.window.ctx.memory(|memory| {
            let shown = memory.layer_ids().filter(|layer| memory.areas().is_visible(layer));
            shown.filter_map(|layer| Some((layer.order, memory.area_rect(layer.id)?))).collect()
        });
        let outside =
            areas.iter().filter(|(_, rect)| !self.window().expand(0.5).contains_rect(*rect));
        let mut faults: Vec<_> = outside.map(|(_, rect)| format!("{rect} is cut off")).collect();
        let panels: Vec<_> = areas.iter().filter(|(order, _)| *order == Order::Middle).collect();
        for (index, (_, panel)) in panels.iter().enumerate() {
            let covered = panels[..index].iter().filter(|(_, other)| other.intersects(*panel));
            faults.extend(covered.map(|(_, other)| format!("{panel} covers {other}")));
        }
        faults
    }

    /// Controls outside the window. Those that a list has scrolled out of sight may be above or below it.
    fn stray_controls(&self) -> Vec<String> {
        let can_scroll = self.player.window.query_all_by_role(Role::ScrollBar).next().is_some();
        let window = self.window().expand2([0.0, if can_scroll { 1e6 } else { 0.0 }].into());
        let roles = [Role::Button, Role::RadioButton, Role::Tab, Role::TextInput];
        let controls =
            roles.into_iter().flat_map(|role| self.player.window.query_all_by_role(role));
        let outside = controls.filter(|control| !window.contains_rect(control.rect()));
        outside.map(|it| format!("{:?} is outside", it.accesskit_node().label())).collect()
    }

    /// Words of the game's own that end in an ellipsis, or are wider than what they are painted in.
    fn cut_words(&self) -> Vec<String> {
        let cut = |ClippedShape { clip_rect, shape, .. }: &ClippedShape| {
            let Shape::Text(text) = shape else { return None };
            let (words, span) = (text.galley.text(), text.visual_bounding_rect().x_range());
            let room = clip_rect.x_range().expand(0.5);
            let is_over_map = clip_rect.contains_rect(self.window().shrink(1.0));
            let is_clipped = !is_over_map && (span.min < room.min || span.max > room.max);
            let is_theirs = words.contains(LONG) || std::path::Path::new(words).is_absolute();
            ((text.galley.elided || is_clipped) && !is_theirs).then(|| format!("{words:?} is cut"))
        };
        self.player.window.output().shapes.iter().filter_map(cut).collect()
    }

    fn draw(&mut self, screen: &str) {
        let Some((folder, canvas)) = &mut self.pictures else { return };
        std::mem::swap(canvas, &mut self.player.window.state_mut().services.canvas);
        self.player.frames(2);
        let picture = self.player.window.render().unwrap();
        std::mem::swap(canvas, &mut self.player.window.state_mut().services.canvas);
        let (width, height) = picture.dimensions();
        let header = format!(
            "P7\nWIDTH {width}\nHEIGHT {height}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n"
        );
        let file = folder.join(format!("{} {screen}.pam", self.display.name));
        std::fs::write(file, [header.as_bytes(), picture.as_raw()].concat()).unwrap();
    }
}
