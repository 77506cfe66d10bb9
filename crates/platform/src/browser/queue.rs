//! Background work on the page's only thread.
//!
//! Threads need headers that a plain static host does not send. So each queue runs as a coroutine,
//! which [`give_way`] suspends through WebAssembly's JavaScript Promise Integration. In a browser
//! that lacks that, each task runs to its end.

#![allow(deprecated, reason = "wasm-bindgen marks this feature so while it is experimental")]

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use js_sys::Promise;
use js_sys::futures::jspi_block_on_promise;
use wasm_bindgen::prelude::*;

use crate::Stopwatch;

/// How long work goes on before the page has a turn.
const SLICE: Duration = Duration::from_millis(12);

type Task = Box<dyn FnOnce() + Send>;

thread_local! {
    /// The queues that have tasks, and no coroutine yet.
    static WAITING: RefCell<VecDeque<TaskQueue>> = RefCell::default();
    /// When the running coroutine was last resumed. It is `None` while the page's own code runs.
    static RESUMED: Cell<Option<Stopwatch>> = Cell::default();
}

#[wasm_bindgen(raw_module = "./tasks.js")]
extern "C" {
    /// Has [`run_queue`] called once the page has had its turn.
    #[wasm_bindgen(js_name = startCoroutine)]
    fn start_coroutine();
    /// Settles once the page has had its turn. It is `None` where a coroutine cannot be suspended.
    #[wasm_bindgen(js_name = pause)]
    fn pause() -> Option<Promise>;
}

/// Runs tasks in order. They are done even if the queue is dropped.
#[derive(Default)]
pub(crate) struct TaskQueue(Arc<Mutex<Tasks>>);

#[derive(Default)]
struct Tasks {
    waiting: VecDeque<Task>,
    has_coroutine: bool,
}

impl std::fmt::Debug for TaskQueue {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("TaskQueue").finish_non_exhaustive()
    }
}

impl TaskQueue {
    pub(crate) fn push(&self, task: impl FnOnce() + Send + 'static) {
        let mut tasks = self.tasks();
        tasks.waiting.push_back(Box::new(task));
        if !std::mem::replace(&mut tasks.has_coroutine, true) {
            WAITING.with_borrow_mut(|queues| queues.push_back(Self(self.0.clone())));
            start_coroutine();
        }
    }

    /// The coroutine ends when this gives `None`.
    fn next(&self) -> Option<Task> {
        let mut tasks = self.tasks();
        tasks.has_coroutine = !tasks.waiting.is_empty();
        tasks.waiting.pop_front()
    }

    fn tasks(&self) -> MutexGuard<'_, Tasks> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The body of a coroutine: it does all the tasks of the queue that has waited longest.
#[wasm_bindgen(jspi, js_name = runQueue)]
#[allow(unreachable_pub, reason = "the page calls it")]
pub fn run_queue() {
    let Some(queue) = WAITING.with_borrow_mut(VecDeque::pop_front) else { return };
    RESUMED.set(Some(Stopwatch::start()));
    while let Some(task) = queue.next() {
        task();
        give_way();
    }
    RESUMED.set(None);
}

pub(crate) fn give_way() {
    if RESUMED.get().is_some_and(|resumed| resumed.elapsed() >= SLICE) {
        RESUMED.set(None);
        if let Some(turn_is_over) = pause() {
            _ = jspi_block_on_promise(&turn_is_over);
        }
        RESUMED.set(Some(Stopwatch::start()));
    }
}

/// Waiting would stop the very thread that does the work, so this does not wait.
pub(crate) fn receive_within<T>(receiver: &Receiver<T>, _: Duration) -> Option<T> {
    receiver.try_recv().ok()
}
