//! Brings a snapshot of an older format up to date, one format at a time.
//!
//! A new field gets `#[serde(default)]`, and a renamed one keeps its saved name, so that every old
//! snapshot can be read. The steps here then fill in whatever a default would get wrong.

use super::Snapshot;

/// The step from each format to the next, starting with that from 1 to 2. Add one at the end
/// whenever a release saves something new, and freeze a sample of the new format in the tests.
const STEPS: &[fn(&mut Snapshot)] = &[fill_the_board];

pub(super) const FORMAT: u32 = STEPS.len() as u32 + 1;

/// Format 1 did not write its number.
pub(super) fn first_format() -> u32 {
    1
}

pub(super) fn migrate(snapshot: &mut Snapshot, format: u32) -> Result<(), String> {
    let due = format.checked_sub(1).and_then(|done| STEPS.get(done as usize..));
    let unknown =
        || format!("its prison has format {format}, and this version reads 1 to {FORMAT}");
    due.ok_or_else(unknown)?.iter().for_each(|step| step(snapshot));
    Ok(())
}

/// Format 1 had no board. Its people and floors say what work was waiting.
fn fill_the_board(Snapshot { state, .. }: &mut Snapshot) {
    for work in state.implied_work().collect::<Vec<_>>() {
        state.board.post(work, state.tick);
    }
}
