//! Research, which is done at a desk.

use std::collections::BTreeSet;

use super::going;
use crate::content::{Facility, Topic};
use crate::person_id::PersonId;
use crate::world::{Event, World};

pub(crate) fn take_desk(world: &mut World, id: PersonId) -> bool {
    going::use_place(world, id, Facility::Desk)
        || going::be_cut_off(world, id, world.search(id, Facility::Desk))
}

/// Adds a period at a desk to the researcher's topic.
pub(crate) fn end_period(world: &mut World, id: PersonId) -> bool {
    let Some(topic) = world.state.research.topic_for(world.state.people[id].role) else {
        return false;
    };
    let minutes = world.minutes_at_task(id) * world.diligence(world.position(id)) / 100;
    let research = &mut world.state.research;
    let worked = research.minutes.entry(topic).or_default();
    *worked = worked.saturating_add(minutes);
    if *worked >= 60 * u32::from(topic.def().hours) {
        research.minutes.remove(&topic);
        research.queue.retain(|it| *it != topic);
        research.done.insert(topic);
        world.events.push(Event::Researched(topic));
    }
    false
}

/// A topic and all that it waits for, without those that are done or ordered, each after its own.
pub(crate) fn to_order(world: &World, topic: Topic) -> Vec<Topic> {
    let (research, mut wanted) = (&world.state.research, BTreeSet::from([topic]));
    // A topic waits only for those above it in the table.
    for later in world.content.topics().collect::<Vec<_>>().into_iter().rev() {
        if wanted.contains(&later) && !research.done.contains(&later) {
            wanted.extend(later.after());
        }
    }
    wanted
        .into_iter()
        .filter(|it| !research.done.contains(it) && !research.queue.contains(it))
        .collect()
}

/// What ordering these topics costs. One that was stopped half way has been paid for.
pub(crate) fn price_of(world: &World, topics: &[Topic]) -> i64 {
    topics
        .iter()
        .filter(|it| !world.state.research.minutes.contains_key(it))
        .map(|it| it.def().price)
        .sum()
}
