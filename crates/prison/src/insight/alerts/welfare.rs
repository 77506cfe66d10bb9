//! Alerts about those who are stuck or in need, and about the rooms that fail them.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Alert, AlertKind, Severity, counted, everyone};
use crate::content::{OBJECT, ROOM};
use crate::insight::cause::list;
use crate::insight::{Cause, Inquiry, PersonRef};
use crate::world::World;
use crate::{Access, PersonId, Role, Room};

const DIRTY_TILES_NOTICED: usize = 30;

pub(super) fn stuck(inquiry: &mut Inquiry) -> Vec<Alert> {
    let mut counts: BTreeMap<Rc<Cause>, usize> = BTreeMap::new();
    for cause in everyone(inquiry.world).filter_map(|person| inquiry.why_stuck(person)) {
        *counts.entry(cause).or_default() += 1;
    }
    let alert = |(cause, count): (Rc<Cause>, usize)| {
        Alert::counting(
            Severity::Warning,
            AlertKind::Stuck,
            count,
            ["person is stuck", "people are stuck"],
            Cause::clone(&cause),
        )
    };
    counts.into_iter().map(alert).collect()
}

pub(super) fn troubles(inquiry: &mut Inquiry) -> Vec<Alert> {
    #[derive(Default)]
    struct Affected {
        feelings: Vec<&'static str>,
        people: usize,
        last: Option<PersonId>,
    }
    // By cause, those who will feel it and those who do.
    let mut groups: BTreeMap<Rc<Cause>, [Affected; 2]> = BTreeMap::new();
    for person in everyone(inquiry.world) {
        inquiry.each_trouble(person, |feeling, cause, is_felt| {
            let group = &mut groups.entry(cause.clone()).or_default()[usize::from(is_felt)];
            group.people += usize::from(group.last.replace(person.id) != Some(person.id));
            if !group.feelings.contains(&feeling) {
                group.feelings.push(feeling);
            }
        });
    }
    let alert = |(cause, [soon, now]): (Rc<Cause>, [Affected; 2])| {
        let (severity, group, verbs) = match now.people {
            0 => (Severity::Notice, soon, ["prisoner will be", "prisoners will be"]),
            _ if now.feelings == ["ill or hurt"] => {
                (Severity::Warning, now, ["person is", "people are"])
            }
            _ => (Severity::Warning, now, ["prisoner is", "prisoners are"]),
        };
        let headline = format!(
            "{} {}",
            counted(group.people, verbs),
            list(group.feelings.iter().map(|feeling| (*feeling).to_owned()))
        );
        let mut cause = Cause::clone(&cause);
        // A cause that lies nowhere leads to someone who suffers from it.
        cause.at = cause.at.or(group.last.map(|id| inquiry.world.position(id)));
        Alert::new(severity, AlertKind::Needs, group.people, headline, cause)
    };
    groups.into_iter().map(alert).collect()
}

/// The beds that cannot be reached from where most prisoners are.
pub(super) fn beds_cut_off(inquiry: &mut Inquiry) -> Vec<Alert> {
    let (world, class) = (inquiry.world, Access::Prisoner.class());
    let mut crowds = BTreeMap::new();
    for at in world
        .state
        .people
        .inmates()
        .filter(|(_, _, inmate)| !inmate.is_newcomer)
        .map(|(id, ..)| world.position(id))
    {
        crowds.entry(world.map.component(at, class)).or_insert((0, at)).0 += 1;
    }
    let Some((_, from)) = crowds.into_values().max() else { return Vec::new() };
    let mut counts: BTreeMap<Rc<Cause>, usize> = BTreeMap::new();
    for cause in world.places.all(OBJECT.bed).filter_map(|bed| inquiry.route(from, bed, class)) {
        *counts.entry(cause).or_default() += 1;
    }
    let alert = |(cause, count): (Rc<Cause>, usize)| {
        Alert::counting(
            Severity::Notice,
            AlertKind::Beds,
            count,
            ["bed cannot be reached", "beds cannot be reached"],
            Cause::clone(&cause),
        )
    };
    counts.into_iter().map(alert).collect()
}

pub(super) fn invalid_rooms(inquiry: &mut Inquiry) -> Vec<Alert> {
    let rooms = inquiry.invalid_rooms();
    let mut groups = BTreeMap::new();
    for room in rooms.iter() {
        groups.entry((room.kind, room.problems().collect::<Vec<_>>())).or_insert((0, room)).0 += 1;
    }
    let alert = |(count, first): (usize, &Room)| {
        Some(Alert::counting(
            Severity::Notice,
            AlertKind::Room,
            count,
            ["room cannot be used", "rooms cannot be used"],
            Cause::clone(&*inquiry.bad_room(*first)?),
        ))
    };
    groups.into_values().filter_map(alert).collect()
}

pub(super) fn dirt(world: &World) -> Option<Alert> {
    if world.roster.count(Role::Janitor) > 0 {
        return None;
    }
    let extent = world.site.extent();
    let worn = extent.chunks().filter_map(|chunk| Some((chunk, world.state.wear.chunk(chunk)?)));
    let mut dirty = worn.flat_map(|(chunk, tiles)| {
        let dirty = (0..=u8::MAX).zip(tiles).filter(|(_, wear)| wear.is_dirty());
        dirty.map(move |(index, _)| extent.pos(chunk, index))
    });
    let cause = Cause::no_staff(Role::Janitor).at(dirty.next()?);
    let count = 1 + dirty.count();
    (count >= DIRTY_TILES_NOTICED).then(|| {
        Alert::new(
            Severity::Notice,
            AlertKind::Dirt,
            count,
            format!("{count} tiles are dirty"),
            cause,
        )
    })
}

pub(super) fn tired_staff(world: &World) -> Option<Alert> {
    let tired = everyone(world).filter(PersonRef::is_tired).count();
    (tired > 0 && !world.places.is_offered(ROOM.staff_room)).then(|| {
        let words = ["member of staff is tired and slow", "staff are tired and slow"];
        Alert::counting(
            Severity::Notice,
            AlertKind::Staff,
            tired,
            words,
            Cause::no_room(ROOM.staff_room),
        )
    })
}
