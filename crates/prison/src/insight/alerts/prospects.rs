//! Alerts about what would stall or end a career.

use super::{Alert, AlertKind, Severity};
use crate::content::{OBJECT, ROOM};
use crate::insight::{Cause, Inquiry};
use crate::world::World;
use crate::{Access, Career, career};

/// The player is warned when the money would last fewer days than this.
const RUNWAY_DAYS: i64 = 2;
const ECONOMISE: &str =
    "Take in more prisoners, meet a grant, fire staff, or demolish what you can spare.";

pub(super) fn all(inquiry: &mut Inquiry) -> Vec<Alert> {
    let world = inquiry.world;
    let Some(career) = &world.state.career else { return Vec::new() };
    let threats = [debt(career).or_else(|| losses(world, career)), escapes(world)];
    let threats = threats.into_iter().flatten().filter(|_| career.ending().is_none());
    threats.chain(no_intake(inquiry, career)).collect()
}

fn debt(career: &Career) -> Option<Alert> {
    let when = career.bankruptcy()?;
    let cause = Cause::new(format!("it goes bankrupt on day {} at {when}", when.day()), ECONOMISE);
    Some(Alert::new(Severity::Emergency, AlertKind::Debt, 1, "The prison is in debt".into(), cause))
}

fn losses(world: &World, career: &Career) -> Option<Alert> {
    let loss = -career::daily_balance(world);
    (loss > 0 && career.money() < RUNWAY_DAYS * loss).then(|| {
        let cause = Cause::new(format!("each day costs ${loss} more than it brings"), ECONOMISE);
        let headline = format!("The money will run out within {RUNWAY_DAYS} days");
        Alert::new(Severity::Warning, AlertKind::Money, 1, headline, cause)
    })
}

fn escapes(world: &World) -> Option<Alert> {
    let escaped = world.state.order.escaped;
    (escaped > 0).then(|| {
        let is_halfway = escaped >= Career::MAX_ESCAPES / 2;
        let severity = if is_halfway { Severity::Emergency } else { Severity::Notice };
        let what = format!("the career is lost at {}", Career::MAX_ESCAPES);
        let cause = Cause::new(what, "Keep the prison secure and its prisoners content.");
        Alert::counting(
            severity,
            AlertKind::Escapes,
            escaped as usize,
            ["escape so far", "escapes so far"],
            cause,
        )
    })
}

/// The bus needs a stop, and a way from there to a bed.
fn no_intake(inquiry: &mut Inquiry, career: &Career) -> Option<Alert> {
    let world = inquiry.world;
    if world.now() < career.first_bus() || career.intake().limit == Some(0) {
        return None;
    }
    let cause = match career::bus_stops(world).first().copied() {
        None => Cause::no_room(ROOM.deliveries),
        Some(stop) => {
            let beds = || world.places.all(OBJECT.bed);
            let is_open = beds().any(|bed| world.map.reachable(stop, bed, Access::Guard.class()));
            inquiry.no_route(stop, beds().next().filter(|_| !is_open)?, Access::Guard)?
        }
    };
    Some(Alert::new(
        Severity::Notice,
        AlertKind::Intake,
        1,
        "No prisoners can arrive".into(),
        cause,
    ))
}
