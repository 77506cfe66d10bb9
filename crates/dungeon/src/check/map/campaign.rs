//! Checking dungeons in order. Each is searched once for every set of useful items that the hero
//! can bring to it, which is usually just one.

use std::collections::{BTreeMap, BTreeSet};

use turnkey_grid::Dir;

use super::relevance::{Relevance, needed_items};
use super::survey::{Survey, survey};
use crate::check::limit::Limit;
use crate::{Dungeon, Findings, ItemId, Outcome, Proof, World, WorldFindings};

type Items = Vec<ItemId>;

/// One way of coming to a dungeon.
struct Arrival {
    /// The shortest route here from the world's start, unless no hero gets this far.
    route: Option<Vec<Dir>>,
    findings: Findings,
    /// Each set of items that the hero can take to the next dungeon, with the moves that win this
    /// one holding it.
    exits: Vec<(Items, Vec<Dir>)>,
    /// Whether the world can be won from here.
    winnable: Option<bool>,
}

type Stage = BTreeMap<Items, Arrival>;

pub(in crate::check) fn check(world: &World, limit: Limit<'_>) -> WorldFindings {
    let dungeons = world.dungeons();
    let mut stages: Vec<Stage> = Vec::new();
    let mut routes = BTreeMap::from([(Items::new(), Vec::new())]);
    for index in 0..dungeons.len() {
        stages.push(explore(&dungeons[index..], &routes, index > 0, limit));
        routes = onward(&stages[index]);
    }
    judge(&mut stages, dungeons);
    let played = || stages.iter().flat_map(Stage::values).filter(|arrival| arrival.route.is_some());
    let winnable = stages[0][&Items::new()].winnable;
    let stranded =
        stages.iter().enumerate().filter(|_| winnable == Some(true)).find_map(|(index, stage)| {
            let doomed = stage.values().filter(|arrival| arrival.winnable == Some(false));
            Some((doomed.filter_map(|arrival| arrival.route.clone()).min_by_key(Vec::len)?, index))
        });
    let lost = stranded.is_some()
        || played().any(|arrival| arrival.findings.outcome.can_be_lost == Some(true));
    let settled = played().all(|arrival| arrival.findings.outcome.can_be_lost.is_some());
    let outcome = Outcome {
        winnable,
        route: routes.into_values().next(),
        can_be_lost: winnable.and_then(|won| (!won || lost || settled).then_some(won && lost)),
        states: stages.iter().flat_map(Stage::values).map(|one| one.findings.outcome.states).sum(),
        gave_up: played().any(|arrival| arrival.findings.outcome.gave_up),
        proof: if winnable.is_some() { Proof::MapOnly } else { Proof::Unknown },
        playthrough: None,
    };
    WorldFindings { outcome, dungeons: stages.into_iter().map(merge).collect(), stranded }
}

/// Searches the first of `dungeons` for each way of coming to it, or with no items if there is none.
fn explore(
    dungeons: &[Dungeon],
    routes: &BTreeMap<Items, Vec<Dir>>,
    may_be_hurt: bool,
    limit: Limit<'_>,
) -> Stage {
    let (rules, later) = (Relevance::new(dungeons), &dungeons[1..]);
    let needed_later: BTreeSet<_> =
        needed_items(later).into_iter().map(|item| &later[0].item(item).name).collect();
    let is_kept = |item: &ItemId| needed_later.contains(&rules.dungeon.item(*item).name);
    let kept = rules.items.iter().copied().filter(is_kept).collect();
    let mut ways: Vec<_> =
        routes.iter().map(|(items, route)| (items.clone(), Some(route))).collect();
    ways.sort_by_key(|(_, route)| route.map(Vec::len));
    if ways.is_empty() {
        ways.push((Items::new(), None));
    }
    let mut left = limit;
    let arrive = |(items, route): (Items, Option<&Vec<Dir>>)| {
        let Survey { findings, exits, cost } = survey(&rules, &items, &kept, may_be_hurt, left);
        left.spend(cost);
        let carry = |(items, moves): (Items, _)| {
            let carried = later.first().map(|next| next.carried_from(rules.dungeon, &items));
            let mut carried = carried.unwrap_or_default();
            carried.sort();
            (carried, moves)
        };
        let exits = exits.into_iter().map(carry).collect();
        (items, Arrival { route: route.cloned(), findings, exits, winnable: None })
    };
    ways.into_iter().map(arrive).collect()
}

/// The shortest route from the world's start to each way of leaving a dungeon.
fn onward(stage: &Stage) -> BTreeMap<Items, Vec<Dir>> {
    let mut routes: BTreeMap<Items, Vec<Dir>> = BTreeMap::new();
    for arrival in stage.values() {
        let Some(before) = &arrival.route else { continue };
        for (items, moves) in &arrival.exits {
            if routes.get(items).is_none_or(|best| before.len() + moves.len() < best.len()) {
                routes.insert(items.clone(), [&before[..], moves].concat());
            }
        }
    }
    routes
}

/// Works back from the last dungeon to learn which arrivals can win the world.
fn judge(stages: &mut [Stage], dungeons: &[Dungeon]) {
    let mut next: Option<&Stage> = None;
    for (stage, dungeon) in stages.iter_mut().zip(dungeons).rev() {
        for arrival in stage.values_mut() {
            let own = &arrival.findings.outcome;
            arrival.winnable = match next {
                Some(next) if !dungeon.objectives.is_empty() => {
                    let ahead = || arrival.exits.iter().map(|exit| next.get(&exit.0)?.winnable);
                    let open = own.gave_up || ahead().any(|winnable| winnable.is_none());
                    let won = ahead().any(|winnable| winnable == Some(true));
                    (won || !open).then_some(won)
                }
                _ => own.winnable,
            };
        }
        next = Some(stage);
    }
}

/// The findings for the best arrival. A thing is out of reach only if it is for every arrival.
fn merge(stage: Stage) -> Findings {
    let mut arrivals: Vec<_> = stage.into_values().collect();
    arrivals.sort_by_key(|arrival| {
        let own = &arrival.findings.outcome;
        let moves = arrival.route.iter().chain(&own.route).map(Vec::len).sum::<usize>();
        (arrival.winnable != Some(true), own.winnable != Some(true), moves)
    });
    let narrow = |mut best: Findings, other: Findings| {
        best.unreached_rooms.retain(|room| other.unreached_rooms.contains(room));
        best.unreached_fixtures.retain(|spot| other.unreached_fixtures.contains(spot));
        best.unreached_enemies.retain(|spot| other.unreached_enemies.contains(spot));
        best.unreached_keys.retain(|key| other.unreached_keys.contains(key));
        best.outcome.gave_up |= other.outcome.gave_up;
        if best.losses.is_empty() && !other.losses.is_empty() {
            best.losses = other.losses;
            best.outcome.can_be_lost = other.outcome.can_be_lost.or(best.outcome.can_be_lost);
        }
        best
    };
    arrivals.into_iter().map(|arrival| arrival.findings).reduce(narrow).unwrap_or_default()
}
