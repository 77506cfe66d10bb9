//! What the keys do in a prison.

use eframe::egui::Key;

use crate::keys::{Action, Chord, Group, Scope};

/// Tools.
pub(crate) const TOOLS: Group = Group {
    title: "Tools",
    scope: Scope::Prison,
    actions: &[
        &INSPECT, &FLOOR, &WALL, &DOOR, &STAIRS, &FURNITURE, &FILL, &PAINT, &ERASE, &DEMOLISH,
        &PLAN, &PEOPLE, &SECTOR, &GUARDS, &CONNECT, &CABLE, &PIPE,
    ],
};

/// Building.
pub(crate) const EDITING: Group = Group {
    title: "Building",
    scope: Scope::Prison,
    actions: &[&ROTATE, &MOVE, &PICK, &FINISH, &UNDO, &REDO],
};

/// The view of a prison.
pub(crate) const CAMERA: Group = Group {
    title: "The view of a prison",
    scope: Scope::Prison,
    actions: &[
        &PAN_UP,
        &PAN_LEFT,
        &PAN_DOWN,
        &PAN_RIGHT,
        &LEVEL_UP,
        &LEVEL_DOWN,
        &TOP_DOWN,
        &FULL_WALLS,
        &ROOM_NAMES,
        &OVERLAYS,
        &FOLLOW,
        &RECENTRE,
        &DEBUG,
    ],
};

/// Time.
pub(crate) const TIME: Group =
    Group { title: "Time", scope: Scope::Prison, actions: &[&PAUSE, &SLOWER, &FASTER] };

pub(crate) const INSPECT: Action = Action::new(
    "inspect",
    "Inspect",
    "Click a person, an object, a room or a door. Drag to move the view, or with Shift to select people.",
    &[Chord::key(Key::Num1)],
);
pub(crate) const FLOOR: Action = Action::new(
    "floor",
    "Floor",
    "Drag a rectangle. Upstairs, everything else needs a floor first.",
    &[Chord::key(Key::Num2)],
);
pub(crate) const WALL: Action = Action::new(
    "wall",
    "Wall",
    "Drag an outline. Hold Shift for a line.",
    &[Chord::key(Key::Num3)],
);
pub(crate) const DOOR: Action = Action::new(
    "door",
    "Door",
    "Click a wall or a gap. The door lines up with the walls beside it.",
    &[Chord::key(Key::Num4)],
);
pub(crate) const STAIRS: Action = Action::new(
    "stairs",
    "Stairs",
    "Click a tile to join it to the one straight above.",
    &[Chord::key(Key::Num5)],
);
pub(crate) const FURNITURE: Action = Action::new(
    "furniture",
    "Furniture",
    "Click to place one, or drag for a row.",
    &[Chord::key(Key::Num6)],
);
pub(crate) const FILL: Action = Action::new(
    "fill",
    "Fill room",
    "Click inside walls to make the whole space a room.",
    &[Chord::key(Key::Num7)],
);
pub(crate) const PAINT: Action = Action::new(
    "paint",
    "Paint room",
    "Drag a rectangle to mark it as a room. Yards need no walls.",
    &[Chord::key(Key::Num8)],
);
pub(crate) const ERASE: Action = Action::new(
    "erase",
    "Erase room",
    "Drag a rectangle to clear its room type. Nothing is knocked down.",
    &[Chord::key(Key::Num9)],
);
pub(crate) const DEMOLISH: Action = Action::new(
    "demolish",
    "Demolish",
    "Drag a rectangle to clear it.",
    &[Chord::key(Key::Num0), Chord::key(Key::X)],
);

pub(crate) const ROTATE: Action = Action::new(
    "rotate",
    "Rotate",
    "Turns the door, furniture or blueprint in hand, or the selected object.",
    &[Chord::key(Key::R)],
);
pub(crate) const PICK: Action = Action::new(
    "pick",
    "Pick up",
    "Takes the tool and material of whatever is under the pointer.",
    &[Chord::key(Key::C)],
);
pub(crate) const UNDO: Action = Action::new(
    "undo",
    "Undo",
    "Takes back the last thing that you built.",
    &[Chord::ctrl(Key::Z)],
);
pub(crate) const REDO: Action = Action::new(
    "redo",
    "Redo",
    "Builds it again.",
    &[Chord::ctrl(Key::Y), Chord::ctrl_shift(Key::Z)],
);

