//! The limits that rows must keep, so that the systems can rely on them.

use turnkey_grid::Point;

use super::fault::{RowFault, RowReport};
use super::rows::Rows;
use super::table::Table;
use super::{
    Facility, Goal, Grant, MAX_EFFECT_RANGE, MAX_OBJECT_SIDE, NeedDef, ObjectDef, Role, RuleOption,
    ScenarioDef, Used, Utility,
};

const MAX_NAME: usize = 40;
const MAX_LABEL: usize = 60;
const MAX_PRICE: i64 = 1_000_000;
const MAX_RATE: i64 = 10_000;
const MAX_USERS: usize = 100;
/// The longest that one turn, one chore or one tile of a tunnel may take: a day.
const MAX_MINUTES: u32 = 24 * 60;

/// Checks each row of a table, which has a name and a label whichever table it is.
macro_rules! check_each {
    ($rows:expr, $table:expr, $faults:expr, $check:expr) => {
        for (index, row) in $rows.iter().enumerate() {
            let mut report = $table.report(index, &row.name, $faults);
            check_names(&mut report, &row.label);
            apply(&mut report, row, $check);
        }
    };
}

fn apply<T>(report: &mut RowReport, row: &T, check: impl Fn(&mut RowReport, &T)) {
    check(report, row);
}

pub(super) fn check(rows: &Rows, faults: &mut Vec<RowFault>) {
    check_each!(rows.floors, Table::Floor, faults, |row, it| price(row, "price", it.price));
    check_each!(rows.walls, Table::Wall, faults, |row, it| {
        price(row, "price", it.price);
        minutes(row, "dig_minutes", it.dig_minutes);
    });
    check_each!(rows.objects, Table::Object, faults, check_object);
    check_each!(rows.rooms, Table::Room, faults, |row, it| {
        row.require((1..=10_000).contains(&it.minimum), "minimum", "`minimum` is 1 to 10,000");
    });
    check_each!(rows.needs, Table::Need, faults, check_need);
    check_each!(rows.topics, Table::Topic, faults, |row, it| {
        let researchers = [Role::Warden, Role::Chief, Role::Psychologist, Role::Accountant];
        let rule = "its `role` is warden, chief, psychologist or accountant";
        row.require(researchers.contains(&it.role), "role", rule);
        row.require(it.hours > 0, "hours", "`hours` is at least 1");
        price(row, "price", it.price);
    });
    check_each!(rows.programmes, Table::Programme, faults, |row, it| {
        let is_teacher = [Role::Teacher, Role::Therapist, Role::Foreman].contains(&it.teacher);
        row.require(is_teacher, "teacher", "its `teacher` is teacher, therapist or foreman");
        row.require(it.hours > 0, "hours", "`hours` is at least 1");
        for (key, points) in [("pass_rate", it.pass_rate), ("reform", it.reform), ("calm", it.calm)]
        {
            row.require(points <= 100, key, "`pass_rate`, `reform` and `calm` are at most 100");
        }
    });
    check_each!(rows.crises, Table::Event, faults, |row, it| {
        row.require(it.notice > 0, "notice", "`notice` is at least 1");
        row.require(it.hours > 0, "hours", "`hours` is at least 1");
    });
    check_each!(rows.scenarios, Table::Scenario, faults, check_scenario);
}

fn check_names(row: &mut RowReport, label: &str) {
    let is_plain = |letter| matches!(letter, 'a'..='z' | '0'..='9' | '_');
    let is_word = (1..=MAX_NAME).contains(&row.name.len()) && row.name.chars().all(is_plain);
    row.require(is_word, "name", "a name is 1 to 40 small letters, digits and underscores");
    row.require(is_label(label), "label", "a label is one line of 1 to 60 characters");
}

fn is_label(text: &str) -> bool {
    let fits = !text.trim().is_empty() && text.chars().count() <= MAX_LABEL;
    fits && !text.chars().any(char::is_control)
}

fn check_object(row: &mut RowReport, object: &ObjectDef) {
    let ObjectDef { size, upkeep, mount, offers, used, users, supplies, .. } = *object;
    price(row, "price", object.price);
    minutes(row, "period.minutes", object.period.minutes);
    minutes(row, "upkeep.minutes", upkeep.map_or(1, |upkeep| upkeep.minutes));
    row.require(upkeep.is_none_or(|it| it.role.is_staff()), "upkeep.role", "only staff do upkeep");
    let fits = [size.x, size.y].iter().all(|side| (1..=MAX_OBJECT_SIDE.into()).contains(side));
    row.require(fits, "size", "each side is 1 to 5 tiles");
    let is_near = object.effect.is_none_or(|it| it.tiles <= MAX_EFFECT_RANGE);
    row.require(is_near, "effect.tiles", "an effect reaches at most 16 tiles");

    row.require(users <= MAX_USERS, "users", "it has at most 100 `users`");
    row.require(used.is_none() || users > 0, "users", "what is `used` has at least 1 in `users`");
    let is_for_use = users > 0 || !object.met_names.is_empty() || object.soothes > 0;
    let rule = "what has `users`, `meets` or `soothes` needs `used`, to say where its users go";
    row.require(used.is_some() || !is_for_use, "used", rule);

    for (key, demand) in [("power.draw", object.power), ("water.draw", object.water)] {
        row.require(demand.is_none_or(|it| it.draw > 0), key, "`draw` is at least 1");
    }
    if let Some(feed) = supplies {
        let is_independent =
            object.water.is_none() && (feed.utility == Utility::Water || object.power.is_none());
        let rule =
            "what supplies stands on the floor, needs no water, and needs no power unless it pumps";
        row.require(mount.is_none() && is_independent, "supplies", rule);
    }

    let can_hang = size == Point::new(1, 1) && !object.solid && upkeep.is_none();
    let rule = "what hangs is 1 by 1, not solid, and needs no upkeep";
    row.require(mount.is_none() || can_hang, "mount", rule);
    let can_be_owned = used == Some(Used::Anchor) && mount.is_none() && !object.solid;
    let rule = "a bed stands on the floor, is not solid, and has `used = \"anchor\"`";
    row.require(offers != Some(Facility::Bed) || can_be_owned, "used", rule);
}

