//! The room files.

use std::collections::BTreeMap;

use turnkey_grid::{Dir, Point};
use turnkey_prison::{FloorMaterial, Site, Structure};

use super::legend::{Appearance, WallShape};
use super::plot::Interiors;
use super::regions::{OUTSIDE, Passage, Region, Way};
use super::{Interior, Legend, Plot, Regions};
use crate::grid::Grid;
use crate::names::slug;
use crate::toml_file::{TomlFile, Value};

/// What a room is called in files, and to players.
pub(super) struct Name {
    pub(super) id: String,
    title: String,
}

pub(super) struct Writer<'a> {
    pub(super) site: &'a Site,
    pub(super) regions: &'a Regions,
    pub(super) interiors: &'a Interiors,
}

/// Names rooms by their type, with a number where there are several.
pub(super) fn names(regions: &Regions, plot: &Plot) -> BTreeMap<usize, Name> {
    let mut alike = BTreeMap::<_, Vec<_>>::new();
    for &index in &plot.rooms {
        alike.entry(label(index, &regions.all[index])).or_default().push(index);
    }
    let mut names = BTreeMap::new();
    for (label, rooms) in alike {
        for (number, index) in (1..).zip(&rooms) {
            let title = if rooms.len() > 1 { format!("{label} {number}") } else { label.into() };
            names.insert(*index, Name { id: slug(&title), title });
        }
    }
    names
}

fn label(index: usize, region: &Region) -> &'static str {
    let is_on_stairs = region.ways.iter().any(|way| way.passage == Passage::Down);
    match region.kind {
        _ if index == OUTSIDE => "Outside",
        _ if region.is_doorway => "Doorway",
        Some(kind) if kind.def().indoor || region.is_mostly_painted => &kind.def().label,
        _ if is_on_stairs => "Landing",
        _ if region.tiles.len() > 600 && region.level == 0 => "Grounds",
        _ if region.ways.len() > 1 => "Corridor",
        _ => "Side room",
    }
}

impl Writer<'_> {
    pub(super) fn room(
        &self,
        index: usize,
        names: &BTreeMap<usize, Name>,
        legend: &mut Legend,
    ) -> String {
        let (region, interior) = (&self.regions.all[index], &self.interiors[&index]);
        let mut file = TomlFile::default();
        let corner = interior.rect().min().on(region.level);
        file.comment(&format!("Its tile [0, 0] is the prison's {corner}."));
        file.set("name", &*names[&index].title).sketch(&self.sketch(region, interior, legend));
        for (way, (at, _)) in region.ways.iter().zip(&interior.exits) {
            file.thing("door", interior.local(*at));
            file.set("to", Value::spot(&names[&way.to].id, self.arrival(index, way)));
            file.set_some("key", way.key().map(|key| key.item()));
        }
        for (at, item) in &interior.chests {
            file.thing("chest", interior.local(*at)).set("contents", Value::list([*item]));
        }
        for at in &interior.guards {
            file.thing("enemy", interior.local(*at)).set("kind", "guard");
        }
        for (at, piece) in interior.furniture.iter().filter(|(at, one)| **at == one.at.point()) {
            let model = format!("../{}", legend.furniture(*piece));
            file.thing("prop", interior.local(*at)).set("model", model);
        }
        file.finish()
    }

    /// The tile of the way back, in the room that a way leads to.
    fn arrival(&self, from: usize, way: &Way) -> Point {
        let (ways, interior) = (&self.regions.all[way.to].ways, &self.interiors[&way.to]);
        let back = ways.iter().position(|back| back.to == from && back.at == way.back);
        let back = back.or_else(|| ways.iter().position(|back| back.to == from));
        interior.local(back.map_or(way.at, |back| interior.exits[back].0))
    }

    fn sketch(&self, region: &Region, room: &Interior, legend: &mut Legend) -> Grid<Option<char>> {
        let mut symbols = Grid::from_fn(room.rect(), |at| {
            self.appearance(region, room, at).map(|appearance| legend.symbol(appearance))
        });
        for (way, (at, dir)) in region.ways.iter().zip(&room.exits) {
            symbols.set(*at, Some(legend.symbol(Appearance::Way(way.passage, *dir))));
        }
        symbols
    }

    fn appearance(&self, region: &Region, room: &Interior, at: Point) -> Option<Appearance> {
        let tile = self.site.tile(at.on(region.level));
        let floor = tile.floor.or_else(|| FloorMaterial::named("grass")).unwrap_or_default();
        if room.is_floor(at) {
            let is_covered = room.furniture.get(&at).is_some_and(|piece| piece.at.point() != at);
            return Some(if is_covered {
                Appearance::Covered(floor)
            } else {
                Appearance::Floor(floor)
            });
        }
        let floor_at = |offset: [i32; 2]| room.is_floor(at + offset.into());
        let is_in_front = [[-1, 0], [0, -1], [-1, -1]].into_iter().any(floor_at);
        let is_behind = [[1, 0], [0, 1], [1, 1], [1, -1], [-1, 1]].into_iter().any(floor_at);
        let divides = |dir| self.site.tile(at.step(dir).on(region.level)).divides();
        let runs = |dir: Dir| divides(dir) || divides(dir.opposite());
        match tile.structure {
            _ if !floor.def().walkable && !tile.divides() => Some(Appearance::Covered(floor)),
            _ if !is_in_front && !is_behind => None,
            Some(Structure::Wall(wall)) if wall.def().fence => {
                let wall_shape = match (runs(Dir::East), runs(Dir::South)) {
                    (true, false) => WallShape::AlongX,
                    (false, true) => WallShape::AlongY,
                    _ => WallShape::Crossed,
                };
                Some(Appearance::Wall(wall, wall_shape))
            }
            // A wall between the camera and the floor is cut down, so as not to hide it.
            Some(Structure::Wall(wall)) if is_in_front => {
                Some(Appearance::Wall(wall, WallShape::Low))
            }
            Some(Structure::Wall(wall)) => Some(Appearance::Wall(wall, WallShape::Tall)),
            Some(Structure::Door(_)) => Some(Appearance::Barred),
            _ => None,
        }
    }
}
