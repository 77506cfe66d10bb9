//! Measures the goals of the current grant, and pays it when they are met.

use crate::content::{
    CrisisKind, Facility, Goal, Risk, Role, RoomType, RoomUse, RuleOption, Utility,
};
use crate::people::Access;
use crate::rooms::Room;
use crate::security::insecure_rooms;
use crate::state::{Account, Career, IncidentKind};
use crate::time::Tick;
use crate::world::{Event, World};

/// Each goal of the current grant, with how many there are and how many it takes.
pub(crate) fn progress(world: &World) -> impl Iterator<Item = (Goal, [usize; 2])> {
    world.state.career.iter().flat_map(move |career| {
        let goals = career.grant().into_iter().flat_map(|grant| &grant.goals);
        goals.map(move |goal| (*goal, measure(world, career, *goal)))
    })
}

/// Calm hours count only while the grant's other goals are met.
pub(super) fn watch_calm(world: &mut World) {
    let (now, security) = (world.now(), &world.state.security);
    let Some(career) = &world.state.career else { return };
    let goals = || career.grant().into_iter().flat_map(|grant| &grant.goals);
    let is_about_calm = |goal: &Goal| goal.calm_below().is_some();
    let is_calm = goals()
        .filter_map(|goal| goal.calm_below())
        .min()
        .is_some_and(|most| security.danger < most)
        && security.recent(IncidentKind::Escape, now, Tick::MINUTE).next().is_none()
        && goals().enumerate().all(|(index, goal)| {
            // If a grant lists an event after its calm hours, the prison must stay calm through
            // that event, so the hours count only while it lasts.
            let is_held_through =
                *goal == Goal::Weathered && goals().take(index).any(is_about_calm);
            is_about_calm(goal) || is_held_through || is_met(measure(world, career, *goal))
        });
    if let Some(career) = world.state.career.as_mut().filter(|_| !is_calm) {
        career.calm_since = now;
    }
}

pub(super) fn award(world: &mut World) {
    let are_met = progress(world).all(|(_, counts)| is_met(counts))
        && world.state.career.as_ref().is_some_and(|it| {
            it.grant().is_some() && super::forfeits::is_in_good_standing(world, it)
        });
    let now = world.now();
    let Some(career) =
        world.state.career.as_mut().filter(|career| are_met && career.ending.is_none())
    else {
        return;
    };
    let Some(grant) = career.grant() else { return };
    world.events.push(Event::GrantMet(career.grants_met));
    (career.grants_met, career.calm_since) = (career.grants_met + 1, now);
    if career.grant().is_some_and(|next| next.opens_intake) {
        career.first_bus = Tick(0);
    }
    world.book(Account::Grants, grant.reward);
}

pub(super) fn is_met([have, want]: [usize; 2]) -> bool {
    have >= want
}

pub(super) fn measure(world: &World, career: &Career, goal: Goal) -> [usize; 2] {
    let beds = || world.places().all(Facility::Bed);
    match goal {
        Goal::Rooms { kind, count } => {
            // Under rules that make prisoners prefer cells, cells count toward a goal that asks for
            // a dormitory.
            let will_do = |own: RoomType| {
                own == kind
                    || world.state.rules.def().feels_layout
                        && own.standard() == kind.standard()
                        && (kind.is_for(RoomUse::Home) || kind == kind.standard())
            };
            let rooms = world.rooms.all();
            [rooms.iter().filter(|room| will_do(room.kind) && room.is_valid()).count(), count]
        }
        Goal::Objects { kind, count } => {
            let objects = world.site.objects();
            [objects.filter(|object| object.kind == kind).count(), count]
        }
        Goal::Staff { role, count } => [world.roster.count(role), count],
        Goal::Beds(count) => [beds().count(), count],
        Goal::UpstairsBeds(count) => [beds().filter(|bed| bed.z > 0).count(), count],
        Goal::Prisoners(count) => [world.roster.count(Role::Prisoner), count],
        Goal::Reformed(count) => [career.reformed as usize, count],
        Goal::BedsFrom { level, count } => {
            [beds().filter(|bed| bed.z >= level.into()).count(), count]
        }
        Goal::GoodBeds { grade, count } => [good_beds(world, grade), count],
        Goal::HighRisks(count) => {
            [world.state.people.inmates().filter(|(.., it)| it.risk == Risk::High).count(), count]
        }
        Goal::Researched(topic) => [world.state.research.done.contains(&topic).into(), 1],
        Goal::Topics(count) => [world.state.research.done.len(), count],
        Goal::Passed { programme, count } => [world.state.reform.passed(programme) as usize, count],
        Goal::Paroled(count) => [world.state.reform.paroled as usize, count],
        Goal::Inspections(count) => [*career.inspections as usize, count],
        Goal::Money(sum) => [usize::try_from(career.money().max(0)).unwrap_or(usize::MAX), sum],
        Goal::Supplied => {
            [Utility::ALL.iter().all(|it| world.site.lacking(*it).next().is_none()).into(), 1]
        }
        Goal::Repaired => [world.site.broken().next().is_none().into(), 1],
        Goal::Weathered => {
            let kind = career.grant().and_then(|it| Some(it.crisis.as_ref()?.get().def().kind));
            let needs_supply = kind == Some(CrisisKind::PowerCut) && world.supply.is_none();
            let is_to_come =
                career.owes_event() && world.state.rules.has(RuleOption::Events) && !needs_supply;
            let is_pending =
                world.state.crises.pending().any(|it| Some(it.crisis.def().kind) == kind);
            [(!is_to_come && !is_pending).into(), 1]
        }
        Goal::CalmHours(count) | Goal::Steady { hours: count, .. } => {
            [(world.now().since(career.calm_since) / Tick::HOUR) as usize, count]
        }
        Goal::Secure => {
            let has_gate = beds()
                .flat_map(|bed| world.site.approaches(bed))
                .any(|at| world.map.reaches_edge(at, Access::Guard.class()));
            [(has_gate && insecure_rooms(world, &world.map).next().is_none()).into(), 1]
        }
    }
}

/// The usable beds in rooms of at least this grade.
fn good_beds(world: &World, least: u8) -> usize {
    let (places, rooms) = (world.places(), world.rooms.all());
    let is_good = |room: &&Room| {
        places
            .furnishing(&world.rooms, room)
            .grade(room.tiles)
            .is_some_and(|it| it.total() >= least)
    };
    rooms
        .iter()
        .filter(is_good)
        .map(|room| places.in_room(&world.rooms, room, Facility::Bed.into()).count())
        .sum()
}
