//! Scripted players, who send public commands and see only the goals, alerts and status.

mod estate;
mod player;
pub(crate) mod search;
pub(crate) mod trial;

use std::collections::BTreeMap;

use player::Player;
use turnkey_prison::{
    Account, AlertKind, Ending, IncidentKind, Prison, Role, RuleOption, RuleSet, Rules, Setup, Tick,
};

/// A player takes ten seconds at normal speed over each command, and looks about as often.
const PACE: u64 = 200;
/// A career that has not ended by then has stalled. In rule set 2 it is given twice as long.
const PATIENCE: u64 = 12 * Tick::DAY;

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// Follows the grants, and answers every alert.
    Careful,
    /// The same, but fills the first eighty beds with high-risk prisoners.
    Gambler,
    /// A gambler who never orders a search.
    Reckless,
    /// Reads no alerts, never builds the fence, and takes sixty of any risk into twenty beds.
    Careless,
    /// Reads no alerts, and buys only what a grant asks for.
    Stingy,
}

/// How a career went.
#[derive(Debug, Default)]
pub(crate) struct Story {
    pub(crate) ending: Option<(Ending, Tick)>,
    /// When the prison first held twenty, and the least money that it had had by then.
    pub(crate) twenty: Option<(Tick, i64)>,
    /// When each grant was met.
    pub(crate) grants: Vec<Tick>,
    /// The ticks for which something was wanted and could not be paid for.
    pub(crate) saving_up: u64,
    pub(crate) fines: i64,
    pub(crate) first_alerts: BTreeMap<AlertKind, Tick>,
    pub(crate) incidents: BTreeMap<IncidentKind, Vec<Tick>>,
}

/// Plays a career to its end.
pub(crate) fn play(style: Style, seed: u64) -> Story {
    play_under(Rules::default(), style, seed)
}

pub(crate) fn play_under(rules: Rules, style: Style, seed: u64) -> Story {
    let patience = if rules == Rules::default() { PATIENCE } else { 2 * PATIENCE };
    let mut setup = Setup::new(estate::SIZE.0, estate::SIZE.1);
    (setup.seed, setup.career, setup.rules) = (seed, true, rules);
    let mut prison = Prison::new(setup).unwrap();
    let (mut player, mut story, mut least_money) =
        (Player::new(style, rules), Story::default(), i64::MAX);
    while story.ending.is_none() && prison.now().0 < patience {
        let (alerts, before) = (prison.alerts(), prison.now());
        for alert in &alerts {
            story.first_alerts.entry(alert.kind).or_insert(before);
        }
        let had_the_money = player.act(&mut prison, &alerts);
        story.saving_up += if had_the_money { 0 } else { PACE };
        least_money = least_money.min(prison.career().unwrap().money());
        (0..PACE).for_each(|_| prison.tick());
        story.note(&prison, before, least_money);
    }
    story
}

impl Story {
    pub(crate) fn times_of(&self, kind: IncidentKind) -> &[Tick] {
        self.incidents.get(&kind).map_or(&[], Vec::as_slice)
    }

    /// The hours from the first alert of a kind to the first incident of a kind.
    pub(crate) fn hours_of_warning(&self, alert: AlertKind, incident: IncidentKind) -> Option<u64> {
        Some(self.times_of(incident).first()?.since(*self.first_alerts.get(&alert)?) / Tick::HOUR)
    }

    fn note(&mut self, prison: &Prison, since: Tick, least_money: i64) {
        let career = prison.career().unwrap();
        if prison.headcount(Role::Prisoner) >= 20 {
            self.twenty.get_or_insert((prison.now(), least_money));
        }
        for incident in prison.incidents().filter(|incident| incident.when > since) {
            self.incidents.entry(incident.kind).or_default().push(incident.when);
        }
        self.grants.resize(career.grants_met(), prison.now());
        self.fines = -career.ledger().map(|day| day.sum(Account::Fines)).sum::<i64>();
        self.ending = career.ending();
    }
}

/// Rule set 2 with its layout and policy, and nothing else to manage.
pub(crate) fn core_rules() -> Rules {
    [RuleOption::Utilities, RuleOption::Research, RuleOption::Events]
        .into_iter()
        .fold(Rules::new(RuleSet::Two), Rules::without)
}
