//! What the list of saves says of each game. It is worked out from the save, so that old saves have it too.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use eframe::egui::{Color32, ColorImage, Context, TextureHandle, TextureOptions};
use turnkey_dungeon::Status;
use turnkey_files::{Game, Save};
use turnkey_grid::{Point, Rect};
use turnkey_prison::{Career, Prison, Role, Scenario};
use turnkey_render::PrisonView;

use crate::job::Job;
use crate::plan::plan;
use crate::theme::colour;
use crate::widgets::{capital, grouped, plural};

/// The pixels from one room of a dungeon to the next, and from a room's middle to its edge.
const ROOM_SPACING: i32 = 16;
const ROOM_REACH: u16 = 5;
/// A dungeon's picture has the rooms that lie within this many of the hero's.
const ROOMS_AROUND: i32 = 3;

/// A saved game at a glance.
pub(super) struct Summary {
    /// How far the game has come, and how large it is.
    pub(super) lines: [String; 2],
    pub(super) picture: TextureHandle,
}

/// The summaries that have been asked for, or why a save has none.
#[derive(Default)]
pub(super) struct Summaries {
    known: BTreeMap<PathBuf, Result<Summary, String>>,
    /// Saves are read one at a time, because a large one takes much memory.
    reading: Option<(PathBuf, Job<Summary>)>,
}

impl Summaries {
    /// Takes in the save that was being read, if it is done.
    pub(super) fn collect(&mut self) {
        let Some((path, job)) = &self.reading else { return };
        if let Some(result) = job.wait(Duration::ZERO) {
            self.known.insert(path.clone(), result);
            self.reading = None;
        }
    }

    /// A save's summary. If there is none yet, the save is read as soon as no other is.
    pub(super) fn ask(&mut self, ctx: &Context, path: &Path) -> Option<&Result<Summary, String>> {
        if self.reading.is_none() && !self.known.contains_key(path) {
            let (textures, file) = (ctx.clone(), path.to_owned());
            let job = Job::start(ctx, move || Summary::read(&textures, &file));
            self.reading = Some((path.to_owned(), job));
        }
        self.known.get(path)
    }
}

impl Summary {
    fn read(ctx: &Context, path: &Path) -> Result<Self, String> {
        let (lines, image) = match Save::load(path).map_err(|fault| fault.message)? {
            Game::Prison(prison) => (prison_lines(&prison), ground_plan(&prison)),
            Game::Dungeon(it) => (dungeon_lines(&it.game), rooms_visited(&it.game)),
        };
        Ok(Self { lines, picture: ctx.load_texture("save", image, TextureOptions::LINEAR) })
    }
}

fn prison_lines(prison: &Prison) -> [String; 2] {
    let (now, extent) = (prison.now(), prison.site().extent());
    let mode = match prison.career().map(Career::scenario) {
        Some(scenario) if scenario == Scenario::default() => "Career",
        Some(scenario) => &scenario.def().label,
        None => "Sandbox",
    };
    let prisoners = plural(prison.headcount(Role::Prisoner) as u64, "prisoner");
    [
        format!("Day {}, {now} · {mode}", now.day()),
        format!("{} × {} tiles · {prisoners}", extent.width(), extent.height()),
    ]
}

fn ground_plan(prison: &Prison) -> ColorImage {
    plan(PrisonView::built_area(prison), |point| prison.site().tile(point.on(0)))
}

fn dungeon_lines(game: &turnkey_dungeon::Game) -> [String; 2] {
    let state = match game.status() {
        Status::Playing => format!("life {} of {}", game.life(), game.full_life()),
        Status::Cleared | Status::Won => "won".to_owned(),
        Status::Dead => "the hero has died".to_owned(),
    };
    let rooms = plural(game.map().len() as u64, "room");
    [
        format!("Turn {} · {}", grouped(game.turns()), game.dungeon().name),
        format!("{rooms} visited · {}", capital(&state)),
    ]
}

/// A square for each room, with a stub for each of its doors. The hero's room stands out.
fn rooms_visited(game: &turnkey_dungeon::Game) -> ColorImage {
    let (rooms, here) = (game.map(), game.hero().room);
    let origin = rooms.iter().find(|it| it.room == here).map_or(Point::new(0, 0), |it| it.cell);
    let scaled = |point: Point, by: i32| Point::new(point.x * by, point.y * by);
    let mut patches = Vec::new();
    for room in &rooms {
        let cell = room.cell - origin;
        if cell.x.abs().max(cell.y.abs()) > ROOMS_AROUND {
            continue;
        }
        let middle = scaled(cell, ROOM_SPACING);
        for (dir, ..) in &room.exits {
            let door = middle + scaled(dir.offset(), ROOM_SPACING / 2);
            patches.push((Rect::spanning(middle, door).grown(1), colour::FAINT));
        }
        let fill = if room.room == here { colour::ACCENT } else { colour::MUTED };
        patches.push((Rect::at(middle).grown(ROOM_REACH), fill));
    }
    let least = Rect::at(Point::new(0, 0)).grown(4 * ROOM_REACH);
    let frame = patches.iter().map(|(patch, _)| *patch).fold(least, Rect::union);
    let colour_at = |point| {
        let on_top = patches.iter().rfind(|(patch, _)| patch.contains(point));
        on_top.map_or(Color32::TRANSPARENT, |(_, colour)| *colour)
    };
    let size = [frame.width() as usize, frame.height() as usize];
    ColorImage::new(size, frame.points().map(colour_at).collect())
}
