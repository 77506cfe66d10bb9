use crate::{load, png, tile};

const CUBE: &str = "box = [[0, 0, 0], [1, 1, 1]]\n";

#[test]
fn every_fault_is_found_in_one_run() {
    let loaded = tile(
        r##"shapes = [
{ box = [[0, 0], [1, 1, "a"]], colour = "wod" },
{ cylinder = [[0, 0, 0], [0, 0, 1]], raduis = 1 },
{ vertices = [[0, 0, 0]], faces = [[0, 1, 0], [0]], colours = [] },
{ model = "stock:skelton", mirror = "z" },
{ bxo = [[0, 0, 0], [1, 1, 1]] },
{ ball = [0, 0, nan], radius = 1, swing = 90 },
]"##,
    );
    let expected = [
        "2:10: `box` needs a list of 3 values",
        "2:25: `box` needs a number, not text",
        "2:41: `wod` is not a colour (did you mean `wood`?)",
        "3:38: `radius` is missing (did you mean `radius`?)",
        "3:38: unknown key `raduis`",
        "4:40: there is no vertex 1 (there are 1, and they are numbered from 0)",
        "4:47: a face needs 3 to 256 corners, not 1",
        "4:63: `colours` has 0 items for 1 vertices",
        "5:11: there is no stock design `skelton` (did you mean `skeleton`?)",
        "5:37: `mirror` cannot be `z`",
        "6:1: there is nothing to draw here",
        "6:3: unknown key `bxo` is ignored (did you mean `box`?)",
        "7:17: `ball` is out of range",
        "7:43: `swing` does nothing without `part`",
    ];
    assert!(loaded.model.is_none());
    assert_eq!(loaded.faults.len(), expected.len(), "{:#?}", loaded.faults);
    for (found, expected) in loaded.faults.iter().zip(expected) {
        assert!(found.starts_with(&format!("a.toml:{expected}")), "{found}");
    }
}

#[test]
fn common_slips_are_explained() {
    tile("").refused("nothing to draw");
    tile("model = 'chest'").refused("did you mean `stock:chest`?");
    tile(&format!("{CUBE}scale = 0")).refused("leaves nothing to draw");
    tile(&format!("{CUBE}repeat = 2")).refused("`step` is missing");
    tile(&format!("{CUBE}colour = [255, 0, 0]")).refused("a colour is written as text");
    tile(&format!("{CUBE}[palette]\nshapes = []")).refused("move it above the [palette] heading");
    load(&[("a.FBX", b"")]).refused("export it as glTF, GLB or OBJ");
    load(&[("a.glb", b"version https://git-lfs.github.com/spec/v1")]).refused("git lfs pull");
}

#[test]
fn a_fault_in_an_included_file_is_placed_in_that_file_and_told_once() {
    let outer = b"shapes = [{ model = 'b.toml' }, { model = 'b.toml' }]";
    load(&[("a.toml", outer), ("b.toml", b"\nbox = 1")]).refused("b.toml:2:7");
}

#[test]
fn a_loop_of_files_is_refused() {
    let files: [(_, &[u8]); 2] = [("a.toml", b"model = 'b.toml'"), ("b.toml", b"model = 'a.toml'")];
    load(&files).refused("a.toml → b.toml");
}

#[test]
fn nothing_is_read_outside_the_folder() {
    let absolute = "is an absolute path";
    for (path, why) in
        [("../a.png", "outside the dungeon's folder"), ("/a.png", absolute), ("C:/a.png", absolute)]
    {
        tile(&format!("{CUBE}texture = '{path}'")).refused(why);
        tile(&format!("model = '{path}'")).refused(why);
    }
}

#[test]
fn a_picture_that_is_damaged_or_too_large_is_refused() {
    let text = format!("{CUBE}texture = 'a.png'");
    let with = |picture: &[u8]| load(&[("a.toml", text.as_bytes()), ("a.png", picture)]);
    with(b"GIF89a").refused("not a PNG or JPEG");
    with(&png(&[[0; 4]])[..40]).refused("damaged");
    with(&png(&[[0; 4]; 4097])).refused("4097×1 pixels");
    let model = with(&png(&[[0; 4]; 4096])).clean();
    assert_eq!(model.meshes().next().unwrap().texture.as_ref().unwrap().width, 2048);
}

#[test]
fn a_model_that_is_too_large_is_refused_before_it_is_made() {
    tile(&format!("{CUBE}repeat = [1000, 1000, 1000]\nstep = [1, 1, 1]"))
        .refused("250000 triangles");
    tile(&format!("{CUBE}scale = 99999")).refused("more than 1000 tiles");
}

#[test]
fn files_that_multiply_each_other_run_out_of_budget() {
    let level = |next: usize| {
        let include = format!("{{ model = '{next}.toml', palette = {{ a = '#fff' }} }},");
        format!("shapes = [{}]", include.repeat(9))
    };
    let mut texts: Vec<_> = (1..7).map(level).collect();
    texts.push(format!("vertices = [[0, 0, 0]]\nfaces = [{:?}]", [0; 256]));
    let names: Vec<_> = (0..texts.len()).map(|n| format!("{n}.toml")).collect();
    let files: Vec<_> =
        names.iter().zip(&texts).map(|(name, text)| (&**name, text.as_bytes())).collect();
    let loaded = load(&files);
    assert!(loaded.model.is_none());
    assert!(loaded.faults.iter().any(|fault| fault.contains("4 million")), "{:?}", loaded.faults);
}
