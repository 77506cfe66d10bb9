//! What the pointer is doing to the room, and the command that this amounts to.

use eframe::egui::Pos2;
use turnkey_editor::{Command, End, Ink, Kind, Plan, Refusal, Room, Spot};
use turnkey_grid::{Dir, Point, Rect};

use super::Editor;
use super::tool::{Stamp, Tool};

/// A rectangle is dragged out no larger than this in one go, as its preview is made at every step.
const LONGEST_SIDE: i32 = 256;

/// A press that has not been let go, or a wire or a copy that waits for a click.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Gesture {
    /// The tiles that a brush or the eraser has passed over, in order.
    Stroke {
        tiles: Vec<Point>,
        takes_things: bool,
    },
    Rectangle {
        from: Point,
    },
    /// A press of a tool that needs only a click.
    Click,
    Select {
        from: Point,
    },
    /// `grip` is the floor tile that was under the pointer.
    Drag {
        what: Dragged,
        grip: Point,
    },
    Resize {
        side: Dir,
        grip: Point,
    },
    /// Unless it `is_held`, the button has been let go, and the next click ends it.
    Wire {
        from: Spot,
        is_held: bool,
        pressed_at: Pos2,
    },
    Paste,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Dragged {
    Thing(Point, Kind),
    Start(Point),
    Area(Rect),
}

/// A command, and what it would do to the project as it is.
pub(super) struct Preview {
    pub(super) command: Command,
    revision: u64,
    pub(super) plan: Result<Plan, Refusal>,
}

/// The side of a room that a tile is nearest to.
pub(super) fn nearest_side(rect: Rect, at: Point) -> Dir {
    let (low, high) = (rect.min(), rect.max());
    let gaps = [at.y - low.y, high.x - at.x, high.y - at.y, at.x - low.x];
    Dir::ALL.into_iter().zip(gaps).min_by_key(|side| side.1).map_or(Dir::East, |side| side.0)
}

impl Editor {
    /// The command that letting go here, or else a click, would give.
    pub(super) fn command_at(
        &self,
        room: &Room,
        pointer: Pos2,
        is_reversed: bool,
    ) -> Option<Command> {
        let (ground, aimed, path) =
            (self.view.ground(pointer), self.view.aim(room, pointer), room.path.clone());
        let paint =
            |ink: &Ink, tiles| Command::Paint { room: path.clone(), ink: ink.clone(), tiles };
        Some(match (&self.gesture, self.tool) {
            (Some(Gesture::Stroke { tiles, takes_things: true }), _) => {
                Command::Sweep { room: path, tiles: tiles.clone() }
            }
            (Some(Gesture::Stroke { tiles, .. }), Tool::Erase) => {
                paint(&Ink::Nothing, tiles.clone())
            }
            (Some(Gesture::Stroke { tiles, .. }), _) => paint(&self.palette.ink, tiles.clone()),
            (Some(Gesture::Rectangle { from }), _) => {
                let most = Rect::at(*from).grown(LONGEST_SIDE as u16 - 1);
                paint(
                    &self.palette.ink,
                    Rect::spanning(*from, ground).intersection(most)?.points().collect(),
                )
            }
            (Some(Gesture::Drag { grip, .. }), _) if *grip == ground => return None,
            (Some(Gesture::Drag { what, grip }), _) => match *what {
                Dragged::Thing(at, kind) => {
                    let to = if kind == Kind::Door { aimed } else { at + ground - *grip };
                    Command::Drag { from: Spot::new(&path, at), kind, to }
                }
                Dragged::Start(at) => Command::Start(Spot::new(&path, at + ground - *grip)),
                Dragged::Area(area) => Command::Move { room: path, area, by: ground - *grip },
            },
            (Some(Gesture::Resize { side, grip }), _) => {
                let (moved, out) = (ground - *grip, side.offset());
                Command::Resize { room: path, side: *side, by: moved.x * out.x + moved.y * out.y }
            }
            (Some(Gesture::Wire { from, .. }), _) => {
                let to = match self.rows.iter().find(|row| row.0.contains(pointer)) {
                    Some((_, other)) => End::Room(other.clone(), None),
                    None if Spot::new(&path, aimed) == *from => return None,
                    None if room.kind(aimed).is_none() && from.room == path => End::NewRoom,
                    None => End::Tile(Spot::new(&path, aimed)),
                };
                Command::Wire { from: End::Tile(from.clone()), to, is_reversed }
            }
            (Some(Gesture::Paste), _) => {
                let clipping = self.clipping.clone()?;
                let corner =
                    ground - Point::new((clipping.size.x - 1) / 2, (clipping.size.y - 1) / 2);
                Command::Paste { clipping, at: Spot::new(&path, corner) }
            }
            (_, Tool::Brush | Tool::Rectangle) if room.rect().grown(3).contains(ground) => {
                paint(&self.palette.ink, vec![ground])
            }
            (_, Tool::Fill) if room.rect().contains(ground) => {
                paint(&self.palette.ink, room.patch(ground))
            }
            (_, Tool::Things) if room.kind(aimed).is_some() => match &self.palette.stamp {
                Stamp::Start => Command::Start(Spot::new(&path, ground)),
                Stamp::Thing(kind, keys) => {
                    let at = if *kind == Kind::Door || room.kind(ground).is_none() {
                        aimed
                    } else {
                        ground
                    };
                    // A click on one that is there already selects it.
                    if room.thing(at, *kind).is_some() {
                        return None;
                    }
                    Command::Place { spot: Spot::new(&path, at), kind: *kind, keys: keys.clone() }
                }
            },
            _ => return None,
        })
    }

    /// Plans a command for showing, unless that is the plan in hand.
    pub(super) fn foresee(&mut self, command: Option<Command>) {
        let revision = self.project.revision();
        let known = self
            .preview
            .take()
            .filter(|it| Some(&it.command) == command.as_ref() && it.revision == revision);
        self.preview = known.or_else(|| {
            command.map(|command| Preview { plan: self.project.plan(&command), command, revision })
        });
    }

    /// The room as it is drawn, with how much the preview has added to its coordinates.
    pub(super) fn shown(&self) -> Option<(Room, Point)> {
        let (path, plan) = (self.room.as_ref()?, self.plan());
        let shift = plan.and_then(|plan| plan.shift.as_ref()).filter(|shift| shift.0 == *path);
        let planned = plan.and_then(|plan| plan.room(self.project.files(), path));
        Some((planned.or_else(|| self.room())?, shift.map_or(Point::default(), |shift| shift.1)))
    }

    pub(super) fn plan(&self) -> Option<&Plan> {
        self.preview
            .as_ref()
            .filter(|it| it.revision == self.project.revision())?
            .plan
            .as_ref()
            .ok()
    }

    /// The files as they are drawn.
    pub(super) fn shown_files(&self) -> &turnkey_editor::Files {
        self.plan().map_or(self.project.files(), |plan| plan.files(self.project.files()))
    }
}
