//! Random edits always load to what the editor showed, and undoing them all restores every byte.

use std::collections::BTreeSet;
use std::sync::Arc;

use turnkey_dungeon::{Fixture, TileType, World};
use turnkey_editor::*;
use turnkey_grid::{Dir, Point, Rect, Rng};

use crate::desk::{AWKWARD, Desk, NUMBERED};

const TEXTS: [&str; 6] =
    ["plain", "a \"b\" 'c'", "back\\slash", "two\nlines", "é ü 字", "x = 1 # [y]"];
const NAMES: [&str; 6] = ["gate", "Rat", "old mine", "gold", "é", "it's"];
/// The errors that an author may cause, as the checker then shows where: all else is the editor's fault.
const AUTHORS_ERRORS: [&str; 8] = [
    "leads to",
    "this path goes to",
    "rise on beat",
    "may start with only",
    "one kind of trade",
    "is missing",
    "there is no switch",
    "another way called",
];

fn pick<T: Clone>(rng: &mut Rng, choices: impl IntoIterator<Item = T>) -> Option<T> {
    rng.pick(&Vec::from_iter(choices)).cloned()
}

fn near(rng: &mut Rng, room: &Room, margin: i32) -> Point {
    let last = room.rect().max();
    Point::new(rng.within(-margin..=last.x + margin), rng.within(-margin..=last.y + margin))
}

fn value(rng: &mut Rng, files: &Files, dungeon: &FilePath, field: &Field) -> Option<Value> {
    let known = field.input.topic().map(|topic| files.names(dungeon, topic)).unwrap_or_default();
    Some(match field.input {
        _ if rng.chance(1, 6) => return None,
        Input::Line | Input::Text | Input::Pages => pick(rng, TEXTS)?.into(),
        Input::Number(least, _) | Input::Roll(least) => (least + i64::from(rng.below(4))).into(),
        Input::Flag => rng.chance(1, 2).into(),
        Input::Choice(words, _) | Input::Choices(words) => (*pick(rng, words)?).into(),
        Input::Item | Input::Items | Input::Switch if rng.chance(1, 2) => pick(rng, NAMES)?.into(),
        Input::Model(shelf) => {
            Value::Text(format!("stock:{}", pick(rng, shelf.names().into_iter().take(3))?))
        }
        _ => Value::Text(pick(rng, known)?),
    })
}

fn command(rng: &mut Rng, files: &Files) -> Option<Command> {
    let dungeon = pick(rng, files.dungeons())?.clone();
    let [here, there] = [(); 2].map(|()| files.room(pick(rng, files.rooms(&dungeon))?));
    let (here, there) = (here?, there?);
    let (room, kind) = (here.path.clone(), pick(rng, TileType::all())?);
    let corner = near(rng, &here, 1);
    let area = Rect::spanning(corner, corner + Point::new(rng.within(0..=2), rng.within(0..=2)));
    let spot = |rng: &mut Rng, room: &Room| {
        let thing = pick(rng, room.things(|_| true)).filter(|_| rng.chance(1, 2));
        Spot::new(&room.path, thing.map_or_else(|| near(rng, room, 0), |thing| thing.at))
    };
    let thing = pick(rng, here.things(|_| true));
    let named = |rng: &mut Rng, topic| pick(rng, files.names(&dungeon, topic));
    let legend = pick(rng, [&dungeon, &room])?.clone();
    let subjects = [
        Some(Subject::Room(room.clone())),
        thing.as_ref().map(|it| Subject::Thing(Spot::new(&room, it.at), it.kind)),
        named(rng, Topic::Item).and_then(|name| files.declared(&dungeon, Topic::Item, &name)),
        named(rng, Topic::Enemy).map(|name| Subject::Enemy(dungeon.clone(), name)),
        named(rng, Topic::Enemy).map(|name| Subject::Phase(dungeon.clone(), name, 0)),
        named(rng, Topic::Switch).map(|name| Subject::Switch(dungeon.clone(), name)),
        pick(rng, files.legend(&legend)).map(|letter| Subject::Symbol(legend, letter)),
        Some(Subject::Objective(dungeon.clone(), 0)),
    ];
    let subject = pick(rng, subjects.into_iter().flatten())?;
    let model = format!("stock:{}", pick(rng, Shelf::Tiles(kind).names())?);
    let inks = [
        Ink::Floor,
        Ink::Nothing,
        Ink::plain(kind),
        Ink::Tile(Look { designs: vec![model.clone()], ..Look::plain(kind) }),
        here.ink_at(near(rng, &here, 0)),
    ];
    Some(match rng.below(22) {
        0..=3 => Command::Paint { room, ink: pick(rng, inks)?, tiles: area.points().collect() },
        4 => Command::Resize { room, side: pick(rng, Dir::ALL)?, by: rng.within(-2..=2) },
        5 => Command::Move { room, area, by: Point::new(rng.within(-2..=2), rng.within(-2..=2)) },
        6 => {
            Command::Paste { clipping: Arc::new(Clipping::of(&here, area)), at: spot(rng, &there) }
        }
        7 | 8 => Command::Place {
            spot: spot(rng, &here),
            kind: pick(rng, Kind::all())?,
            keys: Value::EMPTY,
        },
        9 | 10 => {
            let thing = thing?;
            Command::Drag {
                from: Spot::new(&room, thing.at),
                kind: thing.kind,
                to: near(rng, &here, 0),
            }
        }
        11..=13 => {
            let ends =
                [End::Tile(spot(rng, &there)), End::Room(there.path.clone(), None), End::NewRoom];
            let to = pick(rng, ends)?;
            Command::Wire { from: End::Tile(spot(rng, &here)), to, is_reversed: rng.chance(1, 4) }
        }
        14..=16 if !matches!(subject, Subject::Symbol(..)) => {
            let field = pick(rng, subject.fields().iter().filter(|it| it.input != Input::Target))?;
            Command::Set { value: value(rng, files, &dungeon, field), key: field.key, subject }
        }
        17 => Command::Rename(subject, pick(rng, NAMES)?.into()),
        18 => Command::Delete(subject),
        19 => pick(
            rng,
            [
                Command::Duplicate(room.clone()),
                Command::Clear { room, area },
                Command::Add(subject),
            ],
        )?,
        20 => Command::Start(spot(rng, &here)),
        _ if rng.chance(1, 2) => Command::AddDesign { dungeon, kind, model },
        _ => Command::RemoveDesign { dungeon, number: rng.within(1..=6) as u16 },
    })
}

