//! Autosaving the open game when the program is ended from outside, or loses its graphics device.
//!
//! Such an ending may come on any thread, and may never return to our code. So between frames a
//! copy of the game waits here. It is let go during a frame, or each change would have to copy
//! what the two share.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use eframe::egui::Context;
use eframe::wgpu::Device;
use turnkey_editor::Snapshot;
use turnkey_files::SaveFolder;
use turnkey_platform::Ending;

use crate::autosave::OpenGame;

/// How long a signal waits for a frame to end.
const LONGEST_FRAME: Duration = Duration::from_secs(8);

/// Keeps the open game within reach of whatever ends the program. Clones share it.
#[derive(Clone)]
pub(crate) struct SafetyNet(Arc<Shared>);

/// What to do once the device is lost. It is given the autosave of the open game, if there is one.
type Recovery = Box<dyn Fn(Result<PathBuf, NoAutosave>) + Send + Sync>;

/// What it means for the player that there is no autosave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoAutosave {
    /// No game was open, or it had no changes.
    NothingLost,
    WorkLost,
}

struct Shared {
    saves: SaveFolder,
    state: Mutex<State>,
    frame_ended: Condvar,
    /// The editor's files as they were after the last frame, if some of them are not saved.
    edits: Mutex<Option<Snapshot>>,
    /// Why the device was lost, once it has been.
    loss: OnceLock<String>,
    recovery: OnceLock<Recovery>,
}

enum State {
    InFrame,
    BetweenFrames(Option<OpenGame>),
}

impl SafetyNet {
    /// One that autosaves into this folder.
    pub(crate) fn new(saves: SaveFolder) -> Self {
        Self(Arc::new(Shared {
            saves,
            state: Mutex::new(State::BetweenFrames(None)),
            frame_ended: Condvar::new(),
            edits: Mutex::default(),
            loss: OnceLock::new(),
            recovery: OnceLock::new(),
        }))
    }

    /// Lets go of the game, which is about to change.
    pub(crate) fn begin_frame(&self) {
        *self.state() = State::InFrame;
    }

    /// Holds the game until the next frame.
    pub(crate) fn end_frame(&self, game: Option<OpenGame>) {
        *self.state() = State::BetweenFrames(game);
        self.0.frame_ended.notify_all();
        if self.has_lost_device() {
            self.recover();
        }
    }

    /// Holds the editor's unsaved work until it is replaced.
    pub(crate) fn hold_edits(&self, edits: Option<Snapshot>) {
        *self.0.edits.lock().unwrap_or_else(PoisonError::into_inner) = edits;
    }

    fn set_edits_aside(&self) {
        let mut edits = self.0.edits.lock().unwrap_or_else(PoisonError::into_inner);
        match edits.take().map(|edits| edits.set_aside()) {
            Some(Ok(())) => {
                tell("Your unsaved edits are kept, and come back when you edit this dungeon again.")
            }
            Some(Err(error)) => tell(&format!("Your unsaved edits could not be kept: {error}")),
            None => {}
        }
    }

    /// Has `recovery` called once the device is lost and the game is autosaved.
    pub(crate) fn watch_device(
        &self,
        device: &Device,
        ctx: &Context,
        recovery: impl Fn(Result<PathBuf, NoAutosave>) + Send + Sync + 'static,
    ) {
        _ = self.0.recovery.set(Box::new(recovery));
        let (shared, ctx) = (self.0.clone(), ctx.clone());
        device.set_device_lost_callback(move |reason, message| {
            _ = shared.loss.set(format!("{reason:?}. {message}"));
            ctx.request_repaint();
        });
    }

    /// Whether nothing can be drawn any more.
    pub(crate) fn has_lost_device(&self) -> bool {
        self.0.loss.get().is_some()
    }

