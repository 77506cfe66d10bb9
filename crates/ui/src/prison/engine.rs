//! Runs the prison: in the window's thread while it is small, and on a background worker once it is large.
//!
//! Either way each [`Turn`] goes through [`take_turn`], so the game comes out the same. The worker changes
//! the real prison and hands back a copy after each turn, which the window reads without waiting.
//! The worker also computes the summaries that look at every person or room.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use eframe::egui::Context;
use turnkey_files::rescue::Step;
use turnkey_platform::{Job, Stopwatch, Worker, give_way};
use turnkey_prison::{
    Command, CrisisKind, Event, Incident, IncidentKind, Prison, Refusal, Role, Tick,
};
use turnkey_render::Census;
use turnkey_sound::{Heard, Sound};

use super::news::is_news;
use super::room_list::RoomList;
use crate::shell::rescue::attempt;

/// From this many people on, ticks and questions about everyone would cost frames.
pub(crate) const LARGE: usize = 5_000;
/// How long the worker ticks before it hands back a copy.
const WORKER_BUDGET: Duration = Duration::from_millis(80);
/// Breakouts and riots raise the alarm once in so many ticks.
const ALARM_SPACING: u64 = 6 * Tick::HOUR;

/// What a frame asks of the prison, in the order in which it is done.
#[derive(Debug, Default)]
pub(super) struct Turn {
    pub(super) commands: Vec<Command>,
    pub(super) rewind: Option<Tick>,
    pub(super) ticks: u64,
    /// Ticks that do not fit in this are dropped: the game slows, and not the window.
    pub(super) budget: Duration,
    /// Drops the remaining ticks once it is set, so that a command need not wait for them.
    pub(super) is_cut_short: Arc<AtomicBool>,
}

/// What came of a [`Turn`].
#[derive(Debug, Default)]
pub(super) struct Done {
    pub(super) refusals: Vec<Refusal>,
    pub(super) obeyed: bool,
    pub(super) rewound: bool,
    pub(super) ticks: u64,
    /// Whether the ticks stopped at something that the player must see.
    pub(super) alarmed: bool,
    /// The events of the ticks that the player is to be told of.
    pub(super) news: Vec<Event>,
    pub(super) heard: Heard,
    pub(super) command_time: Duration,
    pub(super) tick_time: Duration,
    /// From the worker, which also lists the rooms if they have changed.
    pub(super) census: Option<Census>,
    pub(super) rooms: Option<RoomList>,
}

/// Takes turns, in the background from the time that the prison is large.
#[derive(Debug, Default)]
pub(crate) struct Engine {
    worker: Option<Worker>,
    /// The real prison between the worker's turns. The window only ever reads copies of it.
    real: Option<Arc<Prison>>,
    running: Option<RunningTurn>,
}

#[derive(Debug)]
struct RunningTurn {
    job: Job<FinishedTurn>,
    in_hand: InHand,
    is_cut_short: Arc<AtomicBool>,
}

#[derive(Debug)]
struct FinishedTurn {
    done: Done,
    real: Arc<Prison>,
    copy: Arc<Prison>,
}

/// The turn that is under way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct InHand {
    pub(super) ticks: u64,
    pub(super) has_commands: bool,
    pub(super) builds: bool,
    pub(super) rewinds: bool,
}

/// How many people there are.
pub(super) fn population(prison: &Prison) -> usize {
    Role::ALL.iter().map(|role| prison.headcount(*role)).sum()
}

/// A rewind rebuilds the caches of the whole map, and plays up to an hour again.
fn is_slow_to_rewind(prison: &Prison) -> bool {
    population(prison) >= LARGE / 10 || prison.site().extent().rect().area() > 256 * 256
}

impl Engine {
    /// Whether the prison runs in the background.
    pub(crate) fn is_threaded(&self) -> bool {
        self.worker.is_some()
    }

    /// The turn that is under way. No other can start until it is collected.
    pub(crate) fn in_hand(&self) -> Option<InHand> {
        self.running.as_ref().map(|running| running.in_hand)
    }

