//! The room's scene: its tiles and things, and the marks on its floor.

use eframe::egui::{Color32, Ui};
use turnkey_dungeon::TileType;
use turnkey_editor::{Command, Kind, Models, Project, Room, Thing, Topic};
use turnkey_grid::{Dir, Point, Rect};
use turnkey_render::{Draft, Mark, Pattern, Scene};

use super::gesture::{Gesture, nearest_side};
use super::tool::Tool;
use super::{Editor, Selection};
use crate::canvas::mark;
use crate::screen::Shell;
use crate::theme::colour::{self, Signals};

const GRID: Mark = Mark::new([190, 205, 235, 26], Pattern::Grid).underfoot();
const SEAMS: Mark = Mark::new([10, 12, 24, 70], Pattern::Grid).underfoot();
const BOUNDS: Mark = Mark::new([190, 205, 235, 70], Pattern::Outline).underfoot();
const SHADE: Mark = Mark::new([8, 10, 22, 150], Pattern::Even).underfoot();
const UNREACHED: Mark = Mark::new([150, 160, 200, 110], Pattern::Hatch).underfoot();

/// Puts a room's models into a scene.
struct Dresser<'a> {
    draft: Draft<'a>,
    models: &'a mut Models,
    project: &'a Project,
    files: &'a turnkey_editor::Files,
    room: &'a Room,
    shift: Point,
}

impl Dresser<'_> {
    fn tiles(&mut self, seen: Rect) {
        let designs = self.room.tileset.designs.iter();
        let designs: Vec<_> =
            designs.map(|design| self.models.get(self.project, &design.model)).collect();
        for at in seen.points() {
            let tile = self.room.tile(at);
            let Some(kind) = tile.kind else { continue };
            let design =
                usize::from(tile.number).checked_sub(1).and_then(|index| designs[index].clone());
            // A design that is missing or broken has an error pinned to it, and a stock one stands in.
            if let Some(model) =
                design.or_else(|| self.models.get(self.project, &format!("stock:{}", kind.name())))
            {
                self.draft.tile(at - self.shift, &model, kind == TileType::CornerNorth);
            }
        }
    }

    /// Returns the height of its top.
    fn model(&mut self, name: &str, (at, lift): (Point, f32), facing: Dir, is_pale: bool) -> f32 {
        let model = self
            .models
            .get(self.project, name)
            .or_else(|| self.models.get(self.project, "stock:crate"));
        model.map_or(lift, |model| {
            self.draft.thing((at - self.shift, lift), &model, facing, is_pale)
        })
    }

    fn thing(&mut self, thing: &Thing) {
        let (dungeon, kind) = (&self.room.tileset.dungeon, self.room.kind(thing.at));
        if let Some(edge) = kind.and_then(TileType::door).filter(|_| thing.kind == Kind::Door) {
            let is_locked = !thing.names(&["key", "needs"]).is_empty();
            let padlock = self
                .models
                .get(self.project, &self.files.prop_model(dungeon, "padlock"))
                .filter(|_| is_locked);
            self.draft.lock(
                thing.at - self.shift,
                edge,
                !thing.names(&["opened_by"]).is_empty(),
                padlock.as_ref(),
            );
        }
        let Some(model) = self.files.thing_model(dungeon, thing) else { return };
        let told =
            thing.keys.all("facing").first().and_then(|way| {
                Dir::from_letter(way.as_str()?.chars().next()?.to_ascii_uppercase())
            });
        let is_pit = |side| self.room.kind(thing.at.step(side)) == Some(TileType::Pit);
        let crosses_east = thing.kind == Kind::Bridge
            && !is_pit(Dir::East)
            && (is_pit(Dir::North) || is_pit(Dir::South));
        let facing = told.unwrap_or(if kind == Some(TileType::WallWest) || crosses_east {
            Dir::East
        } else {
            Dir::South
        });
        let top = self.model(&model, (thing.at, 0.0), facing, thing.comes_and_goes());
        if let Some(ware) =
            thing.names(&["contents"]).first().filter(|_| thing.keys.get("price").is_some())
        {
            self.model(
                &self.files.model_of(dungeon, Topic::Item, ware),
                (thing.at, top),
                facing,
                thing.comes_and_goes(),
            );
        }
    }
}

