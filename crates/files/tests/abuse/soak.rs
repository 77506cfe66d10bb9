//! A hundred days of random building in the sample prison.

use turnkey_files::sample_prison;
use turnkey_grid::{Dir, Point, Pos, Rect, Rng};
use turnkey_prison::{
    Area, Build, Command, Diagnostics, DoorKind, FloorMaterial, Lock, Object, ObjectKind, Prison,
    Role, RoomType, Tick, WallMaterial,
};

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

fn random_command(prison: &Prison, rng: &mut Rng) -> Command {
    fn any<T: Copy>(rng: &mut Rng, choices: impl Iterator<Item = T>) -> T {
        *rng.pick(&choices.collect::<Vec<_>>()).unwrap()
    }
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
