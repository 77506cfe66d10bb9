//! What the keys and the mouse ask of a prison. It all ends in the outbox or in the view.

use eframe::egui::{Context, CursorIcon, Pos2};
use turnkey_prison::{Build, Command, Object, PersonId, Skip};

use super::overlay::Theme;
use super::pointer::{Pointer, Release};
use super::question::Moment;
use super::tool::Gesture;
use super::{Hover, Page, PrisonScreen, Strokes, Tool, actions};
use crate::canvas::to_camera;
use crate::screen::Shell;
use crate::toasts::Toasts;

impl PrisonScreen {
    pub(super) fn obey(&mut self, shell: &mut Shell<'_>) {
        let keys = shell.keys;
        self.view.obey(keys, &self.prison);
        if let Some(tool) =
            Tool::keyed(self.prison.rules()).find(|tool| keys.pressed(tool.action()))
        {
            self.tools.take(tool);
        }
        if keys.pressed(&actions::ROTATE) {
            self.rotate();
        }
        if keys.pressed(&actions::MOVE) {
            self.pick_up();
        }
        if keys.pressed(&actions::FINISH) {
            self.finish_patrol();
        }
        for (action, command) in [(&actions::UNDO, Command::Undo), (&actions::REDO, Command::Redo)]
        {
            if keys.repeated(action) {
                self.reverse(command, shell.toasts);
            }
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

    /// Turns what is in hand, or with Inspect the selected object.
    pub(super) fn rotate(&mut self) {
        if self.tools.tool() == Tool::Inspect { self.turn_object() } else { self.tools.rotate() }
    }

    /// Sends an undo or a redo, or says why it would do nothing.
    pub(super) fn reverse(&mut self, command: Command, toasts: &mut Toasts) {
        if let Some(painting) = self.strokes.reverse(&command) {
            self.page = Some(Page::Timetable);
            return self.outbox.extend(painting);
        }
        self.strokes = Strokes::default();
        if self.has_orders_pending() {
            return self.outbox.push(command);
        }
        let (plan, verb) = match command {
            Command::Undo => (self.prison.plan_undo(), "undo"),
            _ => (self.prison.plan_redo(), "redo"),
        };
        let Some(plan) = plan else { return };
        if plan.tally().skipped.iter().any(|(reason, _)| *reason == Skip::NoMoney) {
            toasts.warn(format!("There is not enough money to {verb} that."));
        } else {
            self.outbox.push(command);
        }
    }

    /// Whether the prison on screen has yet to see a command, and so cannot judge the next.
    pub(super) fn has_orders_pending(&self) -> bool {
        !self.outbox.is_empty() || self.engine.in_hand().is_some_and(|turn| turn.has_commands)
    }

    pub(super) fn follow_pointer(&mut self, ctx: &Context, shell: &mut Shell<'_>) -> Option<Hover> {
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
                Release::Use(gesture, at) => self.use_tool(self.aimed(gesture, at)),
                Release::Box(rect) => self.select_box(rect),
                Release::Other(_) if !self.tools.stops.is_empty() => _ = self.tools.stops.pop(),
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
            match self.object_at(pointer) {
                Some(object) => self.tools.imitate_object(object),
                None => self.tools.imitate(self.prison.site(), tile.on(self.view.level())),
            }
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
        let gesture = self.aimed(self.pointer.gesture(tile, level, shift), pointer);
        // A command on its way keeps its ghost until it is built, or the picture would blink.
        let is_on_its_way = matches!(self.outbox.last(), Some(Command::Build(_)))
            || self.engine.in_hand().is_some_and(|turn| turn.builds);
        let has_ghost = is_on_its_way && self.tools.tool() != Tool::Inspect
            || self.tools.command(gesture, site).is_some_and(|build| {
                !self.preview.ask(build, &self.prison).is_idle() || self.pointer.is_dragging()
            });
        Hover { pointer, tile: gesture.to.on(level), person: self.person_at(pointer), has_ghost }
    }

    /// The object whose model is under the pointer.
    fn object_at(&self, pointer: Pos2) -> Option<Object> {
        self.meshes.object_at(self.prison.site(), &self.view.camera, to_camera(pointer))
    }

    /// A gesture that ends on the object under the pointer, for a tool that aims at objects.
    fn aimed(&self, gesture: Gesture, pointer: Pos2) -> Gesture {
        let aims = self.tools.tool().aims_at_objects() && !self.overlay.is(Theme::Access);
        match aims.then(|| self.object_at(pointer)).flatten() {
            Some(object) if !object.footprint().contains(gesture.to) => {
                Gesture { to: object.at.point(), ..gesture }
            }
            _ => gesture,
        }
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
        } else if let Some(object) = self.object_at(pointer) {
            self.select_object(object);
        } else {
            self.select_tile(tile);
        }
    }

    fn use_tool(&mut self, gesture: Gesture) {
        let at = gesture.to.on(gesture.level);
        match (self.tools.tool(), self.tools.command(gesture, self.prison.site())) {
            (Tool::People, _) => self.outbox.push(self.tools.newcomer(at)),
            (Tool::Guards, _) => self.order_guards(at),
            (Tool::AssignBed, _) => self.assign_bed(at),
            (Tool::Move, Some(build)) => _ = self.move_object(build),
            (_, Some(build)) => self.build(build),
            (_, None) => {}
        }
    }

    /// Sends what a tool has drawn, unless that is known to change nothing.
    fn build(&mut self, build: Build) {
        let is_behind = self.has_orders_pending();
        let ghost = self.preview.ask(build.clone(), &self.prison);
        if is_behind || ghost.changes_anything() {
            self.send_build(build);
        } else {
            self.hearing.heard.add(turnkey_sound::Sound::Refuse);
        }
    }

    /// From now on an undo takes back this command, and no longer a stroke on the timetable.
    pub(super) fn send_build(&mut self, build: Build) {
        (self.tools.door_turned, self.strokes) = Default::default();
        self.preview.sent = Some(build.clone());
        self.outbox.push(build.into());
    }
}
