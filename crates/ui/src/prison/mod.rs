//! The prison's screen.
//!
//! A frame applies the commands of the frame before, runs the ticks that are due, reads the input,
//! and draws. Input only ever adds to the outbox, so the prison changes in one place.

pub(crate) mod actions;
pub(crate) mod blueprints;
mod debug;
pub(crate) mod engine;
mod icons;
mod labels;
mod nav_layers;
mod overlay;
mod pace;
mod panels;
mod people;
mod picture;
mod pointer;
mod preview;
mod question;
mod report;
mod room_list;
mod runs;
mod showcase;
mod simulation;
mod tool;
mod viewpoint;
mod words;

use std::sync::Arc;
use std::time::Instant;

use eframe::egui::{Context, CursorIcon, Pos2, Ui};
use turnkey_files::Save;
use turnkey_files::rescue::Wreck;
use turnkey_files::script::Export;
use turnkey_grid::Pos;
use turnkey_prison::{Activity, Build, Command, Need, PersonId, Prison, Tick};
use turnkey_render::PrisonView;

use debug::Diagnostics;
use engine::Engine;
use overlay::{Overlay, Theme};
use pace::Pace;
use panels::Page;
use people::Selection;
use pointer::{Pointer, Release};
use preview::Preview;
use question::{Moment, Question};
use report::Report;
use room_list::{Entry, RoomList};
pub(crate) use showcase::Showcase;
pub(crate) use tool::Tool;
use tool::{Gesture, Toolbox};
use viewpoint::Viewpoint;

use crate::canvas::to_camera;
use crate::keys::{Keys, Scope};
use crate::screen::{Request, Screen, Shell};

/// A prison, and the player's view of it.
pub(crate) struct PrisonScreen {
    /// Shared with the threads that question or save it.
    pub(crate) prison: Arc<Prison>,
    pub(crate) engine: Engine,
    /// Commands for the start of the next frame.
    outbox: Vec<Command>,
    /// The moment to go back to, after those.
    rewind: Option<Tick>,
    /// Counts the turns in which the prison changed.
    revision: u64,
    /// Whether it is a career, or anyone has been here. Until then, passing time is nothing to lose.
    has_lived: bool,
    /// Counts those that call for a new report at once.
    commands_obeyed: u64,
    report: Question<u64, Report>,
    pace: Pace,
    pub(crate) view: Viewpoint,
    pub(crate) meshes: PrisonView,
    /// Whether it has yet to be drawn.
    is_new: bool,
    tools: Toolbox,
    shelf: blueprints::Shelf,
    pointer: Pointer,
    pub(crate) preview: Preview,
    rooms: RoomList,
    /// A tile of the room or door in the inspector. Rooms come and go, and tiles stay.
    selected: Option<Pos>,
    pub(crate) selection: Selection,
    pub(crate) overlay: Overlay,
    page: Option<Page>,
    /// The activity that the timetable is painted with, and the first and latest hour of an open stroke.
    brush: Activity,
    stroke: Option<(u8, u8)>,
    /// The need that stands out in the plot.
    plotted: Need,
    grants_announced: usize,
    grant_hidden: bool,
    ending_seen: bool,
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
    person: Option<PersonId>,
    /// Whether the preview's ghost belongs to it, and is worth showing.
    has_ghost: bool,
}

impl PrisonScreen {
    /// Shows a prison from the ground level, with all that is built in view.
    pub(crate) fn new(prison: Prison) -> Self {
        Self {
            outbox: Vec::new(),
            rewind: None,
            revision: 0,
            has_lived: prison.career().is_some(),
            commands_obeyed: 0,
            report: Question::default(),
            engine: Engine::default(),
            pace: Pace::default(),
            view: Viewpoint::new(&prison),
            meshes: PrisonView::new(),
            is_new: true,
            tools: Toolbox::default(),
            shelf: blueprints::Shelf::default(),
            pointer: Pointer::default(),
            preview: Preview::default(),
            rooms: RoomList::default(),
            selected: None,
            selection: Selection::default(),
            overlay: Overlay::default(),
            page: None,
            brush: Activity::Free,
            stroke: None,
            plotted: Need::Food,
            grants_announced: prison.career().map_or(0, |career| career.grants_met()),
            grant_hidden: false,
            ending_seen: prison.career().is_some_and(|career| career.ending().is_some()),
            room_names: true,
            alerts_toggled: false,
            diagnostics: Diagnostics::default(),
            prison: Arc::new(prison),
        }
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
        self.overlay.shown ^= keys.pressed(&actions::OVERLAYS);
        self.selection.follows ^= keys.pressed(&actions::FOLLOW);
        self.room_names ^= keys.pressed(&actions::ROOM_NAMES);
        self.diagnostics.shown ^= keys.pressed(&actions::DEBUG);
    }

