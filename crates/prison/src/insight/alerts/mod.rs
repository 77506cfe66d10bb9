//! Everything that needs the player's attention, grouped by cause.

mod prospects;
mod security;
mod unrest;
mod welfare;

use std::collections::BTreeSet;
use std::fmt;

use super::{Cause, Inquiry, PersonRef};
use crate::Tick;
use crate::trouble::Census;
use crate::world::World;

/// Of each kind of alert, this many causes are listed.
const MAX_CAUSES: usize = 12;

/// Something that needs the player's attention.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Alert {
    /// How much it matters.
    pub severity: Severity,
    /// A word for its kind, such as `stuck`, `needs` or `escape`.
    pub kind: &'static str,
    /// Who is affected and how, such as "12 prisoners are hungry".
    pub headline: String,
    /// How many people or things it is about.
    pub count: usize,
    /// What is behind it, how to fix it, and where.
    pub cause: Cause,
    /// For an escape or a riot, the moment to go back to: an hour before, if that is still within reach.
    pub rewind_to: Option<Tick>,
}

/// How much an alert matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// It is happening now, or will end the career.
    Emergency,
    /// People are suffering.
    Warning,
    /// It will lead to trouble.
    Notice,
}

impl Severity {
    /// Its name in a script's answers.
    pub fn name(self) -> &'static str {
        ["emergency", "warning", "notice"][self as usize]
    }
}

impl Alert {
    fn new(
        severity: Severity,
        kind: &'static str,
        count: usize,
        headline: String,
        cause: Cause,
    ) -> Self {
        Self { severity, kind, headline, count, cause, rewind_to: None }
    }

    /// One whose headline is the count, and then the words for one or for many.
    fn counting(
        severity: Severity,
        kind: &'static str,
        count: usize,
        words: [&str; 2],
        cause: Cause,
    ) -> Self {
        Self::new(severity, kind, count, counted(count, words), cause)
    }
}

/// Such as "12 prisoners are hungry: there is no cook. Hire a cook."
impl fmt::Display for Alert {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}. {}", self.headline, self.cause, self.cause.fix)
    }
}

pub(super) fn gather(inquiry: &mut Inquiry, earliest: Tick) -> Vec<Alert> {
    let world = inquiry.world;
    let census = Census::of(world);
    let mut alerts: Vec<_> = unrest::all(world, &census, earliest).collect();
    alerts.extend(prospects::all(inquiry));
    for gather in [welfare::stuck, welfare::troubles, welfare::beds_cut_off, welfare::invalid_rooms]
    {
        let mut group = gather(inquiry);
        group.sort_by_key(|alert| (alert.severity, std::cmp::Reverse(alert.count)));
        alerts.extend(group.into_iter().take(MAX_CAUSES));
    }
    if census.prisoners > 0 {
        alerts.extend(security::all(world, &census));
        alerts.extend(welfare::dirt(world).into_iter().chain(welfare::tired_staff(world)));
    }
    // A room that is someone's trouble needs no alert of its own.
    let explained: BTreeSet<_> = alerts
        .iter()
        .filter(|alert| alert.kind != "room")
        .map(|alert| alert.cause.clone())
        .collect();
    alerts.retain(|alert| alert.kind != "room" || !explained.contains(&alert.cause));
    alerts.sort_by_key(|alert| alert.severity);
    alerts
}

fn everyone(world: &World) -> impl Iterator<Item = PersonRef<'_>> {
    world.state.people.iter().map(|(id, person)| PersonRef::new(world, id, person))
}

/// "1 prisoner is", or "2 prisoners are".
fn counted(count: usize, [one, many]: [&str; 2]) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
