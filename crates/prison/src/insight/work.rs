//! The board of work, with why nobody can do a piece of it.
//!
//! The reason is worked out when it is asked for. A stored one could be out of date, and so false.

use std::collections::BTreeMap;
use std::rc::Rc;

use turnkey_grid::Pos;
use turnkey_nav::Component;

use super::Inquiry;
use super::inquiry::GUARD;
use crate::content::Role;
use crate::jobs::upkeep;
use crate::named::named_enum;
use crate::person_id::PersonId;
use crate::state::{Posting, Work};
use crate::time::Tick;
use crate::words::{Cause, Reason};
use crate::world::World;

/// Work that staff could get to, and have not for this long, is reported.
pub(super) const LONG_WAIT: u64 = 6 * Tick::HOUR;

named_enum! {
    /// What staff can be asked to do.
    #[non_exhaustive]
    pub enum WorkKind {
        /// Leading a newcomer in, or someone who was caught to solitary.
        Escort = "escort",
        /// A search that the player ordered.
        Search = "search",
        /// Treating a patient.
        Treat = "treat",
        /// Mopping a patch of dirt.
        Clean = "clean",
        /// The daily care of an object.
        Upkeep = "upkeep",
    }
}

/// A piece of work that waits for staff, or that someone is on their way to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WorkOrder {
    /// What is to be done.
    pub kind: WorkKind,
    /// Who does such work.
    pub role: Role,
    /// Where.
    pub at: Pos,
    /// To whom, if to anyone.
    pub person: Option<PersonId>,
    /// When it was posted.
    pub since: Tick,
    /// Who has taken it. Cleaning is never reserved for one janitor.
    pub taker: Option<PersonId>,
    /// Why nobody can do it, if that is so.
    pub obstacle: Option<Cause>,
}

/// A posting, with who does it and the tiles that it can be done from.
pub(super) struct Assignment {
    pub(super) kind: WorkKind,
    pub(super) role: Role,
    pub(super) at: Pos,
    pub(super) workplaces: Vec<Pos>,
    taker: Option<PersonId>,
}

impl Inquiry<'_> {
    /// All the work on the board.
    pub fn work(&mut self) -> Vec<WorkOrder> {
        let world = self.world;
        let order = |(work, posting): (Work, Posting)| {
            let Assignment { kind, role, at, workplaces, taker } =
                assignment(world, work, posting)?;
            let obstacle = self.staff_obstacle(role, &workplaces).as_ref().map(Reason::worded);
            let (person, since) = (work.client(), posting.since);
            Some(WorkOrder { kind, role, at, person, since, taker, obstacle })
        };
        world.state.board.iter().filter_map(order).collect()
    }

    /// Why nobody of a role can get to any of these tiles, if nobody can.
    pub(super) fn staff_obstacle(&mut self, role: Role, tiles: &[Pos]) -> Option<Reason> {
        let (world, staff) = (self.world, self.staff_by_part(role));
        let Some(first) = world.roster.with_role(role).first() else {
            return Some(Reason::NoStaff(role));
        };
        let part_of = |at: &Pos| world.map.component(*at, GUARD);
        if tiles.iter().any(|at| staff.contains_key(&part_of(at))) {
            return None;
        }
        let goal = tiles.iter().find(|at| part_of(at).is_some()).or(tiles.first())?;
        Some(self.route(world.position(*first), *goal, GUARD)?.for_staff(role))
    }

    fn staff_by_part(&mut self, role: Role) -> Rc<BTreeMap<Option<Component>, Pos>> {
        let world = self.world;
        let places = world.roster.with_role(role).iter().map(|id| world.position(*id));
        let parts = || Rc::new(places.map(|at| (world.map.component(at, GUARD), at)).collect());
        self.staff.entry(role).or_insert_with(parts).clone()
    }
}

/// `None` is work that needs no doing: dirt under a wall, or an object that has just been demolished.
pub(super) fn assignment(world: &World, work: Work, posting: Posting) -> Option<Assignment> {
    let on_person = |kind, role, id| {
        let (at, people) = (world.position(id), &world.state.people);
        let taker = people.attendant(id).filter(|other| people[*other].role == role);
        Assignment { kind, role, at, workplaces: vec![at], taker }
    };
    Some(match work {
        Work::Escort(id) => on_person(WorkKind::Escort, Role::Guard, id),
        Work::Search(id) => on_person(WorkKind::Search, Role::Guard, id),
        Work::Treat(id) => on_person(WorkKind::Treat, Role::Doctor, id),
        Work::Clean(chunk) => {
            let dirty =
                world.state.wear.dirty_in(chunk).filter(|(_, at)| world.site.is_walkable(*at));
            let workplaces: Vec<_> = dirty.map(|(_, at)| at).collect();
            let at = *workplaces.iter().max_by_key(|at| world.state.wear.at(**at).dirt)?;
            Assignment { kind: WorkKind::Clean, role: Role::Janitor, at, workplaces, taker: None }
        }
        Work::Upkeep(at) => {
            let object = upkeep::object_of(world, work)?;
            let (role, taker) = (upkeep::keeper_of(object)?, upkeep::taker(world, object, posting));
            let workplaces = upkeep::workplaces(object).collect();
            Assignment { kind: WorkKind::Upkeep, role, at, workplaces, taker }
        }
    })
}
