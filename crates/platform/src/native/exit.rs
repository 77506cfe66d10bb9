//! A last chance to save, however the program is ended.

use std::cell::RefCell;
use std::io;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use crate::{Ending, Worker};

/// The program ends after this long even if the hook has not returned, as on a disk that hangs.
const PATIENCE: Duration = Duration::from_secs(15);

/// Runs the hook on a thread of its own, because the one that is ending may have lost its
/// thread-local values, and a second panic there would abort the program.
struct Hook {
    worker: Worker,
    work: Arc<dyn Fn(Ending) + Send + Sync>,
}

impl Hook {
    fn run(&self, ending: Ending) {
        let work = self.work.clone();
        self.worker.start(move || work(ending), || ()).wait(PATIENCE);
    }
}

/// The C library's `exit` unwinds nothing, but glibc's drops the calling thread's thread-local values.
struct RunOnDrop(Arc<Hook>);

impl Drop for RunOnDrop {
    fn drop(&mut self) {
        self.0.run(Ending::Exit);
    }
}

thread_local! {
    static AT_EXIT: RefCell<Option<RunOnDrop>> = const { RefCell::new(None) };
}

/// Has `hook` called, and waited for, before the program ends. Call this once, on the main thread.
///
/// The hook may be called more than once. After an error it is called for all but signals.
pub fn before_ending(hook: impl Fn(Ending) + Send + Sync + 'static) -> io::Result<()> {
    let hook = Arc::new(Hook { worker: Worker::default(), work: Arc::new(hook) });
    AT_EXIT.set(Some(RunOnDrop(hook.clone())));
    let (main, report, on_panic) =
        (std::thread::current().id(), std::panic::take_hook(), hook.clone());
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        if std::thread::current().id() == main {
            on_panic.run(Ending::Panic);
        }
    }));
    catch_signals(hook)
}

#[cfg(unix)]
fn catch_signals(hook: Arc<Hook>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    // A program that `nohup` started must go on when its terminal closes.
    let hangup = Some(SIGHUP).filter(|signal| !is_ignored(*signal));
    let wanted = [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hangup);
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    std::thread::Builder::new().name("signals".into()).spawn(move || {
        for signal in signals.forever() {
            hook.run(Ending::Signal);
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

/// Whether the program was started with a signal ignored. Only Linux tells that to safe code.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|digits| u128::from_str_radix(digits.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}

#[cfg(windows)]
fn catch_signals(hook: Arc<Hook>) -> io::Result<()> {
    const INTERRUPTED: i32 = 130;
    let handler = move || {
        hook.run(Ending::Signal);
        std::process::exit(INTERRUPTED);
    };
    ctrlc::set_handler(handler).map_err(io::Error::other)
}

#[cfg(not(any(unix, windows)))]
fn catch_signals(_: Arc<Hook>) -> io::Result<()> {
    Ok(())
}

/// Replaces this program with a new run of it, whose arguments `prepare` sets. It returns only
/// if that fails.
pub fn restart(prepare: impl FnOnce(&mut Command)) -> io::Error {
    let mut command = match std::env::current_exe() {
        Ok(program) => Command::new(program),
        Err(error) => return error,
    };
    prepare(&mut command);
    #[cfg(unix)]
    return std::os::unix::process::CommandExt::exec(&mut command);
    #[cfg(not(unix))]
    match command.spawn() {
        Ok(_) => std::process::exit(0),
        Err(error) => error,
    }
}
