//! What a scripted player does next.

use std::collections::VecDeque;

use turnkey_prison::Prison;

use super::Style;
use super::desk::{Desk, Hitch};
use super::habits::Habits;
use super::plan::{self, Step};

/// What a player did with ten seconds.
pub(super) enum Turn {
    /// The plan's next line, and its answer.
    Sent(String),
    /// The same for a line that a habit called for.
    Heeded(String),
    /// The plan's next line cannot be paid for.
    Saving,
    Watching,
}

impl Turn {
    pub(super) fn line(&self) -> Option<&str> {
        match self {
            Self::Sent(line) | Self::Heeded(line) => Some(line),
            Self::Saving | Self::Watching => None,
        }
    }
}

pub(super) struct Player {
    plan: VecDeque<Step>,
    habits: Habits,
}

impl Player {
    pub(super) fn new(style: Style, prison: &Prison) -> Self {
        let scenario = prison.career().unwrap().scenario();
        let mut plan = plan::read(scenario.name(), style);
        match (style, scenario.plot()) {
            (Style::Idle, _) => plan.clear(),
            (Style::Seller, Some(plot)) => {
                let [from, to] = [plot.min(), plot.max()].map(|corner| corner.on(0));
                plan.push_front(Step::Send(format!("demolish {from} {to} all")));
            }
            _ => {}
        }
        Self { plan, habits: Habits::new(style) }
    }

    /// Sends at most one command. They finish what they are building before they look at the alerts.
    pub(super) fn act(&mut self, desk: &mut Desk) -> Turn {
        match self.follow_plan(desk) {
            Turn::Sent(sent) => Turn::Sent(sent),
            waiting => {
                let sent = self.habits.next(desk.prison()).and_then(|it| desk.send(&it).ok());
                sent.map_or(waiting, Turn::Heeded)
            }
        }
    }

    fn follow_plan(&mut self, desk: &mut Desk) -> Turn {
        let reached = desk.career().grants_met() + 1;
        while self
            .plan
            .pop_front_if(|it| matches!(it, Step::AwaitGrant(n) if *n <= reached))
            .is_some()
        {}
        let Some(Step::Send(line)) = self.plan.front() else { return Turn::Watching };
        let sent = match desk.send(line) {
            Ok(sent) => sent,
            Err(Hitch::Money) => return Turn::Saving,
            Err(Hitch::Research) => return Turn::Watching,
            Err(Hitch::Refused(why)) => format!("{line}: refused: {why}"),
        };
        self.plan.pop_front();
        Turn::Sent(sent)
    }
}
