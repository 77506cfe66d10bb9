//! What stands or lies on a tile: a fixture, a block, and items.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use turnkey_dungeon::{Fixture, ItemId, TileType};
use turnkey_grid::{Dir, Point};
use turnkey_model::ClipKind;

use super::Dresser;
use crate::camera::{corner, heading, tile_of};
use crate::dungeon::shapes::RING;
use crate::dungeon::stage::{on_floor, on_tile};
use crate::{Instance, Lamp};

/// More kinds of item than this on one tile could not be told apart.
const MOST_IN_A_HEAP: usize = 4;
/// A character turns to a hero who is within so many metres.
const NOTICES: f32 = 1.5;
const LOOT_COLOUR: [u8; 3] = [255, 226, 130];

impl Dresser<'_> {
    pub(super) fn things(&mut self, at: Point) {
        let setting = &self.stage.setting;
        if let Some(fixture) = self.room.fixtures.get(&at) {
            self.fixture(at, fixture);
        }
        if setting.blocks.contains(&at) {
            self.prop("block", Instance::at(on_floor(corner(at))));
        } else if let Some(items) = setting.lying.get(&at) {
            self.place(&RING, Instance::standing(on_tile(at), Vec2::Y * 0.5).tinted(LOOT_COLOUR));
            self.heap(on_tile(at) + Vec3::Z * 0.06, items);
        }
    }

    fn fixture(&mut self, at: Point, fixture: &Fixture) {
        let size = self.stage.sizes.get(&at).copied().unwrap_or(1.0);
        if size <= 0.0 {
            return;
        }
        let model = self.art.fixture(fixture);
        let costume = self.wardrobe.costume(model, false);
        let (height, idle) = (costume.height, costume.lengths[ClipKind::Idle as usize]);
        let origin = on_floor(corner(at));
        let lamp = |lamp: Lamp| Lamp { at: lamp.at + origin, colour: lamp.colour * size, ..lamp };
        self.lamps.extend(costume.glow.map(lamp));
        let idle = idle.filter(|_| matches!(fixture, Fixture::Character(_)));
        self.has_idlers |= idle.is_some_and(|seconds| seconds > 0.0);
        let playing =
            idle.map(|seconds| (ClipKind::Idle, (self.stage.clock / seconds.max(0.01)).fract()));
        let shape = self.wardrobe.frame(model, playing);
        let facing = heading(self.facing(at, fixture)) * size;
        self.place(&shape, Instance::standing(on_tile(at), facing).moved(self.worked(at)));
        let is_on_sale = size >= 1.0 && !self.stage.setting.sold_out.contains(&at);
        if is_on_sale && matches!(fixture, Fixture::Ware(_)) {
            self.heap(on_tile(at) + Vec3::Z * height, &fixture.items().iter().copied().collect());
        }
    }

    /// A fixture turns its back to a west wall, and otherwise faces south as it was made.
    fn facing(&self, at: Point, fixture: &Fixture) -> Dir {
        let (hero, kind) = (self.stage.figures[0].at, self.room.tile(at).kind);
        let is_pit = |side| self.room.tile(at.step(side)).kind == Some(TileType::Pit);
        match fixture {
            Fixture::Character(_) if hero.distance(on_tile(at)) < NOTICES => {
                at.toward(tile_of(hero.truncate()))
            }
            // A bridge lies across its chasm.
            Fixture::Bridge
                if self.is_bridge(at.step(Dir::East)) || self.is_bridge(at.step(Dir::West)) =>
            {
                Dir::East
            }
            Fixture::Bridge
                if !is_pit(Dir::East)
                    && !is_pit(Dir::West)
                    && (is_pit(Dir::North) || is_pit(Dir::South)) =>
            {
                Dir::East
            }
            _ if kind == Some(TileType::WallWest) => Dir::East,
            _ => Dir::South,
        }
    }

    fn is_bridge(&self, at: Point) -> bool {
        self.room.fixtures.get(&at) == Some(&Fixture::Bridge)
    }

    /// Items side by side, turned to the camera.
    fn heap(&mut self, spot: Vec3, items: &BTreeSet<ItemId>) {
        let count = items.len().min(MOST_IN_A_HEAP);
        let (spread, size) = if count == 1 { (0.0, 1.0) } else { (0.2, 0.75) };
        for (index, item) in items.iter().take(count).enumerate() {
            let aside = Vec2::from_angle((index as f32 / count as f32 - 0.125) * TAU) * spread;
            let shape = self.wardrobe.shape(self.art.item(*item)).clone();
            let facing = Vec2::ONE.normalize() * size;
            self.place(&shape, Instance::standing(spot + aside.extend(0.0), facing));
        }
    }
}
