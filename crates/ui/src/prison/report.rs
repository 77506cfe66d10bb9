//! What takes a look at everyone to find out.

use turnkey_grid::{Pos, Rect};
use turnkey_prison::{
    Alert, AlertKind, Build, PersonId, PersonRef, Prison, Progress, Role, Staffing, Status, Tally,
    Tunnel,
};

/// The state of the whole prison, as of the last second or the last command.
pub(super) struct Report {
    pub(super) status: Status,
    /// All but those about rooms, which the room list has room by room.
    pub(super) alerts: Vec<Alert>,
    /// The goals, and how many grants had been met when they were measured.
    pub(super) goals: (usize, Vec<Progress>),
    /// Those who are stuck or unruly, in the order of where they were.
    marked: Vec<(Pos, PersonId)>,
    /// Those whom the player has sent somewhere.
    pub(super) sent: usize,
    pub(super) tunnels: Vec<Tunnel>,
    pub(super) beats: Vec<Staffing>,
    /// The prison's own guards, without any outside help.
    pub(super) guards: usize,
    /// How many officers would come against a riot that is on, and their price.
    pub(super) help: Option<(u32, i64)>,
    /// What repairing everything would do.
    pub(super) repairs: Tally,
}

impl Report {
    pub(super) fn of(prison: &Prison) -> Self {
        let marked = prison.people().filter(|person| person.is_stuck() || person.is_unruly());
        let mut marked: Vec<_> = marked.map(|person| (person.at(), person.id())).collect();
        marked.sort_unstable();
        let mut inquiry = prison.inquiry();
        Self {
            status: inquiry.status(),
            alerts: inquiry
                .alerts()
                .into_iter()
                .filter(|alert| alert.kind != AlertKind::Room)
                .collect(),
            goals: (prison.career().map_or(0, |career| career.grants_met()), prison.goals()),
            marked,
            beats: prison.beats(),
            guards: prison.headcount(Role::Guard)
                - prison.people().filter(PersonRef::is_outside_help).count(),
            help: prison.price_of_help(),
            repairs: prison.plan(&Build::Repair { at: None }).tally().clone(),
            tunnels: prison.tunnels(),
            sent: prison.people().filter(|person| person.is_sent()).count(),
        }
    }

    /// Those who were stuck or unruly on some tiles.
    pub(super) fn marked_in(&self, tiles: Rect, level: i32) -> impl Iterator<Item = PersonId> {
        let first = self.marked.partition_point(|(at, _)| *at < tiles.min().on(level));
        let rows =
            self.marked[first..].iter().take_while(move |(at, _)| *at <= tiles.max().on(level));
        rows.filter(move |(at, _)| tiles.contains(at.point())).map(|(_, id)| *id)
    }
}
