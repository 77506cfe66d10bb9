//! Content as a value: games with rows of their own.

use turnkey_grid::Dir;
use turnkey_prison::{
    Build, Content, ContentError, Diagnostics, Need, Object, ObjectKind, Prison, Role, RoomType,
    Setup, Skip, Tick,
};

use crate::game::{Game, WING, pos, reloaded};

fn object(name: &str, more: &str) -> String {
    format!("[[object]]\nname = '{name}'\nlabel = '{name}'\npurpose = ''\nprice = 5\n{more}\n")
}

fn room(name: &str, more: &str) -> String {
    format!(
        "[[room]]\nname = '{name}'\nlabel = '{name}'\npurpose = ''\ncolour = '#102030'\n\
         indoor = true\nminimum = 1\n{more}\n"
    )
}

fn wing_with(text: &str) -> Game {
    let mut setup = Setup::new(40, 30);
    setup.content = Content::default().extended(text).unwrap();
    let mut game = Game(Prison::new(setup).unwrap());
    game.run(WING);
    game
}

fn place(game: &mut Game, name: &str, at: &str) {
    let kind = game.content().object_named(name).unwrap();
    game.0.execute(Build::Place(Object { kind, at: pos(at), facing: Dir::South }).into()).unwrap();
}

fn fill(game: &mut Game, name: &str, at: &str) {
    let room = game.content().room_named(name).unwrap();
    game.0.execute(Build::Fill { at: pos(at), room }.into()).unwrap();
}

/// Rows that fill the tables of objects and of rooms up to so many.
fn filler(rows: usize) -> String {
    let toy = "size = [1, 1]\nused = 'anchor'\nusers = 1\nmeets = ['recreation']";
    let objects = (ObjectKind::all().count()..rows).map(|row| object(&format!("toy_{row}"), toy));
    let needs_last = format!("requires = ['toy_{}']", rows - 1);
    let rooms = (RoomType::all().count()..rows).map(|row| room(&format!("den_{row}"), &needs_last));
    objects.chain(rooms).collect()
}

#[test]
fn the_last_of_255_objects_is_used_in_the_last_of_255_rooms_and_survives_a_save() {
    let mut game = wing_with(&filler(255));
    assert_eq!([game.content().objects().count(), game.content().rooms().count()], [255; 2]);
    game.run("demolish 4,19 4,19; regime 0-24 free");
    fill(&mut game, "den_254", "2,13");
    place(&mut game, "toy_190", "3,15");
    assert!(!game.rooms().at(pos("2,13")).unwrap().is_valid(), "another toy is not the one");
    place(&mut game, "toy_254", "5,15");
    let id = game.run("spawn prisoner 20,10");
    game.until(Tick::DAY, |game| game.who(id).at() == pos("5,15"));
    assert_eq!(game.validate(), Ok(()));

    let mut loaded = Game(reloaded(&game));
    [&mut game, &mut loaded].into_iter().for_each(|game| game.wait(30 * Tick::MINUTE));
    assert_eq!((loaded.hash(), loaded.content()), (game.hash(), game.content()));
    assert!(game.need(Need::Recreation) < 10, "{}", game.need(Need::Recreation));
    assert_eq!(ObjectKind::named("toy_254"), None, "the built-in content is as it was");
}

#[test]
fn an_object_or_room_that_offers_the_same_stands_in_for_the_usual_one() {
    let cot = object("cot", "size = [1, 1]\nused = 'anchor'\nusers = 1\noffers = 'bed'");
    let mess = room("mess", "used_for = 'dining'\nrequires = ['serving_table', 'bench']");
    let mut game = wing_with(&(cot + &mess));
    game.run("demolish 2,2 7,3; hire cook 23,5");
    place(&mut game, "cot", "4,4");
    fill(&mut game, "mess", "12,3");
    let id = game.run("spawn prisoner 20,10");
    game.until_someone_is(Tick::DAY, "eating");
    assert_eq!((game.room_of(id), game.who(id).is_attending()), ("mess", true));
    game.until_someone_is(Tick::DAY, "sleeping");
    assert_eq!((game.record(id).bed, game.who(id).at()), (Some(pos("4,4")), pos("4,4")));
}

