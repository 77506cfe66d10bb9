//! The public test data: real Prison Architect saves, and a script with its answers.

use std::path::PathBuf;

use serde_json::Value;
use turnkey_files::{Opened, Opening, Save, open};

use crate::desk::{Desk, prison_of};

fn data(name: &str) -> PathBuf {
    let beside_the_checkout = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data");
    PathBuf::from(std::env::var_os("TURNKEY_DATA").unwrap_or(beside_the_checkout.into())).join(name)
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
        assert!(about(room).is_some_and(|line| line.contains("Open to the")), "{warnings:#?}");
    }
    assert!(["No table", "No bench"].iter().all(|lack| about("canteen").unwrap().contains(lack)));
}
