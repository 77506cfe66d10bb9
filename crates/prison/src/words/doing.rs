//! What someone is doing, in words.

use turnkey_nav::Status;

use crate::content::{Duty, Role};
use crate::jobs::escape::tunnel_used_by;
use crate::people::{Job, Person};
use crate::person_id::PersonId;
use crate::places::Amenity;
use crate::state::Beat;
use crate::world::World;

/// Such as "going to take a shower" or "waiting for a meal".
pub(crate) fn doing(world: &World, id: PersonId) -> String {
    let (on_the_way, there) = phrases(world, id);
    match world.walker(id).status() {
        // Someone who was moved aside has to walk back.
        Status::Idle | Status::Arrived if world.state.people[id].task.arrived => there,
        Status::Queueing => format!("queueing, {on_the_way}"),
        _ => on_the_way,
    }
}

/// The words for being on the way to the job, and for doing it.
fn phrases(world: &World, id: PersonId) -> (String, String) {
    let Person { role, task, .. } = world.state.people[id];
    let pair = |on_the_way: &str, there: &str| (on_the_way.to_owned(), there.to_owned());
    let both = |phrase: &str| pair(phrase, phrase);
    let with = |verb: &str, other| {
        let name = |person: &Person| person.name(world.content, world.state.seed, other);
        let name = world.state.people.get(other).map(name);
        both(&format!("{verb} {}", name.as_deref().unwrap_or("someone who has left")))
    };
    let goal = world.walker(id).goal().unwrap_or_else(|| world.position(id));
    let room = world.site.tile(goal).room.map_or("room".into(), |room| room.to_string());
    let between_jobs = &world.content.role(role).between_jobs;
    match task.job {
        Job::Idle => both("standing about"),
        Job::Sent => {
            pair(&format!("walking to {goal}, as told"), &format!("waiting at {goal}, as told"))
        }
        Job::CutOff(_) => both(&format!("trying to reach the {room} at {goal}")),
        Job::Use(Amenity::Object(_))
            if world.content.role(role).duties.contains(&Duty::Research) =>
        {
            let topic = world.state.research.topic_for(role);
            pair(
                "going to a desk",
                &topic.map_or("waiting for a topic".into(), |it| format!("researching {it}")),
            )
        }
        Job::Use(Amenity::Object(kind)) => {
            let period = &world.kind_used_from(goal, kind).def().period;
            pair(&format!("going to {}", period.going_to), &period.doing)
        }
        Job::Use(Amenity::Floor(_)) if role.is_staff() => pair("going to rest", "resting"),
        Job::Use(Amenity::Floor(_)) => {
            pair(&format!("walking to the {room}"), &format!("passing the time in the {room}"))
        }
        Job::Use(Amenity::Post) => {
            pair(&format!("going to a post in the {room}"), &format!("watching the {room}"))
        }
        Job::Wait(_) if role.is_staff() => pair(&format!("walking to the {room}"), between_jobs),
        Job::Wait(amenity) => pair(&format!("walking to the {room}"), &waiting_for(amenity)),
        Job::Patient => pair("going to the infirmary", "lying in the infirmary"),
        Job::KnockedOut => both("lying stunned"),
        Job::Leave if role == Role::Prisoner => both("leaving, with their time served"),
        Job::Leave => both("leaving"),
        Job::FetchMeal => both("fetching a meal"),
        Job::Eat => pair("carrying a meal to a seat", "eating"),
        Job::Sleep if task.reserved.is_some() => {
            pair("going to the holding cell", "sleeping in the holding cell")
        }
        Job::Sleep => pair("going to bed", "sleeping"),
        Job::StayInCell => {
            pair(&format!("going back to the {room}"), &format!("sitting in the {room}"))
        }
        Job::AwaitVisitor => pair("going to meet a visitor", "waiting for a visitor"),
        Job::SeeVisitor => both("seeing a visitor"),
        Job::AwaitEscort => both("waiting for a guard's escort"),
        Job::Escorted => both(&format!("being escorted to the {room}")),
        Job::Solitary => both("in solitary"),
        Job::Steal => both("prowling about the kitchen"),
        Job::Attack(other) => with("attacking", other),
        Job::Defend(other) => with("fending off", other),
        Job::Riot => both("rioting"),
        Job::Flee if tunnel_used_by(world, id).is_some() => both("running away, out of a tunnel"),
        Job::Flee => both("running away"),
        Job::FetchFood => both("fetching food from a fridge"),
        Job::Cook => pair("carrying food to a cooker", "cooking"),
        Job::Serve => both("carrying meals to a serving table"),
        Job::Evacuate => pair("running from a fire", "keeping away from a fire"),
        Job::Douse => pair("running to a fire", "fighting a fire"),
        Job::Clean | Job::Mop => pair("going to clean up", "cleaning"),
        Job::Tend => pair("going to do some upkeep", "doing upkeep"),
        Job::Patrol => both(between_jobs),
        Job::Beat(beat, _) if world.state.beats.all.get(&beat).is_some_and(Beat::is_post) => {
            pair(&format!("going to post {beat}"), &format!("keeping post {beat}"))
        }
        Job::Beat(beat, _) => both(&format!("walking patrol {beat}")),
        Job::LeaveSector => both("leaving a sector that is closed to them"),
        Job::CutFence => pair("sneaking off to the fence", "cutting the fence"),
        Job::Treat(other) => with("treating", other),
        Job::Collect(other) => with("fetching", other),
        Job::Escort(other) => with("escorting", other),
        Job::Chase(other) => with("chasing", other),
        Job::Search(other) => with("going to search", other),
        Job::Visit(other) => with("visiting", other),
    }
}

fn waiting_for(amenity: Amenity) -> String {
    match amenity {
        Amenity::Object(kind) if kind.holds_meals() => "waiting for a meal and a seat".into(),
        Amenity::Object(kind) => format!("waiting for a free {kind}"),
        Amenity::Floor(_) | Amenity::Post => "waiting for a turn".into(),
    }
}
