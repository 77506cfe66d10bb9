//! Small Prison Architect saves, written here.

use serde_json::{Value, json};

use crate::desk::{Desk, assert_fault};

const SMALL: &str = r#"NumCellsX 12
NumCellsY 9
BEGIN Cells
    BEGIN "1 1" Mat BrickWall END
    BEGIN "2 1" Mat WoodenFloor Room.i 0 Room.u 7 END
    BEGIN "3 1" Mat Water Room.i 0 Room.u 6 END
    BEGIN "4 1" Mat Lava Room.i 1 Room.u 8 END
    BEGIN "5 1" Mat PerimeterFence END
    BEGIN "12 1" Mat Grass END
END
BEGIN Objects
    Size 3
    BEGIN "[i 0]" Type JailDoorLarge Pos.x 7.5 Pos.y 4.0 Or.x 1 Or.y -4.37114e-008 Mode LockedShut END
    BEGIN "[i 1]" Type Bed Pos.x 2.5 Pos.y 6 END
    BEGIN "[i 2]" Type DoorTimer Name "Al \"END\" Smith" END
END
BEGIN Rooms
    BEGIN "[i 0]" Id.i 0 Id.u 7 RoomType Shower END
    BEGIN "[i 1]" Id.i 1 Id.u 8 RoomType Kennel END
END
"#;

fn imported(text: impl AsRef<[u8]>) -> (Desk, Value) {
    let mut desk = Desk::new();
    desk.write("a.prison", text);
    let answer = desk.ask("open a.prison");
    (desk, answer)
}

#[track_caller]
fn check_refused(text: impl AsRef<[u8]>, place: &str, words: &str) {
    let desk = Desk::new();
    desk.write("a.prison", text);
    assert_fault(&desk.open("a.prison").unwrap_err()[0], place, words);
}

#[test]
fn tiles_keep_their_places() {
    let (mut desk, answer) = imported(SMALL);
    assert_eq!((&answer["size"], &answer["levels"]), (&json!([12, 9]), &json!(4)));
    let expected = [
        ("1,1", "material", json!("brick")),
        ("2,1", "floor", json!("wood")),
        ("2,1", "room", json!("showers")),
        ("3,1", "walkable", json!(false)),
        ("3,1", "room", json!(null)),
        ("5,1", "material", json!("fence")),
        ("7,3", "door", json!("jail")),
        ("7,4", "lock", json!("shut")),
        ("7,4", "axis", json!("y")),
        ("2,5", "object", json!("bed")),
    ];
    for (at, key, value) in expected {
        assert_eq!(desk.ask(&format!("tile {at}"))[key], value, "{key} at {at}");
    }
}

#[test]
fn people_come_with_their_names_and_timetable() {
    let person = r#"BEGIN "[i 3]" Type Prisoner Pos.x 1.5 Pos.y 1.5 BEGIN Bio Forname Al Surname Lee END END
        BEGIN "[i 4]" Type DogHandler Pos.x 9.9 Pos.y 2.1 END"#;
    let regime = r#"BEGIN Regime BEGIN Normal "[i 8]" Yard "[i 9]" FreeTime END END"#;
    let (mut desk, _) = imported(SMALL.replace("Size 3", person) + regime);
    let people = desk.ask("people")["people"].take();
    assert_eq!((&people[0]["name"], &people[0]["role"]), (&json!("Al Lee"), &json!("prisoner")));
    assert_ne!(people[0]["at"], json!([1, 1, 0]), "nobody stands in a wall");
    assert_eq!((&people[1]["role"], &people[1]["at"]), (&json!("guard"), &json!([9, 2, 0])));
    let hours = ["status", "tick 1200\nstatus", "tick 1200\nstatus"];
    assert_eq!(hours.map(|lines| desk.ask(lines)["activity"].take()), ["yard", "free", "lockup"]);
}

#[test]
fn the_warnings_name_all_that_was_left_out() {
    let warnings = imported(SMALL).1["warnings"].to_string();
    for words in ["Kennel ×1", "DoorTimer ×1", "Lava ×1", "outside the map ×1", "room is missing"]
    {
        assert!(warnings.contains(words), "{words} is not in {warnings}");
    }
}

#[test]
fn left_out_counts_the_objects_people_and_rooms_by_their_own_names() {
    let workmen = r#"BEGIN "[i 3]" Type Workman END BEGIN "[i 4]" Type Workman END"#;
    assert_eq!(
        imported(SMALL.replace("Size 3", workmen)).1["left_out"],
        json!({ "DoorTimer": 1, "Kennel": 1, "Workman": 2 })
    );
}

