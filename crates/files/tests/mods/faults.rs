//! What authors are told about their tables.

use crate::desk::{Desk, assert_faults};

#[track_caller]
fn check(rows: &str, expected: &[(&str, &str)]) {
    let places: Vec<_> = expected.iter().map(|(place, _)| format!("rows.toml:{place}")).collect();
    let expected: Vec<_> = places.iter().zip(expected).map(|(at, it)| (&at[..], it.1)).collect();
    assert_faults(&Desk::with_rows(rows).check("mine").errors, &expected);
}

#[test]
fn every_mistake_in_a_row_is_reported_at_once_and_only_once() {
    check(
        "[[object]]\nname = 'harp'\nlabel = 7\nsize = [9, 1]\nprise = 5\nused = 'besides'\n\
         users = 1\nmeets = ['recration']\nsolid = 'yes'\nhelps = 300\nmodel = 'stock:tabel'",
        &[
            ("2:8", "`purpose` is missing (add a line such as: purpose = "),
            ("3:9", "`label` needs text, not a whole number"),
            ("4:8", "each side is 1 to 5 tiles"),
            ("5:1", "there is no key `prise` (did you mean `price`?)"),
            ("6:8", "`used` cannot be `besides` (did you mean `beside`?)"),
            ("8:10", "there is no need `recration` (did you mean `recreation`?)"),
            ("9:9", "`solid` needs true or false, not text"),
            ("10:9", "`helps` is out of range (use a whole number from 0 to 255)"),
            ("11:9", "there is no stock design `tabel` (did you mean `table`?)"),
        ],
    );
}

#[test]
fn mistakes_deep_in_a_scenario_have_their_own_places() {
    check(
        "[[scenario]]\nname = 's'\nlabel = 'S'\npurpose = ''\nwithout = ['event']\nsize = [9, 9, 9]\n\
         [[scenario.grant]]\ntitle = 'A'\ntext = ''\nreward = -1\n\
         goals = [{ bedz = 3 }, { rooms = { type = 'cel', count = 1 } }, 'secur']\n\
         [[scenario.grant]]\ntitle = 'B'\nreward = 1\ngoals = ['secure']",
        &[
            ("5:12", "there is no option `event` (did you mean `events`?)"),
            ("6:8", "a list of 2 values"),
            ("10:10", "a sum of money is 0 to 1,000,000"),
            ("11:12", "`bedz` (did you mean `beds`?)"),
            ("11:43", "there is no room type `cel` (did you mean `cell`?)"),
            ("11:65", "`secur` (did you mean `secure`?)"),
            ("12:1", "`text` is missing from this `grant`"),
        ],
    );
}

#[test]
fn a_row_with_faults_still_counts_for_those_that_name_it() {
    check(
        "[[room]]\nname = 'cell'\nrequires = ['bed', 'barrel']\n\
         [[object]]\nname = 'barrel'\nlabel = 'Barrel'\npurpose = ''\nsize = 'big'\nprice = 1",
        &[("8:8", "`size` needs a list of 2 values, not text")],
    );
}

#[test]
fn research_that_waits_for_itself_is_shown_as_a_cycle() {
    let patch = |name, after| format!("[[topic]]\nname = '{name}'\nafter = ['{after}']\n");
    check(
        &patch("administration", "faith"),
        &[("3:10", "administration → faith → administration")],
    );
    check(&patch("faith", "faith"), &[("3:10", "faith → faith")]);
    check(&patch("fitness", "faith"), &[("3:10", "only for those that were written before it")]);
}

#[test]
fn a_change_may_not_take_from_the_systems_what_they_rely_on() {
    check("[[object]]\nname = 'bed'\noffers = 'seat'", &[("3:10", "must keep the `offers`")]);
    check("[[object]]\nname = 'bed'\nsolid = true", &[("2:8", "a bed stands on the floor")]);
    check("[[room]]\nname = 'cell'\nunset = ['used_for']", &[("3:10", "cannot be unset")]);
    check("[[object]]\nname = 'tv'\nunset = ['powr']", &[("3:10", "did you mean `power`?")]);
}

