//! A prison that is driven by script lines, and short ways to ask about it.

use std::ops::Deref;

use turnkey_grid::Pos;
use turnkey_prison::{
    Account, Alert, AlertKind, IncidentKind, Need, Outcome, PersonId, PersonRef, Prison, Record,
    Refusal, Role, RoomStats, RuleOption, RuleSet, Rules, Setup,
};

pub(crate) use crate::scenes::funds::enriched;
use crate::scenes::lines::command;
pub(crate) use crate::scenes::lines::pos;

/// Ten rooms along a corridor, which runs from 2,9 to 37,11. There are six beds.
pub(crate) const WING: &str = "
    floor 1,1 38,20; wall 1,1 38,20; wall 1,8 38,12; door 1,10 staff
    wall 1,1 11,8; door 6,8 jail; fill 2,2 dormitory; place 2,2 bed to 7,2; place 10,2 toilet
    wall 11,1 21,8; door 16,8; fill 12,2 canteen; place 12,2 serving_table
    place 13,5 bench; place 13,6 table; place 17,5 bench
    wall 21,1 27,8; door 24,8 staff; fill 22,2 kitchen; place 22,2 cooker; place 25,2 fridge
    wall 27,1 32,8; door 29,8; fill 28,2 showers; place 28,2 shower to 30,2
    door 35,8; fill 33,2 workshop; place 33,2 workbench; place 33,5 workbench
    wall 1,12 8,20; door 4,12; fill 2,13 common_room; place 4,19 tv n; place 7,19 phone
    wall 8,12 14,20; door 11,12; fill 9,13 infirmary; place 9,18 medical_bed
    wall 14,12 20,20; door 17,12; fill 15,13 visiting_room; place 15,17 visitor_table
    wall 20,12 26,20; door 23,12 jail; fill 21,13 holding_cell; place 21,19 bench; place 25,19 toilet
    door 32,12; fill 27,13 yard; place 36,18 weights";

/// A generator at 10,23 and a pump at 14,23, with lines along the corridor's walls.
pub(crate) const MAINS: &str =
    "place 10,23 generator; place 14,23 pump; cable 1,8 38,12; cable 10,12 10,23; cable 10,23 14,23
    pipe 1,8 38,12; pipe 15,12 15,23";

#[derive(Clone)]
pub(crate) struct Game(pub(crate) Prison);

/// An empty 40 × 30 map on two levels, after these lines.
pub(crate) fn field(lines: &str) -> Game {
    field_under(Rules::default(), lines)
}

pub(crate) fn field_under(rules: Rules, lines: &str) -> Game {
    let mut setup = Setup::new(40, 30);
    (setup.levels, setup.rules) = (2, rules);
    let mut game = Game(Prison::new(setup).unwrap());
    game.run(lines);
    game
}

/// The [`WING`], after these lines.
pub(crate) fn wing(lines: &str) -> Game {
    field(&format!("{WING}; {lines}"))
}

/// Rule set 2, with every option off.
pub(crate) fn second_rules() -> Rules {
    RuleOption::ALL.iter().copied().fold(Rules::new(RuleSet::Two), Rules::without)
}

/// As [`field`], in rule set 2.
pub(crate) fn new_field(lines: &str) -> Game {
    field_under(second_rules(), lines)
}

/// As [`wing`], in rule set 2.
pub(crate) fn new_wing(lines: &str) -> Game {
    new_field(&format!("{WING}; {lines}"))
}

/// The [`WING`] on its [`MAINS`], with utilities and events. Its prisoners are fed.
pub(crate) fn wired_wing(lines: &str) -> Game {
    field_under(Rules::new(RuleSet::Two), &format!("{WING}; {MAINS}; hire cook 23,5; {lines}"))
}

/// A career in the [`WING`] with money for anything, whose bus brings nobody until it is told to.
pub(crate) fn career_wing(rules: Rules, lines: &str) -> Game {
    let mut setup = Setup::new(40, 30);
    (setup.levels, setup.career, setup.rules) = (2, true, rules);
    let mut game = Game(enriched(&Prison::new(setup).unwrap()));
    game.run(&format!(
        "{WING}; paint 0,22 3,24 deliveries; intake 0; hire cook 23,5; hire guard 5,10; {lines}"
    ));
    game
}

/// Lines that make another room of the wing's holding cell, which runs from 21,13 to 25,19.
pub(crate) fn refitted(room: &str, objects: &str) -> String {
    format!("demolish 21,13 25,19; fill 21,13 {room}; {objects}")
}

/// The same game after saving and loading it.
pub(crate) fn reloaded(prison: &Prison) -> Prison {
    let bytes = rmp_serde::to_vec(&prison.snapshot()).unwrap();
    Prison::restore(rmp_serde::from_slice(&bytes).unwrap()).unwrap()
}

