//! Random commands of every kind, in prisons where trouble is breaking out.
//!
//! `TURNKEY_SEEDS=500` tries more seeds than the usual few.

use std::collections::BTreeSet;

use turnkey_grid::{Pos, Rng};
use turnkey_prison::{
    Activity, Command, Crisis, Diagnostics, DoorKind, Lock, ObjectKind, Offence, PersonId,
    PersonRef, Prison, Risk, Role, RoomType, RuleSet, Rules, Sector, Setup, Tick, Topic,
};

use crate::game::{Game, MAINS, WING, enriched, reloaded, second_rules};
use crate::scenes::{self, lines::command};

const EXTRAS: &str = "paint 0,22 3,24 deliveries; floor 10,6,1 22,18,1; stairs 15,10; place 33,9 metal_detector
    wall 10,12,1 18,18,1; door 16,12,1 jail; fill 11,13,1 cell; place 15,16,1 bed to 17,16; place 11,17,1 toilet
    wall 4,20 7,23; door 5,20 jail; fill 5,21 solitary; hire guard 5,10; hire doctor 5,10; hire janitor 5,10";

const RESEARCH: &str =
    "demolish 21,13 25,19; fill 21,13 office; place 21,19 desk; hire warden 5,10; research fitness";
const SPECIALISTS: &str = "demolish 21,13 25,19; fill 21,13 classroom; place 21,13 whiteboard; place 21,17 school_desk to 25,17
    wall 20,20 38,25; wall 25,20 30,25; wall 34,20 34,25; door 22,25; door 27,25; door 32,20; door 36,25; cable 20,12 38,20; pipe 20,12 38,20
    fill 21,21 security_room; place 21,21 monitor_desk; place 30,13 camera; place 5,10 lamp; hire operator 22,23
    fill 26,21 kennel; place 26,21 dog_crate; fill 31,21 laundry; place 31,24 washing_machine; fill 35,21 armoury; place 35,21 weapon_rack
    hire teacher 5,10; hire dog_handler 5,10; hire armed_guard 5,10; place 12,23 battery";

fn seeds(usual: u64) -> impl Iterator<Item = u64> {
    let count = std::env::var("TURNKEY_SEEDS").map_or(usual, |count| count.parse().unwrap());
    (0..count).inspect(|seed| println!("seed {seed}"))
}

/// A sandbox or a career, whose prisoners have been fed or left to starve until the first fight.
fn lived_in(seed: u64) -> Prison {
    let mut setup = Setup::new(40, 30);
    (setup.levels, setup.seed, setup.career) = (2, seed, seed % 2 == 1);
    let has_options = seed % 8 >= 6;
    if seed % 4 >= 2 {
        setup.rules = if has_options { Rules::new(RuleSet::Two) } else { second_rules() };
    }
    let mut game = Game(Prison::new(setup).unwrap());
    if setup.career {
        game.0 = enriched(&game);
        game.run("intake 20 low medium high");
    }
    game.run(&format!("{WING}; {EXTRAS}"));
    if has_options {
        game.run(&format!("{MAINS}; {}", if setup.career { RESEARCH } else { SPECIALISTS }));
    }
    if !setup.career {
        game.run("spawn prisoner 20,10 20");
    }
    game.until(3 * Tick::DAY, |game| game.headcount(Role::Prisoner) > 0);
    if seed % 3 == 2 {
        game.run(&format!("hire cook 23,5; tick {}", seed * 1009 % Tick::DAY));
    } else {
        game.until(4 * Tick::DAY, |game| game.people().any(|person| person.is_unruly()));
        game.wait(seed * 1009 % (Tick::DAY / 2));
    }
    game.0
}

/// Half of the tiles are where someone is or is going, since that is where the bugs are.
fn any_tile(prison: &Prison, rng: &mut Rng) -> Pos {
    let busy: Vec<_> =
        prison.people().flat_map(|it| [it.at(), it.goal().unwrap_or(it.at())]).collect();
    let anywhere = Pos::new(rng.within(0..=39), rng.within(0..=24), rng.within(0..=4) / 4);
    rng.pick(&busy).copied().filter(|_| rng.chance(1, 2)).unwrap_or(anywhere)
}

