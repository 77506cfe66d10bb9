//! The mess of a riot: litter, burning drums and smoke. It is only looks, so it needs no janitor and
//! no water, and is gone half a day after the riot.

use std::collections::{BTreeMap, VecDeque};
use std::f32::consts::TAU;
use std::sync::LazyLock;

use glam::{Vec2, Vec3};
use turnkey_grid::{ChunkId, ChunkMask, Pos, Rng};
use turnkey_prison::{Condition, IncidentKind, Prison, Site, Tick};

use super::border::is_water;
use super::outlook::Outlook;
use super::setting::Setting;
use super::{Census, SCENERY_STEP, smoke};
use crate::camera::centre;
use crate::scene::Batches;
use crate::{Instance, Shape, floor_height};

/// How long litter lies after a riot, and how long its fires smoulder.
const LINGERS: u64 = 12 * Tick::HOUR;
const SMOULDERS: u64 = 2 * Tick::HOUR;
/// Rule set 1 does not record when a riot ended. It is taken to have lasted so long.
const USUAL_LENGTH: u64 = 2 * Tick::HOUR;
/// The mess is at its worst after so long.
const BUILDS_UP: u64 = 30 * Tick::MINUTE;
/// The tiles that are littered around the outbreak, around what was broken and around a rioter.
const AROUND_OUTBREAK: usize = 110;
const AROUND_WRECK: usize = 14;
const AROUND_RIOTER: usize = 5;
/// What is broken within so many tiles of the outbreak counts as its doing.
const WRECKS_WITHIN: u32 = 20;
/// Of a hundred such tiles, so many have litter at its worst.
const LITTERED: f32 = 42.0;
/// One in so many of those has a drum.
const DRUM_ODDS: u32 = 16;
/// So many drums stand near the outbreak whatever the odds, so that no riot lacks a fire.
const FIRST_DRUMS: usize = 2;
/// The most that are looked at, or drawn, however vast the riot.
const MOST_SOURCES: usize = 500;
const MOST_LITTER: usize = 600;
const MOST_PLUMES: usize = 24;

#[derive(Debug, Default)]
pub(super) struct Mess {
    riot: Option<Riot>,
    /// Where it has raged. What rioters did before this view was made is known only by its wrecks.
    ground: BTreeMap<ChunkId, ChunkMask>,
    /// The step of the scenery in which that was last added to.
    surveyed: Option<u64>,
    first_drums: Vec<Pos>,
    /// The drums and wrecks in view that smoke.
    pub(super) drums: Vec<Pos>,
    wrecks: Vec<Pos>,
}

#[derive(Clone, Copy, Debug)]
struct Riot {
    began: Tick,
    at: Pos,
    /// The ticks since it ended, if it has.
    over_for: Option<u64>,
}

impl Riot {
    /// The one that is on, or else the last whose mess still lies.
    fn of(prison: &Prison) -> Option<Self> {
        if let Some(riot) = prison.riot() {
            return Some(Self { began: riot.when, at: riot.at, over_for: None });
        }
        let reported = prison.riots().next_back().map(|it| (it.began, it.at, it.ended));
        let recorded = || prison.incidents().rfind(|it| it.kind == IncidentKind::Riot);
        let (began, at, ended) =
            reported.or_else(|| recorded().map(|it| (it.when, it.at, None)))?;
        let over_for =
            prison.now().0.saturating_sub(ended.map_or(began.0 + USUAL_LENGTH, |it| it.0));
        (over_for < LINGERS).then_some(Self { began, at, over_for: Some(over_for) })
    }

    /// How bad its mess is, from 0 to 1.
    fn severity(self, now: Tick) -> f32 {
        let grown = (now.0.saturating_sub(self.began.0) as f32 / BUILDS_UP as f32).min(1.0);
        grown * (1.0 - self.over_for.unwrap_or(0) as f32 / LINGERS as f32)
    }
}

impl Mess {
    /// Catches up with the prison, and adds what lies still to a fresh setting.
    pub(super) fn strew(
        &mut self,
        setting: &mut Setting,
        prison: &Prison,
        census: &Census,
        outlook: &Outlook,
    ) {
        let (site, riot) = (prison.site(), Riot::of(prison));
        if riot.map(|it| it.began) != self.riot.map(|it| it.began) {
            (self.ground, self.surveyed) = Default::default();
        }
        (self.riot, self.drums, self.wrecks) = (riot, Vec::new(), Vec::new());
        let Some(riot) = riot.filter(|_| outlook.shows_furniture) else { return };
        // The camera moves far more often than a riot does.
        let step = prison.now().0 / SCENERY_STEP;
        if self.surveyed.replace(step) != Some(step) {
            self.survey(site, census, riot);
        }

        let (share, mut left) = (LITTERED * riot.severity(prison.now()), MOST_LITTER);
        for (chunk, shown) in &setting.chunks {
            let soiled = self.ground.get(chunk).map_or(ChunkMask::EMPTY, |it| *it & *shown);
            for at in soiled.tiles().map(|index| site.extent().pos(*chunk, index)) {
                let luck = luck_of(at, riot);
                let is_wreck = site.tile(at).condition == Condition::Broken;
                if is_wreck && luck.is_multiple_of(3) && outlook.sees(foot(at)) {
                    self.wrecks.push(at);
                }
                let is_first = share > 0.0 && self.first_drums.contains(&at);
                let is_littered = is_first || ((luck % 100) as f32) < share && left > 0;
                if !is_littered || !is_bare(site, at) || !outlook.sees(foot(at)) {
                    continue;
                }
                let (pick, turn) =
                    (luck / 100, Vec2::from_angle(TAU * f32::from((luck >> 24) as u8) / 256.0));
                if is_first || pick % DRUM_ODDS == 0 && self.drums.len() < MOST_PLUMES {
                    let drum = &DRUMS[usize::from(riot.over_for.is_some())];
                    setting.scenery.things.add(drum, Instance::standing(foot(at), turn));
                    self.drums.push(at);
                } else if outlook.shows_life {
                    let litter = &LITTER[pick as usize % LITTER.len()];
                    setting.scenery.ground.add(litter, Instance::standing(foot(at), turn));
                    left -= 1;
                }
            }
        }
    }

