//! Flood fills over the ground level.

use std::collections::BTreeSet;

use turnkey_grid::Pos;
use turnkey_prison::Site;

pub(super) fn is_floor(site: &Site, at: Pos) -> bool {
    site.extent().contains(at) && !site.tile(at).divides()
}

/// The open tiles that are joined to one by their sides.
pub(super) fn flood(start: Pos, is_open: impl Fn(Pos) -> bool) -> BTreeSet<Pos> {
    let (mut found, mut pending) = (BTreeSet::from([start]), vec![start]);
    while let Some(at) = pending.pop() {
        pending.extend(at.sides().into_iter().filter(|side| is_open(*side) && found.insert(*side)));
    }
    found
}
