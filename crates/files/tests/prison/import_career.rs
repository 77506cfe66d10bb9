//! Prison Architect saves that are opened as careers. They are drawn here as text.

use std::fmt::Write;

use serde_json::{Value, json};
use turnkey_prison::{Diagnostics, IncidentKind, Need, Prison, Tick};

use crate::desk::Desk;

/// `#` is a wall, `%` a fence and `+` a door. A letter is a room: a cell, a canteen (d), a kitchen,
/// showers, a yard or storage (t). The canteen and the showers meet at a doorway with no door.
const PLAN: &str = "
    ........................
    .#####################..
    .#cc#cc#kkkk#dddddddd#..
    .#cc#cc#kkkk+dddddddd#..
    .#cc#cc#kkkk#dddddddd#..
    .#+##+###+###dddddddd#..
    .+..........+dddddddd#..
    .####+##########.#####..
    .%yyyyyyy%tttt#ssssss#..
    .%yyyyyyy%tttt#ssssss#..
    .%yyyyyyy%tttt########..
    .%yyyyyyy%%+%%%.........
    .%%%%%%%%%..............
    ........................
    ........................
    ........................
    ........................";
const ROOMS: [(char, &str); 6] = [
    ('c', "Cell"),
    ('d', "Canteen"),
    ('k', "Kitchen"),
    ('s', "Shower"),
    ('y', "Yard"),
    ('t', "Storage"),
];
/// The first bed stands in its cell's doorway, and the canteen has nowhere to sit.
const THINGS: &str = "Bed 2.5 4; Toilet 3.5 2.5; Bed 6.5 3; Toilet 5.5 2.5; Cooker 9 2.5; Fridge 11 2.5; ServingTable 15.5 2.5
    ShowerHead 20.5 9.5; Drain 20.5 9.5; Light 15.5 4.5; Window 2.5 1.5; Tree 22.5 15.5; PowerStation 17.5 13.5; WaterPumpStation 13.5 14.5
    Cook 9.5 4.5; Guard 8.5 6.5; Warden 7.5 6.5; DogHandler 6.5 6.5; Dog 6.5 6.5; Workman 0.5 0.5";
const REST: &str = r#"TimeIndex 21688.0
    BEGIN Finance Balance 1.31856e+06 END
    BEGIN Research BEGIN Cctv Progress 1.00000 END BEGIN Education Progress 0.5 END END
    BEGIN Electricity BEGIN "19 13" END BEGIN "20 13 1" END END
    BEGIN Water BEGIN "11 14" PipeType 2 END END
    BEGIN Patrols BEGIN "4 6" END BEGIN "2 6" END BEGIN "3 6" END BEGIN Stations END END
    BEGIN Sectors BEGIN Sectors
        BEGIN "[i 0]" TopLeft.x 7 TopLeft.y 1 BottomRight.x 12 BottomRight.y 5 Centre.x 9.5 Centre.y 3.5 Zone StaffOnly END
        BEGIN "[i 1]" TopLeft.x 1 TopLeft.y 7 BottomRight.x 9 BottomRight.y 12 Centre.x 5.5 Centre.y 9.5 Zone MinSecOnly
            BEGIN Stations BEGIN "[i 0]" END BEGIN "[i 1]" END END END
    END END
    BEGIN Regime
        BEGIN Normal "[i 8]" Eat "[i 9]" Shower "[i 10]" Yard "[i 13]" Eat "[i 14]" FreeTime "[i 15]" FreeTime "[i 19]" Eat END
        BEGIN MaxSec "[i 8]" Unspecified "[i 9]" Yard "[i 10]" Unspecified "[i 13]" Eat "[i 14]" FreeTime "[i 19]" Unspecified END
    END"#;
const PRISONERS: &str = r#"BEGIN "[i 0]" Type Prisoner Pos.x 9.5 Pos.y 3.5 Category MaxSec Cell.i 99 Cell.u 0
        BEGIN Bio Forname Al Surname Lee Sentence 24 Served 10.5 END
        BEGIN Needs BEGIN Needs BEGIN "[i 0]" Type Food Charge 41.2 END BEGIN "[i 1]" Type Bowels Charge 33 END BEGIN "[i 2]" Type Bladder END END END
    END
    BEGIN "[i 1]" Type Prisoner Pos.x 4.5 Pos.y 6.5 Category MinSec END"#;

