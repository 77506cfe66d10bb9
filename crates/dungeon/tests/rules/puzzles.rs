//! The checker on rooms of blocks.

use turnkey_dungeon::*;
use turnkey_grid::Rng;

use crate::sketch::*;

/// Two blocks and two plates, with a door on each side and a chest.
const PUZZLE: &str = "....... .1.b.2. W..b..E ....... k......";
/// One of its blocks can be pushed towards a plate, but never onto one.
const SPOILT: &str = "..#.... .1#b.2. W#.b..E ....... k......";
/// No block is in a corner, but each is in the other's way.
const JAMMED: &str = "1.bb..2 ....... W.....E ....... k......";

/// Rooms in a row. The east door of each opens while its own two plates are held.
fn chain(rooms: &[&str]) -> Dungeon {
    let mut dungeon = sketch(&format!("{}\n\nWg", rooms.join("\n\n")));
    dungeon.start = spot(0, 0, 2);
    for id in 0..rooms.len() as u16 {
        let (east, next) = (
            spot(id, 6, 2),
            spot(id + 1, 0, if usize::from(id) + 1 == rooms.len() { 0 } else { 2 }),
        );
        let links = own_plates(&mut dungeon, id);
        dungeon = dungeon.door(east, next, |door| door.links = links).door(next, east, open);
    }
    dungeon
}

/// Rooms off one corridor, whose last door opens while all their plates are held.
fn hub(rooms: &[&str]) -> Dungeon {
    let count = rooms.len() as u16;
    let mut dungeon =
        sketch(&format!("{}\n\n@{}E\n\nWg", rooms.join("\n\n"), "N".repeat(rooms.len())));
    let mut links = Vec::new();
    for id in 0..count {
        links.extend(own_plates(&mut dungeon, id));
        let (outside, inside) = (spot(count, i32::from(id) + 1, 0), spot(id, 0, 2));
        dungeon = dungeon.door(outside, inside, open).door(inside, outside, open);
    }
    dungeon.door(spot(count, i32::from(count) + 1, 0), spot(count + 1, 0, 0), |door| {
        door.links = links
    })
}

/// Gives each plate of a room a switch of its own.
fn own_plates(dungeon: &mut Dungeon, room: u16) -> Vec<Link> {
    let fixtures = dungeon.rooms[usize::from(room)].fixtures.values_mut();
    let own = |plate: &mut Fixture| {
        let switch = SwitchId(dungeon.switches.len() as u16);
        dungeon.switches.push(format!("plate{}", switch.0));
        *plate = Fixture::HeldPlate(switch);
        Link::new(switch, true)
    };
    fixtures.filter(|fixture| matches!(fixture, Fixture::HeldPlate(_))).map(own).collect()
}

fn proved(dungeon: Dungeon, limit: usize) -> Findings {
    let world = World::single(dungeon);
    let found = prove(&world, 0, limit).dungeons.remove(0);
    if let Some(commands) = &found.outcome.playthrough {
        assert_eq!(replay(&world, 0, commands).status(), Status::Won);
    }
    found
}

#[test]
fn twenty_rooms_in_a_row_take_twenty_times_the_states_of_one() {
    let [one, twenty] =
        [1, 20].map(|count| proved(chain(&[PUZZLE].repeat(count)), 600_000).outcome);
    let (moves, states) = (one.route.unwrap().len(), twenty.states);
    assert_eq!(
        (twenty.proof, twenty.can_be_lost, twenty.gave_up),
        (Proof::Played, Some(true), false)
    );
    assert_eq!(twenty.route.unwrap().len(), 20 * (moves - 1) + 1);
    assert!(states < 20 * one.states.max(15_000), "{states} states against {}", one.states);
}

#[test]
fn twenty_rooms_in_any_order_are_won_and_can_be_lost() {
    let outcome = proved(hub(&[PUZZLE; 20]), 600_000).outcome;
    assert_eq!(
        (outcome.proof, outcome.winnable, outcome.can_be_lost),
        (Proof::Played, Some(true), Some(true))
    );
}

#[test]
fn one_room_of_twenty_that_cannot_be_solved_is_proof_enough() {
    for bad in [SPOILT, JAMMED] {
        let mut rooms = [PUZZLE; 20];
        rooms[13] = bad;
        for dungeon in [chain(&rooms), hub(&rooms)] {
            let outcome = proved(dungeon, 600_000).outcome;
            assert_eq!(outcome.proof, Proof::Impossible, "{bad}");
        }
    }
}

