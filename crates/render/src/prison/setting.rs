//! All that follows from what is built and where the camera is, and so lasts for many frames.

use turnkey_grid::{ChunkId, ChunkMask};
use turnkey_prison::{Prison, RuleOption};

use super::chunks::{Chunks, clusters, stacked};
use super::exposure::Exposure;
use super::exterior::Exteriors;
use super::fixtures::Lively;
use super::land::Land;
use super::outlook::Outlook;
use super::{dirt, lines};
use crate::scene::Scenery;
use crate::shared::Shared;

#[derive(Debug, Default)]
pub(super) struct Setting {
    pub(super) scenery: Shared<Scenery>,
    pub(super) lively: Lively,
    /// The chunks in view, each with its tiles that no floor hides.
    pub(super) chunks: Vec<(ChunkId, ChunkMask)>,
    /// Whether a room in view is dark by day.
    pub(super) has_dark_rooms: bool,
}

impl Setting {
    pub(super) fn new(
        prison: &Prison,
        (stacks, outlook): (&[ChunkId], &Outlook),
        exposure: &Exposure,
        (land, exteriors, built): (&Land, &Exteriors, &Chunks),
    ) -> Self {
        let (extent, mut scenery, mut lively) =
            (prison.site().extent(), Scenery::default(), Lively::default());
        let all = stacks.iter().flat_map(|ground| stacked(extent, *ground, outlook.level));
        let exposed = all.map(|chunk| (chunk, exposure.of(chunk)));
        let chunks: Vec<_> = exposed.filter(|(_, shown)| !shown.is_empty()).collect();
        for &(chunk, shown) in &chunks {
            if let Some(fixtures) = built.fixtures(chunk, outlook.shows_furniture) {
                fixtures.add_to(&mut scenery, &mut lively, prison.site(), outlook, exposure);
            }
            if outlook.shows_life {
                dirt::add_to(&mut scenery, prison, outlook, chunk, shown);
            }
            if outlook.shows_life && prison.rules().has(RuleOption::Utilities) {
                lines::add_to(&mut scenery, prison.site(), outlook, chunk, shown);
            }
        }
        stacks.iter().for_each(|ground| exteriors.add_to(&mut scenery, outlook, *ground));
        land.add_to(&mut scenery, outlook);
        for shape in clusters(extent, stacks).filter_map(|first| built.cluster(first)) {
            scenery.things.add_unique(shape);
        }
        let has_dark_rooms = stacks.iter().any(|ground| exteriors.has_dark_rooms(*ground));
        Self { scenery: scenery.into(), lively, chunks, has_dark_rooms }
    }
}
