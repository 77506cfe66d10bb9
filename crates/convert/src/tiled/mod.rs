//! Maps and worlds drawn in [Tiled](https://www.mapeditor.org), as dungeons.
//!
//! Either of its formats is read into a tree of [`node::Node`]s, and then into a [`map::Map`] of
//! what a dungeon can use. Each map becomes a [`room::Room`].

mod catalogue;
mod classes;
mod doors;
mod json;
mod layer;
mod library;
mod links;
mod map;
mod neighbours;
mod node;
mod notes;
mod object;
mod outline;
mod project;
mod projection;
mod properties;
mod reader;
mod room;
mod shape;
mod solid;
mod terrain;
mod tileset;
mod unused;
mod world;

use std::path::Path;

use include_dir::{Dir, include_dir};
use turnkey_dungeon_files::title;
use turnkey_source::{Diagnostic, has_extension};

use self::catalogue::Catalogue;
use self::library::Library;
use self::map::Map;
use self::notes::Notes;
use self::properties::Properties;
use self::room::Room;
use self::world::World;
use super::Bundle;
use super::names::Names;

static KIT: Dir = include_dir!("$CARGO_MANIFEST_DIR/content/tiled");

/// A tileset whose classes name the tile types, its picture, and a map to start from.
pub fn tiled_kit() -> Bundle {
    let mut bundle = Bundle::default();
    KIT.files().for_each(|file| bundle.add(file.path().to_string_lossy(), file.contents()));
    bundle
}

/// The files of a dungeon with a room for a Tiled map, or for each map of a Tiled world.
/// `solid` names the layers that block, in place of `collision` or `walls`.
pub fn from_tiled(path: &Path, solid: Option<&str>) -> Result<Bundle, Vec<Diagnostic>> {
    // Format 1 also opens in the first release, so it is used unless an enemy needs format 2.
    let bundle = convert(path, solid, 1)?;
    let Err(faults) = bundle.play(0) else { return Ok(bundle) };
    let bundle = convert(path, solid, 2)?;
    let Err(later_faults) = bundle.play(0) else { return Ok(bundle) };
    let fault = "the dungeon that this makes would have the faults below, so it was not written";
    let fewest = if later_faults.len() < faults.len() { later_faults } else { faults };
    Err(std::iter::once(Diagnostic::at_path(path, fault)).chain(fewest).collect())
}

fn convert(path: &Path, solid: Option<&str>, format: i32) -> Result<Bundle, Diagnostic> {
    let (mut library, mut names, mut notes) =
        (Library::default(), Names::default(), Notes::default());
    let world = match has_extension(path, "world") {
        true => world::read(path, &mut library, &mut notes)?,
        false => World::of_one_map(path),
    };
    let first_map = world.maps.first().map_or(path, |(path, _)| path);
    library.classes = project::classes_for(first_map, &mut library, &mut notes);
    let mut maps = Vec::new();
    for (path, _) in &world.maps {
        maps.push(Map::read(path, solid, &mut library, &mut notes)?);
    }
    terrain::check_solid_layer(&maps, solid)?;
    let mut rooms = Vec::new();
    for map in &maps {
        rooms.push(Room::of(map, names.claim(&map.stem), &mut notes)?);
    }
    let positions: Vec<_> = world.maps.iter().map(|(_, position)| *position).collect();
    doors::link_targets(&mut rooms, &mut notes);
    neighbours::join(&mut rooms, &positions, &mut notes);

    let (mut bundle, mut catalogue) = (Bundle::default(), Catalogue::default());
    for room in &rooms {
        bundle.add(format!("rooms/{}.toml", room.id), room.write(&mut catalogue, &mut notes));
    }
    let own = Properties::default().merged_with(&world.node, &library.classes);
    unused::remarks("world", &own).for_each(|it| notes.add_fault(Diagnostic::at_path(path, it)));
    let name = title(&stem(path));
    bundle.add("dungeon.toml", catalogue.dungeon_file(format, &name, own, &rooms, &mut notes));
    Ok(Bundle { notes: notes.into_list(), ..bundle })
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
