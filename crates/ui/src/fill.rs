//! A cheap way to paint the inside of a panel on a software driver.
//!
//! There, egui's one shader for everything makes the panels' plain backgrounds cost more than the
//! people in the scene. So egui paints only a panel's rim, and a trivial shader the rest.

use eframe::egui::{Context, Frame, Id, PaintCallbackInfo, Rect, Shape, Stroke, StrokeKind};
use eframe::egui_wgpu::{Callback, CallbackResources, CallbackTrait};
use eframe::wgpu::RenderPass;
use turnkey_render::Filler;

/// Paints in the panels' colour.
#[derive(Clone)]
pub(crate) struct Fill(pub(crate) Filler);

impl Fill {
    /// Has the panels of this context use it.
    pub(crate) fn install(&self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(id(), self.clone()));
    }

    pub(crate) fn of(ctx: &Context) -> Option<Self> {
        ctx.data(|data| data.get_temp(id()))
    }

    /// The shadow and the background of a panel's frame, which reaches as far as `rect`.
    pub(crate) fn background(self, frame: &Frame, rect: Rect) -> Shape {
        // A rim of this width holds the rounded corners, and overlaps the inside a little.
        let (radius, rim) = (frame.corner_radius, f32::from(frame.corner_radius.nw) / 2.0);
        Shape::Vec(vec![
            frame.shadow.as_shape(rect, radius).into(),
            Shape::rect_stroke(rect, radius, Stroke::new(rim, frame.fill), StrokeKind::Inside),
            Callback::new_paint_callback(rect.shrink(rim - 1.5), self).into(),
        ])
    }
}

impl CallbackTrait for Fill {
    fn paint(&self, _: PaintCallbackInfo, pass: &mut RenderPass<'static>, _: &CallbackResources) {
        self.0.draw(pass);
    }
}

fn id() -> Id {
    Id::unique("fill")
}
