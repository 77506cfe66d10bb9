use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use turnkey_grid::{Point, Pos};

use super::prices::price_of_change;
use super::support::SPAN;
use super::{Area, Planner};
use crate::content::Content;
use crate::site::{Edit, Object, Site, Structure, Tile};

/// What a build command would do, tile by tile. Making one changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    verdicts: Vec<(Pos, Verdict)>,
    pub(super) objects: Vec<(Object, Verdict)>,
    pub(crate) edits: Vec<Edit>,
    pub(super) tally: Tally,
    /// The part of the site that planning read, and the site's revision at the time.
    pub(super) read: Area,
    revision: u64,
    reads_whole_site: bool,
    topics_done: usize,
    /// The money that there was, in a career.
    money: Option<i64>,
    content: Content,
    /// Whether it only rearranges things, so that neither it nor its undo ever costs anything.
    pub(super) is_free: bool,
}

/// Whether a tile will change, and if not, why.
pub type Verdict = Result<(), Skip>;

/// Why a tile is left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Skip {
    /// It is not on the map.
    OutsideMap,
    /// Stairs on the top level would lead nowhere.
    NoLevelAbove,
    /// It is void.
    NoFloor,
    /// It already is what was asked for.
    AlreadyThere,
    /// Something else stands there.
    Occupied,
    /// There is nothing to remove.
    NothingThere,
    /// Its space is open to the map's edge or a void, so it cannot be filled.
    NotEnclosed,
    /// The money ran out. Tiles are paid for in reading order.
    NoMoney,
    /// It hangs on a wall, and there is none behind it.
    NoWall,
    /// The material, object or room type belongs to other content than this game's.
    NotInContent,
    /// No wall or column on the level below is near enough to hold a floor up.
    NoSupport,
    /// A floor above would have nothing left to hold it up.
    LoadBearing,
    /// The game's rule set has no such thing.
    NotInRules,
    /// It has yet to be researched.
    NotResearched,
    /// The scenario does not own that land.
    OffPlot,
    /// A career of rule set 2 lays no floor that cannot be crossed.
    NoMoat,
    /// Nothing there goes without power or water.
    NeedsNothing,
    /// No cable can be run to a generator.
    NoGenerator,
    /// No pipe can be run to a pump.
    NoPump,
    /// No generator or pump has enough to spare.
    NoCapacity,
}

/// How many tiles a command changes and skips. Stairs and objects count as one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The number changed.
    pub changed: u64,
    /// The number skipped for each reason that occurred, in the order of [`Skip`].
    pub skipped: Vec<(Skip, u64)>,
    /// What it costs in a career. Demolition returns money, which makes this negative.
    pub cost: Option<i64>,
}

impl Plan {
    /// The verdict on each tile of the map that the command covers.
    pub fn verdicts(&self) -> &[(Pos, Verdict)] {
        &self.verdicts
    }

    /// The verdict on each object that it would place.
    pub fn objects(&self) -> &[(Object, Verdict)] {
        &self.objects
    }

    /// Each tile that will change, as it will be. Some may lie outside the command's area: the rest
    /// of a demolished object, or the other end of stairs.
    pub fn results(&self) -> impl Iterator<Item = (Pos, Tile)> {
        self.edits.iter().map(|edit| (edit.pos, edit.after))
    }

    /// The counts, which include tiles off the map.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// Whether planning again would give the same verdicts.
    pub(crate) fn is_current(&self, planner: Planner) -> bool {
        self.suits_site(planner.site)
            && self.suits_money(planner.money)
            && self.topics_done == planner.limits.topics_done()
    }

    fn suits_site(&self, site: &Site) -> bool {
        // Doors read their neighbours, objects their whole footprint, and stairs the next level.
        // A wall reads the floors that it bears, and the other walls that bear those.
        let rect = self.read.rect.grown(2 * SPAN);
        site.revision() == self.revision
            || !self.reads_whole_site
                && (self.read.level - 1..=self.read.level + 1)
                    .flat_map(|level| site.extent().chunks_in(rect, level))
                    .all(|chunk| !site.changed_since(chunk, self.revision))
    }

