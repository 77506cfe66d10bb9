//! The minimap's picture of a level, painted again only where the prison changes.

use eframe::egui::{Color32, ColorImage, Context, TextureHandle, TextureId, TextureOptions};
use turnkey_grid::{ChunkId, Extent, Point, Pos};
use turnkey_prison::{Site, Structure};

use crate::theme::colour::rgb;

/// On a larger map, a texel stands for several tiles each way.
const MOST_TEXELS: i32 = 192;
/// The rest wait for the next frame, so that changing level in a vast prison stalls none.
const CHUNKS_A_FRAME: usize = 256;
const GRASS: Color32 = Color32::from_rgb(112, 146, 92);
const WALL: Color32 = Color32::from_rgb(44, 48, 58);
const FENCE: Color32 = Color32::from_rgb(206, 212, 216);

#[derive(Default)]
pub(crate) struct Minimap {
    image: ColorImage,
    texture: Option<TextureHandle>,
    /// The level and the site's revision that the queue was made for.
    queued_for: Option<(i32, u64)>,
    /// Chunks on the ground whose texels are out of date.
    queue: Vec<ChunkId>,
    /// How many chunks have been painted so far.
    pub(crate) painted: u64,
}

impl Minimap {
    /// Catches up with the site, and gives the texture with the tiles that it spans each way.
    pub(super) fn update(
        &mut self,
        ctx: &Context,
        site: &Site,
        level: i32,
    ) -> (TextureId, [f32; 2]) {
        let (extent, step) = (site.extent(), tiles_a_texel(site.extent()));
        let size = [extent.width(), extent.height()].map(|side| (side + step - 1) / step);
        if self.texture.is_none() {
            self.image = ColorImage::filled(size.map(|side| side as usize), GRASS);
        }
        self.queue_changes(site, level);
        let batch = self.queue.split_off(self.queue.len().saturating_sub(CHUNKS_A_FRAME));
        batch.iter().for_each(|ground| self.paint(site, *ground, level));
        if !self.queue.is_empty() {
            ctx.request_repaint();
        }
        let options = TextureOptions::LINEAR;
        if let Some(texture) = self.texture.as_mut().filter(|_| !batch.is_empty()) {
            texture.set(self.image.clone(), options);
        }
        let load = || ctx.load_texture("minimap", self.image.clone(), options);
        (self.texture.get_or_insert_with(load).id(), size.map(|side| (side * step) as f32))
    }

    fn queue_changes(&mut self, site: &Site, level: i32) {
        let (extent, wanted) = (site.extent(), (level, site.revision()));
        let since = match self.queued_for.replace(wanted) {
            Some(old) if old == wanted => return,
            old => old.filter(|(old, _)| *old == level).map(|(_, revision)| revision),
        };
        self.queue.extend(extent.chunks_on(0).filter(|ground| {
            let above = |level| extent.locate(extent.origin(*ground).point().on(level)).0;
            since.is_none_or(|since| (0..=level).any(|it| site.changed_since(above(it), since)))
        }));
        self.queue.sort_unstable();
        self.queue.dedup();
    }

    /// A texel is the mean of the tiles on its diagonal, which every straight wall crosses.
    fn paint(&mut self, site: &Site, ground: ChunkId, level: i32) {
        let (area, step) = (site.extent().chunk_rect(ground), tiles_a_texel(site.extent()));
        let steps = |from: i32, to: i32| (from..=to).step_by(step as usize);
        for y in steps(area.min().y, area.max().y) {
            for x in steps(area.min().x, area.max().x) {
                let diagonal =
                    (0..step).map(|it| colour_at(site, Point::new(x + it, y + it).on(level)));
                let mean = diagonal.zip(1_u8..).fold(GRASS, |mean, (colour, count)| {
                    mean.lerp_to_gamma(colour, 1.0 / f32::from(count))
                });
                self.image[((x / step) as usize, (y / step) as usize)] = mean;
            }
        }
        self.painted += 1;
    }
}

/// A power of two, so that no texel lies in two chunks.
fn tiles_a_texel(extent: Extent) -> i32 {
    let side = extent.width().max(extent.height());
    [1, 2, 4, 8].into_iter().find(|step| side <= step * MOST_TEXELS).unwrap_or(16)
}

/// What shows through a void is dimmed.
fn colour_at(site: &Site, at: Pos) -> Color32 {
    let top = (1..=at.z).rev().find(|z| !site.is_void(at.point().on(*z))).unwrap_or(0);
    let tile = site.tile(at.point().on(top));
    let floor = tile.floor.map_or(GRASS, |it| rgb(it.def().colour.0));
    let colour = match (tile.structure, tile.room) {
        _ if tile.is_fence() => floor.lerp_to_gamma(FENCE, 0.6),
        (Some(Structure::Wall(_)), _) => WALL,
        (_, Some(room)) => floor.lerp_to_gamma(rgb(room.def().colour.0), 0.7),
        _ => floor,
    };
    if top < at.z { colour.lerp_to_gamma(WALL, 0.45) } else { colour }
}
