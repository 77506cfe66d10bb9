//! What happens after a panic: the game is rescued, and the player is told where it went.
//!
//! Every change to a game goes through [`attempt`] or [`play`], which know the step that failed and
//! send it up with the panic. After any other panic the game is whole, and its screen hands it over.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

use eframe::egui::Context;
use turnkey_dungeon::{Command, Event};
use turnkey_files::dungeon::Adventure;
use turnkey_files::rescue::{Step, Wreck};
use turnkey_prison::{Event as PrisonEvent, Prison, Refusal, Setup};

use super::title::Title;
use super::{App, Stage};
use crate::dialogs::Notice;
use crate::screen::{Destination, Request};

/// After more panics in a row than this, not even a message can be shown.
const MOST_FAILED_FRAMES: u8 = 3;

type Panic = Box<dyn Any + Send>;

/// The payload of a panic that happened during a change to a game. The shell catches it.
struct Crash {
    wreck: Wreck,
    cause: String,
}

/// Takes a step in a prison, and returns its events.
pub(crate) fn attempt(prison: &mut Prison, step: Step) -> Result<Vec<PrisonEvent>, Refusal> {
    let whole_at = prison.now();
    // Rewinding cuts the past short, and the rescue needs all of it.
    let copy = matches!(step, Step::Rewind(_)).then(|| prison.clone());
    let work = || {
        #[cfg(test)]
        crate::tests::rescue::plant_in_prison(prison, &step);
        let mut events = Vec::new();
        step.clone().take_with(prison, |event| events.push(event)).map(|()| events)
    };
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        // It is moved and not cloned, as the panic may have poisoned its locks.
        let field = Prison::new(Setup::new(8, 8)).expect("that is a legal size");
        let broken = copy.unwrap_or_else(|| std::mem::replace(prison, field));
        crash(Wreck::of_prison(Arc::new(broken), whole_at, Some(step)), &panic)
    })
}

/// Plays a command in a dungeon.
pub(crate) fn play(adventure: &mut Adventure, command: Command) -> Vec<Event> {
    let before = adventure.clone();
    let work = || {
        let events = adventure.game.play(command);
        #[cfg(test)]
        crate::tests::rescue::plant_in_dungeon(&adventure.game);
        events
    };
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|panic| crash(Wreck::of_dungeon(before, Some(command)), &panic))
}

fn crash(wreck: Wreck, panic: &Panic) -> ! {
    resume_unwind(Box::new(Crash { wreck, cause: cause_of(panic) }))
}

fn cause_of(panic: &Panic) -> String {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("an unknown fault").to_owned()
}

impl App {
    /// Runs a frame. After a panic the player is told, at the title screen, and any game is rescued.
    pub(super) fn guard(&mut self, ctx: &Context, frame: impl FnOnce(&mut Self)) {
        self.safety_net.begin_frame();
        match catch_unwind(AssertUnwindSafe(|| frame(self))) {
            Ok(()) => self.failed_frames = 0,
            // Drawing on a lost device panics. The game is whole, and the safety net takes it.
            Err(panic) if self.safety_net.has_lost_device() && !panic.is::<Crash>() => {}
            Err(panic) => self.recover(ctx, panic),
        }
        // A player who is quitting has saved, or has chosen not to.
        let session = self.session().filter(|_| !self.is_quitting);
        let game = session.map(|session| session.open_game(&self.services));
        let editor =
            self.editor().filter(|editor| !self.is_quitting && editor.project.is_unsaved());
        self.safety_net.hold_edits(editor.map(|editor| editor.project.snapshot()));
        self.safety_net.end_frame(game);
    }

    fn recover(&mut self, ctx: &Context, panic: Panic) {
        self.failed_frames += 1;
        if self.editor().is_some() {
            let crash = panic.downcast_ref::<Crash>().map(|crash| crash.cause.clone());
            return self.recover_editor(ctx, &crash.unwrap_or_else(|| cause_of(&panic)));
        }
        let Some(session) = self.session() else { return self.recover_title(ctx, panic) };
        let crash = panic.downcast::<Crash>().map_or_else(
            |panic| Crash { wreck: session.screen.wreck(), cause: cause_of(&panic) },
            |crash| *crash,
        );
        let (summary, details) = self.rescue(crash);
        self.opening = None;
        self.handle(ctx, Request::Abandon(Destination::Title));
        self.popups.push(Box::new(Notice::new("A bug stopped the game", summary.into(), details)));
    }

    /// Recovers from a panic at the title screen. The first panic removes the prison behind the menu,
    /// and the next one closes the dialogs.
    fn recover_title(&mut self, ctx: &Context, panic: Panic) {
        let cause =
            panic.downcast_ref().map_or_else(|| cause_of(&panic), |it: &Crash| it.cause.clone());
        let summary = "Sorry. No game was open, and your saves are unharmed.";
        if self.failed_frames > MOST_FAILED_FRAMES {
            eprintln!("A bug stopped Turnkey. {summary} The fault: {cause}");
            resume_unwind(panic);
        }
        if !matches!(&self.stage, Stage::Title(title) if title.has_showcase()) {
            self.popups.clear();
        }
        (self.stage, self.opening) = (Stage::Title(Box::new(Title::bare(&self.services))), None);
        let details = format!("The fault: {cause}");
        self.pop_up(Notice::new("Something went wrong", summary.into(), details));
        ctx.request_repaint();
    }

    /// Gives a summary and the details for the player. They also go to the terminal, should the window not last.
    fn rescue(&self, Crash { wreck, cause }: Crash) -> (&'static str, String) {
        let name = self.session().map_or("", |session| session.name());
        let (summary, details) = match wreck.rescue(&self.services.saves, name, &cause) {
            Ok(rescued) => {
                let script = rescued.script.map(|script| {
                    format!("\n\nFor a bug report, this script repeats it:\n{}", script.display())
                });
                (
                    "Sorry. Your game was rescued, and Continue opens it.",
                    format!(
                        "It is saved as:\n{}{}",
                        rescued.save.display(),
                        script.unwrap_or_default()
                    ),
                )
            }
            Err(error) => (
                "Sorry. Your saves are unharmed, and Continue opens the newest.",
                format!("The game could not be rescued: {error}."),
            ),
        };
        eprintln!("{summary} {details}");
        (summary, format!("{details}\n\nThe fault: {cause}"))
    }
}

/// A panic outside our frames, as in a graphics driver, takes the window with it.
impl Drop for App {
    fn drop(&mut self) {
        if let (true, Stage::Game(session)) = (std::thread::panicking(), &self.stage) {
            let cause = "a fault in the window system or the graphics driver".to_owned();
            self.rescue(Crash { wreck: session.screen.wreck(), cause });
        }
    }
}