    fn suits_money(&self, money: Option<i64>) -> bool {
        let ran_out = self.tally.skipped.iter().any(|(reason, _)| *reason == Skip::NoMoney);
        money == self.money || !ran_out && self.tally.cost <= money.map(|money| money.max(0))
    }

    pub(super) fn new(Planner { site, money, content, limits, .. }: Planner, read: Area) -> Self {
        let (verdicts, objects, edits) = Default::default();
        let tally = Tally { cost: money.map(|_| 0), ..Tally::default() };
        Self {
            verdicts,
            objects,
            edits,
            tally,
            read,
            revision: site.revision(),
            reads_whole_site: false,
            topics_done: limits.topics_done(),
            money,
            content,
            is_free: false,
        }
    }

    /// An empty plan that depends on the whole site, so that any edit makes it stale.
    pub(super) fn of_whole_site(planner: Planner) -> Self {
        Self {
            reads_whole_site: true,
            ..Self::new(planner, Area::new(planner.site.extent().rect(), 0))
        }
    }

    /// Whether the money that is left covers a price.
    pub(super) fn afford(&self, price: impl FnOnce() -> i64) -> Verdict {
        let left = self.money.zip(self.tally.cost).map(|(money, spent)| money - spent);
        Skip::NoMoney.when(left.is_some_and(|left| price() > left.max(0)))
    }

    pub(super) fn free_of_charge(mut self) -> Self {
        (self.tally.cost, self.is_free) = (self.money.map(|_| 0), true);
        self
    }

    /// Drops every edit unless the money covers them all, for what cannot be built in part.
    pub(super) fn all_or_nothing(mut self) -> Self {
        if self.tally.cost > self.money.map(|money| money.max(0)) {
            let planned = std::mem::take(&mut self.tally.changed);
            self.tally.skip(Skip::NoMoney, planned);
            self.tally.cost = Some(0);
            self.edits.clear();
            self.verdicts
                .iter_mut()
                .for_each(|(_, verdict)| *verdict = verdict.and(Err(Skip::NoMoney)));
        }
        self
    }

    /// Judges each tile of an area by a rule that gives its new content.
    pub(super) fn of_area(
        planner: Planner,
        area: Area,
        rule: impl Fn(Pos, Tile) -> Result<Tile, Skip>,
    ) -> Self {
        // Tiles off the map are counted and not visited, as there may be millions.
        let on_map = area.rect.intersection(planner.site.extent().rect());
        let points = on_map.into_iter().flat_map(|rect| rect.points());
        let mut plan = Self::of_points(planner, area, points, rule);
        plan.tally.skip(Skip::OutsideMap, area.rect.area() - on_map.map_or(0, |rect| rect.area()));
        plan
    }

    /// As [`Self::of_area`], for some of the area's tiles.
    pub(super) fn of_points(
        planner: Planner,
        area: Area,
        points: impl Iterator<Item = Point>,
        rule: impl Fn(Pos, Tile) -> Result<Tile, Skip>,
    ) -> Self {
        let (site, mut plan) = (planner.site, Self::new(planner, area));
        points.for_each(|point| {
            let pos = point.on(area.level);
            let on_map = site.extent().contains(pos);
            let after = Skip::OutsideMap
                .when(!on_map)
                .and_then(|()| planner.limits.allows_tile(pos))
                .and_then(|()| rule(pos, site.tile(pos)));
            let verdict = after.and_then(|after| {
                plan.afford(|| price_of_change(planner.content, site.tile(pos), after))?;
                plan.edit(site, pos, after);
                Ok(())
            });
            plan.tally.count(verdict);
            plan.show(site, pos, verdict);
        });
        plan
    }

