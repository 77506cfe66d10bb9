//! What takes a look at everyone to find out.

use std::collections::BTreeMap;

use turnkey_grid::{Pos, Rect};
use turnkey_prison::{
    Alert, AlertKind, Build, Factor, Labour, Occurrence, PersonId, PersonRef, Prison,
    ProgrammeProgress, Progress, Role, Staffing, Stage, Status, Tally, TopicProgress, Tunnel,
};

/// Planning a connection is a search, so only so many of the alerts get one.
const MOST_CONNECTIONS: usize = 4;

/// The state of the whole prison, as of the last second or the last command.
pub(super) struct Report {
    pub(super) status: Status,
    /// All but those about rooms, which the room list has room by room, and those in `events`.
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
    /// What connecting would do for the objects that the first alerts blame, by their tiles.
    pub(super) connections: BTreeMap<Pos, Tally>,
    /// The events that are announced or on, the gravest first, each with its alert.
    pub(super) events: Vec<(Occurrence, Alert)>,
    pub(super) research: Vec<TopicProgress>,
    pub(super) programmes: Vec<ProgrammeProgress>,
    pub(super) labour: Vec<Labour>,
    /// The parts of a career's score.
    pub(super) score: Vec<Factor>,
}

impl Report {
    pub(super) fn of(prison: &Prison) -> Self {
        let marked = prison.people().filter(|person| person.is_stuck() || person.is_unruly());
        let mut marked: Vec<_> = marked.map(|person| (person.at(), person.id())).collect();
        marked.sort_unstable();
        let mut inquiry = prison.inquiry();
        let pending = prison.crises().iter().filter(|it| it.stage != Stage::Over);
        let mut events: Vec<_> = pending.map(|it| (*it, inquiry.event(*it))).collect();
        events.sort_by_key(|(it, alert)| (alert.severity, it.starts));
        let has_card = |alert: &Alert| events.iter().any(|(_, it)| it == alert);
        let mut alerts = inquiry.alerts();
        alerts.retain(|alert| alert.kind != AlertKind::Room && !has_card(alert));
        let unsupplied = alerts.iter().filter_map(|it| it.cause.unsupplied).take(MOST_CONNECTIONS);
        let connection = |at| (at, prison.plan(&Build::Connect { at }).tally().clone());
        Self {
            status: inquiry.status(),
            connections: unsupplied.map(connection).collect(),
            alerts,
            goals: (prison.career().map_or(0, |career| career.grants_met()), prison.goals()),
            marked,
            events,
            research: inquiry.research(),
            programmes: inquiry.programmes(),
            labour: inquiry.labour(),
            score: prison.score().unwrap_or_default(),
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
