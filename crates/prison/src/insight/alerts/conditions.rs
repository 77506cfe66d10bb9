//! Alerts about how prisoners are kept: their health, their rooms, and what is worn or broken.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::alert::{Finding, Severity};
use crate::build::price_of_repair;
use crate::content::Facility;
use crate::insight::inquiry::unusable_bed;
use crate::insight::{Inquiry, PersonRef, everyone};
use crate::people::{FAIR_GRADE, PRIVATE_BEDS, Strain};
use crate::person_id::PersonId;
use crate::places::Place;
use crate::site::Condition;
use crate::state::{IncidentKind, MealQuality};
use crate::time::Tick;
use crate::welfare;
use crate::words::{Feeling, Headline, Reason};
use crate::world::World;

/// From this many points on, a prisoner minds a strain.
const MINDED: i32 = 6;

/// Those whom hunger or lack of sleep will kill, by what keeps them from food or sleep.
pub(super) fn wasting(inquiry: &mut Inquiry) -> Vec<Finding> {
    let world = inquiry.world;
    let is_weak = |it: &PersonRef| {
        it.person.inmate.as_ref().is_some_and(|it| it.life.weakness >= welfare::WASTING)
    };
    let mut groups = BTreeMap::new();
    for person in everyone(world).filter(is_weak) {
        let Some((need, hours)) =
            welfare::wasting_need(world, person.id).zip(welfare::hours_to_live(world, person.id))
        else {
            continue;
        };
        let mut reason = inquiry.why_stuck(person);
        inquiry.each_trouble(person, |feeling, why, _| {
            if feeling == Feeling::InNeed(need) {
                reason = Some(why.clone());
            }
        });
        let reason = reason.unwrap_or_else(|| Rc::new(Reason::Deprived(need)));
        let (count, soonest, _) = groups.entry(reason).or_insert((0, hours, person.at()));
        (*count, *soonest) = (*count + 1, hours.min(*soonest));
    }
    let finding = |(reason, (count, hours, at))| {
        Finding::new(
            Severity::Emergency,
            Headline::Wasting { hours },
            count,
            Rc::unwrap_or_clone(reason),
        )
        .at(at)
    };
    groups.into_iter().map(finding).collect()
}

pub(super) fn deaths(world: &World) -> Option<Finding> {
    let security = &world.state.security;
    let last = security.recent(IncidentKind::Death, world.now(), Tick::DAY).next_back()?;
    let reason = Reason::DiedOfNeglect {
        limit: world.state.career.as_ref().map(|it| it.scenario().def().deaths),
    };
    Some(
        Finding::new(Severity::Warning, Headline::Deaths, *security.deaths as usize, reason)
            .at(last.at),
    )
}

/// For each strain, how many mind it, and what it is for the one who minds it most.
pub(super) fn strains(world: &World) -> impl Iterator<Item = Finding> {
    let mut found = [(0, None); Strain::ALL.len()];
    for (id, _, inmate) in world.state.people.inmates() {
        for (strain, (count, worst)) in Strain::ALL.into_iter().zip(&mut found) {
            let points = inmate.life.strain(strain);
            if points >= MINDED {
                (*count, *worst) = (*count + 1, (*worst).max(Some((points, id))));
            }
        }
    }
    Strain::ALL.into_iter().zip(found).filter_map(move |(strain, (count, worst))| {
        let id = worst?.1;
        let finding = Finding::new(
            Severity::Notice,
            Headline::Strained(strain),
            count,
            why_strained(world, id, strain)?,
        );
        Some(finding.at(world.position(id)))
    })
}

/// A strain is felt a while after its cause has gone. There is nothing to report then.
fn why_strained(world: &World, id: PersonId, strain: Strain) -> Option<Reason> {
    let inmate = world.state.people.inmate(id);
    let home = || {
        let room = world.rooms.at(inmate.bed?)?;
        Some((room, world.places().furnishing(&world.rooms, &room)))
    };
    match strain {
        Strain::Room => {
            let (room, furnishing) = home()?;
            let grade = furnishing.grade(room.tiles).filter(|it| it.total() < FAIR_GRADE)?;
            Some(Reason::PoorRoom(room.kind, room.at, grade.total(), grade.weakest()))
        }
        Strain::Privacy => {
            let (room, furnishing) = home().filter(|(_, it)| it.beds > PRIVATE_BEDS.into())?;
            Some(Reason::ManyBeds(room.kind, room.at, furnishing.beds))
        }
        Strain::Crowding => world
            .rooms
            .at(inmate.life.crowded_at?)
            .map(|room| Reason::Overfull(room.kind, room.at, room.comfortable_for())),
        Strain::Resentment => inmate.life.grudge.map(Reason::HardDoneBy),
        // These only ease a grievance, or have the alert of their event.
        Strain::Clothes | Strain::Therapy | Strain::Illness => None,
        Strain::Meals => {
            (world.state.policy.meals == MealQuality::Basic).then_some(Reason::BasicMeals)
        }
    }
}

/// What is broken, and what is worn and will be.
pub(super) fn damage(world: &World) -> impl Iterator<Item = Finding> {
    let kinds = [(Condition::Broken, Severity::Warning), (Condition::Worn, Severity::Notice)];
    kinds.into_iter().filter_map(move |(condition, severity)| {
        let tiles: Vec<_> =
            world.site.damaged().filter(|at| world.site.tile(*at).condition == condition).collect();
        let price =
            tiles.iter().map(|at| price_of_repair(world.content, world.site.tile(*at))).sum();
        let reason = Reason::NeedsRepair(condition, world.state.career.as_ref().map(|_| price));
        Some(
            Finding::new(severity, Headline::Damaged(condition), tiles.len(), reason)
                .at(*tiles.first()?),
        )
    })
}

pub(super) fn beds_without_aisle(world: &World) -> Option<Finding> {
    if !world.state.rules.def().solid_beds {
        return None;
    }
    let beds = world.site.objects().filter(|it| it.kind.offers(Facility::Bed));
    // A bed that is offered has an aisle, and that is far quicker to ask.
    let unoffered = beds
        .filter(|bed| !world.places().exists(Place { at: bed.at, amenity: Facility::Bed.into() }));
    let mut reasons = unoffered
        .filter_map(|bed| unusable_bed(world, bed.at))
        .filter(|it| matches!(it, Reason::NoAisle(_)));
    let first = reasons.next()?;
    Some(Finding::new(Severity::Notice, Headline::BedsCutOff, 1 + reasons.count(), first))
}
