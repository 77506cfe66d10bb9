//! Wiring, and references that stay right.

use turnkey_dungeon::TileType;
use turnkey_editor::*;
use turnkey_grid::{Dir, Point};

use crate::desk::*;

#[test]
fn a_renamed_room_is_renamed_wherever_it_is_named() {
    let mut desk = Desk::of(AWKWARD);
    let before = desk.read().unwrap();
    let after = desk.run(Command::Rename(Subject::Room(room("hall")), "great hall".into()));
    assert_eq!(before.dungeons()[0].rooms[1].doors, after.dungeons()[0].rooms[1].doors);
    assert!(desk.text("dungeon.toml").contains("start.room = \"great hall\"   # kept: beside"));
    desk.check_refused(Command::Rename(Subject::Room(room("vault")), "Cellar".into()), "is taken");
    desk.check_refused(Command::Rename(Subject::Room(room("vault")), "../x".into()), "file's name");
}

#[test]
fn so_is_an_item_an_enemy_or_a_switch() {
    let mut desk = Desk::of(AWKWARD);
    desk.check(
        Command::Rename(Subject::Enemy(dungeon(), "rat".into()), "vole".into()),
        &[
            "dungeon -r = { enemy = \"rat\" }",
            "dungeon -rat = \"stock:rat\"",
            "dungeon -summons = \"rat\"",
            "dungeon +r = { enemy = \"vole\" }",
            "dungeon +vole = \"stock:rat\"",
            "dungeon +summons = \"vole\"",
        ],
    );
    desk.check(
        set(Subject::Thing(spot("hall", (4, 3)), Kind::Lever), "switch", "bar"),
        &[
            "hall -l = { lever = \"gate\" }",
            "hall -opened_by = [\"gate\"]",
            "hall +l = { lever = \"bar\" }",
            "hall +opened_by = [\"bar\"]",
        ],
    );
    desk.run(Command::Rename(Subject::Item(dungeon(), "coin".into()), "penny".into()));
    assert!(
        desk.text(&room("cellar")).contains("{ penny = 3 }")
            && desk.text("dungeon.toml").contains("penny.plural")
    );
    desk.check_refused(Command::Delete(Subject::Item(dungeon(), "gold".into())), "still used");
}

#[test]
fn resizing_changes_only_the_references_that_have_coordinates() {
    let mut desk = Desk::of(NUMBERED);
    let world = desk.run(Command::Resize { room: room("a"), side: Dir::North, by: 2 });
    let dungeon = &world.dungeons()[0];
    assert_eq!(dungeon.start.at, Point::new(1, 3));
    assert_eq!(dungeon.rooms[1].doors[&Point::new(0, 1)].to.at, Point::new(2, 3));
    assert!(
        desk.text(&room("a"))
            .starts_with("size = [3, 5]\nmap = \"\"\"\n4, 3, 3\n2, 1, 1\n2, 1, 1\n2, 1, 6\n")
    );

    let mut desk = Desk::of(AWKWARD);
    desk.run(Command::Resize { room: room("hall"), side: Dir::West, by: 1 });
    let hall = desk.text(&room("hall"));
    assert!(hall.contains("at = \"N\"") && hall.contains("at = [4, 1]"), "{hall}");
    assert!(desk.text(&room("vault")).contains("at = \"N\""));
}

#[test]
fn a_door_that_is_moved_takes_the_way_back_along() {
    let drag = |name, from, (x, y)| Command::Drag {
        from: spot(name, from),
        kind: Kind::Door,
        to: Point::new(x, y),
    };
    Desk::of(NUMBERED).check(
        drag("a", (2, 1), (2, 2)),
        &[
            "a -at = [2, 1]",
            "b -to = { room = \"a\", at = [2, 1] }",
            "a +at = [2, 2]",
            "b +to = { room = \"a\", at = [2, 2] }",
        ],
    );
    Desk::of(AWKWARD).check(drag("hall", (2, 0), (3, 0)), &["hall -+-N-T-", "hall ++--NT-"]);
}

#[test]
fn a_second_character_of_a_kind_makes_references_to_the_first_exact() {
    Desk::of(AWKWARD).check(
        paint("hall", Ink::plain(TileType::DoorNorth), (5, 0), (5, 0)),
        &[
            "hall -+-N-T-",
            "hall -at = \"N\"",
            "vault -to = { room = \"hall\", at = \"N\" }",
            "hall ++-N-TN",
            "hall +at = [2, 0]",
            "vault +to = { room = \"hall\", at = [2, 0] }",
        ],
    );
}