#[test]
fn a_block_in_a_corner_loses_unless_the_room_resets() {
    let rooms = sketch("W@.. .b.. W.1. ...E\n\nWg\n\nE");
    let rooms = rooms.door(spot(0, 3, 3), spot(1, 0, 0), |door| door.links = when(1, true));
    let rooms =
        rooms.door(spot(0, 0, 0), spot(2, 0, 0), open).door(spot(2, 0, 0), spot(0, 0, 0), open);
    // A block on the only door would shut the hero in, even in a room that resets.
    let rooms = rooms.door(spot(0, 0, 2), spot(2, 0, 0), open);
    let losses = proved(rooms.clone(), MAX_STATES).losses;
    assert_eq!(
        losses.iter().map(|loss| (letters(&loss.moves), loss.cause)).collect::<Vec<_>>(),
        [("ss".into(), LossCause::Block)]
    );
    let forgiving = rooms.with(|dungeon| dungeon.rooms[0].resets = true);
    assert_eq!(proved(forgiving, MAX_STATES).outcome.can_be_lost, Some(false));
}

#[test]
fn a_key_that_can_be_drunk_loses_if_anything_can_hurt_the_hero() {
    let losses = |room| {
        let dungeon =
            sketch(room).door(spot(0, 2, 0), spot(1, 0, 0), |door| door.key = Some(POTION));
        proved(dungeon, MAX_STATES)
            .losses
            .iter()
            .map(|loss| (letters(&loss.moves), loss.cause))
            .collect::<Vec<_>>()
    };
    assert_eq!(losses("p@E _^_\n\n.g"), [("w".into(), LossCause::Wasted(POTION))]);
    assert_eq!(losses("p@E _._\n\n.g"), []);
}

#[test]
fn an_enemy_may_be_what_wins_or_what_loses() {
    let verdict = |dungeon| {
        let Outcome { proof, winnable, route, .. } = proved(dungeon, MAX_STATES).outcome;
        (proof, winnable, route.as_deref().map(letters))
    };
    assert_eq!(verdict(sketch("@~G~ _g__")), (Proof::Played, Some(true), None));
    assert_eq!(verdict(sketch("@12.H").wanting(&[1, 2])), (Proof::Played, Some(true), None));
    let deadly = sketch("@Gg").with(|dungeon| dungeon.life = 3);
    assert_eq!(verdict(deadly), (Proof::Impossible, Some(false), Some("ee".into())));
}

#[test]
fn past_its_limit_it_says_that_only_the_map_was_settled() {
    let crowd =
        sketch("@.....H ......H ......H .....Gg").with(|dungeon| dungeon.kinds[1].life = 500..=500);
    let Outcome { proof, winnable, playthrough, .. } =
        proved(crowd.with(|one| one.rooms[0].enemies.extend([(at(6, 2), KindId(1))])), 300).outcome;
    assert_eq!((proof, winnable, playthrough), (Proof::MapOnly, Some(true), None));
}

/// Rooms of random blocks, plates and rocks, some with a key that the last door needs.
fn random_chain(seed: u64) -> Dungeon {
    let mut rng = Rng::new(seed);
    let mut room = || {
        let mut tiles: Vec<_> = "__...__ __...__ W.....E".chars().collect();
        for thing in rng.pick(&["b1", "b1", "b1#", "b1b2", "bb1", "b1k", "b1%"]).unwrap().chars() {
            let places = if thing == 'b' {
                &[3, 10, 11, 12, 18, 19][..]
            } else {
                &[2, 3, 4, 10, 12, 18, 20]
            };
            tiles[*rng.pick(places).unwrap()] = thing;
        }
        String::from_iter(tiles) + " __...__"
    };
    let rooms: Vec<_> = (0..=seed % 2).map(|_| room()).collect();
    let mut dungeon = chain(&Vec::from_iter(rooms.iter().map(String::as_str)));
    if rooms.concat().contains('k') {
        dungeon.objectives.push(Objective::new(Goal::Collect(KEY)));
    }
    let plates = Vec::from_iter(4..dungeon.switches.len() as u16);
    if seed.is_multiple_of(3) && !plates.is_empty() { dungeon.wanting(&plates) } else { dungeon }
}

