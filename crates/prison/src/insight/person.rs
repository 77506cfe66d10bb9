//! One person, as a client sees them.

use turnkey_grid::Pos;
use turnkey_nav::Stride;

use super::stuck::blocked_trip;
use crate::content::{Activity, Posture, Risk, Role, RoomType};
use crate::jobs::rest::is_tired;
use crate::people::{Inmate, Job, Person, Stance};
use crate::person_id::PersonId;
use crate::places::object_used_from;
use crate::site::Object;
use crate::words;
use crate::world::World;

/// A person in a prison. Each fact is worked out when it is asked for.
#[derive(Clone, Copy)]
pub struct PersonRef<'a> {
    pub(super) world: &'a World,
    pub(super) id: PersonId,
    pub(super) person: &'a Person,
}

/// How to draw someone who is not walking. The object is the one that they use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pose {
    /// Upright, and facing the object if there is one.
    Stand(Option<Object>),
    /// On a bench, a toilet, the edge of a bed, or at a visitor's table.
    Sit(Object),
    /// In a bed, or on a bench or the floor.
    Lie(Option<Object>),
    /// Under a shower.
    Shower(Object),
    /// Busy with their hands: cooking, lifting, mopping, treating, or at a workbench or desk.
    Work(Option<Object>),
    /// Trading blows with someone on that tile.
    Fight(Pos),
}

impl<'a> PersonRef<'a> {
    pub(crate) fn new(world: &'a World, id: PersonId, person: &'a Person) -> Self {
        Self { world, id, person }
    }

    /// Their number.
    pub fn id(&self) -> PersonId {
        self.id
    }

    /// What they are.
    pub fn role(&self) -> Role {
        self.person.role
    }

    /// Their name.
    pub fn name(&self) -> String {
        self.person.name(self.world.content, self.world.state.seed, self.id)
    }

    /// The tile that they are on, or stepping onto.
    pub fn at(&self) -> Pos {
        self.world.position(self.id)
    }

    /// Their latest step, to be drawn in between.
    pub fn stride(&self) -> Stride {
        self.world.walker(self.id).stride()
    }

    /// Where they are going, or should be.
    pub fn goal(&self) -> Option<Pos> {
        self.world.walker(self.id).goal()
    }

    /// The tiles that they are about to walk.
    pub fn route(&self) -> Vec<Pos> {
        self.world.state.crowd.route_ahead(self.id.0)
    }

    /// Whether they have somewhere to be and no route to it. [`crate::Inquiry::stuck`] says why.
    pub fn is_stuck(&self) -> bool {
        blocked_trip(self.world, self.id).is_some()
    }

    /// Whether the player has taken them off their routine.
    pub fn is_sent(&self) -> bool {
        self.person.task.job == Job::Sent
    }

    /// Whether they are fighting, rioting or running away.
    pub fn is_unruly(&self) -> bool {
        self.person.task.job.is_unruly()
    }

    /// Whether this is an officer of the outside help against a riot.
    pub fn is_outside_help(&self) -> bool {
        self.role() == Role::Guard && self.person.is_invited
    }

    /// Whether they hold a meal, or a cook's batch.
    pub fn has_tray(&self) -> bool {
        matches!(self.person.task.job, Job::Eat | Job::Serve)
    }

    /// Whether this is a member of staff who has missed their rest, and works slowly.
    pub fn is_tired(&self) -> bool {
        self.role().is_staff() && is_tired(self.person, self.world.now())
    }

    /// From 0 to 100, for illness too. From 25 on they need a doctor.
    pub fn injury(&self) -> u8 {
        self.person.injury
    }

    /// The risk that they are classified as, if they are a prisoner.
    pub fn risk(&self) -> Option<Risk> {
        self.person.inmate.as_ref().map(Inmate::category)
    }

    /// Whether this is a prisoner in a valid room for the hour's activity. In free time, any will do.
    pub fn is_attending(&self) -> bool {
        let room = || self.world.rooms.at(self.at()).filter(|room| room.is_valid());
        let is_its_room = |activity, room: RoomType| match activity {
            Activity::Sleep | Activity::Lockup => room.is_for_sleeping(),
            Activity::Free => true,
            _ => activity.room() == Some(room.standard()),
        };
        self.activity()
            .is_some_and(|activity| room().is_some_and(|it| is_its_room(activity, it.kind)))
    }

    /// What the timetable or a lockdown asks of them now, if they are a prisoner.
    pub(crate) fn activity(&self) -> Option<Activity> {
        (self.role() == Role::Prisoner).then(|| self.world.activity_of(self.id))
    }

    /// What they are doing, such as "going to take a shower" or "waiting for a meal".
    pub fn doing(&self) -> String {
        words::doing(self.world, self.id)
    }

    /// How to draw them once their last step has ended.
    pub fn pose(&self) -> Pose {
        let (site, task) = (&self.world.site, self.person.task);
        // Someone who is in a solid bed is, for all else, on the tile beside it.
        let own_bed = self.person.inmate.as_ref().and_then(|inmate| inmate.bed);
        let is_in_bed = |bed: &Pos| {
            matches!(task.job, Job::Sleep | Job::StayInCell) && self.world.is_at(self.id, *bed)
        };
        let underfoot = || site.object_at(own_bed.filter(is_in_bed).unwrap_or(self.at()));
        let seat = || underfoot().filter(|object| object.kind.def().sat_on);
        let used = |kind| object_used_from(site, self.at(), kind);
        let resting = |watched| seat().map_or(Pose::Stand(watched), Pose::Sit);
        match task.job.stance() {
            _ if !task.arrived => Pose::Stand(None),
            Stance::Upright => Pose::Stand(None),
            Stance::Lying => Pose::Lie(underfoot()),
            Stance::Down => Pose::Lie(None),
            Stance::Fighting(other) if self.world.state.people.get(other).is_some() => {
                Pose::Fight(self.world.position(other))
            }
            Stance::Resting | Stance::Fighting(_) => resting(None),
            Stance::Working(facility) => Pose::Work(facility.and_then(|it| used(it.into()))),
            Stance::Using(kind) => {
                used(kind).map_or(resting(None), |object| match object.kind.def().period.posture {
                    Posture::Watch => resting(Some(object)),
                    Posture::Sit => Pose::Sit(object),
                    Posture::Shower => Pose::Shower(object),
                    Posture::Work => Pose::Work(Some(object)),
                })
            }
        }
    }
}
