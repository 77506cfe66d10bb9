//! The picture of a dungeon: one room at a time, with each turn acted out.

mod acts;
mod draft;
mod effects;
mod figure;
mod framing;
mod gloom;
mod motion;
mod room;
mod script;
mod setting;
mod shapes;
mod stage;
mod timeline;
mod wardrobe;

use glam::vec2;
use turnkey_dungeon::{Event, Game, Room, RoomId};
use turnkey_dungeon_files::Art;
use turnkey_grid::Point;

pub use self::draft::{Draft, DraftView};
pub use self::figure::Figure;
use self::stage::Stage;
pub use self::stage::{News, Popup};
use self::timeline::Timeline;
use self::wardrobe::{Wardrobe, model_of};
use crate::camera::tile_of;
use crate::{Camera, Scene};

/// How far the hardest shake moves the picture, in metres.
const SHAKE: f32 = 0.09;

/// Shows a game, and animates the events of its turns. It needs no GPU.
#[derive(Debug)]
pub struct DungeonView {
    stage: Stage,
    timeline: Timeline,
    wardrobe: Wardrobe,
    /// The room that the camera was last put in.
    framed: Option<RoomId>,
    /// Whether a character in the last scene has an idle animation.
    has_idle_characters: bool,
}

impl DungeonView {
    /// A view of a game as it stands.
    pub fn new(game: &Game) -> Self {
        let (timeline, wardrobe) = Default::default();
        Self {
            stage: Stage::of(game),
            timeline,
            wardrobe,
            framed: None,
            has_idle_characters: false,
        }
    }

    /// Starts to act out the events of the command that the game has just played.
    pub fn act_out(&mut self, events: &[Event], game: &Game) {
        if matches!(events, [Event::Began { .. }, ..]) {
            (self.stage, self.framed) = (Stage::of(game), None);
        } else if matches!(events, [Event::TookBack { .. }, ..]) {
            self.stage = Stage::of(game);
        } else {
            self.timeline.advance(&mut self.stage, f32::INFINITY);
        }
        self.timeline = script::timeline(events, game, self.stage.room);
        self.timeline.advance(&mut self.stage, 0.0);
    }

    /// Whether a turn is still being acted out.
    pub fn is_busy(&self) -> bool {
        !self.timeline.is_over()
    }

    /// Whether a figure in the last scene has an idle animation, so that the picture never rests.
    pub fn has_idlers(&self) -> bool {
        self.has_idle_characters
            || self.stage.figures.iter().any(|figure| figure.life > 0 && figure.motion.idles())
    }

    /// Lets time pass, and says whether anything moved other than idlers.
    pub fn advance(&mut self, seconds: f32) -> bool {
        let was_busy = self.is_busy();
        self.timeline.advance(&mut self.stage, seconds);
        self.stage.drift(seconds) || was_busy
    }

    /// The room that is shown. The hero may have left it already.
    pub fn room<'a>(&self, game: &'a Game) -> &'a Room {
        game.dungeon().room(self.stage.room)
    }

    /// Whether the room that is shown is the hero's.
    pub fn shows_hero(&self, game: &Game) -> bool {
        self.stage.room == game.hero().room
    }

    /// Whether a tile of the room can be seen. In the dark, only those around the hero can.
    pub fn shows(&self, tile: Point) -> bool {
        self.stage.shows(tile)
    }

    /// Whether the tile that a figure is on can be seen.
    pub fn shows_figure(&self, figure: &Figure) -> bool {
        self.shows(tile_of(figure.at.truncate()))
    }

    /// The hero, and then the enemies.
    pub fn figures(&self) -> &[Figure] {
        &self.stage.figures
    }

    /// What has just happened, and where. The words for it are the interface's to draw.
    pub fn popups(&self) -> impl Iterator<Item = &Popup> {
        self.stage
            .popups
            .iter()
            .filter(|popup| popup.age >= 0.0 && self.shows(tile_of(popup.at.truncate())))
    }

    /// How much the picture should be dimmed, from 0 to 1, as one room gives way to the next.
    pub fn darkness(&self) -> f32 {
        self.stage.darkness
    }

    /// The room, with the art of the game's current dungeon.
    pub fn scene(&mut self, game: &Game, art: &Art, camera: &Camera) -> Scene {
        for figure in &mut self.stage.figures {
            let costume = self.wardrobe.costume(model_of(art, figure.who), false);
            (figure.height, figure.motion.lengths) = (costume.height, costume.lengths);
        }
        let (mut camera, Stage { shake, clock, .. }) = (camera.clone(), &self.stage);
        if *shake > 0.0 {
            let jolt = vec2((clock * 83.0).sin(), (clock * 61.0).cos()) * *shake * SHAKE;
            camera.set_focus(camera.focus() + jolt);
        }
        let scene;
        (scene, self.has_idle_characters) =
            room::scene(&self.stage, game, art, &mut self.wardrobe, &camera);
        scene
    }
}
