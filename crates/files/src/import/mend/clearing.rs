//! Moves furniture that is in the way.

use std::collections::BTreeSet;

use turnkey_grid::Pos;
use turnkey_prison::{Build, Object};

use super::layout::{Layout, blocks};
use crate::import::Import;
use crate::import::left_out::Loss;

/// In one space, no more objects than this are tried out of the way.
const MAX_SUSPECTS: usize = 200;

pub(super) fn clear_ways(import: &mut Import) {
    let mut seen = BTreeSet::new();
    for room in import.prison.rooms().all() {
        if !import.prison.rooms().is_enclosed(room.at)
            || seen.contains(&room.at)
            || !import.may_mend()
        {
            continue;
        }
        let mut layout = Layout::around(&import.prison, import.prison.rooms().centre(&room));
        seen.extend(layout.tiles());
        let mut suspects: Vec<_> = layout
            .objects
            .iter()
            .copied()
            .filter(|it| blocks(it.kind))
            .take(MAX_SUSPECTS)
            .collect();
        // What nobody uses gives way first.
        suspects.sort_by_key(|it| it.kind.is_used());
        for object in suspects {
            let (faults, rest) = (layout.faults(), layout.without(object));
            if faults == 0 || !import.may_mend() {
                break;
            }
            let painted = import.prison.site().tile(object.at).room;
            let is_allowed = |at| import.prison.site().tile(at).room == painted;
            let Some(place) =
                (rest.faults() < faults).then(|| rest.place_for(object, is_allowed)).flatten()
            else {
                continue;
            };
            let build = Build::Move { from: object.at, to: place.at, facing: Some(place.facing) };
            if import.mend(
                place.at,
                format!("Moved the {}, so that people can get past it and to it.", object.kind),
                [build],
            ) {
                layout = rest;
                layout.objects.push(place);
            }
        }
    }
}

/// Finds a place for something that had to make way for a door or a wall.
pub(super) fn put_back(import: &mut Import, object: Object) {
    let site = import.prison.site();
    let beside = object
        .footprint()
        .grown(1)
        .outline()
        .map(|point| point.on(0))
        .filter(|at| site.is_walkable(*at) && !site.tile(*at).divides());
    let find = |at: Pos| match object.kind.def().mount {
        Some(_) => Some(Object { at, ..object }),
        None => Layout::around(&import.prison, at).place_for(object, |_| true),
    };
    let mut starts: Vec<_> = beside.collect();
    starts.sort_by_key(|at| site.tile(*at).room != site.tile(object.at).room);
    let fits = |place: &Object| import.prison.plan(&Build::Place(*place)).tally().changed > 0;
    let place = starts.into_iter().filter_map(find).find(fits);
    let what = format!("Moved the {} out of a new doorway or wall.", object.kind);
    if !place.is_some_and(|place| import.mend(place.at, what, [Build::Place(place)])) {
        let mut names = import.save.items_of("Objects").filter_map(|it| it.get("Type"));
        let name = names.find(|name| import.names.object(name) == Some(object.kind));
        import.left_out.note(Loss::DoesNotFit, name.unwrap_or(object.kind.name()));
        import.note_change(
            Some(object.at),
            format!("Took away the {}, for which there was no other place.", object.kind),
        );
    }
}
