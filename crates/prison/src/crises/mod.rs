//! Events: each is drawn from the seed, announced hours ahead, and then runs its course.

mod fire;
mod inspection;

use crate::{career, welfare};
use turnkey_grid::{Pos, Rng};

use crate::content::{Bonus, Crisis, CrisisKind, Goal, Risk, Role, RuleOption};
use crate::people::Infection;
use crate::state::{Account, Career, Intake, MealQuality, Occurrence, Stage};
use crate::time::Tick;
use crate::world::{Event, World};

pub(crate) use inspection::{Fault, TOLERATED_DANGER, TOLERATED_FAULTS, TOLERATED_GRADE, faults};

/// A scenario's fixed events are announced at this hour of their day.
const MORNING: u8 = 9;
/// The fewest and the most prisoners whom a transfer brings.
const TRANSFERRED: [u32; 2] = [5, 200];
const FEWEST_INFECTED: u32 = 2;
/// The hours of good meals that end a strike.
const CONCESSION: u32 = 12;

pub(crate) fn tick(world: &mut World) {
    let now = world.now();
    if !now.0.is_multiple_of(Tick::MINUTE) {
        return;
    }
    if world.state.rules.has(RuleOption::Events) {
        announce_with_grant(world);
        if now.0.is_multiple_of(Tick::HOUR) {
            announce_fixed(world);
            draw(world);
        }
    }
    for index in 0..world.state.crises.all.len() {
        let Occurrence { stage, starts, ends, crisis, .. } = world.state.crises.all[index];
        match stage {
            Stage::Announced if now >= starts => begin(world, index),
            Stage::On if now >= ends || !goes_on(world, crisis.def().kind) => end(world, index),
            _ => {}
        }
    }
}

/// Whether an event can come to this prison now.
pub(crate) fn is_possible(world: &World, crisis: Crisis) -> bool {
    let kind = crisis.def().kind;
    let has_its_means = match kind {
        CrisisKind::PowerCut => world.supply.is_some(),
        CrisisKind::Fire => fire::hazards(world).next().is_some(),
        CrisisKind::Transfer => !career::bus_stops(world).is_empty(),
        _ => true,
    };
    has_its_means && world.state.crises.pending().all(|it| it.crisis.def().kind != kind)
}

/// Tells the player what is coming. A fire starts on the tile that is given, or else at some hazard.
pub(crate) fn announce(world: &mut World, crisis: Crisis, at: Option<Pos>) {
    let (def, now) = (crisis.def(), world.now());
    let starts =
        now + world.adjusted(Bonus::Notice, (u64::from(def.notice) * Tick::HOUR) as i64) as u64;
    let hazard = || rng_for(world, now).pick(&fire::hazards(world).collect::<Vec<_>>()).copied();
    let coming = || share_of_prisoners(world, crisis).clamp(TRANSFERRED[0], TRANSFERRED[1]);
    let occurrence = Occurrence {
        crisis,
        stage: Stage::Announced,
        announced: now,
        starts,
        ends: starts + u64::from(def.hours) * Tick::HOUR,
        at: (def.kind == CrisisKind::Fire).then(|| at.or_else(hazard)).flatten(),
        count: if def.kind == CrisisKind::Transfer { coming() } else { 0 },
        money: 0,
    };
    world.state.crises.add(occurrence);
    world.events.push(Event::CrisisAnnounced(crisis));
}

/// A grant's event comes as soon as it can once the grant is reached, and so at the player's own pace.
/// An inspector is sent again each morning, for as long as the grant waits for an inspection to be passed.
fn announce_with_grant(world: &mut World) {
    let career = world.state.career.as_ref().filter(|it| it.ending().is_none());
    let Some(crisis) = career.and_then(|it| Some(it.grant()?.crisis.as_ref()?.get())) else {
        return;
    };
    let is_owed = career.is_some_and(Career::owes_event);
    let is_awaited = |(goal, [have, want]): (Goal, [usize; 2])| {
        matches!(goal, Goal::Inspections(_)) && have < want
    };
    let is_due_again = world.now().of_day() == u64::from(MORNING) * Tick::HOUR
        && career::progress(world).any(is_awaited);
    if (is_owed || is_due_again) && is_possible(world, crisis) {
        announce(world, crisis, None);
        world.state.career.iter_mut().for_each(|it| *it.event_sent = Some(it.grants_met));
    }
}

fn announce_fixed(world: &mut World) {
    let (now, career) =
        (world.now(), world.state.career.as_ref().filter(|it| it.ending().is_none()));
    for fixed in career.map_or(&[][..], |career| &career.scenario().def().crises) {
        if (now.day(), now.hour()) == (fixed.day.into(), MORNING)
            && is_possible(world, fixed.crisis.get())
        {
            announce(world, fixed.crisis.get(), None);
        }
    }
}

