//! What someone can be seen to do. [`Pose`](super::Pose) says where their body is meanwhile.

use super::PersonRef;
use crate::content::{ObjectKind, Role, RoomUse};
use crate::people::Job;
use crate::person_id::PersonId;
use crate::places::Amenity;

/// What someone does, as an onlooker would tell it. Unless it says otherwise, it holds on the way too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Action {
    /// Passing the time.
    Idling,
    /// The same, in a room for exercise.
    Exercising,
    /// Waiting for a turn at such an object.
    Waiting(ObjectKind),
    /// A newcomer, who waits for a guard.
    Arriving,
    /// Eating, or carrying a meal to a seat.
    Eating,
    /// Cooking, or carrying food to a cooker.
    Cooking,
    /// Carrying a batch of meals to a serving table.
    Serving,
    /// Cleaning the floor.
    Mopping,
    /// Asleep, or going to bed.
    Sleeping,
    /// Seeing a visitor, or visiting.
    Visiting,
    /// Keeping a post, or on patrol.
    Guarding,
    /// Putting out a fire.
    Dousing,
    /// Attacking someone, or fending them off.
    Fighting,
    /// Taking part in a riot.
    Rioting,
    /// Running away, or after someone.
    Running,
    /// In handcuffs: just seized, waiting to be taken to solitary, or under escort.
    Cuffed,
    /// Anything else, such as using the object that their pose names.
    Other,
}

impl PersonRef<'_> {
    /// What they can be seen to do.
    #[doc(hidden)]
    pub fn action(&self) -> Action {
        let is_prisoner = self.role() == Role::Prisoner;
        match self.person.task.job {
            Job::Use(Amenity::Floor(room)) if room.is_for(RoomUse::Exercise) => Action::Exercising,
            Job::Wait(Amenity::Object(kind)) if is_prisoner => Action::Waiting(kind),
            Job::Idle | Job::Use(Amenity::Floor(_)) | Job::Wait(_) | Job::StayInCell => {
                Action::Idling
            }
            Job::AwaitEscort if !self.owes_solitary() => Action::Arriving,
            Job::AwaitEscort | Job::Escorted => Action::Cuffed,
            Job::KnockedOut if is_prisoner => Action::Cuffed,
            Job::Eat => Action::Eating,
            Job::Cook => Action::Cooking,
            Job::Serve => Action::Serving,
            Job::Clean | Job::Mop => Action::Mopping,
            Job::Sleep => Action::Sleeping,
            Job::SeeVisitor | Job::Visit(_) => Action::Visiting,
            Job::Patrol | Job::Beat(..) | Job::Use(Amenity::Post) => Action::Guarding,
            Job::Douse => Action::Dousing,
            Job::Attack(_) | Job::Defend(_) => Action::Fighting,
            Job::Riot => Action::Rioting,
            Job::Flee | Job::Evacuate | Job::Chase(_) => Action::Running,
            _ => Action::Other,
        }
    }

    /// The guard who is taking them to solitary now.
    #[doc(hidden)]
    pub fn captor(&self) -> Option<PersonId> {
        let people = &self.world.state.people;
        let is_taken = self.person.task.job == Job::Escorted && self.owes_solitary();
        let guard = is_taken.then(|| people.attendant(self.id))??;
        (people[guard].task.job == Job::Escort(self.id)).then_some(guard)
    }

    fn owes_solitary(&self) -> bool {
        self.person.inmate.as_ref().is_some_and(|inmate| inmate.owes_solitary)
    }
}
