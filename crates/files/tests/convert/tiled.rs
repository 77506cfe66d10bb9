use turnkey_dungeon::{Fixture, Status};
use turnkey_files::convert::{Bundle, from_tiled};
use turnkey_grid::Point;

use crate::desk::{Desk, fight_through, game, map, object, sketch, text, verdict};

fn converted(layers: &[(&str, &str)], objects: &[String]) -> Bundle {
    Desk::with(&[("a.tmx", &map(layers, &objects.concat()))]).convert("a.tmx").unwrap()
}

#[test]
fn the_template_map_is_a_dungeon_that_can_be_won() {
    let bundle = Desk::with(&[]).convert("room.tmx").unwrap();
    assert_eq!((bundle.notes(), bundle.play(0).unwrap().warnings()), (&[][..], &[][..]));
    assert_eq!(verdict(&bundle).can_be_lost, Some(false));
    assert_eq!(fight_through(&bundle).status(), Status::Won);
}

#[test]
fn a_tile_with_a_class_becomes_that_type_and_the_highest_counts() {
    assert_eq!(sketch(&converted(&[("a", ".|-+*W NSE^~_")], &[]), "a"), ".|-+*W NSE^~");
    assert_eq!(sketch(&converted(&[("a", "...."), ("walls", "+N?_")], &[]), "a"), "+N_.");
}

#[test]
fn a_door_turns_with_its_tile() {
    let turned = map(&[("a", "N")], "").replace(">7<", &format!(">{}<", 0xa000_0007_u32));
    assert_eq!(sketch(&Desk::with(&[("a.tmx", &turned)]).convert("a.tmx").unwrap(), "a"), "E");
}

#[test]
fn a_map_without_classes_gets_walls_and_starts_in_its_largest_part() {
    let bundle =
        converted(&[("ground", "_____ ????? ?????"), ("Collision", "_____ _?___ _?___")], &[]);
    assert_eq!(sketch(&bundle, "a"), "_ +_+-- |_|..");
    assert_eq!(game(&bundle).hero().at, Point::new(3, 2));
}

#[test]
fn another_layer_can_be_named_as_the_solid_one() {
    let desk =
        Desk::with(&[("a.tmx", &map(&[("a", "???"), ("walls", "?__"), ("rocks", "__?")], ""))]);
    assert_eq!(sketch(&from_tiled(&desk.path("a.tmx"), Some("rocks")).unwrap(), "a"), "+-");
    let fault = from_tiled(&desk.path("a.tmx"), Some("rock")).unwrap_err()[0].to_string();
    assert!(fault.contains("did you mean `rocks`?"), "{fault}");
}

#[test]
fn objects_carry_their_properties_over() {
    let objects = [
        object("start", [0, 0], ""),
        object("chest", [1, 0], "contents=Iron Key, potion|trap=3"),
        object("enemy", [2, 0], "kind=rat|life=9"),
        object("Enemy", [3, 0], "kind=rat|life=5-5|strength=4"),
        object("door", [4, 0], "to=0,0|key=iron key|side=east"),
    ];
    let game = game(&converted(&[("a", ".....")], &objects));
    let (room, name) = (game.room(), |id| game.dungeon().item(id).name.as_str());
    let Fixture::Chest { contents, trap: 3, .. } = &room.fixtures[&Point::new(1, 0)] else {
        panic!()
    };
    assert!(contents.iter().copied().map(name).eq(["iron_key", "potion"]));
    assert!(game.enemies().iter().map(|enemy| enemy.life).eq([9, 5]));
    assert_eq!(game.enemies()[1].strength, 4);
    let door = &room.doors[&Point::new(4, 0)];
    assert_eq!((door.to, door.key.map(name)), (game.hero(), Some("iron_key")));
}

#[test]
fn an_object_takes_what_it_lacks_from_its_template_and_its_tile() {
    let template = "<template><tileset firstgid='1' source='../turnkey.tsx'/><object gid='14' width='10' height='10'>\
        <properties><property name='life' value='77'/></properties></object></template>";
    let map = map(&[("a", ".. ..")], "<object template='kinds\\Boss.tx' x='10' y='10'/>");
    let game = game(
        &Desk::with(&[("a.tmx", &map), ("kinds/boss.tx", template)]).convert("a.tmx").unwrap(),
    );
    assert_eq!((game.enemies()[0].at, game.enemies()[0].life), (Point::new(1, 0), 77));
}

