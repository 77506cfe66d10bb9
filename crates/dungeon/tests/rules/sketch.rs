//! Dungeons from text. Rooms are separated by blank lines, and tiles are as in a room's `sketch`.
//!
//! | character | on a floor |
//! |---|---|
//! | `@` | the start |
//! | `k` `g` `p` `a` `x` | a chest with a key, gold (the objective), a potion, armour, an axe |
//! | `l` `o` | a lever; a plate, on ice. Both work the one switch |
//! | `H` `G` `A` `B` | a hunter, a guard, an archer, a slow brute: life 4, strength 3 |
//! | `#` | a rock |
//! | `b` | a block |
//! | `1` `2` `3` | a held plate for the switch of that number; `4` is the first with a block on it |
//! | `=` `r` | a bridge over a pit; rubble |
//! | `c` `w` `m` `t` `h` | on the floor: a coin, a bow, a bomb, a torch, a heart |
//! | `P` `C` `F` `U` `V` | a patrol, a charger, a runner, a summoner of hunters, a watcher that catches |

use turnkey_dungeon::*;
use turnkey_grid::{Dir, Point};

pub(crate) const KEY: ItemId = ItemId(0);
pub(crate) const GOLD: ItemId = ItemId(1);
pub(crate) const POTION: ItemId = ItemId(2);
const CHESTS: &str = "kgpax";
pub(crate) const COIN: ItemId = ItemId(5);
pub(crate) const BOMB: ItemId = ItemId(7);
const PICKUPS: &str = "cwmth";
const ENEMIES: &str = "HGABPCFUV";

pub(crate) fn spot(room: u16, x: i32, y: i32) -> Spot {
    Spot::new(RoomId(room), Point::new(x, y))
}

pub(crate) fn sketch(text: &str) -> Dungeon {
    let mut dungeon = Dungeon::new("Test", Vec::new(), spot(0, 0, 0));
    dungeon.items =
        ["key", "gold", "potion", "armour", "axe", "coin", "bow", "bomb", "torch", "heart"]
            .map(Item::new)
            .into();
    (dungeon.items[2].heal, dungeon.items[3].armour, dungeon.items[4].strength) = (5, 2, 1);
    let [.., coin, bow, bomb, torch, heart] = &mut dungeon.items[..] else { unreachable!() };
    (coin.plural, torch.light, heart.life) = (Some("coins".into()), true, 4);
    (bow.shot, bow.range, bomb.blast, bomb.range) = (2, 8, 3, 2);
    dungeon.kinds = [
        "hunter", "guard", "archer", "brute", "patrol", "charger", "runner", "summoner", "watcher",
    ]
    .map(EnemyKind::new)
    .into();
    dungeon.kinds.iter_mut().for_each(|kind| kind.strength = 3..=3);
    (dungeon.kinds[1].behaviour, dungeon.kinds[2].behaviour) = (Behaviour::Guard, Behaviour::Shoot);
    dungeon.kinds[3].slow = true;
    let later = [
        Behaviour::Patrol,
        Behaviour::Charge,
        Behaviour::Flee,
        Behaviour::Summon,
        Behaviour::Guard,
    ];
    dungeon.kinds[4..]
        .iter_mut()
        .zip(later)
        .for_each(|(kind, behaviour)| kind.behaviour = behaviour);
    (dungeon.kinds[7].summons, dungeon.kinds[8].watch, dungeon.kinds[8].catches) =
        (Some(KindId(0)), 3, true);
    dungeon.switches = ["gate", "one", "two", "three"].map(String::from).into();
    dungeon.objectives.push(Objective::new(Goal::Collect(GOLD)));
    text.trim().split("\n\n").for_each(|room| add_room(&mut dungeon, room));
    dungeon
}