impl Editor {
    pub(super) fn draw(&mut self, ui: &Ui, shell: &mut Shell<'_>) {
        let Some((room, shift)) = self.shown() else { return };
        let (files, signals) = (self.shown_files().clone(), shell.settings.signals());
        let near = self.view.camera.visible_tiles().grown(3);
        let near = Rect::spanning(near.min() + shift, near.max() + shift);
        let draft = self.view.shapes.begin(&self.view.camera);
        let mut dresser = Dresser {
            draft,
            models: &mut self.models,
            project: &self.project,
            files: &files,
            room: &room,
            shift,
        };
        near.intersection(room.rect()).into_iter().for_each(|seen| dresser.tiles(seen));
        let things: Vec<_> =
            room.things(|_| true).into_iter().filter(|it| near.contains(it.at)).collect();
        things.iter().for_each(|thing| dresser.thing(thing));
        if let Some(start) =
            files.links(&room.path).start.as_ref().filter(|it| it.room == room.path)
        {
            dresser.model(
                &files.prop_model(&room.tileset.dungeon, "hero"),
                (start.at, 0.0),
                Dir::South,
                false,
            );
        }
        let mut scene = dresser.draft.finish();
        let rect = Rect::spanning(room.rect().min() - shift, room.rect().max() - shift);
        scene.mark_area(rect.grown(if self.tool.paints() { 3 } else { 0 }), 0, GRID);
        scene.mark_area(rect, 0, SEAMS);
        scene.mark_area(rect, 0, BOUNDS);
        self.mark_findings(&mut scene, &room, signals);
        self.mark_gesture(&mut scene, rect, signals);
        shell.canvas.show(ui, ui.content_rect(), scene);
        self.overlay(ui, (&room, shift), &things, signals);
    }

    fn mark_findings(&self, scene: &mut Scene, room: &Room, signals: Signals) {
        let Some(report) = self.checker.report() else { return };
        let seen = self.view.camera.visible_tiles();
        for style in [SHADE, UNREACHED] {
            report
                .unreached
                .get(&room.path)
                .into_iter()
                .flatten()
                .filter(|at| seen.contains(**at))
                .for_each(|at| scene.mark(at.on(0), style));
        }
        for problem in &report.problems {
            let tint = if problem.is_error() { signals.bad } else { colour::CAUTION };
            let here = problem.spot.iter().filter(|spot| spot.room == room.path);
            here.for_each(|spot| {
                scene.mark(spot.at.on(0), mark(tint, 220, Pattern::Outline).underfoot())
            });
        }
    }

    fn mark_gesture(&self, scene: &mut Scene, rect: Rect, signals: Signals) {
        let is_refused = self.preview.as_ref().is_some_and(|preview| preview.plan.is_err());
        let tint = if is_refused { signals.bad } else { Color32::WHITE };
        let cursor =
            mark(tint, 230, if is_refused { Pattern::Hatch } else { Pattern::Outline }).underfoot();
        let chosen = mark(colour::ACCENT, 255, Pattern::Outline).underfoot();
        match (self.selection, self.preview.as_ref().map(|preview| &preview.command)) {
            (_, Some(Command::Move { area, by, .. })) => {
                scene.mark_area(Rect::spanning(area.min() + *by, area.max() + *by), 0, cursor)
            }
            (_, Some(Command::Drag { to, .. })) => scene.mark(to.on(0), cursor),
            (Selection::Thing(at, _), _) => scene.mark(at.on(0), chosen),
            (Selection::Area(area), _) => {
                scene.mark_area(area, 0, mark(colour::ACCENT, 50, Pattern::Fill).underfoot());
                scene.mark_area(area, 0, chosen);
            }
            _ => {}
        }
        let Some((pointer, room)) = self.pointer.zip(self.room()) else { return };
        match (self.preview.as_ref().map(|preview| &preview.command), &self.gesture) {
            (Some(Command::Paint { tiles, .. } | Command::Sweep { tiles, .. }), _) => {
                let tiles = std::collections::BTreeSet::from_iter(tiles);
                tiles.into_iter().for_each(|at| scene.mark(at.on(0), cursor));
            }
            (Some(Command::Place { spot, .. } | Command::Start(spot)), _) => {
                scene.mark(spot.at.on(0), cursor)
            }
            (Some(Command::Paste { clipping, at }), _) => {
                scene.mark_area(
                    Rect::spanning(at.at, at.at + clipping.size - Point::new(1, 1)),
                    0,
                    cursor,
                );
            }
            (_, Some(Gesture::Drag { .. } | Gesture::Select { .. })) => {}
            (_, gesture) if self.tool == Tool::Resize => {
                let side = match gesture {
                    Some(Gesture::Resize { side, .. }) => *side,
                    _ => nearest_side(rect, self.view.ground(pointer)),
                };
                rect.outline()
                    .filter(|at| !rect.contains(at.step(side)))
                    .for_each(|at| scene.mark(at.on(0), chosen));
            }
            _ => {
                let aimed =
                    Some(self.view.aim(&room, pointer)).filter(|at| room.kind(*at).is_some());
                aimed.into_iter().for_each(|at| scene.mark(at.on(0), cursor));
            }
        }
    }
}
