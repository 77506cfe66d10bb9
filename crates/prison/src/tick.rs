//! The order in which the systems run in a tick.

use turnkey_nav as nav;

use crate::jobs::{beat, cleaning, search, sight, upkeep};
use crate::people::Job;
use crate::person_id::PersonId;
use crate::state::{State, Work};
use crate::world::{Event, World};
use crate::{career, crises, routine, security, welfare};

/// No more people than this choose what to do in one tick. The rest wait for the next, in order.
const MAX_THOUGHTS: usize = 200;

pub(crate) fn run(world: &mut World) {
    advance_clock(world);
    world.update_places();
    world.end_lost_claims();
    walk(world);
    think(world);
    world.state.wear.fade(world.now());
    upkeep::post_what_is_due(world);
    search::call_for_those_sent(world);
    beat::assign_guards(world);
    cleaning::tidy(world);
    sight::count_screens(world);
    welfare::tick(world);
    security::tick(world);
    career::tick(world);
    crises::tick(world);
    world.apply_conditions();
}

fn advance_clock(world: &mut World) {
    let before = world.main_activity();
    world.state.tick = world.now() + 1;
    if world.main_activity() != before {
        world.events.push(Event::Bell(world.main_activity()));
    }
}

fn walk(world: &mut World) {
    let (now, mut steps) = (world.now(), Vec::new());
    world.state.crowd.tick(&world.map, |event| steps.push(event));
    // Everyone has moved before anyone reacts, so that the roster is right when it is asked.
    world.roster.all_moved(steps.iter().filter_map(|event| match *event {
        nav::Event::Entered(id, at) | nav::Event::Displaced(id, at) => Some((PersonId(id), at)),
        _ => None,
    }));
    let trodden = steps.iter().filter_map(|event| match *event {
        nav::Event::Entered(_, at) => Some(at),
        _ => None,
    });
    let State { wear, board, .. } = &mut world.state;
    wear.tread(&world.paving, trodden, |chunk| board.post(Work::Clean(chunk), now));
    for event in steps {
        match event {
            nav::Event::Entered(id, _) if world.state.people.is_harmless(PersonId(id)) => {}
            nav::Event::Entered(id, at) => routine::stepped(world, PersonId(id), at),
            nav::Event::Arrived(id) => routine::arrive(world, PersonId(id)),
            nav::Event::Stuck(id) | nav::Event::Resumed(id) => reconsider(world, PersonId(id)),
            _ => {}
        }
    }
}

/// Someone's route has closed or opened, so they think again at once.
fn reconsider(world: &mut World, id: PersonId) {
    if world.state.people.get(id).is_some_and(|person| person.task.job != Job::Sent) {
        world.wake_at(id, world.now());
    }
}

fn think(world: &mut World) {
    for _ in 0..MAX_THOUGHTS {
        let Some(id) = world.roster.next_due(world.now()) else { break };
        world.set_wake(id, None);
        routine::think(world, id);
        world.thoughts += 1;
    }
}
