//! The tile under the pointer: the way to it, and clicking it.

use eframe::egui::{Context, CursorIcon, Pos2, Vec2};
use turnkey_dungeon::TileType;
use turnkey_grid::{Dir, Point};
use turnkey_render::{Mark, Pattern, Scene};

use super::DungeonScreen;
use crate::canvas::{is_on_scene, to_camera};
use crate::screen::Shell;

const STEP: Mark = Mark::new([255, 236, 200, 110], Pattern::Dot).underfoot();
const OUT_OF_REACH: Mark = Mark::new([200, 205, 215, 90], Pattern::Hatch).underfoot();

/// A tile that the player points at. It is dropped whenever the game changes.
#[derive(Debug)]
pub(super) struct Hover {
    pub(super) tile: Point,
    pub(super) pointer: Pos2,
    route: Option<Vec<Dir>>,
}

impl DungeonScreen {
    pub(super) fn follow_pointer(&mut self, ctx: &Context, shell: &mut Shell<'_>) {
        if ctx.input(|input| input.pointer.secondary_pressed()) {
            self.steering.stop();
        }
        let Some(pointer) = ctx.pointer_hover_pos().filter(|pos| is_on_scene(ctx, *pos)) else {
            self.hover = None;
            return;
        };
        let (wheel, pinch) = ctx.input(|input| (input.smooth_scroll_delta().y, input.zoom_delta()));
        self.zoom *= (wheel / 300.0).exp() * pinch;
        let (clicked, moved) = ctx
            .input(|input| (input.pointer.primary_pressed(), input.pointer.delta() != Vec2::ZERO));
        // A pointer that lies idle does not light up tiles while the player uses the keys.
        if !(clicked || moved || self.hover.is_some()) || !self.view.shows_hero(self.game()) {
            return;
        }
        self.point_at(pointer);
        if self.steering.weapon().is_some() {
            ctx.set_cursor_icon(CursorIcon::Crosshair);
            return self
                .pointed_way()
                .filter(|_| clicked)
                .into_iter()
                .for_each(|dir| self.steering.point(dir));
        }
        match &self.hover {
            Some(Hover { tile, route: Some(_), .. }) if clicked => {
                self.steering.head_for(*tile, &self.adventure.game)
            }
            Some(Hover { route: Some(_), .. }) => ctx.set_cursor_icon(CursorIcon::PointingHand),
            Some(hover) if clicked => shell.toasts.warn(self.why_no_route(hover.tile)),
            _ => {}
        }
    }

    fn why_no_route(&self, tile: Point) -> &'static str {
        let room = self.game().room();
        if !self.view.shows(tile) {
            "It is too dark to see a way there."
        } else if room.has(TileType::Spikes)
            || room.has(TileType::Crumbling)
            || !room.blocks.is_empty()
        {
            "A click finds no plain way there. Go a tile at a time."
        } else {
            "You cannot walk there from here."
        }
    }

    /// The way is found only when the pointer comes to another tile.
    fn point_at(&mut self, pointer: Pos2) {
        let (game, last) = (&self.adventure.game, self.hover.take());
        self.hover = self.view.pick(game, &self.camera, to_camera(pointer)).map(|tile| {
            let known = last.filter(|hover| hover.tile == tile);
            let route = known.map_or_else(
                || game.route_to(tile).filter(|_| self.view.shows(tile)),
                |known| known.route,
            );
            Hover { tile, pointer, route }
        });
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
