//! Turns a Prison Architect save into a prison of ours, and says what was left out or changed.

mod beats;
mod career;
mod cells;
mod doors;
mod flood;
mod left_out;
mod mend;
mod names;
mod objects;
mod people;
mod regime;
mod report;
mod sectors;
mod stance;
mod syntax;

use std::cell::Cell;
use std::path::Path;

use turnkey_grid::Pos;
use turnkey_platform::CANCELLED;
use turnkey_prison::{Prison, Setup};

use crate::source::{Diagnostic, Source, read_bytes};
use crate::{Meter, Opened, Opening};
use left_out::LeftOut;
use names::Names;
use syntax::Block;

pub use report::{Change, ImportReport};

const MAX_BYTES: u64 = 128 << 20;
/// Parsing, the tiles, the objects, the mending and the people.
const STAGES: u64 = 5;

/// An import in the making.
struct Import<'a> {
    save: &'a Block<'a>,
    source: &'a Source,
    names: Names,
    meter: &'a Meter,
    prison: Prison,
    left_out: LeftOut,
    changes: Vec<Change>,
    /// The work that mending has taken so far.
    steps: Cell<usize>,
}

pub(crate) fn prison(path: &Path, opening: &Opening) -> Result<Opened, Diagnostic> {
    let (meter, is_career) = (&opening.meter, opening.career);
    meter.expect(STAGES);
    let end_stage =
        || meter.step().then_some(()).ok_or_else(|| Diagnostic::at_path(path, CANCELLED));
    let source = &read(path)?;
    let save = &syntax::parse(source)?;
    end_stage()?;

    let mut setup = Setup::new(side(save, source, "NumCellsX")?, side(save, source, "NumCellsY")?);
    setup.seed = opening.seed.unwrap_or(0);
    let field = if is_career {
        career::field(setup, career::date(save, source)?)
    } else {
        Prison::new(setup)
    };
    let prison = field.map_err(|refusal| source.error(0..0, refusal.to_string()))?;
    let (names, (left_out, changes, steps)) = (Names { is_career }, Default::default());
    let mut import = Import { save, source, names, meter, prison, left_out, changes, steps };
    let room_tiles = cells::room_tiles(&import)?;
    cells::build(&mut import, &room_tiles)?;
    end_stage()?;
    doors::build(&mut import, opening.unlock)?;
    objects::build(&mut import)?;
    regime::adopt(&mut import);
    end_stage()?;
    if is_career {
        cells::lay_lines(&mut import);
        sectors::paint(&mut import)?;
        mend::prepare(&mut import);
    }
    end_stage()?;
    let prisoners = people::admit(&mut import, &room_tiles)?;
    if is_career {
        mend::open_sectors(&mut import);
        beats::assign(&mut import)?;
        career::take_over(&mut import, prisoners)?;
    }
    end_stage()?;
    Ok(import.finish())
}

impl Import<'_> {
    fn note_change(&mut self, at: Option<Pos>, what: String) {
        self.changes.push(Change { what, at });
    }

    fn finish(self) -> Opened {
        let Self { prison, left_out, changes, .. } = self;
        let mut warnings = left_out.summary();
        warnings.extend(report::unusable_rooms(&prison));
        warnings.extend(report::beds_cut_off(&prison));
        let report = ImportReport {
            left_out: left_out.counts(),
            changes,
            locked_doors: report::locked_doors(&prison),
        };
        Opened { game: prison.into(), warnings, import: Some(report) }
    }
}

fn read(path: &Path) -> Result<Source, Diagnostic> {
    let (name, bytes) = (path.display().to_string(), read_bytes(path, MAX_BYTES)?);
    // The game writes names in whatever encoding the system has. UTF-16, which has zeros, is refused.
    match bytes.iter().take(8).any(|byte| *byte == 0) {
        true => Source::decode(name, &bytes),
        false => Ok(Source::new(name, &String::from_utf8_lossy(&bytes))),
    }
}

fn side(save: &Block, source: &Source, key: &str) -> Result<i32, Diagnostic> {
    let missing = || {
        Diagnostic::in_file(
            source.name(),
            format!("this is not a Prison Architect save: it has no {key}"),
        )
    };
    let text = save.get(key).ok_or_else(missing)?;
    let unfit = || {
        source.error(source.span_of(text), format!("{key} must be a whole number from 8 to 1024"))
    };
    text.parse().ok().filter(|side| (8..=1024).contains(side)).ok_or_else(unfit)
}
