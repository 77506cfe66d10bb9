//! The courses that reform prisoners.

use serde::Deserialize;

use super::handle::handle;
use super::{Link, ObjectKind, Role, RoomType};

handle!(
    /// A course that prisoners can take.
    Programme, ProgrammeDef, "programme", programmes, programme_named
);

/// The facts about a [`Programme`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ProgrammeDef {
    pub(super) name: String,
    /// Its name for players.
    pub label: String,
    /// A sentence on what is learnt.
    pub purpose: String,
    pub(super) room: Link<RoomType>,
    pub(super) seat: Link<ObjectKind>,
    pub(super) lectern: Link<ObjectKind>,
    /// Who teaches it.
    pub teacher: Role,
    /// The study that comes before the test.
    pub hours: u8,
    /// The chance in a hundred that a prisoner with no grievance passes.
    pub(crate) pass_rate: u8,
    /// The points that a pass takes off the chance of offending again.
    #[serde(default)]
    pub reform: u8,
    /// The points that a pass takes off their grievance.
    #[serde(default)]
    pub calm: u8,
    /// The per cent that a pass adds to what they make in the workshop.
    #[serde(default)]
    pub skill: u8,
    /// What a career is paid for a pass.
    #[serde(default)]
    pub reward: u16,
}

impl Programme {
    /// Where it is taught.
    pub fn room(self) -> RoomType {
        self.def().room.get()
    }

    /// What each pupil uses.
    pub fn seat(self) -> ObjectKind {
        self.def().seat.get()
    }

    /// What the teacher uses.
    #[doc(hidden)]
    pub fn lectern(self) -> ObjectKind {
        self.def().lectern.get()
    }
}
