//! Alerts about staff, and about work that nobody can do.

use std::rc::Rc;

use super::{Finding, by_reason};
use crate::content::{Role, RoomUse};
use crate::insight::work::assignment;
use crate::insight::{Inquiry, PersonRef, Severity, everyone};
use crate::state::Work;
use crate::words::{Headline, Reason};
use crate::world::World;

const DIRTY_TILES_NOTICED: usize = 30;

pub(super) fn dirt(world: &World) -> Option<Finding> {
    if world.roster.count(Role::Janitor) > 0 {
        return None;
    }
    let extent = world.site.extent();
    let worn = extent.chunks().filter_map(|chunk| Some((chunk, world.state.wear.chunk(chunk)?)));
    let mut dirty = worn.flat_map(|(chunk, tiles)| {
        let dirty = (0..=u8::MAX).zip(tiles).filter(|(_, wear)| wear.is_dirty());
        dirty.map(move |(index, _)| extent.pos(chunk, index))
    });
    let (first, count) = (dirty.next()?, 1 + dirty.count());
    let finding =
        Finding::new(Severity::Notice, Headline::Dirt, count, Reason::NoStaff(Role::Janitor));
    (count >= DIRTY_TILES_NOTICED).then(|| finding.at(first))
}

pub(super) fn tired_staff(world: &World) -> Option<Finding> {
    let tired = everyone(world).filter(PersonRef::is_tired).count();
    let reason = Reason::NoRoom(world.content.room_for(RoomUse::StaffRest));
    (tired > 0 && !world.places().is_offered(RoomUse::StaffRest))
        .then(|| Finding::new(Severity::Notice, Headline::TiredStaff, tired, reason))
}

pub(super) fn upkeep(inquiry: &mut Inquiry) -> Vec<Finding> {
    let world = inquiry.world;
    let postings = world.state.board.range(Work::ANY_UPKEEP);
    let work = postings.filter_map(|(work, posting)| assignment(world, work, posting));
    let reasons =
        work.filter_map(|it| inquiry.staff_obstacle(it.role, &it.workplaces).map(Rc::new));
    by_reason(Severity::Notice, &Headline::AwaitUpkeep, reasons)
}
