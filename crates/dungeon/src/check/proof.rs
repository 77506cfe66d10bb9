//! One verdict from the search of the map and the search of the real game.

use super::hope::Hope;
use super::limit::Limit;
use super::map::{self, enemies_may_help, has_unsolvable_room, is_exact, rooms_on_route};
use super::play::{Played, Table};
use super::{Findings, Outcome, Proof, WorldFindings};
use crate::rules::{Mark, Progress};
use crate::{Command, Dungeon, ItemId, Spot, World};

/// A state of the real game takes about this many times the time and memory of one of the map.
const WEIGHT_OF_PLAY: usize = 3;

pub(super) fn prove(world: &World, seed: u64, limit: Limit<'_>) -> WorldFindings {
    let (mut found, dungeons) = (map::check(world, limit), world.dungeons());
    let is_exact = dungeons.iter().all(is_exact);
    for (stage, findings) in found.dungeons.iter_mut().enumerate() {
        findings.enemies_may_help = enemies_may_help(&dungeons[stage]);
        findings.unaffordable = unaffordable(&dungeons[..=stage]);
        rule_out(&dungeons[..=stage], findings, is_exact && !found.outcome.gave_up);
    }
    let is_end = |(dungeon, findings): (&Dungeon, &Findings)| {
        dungeon.objectives.is_empty() || findings.outcome.proof == Proof::Impossible
    };
    let playable = dungeons.iter().zip(&found.dungeons).position(is_end).unwrap_or(dungeons.len());
    let played = play(&dungeons[..playable], &found, seed, limit.share(WEIGHT_OF_PLAY));
    let cleared = played.cleared.len();
    if cleared < playable {
        let is_unsolvable = || {
            is_exact
                && has_unsolvable_room(
                    &dungeons[cleared],
                    &most_brought(&dungeons[..=cleared]),
                    limit,
                )
        };
        if played.is_exhaustive
            || found.dungeons[cleared].outcome.winnable.is_none() && is_unsolvable()
        {
            found.dungeons[cleared].lose();
        }
    }
    let playthrough = played.cleared.iter().flat_map(|stage| stage.0.iter().copied()).collect();
    for (findings, (commands, progress)) in found.dungeons.iter_mut().zip(played.cleared) {
        findings.win(commands, &progress);
    }
    let is_barred =
        found.dungeons.iter().take(playable + 1).any(|one| one.outcome.proof == Proof::Impossible);
    if cleared == dungeons.len() {
        found.outcome.win(playthrough, found.dungeons.iter().any(|one| !one.losses.is_empty()));
    } else if is_barred || is_exact && found.outcome.winnable == Some(false) {
        found.outcome.lose();
        found.stranded = None;
    }
    // Unless the proof agrees, the hero may yet shoot such an enemy, or lure it.
    let unproved = found.dungeons.iter_mut().filter(|one| one.outcome.proof != Proof::Impossible);
    for findings in unproved.filter(|findings| !findings.unreached_enemies.is_empty()) {
        findings.unreached_enemies.clear();
        // The map cannot tell whether the arrows or the luck for that may run out.
        for outcome in [&mut findings.outcome, &mut found.outcome] {
            outcome.can_be_lost =
                outcome.can_be_lost.filter(|lost| *lost || outcome.proof == Proof::Impossible);
        }
    }
    found
}

/// Marks the last of some dungeons as impossible, if that is plain without playing it.
fn rule_out(dungeons: &[Dungeon], findings: &mut Findings, trusts_map: bool) {
    let Some(dungeon) = dungeons.last() else { return };
    let (hope, start) = (Hope::new(dungeon), Progress::new(most_brought(dungeons)));
    let prospect = hope.from(&start, dungeon.start, &[]);
    let unmet = prospect.unmet();
    if !unmet.is_empty() || trusts_map && findings.outcome.winnable == Some(false) {
        findings.lose();
    }
    if findings.unmet_objectives.is_empty() && findings.unreached_enemies.is_empty() {
        findings.unmet_objectives = unmet;
    }
    if findings.unreached_rooms.is_empty() {
        findings.unreached_rooms = prospect.unreached_rooms();
    }
}

/// At least all that the hero could bring to the last of some dungeons.
pub(super) fn most_brought(dungeons: &[Dungeon]) -> Vec<ItemId> {
    let mut items = Vec::new();
    for pair in dungeons.windows(2) {
        items.extend(supply(&pair[0]));
        items = pair[1].carried_from(&pair[0], &items);
    }
    items
}

/// Every item that a dungeon gives, as often as it does.
fn supply(dungeon: &Dungeon) -> Vec<ItemId> {
    let mut items = Vec::new();
    for (id, room) in dungeon.each_room() {
        for fixture in room.fixtures.values() {
            let times = fixture.trade().map_or(1, |trade| trade.stock);
            (0..times).for_each(|_| items.extend(fixture.items()));
        }
        items.extend(room.enemies.keys().flat_map(|at| dungeon.drops(Spot::new(id, *at))));
    }
    items
}

/// The trades of the last of some dungeons that want more of an item than there is.
fn unaffordable(dungeons: &[Dungeon]) -> Vec<(Spot, ItemId)> {
    let Some(dungeon) = dungeons.last() else { return Vec::new() };
    let (all, mut found) =
        (Progress::new([most_brought(dungeons), supply(dungeon)].concat()), Vec::new());
    for (id, room) in dungeon.each_room() {
        for (at, fixture) in &room.fixtures {
            let lacking = fixture.trade().and_then(|trade| all.lacks(trade.wants.iter().copied()));
            found.extend(lacking.map(|item| (Spot::new(id, *at), item)));
        }
    }
    found
}

fn play(dungeons: &[Dungeon], found: &WorldFindings, seed: u64, limit: Limit<'_>) -> Played {
    if dungeons.is_empty() {
        return Played::default();
    }
    let routes = found.dungeons.iter().map_while(|one| one.outcome.route.as_deref());
    let rooms: Vec<_> =
        dungeons.iter().zip(routes).map(|(one, route)| rooms_on_route(one, route)).collect();
    Table { dungeons, seed }.solve(
        found.outcome.route.as_deref().unwrap_or_default(),
        &rooms,
        limit,
    )
}

impl Outcome {
    fn win(&mut self, commands: Vec<Command>, has_dead_end: bool) {
        if self.winnable != Some(true) {
            self.can_be_lost = has_dead_end.then_some(true);
        }
        (self.proof, self.winnable, self.playthrough) = (Proof::Played, Some(true), Some(commands));
    }

    fn lose(&mut self) {
        (self.proof, self.winnable, self.can_be_lost) =
            (Proof::Impossible, Some(false), Some(false));
    }
}

impl Findings {
    /// Drops what the map said that a win with this progress has disproved.
    fn win(&mut self, commands: Vec<Command>, progress: &Progress) {
        if self.outcome.winnable == Some(false) {
            *self = Self { outcome: std::mem::take(&mut self.outcome), ..Self::default() };
        }
        self.outcome.win(commands, !self.losses.is_empty());
        self.unreached_rooms.retain(|room| !progress.has(Mark::Visited(*room)));
        self.unreached_fixtures.retain(|spot| !progress.has(Mark::Opened(*spot)));
    }

    fn lose(&mut self) {
        self.outcome.lose();
        self.losses.clear();
    }
}
