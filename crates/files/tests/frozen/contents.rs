//! The samples whose content no script's answers show: sounds, links, a blueprint and an export.

use turnkey_audio::{GameKind, Sound, Sounds};
use turnkey_convert::link::Shared;
use turnkey_files::blueprint::from_file;
use turnkey_files::{Game, Opening, open};
use turnkey_grid::Point;
use turnkey_prison::{DoorKind, RuleSet, Utility};

use crate::sample;

fn opened(name: &str) -> Game {
    open(&sample(name), &Opening::default()).unwrap().game
}

fn text(name: &str) -> String {
    std::fs::read_to_string(sample(name)).unwrap()
}

#[test]
fn a_mod_and_a_dungeon_keep_their_sounds_and_so_do_their_saves() {
    for name in ["mod", "prison.tksave", "dungeon", "dungeon.tksave"] {
        let (sounds, place, wav) = match opened(&format!("2/sounds/{name}")) {
            Game::Prison(it) => (Sounds::carried(it.content().files()), GameKind::Prison, 8_000),
            Game::Dungeon(it) => (it.sounds().clone(), GameKind::Dungeon, 11_025),
        };
        assert_eq!(sounds.paths(Sound::Step), Some(vec![]), "{name}");
        // The OGG file is half a second at 440 Hz.
        let music = sounds.music(place, 0).unwrap();
        let rises = music.frames.windows(2).filter(|it| it[0][0] < 0.0 && it[1][0] >= 0.0).count();
        assert!(music.frames.len() == 4_000 && rises.abs_diff(220) <= 2, "{name}: {rises}");

        let mut door = Vec::new();
        let faults = sounds.make_all(place, |sound, takes| {
            door.extend(
                takes.iter().filter(|_| sound == Sound::Door).map(|it| (it.rate, it.frames.len())),
            );
        });
        assert_eq!(
            (door, faults),
            (vec![(wav, wav as usize / 20), (8_000, 4_000)], vec![]),
            "{name}"
        );
    }
}

#[test]
fn a_blueprint_keeps_its_fittings_cables_and_pipes() {
    let blueprint = from_file(&sample("2/stored/blueprint.tk")).unwrap();
    let tile = |x, y| blueprint.tile(Point::new(x, y));
    let objects: Vec<_> = blueprint.objects().map(|object| object.kind.name()).collect();
    assert_eq!(objects, ["bed", "toilet", "lamp", "wall_tv"]);
    assert!(tile(4, 1).fitting.is_some() && tile(5, 1).fitting.is_some());
    assert_eq!(tile(2, 5).door().unwrap().kind, DoorKind::Remote);
    let under = |utility| {
        blueprint
            .rect()
            .points()
            .filter(|at| blueprint.tile(*at).carries(utility))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [Utility::Power, Utility::Water].map(under),
        [[Point::new(8, 1)], [Point::new(8, 4)]]
    );
}

#[test]
fn an_export_of_rule_set_2_replays_to_its_hash() {
    let Game::Prison(prison) = opened("2/stored/exported.tk") else { panic!("it is no prison") };
    assert_eq!((prison.rules().set(), prison.beats().len()), (RuleSet::Two, 2));
    assert_eq!(prison.hash().0, 0xe240_f85f_b4a6_38b8);
}

#[test]
fn the_links_hold_the_blueprint_and_the_dungeon_that_they_were_made_of() {
    let read = |name: &str| Shared::read(&text(&format!("2/links/{name}.txt"))).unwrap();
    assert_eq!(read("blueprint"), Shared::Blueprint(text("2/stored/blueprint.tk")));
    let Shared::Dungeon(files) = read("dungeon") else { panic!("it is no dungeon") };
    assert_eq!(files.len(), 6);
    for (path, bytes) in files {
        assert_eq!(*bytes, *text(&format!("2/dungeon/{path}")).as_bytes(), "{path}");
    }
}
