//! What one search says about a dungeon, for a hero who brings certain items.

use std::collections::{BTreeMap, BTreeSet};

use turnkey_grid::Dir;

use super::dead_ends;
use super::lairs::unreached_enemies;
use super::relevance::Relevance;
use super::search::Search;
use super::shortest::{Shortest, shortest};
use crate::check::hope::Hope;
use crate::check::limit::Limit;
use crate::check::workers::is_meant_to_be_worked;
use crate::rules::{Mark, Progress};
use crate::{Dungeon, Findings, Fixture, ItemId, Loss, Outcome, Proof, Room, Spot, TileType};

/// In a dungeon with puzzles, the exhaustive search is first tried with the limit divided by this.
const FIRST_SHARE: usize = 60;

pub(super) struct Survey {
    pub(super) findings: Findings,
    /// What the hero may hold on winning, with the shortest route to each.
    pub(super) exits: BTreeMap<Vec<ItemId>, Vec<Dir>>,
    /// How much of the limit it used.
    pub(super) cost: usize,
}

/// Searches a dungeon. Exits tell apart only the items that are `kept` for later dungeons.
pub(super) fn survey(
    rules: &Relevance<'_>,
    items: &[ItemId],
    kept: &BTreeSet<ItemId>,
    may_be_hurt: bool,
    limit: Limit<'_>,
) -> Survey {
    let mut search = Search::new(rules, items);
    search.plays_past_wins = rules.can_delay_win() && !kept.is_empty();
    let has_puzzles =
        rules.dungeon.rooms.iter().any(Room::is_puzzle) && !rules.dungeon.objectives.is_empty();
    let is_large = has_puzzles && !search.run(limit.share(FIRST_SHARE));
    let guided = is_large.then(|| guided(rules, items, kept, limit));
    match guided {
        Some(guided)
            if !guided.findings.outcome.gave_up
                || has_too_many_states(rules.dungeon, limit.states) =>
        {
            guided
        }
        guided => {
            let plain = plain(search, kept, may_be_hurt, limit);
            guided
                .filter(|_| plain.findings.outcome.gave_up && plain.findings.losses.is_empty())
                .unwrap_or(plain)
        }
    }
}

/// Whether the blocks can be arranged in so many ways that trying every state is hopeless.
fn has_too_many_states(dungeon: &Dungeon, most: usize) -> bool {
    let ways = |room: &Room| {
        let half = room.rect().points().filter(|at| room.can_stand(*at)).count() / 2;
        (0..room.blocks.len())
            .fold(1_usize, |ways, placed| {
                ways.saturating_mul(half.saturating_sub(placed).max(1)) / (placed + 1)
            })
            .max(1)
    };
    dungeon.rooms.iter().filter(|room| !room.resets).map(ways).fold(1, usize::saturating_mul) > most
}

/// Looks for a shortest route, for one dead end, and for what is plainly out of reach.
fn guided(
    rules: &Relevance<'_>,
    items: &[ItemId],
    kept: &BTreeSet<ItemId>,
    limit: Limit<'_>,
) -> Survey {
    let hope = Hope::of_map(rules.dungeon);
    let (found, cost) = shortest(rules, &hope, items, limit);
    let (winnable, exit) = match found {
        Shortest::Route(route, progress) => (Some(true), Some((carried(&progress, kept), route))),
        Shortest::Impossible => (Some(false), None),
        Shortest::Unsettled => (None, None),
    };
    let route = exit.as_ref().map(|exit| exit.1.clone());
    let probe = || dead_ends::probe(rules, &hope, items, route.as_deref().unwrap_or_default());
    let losses = Vec::from_iter((winnable != Some(false)).then(probe).flatten());
    let mut outcome = outcome(winnable, route, &losses, winnable == Some(false), cost);
    outcome.gave_up = outcome.can_be_lost.is_none() || winnable == Some(true) && !kept.is_empty();
    Survey {
        findings: Findings {
            outcome,
            losses,
            ..hope.from(&rules.at_start(items), rules.dungeon.start, &[]).unreached()
        },
        exits: exit.into_iter().collect(),
        cost,
    }
}