#[test]
fn a_change_to_a_misspelt_row_suggests_the_right_one() {
    let errors = Desk::with_rows("[[room]]\nname = 'cantene'\nminimum = 4").check("mine").errors;
    assert_faults(&errors, &[("rows.toml:2:8", "did you mean `canteen`?")]);
}

#[test]
fn a_wrong_heading_a_repeated_row_and_a_missing_name_are_told_apart() {
    check("[[objects]]\nname = 'a'", &[("1:3", "did you mean `object`?")]);
    check("[[research]]\nname = 'a'", &[("1:3", "did you mean `topic`?")]);
    check("shapes = []", &[("1:1", "a model goes in a folder")]);
    check("[[object]]\nprice = 1", &[("1:1", "`name` is missing")]);
    check(
        "[[wall]]\nname = 'brick'\n[[wall]]\nname = 'brick'",
        &[("4:8", "two rows of this name")],
    );
    check("[object]\nname = 'tv'\nprice = 1", &[]);
}

#[test]
fn a_new_object_needs_a_model_that_exists() {
    let harp =
        "[[object]]\nname = 'harp'\nlabel = 'Harp'\npurpose = ''\nsize = [1, 1]\nprice = 1\n";
    check(harp, &[("2:8", "`harp` has no model")]);
    check(&format!("{harp}model = 'harp.glb'"), &[("7:9", "there is no file `harp.glb`")]);
    check(&format!("{harp}model = 'stock:chest'"), &[]);
}

#[test]
fn a_fifth_added_need_is_refused_where_it_is_written() {
    let need = |number| {
        format!(
            "[[need]]\nname = 'n{number}'\nlabel = 'N'\nfeeling = 'f'\nrises = 1\nfalls = 1\ngrievance = 1\n"
        )
    };
    check(&(1..=5).map(need).collect::<String>(), &[("30:8", "four added needs")]);
}

#[test]
fn a_scenario_past_the_limit_is_refused_where_it_is_written() {
    let scenario = |number| {
        format!("[[scenario]]\nname = 's{number}'\nlabel = 'S'\npurpose = ''\nendless = true\n")
    };
    check(&(1..=21).map(scenario).collect::<String>(), &[("102:8", "at most 20 scenarios")]);
}

#[test]
fn a_goal_or_a_heading_in_the_wrong_form_is_shown_the_right_one() {
    check(
        "[[scenario]]\nname = 'career'\n[scenario.event]\nname = 'fire'\nday = 1\n\
         [[scenario.grant]]\ntitle = 'A'\ntext = ''\nreward = 1\ngoals = ['beds', { beds = 1, topics = 1 }]",
        &[("3:1", "takes two"), ("10:10", "{ beds = 10 }"), ("10:18", "one goal in each")],
    );
}

#[test]
fn bad_syntax_in_one_file_hides_no_fault_in_another_and_causes_none() {
    let desk = Desk::new();
    desk.edit("music/music.toml", "price = 400", "price = 4 00");
    desk.edit("music/scenario.toml", "days = 5", "days = 0");
    desk.edit("music/mod.toml", "\"music\"", "\"My music\"");
    let errors = desk.check("music").errors;
    let expected =
        [("mod.toml:2:8", "name"), ("music.toml:21", ""), ("scenario.toml:9:8", "`days`")];
    assert_faults(&errors, &expected);
}

#[test]
fn a_manifest_from_a_newer_version_or_with_tables_is_refused() {
    let desk = Desk::with_rows("");
    desk.write("mine/mod.toml", "format = 2\nname = 'mine'\n[[object]]\nname = 'tv'");
    let expected = [("mod.toml:1:10", "newer version"), ("mod.toml:3:1", "holds no tables")];
    assert_faults(&desk.check("mine").errors, &expected);
}
