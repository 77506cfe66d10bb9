//! Prison Architect's names and ours, from `content/import/names.toml`.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use turnkey_prison::{
    DoorKind, FloorMaterial, Need, ObjectKind, Risk, Role, RoomType, Topic, WallMaterial,
};

/// Turnkey's names, by section, table and the imported game's name in lower case.
type Index = HashMap<[String; 3], Vec<String>>;

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    type Sections = BTreeMap<String, BTreeMap<String, BTreeMap<String, String>>>;
    let sections: Sections = toml::from_str(include_str!("../../content/import/names.toml"))
        .expect("the built-in names are valid");
    let mut index = Index::new();
    for (section, tables) in &sections {
        for (table, rows) in tables {
            for (ours, theirs) in
                rows.iter().flat_map(|(ours, all)| all.split_whitespace().map(move |it| (ours, it)))
            {
                index
                    .entry([section.clone(), table.clone(), theirs.to_ascii_lowercase()])
                    .or_default()
                    .push(ours.clone());
            }
        }
    }
    index
});

/// The translation for one kind of import.
#[derive(Clone, Copy)]
pub(super) struct Names {
    pub(super) is_career: bool,
}

impl Names {
    pub(super) fn floor(self, name: &str) -> Option<FloorMaterial> {
        FloorMaterial::named(self.ours("floors", name)?)
    }

    pub(super) fn wall(self, name: &str) -> Option<WallMaterial> {
        let by_ending = [("Fence", "fence"), ("Wall", "concrete")]
            .into_iter()
            .find(|(end, _)| name.ends_with(end));
        let guessed = by_ending.filter(|_| self.floor(name).is_none()).map(|(_, ours)| ours);
        WallMaterial::named(self.ours("walls", name).or(guessed)?)
    }

    pub(super) fn door(self, name: &str) -> Option<DoorKind> {
        self.among("doors", name, DoorKind::ALL, DoorKind::name)
            .or(name.ends_with("Door").then_some(DoorKind::Plain))
    }

    pub(super) fn width(self, name: &str) -> i32 {
        self.ours("widths", name).and_then(|tiles| tiles.parse().ok()).unwrap_or(1)
    }

    pub(super) fn room(self, name: &str) -> Option<RoomType> {
        RoomType::named(self.ours("rooms", name)?)
    }

    pub(super) fn object(self, name: &str) -> Option<ObjectKind> {
        ObjectKind::named(self.ours("objects", name)?)
    }

    pub(super) fn role(self, name: &str) -> Option<Role> {
        self.among("people", name, Role::ALL, Role::name)
    }

    /// Whether it is loose goods, a vehicle, a workman or a visitor.
    pub(super) fn is_passing(self, name: &str) -> bool {
        self.ours("passing", name).is_some()
    }

    pub(super) fn risk(self, name: &str) -> Option<Risk> {
        self.among("risks", name, Risk::ALL, Risk::name)
    }

    pub(super) fn need(self, name: &str) -> Option<Need> {
        self.among("needs", name, Need::ALL, Need::name)
    }

    pub(super) fn topics(self, name: &str) -> impl Iterator<Item = Topic> + use<> {
        self.all("topics", name).iter().filter_map(|ours| Topic::named(ours))
    }

    fn among<T: Copy>(
        self,
        table: &str,
        name: &str,
        all: &[T],
        spell: fn(T) -> &'static str,
    ) -> Option<T> {
        let ours = self.ours(table, name)?;
        all.iter().copied().find(|it| spell(*it) == ours)
    }

    fn ours(self, table: &str, name: &str) -> Option<&'static str> {
        self.all(table, name).first().map(String::as_str)
    }

    fn all(self, table: &str, name: &str) -> &'static [String] {
        let find =
            |section: &str| INDEX.get(&[section.into(), table.into(), name.to_ascii_lowercase()]);
        self.is_career
            .then(|| find("career"))
            .flatten()
            .or_else(|| find("always"))
            .map_or(&[], Vec::as_slice)
    }
}

#[cfg(test)]
#[test]
fn every_name_of_ours_in_the_table_exists() {
    let mut keys: Vec<_> = INDEX.keys().collect();
    keys.sort();
    for key @ [section, table, name] in keys {
        let names = Names { is_career: section == "career" };
        let is_known = match table.as_str() {
            "floors" => names.floor(name).is_some(),
            "walls" => names.wall(name).is_some(),
            "doors" => names.door(name).is_some(),
            "widths" => names.width(name) > 1,
            "rooms" => names.room(name).is_some(),
            "objects" => names.object(name).is_some(),
            "people" => names.role(name).is_some(),
            "passing" => names.is_passing(name),
            "risks" => names.risk(name).is_some(),
            "needs" => names.need(name).is_some(),
            _ => names.topics(name).count() == INDEX[key].len(),
        };
        assert!(is_known, "{key:?}");
    }
}
