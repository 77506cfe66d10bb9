//! The tile under the pointer: the way to it, what is on it, and clicking it.

use eframe::egui::{Context, CursorIcon, Order, Pos2, Vec2};
use turnkey_dungeon::{Behaviour, Enemy, Fixture, Game, Lock, Spot, TileType};
use turnkey_grid::{Dir, Point};
use turnkey_render::{Mark, Pattern, Scene};

use super::DungeonScreen;
use crate::canvas::to_camera;
use crate::screen::Shell;

const STEP: Mark = Mark::new([255, 236, 200, 110], Pattern::Dot).underfoot();
const OUT_OF_REACH: Mark = Mark::new([200, 205, 215, 90], Pattern::Hatch).underfoot();

/// A tile that the player points at. It is dropped whenever the game changes.
#[derive(Debug)]
pub(super) struct Hover {
    tile: Point,
    pub(super) pointer: Pos2,
    route: Option<Vec<Dir>>,
}

impl DungeonScreen {
    pub(super) fn follow_pointer(&mut self, ctx: &Context, shell: &mut Shell<'_>) {
        let is_on_scene =
            |pos: &Pos2| ctx.layer_id_at(*pos).is_none_or(|layer| layer.order == Order::Background);
        let Some(pointer) = ctx.pointer_hover_pos().filter(is_on_scene) else {
            self.hover = None;
            return;
        };
        let (wheel, pinch) = ctx.input(|input| (input.smooth_scroll_delta().y, input.zoom_delta()));
        self.zoom *= (wheel / 300.0).exp() * pinch;
        let (clicked, moved) = ctx
            .input(|input| (input.pointer.primary_pressed(), input.pointer.delta() != Vec2::ZERO));
        if ctx.input(|input| input.pointer.secondary_pressed()) {
            self.steering.stop();
        }
        // A pointer that lies idle does not light up tiles while the player uses the keys.
        if !(clicked || moved || self.hover.is_some()) || !self.view.shows_hero(self.game()) {
            return;
        }
        let game = &self.adventure.game;
        self.hover = self.view.pick(game, &self.camera, to_camera(pointer)).map(|tile| {
            let known = self.hover.take().filter(|hover| hover.tile == tile);
            Hover {
                tile,
                pointer,
                route: known.map_or_else(|| game.route_to(tile), |known| known.route),
            }
        });
        match &self.hover {
            Some(Hover { tile, route: Some(_), .. }) if clicked => {
                self.steering.head_for(*tile, game)
            }
            Some(Hover { route: Some(_), .. }) => ctx.set_cursor_icon(CursorIcon::PointingHand),
            Some(_) if clicked => shell.toasts.warn("You cannot walk there from here."),
            _ => {}
        }
    }

    /// Dots the way to the tile under the pointer.
    pub(super) fn mark_route(&self, scene: &mut Scene) {
        let Some(Hover { tile, route, .. }) = &self.hover else { return };
        let Some(route) = route else { return scene.mark(tile.on(0), OUT_OF_REACH) };
        let steps = route.iter().scan(self.game().hero().at, |at, dir| {
            *at = at.step(*dir);
            Some(*at)
        });
        steps
            .take_while(|step| step != tile && self.game().hero().at != *tile)
            .for_each(|step| scene.mark(step.on(0), STEP));
        scene.mark(tile.on(0), Mark::CURSOR.underfoot());
    }
}

impl Hover {
    /// A name and a sentence for whatever is more than floor.
    pub(super) fn describe(&self, game: &Game) -> Option<(String, String)> {
        if let Some(enemy) = game.enemies().iter().find(|enemy| enemy.at == self.tile) {
            return Some(describe_enemy(enemy, game));
        }
        let (spot, kind) =
            (Spot::new(game.hero().room, self.tile), game.room().tile(self.tile).kind?);
        let (name, help) = match (game.room().fixtures.get(&self.tile), kind) {
            (Some(Fixture::Chest { .. }), _) if game.is_worked(spot) => {
                ("Chest", "You have emptied it.")
            }
            (Some(Fixture::Chest { .. }), _) => ("Chest", "Walk into it to open it."),
            (Some(Fixture::Lever(_)), _) => ("Lever", "Walk into it to pull it."),
            (Some(Fixture::Plate(_)), _) => {
                ("Pressure plate", "It sinks when you step or slide onto it.")
            }
            (Some(Fixture::Sign(_)), _) => ("Sign", "Walk into it to read it."),
            (Some(_), _) => return None,
            (None, TileType::Pit) => ("Pit", "Falling in costs life, and undoes the move."),
            (None, TileType::Ice) => ("Ice", "You slide on until something stops you."),
            (None, _) => return kind.door().map(|_| describe_door(spot, game)),
        };
        Some((name.to_owned(), help.to_owned()))
    }
}

fn describe_enemy(enemy: &Enemy, game: &Game) -> (String, String) {
    let kind = game.dungeon().kind(enemy.kind);
    let habit = match kind.behaviour {
        Behaviour::Hunt => "It hunts you.",
        Behaviour::Shoot => "It aims along a straight line, and shoots a turn later.",
        _ => "It stands guard.",
    };
    let slow = if kind.slow { " It winds up before each blow." } else { "" };
    let Enemy { life, full_life, strength, armour, .. } = enemy;
    let figures = format!("Life {life} of {full_life}, strength {strength}, armour {armour}.");
    (capitalised(&kind.title), format!("{figures}\n{habit}{slow}"))
}

fn describe_door(spot: Spot, game: &Game) -> (String, String) {
    let dungeon = game.dungeon();
    let beyond = game.room().doors.get(&spot.at).map(|door| door.to.room);
    let name = beyond.filter(|room| game.has_visited(*room)).map(|room| &dungeon.room(room).title);
    let help = match game.lock(spot) {
        None => "Walk into it to go through.".to_owned(),
        Some(Lock::Key(key)) => format!("Locked. It needs the {}.", dungeon.item(key).title),
        Some(Lock::Switch) => "A lever or a plate works it.".to_owned(),
        Some(_) => "It does not open.".to_owned(),
    };
    (name.map_or("Door".to_owned(), |room| format!("Door: {room}")), help)
}

/// With a capital first letter.
pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
