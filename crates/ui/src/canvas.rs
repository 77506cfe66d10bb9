//! The renderer's picture, shown behind the panels.

use std::sync::Arc;

use eframe::egui::{Color32, Context, Order, PaintCallbackInfo, Pos2, Rect, Ui, pos2};
use eframe::egui_wgpu::{
    Callback, CallbackResources, CallbackTrait, RenderState, WgpuConfiguration, WgpuSetup,
};
use eframe::wgpu::{Backends, RenderPass, TextureFormat};
use turnkey_render::{Filler, Gpu, Mark, Pattern, Presenter, Quality, Renderer, Scene};

use crate::fill::Fill;
use crate::settings::{Graphics, Settings};
use crate::theme::colour::PANEL;

/// The one renderer that all screens share. With no graphics device, as in most tests, it is blank.
pub(crate) struct Canvas(Option<Device>);

struct Device {
    /// Of the window.
    format: TextureFormat,
    renderer: Renderer,
    /// What suits the driver.
    automatic: Quality,
    presenter: Option<Presenter>,
    /// Only on a software driver.
    fill: Option<Fill>,
}

/// How eframe is to choose its device.
///
/// By itself it would ask for WebGPU's limits and 8,192-pixel textures, which weak devices refuse.
pub fn graphics() -> WgpuConfiguration {
    let mut graphics = WgpuConfiguration::default();
    if let WgpuSetup::CreateNew(setup) = &mut graphics.wgpu_setup {
        setup.device_descriptor = Arc::new(|adapter| Gpu::descriptor(adapter.limits()));
        if cfg!(target_family = "wasm") {
            setup.instance_descriptor.backends = Backends::GL;
        }
    }
    graphics
}

impl Canvas {
    /// A canvas on the window's device.
    pub(crate) fn new(state: Option<&RenderState>) -> Self {
        Self(state.map(|state| {
            let gpu =
                Gpu::new(state.device.clone(), state.queue.clone(), &state.adapter.get_info());
            let mut renderer = Renderer::new(&gpu);
            renderer.allow_drafts();
            let (format, automatic) = (state.target_format, renderer.quality());
            let filler = || Filler::new(&gpu, format, [PANEL.r(), PANEL.g(), PANEL.b()]);
            let fill = gpu.is_software().then(filler).map(Fill);
            Device { format, automatic, renderer, presenter: None, fill }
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
        let Some(Device { format, renderer, presenter, fill, .. }) = &mut self.0 else { return };
        fill.iter().for_each(|fill| fill.install(ui.ctx()));
        // Smooth edges triple the triangles of icons, which costs a software driver a fifth of Low.
        let is_smooth = fill.is_none() || renderer.quality() != Quality::Low;
        ui.ctx().tessellation_options_mut(|options| options.feathering = is_smooth);
        let pixels = (rect.size() * ui.pixels_per_point()).round();
        let drawn = renderer.draw(scene, [pixels.x.max(1.0) as u32, pixels.y.max(1.0) as u32]);
        if drawn.is_draft {
            ui.request_repaint();
        }
        let current = match presenter.take() {
            Some(current) if !drawn.resized => current,
            older => Presenter::new(renderer, *format, older),
        };
        ui.painter()
            .add(Callback::new_paint_callback(rect, Picture(presenter.insert(current).clone())));
    }
}

/// The picture, as egui draws it among its own shapes.
struct Picture(Presenter);

impl CallbackTrait for Picture {
    fn paint(&self, _: PaintCallbackInfo, pass: &mut RenderPass<'static>, _: &CallbackResources) {
        self.0.draw(pass);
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
