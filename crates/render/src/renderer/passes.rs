//! Recording the passes of one picture.

use wgpu::BindingResource::{Sampler, TextureView as View};
use wgpu::{LoadOp, RenderPass, TextureView};

use super::panes::{Pane, panes};
use super::pipelines::{Pipelines, Program, Variant};
use super::targets::{Easel, Stage, Targets};
use super::uploads::{Filled, UploadedPiece, Uploads};
use crate::dot;
use crate::mark::Block;
use crate::scene::Batches;
use crate::shape::Look;
use crate::{Gpu, Instance, Scene};

/// A mark's block has five faces of two triangles.
const BLOCK_VERTICES: u32 = 30;

/// All that the passes read.
#[derive(Clone, Copy)]
pub(super) struct Passes<'a> {
    pub(super) gpu: &'a Gpu,
    pub(super) pipelines: &'a Pipelines,
    pub(super) targets: &'a Targets,
    pub(super) easel: &'a Easel,
    pub(super) uploads: &'a Uploads,
    pub(super) scene: &'a Scene,
}

/// A pass under way.
struct Painter<'a> {
    passes: Passes<'a>,
    pass: RenderPass<'a>,
    variant: Variant,
    /// What the pass is set to, as setting it again for each of a thousand shapes is slow.
    pipeline: Option<(Program, Variant)>,
    group: Option<&'a wgpu::BindGroup>,
    /// The metres across a sample, which decide how much detail a shape gets.
    sample_width: f32,
}

type Encoder = wgpu::CommandEncoder;