    /// Autosaves any unsaved work.
    pub(crate) fn on_ending(&self, ending: Ending) {
        let is_in_frame = |state: &mut State| matches!(state, State::InFrame);
        let mut state = self.state();
        if ending == Ending::Signal {
            let waited = self.0.frame_ended.wait_timeout_while(state, LONGEST_FRAME, is_in_frame);
            state = waited.unwrap_or_else(PoisonError::into_inner).0;
        }
        self.set_edits_aside();
        // A panic inside a frame is the shell's to rescue, as the game may be half changed.
        let State::BetweenFrames(game) = &mut *state else { return };
        if ending == Ending::Panic && self.has_lost_device() {
            // egui panics when it paints on a device that was lost since the frame ended.
            drop(state);
            return self.recover();
        }
        // The lock is held while writing, so that a second ending waits for the first.
        if let Some(game) = game.take_if(|game| game.is_unsaved) {
            self.autosave(game);
        }
    }

    /// Autosaves any unsaved work, for a tab that is hidden or closing. After a panic it keeps only the edits.
    ///
    /// The tab may come back, so the edits stay held. The same game is not written twice, or a few
    /// changes of tab would push out every earlier autosave. The page reports a failure to store.
    pub(crate) fn on_leaving(&self) {
        let edits = self.0.edits.lock().unwrap_or_else(PoisonError::into_inner).clone();
        edits.iter().for_each(|edits| _ = edits.set_aside());
        // The game may be one tick from the same panic, and each retry would push out a sound autosave.
        if std::thread::panicking() {
            return;
        }
        let State::BetweenFrames(game) = &mut *self.state() else { return };
        if let Some(game) = game.take_if(|game| game.is_unsaved && !game.is_autosaved()) {
            self.autosave(game);
        }
    }

    fn recover(&self) {
        let cause = self.0.loss.get().map_or("", |cause| cause.trim_end());
        tell(&format!("The graphics device was lost: {cause}"));
        self.set_edits_aside();
        let autosave = self.hand_over();
        if let Some(recovery) = self.0.recovery.get() {
            recovery(autosave);
        }
    }

    /// Even a game with no changes is autosaved, as that is how the next window gets it.
    fn hand_over(&self) -> Result<PathBuf, NoAutosave> {
        let mut state = self.state();
        let State::BetweenFrames(game) = &mut *state else { return Err(NoAutosave::NothingLost) };
        let game = game.take().ok_or(NoAutosave::NothingLost)?;
        let failure = if game.is_unsaved { NoAutosave::WorkLost } else { NoAutosave::NothingLost };
        self.autosave(game).ok_or(failure)
    }

    fn autosave(&self, game: OpenGame) -> Option<PathBuf> {
        let written = game.autosave(&self.0.saves);
        tell(&match &written {
            Ok(path) => format!("Your game was autosaved as {}", path.display()),
            Err(error) => format!("Your game could not be autosaved: {error}"),
        });
        written.ok()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Writes a line to the terminal. Unlike `eprintln!`, it does not panic if that has been closed.
pub(crate) fn tell(line: &str) {
    _ = writeln!(io::stderr(), "{line}");
}

#[cfg(test)]
mod tests {
    use turnkey_files::{Opening, open, write_atomically};

    use super::*;
    use crate::autosave::Autosaved;

    #[test]
    fn a_failed_autosave_loses_work_only_if_some_was_unsaved() {
        let home = tempfile::tempdir().unwrap();
        let script = home.path().join("a.tk");
        write_atomically(&script, b"new 8").unwrap();
        // No folder can be made inside a file.
        let net = SafetyNet::new(SaveFolder::new(script.join("saves")));
        assert_eq!(net.hand_over(), Err(NoAutosave::NothingLost));
        for (is_unsaved, outcome) in
            [(true, NoAutosave::WorkLost), (false, NoAutosave::NothingLost)]
        {
            let save = open(&script, &Opening::default()).unwrap().game.to_save();
            let snapshot = Box::new(move || save);
            net.end_frame(Some(OpenGame {
                name: "a".into(),
                is_unsaved,
                revision: 0,
                autosaved: Autosaved::at(0),
                snapshot,
            }));
            assert_eq!(net.hand_over(), Err(outcome));
        }
    }
}
