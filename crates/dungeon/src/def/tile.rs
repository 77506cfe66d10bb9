use turnkey_grid::Dir;

/// What a tile does. Designs are numbered in this order, so a new type may only go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum TileType {
    /// Plain ground.
    Floor,
    /// Ground with a wall on its west edge.
    WallWest,
    /// Ground with a wall on its north edge.
    WallNorth,
    /// Ground with walls on its west and north edges.
    CornerWest,
    /// The mirror image of [`Self::CornerWest`], with the same walls.
    CornerNorth,
    /// Ground with a door on its west edge.
    DoorWest,
    /// Ground with a door on its north edge.
    DoorNorth,
    /// Ground with a door on its south edge.
    DoorSouth,
    /// Ground with a door on its east edge.
    DoorEast,
    /// Hurts the hero, and undoes the move.
    Pit,
    /// Whoever steps on it slides on.
    Ice,
    /// Hurts whoever is on it when it rises, which it does on a beat.
    Spikes,
    /// Becomes a pit when the hero leaves it.
    Crumbling,
    /// Ground with steps that lead up.
    StairsUp,
    /// Ground with steps that lead down.
    StairsDown,
}

/// Each type with its name and its character in a sketch.
const TYPES: [(TileType, &str, char); 15] = [
    (TileType::Floor, "floor", '.'),
    (TileType::WallWest, "wall_west", '|'),
    (TileType::WallNorth, "wall_north", '-'),
    (TileType::CornerWest, "corner_west", '+'),
    (TileType::CornerNorth, "corner_north", '*'),
    (TileType::DoorWest, "door_west", 'W'),
    (TileType::DoorNorth, "door_north", 'N'),
    (TileType::DoorSouth, "door_south", 'S'),
    (TileType::DoorEast, "door_east", 'E'),
    (TileType::Pit, "pit", '^'),
    (TileType::Ice, "ice", '~'),
    (TileType::Spikes, "spikes", '!'),
    (TileType::Crumbling, "crumbling", '%'),
    (TileType::StairsUp, "stairs_up", '<'),
    (TileType::StairsDown, "stairs_down", '>'),
];

impl TileType {
    /// Every type, in the order of numbering.
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        TYPES.iter().map(|row| row.0)
    }

    /// The first format of dungeon files that has it.
    #[doc(hidden)]
    pub fn format(self) -> u32 {
        if self <= Self::Ice { 1 } else { 2 }
    }

    /// Its name in files.
    pub fn name(self) -> &'static str {
        TYPES[self as usize].1
    }

    /// Its character in a sketch.
    pub fn symbol(self) -> char {
        TYPES[self as usize].2
    }

    /// The type that a sketch's character stands for.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::all().find(|kind| kind.symbol() == symbol)
    }

    /// The edge that has a door.
    pub fn door(self) -> Option<Dir> {
        match self {
            Self::DoorWest => Some(Dir::West),
            Self::DoorNorth => Some(Dir::North),
            Self::DoorSouth => Some(Dir::South),
            Self::DoorEast => Some(Dir::East),
            _ => None,
        }
    }

    /// Whether a wall or a door stands on that edge.
    pub fn closes(self, edge: Dir) -> bool {
        match self {
            Self::WallWest => edge == Dir::West,
            Self::WallNorth => edge == Dir::North,
            Self::CornerWest | Self::CornerNorth => matches!(edge, Dir::West | Dir::North),
            _ => self.door() == Some(edge),
        }
    }
}

/// One tile of a room. The default is the empty tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tile {
    /// Its design's number, or 0 if it is empty.
    pub number: u16,
    /// Its type, unless it is empty.
    pub kind: Option<TileType>,
}

impl Tile {
    /// A tile that is not empty.
    pub fn new(number: u16, kind: TileType) -> Self {
        Self { number, kind: Some(kind) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_published_order_of_types_never_changes() {
        assert!(
            TileType::all()
                .map(TileType::symbol)
                .collect::<String>()
                .starts_with(".|-+*WNSE^~!%<>")
        );
        assert!(TileType::all().enumerate().all(|(index, kind)| kind as usize == index));
    }
}
