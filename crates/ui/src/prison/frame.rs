//! One frame of the prison's screen, and the rest of what the shell asks of it.
//!
//! A frame applies the commands of the frame before, runs the ticks that are due, reads the input,
//! and draws. Input only ever adds to the outbox, so the prison changes in one place.

use eframe::egui::Ui;
use turnkey_files::Save;
use turnkey_files::rescue::Wreck;
use turnkey_files::script::Export;
use turnkey_platform::Stopwatch;

use super::PrisonScreen;
use super::question::Moment;
use crate::audio::Mixer;
use crate::keys::Scope;
use crate::screen::{Request, Screen, Shell};
use crate::widgets::{Dialog, muted};

impl Screen for PrisonScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let (ctx, started) = (ui.ctx().clone(), Stopwatch::start());
        self.simulate(&ctx, shell);
        self.obey(shell);
        self.obey_clipboard(&ctx, shell);
        self.view.advance(&ctx, shell.seconds);
        let ticks_in_hand = self.engine.in_hand().map_or(0, |turn| turn.ticks);
        self.meshes.set_tick_fraction(self.pace.fraction(ticks_in_hand));
        let hover = self.follow_pointer(&ctx, shell);
        self.selection.follows &= !std::mem::take(&mut self.view.was_moved);
        self.follow_selection();
        self.drop_empty_selection();
        self.overlay.follow_tool(&self.tools);
        let moment = Moment { ctx: &ctx, prison: &self.prison, version: self.revision };
        self.overlay.update(moment, self.view.level());
        self.survey_beats(&ctx, hover.map(|hover| hover.tile));
        self.survey_reach(&ctx, hover);
        self.draw(ui, shell, hover);
        self.panels(ui, shell);
        if self.engine.in_hand().is_some_and(|turn| turn.rewinds) {
            Dialog::new("Rewinding…", 360.0).show(&ctx, (), |ui| {
                ui.label(muted("A large prison takes a few seconds to find its way back."));
                None
            });
        }
        if self.rewind.is_some() {
            shell.ask(Request::Autosave);
        }
        if !self.outbox.is_empty() || self.rewind.is_some() {
            ctx.request_repaint();
        }
        self.diagnostics.tile = hover.map(|hover| hover.tile);
        self.diagnostics.frame = started.elapsed();
    }

    fn sound(&mut self, mixer: &mut Mixer<'_>) {
        self.play_sounds(mixer);
    }

    fn cancel(&mut self) -> bool {
        if self.shows_ending() {
            self.ending_seen = true;
            return true;
        }
        self.pointer.cancel()
            || !std::mem::take(&mut self.tools.stops).is_empty()
            || self.tools.put_away()
            || self.page.take().is_some()
            || !std::mem::take(&mut self.selection.people).is_empty()
            || self.pin.take().is_some() | (self.has_card() && self.selected.take().is_some())
    }

    fn scope(&self) -> Scope {
        Scope::Prison
    }

    fn revision(&self) -> u64 {
        if self.is_on_show { 0 } else { self.revision }
    }

    fn snapshot_later(&self) -> Box<dyn FnOnce() -> Save + Send> {
        let prison = self.prison.clone();
        Box::new(move || Save::from(&*prison))
    }

    fn wreck(&self) -> Wreck {
        Wreck::of_prison(self.prison.clone(), self.prison.now(), None)
    }

    fn export(&self) -> Option<Export> {
        Some(Export::of(&self.prison))
    }
}
