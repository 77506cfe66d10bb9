//! Alerts about power and water, research, programmes, chores and the specialist staff.

use std::collections::{BTreeMap, BTreeSet};

use super::alert::Finding;
use crate::content::{Circuit, Facility, ObjectKind, Role, RoomUse, RuleOption, Topic, Utility};
use crate::insight::{Inquiry, Severity};
use crate::jobs::sight;
use crate::person_id::PersonId;
use crate::site::Object;
use crate::words::{Headline, Lack, Reason};

/// The objects that go without power or water, by what is wrong with their supply.
pub(super) fn unsupplied(inquiry: &mut Inquiry) -> Vec<Finding> {
    let (site, mut groups) = (&inquiry.world.site, BTreeMap::new());
    for utility in Utility::ALL.iter().copied() {
        for object in site.lacking(utility) {
            let Some(lack) = inquiry.lack_of_supply(object, utility) else { continue };
            let rank = |it: Object| (it.kind.demand(utility).map(|demand| demand.circuit), it.at);
            // Each room that a line stops short of has a spot of its own, but they all have one cure.
            let is_gap = matches!(
                lack,
                Lack::LineEnds(_)
                    | Lack::LinePasses(_)
                    | Lack::NoLineUnder(..)
                    | Lack::NotConnected
            );
            let is_vague = lack == Lack::NotConnected;
            let key = (utility, Some(lack.clone()).filter(|_| !is_gap));
            let (count, first, shown) = groups.entry(key).or_insert((0, object, lack.clone()));
            *count += 1;
            if (is_vague, rank(object)) < (*shown == Lack::NotConnected, rank(*first)) {
                (*first, *shown) = (object, lack);
            }
        }
    }
    let finding = |((utility, _), (count, first, lack)): ((Utility, _), (usize, Object, Lack))| {
        let is_vital = first.kind.demand(utility).is_some_and(|it| it.circuit <= Circuit::Kitchen);
        let severity = if is_vital { Severity::Warning } else { Severity::Notice };
        Finding::new(
            severity,
            Headline::Unsupplied(utility),
            count,
            Reason::Unsupplied(first.kind, first.at, utility, lack),
        )
    };
    groups.into_iter().map(finding).collect()
}

/// The topics on which no work is done, and the researchers who have none.
pub(super) fn research(inquiry: &mut Inquiry) -> Vec<Finding> {
    let (world, state) = (inquiry.world, &inquiry.world.state.research);
    let stalled = |topic: &Topic| {
        Some(Finding::new(
            Severity::Notice,
            Headline::Stalled(*topic),
            1,
            inquiry.why_stalled(*topic)?,
        ))
    };
    let mut found: Vec<_> = state.queue.iter().filter_map(stalled).collect();
    let is_open = |it: &Topic| !state.done.contains(it) && state.awaited_by(*it).is_none();
    let open = world
        .content
        .topics()
        .filter(|it| world.state.rules.has(RuleOption::Research) && is_open(it));
    let idle: BTreeSet<_> = open
        .map(|it| it.def().role)
        .filter(|role| world.roster.count(*role) > 0 && state.topic_for(*role).is_none())
        .collect();
    found.extend(idle.first().map(|role| {
        Finding::new(
            Severity::Notice,
            Headline::IdleResearchers,
            idle.len(),
            Reason::NoTopic(*role),
        )
    }));
    found
}

/// The programmes, hearings and chores that have been begun on, and that nobody can attend.
pub(super) fn unattended(inquiry: &mut Inquiry) -> Vec<Finding> {
    let (world, mut found) = (inquiry.world, Vec::new());
    let is_begun =
        |role, seat: ObjectKind| world.roster.count(role) > 0 || world.places().is_offered(seat);
    let mut report = |kind, reason: Option<Reason>| {
        found.extend(reason.map(|it| Finding::new(Severity::Notice, Headline::Unused(kind), 1, it)))
    };
    for programme in world.content.programmes().filter(|it| is_begun(it.def().teacher, it.seat())) {
        report(programme.seat(), inquiry.why_not_taught(programme));
    }
    let [dock, table] =
        [Facility::Dock, Facility::HearingTable].map(|it| world.content.object_for(it));
    if is_begun(Role::ParoleOfficer, dock) {
        report(dock, inquiry.why_not_attended(Role::ParoleOfficer, dock, table));
    }
    for chore in [Facility::Washer, Facility::PrepTable, Facility::MopRack]
        .map(|it| world.content.object_for(it))
    {
        report(
            chore,
            world
                .places()
                .is_offered(chore)
                .then(|| inquiry.out_of_everyones_reach(chore))
                .flatten(),
        );
    }
    found
}

/// The cameras that nobody watches, and the staff who lack their equipment.
pub(super) fn security(inquiry: &mut Inquiry) -> Vec<Finding> {
    let (world, mut found) = (inquiry.world, Vec::new());
    let (cameras, screens) =
        (sight::cameras(world).count(), world.state.surveillance.screens as usize);
    if cameras > screens {
        let (desk, operators) =
            (world.content.object_for(Facility::Monitor), world.roster.with_role(Role::Operator));
        let is_seated = |id: &&PersonId| {
            world.state.people[**id]
                .task
                .reserved
                .is_some_and(|it| it.amenity != RoomUse::StaffRest.into())
        };
        let reason = match operators.iter().find(|id| !is_seated(id)) {
            Some(id) => inquiry.why_no_place(*id, desk),
            None if operators.is_empty() => Some(Reason::NoStaff(Role::Operator)),
            None if operators.iter().any(|id| !world.state.people[*id].task.arrived) => None,
            None => Some(Reason::TooFewOperators),
        };
        found.extend(reason.map(|it| {
            Finding::new(Severity::Notice, Headline::UnwatchedCameras, cameras - screens, it)
        }));
    }
    for role in Role::STAFF.iter().copied() {
        let Some(kind) = world.content.role(role).equipment.map(|it| world.content.object_for(it))
        else {
            continue;
        };
        let mut idle = world.roster.with_role(role).iter().skip(world.places().all(kind).count());
        if let Some(first) = idle.next() {
            let reason = inquiry
                .lack(world.search(*first, kind).reachable_or_not())
                .unwrap_or(Reason::NoPlaceFor(role, kind));
            found.push(
                Finding::new(
                    Severity::Notice,
                    Headline::Unequipped(role),
                    1 + idle.count(),
                    reason,
                )
                .at(world.position(*first)),
            );
        }
    }
    found
}