fn any_command(prison: &Prison, rng: &mut Rng) -> Command {
    fn any<T>(rng: &mut Rng, choices: impl IntoIterator<Item = T>) -> T {
        let mut choices: Vec<_> = choices.into_iter().collect();
        choices.swap_remove(rng.below(choices.len() as u32) as usize)
    }
    let (at, other) = (any_tile(prison, rng), any_tile(prison, rng));
    let area = format!("{at} {},{}", at.x + rng.within(-3..=3), at.y + rng.within(-3..=3));
    let id = any(rng, prison.people().map(|person| person.id()).chain([PersonId(999)]));
    let who = if rng.chance(1, 8) { "all".into() } else { id.to_string() };
    let (room, object) = (any(rng, RoomType::all()).name(), any(rng, ObjectKind::all()).name());
    let tiles = prison.site().extent().rect().points().map(|point| point.on(0));
    let door = any(rng, tiles.filter(|pos| prison.site().tile(*pos).door().is_some()).chain([at]));
    let risk = any(rng, Risk::ALL).name();
    let line = match rng.below(54) {
        44 => format!("{} {area}", any(rng, ["cable", "pipe"])),
        45 => format!("demolish {area} {}", any(rng, ["cable", "pipe"])),
        46 => format!("connect {at}"),
        47 => format!("research {} {}", any(rng, ["", "", "stop"]), any(rng, Topic::all()).name()),
        48 => format!("informant {id} {}", any(rng, ["on", "on", "off"])),
        49 | 50 => format!(
            "event {} {}",
            any(rng, Crisis::all()).name(),
            any(rng, [at.to_string(), String::new()])
        ),
        51 => format!("damage {at} {}", any(rng, ["worn", "broken"])),
        52 => format!("policy parole {}", rng.below(110)),
        53 => format!("place {at} {}", any(rng, ["generator", "pump", "battery", "sprinkler"])),
        0 => format!("floor {area} {}", any(rng, ["wood", "water"])),
        1 => format!("wall {area} {}", any(rng, ["brick", "fence"])),
        2 => format!("door {} {}", any(rng, [at, door]), any(rng, DoorKind::ALL).name()),
        3 => format!("stairs {at}"),
        4 | 5 => format!("place {at} {object} {}", any(rng, ["n", "e", "s", "w"])),
        6 => format!("demolish {area} {}", any(rng, ["", "all"])),
        7 => format!("paint {area} {room}"),
        8 => format!("fill {at} {room}"),
        9 => format!("erase {area}"),
        10..=13 => "undo".into(),
        14 => "redo".into(),
        15 => format!("lock {door} {}", any(rng, Lock::ALL).name()),
        16 => format!("spawn {} {at} 2", any(rng, Role::ALL).name()),
        17 => format!("hire {} {at}", any(rng, Role::STAFF).name()),
        18 => format!("fire {id}"),
        19 => format!("send {who} {at}"),
        20 => format!("release {}", any(rng, ["all", &who])),
        21 => {
            format!("regime {}-{} {}", rng.below(25), rng.below(25), any(rng, Activity::ALL).name())
        }
        22 => format!("search {who}"),
        23 => format!("lockdown {}", any(rng, ["on", "off", "off"])),
        24 => format!("bed {id} {at}"),
        25 => return Command::Restore { tiles: vec![(at, prison.site().tile(other))], cost: 0 },
        26 => return Command::Rename(id, "Zoë".into()),
        27 => return Command::Upgrade,
        28 | 29 => {
            format!("sector {} {}", any(rng, [area, at.to_string()]), any(rng, Sector::ALL).name())
        }
        30 => format!(
            "regime {}-{} {} {risk}",
            rng.below(25),
            rng.below(25),
            any(rng, Activity::ALL).name()
        ),
        31 => format!("spawn prisoner {at} 2 {risk}"),
        32 => format!("post {at} {}", rng.below(3)),
        33 => any(rng, [format!("patrol {at} {other}"), format!("patrol end {}", 1 + id.0 % 3)]),
        34 => format!("move {at} {other} {}", any(rng, ["n", "e", ""])),
        35 => format!("plan {area} {}", any(rng, ["wall", "object", "clear"])),
        36 => format!("wall {area} floor"),
        37 => format!("repair {}", any(rng, ["all".into(), at.to_string()])),
        38 => format!("risk {who} {risk}"),
        39 => format!("policy {} {}", any(rng, Offence::ALL).name(), rng.below(26)),
        40 => format!(
            "policy {}",
            any(rng, ["meals basic", "meals good", "searches twice", "searches never"])
        ),
        41 => format!("lockdown {} {risk}", any(rng, ["on", "off"])),
        42 => format!("quell {}", any(rng, ["guards", "help"])),
        _ => format!("intake {} high", rng.below(40)),
    };
    command(&line)
}

