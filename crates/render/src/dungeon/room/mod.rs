//! A room's scene: its tiles, what stands on them, and its light.

mod air;
mod figures;
mod things;
mod tiles;

use turnkey_dungeon::{Game, Room};
use turnkey_dungeon_files::Art;
use turnkey_grid::Point;

use super::gloom::{Lighting, gloom};
use super::stage::Stage;
use super::wardrobe::Wardrobe;
use crate::camera::centre;
use crate::{Camera, Instance, Lamp, Scene, Shape};

/// The height of the stock walls.
pub(super) const WALL_HEIGHT: f32 = 1.2;
/// The colour that things fade to in the dark, which is about that of the backdrop.
const MURK: [u8; 3] = [19, 22, 33];

/// A scene in the making.
struct Dresser<'a> {
    scene: Scene,
    lamps: Vec<Lamp>,
    has_idlers: bool,
    stage: &'a Stage,
    game: &'a Game,
    room: &'a Room,
    art: &'a Art,
    wardrobe: &'a mut Wardrobe,
}

/// The scene, and whether a character in it has an idle animation.
pub(super) fn scene(
    stage: &Stage,
    game: &Game,
    art: &Art,
    wardrobe: &mut Wardrobe,
    camera: &Camera,
) -> (Scene, bool) {
    let (scene, room, lamps) = (Scene::new(camera), game.dungeon().room(stage.room), Vec::new());
    let mut dresser = Dresser { scene, lamps, has_idlers: false, stage, game, room, art, wardrobe };
    let near = camera.visible_tiles().grown(3).intersection(room.rect());
    let tiles = near.into_iter().flat_map(|tiles| tiles.points());
    for tile in tiles.filter(|tile| stage.murk(centre(*tile)) < 1.0) {
        dresser.tile(tile);
        dresser.things(tile);
    }
    stage.figures.iter().chain(&stage.dying).for_each(|figure| dresser.figure(figure));
    dresser.things_in_the_air();
    let lighting = match (stage.setting.is_unlit, room.dark) {
        (true, _) => Lighting::Unlit,
        (false, true) => Lighting::Carried,
        (false, false) => Lighting::Usual,
    };
    dresser.scene.still.light = gloom(stage.figures[0].at, dresser.lamps, lighting);
    (dresser.scene, dresser.has_idlers)
}

impl Dresser<'_> {
    /// Adds a shape unless the dark hides it, and says whether it did.
    fn place(&mut self, shape: &Shape, instance: Instance) -> bool {
        let ([r, g, b], murk) = (MURK, self.stage.murk(instance.spot().truncate()));
        if murk < 1.0 {
            let faded = instance.washed([r, g, b, (murk * 255.0) as u8]);
            self.scene.add(shape, if murk > 0.01 { faded } else { instance });
        }
        murk < 1.0
    }

    /// Adds the model of a key of `[props]`.
    fn prop(&mut self, key: &str, instance: Instance) {
        let shape = self.wardrobe.shape(self.art.prop(key)).clone();
        self.place(&shape, instance);
    }

    fn worked(&self, at: Point) -> f32 {
        self.stage.worked.get(&at).copied().unwrap_or(0.0)
    }
}
