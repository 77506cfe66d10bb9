//! The jobs that prisoners do in work hours.

use turnkey_grid::Pos;

use super::Inquiry;
use super::inquiry::GUARD;
use crate::content::{Activity, Facility, ObjectKind, Risk};
use crate::places::Search;
use crate::words::{Cause, Reason};

const JOBS: [(Facility, &str); 4] = [
    (Facility::Workbench, "Workshop"),
    (Facility::Washer, "Laundry"),
    (Facility::PrepTable, "Kitchen help"),
    (Facility::MopRack, "Cleaning"),
];

/// One kind of job for prisoners, and how it is going.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Labour {
    /// Its name for players.
    pub label: &'static str,
    /// What it is done at.
    pub object: ObjectKind,
    /// How many prisoners could do it at once.
    pub places: usize,
    /// How many are doing it, or are on their way to it.
    pub workers: usize,
    /// Why nobody can do it.
    pub obstacle: Option<Cause>,
}

impl Inquiry<'_> {
    /// Every kind of job for prisoners.
    pub fn labour(&mut self) -> Vec<Labour> {
        let world = self.world;
        let labour = |(facility, label)| {
            let object = world.content.object_for(facility);
            let places = || world.places().all(object);
            Labour {
                label,
                object,
                places: places().count(),
                workers: places().filter(|at| world.places().holder(*at).is_some()).count(),
                obstacle: self.why_no_work_at(object).map(|it| it.worded(world.content)),
            }
        };
        JOBS.map(labour).into()
    }

    fn why_no_work_at(&mut self, object: ObjectKind) -> Option<Reason> {
        let state = &self.world.state;
        if !self.world.places().is_offered(object) {
            return self.lack(Search::new(object, Pos::default(), GUARD).reachable_or_not());
        }
        if !Risk::ALL.iter().any(|risk| state.regime_for(*risk).hours().contains(&Activity::Work)) {
            return Some(Reason::NotInRegime(Activity::Work, None));
        }
        self.out_of_everyones_reach(object)
    }
}