fn kind_of(fixture: &Fixture) -> Kind {
    match fixture {
        Fixture::Chest { .. } => Kind::Chest,
        Fixture::Lever(_) => Kind::Lever,
        Fixture::Plate(_) | Fixture::HeldPlate(_) => Kind::Plate,
        Fixture::Sign(_) => Kind::Sign,
        Fixture::Prop(_) => Kind::Prop,
        Fixture::Teleporter(_) => Kind::Teleporter,
        Fixture::Stairs(_) => Kind::Stairs,
        Fixture::Bridge => Kind::Bridge,
        Fixture::Character(_) => Kind::Character,
        Fixture::Rubble(_) => Kind::Rubble,
        _ => Kind::Item,
    }
}

/// Compares what a plan showed with what the game's reader made of its result.
fn compare(plan: &Plan, before: &Files, world: &World) {
    let files = plan.files(before);
    for (path, dungeon) in files.dungeons().zip(world.dungeons()) {
        let links = files.links(path);
        let name = |spot: turnkey_dungeon::Spot| {
            Spot::new(files.room_named(path, &dungeon.room(spot.room).name).unwrap(), spot.at)
        };
        assert_eq!(links.start, Some(name(dungeon.start)));
        assert_eq!(files.rooms(path).count(), dungeon.rooms.len());
        for real in &dungeon.rooms {
            let shown = plan.room(before, files.room_named(path, &real.name).unwrap()).unwrap();
            assert_eq!(shown.rect(), real.rect());
            real.rect()
                .points()
                .for_each(|at| assert_eq!(shown.tile(at), real.tile(at), "{at} in {}", real.name));
            let mut things: BTreeSet<_> =
                real.fixtures.iter().map(|(at, it)| (*at, kind_of(it))).collect();
            things.extend(real.doors.keys().map(|at| (*at, Kind::Door)));
            things.extend(real.enemies.keys().map(|at| (*at, Kind::Enemy)));
            things.extend(real.blocks.keys().map(|at| (*at, Kind::Block)));
            assert_eq!(
                BTreeSet::from_iter(shown.things(|_| true).iter().map(|it| (it.at, it.kind))),
                things
            );
            let ways =
                links.ways_in(&shown.path).iter().map(|way| (way.from.at, way.to.clone().unwrap()));
            assert_eq!(
                BTreeSet::from_iter(ways),
                real.exits().map(|(at, to)| (at, name(to))).collect()
            );
            for thing in shown.things(|_| true) {
                match (thing.kind, real.fixtures.get(&thing.at)) {
                    (Kind::Sign, Some(Fixture::Sign(text))) => {
                        assert_eq!(thing.keys.text("text").map(str::trim), Some(&**text))
                    }
                    (Kind::Enemy, _) => {
                        let path = real.posts.get(&thing.at).map(|post| post.round.clone());
                        assert_eq!(shown.path_of(&thing), path.unwrap_or_default());
                    }
                    _ => {}
                }
            }
        }
    }
}

