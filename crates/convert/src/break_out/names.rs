//! What the rooms are called.

use std::collections::BTreeMap;

use super::regions::{OUTSIDE, Passage, Region};
use super::wing::Wing;
use crate::names::Names;

pub(super) struct Name {
    /// Its name in files.
    pub(super) id: String,
    pub(super) title: String,
    /// How a sentence speaks of it, such as "the kitchen" or "Office 2".
    pub(super) phrase: String,
}

/// Names rooms by their type, with a number where there are several.
pub(super) fn of(wing: &Wing) -> BTreeMap<usize, Name> {
    let mut alike = BTreeMap::<_, Vec<_>>::new();
    for index in wing.rooms.iter().copied().filter(|index| ![wing.cell, OUTSIDE].contains(index)) {
        alike.entry(label(&wing.regions.all[index])).or_default().push(index);
    }
    let (mut names, mut ids) = (BTreeMap::new(), Names::default());
    let mut add = |index, title: String, phrase| {
        names.insert(index, Name { id: ids.claim(&title), title, phrase });
    };
    add(wing.cell, "Your cell".into(), "your cell".into());
    add(OUTSIDE, "Outside".into(), "the outside".into());
    for (label, rooms) in alike {
        for (number, index) in (1..).zip(&rooms) {
            match rooms.len() {
                1 => add(*index, label.clone(), format!("the {}", label.to_lowercase())),
                _ => add(*index, format!("{label} {number}"), format!("{label} {number}")),
            }
        }
    }
    names
}

fn label(region: &Region) -> String {
    let is_on_stairs = region.ways.iter().any(|way| way.passage == Passage::Down);
    let label = match region.kind {
        _ if region.is_doorway => "Doorway",
        _ if region.is_cell_block && !region.is_mostly_painted => "Cell block",
        Some(kind) if kind.def().indoor || region.is_mostly_painted => &kind.def().label,
        _ if is_on_stairs => "Landing",
        _ if region.tiles.len() > 600 && region.level == 0 => "Grounds",
        _ if region.ways.len() > 1 => "Corridor",
        _ => "Side room",
    };
    if region.level > 0 { format!("Upper {}", label.to_lowercase()) } else { label.into() }
}
