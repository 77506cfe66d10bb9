//! Informants, who tell on those around them until they are found out.

use crate::content::{Bonus, Role};
use crate::people::{Happening, Informant};
use crate::person_id::PersonId;
use crate::state::IncidentKind;
use crate::world::World;

/// How far an informant hears what goes on.
const GOSSIP: i32 = 16;
/// The chance in a hundred that a tip gives its informant away.
const EXPOSURE: i64 = 20;

/// Each hour, an informant has one of those nearby searched who is hiding something.
pub(super) fn tip_off(world: &mut World, id: PersonId) {
    let is_hiding = |other: &PersonId| {
        let inmate = world.state.people.inmate(*other);
        *other != id && !inmate.is_suspected && (inmate.contraband.is_some() || inmate.dug > 0)
    };
    let Some(culprit) =
        world.roster.around(Role::Prisoner, world.position(id), GOSSIP).find(is_hiding)
    else {
        return;
    };
    world.set_suspected(culprit, true);
    let chance = world.adjusted(Bonus::Exposure, EXPOSURE) as u32;
    if world.state.rng.chance(chance, 100) {
        let people = &mut world.state.people;
        people.life_mut(id).informant = Some(Informant::Exposed);
        for avenger in people
            .present(people.life(culprit).friend)
            .into_iter()
            .chain([culprit])
            .filter(|it| *it != id)
        {
            people.life_mut(avenger).enemy = Some(id);
        }
        world.remember(id, Happening::Exposed);
        world.record(IncidentKind::Exposed, id);
    }
}
