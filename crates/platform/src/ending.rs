/// What is ending the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Ctrl+C, a closed terminal, or a request to terminate. The main thread is still running.
    Signal,
    /// The main thread is ending, or has called `exit`, as Xlib does when it loses the display.
    Exit,
    /// The main thread has panicked. The panic may yet be caught.
    Panic,
}
