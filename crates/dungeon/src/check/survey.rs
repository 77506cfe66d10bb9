//! What one search says about a dungeon, for a hero who brings certain items.

use std::collections::{BTreeMap, BTreeSet};

use turnkey_grid::Dir;

use super::lairs::unreached_enemies;
use super::relevance::Relevance;
use super::search::Search;
use super::{Findings, Loss, LossCause, Outcome};
use crate::moves::Move;
use crate::progress::Mark;
use crate::{Fixture, ItemId, Spot};

/// The most dead ends that are described.
const MAX_LOSSES: usize = 8;

pub(super) struct Survey {
    pub(super) findings: Findings,
    /// What the hero may hold on winning, with the shortest route to each.
    pub(super) exits: BTreeMap<Vec<ItemId>, Vec<Dir>>,
    /// How much of the limit it used.
    pub(super) cost: usize,
}

/// Searches a dungeon. Exits tell apart only the items that `is_kept` for later dungeons.
pub(super) fn survey(
    rules: &Relevance<'_>,
    items: &[ItemId],
    is_kept: impl Fn(ItemId) -> bool,
    max_states: usize,
) -> Survey {
    let mut search = Search::new(rules, items);
    let complete = search.run(max_states);
    let mut exits = BTreeMap::new();
    let mut route = None;
    for id in search.ids().filter(|id| search.is_won(*id)) {
        route.get_or_insert_with(|| search.route(id));
        let kept = search.progress(id).items().iter().copied().filter(|item| is_kept(*item));
        exits.entry(kept.collect()).or_insert_with(|| search.route(id));
    }
    let endless = rules.dungeon.objectives.is_empty();
    let losses = if route.is_some() { losses(&search) } else { Vec::new() };
    let settled = |found: bool, known: bool| (found || known).then_some(found);
    let outcome = Outcome {
        winnable: settled(route.is_some() || endless, complete),
        can_be_lost: settled(!losses.is_empty(), complete || endless),
        route,
        states: search.ids().len(),
        gave_up: !complete,
    };
    let mut findings = if complete { unreached(&search) } else { Findings::default() };
    if findings != Findings::default() && rules.can_linger() {
        findings = if search.linger(max_states) { unreached(&search) } else { Findings::default() };
    }
    Survey { findings: Findings { outcome, losses, ..findings }, exits, cost: search.cost() }
}

/// The moves from a state that can still win to one that cannot, nearest first.
fn losses(search: &Search<'_>) -> Vec<Loss> {
    let hopeful = search.hopeful();
    let mut losses: Vec<Loss> = Vec::new();
    for id in search.ids().filter(|id| hopeful[*id as usize]) {
        for (dir, _) in search.moves(id).filter(|(_, to)| !hopeful[*to as usize]) {
            let (cause, spot) = blame(search, id, dir);
            if losses.len() < MAX_LOSSES && losses.iter().all(|loss| loss.spot != spot) {
                let moves = search.route(id).into_iter().chain([dir]).collect();
                losses.push(Loss { moves, cause, spot });
            }
        }
    }
    losses
}

fn blame(search: &Search<'_>, id: u32, dir: Dir) -> (LossCause, Spot) {
    let (from, planned) = (search.hero(id), search.plan(id, dir));
    match planned {
        Move::Through { key: Some(key), .. } if !search.rules.dungeon.item(key).reusable => {
            (LossCause::KeySpent(key), from)
        }
        Move::Through { .. } => (LossCause::OneWayDoor, from),
        Move::Pull(at, _) => (LossCause::Switch, Spot::new(from.room, at)),
        Move::Walk { ref plates, .. } if !plates.is_empty() => {
            (LossCause::Switch, Spot::new(from.room, plates[0].0))
        }
        _ => (LossCause::OneWaySlide, planned.end(from)),
    }
}

fn unreached(search: &Search<'_>) -> Findings {
    let dungeon = search.rules.dungeon;
    let entered: BTreeSet<_> = search.ids().map(|id| search.hero(id).room).collect();
    let mut findings = Findings::default();
    for (id, room) in dungeon.each_room() {
        findings.unreached_rooms.extend((!entered.contains(&id)).then_some(id));
        let workable = room.fixtures.iter().filter(|(_, fixture)| {
            matches!(fixture, Fixture::Chest { .. } | Fixture::Lever(_) | Fixture::Plate(_))
        });
        let spots = workable.map(|(at, _)| Spot::new(id, *at));
        findings.unreached_fixtures.extend(spots.filter(|spot| !search.worked.contains(spot)));
    }
    let mut keys: BTreeSet<_> = dungeon.keys().collect();
    let mut unmet: BTreeSet<_> = (0..dungeon.objectives.len()).collect();
    for progress in search.progresses() {
        keys.retain(|key| !progress.holds(*key));
        unmet.retain(|index| !progress.has(Mark::Met(*index)));
    }
    findings.unreached_enemies = unreached_enemies(search);
    findings.unreached_keys.extend(keys);
    findings.unmet_objectives.extend(unmet);
    findings
}
