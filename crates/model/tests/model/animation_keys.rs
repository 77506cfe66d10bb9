//! Which animations a model plays: the tile file's `animations` key, and the loader's switch.

use turnkey_model::{ClipKind, ModelLoader};
use turnkey_source::{Folder, Location, Report, Source};

use crate::animation::{Animated, east};
use crate::gltf::buffer;
use crate::{Loaded, assert_bounds, png, tile, vertices};

/// Each of its animations slides the square a tile further than the one before.
fn fox() -> Animated {
    let names = ["Survey", "IDLE", "Walking_A", "Run", "attack-melee-right", ""];
    names
        .into_iter()
        .zip(1_u8..)
        .fold(Animated::default(), |file, (name, far)| file.slide(name, far.into()))
}

fn with_key(value: &str) -> Loaded {
    fox().in_tile(&format!("model = 'a.gltf'\nanimations = {value}"))
}

/// How far each clip slides the square, with 0 for one that it lacks.
fn slides(model: &turnkey_model::Model) -> [f32; 4] {
    ClipKind::ALL.map(|clip| model.clip_seconds(clip).map_or(0.0, |_| east(model, clip, 1.0)))
}

#[test]
fn the_key_names_some_clips_and_the_rest_are_found_by_their_usual_names() {
    assert_eq!(slides(&with_key("true").clean()), [2.0, 3.0, 5.0, 0.0]);
    assert_eq!(slides(&with_key("{}").clean()), [2.0, 3.0, 5.0, 0.0]);
    assert_eq!(slides(&with_key("false").clean()), [0.0; 4]);
    let named = with_key("{ idle = 'survey', attack = false, death = 5 }");
    assert_eq!(slides(&named.clean()), [1.0, 3.0, 0.0, 6.0]);
}

#[test]
fn a_wrong_name_is_an_error_at_its_place_that_lists_the_files_animations() {
    let listed = r#"the file has "Survey", "IDLE", "Walking_A", "Run", "attack-melee-right", 5)"#;
    with_key("{ walk = 'Trot' }").refused(&format!("there is no animation `Trot` ({listed}"));
    with_key("{ walk = 'Trot' }").refused("a.toml:2:23");
    with_key("{ idle = 'Survy' }").refused(&format!("did you mean `Survey`? In all, {listed}"));
    with_key("{ idle = 6 }").refused("there is no animation `6`");
    with_key("{ idle = 1.5 }").refused("text");
    with_key("'Run'").refused("a table");
    tile("model = 'stock:rat'\nanimations = {}").refused("nothing in this shape has animations");
    tile("model = 'gone.glb'\nanimations = { idle = 'a' }").refused("there is no file");
}

#[test]
fn a_key_that_finds_nothing_says_so() {
    let file = Animated::default().slide("Take 001", 1.0);
    file.in_tile("model = 'a.gltf'\nanimations = true").warned("with one of \"Take 001\"");
}

#[test]
fn with_no_key_a_model_moves_only_while_the_loader_is_told_to_find_animations() {
    let folder = Folder::memory([
        ("a.toml", b"model = 'a.gltf'".to_vec()),
        ("a.gltf", fox().text().into_bytes()),
        ("odd.gltf", Animated::default().slide("Take 001", 1.0).text().into_bytes()),
        ("a.bin", buffer()),
        ("a b.png", png(&[[255; 4]])),
    ]);
    let load = |loader: &mut ModelLoader, name| {
        let (source, report) = (Source::new("dungeon.toml", ""), Report::default());
        let model = loader.load(&folder, "", name, Location::new(&source, 0..0, &report));
        Loaded {
            model,
            faults: report.into_diagnostics().iter().map(|it| it.to_string()).collect(),
        }
    };
    let mut loader = ModelLoader::default();
    assert_eq!(slides(&load(&mut loader, "a.toml").warned("left out: animations")), [0.0; 4]);
    loader.set_finds_animations(true);
    for name in ["a.toml", "a.gltf"] {
        assert_eq!(slides(&load(&mut loader, name).clean()), [2.0, 3.0, 5.0, 0.0]);
    }
    load(&mut loader, "odd.gltf").warned("no animation has a usual name");
    loader.set_finds_animations(false);
    assert_eq!(slides(&load(&mut loader, "a.toml").clean()), [0.0; 4]);
}

#[test]
fn what_the_tile_file_does_to_the_model_holds_in_every_frame() {
    let keys = "scale = 0.5\nturn = 90\noffset = [0, 0, 1]\nshade = 0.5";
    let model = fox().in_tile(&format!("model = 'a.gltf'\nanimations = true\n{keys}")).clean();
    let (first, last) =
        (model.frame(ClipKind::Idle, 0.0).unwrap(), model.frame(ClipKind::Idle, 1.0).unwrap());
    assert_bounds(&model, [0.5, 0.5, 1.0], [0.5, 1.0, 1.5]);
    assert_bounds(&first, [0.5, 0.5, 1.0], [0.5, 1.0, 1.5]);
    assert_bounds(&last, [0.5, 1.5, 1.0], [0.5, 2.0, 1.5]);
    for (rest, posed) in vertices(&model).zip(vertices(&last)) {
        assert!(rest.colour == posed.colour && rest.normal.abs_diff_eq(posed.normal, 1e-4));
    }
}

#[test]
fn each_import_and_each_mirror_image_plays_its_own_clip_and_other_shapes_stay_put() {
    let tile = "shapes = [
        { box = [[0, 0, -1], [1, 1, 0]] },
        { model = 'a.gltf', animations = { idle = 'Run' } },
        { model = 'a.gltf', animations = { idle = 'Survey' }, mirror = 'x', offset = [0, 0, 1] },
    ]";
    let frame = fox().in_tile(tile).clean().frame(ClipKind::Idle, 1.0).unwrap();
    assert_bounds(&frame, [-1.5, 0.0, -1.0], [5.5, 1.0, 2.0]);
}
