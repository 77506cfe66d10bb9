//! What a stamp and a selection look like on the map.

use std::collections::BTreeSet;

use turnkey_grid::{Point, Rect};
use turnkey_prison::{Blueprint, Plan, Skip, Structure};
use turnkey_render::{Mark, Pattern, Scene};

use crate::prison::preview::Fate;
use crate::prison::runs::runs;
use crate::prison::{Hover, PrisonScreen, Tool};

const SELECTION: [Mark; 2] = [Mark::new([120, 190, 255, 90], Pattern::Fill), Mark::CURSOR];

/// Walls stand up. What is already there is left unmarked, as it is no fault to share a wall.
pub(in crate::prison) fn ghost_tiles(plan: &Plan) -> Vec<(Rect, Fate)> {
    let walls =
        plan.results().filter(|(_, tile)| matches!(tile.structure, Some(Structure::Wall(_))));
    let walls: BTreeSet<_> = walls.map(|(pos, _)| pos).collect();
    let shown = plan.verdicts().iter().filter(|(_, verdict)| *verdict != Err(Skip::AlreadyThere));
    runs(shown.map(|(pos, verdict)| {
        (pos.point(), Fate { changes: verdict.is_ok(), is_tall: walls.contains(pos) })
    }))
}

/// The heading of a stamp's label.
pub(crate) fn stamp_title(blueprint: &Blueprint, reach: Point) -> String {
    match blueprint.copies_to(reach).area() {
        1 => format!("Blueprint  {} × {}", blueprint.rect().width(), blueprint.rect().height()),
        copies => format!("{copies} copies"),
    }
}

impl PrisonScreen {
    /// Marks the rectangle that the copy tool is being dragged over.
    pub(in crate::prison) fn mark_copy(&self, scene: &mut Scene, hover: Option<Hover>) {
        let is_copying = self.tools.tool() == Tool::Copy && self.pointer.is_dragging();
        if let Some(Hover { tile, .. }) = hover.filter(|_| is_copying) {
            let area = self.pointer.gesture(tile.point(), tile.z, false).area();
            SELECTION.into_iter().for_each(|mark| scene.mark_area(area.rect, area.level, mark));
        }
    }
}
