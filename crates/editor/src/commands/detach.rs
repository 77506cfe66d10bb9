//! Removing things, and parting them from the characters of a legend.

use std::collections::{BTreeMap, BTreeSet};

use turnkey_grid::Point;

use super::draft::Draft;
use super::things::filled_in;
use crate::Subject;
use crate::names::FilePath;
use crate::refusal::Result;
use crate::room::{Home, Ink, Kind, Spot, Thing};
use crate::text::key_path;

impl Draft {
    /// Leaves on some tiles only the things that are to stay, and those as tables, so that the tiles
    /// and the things can each be changed alone.
    pub(super) fn detach(
        &mut self,
        path: &FilePath,
        tiles: &[Point],
        stays: impl Fn(&Thing) -> bool,
    ) -> Result {
        let room = self.room(path)?;
        let things: Vec<_> = tiles.iter().flat_map(|at| room.things_at(*at)).collect();
        let (mut gone, mut drawn, mut letters) =
            (BTreeSet::new(), BTreeMap::new(), BTreeSet::new());
        for thing in &things {
            if let (Home::Legend(letter), Some(look)) = (thing.home, room.look(thing.at)) {
                drawn.insert(thing.at, Ink::Tile(look));
                letters.extend((thing.file == *path).then_some(letter));
            }
            match (thing.home, stays(thing)) {
                (Home::Table(index), false) => _ = gone.insert((thing.kind, index)),
                (Home::Legend(_), true) => {
                    self.push_thing(&Spot::new(path, thing.at), thing.kind, &thing.keys_for(path))?
                }
                _ => {}
            }
            if !stays(thing) {
                self.may_lose_switches = Some(room.tileset.dungeon.clone());
                self.unlink(Spot::new(path, thing.at), thing.kind);
                self.rearrange(path);
            }
        }
        self.edit(path, |it| {
            gone.iter()
                .rev()
                .try_for_each(|(kind, index)| it.set(&key_path![kind.name(), *index], None))
        })?;
        // An entry of the room's own legend goes with the last tile that had it.
        for letter in letters {
            if room.tiles_with(letter).iter().all(|at| drawn.contains_key(at)) {
                self.remove_entry(&Subject::Symbol(path.clone(), letter))?;
            }
        }
        if drawn.is_empty() { Ok(()) } else { self.ink_in(path, &drawn) }
    }

    /// Removes things. A door or stairs leave wall or floor behind.
    pub(super) fn remove(&mut self, path: &FilePath, things: &[(Point, Kind)]) -> Result {
        let tiles: BTreeSet<_> = things.iter().map(|thing| thing.0).collect();
        self.detach(path, &Vec::from_iter(tiles), |it| !things.contains(&(it.at, it.kind)))?;
        let room = self.room(path)?;
        let openings = things.iter().filter(|(at, kind)| {
            matches!(kind, Kind::Door | Kind::Stairs) && kind.suits(room.kind(*at))
        });
        let inks: BTreeMap<_, _> =
            openings.map(|(at, _)| (*at, Ink::plain(filled_in(&room, *at)))).collect();
        if inks.is_empty() { Ok(()) } else { self.ink_in(path, &inks) }
    }

    pub(super) fn sweep(&mut self, path: &FilePath, tiles: &[Point]) -> Result<String> {
        let room = self.room(path)?;
        let things = tiles.iter().flat_map(|at| room.things_at(*at)).map(|it| (it.at, it.kind));
        let openings = tiles.iter().filter_map(|at| Some((*at, room.opening(*at)?)));
        let things = Vec::from_iter(BTreeSet::from_iter(things.chain(openings)));
        self.remove(path, &things)?;
        Ok(match things[..] {
            [(_, kind)] => format!("Remove the {}", kind.name()),
            _ => format!("Remove {} things", things.len()),
        })
    }
}
