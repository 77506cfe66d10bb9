use turnkey_dungeon::*;

use crate::sketch::*;

fn findings(dungeon: Dungeon) -> Findings {
    check(&World::single(dungeon), MAX_STATES).dungeons.remove(0)
}

fn route(outcome: &Outcome) -> Option<String> {
    outcome.route.as_deref().map(letters)
}

fn losses(dungeon: Dungeon) -> Vec<(String, LossCause)> {
    let found = findings(dungeon);
    assert_eq!(found.outcome.winnable, Some(true));
    assert_eq!(found.outcome.can_be_lost, Some(!found.losses.is_empty()));
    found.losses.iter().map(|loss| (letters(&loss.moves), loss.cause)).collect()
}

/// A key and a hall with two doors: west to a cupboard, and east to the gold.
fn fork(west: impl FnOnce(&mut Door), east: impl FnOnce(&mut Door)) -> Dungeon {
    sketch("W@E _k_\n\nE\n\n.g").door(spot(0, 0, 0), spot(1, 0, 0), west).door(
        spot(0, 2, 0),
        spot(2, 0, 0),
        east,
    )
}

#[test]
fn the_route_is_a_shortest_one_and_takes_no_notice_of_enemies() {
    assert_eq!(route(&findings(sketch("@~~~G. .....g")).outcome).as_deref(), Some("ees"));
}

#[test]
fn a_key_spent_on_the_wrong_door_loses() {
    let dungeon = fork(locked, locked).door(spot(1, 0, 0), spot(0, 0, 0), open);
    assert_eq!(losses(dungeon.clone()), [("sww".into(), LossCause::KeySpent(KEY))]);
    let mut forgiving = dungeon;
    forgiving.items[0].reusable = true;
    assert_eq!(losses(forgiving), []);
}

#[test]
fn a_door_or_a_slide_with_no_way_back_loses() {
    assert_eq!(losses(fork(open, open)), [("ww".into(), LossCause::OneWayDoor)]);
    let slides = ["se", "sw"].map(|moves| (moves.into(), LossCause::OneWaySlide));
    assert_eq!(losses(sketch("g@_ _~_ ~~~")), slides);
}

#[test]
fn a_plate_that_bars_the_way_loses_unless_a_lever_undoes_it() {
    let hall = |text| sketch(text).door(spot(0, 2, 0), spot(1, 0, 0), switched(false));
    assert_eq!(losses(hall("o@E ___\n\n.g")), [("w".into(), LossCause::Switch)]);
    assert_eq!(losses(hall("o@E _l_\n\n.g")), []);
}

#[test]
fn what_cannot_be_reached_is_listed() {
    let found = findings(sketch("@E_k\n\n.g").door(spot(0, 1, 0), spot(1, 0, 0), locked));
    assert_eq!((found.outcome.winnable, found.outcome.can_be_lost), (Some(false), Some(false)));
    assert_eq!((found.unreached_rooms, found.unreached_keys), (vec![RoomId(1)], vec![KEY]));
    assert_eq!(found.unreached_fixtures, [spot(0, 3, 0), spot(1, 1, 0)]);
    assert_eq!(found.unmet_objectives, [0]);
}

#[test]
fn defeat_is_met_on_entering_every_lair_and_its_chests_count_as_reached() {
    let mut dungeon = sketch("@E\n\nHE\n\n.Hp").door(spot(0, 1, 0), spot(1, 0, 0), open).door(
        spot(1, 1, 0),
        spot(2, 0, 0),
        open,
    );
    dungeon.objectives = vec![Objective::new(Goal::Defeat(KindId(0)))];
    let found = findings(dungeon);
    assert_eq!(
        (route(&found.outcome).as_deref(), found.unreached_fixtures),
        (Some("eeee"), vec![])
    );
}

#[test]
fn an_enemy_to_defeat_is_listed_only_if_no_steps_lead_to_it() {
    let unreached = |room| {
        let mut dungeon = sketch(room);
        dungeon.objectives = vec![Objective::new(Goal::Defeat(KindId(1)))];
        findings(dungeon).unreached_enemies
    };
    for room in ["@.#G", "@.^G", "@._G", "@.G.#G"] {
        assert_eq!(unreached(room), [spot(0, room.len() as i32 - 1, 0)], "{room}");
    }
    for room in ["@G#H", "@~~~. __G__", "@#G ..."] {
        assert_eq!(unreached(room), [], "{room}");
    }
}

#[test]
fn with_no_objective_a_dungeon_is_winnable_with_no_route() {
    let mut dungeon = sketch("@.");
    dungeon.objectives.clear();
    let Outcome { winnable, route, can_be_lost, .. } = findings(dungeon).outcome;
    assert_eq!((winnable, route, can_be_lost), (Some(true), None, Some(false)));
}

#[test]
fn chests_that_cannot_matter_add_no_states() {
    assert_eq!(findings(sketch("pppppppp_ @.......g aaaaxxxx_")).outcome.states, 9);
}

#[test]
fn past_its_limit_the_checker_says_only_what_it_has_settled() {
    let limited = |room: String| check(&World::single(sketch(&room)), 20).outcome;
    let far = limited(format!("@{}g", ".".repeat(50)));
    assert_eq!((far.gave_up, far.winnable, far.can_be_lost), (true, None, None));
    let near = limited(format!("g@{}", ".".repeat(50)));
    assert_eq!((near.gave_up, near.winnable, near.can_be_lost), (true, Some(true), None));
    assert_eq!(route(&near).as_deref(), Some("w"));
}

#[test]
fn a_world_is_checked_with_the_keys_that_the_hero_brings() {
    let mut second = sketch("@E\n\n.").door(spot(0, 1, 0), spot(1, 0, 0), locked);
    second.objectives = vec![Objective::new(Goal::Reach(RoomId(1)))];
    let world = |first| World::new("Two", vec![sketch(first), second.clone()]).unwrap();

    let found = check(&world("k@g"), MAX_STATES);
    assert_eq!(
        (route(&found.outcome).as_deref(), found.outcome.can_be_lost),
        (Some("weee"), Some(true))
    );
    assert_eq!(
        found.stranded.map(|(moves, stage)| (letters(&moves), stage)),
        Some(("e".into(), 1))
    );
    assert_eq!(found.dungeons[1].outcome.winnable, Some(true));
    assert_eq!(check(&world(".@g"), MAX_STATES).outcome.winnable, Some(false));
}
