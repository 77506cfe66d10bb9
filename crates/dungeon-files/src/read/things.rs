//! What a room can hold. Each is written under a `[[heading]]` with an `at`, or in a legend with none.

use turnkey_dungeon::{
    Character, Disguise, Door, Fixture, KindId, Link, Post, RoomId, Spot, Trade,
};
use turnkey_grid::{Dir, Point};
use turnkey_source::{Location, Table, Value};

use super::Reader;
use super::fields::{flag, text_of};
use super::place::{Place, Target, Within};
use super::scope::Scope;
use super::source_map::Written;
use super::switches::Switches;
use crate::Art;
use crate::limits::{self, MAX_AMOUNT, MAX_LIST};

/// Each kind of thing, with the key that a legend may give alone, as in `enemy = "rat"`. They are
/// placed in this order. The first seven are all that format 1 has.
pub(super) const KINDS: [(&str, &str); 14] = [
    ("door", "to"),
    ("chest", "contents"),
    ("lever", "switch"),
    ("plate", "switch"),
    ("sign", "text"),
    ("prop", "model"),
    ("enemy", "kind"),
    ("teleporter", "to"),
    ("stairs", "to"),
    ("bridge", "shown_by"),
    ("item", "contents"),
    ("rubble", "model"),
    ("character", "says"),
    ("block", "shown_by"),
];
pub(super) const FIRST_FORMAT_KINDS: usize = 7;

const WAYS: [(&str, Dir); 4] =
    [("north", Dir::North), ("east", Dir::East), ("south", Dir::South), ("west", Dir::West)];
/// Where a way leads until all the rooms have been read.
const NOWHERE: Spot = Spot { room: RoomId(0), at: Point::new(0, 0) };

#[derive(Clone)]
pub(super) enum Thing {
    Door(Door, Way),
    /// With how switches must stand for it to be there, and where it leads if it does.
    Fixture(Fixture, Vec<Link>, Option<Way>),
    Block(Vec<Link>),
    /// With its path, which its room has yet to work out.
    Enemy(KindId, Post, Vec<(Place, Written)>),
}

#[derive(Clone)]
pub(super) struct Way {
    pub(super) name: Option<String>,
    /// None if it has an error.
    pub(super) target: Option<Target>,
}

/// The keys of one thing: a table, or one value that stands for its main key.
pub(super) struct Keys<'a> {
    table: Option<Table<'a>>,
    main: Option<(&'static str, Value<'a>)>,
    location: Location<'a>,
}

impl<'a> Keys<'a> {
    pub(super) fn of_table(table: Table<'a>) -> Self {
        Self { location: table.location(), table: Some(table), main: None }
    }

    /// `true` stands for a table with no keys.
    pub(super) fn of_value(value: Value<'a>, main: &'static str) -> Self {
        let table = value.raw().is_table().then(|| value.table()).flatten();
        let is_alone = table.is_none() && value.raw().as_bool() != Some(true);
        Self { table, main: is_alone.then_some((main, value)), location: value.location() }
    }

