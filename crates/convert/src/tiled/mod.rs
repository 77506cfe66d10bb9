//! Maps and worlds drawn in [Tiled](https://www.mapeditor.org), as dungeons.
//!
//! Either of its formats is read into a tree of [`node::Node`]s, and then into a [`map::Map`] of
//! what a dungeon can use. Each map becomes a [`room::Room`].

mod catalogue;
mod doors;
mod json;
mod layer;
mod library;
mod map;
mod node;
mod object;
mod room;
mod terrain;
mod world;

use std::path::Path;

use include_dir::{Dir, include_dir};
use turnkey_dungeon_files::title;
use turnkey_source::{Diagnostic, Source, has_extension};

use self::catalogue::Catalogue;
use self::library::Library;
use self::map::Map;
use self::room::Room;
use super::Bundle;
use super::names::Names;

static KIT: Dir = include_dir!("$CARGO_MANIFEST_DIR/content/tiled");

/// The most notes that are listed.
const MAX_NOTES: usize = 100;

/// A tileset whose classes name the tile types, its picture, and a map to start from.
pub fn tiled_kit() -> Bundle {
    let mut bundle = Bundle::default();
    KIT.files().for_each(|file| bundle.add(file.path().to_string_lossy(), file.contents()));
    bundle
}

/// The files of a dungeon with a room for a Tiled map, or for each map of a Tiled world.
/// `solid` names the layer whose tiles block, in place of `collision` or `walls`.
pub fn from_tiled(path: &Path, solid: Option<&str>) -> Result<Bundle, Vec<Diagnostic>> {
    let bundle = convert(path, solid)?;
    bundle.play(0).map_err(|faults| {
        let fault =
            "the dungeon that this makes would have the faults below, so it was not written";
        let fault = Diagnostic::at_path(path, fault);
        std::iter::once(fault).chain(faults).collect::<Vec<_>>()
    })?;
    Ok(bundle)
}

fn convert(path: &Path, solid: Option<&str>) -> Result<Bundle, Diagnostic> {
    let (mut library, mut names, mut notes) =
        (Library::default(), Names::default(), Notes::default());
    let placed_maps = match has_extension(path, "world") {
        true => world::read(path, &mut library)?,
        false => vec![(path.into(), [0, 0])],
    };
    let mut maps = Vec::new();
    for (path, _) in &placed_maps {
        maps.push(Map::read(path, &mut library, &mut notes)?);
    }
    terrain::check_solid_layer(&maps, solid)?;
    let mut rooms = Vec::new();
    for (map, (path, _)) in maps.iter().zip(&placed_maps) {
        rooms.push(Room::of(map, names.claim(&stem(path)), solid, &mut notes)?);
    }
    let offsets: Vec<_> = placed_maps.iter().map(|(_, offset)| *offset).collect();
    doors::link_targets(&mut rooms, &mut notes);
    doors::join_neighbours(&mut rooms, &offsets);

    let (mut bundle, mut catalogue) = (Bundle::default(), Catalogue::default());
    for room in &rooms {
        bundle.add(format!("rooms/{}.toml", room.id), room.write(&mut catalogue, &mut notes));
    }
    bundle.add("dungeon.toml", catalogue.dungeon_file(&title(&stem(path)), &rooms, &mut notes));
    Ok(Bundle { notes: notes.0, ..bundle })
}

/// What was left out or changed, each with its place.
#[derive(Default)]
struct Notes(Vec<String>);

impl Notes {
    fn add(&mut self, source: &Source, span: &node::Span, message: impl Into<String>) {
        match self.0.len() {
            ..MAX_NOTES => self.0.push(node::fault(source, span, message).to_string()),
            MAX_NOTES => self.0.push("There is more, which is not listed.".into()),
            _ => {}
        }
    }
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
