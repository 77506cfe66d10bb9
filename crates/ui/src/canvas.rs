//! The renderer's picture, shown behind the panels.

use eframe::egui::{Color32, Context, Order, Pos2, Rect, TextureId, Ui, pos2};
use eframe::egui_wgpu::RenderState;
use eframe::wgpu::FilterMode;
use turnkey_render::{Gpu, Mark, Pattern, Quality, Renderer, Scene};

use crate::settings::{Graphics, Settings};
use crate::widgets::picture;

/// The one renderer that all screens share. With no graphics device, as in most tests, it is blank.
pub(crate) struct Canvas(Option<Device>);

struct Device {
    state: RenderState,
    renderer: Renderer,
    /// What suits the driver.
    automatic: Quality,
    texture: Option<TextureId>,
}

impl Canvas {
    /// A canvas on the window's device.
    pub(crate) fn new(state: Option<&RenderState>) -> Self {
        Self(state.map(|state| {
            let gpu =
                Gpu::new(state.device.clone(), state.queue.clone(), &state.adapter.get_info());
            let mut renderer = Renderer::new(&gpu);
            renderer.allow_drafts();
            Device { state: state.clone(), automatic: renderer.quality(), renderer, texture: None }
        }))
    }

    /// Follows the player's choice of quality.
    pub(crate) fn configure(&mut self, settings: &Settings) {
        let Some(device) = &mut self.0 else { return };
        device.renderer.set_quality(match settings.graphics {
            Graphics::Automatic => device.automatic,
            Graphics::Low => Quality::Low,
            Graphics::Medium => Quality::Medium,
            Graphics::High => Quality::High,
        });
    }

    /// Draws a scene so that it fills `rect`.
    pub(crate) fn show(&mut self, ui: &Ui, rect: Rect, scene: Scene) {
        let Some(Device { state, renderer, texture, .. }) = &mut self.0 else { return };
        let pixels = (rect.size() * ui.pixels_per_point()).round();
        let drawn = renderer.draw(scene, [pixels.x.max(1.0) as u32, pixels.y.max(1.0) as u32]);
        if drawn.is_draft {
            ui.request_repaint();
        }
        if drawn.resized || texture.is_none() {
            let mut textures = state.renderer.write();
            if let Some(old) = texture {
                textures.free_texture(old);
            }
            let view = renderer.texture();
            *texture =
                Some(textures.register_native_texture(&state.device, view, FilterMode::Linear));
        }
        if let Some(texture) = *texture {
            picture(ui, texture, rect);
        }
    }
}

/// A position or size from egui, for the camera. Scenes fill the window, so their origins agree.
pub(crate) fn to_camera(point: impl Into<[f32; 2]>) -> glam::Vec2 {
    point.into().into()
}

/// A position from the camera, for egui.
pub(crate) fn to_screen(point: glam::Vec2) -> Pos2 {
    pos2(point.x, point.y)
}

/// A mark for the scene, in one of the theme's colours.
pub(crate) fn mark(colour: Color32, alpha: u8, pattern: Pattern) -> Mark {
    Mark::new([colour.r(), colour.g(), colour.b(), alpha], pattern)
}

/// Whether no panel or dialog covers the scene here.
pub(crate) fn is_on_scene(ctx: &Context, pos: Pos2) -> bool {
    ctx.layer_id_at(pos).is_none_or(|layer| layer.order == Order::Background)
}
