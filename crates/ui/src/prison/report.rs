//! What takes a look at everyone to find out.

use turnkey_grid::Pos;
use turnkey_prison::{Alert, AlertKind, PersonId, Prison, Progress, Status};

/// The state of the whole prison, as of the last second or the last command.
pub(super) struct Report {
    pub(super) status: Status,
    /// All but those about rooms, which the room list has room by room.
    pub(super) alerts: Vec<Alert>,
    /// The goals, and how many grants had been met when they were measured.
    pub(super) goals: (usize, Vec<Progress>),
    /// Those who are stuck or unruly, and where they were.
    pub(super) marked: Vec<(PersonId, Pos)>,
    /// Those whom the player has sent somewhere.
    pub(super) sent: usize,
}

impl Report {
    pub(super) fn of(prison: &Prison) -> Self {
        let marked = prison.people().filter(|person| person.is_stuck() || person.is_unruly());
        let mut inquiry = prison.inquiry();
        Self {
            status: inquiry.status(),
            alerts: inquiry
                .alerts()
                .into_iter()
                .filter(|alert| alert.kind != AlertKind::Room)
                .collect(),
            goals: (prison.career().map_or(0, |career| career.grants_met()), prison.goals()),
            marked: marked.map(|person| (person.id(), person.at())).collect(),
            sent: prison.people().filter(|person| person.is_sent()).count(),
        }
    }
}
