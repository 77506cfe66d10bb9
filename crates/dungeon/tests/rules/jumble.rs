//! Small seeded dungeons with every mechanic in them.

use turnkey_dungeon::*;
use turnkey_grid::{Dir, Point, Rng};

use crate::sketch::*;

/// Each favours some mechanics, so that they meet each other often.
const PALETTES: [&str; 6] = [
    "..........~~|-^!%#klobb12=rcwmthpESHGABPCFUV",
    ".........bbb123^~~%=lES",
    "........!!^pwmhxESHGABPCFU",
    "........#-kcmrrtlESVVP",
    ".......^kkpaESNWHGAB",
    "..........bb12^ESW",
];

pub(crate) fn jumble(seed: u64) -> Dungeon {
    let mut rng = Rng::new(seed);
    let palette: Vec<_> = PALETTES[seed as usize % PALETTES.len()].chars().collect();
    let count = 1 + rng.below(3) as usize;
    let mut room = |index| {
        let mut row =
            |length| (0..length).map(|_| *rng.pick(&palette).unwrap()).collect::<String>();
        let (first, last) =
            (if index == 0 { '@' } else { 'W' }, if index + 1 == count { 'g' } else { 'E' });
        format!("{first}{} {} {}{last}", row(3), row(4), row(3))
    };
    let mut dungeon = sketch(&(0..count).map(&mut room).collect::<Vec<_>>().join("\n\n"));
    (dungeon.life, dungeon.alarm_turns, dungeon.spike_damage) = (rng.within(2..=7) as u32, 2, 2);
    dungeon.kinds.iter_mut().for_each(|kind| vary_kind(kind, &mut rng));
    let is_fancy = seed as usize % PALETTES.len() < 4;
    for id in 0..count as u16 {
        link(&mut dungeon, id, &mut rng, is_fancy);
        if is_fancy {
            vary_room(&mut dungeon, id, &mut rng);
        }
    }
    if is_fancy {
        dungeon.alarm_switch = rng.chance(1, 4).then_some(SwitchId(0));
        dungeon.items[0].switch = rng.chance(1, 4).then(|| switch(&mut rng));
        dungeon.items[0].heal = rng.chance(1, 6).into();
        dungeon.items[6].ammo = rng.chance(1, 3).then_some(COIN);
    }
    let placed = dungeon.rooms.iter().flat_map(|room| room.enemies.values()).next().copied();
    match rng.below(6) {
        0 => dungeon.wanting(&[1, 2]),
        1 => dungeon.with(|dungeon| {
            dungeon.objectives.extend(placed.map(Goal::Defeat).map(Objective::new))
        }),
        2 => dungeon
            .with(|dungeon| dungeon.objectives[0].goal = Goal::Reach(RoomId(count as u16 - 1))),
        _ => dungeon,
    }
}

fn switch(rng: &mut Rng) -> SwitchId {
    SwitchId(rng.below(4) as u16)
}

fn condition(rng: &mut Rng, one_in: u32) -> Vec<Link> {
    Vec::from_iter(rng.chance(1, one_in).then(|| Link::new(switch(rng), rng.chance(2, 3))))
}

fn vary_kind(kind: &mut EnemyKind, rng: &mut Rng) {
    (kind.life, kind.strength, kind.most, kind.pause) = (2..=4, 1..=2, 1, rng.below(2) as u8);
    let mut later = kind.clone();
    match rng.below(10) {
        0 => (kind.shield, kind.slow, kind.daze) = (Some(Shield::Front), true, 2),
        1 => (kind.shield, kind.sweeps, kind.daze) = (Some(Shield::All), true, 3),
        2 => kind.blinks = true,
        3 => {
            (later.behaviour, later.strength, kind.life) = (Behaviour::Charge, 2..=3, 3..=4);
            kind.phases.push(Phase::new(2, later));
        }
        _ => {}
    }
}

