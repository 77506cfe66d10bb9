//! Furniture wears out. Once a week each piece may become worn, and a week later what is still worn
//! breaks. So the player always has a week's notice, and a prison that is left alone runs down.

use turnkey_grid::Rng;

use crate::jobs::upkeep;
use crate::site::{Condition, Object};
use crate::world::World;

const DAYS_A_WEEK: u64 = 7;
/// Nothing wears before this day, while the player is still learning to build.
const FIRST_DAY: u64 = 4;
/// Each week, a sound object has one chance in this many of becoming worn.
const WEARING: u32 = 2;

pub(super) fn wear_out(world: &mut World) {
    let day = world.now().day();
    if day < FIRST_DAY {
        return;
    }
    let is_due = |object: &Object| {
        // The weekday depends on the object's kind and not on its tile. Otherwise the player could
        // keep it new by moving it.
        let weekday = Rng::keyed(world.state.seed, object.kind.name()).below(DAYS_A_WEEK as u32);
        let def = object.kind.def();
        day % DAYS_A_WEEK == u64::from(weekday)
            && def.mount.is_none()
            && def.upkeep.is_none()
            && world.site.tile(object.at).is_breakable()
            && world.state.owns(object.at)
    };
    for object in upkeep::due_today(world).filter(is_due).collect::<Vec<_>>() {
        match world.site.tile(object.at).condition {
            Condition::Sound if world.state.rng.chance(1, WEARING) => {
                world.set_condition(object.at, Condition::Worn)
            }
            Condition::Worn => world.set_condition(object.at, Condition::Broken),
            _ => {}
        }
    }
}
