//! The picture of a prison.

mod allowance;
mod border;
mod census;
mod chalk;
mod chunk_mesh;
mod chunks;
mod damage;
mod dirt;
mod doors;
mod enclosure;
mod exposure;
mod exterior;
mod facade;
mod fire;
mod fixtures;
mod floodlights;
mod ghosts;
mod illumination;
mod land;
mod lines;
mod meals;
mod mess;
mod outlook;
mod patch;
mod people;
mod picking;
mod plants;
mod road;
mod roof;
mod room_tints;
mod scenery_cache;
mod setting;
mod smoke;
mod spacing;
mod throng;
mod traffic;
mod woods;

use std::time::Duration;

use glam::{Vec2, Vec3};
use turnkey_grid::{Pos, Rect};
use turnkey_prison::{Activity, PersonId, Prison, Tick, Tile, Utility};

use self::allowance::Allowance;
pub use self::census::Census;
use self::doors::Doors;
use self::mess::Mess;
use self::outlook::Outlook;
use self::people::Moment;
use self::room_tints::RoomTints;
use self::scenery_cache::SceneryCache;
use self::setting::Setting;
use self::throng::Throng;
use self::traffic::Traffic;
#[cfg(test)]
pub(crate) use self::{
    people::{Dress, Effect, Gear, Looks, Stance},
    smoke::PUFF,
    spacing::Part,
};
use crate::scene::Lamplight;
use crate::{Camera, Light, STOREY, Scene, ease};

/// The height of the current level's walls while they are lowered.
const LOW_WALLS: f32 = 1.0;
/// The sun moves and stains appear in steps of so many ticks, as each step redraws the scenery.
const SCENERY_STEP: u64 = 4 * Tick::MINUTE;

/// Keeps the looks of one prison, and makes scenes of them. It needs no GPU.
#[derive(Debug)]
pub struct PrisonView {
    cache: SceneryCache,
    traffic: Traffic,
    shows_roofs: bool,
    /// Whether rooms still wait for their tints.
    is_painting: bool,
    setting: Setting,
    set_for: Option<Occasion>,
    census: Census,
    /// Whether the census comes from [`Self::set_census`].
    is_given_census: bool,
    mess: Mess,
    throng: Throng,
    is_throng_stale: bool,
    tints: RoomTints,
    doors: Doors,
    tick_fraction: f32,
    full_walls: bool,
    wall_height: f32,
    stats: ViewStats,
}

/// All that a setting depends on.
#[derive(Debug, PartialEq)]
struct Occasion {
    camera: Camera,
    revision: u64,
    rebuilt: u64,
    step: u64,
    shows_roofs: bool,
}

/// The work that a [`PrisonView`] has done and has yet to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ViewStats {
    /// Chunks whose faces and furniture have been worked out so far.
    pub rebuilt: u64,
    /// Chunks that wait for that.
    pub queued: usize,
    /// How many times the faces of a cluster of chunks have been joined into a mesh.
    pub joined: u64,
    /// How many times the windows, roofs, plants and light of a stack of chunks have been worked out.
    pub dressed: u64,
    /// How many times the scenery in view has been gathered.
    pub sceneries: u64,
    /// How many times the people in view have been.
    pub throngs: u64,
    /// The people who are drawn as figures.
    pub figures: usize,
    /// The people who are drawn as dots.
    pub dots: usize,
}

impl Default for PrisonView {
    fn default() -> Self {
        Self::new()
    }
}

impl PrisonView {
    /// A view with lowered walls. It serves one prison: loading another calls for a new view.
    pub fn new() -> Self {
        Self {
            cache: SceneryCache::default(),
            traffic: Traffic::default(),
            shows_roofs: true,
            is_painting: false,
            setting: Setting::default(),
            set_for: None,
            census: Census::default(),
            is_given_census: false,
            mess: Mess::default(),
            throng: Throng::default(),
            is_throng_stale: true,
            stats: ViewStats::default(),
            tints: RoomTints::default(),
            doors: Doors::default(),
            tick_fraction: 0.0,
            full_walls: false,
            wall_height: LOW_WALLS,
        }
    }

