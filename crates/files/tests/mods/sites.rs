//! What a scenario's site may hold.

use turnkey_files::mods::Stack;

use crate::desk::{Desk, assert_faults};

fn with_site(script: &str) -> Desk {
    let desk = Desk::new();
    desk.write("music/sites/jail.tk", script);
    desk
}

#[test]
fn a_site_neither_opens_nor_writes_nor_reads_a_file() {
    let desk = with_site(
        "open a.tksave\nsave b.tksave\nexport c.tk\ncopy 1,1 2,2 d.tk\nmod ..\nSTAMP 1,1 jail.tk\n\
         stamp 1,1 stock:cell_row\nstamp 30,30 with \"wall 0,0 2,2\"\npreview stamp 1,1 jail.tk",
    );
    let expected = [
        ("sites/jail.tk:1:1", "a site has no command `open`"),
        ("sites/jail.tk:2:1", "`save`"),
        ("sites/jail.tk:3:1", "`export`"),
        ("sites/jail.tk:4:1", "`copy`"),
        ("sites/jail.tk:5:1", "`mod`"),
        ("sites/jail.tk:6:11", "a site reads no files"),
        ("sites/jail.tk:9:1", "`preview`"),
    ];
    assert_faults(&desk.check("music").errors, &expected);
    assert!(desk.fault("mod music").contains("a site has no command `open`"));
}

#[test]
fn every_line_that_fails_is_reported_and_one_that_builds_nothing_is_warned_of() {
    let desk = with_site("place 1,1 pianno\nwall 2,2 4,4\nplace 2,2 piano\nlock 9,9 shut");
    let verdict = desk.check("music");
    let expected = [("sites/jail.tk:1:11", "did you mean `piano`?"), ("sites/jail.tk:4", "")];
    assert_faults(&verdict.errors, &expected);
    assert_faults(&verdict.warnings, &[("sites/jail.tk:3:1", "builds nothing")]);
    assert!(desk.fault("mod music\nscenario concert").starts_with("music/sites/jail.tk:1:11"));
}

#[test]
fn a_site_has_limits_on_its_time_its_people_and_its_length() {
    let errors = |script: &str| with_site(script).check("music").errors;
    assert_faults(&errors("tick 1\ntick 57600"), &[("sites/jail.tk:2:1", "at most 57600 ticks")]);
    assert_faults(&errors("spawn guard 9,9 2001"), &[("sites/jail.tk:1:1", "2,000 people")]);
    assert_faults(
        &errors(&"level 0\n".repeat(10_001)),
        &[("sites/jail.tk:10001:1", "10,000 lines")],
    );
}

#[test]
fn a_mod_is_warned_if_anothers_site_no_longer_fits_its_changes() {
    let desk = with_site("floor 1,1 3,3 wood\nspawn guard 2,2");
    desk.write("mine/mod.toml", "name = 'mine'");
    desk.write("mine/rows.toml", "[[floor]]\nname = 'wood'\nwalkable = false");
    let mut stack = Stack::default();
    stack.add(&desk.path("music")).unwrap();
    let verdict = stack.check(&desk.path("mine"));
    let warning = verdict.warnings.iter().find(|it| it.message.contains("`concert`")).unwrap();
    assert!(verdict.passed() && warning.to_string().contains("jail.tk:2:1: nobody can stand"));
}
