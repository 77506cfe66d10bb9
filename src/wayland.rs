//! Keeps a graphics driver from complaining of a display that nobody asked for.

/// Mesa asks Wayland which card to prefer, even to draw without a window, and on a server Wayland's
/// library then prints that `XDG_RUNTIME_DIR` is not set. It is silent about a display with an
/// absolute path. Safe Rust cannot set its own environment, so the program starts again with that.
/// If it cannot, it carries on.
#[cfg(target_os = "linux")]
pub(crate) fn hush() {
    use std::os::unix::process::CommandExt;
    use std::{env, process};

    let is_unset = |name| env::var_os(name).is_none();
    if is_unset("XDG_RUNTIME_DIR")
        && is_unset("WAYLAND_DISPLAY")
        && let Ok(program) = env::current_exe()
    {
        let mut again = process::Command::new(program);
        _ = again.args(env::args_os().skip(1)).env("WAYLAND_DISPLAY", "/dev/null").exec();
    }
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn hush() {}
