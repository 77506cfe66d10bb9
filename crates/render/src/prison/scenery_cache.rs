//! The parts of the scenery that are kept between frames, and the order in which they catch up.

use std::time::Duration;

use turnkey_prison::Prison;

use super::allowance::Allowance;
use super::chunks::{Chunks, clusters};
use super::exposure::Exposure;
use super::exterior::Exteriors;
use super::land::Land;
use super::outlook::Outlook;
use super::setting::Setting;

#[derive(Debug, Default)]
pub(super) struct SceneryCache {
    pub(super) chunks: Chunks,
    pub(super) land: Option<Land>,
    pub(super) exteriors: Exteriors,
    /// It comes with the level and the count of rebuilt chunks that it was worked out for.
    exposure: Option<((i32, u64), Exposure)>,
    /// Whether stacks in view still wait for their meshes or their exteriors.
    pub(super) is_behind: bool,
    /// How many clusters have been joined so far, and how many stacks dressed.
    pub(super) joined: u64,
    pub(super) dressed: u64,
}

impl SceneryCache {
    /// Brings the stacks in view up to date, as far as the budget goes, and gathers the scenery.
    pub(super) fn gather(
        &mut self,
        prison: &Prison,
        outlook: &Outlook,
        mut budget: Duration,
    ) -> Setting {
        let (extent, subject) = (prison.site().extent(), (outlook.level, self.chunks.rebuilt));
        self.exposure.take_if(|(of, _)| *of != subject);
        let (_, exposure) = self.exposure.get_or_insert_with(|| {
            budget = budget.saturating_sub(Exposure::cost(extent, outlook.level));
            (subject, Exposure::new(extent, outlook.level, |chunk| self.chunks.cover(chunk)))
        });
        let land = Land::of(prison, self.land.take());
        let stacks: Vec<_> = outlook.stacks().collect();
        let mut nearest_first = stacks.clone();
        nearest_first.sort_by_cached_key(|ground| outlook.remoteness(*ground));
        let [mut joins, mut dressings] = [Allowance::new(budget); 2];
        for first in clusters(extent, &nearest_first) {
            self.chunks.join((extent, first, outlook.level), exposure, &mut joins);
        }
        self.exteriors.update(prison, (&nearest_first, outlook), &mut dressings);
        self.joined += joins.done as u64;
        self.dressed += dressings.done as u64;
        self.is_behind = joins.refused + dressings.refused > 0;
        let land = self.land.insert(land);
        Setting::new(prison, (&stacks, outlook), exposure, (land, &self.exteriors, &self.chunks))
    }

    /// Takes no floor to hide anything, until the level changes or something is built.
    #[cfg(test)]
    pub(super) fn see_through_floors(&mut self, extent: turnkey_grid::Extent, level: i32) {
        let uncovered = Exposure::new(extent, level, |_| super::exposure::Cover::default());
        self.exposure = Some(((level, self.chunks.rebuilt), uncovered));
    }
}