#[test]
fn the_names_of_later_versions_are_known() {
    let cases = [
        ("JailDoorLarge", "JailDoorLargeRed", "7,3", "door", json!("jail")),
        ("JailDoorLarge", "DoubleStaffDoor", "7,3", "door", json!("staff")),
        ("JailDoorLarge", "SaloonDoor", "7,3", "door", json!("plain")),
        ("JailDoorLarge", "FenceGateGuard", "7,4", "door", json!("staff")),
        ("Type Bed", "Type BunkBed", "2,5", "object", json!("bed")),
        ("BrickWall", "WallMaxSec", "1,1", "material", json!("concrete")),
        ("BrickWall", "FenceAndGrass", "1,1", "material", json!("fence")),
        ("BrickWall", "CollapsedWall", "1,1", "walkable", json!(true)),
        ("BrickWall", "WaterLarge", "1,1", "walkable", json!(false)),
        ("Type Shower", "Type SuperiorCell", "2,1", "room", json!("cell")),
    ];
    for (old, new, at, key, value) in cases {
        assert_eq!(
            imported(SMALL.replace(old, new)).0.ask(&format!("tile {at}"))[key],
            value,
            "{new}"
        );
    }
}

#[test]
fn a_room_with_no_type_is_a_cell_if_someone_lives_in_it_and_is_otherwise_counted() {
    let untyped = SMALL.replace("RoomType Shower", "");
    assert_eq!(imported(&untyped).1["left_out"]["Room"], 1);
    let tenant = r#"BEGIN "[i 3]" Type Prisoner Cell.i 0 Cell.u 7 END"#;
    assert_eq!(imported(untyped.replace("Size 3", tenant)).0.ask("tile 2,1")["room"], "cell");
}

#[test]
fn a_save_reads_the_same_however_it_was_written() {
    let written = [
        format!("\u{feff}{}", SMALL.replace('\n', "\r\n")).into_bytes(),
        SMALL.replace('\n', " ").into_bytes(),
        SMALL.replace(' ', "\t").into_bytes(),
        SMALL.replace(' ', "\u{a0}").into_bytes(),
        SMALL.replace("Mat ", "\"Mat\" ").replace("Cells\n", "\"Cells\"\n").into_bytes(),
        SMALL.replace("Smith\"", "Smith\" Path \"C:\\saves\\\"\n").into_bytes(),
        [b"Warden Andr\xe9\n", SMALL.as_bytes()].concat(),
    ];
    let read = |bytes: &[u8]| {
        let (desk, answer) = imported(bytes);
        (desk.prison().hash(), answer)
    };
    for (number, bytes) in written.iter().enumerate() {
        assert_eq!(read(bytes), read(SMALL.as_bytes()), "number {number}");
    }
}

#[test]
fn a_damaged_save_is_refused_with_its_place_and_cause() {
    check_refused("", "1:1", "not a Prison Architect save");
    check_refused(SMALL.replace("X 12", "X 5000"), "1:11", "from 8 to 1024");
    check_refused(SMALL.replace("\"2 1\"", "\"2\""), "5:12", "its x and y");
    check_refused(SMALL.replace("2.5", "NaN"), "14:34", "Pos.x must be a number");
    check_refused(SMALL.replace("Mat Water", "Mat"), "6:37", "`6` has no value");
    check_refused(format!("{SMALL}END"), "21:1", "has no BEGIN");
    check_refused(SMALL.strip_suffix("END\n").unwrap(), "17:7", "`Rooms` has no END");
    check_refused(SMALL.replace("\"2 1\"", "\"2 1"), "5:11", "never closed");
    check_refused("BEGIN a\n".repeat(100_000), "66:1", "nested 64 deep");
    check_refused(b"\xff\xfeN\0u\0", "1:1", "UTF-16");
}

#[test]
fn a_save_cut_short_inside_a_block_is_always_refused() {
    let desk = Desk::new();
    for length in SMALL.find("Cells\n").unwrap()..SMALL.find("D\nBEGIN Objects").unwrap() {
        std::fs::write(desk.path("a.prison"), &SMALL[..length]).unwrap();
        assert!(desk.open("a.prison").is_err(), "at {length} bytes");
    }
}
