//! Guards' posts and patrols.

use std::collections::BTreeSet;

use turnkey_grid::{Pos, Rect};
use turnkey_prison::{Beat, Command};

use super::syntax::Block;
use super::{Import, sectors};
use crate::source::Diagnostic;

/// The painted tiles between two stops of a patrol, roughly.
const STRIDE: usize = 6;

pub(super) fn assign(import: &mut Import) -> Result<(), Diagnostic> {
    let (site, mut commands) = (import.prison.site(), Vec::new());
    for (sector, tiles) in
        sectors::with_tiles(import, |it| it.items_of("Stations").next().is_some())?
    {
        let free: Vec<_> = tiles.into_iter().filter(|at| site.is_walkable(*at)).collect();
        let guards = sector.items_of("Stations").count() as u32;
        commands.extend(free.get(free.len() / 2).map(|&at| Command::Post { at, guards }));
    }
    let mut painted: BTreeSet<_> =
        import.save.items_of("Patrols").filter_map(Block::tile).collect();
    while let Some(first) = painted.first().copied() {
        let mut round = follow(first, &mut painted);
        round.retain(|at| site.is_walkable(*at));
        let stride = STRIDE.max(round.len().div_ceil(Beat::MAX_STOPS - 1));
        let mut stops: Vec<_> = round.iter().step_by(stride).chain(round.last()).copied().collect();
        stops.dedup();
        commands.push(match stops[..] {
            [at] => Command::Post { at, guards: 1 },
            _ if stops.is_empty() => continue,
            _ => Command::Patrol(stops),
        });
    }
    let refused = commands
        .into_iter()
        .filter_map(|command| import.prison.execute(command).err())
        .collect::<Vec<_>>();
    if let Some(why) = refused.first() {
        import.note_change(
            None,
            format!("Left out {} of the posts and patrols: {why}.", refused.len()),
        );
    }
    Ok(())
}

/// Takes the tiles of one patrol out of those that are painted, in the order of a walk along them.
fn follow(first: Pos, painted: &mut BTreeSet<Pos>) -> Vec<Pos> {
    let (mut round, mut pending) = (Vec::new(), vec![first]);
    while let Some(at) = pending.pop() {
        if painted.remove(&at) {
            round.push(at);
            // The sides come last, so that they are tried before the corners.
            let around = Rect::at(at.point()).grown(1).outline().map(|point| point.on(0));
            pending.extend(around.chain(at.sides()).filter(|it| painted.contains(it)));
        }
    }
    round
}
