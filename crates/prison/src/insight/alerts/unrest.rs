//! Alerts about trouble that is brewing, under way or just past.

use turnkey_grid::Pos;

use super::{Alert, AlertKind, Severity, counted, everyone};
use crate::insight::Cause;
use crate::people::Job;
use crate::trouble::{self, Census, RIOT_DANGER};
use crate::world::World;
use crate::{Incident, IncidentKind, Tick};

/// From this danger on, the player is warned.
const TENSE: u8 = 50;
/// A riot or an escape is reported for this long, and an escape is an emergency at first.
const REMEMBERED: u64 = Tick::DAY;
const FRESH: u64 = 3 * Tick::HOUR;
const SEE_TO_FACTORS: &str = "See to the danger level's factors.";

struct Unrest<'a> {
    world: &'a World,
    census: &'a Census,
    /// How far back the game can be rewound.
    earliest: Tick,
    /// The danger level's largest factor.
    why: String,
}

pub(super) fn all(
    world: &World,
    census: &Census,
    earliest: Tick,
) -> impl Iterator<Item = Alert> + use<> {
    let worst = trouble::factors(world, census).into_iter().next();
    let why = worst.map_or("their needs went unmet".into(), |factor| factor.label.to_lowercase());
    let now = Unrest { world, census, earliest, why };
    [now.riot(), now.escapes(), now.runaways(), now.fights(), now.danger(), now.unhappy()]
        .into_iter()
        .flatten()
}

impl Unrest<'_> {
    fn riot(&self) -> Option<Alert> {
        let riot = self.recent(IncidentKind::Riot).next_back()?;
        let rioters = self.places_of(|job| job == Job::Riot);
        let (severity, headline, fix) = if self.world.state.order.riot.is_some() {
            let words = ["prisoner has joined it", "prisoners have joined it"];
            let fix = "Guards must put it down. A lockdown stops others joining.";
            (Severity::Emergency, format!("Riot! {}", counted(rioters.len(), words)), fix)
        } else {
            (Severity::Notice, format!("There was a riot at {}", riot.when), SEE_TO_FACTORS)
        };
        let cause = Cause::new(&self.why, fix).at(*rioters.first().unwrap_or(&riot.at));
        let alert = Alert::new(severity, AlertKind::Riot, rioters.len(), headline, cause);
        Some(Alert { rewind_to: self.hour_before(riot.when), ..alert })
    }

    fn escapes(&self) -> Option<Alert> {
        let escapes: Vec<_> = self.recent(IncidentKind::Escape).collect();
        let last = *escapes.last()?;
        // A breakout is one event, however many follow the first.
        let together = escapes.iter().filter(|escape| last.when.since(escape.when) <= Tick::HOUR);
        let began = together.map(|escape| self.start_of(escape).when).min()?;
        let start = self.start_of(last);
        let what = format!("the last ran from {} at {}", start.at, start.when);
        let cause = Cause::new(what, "Close the way out, and meet their needs.").at(start.at);
        let is_fresh = self.world.now().since(last.when) < FRESH;
        let severity = if is_fresh { Severity::Emergency } else { Severity::Warning };
        let words =
            ["prisoner has escaped in the last day", "prisoners have escaped in the last day"];
        let alert = Alert::counting(severity, AlertKind::Escape, escapes.len(), words, cause);
        Some(Alert { rewind_to: self.hour_before(began), ..alert })
    }

    fn runaways(&self) -> Option<Alert> {
        let places = self.places_of(|job| job == Job::Flee);
        let fix = "Guards who see them give chase. Close the way out.";
        let cause = Cause::new(&self.why, fix).at(*places.first()?);
        let words = ["prisoner is running away", "prisoners are running away"];
        Some(Alert::counting(Severity::Emergency, AlertKind::Running, places.len(), words, cause))
    }

    fn fights(&self) -> Option<Alert> {
        let places = self.places_of(|job| matches!(job, Job::Attack(_)));
        let cause =
            Cause::new(&self.why, "A guard within earshot will stop it.").at(*places.first()?);
        let words = ["fight has broken out", "fights have broken out"];
        Some(Alert::counting(Severity::Emergency, AlertKind::Fight, places.len(), words, cause))
    }

    fn danger(&self) -> Option<Alert> {
        let order = &self.world.state.order;
        (order.danger >= TENSE && order.riot.is_none() && self.census.prisoners > 0).then(|| {
            let headline = format!("The danger level is {}", order.danger);
            let fix = format!(
                "A riot breaks out at {RIOT_DANGER}. {SEE_TO_FACTORS} A lockdown buys a few hours."
            );
            Alert::new(
                Severity::Warning,
                AlertKind::Danger,
                1,
                headline,
                Cause::new(&self.why, fix),
            )
        })
    }

    fn unhappy(&self) -> Option<Alert> {
        let count = self.census.unhappy as usize;
        let fix = match self.world.state.career {
            Some(_) => "Meet their needs. They will run or riot, and you are not paid for them.",
            None => "Meet their needs, or they will run or riot.",
        };
        let (words, cause) =
            (["prisoner is unhappy", "prisoners are unhappy"], Cause::new(&self.why, fix));
        (count > 0).then(|| {
            let first = self.world.state.people.inmates().find(|(.., inmate)| inmate.is_unhappy());
            let cause = Cause { at: first.map(|(id, ..)| self.world.position(id)), ..cause };
            Alert::counting(Severity::Warning, AlertKind::Unhappy, count, words, cause)
        })
    }

    fn recent(&self, kind: IncidentKind) -> impl DoubleEndedIterator<Item = &Incident> {
        self.world.state.order.recent(kind, self.world.now(), REMEMBERED)
    }

    /// When and where someone who escaped began to run, if that is still on record.
    fn start_of(&self, escape: &Incident) -> Incident {
        let is_start =
            |start: &&Incident| (start.kind, start.who) == (IncidentKind::Breakout, escape.who);
        *self.world.state.order.incidents.iter().rfind(is_start).unwrap_or(escape)
    }

    fn hour_before(&self, when: Tick) -> Option<Tick> {
        Some(Tick(when.0.saturating_sub(Tick::HOUR)).max(self.earliest)).filter(|then| *then < when)
    }

    fn places_of(&self, is_wanted: fn(Job) -> bool) -> Vec<Pos> {
        let wanted = everyone(self.world).filter(|person| is_wanted(person.person.task.job));
        wanted.map(|person| person.at()).collect()
    }
}
