//! Recording the passes of one picture.

use wgpu::BindingResource::{Sampler, TextureView as View};
use wgpu::{BufferUsages, LoadOp, RenderPass, RenderPipeline, TextureView};

use super::pipelines::Pipelines;
use super::targets::{Easel, Stage, Targets};
use super::uploads::Uploads;
use crate::scene::{Batches, Solids};
use crate::{Gpu, Instance, Scene};

/// A mark's block has five faces of two triangles.
const BLOCK_VERTICES: u32 = 30;
/// A model that is fewer samples long than this is drawn as its stand-in.
const STAND_IN_SAMPLES: f32 = 11.0;

pub(super) struct Passes<'a> {
    pub(super) gpu: &'a Gpu,
    pub(super) pipelines: &'a Pipelines,
    pub(super) targets: &'a Targets,
    pub(super) easel: &'a Easel,
    pub(super) uploads: &'a Uploads,
    pub(super) encoder: wgpu::CommandEncoder,
}

/// Batches with their instances on the GPU, end to end.
struct Placed<'a> {
    batches: &'a Batches,
    instances: wgpu::Buffer,
    uploads: &'a Uploads,
}

impl<'a> Passes<'a> {
    /// Everything but marks and ghosts, into the smoothed texture.
    pub(super) fn solids(&mut self, solids: &'a Solids) {
        let Self { gpu, pipelines, targets, easel, uploads, .. } = *self;
        let smallest = STAND_IN_SAMPLES * easel.sample_width(&solids.camera);
        let [things, ground, netting] =
            [&solids.things, &solids.ground, &solids.netting].map(|batches| self.place(batches));
        let mut pass = self.begin(None, Some(&easel.shadow));
        things.draw(&mut pass, [&pipelines.shadow; 2], smallest);
        drop(pass);

        let lighting = [View(&easel.shadow), Sampler(&pipelines.comparing), View(&uploads.tints)];
        let [r, g, b] = solids.light.backdrop.map(f32::sqrt).as_dvec3().into();
        let backdrop = LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 });
        let mut pass = self.begin(Some((&easel.lit.view, backdrop)), Some(&easel.depth));
        pass.set_bind_group(2, &gpu.bind(&pipelines.lighting_layout, lighting), &[]);
        for placed in [things, ground] {
            placed.draw(&mut pass, [&pipelines.plain, &pipelines.textured], smallest);
        }
        netting.draw(&mut pass, [&pipelines.netting; 2], smallest);
        drop(pass);

        let mut last = &easel.lit;
        if easel.fineness.corner_pairs > 0 {
            self.filter(&pipelines.corners, last, &easel.shaded.view);
            last = &easel.shaded;
        }
        self.filter(&pipelines.finish, last, &targets.smoothed);
    }

    /// Marks and ghosts over a copy of the smoothed texture, into the output.
    pub(super) fn overlay(&mut self, scene: &'a Scene) {
        let Self { gpu, pipelines, targets, easel, .. } = *self;
        let (from, to) = (targets.smoothed.texture(), targets.output.texture());
        self.encoder.copy_texture_to_texture(from.as_image_copy(), to.as_image_copy(), to.size());
        let (output, blocks) = (Some((&targets.output, LoadOp::Load)), scene.blocks());
        if !blocks.is_empty() {
            let mut pass = self.begin(output, None);
            pass.set_pipeline(&pipelines.marks);
            pass.set_bind_group(1, &easel.lit.input, &[]);
            pass.set_vertex_buffer(0, gpu.buffer(BufferUsages::VERTEX, &blocks).slice(..));
            pass.draw(0..BLOCK_VERTICES, 0..blocks.len() as u32);
        }
        if scene.ghosts.iter().next().is_some() {
            let ghosts = self.place(&scene.ghosts);
            ghosts.draw(
                &mut self.begin(output, Some(&targets.ghost_depth)),
                [&pipelines.ghost; 2],
                0.0,
            );
        }
    }

    fn place(&self, batches: &'a Batches) -> Placed<'a> {
        let lists: Vec<_> = batches.iter().map(|(_, instances)| &instances[..]).collect();
        let instances = self.gpu.buffer(BufferUsages::VERTEX, &lists.concat());
        Placed { batches, instances, uploads: self.uploads }
    }

    /// Runs a shader over the whole screen.
    fn filter(&mut self, pipeline: &RenderPipeline, from: &Stage, to: &TextureView) {
        let mut pass = self.begin(Some((to, LoadOp::Clear(wgpu::Color::BLACK))), None);
        pass.set_pipeline(pipeline);
        pass.set_bind_group(1, &from.input, &[]);
        pass.draw(0..3, 0..1);
    }

    fn begin(
        &mut self,
        colour: Option<(&TextureView, LoadOp<wgpu::Color>)>,
        depth: Option<&TextureView>,
    ) -> RenderPass<'_> {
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
        let mut pass = self.encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: colour.as_slice(),
            depth_stencil_attachment: depth.map(|view| wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: Some(wgpu::Operations { load: LoadOp::Clear(1.0), store }),
                stencil_ops: None,
            }),
            ..Default::default()
        });
        pass.set_bind_group(0, &self.uploads.globals_group, &[]);
        pass
    }
}

impl Placed<'_> {
    /// Draws with the first pipeline, or with the second where there is a texture. Models under
    /// the smallest length give way to their stand-ins.
    fn draw(&self, pass: &mut RenderPass, pipelines: [&RenderPipeline; 2], smallest: f32) {
        let mut offset = 0;
        for (shape, instances) in self.batches.iter().filter(|(_, placed)| !placed.is_empty()) {
            // WebGL2 cannot start a draw at a later instance, so the buffer is offset instead.
            pass.set_vertex_buffer(1, self.instances.slice(offset..));
            offset += (instances.len() * size_of::<Instance>()) as u64;
            for piece in &self.uploads.pieces(shape)[shape.detail(smallest)] {
                pass.set_pipeline(pipelines[usize::from(piece.is_textured)]);
                pass.set_bind_group(1, &piece.group, &[]);
                pass.set_vertex_buffer(0, piece.vertices.slice(..));
                pass.set_index_buffer(piece.indices.slice(..), wgpu::IndexFormat::Uint32);
                pass.draw_indexed(0..piece.index_count, 0, 0..instances.len() as u32);
            }
        }
    }
}
