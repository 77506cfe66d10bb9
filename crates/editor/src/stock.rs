//! The stock art that the editor offers, and the items and dungeons that it can start an author with.

use std::sync::LazyLock;

use turnkey_dungeon::TileType;
use turnkey_dungeon_files::stock_props;
use turnkey_model::{is_stock_enemy, stock_names, stock_text};

use crate::text::Document;
use crate::{Subject, Topic, Value};

/// Each theme of tiles: its name, and what the names of its designs begin with.
pub const THEMES: [(&str, &str); 4] =
    [("Crypt", ""), ("Cave", "cave_"), ("Keep", "keep_"), ("Temple", "temple_")];

const SCENERY: [&str; 13] = [
    "pillar",
    "statue",
    "brazier",
    "barrel",
    "crate",
    "urn",
    "coffin",
    "bones",
    "boulder",
    "ice_rock",
    "crystal",
    "sun_altar",
    "rubble",
];
const PEOPLE: [&str; 4] = ["sage", "merchant", "pilgrim", "hero"];
const ITEM_MODELS: [&str; 13] = [
    "key", "potion", "weapon", "armour", "treasure", "coin", "bow", "arrows", "bomb", "lantern",
    "heart", "gem", "idol",
];

/// An item of one of these names gets these keys when it is first used.
const ITEMS: &str = r#"
key = {}
potion = { heal = 8 }
sword = { strength = 2 }
mail = { armour = 1 }
treasure = { model = "stock:treasure" }
gem = { model = "stock:gem" }
idol = { model = "stock:idol" }
coin = { plural = "coins" }
bow = { shot = 3 }
bomb = { blast = 4 }
lantern = { light = true }
heart = { life = 4 }
"#;

static PRESETS: LazyLock<Value> =
    LazyLock::new(|| Document::parse(ITEMS.into()).map_or(Value::EMPTY, |it| it.top().clone()));

/// Each stock enemy, with the keys of its file.
static ENEMIES: LazyLock<Vec<(&str, Value)>> = LazyLock::new(|| {
    let enemy = |name| Some((name, Document::parse(stock_text(name)?.into())?.top().clone()));
    let mut enemies: Vec<_> =
        stock_names().filter(|name| is_stock_enemy(name)).filter_map(enemy).collect();
    enemies
        .sort_by_key(|(name, keys)| (keys.all("life").last().and_then(Value::as_integer), *name));
    enemies
});

/// A group of stock models.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// What stands about.
    Scenery,
    /// Those who talk.
    People,
    /// Those who fight, the weakest first.
    Enemies,
    /// What is carried.
    Items,
    /// All of those, and the models of chests, levers and the like.
    All,
    /// The designs of one type of tile, in every theme.
    Tiles(TileType),
}

impl Shelf {
    /// The names of its models, without `stock:`.
    pub fn names(self) -> Vec<&'static str> {
        match self {
            Self::Scenery => SCENERY.into(),
            Self::People => PEOPLE.into(),
            Self::Enemies => ENEMIES.iter().map(|enemy| enemy.0).collect(),
            Self::Items => ITEM_MODELS.into(),
            Self::All => {
                let shelves =
                    [Self::Scenery, Self::People, Self::Enemies, Self::Items].map(Self::names);
                let mut names: Vec<_> =
                    stock_props().map(|it| it.1).chain(shelves.concat()).collect();
                names.sort_unstable();
                names.dedup();
                names
            }
            Self::Tiles(kind) => {
                let is_design = |name: &&str, theme: &str| {
                    let rest = name.strip_prefix(theme).and_then(|it| it.strip_prefix(kind.name()));
                    rest.is_some_and(|it| it.chars().all(|it| it == '_' || it.is_ascii_digit()))
                };
                let of_theme = |(_, theme)| {
                    let mut names: Vec<_> =
                        stock_names().filter(|it| is_design(it, theme)).collect();
                    names.sort_unstable();
                    names
                };
                THEMES.map(of_theme).concat()
            }
        }
    }
}

/// The keys that a new item of this name gets.
pub(crate) fn item_keys(name: &str) -> Value {
    PRESETS.get(name).cloned().unwrap_or(Value::EMPTY)
}

/// The names of the ready-made items or enemies that a format has all the keys of.
pub fn ready_made(topic: Topic, format: u32) -> Vec<&'static str> {
    let suits = |subject: Subject, keys: &Value| {
        let given = subject.fields().iter().filter_map(|it| Some((it, keys.get(it.key)?)));
        given.into_iter().all(|(field, value)| field.check(Some(value), format).is_ok())
    };
    match topic {
        Topic::Item => {
            let items = PRESETS
                .entries()
                .iter()
                .filter(|it| suits(Subject::Item("".into(), String::new()), &it.1));
            items.map(|item| item.0.as_str()).collect()
        }
        Topic::Enemy => {
            let enemies =
                ENEMIES.iter().filter(|it| suits(Subject::Enemy("".into(), String::new()), &it.1));
            enemies.map(|enemy| enemy.0).collect()
        }
        _ => Vec::new(),
    }
}

/// The file of a new room, whose middle tile has this character.
pub(crate) fn new_room(middle: char) -> String {
    format!("sketch = \"\"\"\n+------\n|......\n|..{middle}...\n|......\n|......\n\"\"\"\n")
}

/// The file of a new dungeon, which starts in the room `hall`. `theme` begins its designs' names.
pub(crate) fn new_dungeon(name: &str, theme: &str) -> String {
    let line = |kind: TileType| {
        let others: &[&str] = match kind {
            TileType::Floor => &["_2", "_3"],
            TileType::WallWest | TileType::WallNorth => &["_2"],
            _ => &[],
        };
        let design = |end: &&str| Value::Text(format!("stock:{theme}{}{end}", kind.name()));
        format!(
            "{} = {}\n",
            kind.name(),
            Value::List([&""].into_iter().chain(others).map(design).collect())
        )
    };
    let tiles: String = TileType::all().map(line).collect();
    format!("format = 2\nname = {}\nstart = \"hall\"\n\n[tiles]\n{tiles}", Value::from(name))
}
