//! A cheap way to paint the inside of a panel on a software driver.
//!
//! There, egui's one shader for everything makes the panels' plain backgrounds cost more than the
//! people in the scene. So egui paints only a panel's corners and edge, and a trivial shader the rest.

use eframe::egui::{Context, Frame, Id, PaintCallbackInfo, Rect, Shape, vec2};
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
        let radius = f32::from(frame.corner_radius.nw);
        let inner = rect.shrink(radius);
        let corners =
            [inner.left_top(), inner.right_top(), inner.left_bottom(), inner.right_bottom()];
        let cross = [vec2(radius, 0.0), vec2(0.0, radius)].map(|by| rect.shrink2(by));
        let mut shapes = vec![Shape::Rect(frame.shadow.as_shape(rect, frame.corner_radius))];
        shapes.extend(corners.map(|centre| Shape::circle_filled(centre, radius, frame.fill)));
        shapes.extend(
            cross.map(|bar| Shape::Callback(Callback::new_paint_callback(bar, self.clone()))),
        );
        Shape::Vec(shapes)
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
