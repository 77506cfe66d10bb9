//! Sorting the tiles of a level by the legend of an overlay.

use turnkey_grid::{Pos, Rect};
use turnkey_prison::{Access, Prison};
use turnkey_render::PrisonView;

use super::networks::Wiring;
use super::overlay::{SECTORS, Theme};
use super::runs::runs;

/// The least traffic for each step of the legend.
const TRAFFIC_STEPS: [u8; 3] = [2, 16, 64];
// The lines of the legend of sight.
const WATCHED: usize = 0;
const UNSEEN: usize = 1;
const ON_CAMERA: usize = 2;
const DARK: usize = 3;
// The lines of the legend of power and water.
const SUPPLIED: usize = 0;
const LACKING: usize = 1;
const SOURCE: usize = 2;

/// All that a survey depends on, apart from the people.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Subject {
    pub(super) theme: Theme,
    pub(super) level: i32,
    pub(super) site_revision: u64,
    pub(super) access: Access,
    pub(super) from: Option<Pos>,
}

/// One level, sorted by a legend.
#[derive(Default)]
pub(crate) struct Survey {
    /// Runs of tiles, each with its line of the legend.
    pub(crate) runs: Vec<(Rect, usize)>,
    /// A way that a runaway could take off the map.
    pub(crate) way_out: Vec<Pos>,
    /// The cables or the pipes, or both.
    pub(crate) wirings: Vec<Wiring>,
}

impl Subject {
    pub(super) fn survey(self, prison: &Prison) -> Survey {
        let (map, whole) = (prison.map(), prison.site().extent().rect());
        let (class, runaway) = (self.access.class(), Access::Runaway.class());
        let sight = (self.theme == Theme::Sight)
            .then(|| (prison.watched(self.level), prison.on_camera(self.level)));
        let line = |pos: Pos| match self.theme {
            Theme::Sectors => SECTORS.iter().position(|it| *it == prison.site().tile(pos).sector),
            Theme::Sight => {
                let (watched, filmed) =
                    sight.as_ref().filter(|_| prison.site().is_walkable(pos))?;
                Some(match watched.get(pos) {
                    true if filmed.get(pos) => ON_CAMERA,
                    true => WATCHED,
                    false if prison.is_dark(pos) => DARK,
                    false => UNSEEN,
                })
            }
            Theme::Supply(_) => self.supply_on(prison, pos),
            Theme::Contraband => None,
            Theme::Traffic => TRAFFIC_STEPS.iter().rposition(|it| prison.wear(pos).traffic >= *it),
            Theme::Access => {
                let from = self.from.filter(|_| map.passable(pos, Access::Guard.class()))?;
                Some(usize::from(!(map.passable(pos, class) && map.reachable(from, pos, class))))
            }
            Theme::Security => map.passable(pos, runaway).then(|| (!prison.is_secure(pos)).into()),
        };
        let area = PrisonView::built_area(prison).grown(3).intersection(whole).unwrap_or(whole);
        let tiles = area.points().filter_map(|tile| Some((tile, line(tile.on(self.level))?)));
        let way_out = (self.theme == Theme::Security).then(|| prison.way_out());
        let wirings = self.theme.utilities().map(|it| Wiring::of(prison, it, area, self.level));
        Survey {
            runs: runs(tiles),
            way_out: way_out.flatten().unwrap_or_default(),
            wirings: wirings.collect(),
        }
    }

    /// The line of the legend for what stands or hangs on a tile. Going without comes first.
    fn supply_on(self, prison: &Prison, pos: Pos) -> Option<usize> {
        let objects = prison.site().object_at(pos).into_iter().chain(prison.site().fitting_at(pos));
        let lines = objects.flat_map(|object| {
            self.theme.utilities().filter_map(move |utility| {
                let feeds = object.kind.def().supplies.is_some_and(|it| it.utility == utility);
                prison
                    .is_supplied(object, utility)
                    .map(|is| if is { SUPPLIED } else { LACKING })
                    .or(feeds.then_some(SOURCE))
            })
        });
        lines.max_by_key(|line| (*line == LACKING, *line))
    }
}
