//! One prison of 48 beds in rule set 2, built at once to a design and then run for days.

use turnkey_prison::{Event, Grant, IncidentKind, Prison, Role, Setup, Tick};

use super::core_rules;
use super::estate::{self, Estate, GATE};
use crate::funds::enriched;
use crate::lines::command;

const BEDS: usize = 48;

/// What is built, and how it is run.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Design {
    /// The estate's name for the rooms with beds, and the beds in one plot of them.
    pub(crate) housing: (&'static str, usize),
    /// Whether they get floors and windows.
    pub(crate) is_decent: bool,
    /// The other rooms, apart from a kitchen, a canteen and the bus stop.
    pub(crate) rooms: Vec<&'static str>,
    pub(crate) guards: usize,
    /// Script lines for the timetable, the policy and the intake.
    pub(crate) orders: Vec<&'static str>,
    /// Whether the player orders repairs each morning.
    pub(crate) repairs: bool,
}

/// How the days after the first went.
#[derive(Clone, Debug, Default)]
pub(crate) struct Results {
    pub(crate) building: i64,
    /// For each day, without the rewards of grants.
    pub(crate) profits: Vec<i64>,
    /// The mean of every hour.
    pub(crate) danger: i64,
    pub(crate) fights: i64,
    pub(crate) thefts: i64,
    pub(crate) riots: i64,
    pub(crate) deaths: i64,
    pub(crate) escapes: i64,
    /// The mean share in a thousand of the prisoners who hide something.
    pub(crate) contraband: i64,
    /// The mean chance in a hundred, of those held at the end.
    pub(crate) reoffending: i64,
}

pub(crate) const BARN: (&str, usize) = ("barn", 48);
pub(crate) const DORMITORIES: (&str, usize) = ("dormitory", 20);
pub(crate) const TWINS: (&str, usize) = ("twins", 12);
pub(crate) const SINGLES: (&str, usize) = ("singles", 8);

impl Design {
    /// Decent cells for two, every service, and the usual timetable and policy.
    pub(crate) fn sound() -> Self {
        let rooms = vec![
            "showers",
            "yard",
            "common_room",
            "common_room",
            "workshop",
            "workshop",
            "infirmary",
            "solitary",
            "visiting_room",
            "staff_room",
        ];
        Self {
            housing: TWINS,
            is_decent: true,
            rooms,
            guards: 4,
            orders: Vec::new(),
            repairs: true,
        }
    }

    pub(crate) fn with(mut self, orders: &'static str) -> Self {
        self.orders.push(orders);
        self
    }

    pub(crate) fn bare_dormitory() -> Self {
        Self { housing: BARN, is_decent: false, ..Self::sound() }
    }

    pub(crate) fn decent_cells() -> Self {
        Self { housing: SINGLES, ..Self::sound() }
    }

    pub(crate) fn strict() -> Self {
        Self { guards: 5, ..Self::sound() }.with(
            "policy fight 12; policy contraband 12; policy escape 24; policy riot 24; policy searches daily
             policy meals basic; regime 15-18 work; intake 48 low medium high",
        )
    }

    pub(crate) fn humane() -> Self {
        Self::decent_cells().with(
            "policy fight 1; policy contraband 0; policy escape 2; policy riot 2; policy searches never
             policy meals good; intake 48 low medium high",
        )
    }

    /// The prison on the morning after it opened, with its beds full.
    pub(crate) fn opened(&self, seed: u64) -> (Prison, i64) {
        let mut setup = Setup::new(estate::SIZE.0, estate::SIZE.1);
        (setup.seed, setup.career, setup.rules) = (seed, true, core_rules());
        let (mut prison, mut estate) =
            (enriched(&Prison::new(setup).unwrap()), Estate::new(self.is_decent));
        let homes = std::iter::repeat_n(self.housing.0, BEDS.div_ceil(self.housing.1));
        let rooms = homes
            .chain(["canteen", "canteen", "kitchen"])
            .chain(self.rooms.iter().copied())
            .chain(["deliveries"]);
        let doctors = usize::from(self.rooms.contains(&"infirmary"));
        let staff = [("guard", self.guards), ("cook", 1), ("janitor", 1), ("doctor", doctors)];
        let hires =
            staff.into_iter().flat_map(|(role, count)| vec![format!("hire {role} {GATE}"); count]);
        let (lines, before): (Vec<_>, _) =
            (rooms.flat_map(|room| estate.room(room)).collect(), money(&prison));
        for line in lines.into_iter().chain(Estate::fence()).chain(hires) {
            order(&mut prison, &line);
        }
        let building = before - money(&prison);
        order(&mut prison, &format!("intake {BEDS} low medium"));
        self.orders.iter().filter(|it| it.contains("intake")).for_each(|it| order(&mut prison, it));
        (0..Tick::DAY).for_each(|_| prison.tick());
        self.orders.iter().for_each(|it| order(&mut prison, it));
        (prison, building)
    }

    pub(crate) fn run(&self, seed: u64, days: i64) -> Results {
        let (mut prison, building) = self.opened(seed);
        let mut results = Results { building, ..Results::default() };
        for _ in 0..days {
            let before = earned(&prison);
            if self.repairs {
                order(&mut prison, "repair all");
            }
            (0..24).for_each(|_| results.watch_an_hour(&mut prison));
            results.profits.push(earned(&prison) - before);
        }
        let chances = prison.people().filter_map(|it| Some(i64::from(it.record()?.reoffending)));
        results.reoffending = chances.sum::<i64>() / prison.headcount(Role::Prisoner).max(1) as i64;
        (results.danger, results.contraband) =
            (results.danger / (24 * days), results.contraband / (24 * days));
        results
    }
}

impl Results {
    /// The mean of a day.
    pub(crate) fn profit(&self) -> i64 {
        self.profits.iter().sum::<i64>() / self.profits.len() as i64
    }

    fn watch_an_hour(&mut self, prison: &mut Prison) {
        for _ in 0..Tick::HOUR {
            prison.tick_with(|event| {
                let Event::Incident(incident) = event else { return };
                match incident.kind {
                    IncidentKind::Fight => self.fights += 1,
                    IncidentKind::Theft => self.thefts += 1,
                    IncidentKind::Riot => self.riots += 1,
                    IncidentKind::Death => self.deaths += 1,
                    IncidentKind::Escape => self.escapes += 1,
                    _ => {}
                }
            });
        }
        let hiding = prison.people().filter_map(|it| it.record()?.contraband).count();
        self.contraband += (1000 * hiding / prison.headcount(Role::Prisoner).max(1)) as i64;
        self.danger += i64::from(prison.samples().next_back().map_or(0, |it| it.danger));
    }
}

pub(crate) fn order(prison: &mut Prison, lines: &str) {
    lines.split([';', '\n']).for_each(|line| _ = prison.execute(command(line)).expect(line));
}

pub(crate) fn money(prison: &Prison) -> i64 {
    prison.career().unwrap().money()
}

/// The money without the rewards of grants, which come once whatever the design.
fn earned(prison: &Prison) -> i64 {
    let rewards =
        Grant::all().iter().take(prison.career().unwrap().grants_met()).map(|it| it.reward);
    money(prison) - rewards.sum::<i64>()
}