pub(crate) const PAN_UP: Action = Action::new(
    "pan_up",
    "Pan up",
    "Hold Shift to go faster.",
    &[Chord::key(Key::W), Chord::key(Key::ArrowUp)],
);
pub(crate) const PAN_LEFT: Action = Action::new(
    "pan_left",
    "Pan left",
    "Hold Shift to go faster.",
    &[Chord::key(Key::A), Chord::key(Key::ArrowLeft)],
);
pub(crate) const PAN_DOWN: Action = Action::new(
    "pan_down",
    "Pan down",
    "Hold Shift to go faster.",
    &[Chord::key(Key::S), Chord::key(Key::ArrowDown)],
);
pub(crate) const PAN_RIGHT: Action = Action::new(
    "pan_right",
    "Pan right",
    "Hold Shift to go faster.",
    &[Chord::key(Key::D), Chord::key(Key::ArrowRight)],
);
pub(crate) const LEVEL_UP: Action = Action::new(
    "level_up",
    "Level up",
    "Shows the level above.",
    &[Chord::key(Key::PageUp), Chord::key(Key::CloseBracket)],
);
pub(crate) const LEVEL_DOWN: Action = Action::new(
    "level_down",
    "Level down",
    "Shows the level below.",
    &[Chord::key(Key::PageDown), Chord::key(Key::OpenBracket)],
);
pub(crate) const TOP_DOWN: Action = Action::new(
    "top_down",
    "Top-down view",
    "Looks straight down, which makes building easier.",
    &[Chord::key(Key::T)],
);
pub(crate) const FULL_WALLS: Action = Action::new(
    "full_walls",
    "Full walls",
    "Shows this level's walls at their full height.",
    &[Chord::key(Key::V)],
);
pub(crate) const ROOM_NAMES: Action = Action::new(
    "room_names",
    "Room names",
    "Shows or hides the names over rooms.",
    &[Chord::key(Key::N)],
);
pub(crate) const RECENTRE: Action = Action::new(
    "recentre",
    "Show everything",
    "Brings all that is built into view.",
    &[Chord::key(Key::Home), Chord::key(Key::H)],
);
pub(crate) const DEBUG: Action = Action::new(
    "debug",
    "Debug overlay",
    "Shows chunks, regions, portals, fields, timings and rebuild counts.",
    &[Chord::key(Key::F3)],
);

pub(crate) const PAUSE: Action = Action::new(
    "pause",
    "Pause",
    "Stops the clock. You can still build.",
    &[Chord::key(Key::Space)],
);
pub(crate) const SLOWER: Action =
    Action::new("slower", "Slower", "Goes down one speed.", &[Chord::key(Key::Comma)]);
pub(crate) const FASTER: Action =
    Action::new("faster", "Faster", "Goes up one speed.", &[Chord::key(Key::Period)]);
pub(crate) const PEOPLE: Action =
    Action::new("people", "People", "Click where they should start.", &[Chord::key(Key::P)]);
pub(crate) const OVERLAYS: Action = Action::new(
    "overlays",
    "Overlays",
    "Shows security, sight, power and more on the map.",
    &[Chord::key(Key::O)],
);
pub(crate) const FOLLOW: Action = Action::new(
    "follow",
    "Follow",
    "Keeps the view on the selected person.",
    &[Chord::key(Key::F)],
);
pub(crate) const PLAN: Action = Action::new(
    "plan",
    "Plan",
    "Sketch in chalk before you build. It is free, and nobody heeds it.",
    &[Chord::key(Key::L)],
);
pub(crate) const SECTOR: Action = Action::new(
    "sector",
    "Sector",
    "Says which prisoners may go where. Click inside walls, or drag a rectangle.",
    &[Chord::key(Key::K)],
);
pub(crate) const GUARDS: Action = Action::new(
    "guards",
    "Guards",
    "Posts and patrols. Trouble starts where nobody watches.",
    &[Chord::key(Key::U)],
);
pub(crate) const CONNECT: Action = Action::new(
    "connect",
    "Connect",
    "Click a room or an object to lay the cheapest cable and pipe that supply it.",
    &[Chord::key(Key::I)],
);
pub(crate) const CABLE: Action = Action::new(
    "cable",
    "Cable",
    "Drag a straight run, under anything. Hold Shift for an outline.",
    &[Chord::key(Key::Y)],
);
pub(crate) const PIPE: Action = Action::new(
    "pipe",
    "Pipe",
    "Drag a straight run, under anything. Hold Shift for an outline.",
    &[Chord::key(Key::Z)],
);
pub(crate) const FINISH: Action = Action::new(
    "finish_patrol",
    "Finish a patrol",
    "Sends a guard round the stops that you have clicked.",
    &[Chord::key(Key::Enter)],
);
pub(crate) const MOVE: Action = Action::new(
    "move",
    "Move object",
    "Click the selected object's new place. Moving is free.",
    &[Chord::key(Key::J)],
);
/// Only a prisoner's card hands this over, so it has no key.
pub(crate) const ASSIGN_BED: Action = Action::new(
    "assign_bed",
    "Assign bed",
    "Click a bed for this prisoner. Whoever has it now finds another.",
    &[],
);
