//! What someone is doing, in words.

use turnkey_nav::Status;

use super::PersonRef;
use crate::Role;
use crate::content::OBJECT;
use crate::people::Job;
use crate::places::Amenity;

impl PersonRef<'_> {
    /// What they are doing, such as "going to take a shower" or "waiting for a meal".
    pub fn doing(&self) -> String {
        let (on_the_way, there) = self.phrases();
        match self.world.walker(self.id).status() {
            // Someone who was moved aside has to walk back.
            Status::Idle | Status::Arrived if self.person.task.arrived => there,
            Status::Queueing => format!("queueing, {on_the_way}"),
            _ => on_the_way,
        }
    }

    /// The words for being on the way to the job, and for doing it.
    fn phrases(&self) -> (String, String) {
        let pair = |on_the_way: &str, there: &str| (on_the_way.to_owned(), there.to_owned());
        let both = |phrase: &str| pair(phrase, phrase);
        let with = |verb: &str, other| {
            let name = self
                .world
                .state
                .people
                .get(other)
                .map(|person| person.name(self.world.state.seed, other));
            both(&format!("{verb} {}", name.as_deref().unwrap_or("someone who has left")))
        };
        let goal = self.goal().unwrap_or_else(|| self.at());
        let room = self.world.site.tile(goal).room.map_or("room".into(), |room| room.to_string());
        match self.person.task.job {
            Job::Idle => both("standing about"),
            Job::Sent => {
                pair(&format!("walking to {goal}, as told"), &format!("waiting at {goal}, as told"))
            }
            Job::Barred(_) => both(&format!("trying to reach the {room} at {goal}")),
            Job::Use(Amenity::Object(kind)) => {
                let spell = &kind.def().spell;
                pair(&format!("going to {}", spell.going_to), &spell.doing)
            }
            Job::Use(Amenity::Floor(_)) if self.role().is_staff() => {
                pair("going to rest", "resting")
            }
            Job::Use(Amenity::Floor(_)) => {
                pair(&format!("walking to the {room}"), &format!("passing the time in the {room}"))
            }
            Job::Use(Amenity::Post) => {
                pair(&format!("going to a post in the {room}"), &format!("watching the {room}"))
            }
            Job::Wait(amenity) => {
                pair(&format!("walking to the {room}"), &self.waiting_for(amenity))
            }
            Job::Patient => pair("going to the infirmary", "lying in the infirmary"),
            Job::KnockedOut => both("lying stunned"),
            Job::Leave if self.role() == Role::Prisoner => both("leaving, with their time served"),
            Job::Leave => both("leaving"),
            Job::FetchMeal => both("fetching a meal"),
            Job::Eat => pair("carrying a meal to a seat", "eating"),
            Job::Sleep if self.person.task.reserved.is_some() => {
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
            Job::Flee => both("running away"),
            Job::FetchFood => both("fetching food from a fridge"),
            Job::Cook => pair("carrying food to a cooker", "cooking"),
            Job::Serve => both("carrying meals to a serving table"),
            Job::Clean => pair("going to clean up", "cleaning"),
            Job::Patrol if self.role() == Role::Guard => both("patrolling"),
            Job::Patrol => both("looking for dirt"),
            Job::Treat(other) => with("treating", other),
            Job::Collect(other) => with("fetching", other),
            Job::Escort(other) => with("escorting", other),
            Job::Chase(other) => with("chasing", other),
            Job::Search(other) => with("going to search", other),
            Job::Visit(other) => with("visiting", other),
        }
    }

    fn waiting_for(&self, amenity: Amenity) -> String {
        match (self.role(), amenity) {
            (Role::Doctor, _) => "waiting for patients".into(),
            (Role::Cook, _) => "waiting to cook".into(),
            (_, Amenity::Object(kind)) if kind == OBJECT.serving_table => {
                "waiting for a meal and a seat".into()
            }
            (_, Amenity::Object(kind)) => format!("waiting for a free {kind}"),
            _ => "waiting for a turn".into(),
        }
    }
}
