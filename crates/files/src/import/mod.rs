//! Turns a Prison Architect save into a prison of ours, and says what was left out.

mod cells;
mod left_out;
mod objects;
mod people;
mod regime;
mod syntax;

use std::path::Path;

use turnkey_platform::CANCELLED;
use turnkey_prison::{AlertKind, Prison, Setup};

use crate::source::{Diagnostic, Source, read_bytes};
use crate::{Meter, Opened};
use left_out::LeftOut;
use syntax::Block;

const MAX_BYTES: u64 = 128 << 20;
const MAX_ROOMS_NAMED: usize = 12;
/// Parsing, the tiles, the objects and the people.
const STAGES: u64 = 4;

pub(crate) fn prison(path: &Path, seed: u64, meter: &Meter) -> Result<Opened, Diagnostic> {
    meter.expect(STAGES);
    let end_stage =
        || meter.step().then_some(()).ok_or_else(|| Diagnostic::at_path(path, CANCELLED));
    let (name, bytes) = (path.display().to_string(), read_bytes(path, MAX_BYTES)?);
    // The game writes names in whatever encoding the system has. UTF-16, which has zeros, is refused.
    let source = match bytes.iter().take(8).any(|byte| *byte == 0) {
        true => Source::decode(name, &bytes)?,
        false => Source::new(name, &String::from_utf8_lossy(&bytes)),
    };
    let save = syntax::parse(&source)?;
    end_stage()?;

    let mut setup =
        Setup::new(side(&save, &source, "NumCellsX")?, side(&save, &source, "NumCellsY")?);
    setup.seed = seed;
    let mut prison =
        Prison::new(setup).map_err(|refusal| source.error(0..0, refusal.to_string()))?;
    let mut left_out = LeftOut::default();
    cells::build(&mut prison, &save, &source, &mut left_out)?;
    end_stage()?;
    objects::build(&mut prison, &save, &source, &mut left_out)?;
    end_stage()?;
    regime::adopt(&mut prison, &save);
    people::admit(&mut prison, &save, &source, &mut left_out)?;
    end_stage()?;

    let mut warnings = left_out.summary();
    warnings.extend(unusable_rooms(&prison));
    warnings.extend(beds_cut_off(&prison));
    Ok(Opened { game: prison.into(), warnings })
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

/// Our rules differ a little from those that the prison was built under. The largest rooms matter most.
fn unusable_rooms(prison: &Prison) -> Vec<String> {
    let mut rooms = prison.rooms().all();
    rooms.retain(|room| !room.is_valid());
    rooms.sort_by_key(|room| std::cmp::Reverse(room.tiles));
    let named = rooms.iter().take(MAX_ROOMS_NAMED).map(|room| {
        let problems: Vec<_> = room.problems().map(|problem| room.advice(problem)).collect();
        format!("The {} at {} cannot be used yet. {}.", room.kind, room.at, problems.join(". "))
    });
    let more = rooms.len().saturating_sub(MAX_ROOMS_NAMED);
    named
        .chain((more > 0).then(|| format!("Smaller rooms that cannot be used yet: {more}.")))
        .collect()
}

fn beds_cut_off(prison: &Prison) -> impl Iterator<Item = String> {
    prison
        .alerts()
        .into_iter()
        .filter(|alert| alert.kind == AlertKind::Beds)
        .map(|alert| alert.to_string())
}
