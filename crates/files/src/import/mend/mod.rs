//! Mends a prison where Prison Architect's rules and ours differ, and notes each change.

mod clearing;
mod enclosure;
mod furniture;
mod layout;
mod routes;
mod supply;
mod timetable;

use turnkey_grid::Pos;
use turnkey_prison::{Build, Role};

use super::Import;

pub(super) use routes::open_sectors;
pub(super) use timetable::bearable;

// Past this many changes, or this many steps toward them, the rest is left to the player, so that no file takes long.
const MAX_CHANGES: usize = 2000;
const MAX_STEPS: usize = 20_000;

/// What can be mended before anyone moves in.
pub(super) fn prepare(import: &mut Import) {
    enclosure::mend(import);
    enclosure::paint_halls(import);
    clearing::clear_ways(import);
    furniture::add_what_rooms_require(import);
    furniture::add_upper_bunks(import);
    furniture::add_beds(import);
    furniture::add_seats(import);
    supply::mend(import);
    timetable::mend(import);
    if !import.may_mend() {
        import.note_change(
            None,
            "Stopped mending, as there was too much to do. The alerts tell what is left.".into(),
        );
    }
}

impl Import<'_> {
    /// The number of prisoners in the file.
    fn headcount(&self) -> u32 {
        let roles = self.save.items_of("Objects").filter_map(|it| self.names.role(it.get("Type")?));
        roles.filter(|role| *role == Role::Prisoner).count() as u32
    }

    /// Counts a step, and says whether it may be taken.
    fn may_mend(&self) -> bool {
        self.steps.update(|steps| steps + 1);
        self.changes.len() < MAX_CHANGES
            && self.steps.get() < MAX_STEPS
            && !self.meter.is_cancelled()
    }

    /// Builds, and notes it if anything came of that. Returns whether it did.
    fn mend(&mut self, at: Pos, what: String, builds: impl IntoIterator<Item = Build>) -> bool {
        let is_changed =
            self.may_mend() && self.prison.build_all(builds).iter().any(|tally| tally.changed > 0);
        if is_changed {
            self.note_change(Some(at), what);
        }
        is_changed
    }
}