impl<'a> Passes<'a> {
    /// The shadow map, and the scenery with its darkened corners and smoothed edges. Without
    /// layers, the movers are part of it.
    pub(super) fn scenery(self, encoder: &mut Encoder) {
        let Self { easel, uploads, scene, .. } = self;
        let (scenery, with_movers) = (&scene.still.scenery, !easel.fineness.is_layered);
        let mut painter = self.begin(encoder, None, cleared(&easel.shadow));
        if !self.is_far_view() {
            painter.shapes(&scenery.things, &uploads.things, in_shadow_map);
        }
        if with_movers {
            painter.shapes(&scene.movers.things, &uploads.movers, in_shadow_map);
        }
        drop(painter);

        let [r, g, b] = scene.still.light.backdrop.map(f32::sqrt).as_dvec3().into();
        let backdrop = LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 });
        let mut painter =
            self.begin(encoder, Some((&easel.lit.view, backdrop)), cleared(&easel.depth));
        // Nothing lies behind the scenery, but something must be bound.
        painter.light(&easel.movers_depth);
        let has_lamplight = std::mem::take(&mut painter.variant.has_lamplight);
        painter.shapes(&scenery.cladding, &uploads.cladding, lit);
        painter.variant.has_lamplight = has_lamplight;
        if with_movers {
            painter.movers();
        }
        painter.shapes(&scenery.things, &uploads.things, lit);
        painter.shapes(&scenery.ground, &uploads.ground, lit);
        painter.shapes(&scenery.netting, &uploads.netting, |_| Program::Netting);
        painter.panes(&self.panes(true, with_movers), Program::Translucent);
        drop(painter);

        if easel.fineness.corner_pairs > 0 {
            self.filter(encoder, Program::Corners, &easel.lit, &easel.shaded.view);
        }
        if !easel.fineness.is_draft() {
            self.filter(encoder, Program::Finish, easel.scenery(), &self.targets.smoothed);
        }
    }

    /// Movers over a copy of the scenery, if they are a layer.
    pub(super) fn movers(self, encoder: &mut Encoder) {
        let Self { easel, uploads, scene, targets, .. } = self;
        if !easel.fineness.is_layered {
            return;
        }
        copy(encoder, &easel.scenery().view, &easel.spare().view);
        let mut painter = self.begin(
            encoder,
            Some((&easel.spare().view, LoadOp::Load)),
            cleared(&easel.movers_depth),
        );
        painter.variant.is_over_scenery = true;
        // Movers are too small to show a soft edge, and taps are most of their cost.
        painter.variant.fineness.shadow_taps = 1;
        painter.light(&easel.depth);
        painter.movers();
        // A shadow needs less detail than what casts it.
        painter.sample_width *= 2.0;
        painter.shapes(&scene.movers.things, &uploads.movers, as_flat_shadow);
        // Only the pixels that have a mover's depth are taken from this layer.
        let panes = self.panes(false, true);
        painter.panes(&panes, Program::Translucent);
        painter.panes(&panes, Program::TranslucentDepth);
        drop(painter);
        let panes = self.panes(true, false);
        if !panes.is_empty() {
            let mut painter = self.begin(encoder, Some((&easel.spare().view, LoadOp::Load)), None);
            painter.light(&easel.movers_depth);
            painter.panes(&panes, Program::OverMovers);
        }
        if easel.fineness.is_draft() {
            self.filter(encoder, Program::Finish, easel.spare(), &targets.smoothed);
        }
    }

    /// The smoothed pixels of movers, and then marks and ghosts, over a copy of the smoothed texture.
    pub(super) fn overlay(self, encoder: &mut Encoder) {
        let Self { targets, easel, uploads, scene, .. } = self;
        copy(encoder, &targets.smoothed, &targets.output);
        let output = Some((&targets.output, LoadOp::Load));
        if easel.fineness.is_layered && !easel.fineness.is_draft() {
            let mut painter =
                self.begin(encoder, output, Some((&easel.movers_depth, LoadOp::Load)));
            painter.take_up(Program::FinishMovers, &easel.spare().input);
            painter.pass.draw(0..3, 0..1);
        }
        if let Some((blocks, count)) = &uploads.blocks {
            let (mut painter, grids) =
                (self.begin(encoder, output, None), scene.grid().iter().len() as u32);
            for (program, first, count) in
                [(Program::Grid, 0, grids), (Program::Marks, grids, count - grids)]
            {
                if count > 0 {
                    let offset = u64::from(first) * size_of::<Block>() as u64;
                    painter.take_up(program, &easel.all_depths);
                    painter.pass.set_vertex_buffer(0, blocks.slice(offset..));
                    painter.pass.draw(0..BLOCK_VERTICES, 0..count);
                }
            }
        }
        if !scene.ghosts.is_empty() {
            let mut painter = self.begin(encoder, output, cleared(&targets.ghost_depth));
            painter.sample_width = 0.0;
            painter.shapes(&scene.ghosts, &uploads.ghosts, |_| Program::Ghost);
        }
    }

    /// Whether the camera is so far away that the quality leaves things out.
    fn is_far_view(self) -> bool {
        self.scene.still.camera.scale() < f32::from(self.easel.fineness.far_view_scale)
    }

    /// The translucent pieces of the scenery, of the movers, or of both.
    fn panes(self, of_scenery: bool, of_movers: bool) -> Vec<Pane<'a>> {
        let Self { uploads, scene, .. } = self;
        let (scenery, mut layers) = (&scene.still.scenery, Vec::new());
        if of_scenery {
            layers.extend([(&scenery.ground, &uploads.ground), (&scenery.things, &uploads.things)]);
        }
        if of_movers {
            layers.push((&scene.movers.things, &uploads.movers));
        }
        panes(&layers, uploads, &scene.still.camera)
    }

    /// Runs a shader over the whole screen.
    fn filter(self, encoder: &mut Encoder, program: Program, from: &'a Stage, to: &TextureView) {
        let mut painter = self.begin(encoder, Some((to, LoadOp::Clear(wgpu::Color::BLACK))), None);
        painter.take_up(program, &from.input);
        painter.pass.draw(0..3, 0..1);
    }

    fn begin<'pass>(
        self,
        encoder: &'pass mut Encoder,
        colour: Option<(&TextureView, LoadOp<wgpu::Color>)>,
        depth: Option<(&TextureView, LoadOp<f32>)>,
    ) -> Painter<'pass>
    where
        'a: 'pass,
    {
        let store = wgpu::StoreOp::Store;
        let colour = colour.map(|(view, load)| {
            let ops = wgpu::Operations { load, store };
            Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops,
            })
        });
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: colour.as_slice(),
            depth_stencil_attachment: depth.map(|(view, load)| {
                wgpu::RenderPassDepthStencilAttachment {
                    view,
                    depth_ops: Some(wgpu::Operations { load, store }),
                    stencil_ops: None,
                }
            }),
            ..Default::default()
        });
        pass.set_bind_group(0, &self.uploads.globals_group, &[]);
        let still = &self.scene.still;
        let (fineness, has_lamps) = (self.easel.fineness, !still.light.lamps.is_empty());
        Painter {
            passes: self,
            pass,
            variant: Variant { fineness, has_lamps, ..Variant::default() },
            pipeline: None,
            group: None,
            sample_width: self.easel.sample_width(&still.camera),
        }
    }
}