#[test]
fn a_new_design_renumbers_maps_legends_and_the_listing() {
    let mut desk = Desk::of(NUMBERED);
    let kinds = |desk: &Desk| {
        let rooms = desk.read().unwrap().dungeons()[0].rooms.clone();
        rooms
            .iter()
            .flat_map(|room| room.rect().points().map(|at| room.tile(at).kind))
            .collect::<Vec<_>>()
    };
    let (before, files) = (kinds(&desk), desk.in_memory());
    desk.run(Command::AddDesign {
        dungeon: dungeon(),
        kind: TileType::Floor,
        model: "stock:floor_2".into(),
    });
    assert!(
        desk.text("tiles.lst").contains("1 2 stock:floor stock:floor_2\n")
            && desk.text("dungeon.toml").contains("T = 4")
    );
    assert_eq!(kinds(&desk), before);
    desk.run(Command::RemoveDesign { dungeon: dungeon(), number: 2 });
    assert!(desk.in_memory() == files);
    for kind in [TileType::DoorSouth, TileType::Ice] {
        desk.run(Command::AddDesign {
            dungeon: dungeon(),
            kind,
            model: format!("stock:{}", kind.name()),
        });
    }
    assert!(
        desk.text("tiles.lst")
            .ends_with("2 1 1 stock:door_south\n1 1 stock:door_east\n2\n1 1 stock:ice\n3\n")
    );
    assert_eq!(kinds(&desk), before);
}

#[test]
fn one_wire_makes_a_room_with_doors_both_ways_and_a_second_keeps_the_first_right() {
    let mut desk = Desk::blank();
    desk.run(wire(spot("hall", (6, 2)), End::NewRoom));
    assert!(
        desk.text(&room("room_2")).ends_with(
            "W......\n|......\n|......\n\"\"\"\n\n[[door]]\nat = [0, 2]\nto = \"hall\"\n"
        )
    );
    let world = desk.run(wire(spot("hall", (2, 0)), End::Room(room("room_2"), None)));
    let exits = |index: usize| {
        Vec::from_iter(
            world.dungeons()[0].rooms[index].exits().map(|(at, to)| [at.x, at.y, to.at.x, to.at.y]),
        )
    };
    assert_eq!(
        (exits(0), exits(1)),
        (vec![[2, 0, 3, 4], [6, 2, 0, 2]], vec![[0, 2, 6, 2], [3, 4, 2, 0]])
    );
}

#[test]
fn a_wire_from_a_lever_a_chest_or_an_enemy_does_what_suits_its_other_end() {
    let mut desk = Desk::of(AWKWARD);
    let to = |name, at| End::Tile(spot(name, at));
    desk.check(wire(spot("hall", (4, 3)), to("vault", (2, 0))), &["vault +shown_by = \"gate\""]);
    desk.check(wire(spot("hall", (4, 3)), to("vault", (2, 0))), &["vault -shown_by = \"gate\""]);
    desk.check(wire(spot("cellar", (3, 0)), to("vault", (1, 2))), &["vault +key = \"iron key\""]);
    desk.check(
        wire(spot("hall", (3, 1)), to("vault", (1, 2))),
        &["hall +switch = \"hall_king\"", "vault +opened_by = \"hall_king\""],
    );
}

#[test]
fn what_is_deleted_leaves_no_reference_behind() {
    let mut desk = Desk::of(AWKWARD);
    let world = desk.run(Command::Delete(Subject::Thing(spot("hall", (4, 3)), Kind::Lever)));
    assert!(world.dungeons()[0].rooms[1].doors[&Point::new(2, 0)].links.is_empty());
    let world = desk.run(Command::Delete(Subject::Room(room("cellar"))));
    assert_eq!(world.dungeons()[0].rooms[0].doors.len(), 1);
    let world = desk.run(Command::Sweep { room: room("vault"), tiles: vec![Point::new(1, 2)] });
    assert!(world.dungeons()[0].rooms.iter().all(|room| room.doors.is_empty()));
    desk.check_refused(Command::Delete(Subject::Room(room("hall"))), "The hero starts");
}

#[test]
fn a_door_that_goes_with_its_entry_in_a_legend_takes_the_way_back_along() {
    for subject in
        [Subject::Symbol(room("hall"), 'E'), Subject::SymbolThing(room("hall"), 'E', Kind::Door)]
    {
        let world = Desk::of(AWKWARD).run(Command::Delete(subject));
        assert!(world.dungeons()[0].rooms[0].doors.is_empty());
    }
}

