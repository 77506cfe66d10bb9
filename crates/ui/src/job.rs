//! Background work that repaints the window when it ends.

use std::time::Duration;

use eframe::egui::Context;
use turnkey_platform::Worker;

/// The result of some work that may fail, which may not be ready yet.
pub(crate) struct Job<T>(turnkey_platform::Job<Result<T, String>>);

impl<T: Send + 'static> Job<T> {
    /// Starts the work. It must end by itself, and if it is long, give way to a web page as it goes.
    pub(crate) fn start(
        ctx: &Context,
        work: impl FnOnce() -> Result<T, String> + Send + 'static,
    ) -> Self {
        let ctx = ctx.clone();
        Self(Worker::default().start(work, move || ctx.request_repaint()))
    }

    /// The result, if it is ready within the timeout. A panic in the work becomes an error.
    pub(crate) fn wait(&self, timeout: Duration) -> Option<Result<T, String>> {
        let result = self.0.wait(timeout)?;
        Some(result.unwrap_or_else(|_| Err("a fault in Turnkey stopped it".into())))
    }
}
