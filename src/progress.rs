//! Shows on a terminal that long work is going on.

use std::io::IsTerminal;
use std::path::Path;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use turnkey_files::source::Diagnostic;
use turnkey_files::{Meter, Opened, Opening};

use crate::output::warn;

/// Work that is done sooner shows nothing.
const SHOW_AFTER: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(100);

/// Opens a file, perhaps in a room or as a career, and prints its warnings and what was changed.
pub(crate) fn open(
    path: &Path,
    room: Option<&str>,
    career: bool,
) -> Result<Opened, Vec<Diagnostic>> {
    let opened = open_quietly(path, room, career)?;
    warn(&opened.warnings);
    warn(
        &opened
            .import
            .iter()
            .flat_map(|it| &it.changes)
            .map(ToString::to_string)
            .collect::<Vec<_>>(),
    );
    Ok(opened)
}

pub(crate) fn open_quietly(
    path: &Path,
    room: Option<&str>,
    career: bool,
) -> Result<Opened, Vec<Diagnostic>> {
    let mut opening = Opening::default();
    (opening.room, opening.career) = (room.map(str::to_owned), career);
    showing("opening", &opening.meter, |_| turnkey_files::open(path, &opening))
}

/// Does work of unknown length under a spinner.
pub(crate) fn spinning<T>(what: &'static str, work: impl FnOnce() -> T) -> T {
    showing(what, &Meter::default(), |_| work())
}

/// Does the work under a spinner, which becomes a bar while the meter knows how far it has come.
/// The work is given the bar, so that it can print in between.
#[allow(clippy::disallowed_methods, reason = "a terminal always has threads to draw with")]
pub(crate) fn showing<T>(
    what: &'static str,
    meter: &Meter,
    work: impl FnOnce(&ProgressBar) -> T,
) -> T {
    let bar = &ProgressBar::hidden().with_message(what);
    if !std::io::stderr().is_terminal() {
        return work(bar);
    }
    let (working, finished) = channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let is_running = |wait| finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if is_running(SHOW_AFTER) {
                draw(bar, meter.reading());
                bar.set_draw_target(ProgressDrawTarget::stderr());
                while is_running(REDRAW) {
                    draw(bar, meter.reading());
                }
                bar.finish_and_clear();
            }
        });
        let _working = working;
        work(bar)
    })
}

fn draw(bar: &ProgressBar, reading: Option<(u64, u64)>) {
    let template = match reading {
        Some(_) => "{msg} {wide_bar} {percent}%, {eta} left",
        None => "{spinner} {msg}, {elapsed}",
    };
    bar.set_style(
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner()),
    );
    if let Some((done, total)) = reading {
        let is_new = bar.length() != Some(total);
        bar.set_length(total);
        bar.set_position(done);
        if is_new {
            // What was done before the bar came must not count as speed.
            bar.reset_eta();
        }
    }
    bar.tick();
}
