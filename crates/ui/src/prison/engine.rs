//! Where the prison changes: in the window's thread while it is small, and in another once it is large.
//!
//! Either way each [`Turn`] goes through [`take_turn`], so the game comes out the same. The other thread
//! keeps the real prison and hands back a copy after each turn, which the window reads without waiting.
//! Whatever else takes a look at every person or room comes with the copy.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use eframe::egui::Context;
use turnkey_files::rescue::Step;
use turnkey_prison::{Command, IncidentKind, Prison, Refusal, Role, Tick};
use turnkey_render::Census;

use super::room_list::RoomList;
use crate::shell::rescue::attempt;

/// From this many people on, ticks and questions about everyone would cost frames.
pub(crate) const LARGE: usize = 5_000;
/// How long the other thread ticks before it hands back a copy.
const THREAD_BUDGET: Duration = Duration::from_millis(80);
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
    pub(super) command_time: Duration,
    pub(super) tick_time: Duration,
    /// From the other thread, which also lists the rooms if they have changed.
    pub(super) census: Option<Census>,
    pub(super) rooms: Option<RoomList>,
}

/// Takes turns, on a thread of its own from the time that the prison is large.
#[derive(Debug, Default)]
pub(crate) struct Engine {
    thread: Option<Thread>,
}

#[derive(Debug)]
struct Thread {
    handle: JoinHandle<()>,
    errands: Sender<Errand>,
    results: Receiver<(Done, Arc<Prison>)>,
    in_hand: Option<InHand>,
    is_cut_short: Arc<AtomicBool>,
}

/// The turn that is under way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct InHand {
    pub(super) ticks: u64,
    pub(super) has_commands: bool,
    pub(super) builds: bool,
    pub(super) rewinds: bool,
}

enum Errand {
    Take(Turn),
    /// A copy that is no longer shown, as even freeing one takes time.
    Free(Arc<Prison>),
}

/// How many people there are.
pub(super) fn population(prison: &Prison) -> usize {
    Role::ALL.iter().map(|role| prison.headcount(*role)).sum()
}

impl Engine {
    /// Whether the prison runs on a thread of its own.
    pub(crate) fn is_threaded(&self) -> bool {
        self.thread.is_some()
    }

    /// The turn that is under way. No other can start until it is collected.
    pub(crate) fn in_hand(&self) -> Option<InHand> {
        self.thread.as_ref()?.in_hand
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
        if self.thread.is_none() && population(prison) < LARGE {
            return Some(take_turn(Arc::make_mut(prison), turn));
        }
        let thread = self.thread.get_or_insert_with(|| Thread::spawn(ctx, prison.clone()));
        thread.in_hand = Some(InHand {
            ticks: turn.ticks,
            has_commands: !turn.commands.is_empty(),
            builds: matches!(turn.commands.last(), Some(Command::Build(_))),
            rewinds: turn.rewind.is_some(),
        });
        thread.is_cut_short = turn.is_cut_short.clone();
        // What the player has ordered should show soon.
        let budget = if turn.commands.is_empty() { THREAD_BUDGET } else { THREAD_BUDGET / 16 };
        // If the thread has died, `collect` finds out.
        thread.errands.send(Errand::Take(Turn { budget, ..turn })).ok();
        None
    }

    /// Ends the turn that is under way after its present tick.
    pub(super) fn hurry(&self) {
        self.thread.iter().for_each(|thread| thread.is_cut_short.store(true, Ordering::Relaxed));
    }

    /// Replaces the prison with the thread's latest, if a turn has ended. It never waits.
    pub(super) fn collect(&mut self, prison: &mut Arc<Prison>) -> Option<Done> {
        let thread = self.thread.as_mut()?;
        match thread.results.try_recv() {
            Ok((done, latest)) => {
                thread.errands.send(Errand::Free(std::mem::replace(prison, latest))).ok();
                thread.in_hand = None;
                Some(done)
            }
            Err(mpsc::TryRecvError::Empty) => None,
            // Only a panic ends the thread, and the shell rescues the prison that comes with it.
            Err(mpsc::TryRecvError::Disconnected) => {
                std::panic::resume_unwind(self.thread.take()?.handle.join().err()?)
            }
        }
    }
}

impl Thread {
    /// It ends when the engine is dropped.
    fn spawn(ctx: &Context, start: Arc<Prison>) -> Self {
        let (ctx, (errands, inbox), (outbox, results)) =
            (ctx.clone(), mpsc::channel(), mpsc::channel());
        let handle = std::thread::spawn(move || {
            let mut prison = Arc::unwrap_or_clone(start);
            for errand in inbox {
                match errand {
                    Errand::Take(turn) => {
                        let done = take_and_digest(&mut prison, turn);
                        outbox.send((done, Arc::new(prison.clone()))).ok();
                        ctx.request_repaint();
                    }
                    Errand::Free(copy) => drop(copy),
                }
            }
        });
        Self { handle, errands, results, in_hand: None, is_cut_short: Arc::default() }
    }
}

fn take_and_digest(prison: &mut Prison, turn: Turn) -> Done {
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
    let (mut done, started) = (Done::default(), Instant::now());
    for command in turn.commands {
        match attempt(prison, Step::Command(command)) {
            Ok(()) => done.obeyed = true,
            Err(refusal) => done.refusals.push(refusal),
        }
    }
    match turn.rewind.map(|to| attempt(prison, Step::Rewind(to))) {
        Some(Ok(())) => return Done { rewound: true, ..done },
        Some(Err(refusal)) => done.refusals.push(refusal),
        None => done.command_time = started.elapsed(),
    }
    let (started, before) = (Instant::now(), alarm(prison));
    let is_alarming =
        |prison: &Prison| alarm(prison).iter().zip(before).any(|(now, then)| *now > then);
    let has_time =
        || started.elapsed() <= turn.budget && !turn.is_cut_short.load(Ordering::Relaxed);
    while done.ticks < turn.ticks && !done.alarmed && has_time() {
        done.refusals.extend(attempt(prison, Step::Tick).err());
        done.ticks += 1;
        done.alarmed = prison.now().0.is_multiple_of(Tick::MINUTE) && is_alarming(prison);
    }
    done.alarmed = is_alarming(prison);
    Done { tick_time: started.elapsed(), ..done }
}

/// Numbers that grow with a riot or a breakout, with debt, and with the career's end.
fn alarm(prison: &Prison) -> [Option<u64>; 3] {
    let mut incidents = prison.incidents();
    let grave =
        incidents.rfind(|it| matches!(it.kind, IncidentKind::Riot | IncidentKind::Breakout));
    let career = prison.career();
    [
        grave.map(|incident| incident.when.0 / ALARM_SPACING),
        career.and_then(|career| career.bankruptcy()).map(|when| when.0),
        career.and_then(|career| career.ending()).map(|(_, when)| when.0),
    ]
}
