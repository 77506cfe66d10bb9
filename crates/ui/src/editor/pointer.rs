//! Pressing, dragging and letting go over the room.

use eframe::egui::{Context, PointerButton, Pos2};
use turnkey_editor::{Command, End, Ink, Kind, Room, Spot};
use turnkey_grid::Rect;

use super::gesture::{Dragged, Gesture, nearest_side};
use super::tool::Tool;
use super::{Editor, Selection};
use crate::canvas::is_on_scene;
use crate::screen::Shell;

/// A press that is let go within this many points is a click.
const CLICK_SLACK: f32 = 6.0;
/// A wire that is held over a room of the list for this long opens that room.
const SECONDS_TO_OPEN: f32 = 0.6;

impl Editor {
    pub(super) fn follow_pointer(&mut self, ctx: &Context, shell: &mut Shell<'_>, is_free: bool) {
        let (pressed, down, is_reversed, is_double, cancels) = ctx.input(|input| {
            let pointer = &input.pointer;
            let is_double = pointer.button_double_clicked(PointerButton::Primary);
            (
                pointer.primary_pressed(),
                pointer.primary_down(),
                input.modifiers.shift,
                is_double,
                pointer.secondary_clicked(),
            )
        });
        let anywhere = ctx.pointer_latest_pos().filter(|_| is_free);
        let waits = matches!(
            self.gesture,
            None | Some(Gesture::Paste | Gesture::Wire { is_held: false, .. })
        );
        self.pointer = anywhere.filter(|pos| !waits || is_on_scene(ctx, *pos));
        let (Some(pointer), Some(room)) = (self.pointer, self.room()) else {
            self.gesture.take_if(|_| !waits && !down);
            return self.foresee(None);
        };
        if cancels {
            self.put_down();
        } else if pressed && waits && !self.had_menu {
            self.press(&room, pointer, shell);
        }
        if let Some(Gesture::Stroke { tiles, takes_things }) = &mut self.gesture {
            let to = if *takes_things {
                self.view.aim(&room, pointer)
            } else {
                self.view.ground(pointer)
            };
            tiles.extend(
                tiles.last().copied().into_iter().flat_map(|last| last.line_to(to).skip(1)),
            );
        }
        if let Some(Gesture::Select { from }) = self.gesture {
            let area = Rect::spanning(from, self.view.ground(pointer));
            let area = area.intersection(room.rect()).filter(|_| area.area() > 1);
            self.selection = area.map_or(Selection::Nothing, Selection::Area);
        }
        self.foresee(self.command_at(&room, pointer, is_reversed));
        let is_held = !matches!(
            self.gesture,
            None | Some(Gesture::Paste | Gesture::Wire { is_held: false, .. })
        );
        if is_held && !down {
            self.release(pointer, shell);
            ctx.request_repaint();
        } else if is_held {
            self.open_hovered_row(ctx, pointer);
        }
        if is_double && self.tool == Tool::Select {
            self.go_through(&room, pointer);
        }
    }

    fn press(&mut self, room: &Room, pointer: Pos2, shell: &mut Shell<'_>) {
        let (ground, aimed) = (self.view.ground(pointer), self.view.aim(room, pointer));
        let things = room.things_at(aimed);
        self.gesture = match (self.gesture.take(), self.tool) {
            (Some(Gesture::Wire { from, pressed_at, .. }), _) => {
                Some(Gesture::Wire { from, is_held: true, pressed_at })
            }
            (Some(Gesture::Paste), _) => {
                self.gesture = Some(Gesture::Paste);
                self.foresee(self.command_at(room, pointer, false));
                return self.release(pointer, shell);
            }
            (_, Tool::Select) => Some(self.grasp(room, pointer)),
            (_, Tool::Brush) => Some(Gesture::Stroke { tiles: vec![ground], takes_things: false }),
            (_, Tool::Erase) => {
                let takes_things = !things.is_empty() || room.opening(aimed).is_some();
                Some(Gesture::Stroke {
                    tiles: vec![if takes_things { aimed } else { ground }],
                    takes_things,
                })
            }
            (_, Tool::Rectangle) => Some(Gesture::Rectangle { from: ground }),
            (_, Tool::Things)
                if !things.is_empty() && self.command_at(room, pointer, false).is_none() =>
            {
                self.tool = Tool::Select;
                Some(self.grasp(room, pointer))
            }
            (_, Tool::Fill | Tool::Things) => Some(Gesture::Click),
            (_, Tool::Resize) => {
                Some(Gesture::Resize { side: nearest_side(room.rect(), ground), grip: ground })
            }
            (_, Tool::Wire) if room.wire_source(aimed).is_some() => Some(Gesture::Wire {
                from: Spot::new(&room.path, aimed),
                is_held: true,
                pressed_at: pointer,
            }),
            (_, Tool::Wire) => {
                shell.toasts.warn("Start a wire at a wall, an edge, a door, stairs, a lever, a plate, a chest or an enemy.");
                None
            }
            (_, Tool::Pipette) => {
                let ink = room.ink_at(aimed);
                match things.last().filter(|it| !it.kind.is_way()) {
                    Some(thing) if !matches!(&ink, Ink::Tile(look) if look.prop.is_some()) => {
                        self.hold(thing.kind, thing.keys_for("").with("path", None));
                    }
                    _ => (self.palette.ink, self.tool) = (ink, self.palette.painter),
                }
                None
            }
        };
    }

