//! Moves after which the dungeon can no longer be won.

use turnkey_grid::Dir;

use super::relevance::Relevance;
use super::search::Search;
use crate::check::hope::Hope;
use crate::check::limit::Limit;
use crate::rules::{Move, Progress};
use crate::{ItemId, Loss, LossCause, Spot, TileType};

/// The most dead ends that are described.
const MAX_LOSSES: usize = 8;
/// The states that are searched from each door of a route, and the most that are judged in all.
const PROBE_STATES: usize = 3_000;
const MAX_JUDGED: usize = 4_000;

/// The moves from a state that can still win to one that cannot, nearest first.
pub(super) fn all(search: &Search<'_>) -> Vec<Loss> {
    let hopeful = search.hopeful();
    let mut losses: Vec<Loss> = Vec::new();
    for id in search.move_ids().filter(|id| hopeful[*id as usize]) {
        for (dir, _) in search.moves(id).filter(|(_, to)| !hopeful[*to as usize]) {
            let (cause, spot) = blame(search, id, dir);
            if losses.len() < MAX_LOSSES && is_news(&losses, cause, spot) {
                losses.push(Loss {
                    moves: search.route(id).into_iter().chain([dir]).collect(),
                    cause,
                    spot,
                });
            }
        }
    }
    let doomed = |id: u32| search.moves(id).any(|(_, to)| !hopeful[to as usize]);
    let later = search
        .ids()
        .skip(search.move_ids().len())
        .filter(|id| hopeful[*id as usize] && doomed(*id));
    let wasted = search
        .wastes()
        .iter()
        .filter(|one| hopeful[one.from as usize] && !hopeful[one.to as usize]);
    // If it takes more than wasting one item, the first that was wasted gets the blame.
    let first_wastes = wasted
        .map(|one| search.first_waste(one.to).unwrap_or(one))
        .chain(later.filter_map(|id| search.first_waste(id)));
    for waste in first_wastes {
        let cause = LossCause::Wasted(waste.item);
        if losses.len() < MAX_LOSSES && losses.iter().all(|loss| loss.cause != cause) {
            losses.push(Loss {
                moves: search.route(waste.from),
                cause,
                spot: search.hero(waste.from),
            });
        }
    }
    losses
}

/// A room of blocks has dead ends on most of its tiles, and one of them is enough to show.
fn is_news(losses: &[Loss], cause: LossCause, spot: Spot) -> bool {
    let is_puzzle = matches!(cause, LossCause::Block | LossCause::Crumbled);
    losses.iter().all(|loss| {
        loss.spot != spot && !(is_puzzle && loss.cause == cause && loss.spot.room == spot.room)
    })
}

/// Looks for one hopeless state near the start, or near any door on a winning route.
pub(super) fn probe(
    rules: &Relevance<'_>,
    hope: &Hope<'_>,
    items: &[ItemId],
    route: &[Dir],
) -> Option<Loss> {
    let (mut progress, mut hero) = (rules.at_start(items), rules.dungeon.start);
    let (mut judged, mut probed) = (0, std::collections::BTreeSet::new());
    for played in 0..=route.len() {
        let is_promising = played == 0 || rules.dungeon.room(hero.room).is_puzzle();
        if is_promising
            && probed.insert(hero.room)
            && let Some(mut loss) = probe_from(rules, hope, (progress.clone(), hero), &mut judged)
        {
            loss.moves.splice(..0, route[..played].iter().copied());
            return Some(loss);
        }
        let step = rules.step(&progress, hero, *route.get(played)?);
        (progress, hero) = (step.after.unwrap_or(progress), step.hero);
    }
    None
}

fn probe_from(
    rules: &Relevance<'_>,
    hope: &Hope<'_>,
    start: (Progress, Spot),
    judged: &mut usize,
) -> Option<Loss> {
    let mut search = Search::from(rules, start.0, start.1);
    search.run(Limit::of(PROBE_STATES * if *judged == 0 { 10 } else { 1 }));
    let mut changes = search.changes().take(MAX_JUDGED.saturating_sub(*judged).min(MAX_JUDGED / 8));
    let lost = changes.find(|id| {
        *judged += 1;
        !hope.from(search.progress(*id), search.hero(*id), &[]).unmet().is_empty()
    })?;
    let moves = search.route(lost);
    let (cause, spot) = blame(&search, search.parent(lost), *moves.last()?);
    Some(Loss { moves, cause, spot })
}

fn blame(search: &Search<'_>, id: u32, dir: Dir) -> (LossCause, Spot) {
    let (dungeon, from) = (search.rules.dungeon, search.hero(id));
    let (step, room) = (search.rules.step(search.progress(id), from, dir), dungeon.room(from.room));
    let spot = |at| Spot::new(from.room, at);
    let spent = |item: &ItemId| !dungeon.item(*item).reusable;
    match step.planned {
        Move::Through { unlocks, .. } => {
            let key = room.doors[&from.at].price().find(spent).filter(|_| unlocks);
            (key.map_or(LossCause::OneWayDoor, LossCause::KeySpent), from)
        }
        Move::Talk { at, .. } => {
            let price = room.fixtures[&at]
                .trade()
                .and_then(|trade| trade.wants.iter().copied().find(spent));
            (price.map_or(LossCause::Switch, LossCause::Traded), spot(at))
        }
        Move::Blast { at, bomb } => (LossCause::Wasted(bomb), spot(at)),
        Move::Pull(at, _) | Move::Open(at) => (LossCause::Switch, spot(at)),
        Move::Walk(walk) => match walk.push {
            Some(push) => (LossCause::Block, spot(push.to)),
            None if !walk.plates.is_empty() => (LossCause::Switch, spot(walk.plates[0].0)),
            None if walk.warp.is_some() => (LossCause::OneWayDoor, spot(walk.to)),
            None if room.is(from.at, TileType::Crumbling)
                || room.is(walk.to, TileType::Crumbling) =>
            {
                (LossCause::Crumbled, step.hero)
            }
            None if step.after.is_some() => (LossCause::Switch, step.hero),
            None => (LossCause::OneWaySlide, step.hero),
        },
        _ => (LossCause::Switch, from),
    }
}
