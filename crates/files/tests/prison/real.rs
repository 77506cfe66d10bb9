//! The public test data: real Prison Architect saves, and a script with its answers.

use std::path::PathBuf;

use serde_json::Value;
use turnkey_files::{Opened, Opening, Save, open};
use turnkey_prison::{Need, Tick};

use crate::desk::{Desk, prison_of};
use crate::routine::check_attendance;

fn data(name: &str) -> PathBuf {
    let beside_the_checkout = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data");
    PathBuf::from(std::env::var_os("TURNKEY_DATA").unwrap_or(beside_the_checkout.into())).join(name)
}

/// A desk on which a real prison is open.
fn opened(name: &str) -> Desk {
    Desk::after(&format!("open \"{}\"", data(&format!("prison-architect/{name}.prison")).display()))
}

fn import(name: &str) -> Opened {
    open(&data(&format!("prison-architect/{name}.prison")), &Opening::default()).unwrap()
}

/// An answer with only the fields of the expected one, and no problems about furniture.
fn trimmed(answer: &Value, expected: &Value) -> Value {
    let Some(fields) = expected.as_object() else { return answer.clone() };
    let mut answer: Value = fields.keys().map(|key| (key.clone(), answer[key].clone())).collect();
    for room in answer.get_mut("rooms").and_then(Value::as_array_mut).into_iter().flatten() {
        let problems = room["problems"].as_array_mut().unwrap();
        problems.retain(|problem| !problem.as_str().unwrap().starts_with("missing:"));
        room.as_object_mut()
            .unwrap()
            .retain(|key, _| ["type", "at", "tiles", "problems"].contains(&key.as_str()));
    }
    answer
}

#[test]
#[ignore = "needs the public test data"]
fn the_rooms_example_gives_its_answers() {
    let read = |name| std::fs::read_to_string(data("../examples").join(name)).unwrap();
    let (answers, expected) = (Desk::new().answers(&read("rooms.tk")), read("rooms.jsonl"));
    assert_eq!(answers.len(), expected.lines().count());
    for (answer, expected) in answers.iter().zip(expected.lines()) {
        let expected = serde_json::from_str(expected).unwrap();
        assert_eq!(trimmed(answer, &expected), expected);
    }
}

#[test]
#[ignore = "needs the public test data"]
fn every_real_prison_opens_at_its_size_and_survives_a_save() {
    let small = ["jasondew_full", "jasondew_sample", "samuallb_sample", "webdestroya_planned"];
    let sizes = small.map(|name| (name, (100, 80))).into_iter();
    for (name, size) in sizes.chain([("webdestroya_full", (200, 160))]) {
        let prison = prison_of(import(name).game);
        assert_eq!((prison.site().extent().width(), prison.site().extent().height()), size);
        let loaded = Save::load_bytes(name, &Save::from(&prison).to_bytes().unwrap()).unwrap();
        assert!(prison_of(loaded).snapshot() == prison.snapshot(), "{name}");
    }
}

fn career(name: &str, unlock: bool) -> Opened {
    let mut opening = Opening::default();
    (opening.career, opening.unlock) = (true, unlock);
    open(&data(&format!("prison-architect/{name}.prison")), &opening).unwrap()
}

#[test]
#[ignore = "needs the public test data"]
fn a_career_keeps_nine_tenths_of_each_prisons_objects_rooms_and_staff() {
    let passing = "Box Stack Garbage Rubble Log Concrete Steel SheetMetal FoodTrayDirty PrisonerUniform DirtyPrisonerUniform SupplyTruck Workman Visitor Prisoner";
    let staff = "Guard Cook Doctor Janitor Gardener Warden Chief Accountant Foreman Psychologist Lawyer DogHandler Dog";
    for name in [
        "jasondew_full",
        "jasondew_sample",
        "samuallb_sample",
        "webdestroya_planned",
        "webdestroya_full",
    ] {
        let text = String::from_utf8_lossy(
            &std::fs::read(data(&format!("prison-architect/{name}.prison"))).unwrap(),
        )
        .into_owned();
        let words: Vec<_> = text.split_whitespace().collect();
        let is_in = |list: &str, name: &str| list.split(' ').any(|it| it == name);
        let things: Vec<_> = words
            .windows(5)
            .filter(|it| it[0] == "Id.u" && it[2] == "Type")
            .map(|it| it[3])
            .filter(|it| !is_in(passing, it))
            .collect();
        let rooms = words.windows(2).filter(|it| it[0] == "RoomType").map(|it| it[1]).collect();
        let (people, objects): (Vec<_>, Vec<_>) =
            things.into_iter().partition(|it| is_in(staff, it));
        let left_out = career(name, false).import.unwrap().left_out;
        for names in [objects, rooms, people] {
            // Loose garbage has the name of the room for it.
            let lost: u32 = left_out
                .iter()
                .filter(|(it, _)| names.contains(&it.as_str()) && *it != "Garbage")
                .map(|(_, count)| count)
                .sum();
            println!("{name}: {lost} of {} lost", names.len());
            assert!(10 * lost as usize <= names.len(), "{name}: {left_out:?}");
        }
    }
}