    fn follow_pointer(&mut self, ctx: &Context, shell: &mut Shell<'_>) -> Option<Hover> {
        if shell.paused || self.shows_ending() {
            self.pointer = Pointer::default();
            return None;
        }
        let tool = self.tools.tool();
        for release in self.pointer.follow(ctx, tool, self.prison.site(), &mut self.view) {
            match release {
                Release::Use(gesture, at) if tool == Tool::Inspect => self.inspect(gesture, at),
                Release::Use(gesture, _) if tool == Tool::Copy => {
                    self.copy(gesture.area(), ctx, shell.toasts)
                }
                Release::Use(..) if tool == Tool::Stamp && self.tools.held.is_none() => {}
                Release::Use(gesture, _) => self.use_tool(gesture),
                Release::Box(rect) => self.select_box(rect),
                Release::Other(_) if tool != Tool::Inspect => self.tools.take(Tool::Inspect),
                Release::Other(_) if self.selection.people.is_empty() => self.deselect(),
                Release::Other(at) => {
                    self.send_selection(self.view.camera.pick(to_camera(at)).on(self.view.level()))
                }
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
        let hover = self.hover(pointer, ctx.input(|input| input.modifiers.shift));
        if hover.has_ghost {
            self.preview.foresee(Moment { ctx, prison: &self.prison, version: self.revision });
        }
        Some(hover)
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
        // Picking looks at everyone, so a large prison does it only for a click.
        let person = if self.engine.is_threaded() { None } else { self.person_at(pointer) };
        Hover { pointer, tile: tile.on(level), person, has_ghost }
    }

    /// Whom a click would select.
    fn person_at(&self, pointer: Pos2) -> Option<PersonId> {
        let selects = self.tools.tool() == Tool::Inspect && !self.overlay.is(Theme::Access);
        selects
            .then(|| self.meshes.person_at(&self.prison, &self.view.camera, to_camera(pointer)))?
    }

    fn inspect(&mut self, gesture: Gesture, pointer: Pos2) {
        let tile = gesture.to.on(gesture.level);
        if self.overlay.is(Theme::Access) && self.prison.site().is_walkable(tile) {
            self.overlay.spot = Some(tile);
        } else if let Some(id) = self.person_at(pointer) {
            self.select(vec![id]);
        } else {
            self.deselect();
            self.selected = Some(tile);
        }
    }

    fn use_tool(&mut self, gesture: Gesture) {
        let Some(build) = self.tools.command(gesture, self.prison.site()) else {
            return self.outbox.push(self.tools.newcomer(gesture.to.on(gesture.level)));
        };
        let ghost = self.preview.ask(build.clone(), &self.prison);
        if !ghost.changes_anything() {
            return;
        }
        // The checklist follows the room that is being worked on.
        if matches!(build, Build::Fill { .. } | Build::Paint { .. } | Build::PlaceMany { .. }) {
            let mut changed = ghost.plan.results();
            let in_room = changed.find(|(_, tile)| tile.room.is_some() && !tile.divides());
            if let Some((pos, _)) = in_room {
                self.selected = Some(pos);
                self.selection.people.clear();
            }
        }
        self.tools.door_turned = false;
        self.preview.sent = Some(build.clone());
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
        self.obey_clipboard(&ctx, shell);
        self.view.advance(&ctx, shell.seconds);
        self.meshes.set_tick_fraction(self.pace.fraction(self.engine.in_hand().unwrap_or(0)));
        let hover = self.follow_pointer(&ctx, shell);
        self.selection.follows &= !std::mem::take(&mut self.view.was_moved);
        self.follow_selection();
        self.draw(ui, shell, hover);
        self.panels(ui, shell);
        if self.rewind.is_some() {
            shell.ask(Request::Autosave);
        }
        if !self.outbox.is_empty() || self.rewind.is_some() {
            ctx.request_repaint();
        }
        self.diagnostics.tile = hover.map(|hover| hover.tile);
        self.diagnostics.frame = started.elapsed();
    }

    fn cancel(&mut self) -> bool {
        if self.shows_ending() {
            self.ending_seen = true;
            return true;
        }
        self.pointer.cancel()
            || self.page.take().is_some()
            || !std::mem::take(&mut self.selection.people).is_empty()
    }

    fn scope(&self) -> Scope {
        Scope::Prison
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn snapshot(&self) -> Save {
        Save::from(&*self.prison)
    }

    fn snapshot_later(&self) -> Box<dyn FnOnce() -> Save + Send> {
        let prison = self.prison.clone();
        Box::new(move || Save::from(&*prison))
    }

    fn wreck(&self) -> Wreck {
        Wreck::of_prison(self.prison.clone(), self.prison.now(), None)
    }

    fn export(&self) -> Option<Export> {
        Some(Export::of(&self.prison))
    }
}

#[cfg(test)]
impl PrisonScreen {
    /// The index of the speed, unless it is paused.
    pub(crate) fn speed(&self) -> Option<usize> {
        self.pace.speed()
    }

    /// How many times everyone has been looked at.
    pub(crate) fn reports(&self) -> u64 {
        self.report.count
    }
}
