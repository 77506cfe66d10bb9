//! The clock. It comes from `web-time`, because the standard library's clock panics in a browser.

use std::time::Duration;

use web_time::Instant;
pub use web_time::SystemTime;

/// Measures how long something takes.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch(Instant);

impl Stopwatch {
    /// Starts measuring now.
    pub fn start() -> Self {
        Self(Instant::now())
    }

    /// The time since it was started.
    pub fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }
}

/// How long ago a moment was, or zero if it lies in the future.
pub fn time_since(then: SystemTime) -> Duration {
    then.elapsed().unwrap_or_default()
}
