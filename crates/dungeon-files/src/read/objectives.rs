//! The dungeon file's objectives.

use turnkey_dungeon::{Dungeon, Goal, GroupId, ItemId, KindId, Objective, RoomId};
use turnkey_source::{Table, Value, quoted};

use super::SourceMap;
use super::fields::{limited, text};
use super::scope::Scope;
use super::switches::Switches;

pub(super) fn read(
    top: &Table<'_>,
    scope: &Scope,
    switches: &mut Switches,
    dungeon: &mut Dungeon,
    source_map: &mut SourceMap,
) {
    for table in limited(top.tables("objective"), "objectives", top.location()) {
        let text = text(&table, "text");
        let goals: Vec<_> = ["collect", "reach", "defeat"]
            .iter()
            .filter_map(|key| table.get(key))
            .chain(scope.format.get(&table, "switches"))
            .collect();
        if goals.is_empty() && table.has("switches") {
            continue;
        }
        let [value] = goals[..] else {
            let message = "an objective has one of `collect`, `reach`, `defeat` and `switches`";
            let location = goals.last().map_or(table.location(), Value::location);
            location.error(message, "write an [[objective]] for each, such as: reach = \"vault\"");
            continue;
        };
        let Some(goal) = goal(&value, scope, switches, dungeon) else { continue };
        let mut objective = Objective::new(goal);
        objective.text = text;
        dungeon.objectives.push(objective);
        source_map.objectives.push(value.location().span());
    }
}

fn goal(
    value: &Value<'_>,
    scope: &Scope,
    switches: &mut Switches,
    dungeon: &mut Dungeon,
) -> Option<Goal> {
    match value.key() {
        "collect" => Some(Goal::Collect(ItemId(scope.items.find(value)?))),
        "reach" => Some(Goal::Reach(RoomId(scope.rooms.find(value)?))),
        "switches" => {
            if value.one_or_many().is_empty() {
                value
                    .location()
                    .error("`switches` names none", "list them like [\"left\", \"right\"]");
            }
            dungeon.groups.push(switches.depend(None, Some(*value)));
            Some(Goal::Switches(GroupId(dungeon.groups.len() as u16 - 1)))
        }
        _ => {
            let kind = KindId(scope.kinds.find(value)?);
            let mut placed = dungeon.rooms.iter().flat_map(|room| room.enemies.values());
            if !placed.any(|placed| *placed == kind) && value.location().report().error_count() == 0
            {
                let name = quoted(&dungeon.kind(kind).name);
                let message = format!("no room holds a {name}, so this is met from the start");
                value.location().warn(message, "add an [[enemy]] of that kind to a room");
            }
            Some(Goal::Defeat(kind))
        }
    }
}
