//! The dungeon editor's screen.
//!
//! It has no rules about files. Gestures and forms become the commands of `turnkey-editor`, and what is
//! drawn is the project, or the plan for the gesture in hand.

pub(crate) mod actions;
mod clipboard;
mod disk;
mod form;
mod gesture;
pub(crate) mod icons;
mod import;
mod map;
mod map_marks;
mod navigation;
mod orders;
mod overlay;
mod panels;
mod picture;
mod pointer;
mod shortcuts;
mod tool;
mod trial;
mod view;

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::{Popup, Pos2, Rect, Ui};
use turnkey_editor::{Checker, Clipping, Command, FilePath, Kind, Models, Project};

use self::disk::Disk;
use self::form::Fields;
use self::gesture::{Gesture, Preview};
use self::import::Importing;
use self::map::Map;
use self::panels::{Catalogue, Page};
use self::tool::{Palette, Tool};
use self::trial::Trying;
use self::view::View;
use crate::keys::Scope;
use crate::screen::Shell;

/// A dungeon or a world that is being edited, and the author's view of it.
pub(crate) struct Editor {
    pub(crate) project: Project,
    pub(crate) checker: Checker,
    models: Models,
    disk: Disk,
    /// The dungeon being edited. For a world that lists none that can be found, it is the world's file.
    dungeon: FilePath,
    /// The room being edited, unless the dungeon has none.
    pub(crate) room: Option<FilePath>,
    page: Page,
    catalogue: Catalogue,
    shows_text: bool,
    pub(crate) view: View,
    map: Map,
    tool: Tool,
    palette: Palette,
    selection: Selection,
    clipping: Option<Arc<Clipping>>,
    gesture: Option<Gesture>,
    preview: Option<Preview>,
    /// The rows of the list of rooms, where they were last drawn. A wire can be dropped on one.
    rows: Vec<(Rect, FilePath)>,
    /// Where the pointer last was over the room.
    pointer: Option<Pos2>,
    typing: Fields,
    /// What the panels have asked for in this frame.
    orders: Vec<Command>,
    /// Whether a menu was open in the last frame. Escape then closes only that.
    had_menu: bool,
    importing: Option<Importing>,
    trying: Option<Trying>,
}

/// What is selected in the room in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Selection {
    Nothing,
    Thing(turnkey_grid::Point, Kind),
    Area(turnkey_grid::Rect),
}

/// Where the editor opens.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Opening {
    pub(crate) path: PathBuf,
    /// The name of a room, or `DUNGEON/ROOM`.
    pub(crate) room: Option<String>,
}

impl Editor {
    /// Starts in a given room, or else where the hero does.
    pub(crate) fn new(project: Project, room: Option<&str>) -> Self {
        let files = project.files();
        let asked = room.and_then(|name| files.find_room(name));
        let (asked, dungeon) =
            (asked.cloned(), files.opened_dungeon().unwrap_or(files.entry()).clone());
        let mut editor = Self {
            disk: Disk::new(&project),
            project,
            checker: Checker::default(),
            models: Models::default(),
            catalogue: Catalogue::of(&dungeon),
            dungeon,
            room: None,
            page: Page::Room,
            shows_text: false,
            view: View::default(),
            map: Map::default(),
            tool: Tool::Select,
            palette: Palette::default(),
            selection: Selection::Nothing,
            clipping: None,
            gesture: None,
            preview: None,
            rows: Vec::new(),
            pointer: None,
            typing: Fields::default(),
            orders: Vec::new(),
            had_menu: false,
            importing: None,
            trying: None,
        };
        asked.into_iter().for_each(|room| editor.enter(&room));
        editor.drop_stale_selection();
        editor
    }

    /// What the world or the dungeon is called.
    pub(crate) fn name(&self) -> String {
        let (files, folder) = (self.project.files(), self.project.root().file_name());
        let own = files.top(files.entry()).and_then(|top| top.text("name"));
        own.map_or_else(|| folder.unwrap_or_default().to_string_lossy().into(), String::from)
    }

    /// Whether leaving would lose something.
    pub(crate) fn is_unsaved(&self) -> bool {
        self.project.is_unsaved() || self.typing.is_changed()
    }

    /// Whose keys are in force.
    pub(crate) fn scope(&self) -> Scope {
        if self.trial().is_some() { Scope::Dungeon } else { Scope::Editor }
    }

    /// One frame.
    pub(crate) fn show(&mut self, ui: &mut Ui, shell: Shell<'_>) {
        let (name, ctx) = (self.name(), ui.ctx().clone());
        let shell = &mut Shell { name: &name, unsaved: self.is_unsaved(), ..shell };
        if self.show_trial(ui, shell) {
            return;
        }
        let is_refused = self.finish_typing_if_left(&ctx, shell);
        self.follow_disk(&ctx, shell);
        let is_free = !shell.paused
            && !is_refused
            && self.importing.is_none()
            && !self.is_asking_about_clash();
        if is_free {
            self.obey_keys(&ctx, shell);
        }
        self.move_view(&ctx, shell, is_free);
        if self.page == Page::Room {
            self.follow_pointer(&ctx, shell, is_free);
            self.draw(ui, shell);
        }
        self.panels(ui, shell);
        if !shell.paused {
            self.ask_about_clash(&ctx);
            self.show_import(&ctx, shell);
        }
        for command in std::mem::take(&mut self.orders) {
            self.execute(&command, shell.toasts);
            ctx.request_repaint();
        }
        self.had_menu = Popup::is_any_open(&ctx);
        self.check(&ctx);
    }

    /// Escape was pressed. Returns whether that cancelled something; if not, the menu opens.
    pub(crate) fn cancel(&mut self) -> bool {
        self.cancel_trial()
            || self.typing.cancel()
            || self.had_menu
            || self.importing.take().is_some()
            || self.put_down()
    }

    /// Drops the gesture in hand, or else the selection, or else the tool. Returns whether there was any.
    fn put_down(&mut self) -> bool {
        self.gesture.take().is_some()
            || self.map.dragged.take().is_some()
            || self.page == Page::Room
                && (std::mem::replace(&mut self.selection, Selection::Nothing)
                    != Selection::Nothing
                    || std::mem::replace(&mut self.tool, Tool::Select) != Tool::Select)
    }
}
