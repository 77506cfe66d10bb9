//! Faults in a file, as the window shows them.

use turnkey_files::source::{Diagnostic, Style};

/// More faults than this would bury the first, which is the one to mend.
const MOST_SHOWN: usize = 20;

/// Each fault with its line of the file, for a font of fixed width.
pub(crate) fn report(faults: &[Diagnostic]) -> String {
    let shown = faults.iter().take(MOST_SHOWN).map(|fault| fault.render(Style::Plain));
    let rest = faults.len().saturating_sub(MOST_SHOWN);
    let more = (rest > 0).then(|| format!("And {rest} more."));
    shown.chain(more).collect::<Vec<_>>().join("\n\n")
}
