//! Alerts about the ways in which prisoners could get out.

use super::{Alert, AlertKind, Severity};
use crate::Role;
use crate::insight::{Cause, insecure_rooms};
use crate::trouble::{self, Census, PRISONERS_PER_GUARD};
use crate::world::World;

/// From this many per cent of a tunnel on, its soil is noticed.
const SOIL_SHOWS: u32 = 20;

pub(super) fn all(world: &World, census: &Census) -> impl Iterator<Item = Alert> + use<> {
    [way_out(world, census), tunnel(world), gangs(world, census), guards(world, census)]
        .into_iter()
        .flatten()
}

fn way_out(world: &World, census: &Census) -> Option<Alert> {
    let mut open = insecure_rooms(world, &world.map);
    let room = open.next()?;
    let what = format!(
        "an unhappy prisoner can run from the {} at {} to the map's edge",
        room.kind, room.at
    );
    let fix = "Fence it in, and use jail or staff doors on the way out. The security overlay shows the gap.";
    let severity = if census.resentful > 0 { Severity::Warning } else { Severity::Notice };
    let words = ["room is not secure", "rooms are not secure"];
    Some(Alert::counting(
        severity,
        AlertKind::Insecure,
        1 + open.count(),
        words,
        Cause::new(what, fix).at(room.at),
    ))
}

fn tunnel(world: &World) -> Option<Alert> {
    let inmates = world.state.people.inmates();
    let diggers = inmates.filter(|(id, ..)| trouble::tunnel_progress(world, *id) >= SOIL_SHOWS);
    let mut beds = diggers.filter_map(|(_, _, inmate)| inmate.bed);
    let bed = beds.next()?;
    let what = format!("there is fresh soil near {bed}");
    let cause = Cause::new(what, "Have guards search the prisoners there.").at(bed);
    Some(Alert::new(
        Severity::Warning,
        AlertKind::Tunnel,
        1 + beds.count(),
        "Someone is digging".into(),
        cause,
    ))
}

fn gangs(world: &World, census: &Census) -> Option<Alert> {
    world.state.order.has_gangs.then(|| {
        let headline = "Gangs fight, steal and dig, however well they are kept".into();
        let fix = "Accept lower risks, or be ready with guards, metal detectors and searches.";
        let cause = Cause::new("over a third of the prisoners are of high risk", fix);
        Alert::new(Severity::Notice, AlertKind::Gangs, census.high_risk as usize, headline, cause)
    })
}

fn guards(world: &World, census: &Census) -> Option<Alert> {
    if world.roster.count(Role::Guard) == 0 {
        let headline = "Nobody escorts prisoners or stops trouble".into();
        return Some(Alert::new(
            Severity::Notice,
            AlertKind::Guards,
            1,
            headline,
            Cause::no_staff(Role::Guard),
        ));
    }
    (census.unguarded > 0).then(|| {
        let fix = format!("Hire one for every {PRISONERS_PER_GUARD} prisoners.");
        let cause = Cause::new("there are too few guards, which raises the danger", fix);
        let words = ["prisoner goes unwatched", "prisoners go unwatched"];
        Alert::counting(
            Severity::Notice,
            AlertKind::Guards,
            census.unguarded as usize,
            words,
            cause,
        )
    })
}
