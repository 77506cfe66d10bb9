//! Alerts about trouble that is brewing, under way or just past.

use turnkey_grid::Pos;

use super::Finding;
use super::security::way_out;
use crate::insight::{Severity, everyone};
use crate::jobs::escape::tunnel_used_by;
use crate::jobs::riot;
use crate::people::{Access, Job};
use crate::security::{Totals, hazards};
use crate::state::{Hazard, Incident, IncidentKind};
use crate::time::Tick;
use crate::words::{Headline, Reason, Unrest};
use crate::world::World;

/// From this danger on, the player is warned.
const TENSE: u8 = 50;
/// A riot or an escape is reported for this long, and an escape is an emergency at first.
const REMEMBERED: u64 = Tick::DAY;
const FRESH: u64 = 3 * Tick::HOUR;
/// Held ground is looked for around this many rioters.
const SAMPLE: usize = 32;

struct Situation<'a> {
    world: &'a World,
    totals: &'a Totals,
    /// The danger level's largest factor.
    worst: Option<Hazard>,
}

pub(super) fn all(world: &World, totals: &Totals) -> impl Iterator<Item = Finding> + use<> {
    let worst = hazards(world, totals)
        .first()
        .filter(|(it, _)| !matches!(it, Hazard::Eased(_)))
        .map(|(hazard, _)| *hazard);
    let now = Situation { world, totals, worst };
    [
        now.riot(),
        now.escapes(),
        now.runaways(),
        now.fights(),
        way_out(world, totals),
        now.danger(),
        now.unhappy(),
    ]
    .into_iter()
    .flatten()
}

impl Situation<'_> {
    fn riot(&self) -> Option<Finding> {
        let riot = self.recent(IncidentKind::Riot).next_back()?;
        let rioters = self.places_of(|job| job == Job::Riot);
        let (severity, headline, unrest) = match self.world.state.security.riot {
            Some(_) => (Severity::Emergency, Headline::Riot, Unrest::Riot),
            None => (Severity::Notice, Headline::PastRiot(riot.when), Unrest::PastRiot),
        };
        let security = &self.world.state.security;
        let reason = match (unrest, security.reports.back().filter(|it| it.began == riot.when)) {
            (Unrest::Riot, Some(report)) if !report.guards_sent => {
                let mut sample = rioters.iter().step_by(rioters.len().div_ceil(SAMPLE).max(1));
                match sample.find(|at| riot::is_held(self.world, **at)) {
                    Some(at) => {
                        Reason::HeldGround(self.world.rooms.at(*at).map(|room| room.kind), *at)
                    }
                    None => self.because(unrest),
                }
            }
            (Unrest::PastRiot, Some(report)) => Reason::RiotCost(
                report.causes.first().map(|it| it.0),
                self.world.state.career.as_ref().map(|_| report.cost()),
                report.broken,
            ),
            _ => self.because(unrest),
        };
        let finding = Finding::new(severity, headline, rioters.len(), reason);
        let finding = finding.at(*rioters.first().unwrap_or(&riot.at));
        Some(Finding { began: Some(riot.when), ..finding })
    }

    fn escapes(&self) -> Option<Finding> {
        let escapes: Vec<_> = self.recent(IncidentKind::Escape).collect();
        let last = *escapes.last()?;
        // A breakout is one event, however many follow the first.
        let together = escapes.iter().filter(|escape| last.when.since(escape.when) <= Tick::HOUR);
        let began = together.map(|escape| self.start_of(escape).when).min()?;
        let start = self.start_of(last);
        let is_fresh = self.world.now().since(last.when) < FRESH;
        let severity = if is_fresh { Severity::Emergency } else { Severity::Warning };
        let reason = match self.world.state.tunnels.used_for(&start) {
            Some(dug) => Reason::Tunnelled(dug.from, dug.mouth),
            None => {
                let is_still_open = self.world.map.reaches_edge(start.at, Access::Runaway.class());
                Reason::RanFrom { at: start.at, when: start.when, is_still_open }
            }
        };
        let finding = Finding::new(severity, Headline::Escaped, escapes.len(), reason);
        Some(Finding { began: Some(began), ..finding })
    }

    fn runaways(&self) -> Option<Finding> {
        let finding = self.under_way(|job| job == Job::Flee, Headline::Running, Unrest::Running)?;
        let (first, _) = self.world.state.people.iter().find(|(_, it)| it.task.job == Job::Flee)?;
        Some(match tunnel_used_by(self.world, first) {
            Some(dug) => Finding { reason: Reason::Tunnelled(dug.from, dug.mouth), ..finding },
            None => finding,
        })
    }

    fn fights(&self) -> Option<Finding> {
        self.under_way(|job| matches!(job, Job::Attack(_)), Headline::Fights, Unrest::Fight)
    }

    fn under_way(
        &self,
        is_it: fn(Job) -> bool,
        headline: Headline,
        unrest: Unrest,
    ) -> Option<Finding> {
        let places = self.places_of(is_it);
        let finding =
            Finding::new(Severity::Emergency, headline, places.len(), self.because(unrest));
        Some(finding.at(*places.first()?))
    }

    fn danger(&self) -> Option<Finding> {
        let security = &self.world.state.security;
        let (headline, reason) = (Headline::Danger(security.danger), self.because(Unrest::Tension));
        (security.danger >= TENSE && security.riot.is_none() && self.totals.prisoners > 0)
            .then(|| Finding::new(Severity::Warning, headline, 1, reason))
    }

    fn unhappy(&self) -> Option<Finding> {
        let count = Some(self.totals.unhappy as usize).filter(|count| *count > 0)?;
        let (first, ..) = self.world.state.people.inmates().find(|(.., it)| it.is_unhappy())?;
        let reason =
            self.because(Unrest::Unhappiness { is_career: self.world.state.career.is_some() });
        let finding = Finding::new(Severity::Warning, Headline::Unhappy, count, reason);
        Some(finding.at(self.world.position(first)))
    }

    fn because(&self, unrest: Unrest) -> Reason {
        Reason::Unrest(unrest, self.worst)
    }

    fn recent(&self, kind: IncidentKind) -> impl DoubleEndedIterator<Item = &Incident> {
        self.world.state.security.recent(kind, self.world.now(), REMEMBERED)
    }

    /// When and where someone who escaped began to run, if that is still on record.
    fn start_of(&self, escape: &Incident) -> Incident {
        let is_start =
            |start: &&Incident| (start.kind, start.who) == (IncidentKind::Breakout, escape.who);
        *self.world.state.security.incidents.iter().rfind(is_start).unwrap_or(escape)
    }

    fn places_of(&self, is_wanted: fn(Job) -> bool) -> Vec<Pos> {
        let wanted = everyone(self.world).filter(|person| is_wanted(person.person.task.job));
        wanted.map(|person| person.at()).collect()
    }
}