impl Game {
    /// Runs lines that are separated by semicolons, and gives the last person whom they added.
    #[track_caller]
    pub(crate) fn run(&mut self, lines: &str) -> u32 {
        let mut added = 0;
        for line in lines.split([';', '\n']).map(str::trim).filter(|line| !line.is_empty()) {
            if let Some(ticks) = line.strip_prefix("tick ") {
                self.wait(ticks.parse().unwrap());
            } else if let Outcome::Added(ids) = self.0.execute(command(line)).expect(line) {
                added = ids[ids.len() - 1].0;
            }
        }
        added
    }

    /// Why the game will not carry out a line.
    #[track_caller]
    pub(crate) fn refusal(&mut self, line: &str) -> Refusal {
        self.0.execute(command(line)).expect_err(line)
    }

    /// What an account has brought a career, over all days.
    pub(crate) fn total(&self, account: Account) -> i64 {
        self.career().unwrap().ledger().map(|day| day.sum(account)).sum()
    }

    /// The first alert whose cause has these words.
    #[track_caller]
    pub(crate) fn alert_about(&self, words: &str) -> Alert {
        let alerts = self.alerts();
        let found = alerts.iter().find(|it| it.cause.what.contains(words));
        found.unwrap_or_else(|| panic!("no alert says {words:?}: {alerts:#?}")).clone()
    }

    /// What resentment adds to all the prisoners' grievances.
    pub(crate) fn resentment(&self) -> i32 {
        let strains = self.prisoners().flat_map(|it| it.strains());
        strains.filter(|it| it.label.to_lowercase().contains("resent")).map(|it| it.points).sum()
    }

    /// Whether a prisoner's history has these words.
    pub(crate) fn remembers(&self, id: u32, words: &str) -> bool {
        self.who(id).history().iter().any(|it| it.what.contains(words))
    }

    pub(crate) fn wait(&mut self, ticks: u64) {
        (0..ticks).for_each(|_| self.0.tick());
    }

    /// Runs until something holds, which it must within so many ticks, and gives the ticks taken.
    #[track_caller]
    pub(crate) fn until(&mut self, most: u64, holds: impl Fn(&Self) -> bool) -> u64 {
        let start = self.now();
        while !holds(self) {
            assert!(self.now().since(start) < most, "it never happened:\n{}", self.roll_call());
            self.0.tick();
        }
        self.now().since(start)
    }

    /// Runs until someone is doing something that starts with these words, and gives their id.
    #[track_caller]
    pub(crate) fn until_someone_is(&mut self, most: u64, words: &str) -> u32 {
        self.until(most, |game| !game.all_who_are(words).is_empty());
        self.all_who_are(words)[0]
    }

    pub(crate) fn all_who_are(&self, words: &str) -> Vec<u32> {
        let found = self.people().filter(|person| person.doing().starts_with(words));
        found.map(|person| person.id().0).collect()
    }

    pub(crate) fn who(&self, id: u32) -> PersonRef<'_> {
        self.person(PersonId(id)).unwrap()
    }

    pub(crate) fn record(&self, id: u32) -> Record {
        self.who(id).record().unwrap()
    }

    pub(crate) fn prisoners(&self) -> impl Iterator<Item = PersonRef<'_>> {
        self.people().filter(|person| person.role() == Role::Prisoner)
    }

    pub(crate) fn are_all_at(&self, at: Pos) -> bool {
        self.people().all(|person| person.at() == at)
    }

    /// The type of room that someone is in.
    pub(crate) fn room_of(&self, id: u32) -> &'static str {
        self.rooms().at(self.who(id).at()).map_or("none", |room| room.kind.name())
    }

    /// The prisoners' mean.
    pub(crate) fn need(&self, need: Need) -> u8 {
        self.status().needs[need as usize].1
    }

    pub(crate) fn why_stuck(&self, id: u32) -> Option<String> {
        self.inquiry().stuck(self.who(id)).map(|cause| cause.what)
    }

    pub(crate) fn alert(&self, kind: AlertKind) -> Option<Alert> {
        self.alerts().into_iter().find(|alert| alert.kind == kind)
    }

    pub(crate) fn count(&self, kind: IncidentKind) -> usize {
        self.incidents().filter(|incident| incident.kind == kind).count()
    }

    pub(crate) fn stats(&self, at: &str) -> RoomStats {
        self.inquiry().room(&self.rooms().at(pos(at)).unwrap())
    }

    /// What a factor adds to the danger level.
    pub(crate) fn factor(&self, label: &str) -> i32 {
        self.status().factors.iter().find(|it| it.label == label).map_or(0, |it| it.points)
    }

    /// What the preview of a build line warns of.
    pub(crate) fn warnings(&self, line: &str) -> Vec<String> {
        self.consequences(&self.plan(&crate::scenes::lines::build(line))).warnings().collect()
    }

    pub(crate) fn roll_call(&self) -> String {
        let line = |it: PersonRef| format!("{} at {}: {}\n", it.id(), it.at(), it.doing());
        format!("{}\n{}", self.now(), self.people().take(20).map(line).collect::<String>())
    }
}

impl Deref for Game {
    type Target = Prison;
    fn deref(&self) -> &Prison {
        &self.0
    }
}
