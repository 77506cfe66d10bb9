//! Dungeons from text. Rooms are separated by blank lines, and tiles are as in a room's `sketch`.
//!
//! | character | on a floor |
//! |---|---|
//! | `@` | the start |
//! | `k` `g` `p` `a` `x` | a chest with a key, gold (the objective), a potion, armour, an axe |
//! | `l` `o` | a lever; a plate, on ice. Both work the one switch |
//! | `H` `G` `A` `B` | a hunter, a guard, an archer, a slow brute: life 4, strength 3 |
//! | `#` | a rock |

use turnkey_dungeon::*;
use turnkey_grid::{Dir, Point};

pub(crate) const KEY: ItemId = ItemId(0);
pub(crate) const GOLD: ItemId = ItemId(1);
pub(crate) const POTION: ItemId = ItemId(2);
const CHESTS: &str = "kgpax";
const ENEMIES: &str = "HGAB";

pub(crate) fn spot(room: u16, x: i32, y: i32) -> Spot {
    Spot::new(RoomId(room), Point::new(x, y))
}

pub(crate) fn sketch(text: &str) -> Dungeon {
    let mut dungeon = Dungeon::new("Test", Vec::new(), spot(0, 0, 0));
    dungeon.items = ["key", "gold", "potion", "armour", "axe"].map(Item::new).into();
    (dungeon.items[2].heal, dungeon.items[3].armour, dungeon.items[4].strength) = (5, 2, 1);
    dungeon.kinds = ["hunter", "guard", "archer", "brute"].map(EnemyKind::new).into();
    dungeon.kinds.iter_mut().for_each(|kind| kind.strength = 3..=3);
    (dungeon.kinds[1].behaviour, dungeon.kinds[2].behaviour) = (Behaviour::Guard, Behaviour::Shoot);
    dungeon.kinds[3].slow = true;
    dungeon.switches.push("gate".into());
    dungeon.objectives.push(Objective::new(Goal::Collect(GOLD)));
    text.trim().split("\n\n").for_each(|room| add_room(&mut dungeon, room));
    dungeon
}

fn add_room(dungeon: &mut Dungeon, text: &str) {
    let (id, rows) = (dungeon.rooms.len() as u16, text.split_whitespace().collect::<Vec<_>>());
    let tile = |symbol| match symbol {
        '_' => Tile::default(),
        'o' => Tile::new(1, TileType::Ice),
        _ => Tile::new(1, TileType::from_symbol(symbol).unwrap_or(TileType::Floor)),
    };
    let symbols = rows.concat();
    let mut room =
        Room::new(&format!("room{id}"), rows[0].len(), symbols.chars().map(tile).collect());
    for (at, symbol) in room.rect().points().zip(symbols.chars()) {
        let chest = |item| Fixture::chest(vec![ItemId(item as u16)], 0);
        let fixture = match symbol {
            'l' => Some(Fixture::Lever(SwitchId(0))),
            'o' => Some(Fixture::Plate(SwitchId(0))),
            '#' => Some(Fixture::Prop("rock".into())),
            _ => CHESTS.find(symbol).map(chest),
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
    fn game(self) -> Game;
}

impl Build for Dungeon {
    fn door(mut self, from: Spot, to: Spot, fit: impl FnOnce(&mut Door)) -> Self {
        fit(self.rooms[usize::from(from.room.0)].doors.entry(from.at).or_insert(Door::new(to)));
        self
    }

    fn game(self) -> Game {
        Game::new(World::single(self).into(), 0)
    }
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
