//! The tiles as they are now, and what keeps their doors shut.

use turnkey_dungeon::{Disguise, Lock, TileType};
use turnkey_grid::{Dir, Point};

use super::Dresser;
use crate::camera::{centre, corner, heading};
use crate::dungeon::shapes::{GRILLE, GRIT, LOW_WALL};
use crate::dungeon::stage::{on_floor, on_tile};
use crate::{Instance, Lamp};

impl Dresser<'_> {
    pub(super) fn tile(&mut self, at: Point) {
        let (tile, origin, setting) =
            (self.room.tile(at), on_floor(corner(at)), &self.stage.setting);
        let edge = tile.kind.and_then(TileType::door);
        let passes_for = match edge.filter(|_| setting.is_walled(at)) {
            Some(Dir::North) => Some(TileType::WallNorth),
            Some(Dir::West) => Some(TileType::WallWest),
            // The near walls of a room are never drawn.
            Some(Dir::South | Dir::East) => Some(TileType::Floor),
            None => setting.crumbled.contains(&at).then_some(TileType::Pit),
        };
        let plain = passes_for.map(|kind| self.art.plain_tile(kind));
        let Some(model) = plain.or(self.art.tile(tile.number)) else { return };
        let costume = self.wardrobe.costume(model, tile.kind == Some(TileType::CornerNorth));
        self.lamps.extend(costume.glow.map(|lamp| Lamp { at: lamp.at + origin, ..lamp }));
        let shape = costume.shape.clone();
        self.place(&shape, Instance::at(origin).moved(self.worked(at)));
        if setting.filled.contains(&at) {
            self.prop("filled_pit", Instance::at(origin));
        }
        match (edge, setting.locks.get(&at)) {
            (Some(edge), Some(Lock::Hidden)) => self.hint(at, edge),
            (Some(edge), Some(Lock::Cracked)) => self.crack(at, edge),
            (Some(edge), lock) => self.lock(at, edge, lock == Some(&Lock::Switch)),
            (None, _) => {}
        }
    }

    /// Only a door that the hero could find by walking into it has one.
    fn hint(&mut self, at: Point, edge: Dir) {
        let is_secret = self.room.doors.get(&at).is_some_and(|door| {
            door.disguise == Some(Disguise::Secret)
                && door.shown.iter().all(|link| self.game.is_on(link.switch) == link.on)
        });
        if is_secret && !self.stage.setting.is_unlit {
            self.place(&GRIT, Instance::standing(on_tile(at), heading(edge)));
        }
    }

    fn crack(&mut self, at: Point, edge: Dir) {
        if matches!(edge, Dir::North | Dir::West) {
            return self.prop("crack", Instance::standing(on_tile(at), -heading(edge)));
        }
        self.place(&LOW_WALL, Instance::standing(on_tile(at), heading(edge)));
        // At half its size, this puts the crack on the low wall's outer face.
        let spot = on_floor(centre(at) + heading(edge) * 0.68);
        self.prop("crack", Instance::standing(spot, heading(edge) * 0.5));
    }

    /// A padlock on a door that needs a key, and a grille across one that switches hold.
    fn lock(&mut self, at: Point, edge: Dir, is_barred: bool) {
        // On the side of the door that faces the camera.
        let (out, front) = match edge {
            Dir::North | Dir::West => (0.3, edge.opposite()),
            Dir::South | Dir::East => (0.56, edge),
        };
        let spot = on_floor(centre(at) + heading(edge) * out);
        if is_barred {
            self.place(&GRILLE, Instance::standing(spot, heading(front)));
        }
        if self.stage.setting.padlocks.contains(&at) {
            let offset = (heading(front) * if is_barred { 0.07 } else { 0.0 }).extend(0.22);
            self.prop("padlock", Instance::standing(spot + offset, heading(front) * 1.2));
        }
    }
}
