//! Dialogs, which dim the screen and take all its input.

use eframe::egui::{
    Align, Color32, Context, Frame, Id, Label, Layout, Modal, RichText, ScrollArea, Ui, vec2,
};

use super::IconButton;
use super::panel::frame;
use crate::theme::{RADIUS, colour, icons};

/// A titled box in the middle of the window.
pub(crate) struct Dialog<'a> {
    title: &'a str,
    width: f32,
}

impl<'a> Dialog<'a> {
    /// A dialog whose contents are this wide.
    pub(crate) fn new(title: &'a str, width: f32) -> Self {
        Self { title, width }
    }

    /// Shows it, and returns what its contents answer, or `closed` if the player clicks its cross.
    pub(crate) fn show<R>(
        self,
        ctx: &Context,
        closed: R,
        contents: impl FnOnce(&mut Ui) -> Option<R>,
    ) -> Option<R> {
        let id = Id::unique(("dialog", self.title));
        let modal = Modal::new(id).area(Modal::default_area(id).fade_in(false));
        let modal = modal.backdrop_color(Color32::from_rgba_unmultiplied(8, 11, 17, 150));
        let shown = modal.frame(frame().inner_margin(20)).show(ctx, |ui| {
            ui.set_width(self.width);
            let close = self.title_bar(ui);
            contents(ui).or(close.then_some(closed))
        });
        shown.inner
    }

    fn title_bar(&self, ui: &mut Ui) -> bool {
        let bar = vec2(self.width, 32.0);
        let shown = ui.allocate_ui_with_layout(bar, Layout::right_to_left(Align::Center), |ui| {
            let close = ui.add(IconButton::new(icons::CLOSE, "Close").key("Esc")).clicked();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(self.title).heading()).truncate());
            });
            close
        });
        shown.inner
    }
}

/// A dialog's last row of buttons, added from the right.
pub(crate) fn footer<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(8.0);
    let size = vec2(ui.available_width(), 34.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), buttons).inner
}

/// A sunken box of a fixed height, for a scroll area of rows.
pub(crate) fn list<R>(ui: &mut Ui, height: f32, rows: impl FnOnce(&mut Ui, ScrollArea) -> R) -> R {
    let well = Frame::new().fill(colour::SUNKEN).corner_radius(RADIUS + 2).inner_margin(5);
    let shown = well.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let scroll = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        rows(ui, scroll.auto_shrink(false))
    });
    shown.inner
}