    fn get(&self, key: &'static str) -> Option<Value<'a>> {
        let main = self.main.filter(|main| main.0 == key).map(|main| main.1);
        main.or_else(|| self.table.as_ref()?.get(key))
    }

    fn require(&self, key: &'static str, example: &str) -> Option<Value<'a>> {
        match (&self.table, self.get(key)) {
            (Some(table), None) => return table.require(key, example),
            (None, None) => {
                self.location.error(format!("`{key}` is missing"), format!("write {{ {example} }}"))
            }
            (_, found) => return found,
        }
        None
    }
}

/// Reads the things of one file.
pub(super) struct Things<'a, 'f> {
    pub(super) reader: &'a mut Reader<'f>,
    pub(super) scope: &'a Scope,
    pub(super) art: &'a mut Art,
    pub(super) switches: &'a mut Switches,
    pub(super) path: &'a str,
    /// The file, or `None` for the dungeon file.
    pub(super) file: Option<RoomId>,
}

impl Things<'_, '_> {
    pub(super) fn read(&mut self, kind: &str, keys: &Keys<'_>) -> Option<Thing> {
        let shown = self.switches.links(
            self.file,
            self.new_key(keys, "shown_by"),
            self.new_key(keys, "hidden_by"),
        );
        Some(match kind {
            "door" => Thing::Door(self.door(keys, shown), self.way(keys)),
            "teleporter" => {
                Thing::Fixture(Fixture::Teleporter(NOWHERE), shown, Some(self.way(keys)))
            }
            "stairs" => Thing::Fixture(Fixture::Stairs(NOWHERE), shown, Some(self.way(keys))),
            "block" => Thing::Block(shown),
            "enemy" => self.enemy(keys, shown)?,
            _ => Thing::Fixture(self.fixture(kind, keys)?, shown, None),
        })
    }

    /// The value of a key of format 2.
    fn new_key<'k>(&self, keys: &Keys<'k>, key: &'static str) -> Option<Value<'k>> {
        keys.table.as_ref().map_or_else(|| keys.get(key), |table| self.scope.format.get(table, key))
    }

    fn switch(&mut self, keys: &Keys<'_>) -> Option<turnkey_dungeon::SwitchId> {
        self.switches.work(self.file, &self.new_key(keys, "switch")?)
    }

    fn way(&self, keys: &Keys<'_>) -> Way {
        let example = if self.scope.format.is_first() {
            "to = { room = \"vault\", at = [1, 3] }"
        } else {
            "to = \"vault\""
        };
        let name = self.new_key(keys, "name").and_then(|name| name.str()).map(String::from);
        let target = keys
            .require("to", example)
            .and_then(|to| Target::read(&to, self.file, self.scope, Within::Back));
        Way { name, target }
    }

    fn door(&mut self, keys: &Keys<'_>, shown: Vec<Link>) -> Door {
        let mut door = Door::new(NOWHERE);
        door.key = keys.get("key").and_then(|key| self.scope.key(&key));
        door.needs = self.scope.items(self.new_key(keys, "needs"));
        door.links = self.switches.links(self.file, keys.get("opened_by"), keys.get("shut_by"));
        door.shown = shown;
        let [is_secret, is_cracked] =
            ["secret", "cracked"].map(|key| flag(self.new_key(keys, key)));
        if is_secret && is_cracked {
            keys.location.error("a door is `secret` or `cracked`, not both", "remove one of them");
        }
        door.disguise =
            is_secret.then_some(Disguise::Secret).or(is_cracked.then_some(Disguise::Cracked));
        door
    }

    fn enemy(&mut self, keys: &Keys<'_>, shown: Vec<Link>) -> Option<Thing> {
        let mut post = Post::default();
        (post.switch, post.shown) = (self.switch(keys), shown);
        post.drops = self.scope.items(self.new_key(keys, "drops"));
        post.facing = short_list(self.new_key(keys, "facing"))
            .iter()
            .filter_map(|way| way.choice(&WAYS))
            .collect();
        // One tile alone is a list of two numbers, and not of two tiles.
        let is_one = |path: &Value<'_>| {
            path.raw()
                .as_array()
                .and_then(|all| all.first())
                .is_some_and(|x| x.get_ref().is_integer())
        };
        let path = self.new_key(keys, "path");
        let stops = path.filter(is_one).map_or_else(|| short_list(path), |stop| vec![stop]);
        let stop = |stop: &Value<'_>| {
            Some((Place::read(stop, self.scope.format)?, Written::new(self.file, stop.location())))
        };
        let path = stops.iter().filter_map(stop).collect();
        let kind = self.scope.kinds.find(&keys.require("kind", "kind = \"skeleton\"")?)?;
        Some(Thing::Enemy(KindId(kind), post, path))
    }

