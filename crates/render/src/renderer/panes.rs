//! The translucent pieces of a scene, in the order in which to blend them.

use super::uploads::{Filled, UploadedPiece, Uploads};
use crate::scene::Batches;
use crate::shape::Look;
use crate::{Camera, Instance};

/// One placing of a translucent piece.
pub(super) struct Pane<'a> {
    pub(super) piece: &'a UploadedPiece,
    /// From its instance on.
    pub(super) instance: wgpu::BufferSlice<'a>,
    depth: f32,
}

/// The panes among some batches, whose instances lie end to end in their buffers. The furthest from
/// the camera comes first.
pub(super) fn panes<'a>(
    layers: &[(&Batches, &'a Filled)],
    uploads: &'a Uploads,
    camera: &Camera,
) -> Vec<Pane<'a>> {
    let (mut panes, to_clip) = (Vec::new(), camera.projection());
    for &(batches, placed) in layers {
        let Some((placed, _)) = placed else { continue };
        let mut first = 0;
        for (shape, instances) in batches.iter() {
            let pieces = shape.pieces.iter().enumerate();
            for (index, source) in pieces.filter(|(_, piece)| piece.look == Look::Translucent) {
                let piece = &uploads.pieces(shape)[index];
                panes.extend((first..).zip(instances).map(|(number, instance): (usize, _)| Pane {
                    piece,
                    instance: placed.slice((number * size_of::<Instance>()) as u64..),
                    depth: to_clip.transform_point3(instance.place(source.middle)).z,
                }));
            }
            first += instances.len();
        }
    }
    panes.sort_by(|a, b| b.depth.total_cmp(&a.depth));
    panes
}
