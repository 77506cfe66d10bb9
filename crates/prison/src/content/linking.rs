//! Looks up the names by which rows refer to each other.

use std::collections::VecDeque;

use super::fault::RowFault;
use super::link::Index;
use super::rows::Rows;
use super::table::Table;
use super::{
    Content, ContentError, Crisis, Need, ObjectKind, Programme, RoomType, Topic, TopicDef,
};

/// The names in each table that can be referred to.
pub(super) struct Names {
    pub(super) objects: Index<ObjectKind>,
    pub(super) rooms: Index<RoomType>,
    pub(super) topics: Index<Topic>,
    pub(super) programmes: Index<Programme>,
    crises: Index<Crisis>,
    needs: Index<Need>,
}

pub(super) fn link(rows: &mut Rows, content: Content, faults: &mut Vec<RowFault>) {
    let names = Names {
        objects: index("object", &rows.objects, |it| &it.name, |row| ObjectKind::at(content, row)),
        rooms: index("room type", &rows.rooms, |it| &it.name, |row| RoomType::at(content, row)),
        topics: index("topic", &rows.topics, |it| &it.name, |row| Topic::at(content, row)),
        programmes: index(
            "programme",
            &rows.programmes,
            |it| &it.name,
            |row| Programme::at(content, row),
        ),
        crises: index("event", &rows.crises, |it| &it.name, |row| Crisis::at(content, row)),
        needs: index("need", &rows.needs, |it| &it.name, |row| Need::SLOTS[row]),
    };
    for (index, object) in rows.objects.iter_mut().enumerate() {
        let row = &mut Table::Object.report(index, &object.name, faults);
        object.meets = names.needs.find_all(row, "meets", &object.met_names);
        names.rooms.link(row, "rooms", &mut object.rooms);
    }
    for (index, room) in rows.rooms.iter_mut().enumerate() {
        let row = &mut Table::Room.report(index, &room.name, faults);
        room.meets = names.needs.find_all(row, "meets", &room.met_names);
        room.requires = names.objects.find_all(row, "requires", &room.required_names);
    }
    for (index, need) in rows.needs.iter().enumerate() {
        let known = || names.objects.names().chain(names.rooms.names());
        if let Some(name) = need.first.as_deref().filter(|name| known().all(|it| it != *name)) {
            let row = &mut Table::Need.report(index, &need.name, faults);
            row.unknown("first", ("object or room type", name), known());
        }
    }
    for (index, programme) in rows.programmes.iter_mut().enumerate() {
        let row = &mut Table::Programme.report(index, &programme.name, faults);
        names.rooms.link(row, "room", [&mut programme.room]);
        names.objects.link(row, "seat", [&mut programme.seat]);
        names.objects.link(row, "lectern", [&mut programme.lectern]);
    }
    for (index, scenario) in rows.scenarios.iter_mut().enumerate() {
        let row = &mut Table::Scenario.report(index, &scenario.name, faults);
        names.topics.link(row, "researched", &mut scenario.researched);
        names.crises.link(row, "event", scenario.crises.iter_mut().map(|it| &mut it.crisis));
        for (number, grant) in scenario.grants.iter_mut().enumerate() {
            names.crises.link(row, &format!("grant.{number}.event"), &mut grant.crisis);
            for (place, goal) in grant.written_goals.iter().enumerate() {
                let path = format!("grant.{number}.goals.{place}");
                grant.goals.extend(goal.linked(row, &path, &names));
            }
        }
    }
    for (index, topic) in rows.topics.iter_mut().enumerate() {
        let row = &mut Table::Topic.report(index, &topic.name, faults);
        names.topics.link(row, "after", &mut topic.after);
        names.objects.link(row, "objects", &mut topic.objects);
        names.rooms.link(row, "rooms", &mut topic.rooms);
    }
    check_order(&rows.topics, &names.topics, faults);
}

/// A topic may wait only for those above it in the table, and the systems rely on that. Every
/// cycle breaks this rule somewhere, and is reported there.
fn check_order(topics: &[TopicDef], names: &Index<Topic>, faults: &mut Vec<RowFault>) {
    let awaited = |topic: &TopicDef| -> Vec<usize> {
        topic.after.iter().filter_map(|link| names.position(&link.name)).collect()
    };
    let awaited: Vec<_> = topics.iter().map(awaited).collect();
    for (index, topic) in topics.iter().enumerate() {
        let Some(&later) = awaited[index].iter().find(|other| **other >= index) else { continue };
        let error = match chain(&awaited, later, index) {
            Some(rest) => {
                let cycle = [index].into_iter().chain(rest);
                ContentError::Cycle(cycle.map(|row| topics[row].name.clone()).collect())
            }
            None => {
                let rule = "a topic waits only for those that were written before it";
                ContentError::BadRow(topic.name.clone(), rule)
            }
        };
        let row = &mut Table::Topic.report(index, &topic.name, faults);
        row.add("after", Some(&topics[later].name), error, []);
    }
}

/// The shortest chain of topics, each waiting for the next, from one to another.
fn chain(awaited: &[Vec<usize>], from: usize, to: usize) -> Option<Vec<usize>> {
    let mut reached_from = vec![None; awaited.len()];
    let mut queue = VecDeque::from([from]);
    while let Some(topic) = queue.pop_front() {
        if topic == to {
            let mut chain: Vec<_> =
                std::iter::successors(Some(to), |it| reached_from[*it]).collect();
            chain.reverse();
            return Some(chain);
        }
        for &next in &awaited[topic] {
            if next != from && reached_from[next].is_none() {
                reached_from[next] = Some(topic);
                queue.push_back(next);
            }
        }
    }
    None
}

fn index<D, T>(
    noun: &'static str,
    table: &[D],
    name: fn(&D) -> &String,
    handle: impl Fn(usize) -> T,
) -> Index<T> {
    Index {
        noun,
        rows: table.iter().enumerate().map(|(row, def)| (name(def).clone(), handle(row))).collect(),
    }
}
