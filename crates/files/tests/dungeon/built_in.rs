//! The world that comes with the program.

use std::path::Path;

use turnkey_dungeon::*;
use turnkey_files::dungeon::{Adventure, Verdict};

use crate::desk::run;

pub(crate) const FOLDER: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../dungeon-files/content/world");
pub(crate) const WALKTHROUGH: &str = include_str!("walkthrough.tk");

pub(crate) fn built_in() -> Game {
    Adventure::built_in(0).unwrap().game
}

#[test]
fn each_dungeon_can_be_won_and_has_no_dead_end_alone_or_in_the_world() {
    for part in ["", "crypt", "caves", "keep", "temple"] {
        let verdict = Verdict::of(&Path::new(FOLDER).join(part));
        assert_eq!((verdict.errors, verdict.warnings), (vec![], vec![]));
        assert_eq!((verdict.winnable, verdict.can_be_lost), (Some(true), Some(false)), "{part}");
        assert_eq!(verdict.proof, Proof::Played, "{part}");
    }
}

/// The checker leaves enemies out, but on ice they let the hero stop where nothing else would.
#[test]
fn wherever_a_fight_leaves_the_hero_there_is_a_way_out_of_the_room() {
    let is_rink = |room: &Room| room.has(TileType::Ice) && !room.enemies.is_empty();
    for dungeon in built_in().world().dungeons() {
        for (id, room) in dungeon.each_room().filter(|(_, room)| is_rink(room)) {
            let mut trial = dungeon.clone();
            let back = room.doors.values().find(|door| door.key.is_none() && door.links.is_empty());
            trial.objectives = vec![Objective::new(Goal::Reach(back.unwrap().to.room))];
            for at in room.rect().points().filter(|at| room.can_stand(*at)) {
                trial.start = Spot::new(id, at);
                let outcome = check(&World::single(trial.clone()), 2000).outcome;
                assert_eq!(outcome.winnable, Some(true), "{} at {at}", room.name);
            }
        }
    }
}

#[test]
fn the_caves_have_no_plain_floor() {
    let game = built_in();
    for room in &game.world().dungeons()[1].rooms {
        assert!(room.rect().points().all(|at| room.tile(at).kind != Some(TileType::Floor)));
    }
}

#[test]
fn the_recorded_script_wins_each_dungeon_in_turn() {
    let answers = run(WALKTHROUGH, Path::new(FOLDER));
    let mut stages: Vec<_> =
        answers.iter().map(|answer| (&answer["dungeon"], &answer["state"])).collect();
    stages.dedup();
    let expected = [
        ("crypt", "playing"),
        ("caves", "playing"),
        ("keep", "playing"),
        ("temple", "playing"),
        ("temple", "won"),
    ];
    assert_eq!(serde_json::json!(stages), serde_json::json!(expected));
}

#[test]
fn the_temple_uses_every_mechanic() {
    let game = built_in();
    let temple = &game.world().dungeons()[3];
    let rooms = || temple.rooms.iter();
    let doors = || rooms().flat_map(|room| room.doors.values());
    let fixtures = || rooms().flat_map(|room| room.fixtures.values());
    let posts = || rooms().flat_map(|room| room.posts.values());
    let placed = || rooms().flat_map(|room| room.enemies.values()).map(|id| temple.kind(*id));
    let kinds = || placed().flat_map(|kind| kind.phases.iter().map(|one| &one.kind).chain([kind]));
    let items = || temple.items.iter();
    let trades = || fixtures().filter_map(Fixture::trade);
    let with_blocks = || rooms().filter(|room| !room.blocks.is_empty());
    let behaves = |behaviour| placed().any(|kind| kind.behaviour == behaviour);
    let has_shooter = |room: &Room| {
        room.enemies.values().any(|id| temple.kind(*id).behaviour == Behaviour::Shoot)
    };
    let mechanics = [
        ("twelve rooms", temple.rooms.len() >= 12),
        ("a block on ice", with_blocks().any(|room| room.has(TileType::Ice))),
        ("a block for a pit", with_blocks().any(|room| room.has(TileType::Pit))),
        ("a block as cover", with_blocks().any(has_shooter)),
        ("held plates", fixtures().any(|one| matches!(one, Fixture::HeldPlate(_)))),
        ("teleporters", fixtures().any(|one| matches!(one, Fixture::Teleporter(_)))),
        ("stairs", fixtures().any(|one| matches!(one, Fixture::Stairs(_)))),
        ("bridges", fixtures().any(|one| matches!(one, Fixture::Bridge))),
        ("rubble", fixtures().any(|one| matches!(one, Fixture::Rubble(_)))),
        ("floor items", fixtures().any(|one| matches!(one, Fixture::Pickup(_)))),
        ("wares", fixtures().any(|one| matches!(one, Fixture::Ware(_)))),
        ("a secret door", doors().any(|door| door.disguise == Some(Disguise::Secret))),
        ("a cracked wall", doors().any(|door| door.disguise == Some(Disguise::Cracked))),
        ("a door that wants several things", doors().any(|door| door.price().count() > 1)),
        ("spikes on their own beats", rooms().any(|room| !room.spike_beats.is_empty())),
        ("crumbling floors", rooms().any(|room| room.has(TileType::Crumbling))),
        ("darkness", rooms().any(|room| room.dark) && items().any(|item| item.light)),
        ("a cleared room's switch", rooms().any(|room| room.cleared.is_some())),
        ("a death's switch", posts().any(|post| post.switch.is_some())),
        ("an item's switch", items().any(|item| item.switch.is_some())),
        (
            "a chest's switch",
            fixtures().any(|one| matches!(one, Fixture::Chest { switch: Some(_), .. })),
        ),
        ("shown things", rooms().flat_map(|room| room.shown.values()).flatten().any(|by| by.on)),
        ("hidden things", rooms().flat_map(|room| room.shown.values()).flatten().any(|by| !by.on)),
        ("drops", posts().any(|post| !post.drops.is_empty())),
        ("a bow and targets", items().any(|item| item.shot > 0) && behaves(Behaviour::Still)),
        ("bombs", items().any(|item| item.blast > 0)),
        ("more life", items().any(|item| item.life > 0)),
        ("a gift", trades().any(|trade| trade.wants.is_empty())),
        ("an errand", trades().any(|trade| trade.wants.len() == 1)),
        ("a price in coins", trades().any(|trade| trade.wants.len() > 1)),
        ("patrols", behaves(Behaviour::Patrol)),
        ("charges", behaves(Behaviour::Charge)),
        ("flight", behaves(Behaviour::Flee)),
        ("summoning", behaves(Behaviour::Summon)),
        ("blinking", kinds().any(|kind| kind.blinks)),
        ("sweeps", kinds().any(|kind| kind.sweeps)),
        ("stealth", kinds().any(|kind| kind.watch > 0 && kind.catches)),
        ("phases", placed().any(|kind| kind.phases.len() > 1)),
    ];
    let missing: Vec<_> = mechanics.iter().filter(|one| !one.1).map(|one| one.0).collect();
    assert_eq!(missing, [""; 0]);
}

/// The checker takes a target for shot once the hero is in its room, and so would not notice.
#[test]
fn the_temples_bow_and_bombs_never_run_out() {
    for item in &built_in().world().dungeons()[3].items {
        assert!(item.ammo.is_none() && (item.blast == 0 || item.reusable), "{}", item.name);
    }
}
