//! Games with mods and scenarios: their lines, their saves and their replays.

use turnkey_files::convert::break_out;
use turnkey_files::mods::{Stack, campaign, start};
use turnkey_files::{Game, Opening, model, open};
use turnkey_prison::{Content, Diagnostics, Difficulty, Ending, Terms, Tick, Utility};

use crate::desk::{Desk, assert_faults};

const CONCERT: &str = "mod music\nscenario concert easy seed 3\nresearch music_lessons\ntick 14400\n\
    fill 32,21 music_room\nplace 33,21 piano\n";

#[test]
fn the_starter_passes_its_check_and_its_scenario_is_won_as_its_grants_say() {
    let desk = Desk::new();
    assert_faults(&desk.check("music").diagnostics(), &[]);
    let prison = desk.prison(&format!("{CONCERT}tick {}", 3 * Tick::DAY));
    assert_eq!(prison.career().unwrap().ending().map(|(how, _)| how), Some(Ending::Won));
    assert_eq!((prison.seed(), prison.rules().difficulty()), (3, Difficulty::Easy));
}

#[test]
fn prisoners_meet_an_added_need_at_an_added_object() {
    let mut prison = Desk::new().prison(CONCERT);
    let plays = |_: &u64| {
        prison.tick();
        prison.people().any(|person| person.doing() == "playing the piano")
    };
    assert!((0..2 * Tick::DAY).find(plays).is_some());
}

#[test]
fn the_campaign_passes_its_check_and_each_scenario_starts_on_its_terms() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/content/campaign");
    assert_faults(&Stack::default().check(folder.as_ref()).errors, &[]);
    for (scenario, difficulty) in campaign().scenarios().zip(Difficulty::ALL.iter().cycle()) {
        let (prison, terms) =
            (start(scenario, *difficulty, 1).unwrap(), Terms::of(scenario, *difficulty));
        assert_eq!(prison.career().unwrap().money(), terms.money, "{scenario:?}");
        assert_eq!(prison.deadline().map(|end| end.day() - 1), terms.last_day, "{scenario:?}");
        assert_eq!(prison.validate(), Ok(()), "{scenario:?}");
    }
}

#[test]
fn a_change_keeps_the_keys_that_it_does_not_give_and_loses_those_that_it_unsets() {
    let desk = Desk::with_rows(
        "[[object]]\nname = 'piano'\nprice = 7\n[[object]]\nname = 'tv'\nunset = ['power']",
    );
    let content = desk.prison("mod music\nmod mine\nnew 16").content();
    let [piano, tv] = ["piano", "tv"].map(|name| content.object_named(name).unwrap());
    assert_eq!((piano.def().price, &piano.def().label[..]), (7, "Piano"));
    assert_eq!(piano.def().model.as_deref(), Some("music/models/piano.toml"));
    assert_eq!((tv.def().price, tv.demand(Utility::Power)), (150, None));
    assert!(desk.fault("mod mine").contains("`piano` is a new row"));
    assert!(desk.fault("mod music\nmod music").contains("loaded already"));
}

#[test]
fn a_game_takes_the_campaign_only_if_it_has_need_of_it() {
    let desk = Desk::new();
    assert_eq!(desk.prison("new 16").content(), Content::default());
    let own = desk.prison("mod music\nscenario concert").content().scenarios();
    assert_eq!(own.map(|it| it.name()).collect::<Vec<_>>(), ["career", "concert"]);
    for name in campaign().scenarios().take(2).map(|it| it.name()) {
        let desk = Desk::with_rows(&format!("[[scenario]]\nname = '{name}'\nmoney = 12"));
        let prison = desk.prison(&format!("mod mine\nscenario {name}"));
        assert_eq!(prison.career().unwrap().money(), 12);
    }
}

#[test]
fn a_save_and_an_export_open_whole_once_the_mod_is_gone() {
    let desk = Desk::new();
    let played = desk.prison(&format!("{CONCERT}tick 500\nsave a.tksave\nexport a.tk\ntick 500"));
    std::fs::remove_dir_all(desk.path("music")).unwrap();
    for name in ["a.tksave", "a.tk"] {
        let opened = desk.prison(&format!("open {name}\ntick 500"));
        assert_eq!((opened.hash(), opened.content()), (played.hash(), played.content()), "{name}");
    }
    let paths: Vec<_> = played.content().files().keys().collect();
    assert_eq!(paths, ["music/models/piano.toml", "music/sites/jail.tk"]);
}

#[test]
fn two_mods_may_each_have_a_model_at_the_same_path() {
    let desk = Desk::with_rows("[[object]]\nname = 'tv'\nmodel = 'models/piano.toml'");
    desk.write(
        "mine/models/piano.toml",
        "vertices = [[0, 0, 0], [1, 0, 0], [0, 1, 0]]\nfaces = [[0, 1, 2]]",
    );
    let content = desk.prison("mod music\nmod mine\nnew 8").content();
    let height = |name| model::of_object(content.object_named(name).unwrap()).bounds().unwrap().1.z;
    assert_eq!([height("piano"), height("tv")], [1.25, 0.0]);
}

#[test]
fn a_modded_prison_breaks_out_with_its_models() {
    let dungeon = break_out(&Desk::new().prison(CONCERT), "Concert").unwrap();
    assert!(dungeon.files().any(|(path, _)| path == "mods/music/models/piano.toml"));
    assert_faults(dungeon.play(0).unwrap().warnings(), &[]);
}

#[test]
fn a_modded_sandbox_is_exported_with_its_mod() {
    let desk = Desk::new();
    let played = desk.prison("mod music\nnew 16 rules 2\nplace 2,2 piano\ntick 9\nexport a.tk");
    assert_eq!(desk.prison("open a.tk").hash(), played.hash());
}

#[test]
fn a_mod_opens_as_its_scenario_or_else_as_a_sandbox() {
    let desk = Desk::new();
    let scenario = || match open(&desk.path("music"), &Opening::default()).unwrap().game {
        Game::Prison(it) if it.content().object_named("piano").is_some() => {
            it.career().map(|career| career.scenario().name())
        }
        other => panic!("{other:?}"),
    };
    assert_eq!(scenario(), Some("concert"));
    std::fs::remove_file(desk.path("music/scenario.toml")).unwrap();
    assert_eq!(scenario(), None);
}

#[test]
fn the_lines_say_what_is_wrong_with_them() {
    let desk = Desk::new();
    assert!(desk.fault("mod music\nscenario consert").contains("did you mean `concert`?"));
    assert!(desk.fault("scenario career eazy").contains("did you mean `easy`?"));
    assert!(desk.fault("mod nowhere").contains("cannot open this"));
    let (late, _) = desk.run("new 8\nmod music").unwrap();
    assert!(late["warnings"][0].as_str().unwrap().contains("games that start after it"));
}
