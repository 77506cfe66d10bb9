//! What can be asked of a prison. Nothing here changes it.

use turnkey_grid::{CHUNK_TILES, ChunkId, Layer, Pos};
use turnkey_nav::{Crowd, NavMap, Route};

use super::Prison;
use crate::build::Plan;
use crate::content::{Risk, Role, RuleOption};
use crate::insight::{
    self, Alert, Consequences, Inquiry, PersonRef, Progress, Staffing, Status, Tunnel, everyone,
};
use crate::jobs::{beat, quelling, sight};
use crate::people::Access;
use crate::person_id::PersonId;
use crate::security::insecure_rooms;
use crate::state::{Account, BeatId, Career, Incident, Policy, Regime, RiotReport, Sample, Wear};
use crate::timeline::Origin;
use crate::words::RewindLimit;

impl Prison {
    /// Everyone, by id.
    pub fn people(&self) -> impl Iterator<Item = PersonRef<'_>> {
        everyone(&self.world)
    }

    /// One person, if they are still here.
    pub fn person(&self, id: PersonId) -> Option<PersonRef<'_>> {
        self.world.state.people.get(id).map(|person| PersonRef::new(&self.world, id, person))
    }

    /// How many have a role.
    pub fn headcount(&self, role: Role) -> usize {
        self.world.roster.count(role)
    }

    /// Who owns the bed, or holds the place, on a tile.
    pub fn holder(&self, pos: Pos) -> Option<PersonId> {
        self.world.places().holder(pos)
    }

    /// The prison in numbers. To have the alerts too, ask one [`Self::inquiry`] for both.
    pub fn status(&self) -> Status {
        self.inquiry().status()
    }

    /// Answers "why?". Keep one for many questions about the same moment, as it remembers its findings.
    pub fn inquiry(&self) -> Inquiry<'_> {
        let is_from_load = matches!(self.timeline.parts().0, Origin::Snapshot(first) if first.now() == self.earliest());
        Inquiry::new(&self.world, RewindLimit { earliest: self.earliest(), is_from_load })
    }

    /// All that needs the player's attention, grouped by cause, the gravest first. It looks at everyone.
    pub fn alerts(&self) -> Vec<Alert> {
        self.inquiry().alerts()
    }

    /// What carrying out a plan would do to the people.
    pub fn consequences(&self, plan: &Plan) -> Consequences {
        insight::consequences(&self.world, plan)
    }

    /// The timetable. Where the risks have different ones, it is that of medium risks.
    pub fn regime(&self) -> &Regime {
        &self.world.state.regime
    }

    /// The timetable of one risk.
    pub fn regime_for(&self, risk: Risk) -> &Regime {
        self.world.state.regime_for(risk)
    }

    /// The punishments, searches and meals, unless the rule set has no policy.
    pub fn policy(&self) -> Option<Policy> {
        self.rules().def().policy.then_some(*self.world.state.policy)
    }

    /// Every post and patrol, oldest first, with the guards who hold it.
    pub fn beats(&self) -> Vec<Staffing> {
        insight::staffing(&self.world)
    }

    /// The post in the space around a tile.
    pub fn post_at(&self, at: Pos) -> Option<BeatId> {
        beat::post_at(&self.world, at)
    }

    /// Whether a guard has a tile in sight.
    pub fn is_watched(&self, at: Pos) -> bool {
        self.site().extent().contains(at) && sight::is_watched(&self.world, at)
    }

    /// Every tile of a level that a guard has in sight.
    #[doc(hidden)]
    pub fn watched(&self, level: i32) -> Layer<bool> {
        insight::watched(&self.world, level)
    }

    /// The tiles that a guard would see from one.
    #[doc(hidden)]
    pub fn view_from(&self, at: Pos) -> impl Iterator<Item = Pos> {
        insight::view_from(&self.world, at, |_| true)
    }

    /// The outbreak of the riot that is on.
    pub fn riot(&self) -> Option<Incident> {
        self.world.state.security.riot
    }

    /// The reports of the last ten riots, oldest first. Rule set 1 keeps none.
    pub fn riots(&self) -> impl DoubleEndedIterator<Item = &RiotReport> + ExactSizeIterator {
        self.world.state.security.reports.iter()
    }

    /// How many officers would come against the riot that is on, and for what price in a career.
    pub fn price_of_help(&self) -> Option<(u32, i64)> {
        quelling::help(&self.world)
    }

    /// A shortest route. Unlike that of [`Self::map`], it may start or end on a solid bed.
    pub fn route(&self, from: Pos, to: Pos, access: Access) -> Option<Route> {
        insight::route(&self.world, from, to, access.class())
    }

    /// Whether the prisoners of one risk are kept in their cells.
    pub fn is_sector_locked(&self, risk: Risk) -> bool {
        self.world.state.security.locks_down(risk)
    }

    /// Whether all prisoners are kept in their cells.
    pub fn is_locked_down(&self) -> bool {
        self.world.state.security.lockdown
    }

    /// The money and goals, unless this is a sandbox.
    pub fn career(&self) -> Option<&Career> {
        self.world.state.career.as_ref()
    }

    /// What a career is paid for a day of holding a prisoner who came with this risk.
    pub fn income(&self, risk: Risk) -> i64 {
        crate::career::income(&self.world, risk)
    }

    /// The accounts that this game's rules use.
    pub fn accounts(&self) -> impl Iterator<Item = Account> + use<> {
        let rules = self.rules();
        Account::ALL.iter().copied().filter(move |account| match account {
            Account::Upkeep => rules.def().tight_money,
            Account::Research => rules.has(RuleOption::Research),
            Account::Events => rules.has(RuleOption::Events),
            _ => true,
        })
    }

    /// How far each goal of the current grant has come.
    pub fn goals(&self) -> Vec<Progress> {
        insight::goals(&self.world)
    }

    /// The last hundred incidents, oldest first.
    pub fn incidents(&self) -> impl DoubleEndedIterator<Item = &Incident> + ExactSizeIterator {
        self.world.state.security.incidents.iter()
    }

    /// The needs and the danger for each hour of the last week, oldest first.
    pub fn samples(&self) -> impl DoubleEndedIterator<Item = &Sample> + ExactSizeIterator {
        self.world.state.security.samples.iter()
    }

    /// The dirt and traffic on a tile.
    pub fn wear(&self, pos: Pos) -> Wear {
        self.world.state.wear.at(pos)
    }

    /// The dirt and traffic on each tile of a chunk, or `None` if nobody has been there.
    pub fn wear_in(&self, chunk: ChunkId) -> Option<&[Wear; CHUNK_TILES]> {
        self.world.state.wear.chunk(chunk)
    }

    /// The fresh meals on the serving table that covers a tile.
    pub fn meals_on(&self, pos: Pos) -> u16 {
        self.site()
            .object_at(pos)
            .map_or(0, |table| self.world.state.meals.on(table.at, self.now()))
    }

    /// Whether a runaway on this tile could not reach the map's edge.
    pub fn is_secure(&self, pos: Pos) -> bool {
        !self.map().reaches_edge(pos, Access::Runaway.class())
    }

    /// The steps that a runaway would take off the map: from the room that the `insecure` alert
    /// names, or else from the first valid indoor room that is open.
    pub fn way_out(&self) -> Option<Vec<Pos>> {
        let (world, class) = (&self.world, Access::Runaway.class());
        let indoor =
            world.rooms.all().into_iter().filter(|room| room.kind.def().indoor && room.is_valid());
        let start = insecure_rooms(world, &world.map)
            .chain(indoor)
            .filter_map(|room| world.rooms.tiles(&room).find(|pos| world.map.passable(*pos, class)))
            .find(|pos| !self.is_secure(*pos))?;
        world.way_out_from(start)
    }

    /// The tunnels that were finished within the last day, and those whose soil shows.
    pub fn tunnels(&self) -> Vec<Tunnel> {
        insight::tunnels(&self.world)
    }

    /// The map as the pathfinder sees it, for routes and reachability. [`Access::class`] gives its classes.
    pub fn map(&self) -> &NavMap {
        &self.world.map
    }

    /// The walkers, by person id, and the doors in use.
    pub fn crowd(&self) -> &Crowd {
        &self.world.state.crowd
    }
}