fn save(things: &str) -> String {
    let (mut cells, mut objects) = (String::new(), PRISONERS.to_owned());
    let rows = (0..).zip(PLAN.split_whitespace());
    for (x, y, symbol) in
        rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, it)| (x, y, it)))
    {
        let keys = match symbol {
            '#' => "Mat BrickWall".into(),
            '%' => "Mat Fence".into(),
            '.' | '+' => String::new(),
            _ => format!("Mat ConcreteFloor Room.i {} Room.u 0", symbol as u8),
        };
        writeln!(cells, r#"BEGIN "{x} {y}" {keys} END"#).unwrap();
        if symbol == '+' {
            let (kind, mode) = (
                if x == 1 { "StaffDoor" } else { "JailDoor" },
                if y == 11 { "Mode LockedShut" } else { "" },
            );
            writeln!(objects, "\nBEGIN door Type {kind} Pos.x {x}.5 Pos.y {y}.5 {mode} END")
                .unwrap();
        }
    }
    for words in things.split([';', '\n']).map(|it| it.split_whitespace().collect::<Vec<_>>()) {
        writeln!(
            objects,
            "BEGIN thing Type {} Pos.x {} Pos.y {} END",
            words[0], words[1], words[2]
        )
        .unwrap();
    }
    let rooms = ROOMS
        .map(|(symbol, name)| format!("BEGIN room Id.i {} RoomType {name} END ", symbol as u8))
        .concat();
    format!(
        "NumCellsX 24 NumCellsY 17 BEGIN Cells {cells} END BEGIN Objects {objects} END BEGIN Rooms {rooms} END {REST}"
    )
}

fn opened(things: &str, options: &str) -> (Desk, Value) {
    let mut desk = Desk::new();
    desk.write("a.prison", save(things));
    let answer = desk.ask(&format!("open a.prison {options}"));
    (desk, answer)
}

/// The places of the changes that have these words.
fn changed(answer: &Value, words: &str) -> Vec<Value> {
    let changes = answer["changes"].as_array().unwrap().iter();
    changes
        .filter(|it| it["what"].as_str().unwrap().contains(words))
        .map(|it| it["at"].clone())
        .collect()
}

/// Nobody starves or dies and there is no riot, with no command given.
#[track_caller]
pub(crate) fn assert_runs_for_three_days(mut prison: Prison) {
    for hour in 0..72 {
        (0..Tick::HOUR).for_each(|_| prison.tick());
        let is_starving = |it: &turnkey_prison::PersonRef| {
            it.record().is_some_and(|it| it.needs[Need::Food as usize].1 >= 90)
        };
        let starving: Vec<_> =
            prison.people().filter(is_starving).map(|it| (it.at(), it.doing())).collect();
        let is_rioting = prison.incidents().any(|it| it.kind == IncidentKind::Riot);
        assert!(
            starving.is_empty() && !is_rioting && prison.status().deaths == 0,
            "after {hour} hours: {starving:?} {:#?}",
            prison.alerts()
        );
    }
    assert_eq!(prison.validate(), Ok(()));
}

#[test]
fn a_career_keeps_the_date_the_money_the_research_and_the_timetables() {
    let (mut desk, answer) = opened(THINGS, "career");
    assert_eq!(answer["left_out"], json!({ "Workman": 1 }));
    let status = desk.ask("status");
    assert_eq!(
        json!([status["rules"], status["day"], status["time"], status["money"]]),
        json!([2, 16, "01:28", 1_318_560])
    );
    let hours = |risk: &str| [8, 9, 10].map(|hour| status["regimes"][risk][hour].clone());
    assert_eq!([hours("low"), hours("high")], [["eat", "shower", "yard"], ["eat", "yard", "yard"]]);
    let topics = desk.ask("topics")["topics"].as_array().unwrap().clone();
    let done: Vec<_> =
        topics.iter().filter(|it| it["state"] == "done").map(|it| it["topic"].clone()).collect();
    assert_eq!(done, ["administration", "cameras", "dogs"]);
}

