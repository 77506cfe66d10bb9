//! Painting, and placing and moving things.

use std::sync::Arc;

use turnkey_dungeon::TileType;
use turnkey_editor::*;
use turnkey_grid::{Dir, Point};

use crate::desk::*;

#[track_caller]
fn check(command: Command, sketch: &str) {
    let mut desk = Desk::blank();
    desk.run(command);
    assert_eq!(desk.sketch("hall"), sketch);
}

#[test]
fn a_floor_gets_its_walls_and_opens_those_that_it_joins() {
    check(
        paint("hall", Ink::Floor, (7, 3), (8, 5)),
        "+------ / |...... / |..@... / |......-- / |........ / _______|.",
    );
    check(
        paint("hall", Ink::Floor, (-2, 1), (-1, 2)),
        "__+------ / +-....... / |....@... / __|...... / __|......",
    );
}

#[test]
fn erasing_walls_off_what_is_left() {
    check(
        paint("hall", Ink::Nothing, (0, 0), (1, 1)),
        "__+---- / __|.... / +-.@... / |...... / |......",
    );
}

#[test]
fn a_room_is_resized_from_any_side_with_its_walls() {
    let resize = |side, by| Command::Resize { room: room("hall"), side, by };
    check(resize(Dir::West, 1), "+------- / |....... / |...@... / |....... / |.......");
    check(resize(Dir::North, -1), "+------ / |..@... / |...... / |......");
    check(resize(Dir::East, -2), "+---- / |.... / |..@. / |.... / |....");
    check(resize(Dir::South, 1), "+------ / |...... / |..@... / |...... / |...... / |......");
}

#[test]
fn a_stroke_changes_only_its_own_line() {
    let ice = || Ink::plain(TileType::Floor);
    Desk::of(AWKWARD).check(
        paint("cellar", ice(), (4, 2), (4, 2)),
        &["cellar -  \"|..\",", "cellar +  \"|.._.\","],
    );
    Desk::of(NUMBERED).check(paint("a", ice(), (0, 2), (0, 2)), &["a -2, 1, 1", "a +1, 1, 1"]);
}

#[test]
fn a_design_or_scenery_that_has_no_character_gets_one() {
    let mut desk = Desk::blank();
    let look = Look { designs: vec!["stock:floor_2".into()], ..Look::plain(TileType::Floor) };
    desk.check(
        paint("hall", Ink::Tile(look), (1, 1), (2, 1)),
        &["hall -|......", "hall +|ff....", "hall +[legend]", "hall +f = \"stock:floor_2\""],
    );
    desk.check(
        place(spot("hall", (5, 1)), Kind::Prop),
        &[
            "hall -|ff....",
            "dungeon +[legend]",
            "dungeon +p = { prop = \"stock:pillar\" }",
            "hall +|ff..p.",
        ],
    );
}

#[test]
fn placing_a_stock_enemy_or_item_declares_it() {
    let keys = Value::table([("kind", "wolf".into()), ("drops", "potion".into())]);
    let world =
        Desk::blank().run(Command::Place { spot: spot("hall", (1, 1)), kind: Kind::Enemy, keys });
    let dungeon = &world.dungeons()[0];
    assert_eq!((&*dungeon.kinds[0].name, dungeon.items[0].heal), ("wolf", 8));
}

#[test]
fn a_thing_goes_only_where_it_can_be() {
    let mut desk = Desk::of(AWKWARD);
    desk.check_refused(place(spot("hall", (1, 1)), Kind::Chest), "The hero starts here");
    desk.check_refused(place(spot("hall", (2, 2)), Kind::Lever), "The prop is in the way");
    desk.check_refused(place(spot("hall", (2, 1)), Kind::Door), "in a wall");
    desk.check_refused(paint("hall", Ink::Nothing, (1, 1), (1, 1)), "The hero starts here");
    Desk::of(NUMBERED).check_refused(place(spot("a", (1, 2)), Kind::Block), "needs format 2");
}

#[test]
fn a_change_to_one_thing_of_a_shared_character_leaves_the_others() {
    let mut desk = Desk::of(AWKWARD);
    desk.run(paint("hall", Ink::Letter('r'), (5, 3), (5, 3)));
    let world = desk.run(set(Subject::Thing(spot("hall", (4, 2)), Kind::Enemy), "drops", "coin"));
    let hall = &world.dungeons()[0].rooms[1];
    assert!(
        hall.posts.contains_key(&Point::new(4, 2)) && !hall.posts.contains_key(&Point::new(5, 3))
    );
    assert_eq!(hall.enemies.len(), 3);
}

#[test]
fn a_dragged_thing_of_a_legend_stays_a_character() {
    let drag =
        Command::Drag { from: spot("hall", (4, 3)), kind: Kind::Lever, to: Point::new(5, 3) };
    Desk::of(AWKWARD).check(drag, &["hall -|x..l.", "hall +|x...l"]);
}

#[test]
fn an_area_is_pasted_into_another_room_with_its_things() {
    let mut desk = Desk::of(AWKWARD);
    let clipping = Arc::new(Clipping::of(
        &desk.project.files().room(&room("hall")).unwrap(),
        area((2, 2), (4, 3)),
    ));
    let world = desk.run(Command::Paste { clipping, at: spot("vault", (3, 1)) });
    let vault = &world.dungeons()[0].rooms[2];
    assert_eq!(Vec::from_iter(vault.enemies.keys().copied()), [Point::new(5, 1)]);
    assert!(
        vault.fixtures.contains_key(&Point::new(3, 1))
            && vault.fixtures.contains_key(&Point::new(5, 2))
    );
}

#[test]
fn a_model_becomes_a_tile_a_prop_an_enemy_or_an_item_that_fits_on_a_tile() {
    let (mut desk, outside) = (Desk::of(NUMBERED), tempfile::tempdir().unwrap());
    let path = outside.path().join("Big Fox.obj");
    std::fs::write(&path, "mtllib fur.mtl\nusemtl a\nv 0 0 0\nv 90 0 0\nv 0 90 0\nf 1 2 3\n")
        .unwrap();
    std::fs::write(outside.path().join("fur.mtl"), "newmtl a\nKd 1 0 0\n").unwrap();
    let mut import = Import::read(&path).unwrap();
    assert_eq!((&*import.name, import.scale), ("big_fox", 0.01));
    assert!(import.preview().is_some());
    for (name, purpose) in [
        ("a", Purpose::Prop),
        ("b", Purpose::Enemy),
        ("c", Purpose::Item),
        ("d", Purpose::Tile(TileType::Floor)),
    ] {
        (import.name, import.purpose, import.turn) = (name.into(), purpose, 90);
        desk.run(Command::Import { dungeon: dungeon(), import: import.clone() });
    }
    assert_eq!(desk.text("models/a.toml"), "model = \"a/Big Fox.obj\"\nscale = 0.01\nturn = 90\n");
    assert!(Models::default().get(&desk.project, "models/d.toml").is_some());
    desk.check_refused(Command::Import { dungeon: dungeon(), import }, "already");
    desk.project.save().unwrap();
    assert!(desk.path("models/b/fur.mtl").exists());
}
