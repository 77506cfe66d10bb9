//! The picture of the mechanics of format 2.

use turnkey_dungeon::Command;
use turnkey_files::dungeon::Adventure;
use turnkey_grid::{Dir, Rng};

use super::pictures::small_camera;
use crate::{DungeonView, Scene};

const FRAME: f32 = 1.0 / 30.0;
const EAST: Command = Command::Move(Dir::East);

const DUNGEON: &str = r#"
format = 2
start = "hall"
life = 60
[tiles]
floor = "stock:floor"
wall_north = "stock:wall_north"
door_north = "stock:door_north"
pit = "stock:pit"
ice = "stock:ice"
spikes = "stock:spikes"
crumbling = "stock:crumbling"
[legend]
b = { block = true }
c = { item = "coin" }
l = { item = "lantern" }
q = { item = ["bow", "bomb"] }
R = { rubble = true }
o = { plate = { switch = "held", held = true } }
B = { bridge = { shown_by = "held" } }
t = { teleporter = { to = { room = "hall", at = "@" } } }
N = { door = { to = { room = "hall", at = "@" }, secret = true } }
1 = { enemy = "boar" }
2 = { enemy = "warden" }
3 = { enemy = { kind = "mage", path = [[0, 0]] } }
4 = { enemy = { kind = "rat", shown_by = "held" } }
[items]
coin = { plural = "coins" }
lantern = { light = true }
bow = { shot = 2 }
bomb = { blast = 2, reusable = true }
[enemies]
rat = "stock:rat"
boar = { model = "stock:boar", drops = "coin" }
warden = { model = "stock:knight", behaviour = "patrol", watch = 2, catches = true }
mage = { model = "stock:necromancer", life = 9, summons = "rat", blinks = true, phase = [{ at_life = 6, behaviour = "hunt", sweeps = true }] }
"#;

struct Show {
    adventure: Adventure,
    view: DungeonView,
}

impl Show {
    /// A slash starts a new row of the sketch.
    fn new(sketch: &str, keys: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("rooms")).unwrap();
        std::fs::write(folder.path().join("dungeon.toml"), DUNGEON).unwrap();
        let room = format!("sketch = '''\n{}'''\n{keys}", sketch.replace('/', "\n"));
        std::fs::write(folder.path().join("rooms/hall.toml"), room).unwrap();
        let adventure = Adventure::open(folder.path(), 1).unwrap();
        Self { view: DungeonView::new(&adventure.game), adventure }
    }

    fn start(&mut self, command: Command) {
        let events = self.adventure.game.play(command);
        self.view.act_out(&events, &self.adventure.game);
    }

    fn play(&mut self, command: Command) {
        self.start(command);
        assert!((0..300).any(|_| !self.view.advance(FRAME)), "it never came to rest");
    }

    fn scene(&mut self) -> Scene {
        let mut camera = small_camera(false);
        self.view.fit(&self.adventure.game, &mut camera);
        self.view.scene(&self.adventure.game, self.adventure.art(), &camera)
    }

    /// Each thing that is drawn: its place in centimetres, and its number of triangles.
    fn things(&mut self) -> Vec<([i32; 3], usize)> {
        let (scene, mut things) = (self.scene(), Vec::new());
        for (shape, placed) in scene.still.scenery.things.iter() {
            let spots = placed.iter().map(|it| (it.spot() * 100.0).round().as_ivec3());
            things.extend(spots.map(|spot| (spot.into(), shape.triangles())));
        }
        things.sort();
        things
    }

    /// What is drawn on a tile of the first row.
    fn on(&mut self, x: i32) -> Vec<usize> {
        let is_there = |[east, south, _]: [i32; 3]| east / 100 == x && south < 100;
        self.things().into_iter().filter(|thing| is_there(thing.0)).map(|thing| thing.1).collect()
    }
}

#[test]
fn whatever_is_played_the_picture_ends_as_a_new_view_would_draw_it() {
    let mut rng = Rng::new(3);
    let ways = [Command::Move, Command::Move, Command::Move, Command::Shoot, Command::Throw];
    let mut commands: Vec<_> = ways.iter().flat_map(|way| Dir::ALL.map(way)).collect();
    commands.extend([Command::Wait, Command::Back]);
    let floors = |things: Vec<([i32; 3], usize)>| {
        let mut tiles: Vec<_> =
            things.into_iter().map(|(at, size)| (at[0] / 100, at[1] / 100, size)).collect();
        tiles.sort();
        tiles
    };
    for sketch in [".N.c../@qb~~^/.bo%B!/t.R!.4", "....^./@q..1./.!..../2...3."] {
        let mut show = Show::new(sketch, "");
        show.play(EAST);
        for turn in 0..150 {
            let command = *rng.pick(&commands).unwrap();
            show.play(if turn % 30 == 29 { Command::Restart } else { command });
            let game = &show.adventure.game;
            let mut fresh =
                Show { view: DungeonView::new(game), adventure: show.adventure.clone() };
            assert_eq!(floors(show.things()), floors(fresh.things()), "{command:?}, turn {turn}");
        }
    }
}

#[test]
fn a_block_passes_between_the_tiles_and_is_gone_once_it_fills_a_pit() {
    let mut show = Show::new("@b.^", "");
    let block = *show.on(1).iter().find(|size| !show.on(2).contains(size)).unwrap();
    let x = |show: &mut Show| show.things().iter().find(|it| it.1 == block).map(|it| it.0[0]);
    show.start(EAST);
    show.view.advance(0.08);
    assert_eq!(x(&mut show), Some(200));
    let pit = show.on(3).len();
    show.play(EAST);
    assert_eq!((x(&mut show), show.on(3).len()), (None, pit + 1));
}

#[test]
fn a_floor_crumbles_into_a_pit_and_a_bridge_is_there_only_while_its_plate_is_held() {
    let mut show = Show::new("@%o^B", "");
    assert!(show.on(1) != show.on(3) && show.on(4) == show.on(3));
    (0..2).for_each(|_| show.play(EAST));
    assert!(show.on(1) == show.on(3) && show.on(4) != show.on(3));
}

#[test]
fn a_secret_door_is_drawn_as_a_wall_until_it_is_found() {
    let mut show = Show::new("@N-", "");
    let wall = show.on(2)[0];
    assert!(show.on(1).contains(&wall));
    show.play(EAST);
    show.play(Command::Move(Dir::North));
    assert!(!show.on(1).contains(&wall));
}

#[test]
fn the_dark_hides_all_but_the_next_tile_until_the_hero_has_a_light() {
    let mut show = Show::new("@l..c", "dark = true");
    assert!(!show.on(1).is_empty() && show.on(2).is_empty() && show.on(4).is_empty());
    show.play(EAST);
    assert!(show.on(4).len() > 1);
}

#[test]
fn a_room_at_rest_gives_the_same_scene_so_that_nothing_is_drawn_again() {
    let mut show = Show::new("@qb.!t/.c.o3.", "");
    (0..2).for_each(|_| show.play(EAST));
    let before = show.scene();
    assert!(!show.view.advance(1.0) && !show.view.has_idlers());
    assert_eq!(show.scene(), before);
}
