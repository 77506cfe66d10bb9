//! The tables that an extension can add to, and the limits that their rows must keep.

use serde::Deserialize;
use turnkey_grid::Point;

use super::{
    CrisisDef, Facility, FloorDef, MAX_EFFECT_RANGE, MAX_OBJECT_SIDE, Need, NeedDef, ObjectDef,
    ProgrammeDef, Role, RoomDef, ScenarioDef, TopicDef, Used, Utility, WallDef,
};

/// The most rows in a table, as a handle has one byte for its row.
pub(crate) const MAX_ROWS: usize = u8::MAX as usize;
const MAX_TEXT_BYTES: usize = 1 << 20;
const MAX_NAME: usize = 40;
const MAX_PRICE: i64 = 1_000_000;
const MAX_RATE: i64 = 10_000;
/// The longest that one turn, one chore or one tile of a tunnel may take: a day.
const MAX_MINUTES: u32 = 24 * 60;

/// Why content cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ContentError {
    /// It is not TOML, or has a wrong key or value. The message gives the line.
    #[error("{0}")]
    Unreadable(String),
    /// The row of this name breaks a rule.
    #[error("`{0}` cannot be used: {1}")]
    BadRow(String, &'static str),
    /// A row refers to something that does not exist.
    #[error("`{row}` cannot be used: there is no {noun} `{name}`")]
    #[non_exhaustive]
    #[expect(missing_docs, reason = "the message shows each")]
    UnknownName { row: String, noun: &'static str, name: String },
    /// The text or one of its tables is too long.
    #[error(
        "content is at most 1 MB of text, with {MAX_ROWS} rows in each table and four added needs"
    )]
    TooLarge,
    /// The program has run out of room for different contents.
    #[error("255 different contents have been loaded; start the program again to load another")]
    TooManyLoaded,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Rows {
    #[serde(rename = "floor")]
    pub(super) floors: Vec<FloorDef>,
    #[serde(rename = "wall")]
    pub(super) walls: Vec<WallDef>,
    #[serde(rename = "object")]
    pub(super) objects: Vec<ObjectDef>,
    #[serde(rename = "room")]
    pub(super) rooms: Vec<RoomDef>,
    #[serde(rename = "need")]
    pub(super) needs: Vec<NeedDef>,
    #[serde(rename = "topic")]
    pub(super) topics: Vec<TopicDef>,
    #[serde(rename = "programme")]
    pub(super) programmes: Vec<ProgrammeDef>,
    #[serde(rename = "event")]
    pub(super) crises: Vec<CrisisDef>,
    #[serde(rename = "scenario")]
    pub(super) scenarios: Vec<ScenarioDef>,
}

impl Rows {
    pub(super) fn extend(&mut self, text: &str) -> Result<(), ContentError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(ContentError::TooLarge);
        }
        let more: Self =
            toml::from_str(text).map_err(|error| ContentError::Unreadable(error.to_string()))?;
        merge(&mut self.floors, more.floors, |it| &it.name, |_, _| true)?;
        merge(&mut self.walls, more.walls, |it| &it.name, |_, _| true)?;
        merge(&mut self.objects, more.objects, |it| &it.name, |a, b| a.offers == b.offers)?;
        merge(&mut self.needs, more.needs, |it| &it.name, |_, _| true)?;
        if self.needs.len() > Need::SLOTS.len() {
            return Err(ContentError::TooLarge);
        }
        merge(&mut self.topics, more.topics, |it| &it.name, |_, _| true)?;
        merge(&mut self.programmes, more.programmes, |it| &it.name, |_, _| true)?;
        merge(&mut self.crises, more.crises, |it| &it.name, |_, _| true)?;
        merge(&mut self.scenarios, more.scenarios, |it| &it.name, |_, _| true)?;
        merge(&mut self.rooms, more.rooms, |it| &it.name, |a, b| a.used_for == b.used_for)
    }

    /// Checks that every row keeps its limits.
    pub(super) fn check(&self) -> Result<(), ContentError> {
        self.floors.iter().try_for_each(|it| check(&it.name, [price_rule(it.price)]))?;
        for wall in &self.walls {
            check(&wall.name, [price_rule(wall.price), minutes_rule(wall.dig_minutes)])?;
        }
        self.objects.iter().try_for_each(check_object)?;
        self.rooms.iter().try_for_each(|it| check(&it.name, []))?;
        self.needs.iter().try_for_each(check_need)?;
        for topic in &self.topics {
            let is_researcher = matches!(
                topic.role,
                Role::Warden | Role::Chief | Role::Psychologist | Role::Accountant
            );
            let rule = "its `role` is warden, chief, psychologist or accountant";
            check(&topic.name, [price_rule(topic.price), (is_researcher, rule)])?;
        }
        for programme in &self.programmes {
            let is_teacher =
                matches!(programme.teacher, Role::Teacher | Role::Therapist | Role::Foreman);
            check(
                &programme.name,
                [(is_teacher, "its `teacher` is teacher, therapist or foreman")],
            )?;
        }
        for crisis in &self.crises {
            check(
                &crisis.name,
                [(crisis.notice.min(crisis.hours) > 0, "`notice` and `hours` are at least 1")],
            )?;
        }
        self.scenarios.iter().try_for_each(check_scenario)
    }
}

