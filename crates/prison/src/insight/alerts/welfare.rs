//! Alerts about those who are stuck or in need, and about the rooms that fail them.

use std::collections::BTreeMap;
use std::rc::Rc;

use turnkey_grid::Pos;

use super::{Finding, by_reason};
use crate::content::{Facility, Need};
use crate::insight::{Inquiry, Severity, everyone};
use crate::people::Access;
use crate::person_id::PersonId;
use crate::rooms::Room;
use crate::words::{Feeling, Headline, Reason};

pub(super) fn stuck(inquiry: &mut Inquiry) -> Vec<Finding> {
    let reasons = everyone(inquiry.world).filter_map(|person| inquiry.why_stuck(person));
    by_reason(Severity::Warning, &Headline::Stuck, reasons)
}

pub(super) fn troubles(inquiry: &mut Inquiry) -> Vec<Finding> {
    #[derive(Default)]
    struct Affected {
        feelings: Vec<Feeling>,
        people: usize,
        last: Option<PersonId>,
    }
    // For each reason, the prisoners who will suffer from it and those who already do.
    let mut groups: BTreeMap<Rc<Reason>, [Affected; 2]> = BTreeMap::new();
    for person in everyone(inquiry.world) {
        inquiry.each_trouble(person, |feeling, reason, is_felt| {
            let group = &mut groups.entry(reason.clone()).or_default()[usize::from(is_felt)];
            group.people += usize::from(group.last.replace(person.id) != Some(person.id));
            if !group.feelings.contains(&feeling) {
                group.feelings.push(feeling);
            }
        });
    }
    let finding = |(reason, [soon, now]): (Rc<Reason>, [Affected; 2])| {
        let (severity, headline, people, last) = match now.people {
            0 if inquiry.world.state.rules.def().neglect_kills
                && soon.feelings.contains(&Feeling::InNeed(Need::Food)) =>
            {
                (Severity::Warning, Headline::WillFeel(soon.feelings), soon.people, soon.last)
            }
            0 => (Severity::Notice, Headline::WillFeel(soon.feelings), soon.people, soon.last),
            _ => (Severity::Warning, Headline::Feel(now.feelings), now.people, now.last),
        };
        // If the reason has no tile of its own, the alert points to someone who suffers from it.
        let at = last.map(|id| inquiry.world.position(id));
        Finding { at, ..Finding::new(severity, headline, people, Rc::unwrap_or_clone(reason)) }
    };
    groups.into_iter().map(finding).collect()
}

/// The beds that no prisoner can reach. The barrier is looked for from where most of them are.
pub(super) fn beds_cut_off(inquiry: &mut Inquiry) -> Vec<Finding> {
    let (world, class) = (inquiry.world, Access::Prisoner.class());
    let mut crowds = BTreeMap::new();
    for (id, ..) in world.state.people.inmates().filter(|(.., inmate)| !inmate.is_newcomer) {
        let at = world.position(id);
        crowds.entry(world.map.component(at, class)).or_insert((0, at)).0 += 1;
    }
    let Some(&(_, from)) = crowds.values().max() else { return Vec::new() };
    let is_cut_off =
        |bed: &Pos| !world.parts_at(*bed, class).any(|part| crowds.contains_key(&Some(part)));
    let beds = world.places().all(Facility::Bed).filter(is_cut_off);
    by_reason(
        Severity::Notice,
        &Headline::BedsCutOff,
        beds.filter_map(|bed| inquiry.route(from, bed, class)),
    )
}

pub(super) fn invalid_rooms(inquiry: &mut Inquiry) -> Vec<Finding> {
    let rooms = inquiry.invalid_rooms();
    let mut groups = BTreeMap::new();
    for room in rooms.iter() {
        groups.entry((room.kind, room.problems().collect::<Vec<_>>())).or_insert((0, room)).0 += 1;
    }
    let finding = |(count, first): (usize, &Room)| {
        let reason = Rc::unwrap_or_clone(inquiry.bad_room(*first)?);
        Some(Finding::new(Severity::Notice, Headline::BadRooms, count, reason))
    };
    groups.into_values().filter_map(finding).collect()
}
