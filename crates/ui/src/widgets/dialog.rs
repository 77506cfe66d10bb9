//! Dialogs, which dim the screen and take all its input.

use eframe::egui::{Align, Color32, Context, Frame, Id, Layout, Modal, ScrollArea, Ui, vec2};

use super::panel::{frame, scroll_within, title};
use crate::theme::{RADIUS, colour};

const LAST_SHOWN: &str = "the last pass with a dialog";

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
        let pass = ctx.cumulative_pass_nr();
        ctx.data_mut(|data| data.insert_temp(Id::unique(LAST_SHOWN), pass));
        let id = Id::unique(("dialog", self.title));
        let modal = Modal::new(id).area(Modal::default_area(id).fade_in(false));
        let modal = modal.backdrop_color(Color32::from_rgba_unmultiplied(8, 11, 17, 150));
        let shown = modal.frame(frame(ctx).inner_margin(20)).show(ctx, |ui| {
            ui.set_width(self.width);
            let close = title(ui, None, self.title, "", "Close");
            contents(ui).or(close.then_some(closed))
        });
        shown.inner
    }

    /// Whether one has been shown in this frame.
    pub(crate) fn is_up(ctx: &Context) -> bool {
        ctx.data(|data| data.get_temp(Id::unique(LAST_SHOWN))) == Some(ctx.cumulative_pass_nr())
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
        rows(ui, scroll_within(height).auto_shrink(false))
    });
    shown.inner
}

/// A sunken box of text that grows up to a height, and then scrolls.
pub(crate) fn well(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    Frame::new().fill(colour::SUNKEN).corner_radius(RADIUS).inner_margin(12).show(ui, |ui| {
        scroll_within(height).auto_shrink([false, true]).show(ui, contents);
    });
}
