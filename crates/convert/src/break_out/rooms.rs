//! The room files.

use turnkey_grid::{Dir, Point};
use turnkey_prison::{FloorMaterial, Structure};

use super::Draft;
use super::interior::Interior;
use super::legend::{Appearance, Legend, WallShape, side};
use super::regions::{OUTSIDE, Region, Way};
use super::watch::Duty;
use crate::grid::Grid;
use crate::toml_file::{TomlFile, Value};

impl Draft<'_> {
    pub(super) fn room_file(&self, index: usize, legend: &mut Legend) -> String {
        let (region, interior) = (&self.wing.regions.all[index], &self.interiors[&index]);
        let mut file = TomlFile::default();
        let corner = interior.rect().min().on(region.level);
        file.comment(&format!("Its tile [0, 0] is the prison's {corner}."));
        // The hero cannot see into a room, and so must be able to count on where its watch begins.
        let is_watched = self.watch.all.iter().any(|watcher| watcher.room == index);
        file.set("name", &*self.names[&index].title).set_some("resets", is_watched.then_some(true));
        file.sketch(&self.sketch(region, interior, legend));
        for (way, (at, _)) in region.ways.iter().zip(&interior.exits) {
            self.write_door(file.thing("door", interior.local(*at)), index, way);
        }
        for (at, items) in self.plot.lying(&self.watch, index) {
            file.thing("item", interior.local(at)).set("contents", Value::list(items));
        }
        self.write_inmates(&mut file, index);
        self.write_watchers(&mut file, index);
        for (at, piece) in interior.furniture.iter().filter(|(at, one)| **at == one.at.point()) {
            let model = format!("../{}", legend.furniture(*piece));
            file.thing("prop", interior.local(*at)).set("model", model);
        }
        file.finish()
    }

    fn write_door(&self, file: &mut TomlFile, from: usize, way: &Way) {
        let (to, backs) = (&*self.names[&way.to].id, &self.wing.regions.all[way.to].ways);
        match backs.iter().filter(|back| back.to == from).count() {
            1 => file.set("to", to),
            _ => file.set("to", Value::spot(to, self.arrival(from, way))),
        };
        if from != OUTSIDE {
            let key = way.key().filter(|key| self.plot.may_lack(*key, from));
            let wants_pass = way.to == OUTSIDE && self.plot.forger.is_some();
            let is_secure = way.key().is_some() || way.to == OUTSIDE;
            file.set_some("key", key.map(|key| key.item()))
                .set_some("needs", wants_pass.then_some("forged_pass"))
                .set_some("shut_by", is_secure.then_some("alarm"));
        }
    }

    fn write_watchers(&self, file: &mut TomlFile, index: usize) {
        let interior = &self.interiors[&index];
        for watcher in self.watch.all.iter().filter(|watcher| watcher.room == index) {
            file.thing("enemy", interior.local(watcher.at)).set("kind", watcher.kind());
            match &watcher.duty {
                Duty::Round { stops, .. } => {
                    file.set("path", Value::list(stops.iter().map(|at| interior.local(*at))))
                }
                Duty::Post(ways) => {
                    file.set("facing", Value::list(ways.iter().map(|dir| side(*dir))))
                }
                Duty::OnCall => file.set("shown_by", "alarm"),
            };
            file.set_some("drops", watcher.key.map(|key| key.item()));
        }
    }

    /// The tile of the way back, in the room that a way leads to.
    fn arrival(&self, from: usize, way: &Way) -> Point {
        let (ways, interior) = (&self.wing.regions.all[way.to].ways, &self.interiors[&way.to]);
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
        let tile = self.prison.site().tile(at.on(region.level));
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
        let divides = |dir| self.prison.site().tile(at.step(dir).on(region.level)).divides();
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
            Some(Structure::Door(_)) if is_in_front => Some(Appearance::Shut(WallShape::Low)),
            Some(Structure::Door(_)) => Some(Appearance::Shut(WallShape::Tall)),
            _ => None,
        }
    }
}
