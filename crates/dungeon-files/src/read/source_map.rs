use std::collections::BTreeMap;
use std::ops::Range;

use turnkey_dungeon::{RoomId, Spot};
use turnkey_grid::Point;
use turnkey_source::{Diagnostic, Location, Report, Source};

use super::layout::Layout;

/// Where a dungeon's parts are written, so that the checker's findings can point at them.
#[derive(Debug)]
pub(crate) struct SourceMap {
    pub(super) source: Source,
    pub(super) objectives: Vec<Range<usize>>,
    pub(super) rooms: Vec<RoomSourceMap>,
}

#[derive(Debug)]
pub(super) struct RoomSourceMap {
    pub(super) source: Source,
    pub(super) layout: Layout,
    /// The `at` of each door and fixture.
    pub(super) entries: BTreeMap<Point, Range<usize>>,
}

/// A place in the dungeon's files, to be reported once they have all been read.
#[derive(Clone)]
pub(super) struct Written {
    /// The file, or `None` for the dungeon file.
    pub(super) file: Option<RoomId>,
    pub(super) span: Range<usize>,
}

impl Written {
    pub(super) fn new(file: Option<RoomId>, location: Location<'_>) -> Self {
        Self { file, span: location.span() }
    }
}

impl SourceMap {
    pub(super) fn locate<'a>(&'a self, written: &Written, report: &'a Report) -> Location<'a> {
        let source =
            written.file.map_or(&self.source, |room| &self.rooms[usize::from(room.0)].source);
        Location::new(source, written.span.clone(), report)
    }

    /// A warning about an objective, or else about the dungeon as a whole.
    pub(crate) fn objective(&self, index: Option<usize>, message: String) -> Diagnostic {
        let span = index.and_then(|index| self.objectives.get(index).cloned());
        self.source.warning(span.unwrap_or(0..0), message)
    }

    /// A warning about a room.
    pub(crate) fn room(&self, room: RoomId, message: String) -> Diagnostic {
        self.rooms[usize::from(room.0)].source.warning(0..0, message)
    }

    /// A warning about what is on a tile, or else about the tile.
    pub(crate) fn spot(&self, spot: Spot, message: String) -> Diagnostic {
        let room = &self.rooms[usize::from(spot.room.0)];
        let span = room.entries.get(&spot.at).cloned().or_else(|| room.layout.span(spot.at));
        room.source.warning(span.unwrap_or(0..0), message)
    }
}
