//! Work on another thread.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use eframe::egui::Context;

/// A result on its way. The window wakes when it comes.
pub(crate) struct Job<T>(Receiver<Result<T, String>>);

impl<T: Send + 'static> Job<T> {
    /// Starts the work.
    pub(crate) fn start(
        ctx: &Context,
        work: impl FnOnce() -> Result<T, String> + Send + 'static,
    ) -> Self {
        let (ctx, (sender, receiver)) = (ctx.clone(), mpsc::channel());
        std::thread::spawn(move || {
            // Nobody listens if the player has cancelled.
            if sender.send(work()).is_ok() {
                ctx.request_repaint();
            }
        });
        Self(receiver)
    }

    /// The result, if it comes within so long.
    pub(crate) fn wait(&self, patience: Duration) -> Option<Result<T, String>> {
        match self.0.recv_timeout(patience) {
            Ok(result) => Some(result),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => {
                Some(Err("a fault in Turnkey stopped it".into()))
            }
        }
    }
}
