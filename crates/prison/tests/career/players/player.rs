//! What a scripted player does next.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use turnkey_prison::{
    Alert, AlertKind, Command, Grant, MealQuality, Prison, Progress, Risk, Role, Rules, Skip, Tick,
};

use super::Style;
use super::estate::{Estate, GATE};
use crate::lines::{build, command};

/// How long a remedy is given to work before it is tried again.
const WAIT_AND_SEE: u64 = 12 * Tick::HOUR;
/// Gamblers take only high risks while they have met so many grants.
const GAMBLE: Range<usize> = 4..8;
/// In rule set 2, a careful player keeps one of each of these rooms for so many prisoners.
const HEADS_PER_ROOM: [(&str, usize); 6] = [
    ("workshop", 45),
    ("canteen", 45),
    ("common_room", 30),
    ("showers", 55),
    ("yard", 55),
    ("visiting_room", 60),
];

/// Words in an alert's cause, and what to build or do about them.
const REMEDIES: [(&str, &str); 14] = [
    ("what is worn", "repair all"),
    ("broken", "repair all"),
    ("fresh soil", "search"),
    ("cooks cannot keep up", "cook"),
    ("too few seats", "canteen"),
    ("too few showers", "showers"),
    ("too few toilets", "common_room"),
    ("too few TVs", "common_room"),
    ("too few phones", "common_room"),
    ("there is no TV", "common_room"),
    ("there is no phone", "common_room"),
    ("too few guards", "guard"),
    ("there is no janitor", "janitor"),
    ("there is no staff room", "staff_room"),
];

pub(super) struct Player {
    style: Style,
    estate: Estate,
    /// The lines that they have decided on.
    agenda: VecDeque<String>,
    last_tried: BTreeMap<&'static str, Tick>,
    free_cookers: usize,
}

impl Player {
    pub(super) fn new(style: Style, rules: Rules) -> Self {
        let (agenda, last_tried) = Default::default();
        Self {
            style,
            estate: Estate::new(rules != Rules::default()),
            agenda,
            last_tried,
            free_cookers: 0,
        }
    }

    /// Sends at most one command. False if they wanted to, and lacked the money.
    pub(super) fn act(&mut self, prison: &mut Prison, alerts: &[Alert]) -> bool {
        if let Some(remedy) = self.remedy(prison, alerts) {
            self.provide(remedy).into_iter().rev().for_each(|line| self.agenda.push_front(line));
        } else if self.agenda.is_empty() {
            self.agenda = self.next_project(prison).into();
        }
        let Some(line) = self.agenda.front() else { return true };
        let is_sent = can_afford(prison, line) && prison.execute(command(line)).is_ok();
        if is_sent {
            self.agenda.pop_front();
        }
        is_sent
    }