fn add_room(dungeon: &mut Dungeon, text: &str) {
    let (id, rows) = (dungeon.rooms.len() as u16, text.split_whitespace().collect::<Vec<_>>());
    let tile = |symbol| match symbol {
        '_' => Tile::default(),
        '=' => Tile::new(1, TileType::Pit),
        'o' => Tile::new(1, TileType::Ice),
        _ => Tile::new(1, TileType::from_symbol(symbol).unwrap_or(TileType::Floor)),
    };
    let symbols = rows.concat();
    let mut room =
        Room::new(&format!("room{id}"), rows[0].len(), symbols.chars().map(tile).collect());
    for (at, symbol) in room.rect().points().zip(symbols.chars()) {
        let chest = |item| Fixture::chest(vec![ItemId(item as u16)], 0);
        let pickup = |item| Fixture::Pickup(vec![ItemId(COIN.0 + item as u16)]);
        room.blocks.extend("b4".contains(symbol).then_some((at, Vec::new())));
        let fixture = match symbol {
            'l' => Some(Fixture::Lever(SwitchId(0))),
            'o' => Some(Fixture::Plate(SwitchId(0))),
            '#' => Some(Fixture::Prop("rock".into())),
            '1'..='4' => Some(Fixture::HeldPlate(SwitchId((symbol as u16 - '1' as u16) % 3 + 1))),
            '=' => Some(Fixture::Bridge),
            'r' => Some(Fixture::Rubble("rubble".into())),
            _ => CHESTS.find(symbol).map(chest).or(PICKUPS.find(symbol).map(pickup)),
        };
        room.fixtures.extend(fixture.map(|fixture| (at, fixture)));
        room.enemies.extend(ENEMIES.find(symbol).map(|kind| (at, KindId(kind as u16))));
        if symbol == '@' {
            dungeon.start = Spot::new(RoomId(id), at);
        }
    }
    dungeon.rooms.push(room);
}

pub(crate) trait Build: Sized {
    fn door(self, from: Spot, to: Spot, fit: impl FnOnce(&mut Door)) -> Self;
    fn with(self, change: impl FnOnce(&mut Self)) -> Self;
    /// Makes it the only objective to have these switches on.
    fn wanting(self, switches: &[u16]) -> Self;
    fn game(self) -> Game;
}

impl Build for Dungeon {
    fn door(mut self, from: Spot, to: Spot, fit: impl FnOnce(&mut Door)) -> Self {
        fit(self.rooms[usize::from(from.room.0)].doors.entry(from.at).or_insert(Door::new(to)));
        self
    }

    fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    fn wanting(mut self, switches: &[u16]) -> Self {
        self.groups = vec![switches.iter().copied().map(SwitchId).collect()];
        self.objectives = vec![Objective::new(Goal::Switches(GroupId(0)))];
        self
    }

    fn game(self) -> Game {
        Game::new(World::single(self).into(), 0)
    }
}

pub(crate) fn at(x: i32, y: i32) -> Point {
    Point::new(x, y)
}

/// The need for one switch to be on, or off.
pub(crate) fn when(switch: u16, on: bool) -> Vec<Link> {
    vec![Link::new(SwitchId(switch), on)]
}

/// Plays commands as a script does, going on from each dungeon that is cleared.
pub(crate) fn replay(world: &World, seed: u64, commands: &[Command]) -> Game {
    let mut game = Game::new(world.clone().into(), seed);
    for command in commands.iter().copied().chain([Command::Continue]) {
        while game.status() == Status::Cleared {
            game.play(Command::Continue);
        }
        game.play(command);
    }
    game
}

pub(crate) fn open(_: &mut Door) {}

pub(crate) fn locked(door: &mut Door) {
    door.key = Some(KEY);
}

pub(crate) fn switched(on: bool) -> impl Fn(&mut Door) {
    move |door| door.links.push(Link::new(SwitchId(0), on))
}

pub(crate) trait Play {
    /// Plays `n`, `e`, `s` and `w`, and waits for `.`.
    fn go(&mut self, moves: &str) -> Vec<Event>;
    fn at(&self) -> (i32, i32);
}

impl Play for Game {
    fn go(&mut self, moves: &str) -> Vec<Event> {
        let command = |letter| Dir::from_letter(letter).map_or(Command::Wait, Command::Move);
        moves.chars().flat_map(|letter| self.play(command(letter))).collect()
    }

    fn at(&self) -> (i32, i32) {
        (self.hero().at.x, self.hero().at.y)
    }
}

pub(crate) fn letters(moves: &[Dir]) -> String {
    moves.iter().map(|dir| dir.letter()).collect()
}