/// The usual doors lead to the next room and back, and any others anywhere.
fn link(dungeon: &mut Dungeon, id: u16, rng: &mut Rng, is_fancy: bool) {
    let (count, room) = (dungeon.rooms.len() as u32, &mut dungeon.rooms[usize::from(id)]);
    for at in room.rect().points() {
        let to = match (room.tile(at).kind.and_then(TileType::door), at.x, at.y) {
            (None, ..) => continue,
            (_, 3, 2) => spot(id + 1, 0, 0),
            (_, 0, 0) => spot(id - 1, 3, 2),
            _ => spot(rng.below(count) as u16, 0, 0),
        };
        let mut door = Door::new(to);
        match rng.below(if is_fancy { 14 } else { 6 }) {
            0 => door.key = Some(KEY),
            1 | 2 => door.links = when(1 + rng.below(2) as u16, true),
            6 => door.needs = vec![COIN, KEY],
            7 => door.disguise = Some(*rng.pick(&[Disguise::Secret, Disguise::Cracked]).unwrap()),
            8 => door.shown = condition(rng, 1),
            9 => door.links = condition(rng, 1),
            _ => {}
        }
        room.doors.insert(at, door);
    }
}

fn vary_room(dungeon: &mut Dungeon, id: u16, rng: &mut Rng) {
    let (count, room) = (dungeon.rooms.len() as u32, &mut dungeon.rooms[usize::from(id)]);
    (room.dark, room.resets) = (rng.chance(1, 8), rng.chance(1, 3));
    room.solved_by.extend(rng.chance(1, 2).then_some(SwitchId(1)));
    room.cleared = rng.chance(1, 3).then(|| switch(rng));
    let is_bare = |at: &Point| room.can_stand(*at) && !room.fixtures.contains_key(at);
    let is_vacant = |at: &Point| !room.enemies.contains_key(at) && !room.blocks.contains_key(at);
    let mut bare: Vec<_> =
        room.rect().points().skip(1).take(10).filter(is_bare).filter(is_vacant).collect();
    if let Some(at) = bare.pop().filter(|_| rng.chance(1, 3)) {
        let mut trade = Trade::new(
            vec![*rng.pick(&[COIN, KEY]).unwrap()],
            vec![*rng.pick(&[KEY, GOLD, BOMB]).unwrap()],
        );
        (trade.switch, trade.stock) = (rng.chance(1, 2).then(|| switch(rng)), 2);
        let chest = Fixture::chest_with_switch(Vec::new(), 1, Some(switch(rng)));
        let teleporter = Fixture::Teleporter(spot(rng.below(count) as u16, 0, 0));
        room.fixtures.insert(
            at,
            rng.pick(&[Fixture::Ware(trade.into()), chest, teleporter]).unwrap().clone(),
        );
    }
    room.shown.extend(
        room.fixtures.keys().map(|at| (*at, condition(rng, 5))).filter(|one| !one.1.is_empty()),
    );
    room.blocks.values_mut().for_each(|shown| *shown = condition(rng, 8));
    room.spike_beats.extend(room.rect().points().map(|at| (at, rng.below(3) as u8)));
    for at in room.enemies.keys() {
        let mut post = Post::default();
        (post.switch, post.shown) = (rng.chance(1, 3).then(|| switch(rng)), condition(rng, 5));
        post.drops.extend(rng.chance(1, 3).then(|| *rng.pick(&[KEY, GOLD, COIN]).unwrap()));
        post.round.extend(rng.pick(&bare).filter(|_| rng.chance(1, 2)));
        post.facing.extend((0..rng.below(3)).map(|_| *rng.pick(&Dir::ALL).unwrap()));
        room.posts.insert(*at, post);
    }
}

/// Every command that takes a turn.
pub(crate) fn commands() -> Vec<Command> {
    let aimed = [Command::Move, Command::Shoot, Command::Throw]
        .into_iter()
        .flat_map(|aim| Dir::ALL.map(aim));
    aimed.chain([Command::Wait, Command::Drink(POTION), Command::Drink(KEY)]).collect()
}