    fn remedy(&mut self, prison: &Prison, alerts: &[Alert]) -> Option<&'static str> {
        let is_heeded = |remedy: &str| match self.style {
            Style::Careless | Style::Stingy => false,
            _ if prison.policy().is_some()
                && HEADS_PER_ROOM.iter().any(|(room, _)| *room == remedy) =>
            {
                false
            }
            Style::Reckless => remedy != "search",
            Style::Careful | Style::Gambler => true,
        };
        // A need that fewer than one in ten feel can wait.
        let is_pressing = |alert: &&Alert| {
            alert.kind != AlertKind::Needs || 10 * alert.count >= prison.headcount(Role::Prisoner)
        };
        let is_named =
            |words| alerts.iter().filter(is_pressing).any(|alert| alert.cause.what.contains(words));
        let is_due = |remedy: &str| {
            let wait = if matches!(remedy, "guard" | "search" | "cook") {
                WAIT_AND_SEE / 4
            } else {
                WAIT_AND_SEE
            };
            self.last_tried.get(remedy).is_none_or(|tried| prison.now().since(*tried) > wait)
        };
        let (_, remedy) = REMEDIES
            .into_iter()
            .find(|(words, remedy)| is_named(*words) && is_heeded(remedy) && is_due(remedy))?;
        self.last_tried.insert(remedy, prison.now());
        Some(remedy)
    }

    fn next_project(&mut self, prison: &Prison) -> Vec<String> {
        let career = prison.career().unwrap();
        let Some(goal) = prison.goals().into_iter().find(|goal| !goal.is_met()) else {
            return Vec::new();
        };
        if let Some(lines) = self.keep_up(prison) {
            return lines;
        }
        let takes_high_risks = career.intake().accepts(Risk::High);
        match self.style {
            Style::Careless if goal.is_security => {
                let lines = [self.provide("deliveries"), vec!["intake 60 low medium high".into()]];
                if takes_high_risks { Vec::new() } else { lines.concat() }
            }
            Style::Gambler | Style::Reckless
                if takes_high_risks != GAMBLE.contains(&career.grants_met()) =>
            {
                vec![
                    if takes_high_risks { "intake beds low medium" } else { "intake beds high" }
                        .into(),
                ]
            }
            _ => self.work_toward(prison, &goal),
        }
    }

    /// What rule set 2 calls for beyond the grants: rooms that grow with the numbers, and good meals
    /// once only reform or calm is still wanted.
    fn keep_up(&mut self, prison: &Prison) -> Option<Vec<String>> {
        let (policy, met) = (prison.policy()?, prison.career()?.grants_met());
        if matches!(self.style, Style::Careless | Style::Stingy) || met < 7 {
            return None;
        }
        let is_last_step = prison
            .goals()
            .iter()
            .filter(|goal| !goal.is_met())
            .all(|goal| ["Hours held", "Released"].iter().any(|it| goal.label.starts_with(it)));
        let meals = if is_last_step { MealQuality::Good } else { MealQuality::Standard };
        if policy.meals != meals {
            return Some(vec![format!("policy meals {}", meals.name())]);
        }
        // Low risks leave soonest, and reform best.
        if self.style == Style::Careful
            && met == 8
            && prison.career()?.intake().accepts(Risk::Medium)
        {
            return Some(vec!["intake beds low".into()]);
        }
        let heads = prison.headcount(Role::Prisoner);
        let is_short = |(name, each): &(&str, usize)| self.estate.count(name) < heads / each;
        Some(self.provide(HEADS_PER_ROOM.into_iter().find(is_short)?.0))
            .filter(|lines| !lines.is_empty())
    }

    fn work_toward(&mut self, prison: &Prison, goal: &Progress) -> Vec<String> {
        if let Some(room) = goal.room {
            self.provide(room.name())
        } else if let Some(role) = goal.role {
            self.provide(role.name())
        } else if goal.is_security {
            Estate::fence()
        } else if goal.label.contains("above the ground") || wants_more_beds(prison) {
            self.estate.upper_floor()
        } else {
            Vec::new()
        }
    }

    /// The lines for a room, a member of staff or a search.
    fn provide(&mut self, what: &str) -> Vec<String> {
        let hire = vec![format!("hire {what} {GATE}")];
        match what {
            "search" => vec!["search all".into()],
            "repair all" => vec![what.into()],
            "guard" | "doctor" | "janitor" => hire,
            "cook" => {
                let kitchen =
                    if self.free_cookers == 0 { self.provide("kitchen") } else { Vec::new() };
                self.free_cookers -= 1;
                [kitchen, hire].concat()
            }
            room => {
                self.free_cookers += if room == "kitchen" { 2 } else { 0 };
                self.estate.room(room)
            }
        }
    }
}

/// Whether the beds are nearly all taken, and fewer than the grant's prisoners and a tenth more.
fn wants_more_beds(prison: &Prison) -> bool {
    let (rooms, mut inquiry) = (prison.rooms().all(), prison.inquiry());
    let beds = rooms.iter().map(|room| inquiry.room(room).beds as usize).sum();
    let is_last = prison.career().unwrap().grants_met() + 1 == Grant::all().len();
    let wanted =
        prison.goals().iter().find(|goal| goal.label == "Prisoners").map_or(0, |goal| goal.want);
    prison.headcount(Role::Prisoner) + 5 >= beds
        && beds < wanted + if is_last { wanted / 10 } else { 0 }
}

/// They read the preview, and wait sooner than build in part.
fn can_afford(prison: &Prison, line: &str) -> bool {
    !matches!(command(line), Command::Build(_))
        || prison.plan(&build(line)).tally().skipped.iter().all(|(why, _)| *why != Skip::NoMoney)
}
