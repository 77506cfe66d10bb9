//! The built-in bosses, as the hero of the recorded script meets them.

use std::path::Path;

use turnkey_dungeon::{Event, Game, Status, World};
use turnkey_files::script::{Form, Runner};
use turnkey_files::source::Source;

use crate::built_in::{FOLDER, WALKTHROUGH, built_in};
use crate::player::{boss, footwork, stalemates, toe_to_toe};

const BOSSES: [&str; 4] = ["lich", "ice_golem", "warlord", "sun_king"];

/// Each boss, and the game at the door of its room.
fn duels() -> impl Iterator<Item = (&'static str, Game)> {
    let (mut runner, mut lines) = (Runner::new(Form::Json), WALKTHROUGH.lines());
    BOSSES.into_iter().map(move |name| {
        let at_the_door = lines.find_map(|line| {
            let script = Source::new("walkthrough.tk", line);
            runner.run(&script, Path::new(FOLDER)).for_each(|answer| drop(answer.unwrap()));
            let turnkey_files::Game::Dungeon(adventure) = runner.game()? else { return None };
            boss(&adventure.game, name).map(|_| adventure.game.clone())
        });
        (name, at_the_door.unwrap())
    })
}

#[test]
fn a_hero_who_trades_blows_dies_to_each_boss_whatever_they_drink() {
    for (name, start) in duels() {
        assert!(start.best_potion().is_some() || start.life() == start.full_life(), "{name}");
        assert_eq!(toe_to_toe(start, name).status(), Status::Dead, "{name}");
    }
}

#[test]
fn a_hero_who_dodges_is_attacked_in_every_phase_and_wins_without_a_wound() {
    for (name, start) in duels() {
        let events = footwork(&start, name).unwrap_or_else(|| panic!("{name} always wounds"));
        let quarry = boss(&start, name).unwrap().actor();
        let is_tell = |event: &Event| matches!(event, Event::Aimed { who, .. } if *who == quarry);
        let phases = events.split(|event| matches!(event, Event::Changed { .. }));
        let attacks: Vec<_> = phases.map(|phase| phase.iter().any(is_tell)).collect();
        assert_eq!(attacks, [true; 3], "{name}");
    }
}

/// Its death opens the door, and on ice the two might never come together again.
#[test]
fn the_golem_can_be_defeated_wherever_the_fight_has_slid() {
    let mut caves = built_in().world().dungeons()[1].clone();
    (caves.life, caves.strength) = (1_000_000, 4);
    let start = Game::in_room(World::single(caves).into(), 0, "heart").unwrap();
    assert_eq!(stalemates(&start, "ice_golem"), 0);
}

#[test]
fn no_blow_is_strong_enough_to_skip_a_phase() {
    for (name, start) in duels() {
        let kind = start.dungeon().kind(boss(&start, name).unwrap().kind);
        let phases = kind.phases.iter().map(|phase| phase.life);
        let lives: Vec<_> = [*kind.life.start()].into_iter().chain(phases).chain([0]).collect();
        assert!(lives.windows(2).all(|pair| pair[0] - pair[1] >= start.strength()), "{name}");
    }
}
