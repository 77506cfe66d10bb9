//! A prison as a dungeon to escape from.
//!
//! [`Regions`] are the parts of the prison that become rooms, with the ways between them. The
//! [`Plot`] chooses the cell, the rooms to keep and where the keys lie. Each [`Interior`] keeps the
//! paths through one room clear, and the [`Legend`] gathers the designs that the sketches need.

mod doorways;
mod interior;
mod legend;
mod plot;
mod regions;
mod rooms;

use turnkey_dungeon::{MAX_STATES, check};
use turnkey_dungeon_files::title;
use turnkey_prison::Prison;

use self::interior::Interior;
use self::legend::Legend;
use self::plot::Plot;
use self::regions::{Key, Regions};
use super::Bundle;
use crate::toml_file::{TomlFile, Value};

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

/// The files of a dungeon in which a prisoner breaks out of this prison, which the checker has
/// proved winnable. `name` is the prison's, such as its file's stem.
pub fn break_out(prison: &Prison, name: &str) -> Result<Bundle, Refused> {
    let mut regions = Regions::of(prison.site());
    let mut bundle = Bundle::default();
    let plot = Plot::of(&mut regions, &mut bundle.notes)?;
    let lay_out = |&index: &usize| (index, Interior::of(prison.site(), &regions.all[index]));
    let mut interiors = plot.rooms.iter().map(lay_out).collect();
    plot.place_items(&mut regions, &mut interiors);
    let start = plot.place_people(prison, &regions, &mut interiors, &mut bundle.notes);

    let (mut legend, names) = (Legend::default(), rooms::names(&regions, &plot));
    let writer = rooms::Writer { site: prison.site(), regions: &regions, interiors: &interiors };
    for index in &plot.rooms {
        let text = writer.room(*index, &names, &mut legend);
        bundle.add(format!("rooms/{}.toml", names[index].id), text);
    }
    let mut file = TomlFile::default();
    file.set("format", 1).set("name", format!("Break out: {}", title(name)));
    file.set("start", Value::spot(&names[&plot.start].id, interiors[&plot.start].local(start)));
    file.include(include_str!("../../content/break_out/story.toml"));
    legend.write(&mut file, &mut bundle);
    bundle.add("dungeon.toml", file.finish());
    check_winnable(&bundle).map_err(Refused::Unplayable)?;
    Ok(bundle)
}

fn check_winnable(bundle: &Bundle) -> Result<(), String> {
    let first = |faults: Vec<_>| faults.first().map(ToString::to_string).unwrap_or_default();
    let adventure = bundle.play(0).map_err(first)?;
    match check(adventure.game.world(), MAX_STATES).outcome.winnable {
        Some(true) => Ok(()),
        _ => Err("the checker found no way to win it".into()),
    }
}
