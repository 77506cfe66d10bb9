use crate::{Camera, DungeonView};
use glam::{Vec2, vec2};
use turnkey_dungeon::{Actor, Command, Game};
use turnkey_files::dungeon::Adventure;
use turnkey_grid::{Dir, Point, Rng};

const FRAME: f32 = 1.0 / 30.0;

fn built_in() -> Game {
    Adventure::built_in(7).unwrap().game
}

/// A game that starts in each room of the built-in world.
fn every_room() -> Vec<Game> {
    let world = built_in().world().clone();
    let names = world.dungeons().iter().flat_map(|dungeon| {
        dungeon.rooms.iter().map(|room| format!("{}/{}", dungeon.id, room.name))
    });
    names.map(|name| Game::in_room(world.clone(), 7, &name).unwrap()).collect()
}

/// Who is drawn where, with what life.
fn cast(view: &DungeonView) -> Vec<(Actor, [i32; 3], u32)> {
    let centimetres = |at: glam::Vec3| (at * 100.0).round().as_ivec3().into();
    let figures = view.figures().iter();
    let mut cast: Vec<_> = figures.map(|one| (one.who, centimetres(one.at), one.life)).collect();
    cast.sort_by_key(|figure| figure.1);
    cast
}

#[test]
fn every_turn_is_acted_out_to_exactly_the_state_of_the_game_and_then_rests() {
    let mut rng = Rng::new(1);
    for mut game in every_room() {
        let mut view = DungeonView::new(&game);
        for _ in 0..60 {
            let moved = Command::Move(*rng.pick(&Dir::ALL).unwrap());
            let events = game.play(if game.life() == 0 { Command::Retry } else { moved });
            view.act_out(&events, &game);
            let frames = (0..300).take_while(|_| view.advance(FRAME)).count();
            assert!(frames < 300, "{events:?}");
            assert_eq!(cast(&view), cast(&DungeonView::new(&game)), "{events:?}");
        }
    }
}

#[test]
fn a_step_passes_through_the_places_between() {
    let (mut game, mut view) = (built_in(), DungeonView::new(&built_in()));
    let start = view.figures()[0].at.truncate();
    let events = game.play(Command::Move(Dir::East));
    view.act_out(&events, &game);
    view.advance(0.08);
    assert_eq!(view.figures()[0].at.truncate() - start, vec2(0.5, 0.0));
}

#[test]
fn the_floor_of_every_free_tile_can_be_clicked_and_the_void_cannot() {
    for game in every_room() {
        let (mut view, mut camera) = (DungeonView::new(&game), Camera::default());
        view.follow(&game, &mut camera, 1.0, 0.0);
        let pick = |tile: Point| view.pick(&game, &camera, camera.project_tile(tile));
        for tile in game.room().rect().points().filter(|tile| game.room().can_stand(*tile)) {
            assert_eq!(pick(tile), Some(tile), "in {}", game.room().name);
        }
        assert_eq!(view.pick(&game, &camera, Vec2::splat(-9999.0)), None);
    }
}
