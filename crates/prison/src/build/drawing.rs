//! A blueprint from build commands, which are carried out on an empty field of their own.

use turnkey_grid::{Extent, Layer, Point, Rect};

use super::{Area, Blueprint, Build, CopyError, Limits, Planner, Skip, Tally};
use crate::content::Content;
use crate::rooms::Rooms;
use crate::rules::Rules;
use crate::site::Site;

/// Room around the commands, as a row of objects may reach past the tile that it is dragged to.
const MARGIN: u16 = 8;
/// Enough to cover the largest blueprint 64 times.
const MAX_WORK: u64 = 1 << 22;

/// Why some commands give no blueprint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what it means")]
pub enum DrawError {
    #[error("a blueprint can only build")]
    NotBuilding,
    #[error("a blueprint lies on one level")]
    Upstairs,
    #[error("the lines up to here cover more than {MAX_WORK} tiles in all")]
    TooMuchWork,
    #[error("this cannot be built: {0}")]
    Skipped(Skip),
    #[error(transparent)]
    Copy(#[from] CopyError),
}

impl Blueprint {
    /// What these commands build on bare ground, with the built-in content. An error has the index
    /// of the one at fault.
    pub fn drawn(builds: &[Build]) -> Result<Self, (usize, DrawError)> {
        Self::drawn_with(Content::default(), builds)
    }

    /// As [`Self::drawn`], with any content.
    pub fn drawn_with(content: Content, builds: &[Build]) -> Result<Self, (usize, DrawError)> {
        let field = bounds(builds)?.grown(MARGIN);
        let last = |error: CopyError| (builds.len() - 1, error.into());
        let extent = Extent::new(field.width(), field.height(), 2);
        let mut site =
            Site::new(Layer::new(extent.map_err(|_| last(CopyError::TooLarge))?), Rules::default());
        let (mut rooms, corner) = (Rooms::of(&site), (Point::default() - field.min()).on(0));
        for (index, build) in builds.iter().enumerate() {
            if matches!(build, Build::Fill { .. }) {
                rooms.update(&site);
            }
            let planner = Planner {
                site: &site,
                content,
                money: None,
                limits: Limits::default(),
                supply: None,
            };
            let plan = super::plan(planner, &rooms, &build.shifted(corner));
            lost(plan.tally()).map_or(Ok(()), |reason| Err((index, DrawError::Skipped(reason))))?;
            for edit in &plan.edits {
                site.set(edit.pos, edit.after);
                rooms.note(edit);
            }
        }
        Self::copy(&site, Area::new(site.extent().rect(), 0)).map_err(last)
    }
}

/// The rectangle that holds all the commands, once each has been found fit for a blueprint.
fn bounds(builds: &[Build]) -> Result<Rect, (usize, DrawError)> {
    let mut all = builds.first().ok_or((0, CopyError::Empty.into()))?.area().rect;
    let mut work = 0;
    for (index, build) in builds.iter().enumerate() {
        let Area { rect, level } = build.area();
        all = all.union(rect);
        work += match build {
            Build::Demolish { .. }
            | Build::Erase { .. }
            | Build::Stamp { .. }
            | Build::Move { .. }
            | Build::Repair { .. }
            | Build::RemoveLine { .. }
            | Build::Connect { .. }
            | Build::Sector { .. }
            | Build::FillSector { .. }
            | Build::Sketch { .. } => {
                return Err((index, DrawError::NotBuilding));
            }
            Build::Wall { .. } | Build::Line { .. } => 2 * (rect.width() + rect.height()) as u64,
            // Most fills are a small part of the whole.
            Build::Fill { .. } => all.area() / 4 + 256,
            _ => rect.area(),
        };
        let fault = match () {
            () if level != 0 => DrawError::Upstairs,
            () if all.width().max(all.height()) > Blueprint::MAX_SIDE => CopyError::TooLarge.into(),
            () if work > MAX_WORK => DrawError::TooMuchWork,
            () => continue,
        };
        return Err((index, fault));
    }
    Ok(all)
}

/// Why a command built nothing, unless it only repeated an earlier command.
fn lost(tally: &Tally) -> Option<Skip> {
    let repeats = tally.skipped.iter().any(|(reason, _)| *reason == Skip::AlreadyThere);
    tally.skipped.first().filter(|_| tally.changed == 0 && !repeats).map(|(reason, _)| *reason)
}
