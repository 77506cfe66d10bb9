//! The script lines about people, routes and time.

use serde_json::{Value, json};

use crate::desk::Desk;

/// Two halves and a staff door, with a floor upstairs.
const HALVES: &str =
    "new 12x8 levels 2\nwall 5,0 5,7\ndoor 5,3 staff\nfloor 0,0,1 3,3,1\nstairs 1,1";

fn fields<const N: usize>(answer: &Value, keys: [&str; N]) -> Value {
    json!(keys.map(|key| answer.get(key).expect(key))[..])
}

#[test]
fn spawn_and_hire_answer_with_ids_that_are_never_used_again() {
    let answers = Desk::after(HALVES).answers(
        "spawn prisoner 0,0 2\nHIRE Cook 2,2,1\nfire 3\nspawn visitor 0,0\nspawn guard 0,0 0",
    );
    let ids = [0, 1, 3, 4].map(|line| &answers[line]["ids"]);
    assert_eq!(json!(ids), json!([[1, 2], [3], [4], []]));
}

#[test]
fn people_lists_where_everyone_is_and_why_they_are_stuck() {
    let mut desk = Desk::after(HALVES);
    assert_eq!(desk.ask("people"), json!({ "people": [] }));
    let answer =
        desk.ask("level 1\nspawn prisoner 2,2\nhire guard 2,2\nsend all 9,3,0\ntick 100\npeople");
    let [prisoner, guard] = [0, 1]
        .map(|index| fields(&answer["people"][index], ["id", "role", "at", "doing", "stuck"]));
    assert_eq!(
        prisoner,
        json!([
            1,
            "prisoner",
            [2, 2, 1],
            "walking to 9,3, as told",
            "no route: the staff door at 5,3"
        ])
    );
    assert_eq!(guard, json!([2, "guard", [9, 3, 0], "waiting at 9,3, as told", null]));
    assert_eq!(desk.ask("status")["stuck"], 1);
    assert_eq!(desk.ask("release 1\nstatus")["stuck"], 0);
}

#[test]
fn someone_sent_to_a_wall_or_a_void_is_stuck_with_the_reason() {
    for (goal, reason) in [("5,0", "the wall at 5,0"), ("8,2,1", "the missing floor at 8,2,1")] {
        let answer = Desk::after(HALVES).ask(&format!("hire guard 0,0\nsend 1 {goal}\npeople"));
        assert_eq!(answer["people"][0]["stuck"], format!("no route: {reason}"));
    }
}

#[test]
fn status_gives_the_clock_the_counts_and_nine_needs() {
    let keys =
        ["tick", "day", "time", "activity", "prisoners", "staff", "stuck", "escaped", "money"];
    let mut desk = Desk::after(HALVES);
    let status = desk.ask("status");
    assert_eq!(fields(&status, keys), json!([0, 1, "08:00", "eat", 0, 0, 0, 0, null]));
    let needs = [
        "food",
        "sleep",
        "toilet",
        "hygiene",
        "exercise",
        "recreation",
        "family",
        "safety",
        "freedom",
    ];
    assert_eq!(fields(&status["needs"], needs), json!([0; 9][..]));

    let status = desk
        .ask("tick 19219\nspawn prisoner 0,0 3\nspawn visitor 0,0\nhire cook 0,0\ntick 1\nstatus");
    assert_eq!(fields(&status, keys), json!([19220, 2, "00:01", "sleep", 3, 1, 0, 0, null]));
    assert!(status["needs"]["food"].as_u64() > Some(0));
    assert!(desk.ask("new 8 career\nstatus")["money"].as_i64() > Some(0));
}