    /// Starts a turn. A small prison's is done at once, and a large one's comes from [`Self::collect`].
    pub(super) fn start(
        &mut self,
        ctx: &Context,
        prison: &mut Arc<Prison>,
        turn: Turn,
    ) -> Option<Done> {
        if turn.commands.is_empty() && turn.rewind.is_none() && turn.ticks == 0 {
            return None;
        }
        let would_freeze_page =
            cfg!(target_family = "wasm") && turn.rewind.is_some() && is_slow_to_rewind(prison);
        if self.worker.is_none() && population(prison) < LARGE && !would_freeze_page {
            return Some(take_turn(Arc::make_mut(prison), turn));
        }
        let in_hand = InHand {
            ticks: turn.ticks,
            has_commands: !turn.commands.is_empty(),
            builds: matches!(turn.commands.last(), Some(Command::Build(_))),
            rewinds: turn.rewind.is_some(),
        };
        let is_cut_short = turn.is_cut_short.clone();
        // A turn with commands is kept short, so that the player soon sees their effect.
        let budget = if turn.commands.is_empty() { WORKER_BUDGET } else { WORKER_BUDGET / 16 };
        let mut real = self.real.take().unwrap_or_else(|| prison.clone());
        let work = move || {
            let done = take_turn_and_summarise(Arc::make_mut(&mut real), Turn { budget, ..turn });
            FinishedTurn { done, copy: Arc::new(Prison::clone(&real)), real }
        };
        let ctx = ctx.clone();
        let job = self.worker.get_or_insert_default().start(work, move || ctx.request_repaint());
        self.running = Some(RunningTurn { job, in_hand, is_cut_short });
        None
    }

    /// Ends the turn that is under way after its present tick.
    pub(super) fn hurry(&self) {
        if let Some(running) = &self.running {
            running.is_cut_short.store(true, Ordering::Relaxed);
        }
    }

    /// Replaces the prison with the worker's latest copy, if a turn has ended. It never waits.
    pub(super) fn collect(&mut self, prison: &mut Arc<Prison>) -> Option<Done> {
        let result = self.running.as_ref()?.job.poll()?;
        self.running = None;
        // The shell catches the panic, and rescues the prison that comes with it.
        let FinishedTurn { done, real, copy } = result.unwrap_or_else(|panic| resume_unwind(panic));
        self.real = Some(real);
        // Even freeing the copy that is no longer shown would cost a frame.
        self.worker.as_ref()?.discard(std::mem::replace(prison, copy));
        Some(done)
    }
}

fn take_turn_and_summarise(prison: &mut Prison, turn: Turn) -> Done {
    let version = prison.rooms().version();
    let done = take_turn(prison, turn);
    let rooms = (done.rewound || prison.rooms().version() != version).then(|| {
        let mut rooms = RoomList::default();
        rooms.update(prison);
        rooms
    });
    Done { census: Some(Census::of(prison)), rooms, ..done }
}

/// Carries out a turn.
pub(super) fn take_turn(prison: &mut Prison, turn: Turn) -> Done {
    let (mut done, started) = (Done::default(), Stopwatch::start());
    for command in turn.commands {
        let (sound, is_build) = (Heard::sound_of(&command), matches!(command, Command::Build(_)));
        let revision = prison.site().revision();
        let result = attempt(prison, Step::Command(command));
        let has_effect = result.is_ok() && (!is_build || prison.site().revision() != revision);
        done.heard.add(if has_effect { sound } else { Sound::Refuse });
        match result {
            Ok(_) => done.obeyed = true,
            Err(refusal) => done.refusals.push(refusal),
        }
    }
    match turn.rewind.map(|to| attempt(prison, Step::Rewind(to))) {
        Some(Ok(_)) => return Done { rewound: true, ..done },
        Some(Err(refusal)) => done.refusals.push(refusal),
        None => done.command_time = started.elapsed(),
    }
    let started = Stopwatch::start();
    let last_alarm = prison.incidents().filter_map(alarm_period).next_back();
    let is_alarming = |event: &Event| match event {
        Event::Incident(incident) => alarm_period(incident) > last_alarm,
        Event::CrisisBegan(crisis) => crisis.def().kind == CrisisKind::Fire,
        _ => matches!(event, Event::InDebt | Event::Ended(_) | Event::CrisisAnnounced(_)),
    };
    let has_time =
        || started.elapsed() <= turn.budget && !turn.is_cut_short.load(Ordering::Relaxed);
    while done.ticks < turn.ticks && !done.alarmed && has_time() {
        let events = attempt(prison, Step::Tick).unwrap_or_default();
        done.alarmed = events.iter().any(is_alarming);
        events.iter().for_each(|event| done.heard.note(event, prison));
        done.news.extend(events.into_iter().filter(is_news));
        done.ticks += 1;
        give_way();
    }
    Done { tick_time: started.elapsed(), ..done }
}

/// For a riot or a breakout, the stretch of time in which it raises the alarm only once.
fn alarm_period(incident: &Incident) -> Option<u64> {
    let is_grave = matches!(incident.kind, IncidentKind::Riot | IncidentKind::Breakout);
    is_grave.then_some(incident.when.0 / ALARM_SPACING)
}