fn check_need(row: &mut RowReport, need: &NeedDef) {
    for (key, rate) in [("rises", need.rises), ("falls", need.falls)] {
        row.require((0..=MAX_RATE).contains(&rate), key, "`rises` and `falls` are 0 to 10,000");
    }
    row.require(need.grievance <= 100, "grievance", "`grievance` is at most 100");
    for (key, level) in [("urgent", need.urgent), ("pastime", need.pastime)] {
        let is_level = level.is_none_or(|level| (1..=100).contains(&level));
        row.require(is_level, key, "`urgent` and `pastime` are 1 to 100");
    }
    row.require(is_label(&need.feeling), "feeling", "a feeling is one line of 1 to 60 characters");
}

fn check_scenario(row: &mut RowReport, scenario: &ScenarioDef) {
    let ScenarioDef { size, levels, plot, ref grants, .. } = *scenario;
    price(row, "money", scenario.money.unwrap_or(0));
    let fits = [size.x, size.y].iter().all(|side| (8..=1024).contains(side));
    row.require(fits, "size", "each side of its `size` is 8 to 1,024 tiles");
    row.require((1..=16).contains(&levels), "levels", "it has 1 to 16 `levels`");
    let is_on_map = |at: &Point| (0..size.x).contains(&at.x) && (0..size.y).contains(&at.y);
    row.require(plot.iter().flatten().all(is_on_map), "plot", "its `plot` lies on its map");
    row.require(scenario.days != Some(0), "days", "`days` is at least 1");
    for (key, limit) in [("escapes", scenario.escapes), ("deaths", scenario.deaths)] {
        row.require(limit > 0, key, "`escapes` and `deaths` are at least 1");
    }
    let options = || RuleOption::ALL.iter().map(|option| option.name());
    for name in scenario.without.iter().filter(|name| options().all(|known| known != *name)) {
        row.unknown("without", ("option", name), options());
    }
    for (index, fixed) in scenario.crises.iter().enumerate() {
        row.require(fixed.day > 0, &format!("event.{index}.day"), "the first day is 1");
        let is_in_time = scenario.days.is_none_or(|days| fixed.day <= days);
        row.require(
            is_in_time,
            &format!("event.{index}.day"),
            "an event comes within the scenario's `days`",
        );
    }
    let has_an_end = scenario.endless || !grants.is_empty();
    row.require(has_an_end, "grant", "it has a `grant`, unless it is `endless`");
    for (index, grant) in grants.iter().enumerate() {
        check_grant(row, &format!("grant.{index}"), grant, scenario);
    }
}

fn check_grant(row: &mut RowReport, path: &str, grant: &Grant, scenario: &ScenarioDef) {
    let (levels, has) =
        (scenario.levels, |option: &str| scenario.without.iter().all(|it| it != option));
    let hours_allowed = scenario.days.map_or(usize::MAX, |days| 24 * usize::from(days));
    price(row, &format!("{path}.reward"), grant.reward);
    let rule = "a title is one line of 1 to 60 characters";
    row.require(is_label(&grant.title), &format!("{path}.title"), rule);
    let goals = &grant.written_goals;
    row.require(!goals.is_empty(), &format!("{path}.goals"), "a grant has at least one goal");
    for (index, goal) in goals.iter().enumerate() {
        let (is_kept, rule) = match *goal {
            Goal::BedsFrom { level, .. } => {
                (level < levels, "a goal's `level` is one that its map has")
            }
            Goal::UpstairsBeds(_) => {
                (levels > 1, "`upstairs_beds` needs a map with an upper level")
            }
            Goal::GoodBeds { grade, .. } => (grade <= 10, "a grade is at most 10"),
            Goal::CalmHours(hours) | Goal::Steady { hours, .. } if hours > hours_allowed => {
                (false, "a goal's hours fit into the scenario's `days`")
            }
            Goal::Researched(_) | Goal::Topics(_) => {
                (has("research"), "a goal of research needs the `research` option")
            }
            Goal::Inspections(_) => (has("events"), "`inspections` needs the `events` option"),
            Goal::Steady { danger, .. } => ((1..=100).contains(&danger), "`danger` is 1 to 100"),
            Goal::Staff { role, .. } => {
                (role.is_staff(), "a `staff` goal names a role of the staff")
            }
            Goal::Weathered => {
                (grant.crisis.is_some(), "`weathered` needs an `event` in its grant")
            }
            _ => continue,
        };
        row.require(is_kept, &format!("{path}.goals.{index}"), rule);
    }
}

fn price(row: &mut RowReport, path: &str, price: i64) {
    row.require((0..=MAX_PRICE).contains(&price), path, "a sum of money is 0 to 1,000,000");
}

fn minutes(row: &mut RowReport, path: &str, minutes: u32) {
    row.require((1..=MAX_MINUTES).contains(&minutes), path, "a time is 1 to 1,440 minutes");
}
