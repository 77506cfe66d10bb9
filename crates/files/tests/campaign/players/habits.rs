//! What a player does whatever the plan, mostly in answer to alerts and events.

use std::collections::BTreeMap;

use turnkey_prison::{
    Activity, Alert, AlertKind, CrisisKind, MealQuality, Occurrence, Prison, Risk, Role, Stage,
    Tick, Utility,
};

use super::Style;

/// A careless player takes in so many prisoners for each bed.
const CRAMMED: u32 = 2;

pub(super) struct Habits {
    style: Style,
    /// When each line may be sent again.
    resting: BTreeMap<String, Tick>,
    /// The meals to go back to, once a strike has been bought off.
    usual_meals: Option<MealQuality>,
}

impl Habits {
    pub(super) fn new(style: Style) -> Self {
        Self { style, resting: BTreeMap::new(), usual_meals: None }
    }

    pub(super) fn next(&mut self, prison: &Prison) -> Option<String> {
        match self.style {
            Style::Idle => None,
            Style::Careless => cram(prison),
            Style::Jailer => lock_down(prison).or_else(|| self.heed(prison)),
            _ => self.heed(prison),
        }
    }

    fn heed(&mut self, prison: &Prison) -> Option<String> {
        let remedy = |alert| remedy(prison, alert);
        let (alerts, now) = (prison.alerts(), prison.now());
        let mut remedies = alerts.iter().filter_map(remedy).chain(guard_against_fire(prison));
        let Some((line, hours)) =
            remedies.find(|(line, _)| self.resting.get(line).is_none_or(|until| now >= *until))
        else {
            return self.buy_off_strike(prison).or_else(|| keep_beds_for_transfer(prison));
        };
        self.resting.insert(line.clone(), now + hours * Tick::HOUR);
        Some(line)
    }

    fn buy_off_strike(&mut self, prison: &Prison) -> Option<String> {
        let meals = match (event(prison, CrisisKind::Strike, Stage::On), self.usual_meals) {
            (Some(_), None) => {
                self.usual_meals = Some(prison.policy()?.meals);
                MealQuality::Good
            }
            (None, Some(_)) => self.usual_meals.take()?,
            _ => return None,
        };
        Some(format!("policy meals {}", meals.name()))
    }
}

/// The line that answers an alert, and the hours that it is given to work.
fn remedy(prison: &Prison, alert: &Alert) -> Option<(String, u64)> {
    let has_fuel = event(prison, CrisisKind::PowerCut, Stage::On).is_none();
    Some(match alert.kind {
        AlertKind::Riot if prison.price_of_help().is_some() => ("quell help".into(), 1),
        AlertKind::Repairs => ("repair all".into(), 4),
        AlertKind::Tunnel => ("search all".into(), 6),
        AlertKind::Supply if has_fuel => {
            let lacking = Utility::ALL.iter().find_map(|it| prison.site().lacking(*it).next())?;
            (format!("connect {}", lacking.at), 12)
        }
        AlertKind::Guards => {
            let guard = prison.people().find(|it| it.role() == Role::Guard)?;
            let gate = prison.rooms().all().into_iter().find(|it| it.kind.name() == "deliveries");
            (format!("hire guard {}", gate.map_or(guard.at(), |it| it.at)), 2)
        }
        _ => return None,
    })
}

fn guard_against_fire(prison: &Prison) -> Option<(String, u64)> {
    let at = event(prison, CrisisKind::Fire, Stage::Announced)?.at?;
    Some((format!("place {at} sprinkler"), 48))
}

fn keep_beds_for_transfer(prison: &Prison) -> Option<String> {
    let coming = event(prison, CrisisKind::Transfer, Stage::Announced);
    let limit = coming.map(|it| beds(prison).saturating_sub(it.count));
    let intake = prison.career()?.intake();
    let risks = Risk::ALL.iter().filter(|it| intake.accepts(**it)).map(|it| it.name());
    let (most, risks) = (limit.map_or("beds".into(), |it| it.to_string()), Vec::from_iter(risks));
    (limit != intake.limit).then(|| format!("intake {most} {}", risks.join(" ")))
}

fn cram(prison: &Prison) -> Option<String> {
    let limit = Some(beds(prison) * CRAMMED).filter(|_| prison.headcount(Role::Prisoner) > 0)?;
    (prison.career()?.intake().limit != Some(limit))
        .then(|| format!("intake {limit} low medium high"))
}

fn lock_down(prison: &Prison) -> Option<String> {
    let activity = prison.regime().hours()[usize::from(prison.now().hour())];
    let wants_it = !matches!(activity, Activity::Eat | Activity::Sleep | Activity::Shower);
    (wants_it != prison.is_locked_down())
        .then(|| format!("lockdown {}", if wants_it { "on" } else { "off" }))
}

fn event(prison: &Prison, kind: CrisisKind, stage: Stage) -> Option<&Occurrence> {
    prison.crises().iter().find(|it| (it.crisis.def().kind, it.stage) == (kind, stage))
}

fn beds(prison: &Prison) -> u32 {
    let mut inquiry = prison.inquiry();
    prison.rooms().all().iter().map(|room| inquiry.room(room).beds).sum()
}
