//! The prison's screen.
//!
//! A frame applies the commands of the frame before, runs the ticks that are due, reads the input,
//! and draws. Input only ever adds to the outbox, so the prison changes in one place.

pub(crate) mod actions;
mod debug;
mod labels;
mod pace;
mod panels;
mod picture;
mod pointer;
mod preview;
mod room_list;
mod runs;
mod showcase;
mod tool;
mod viewpoint;
mod words;

use std::time::Instant;

use eframe::egui::{Context, CursorIcon, Pos2, Ui};
use turnkey_files::Save;
use turnkey_grid::Pos;
use turnkey_prison::{Build, Command, Prison};
use turnkey_render::PrisonView;

use debug::Diagnostics;
use pace::Pace;
use pointer::{Pointer, Release};
use preview::Preview;
use room_list::{Entry, RoomList};
pub(crate) use showcase::Showcase;
pub(crate) use tool::Tool;
use tool::{Gesture, Toolbox};
use viewpoint::Viewpoint;

use crate::keys::{Keys, Scope};
use crate::screen::{Screen, Shell};

/// A prison, and the player's view of it.
pub(crate) struct PrisonScreen {
    pub(crate) prison: Prison,
    /// Commands for the start of the next frame.
    outbox: Vec<Command>,
    commands_sent: u64,
    pace: Pace,
    pub(crate) view: Viewpoint,
    pub(crate) meshes: PrisonView,
    /// Whether it has yet to be drawn.
    is_new: bool,
    tools: Toolbox,
    pointer: Pointer,
    pub(crate) preview: Preview,
    rooms: RoomList,
    /// A tile of the room or door in the inspector. Rooms come and go, and tiles stay.
    selected: Option<Pos>,
    room_names: bool,
    /// Whether the alerts have been opened or closed from how they start.
    alerts_toggled: bool,
    diagnostics: Diagnostics,
}

/// Where the pointer is on the map in this frame.
#[derive(Clone, Copy, Debug)]
struct Hover {
    pointer: Pos2,
    tile: Pos,
    /// Whether the preview's ghost belongs to it, and is worth showing.
    has_ghost: bool,
}

impl PrisonScreen {
    /// Shows a prison from the ground level, with all that is built in view.
    pub(crate) fn new(prison: Prison) -> Self {
        Self {
            outbox: Vec::new(),
            commands_sent: 0,
            pace: Pace::default(),
            view: Viewpoint::new(&prison),
            meshes: PrisonView::new(),
            is_new: true,
            tools: Toolbox::default(),
            pointer: Pointer::default(),
            preview: Preview::default(),
            rooms: RoomList::default(),
            selected: None,
            room_names: true,
            alerts_toggled: false,
            diagnostics: Diagnostics::default(),
            prison,
        }
    }

    fn simulate(&mut self, ctx: &Context, shell: &mut Shell<'_>) {
        let started = Instant::now();
        for command in self.outbox.drain(..) {
            match self.prison.execute(command) {
                Ok(_) => self.commands_sent += 1,
                Err(refusal) => shell.toasts.warn(format!("That cannot be done: {refusal}.")),
            }
            self.diagnostics.command = started.elapsed();
        }
        let started = Instant::now();
        self.pace.run(ctx, &mut self.prison, shell.paused);
        self.diagnostics.ticks = started.elapsed();
        self.rooms.update(&self.prison);
    }

    fn obey(&mut self, keys: Keys<'_>) {
        self.view.obey(keys, &self.prison);
        if let Some(tool) = Tool::all().find(|tool| keys.pressed(tool.action())) {
            self.tools.take(tool);
        }
        if keys.pressed(&actions::ROTATE) {
            self.tools.rotate();
        }
        if keys.repeated(&actions::UNDO) && self.prison.can_undo() {
            self.outbox.push(Command::Undo);
        }
        if keys.repeated(&actions::REDO) && self.prison.can_redo() {
            self.outbox.push(Command::Redo);
        }
        for (action, steps) in [(&actions::SLOWER, -1), (&actions::FASTER, 1)] {
            if keys.pressed(action) {
                self.pace.shift(steps);
            }
        }
        self.pace.paused ^= keys.pressed(&actions::PAUSE);
        self.room_names ^= keys.pressed(&actions::ROOM_NAMES);
        self.diagnostics.shown ^= keys.pressed(&actions::DEBUG);
    }