/// One event at a time is drawn, by day, and never the same twice running. The draw does not use
/// the game's generator, so whoever rewinds and does otherwise still meets the same event.
fn draw(world: &mut World) {
    let (now, crises) = (world.now(), &world.state.crises);
    let first_day =
        world.state.career.as_ref().map_or(0, |career| career.scenario().def().events_from);
    if now < crises.next_draw
        || now.day() < first_day.into()
        || now.hour() < MORNING
        || crises.pending().next().is_some()
    {
        return;
    }
    let is_due = |crisis: &Crisis| {
        now.day() >= crisis.def().first_day.into()
            && world.roster.count(Role::Prisoner) >= crisis.def().prisoners as usize
            && crises.all.last().is_none_or(|last| last.crisis != *crisis)
            && is_possible(world, *crisis)
    };
    let lots = world
        .content
        .crises()
        .filter(is_due)
        .flat_map(|it| std::iter::repeat_n(it, it.def().weight.into()));
    let mut rng = Rng::keyed(world.state.seed, ("event", crises.drawn));
    let Some(crisis) = rng.pick(&lots.collect::<Vec<_>>()).copied() else { return };
    let hours =
        24 * world.state.rules.difficulty_def().days_between_events - 12 + u64::from(rng.below(24));
    let crises = &mut *world.state.crises;
    (crises.drawn, crises.next_draw) = (crises.drawn.wrapping_add(1), now + hours * Tick::HOUR);
    announce(world, crisis, None);
}

fn begin(world: &mut World, index: usize) {
    world.state.crises.all[index].stage = Stage::On;
    let occurrence = world.state.crises.all[index];
    world.events.push(Event::CrisisBegan(occurrence.crisis));
    match occurrence.crisis.def().kind {
        CrisisKind::Fire => fire::break_out(world, occurrence),
        CrisisKind::PowerCut => world.follow_power_cut(),
        CrisisKind::Epidemic => {
            let prisoners: Vec<_> =
                world.roster.with_role(Role::Prisoner).iter().copied().collect();
            let ill = share_of_prisoners(world, occurrence.crisis).max(FEWEST_INFECTED) as usize;
            prisoners
                .iter()
                .step_by(prisoners.len().div_ceil(ill).max(1))
                .for_each(|id| welfare::infect(world, *id));
        }
        CrisisKind::Transfer => {
            let count = transfer(world, occurrence);
            settle(
                world,
                index,
                count,
                i64::from(count) * i64::from(occurrence.crisis.def().payment),
            );
        }
        CrisisKind::Strike => world.wake_prisoners(),
        CrisisKind::Inspection | CrisisKind::GangWar => {}
    }
}

/// Lets a minute of an event pass, and says whether there is more to come.
fn goes_on(world: &mut World, kind: CrisisKind) -> bool {
    match kind {
        CrisisKind::Fire => fire::burn(world),
        CrisisKind::Epidemic if world.now().0.is_multiple_of(Tick::HOUR) => {
            world.state.people.inmates().any(|(.., it)| it.life.infection == Infection::Ill)
        }
        CrisisKind::Strike => {
            if world.now().0.is_multiple_of(Tick::HOUR)
                && world.state.policy.meals == MealQuality::Good
            {
                world.state.crises.count(kind);
            }
            world.state.crises.current(kind).is_some_and(|it| it.count < CONCESSION)
        }
        _ => true,
    }
}

fn end(world: &mut World, index: usize) {
    let (now, occurrence) = (world.now(), &mut world.state.crises.all[index]);
    (occurrence.stage, occurrence.ends) = (Stage::Over, now);
    let crisis = occurrence.crisis;
    match crisis.def().kind {
        CrisisKind::Inspection => {
            let (count, money) = inspection::conclude(world, crisis);
            settle(world, index, count, money);
        }
        CrisisKind::Fire => world.state.crises.fires.clear(),
        CrisisKind::PowerCut => world.follow_power_cut(),
        _ => {}
    }
    world.events.push(Event::CrisisEnded(crisis));
}

/// Brings in those who were announced, of the risks that are accepted, and counts them.
fn transfer(world: &mut World, occurrence: Occurrence) -> u32 {
    let intake = world.state.career.as_ref().map_or_else(Intake::default, Career::intake);
    let risks: Vec<_> = Risk::ALL.iter().copied().filter(|risk| intake.accepts(*risk)).collect();
    // With no deliveries area they are put down at the map's edge.
    let mut stops = career::bus_stops(world);
    stops.extend(
        stops
            .is_empty()
            .then(|| world.nearest_edge(Pos::default()))
            .flatten()
            .filter(|at| world.site.is_walkable(*at)),
    );
    let count = if world.has_room_for(occurrence.count) { occurrence.count as usize } else { 0 };
    let mut rng = rng_for(world, occurrence.announced);
    let stops = stops.iter().cycle().take(count);
    stops
        .map(|at| career::book_in(world, *at, rng.pick(&risks).copied().unwrap_or(Risk::Medium)))
        .fold(0, |count, _| count + 1)
}

fn settle(world: &mut World, index: usize, count: u32, money: i64) {
    let money = if world.state.career.is_some() { money } else { 0 };
    world.book(Account::Events, money);
    let occurrence = &mut world.state.crises.all[index];
    (occurrence.count, occurrence.money) = (count, money);
}

fn share_of_prisoners(world: &World, crisis: Crisis) -> u32 {
    world.roster.count(Role::Prisoner) as u32 * world.strength(crisis) / 100
}

fn rng_for(world: &World, announced: Tick) -> Rng {
    Rng::keyed(world.state.seed, ("announced", announced))
}
