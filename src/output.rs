//! How commands print and end.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use turnkey_files::source::{Diagnostic, Style};

/// Why a command ends with status 1.
pub(crate) enum Failure {
    /// Faults in a file. With none, the command has said all there is to say.
    Input(Vec<Diagnostic>),
    Other(String),
    /// Whoever read the output has stopped, as `head` does.
    Unread,
}

impl From<Vec<Diagnostic>> for Failure {
    fn from(faults: Vec<Diagnostic>) -> Self {
        Self::Input(faults)
    }
}

impl From<Diagnostic> for Failure {
    fn from(fault: Diagnostic) -> Self {
        Self::Input(vec![fault])
    }
}

/// Prints a line at once. Unlike `println!`, it does not panic on a closed pipe.
pub(crate) fn say(line: impl Display) -> Result<(), Failure> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    writeln!(out, "{line}").and_then(|()| out.flush()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::Unread,
        _ => Failure::Other(format!("cannot write the output: {error}")),
    })
}

/// Prints a line to standard error, if that can be done.
pub(crate) fn tell(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}

/// A path as someone would type it after a command.
pub(crate) fn typed(path: &Path) -> String {
    let name = path.display().to_string().replace(char::is_control, "?");
    if name.contains(' ') { format!("\"{name}\"") } else { name }
}

pub(crate) fn warn(warnings: &[String]) {
    warnings.iter().for_each(|warning| tell(format_args!("warning: {warning}")));
}

pub(crate) fn finish(result: Result<(), Failure>) -> ExitCode {
    match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Input(faults)) => {
            faults.iter().for_each(|fault| tell(fault.render(Style::of(&io::stderr()))))
        }
        Err(Failure::Other(message)) => tell(format_args!("error: {message}")),
        Err(Failure::Unread) => {}
    }
    ExitCode::FAILURE
}
