//! A small prison in parts, and ways to run and watch it.

use std::ops::{Deref, DerefMut};

use turnkey_prison::{
    Account, Alert, AlertKind, IncidentKind, Outcome, PersonRef, Prison, Record, Refusal, Setup,
    Tick,
};

use crate::lines::{build, command};

/// Twenty beds, a canteen, a kitchen, showers and a yard, with no fence and no staff.
pub(crate) const BASICS: &str = "wall 4,4 17,12; door 10,12 jail; fill 5,5 dormitory; \
    place 5,5 bed to 14,5; place 5,8 bed to 14,8; place 16,5 toilet to 16,7; \
    wall 20,4 33,12; door 26,12; fill 21,5 canteen; \
    place 21,5 serving_table; place 29,5 table; place 21,8 bench to 29,10; \
    wall 35,4 43,9; door 39,9 staff; fill 36,5 kitchen; place 36,5 cooker to 38,5; place 41,5 fridge; \
    wall 4,15 13,20; door 8,20; fill 5,16 showers; place 5,16 shower to 12,16; paint 16,16 29,26 yard";
/// With the bus stop outside its gate.
pub(crate) const FENCE: &str =
    "wall 2,2 45,32 fence; door 20,32 staff; paint 18,35 22,36 deliveries";
pub(crate) const HOLE: &str = "demolish 2,28 2,28";
pub(crate) const COMFORTS: &str = "wall 32,15 43,22; door 37,15; fill 33,16 common_room; place 35,17 tv; place 39,16 phone to 42,16";
pub(crate) const SOLITARY: &str = "wall 4,24 6,26; door 5,26 jail; fill 5,25 solitary";
pub(crate) const WORKSHOP: &str =
    "wall 32,24 43,30; door 37,24; fill 33,25 workshop; place 33,28 workbench to 39,28";
pub(crate) const COOK: &str = "hire cook 39,7";
pub(crate) const GUARDS: &str = "hire guard 20,20; hire guard 22,20";
pub(crate) const TWENTY: &str = "spawn prisoner 22,22 20";

#[derive(Clone)]
pub(crate) struct Jail(Prison);

#[track_caller]
pub(crate) fn sandbox(parts: &[&str]) -> Jail {
    Jail::new(false, 0, parts)
}

#[track_caller]
pub(crate) fn career(parts: &[&str]) -> Jail {
    Jail::new(true, 0, parts)
}

impl Jail {
    #[track_caller]
    pub(crate) fn new(career: bool, seed: u64, parts: &[&str]) -> Self {
        let mut setup = Setup::new(48, 40);
        (setup.career, setup.seed) = (career, seed);
        let mut jail = Self(Prison::new(setup).unwrap());
        for part in parts {
            jail.run(part);
        }
        jail
    }

    /// Runs lines that are separated by semicolons, and gives what they cost.
    #[track_caller]
    pub(crate) fn run(&mut self, lines: &str) -> i64 {
        let before = self.money();
        for line in lines.split(';') {
            self.attempt(line).expect(line);
        }
        before - self.money()
    }

    pub(crate) fn attempt(&mut self, line: &str) -> Result<Outcome, Refusal> {
        self.execute(command(line))
    }

    pub(crate) fn wait(&mut self, ticks: u64) {
        (0..ticks).for_each(|_| self.tick());
    }

    pub(crate) fn wait_hours(&mut self, hours: u64) {
        self.wait(hours * Tick::HOUR);
    }

    /// Looks once a game minute, and fails if it has not come true within a week.
    #[track_caller]
    pub(crate) fn wait_until(&mut self, is_so: impl Fn(&Self) -> bool) -> Tick {
        let limit = self.now() + 7 * Tick::DAY;
        while !is_so(self) {
            assert!(self.now() < limit, "it never happened: {:#?}", self.alerts());
            self.wait(Tick::MINUTE);
        }
        self.now()
    }

    #[track_caller]
    pub(crate) fn wait_for(&mut self, kind: IncidentKind) -> Tick {
        self.wait_until(|jail| jail.count(kind) > 0)
    }

    #[track_caller]
    pub(crate) fn wait_for_alert(&mut self, kind: AlertKind) -> Tick {
        self.wait_until(|jail| jail.alert(kind).is_some())
    }

    pub(crate) fn count(&self, kind: IncidentKind) -> usize {
        self.incidents().filter(|incident| incident.kind == kind).count()
    }

    pub(crate) fn alert(&self, kind: AlertKind) -> Option<Alert> {
        self.alerts().into_iter().find(|alert| alert.kind == kind)
    }

    pub(crate) fn money(&self) -> i64 {
        self.career().map_or(0, |career| career.money())
    }

    /// What an account has brought in, over all days.
    pub(crate) fn total(&self, account: Account) -> i64 {
        self.career().unwrap().ledger().map(|day| day.sum(account)).sum()
    }

    pub(crate) fn records(&self) -> Vec<Record> {
        self.people().filter_map(|person| person.record()).collect()
    }

    pub(crate) fn unruly(&self) -> usize {
        self.people().filter(PersonRef::is_unruly).count()
    }

    /// How many prisoners stand in a type of room.
    pub(crate) fn prisoners_in(&self, room: &str) -> usize {
        let prisoners = self.people().filter(|person| person.risk().is_some());
        let rooms = prisoners.filter_map(|person| self.rooms().at(person.at()));
        rooms.filter(|found| found.kind.name() == room).count()
    }

    /// What the preview of a line warns of.
    pub(crate) fn warnings(&self, line: &str) -> Vec<String> {
        self.consequences(&self.plan(&build(line))).warnings().collect()
    }
}

impl Deref for Jail {
    type Target = Prison;
    fn deref(&self) -> &Prison {
        &self.0
    }
}

impl DerefMut for Jail {
    fn deref_mut(&mut self) -> &mut Prison {
        &mut self.0
    }
}