impl<'a> Painter<'a> {
    fn take_up(&mut self, program: Program, group: &'a wgpu::BindGroup) {
        let Passes { gpu, pipelines, .. } = self.passes;
        if self.pipeline.replace((program, self.variant)) != self.pipeline {
            self.pass.set_pipeline(&pipelines.get(gpu, program, self.variant));
        }
        if self.group.replace(group) != Some(group) {
            self.pass.set_bind_group(1, group, &[]);
        }
    }

    /// Binds the shadow map, the rooms' tints, the depths of what is drawn over, and the lamplight.
    fn light(&mut self, beneath: &TextureView) {
        let Passes { gpu, pipelines, easel, uploads, scene, .. } = self.passes;
        self.variant.has_lamplight = scene.still.lamplight.is_some();
        let lighting = [
            View(&easel.shadow),
            Sampler(&pipelines.comparing),
            View(&uploads.tints),
            View(beneath),
            View(&uploads.lamplight),
            Sampler(&pipelines.clamping),
        ];
        self.pass.set_bind_group(2, &gpu.bind(&pipelines.lighting_layout, lighting), &[]);
    }

    fn movers(&mut self) {
        let Passes { uploads, scene, .. } = self.passes;
        self.shapes(&scene.movers.things, &uploads.movers, lit);
        if let Some((corners, count)) = &uploads.dots {
            let is_thinned = self.passes.is_far_view() && self.variant.fineness.is_draft();
            let count = if is_thinned { 3 * dot::thinned(count / 3) } else { *count };
            self.variant.is_jointed = false;
            self.take_up(Program::Dots, &uploads.plain_group);
            self.pass.set_vertex_buffer(0, corners.slice(..));
            self.pass.draw(0..count, 0..1);
        }
    }

    /// Draws batches whose instances lie end to end in a buffer.
    fn shapes(&mut self, batches: &Batches, placed: &Filled, program: fn(Look) -> Program) {
        let (Some((placed, _)), uploads) = (placed, self.passes.uploads) else { return };
        let mut offset = 0;
        for (shape, instances) in batches.iter() {
            // WebGL2 cannot start a draw at a later instance, so the buffer is offset instead.
            self.pass.set_vertex_buffer(1, placed.slice(offset..));
            offset += size_of_val::<[Instance]>(instances) as u64;
            for piece in &uploads.pieces(shape)[shape.detail(self.sample_width)] {
                self.piece(piece, program(piece.look), instances.len() as u32);
            }
        }
    }

    fn panes(&mut self, panes: &[Pane<'a>], program: Program) {
        for pane in panes {
            self.pass.set_vertex_buffer(1, pane.instance);
            self.piece(pane.piece, program, 1);
        }
    }

    /// Draws a piece for so many of the instances that are bound.
    fn piece(&mut self, piece: &'a UploadedPiece, program: Program, instances: u32) {
        self.variant.is_jointed = piece.is_jointed;
        self.take_up(program, &piece.group);
        self.pass.set_vertex_buffer(0, piece.vertices.slice(..));
        if let Some((coatings, _)) = &piece.coatings {
            self.pass.set_vertex_buffer(2, coatings.slice(..));
        }
        self.pass.set_index_buffer(piece.indices.slice(..), wgpu::IndexFormat::Uint32);
        self.pass.draw_indexed(0..piece.index_count, 0, 0..instances);
    }
}

fn lit(look: Look) -> Program {
    match look {
        Look::Even => Program::Even,
        Look::Rigged => Program::Rigged,
        Look::Patterned => Program::Patterned,
        Look::Textured => Program::Textured,
        Look::Coated | Look::Translucent => Program::Coated,
    }
}

fn in_shadow_map(look: Look) -> Program {
    match look {
        Look::Rigged => Program::RiggedShadowMap,
        _ if look.is_coated() => Program::CutShadowMap,
        _ => Program::ShadowMap,
    }
}

fn as_flat_shadow(look: Look) -> Program {
    match look {
        Look::Rigged => Program::RiggedFlatShadow,
        _ if look.is_coated() => Program::CutFlatShadow,
        _ => Program::FlatShadow,
    }
}

fn cleared(depth: &TextureView) -> Option<(&TextureView, LoadOp<f32>)> {
    Some((depth, LoadOp::Clear(1.0)))
}

fn copy(encoder: &mut Encoder, from: &TextureView, to: &TextureView) {
    let (from, to) = (from.texture(), to.texture());
    encoder.copy_texture_to_texture(from.as_image_copy(), to.as_image_copy(), to.size());
}
