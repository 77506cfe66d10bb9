//! What the keys do in the editor.

use eframe::egui::Key;

use crate::keys::{Action, Chord, Group, Scope};

pub(crate) const TOOLS: Group = Group {
    title: "The editor's tools",
    scope: Scope::Editor,
    actions: &[&SELECT, &BRUSH, &RECTANGLE, &FILL, &PIPETTE, &ERASE, &RESIZE, &THINGS, &WIRE],
};

pub(crate) const EDITING: Group = Group {
    title: "Editing",
    scope: Scope::Editor,
    actions: &[&PLAY, &UNDO, &REDO, &DELETE, &NEW_ROOM, &NEXT_ROOM, &PREVIOUS_ROOM],
};

pub(crate) const LOOKING: Group = Group {
    title: "The editor's view",
    scope: Scope::Editor,
    actions: &[
        &ROOM_PAGE,
        &MAP_PAGE,
        &DUNGEON_PAGE,
        &TEXT,
        &TOP_DOWN,
        &FIT,
        &PAN_UP,
        &PAN_DOWN,
        &PAN_LEFT,
        &PAN_RIGHT,
    ],
};

pub(crate) const WHILE_PLAYING: Group =
    Group { title: "For authors", scope: Scope::Dungeon, actions: &[&EDIT] };

pub(crate) const EDIT: Action = Action::new(
    "edit",
    "Edit",
    "Opens this room in the editor, or goes back there.",
    &[Chord::key(Key::F2)],
);
pub(super) const PLAY: Action = Action::new(
    "edit_play",
    "Play from here",
    "Plays from the tile under the pointer, or else this room's door, with what the hero would have by then.",
    &[Chord::key(Key::F2), Chord::key(Key::P)],
);

pub(super) const SELECT: Action = Action::new(
    "edit_select",
    "Select",
    "Click a thing for its form, and drag it to move it. Drag over tiles to select them.",
    &[Chord::key(Key::V)],
);
pub(super) const BRUSH: Action = Action::new(
    "edit_brush",
    "Brush",
    "Paints tiles. The room grows to hold them.",
    &[Chord::key(Key::B)],
);
pub(super) const RECTANGLE: Action = Action::new(
    "edit_rectangle",
    "Rectangle",
    "Drag out a rectangle. A floor gets its walls and corners.",
    &[Chord::key(Key::R)],
);
pub(super) const FILL: Action = Action::new(
    "edit_fill",
    "Fill",
    "Paints all the joined tiles of one type.",
    &[Chord::key(Key::G)],
);
pub(super) const PIPETTE: Action = Action::new(
    "edit_pipette",
    "Pipette",
    "Picks up a tile or a thing, to put down more of it.",
    &[Chord::key(Key::I)],
);
pub(super) const ERASE: Action = Action::new(
    "edit_erase",
    "Erase",
    "Start on a thing to remove things, or on a bare tile to remove tiles.",
    &[Chord::key(Key::E)],
);
pub(super) const RESIZE: Action = Action::new(
    "edit_resize",
    "Resize",
    "Drag any side of the room. Its wall and doors go along.",
    &[Chord::key(Key::Z)],
);
pub(super) const THINGS: Action = Action::new(
    "edit_things",
    "Things",
    "Places chests, levers, enemies, scenery and the start.",
    &[Chord::key(Key::T)],
);
pub(super) const WIRE: Action = Action::new(
    "edit_wire",
    "Wire",
    "Drag from a door or a wall to another room, or from a lever, plate, chest or enemy to what it works.",
    &[Chord::key(Key::W)],
);

pub(super) const UNDO: Action = Action::new(
    "edit_undo",
    "Undo",
    "Takes back the last change, in every file that it touched.",
    &[Chord::ctrl(Key::Z)],
);
pub(super) const REDO: Action = Action::new(
    "edit_redo",
    "Redo",
    "Makes it again.",
    &[Chord::ctrl(Key::Y), Chord::ctrl_shift(Key::Z)],
);
pub(super) const DELETE: Action = Action::new(
    "edit_delete",
    "Delete",
    "Removes what is selected.",
    &[Chord::key(Key::Delete), Chord::key(Key::Backspace)],
);
pub(super) const NEW_ROOM: Action = Action::new(
    "edit_new_room",
    "New room",
    "Adds a room that nothing leads to yet.",
    &[Chord::key(Key::N)],
);
pub(super) const NEXT_ROOM: Action = Action::new(
    "edit_next_room",
    "Next room",
    "Goes down the list of rooms.",
    &[Chord::key(Key::PageDown)],
);
pub(super) const PREVIOUS_ROOM: Action = Action::new(
    "edit_previous_room",
    "Previous room",
    "Goes up the list of rooms.",
    &[Chord::key(Key::PageUp)],
);

pub(super) const ROOM_PAGE: Action = Action::new(
    "edit_room_page",
    "Room",
    "Draw one room, and place its things.",
    &[Chord::key(Key::Num1)],
);
pub(super) const MAP_PAGE: Action = Action::new(
    "edit_map_page",
    "Map",
    "All the rooms, with their doors, keys and switches.",
    &[Chord::key(Key::Num2)],
);
pub(super) const DUNGEON_PAGE: Action = Action::new(
    "edit_dungeon_page",
    "Dungeon",
    "Objectives, items, enemies, designs, the legend and the world.",
    &[Chord::key(Key::Num3)],
);
pub(super) const TEXT: Action = Action::new(
    "edit_text",
    "Show the text",
    "Shows the file beside the room, with its unsaved lines marked.",
    &[Chord::key(Key::X)],
);
pub(super) const TOP_DOWN: Action = Action::new(
    "edit_top_down",
    "From above",
    "Looks straight down, as a sketch does.",
    &[Chord::key(Key::O)],
);
pub(super) const FIT: Action = Action::new(
    "edit_fit",
    "Show it all",
    "Fits the room or the map into the window.",
    &[Chord::key(Key::F)],
);
pub(super) const PAN_UP: Action =
    Action::new("edit_pan_up", "Pan up", "", &[Chord::key(Key::ArrowUp)]);
pub(super) const PAN_DOWN: Action =
    Action::new("edit_pan_down", "Pan down", "", &[Chord::key(Key::ArrowDown)]);
pub(super) const PAN_LEFT: Action =
    Action::new("edit_pan_left", "Pan left", "", &[Chord::key(Key::ArrowLeft)]);
pub(super) const PAN_RIGHT: Action =
    Action::new("edit_pan_right", "Pan right", "", &[Chord::key(Key::ArrowRight)]);
