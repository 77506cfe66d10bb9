//! Who lives and works in the prison. The pathfinder's crowd keeps where they stand and walk.

mod access;
mod course;
mod harmless;
mod inmate;
mod job;
mod life;
mod needs;
mod pages;
mod roster;
mod traits;

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use turnkey_grid::Rng;

use crate::content::{Content, Role};
use crate::person_id::PersonId;
use crate::time::Tick;
pub use access::Access;
pub use course::Course;
use harmless::Harmless;
pub(crate) use inmate::Inmate;
pub use inmate::{Contraband, Mood};
pub(crate) use job::{Job, Stance, Task};
pub use life::{ContrabandSource, Informant, Offence};
pub(crate) use life::{FAIR_GRADE, Grudge, Happening, Infection, Life, PRIVATE_BEDS, Strain};
pub(crate) use needs::{NeedSet, PerNeed, SATISFIED, WORRYING, grievance_from};
use pages::Pages;
pub(crate) use roster::{MAX_LOOKS, Roster};

/// From this much injury on, someone goes to the infirmary.
pub(crate) const NEEDS_DOCTOR: u8 = 25;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Person {
    pub(crate) role: Role,
    /// Without one, the name follows from the seed.
    pub(crate) name: Option<Arc<str>>,
    pub(crate) task: Task,
    /// When they next think about what to do.
    pub(crate) wake: Option<Tick>,
    /// Who last set out to see to them. Ask [`People::attendant`], as that person may have moved on.
    pub(crate) attendant: Option<PersonId>,
    /// From 0 to 100, for illness too.
    pub(crate) injury: u8,
    /// When a member of staff last rested.
    pub(crate) rested: Tick,
    /// A visitor whom a prisoner invited, or an officer called to a riot. They leave afterwards.
    pub(crate) is_invited: bool,
    /// Present for prisoners alone.
    pub(crate) inmate: Option<Inmate>,
}

/// Everyone, by id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct People(Pages<Option<Person>>, #[serde(skip)] Harmless);

impl Person {
    pub(crate) fn new(role: Role, now: Tick, inmate: Option<Inmate>) -> Self {
        let task = Task::standing(Job::Idle, now);
        Self {
            role,
            name: None,
            task,
            wake: None,
            attendant: None,
            injury: 0,
            rested: now,
            is_invited: false,
            inmate,
        }
    }

    pub(crate) fn injure(&mut self, harm: u8) {
        self.injury = self.injury.saturating_add(harm).min(100);
    }

    pub(crate) fn name(&self, content: Content, seed: u64, id: PersonId) -> String {
        self.name.as_deref().map_or_else(|| Self::drawn_name(content, seed, id), String::from)
    }

    /// The name that someone came with, which is still known after they have left.
    pub(crate) fn drawn_name(content: Content, seed: u64, id: PersonId) -> String {
        let mut rng = Rng::keyed(seed, ("name", id));
        content.person_names().map(|names| rng.pick(names).map_or("", String::as_str)).join(" ")
    }
}

impl People {
    pub(crate) fn get(&self, id: PersonId) -> Option<&Person> {
        self.0.get((id.0 as usize).wrapping_sub(1))?.as_ref()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (PersonId, &Person)> {
        (1..)
            .map(PersonId)
            .zip(self.0.iter())
            .filter_map(|(id, person)| Some((id, person.as_ref()?)))
    }

    pub(crate) fn inmates(&self) -> impl Iterator<Item = (PersonId, &Person, &Inmate)> {
        self.iter().filter_map(|(id, person)| Some((id, person, person.inmate.as_ref()?)))
    }

    pub(crate) fn next_id(&self) -> PersonId {
        PersonId(self.0.len() as u32 + 1)
    }

    pub(crate) fn push(&mut self, person: Person) {
        self.0.push(Some(person));
    }

    pub(crate) fn remove(&mut self, id: PersonId) {
        *self.0.item_mut(id.0 as usize - 1) = None;
    }

    pub(crate) fn inmate(&self, id: PersonId) -> &Inmate {
        self[id].inmate.as_ref().expect("only prisoners follow a prisoner's routine")
    }

    pub(crate) fn inmate_mut(&mut self, id: PersonId) -> &mut Inmate {
        self[id].inmate.as_mut().expect("only prisoners follow a prisoner's routine")
    }

    pub(crate) fn life(&self, id: PersonId) -> &Life {
        &self.inmate(id).life
    }

    pub(crate) fn life_mut(&mut self, id: PersonId) -> &mut Life {
        &mut self.inmate_mut(id).life
    }

    /// A friend or an enemy, if they are still here.
    pub(crate) fn present(&self, other: Option<PersonId>) -> Option<PersonId> {
        other.filter(|id| self.prisoners_job(*id).is_some())
    }

    /// A prisoner's job, for someone whose own job names them. They may have left since.
    pub(crate) fn prisoners_job(&self, id: PersonId) -> Option<Job> {
        self.get(id).filter(|person| person.inmate.is_some()).map(|person| person.task.job)
    }

    /// Who is seeing to this person now.
    pub(crate) fn attendant(&self, id: PersonId) -> Option<PersonId> {
        self[id].attendant.filter(|other| {
            self.get(*other).is_some_and(|other| other.task.job.client() == Some(id))
        })
    }
}

impl Index<PersonId> for People {
    type Output = Person;
    fn index(&self, id: PersonId) -> &Person {
        self.get(id).expect("an id that may be stale goes through `get`")
    }
}

impl IndexMut<PersonId> for People {
    fn index_mut(&mut self, id: PersonId) -> &mut Person {
        self.1.forget(id);
        self.0
            .item_mut(id.0 as usize - 1)
            .as_mut()
            .expect("an id that may be stale goes through `get`")
    }
}