    /// The feet of the drums in view that still burn.
    pub(super) fn fires(&self) -> impl Iterator<Item = Vec3> {
        let is_on = self.riot.is_some_and(|riot| riot.over_for.is_none());
        self.drums.iter().copied().map(foot).filter(move |_| is_on)
    }

    /// Adds the flames and the smoke. `fraction` is how much of the next tick has passed.
    pub(super) fn add_to(&self, things: &mut Batches, prison: &Prison, fraction: f32) {
        let Some(riot) = self.riot else { return };
        let beat = (prison.now().0 % 1000) as f32 + fraction;
        let heat = riot.over_for.map_or(1.0, |ticks| 0.9 - 0.4 * ticks as f32 / SMOULDERS as f32);
        if riot.over_for.is_some_and(|ticks| ticks >= SMOULDERS) {
            return;
        }
        for drum in self.fires() {
            let flicker = 1.1 + 0.14 * (beat * 0.9 + drum.x).sin();
            let facing = Vec2::from_angle(beat * 0.3 + drum.y) * flicker;
            things.add(&FLAME, Instance::standing(drum + Vec3::Z * 0.62, facing));
        }
        let height = if riot.over_for.is_none() { 1.6 } else { 0.3 };
        let drums = self.drums.iter().map(|drum| (foot(*drum) + Vec3::Z * height, 0.95));
        let wrecks = self.wrecks.iter().map(|wreck| (foot(*wreck) + Vec3::Z * 0.6, 0.55));
        for (foot, size) in drums.chain(wrecks).take(MOST_PLUMES) {
            smoke::plume(things, foot, size * heat, 112, beat);
        }
    }

    fn survey(&mut self, site: &Site, census: &Census, riot: Riot) {
        let is_broken = |at: &Pos| site.tile(*at).condition == Condition::Broken;
        self.first_drums = self.soil(site, riot.at, AROUND_OUTBREAK);
        self.first_drums.retain(|at| is_bare(site, *at));
        self.first_drums.sort_by_key(|at| luck_of(*at, riot));
        self.first_drums.truncate(FIRST_DRUMS);
        for at in census.rioters.iter().step_by(1 + census.rioters.len() / MOST_SOURCES) {
            self.soil(site, *at, AROUND_RIOTER);
        }
        // What is broken far from the riot has worn out or been cut, and is none of its doing.
        let is_near = |at: &Pos| {
            let gap = at.point().chebyshev_distance(riot.at.point());
            at.z == riot.at.z && gap <= WRECKS_WITHIN
                || self.ground.contains_key(&site.extent().locate(*at).0)
        };
        for at in
            Vec::from_iter(site.damaged().filter(is_broken).filter(is_near).take(MOST_SOURCES))
        {
            self.soil(site, at, AROUND_WRECK);
        }
    }

    /// Marks and returns so many of the tiles nearest to one, as far as one can walk without passing a door.
    fn soil(&mut self, site: &Site, from: Pos, count: usize) -> Vec<Pos> {
        let (mut seen, mut next) = (vec![from], VecDeque::from([from]));
        while let Some(at) = next.pop_front().filter(|_| seen.len() < count) {
            for side in at.sides() {
                if site.is_walkable(side) && !site.tile(side).divides() && !seen.contains(&side) {
                    seen.push(side);
                    next.push_back(side);
                }
            }
        }
        for (chunk, index) in seen.iter().map(|at| site.extent().locate(*at)) {
            self.ground.entry(chunk).or_insert(ChunkMask::EMPTY).set(index, true);
        }
        seen
    }
}

fn is_bare(site: &Site, at: Pos) -> bool {
    let tile = site.tile(at);
    tile.structure.is_none() && !is_water(tile.floor) && !site.is_landing(at)
}

fn foot(at: Pos) -> Vec3 {
    centre(at.point()).extend(floor_height(at.z))
}

fn luck_of(at: Pos, riot: Riot) -> u32 {
    Rng::keyed(riot.began.0, at).next_u32()
}

static FLAME: LazyLock<Shape> = LazyLock::new(|| Shape::stock("pieces/blaze"));
static DRUMS: LazyLock<[Shape; 2]> =
    LazyLock::new(|| ["pieces/burning_bin", "pieces/burnt_bin"].map(Shape::stock));
static LITTER: LazyLock<[Shape; 5]> = LazyLock::new(|| {
    ["paper", "meal", "planks", "bricks", "bedding"]
        .map(|it| Shape::stock(&format!("pieces/litter_{it}")))
});