    /// Selects what is under the pointer, and begins to drag it. Another click selects what is under that.
    fn grasp(&mut self, room: &Room, pointer: Pos2) -> Gesture {
        let (grip, aimed) = (self.view.ground(pointer), self.view.aim(room, pointer));
        let kinds: Vec<_> = room.things_at(aimed).iter().rev().map(|thing| thing.kind).collect();
        let start =
            self.project.files().links(&room.path).start.clone().filter(|it| it.room == room.path);
        let is_on_hero = |at| {
            at == aimed
                || self.view.above(at, 0.5).distance(pointer) < 0.3 * self.view.camera.scale()
        };
        let selected =
            kinds.iter().position(|kind| self.selection == Selection::Thing(aimed, *kind));
        let what = match (self.selection, start.map(|it| it.at).filter(|at| is_on_hero(*at))) {
            (Selection::Area(area), _) if area.contains(grip) => Dragged::Area(area),
            _ if !kinds.is_empty() => {
                Dragged::Thing(aimed, kinds[selected.map_or(0, |it| (it + 1) % kinds.len())])
            }
            (_, Some(at)) => Dragged::Start(at),
            _ => return Gesture::Select { from: grip },
        };
        self.selection = match what {
            Dragged::Thing(at, kind) => Selection::Thing(at, kind),
            Dragged::Area(area) => Selection::Area(area),
            Dragged::Start(_) => Selection::Nothing,
        };
        Gesture::Drag { what, grip }
    }

    fn release(&mut self, pointer: Pos2, shell: &mut Shell<'_>) {
        let (gesture, command) =
            (self.gesture.take(), self.preview.take().map(|preview| preview.command));
        if let Some(Gesture::Wire { from, pressed_at, .. }) = gesture {
            // A click at its start leaves the wire in hand, to be ended by a click in any room.
            let is_over_own_row = matches!(&command, Some(Command::Wire { to: End::Room(room, _), .. }) if *room == from.room);
            if command.is_none() && pointer.distance(pressed_at) < CLICK_SLACK || is_over_own_row {
                self.gesture = Some(Gesture::Wire { from, is_held: false, pressed_at: Pos2::ZERO });
                return;
            }
        }
        let Some(command) = command else { return };
        if let Command::Move { area, by, .. } = &command {
            self.selection = Selection::Area(Rect::spanning(area.min() + *by, area.max() + *by));
        }
        let is_done = self.execute(&command, shell.toasts);
        match command {
            Command::Move { area, .. } if !is_done => self.selection = Selection::Area(area),
            // A way is of no use until it leads somewhere.
            Command::Place { spot, kind, .. } if is_done && kind.is_way() => {
                self.gesture =
                    Some(Gesture::Wire { from: spot, is_held: false, pressed_at: Pos2::ZERO });
            }
            Command::Wire { to: End::Room(room, _), .. } if is_done => {
                shell
                    .toasts
                    .confirm(format!("Linked both ways with {}", turnkey_editor::stem(&room)));
            }
            _ => {}
        }
    }

    /// Opens the room whose row a wire has rested on, so that it can be dropped on a tile there.
    fn open_hovered_row(&mut self, ctx: &Context, pointer: Pos2) {
        let row = self.rows.iter().find(|row| row.0.contains(pointer)).map(|row| row.1.clone());
        let Some(room) = row.filter(|_| matches!(self.gesture, Some(Gesture::Wire { .. }))) else {
            return;
        };
        match SECONDS_TO_OPEN - ctx.input(|input| input.pointer.time_since_last_movement()) {
            left if left > 0.0 => ctx.request_repaint_after_secs(left),
            _ => self.enter(&room),
        }
    }

    /// Goes to where the way under the pointer leads.
    fn go_through(&mut self, room: &Room, pointer: Pos2) {
        let (links, at) = (self.project.files().links(&room.path), self.view.aim(room, pointer));
        let way = links.ways_in(&room.path).iter().find(|way| way.from.at == at);
        if let Some(to) = way.and_then(|way| way.to.as_ref()) {
            self.go_to(to, way.map(|way| way.thing.kind));
        }
    }

    /// Shows a tile, and selects the thing of a kind on it, or else whatever is there.
    pub(super) fn go_to(&mut self, spot: &Spot, kind: Option<Kind>) {
        self.select_tool(Tool::Select);
        self.enter(&spot.room);
        self.view.reveal(spot.at);
        let things = self.room().map(|room| room.things_at(spot.at)).unwrap_or_default();
        let thing = things.iter().find(|it| Some(it.kind) == kind).or(things.last());
        self.selection =
            thing.map_or(Selection::Area(Rect::at(spot.at)), |it| Selection::Thing(it.at, it.kind));
    }
}