/// Carries out a command, and gives it as a replay would: the history is no part of a save.
fn executed(prison: &mut Prison, command: Command) -> Option<Command> {
    let logged = prison.replay().commands.len();
    prison.execute(command).ok()?;
    prison.replay().commands.get(logged).map(|(_, command)| command.clone())
}

#[test]
fn three_worlds_keep_equal_hashes() {
    for seed in seeds(8) {
        let (mut steady, mut rng) = (lived_in(seed), Rng::new(seed));
        let [mut saved, mut forgetful] = [steady.clone(), steady.clone()];
        for _ in 0..600 {
            while rng.chance(1, 6) {
                let command = any_command(&steady, &mut rng);
                if let Some(command) = executed(&mut steady, command) {
                    saved.execute(command.clone()).unwrap();
                    forgetful.execute(command).unwrap();
                }
            }
            saved = reloaded(&saved);
            if rng.chance(1, 20) {
                forgetful.drop_caches();
            }
            [&mut steady, &mut saved, &mut forgetful].into_iter().for_each(Prison::tick);
            assert_eq!(
                [saved.hash(), forgetful.hash()],
                [steady.hash(); 2],
                "at {:?}",
                steady.now()
            );
        }
        // Rule set 1 does not hash all of the board.
        assert!([saved, forgetful].iter().all(|other| other.snapshot() == steady.snapshot()));
    }
}

#[test]
fn a_prison_of_many_districts_answers_the_bell_alike_in_three_worlds() {
    let mut steady = scenes::blocks(1680);
    (0..Tick::HOUR - 5).for_each(|_| steady.tick());
    let [mut saved, mut forgetful] = [steady.clone(), steady.clone()];
    let (held, held_hash) = (steady.clone(), steady.hash());
    for tick in 0..Tick::HOUR {
        if tick % 97 == 0 || tick < 30 && tick % 7 == 0 {
            saved = reloaded(&saved);
            forgetful.drop_caches();
            assert_eq!([saved.hash(), forgetful.hash()], [steady.hash(); 2], "at tick {tick}");
        }
        [&mut steady, &mut saved, &mut forgetful].into_iter().for_each(Prison::tick);
    }
    assert_eq!([saved.hash(), forgetful.hash()], [steady.hash(); 2]);
    assert_eq!(held.hash(), held_hash, "a copy shares memory, but not changes");
    let status = steady.status();
    assert!(status.attending * 10 >= status.prisoners * 9, "{} attend", status.attending);
}

#[test]
fn a_crowd_that_waits_for_routes_while_walls_go_up_goes_on_alike_after_a_reload() {
    let (mut steady, mut rng) = (scenes::blocks(1680), Rng::new(3));
    for order in scenes::send_everyone(&steady, &mut rng) {
        steady.execute(order).unwrap();
    }
    let mut saved = steady.clone();
    for tick in 0..300 {
        if tick % 11 == 0 {
            let wall = scenes::wall_in_the_way(&steady, &mut rng);
            for prison in [&mut steady, &mut saved] {
                prison.execute(wall.clone()).unwrap();
            }
            saved = reloaded(&saved);
        }
        [&mut steady, &mut saved].into_iter().for_each(Prison::tick);
    }
    assert_eq!(saved.hash(), steady.hash());
}