    fn follow_pointer(&mut self, ctx: &Context, shell: &Shell<'_>) -> Option<Hover> {
        if shell.paused {
            self.pointer = Pointer::default();
            return None;
        }
        let tool = self.tools.tool();
        for release in self.pointer.follow(ctx, tool, self.prison.site(), &mut self.view) {
            match release {
                Release::Use(gesture) => self.use_tool(gesture),
                Release::PutToolAway if tool == Tool::Inspect => self.selected = None,
                Release::PutToolAway => self.tools.take(Tool::Inspect),
            }
        }
        let pointer = self.pointer.position(ctx);
        let drag = pointer.filter(|_| self.pointer.is_dragging());
        self.view.glide(ctx, shell.keys, drag, shell.seconds);
        let pointer = pointer?;
        self.view.scroll(ctx, pointer);
        if shell.keys.pressed(&actions::PICK) {
            let tile = self.view.aim(pointer, Tool::Inspect, self.prison.site());
            self.tools.imitate(self.prison.site(), tile.on(self.view.level()));
        }
        if self.pointer.is_panning() {
            ctx.set_cursor_icon(CursorIcon::Grabbing);
            return None;
        }
        Some(self.hover(pointer, ctx.input(|input| input.modifiers.shift)))
    }

    fn hover(&mut self, pointer: Pos2, shift: bool) -> Hover {
        let (site, level) = (self.prison.site(), self.view.level());
        let tile = self.view.aim(pointer, self.tools.tool(), site);
        let gesture = self.pointer.gesture(tile, level, shift);
        // A command on its way keeps its ghost until it is built, or the picture would blink.
        let has_ghost = matches!(self.outbox.last(), Some(Command::Build(_)))
            || self.tools.command(gesture, site).is_some_and(|build| {
                !self.preview.ask(build, &self.prison).is_idle() || self.pointer.is_dragging()
            });
        Hover { pointer, tile: tile.on(level), has_ghost }
    }

    fn use_tool(&mut self, gesture: Gesture) {
        let Some(build) = self.tools.command(gesture, self.prison.site()) else {
            self.selected = Some(gesture.to.on(gesture.level));
            return;
        };
        let ghost = self.preview.ask(build.clone(), &self.prison);
        if !ghost.changes_anything() {
            return;
        }
        // The checklist follows the room that is being worked on.
        if matches!(build, Build::Fill { .. } | Build::Paint { .. } | Build::PlaceMany { .. }) {
            let mut changed = ghost.plan.results();
            let in_room = changed.find(|(_, tile)| tile.room.is_some() && !tile.divides());
            self.selected = in_room.map(|(pos, _)| pos).or(self.selected);
        }
        self.tools.door_turned = false;
        self.outbox.push(build.into());
    }

    /// The selected tile, unless it is on another level.
    fn selected_here(&self) -> Option<Pos> {
        self.selected.filter(|at| at.z == self.view.level())
    }

    fn selected_room(&self) -> Option<&Entry> {
        self.rooms.at(&self.prison, self.selected?)
    }
}

impl Screen for PrisonScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let (ctx, started) = (ui.ctx().clone(), Instant::now());
        self.simulate(&ctx, shell);
        self.obey(shell.keys);
        self.view.advance(&ctx, shell.seconds);
        let hover = self.follow_pointer(&ctx, shell);
        self.draw(ui, shell, hover);
        self.panels(ui, shell);
        if !self.outbox.is_empty() {
            ctx.request_repaint();
        }
        self.diagnostics.tile = hover.map(|hover| hover.tile);
        self.diagnostics.frame = started.elapsed();
    }

    fn cancel(&mut self) -> bool {
        self.pointer.cancel()
    }

    fn scope(&self) -> Scope {
        Scope::Prison
    }

    fn revision(&self) -> u64 {
        self.commands_sent
    }

    fn snapshot(&self) -> Save {
        Save::from(&self.prison)
    }
}
