//! Selecting, moving and turning an object, and choosing a bed for a prisoner.

use eframe::egui::Ui;
use turnkey_grid::{Dir, Pos};
use turnkey_prison::{Build, Command, Mount, Object, Site};

use super::{PrisonScreen, Tool};
use crate::widgets::{muted, strong};

/// The object that a click on a tile means. On a wall, that is whatever hangs on it.
pub(super) fn object_under(site: &Site, at: Pos) -> Option<Object> {
    let hanging = |side: Dir| {
        let beside = at.step(side);
        let fitting = site.fitting_at(beside).filter(|_| site.object_at(beside).is_none());
        fitting.filter(|it| it.facing == side && it.kind.def().mount == Some(Mount::Wall))
    };
    site.object_at(at)
        .or_else(|| site.fitting_at(at))
        .or_else(|| Dir::ALL.into_iter().find_map(hanging))
}

impl PrisonScreen {
    /// Selects what is on a tile: its object, or else its door, fence or room.
    pub(super) fn select_tile(&mut self, at: Pos) {
        self.deselect();
        self.object = object_under(self.prison.site(), at);
        self.selected = Some(self.object.map_or(at, |object| object.at));
    }

    pub(super) fn select_object(&mut self, object: Object) {
        self.deselect();
        (self.object, self.selected) = (Some(object), Some(object.at));
    }

    /// Takes the selected object in hand.
    pub(super) fn pick_up(&mut self) {
        if let Some(object) = self.object {
            self.tools.take(Tool::Move);
            self.tools.moved = Some(object);
        }
    }

    /// Turns the selected object where it stands. If it does not fit that way, it is taken in hand.
    pub(super) fn turn_object(&mut self) {
        let Some(Object { at, facing, .. }) = self.object else { return };
        let turn = Build::Move { from: at, to: at, facing: Some(facing.clockwise()) };
        if !self.move_object(turn) {
            self.pick_up();
            self.tools.rotate();
        }
    }

    /// Sends a move if it can be made, and keeps the object selected in its new place.
    pub(super) fn move_object(&mut self, build: Build) -> bool {
        let plan = self.prison.plan(&build);
        let Some(&(object, Ok(()))) = plan.objects().first() else { return false };
        (self.object, self.selected) = (Some(object), Some(object.at));
        self.tools.put_away();
        self.send_build(build);
        true
    }

    /// Gives the selected prisoner the bed on a tile. The prison refuses anything that is no bed.
    pub(super) fn assign_bed(&mut self, at: Pos) {
        self.outbox.extend(self.selection.one().map(|id| Command::AssignBed(id, at)));
        self.tools.put_away();
    }

    /// The label beside the pointer while a bed is being chosen.
    pub(super) fn describe_bed(&self, ui: &mut Ui, at: Pos) {
        ui.label(strong(format!("Choose a bed for {}", self.people_name())));
        let holder = self.prison.site().object_at(at).and_then(|it| self.prison.holder(it.at));
        if let Some(holder) = holder.and_then(|id| self.prison.person(id)) {
            ui.label(muted(format!("{} has this one", holder.name())));
        }
    }
}
