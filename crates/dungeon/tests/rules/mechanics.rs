//! The things of format 2, one rule at a time.

use turnkey_dungeon::*;
use turnkey_grid::Dir;

use crate::sketch::*;

fn blocks(game: &Game) -> Vec<(i32, i32)> {
    game.blocks(game.hero().room).map(|at| (at.x, at.y)).collect()
}

fn played(dungeon: Dungeon, moves: &str) -> Game {
    let mut game = dungeon.game();
    game.go(moves);
    game
}

fn held(game: &Game, item: ItemId) -> usize {
    game.items().find(|held| held.0 == item).map_or(0, |held| held.1)
}

#[test]
fn a_block_moves_only_onto_a_free_tile() {
    let push = |room| {
        let game = played(sketch(room), "e");
        (game.at().0, blocks(&game).first().map(|block| block.0))
    };
    assert_eq!(push("@b.."), (1, Some(2)));
    for room in ["@b", "@b_", "@b#", "@bb.", "@b|", "@bW", "@bk", "@bG"] {
        assert_eq!(push(room), (0, Some(1)), "{room}");
    }
    assert_eq!(push("@b~~.."), (1, Some(4)));
    assert_eq!(push("@b~~#"), (1, Some(3)));
    assert_eq!(push("@b~^"), (1, None));
}

#[test]
fn a_block_never_goes_through_a_door_and_a_slide_never_pushes_one() {
    let game = played(sketch("@bE.\n\n.").door(spot(0, 2, 0), spot(1, 0, 0), open), "eee");
    assert_eq!((game.at(), blocks(&game)), ((1, 0), vec![(2, 0)]));
    let game = played(sketch("@~~b."), "e");
    assert_eq!((game.at(), blocks(&game)), ((2, 0), vec![(3, 0)]));
}

#[test]
fn a_block_fills_a_pit_for_good_and_stops_shots() {
    let game = played(sketch("@b^."), "eeewe");
    assert_eq!((game.at(), game.life(), game.is_filled(spot(0, 2, 0))), ((3, 0), 20, true));
    assert_eq!(
        [played(sketch("@b.A"), "....").life(), played(sketch("@..A"), "....").life()],
        [20, 14]
    );
}

#[test]
fn a_held_plate_is_on_only_under_the_hero_a_block_or_an_enemy() {
    let is_on = |room, moves| played(sketch(room), moves).is_on(SwitchId(1));
    assert_eq!([is_on("@1.", ""), is_on("@1.", "e"), is_on("@1.", "ee")], [false, true, false]);
    assert_eq!([is_on("@b1.", "e"), is_on("@.4", ""), is_on("@4..", "eew")], [true, true, true]);
    assert_eq!([is_on("@.1H", "."), is_on("@.1H", "..")], [true, false]);
    assert!(is_on("@.\n\n4", ""), "a block holds its plate before the room is entered");
}

#[test]
fn an_objective_wants_its_switches_on_at_once() {
    assert_eq!(played(sketch("@12").wanting(&[1, 2]), "ee").status(), Status::Playing);
    assert_eq!(played(sketch("1b@2").wanting(&[1, 2]), "wee").status(), Status::Won);
}

#[test]
fn a_bridge_goes_as_the_hero_steps_off_its_plate_but_stays_for_a_block() {
    let bridged =
        |room| sketch(room).with(|one| one.rooms[0].shown.extend([(at(3, 0), when(1, true))]));
    let game = played(bridged("@.1=."), "eee");
    assert_eq!((game.at(), game.life()), ((2, 0), 18));
    assert_eq!(played(bridged("4@.=."), "eee").at(), (4, 0));
}

#[test]
fn a_teleporter_takes_a_hero_who_ends_a_move_on_it_and_not_one_who_arrives() {
    let pair = |room| {
        sketch(room).with(|one| {
            one.rooms[0].fixtures.insert(at(1, 0), Fixture::Teleporter(spot(1, 0, 0)));
            one.rooms[1].fixtures.insert(at(0, 0), Fixture::Teleporter(spot(0, 1, 0)));
        })
    };
    assert_eq!(played(pair("@..\n\n.."), "e.n").hero(), spot(1, 0, 0));
    assert_eq!(played(pair("@..\n\n.."), "eew").hero(), spot(0, 1, 0));
    assert_eq!(played(pair("@~.\n\n.."), "e").hero(), spot(0, 2, 0));
}

#[test]
fn spikes_hurt_whoever_is_on_them_on_their_beat() {
    assert_eq!(
        ["e.", "e..", "e.e", "e....."].map(|moves| played(sketch("@!."), moves).life()),
        [20, 17, 20, 14]
    );
    let mut game = sketch("@!..H").game();
    game.go("..");
    assert_eq!(game.spikes(at(1, 0)), Some(1));
    game.go(".");
    assert_eq!((game.spikes(at(1, 0)), game.enemies()[0].life), (Some(0), 1));
}

#[test]
fn a_floor_crumbles_behind_the_hero_but_not_under_one_who_falls_back_onto_it() {
    let game = played(sketch("@%."), "eew");
    assert_eq!((game.at(), game.life()), ((2, 0), 18));
    assert!(!played(sketch("@%^"), "ee").has_crumbled(spot(0, 1, 0)));
}

#[test]
fn a_room_resets_until_it_is_solved() {
    let room = sketch("W@b.1.\n\nE").door(spot(0, 0, 0), spot(1, 0, 0), open).door(
        spot(1, 0, 0),
        spot(0, 0, 0),
        open,
    );
    let room =
        room.with(|one| (one.rooms[0].resets, one.rooms[0].solved_by) = (true, vec![SwitchId(1)]));
    assert_eq!(blocks(&played(room.clone(), "ewwwe")), [(2, 0)]);
    assert_eq!(blocks(&played(room, "eewwwwe")), [(4, 0)]);
}

