//! The script lines about power and water, research, programmes and events.

use serde_json::json;

use crate::desk::{Desk, assert_fault};

const KITCHEN: &str = "new 32 rules 2\nwall 1,1 9,9\ndoor 5,9\nfill 2,2 kitchen\nplace 2,2 cooker\nplace 5,2 toilet\nplace 20,2 generator\nplace 20,6 pump";

#[test]
fn a_tile_tells_its_lines_and_whether_its_object_is_supplied() {
    let mut desk = Desk::after(KITCHEN);
    let supply = |desk: &mut Desk, at| {
        let tile = desk.ask(&format!("tile {at}"));
        json!([tile["cable"], tile["pipe"], tile["powered"], tile["watered"]])
    };
    assert_eq!(supply(&mut desk, "2,2"), json!([false, false, false, null]));
    assert_eq!(
        desk.ask("cable 12,2 20,2\ntile 2,2")["lacks"],
        json!(["the cooker has no power: the cable ends at 12,2"])
    );
    assert_eq!(desk.ask("preview connect 3,3"), desk.ask("connect 3,3"));
    assert_eq!(supply(&mut desk, "5,2"), json!([false, false, null, true]));
    assert_eq!(supply(&mut desk, "20,2"), json!([true, false, null, null]));
    let networks = &desk.ask("networks")["networks"];
    assert_eq!(
        [&networks[0]["load"], &networks[0]["capacity"], &networks[1]["load"]],
        [18, 100, 1]
    );
    desk.answers("demolish 0,0 31,31 pipe");
    assert_eq!(supply(&mut desk, "5,2"), json!([false, false, null, false]));
}

#[test]
fn topics_events_and_programmes_are_listed_and_a_misspelt_one_gets_a_hint() {
    let mut desk = Desk::after("new 16 career rules 2\nresearch dogs");
    let topics = desk.ask("topics")["topics"].as_array().unwrap().clone();
    let state = |name| topics.iter().find(|it| it["topic"] == name).unwrap()["state"].clone();
    assert_eq!(["administration", "dogs", "faith"].map(state), ["current", "queued", "open"]);
    assert_eq!(desk.ask("place 3,3 dog_crate")["skipped"], json!({ "not_researched": 1 }));
    assert_fault(&desk.fault("research dog"), "1:10", "dogs");
    assert_eq!(desk.ask("programmes")["programmes"][0]["seats"], 0);
    let event = &desk.ask(&format!("{KITCHEN}\nevent power_cut\nevents"))["events"][0];
    assert_eq!([&event["event"], &event["stage"]], ["power_cut", "announced"]);
}

#[test]
fn a_saved_scenario_has_the_very_content_of_the_campaign() {
    let desk = Desk::after("scenario fallow_field\nsave a.tksave\nopen a.tksave");
    assert_eq!(desk.prison().content(), turnkey_files::mods::campaign());
}

#[test]
fn a_metal_detector_finds_nothing_without_power() {
    let finds = ["", "place 24,3 generator\nconnect 10,11"].map(|power| {
        let script = format!(
            "new 40 career rules 2 easy without events\nwall 1,1 20,12 floor\ndoor 10,12 jail\n\
             fill 2,2 dormitory\nplace 2,2 bed to 18,2\nplace 2,10 toilet\nplace 10,11 metal_detector\n\
             paint 10,20 12,20 deliveries\nhire guard 10,18\nhire guard 10,18\nhire guard 10,18\n\
             policy searches never\n{power}\nintake 24 high\ntick 6000\ncontraband"
        );
        Desk::new().ask(&script)["finds"].as_array().unwrap().len()
    });
    assert!(finds[0] == 0 && finds[1] > 0, "{finds:?}");
}
