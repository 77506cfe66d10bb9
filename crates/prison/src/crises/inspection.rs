//! What an inspector looks for.

use crate::content::{Crisis, Facility, Role, Utility};
use crate::world::World;

/// The most danger that passes.
pub(crate) const TOLERATED_DANGER: u8 = 30;
/// The lowest mean grade of the prisoners' rooms that passes.
pub(crate) const TOLERATED_GRADE: u8 = 5;
const DIRTY_TILES_A_HEAD: usize = 3;
pub(crate) const TOLERATED_FAULTS: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fault {
    Danger,
    Bedless,
    PoorRooms,
    Broken,
    Unsupplied,
    Dirt,
    NoDoctor,
}

/// What an inspector would find now.
pub(crate) fn faults(world: &World) -> Vec<Fault> {
    let prisoners = || world.state.people.inmates().map(|(.., it)| it).filter(|it| !it.is_newcomer);
    let grades = || prisoners().filter_map(|it| it.life.grade).map(usize::from);
    let dirty = world.state.wear.dirty_chunks().flat_map(|chunk| world.state.wear.dirty_in(chunk));
    let found = [
        (Fault::Danger, world.state.security.danger > TOLERATED_DANGER),
        (Fault::Bedless, prisoners().any(|it| it.bed.is_none())),
        (
            Fault::PoorRooms,
            grades().sum::<usize>() < usize::from(TOLERATED_GRADE) * grades().count(),
        ),
        (Fault::Broken, world.site.broken().next().is_some()),
        (Fault::Unsupplied, Utility::ALL.iter().any(|it| world.site.lacking(*it).next().is_some())),
        (Fault::Dirt, dirty.count() > DIRTY_TILES_A_HEAD * world.roster.count(Role::Prisoner)),
        (
            Fault::NoDoctor,
            world.roster.count(Role::Doctor) == 0
                || !world.places().is_offered(Facility::MedicalBed),
        ),
    ];
    found.into_iter().filter(|(_, holds)| *holds).map(|(fault, _)| fault).collect()
}

/// The number of faults, and the reward or the fine. The difficulty weighs only on the fine.
pub(super) fn conclude(world: &mut World, crisis: Crisis) -> (u32, i64) {
    let (count, heads) = (faults(world).len() as u32, world.roster.count(Role::Prisoner) as i64);
    if count > TOLERATED_FAULTS {
        return (count, -heads * i64::from(world.strength(crisis)));
    }
    if let Some(career) = world.state.career.as_mut().filter(|_| heads > 0) {
        *career.inspections = career.inspections.saturating_add(1);
    }
    (count, heads * i64::from(crisis.def().strength))
}
