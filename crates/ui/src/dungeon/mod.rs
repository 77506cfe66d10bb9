//! The dungeon's screen.
//!
//! Input becomes a command once the last turn has been acted out. The game answers with events,
//! which go to the view to be animated and to the log to be told.

pub(crate) mod actions;
mod aiming;
mod checker;
mod forecast;
mod hover;
pub(crate) mod icons;
mod input;
mod labels;
mod log;
mod panels;
mod reload;
mod steering;
mod talk;
mod tooltip;
mod warnings;

use eframe::egui::{Color32, Context, Ui};
use turnkey_dungeon::{Command, Event, Game, Status};
use turnkey_files::Save;
use turnkey_files::dungeon::Adventure;
use turnkey_files::rescue::Wreck;
use turnkey_platform::{SystemTime, time_since};
use turnkey_render::{Camera, DungeonView};

use self::forecast::Forecast;
use self::hover::Hover;
use self::log::Log;
use self::panels::{Rooms, lay_out};
use self::reload::Reloader;
use self::steering::Steering;
use self::talk::Talk;
use crate::audio::Mixer;
use crate::canvas::to_camera;
use crate::keys::Scope;
use crate::keys::actions::{ZOOM_IN, ZOOM_OUT};
use crate::screen::{Screen, Shell};
use crate::shell::rescue;

/// How much faster a turn is acted out when the player has asked for the next already.
const HURRY: f32 = 2.0;
/// The least and most that the player may magnify the room.
const ZOOMS: (f32, f32) = (0.4, 2.5);

/// A dungeon or a world, and the player's view of it.
pub(crate) struct DungeonScreen {
    pub(crate) adventure: Adventure,
    pub(crate) view: DungeonView,
    pub(crate) camera: Camera,
    zoom: f32,
    steering: Steering,
    hover: Option<Hover>,
    log: Log,
    /// The sounds of the turns that were played in this frame.
    pub(crate) cues: Vec<turnkey_sound::Cue>,
    pub(crate) forecast: Forecast,
    talk: Option<Talk>,
    map: Rooms,
    is_map_large: bool,
    reloader: Reloader,
    /// Whether the player is being asked how far back to start over.
    is_starting_over: bool,
    /// Counts the commands that changed anything.
    revision: u64,
}

/// A new game of the built-in world, with enemies rolled afresh, and its name.
pub(crate) fn built_in_world() -> Result<(turnkey_files::Game, String), String> {
    let seed = time_since(SystemTime::UNIX_EPOCH).subsec_micros();
    let adventure = Adventure::built_in(seed.into()).map_err(|faults| faults[0].to_string())?;
    let name = adventure.game.world().name().to_owned();
    Ok((adventure.into(), name))
}