    /// A rectangle around all that is built, or the whole map if nothing is.
    pub fn built_area(prison: &Prison) -> Rect {
        let (site, extent) = (prison.site(), prison.site().extent());
        let mut built: Option<Rect> = None;
        for chunk in extent.chunks() {
            if built.is_some_and(|built| built.union(extent.chunk_rect(chunk)) == built) {
                continue;
            }
            let tiles = (0..=u8::MAX).zip(site.chunk(chunk).into_iter().flatten());
            let used = tiles.filter(|(_, tile)| **tile != Tile::default());
            let used = used.map(|(index, _)| Rect::at(extent.pos(chunk, index).point()));
            built = used.chain(built).reduce(Rect::union);
        }
        built.map_or(extent.rect(), |area| area.grown(1))
    }

    /// Where a utility's line crosses a tile. A cable and a pipe lie side by side.
    pub fn line_spot(at: Pos, utility: Utility) -> Vec3 {
        lines::spot(at, utility)
    }

    /// Hands over where everyone is. From then on [`Self::update`] no longer looks at them all to
    /// find out, so a new census must follow each change of the prison.
    pub fn set_census(&mut self, census: Census) {
        (self.census, self.is_given_census, self.is_throng_stale) = (census, true, true);
    }

    /// Catches up with the prison and the camera. Changed chunks are rebuilt, those in view first,
    /// until the budget is spent; but at least one. The budget also bounds the other work that
    /// follows an edit or a change of level. Says whether any is left.
    pub fn update(&mut self, prison: &Prison, camera: &Camera, budget: Duration) -> bool {
        let site = prison.site();
        let outlook =
            Outlook::new(camera, site.extent(), &Light::at_hour(hour(prison)), self.shows_roofs);
        let mut painting = Allowance::new(budget / 2);
        self.tints.update(prison, &outlook, &mut painting);
        self.is_painting = painting.refused > 0;
        self.traffic.update(prison);
        self.cache.chunks.update(site, budget, |chunk| outlook.sees_chunk(chunk));
        let occasion = Some(Occasion {
            camera: camera.clone(),
            revision: site.revision(),
            rebuilt: self.cache.chunks.rebuilt,
            step: prison.now().0 / SCENERY_STEP,
            shows_roofs: self.shows_roofs,
        });
        if !self.is_given_census {
            (self.census, self.is_throng_stale) = (Census::of(prison), true);
        }
        if self.set_for != occasion || self.cache.is_behind {
            // A change of level needs both tints and scenery at once, so they share one budget.
            let budget = budget.saturating_sub(painting.spent());
            (self.setting, self.set_for) = (self.cache.gather(prison, &outlook, budget), occasion);
            self.mess.strew(&mut self.setting, prison, &self.census, &outlook);
            self.stats.sceneries += 1;
            self.is_throng_stale = true;
        }
        if std::mem::take(&mut self.is_throng_stale) {
            let (census, mess) = (&self.census, &self.mess);
            self.throng.renew(prison, census, &self.setting, mess, &outlook, camera.scale());
            self.stats.throngs += 1;
        }
        self.doors.update(prison, self.tick_fraction, self.setting.lively.doorways());
        self.cache.chunks.queued() > 0 || self.cache.is_behind || self.is_painting
    }

    /// Shows or hides the roofs of the levels below the camera's. They would pass for floors while
    /// the player builds.
    pub fn set_roofs(&mut self, shows_roofs: bool) {
        self.shows_roofs = shows_roofs;
    }

    /// Whether a bus or a lorry is about, which moves as time passes.
    pub fn has_traffic(&self, prison: &Prison) -> bool {
        self.vehicles(prison).next().is_some()
    }

    /// The name, the place and the heading of each.
    pub(crate) fn vehicles(
        &self,
        prison: &Prison,
    ) -> impl Iterator<Item = (&'static str, Vec2, Vec2)> {
        let (route, when) =
            (self.cache.land.as_ref().and_then(|it| it.route), (prison.now(), self.tick_fraction));
        route.into_iter().flat_map(move |route| self.traffic.vehicles(route, when))
    }

    fn lamplight(&self, prison: &Prison) -> Option<Lamplight> {
        let dusk = Light::dusk(hour(prison));
        (dusk > 0.0 || self.setting.has_dark_rooms).then(|| Lamplight {
            map: self.cache.exteriors.lamplight.clone(),
            dusk,
            is_bedtime: prison.regime().at(prison.now()) == Activity::Sleep,
        })
    }

