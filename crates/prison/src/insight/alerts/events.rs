//! Alerts about events, and about the scenario's last day.

use super::alert::{Alert, Finding};
use crate::content::CrisisKind;
use crate::insight::{Inquiry, Severity};
use crate::state::{Occurrence, Stage};
use crate::time::Tick;
use crate::words::{Headline, Reason};
use crate::world::World;
use crate::{career, crises};

/// An event that is over is reported for this long.
const REMEMBERED: u64 = 12 * Tick::HOUR;
/// The last day is announced this long before its end.
const LAST_DAYS: u64 = 3 * Tick::DAY;

impl Inquiry<'_> {
    /// The alert about one of [`crate::Prison::crises`].
    #[doc(hidden)]
    pub fn event(&self, occurrence: Occurrence) -> Alert {
        finding(self.world, occurrence).worded(self.world.content, self.past)
    }
}

pub(super) fn all(world: &World) -> impl Iterator<Item = Finding> {
    let recent = world.state.crises.all.iter().filter(|it| world.now().since(it.ends) < REMEMBERED);
    recent.map(|it| finding(world, *it)).chain(deadline(world))
}

fn finding(world: &World, occurrence: Occurrence) -> Finding {
    let Occurrence { crisis, stage, count, money, .. } = occurrence;
    let (kind, fire) = (crisis.def().kind, world.state.crises.burning().next());
    let severity = match stage {
        Stage::On if matches!(kind, CrisisKind::Fire | CrisisKind::GangWar) => Severity::Emergency,
        Stage::Announced | Stage::On => Severity::Warning,
        Stage::Over => Severity::Notice,
    };
    let (count, reason) = match (stage, kind) {
        (Stage::Over, _) => (count as usize, Reason::Aftermath(kind, count, money)),
        (_, CrisisKind::Inspection) => (1, Reason::Inspection(crisis, crises::faults(world))),
        (Stage::Announced, _) => (1, Reason::Foretold(crisis, occurrence.at, count)),
        (Stage::On, CrisisKind::Fire) => {
            (world.state.crises.burning().count(), Reason::UnderWay(crisis, count))
        }
        (Stage::On, _) => (count as usize, Reason::UnderWay(crisis, count)),
    };
    let when = if stage == Stage::Announced { occurrence.starts } else { occurrence.ends };
    let finding = Finding::new(severity, Headline::Crisis(crisis, stage, when), count, reason);
    // Rewinding goes to an hour before what began, which here is to be the warning.
    let began = (stage != Stage::Announced).then_some(occurrence.announced + Tick::HOUR);
    Finding { at: fire.filter(|_| kind == CrisisKind::Fire).or(occurrence.at), began, ..finding }
}

fn deadline(world: &World) -> Option<Finding> {
    let career = world.state.career.as_ref().filter(|it| it.ending().is_none())?;
    let end = career::deadline(world.state.rules, career)
        .filter(|end| end.since(world.now()) <= LAST_DAYS)?;
    let left = career.grants().len().saturating_sub(career.grants_met());
    Some(Finding::new(
        Severity::Warning,
        Headline::LastDay(end.day() - 1),
        1,
        Reason::GrantsLeft(left),
    ))
}
