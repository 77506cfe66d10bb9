//! Loads a content's tables, and links the rows that refer to each other.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::character::TraitDef;
use super::door::DoorDef;
use super::rows::Rows;
use super::{
    Activity, ActivityDef, Content, ContentError, ContentFiles, DoorKind, Facility, Need, NeedDef,
    ObjectKind, Prices, Role, RoleDef, RoomType, RoomUse, Trait,
};

pub(super) struct Tables {
    /// The texts that were added to the built-in content.
    pub(super) extensions: Vec<String>,
    pub(super) files: ContentFiles,
    pub(super) rows: Rows,
    /// The first object that offers each [`Facility`].
    pub(super) facilities: [ObjectKind; Facility::ALL.len()],
    /// The first room type with each [`RoomUse`].
    pub(super) room_uses: [RoomType; RoomUse::ALL.len()],
    // Each of these has a row for every variant of its enum, in order.
    pub(super) roles: Vec<RoleDef>,
    pub(super) activities: Vec<ActivityDef>,
    pub(super) traits: Vec<TraitDef>,
    pub(super) doors: Vec<DoorDef>,
    pub(super) prices: Prices,
    pub(super) names: PersonNames,
}

#[derive(Deserialize)]
pub(super) struct PersonNames {
    pub(super) given: Vec<String>,
    pub(super) family: Vec<String>,
    pub(super) gangs: Vec<String>,
    pub(super) crimes: [Vec<String>; 3],
}

macro_rules! built_in {
    ($name:literal) => {
        include_str!(concat!("../../content/", $name, ".toml"))
    };
}

impl Tables {
    /// The handles that it makes belong to `content`, and cannot be used until that is registered.
    pub(super) fn load(
        content: Content,
        extensions: Vec<String>,
        files: ContentFiles,
    ) -> Result<Self, ContentError> {
        let mut rows = Rows::read(content, &extensions)
            .map_err(|mut faults| faults.swap_remove(0).into_error(&extensions))?;
        for (need, def) in Need::SLOTS.iter().zip(&mut rows.needs) {
            let objects = rows.objects.iter().map(|it| (&it.name, it.meets.contains(need)));
            let rooms = rows.rooms.iter().map(|it| (&it.name, it.meets.contains(need)));
            def.objects = meeting(def, objects, |row| ObjectKind::at(content, row));
            def.rooms = meeting(def, rooms, |row| RoomType::at(content, row));
        }
        let facilities = std::array::from_fn(|index| {
            let facility = Facility::ALL[index];
            let row = rows.objects.iter().position(|it| it.offers == Some(facility));
            ObjectKind::at(content, row.unwrap_or_else(|| missing(facility.name())))
        });
        let room_uses = std::array::from_fn(|index| {
            let purpose = RoomUse::ALL[index];
            let row = rows.rooms.iter().position(|it| it.used_for == Some(purpose));
            RoomType::at(content, row.unwrap_or_else(|| missing(purpose.name())))
        });
        Ok(Self {
            extensions,
            files,
            rows,
            facilities,
            room_uses,
            roles: table(built_in!("roles"), Role::ALL, Role::name),
            activities: table(built_in!("activities"), Activity::ALL, Activity::name),
            traits: table(built_in!("traits"), Trait::ALL, Trait::name),
            doors: table(built_in!("doors"), DoorKind::ALL, DoorKind::name),
            prices: parse(built_in!("prices")),
            names: parse(built_in!("names")),
        })
    }
}

/// The rows that meet a need, with the one that the need names first.
fn meeting<'a, T>(
    need: &NeedDef,
    rows: impl Iterator<Item = (&'a String, bool)>,
    handle: impl Fn(usize) -> T,
) -> Vec<T> {
    let mut found: Vec<_> = rows.enumerate().filter(|(_, (_, meets))| *meets).collect();
    found.sort_by_key(|(_, (name, _))| need.first.as_ref() != Some(name));
    found.into_iter().map(|(row, _)| handle(row)).collect()
}

/// A built-in file's row for each variant of an enum.
fn table<K: Copy, T: DeserializeOwned>(
    text: &str,
    all: &[K],
    name: fn(K) -> &'static str,
) -> Vec<T> {
    let mut rows: BTreeMap<String, T> = parse(text);
    all.iter().map(|key| rows.remove(name(*key)).unwrap_or_else(|| missing(name(*key)))).collect()
}

fn missing(name: &str) -> ! {
    panic!("the built-in content has no row for `{name}`")
}

pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("the built-in content is valid")
}
