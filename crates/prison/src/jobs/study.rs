//! Programmes: hours of study with a teacher, and then a test.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::station;
use crate::content::{Bonus, ObjectKind, Programme};
use crate::people::{Course, Happening};
use crate::person_id::PersonId;
use crate::state::Account;
use crate::world::{Event, World};

/// Takes a seat in the programme that they have come furthest in, or else in any that is open to them.
pub(crate) fn attend(world: &mut World, id: PersonId) -> bool {
    let taught = world.content.programmes().filter(|it| world.roster.count(it.def().teacher) > 0);
    let life = world.state.people.life(id);
    let mut open: SmallVec<[Course; 4]> =
        taught.map(|it| life.course(it)).filter(Course::is_open).collect();
    open.sort_by_key(|course| Reverse(course.minutes));
    open.into_iter()
        .any(|it| station::attend(world, id, it.programme.seat(), it.programme.lectern()))
}

/// Counts a period at an object, if it was a lesson. The test comes when the hours are made up.
pub(crate) fn end_lesson(world: &mut World, id: PersonId, seat: ObjectKind) {
    let (at, life) = (world.position(id), world.state.people.life(id));
    let is_taught = |it: &Programme| {
        it.seat().standard() == seat
            && life.course(*it).is_open()
            && station::is_staffed_in(world, at, it.lectern())
    };
    let Some(programme) = world.content.programmes().find(is_taught) else { return };
    let mut course = life.course(programme);
    course.minutes =
        course.minutes.saturating_add(world.minutes_at_task(id) * world.diligence(at) / 100);
    if course.minutes >= 60 * u32::from(programme.def().hours) {
        sit_test(world, id, &mut course);
    }
    world.state.people.life_mut(id).set_course(course);
    // Study lowers the chance of offending again just as work does, so a prisoner loses nothing by
    // leaving the workshop for a class.
    let minutes = world.minutes_at_task(id);
    let worked = &mut world.state.people.inmate_mut(id).treatment.minutes_worked;
    *worked = worked.saturating_add(minutes);
}

/// The chance in a hundred that someone with this grievance passes.
pub(crate) fn pass_rate(world: &World, programme: Programme, grievance: u8) -> u8 {
    (i64::from(programme.def().pass_rate) + world.bonus(Bonus::PassRate) - i64::from(grievance))
        .clamp(0, 100) as u8
}

/// Whoever fails has to make up half of the hours again.
fn sit_test(world: &mut World, id: PersonId, course: &mut Course) {
    let programme = course.programme;
    let chance = pass_rate(world, programme, world.state.people.inmate(id).grievance);
    course.is_passed = world.state.rng.chance(chance.into(), 100);
    let count =
        &mut world.state.reform.tests.entry(programme).or_default()[usize::from(!course.is_passed)];
    *count = count.saturating_add(1);
    if course.is_passed {
        world.book(Account::Grants, programme.def().reward.into());
        world.remember(id, Happening::Passed(programme));
        world.events.push(Event::Passed(id, programme));
    } else {
        (course.minutes, course.failures) = (course.minutes / 2, course.failures + 1);
        world.remember(id, Happening::Failed(programme));
    }
}