#[test]
fn days_of_random_commands_leave_every_cache_right_and_every_question_answered() {
    let mut incidents = BTreeSet::new();
    for seed in seeds(8) {
        let (mut prison, mut rng) = (lived_in(seed), Rng::new(!seed));
        for _ in 0..200 {
            let (before, command) = (prison.hash(), any_command(&prison, &mut rng));
            if prison.execute(command.clone()).is_err() {
                assert_eq!(prison.hash(), before, "{command:?} was refused");
            }
            assert_eq!(prison.validate(), Ok(()), "after {command:?}");
            (0..1 << rng.below(11)).for_each(|_| prison.tick());
            assert_eq!(prison.validate(), Ok(()), "some ticks after {command:?}");
            let mut inquiry = prison.inquiry();
            for person in prison.people() {
                assert_eq!(
                    inquiry.stuck(person).is_some(),
                    person.is_stuck(),
                    "{}",
                    person.doing()
                );
                assert!(prison.site().is_walkable(person.at()), "{:?}", person.pose());
            }
            assert!(prison.alerts().iter().all(|alert| !alert.cause.fix.is_empty()));
            incidents.extend(prison.incidents().map(|incident| incident.kind.name()));
        }
    }
    assert!(
        ["fight", "riot", "breakout", "escape"].iter().all(|kind| incidents.contains(kind)),
        "{incidents:?}"
    );
}

#[test]
fn once_building_stops_everyone_with_a_reachable_goal_arrives() {
    for seed in seeds(6).map(|seed| 6 * seed + 2) {
        let (mut game, mut rng) = (Game(lived_in(seed)), Rng::new(seed));
        let ids: Vec<_> = game.people().map(|person| person.id()).collect();
        for id in &ids {
            game.run(&format!("send {id} {}", any_tile(&game, &mut rng)));
        }
        for _ in 0..150 {
            let command = any_command(&game, &mut rng);
            if matches!(command, Command::Build(_) | Command::Undo | Command::Lock(..)) {
                game.0.execute(command).ok();
                game.wait(rng.below(4).into());
            }
        }
        game.wait(Tick::HOUR);
        // Someone who was sent stays in a sector that is painted over them, and is stuck there.
        let is_admitted = |it: &PersonRef| {
            it.risk().is_none_or(|risk| game.site().tile(it.at()).sector.admits(risk))
        };
        for person in ids.iter().map(|id| game.who(id.0)).filter(is_admitted) {
            let (goal, class) =
                (person.goal().unwrap(), game.crowd().walker(person.id().0).unwrap().class());
            let has_route = game.map().reachable(person.at(), goal, class);
            assert_eq!((person.at() == goal, person.is_stuck()), (has_route, !has_route));
        }
    }
}

#[test]
fn a_day_of_rule_set_2_goes_alike_in_three_worlds() {
    for seed in seeds(8).map(|seed| 4 * (seed / 2) + 2 + seed % 2) {
        let (mut steady, mut rng) = (lived_in(seed), Rng::new(seed));
        let [mut saved, mut forgetful] = [steady.clone(), steady.clone()];
        for _ in 0..150 {
            let command = any_command(&steady, &mut rng);
            if let Some(command) = executed(&mut steady, command) {
                saved.execute(command.clone()).unwrap();
                forgetful.execute(command).unwrap();
            }
            saved = reloaded(&saved);
            forgetful.drop_caches();
            for _ in 0..rng.below(400) {
                [&mut steady, &mut saved, &mut forgetful].into_iter().for_each(Prison::tick);
            }
            assert_eq!(
                [saved.hash(), forgetful.hash()],
                [steady.hash(); 2],
                "at {:?}",
                steady.now()
            );
        }
    }
}
