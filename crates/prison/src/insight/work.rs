//! The board of work, with why nobody can do a piece of it.
//!
//! The reason is worked out when it is asked for. A stored one could be out of date, and so false.

use std::collections::BTreeMap;
use std::rc::Rc;

use turnkey_grid::Pos;
use turnkey_nav::Component;

use super::inquiry::{GUARD, Question};
use super::{Inquiry, PersonRef};
use crate::content::Role;
use crate::geometry::straight_distance;
use crate::jobs::upkeep;
use crate::named::named_enum;
use crate::people::Job;
use crate::person_id::PersonId;
use crate::state::{Posting, Work};
use crate::time::Tick;
use crate::words::{Cause, Reason};
use crate::world::World;

/// Work that staff could get to, and have not for this long, is reported.
pub(super) const OVERDUE_AFTER: u64 = 6 * Tick::HOUR;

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

/// The staff of one role, by the component of the map that they are in.
pub(super) type Crews = BTreeMap<Option<Component>, Crew>;

pub(super) struct Crew {
    /// Where the first of them stands.
    at: Pos,
    are_all_sent: bool,
}

impl Inquiry<'_> {
    /// All the work on the board.
    pub fn work(&mut self) -> Vec<WorkOrder> {
        let world = self.world;
        let order = |(work, posting): (Work, Posting)| {
            let Assignment { kind, role, at, workplaces, taker } =
                assignment(world, work, posting)?;
            let obstacle =
                self.staff_obstacle(role, &workplaces).map(|it| it.worded(world.content));
            let obstacle = obstacle.or_else(|| match work {
                Work::Escort(id) => self.stuck(PersonRef::new(world, id, &world.state.people[id])),
                _ => None,
            });
            let (person, since) = (work.client(), posting.since);
            Some(WorkOrder { kind, role, at, person, since, taker, obstacle })
        };
        world.state.board.iter().filter_map(order).collect()
    }

    /// Why nobody of a role can come to any of these tiles, if nobody can.
    pub(super) fn staff_obstacle(&mut self, role: Role, tiles: &[Pos]) -> Option<Reason> {
        let (world, crews) = (self.world, self.crews(role));
        if crews.is_empty() {
            return Some(Reason::NoStaff(role));
        }
        let component = |at: &Pos| world.map.component(*at, GUARD);
        let near = tiles.iter().filter_map(|at| crews.get(&component(at)));
        if let Some(crew) = near.min_by_key(|crew| crew.are_all_sent) {
            return crew.are_all_sent.then_some(Reason::StaffSent(role, crew.at));
        }
        let goal = *tiles.iter().find(|at| component(at).is_some()).or(tiles.first())?;
        let reason = self.remember(Question::Staff(role, component(&goal).ok_or(goal)), |it| {
            let nearest = crews.values().min_by_key(|crew| straight_distance(crew.at, goal))?;
            Some(it.route(nearest.at, goal, GUARD)?.for_staff(role))
        });
        reason.as_deref().cloned()
    }

    fn crews(&mut self, role: Role) -> Rc<Crews> {
        let world = self.world;
        let list = || {
            let mut crews = Crews::new();
            for id in world.roster.with_role(role) {
                let (at, is_sent) =
                    (world.position(*id), world.state.people[*id].task.job == Job::Sent);
                let crew = crews.entry(world.map.component(at, GUARD));
                crew.or_insert(Crew { at, are_all_sent: true }).are_all_sent &= is_sent;
            }
            Rc::new(crews)
        };
        self.staff.entry(role).or_insert_with(list).clone()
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
            let workplaces = object.tiles_beside().collect();
            Assignment { kind: WorkKind::Upkeep, role, at, workplaces, taker }
        }
    })
}
