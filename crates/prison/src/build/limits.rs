//! What a career may not build yet, and where it may not.

use std::collections::BTreeSet;

use turnkey_grid::{Pos, Rect};

use super::{Build, Skip, Verdict};
use crate::content::{Content, Topic, Unlock};
use crate::site::Object;

#[derive(Clone, Copy, Default)]
pub(crate) struct Limits<'a> {
    /// The topics that are done, in a game with research.
    pub(crate) researched: Option<&'a BTreeSet<Topic>>,
    /// The land that may be built on, if that is not all of it.
    pub(crate) plot: Option<Rect>,
    /// Water would be a wall that costs less than a fence, and that nobody can cut.
    pub(crate) bans_moats: bool,
}

impl Limits<'_> {
    pub(crate) fn lock_on(self, content: Content, unlock: Unlock) -> Option<Topic> {
        content.lock_on(unlock, self.researched?)
    }

    pub(super) fn allows_tile(self, pos: Pos) -> Verdict {
        Skip::OffPlot.when(self.plot.is_some_and(|plot| !plot.contains(pos.point())))
    }

    pub(super) fn allows_object(self, object: Object) -> Verdict {
        object.tiles().try_for_each(|(pos, _)| self.allows_tile(pos))
    }

    pub(super) fn allows(self, content: Content, build: &Build) -> Verdict {
        let unlock = match *build {
            Build::Place(Object { kind, .. }) | Build::PlaceMany { kind, .. } => {
                Unlock::Object(kind)
            }
            Build::Paint { room, .. } | Build::Fill { room, .. } => Unlock::Room(room),
            Build::Door { kind, .. } => Unlock::Door(kind),
            Build::Floor { material, .. } | Build::Shell { floor: material, .. } => {
                return Skip::NoMoat.when(self.bans_moats && !material.def().walkable);
            }
            _ => return Ok(()),
        };
        Skip::NotResearched.when(self.lock_on(content, unlock).is_some())
    }

    pub(super) fn topics_done(self) -> usize {
        self.researched.map_or(0, BTreeSet::len)
    }
}
