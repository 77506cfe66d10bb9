//! What a career adds to a script's answers.

use serde_json::json;

use crate::desk::{Desk, assert_fault};

#[test]
fn the_preview_the_command_the_status_and_the_ledger_agree_on_a_price() {
    let mut desk = Desk::after("new 16 career");
    let answer = json!({ "changed": 3, "skipped": {}, "cost": 30 });
    assert_eq!(desk.answers("preview wall 1,1 3,1\nwall 1,1 3,1"), [answer.clone(), answer]);
    let today = desk.ask("ledger")["days"][0].take();
    assert_eq!(
        (&today["building"], &today["closing"]),
        (&json!(-30), &desk.ask("status")["money"])
    );
}

#[test]
fn the_status_names_the_grant_and_its_goals() {
    let grant = Desk::after("new 16 career").ask("status")["career"]["grant"].take();
    assert_eq!(grant["title"], "A roof for ten");
    assert_eq!(grant["goals"][1], json!({ "goal": "Beds in valid rooms", "have": 0, "want": 10 }));
}

#[test]
fn what_a_game_cannot_do_is_refused_with_the_reason() {
    for (script, words) in [
        ("new 16 career\nspawn prisoner 1,1", "only in the sandbox"),
        ("new 16\nintake 5", "only in a career"),
        ("new 16\nrewind 1", "between tick 0 and now"),
        ("new 16 career\nrestore -999 1,1 1,1 wood/-/-", "costs less than 1"),
    ] {
        assert_fault(&Desk::new().fault(script), "2:1", words);
    }
}
