//! Dogs, which find what a search would, and which nobody resents.

use super::contraband;
use crate::content::Role;
use crate::geometry::straight_distance;
use crate::person_id::PersonId;
use crate::world::World;

/// How far a dog smells, through walls too.
const NOSE: i32 = 6;
/// The chance in a hundred that it finds something that is within that.
const KEENNESS: u32 = 50;

/// At each stop of its handler's round, a dog may find what those nearby hide or have dug.
pub(crate) fn sniff(world: &mut World, handler: PersonId) {
    let at = world.position(handler);
    let smells = |id: &PersonId| {
        let (inmate, there) = (world.state.people.inmate(*id), world.position(*id));
        (inmate.contraband.is_some() || inmate.dug > 0)
            && there.z == at.z
            && straight_distance(at, there) <= NOSE
    };
    for id in world.roster.around(Role::Prisoner, at, NOSE).filter(smells).collect::<Vec<_>>() {
        if world.state.rng.chance(KEENNESS, 100) {
            contraband::confiscate(world, id);
            contraband::uncover_tunnel(world, id);
        }
    }
}