#[test]
fn in_the_dark_a_chest_needs_a_light() {
    let dark = sketch("t@g").with(|one| one.rooms[0].dark = true);
    assert_eq!(
        [played(dark.clone(), "e").status(), played(dark, "wee").status()],
        [Status::Playing, Status::Won]
    );
}

#[test]
fn a_secret_door_is_found_by_walking_into_it_and_a_cracked_one_takes_a_bomb() {
    let (door, hidden) =
        (spot(0, 2, 0), |disguise| move |door: &mut Door| door.disguise = Some(disguise));
    let mut game = sketch("m@E\n\n.").door(door, spot(1, 0, 0), hidden(Disguise::Secret)).game();
    assert_eq!((game.lock(door), game.map()[0].exits.len()), (Some(Lock::Hidden), 0));
    game.go("ee");
    assert_eq!((game.lock(door), game.hero().room), (None, RoomId(1)));
    let cracked = sketch("m@E\n\n.").door(door, spot(1, 0, 0), hidden(Disguise::Cracked));
    assert_eq!(played(cracked.clone(), "eee").hero(), door);
    let game = played(cracked, "weeee");
    assert_eq!((game.hero().room, held(&game, BOMB)), (RoomId(1), 0));
}

#[test]
fn a_door_takes_all_that_it_needs_or_nothing() {
    let toll = sketch("cc@E __k_\n\n.")
        .door(spot(0, 3, 0), spot(1, 0, 0), |door| door.needs = vec![COIN, KEY, COIN]);
    let mut game = played(toll, "swee");
    let refusal = game.go("e");
    assert_eq!(game.describe(&refusal[0]).unwrap(), "Locked. It needs the key and 2 coins.");
    assert_eq!((held(&game, KEY), held(&game, COIN)), (1, 1));
    game.go("wwweeee");
    assert_eq!((game.hero().room, game.items().count()), (RoomId(1), 0));
}

#[test]
fn a_trade_is_made_while_the_hero_can_pay_and_there_is_stock() {
    let mut trade = Trade::new(vec![COIN], vec![POTION]);
    trade.stock = 2;
    let shop = sketch("ccc@.")
        .with(|one| one.rooms[0].fixtures.extend([(at(4, 0), Fixture::Ware(trade.into()))]));
    let mut game = played(shop, "e");
    assert_eq!((held(&game, POTION), game.purchase(Dir::East)), (0, None));
    game.go("wwweee");
    assert!(game.purchase(Dir::East).is_some());
    game.go("eee");
    assert_eq!((held(&game, POTION), held(&game, COIN)), (2, 1));
}

#[test]
fn a_heart_gives_life_at_once_and_for_good() {
    let game = played(sketch("^@h"), "we");
    assert_eq!((game.life(), game.full_life()), (22, 24));
}

#[test]
fn a_death_sets_switches_and_leaves_drops_to_step_on() {
    let arena = sketch("@G.").with(|one| {
        let post = one.rooms[0].posts.entry(at(1, 0)).or_default();
        (post.switch, post.drops) = (Some(SwitchId(1)), vec![KEY]);
        (one.rooms[0].cleared, one.items[0].switch) = (Some(SwitchId(2)), Some(SwitchId(3)));
    });
    let on = |game: &Game| [1, 2, 3].map(|switch| game.is_on(SwitchId(switch)));
    let mut game = played(arena, "ee");
    assert_eq!(
        (on(&game), game.lying(RoomId(0)).collect()),
        ([true, true, false], vec![(at(1, 0), KEY)])
    );
    game.go("e");
    assert_eq!((on(&game), held(&game, KEY)), ([true; 3], 1));
}

#[test]
fn an_ambush_keeps_its_room_from_being_cleared_and_waits_a_turn() {
    let mut game = sketch("l@G")
        .with(|one| {
            one.rooms[0].posts.entry(at(2, 0)).or_default().shown = when(0, true);
            one.rooms[0].cleared = Some(SwitchId(1));
        })
        .game();
    assert_eq!((game.enemies().len(), game.is_on(SwitchId(1))), (0, false));
    game.go("w");
    assert_eq!((game.enemies().len(), game.life()), (1, 20));
    game.go("ee");
    assert!(game.is_on(SwitchId(1)));
}

#[test]
fn turns_are_taken_back_enemies_and_all_unless_the_dungeon_forbids_it() {
    let mut game = sketch("@b....H ^......").with(|one| one.life = 1000).game();
    let hashes: Vec<_> = "esnw.e"
        .repeat(40)
        .chars()
        .map(|letter| (game.state_hash(), game.go(&letter.to_string())).0)
        .collect();
    for hash in hashes.into_iter().rev() {
        game.play(Command::Back);
        assert_eq!(game.state_hash(), hash);
    }
    assert_eq!((game.can_take_back(), game.play(Command::Back)), (false, vec![]));
    let mut strict = played(sketch("@.").with(|one| one.takes_back = false), "e");
    assert_eq!((strict.play(Command::Back), strict.at()), (vec![], (1, 0)));
}

#[test]
fn a_long_game_can_still_take_back_its_last_2048_turns() {
    let mut game = played(sketch("@."), &"ew".repeat(2000));
    let taken = std::iter::from_fn(|| game.play(Command::Back).pop()).count();
    assert!((2048..2200).contains(&taken), "{taken}");
}