#[test]
fn a_teleporter_that_is_dragged_off_a_door_leaves_the_doors_link_alone() {
    let mut desk = Desk::of(AWKWARD);
    desk.run(place(spot("hall", (2, 0)), Kind::Teleporter));
    let drag =
        Command::Drag { from: spot("hall", (2, 0)), kind: Kind::Teleporter, to: Point::new(2, 1) };
    assert_eq!(
        desk.run(drag).dungeons()[0].rooms[2].doors[&Point::new(1, 2)].to.at,
        Point::new(2, 0)
    );
}

#[test]
fn an_erased_tile_is_taken_off_a_path() {
    let world = Desk::of(AWKWARD).run(paint("hall", Ink::Nothing, (1, 3), (1, 3)));
    assert_eq!(world.dungeons()[0].rooms[1].posts[&Point::new(3, 1)].round, [Point::new(2, 3)]);
}

#[test]
fn a_duplicate_has_the_things_of_its_original_and_no_links() {
    let world = Desk::of(AWKWARD).run(Command::Duplicate(room("hall")));
    let [hall, copy] = [1, 2].map(|index| &world.dungeons()[0].rooms[index]);
    assert_eq!((&*copy.name, &copy.fixtures, copy.doors.len()), ("hall_2", &hall.fixtures, 0));
}

#[test]
fn a_second_dungeon_makes_a_world_whose_order_can_be_changed() {
    let mut desk = Desk::blank();
    desk.run(Command::Add(Subject::Dungeon(desk.project.files().new_dungeon("caves"))));
    let order = Value::List(vec!["caves".into(), "dungeon.toml".into()]);
    let world = desk.run(set(Subject::World("world.toml".into()), "dungeons", order));
    assert_eq!(Vec::from_iter(world.dungeons().iter().map(|it| &*it.name)), ["Caves", "Test"]);
}

#[test]
fn the_graph_puts_rooms_where_their_doors_lead_and_names_keys_and_switches() {
    let graph = Desk::of(AWKWARD).project.files().graph(&dungeon());
    let nodes = graph
        .nodes
        .iter()
        .map(|it| format!("{} {} {:?} {:?}", stem(&it.room), it.cell, it.keys, it.switches));
    assert_eq!(
        Vec::from_iter(nodes),
        [r#"hall 0,0 [] ["gate"]"#, "vault 0,-1 [] []", r#"cellar 1,0 ["iron key"] []"#]
    );
    let edges = graph.edges.iter().map(|it| (it.is_two_way, it.keys.len(), it.switches.len()));
    assert_eq!(Vec::from_iter(edges), [(true, 0, 0), (true, 1, 1)]);
}

#[test]
fn a_lever_that_is_cut_and_pasted_stays_wired_and_one_that_is_deleted_says_what_it_unwires() {
    let (from, lever) = (area((4, 3), (4, 3)), Subject::Thing(spot("hall", (4, 3)), Kind::Lever));
    for only in [Some(Kind::Lever), None] {
        let mut desk = Desk::of(AWKWARD);
        let plan = desk.project.plan(&Command::Delete(lever.clone())).unwrap();
        assert_eq!(plan.summary, "Remove the lever, and unwire “gate” in hall");
        assert!(plan.takes_things);
        let clipping =
            Clipping::of(&desk.project.files().room(&room("hall")).unwrap(), from).into();
        desk.project.execute(&Command::Cut { room: room("hall"), area: from, only }).unwrap();
        assert!(!desk.text(&room("hall")).contains("lever"));
        desk.run(Command::Paste { clipping, at: spot("cellar", (2, 1)) });
        assert!(desk.text(&room("hall")).contains("opened_by = [\"gate\"]"));
    }
}

#[test]
fn a_listing_that_dungeons_share_is_renumbered_in_all_of_them() {
    let listing = NUMBERED.split("\n== ").find(|it| it.starts_with("tiles.lst")).unwrap();
    let dungeon = |name: &str| {
        format!(
            "== {name}/dungeon.toml\nstart = {{ room = 'a', at = [1, 1] }}\n\
             tiles = '../tiles.lst'\n== {name}/rooms/a.toml\nmap = ['4 3', '2 1']\n"
        )
    };
    let world = "\n== world.toml\ndungeons = ['one', 'two']\n";
    let mut desk = Desk::of(&format!("{world}{}{}== {listing}", dungeon("one"), dungeon("two")));
    let (dungeon, model) = (FilePath::from("two/dungeon.toml"), "stock:floor_2".into());
    let has = |desk: &Desk, row| {
        ["one", "two"].iter().all(|it| desk.text(&format!("{it}/rooms/a.toml")).contains(row))
    };
    desk.run(Command::AddDesign { dungeon: dungeon.clone(), kind: TileType::Floor, model });
    assert!(has(&desk, "5 4"));
    desk.run(Command::RemoveDesign { dungeon, number: 2 });
    assert!(has(&desk, "4 3"));
}
