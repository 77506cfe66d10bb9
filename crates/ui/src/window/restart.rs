//! Recovering from a lost graphics device, by starting the program again on the autosave.
//!
//! eframe cannot give a window a new device, and its event loop does not survive the panic that
//! painting on a lost one causes.

use std::path::PathBuf;

use super::safety_net::tell;
use crate::dialogs::Notice;

/// The environment variable that tells a run how many restarts have led to it.
const RESTARTS: &str = "TURNKEY_RESTARTS";
/// A driver that goes on failing would otherwise restart the program for ever.
const MOST_RESTARTS: u8 = 3;
const ADVICE: &str =
    "If it happens again, choose lower graphics in the settings, or update the driver.";

fn restarts() -> u8 {
    std::env::var(RESTARTS).ok().and_then(|count| count.parse().ok()).unwrap_or(0)
}

/// Starts the program again, or else ends it.
pub(super) fn restart(autosave: Option<PathBuf>) {
    let cause = match restarts() {
        count @ ..MOST_RESTARTS => turnkey_platform::restart(|command| {
            command.args(autosave).env(RESTARTS, (count + 1).to_string());
        })
        .to_string(),
        _ => format!("it has done so {MOST_RESTARTS} times already"),
    };
    tell(&format!("Turnkey did not start again: {cause}. Continue opens your newest save."));
    std::process::exit(1);
}

/// What to tell the player, if this run follows a restart.
pub(super) fn notice(has_game: bool) -> Option<Notice> {
    let summary = match has_game {
        true => "Your game was autosaved, and is open again.",
        false => "Your saves are unharmed, and Continue opens the newest.",
    };
    let details = format!("The graphics driver stopped working. {ADVICE}");
    (restarts() > 0).then(|| Notice::new("Turnkey had to restart", summary.into(), details))
}
