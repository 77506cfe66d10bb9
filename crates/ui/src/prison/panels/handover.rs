//! Handing over the tool for something, or showing the research that it waits for.

use eframe::egui::Ui;
use turnkey_grid::Pos;
use turnkey_prison::{Cause, Topic, Unlock};

use super::Page;
use super::alerts::explained;
use crate::prison::{PrisonScreen, Tool, icons as own};
use crate::theme::{colour, icons};
use crate::widgets::Row;

impl PrisonScreen {
    /// Takes the tool that places, paints or hires it. If it is locked, its topic is shown instead.
    pub(super) fn hand_over(&mut self, what: Unlock) {
        if let Some(topic) = self.prison.lock_on(what) {
            return self.open_topic(topic);
        }
        let tools = &mut self.tools;
        let tool;
        match what {
            Unlock::Object(kind) => (tools.object, tool) = (kind, Tool::Furniture),
            Unlock::Room(kind) if kind.def().indoor => (tools.room, tool) = (kind, Tool::Fill),
            Unlock::Room(kind) => (tools.room, tool) = (kind, Tool::Paint),
            Unlock::Role(role) => (tools.role, tool) = (role, Tool::People),
            Unlock::Door(kind) => (tools.door, tool) = (kind, Tool::Door),
            _ => return,
        }
        tools.take(tool);
    }

    pub(super) fn open_topic(&mut self, topic: Topic) {
        self.topic = Some(topic);
        self.open(Page::Research);
    }

    /// A row that leads to the topic which something waits for. Returns whether it is locked.
    pub(super) fn lock_row(&mut self, ui: &mut Ui, what: Unlock) -> bool {
        let Some(topic) = self.prison.lock_on(what) else { return false };
        let name = format!("Research {topic} first");
        if ui.add(Row::new(own::PADLOCK, &name).tint(colour::CAUTION).plain()).clicked() {
            self.open_topic(topic);
        }
        true
    }

    /// What is in the way, and how to mend it. A click leads to its place, and is returned.
    pub(super) fn obstacle(&mut self, ui: &mut Ui, headline: &str, cause: &Cause) -> bool {
        let clicked = explained(ui, (icons::WARNING, colour::CAUTION), headline, cause).clicked();
        cause.at.into_iter().filter(|_| clicked).for_each(|at| self.point_out(at));
        clicked
    }

    /// The same without a headline.
    pub(super) fn hindrance(&mut self, ui: &mut Ui, cause: &Cause) {
        self.obstacle(ui, "", cause);
    }

    /// Takes the camera to a tile, and marks it.
    pub(super) fn point_out(&mut self, at: Pos) {
        self.pin = Some(at);
        self.view.go_to(at);
    }
}
