//! A room as an editor shows it: evenly lit, and with everything in it, even what play would hide.

use std::sync::Arc;

use glam::Vec3;
use turnkey_grid::{Dir, Point};
use turnkey_model::Model;

use super::gloom::{Lighting, gloom};
use super::shapes::GRILLE;
use super::stage::{on_floor, on_tile};
use super::wardrobe::Wardrobe;
use crate::camera::{centre, corner, heading};
use crate::{Camera, Instance, Lamp, Scene};

/// What pales a thing that is there only some of the time.
const PALE: [u8; 4] = [150, 190, 255, 85];
/// How much brighter it is than in play, where the hero's lantern lights what is near.
const BRIGHTER: f32 = 1.55;

/// Makes the scenes of an editor, and keeps the shapes of their models.
#[derive(Debug, Default)]
pub struct DraftView(Wardrobe);

/// One such scene in the making.
pub struct Draft<'a> {
    scene: Scene,
    lamps: Vec<Lamp>,
    focus: Vec3,
    wardrobe: &'a mut Wardrobe,
}

impl DraftView {
    /// Begins a scene.
    pub fn begin(&mut self, camera: &Camera) -> Draft<'_> {
        let (scene, focus) = (Scene::new(camera), on_floor(camera.focus()));
        Draft { scene, lamps: Vec::new(), focus, wardrobe: &mut self.0 }
    }
}

impl Draft<'_> {
    /// Adds a tile's design, which is mirrored for a north corner.
    pub fn tile(&mut self, at: Point, model: &Arc<Model>, is_mirrored: bool) {
        let (costume, origin) = (self.wardrobe.costume(model, is_mirrored), on_floor(corner(at)));
        self.lamps.extend(costume.glow.map(|lamp| Lamp { at: lamp.at + origin, ..lamp }));
        self.scene.add(&costume.shape, Instance::at(origin));
    }

    /// Adds a thing that stands so high above a tile, and returns the height of its top.
    pub fn thing(
        &mut self,
        (at, lift): (Point, f32),
        model: &Arc<Model>,
        facing: Dir,
        is_pale: bool,
    ) -> f32 {
        let (costume, origin) = (self.wardrobe.costume(model, false), on_floor(corner(at)));
        self.lamps.extend(costume.glow.map(|lamp| Lamp { at: lamp.at + origin, ..lamp }));
        let instance = Instance::standing(on_tile(at) + Vec3::Z * lift, heading(facing));
        self.scene.add(&costume.shape, if is_pale { instance.washed(PALE) } else { instance });
        lift + costume.height
    }

    /// Adds a grille, a padlock or both to the door on an edge of a tile.
    pub fn lock(&mut self, at: Point, edge: Dir, is_barred: bool, padlock: Option<&Arc<Model>>) {
        let is_far = matches!(edge, Dir::North | Dir::West);
        let front = heading(if is_far { edge.opposite() } else { edge });
        let spot = on_floor(centre(at) + heading(edge) * if is_far { 0.3 } else { 0.56 });
        if is_barred {
            self.scene.add(&GRILLE, Instance::standing(spot, front));
        }
        if let Some(padlock) = padlock {
            let spot = spot + (front * 0.07).extend(0.22);
            self.scene.add(self.wardrobe.shape(padlock), Instance::standing(spot, front * 1.2));
        }
    }

    /// The finished scene.
    pub fn finish(mut self) -> Scene {
        let mut light = gloom(self.focus, self.lamps, Lighting::Usual);
        light.lamps.remove(0);
        light.sun *= BRIGHTER * Vec3::new(1.15, 1.0, 0.8);
        (light.sky, light.bounce, light.vignette) =
            (light.sky * BRIGHTER, light.bounce * BRIGHTER, 0.15);
        self.scene.still.light = light;
        self.scene
    }
}
