//! Reminders of those whom the player sent somewhere, as they wait there until they are released.

use super::Finding;
use crate::content::Role;
use crate::insight::Severity;
use crate::people::{Job, Person};
use crate::time::Tick;
use crate::words::{Headline, Reason};
use crate::world::World;

const REMINDER_AFTER: u64 = Tick::HOUR;

pub(super) fn all(world: &World) -> impl Iterator<Item = Finding> + use<> {
    let is_riot = world.state.security.riot.is_some();
    let is_needed = |person: &Person| is_riot && person.role == Role::Guard;
    let is_forgotten = |person: &Person| {
        person.task.arrived && world.now().since(person.task.since) >= REMINDER_AFTER
    };
    let finding = |severity, headline, is_meant: &dyn Fn(&Person) -> bool| {
        let people = world.state.people.iter();
        let mut sent = people.filter(|(_, it)| it.task.job == Job::Sent && is_meant(it));
        let at = world.position(sent.next()?.0);
        Some(Finding::new(severity, headline, 1 + sent.count(), Reason::Sent).at(at))
    };
    let guards = finding(Severity::Emergency, Headline::GuardsIdleInRiot, &is_needed);
    let others =
        finding(Severity::Notice, Headline::LeftWaiting, &|it| is_forgotten(it) && !is_needed(it));
    guards.into_iter().chain(others)
}
