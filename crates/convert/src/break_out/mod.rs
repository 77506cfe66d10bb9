//! A prison as a dungeon to escape from.
//!
//! [`Regions`] are the parts of the prison that could become rooms, and the [`Wing`] is those that do.
//! The [`Plot`] says what the hero must get, and the [`Watch`] who is in the way. Both go by the
//! prison's [`Security`]. The [`Draft`] writes them as files, and is eased until it can be won unseen.

mod doorways;
mod interior;
mod legend;
mod names;
mod plot;
mod regions;
mod rooms;
mod roster;
mod rounds;
mod security;
mod story;
mod watch;
mod wing;

use std::collections::BTreeMap;

use turnkey_dungeon::{MAX_STATES, Sneaked, check_until, sneak};
use turnkey_grid::Dir;
use turnkey_platform::{give_way, never_cancelled};
use turnkey_prison::Prison;

use self::interior::Interior;
use self::legend::Legend;
use self::names::Name;
use self::plot::Plot;
use self::regions::Regions;
use self::security::Security;
use self::watch::{Watch, Watcher};
use self::wing::Wing;
use super::Bundle;

type Interiors = BTreeMap<usize, Interior>;

/// Why a prison cannot be broken out of.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refused {
    /// The hero has nowhere to start.
    #[error("this prison has no cell or dormitory to break out of")]
    NoCell,
    /// Every cell is open to the edge of the map.
    #[error("this prison's cells stand in the open, so there is nothing to break out of")]
    NotShutIn,
    /// No doors and stairs lead from any cell to the edge of the map.
    #[error("this prison has no way out: no doors or stairs lead from a cell to the outside")]
    NoWayOut,
    /// The dungeon did not load, or the checker found no way to win it.
    #[error("this prison cannot be made into a dungeon: {0}")]
    Unplayable(String),
}

impl Refused {
    /// What to do about it.
    pub fn hint(&self) -> &'static str {
        match self {
            Self::NoCell => "wall in a room with a door, and paint it as a cell",
            Self::NotShutIn => "close the walls round a cell, and give it a door",
            Self::NoWayOut => "add a door to the outside, or unlock one that is locked shut",
            Self::Unplayable(_) => "make the way out shorter or wider, and try again",
        }
    }
}

/// All that the dungeon's files are written from.
struct Draft<'a> {
    prison: &'a Prison,
    name: &'a str,
    security: Security,
    wing: Wing,
    interiors: Interiors,
    names: BTreeMap<usize, Name>,
    plot: Plot,
    watch: Watch,
}

/// The files of a dungeon in which a prisoner breaks out of this prison. The checker has played it
/// to the end without being seen. `name` is the prison's, such as its file's stem.
pub fn break_out(prison: &Prison, name: &str) -> Result<Bundle, Refused> {
    let mut notes = Vec::new();
    let mut draft = Draft::of(prison, name, &mut notes)?;
    let (mut route, mut eased) = (None, BTreeMap::new());
    loop {
        let index = match draft.rehearse(&mut route)? {
            Rehearsal::Barred(index) => index,
            Rehearsal::Won(turns) => {
                notes.extend(eased.into_values());
                return Ok(Bundle { notes, ..draft.bundle(Some(turns)) });
            }
        };
        let watcher @ &Watcher { room, at, key, .. } = &draft.watch.all[index];
        let (who, place) = (watcher.noun().replace('_', " "), &draft.names[&room].phrase);
        let is_moved = draft.watch.start_elsewhere(index);
        if !is_moved {
            let change = draft.watch.ease(index);
            let note = format!("One {who} in {place} {change}, as no unseen way past was found.");
            eased.insert((room, at), note);
        }
        // The route takes no notice of watchers, but it goes to where the keys start.
        route.take_if(|_| key.is_some_and(|key| is_moved || draft.watch.carrier(key).is_none()));
    }
}

enum Rehearsal {
    /// It was won in this many turns.
    Won(usize),
    /// No way was found past this watcher.
    Barred(usize),
}

impl<'a> Draft<'a> {
    fn of(prison: &'a Prison, name: &'a str, notes: &mut Vec<String>) -> Result<Self, Refused> {
        let security = Security::of(prison);
        let wing = Wing::of(Regions::of(prison.site()), notes)?;
        let lay_out = |&index: &usize| {
            give_way();
            (index, Interior::of(prison.site(), &wing.regions.all[index]))
        };
        let mut interiors = wing.rooms.iter().map(lay_out).collect();
        let plot = Plot::of(&wing, &security, &mut interiors);
        let watch = roster::post(prison, &wing, &plot, &security, &mut interiors);
        let names = names::of(&wing);
        Ok(Self { prison, name, security, wing, interiors, names, plot, watch })
    }

    /// `par` is the turns that the escape is known to take.
    fn bundle(&self, par: Option<usize>) -> Bundle {
        let (mut bundle, mut legend) = (Bundle::default(), Legend::default());
        for index in &self.wing.rooms {
            let text = self.room_file(*index, &mut legend);
            bundle.add(format!("rooms/{}.toml", self.names[index].id), text);
        }
        let mut file = self.dungeon_file(par, &mut legend);
        legend.write(&mut file, &mut bundle);
        bundle.add("dungeon.toml", file.finish());
        Bundle { summary: Some(self.briefing(par)), ..bundle }
    }

    /// Reads the files as the game would, and plays them. Nothing in them is left to the seed.
    fn rehearse(&self, route: &mut Option<Vec<Dir>>) -> Result<Rehearsal, Refused> {
        let first = |faults: Vec<_>| faults.first().map(ToString::to_string).unwrap_or_default();
        let game = self.bundle(None).play(0).map_err(first).map_err(Refused::Unplayable)?.game;
        let route = route.get_or_insert_with(|| {
            check_until(game.world(), MAX_STATES, &never_cancelled)
                .outcome
                .route
                .unwrap_or_default()
        });
        let barred_by = match sneak(game.dungeon(), 0, route, &never_cancelled) {
            Sneaked::Unseen(commands) => return Ok(Rehearsal::Won(commands.len())),
            Sneaked::Barred(spot) => self.watch.all.iter().position(|watcher| {
                self.names[&watcher.room].id == game.dungeon().room(spot.room).name
                    && self.interiors[&watcher.room].local(watcher.at) == spot.at
            }),
            _ => None,
        };
        let no_way = || Refused::Unplayable("the checker found no way to win it".into());
        barred_by.map(Rehearsal::Barred).ok_or_else(no_way)
    }
}
