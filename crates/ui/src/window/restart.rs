//! Recovering from a lost graphics device, by starting the program again on the autosave.
//!
//! eframe cannot give a window a new device, and its event loop does not survive the panic that
//! painting on a lost one causes.

use std::path::PathBuf;

use crate::dialogs::Notice;
use crate::safety_net::{NoAutosave, tell};
use crate::shell::{App, Stage};

/// The environment variable that tells a run how many restarts have led to it.
const RESTARTS: &str = "TURNKEY_RESTARTS";
/// The one that is set if the run before could not autosave its unsaved work.
const WORK_LOST: &str = "TURNKEY_WORK_LOST";
/// A driver that goes on failing would otherwise restart the program for ever.
const MOST_RESTARTS: u8 = 3;
const ADVICE: &str =
    "If it happens again, choose lower graphics in the settings, or update the driver.";

fn restarts() -> u8 {
    std::env::var(RESTARTS).ok().and_then(|count| count.parse().ok()).unwrap_or(0)
}

/// Starts the program again, or else ends it.
pub(super) fn restart(autosave: Result<PathBuf, NoAutosave>) {
    let cause = match restarts() {
        count @ ..MOST_RESTARTS => turnkey_platform::restart(|command| {
            command.env(RESTARTS, (count + 1).to_string()).env_remove(WORK_LOST);
            match autosave {
                Ok(path) => _ = command.arg(path),
                Err(NoAutosave::WorkLost) => _ = command.env(WORK_LOST, "1"),
                Err(NoAutosave::NothingLost) => {}
            }
        })
        .to_string(),
        _ => format!("it has done so {MOST_RESTARTS} times already"),
    };
    tell(&format!("Turnkey did not start again: {cause}. Continue opens your newest save."));
    std::process::exit(1);
}

/// If this run follows a restart, tells the player what became of their game.
pub(super) fn resume(app: &mut App) {
    if restarts() == 0 {
        return;
    }
    if let Stage::Game(session) = &mut app.stage {
        // Only an autosave holds it, and later ones will take that one's place.
        session.mark_unsaved();
    }
    let summary = summary(app.session().is_some(), std::env::var_os(WORK_LOST).is_some());
    let details = format!("The graphics driver stopped working. {ADVICE}");
    app.pop_up(Notice::new("Turnkey had to restart", summary.into(), details));
}

fn summary(has_game: bool, is_work_lost: bool) -> &'static str {
    match (has_game, is_work_lost) {
        (true, _) => "Your game was autosaved, and is open again.",
        (false, true) => {
            "Your game could not be autosaved, so your unsaved work was lost. \
             Continue opens your newest save."
        }
        (false, false) => "Your saves are unharmed, and Continue opens the newest.",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_notice_says_when_unsaved_work_was_lost() {
        assert!(summary(false, true).contains("unsaved work was lost"));
        assert!(!summary(false, false).contains("lost") && !summary(true, false).contains("lost"));
    }
}