/// Tries every state.
fn plain(
    mut search: Search<'_>,
    kept: &BTreeSet<ItemId>,
    may_be_hurt: bool,
    limit: Limit<'_>,
) -> Survey {
    let (rules, complete) = (search.rules, search.run(limit));
    let (mut exits, mut route, states) = (BTreeMap::new(), None, search.ids().len());
    for id in search.ids().filter(|id| search.is_won(*id)) {
        route.get_or_insert_with(|| search.route(id));
        exits.entry(carried(search.progress(id), kept)).or_insert_with(|| search.route(id));
    }
    let endless = rules.dungeon.objectives.is_empty();
    let has_all_losses =
        complete && (route.is_none() || search.waste(&wastable(rules, may_be_hurt), limit));
    let losses = if route.is_some() { dead_ends::all(&search) } else { Vec::new() };
    let winnable = (route.is_some() || endless || complete).then_some(route.is_some() || endless);
    let outcome = Outcome {
        gave_up: !has_all_losses,
        ..outcome(winnable, route, &losses, has_all_losses || endless, states)
    };
    let mut findings = if complete { unreached(&search) } else { Findings::default() };
    if findings != Findings::default() && rules.can_delay_win() && !search.plays_past_wins {
        findings = if search.expand_wins(limit) { unreached(&search) } else { Findings::default() };
    }
    Survey { findings: Findings { outcome, losses, ..findings }, exits, cost: search.cost() }
}

fn outcome(
    winnable: Option<bool>,
    route: Option<Vec<Dir>>,
    losses: &[Loss],
    has_all_losses: bool,
    states: usize,
) -> Outcome {
    let can_be_lost =
        winnable.and((has_all_losses || !losses.is_empty()).then_some(!losses.is_empty()));
    let proof = if winnable.is_some() { Proof::MapOnly } else { Proof::Unknown };
    Outcome { winnable, route, can_be_lost, states, proof, ..Outcome::default() }
}

fn carried(progress: &Progress, kept: &BTreeSet<ItemId>) -> Vec<ItemId> {
    progress.items().iter().copied().filter(|item| kept.contains(item)).collect()
}

/// The items that matter and can be drunk, thrown or shot away. Only a hero who is hurt can drink.
fn wastable(rules: &Relevance<'_>, may_be_hurt: bool) -> Vec<ItemId> {
    let dungeon = rules.dungeon;
    let hurts = |room: &Room| {
        let has_pits = room.has(TileType::Pit) || room.has(TileType::Crumbling);
        let is_trap = |fixture: &Fixture| matches!(fixture, Fixture::Chest { trap: 1.., .. });
        !room.enemies.is_empty()
            || has_pits && dungeon.pit_damage > 0
            || room.has(TileType::Spikes) && dungeon.spike_damage > 0
            || room.fixtures.values().any(is_trap)
    };
    let may_be_hurt = may_be_hurt || dungeon.rooms.iter().any(hurts);
    let is_wastable =
        |item: &crate::Item| item.heal > 0 && may_be_hurt || item.blast > 0 && !item.reusable;
    let is_ammo =
        |id| dungeon.items.iter().any(|bow| bow.ammo == Some(id)) && !dungeon.item(id).reusable;
    rules
        .items
        .iter()
        .copied()
        .filter(|item| is_wastable(dungeon.item(*item)) || is_ammo(*item))
        .collect()
}

fn unreached(search: &Search<'_>) -> Findings {
    let dungeon = search.rules.dungeon;
    let entered: BTreeSet<_> = search.ids().map(|id| search.hero(id).room).collect();
    let mut findings = Findings::default();
    for (id, room) in dungeon.each_room() {
        findings.unreached_rooms.extend((!entered.contains(&id)).then_some(id));
        let workable =
            room.fixtures.iter().filter(|(at, fixture)| is_meant_to_be_worked(room, **at, fixture));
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
