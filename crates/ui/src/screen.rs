//! The seam between the shell and a game.

use std::any::Any;
use std::path::PathBuf;

use eframe::egui::{Label, Sense, Ui};
use turnkey_files::rescue::Wreck;
use turnkey_files::script::Export;
use turnkey_files::{Save, SaveFolder};

use crate::audio::Mixer;
use crate::canvas::Canvas;
use crate::keys::{Keys, Scope};
use crate::page::Page;
use crate::settings::Settings;
use crate::theme::{colour, icons};
use crate::toasts::Toasts;
use crate::widgets::{IconButton, Row, strong};

/// A game in the window.
pub(crate) trait Screen: Any {
    /// One frame: input, the scene and the panels.
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>);

    /// Plays what has happened in this frame.
    fn sound(&mut self, mixer: &mut Mixer<'_>);

    /// Escape was pressed. Returns whether that cancelled something; if not, the menu opens.
    fn cancel(&mut self) -> bool;

    /// Whose keys are in force.
    fn scope(&self) -> Scope;

    /// A number that changes whenever there is something new to save.
    fn revision(&self) -> u64;

    /// The game as it is now, to be taken on another thread. This must be cheap, as it is called after every frame.
    fn snapshot_later(&self) -> Box<dyn FnOnce() -> Save + Send>;

    /// The game after a panic that came while it was not being changed.
    fn wreck(&self) -> Wreck;

    /// The game as a script that replays it, if it can be one.
    fn export(&self) -> Option<Export> {
        None
    }
}

/// What the shell lends to a screen for one frame.
pub(crate) struct Shell<'a> {
    pub(crate) canvas: &'a mut Canvas,
    /// Silent while a dialog is up.
    pub(crate) keys: Keys<'a>,
    pub(crate) settings: &'a Settings,
    pub(crate) saves: &'a SaveFolder,
    pub(crate) toasts: &'a mut Toasts,
    /// The web page, if the program runs in one.
    pub(crate) page: Option<&'a dyn Page>,
    /// How far animations should move in this frame.
    pub(crate) seconds: f32,
    /// Whether a dialog is up.
    pub(crate) paused: bool,
    /// What the game is called in the list of saves.
    pub(crate) name: &'a str,
    pub(crate) unsaved: bool,
    /// Whether the game is only being tried out, and leaving it leads back to the editor.
    pub(crate) is_trial: bool,
    pub(crate) requests: &'a mut Vec<Request>,
}

/// Something that only the shell can do. It happens once the frame is drawn.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Request {
    /// Opens the pause menu.
    Menu,
    /// Asks for its size and seed, and whether it is a career.
    NewPrison {
        career: bool,
    },
    /// Asks for a scenario and its difficulty.
    Campaign,
    Mods,
    Load,
    Browse,
    /// Asks for a file that is not to be played.
    BrowseFor(crate::dialogs::Wanted),
    /// Asks for a dungeon to edit, or for the name of a new one.
    Workshop,
    /// Opens the dungeon that is being played in the editor.
    Edit,
    /// Asks the editor to make something of a model's file.
    ImportModel(PathBuf),
    /// Lists what a browser stores.
    YourFiles,
    /// Copies a link that holds the open dungeon.
    CopyLink,
    Settings,
    Volumes,
    Keys,
    /// Closes the top dialog.
    Back,
    /// Saves where the game was saved last, or asks for a name.
    Save {
        then: Option<Destination>,
    },
    /// Asks for a name.
    SaveAs,
    /// Autosaves now, as something is about to be thrown away.
    Autosave,
    /// Writes the prison as a script.
    Export,
    /// Makes a dungeon of the prison.
    BreakOut,
    SaveTo {
        path: PathBuf,
        then: Option<Destination>,
    },
    /// Leaves the open game, after asking about unsaved work.
    Go(Destination),
    /// Leaves it without asking.
    Abandon(Destination),
}

/// What takes the place of the open game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Destination {
    Title,
    Desktop,
    EmptyPrison {
        side: i32,
        seed: u64,
        career: bool,
        rules: turnkey_prison::Rules,
    },
    Scenario {
        scenario: turnkey_prison::Scenario,
        difficulty: turnkey_prison::Difficulty,
        seed: u64,
    },
    SamplePrison,
    BuiltInDungeons,
    File(PathBuf),
    /// The dungeon or the blueprint that a link holds.
    Link(String),
    /// A plot on which this blueprint is built.
    Blueprint(turnkey_prison::Blueprint),
    Editor(crate::editor::Opening),
    /// A Prison Architect save, once the player has chosen what it becomes.
    Import {
        path: PathBuf,
        career: bool,
    },
    /// A dungeon or a mod whose errors are gone, and the room to start in.
    Mended {
        path: PathBuf,
        room: Option<String>,
    },
}

impl Shell<'_> {
    /// Asks the shell for something.
    pub(crate) fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// The menu button and the game's name, for a row in the screen's top left corner.
    pub(crate) fn menu_button(&mut self, ui: &mut Ui) {
        if self.is_trial {
            let (back, key) =
                ("Back to the editor", self.keys.label(&crate::editor::actions::EDIT));
            ui.set_width(226.0);
            let clicked = ui
                .add(Row::new(crate::editor::icons::BRUSH, back).tint(colour::ACCENT).remark(&key))
                .clicked();
            return self.requests.extend(clicked.then_some(Request::Edit));
        }
        let menu = IconButton::new(icons::MENU, "Menu").key("Esc");
        if ui.add(menu.help("Save, load, settings, keys and quit.")).clicked() {
            self.ask(Request::Menu);
        }
        ui.scope(|ui| {
            ui.set_max_width(170.0);
            ui.add(Label::new(strong(self.name)).truncate());
        });
        let (mark, _) = ui.allocate_exact_size([12.0, 12.0].into(), Sense::hover());
        if self.unsaved {
            ui.painter().circle_filled(mark.center(), 3.0, colour::ACCENT);
        }
    }
}
