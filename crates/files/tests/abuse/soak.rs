//! A hundred days of random commands in the sample prison, in each rule set.

use std::collections::BTreeSet;

use turnkey_files::{Game, Save, sample_prison};
use turnkey_grid::{Dir, Point, Pos, Rect, Rng};
use turnkey_prison::{
    Area, Build, Command, Diagnostics, DoorKind, FloorMaterial, Lock, Object, ObjectKind, Prison,
    Risk, Role, RoomType, RuleOption, Tick, WallMaterial,
};

use crate::busy::{Busy, LINES, any};
use crate::shared::checks::ask_everything;

const COMMANDS_A_DAY: usize = 4 * 24;

#[test]
fn every_cache_equals_a_rebuild_through_a_hundred_days_of_building() {
    let (mut prison, mut rng) = (sample_prison(), Rng::new(100));
    let population = prison.headcount(Role::Prisoner);
    let mut changes = 0;
    for hour in 0..100 * 24 {
        for _ in 0..4 {
            let revision = prison.site().revision();
            let command = random_command(&prison, &mut rng);
            // A lock with no door to go on is refused.
            prison.execute(command).ok();
            changes += u32::from(prison.site().revision() != revision);
            (0..Tick::HOUR / 4).for_each(|_| prison.tick());
        }
        if hour % 4 == 0 {
            prison.validate().unwrap_or_else(|fault| panic!("after {hour} hours, {fault}"));
            assert!(
                prison.people().all(|person| prison.site().is_walkable(person.at())),
                "after {hour} hours"
            );
        }
        // Mending and refilling each night keeps it a full prison, and not a ruin.
        if prison.now().hour() == 0 {
            while prison.can_undo() {
                prison.execute(Command::Undo).unwrap();
            }
            let count = population.saturating_sub(prison.headcount(Role::Prisoner)) as u32;
            prison
                .execute(Command::Spawn { role: Role::Prisoner, at: Pos::new(18, 12, 0), count })
                .unwrap();
        }
    }
    assert!(
        changes > 4000 && prison.thoughts() > 100_000,
        "{changes} changes, {} thoughts",
        prison.thoughts()
    );
}

#[test]
fn a_career_with_every_option_on_stays_sound_for_a_hundred_days() {
    let seed = std::env::var("TURNKEY_SOAK").map_or(100, |seed| seed.parse().unwrap());
    let (mut busy, mut rng) = (Busy::new(), Rng::new(seed));
    assert!(RuleOption::ALL.iter().all(|option| busy.prison().rules().has(*option)));
    let staff: Vec<_> = Role::STAFF.iter().map(|it| (*it, busy.prison().headcount(*it))).collect();
    let (mut accepted, mut events) = (BTreeSet::new(), BTreeSet::new());
    for hour in 0..100 * 24 {
        for _ in 0..4 {
            let line = any(&mut rng, LINES.into_iter());
            accepted.extend(busy.run_at_random(line, &mut rng).then_some(line));
            assert!(busy.run(&format!("tick {}", Tick::HOUR / 4)));
        }
        let prison = busy.prison();
        events.extend(prison.crises().iter().map(|it| it.crisis.name()));
        if hour % 4 == 0 {
            prison.validate().unwrap_or_else(|fault| panic!("after {hour} hours, {fault}"));
            let is_standing = |at| prison.site().is_walkable(at);
            assert!(prison.people().all(|it| is_standing(it.at())), "after {hour} hours");
        }
        // Every 25 hours, so that each hour of the day has its turn.
        if hour % 25 == 0 {
            ask_everything(prison);
            check_a_loaded_copy_keeps_up(prison);
        }
        if prison.now().hour() == 0 {
            mend(&mut busy, &staff);
        }
    }
    let prison = busy.prison();
    let career = prison.career().unwrap();
    let researched = prison.inquiry().research().iter().filter(|it| it.is_done).count();
    assert_eq!(LINES.iter().find(|line| !accepted.contains(*line)), None, "it was never accepted");
    assert_eq!(events.len(), prison.content().crises().count(), "{events:?}");
    assert!(researched >= 5 && career.released() >= 20 && prison.riots().count() > 0);
    assert!(career.ending().is_none() && prison.thoughts() > 100_000);
}

fn check_a_loaded_copy_keeps_up(prison: &Prison) {
    let saved = Save::from(prison).to_bytes().unwrap();
    let Game::Prison(mut loaded) = Save::load_bytes("soak", &saved).unwrap() else { panic!() };
    let mut original = prison.clone();
    for _ in 0..Tick::HOUR {
        loaded.tick();
        original.tick();
    }
    assert_eq!(loaded.hash(), original.hash(), "they part after tick {}", prison.now().0);
}

/// Takes back the day's building and orders, and brings the staff back to their numbers.
fn mend(busy: &mut Busy, staff: &[(Role, usize)]) {
    for _ in 0..COMMANDS_A_DAY {
        busy.run("undo");
    }
    let prison = busy.prison();
    let mut lines = ["repair all", "release all"].map(String::from).to_vec();
    lines.extend(Risk::ALL.iter().map(|risk| format!("lockdown off {}", risk.name())));
    lines.extend(prison.beats().iter().skip(2).map(|it| format!("patrol end {}", it.id)));
    let tiles = prison.site().extent().rect().points().flat_map(|at| [at.on(0), at.on(1)]);
    let doors = tiles.filter(|at| prison.site().tile(*at).door().is_some());
    lines.extend(doors.map(|at| format!("lock {},{},{} normal", at.x, at.y, at.z)));
    for (role, count) in staff {
        let hired = prison.people().filter(|person| person.role() == *role);
        lines.extend(hired.skip(*count).map(|person| format!("fire {}", person.id())));
        let missing = count.saturating_sub(prison.headcount(*role));
        lines.extend(vec![format!("hire {} 34,34,0", role.name()); missing]);
    }
    // Some are refused, such as the hiring of a role that is still to be researched.
    lines.iter().for_each(|line| _ = busy.run(line));
}

fn random_command(prison: &Prison, rng: &mut Rng) -> Command {
    // Building where people are is what hurts.
    let at = any(rng, prison.people().map(|person| person.at()))
        + Point::new(rng.within(-2..=2), rng.within(-2..=2));
    let corner = at.point() + Point::new(rng.within(-5..=5), rng.within(-5..=5));
    let area = Area::new(Rect::spanning(at.point(), corner), at.z);
    Command::Build(match rng.below(12) {
        0 => Build::Floor { area, material: any(rng, FloorMaterial::all()) },
        1 | 2 => Build::Wall { area, material: any(rng, WallMaterial::all()) },
        3 => Build::Door { at, kind: any(rng, DoorKind::ALL.iter().copied()), axis: None },
        4 => Build::Stairs { at },
        5 => Build::Place(Object {
            kind: any(rng, ObjectKind::all()),
            at,
            facing: any(rng, Dir::ALL.into_iter()),
        }),
        6 => Build::Demolish { area, floors: rng.chance(1, 2) },
        7 => Build::Paint { area, room: any(rng, RoomType::all()) },
        8 => Build::Fill { at, room: any(rng, RoomType::all()) },
        9 => return Command::Lock(at, any(rng, Lock::ALL.iter().copied())),
        10 => return Command::Undo,
        _ => return Command::Redo,
    })
}
