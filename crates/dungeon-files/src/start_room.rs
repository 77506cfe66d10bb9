//! Starting in a room of the author's choice.

use std::path::Path;

use turnkey_dungeon::{Game, World};
use turnkey_source::{Diagnostic, composed, quoted, suggest};

use super::Adventure;

impl Adventure {
    /// Starts afresh in the room of this name, or `DUNGEON/ROOM` in a world, and gives a warning if
    /// several dungeons have such a room. `path` is what was opened.
    #[doc(hidden)]
    pub fn start_in(&mut self, room: &str, path: &Path) -> Result<Option<String>, Diagnostic> {
        let world = self.game.world().clone();
        let room = &*as_spelt(&world, room);
        let is_same = |name: &str| composed(name) == composed(room);
        let matching =
            |(name, full): (&str, String)| (is_same(name) || is_same(&full)).then_some(full);
        let matching: Vec<_> = names(&world).filter_map(matching).collect();
        let Some(first) = matching.first() else {
            let fault = Diagnostic::at_path(path, format!("there is no room {}", quoted(room)));
            let as_written =
                |(name, full): (&str, String)| if room.contains('/') { full } else { name.into() };
            let known: Vec<_> = names(&world).map(as_written).collect();
            return Err(fault.with_hint(suggest(room, known.iter().map(String::as_str))));
        };
        self.game = Game::in_room(world, self.game.seed(), room).ok_or_else(|| {
            Diagnostic::at_path(path, format!("the room {} has no tile to stand on", quoted(room)))
        })?;
        let others: Vec<_> = matching[1..].iter().map(|name| quoted(name)).collect();
        let (room, first, others) = (quoted(room), quoted(first), others.join(" or "));
        Ok((!others.is_empty()).then(|| {
            format!("{room} was taken for {first}. For another dungeon's, write {others}.")
        }))
    }
}

/// A room's name as the world spells it, if it differs only in the form of its accents.
fn as_spelt(world: &World, room: &str) -> String {
    let all = names(world).flat_map(|(name, full)| [name.to_owned(), full]);
    let alike = all.filter(|name| composed(name) == composed(room));
    alike.min_by_key(|name| name != room).unwrap_or_else(|| room.into())
}

/// Each room's name, alone and after its dungeon's.
fn names(world: &World) -> impl Iterator<Item = (&str, String)> {
    world.dungeons().iter().flat_map(|dungeon| {
        dungeon.rooms.iter().map(|room| (&*room.name, format!("{}/{}", dungeon.id, room.name)))
    })
}
