//! Who lives and works in the prison. Where they stand and walk is the crowd's business.

mod harmless;
mod inmate;
mod needs;
mod pages;
mod roster;
mod task;

use std::fmt;
use std::ops::{Index, IndexMut};
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use turnkey_grid::Rng;

use harmless::Harmless;
pub(crate) use inmate::Inmate;
pub use inmate::{Contraband, Mood, Risk, Trait};
pub use needs::{Need, NeedDef};
pub(crate) use needs::{NeedSet, WORRYING};
use pages::Pages;
pub(crate) use roster::Roster;
pub(crate) use task::{Job, Task};

use crate::{Tick, content};

/// A person's number. They count from 1, and are never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PersonId(pub u32);

/// What someone is in the prison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// Follows the regime, and has needs.
    Prisoner,
    /// Takes posts, patrols, escorts, searches and chases.
    Guard,
    /// Makes meals and carries them to serving tables.
    Cook,
    /// Treats people in the infirmary.
    Doctor,
    /// Cleans the dirt that traffic leaves.
    Janitor,
    /// Comes to see a prisoner, and leaves again.
    Visitor,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Person {
    pub(crate) role: Role,
    /// Without one, the name follows from the seed.
    pub(crate) name: Option<Arc<str>>,
    pub(crate) task: Task,
    /// When they next think about what to do.
    pub(crate) wake: Option<Tick>,
    /// Who last set out to see to them. It counts only while that person's job says so too.
    pub(crate) attendant: Option<PersonId>,
    /// From 0 to 100, for illness too.
    pub(crate) injury: u8,
    /// When a member of staff last rested.
    pub(crate) rested: Tick,
    /// A visitor whom a prisoner invited leaves afterwards.
    pub(crate) is_invited: bool,
    /// Present for prisoners alone.
    pub(crate) inmate: Option<Inmate>,
}

/// Everyone, by id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct People(Pages<Option<Person>>, #[serde(skip)] Harmless);

impl Role {
    /// Every role.
    pub const ALL: &[Self] =
        &[Self::Prisoner, Self::Guard, Self::Cook, Self::Doctor, Self::Janitor, Self::Visitor];
    /// The roles that can be hired.
    pub const STAFF: &[Self] = &[Self::Guard, Self::Cook, Self::Doctor, Self::Janitor];

    /// Its name in scripts.
    pub fn name(self) -> &'static str {
        ["prisoner", "guard", "cook", "doctor", "janitor", "visitor"][self as usize]
    }

    /// Whether it is one of [`Self::STAFF`].
    pub fn is_staff(self) -> bool {
        Self::STAFF.contains(&self)
    }
}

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

    pub(crate) fn name(&self, seed: u64, id: PersonId) -> String {
        #[derive(Deserialize)]
        struct Names {
            given: Vec<String>,
            family: Vec<String>,
        }
        static NAMES: LazyLock<Names> =
            LazyLock::new(|| content::parse(include_str!("../../content/names.toml")));

        let drawn = || {
            let mut rng = Rng::keyed(seed, ("name", id));
            [&NAMES.given, &NAMES.family]
                .map(|names| rng.pick(names).map_or("", String::as_str))
                .join(" ")
        };
        self.name.as_deref().map_or_else(drawn, String::from)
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

impl fmt::Display for PersonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
