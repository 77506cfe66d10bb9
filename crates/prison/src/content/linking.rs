//! Looks up the names by which rows refer to each other.

use super::link::Index;
use super::rows::Rows;
use super::{Content, ContentError, Crisis, Need, ObjectKind, Programme, RoomType, Topic};

/// The names in each table that can be referred to.
pub(super) struct Names {
    pub(super) objects: Index<ObjectKind>,
    pub(super) rooms: Index<RoomType>,
    pub(super) topics: Index<Topic>,
    pub(super) programmes: Index<Programme>,
    crises: Index<Crisis>,
    needs: Index<Need>,
}

pub(super) fn link(rows: &mut Rows, content: Content) -> Result<(), ContentError> {
    let mut names = Names {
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
    for object in &mut rows.objects {
        object.meets = names.needs.find_all(&object.name, &object.met_names)?;
        names.rooms.link(&object.name, &mut object.rooms)?;
    }
    for room in &mut rows.rooms {
        room.meets = names.needs.find_all(&room.name, &room.met_names)?;
        room.requires = names.objects.find_all(&room.name, &room.required_names)?;
    }
    for programme in &mut rows.programmes {
        names.rooms.link(&programme.name, [&mut programme.room])?;
        names.objects.link(&programme.name, [&mut programme.seat, &mut programme.lectern])?;
    }
    for scenario in &mut rows.scenarios {
        names.topics.link(&scenario.name, &mut scenario.researched)?;
        names.crises.link(&scenario.name, scenario.crises.iter_mut().map(|it| &mut it.crisis))?;
        for grant in &mut scenario.grants {
            names.crises.link(&scenario.name, &mut grant.crisis)?;
            let linked = grant.written_goals.iter().map(|goal| goal.linked(&scenario.name, &names));
            grant.goals = linked.collect::<Result<_, _>>()?;
        }
    }
    // A topic can wait only for those above it, so no two can wait for each other.
    names.topics.noun = "earlier topic";
    for topic in rows.topics.iter_mut().rev() {
        names.topics.rows.pop();
        names.topics.link(&topic.name, &mut topic.after)?;
        names.objects.link(&topic.name, &mut topic.objects)?;
        names.rooms.link(&topic.name, &mut topic.rooms)?;
    }
    Ok(())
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