    fn fixture(&mut self, kind: &str, keys: &Keys<'_>) -> Option<Fixture> {
        Some(match kind {
            "lever" | "plate" => {
                let is_held = kind == "plate" && flag(self.new_key(keys, "held"));
                let switch =
                    self.switches.work(self.file, &keys.require("switch", "switch = \"gate\"")?)?;
                match (kind, is_held) {
                    ("lever", _) => Fixture::Lever(switch),
                    (_, true) => Fixture::HeldPlate(switch),
                    (_, false) => Fixture::Plate(switch),
                }
            }
            "sign" => Fixture::Sign(
                text_of(&keys.require("text", "text = \"Keep out\"")?).unwrap_or_default(),
            ),
            "prop" => {
                Fixture::Prop(self.scenery(&keys.require("model", "model = \"stock:pillar\"")?)?)
            }
            "rubble" => Fixture::Rubble(
                keys.get("model").map_or(Some(String::new()), |model| self.scenery(&model))?,
            ),
            "bridge" => Fixture::Bridge,
            "item" => self.item(keys)?,
            "character" => self.character(keys)?,
            _ => {
                let trap = keys.get("trap").and_then(|trap| trap.int(0..=MAX_AMOUNT)).unwrap_or(0);
                Fixture::chest_with_switch(
                    self.scope.items(keys.get("contents")),
                    trap,
                    self.switch(keys),
                )
            }
        })
    }

    fn scenery(&mut self, model: &Value<'_>) -> Option<String> {
        self.reader.scenery(self.path, model, self.art)
    }

    fn item(&mut self, keys: &Keys<'_>) -> Option<Fixture> {
        let trade = keys.get("price").map(|price| self.trade(keys, Some(price), None));
        let contents = self.scope.items(Some(keys.require("contents", "contents = \"potion\"")?));
        Some(match trade {
            Some(mut trade) => {
                trade.gives = contents;
                Fixture::Ware(Box::new(trade))
            }
            None => Fixture::Pickup(contents),
        })
    }

    fn character(&mut self, keys: &Keys<'_>) -> Option<Fixture> {
        let mut character = Character::default();
        [character.says, character.thanks] = ["says", "thanks"]
            .map(|key| short_list(keys.get(key)).iter().filter_map(text_of).collect());
        character.title =
            keys.get("name").and_then(|name| text_of(&name)).unwrap_or_else(|| "Stranger".into());
        let [wants, gives, price, sells] =
            ["wants", "gives", "price", "sells"].map(|key| keys.get(key));
        if let Some(mixed) = price.or(sells).filter(|_| wants.or(gives).is_some()) {
            let hint = "use `sells` and `price`, or `wants` and `gives`; an [[item]] with a `price` is one more ware";
            mixed.location().error("a character makes one kind of trade", hint);
        } else if price.or(sells).is_some() {
            keys.require("sells", "sells = \"potion\"");
            keys.require("price", "price = { coin = 3 }");
        }
        let trade = self.trade(keys, wants.or(price), gives.or(sells));
        let is_real = !trade.wants.is_empty() || !trade.gives.is_empty() || trade.switch.is_some();
        character.trade = is_real.then_some(trade);
        if character.says.is_empty() && character.trade.is_none() {
            keys.location.warn(
                "this character has nothing to say",
                "add a line such as: says = [\"Hello.\"]",
            );
        }
        character.model =
            keys.get("model").map_or(Some(String::new()), |model| self.scenery(&model))?;
        Some(Fixture::Character(Box::new(character)))
    }

    fn trade(
        &mut self,
        keys: &Keys<'_>,
        wants: Option<Value<'_>>,
        gives: Option<Value<'_>>,
    ) -> Trade {
        let mut trade = Trade::new(self.scope.items(wants), self.scope.items(gives));
        trade.stock = keys.get("stock").and_then(|stock| stock.int(limits::STOCK)).unwrap_or(1);
        trade.switch = self.switch(keys);
        trade
    }
}

/// The items of an optional list, or one value alone.
fn short_list(value: Option<Value<'_>>) -> Vec<Value<'_>> {
    let mut list = value.map(|value| value.one_or_many()).unwrap_or_default();
    if let Some(extra) = list.get(MAX_LIST) {
        extra
            .location()
            .error(format!("`{}` has over {MAX_LIST} entries", extra.key()), "use fewer");
    }
    list.truncate(MAX_LIST);
    list
}