#[test]
fn what_cannot_be_placed_is_noted_with_its_line() {
    let objects = [
        object("chest", [1, 0], ""),
        object("door", [0, 0], "to=vault 1,3"),
        object("chset", [0, 0], ""),
    ];
    let bundle = converted(&[("a", "._")], &objects);
    let notes = bundle.notes().join("\n");
    for words in [
        "a.tmx:4:14: left out the chest at 1,0",
        "there is no map `vault`",
        "did you mean `chest`?",
    ] {
        assert!(notes.contains(words), "{notes}");
    }
    assert!(text(&bundle, "rooms/a.toml").contains("# to = { room = \"vault\", at = [1, 3] }"));
}

#[test]
fn a_json_map_gives_what_its_xml_does() {
    let json = r#"{"type":"map","width":2,"height":1,"tilewidth":10,"tileheight":10,"infinite":false,
        "tilesets":[{"firstgid":1,"source":"turnkey.tsx"}],"layers":[
        {"type":"group","layers":[{"type":"tilelayer","name":"a","width":2,"height":1,"data":[4,3]}]},
        {"type":"objectgroup","objects":[{"type":"chest","x":15,"y":5,"properties":[{"name":"trap","value":3}]}]}]}"#;
    let from_json = Desk::with(&[("a.tmj", json)]).convert("a.tmj").unwrap();
    assert!(
        from_json
            .files()
            .eq(converted(&[("a", "+-")], &[object("chest", [1, 0], "trap=3")]).files())
    );
}

#[test]
fn an_infinite_map_is_moved_only_if_it_must_be() {
    let at = |x: i32| {
        let chunk = format!("<chunk x='{x}' y='0' width='2' height='1'>1,1</chunk>");
        let map = map(&[("a", "~")], "")
            .replace(">11<", &format!(">{chunk}<"))
            .replace("<map", "<map infinite='1'");
        Desk::with(&[("a.tmx", &map)]).convert("a.tmx").unwrap()
    };
    assert_eq!((sketch(&at(2), "a"), at(2).notes().len()), ("__..".into(), 0));
    assert!(
        sketch(&at(-16), "a") == ".."
            && at(-16).notes()[0].contains("tile -16,0 is the room's 0,0")
    );
}

#[test]
fn the_maps_of_a_world_are_joined_by_their_doors_and_where_they_touch() {
    let world = r#"{"maps":[{"fileName":"Hall.tmx","x":500},{"fileName":"vault.tmx","x":900}],
        "patterns":[{"regexp":"field-(\\d+)-(\\d+)","multiplierX":20,"multiplierY":20}]}"#;
    let hall = map(
        &[("a", "N.")],
        &(object("start", [1, 0], "") + &object("door", [0, 0], "to=vault.tmx")),
    );
    let vault = map(&[("a", "..S")], &object("door", [2, 0], "room=hall"));
    let (west, east) = (map(&[("a", ".. ..")], ""), map(&[("a", "_. ..")], ""));
    let files = [
        ("Hall.tmx", &*hall),
        ("vault.tmx", &vault),
        ("field-0-0.tmx", &west),
        ("field-1-0.tmx", &east),
    ];
    let desk = Desk::with(&files);
    desk.put("a.world", world.as_bytes());
    let bundle = desk.convert("a.world").unwrap();
    assert!(text(&bundle, "rooms/hall.toml").contains("\nto = { room = \"vault\", at = [2, 0] }"));
    assert!(
        text(&bundle, "rooms/field_0_0.toml")
            .contains("\nto = { room = \"field_1_0\", at = [0, 1] }")
    );
    assert_eq!([sketch(&bundle, "field_0_0"), sketch(&bundle, "field_1_0")], [".. .E", "_. W."]);
}

#[test]
fn names_from_a_map_stay_plain_text() {
    let words = "&quot;&quot;&quot;&#10;[x]\\ \u{202e}\u{9b}é";
    let objects = object("sign", [0, 0], &format!("text={words}"))
        + &object("chest", [1, 0], "contents=../Clé]&#10;x");
    let bundle =
        Desk::with(&[("CON.tmx", &map(&[("a", "...")], &objects))]).convert("CON.tmx").unwrap();
    let game = game(&bundle);
    assert_eq!(game.room().name, "con_room");
    assert_eq!(game.room().fixtures[&Point::new(0, 0)], Fixture::Sign("\"\"\"\n[x]\\  é".into()));
    assert!(game.dungeon().items.iter().map(|item| &item.name).eq(["clé", "x"]));
}