#[test]
fn a_regime_leaves_out_its_last_hour_and_may_wrap() {
    let hours_of_yard = |span: &str| {
        let status =
            Desk::after("new 8\nregime 0-24 work").ask(&format!("regime {span} yard\nstatus"));
        (0..24).filter(|hour| status["regime"][hour] == "yard").collect::<Vec<usize>>()
    };
    assert_eq!(hours_of_yard("8-10"), [8, 9]);
    assert_eq!(hours_of_yard("22-2"), [0, 1, 22, 23]);
    assert_eq!(
        [hours_of_yard("23-0"), hours_of_yard("23-24"), hours_of_yard("24-1")],
        [[23], [23], [0]]
    );
    assert_eq!([hours_of_yard("0-24").len(), hours_of_yard("5-5").len()], [24, 0]);
}

#[test]
fn a_path_has_both_ends_and_follows_the_step_rule() {
    let mut desk = Desk::after(HALVES);
    assert_eq!(desk.ask("path 2,2 2,2"), json!({ "length": 0.0, "steps": [[2, 2, 0]] }));
    assert_eq!(
        desk.ask("path 0,0 1,1,1"),
        json!({ "length": 4.414, "steps": [[0, 0, 0], [1, 1, 0], [1, 1, 1]] })
    );
    assert_eq!(desk.ask("path 4,2 6,4")["length"], 4.0, "no diagonal passes a door");
    for ends in ["0,0 5,0", "5,0 5,0", "0,0 40,40", "-1,0 0,0", "0,0 8,2,1"] {
        assert_eq!(desk.ask(&format!("path {ends}"))["length"], Value::Null, "{ends}");
    }
}

#[test]
fn a_path_keeps_to_the_table_of_doors_and_locks() {
    let cases = [
        ("plain", "normal", 3),
        ("jail", "normal", 2),
        ("staff", "normal", 1),
        ("plain", "shut", 0),
        ("staff", "open", 3),
    ];
    for (kind, lock, admitted) in cases {
        let mut desk = Desk::after(&format!("{HALVES}\ndoor 5,3 {kind}\nlock 5,3 {lock}"));
        for (rank, walker) in [(0, ""), (0, "as guard"), (1, "as prisoner"), (2, "as runaway")] {
            let length = desk.ask(&format!("path 4,3 6,3 {walker}"))["length"].take();
            assert_eq!(length.is_number(), rank < admitted, "{kind} {lock} {walker}");
        }
    }
}

#[test]
fn an_order_that_cannot_be_carried_out_says_why_and_changes_nothing() {
    let cases = [
        ("spawn prisoner 5,0", "nobody can stand at 5,0"),
        ("spawn prisoner 9,7,1", "nobody can stand"),
        ("spawn prisoner 12,0", "outside the map"),
        ("spawn prisoner 0,0 200001", "0 to 200000"),
        ("spawn prisoner 0,0 200000", "at most 200,000"),
        ("spawn jester 0,0", "jester"),
        ("hire prisoner 0,0", "staff role"),
        ("fire 1", "only staff"),
        ("fire 2", "nobody with the id 2"),
        ("send 1+2 0,0", "nobody with the id 2"),
        ("send all 0,8", "outside the map"),
        ("release 0", "a person's id"),
        ("lock 5,2 shut", "no door at 5,2"),
        ("lock 5,3 ajar", "ajar"),
        ("regime 8-25 eat", "0 to 24"),
        ("regime 8 eat", "FROM-TO"),
        ("regime 8-9 nap", "nap"),
        ("path 0,0 1,1 as cook", "cook"),
    ];
    let mut desk = Desk::after(&format!("{HALVES}\nspawn prisoner 0,0"));
    let before = desk.ask("hash");
    for (line, words) in cases {
        let fault = desk.fault(line).to_string();
        assert!(fault.contains(words), "{fault}");
        assert_eq!(desk.ask("hash"), before, "{line}");
    }
    assert!(
        desk.fault("new 8 career\nspawn guard 0,0").to_string().contains("only in the sandbox")
    );
}

#[test]
fn an_order_that_changes_nothing_is_no_error() {
    let answers =
        Desk::after(HALVES).answers("send all 0,0\nrelease all\nlock 5,3 normal\nregime 8-9 eat");
    assert!(answers.iter().all(|answer| answer["changed"] == 0), "{answers:?}");
}
