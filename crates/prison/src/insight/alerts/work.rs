//! Alerts about staff, and about work that nobody can do.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use turnkey_grid::Pos;

use super::{Finding, by_reason};
use crate::content::{Role, RoomUse};
use crate::insight::work::{Assignment, OVERDUE_AFTER, assignment};
use crate::insight::{Inquiry, PersonRef, Severity, everyone};
use crate::jobs::cleaning;
use crate::state::Work;
use crate::time::Tick;
use crate::words::{Headline, Reason};
use crate::world::World;

const DIRTY_TILES_NOTICED: usize = 30;

pub(super) fn no_janitor(world: &World) -> Option<Finding> {
    let mut dirty = dirty_tiles(world).map(|(at, _)| at);
    let first = (world.roster.count(Role::Janitor) == 0).then(|| dirty.next())??;
    let (count, reason) = (1 + dirty.count(), Reason::NoStaff(Role::Janitor));
    let finding = Finding::new(Severity::Notice, Headline::Dirt, count, reason);
    (count >= DIRTY_TILES_NOTICED).then(|| finding.at(first))
}

/// The dirt that the janitors cannot get to, or have left to get as bad as it can.
pub(super) fn dirt(inquiry: &mut Inquiry) -> Vec<Finding> {
    let world = inquiry.world;
    if world.roster.count(Role::Janitor) == 0 {
        return Vec::new();
    }
    let (mut barred, mut neglected) = (Vec::new(), Vec::new());
    for (at, since) in dirty_tiles(world).filter(|(at, _)| world.site.is_walkable(*at)) {
        match inquiry.staff_obstacle(Role::Janitor, &cleaning::workplaces(at).collect::<Vec<_>>()) {
            Some(reason) => barred.push(Rc::new(reason)),
            None if world.state.wear.at(at).dirt == u8::MAX
                && world.now().since(since) > Tick::DAY =>
            {
                neglected.push(at)
            }
            None => {}
        }
    }
    let mut found = by_reason(Severity::Notice, &Headline::Dirt, barred.into_iter());
    if neglected.len() >= DIRTY_TILES_NOTICED {
        let reason = Reason::NobodyCame(Role::Janitor, neglected[0]);
        found.push(Finding::new(Severity::Notice, Headline::Dirt, neglected.len(), reason));
    }
    found
}

/// Each dirty tile, and since when its chunk has been on the board.
fn dirty_tiles(world: &World) -> impl Iterator<Item = (Pos, Tick)> {
    let chunks =
        world.state.board.range(Work::ANY_CLEANING).filter_map(|(work, posting)| match work {
            Work::Clean(chunk) => Some((chunk, posting.since)),
            _ => None,
        });
    chunks
        .flat_map(|(chunk, since)| world.state.wear.dirty_in(chunk).map(move |(_, at)| (at, since)))
}

pub(super) fn tired_staff(world: &World) -> Option<Finding> {
    let tired = everyone(world).filter(PersonRef::is_tired).count();
    let reason = Reason::NoRoom(world.content.room_for(RoomUse::StaffRest));
    (tired > 0 && !world.places().is_offered(RoomUse::StaffRest))
        .then(|| Finding::new(Severity::Notice, Headline::TiredStaff, tired, reason))
}

pub(super) fn searches(inquiry: &mut Inquiry) -> Vec<Finding> {
    held_up(inquiry, Work::ANY_SEARCH, &Headline::AwaitSearch)
}

pub(super) fn upkeep(inquiry: &mut Inquiry) -> Vec<Finding> {
    held_up(inquiry, Work::ANY_UPKEEP, &Headline::AwaitUpkeep)
}

/// The work of one kind that nobody can do, or that nobody has got round to for hours.
fn held_up(inquiry: &mut Inquiry, kind: RangeInclusive<Work>, headline: &Headline) -> Vec<Finding> {
    let (world, mut first_left) = (inquiry.world, BTreeMap::new());
    let reasons = world.state.board.range(kind).filter_map(|(work, posting)| {
        let Assignment { role, at, workplaces, .. } = assignment(world, work, posting)?;
        let is_late = world.now().since(posting.since) > OVERDUE_AFTER;
        let mut nobody_came = || Reason::NobodyCame(role, *first_left.entry(role).or_insert(at));
        inquiry
            .staff_obstacle(role, &workplaces)
            .or_else(|| is_late.then(&mut nobody_came))
            .map(Rc::new)
    });
    by_reason(Severity::Notice, headline, reasons)
}
