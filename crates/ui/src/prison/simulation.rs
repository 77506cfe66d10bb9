//! The start of a frame: the prison takes its turn, and the screen catches up with it.

use eframe::egui::Context;
use turnkey_prison::{Career, Event, Grant, Prison};
use turnkey_render::{Census, PrisonView};

use super::engine::{Done, Turn, population};
use super::question::Moment;
use super::report::Report;
use super::{PrisonScreen, words};
use crate::screen::Shell;

/// The seconds for which a report is good, unless a command is given.
const REPORT_SECONDS: f64 = 1.0;

/// The places in the chain of the grants that have been paid back.
pub(super) fn forfeited(prison: &Prison) -> Vec<usize> {
    prison.career().into_iter().flat_map(Career::forfeited).collect()
}

fn grants(prison: &Prison) -> &'static [Grant] {
    prison.career().map_or(&[], Career::grants)
}

impl PrisonScreen {
    pub(super) fn simulate(&mut self, ctx: &Context, shell: &mut Shell<'_>) {
        if self.is_new {
            self.meshes.set_census(Census::of(&self.prison));
        }
        if let Some(done) = self.engine.collect(&mut self.prison) {
            self.take_in(done, shell);
        }
        self.has_lived |= population(&self.prison) > 0 || !self.prison.crises().is_empty();
        self.pace.advance(ctx, shell.paused || self.shows_ending());
        if self.engine.in_hand().is_none() {
            let commands = std::mem::take(&mut self.outbox);
            let turn = Turn { commands, rewind: self.rewind.take(), ..self.pace.turn() };
            if let Some(done) = self.engine.start(ctx, &mut self.prison, turn) {
                self.take_in(done, shell);
            }
        } else if !self.outbox.is_empty() || self.rewind.is_some() {
            self.engine.hurry();
        }
        self.pace.wake(ctx, &self.prison);
        self.rooms.update(&self.prison);
        let moment = Moment { ctx, prison: &self.prison, version: self.revision };
        self.report.ask(moment, self.commands_obeyed, REPORT_SECONDS, || Report::of);
        self.selection.update(moment, self.commands_obeyed);
        self.announce_grants(shell);
        self.announce_forfeits(shell);
    }

    fn take_in(&mut self, done: Done, shell: &mut Shell<'_>) {
        self.hearing.heard.merge(done.heard);
        for refusal in &done.refusals {
            shell.toasts.warn(format!("That cannot be done: {refusal}."));
        }

        self.revision +=
            u64::from(done.obeyed || done.rewound || (done.ticks > 0 && self.has_lived));
        let has_changed_course = done.news.iter().any(|it| {
            matches!(it, Event::Researched(_) | Event::CrisisBegan(_) | Event::CrisisEnded(_))
        });
        self.commands_obeyed +=
            u64::from(done.obeyed || done.rewound || done.alarmed || has_changed_course);
        self.is_on_show &= !done.obeyed;
        self.diagnostics.ticks = done.tick_time;
        if done.obeyed {
            self.diagnostics.command = done.command_time;
        }
        done.news.iter().for_each(|event| self.tell(*event, shell.toasts));
        if done.alarmed && self.pace.speed() > Some(0) {
            self.pace.play(0);
            if !self.shows_ending() {
                shell.toasts.warn("Trouble! The clock is back at its normal speed.");
            }
        }
        if done.rewound {
            self.start_afresh();
            let then = words::moment(self.prison.now());
            shell
                .toasts
                .confirm(format!("Back at {then}, and paused. What came later is in an autosave."));
        }
        self.meshes.set_census(done.census.unwrap_or_else(|| Census::of(&self.prison)));
        if let Some(rooms) = done.rooms {
            self.rooms = rooms;
        }
        self.selection.people.retain(|id| self.prison.person(*id).is_some());
    }

    /// After a rewind the versions of chunks and rooms start again, so nothing derived can be kept.
    fn start_afresh(&mut self) {
        (self.meshes, self.is_new, self.pace.paused) = (PrisonView::new(), true, true);
        (self.rooms, self.preview, self.report) = Default::default();
        (self.beats, self.room_stats, self.listing.rows) = Default::default();
        (self.supply, self.reach, self.minimap) = Default::default();
        // Orders given meanwhile were meant for a future that is gone.
        (self.outbox, self.rewind, self.strokes) = Default::default();
        self.diagnostics.forget();
        self.overlay.forget();
        self.deselect();
        self.ending_seen = self.prison.career().is_some_and(|career| career.ending().is_some());
    }

    fn announce_forfeits(&mut self, shell: &mut Shell<'_>) {
        let announced = std::mem::replace(&mut self.forfeits_announced, forfeited(&self.prison));
        let new = self.forfeits_announced.iter().filter(|index| !announced.contains(index));
        for grant in new.filter_map(|index| grants(&self.prison).get(*index)) {
            let title = &grant.title;
            shell.toasts.warn(format!(
                "Grant forfeited: “{title}”. Its work was undone, so you have had to pay it back."
            ));
        }
    }

    fn announce_grants(&mut self, shell: &mut Shell<'_>) {
        let met = self.prison.career().map_or(0, |career| career.grants_met());
        let announced = std::mem::replace(&mut self.grants_announced, met);
        for grant in grants(&self.prison).iter().take(met).skip(announced) {
            let reward = words::money(grant.reward);
            shell.toasts.confirm(format!(
                "Grant met: “{}”. {reward} has been paid into your account.",
                grant.title
            ));
            // The next grant's text takes the place of the last room's checklist.
            (self.selected, self.object, self.grant_hidden) = (None, None, false);
            self.commands_obeyed += 1;
        }
    }
}
