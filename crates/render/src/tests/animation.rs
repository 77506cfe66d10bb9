//! Figures that play their models' clips.

use turnkey_dungeon::{Actor, Command};
use turnkey_files::dungeon::Adventure;
use turnkey_grid::Dir;

use super::pictures::{picture, small_camera};
use crate::{Camera, DungeonView, Scene, Shape};

const FRAME: f32 = 1.0 / 30.0;
const CLIPS: [&str; 4] = ["idle", "walk", "attack", "death"];

/// A standing triangle. Each clip takes a second, in which it rises from a height of the clip's
/// own, 0.1 for idle up to 0.4 for death, by 0.05 more.
fn gltf() -> String {
    let mut numbers = vec![-0.4, 0.0, 0.0, 0.4, 0.0, 0.0, 0.0, 0.9, 0.0, 0.0, 1.0];
    let accessor = |first: usize, count: usize, kind: &str| {
        let place = format!(r#""bufferView": 0, "byteOffset": {}"#, first * 4);
        format!(r#"{{ {place}, "count": {count}, "componentType": 5126, "type": "{kind}" }}"#)
    };
    let mut accessors = vec![accessor(0, 3, "VEC3"), accessor(9, 2, "SCALAR")];
    let mut animations = Vec::new();
    for (name, height) in CLIPS.into_iter().zip([0.1_f32, 0.2, 0.3, 0.4]) {
        let channel = r#"{ "sampler": 0, "target": { "node": 0, "path": "translation" } }"#;
        let sampler = format!(r#"{{ "input": 1, "output": {} }}"#, accessors.len());
        animations.push(format!(
            r#"{{ "name": "{name}", "channels": [{channel}], "samplers": [{sampler}] }}"#
        ));
        accessors.push(accessor(numbers.len(), 2, "VEC3"));
        numbers.extend([0.0, height, 0.0, 0.0, height + 0.05, 0.0]);
    }
    let bytes = numbers.iter().flat_map(|number| number.to_le_bytes());
    let data: String = bytes.map(|byte| format!("%{byte:02x}")).collect();
    format!(
        r#"{{ "asset": {{ "version": "2.0" }}, "nodes": [{{ "mesh": 0 }}],
        "meshes": [{{ "primitives": [{{ "attributes": {{ "POSITION": 0 }} }}] }}],
        "buffers": [{{ "uri": "data:,{data}" }}],
        "bufferViews": [{{ "buffer": 0, "byteLength": {} }}],
        "accessors": [{}], "animations": [{}] }}"#,
        numbers.len() * 4,
        accessors.join(", "),
        animations.join(", "),
    )
}

/// A hero of 4 life and strength 2 in a corridor, with an enemy at its east end. Both are the triangle.
struct Duel {
    adventure: Adventure,
    view: DungeonView,
    camera: Camera,
}

impl Duel {
    fn new(animations: &str, enemy: &str) -> Self {
        let dungeon = "format = 1\nname = 'Duel'\nlife = 4\nstart = { room = 'a', at = [0, 0] }\n\
            [tiles]\nfloor = ['stock:floor']\n[enemies]\nfoe = 'foe.toml'\n\
            [props]\nhero = 'hero.toml'\n[items.gold]\n[[objective]]\ncollect = 'gold'";
        let room = "sketch = '.....'\n[[enemy]]\nkind = 'foe'\nat = [3, 0]\n\
            [[chest]]\nat = [4, 0]\ncontents = ['gold']";
        let figure = format!("model = 'a.gltf'\n{animations}\n");
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("rooms")).unwrap();
        for (name, text) in [
            ("dungeon.toml", dungeon),
            ("rooms/a.toml", room),
            ("hero.toml", &figure),
            ("foe.toml", &format!("{figure}{enemy}")),
            ("a.gltf", &gltf()),
        ] {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let adventure = Adventure::open(folder.path(), 1).unwrap();
        let (view, mut camera) = (DungeonView::new(&adventure.game), small_camera(false));
        view.fit(&adventure.game, &mut camera);
        let mut duel = Self { adventure, view, camera };
        duel.scene();
        duel
    }

    fn scene(&mut self) -> Scene {
        self.view.scene(&self.adventure.game, self.adventure.art(), &self.camera)
    }

    fn advance(&mut self, seconds: f32) -> bool {
        self.view.advance(seconds)
    }

    /// The height of each triangle's foot in its model, from west to east.
    fn heights(&mut self) -> Vec<f32> {
        let (scene, mut found) = (self.scene(), Vec::new());
        let foot = |shape: &Shape| shape.pieces[0].middle.z - 0.3;
        for (shape, placed) in scene.still.scenery.things.iter().filter(|it| it.0.triangles() == 1)
        {
            found.extend(placed.iter().map(|instance| (instance.spot().x, foot(shape))));
        }
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        found.into_iter().map(|(_, height)| height).collect()
    }

    /// Plays a turn until the picture rests. Gives the clips that the hero and the enemy went through.
    fn play(&mut self, command: Command) -> [String; 2] {
        let events = self.adventure.game.play(command);
        self.view.act_out(&events, &self.adventure.game);
        let mut seen = [Vec::new(), Vec::new()];
        for frame in 0.. {
            assert!(frame < 100, "{events:?}");
            let heights = self.heights();
            for (index, seen) in seen.iter_mut().enumerate() {
                let name = |height: &f32| match (height * 10.0 + 0.1) as usize {
                    0 => "rest",
                    clip => CLIPS[clip - 1],
                };
                seen.push(heights.get(index).map_or("gone", name));
                seen.dedup();
            }
            if !self.advance(FRAME) {
                break;
            }
        }
        seen.map(|clips| clips.join(" "))
    }
}

const EAST: Command = Command::Move(Dir::East);

#[test]
fn figures_walk_strike_and_die_with_their_clips() {
    let mut duel = Duel::new("animations = true", "life = 2\nstrength = 1");
    assert_eq!(duel.play(EAST), ["walk idle", "walk idle"]);
    assert_eq!(duel.play(EAST), ["attack idle", "idle death gone"]);
    assert_eq!(duel.view.figures().iter().map(|it| it.who).collect::<Vec<_>>(), [Actor::Hero]);
}

#[test]
fn an_archer_plays_its_attack_when_it_shoots() {
    let mut duel = Duel::new("animations = true", "life = 2\nstrength = 1\nbehaviour = 'shoot'");
    let turns: Vec<_> = (0..3).map(|_| duel.play(Command::Wait)[1].clone()).collect();
    assert!(turns.contains(&"attack idle".to_owned()), "{turns:?}");
}

#[test]
fn a_defeated_hero_stays_on_the_last_frame_even_in_a_new_view() {
    let mut duel = Duel::new("animations = true", "life = 50\nstrength = 9");
    let last = (0..9).map(|_| duel.play(Command::Wait)).find(|seen| seen[0] != "idle");
    assert_eq!(last.unwrap()[0], "idle death");
    assert!((duel.heights()[0] - 0.45).abs() < 1e-4);
    duel.view = DungeonView::new(&duel.adventure.game);
    assert!((duel.heights()[0] - 0.45).abs() < 1e-4);
    assert_eq!(duel.play(Command::Retry)[0], "idle");
}

#[test]
fn a_figure_does_without_the_clips_that_it_lacks() {
    let lacking = "animations = { walk = false, attack = false, death = false }";
    for (animations, standing) in [(lacking, "idle"), ("", "rest")] {
        let mut duel = Duel::new(animations, "life = 2\nstrength = 1");
        assert_eq!(duel.play(EAST), [standing, standing]);
        assert_eq!(duel.play(EAST), [standing.into(), format!("{standing} gone")]);
    }
}

#[test]
fn only_an_idle_clip_keeps_the_picture_changing() {
    let mut still = Duel::new("animations = { idle = false }", "life = 2\nstrength = 1");
    let before = still.scene();
    assert!(!still.advance(0.5) && !still.view.has_idlers());
    assert_eq!(still.scene(), before);

    let idlers = || Duel::new("animations = true", "life = 2\nstrength = 1");
    let mut duel = idlers();
    let before = duel.scene();
    assert!(duel.view.has_idlers());
    assert!(picture(before.clone()) == picture(idlers().scene()), "a new view is repeatable");
    duel.advance(0.5);
    assert!(picture(duel.scene()) != picture(before.clone()));
    // The loop has come round, and its frames were kept.
    duel.advance(0.5);
    assert_eq!(duel.scene(), before);
}
