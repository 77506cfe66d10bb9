//! What the characters of a sketch stand for.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use turnkey_dungeon::TileType;
use turnkey_dungeon_files::letter;

use super::Kind;
use crate::Value;
use crate::names::{FilePath, resolve};
use crate::tileset::Tileset;

/// The character that marks the start, where the dungeon file names only its room.
pub(crate) const START: char = '@';

/// The entries of one `[legend]`, with `None` for those that have errors.
#[derive(Debug, Default)]
pub(crate) struct Legend(pub(crate) BTreeMap<char, Option<Symbol>>);

/// What one character stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// The type of its tile.
    pub kind: TileType,
    /// The designs that it picks among. With none, it picks among the usual ones of its type.
    pub(crate) numbers: Vec<u16>,
    /// The beat on which its spikes rise.
    pub(crate) beat: Option<i64>,
    /// What stands on its tile, each with its keys.
    pub things: Vec<(Kind, Arc<Value>)>,
    /// The file whose legend has it, unless it is one of the usual characters.
    pub(crate) file: Option<FilePath>,
}

/// Every character that one room can use.
#[derive(Debug)]
pub(crate) struct Alphabet {
    pub(crate) symbols: BTreeMap<char, Option<Symbol>>,
    /// The designs that each type picks among, in the order of the types.
    usual: Vec<Vec<u16>>,
}

impl Legend {
    pub(crate) fn read(file: &FilePath, table: Option<&Value>, tileset: &Tileset) -> Self {
        let entries = table.map_or(&[][..], Value::entries).iter().filter_map(|(key, value)| {
            let character = letter(key)?;
            Some((character, Symbol::read(character, value, file, tileset)))
        });
        Self(entries.collect())
    }
}

impl Symbol {
    fn plain(kind: TileType) -> Self {
        Self { kind, numbers: Vec::new(), beat: None, things: Vec::new(), file: None }
    }

    pub(crate) fn read(
        character: char,
        value: &Value,
        file: &FilePath,
        tileset: &Tileset,
    ) -> Option<Self> {
        let file = Some(file.clone());
        if !value.is_table() {
            let numbers: Vec<_> =
                value.many().iter().map(|it| tileset.named(it)).collect::<Option<_>>()?;
            let kind = tileset.design(*numbers.first()?)?.kind;
            return Some(Self { numbers, file, ..Self::plain(kind) });
        }
        let is_new = tileset.format > 1;
        let thing = |kind: Kind| {
            let keys = value.get(kind.name()).filter(|keys| **keys != Value::Flag(false))?;
            (is_new || kind == Kind::Prop).then(|| (kind, Arc::new(kind.expand(keys))))
        };
        let things: Vec<_> = Kind::all().filter_map(thing).collect();
        let beat = value.get("beat").and_then(Value::as_integer).filter(|_| is_new);
        let kind = match value.text("type") {
            Some(name) => tileset.types().find(|kind| kind.name() == name)?,
            None if beat.is_some() => TileType::Spikes,
            None if things.iter().any(|thing| thing.0 == Kind::Bridge) => TileType::Pit,
            None => TileType::from_symbol(character).unwrap_or(TileType::Floor),
        };
        let all = tileset.numbers(kind);
        let number =
            |place: &Value| all.clone().nth(usize::try_from(place.as_integer()? - 1).ok()?);
        let places = value.all("design").iter().filter(|_| !all.is_empty());
        let numbers = places.map(number).collect::<Option<_>>()?;
        Some(Self { kind, numbers, beat, things, file })
    }

    /// The model of its prop, if that is all that it places and has no other key.
    pub fn scenery(&self) -> Option<String> {
        let [(Kind::Prop, keys)] = &self.things[..] else { return None };
        let model = keys.text("model").filter(|_| keys.entries().len() == 1)?;
        Some(resolve(self.file.as_ref()?, model))
    }
}

impl Alphabet {
    pub(crate) fn new(room: &FilePath, own: Option<&Value>, tileset: &Tileset) -> Self {
        let own = Legend::read(room, own.filter(|_| tileset.format > 1), tileset);
        let listed = || tileset.legend.0.iter().chain(&own.0);
        let usual = tileset.types().map(|kind| (kind.symbol(), Some(Symbol::plain(kind))));
        let start = (tileset.format > 1).then(|| (START, Some(Symbol::plain(TileType::Floor))));
        let symbols = usual.chain(start).chain(listed().map(|(it, symbol)| (*it, symbol.clone())));
        // From format 2, a design that has a character of its own appears only there.
        let has_own = |(character, symbol): &(&char, &Symbol)| {
            symbol.things.is_empty() && symbol.beat.is_none() && symbol.kind.symbol() != **character
        };
        let entries =
            listed().filter_map(|(character, symbol)| Some((character, symbol.as_ref()?)));
        let special: BTreeSet<_> = entries.filter(has_own).flat_map(|it| &it.1.numbers).collect();
        let picks = |kind| {
            let all = tileset.numbers(kind);
            let is_whole =
                tileset.format == 1 || all.clone().all(|number| special.contains(&number));
            all.filter(|number| is_whole || !special.contains(number)).collect()
        };
        Self { symbols: symbols.collect(), usual: TileType::all().map(picks).collect() }
    }

    pub(crate) fn get(&self, character: char) -> Option<&Symbol> {
        self.symbols.get(&character)?.as_ref()
    }

    pub(crate) fn usual(&self, kind: TileType) -> &[u16] {
        &self.usual[kind as usize]
    }
}
