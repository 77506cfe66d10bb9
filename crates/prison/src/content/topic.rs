//! The tree of research.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::handle::handle;
use super::{Bonuses, Content, DoorKind, Link, ObjectKind, Role, RoomType};

handle!(
    /// Something that can be researched.
    Topic, TopicDef, "topic", topics, topic_named
);

/// The facts about a [`Topic`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TopicDef {
    pub(super) name: String,
    /// Its name for players.
    pub label: String,
    /// A sentence on what it is good for.
    pub purpose: String,
    /// Who works on it.
    pub role: Role,
    /// How long that takes.
    pub hours: u16,
    /// What it costs to begin.
    pub price: i64,
    #[serde(default)]
    pub(super) after: Vec<Link<Topic>>,
    #[serde(default)]
    pub(super) objects: Vec<Link<ObjectKind>>,
    #[serde(default)]
    pub(super) rooms: Vec<Link<RoomType>>,
    #[serde(default)]
    roles: Vec<Role>,
    #[serde(default)]
    doors: Vec<DoorKind>,
    #[serde(default)]
    informants: bool,
    #[serde(default)]
    pub(crate) bonus: Bonuses,
}

/// Something that a career may have to research first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Unlock {
    Object(ObjectKind),
    Room(RoomType),
    Role(Role),
    Door(DoorKind),
    Informants,
}

impl Topic {
    /// The topics that must be done first.
    pub fn after(self) -> impl Iterator<Item = Self> {
        self.def().after.iter().map(Link::get)
    }

    /// What cannot be had until it is done.
    pub fn opens(self) -> impl Iterator<Item = Unlock> {
        let TopicDef { objects, rooms, roles, doors, informants, .. } = self.def();
        (rooms.iter().map(|room| Unlock::Room(room.get())))
            .chain(objects.iter().map(|kind| Unlock::Object(kind.get())))
            .chain(roles.iter().copied().map(Unlock::Role))
            .chain(doors.iter().copied().map(Unlock::Door))
            .chain(informants.then_some(Unlock::Informants))
    }
}

impl Content {
    /// The topic that something waits for, unless one that opens it is among those that are done.
    pub(crate) fn lock_on(self, unlock: Unlock, done: &BTreeSet<Topic>) -> Option<Topic> {
        let opening = self.topics().filter(|topic| topic.opens().any(|it| it == unlock));
        opening.clone().next().filter(|_| !opening.clone().any(|topic| done.contains(&topic)))
    }
}
