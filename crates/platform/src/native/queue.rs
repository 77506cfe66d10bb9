use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

type Task = Box<dyn FnOnce() + Send>;

/// Runs tasks in order, on a thread that ends once the queue is dropped and its tasks are done.
#[derive(Debug)]
pub(crate) struct TaskQueue(Sender<Task>);

impl Default for TaskQueue {
    fn default() -> Self {
        let (sender, tasks) = mpsc::channel::<Task>();
        std::thread::spawn(move || tasks.into_iter().for_each(|task| task()));
        Self(sender)
    }
}

impl TaskQueue {
    pub(crate) fn push(&self, task: impl FnOnce() + Send + 'static) {
        // If the thread has died, the task is dropped, and its job reports that.
        _ = self.0.send(Box::new(task));
    }
}

/// The system shares the processor among threads by itself.
#[inline]
pub(crate) fn give_way() {}

pub(crate) fn receive_within<T>(receiver: &Receiver<T>, timeout: Duration) -> Option<T> {
    receiver.recv_timeout(timeout).ok()
}
