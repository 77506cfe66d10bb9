//! What each job does, in a module of its own. The `routine` folder chooses among them.
//!
//! A job has a function that starts it, and two steps. One runs when the person arrives, and the
//! other when their time is up. In between they cost nothing.

pub(crate) mod armed;
pub(crate) mod beat;
pub(crate) mod beds;
pub(crate) mod care;
pub(crate) mod chase;
pub(crate) mod chores;
pub(crate) mod cleaning;
pub(crate) mod contraband;
pub(crate) mod cooking;
pub(crate) mod discipline;
pub(crate) mod dispatch;
pub(crate) mod dogs;
pub(crate) mod escape;
pub(crate) mod escort;
pub(crate) mod fence;
pub(crate) mod fight;
pub(crate) mod firefighting;
pub(crate) mod going;
pub(crate) mod leaving;
pub(crate) mod meal;
pub(crate) mod parole;
pub(crate) mod patrol;
pub(crate) mod quelling;
pub(crate) mod research;
pub(crate) mod rest;
pub(crate) mod returning;
pub(crate) mod riot;
pub(crate) mod search;
pub(crate) mod sector;
pub(crate) mod sight;
pub(crate) mod smashing;
pub(crate) mod station;
pub(crate) mod staying;
pub(crate) mod study;
pub(crate) mod temper;
pub(crate) mod ties;
pub(crate) mod upkeep;
pub(crate) mod visit;
pub(crate) mod workshop;

use crate::content::{Facility, ObjectKind, Role, RoomUse};
use crate::people::{Job, Person};
use crate::person_id::PersonId;
use crate::places::Amenity;
use crate::world::World;

/// Runs when someone has arrived, and says when they next think.
type Begin = fn(&mut World, PersonId);
/// Runs when someone next thinks, whether or not they have arrived. True if they still have a task.
type Resume = fn(&mut World, PersonId) -> bool;

/// The two steps of each job. The match has no catch-all, so the compiler asks for those of a new
/// job.
fn steps(job: Job) -> (Begin, Resume) {
    match job {
        Job::Sent => (|_, _| {}, |_, _| true),
        Job::CutOff(_) => (staying::think_next_tick, end_task),
        Job::Use(_) => (staying::begin_using, end_use),
        Job::Wait(_) => (staying::begin_waiting, end_task),
        Job::Leave => (leaving::see_off, end_task),
        Job::Idle
        | Job::Patient
        | Job::KnockedOut
        | Job::StayInCell
        | Job::SeeVisitor
        | Job::AwaitEscort
        | Job::Defend(_) => (staying::for_a_while, end_task),

        Job::FetchMeal => (meal::carry_to_seat, end_task),
        Job::Eat => (meal::begin_eating, end_task),
        Job::Sleep => (beds::begin_sleeping, end_task),
        Job::AwaitVisitor => (staying::begin_waiting, visit::await_visitor),
        Job::Escorted => (escort::end, end_task),
        Job::Solitary => (escort::begin_solitary, escort::stay_in_solitary),
        Job::LeaveSector => (staying::think_next_tick, end_task),
        Job::CutFence => (fence::begin, fence::keep_cutting),
        Job::Beat(..) => (beat::begin, beat::carry_on),
        Job::Steal => (contraband::take_knife, end_task),
        Job::Attack(_) => (staying::for_a_while, fight::keep_fighting),
        Job::Riot => (riot::pause, riot::keep_rioting),
        Job::Flee => (escape::get_away, escape::keep_running),

        Job::FetchFood => (cooking::carry_to_cooker, end_task),
        Job::Cook => (cooking::begin_cooking, cooking::carry_to_table),
        Job::Serve => (cooking::serve, end_task),
        Job::Clean => (cleaning::begin, cleaning::finish),
        Job::Tend => (upkeep::begin, upkeep::finish),
        Job::Patrol => (patrol::look_around, patrol::end_leg),
        Job::Mop => (cleaning::begin, chores::end_mopping),
        Job::Evacuate => (staying::begin_waiting, end_task),
        Job::Douse => (firefighting::begin, firefighting::douse),
        Job::Treat(_) => (care::begin_treatment, care::end_treatment),
        Job::Collect(_) => (staying::think_next_tick, escort::collect),
        Job::Escort(_) => (patrol::look_around, end_task),
        Job::Chase(_) => (staying::think_next_tick, chase::close_in),
        Job::Search(_) => (staying::think_next_tick, search::close_in),
        Job::Visit(_) => (staying::for_a_while, visit::stay_with_host),
    }
}

/// Starts the job that someone has come to do, or goes on with it for another period.
pub(crate) fn begin(world: &mut World, id: PersonId) {
    let now = world.now();
    let task = &mut world.state.people[id].task;
    (task.arrived, task.since) = (true, now);
    steps(task.job).0(world, id);
}

/// Completes the job in hand or goes on with it, and says whether they still have a task.
pub(crate) fn resume(world: &mut World, id: PersonId) -> bool {
    steps(world.state.people[id].task.job).1(world, id)
}

fn end_task(_: &mut World, _: PersonId) -> bool {
    false
}

/// A few places have an effect when someone's period at them is over.
fn end_use(world: &mut World, id: PersonId) -> bool {
    let Person { role, task, .. } = world.state.people[id];
    let has_used = |amenity: Amenity| task.arrived && task.job == Job::Use(amenity);
    match role {
        Role::Prisoner => {
            if let (true, Job::Use(Amenity::Object(kind))) = (task.arrived, task.job) {
                leave_object(world, id, kind);
            }
            false
        }
        Role::Guard if has_used(Facility::Desk.into()) => search::follow_up_report(world, id),
        _ if has_used(Facility::Desk.into()) => research::end_period(world, id),
        _ => role.is_staff() && has_used(RoomUse::StaffRest.into()) && rest::end(world, id),
    }
}

/// Applies the effects of a prisoner's finished period at an object.
fn leave_object(world: &mut World, id: PersonId, kind: ObjectKind) {
    match kind.def().offers {
        Some(Facility::Workbench) => workshop::end_shift(world, id),
        Some(Facility::Dock) => parole::end_hearing(world, id),
        Some(Facility::Washer | Facility::PrepTable) => chores::end_period(world, id, kind),
        _ => {
            study::end_lesson(world, id, kind);
            staying::enjoy(world, id, kind);
        }
    }
}