/// Adds rows to a table. One with a known name takes the old row's place, if it serves alike.
fn merge<T>(
    table: &mut Vec<T>,
    more: Vec<T>,
    name: fn(&T) -> &String,
    serves_alike: fn(&T, &T) -> bool,
) -> Result<(), ContentError> {
    for row in more {
        match table.iter().position(|old| name(old) == name(&row)) {
            Some(index) => {
                let rule = "it must keep the `offers` or `used_for` of the row that it replaces";
                check(name(&row), [(serves_alike(&table[index], &row), rule)])?;
                table[index] = row;
            }
            None if table.len() < MAX_ROWS => table.push(row),
            None => return Err(ContentError::TooLarge),
        }
    }
    Ok(())
}

/// Whether a row keeps a rule, and what to say if it does not.
type Rule = (bool, &'static str);

fn check<const N: usize>(name: &str, rules: [Rule; N]) -> Result<(), ContentError> {
    let is_plain = |letter| matches!(letter, 'a'..='z' | '0'..='9' | '_');
    let is_word = (1..=MAX_NAME).contains(&name.len()) && name.chars().all(is_plain);
    let naming = (is_word, "a name is 1 to 40 small letters, digits and underscores");
    let broken = [naming].into_iter().chain(rules).find(|(is_kept, _)| !is_kept);
    broken.map_or(Ok(()), |(_, rule)| Err(ContentError::BadRow(name.into(), rule)))
}

fn check_object(object: &ObjectDef) -> Result<(), ContentError> {
    let ObjectDef { size, upkeep, mount, offers, used, .. } = *object;
    let fits = [size.x, size.y].iter().all(|side| (1..=MAX_OBJECT_SIDE.into()).contains(side));
    let can_hang = size == Point::new(1, 1) && !object.solid && upkeep.is_none();
    let can_be_owned = used == Some(Used::Anchor) && mount.is_none() && !object.solid;
    let rules = [
        price_rule(object.price),
        minutes_rule(object.period.minutes),
        minutes_rule(upkeep.map_or(1, |upkeep| upkeep.minutes)),
        (fits, "each side is 1 to 5 tiles"),
        (
            object.effect.is_none_or(|it| it.tiles <= MAX_EFFECT_RANGE),
            "an effect reaches at most 16 tiles",
        ),
        (
            object.supplies.is_none_or(|it| {
                mount.is_none()
                    && object.water.is_none()
                    && (it.utility == Utility::Water || object.power.is_none())
            }),
            "what supplies stands on the floor, needs no water, and needs no power unless it pumps",
        ),
        (upkeep.is_none_or(|upkeep| upkeep.role.is_staff()), "only staff do upkeep"),
        (mount.is_none() || can_hang, "what hangs is 1 by 1, not solid, and needs no upkeep"),
        (
            offers != Some(Facility::Bed) || can_be_owned,
            "a bed stands on the floor, is not solid, and has `used = \"anchor\"`",
        ),
    ];
    check(&object.name, rules)
}

fn check_need(need: &NeedDef) -> Result<(), ContentError> {
    let are_rates = [need.rises, need.falls].iter().all(|rate| (0..=MAX_RATE).contains(rate));
    check(
        &need.name,
        [
            (are_rates, "`rises` and `falls` are 0 to 10,000"),
            (need.grievance <= 100, "`grievance` is at most 100"),
        ],
    )
}

fn check_scenario(scenario: &ScenarioDef) -> Result<(), ContentError> {
    let ScenarioDef { size, levels, plot, ref grants, .. } = *scenario;
    let is_on_map = |at: &Point| (0..size.x).contains(&at.x) && (0..size.y).contains(&at.y);
    let is_option =
        |name: &String| ["support", "utilities", "research", "events"].contains(&name.as_str());
    let rules = [
        price_rule(scenario.money.unwrap_or(0)),
        price_rule(grants.iter().map(|it| it.reward).min().unwrap_or(0)),
        price_rule(grants.iter().map(|it| it.reward).max().unwrap_or(0)),
        (
            [size.x, size.y].iter().all(|side| (8..=1024).contains(side)),
            "each side of its `size` is 8 to 1,024 tiles",
        ),
        ((1..=16).contains(&levels), "it has 1 to 16 `levels`"),
        (plot.iter().flatten().all(is_on_map), "its `plot` lies on its map"),
        (scenario.escapes.min(scenario.deaths) > 0, "`escapes` and `deaths` are at least 1"),
        (
            scenario.without.iter().all(is_option),
            "`without` names support, utilities, research or events",
        ),
        (scenario.endless || !grants.is_empty(), "it has a `grant`, unless it is `endless`"),
    ];
    check(&scenario.name, rules)
}

fn price_rule(price: i64) -> Rule {
    ((0..=MAX_PRICE).contains(&price), "a price is 0 to 1,000,000")
}

fn minutes_rule(minutes: u32) -> Rule {
    ((1..=MAX_MINUTES).contains(&minutes), "a time is 1 to 1,440 minutes")
}