    pub(super) fn show(&mut self, site: &Site, pos: Pos, verdict: Verdict) {
        if site.extent().contains(pos) {
            self.verdicts.push((pos, verdict));
        }
    }

    pub(super) fn edit(&mut self, site: &Site, pos: Pos, after: Tile) {
        let before = site.tile(pos);
        if before != after {
            self.edits.push(Edit { pos, before, after });
            let price = || price_of_change(self.content, before, after);
            self.tally.cost = self.tally.cost.map(|cost| cost + price());
        }
    }

    pub(super) fn edit_structure(&mut self, site: &Site, pos: Pos, structure: Option<Structure>) {
        self.edit(site, pos, site.tile(pos).with_structure(structure));
    }

    /// Makes one more change to some tiles, which the plan may be editing already.
    pub(super) fn amend(&mut self, site: &Site, tiles: BTreeSet<Pos>, change: fn(Tile) -> Tile) {
        if tiles.is_empty() {
            return;
        }
        let mut results: BTreeMap<_, _> = tiles.iter().map(|pos| (*pos, site.tile(*pos))).collect();
        for edit in self.edits.extract_if(.., |edit| tiles.contains(&edit.pos)) {
            let price = price_of_change(self.content, edit.before, edit.after);
            self.tally.cost = self.tally.cost.map(|cost| cost - price);
            results.insert(edit.pos, edit.after);
        }
        results.into_iter().for_each(|(pos, tile)| self.edit(site, pos, change(tile)));
    }
}

impl Tally {
    pub(super) fn count(&mut self, verdict: Verdict) {
        match verdict {
            Ok(()) => self.changed += 1,
            Err(reason) => self.skip(reason, 1),
        }
    }

    pub(super) fn skip(&mut self, reason: Skip, tiles: u64) {
        match self.skipped.binary_search_by_key(&reason, |(known, _)| *known) {
            Ok(found) => self.skipped[found].1 += tiles,
            Err(place) if tiles > 0 => self.skipped.insert(place, (reason, tiles)),
            Err(_) => {}
        }
    }
}

impl Skip {
    /// Its name in a script's answers.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::OutsideMap => ("outside_map", "outside the map"),
            Self::NoLevelAbove => ("no_level_above", "no level above"),
            Self::NotResearched => ("not_researched", "this has yet to be researched"),
            Self::OffPlot => ("off_plot", "this land is not yours"),
            Self::NoMoat => ("no_moat", "a career cannot dig a moat: build a wall or a fence"),
            Self::NeedsNothing => ("needs_nothing", "nothing here lacks power or water"),
            Self::NoGenerator => ("no_generator", "no generator within reach: place one"),
            Self::NoPump => ("no_pump", "no pump within reach: place one"),
            Self::NoCapacity => {
                ("no_capacity", "too little power or water to spare: add a generator or pump")
            }
            Self::NoFloor => ("no_floor", "no floor: lay one first"),
            Self::AlreadyThere => ("already_there", "already there"),
            Self::Occupied => ("occupied", "something is in the way"),
            Self::NothingThere => ("nothing_there", "nothing there"),
            Self::NotEnclosed => ("not_enclosed", "not enclosed: close the walls, or paint it"),
            Self::NoMoney => ("no_money", "not enough money"),
            Self::NoWall => ("no_wall", "no wall behind it to hang on"),
            Self::NotInContent => ("not_in_content", "this game has no such thing"),
            Self::NoSupport => ("no_support", "no wall or column below, within 6 tiles"),
            Self::LoadBearing => ("load_bearing", "it holds up the floor above"),
            Self::NotInRules => ("not_in_rules", "this needs rule set 2: upgrade the game"),
        }
    }

    /// This reason, if the condition holds.
    pub(super) fn when(self, condition: bool) -> Verdict {
        if condition { Err(self) } else { Ok(()) }
    }
}

/// The reason in words for players.
impl fmt::Display for Skip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.words().1)
    }
}