#[test]
fn the_guided_search_finds_routes_as_short_as_the_plain_one() {
    let mut compared = 0;
    for seed in 0..300 {
        let world = World::single(random_chain(seed));
        let plain = check(&world, 60 * MAX_STATES).outcome;
        let guided = check(&world, 20 * plain.states).outcome;
        assert_eq!(
            (guided.winnable, guided.route.map(|route| route.len())),
            (plain.winnable, plain.route.as_ref().map(Vec::len)),
            "seed {seed}"
        );
        compared += usize::from(plain.route.is_some() && guided.states != plain.states);
    }
    assert!(compared > 40, "a poor sample: {compared}");
}

#[test]
fn a_solved_side_room_is_not_charged_for_again() {
    for seed in 0..12 {
        let rooms =
            ["....... __1.b._ W.b..2E", "_.1____ _.b.___ W.....E", "_..1b._ _._..._ W.....E"];
        let world = World::single(
            hub(&[rooms[seed % 3], rooms[seed / 3 % 2 + 1]])
                .with(|one| one.start.at.x = seed as i32 / 6 * 3),
        );
        let plain = check(&world, 60 * MAX_STATES).outcome;
        let guided = check(&world, 20 * plain.states).outcome;
        assert_eq!(
            guided.route.map(|route| route.len()),
            plain.route.map(|route| route.len()),
            "seed {seed}"
        );
    }
}

#[test]
fn a_chest_that_is_walled_in_is_found_without_trying_every_state() {
    let walled = chain(&["g#..... #1.b.2. W..b..E ....... ......."]);
    assert_eq!(proved(walled, 60_000).unreached_fixtures, [spot(0, 0, 0)]);
}

fn world(dungeons: [Dungeon; 2]) -> World {
    World::new(
        "Two",
        [dungeons[0].clone(), dungeons[1].clone().with(|one| one.id = "b".into())].into(),
    )
    .unwrap()
}

fn hunting(dungeon: Dungeon) -> Dungeon {
    dungeon.with(|one| one.objectives = vec![Objective::new(Goal::Defeat(KindId(1)))])
}

#[test]
fn the_hero_may_fetch_a_key_for_the_next_dungeon_before_defeating_the_boss() {
    let second = sketch("@E\n\n.g").door(spot(0, 1, 0), spot(1, 0, 0), locked);
    let found = prove(&world([hunting(sketch("k.@.G")), second]), 0, MAX_STATES);
    assert_eq!((found.outcome.proof, found.outcome.can_be_lost), (Proof::Played, Some(true)));
}

#[test]
fn a_bow_from_an_earlier_dungeon_reaches_an_enemy_that_the_hero_cannot() {
    let second = hunting(sketch("@.^G ..__ .bb. .... ...."));
    let verdict = |second, limit| prove(&world([sketch("@wg"), second]), 0, limit).outcome;
    assert_eq!(verdict(second, 600).proof, Proof::Played);
    let without_blocks = verdict(hunting(sketch("@.^G")), MAX_STATES);
    assert_eq!((without_blocks.proof, without_blocks.can_be_lost), (Proof::Played, None));
}

#[test]
fn an_arrow_that_a_door_wants_can_be_shot_away_by_a_hero_with_its_bow() {
    let losses = |room| {
        let toll = sketch(room).door(spot(0, 3, 0), spot(1, 0, 0), |door| door.key = Some(COIN));
        Vec::from_iter(
            proved(toll.with(|one| one.items[6].ammo = Some(COIN)), MAX_STATES)
                .losses
                .iter()
                .map(|loss| loss.cause),
        )
    };
    assert_eq!(
        [losses("w@cE\n\n.g"), losses(".@cE\n\n.g")],
        [vec![LossCause::Wasted(COIN)], vec![]]
    );
}

#[test]
fn a_cancelled_check_gives_up_at_once() {
    let outcome = prove_until(&World::single(chain(&[PUZZLE; 3])), 0, MAX_STATES, &|| true).outcome;
    assert_eq!((outcome.proof, outcome.gave_up, outcome.states < 10), (Proof::Unknown, true, true));
}
