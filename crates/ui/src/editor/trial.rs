//! Playing the dungeon as it stands, or watching a route, without leaving the editor.

use std::collections::VecDeque;
use std::time::Duration;

use eframe::egui::{Align2, Context, Ui, vec2};
use turnkey_dungeon::Command;
use turnkey_editor::{Route, Spot};
use turnkey_files::dungeon::Adventure;

use super::panels::Page;
use super::{Editor, Selection};
use crate::dungeon::DungeonScreen;
use crate::job::Job;
use crate::screen::{Request, Screen, Shell};
use crate::theme::icons;
use crate::toasts::Toasts;
use crate::widgets::{IconButton, bar, divider, muted, strong};

/// Most games are ready within this, and so start in the frame that asked for them.
const QUICK: Duration = Duration::from_millis(120);
/// The seconds before a route's first move, and between two others.
const LEAD_IN: f32 = 0.7;
const PACE: f32 = 0.08;

pub(super) enum Trying {
    /// The game is being set up, with a note for its player.
    Starting(Job<(Adventure, &'static str)>, Option<Replay>),
    Playing(Box<DungeonScreen>, Option<Replay>),
}

/// A route that is being shown.
pub(super) struct Replay {
    title: String,
    left: VecDeque<Command>,
    length: usize,
    has_combat: bool,
    is_paused: bool,
    is_fast: bool,
    wait: f32,
}

impl Editor {
    /// The game that is being played or watched.
    pub(crate) fn trial(&self) -> Option<&DungeonScreen> {
        if let Some(Trying::Playing(screen, _)) = &self.trying { Some(screen) } else { None }
    }

    pub(crate) fn trial_mut(&mut self) -> Option<&mut DungeonScreen> {
        if let Some(Trying::Playing(screen, _)) = &mut self.trying { Some(screen) } else { None }
    }

    /// The tile under the pointer, the selection, the start, or else where a way into the room leads.
    fn here(&self) -> Option<Spot> {
        let room = self.room()?;
        let links = self.project.files().links(&room.path);
        let pointed =
            self.pointer.map(|pointer| self.view.ground(pointer)).filter(|at| room.can_stand(*at));
        let selected =
            if let Selection::Area(area) = self.selection { Some(area.min()) } else { None };
        let nearest_first = self.project.files().by_distance(&self.dungeon);
        let ways = nearest_first.iter().flat_map(|other| links.ways_in(other)).chain(&links.ways);
        let mut arrivals = links.start.iter().chain(ways.filter_map(|way| way.to.as_ref()));
        let arrival = arrivals.find(|spot| spot.room == room.path).map(|spot| spot.at);
        let at = pointed.or(selected).filter(|_| self.page == Page::Room).or(arrival);
        Some(Spot::new(
            &room.path,
            at.or_else(|| room.rect().points().find(|at| room.can_stand(*at)))?,
        ))
    }

    pub(super) fn play_from_here(&mut self, ctx: &Context, toasts: &mut Toasts) {
        let (Some(spot), snapshot) = (self.here(), self.project.snapshot()) else {
            return toasts.warn("This room has no tile to stand on.");
        };
        let report = self.checker.report().filter(|report| report.is_current(&self.project));
        let win = report.and_then(|report| report.wins.get(&self.dungeon)).cloned();
        let job = Job::start(ctx, move || {
            let trial =
                snapshot.play_from(&spot, win.as_ref()).map_err(|refusal| refusal.to_string())?;
            let note =
                "The checker found no way to this room, so the hero has only what they began with.";
            Ok((trial.adventure, if trial.has_route { "" } else { note }))
        });
        self.begin_trial(ctx, Trying::Starting(job, None), toasts);
    }

    pub(super) fn watch(&mut self, ctx: &Context, title: &str, route: Route, toasts: &mut Toasts) {
        let (snapshot, left, has_combat) =
            (self.project.snapshot(), VecDeque::from(route.commands.clone()), route.has_combat);
        let replay = Replay {
            title: title.into(),
            length: left.len(),
            left,
            has_combat,
            is_paused: false,
            is_fast: false,
            wait: LEAD_IN,
        };
        let job = Job::start(ctx, move || {
            Ok((snapshot.begin(&route).map_err(|refusal| refusal.to_string())?, ""))
        });
        self.begin_trial(ctx, Trying::Starting(job, Some(replay)), toasts);
    }

    fn begin_trial(&mut self, ctx: &Context, trying: Trying, toasts: &mut Toasts) {
        (self.trying, self.gesture) = (Some(trying), None);
        self.await_trial(QUICK, toasts);
        // The disk is not followed during a game, however long that lasts.
        self.set_work_aside(toasts);
        ctx.request_repaint();
    }

    fn await_trial(&mut self, timeout: Duration, toasts: &mut Toasts) {
        let Some(Trying::Starting(job, replay)) = &mut self.trying else { return };
        let Some(result) = job.wait(timeout) else { return };
        toasts.clear();
        self.trying = match result {
            Ok((adventure, note)) => {
                (!note.is_empty()).then(|| toasts.warn(note));
                Some(Trying::Playing(Box::new(DungeonScreen::new(adventure)), replay.take()))
            }
            Err(cause) => {
                toasts.warn(cause);
                None
            }
        };
    }

    pub(super) fn is_starting_trial(&self) -> bool {
        matches!(self.trying, Some(Trying::Starting(..)))
    }

    /// Returns whether there was a game, or something in it, to cancel.
    pub(super) fn cancel_trial(&mut self) -> bool {
        let is_played = matches!(self.trying, Some(Trying::Playing(_, None)));
        is_played && self.trial_mut().is_some_and(Screen::cancel) || self.trying.take().is_some()
    }

    /// Returns whether a game fills the window in this frame.
    pub(super) fn show_trial(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) -> bool {
        self.await_trial(Duration::ZERO, shell.toasts);
        let Some(Trying::Playing(screen, replay)) = &mut self.trying else { return false };
        let mut requests = Vec::new();
        let Shell {
            canvas,
            keys,
            settings,
            saves,
            toasts,
            page,
            seconds,
            paused,
            name,
            unsaved,
            ..
        } = shell;
        let (keys, seconds, unsaved, is_watching) = (*keys, *seconds, *unsaved, replay.is_some());
        let paused = *paused || is_watching;
        screen.show(
            ui,
            &mut Shell {
                canvas,
                keys,
                settings,
                saves,
                toasts,
                page: *page,
                seconds,
                paused,
                name,
                unsaved,
                is_trial: true,
                requests: &mut requests,
            },
        );
        if let Some(under_way) = replay {
            let is_over = !shell.paused && under_way.advance(ui, screen, shell.seconds);
            if under_way.controls(ui, is_over) {
                *replay = None;
            }
        }
        if requests.iter().any(|it| matches!(it, Request::Edit | Request::Abandon(_))) {
            self.trying = None;
            shell.toasts.clear();
            ui.request_repaint();
        }
        true
    }
}

impl Replay {
    /// Plays the next command when it is due, and returns whether there is none left.
    fn advance(&mut self, ui: &Ui, screen: &mut DungeonScreen, seconds: f32) -> bool {
        if self.is_paused || self.left.is_empty() {
            return self.left.is_empty();
        }
        ui.request_repaint();
        if self.is_fast || !screen.view.is_busy() {
            self.wait -= seconds;
        }
        if self.wait <= 0.0 {
            self.wait = PACE;
            self.left
                .pop_front()
                .into_iter()
                .for_each(|command| screen.replay(command, self.has_combat));
        }
        false
    }

    /// Returns whether the author has taken over.
    fn controls(&mut self, ui: &Ui, is_over: bool) -> bool {
        let mut takes_over = false;
        bar(
            ui,
            "replay",
            (Align2::CENTER_TOP, ui.content_rect().center_top() + vec2(0.0, 58.0)),
            |ui| {
                ui.set_min_height(32.0);
                ui.add_space(8.0);
                ui.label(strong(&self.title));
                ui.add_space(6.0);
                let combat = if self.has_combat { "" } else { ", without the fights" };
                ui.label(muted(format!(
                    "{} of {}{combat}",
                    self.length - self.left.len(),
                    self.length
                )));
                divider(ui, 32.0);
                self.is_paused ^= ui
                    .add_enabled(
                        !is_over,
                        IconButton::new(icons::PAUSE, "Pause").on(self.is_paused),
                    )
                    .clicked();
                self.is_fast ^= ui
                    .add_enabled(!is_over, IconButton::new(icons::FAST, "Faster").on(self.is_fast))
                    .clicked();
                takes_over = ui
                    .add(
                        IconButton::new(icons::KEYBOARD, "Take over")
                            .help("Stops here, and lets you play on."),
                    )
                    .clicked();
            },
        );
        takes_over
    }
}