impl DungeonScreen {
    /// Carries on from wherever the game stands.
    pub(crate) fn new(adventure: Adventure) -> Self {
        Self {
            view: DungeonView::new(&adventure.game),
            camera: Camera::default(),
            zoom: 1.0,
            steering: Steering::default(),
            hover: None,
            log: Log::opening(&adventure.game),
            cues: Vec::new(),
            forecast: Forecast::of(&adventure.game),
            talk: None,
            map: lay_out(&adventure.game),
            is_map_large: false,
            reloader: Reloader::default(),
            is_starting_over: false,
            revision: 0,
            adventure,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.adventure.game
    }

    /// Whether keys and clicks go to the hero.
    fn is_in_play(&self) -> bool {
        self.game().status() == Status::Playing && !self.is_starting_over
    }

    /// The one place where the game is played.
    fn play(&mut self, command: Command) {
        let turns = self.game().turns();
        let events = rescue::play(&mut self.adventure, command);
        let game = &self.adventure.game;
        let has_jumped = matches!(events[..], [Event::Began { .. } | Event::TookBack { .. }, ..]);
        self.revision += u64::from(has_jumped || game.turns() != turns);
        self.view.act_out(&events, game);
        self.steering.notice(&events);
        self.log.tell(&events, game);
        self.cues.extend(turnkey_sound::dungeon_cues(&events));
        self.talk = Talk::after(&events, game).map(|talk| talk.following(self.talk.as_ref()));
        (self.map, self.forecast) = (lay_out(game), Forecast::of(game));
        self.hover = None;
        self.is_starting_over = false;
    }

    /// Plays a command of a route that is being watched. One that ignores combat finds no enemy in its way.
    pub(crate) fn replay(&mut self, command: Command, has_combat: bool) {
        if self.game().status() == Status::Cleared {
            self.play(Command::Continue);
        }
        if !has_combat && self.adventure.game.skip_combat() {
            self.view = DungeonView::new(self.game());
        }
        self.play(command);
    }

    fn follow_files(&mut self, ctx: &Context, shell: &mut Shell<'_>) {
        if self.reloader.poll(ctx, &mut self.adventure) {
            (self.view, self.map) = (DungeonView::new(self.game()), lay_out(self.game()));
            (self.forecast, self.talk) = (Forecast::of(self.game()), None);
            (self.steering, self.hover) = (Steering::default(), None);
            // The checker's verdict takes the card's place.
            self.log.close_card();
            shell.toasts.confirm("Reloaded the dungeon's files");
        }
    }

    fn animate(&mut self, ctx: &Context, shell: &Shell<'_>) {
        let keys = shell.keys;
        let closer = f32::from(keys.held(&ZOOM_IN)) - f32::from(keys.held(&ZOOM_OUT));
        self.zoom = (self.zoom * (closer * 2.0 * shell.seconds).exp()).clamp(ZOOMS.0, ZOOMS.1);
        // On a slow machine a turn drops frames, and does not keep the player waiting.
        let elapsed = ctx.input(|input| input.stable_dt);
        let seconds = elapsed * if self.steering.is_impatient() { HURRY } else { 1.0 };
        let game = &self.adventure.game;
        self.camera.set_viewport(to_camera(ctx.content_rect().size()));
        let moved = self.view.advance(seconds)
            | self.view.follow(game, &mut self.camera, self.zoom, seconds);
        if moved || closer != 0.0 {
            ctx.request_repaint();
        }
    }

    fn draw(&mut self, ui: &Ui, shell: &mut Shell<'_>) {
        let (signals, window) = (shell.settings.signals(), ui.content_rect());
        let mut scene = self.view.scene(&self.adventure.game, self.adventure.art(), &self.camera);
        let (is_at_rest, weapon) =
            (!self.view.is_busy() && self.is_in_play(), self.steering.weapon());
        if self.view.shows_hero(self.game()) {
            self.mark_cones(&mut scene);
        }
        if is_at_rest {
            self.mark_danger(&mut scene, signals);
            match weapon {
                Some(weapon) => self.mark_aim(&mut scene, weapon),
                None => self.mark_route(&mut scene),
            }
        }
        shell.canvas.show(ui, window, scene);
        match weapon {
            _ if !is_at_rest => {}
            Some(weapon) => self.paint_aim(ui.painter(), weapon, shell.keys),
            None => self.paint_warnings(ui.painter(), signals),
        }
        self.label(ui.painter(), signals);
        self.paint_alarm(ui.painter(), window, signals);
        let darkness = Color32::from_rgb(14, 16, 24).gamma_multiply(self.view.darkness());
        ui.painter().rect_filled(window, 0, darkness);
    }
}

impl Screen for DungeonScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let ctx = ui.ctx().clone();
        if shell.keys.pressed(&crate::editor::actions::EDIT) {
            shell.ask(crate::screen::Request::Edit);
        }
        self.follow_files(&ctx, shell);
        self.animate(&ctx, shell);
        self.obey(&ctx, shell);
        self.draw(ui, shell);
        self.panels(ui, shell);
        if self.view.is_busy() || self.view.has_idlers() || self.steering.is_active() {
            ctx.request_repaint();
        }
    }

    fn sound(&mut self, mixer: &mut Mixer<'_>) {
        let speakers =
            mixer.without_loops(turnkey_sound::GameKind::Dungeon, self.adventure.sounds());
        self.cues.drain(..).for_each(|cue| speakers.play(cue));
    }

    fn cancel(&mut self) -> bool {
        std::mem::take(&mut self.is_starting_over)
            || std::mem::take(&mut self.is_map_large)
            || self.steering.stop()
            || self.talk.take().is_some()
            || self.reloader.hide()
    }

    fn scope(&self) -> Scope {
        Scope::Dungeon
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn wreck(&self) -> Wreck {
        Wreck::of_dungeon(self.adventure.clone(), None)
    }

    fn snapshot_later(&self) -> Box<dyn FnOnce() -> Save + Send> {
        let adventure = self.adventure.clone();
        Box::new(move || Save::from(&adventure))
    }
}
