//! Sectors, which the file gives by their bounds and not by their tiles.

use std::collections::BTreeSet;

use turnkey_grid::{Pos, Rect};
use turnkey_prison::{Area, Build, Sector};

use super::Import;
use super::flood::{flood, is_floor};
use super::syntax::Block;
use crate::source::Diagnostic;

/// The wanted ones of the file's sectors, with their tiles. A tile is in only one.
pub(super) fn with_tiles<'a>(
    import: &Import<'a>,
    is_wanted: fn(&Block) -> bool,
) -> Result<Vec<(&'a Block<'a>, BTreeSet<Pos>)>, Diagnostic> {
    let (site, mut taken, mut found) = (import.prison.site(), BTreeSet::new(), Vec::new());
    let sectors = import.save.child("Sectors").into_iter().flat_map(|it| it.items_of("Sectors"));
    for sector in sectors.filter(|it| is_wanted(it)).take_while(|_| !import.meter.is_cancelled()) {
        let [a, b, centre] =
            ["TopLeft", "BottomRight", "Centre"].map(|key| sector.point(key, import.source));
        let (bounds, centre) = (Rect::spanning(a?.point(), b?.point()), centre?);
        let is_open =
            |at: Pos| bounds.contains(at.point()) && is_floor(site, at) && !taken.contains(&at);
        let start = std::iter::once(centre).chain(centre.sides()).find(|at| is_open(*at));
        let tiles = start.map(|start| flood(start, is_open)).unwrap_or_default();
        taken.extend(tiles.iter().copied());
        found.push((sector, tiles));
    }
    Ok(found)
}

pub(super) fn paint(import: &mut Import) -> Result<(), Diagnostic> {
    let mut builds = Vec::new();
    for (block, tiles) in with_tiles(import, |it| it.get("Zone").is_some())? {
        let zone = block.get("Zone").unwrap_or_default();
        let name = if zone == "StaffOnly" {
            Some("staff")
        } else {
            import.names.risk(zone).map(|risk| risk.name())
        };
        if let Some(&sector) = Sector::ALL.iter().find(|it| Some(it.name()) == name) {
            builds.extend(tiles.into_iter().map(|at| Build::Sector { area: Area::at(at), sector }));
        }
    }
    import.prison.build_all(builds);
    Ok(())
}
