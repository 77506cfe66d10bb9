//! Rule sets in scripts, saves and exports, and the lines that check a hash.

use serde_json::{Value, json};

use crate::desk::{Desk, assert_fault};

fn rules(desk: &mut Desk, script: &str) -> Value {
    let status = desk.ask(&format!("{script}\nstatus"));
    json!([status["rules"], status["options"], status["difficulty"], status["money"]])
}

#[test]
fn a_new_line_chooses_the_rules_and_a_save_and_an_export_keep_them() {
    let cases = [
        ("", json!([1, [], "normal", null])),
        ("rules 1 normal without support career", json!([1, [], "normal", 10_000])),
        ("rules 2", json!([2, ["support", "utilities", "events"], "normal", null])),
        (
            "career RULES 2 hard without events support",
            json!([2, ["utilities", "research"], "hard", 7000]),
        ),
        (
            "easy without research seed 3 career rules 2",
            json!([2, ["support", "utilities", "events"], "easy", 20_000]),
        ),
    ];
    for (options, expected) in cases {
        let mut desk = Desk::new();
        assert_eq!(rules(&mut desk, &format!("new 8 {options}")), expected);
        desk.answers("save game.tksave\nexport game.tk");
        assert_eq!(rules(&mut desk, "open game.tksave"), expected);
        assert_eq!(rules(&mut desk, "open game.tk"), expected);
    }
}

#[test]
fn every_choice_of_rules_has_a_hash_of_its_own_and_rule_set_1_has_the_old_one() {
    let hash =
        |options: &str| Desk::new().ask(&format!("new 8 {options}\nhash"))["hash"].to_string();
    let choices =
        ["", "rules 2", "rules 2 hard", "rules 2 without events", "rules 2 without support"];
    assert_eq!(std::collections::BTreeSet::from(choices.map(hash)).len(), choices.len());
    assert_eq!(hash("rules 1"), hash(""));
}

#[test]
fn an_upgrade_turns_no_option_on_and_can_be_rewound() {
    let mut desk = Desk::after("new 8 career\ntick 10");
    assert_eq!(desk.answers("upgrade\nupgrade"), [json!({"changed": 1}), json!({"changed": 0})]);
    assert_eq!(rules(&mut desk, "tick 5"), json!([2, [], "normal", 10_000]));
    assert_eq!(rules(&mut desk, "rewind 10")[0], 1);
    assert_eq!(
        rules(&mut desk, "new 8 rules 2 without events\nupgrade")[1].as_array().unwrap().len(),
        2
    );
}

#[test]
fn wrong_words_for_the_rules_are_pointed_at() {
    let mut desk = Desk::new();
    assert_fault(&desk.fault("new 8 rules 3"), "1:13", "there is no rule set");
    assert_fault(&desk.fault("new 8 rules 2 without suport"), "1:23", "`support`");
    assert_fault(&desk.fault("new 8 rules 2 without"), "1:22", "is missing");
    assert_fault(&desk.fault("new 8 hard career"), "1:7", "add `rules 2`");
    assert_fault(&desk.fault("new 8\nexpect rules 2"), "2:14", "in rule set 1");
}

#[test]
fn expecting_another_hash_stops_the_script() {
    let mut desk = Desk::new();
    let answer = desk.ask("new 8\nhash");
    let hash = answer["hash"].as_str().unwrap();
    assert_eq!(desk.ask(&format!("EXPECT HASH {}", hash.to_uppercase())), answer);
    let fault = desk.fault(&format!("tick 1\nexpect hash {hash}"));
    assert_fault(&fault, "2:13", &format!("and not {hash}"));
    assert_fault(&desk.fault("expect hash 12"), "1:13", "is not a hash");
}

#[test]
fn an_export_names_its_rule_set_and_fails_if_it_ends_elsewhere() {
    let mut desk =
        Desk::after("new 8\ntick 7\nexport a.tk\nsave s.tksave\nopen s.tksave\nexport b.tk");
    let [new, loaded] =
        ["a.tk", "b.tk"].map(|name| std::fs::read_to_string(desk.path(name)).unwrap());
    assert!(new.contains("rules 1\n") && loaded.contains("\nexpect rules 1\n"), "{new}{loaded}");
    desk.write("a.tk", new.replace("tick 7", "tick 8"));
    assert_fault(&desk.fault("open a.tk"), "4:13", "the game has gone differently");
}

#[test]
fn an_old_export_that_ends_elsewhere_still_runs_and_says_so() {
    let mut desk = Desk::new();
    let hash = desk.ask("new 8\ntick 7\nhash")["hash"].as_str().unwrap().to_owned();
    let export =
        |ticks| format!("# An exported Turnkey game\r\nnew 8\r\ntick {ticks}\r\nhash # {hash}\r\n");
    assert_eq!(desk.ask(&export(7)), json!({ "hash": hash }));
    let warning = desk.ask(&export(8))["warnings"][0].as_str().unwrap().to_owned();
    assert!(warning.contains("no longer ends on its hash") && warning.contains(&hash), "{warning}");
    desk.write("old.tk", export(8));
    assert_eq!(desk.open("old.tk").unwrap().warnings, [warning]);
    assert_eq!(desk.ask(&format!("new 8\nhash # {hash}")).get("warnings"), None, "it is no export");
}