    /// Says how much of the next tick has passed, from 0 to 1, so that people move smoothly.
    pub fn set_tick_fraction(&mut self, fraction: f32) {
        self.tick_fraction = fraction.clamp(0.0, 1.0);
    }

    /// Starts raising or lowering the current level's walls.
    pub fn set_full_walls(&mut self, full: bool) {
        self.full_walls = full;
    }

    /// The height at which the current level's walls are drawn, in metres.
    pub fn wall_height(&self) -> f32 {
        self.wall_height
    }

    /// Lets the walls rise or sink, and says whether they moved.
    pub fn advance(&mut self, seconds: f32) -> bool {
        ease(&mut self.wall_height, if self.full_walls { STOREY } else { LOW_WALLS }, seconds)
    }

    /// Draws invalid rooms in orange, not red. They are striped either way.
    pub fn set_colour_blind(&mut self, colour_blind: bool) {
        self.tints.set_colour_blind(colour_blind);
    }

    /// Counts of its work.
    pub fn stats(&self) -> ViewStats {
        ViewStats {
            rebuilt: self.cache.chunks.rebuilt,
            queued: self.cache.chunks.queued(),
            joined: self.cache.joined,
            dressed: self.cache.dressed,
            figures: self.throng.figures.len(),
            dots: self.throng.dots.len(),
            ..self.stats
        }
    }

    /// The camera's level and those below it, as of the last [`Self::update`].
    pub fn scene(&self, prison: &Prison, camera: &Camera) -> Scene {
        let mut scene = Scene::new(camera);
        scene.map = Some(prison.site().extent().rect());
        scene.is_unfinished = self.cache.is_behind || self.is_painting;
        scene.still.wall_height = self.wall_height;
        scene.still.tints = self.tints.current();
        scene.still.light = Light::at_hour(hour(prison));
        let dusk = Light::dusk(hour(prison));
        scene.still.light.lamps = fire::glow(prison, camera, self.mess.fires(), dusk);
        scene.still.lamplight = self.lamplight(prison);
        scene.still.scenery = self.setting.scenery.clone();
        scene.movers.dots = self.throng.dots.clone();
        self.setting.lively.add_to(&mut scene.movers.things, prison, &self.doors);
        traffic::add_to(&mut scene.movers.things, self.vehicles(prison), camera);
        fire::add_to(&mut scene.movers.things, prison, camera, self.tick_fraction);
        self.mess.add_to(&mut scene.movers.things, prison, self.tick_fraction);
        self.moment(prison, camera).add_figures(&mut scene.movers.things);
        scene
    }

    /// Those who were in view at the last [`Self::update`], unless they are mere dots.
    pub fn figures(&self) -> &[PersonId] {
        &self.throng.figures
    }

    /// Where someone's feet are drawn, if they are still in the prison.
    pub fn locate(&self, prison: &Prison, camera: &Camera, id: PersonId) -> Option<Vec3> {
        Some(self.moment(prison, camera).stance(&prison.person(id)?).feet())
    }

    pub(crate) fn moment<'a>(&'a self, prison: &'a Prison, camera: &'a Camera) -> Moment<'a> {
        let (fraction, wall_height) = (self.tick_fraction, self.wall_height);
        Moment { prison, camera, spacing: &self.throng.spacing, fraction, wall_height }
    }
}

#[cfg(test)]
impl PrisonView {
    /// Where someone is drawn, and the way that they face.
    pub(crate) fn posture(prison: &Prison, id: PersonId) -> (Vec3, Vec2) {
        let stance =
            Self::new().moment(prison, &Camera::default()).stance(&prison.person(id).unwrap());
        (stance.at, stance.facing)
    }

    /// An updated view that takes no floor to hide anything.
    pub(crate) fn seeing_through_floors(prison: &Prison, camera: &Camera) -> Self {
        let mut view = Self::new();
        view.update(prison, camera, Duration::MAX);
        view.cache.see_through_floors(prison.site().extent(), camera.level());
        view.set_for = None;
        view.update(prison, camera, Duration::MAX);
        view
    }
}

/// The time of day, as far as the scenery follows it.
fn hour(prison: &Prison) -> f32 {
    (prison.now().of_day() / SCENERY_STEP * SCENERY_STEP) as f32 / Tick::HOUR as f32
}
