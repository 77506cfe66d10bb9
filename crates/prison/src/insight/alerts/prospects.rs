//! Alerts about what would stall or end a career.

use std::collections::BTreeMap;
use std::rc::Rc;

use turnkey_grid::Pos;

use super::Finding;
use crate::career;
use crate::content::{Facility, Risk, Role, RoomUse};
use crate::insight::{Inquiry, PersonRef, Severity, everyone};
use crate::jobs::leaving;
use crate::people::Access;
use crate::state::Career;
use crate::words::{Headline, Reason};
use crate::world::World;

/// The player is warned when the money would last fewer days than this.
const WARNING_DAYS: i64 = 2;

pub(super) fn all(inquiry: &mut Inquiry) -> Vec<Finding> {
    let world = inquiry.world;
    let Some(career) = &world.state.career else { return Vec::new() };
    let threats = [debt(career).or_else(|| losses(world, career)), escapes(world, career)];
    let threats = threats.into_iter().flatten().filter(|_| career.ending().is_none());
    threats
        .chain(no_intake(inquiry, career))
        .chain(lapsed_grants(world, career))
        .chain(withheld(world))
        .collect()
}

/// Those who have served their time, and are not on their way out.
pub(super) fn overdue(inquiry: &mut Inquiry) -> Vec<Finding> {
    let world = inquiry.world;
    let mut groups = BTreeMap::new();
    for person in everyone(world).filter(|it| leaving::overdue(world, it.id).is_some()) {
        let reason = match () {
            () if person.is_sent() => Some(Rc::new(Reason::Sent)),
            () if leaving::may_leave(world, person.id) => inquiry.why_stuck(person),
            () => Some(Rc::new(Reason::ReleaseAwaitsMorning)),
        };
        reason.into_iter().for_each(|it| groups.entry(it).or_insert((0, person.at())).0 += 1);
    }
    let finding = |(reason, (count, at)): (Rc<Reason>, _)| {
        let is_usual = *reason == Reason::ReleaseAwaitsMorning;
        let severity = if is_usual { Severity::Notice } else { Severity::Warning };
        Finding::new(severity, Headline::Overdue, count, Rc::unwrap_or_clone(reason)).at(at)
    };
    groups.into_iter().map(finding).collect()
}

/// The prisoners for whom nothing is paid, as they are not housed and fed. Newcomers soon will be.
pub(super) fn unpaid(inquiry: &mut Inquiry) -> Vec<Finding> {
    let world = inquiry.world;
    let is_settled = |it: &PersonRef| it.person.inmate.as_ref().is_some_and(|it| !it.is_newcomer);
    let prisoners = everyone(world).filter(is_settled).filter(|_| world.state.career.is_some());
    let reasons =
        prisoners.filter_map(|it| Some(Rc::new(Reason::Unpaid(career::why_unpaid(world, it.id)?))));
    super::by_reason(Severity::Warning, &Headline::Unpaid, reasons)
}

fn withheld(world: &World) -> Option<Finding> {
    let per_cent = Some(career::withheld(world))
        .filter(|it| *it > 0 && world.roster.count(Role::Prisoner) > 0)?;
    Some(Finding::new(Severity::Notice, Headline::Withheld(per_cent), 1, Reason::NotCalm))
}

fn lapsed_grants(world: &World, career: &Career) -> impl Iterator<Item = Finding> {
    career.lapses.iter().filter_map(move |(index, lapse)| {
        let grant = &career.grants()[*index];
        let goal = lapse.is_missing.then(|| career::forfeits::missing_work(world, grant))??;
        let sum = career::forfeits::repayment(world, grant);
        let due = career::forfeits::deadline(world.now(), *lapse);
        Some(Finding::new(
            Severity::Warning,
            Headline::GrantLapsed { title: &grant.title, due, sum },
            1,
            Reason::WorkTakenBack(goal),
        ))
    })
}

fn debt(career: &Career) -> Option<Finding> {
    let reason = Reason::BankruptAt(career.bankruptcy()?);
    Some(Finding::new(Severity::Emergency, Headline::InDebt, 1, reason))
}

fn losses(world: &World, career: &Career) -> Option<Finding> {
    let loss = -career::daily_balance(world);
    let headline = Headline::MoneyRunsOut { days: WARNING_DAYS };
    (loss > 0 && career.money() < WARNING_DAYS * loss)
        .then(|| Finding::new(Severity::Warning, headline, 1, Reason::DailyLoss(loss)))
}

fn escapes(world: &World, career: &Career) -> Option<Finding> {
    let (escaped, limit) = (world.state.security.escaped, career.scenario().def().escapes);
    let is_halfway = escaped >= limit / 2;
    let severity = if is_halfway { Severity::Emergency } else { Severity::Notice };
    (escaped > 0).then(|| {
        Finding::new(severity, Headline::EscapesSoFar, escaped as usize, Reason::EscapeLimit(limit))
    })
}

/// The bus needs a stop, and a way from there to a bed.
fn no_intake(inquiry: &mut Inquiry, career: &Career) -> Option<Finding> {
    let (world, guard) = (inquiry.world, Access::Guard.class());
    if world.now() < career.first_bus || career.intake().limit == Some(0) {
        return None;
    }
    let reason = match career::bus_stops(world).first().copied() {
        None => Reason::NoRoom(world.content.room_for(RoomUse::Arrivals)),
        Some(stop) if is_zoned_out(world, career, stop) => Reason::BedsForOtherRisks,
        Some(stop) => {
            let beds = || world.places().all(Facility::Bed);
            let is_open = beds().any(|bed| world.can_reach(stop, bed, guard));
            Rc::unwrap_or_clone(inquiry.route(stop, beds().next().filter(|_| !is_open)?, guard)?)
        }
    };
    Some(Finding::new(Severity::Notice, Headline::NoIntake, 1, reason))
}

/// Whether beds are free, but only in sectors that are closed to the risks that are accepted.
fn is_zoned_out(world: &World, career: &Career, stop: Pos) -> bool {
    let mut with_beds =
        Risk::ALL.iter().filter(|risk| career::has_free_bed(world, stop, **risk)).peekable();
    career.intake().limit.is_none()
        && world.site.has_sectors()
        && with_beds.peek().is_some()
        && !with_beds.any(|risk| career.intake().accepts(*risk))
}
