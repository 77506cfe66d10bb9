//! Background work whose result is polled.
//!
//! In a browser the work shares one thread with the page. So it must end by itself, and never sleep
//! or wait for the code that started it. If it is long, it must call [`give_way`] often.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread::Result;
use std::time::Duration;

use crate::system::{self, TaskQueue};

/// Lets a web page draw and take input, if background work has kept it waiting. Elsewhere it does nothing.
///
/// Other code may run meanwhile, so do not call it while holding a lock or filling a lazy value.
/// A [`Meter`](crate::Meter) calls it whenever it is asked whether to go on.
#[inline]
pub fn give_way() {
    system::give_way();
}

/// The result of some work, which may not be ready yet. Dropping the job does not stop the work.
#[derive(Debug)]
pub struct Job<T>(Receiver<Result<T>>);

/// Does jobs one at a time, in the order in which they were started.
#[derive(Debug, Default)]
pub struct Worker(TaskQueue);

impl Worker {
    /// Queues the work. `wake` is called when the result is ready, unless the job was dropped.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        wake: impl FnOnce() + Send + 'static,
    ) -> Job<T> {
        let (sender, receiver) = mpsc::channel();
        self.0.push(move || {
            if sender.send(catch_unwind(AssertUnwindSafe(work))).is_ok() {
                wake();
            }
        });
        Job(receiver)
    }

    /// Drops a value in the background, for one that takes long to free.
    pub fn discard(&self, value: impl Send + 'static) {
        self.0.push(move || drop(value));
    }
}

impl<T> Job<T> {
    /// The result if it is ready, or the payload if the work panicked. It never waits.
    /// The result is handed over once, and asking again gives an error.
    pub fn poll(&self) -> Option<Result<T>> {
        match self.0.try_recv() {
            Ok(result) => Some(result),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Box::new("the job has no result"))),
        }
    }

    /// As [`Self::poll`], but waits up to `timeout` for work that is still running. A browser cannot wait.
    pub fn wait(&self, timeout: Duration) -> Option<Result<T>> {
        system::receive_within(&self.0, timeout).or_else(|| self.poll())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_has_no_result_until_it_wakes_its_owner() {
        let ((release, released), (wake, woken)) = (mpsc::channel(), mpsc::channel());
        let work = move || released.recv().unwrap();
        let job = Worker::default().start(work, move || wake.send(()).unwrap());
        assert!(job.poll().is_none());
        release.send(7).unwrap();
        woken.recv().unwrap();
        assert_eq!(job.poll().unwrap().unwrap(), 7);
    }

    #[test]
    fn a_panic_reaches_the_owner_and_the_worker_goes_on_to_the_next_job() {
        let worker = Worker::default();
        let first = worker.start::<()>(|| std::panic::resume_unwind(Box::new(3_u8)), || ());
        let second = worker.start(|| 4, || ());
        assert_eq!(second.wait(Duration::MAX).unwrap().unwrap(), 4);
        assert_eq!(first.poll().unwrap().unwrap_err().downcast_ref(), Some(&3_u8));
    }
}