#[test]
fn two_games_in_one_program_each_build_their_own_kind_of_a_name() {
    let (plain, mut other) = (crate::game::wing(""), wing_with(&object("tv", "size = [3, 1]")));
    let tv =
        Object { kind: ObjectKind::named("tv").unwrap(), at: pos("20,25"), facing: Dir::South };
    let covered = |game: &Game| game.plan(&Build::Place(tv)).results().count();
    assert_eq!([covered(&plain), covered(&other)], [1, 3]);
    assert_ne!(plain.hash(), other.hash());

    let foreign = wing_with(&object("harp", "size = [1, 1]")).content().object_named("harp");
    let harp = Build::Place(Object { kind: foreign.unwrap(), ..tv });
    assert_eq!(other.plan(&harp).tally().skipped, [(Skip::NotInContent, 1)]);
    let before = other.hash();
    other.0.execute(harp.into()).unwrap();
    assert_eq!(other.hash(), before);
}

#[test]
fn content_that_breaks_a_rule_is_refused_with_the_rule() {
    let cases = [
        (object("slab", "size = [0, 9]"), "each side is 1 to 5 tiles"),
        (object("Two words", "size = [1, 1]"), "small letters"),
        (object("bed", "offers = 'seat'"), "must keep the `offers`"),
        (object("hammock", "size = [1, 1]\noffers = 'bed'"), "a bed stands on the floor"),
        (object("beam", "size = [2, 1]\nmount = 'ceiling'"), "what hangs is 1 by 1"),
        (object("tv", "meets = ['beauty']"), "there is no need `beauty`"),
        (object("vase", "size = [1, 1]\nsolid = 3"), "line 7"),
        (room("den", "requires = ['harp']"), "there is no object `harp`"),
    ];
    for (text, rule) in cases {
        let error = Content::default().extended(&text).unwrap_err().to_string();
        assert!(error.contains(rule), "{error}");
    }
    assert_eq!(Content::default().extended(&filler(256)), Err(ContentError::TooLarge));
}

#[test]
fn every_role_is_described_and_exactly_the_staff_have_a_wage() {
    for role in Role::ALL {
        assert!(!role.def().label.is_empty() && role.def().purpose.ends_with('.'), "{role:?}");
        assert_eq!(role.is_staff(), role.wage().is_some(), "is {role:?} in Role::STAFF?");
        assert_eq!(role.wage().unwrap_or(0) % 24, 0, "{role:?} is paid by the hour");
    }
}

#[test]
fn the_built_in_rows_of_the_first_release_keep_their_places() {
    let first_names = |names: Vec<&str>, count| names[..count].join(" ");
    assert_eq!(
        first_names(ObjectKind::all().map(ObjectKind::name).collect(), 17),
        "bed toilet shower bench table serving_table cooker fridge sink medical_bed visitor_table \
         workbench desk weights phone tv metal_detector"
    );
    assert_eq!(
        first_names(RoomType::all().map(RoomType::name).collect(), 16),
        "cell dormitory holding_cell solitary canteen kitchen showers infirmary visiting_room \
         common_room workshop office staff_room storage yard deliveries"
    );
}

#[test]
fn an_added_need_takes_a_prisoner_from_the_timetable_only_if_it_is_urgent() {
    let need = "[[need]]\nname = 'music'\nlabel = 'Music'\nfeeling = 'tuneless'\nrises = 300\nfalls = 900\ngrievance = 1\n";
    let drum = object(
        "drum",
        "size = [1, 1]\nused = 'anchor'\nusers = 1\nanywhere = true\nmeets = ['music']",
    );
    let visits = ["", "urgent = 50\n"].map(|urgent| {
        let mut game = wing_with(&format!("{need}{urgent}{drum}"));
        place(&mut game, "drum", "3,15");
        let id = game.run("regime 0-24 yard; spawn prisoner 20,10");
        (0..6 * 60).any(|_| {
            game.wait(Tick::MINUTE);
            game.who(id).at() == pos("3,15")
        })
    });
    assert_eq!(visits, [false, true]);
}