#[test]
#[ignore = "needs the public test data"]
fn the_full_prisons_run_for_three_days_as_careers() {
    for (name, unlock) in
        [("jasondew_full", false), ("webdestroya_full", false), ("webdestroya_full", true)]
    {
        crate::import_career::assert_runs_for_three_days(prison_of(career(name, unlock).game));
    }
}

#[test]
#[ignore = "needs the public test data"]
fn the_full_prisons_have_the_rooms_that_a_separate_flood_fill_found() {
    let counts = |name| {
        let rooms = prison_of(import(name).game).rooms().all();
        ["cell", "solitary", "showers", "yard", "canteen", "kitchen", "infirmary", "common_room"]
            .map(|kind| rooms.iter().filter(|room| room.kind.name() == kind).count())
    };
    assert_eq!(counts("webdestroya_full"), [295, 22, 9, 5, 4, 1, 2, 3]);
    assert_eq!(counts("jasondew_full"), [25, 6, 1, 1, 1, 1, 1, 1]);
}

#[test]
#[ignore = "needs the public test data"]
fn the_warnings_say_which_rooms_need_doors_and_furniture() {
    let warnings = import("jasondew_full").warnings;
    let about = |room| warnings.iter().find(|line| line.starts_with(&format!("The {room} at")));
    for room in ["canteen", "showers", "common room"] {
        assert!(about(room).is_some_and(|line| line.contains("Shares its space")), "{warnings:#?}");
    }
    assert!(["No table", "No bench"].iter().all(|lack| about("canteen").unwrap().contains(lack)));
}

#[test]
#[ignore = "needs the public test data"]
fn webdestroyas_prisoners_and_a_hundred_more_keep_its_timetable() {
    for more in [0, 100] {
        let mut desk = opened("webdestroya_full");
        assert_eq!(
            desk.ask(&format!("spawn prisoner 137,51 {more}\nstatus"))["prisoners"],
            7 + more
        );
        let mut prison = desk.prison();
        check_attendance(&mut prison, 2 * Tick::DAY, |prison| {
            assert!(prison.status().needs[Need::Food as usize].1 < 70);
        });
    }
}

#[test]
#[ignore = "needs the public test data"]
fn the_beds_behind_locked_doors_are_pointed_out() {
    let mut desk = opened("webdestroya_full");
    let about_beds = |desk: &mut Desk| -> Vec<Value> {
        let alerts = desk.ask("status")["alerts"].as_array().unwrap().clone();
        alerts.into_iter().filter(|alert| alert["kind"] == "beds").collect()
    };
    let alerts = about_beds(&mut desk);
    assert_eq!(alerts.iter().map(|alert| alert["count"].as_u64().unwrap()).sum::<u64>(), 207);
    assert!(
        import("webdestroya_full").warnings.iter().any(|line| line.starts_with("49 beds cannot"))
    );
    for alert in alerts {
        desk.answers(&format!("lock {},{} normal", alert["at"][0], alert["at"][1]));
    }
    assert_eq!(about_beds(&mut desk), [] as [Value; 0], "one door each is enough");
}

#[test]
#[ignore = "needs the public test data"]
fn following_the_advice_in_jasondews_prison_gets_everyone_fed() {
    let mut desk = opened("jasondew_full");
    let advice = |desk: &mut Desk| {
        let alerts = desk.ask("status")["alerts"].as_array().unwrap().clone();
        let about_food = |alert: &&Value| alert["headline"].as_str().unwrap().contains("hungry");
        alerts.iter().find(about_food).map(|alert| alert["fix"].to_string())
    };
    let steps = [
        ("Divide them with a wall or door", "demolish 73,50 74,50\ndoor 73,50\ndoor 74,50"),
        ("Place a table", "place 68,49 table"),
        ("Place a bench", "place 68,48 bench\nplace 68,46 bench\nplace 68,44 bench"),
    ];
    for (words, lines) in steps {
        let advice = advice(&mut desk).unwrap();
        assert!(advice.contains(words), "{advice}");
        desk.answers(lines);
    }
    let (mut prison, mut fed) = (desk.prison(), std::collections::BTreeSet::new());
    while prison.now().0 < Tick::DAY {
        (0..5 * Tick::MINUTE).for_each(|_| prison.tick());
        fed.extend(prison.people().filter(|it| it.doing() == "eating").map(|it| it.id()));
    }
    assert_eq!(fed.len(), 32);
    assert!(prison.alerts().iter().all(|alert| !alert.headline.contains("hungry")));
}