/// How many ways have none that leads straight back. A reference that is not kept right makes more.
fn one_way_links(files: &Files) -> usize {
    let count =
        |links: Arc<Links>| links.ways.iter().filter(|way| links.partner(way).is_none()).count();
    files.dungeons().map(|dungeon| count(files.links(dungeon))).sum()
}

/// The comments and unknown keys of some files.
fn kept(desk: &Desk) -> BTreeSet<String> {
    let texts = desk.in_memory().into_values().map(|bytes| String::from_utf8(bytes).unwrap());
    let of_text = |text: String| {
        let lines = text
            .split(['\r', '\n'])
            .filter_map(|line| Some(line[line.find("# kept")?..].to_owned()));
        lines.chain(text.contains("is not known").then(String::new)).collect::<Vec<_>>()
    };
    texts.flat_map(of_text).collect()
}

fn check(make: impl Fn() -> Desk, seeds: u64, steps: usize, line_end: &str) {
    let scale = std::env::var("TURNKEY_FUZZ").ok().and_then(|it| it.parse().ok()).unwrap_or(1);
    for seed in 0..seeds * scale {
        let (mut desk, mut rng) = (make(), Rng::new(seed));
        let (on_disk, mut history) = (desk.on_disk(), vec![desk.in_memory()]);
        while history.len() <= steps {
            let Some(command) = command(&mut rng, desk.project.files()) else { continue };
            let (before, comments) = (desk.project.files().clone(), kept(&desk));
            let plan = match desk.project.plan(&command) {
                Err(refusal) if refusal.to_string().contains("text editor") => {
                    panic!("seed {seed}: {command:?}: {refusal}")
                }
                Err(_) => continue,
                Ok(plan) => plan,
            };
            if desk.project.apply(plan.clone()).unwrap().is_none() {
                continue;
            }
            println!("seed {seed}: {command:?}");
            match desk.read() {
                Ok(world) => compare(&plan, &before, &world),
                Err(errors) => {
                    let is_authors =
                        |error: &String| AUTHORS_ERRORS.iter().any(|words| error.contains(words));
                    let only_follows = matches!(
                        command,
                        Command::Rename(..)
                            | Command::Duplicate(_)
                            | Command::AddDesign { .. }
                            | Command::RemoveDesign { .. }
                    );
                    assert!(
                        !only_follows && errors.iter().all(is_authors),
                        "{}",
                        errors.join("\n")
                    );
                    desk.project.undo();
                    continue;
                }
            }
            assert!(
                matches!(command, Command::Delete(Subject::Room(_))) || kept(&desk) == comments
            );
            for text in
                desk.in_memory().into_values().map(|bytes| String::from_utf8(bytes).unwrap())
            {
                assert!(!text.replace(line_end, "").contains(['\r', '\n']), "{text:?}");
            }
            let copies =
                matches!(command, Command::Duplicate(_) | Command::Place { .. } | Command::Add(_));
            assert!(copies || one_way_links(desk.project.files()) <= one_way_links(&before));
            history.push(desk.in_memory());
            if history.len() == steps / 2 {
                desk.project.save().unwrap();
            }
        }
        for earlier in history.iter().rev().skip(1) {
            desk.project.undo().unwrap();
            assert!(desk.in_memory() == *earlier, "seed {seed}");
        }
        desk.project.save().unwrap();
        assert!(desk.on_disk() == on_disk, "seed {seed}");
        while desk.project.redo().is_some() {}
        assert!(Some(&desk.in_memory()) == history.last(), "seed {seed}");
    }
}

#[test]
fn random_edits_of_the_starter_load_as_shown_and_can_all_be_undone() {
    check(|| Desk::built_in("starter"), 3, 30, "\n");
}

#[test]
fn so_do_those_of_files_in_every_spelling_with_windows_line_ends() {
    check(|| Desk::dressed(AWKWARD, "\u{feff}", "\r\n"), 8, 25, "\r\n");
}

#[test]
fn so_do_those_of_numbered_maps_and_a_listing() {
    check(|| Desk::of(NUMBERED), 4, 25, "\n");
}

#[test]
fn so_do_those_of_the_built_in_world() {
    check(|| Desk::built_in("world"), 1, 8, "\n");
}
