//! The Contraband overlay: an arrow from where each find was come by to where it was found.

use std::collections::BTreeMap;

use eframe::egui::{Color32, Painter, Shape, Stroke};
use turnkey_grid::Pos;
use turnkey_prison::{Contraband, ContrabandSource, Prison};

use super::icons as own;
use super::labels::Labels;
use super::viewpoint::Viewpoint;
use crate::theme::colour;

const TRAIL: Color32 = Color32::from_rgb(255, 130, 190);

/// A source's name, and what can be done about it.
pub(super) fn source_words(source: ContrabandSource) -> (&'static str, &'static str) {
    match source {
        ContrabandSource::Kitchen => {
            ("Kitchen", "Keep the kitchen in a guard's sight, or put a metal detector at its door.")
        }
        ContrabandSource::Workshop => {
            ("Workshop", "Post a guard in the workshop, or put a metal detector at its door.")
        }
        ContrabandSource::Arrival => ("Arrivals", "Put a metal detector on the newcomers' way in."),
        _ => ("Visits", "Post a guard in the visiting room, or put a metal detector at its door."),
    }
}

/// Each source with how many finds it had and the tile of the latest, the worst first.
pub(super) fn sources(prison: &Prison) -> Vec<(ContrabandSource, usize, Pos)> {
    let tally = |source: &ContrabandSource| {
        let finds = || prison.finds().filter(|it| it.source == *source);
        Some((*source, finds().count(), finds().next_back()?.from))
    };
    let mut all: Vec<_> = ContrabandSource::ALL.iter().filter_map(tally).collect();
    all.sort_by_key(|(_, count, _)| std::cmp::Reverse(*count));
    all
}

pub(super) fn paint_trails(painter: &Painter, view: &Viewpoint, prison: &Prison) {
    let is_here = |at: Pos| at.z == view.level();
    for find in prison.finds().filter(|it| is_here(it.from) || is_here(it.at)) {
        let [from, to] = [find.from, find.at].map(|end| view.locate(end.point()));
        let along = (to - from).normalized();
        let (tip, base) = (to - along * 10.0, to - along * 21.0);
        if from.distance(to) > 24.0 {
            painter
                .line_segment([from, base], Stroke::new(4.0, colour::SUNKEN.gamma_multiply(0.6)));
            painter.line_segment([from, base], Stroke::new(2.0, TRAIL));
            let head = vec![tip, base + along.rot90() * 5.0, base - along.rot90() * 5.0];
            painter.add(Shape::convex_polygon(head, TRAIL, Stroke::new(1.0, colour::SUNKEN)));
        }
        if is_here(find.from) {
            painter.circle(from, 4.5, TRAIL, Stroke::new(1.5, colour::SUNKEN));
        }
        if is_here(find.at) {
            let icon = if find.item == Contraband::Knife { own::KNIFE } else { own::SPANNER };
            painter.circle(to, 9.0, colour::SUNKEN, Stroke::new(1.5, TRAIL));
            icon.paint(painter, to, 12.0, colour::TEXT);
        }
    }
}

/// Gives each room that was a source a sign such as "Kitchen: 4 traced".
pub(super) fn label_sources(labels: &mut Labels<'_>, view: &Viewpoint, prison: &Prison) {
    let mut places = BTreeMap::new();
    for find in prison.finds().filter(|it| it.from.z == view.level()) {
        let room = prison.rooms().at(find.from).map(|room| room.at);
        places.entry((find.source, room)).or_insert((find.from, 0)).1 += 1;
    }
    for ((source, _), (at, count)) in places {
        let text = format!("{}: {count} traced", source_words(source).0);
        labels.sign(view.locate(at.point()), (own::KNIFE, TRAIL), &text);
    }
}
