//! The tile that is selected, and the room or object on it.

use turnkey_grid::Pos;

use super::room_list::Entry;
use super::{PrisonScreen, Tool};

impl PrisonScreen {
    /// Forgets a selected tile that has nothing on it, or a room made there later would open its card.
    /// A tool that works on the selection is put away with it.
    pub(super) fn drop_empty_selection(&mut self) {
        // An object that is being moved has yet to reach the place where it is selected.
        if self.has_orders_pending() {
            return;
        }
        let (site, rooms) = (self.prison.site(), self.prison.rooms());
        self.object = self.object.zip(self.selected).and_then(|(object, at)| {
            site.object_at(at)
                .into_iter()
                .chain(site.fitting_at(at))
                .find(|it| it.kind == object.kind)
        });
        let has_something = |at: &Pos| site.tile(*at).divides() || rooms.at(*at).is_some();
        self.selected = self.selected.filter(|at| self.object.is_some() || has_something(at));
        let is_empty_handed = match self.tools.tool() {
            Tool::Move => self.object.map(|it| it.at) != self.tools.moved.map(|it| it.at),
            Tool::AssignBed => self.selection.one().is_none(),
            _ => false,
        };
        if is_empty_handed {
            self.tools.put_away();
        }
    }

    /// The selected tile, unless it is on another level.
    pub(super) fn selected_here(&self) -> Option<Pos> {
        self.selected.filter(|at| at.z == self.view.level())
    }

    pub(super) fn selected_room(&self) -> Option<&Entry> {
        self.rooms.at(&self.prison, self.selected?)
    }
}