#[test]
fn a_prisoner_keeps_their_risk_sentence_and_needs() {
    let (mut desk, _) = opened(THINGS, "career");
    let al = desk.ask("people")["people"][0].take();
    assert_eq!(
        json!([
            al["name"],
            al["risk"],
            al["sentence_days"],
            al["needs"]["food"],
            al["needs"]["toilet"]
        ]),
        json!(["Al Lee", "high", 24, 41, 33])
    );
    let prison = desk.prison();
    let release = prison.people().next().unwrap().record().unwrap().release;
    assert_eq!(release.since(prison.now()), 27 * Tick::DAY / 2);
}

#[test]
fn lines_sectors_posts_and_patrols_come_over() {
    let (mut desk, _) = opened(THINGS, "career");
    for (at, key, value) in [
        ("20,13", "cable", json!(true)),
        ("11,14", "pipe", json!(true)),
        ("11,4", "sector", json!("staff")),
        ("2,2", "fitting", json!("window")),
    ] {
        assert_eq!(desk.ask(&format!("tile {at}"))[key], value, "{at}");
    }
    let beats = desk.ask("patrols")["patrols"].take();
    assert_eq!(json!([beats[0]["wanted"], beats[1]["stops"]]), json!([2, [[2, 6, 0], [4, 6, 0]]]));
}

#[test]
fn each_difference_of_the_rules_is_mended_and_listed_with_its_place() {
    let (mut desk, answer) = opened(THINGS, "career");
    assert_eq!(changed(&answer, "Put a door"), [json!([16, 7, 0])]);
    for words in [
        "Replaced the fence",
        "Moved the bed",
        "Added the table",
        "Added the bench",
        "Connected the kitchen",
        "hour to sleep",
        "between high risks and the yard",
    ] {
        assert!(!changed(&answer, words).is_empty(), "{words}: {:#}", answer["changes"]);
    }
    let rooms = desk.ask("rooms")["rooms"].as_array().unwrap().clone();
    assert!(rooms.iter().all(|room| room["problems"] == json!([])), "{rooms:#?}");
    assert_runs_for_three_days(desk.prison());
}

#[test]
fn more_machines_than_a_generator_feeds_get_another() {
    let presses =
        (0..9).map(|it| format!("; WorkshopPress {}.5 {}.5", 1 + it % 3 * 3, 13 + it / 3));
    let (desk, answer) = opened(&(THINGS.to_owned() + &presses.collect::<String>()), "career");
    assert_eq!(changed(&answer, "Added a generator").len(), 1);
    assert_eq!(desk.prison().site().lacking(turnkey_prison::Utility::Power).count(), 0);
}

#[test]
fn locked_doors_are_listed_and_can_be_unlocked() {
    assert_eq!(opened(THINGS, "career").1["locked"], json!([[11, 11, 0]]));
    let (mut desk, answer) = opened(THINGS, "unlock career");
    assert_eq!(
        (&answer["locked"], &desk.ask("tile 11,11")["lock"]),
        (&json!([]), &json!("normal"))
    );
}

#[test]
fn a_plain_open_is_a_sandbox_of_rule_set_1_with_nothing_mended() {
    let (mut desk, answer) = opened(THINGS, "");
    let status = desk.ask("status");
    assert_eq!(
        json!([status["rules"], status["money"], status["day"], answer["changes"]]),
        json!([1, null, 1, []])
    );
    assert_eq!(answer["left_out"]["Light"], 1);
}

#[test]
fn an_imported_career_is_saved_exported_and_rewound_like_any_other() {
    let (mut desk, _) = opened(THINGS, "career");
    let hash = desk.ask("tick 1500\nhash");
    assert_eq!(desk.ask("tick 1500\nrewind 1500\nhash"), hash);
    assert_eq!(desk.ask("save a.tksave\nexport a.tk\nopen a.tk\nhash"), hash);
    assert_eq!(desk.ask("open a.tksave\nhash"), hash);
}
