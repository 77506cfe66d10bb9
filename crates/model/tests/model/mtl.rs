//! The materials of OBJ files, and how their files are found.

use turnkey_model::{AlphaMode, Finish, Wrap};

use crate::{Loaded, load, load_from, mesh, pixels, png, vertex};

const FACE: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.25 0.5\nf 1/1 2/1 3/1";
const RED: [u8; 3] = [255, 0, 0];
const GREY: [u8; 3] = [204; 3];

/// A triangle after some statements, beside some files.
fn after(statements: &str, files: &[(&str, &[u8])]) -> Loaded {
    let text = format!("{statements}\n{FACE}");
    load(&[&[("a.obj", text.as_bytes())], files].concat())
}

/// A triangle of one material, beside some pictures.
fn material(statements: &str) -> Loaded {
    let (library, wood) = (format!("newmtl a\n{statements}"), png(&[[1, 2, 3, 255]]));
    let files: [(&str, &[u8]); 9] = [
        ("a.mtl", library.as_bytes()),
        ("wood.png", &wood),
        ("01 old #2.png", &wood),
        ("-on.png", &wood),
        ("maps/oak.png", &wood),
        ("leaf.png", &png(&[[9, 9, 9, 60]])),
        ("mask.png", &png(&[[255, 0, 0, 255], [255; 4]])),
        ("wood.tga", &[0, 0, 2, 0]),
        ("broken.png", &wood[..30]),
    ];
    after("mtllib a.mtl\nusemtl a", &files)
}

#[test]
fn a_colour_may_be_written_in_each_way() {
    let colour = |text: &str| vertex(&material(text).clean()).colour;
    assert_eq!(colour("KD 1 0 0 # red"), RED);
    assert_eq!(colour("Kd 0.5"), [188; 3]);
    assert_eq!(colour("Kd xyz 0.4124 0.2126 0.0193"), RED);
    assert_eq!(colour("Ka 1 1 1\nKs 0.5 0.5 0.5\nNs 250\nNi 1.45\nTf 1 1 1\nillum 2\nPs 0"), GREY);
}

#[test]
fn a_statement_that_cannot_be_read_is_skipped_and_given_its_line() {
    for statement in ["Kd red", "Kd spectral a.rfl", "d", "map_Kd"] {
        let loaded = material(&format!("Kd 1 0 0\n{statement}"));
        assert_eq!(vertex(&loaded.warned("line 3 of `a.mtl` is ignored")).colour, RED);
    }
}

#[test]
fn the_end_of_an_enormous_library_is_left_out() {
    material(&"newmtl b\n".repeat(50_000)).warned("only 50000 materials of `a.mtl` are read");
}

#[test]
fn whatever_is_not_drawn_is_named() {
    let cases = [
        ("map_Bump -bm 2 wood.png", "bump and normal maps"),
        ("map_Ks wood.png", "`map_Ks`"),
        ("map_Ka wood.png", "`map_Ka`"),
        ("map_Ka mask.png\nmap_Kd wood.png", "`map_Ka`"),
        ("refl -type sphere wood.png", "`refl`"),
        ("Tf 1 0 0", "`Tf`"),
        ("Pc 1", "`Pc`"),
        ("d -halo 0.5", "`d -halo`"),
        ("Kd 255 0 0", "far above 1"),
        ("Kd 1 0 0\nmap_Kd wood.png", "the `Kd` of textured materials"),
        ("map_Kd -mm 0.2 1 wood.png", "`-mm`"),
        ("map_Kd -blendu off wood.png", "`-blendu`"),
        ("map_Kd -new 1 2 wood.png", "`-new`"),
        ("map_Kd wood.png\nmap_d -s 2 mask.png", "options of `map_d`"),
    ];
    for (statements, words) in cases {
        material(statements).warned(words);
    }
}

#[test]
fn opacity_comes_from_d_or_else_from_tr() {
    let alpha =
        |model: &turnkey_model::Model| (mesh(model).material.alpha_mode, vertex(model).alpha);
    assert_eq!(alpha(&material("d 0.2").clean()), (AlphaMode::Blend, 51));
    assert_eq!(alpha(&material("Tr 0.2").clean()), (AlphaMode::Blend, 204));
    assert_eq!(alpha(&material("d 1\nTr 1").clean()), (AlphaMode::Solid, 255));
    assert_eq!(alpha(&material("Tr 1").warned("mean opaque")), (AlphaMode::Solid, 255));
    assert_eq!(alpha(&material("d 0").warned("invisible")), (AlphaMode::Blend, 0));
}

#[test]
fn a_pictures_alpha_counts_only_through_map_d() {
    let model = material("map_Kd leaf.png").warned("the alpha of `leaf.png` is ignored");
    assert_eq!(pixels(&model).unwrap(), [9, 9, 9, 255]);
    let cases: [(&str, &[u8]); 5] = [
        ("map_Kd leaf.png\nmap_d leaf.png", &[9, 9, 9, 60]),
        ("map_Kd wood.png\nmap_d wood.png", &[1, 2, 3, 255]),
        ("map_Kd wood.png\nmap_d mask.png", &[1, 2, 3, 53, 1, 2, 3, 255]),
        ("map_Kd wood.png\nmap_d -imfchan g mask.png", &[1, 2, 3, 0, 1, 2, 3, 255]),
        ("map_d leaf.png", &[255, 255, 255, 60]),
    ];
    for (statements, expected) in cases {
        let model = material(statements).clean();
        assert_eq!(pixels(&model).unwrap(), expected, "{statements}");
        assert_eq!(mesh(&model).material.alpha_mode == AlphaMode::Blend, expected[3] < 255);
    }
}

#[test]
fn a_material_may_emit_light_or_ignore_it() {
    assert_eq!(vertex(&material("Ke 1 0.5 0").clean()).emission, [255, 188, 0]);
    let model = material("Ke 0 0 0\nmap_Ke -o 1 wood.png").clean();
    assert_eq!((vertex(&model).emission, vertex(&model).emission_uv), ([255; 3], [1.25, 0.5]));
    assert!(mesh(&model).material.emission_texture.is_some());
    assert_eq!(vertex(&material("Ke 1\nmap_Ke gone.png").warned("`gone.png`")).emission, [0; 3]);
    assert_eq!(vertex(&material("illum 0").clean()).finish, Finish::Unlit);
}

#[test]
fn a_texture_may_be_scaled_moved_and_clamped() {
    let model =
        material("map_Kd -s 2 4 1 -o 1 -0.5 -clamp on -mm 0 1.0 -blendv on wood.png").clean();
    assert_eq!(vertex(&model).uv, [1.5, -0.5]);
    assert_eq!(mesh(&model).material.sampler.wrap, [Wrap::Clamp; 2]);
}

#[test]
fn a_textures_name_may_look_like_a_number_an_option_or_a_comment() {
    let names = [
        "01 old #2.png",
        "-s 1 1 1 01 old #2.png",
        "-on.png",
        "wood.png # oak",
        "\"wood.png\"",
        "maps\\\\OAK.png",
    ];
    for name in names {
        assert!(pixels(&material(&format!("map_Kd {name}")).clean()).is_some(), "{name}");
    }
}

#[test]
fn a_texture_that_is_elsewhere_is_looked_for_beside_the_model() {
    let cases = [
        ("C:\\Users\\me\\wood.png", "is an absolute path, so `wood.png` is used"),
        ("/home/me/maps/oak.png", "so `maps/oak.png` is used"),
        ("../../wood.png", "so `wood.png` is used"),
        ("textures/wood.png", "there is no file `textures/wood.png`, so `wood.png` is used"),
    ];
    for (path, words) in cases {
        assert!(pixels(&material(&format!("map_Kd {path}")).warned(words)).is_some());
    }
}

#[test]
fn a_texture_that_cannot_be_used_leaves_the_colour() {
    for (path, words) in [
        ("gone.png", "no file"),
        ("wood.tga", "not a PNG"),
        ("broken.png", "damaged"),
        ("maps", "folder"),
    ] {
        let model = material(&format!("Kd 1 0 0\nmap_Kd {path}")).warned(words);
        assert_eq!((vertex(&model).colour, pixels(&model)), (RED, None));
    }
}

#[test]
fn neither_a_library_nor_a_texture_is_read_from_outside_the_folder() {
    let outer = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| std::fs::write(outer.path().join(name), bytes).unwrap();
    let inner = outer.path().join("inner");
    std::fs::create_dir(&inner).unwrap();
    write("wood.png", &png(&[[255; 4]]));
    write("outer.mtl", b"newmtl a\nKd 1 0 0");
    for (folder, words) in [("..", "outside"), (outer.path().to_str().unwrap(), "absolute")] {
        write("inner/a.mtl", format!("newmtl a\nmap_Kd {folder}/wood.png").as_bytes());
        write(
            "inner/a.obj",
            format!("mtllib a.mtl\nmtllib {folder}/outer.mtl\nusemtl a\n{FACE}").as_bytes(),
        );
        let Loaded { model, faults } = load_from(&inner, "a.obj");
        assert!(faults.len() == 2 && faults.iter().all(|it| it.contains(words)), "{faults:?}");
        let model = model.unwrap();
        assert_eq!((vertex(&model).colour, pixels(&model)), (GREY, None));
    }
}

#[test]
fn libraries_may_be_listed_in_each_way() {
    let (red, green) = (b"newmtl a\nKd 1 0 0", b"newmtl a\nKd 0 1 0");
    let files: [(&str, &[u8]); 4] =
        [("r.mtl", red), ("g.mtl", green), ("my #1.mtl", red), ("no one.mtl", b"")];
    let listed = |list: &str| after(&format!("mtllib {list}\nusemtl a"), &files);
    for list in
        ["r.mtl g.mtl", "no one.mtl r.mtl", "my #1.mtl", "r.mtl # g.mtl", "g.mtl\nmtllib r.mtl"]
    {
        assert_eq!(vertex(&listed(list).clean()).colour, RED, "{list}");
    }
    let cases = [
        ("\"r.mtl\"", "quotes"),
        ("\"no one.mtl\" \"r.mtl\"", "quotes"),
        ("C:\\My Models\\r.mtl", "so `r.mtl` is used"),
        ("gone.mtl r.mtl", "there is no file `gone.mtl`"),
    ];
    for (list, words) in cases {
        assert_eq!(vertex(&listed(list).warned(words)).colour, RED, "{list}");
    }
    assert_eq!(vertex(&after("usemtl a\nmtllib r.mtl", &files).clean()).colour, RED);
}

#[test]
fn a_materials_name_may_hold_a_hash_spaces_and_accents() {
    let named = |defined: &[u8], used: &str| {
        let library = [b"newmtl ", defined, b"\nKd 1 0 0\nnewmtl Material #26\nKd 0 1 0"].concat();
        after(&format!("mtllib a.mtl\nusemtl {used}"), &[("a.mtl", &library)])
    };
    let cases: [(&[u8], &str); 8] = [
        (b"Material #25", "Material #25"),
        (b"#a#b", "#a#b"),
        (b"roof", "roof #tiles"),
        (b"roof #tiles", "roof"),
        (b"roof # tiles", "roof # the top"),
        (b"", ""),
        ("e\u{301}te\u{301}".as_bytes(), "été"),
        (b"\xe9t\xe9", "été"),
    ];
    for (defined, used) in cases {
        assert_eq!(vertex(&named(defined, used).clean()).colour, RED, "{used}");
    }
    let model = named(b"Material #25", "Material #27").warned("no material `Material #27`");
    assert_eq!(vertex(&model).colour, GREY);
}

/// A triangle for each of so many materials, beside some pictures.
fn many(count: usize, statements: impl Fn(usize) -> String, pictures: &[(&str, &[u8])]) -> Loaded {
    let library: String = (0..count).map(|i| format!("newmtl m{i}\n{}\n", statements(i))).collect();
    let faces: String = (0..count).map(|i| format!("usemtl m{i}\n{FACE}\n")).collect();
    after(&format!("mtllib a.mtl\n{faces}"), &[&[("a.mtl", library.as_bytes())], pictures].concat())
}

#[test]
fn a_picture_that_gives_both_colour_and_opacity_counts_once() {
    // The limit on pixels has room for 1,024 small pictures.
    let leaves: Vec<_> = (0..600)
        .map(|i: usize| (format!("{i}.png"), png(&[[i as u8, (i >> 8) as u8, 0, 60]])))
        .collect();
    let leaves: Vec<_> = leaves.iter().map(|(name, bytes)| (&name[..], &bytes[..])).collect();
    let model = many(600, |i| format!("map_Kd {i}.png\nmap_d {i}.png"), &leaves).clean();
    assert_eq!(pixels(&model).unwrap(), [0, 0, 0, 60]);
}

#[test]
fn a_texture_counts_once_however_many_materials_share_it() {
    let picture = png(&[[1, 2, 3, 255]]);
    let shared = |bytes: &[u8]| many(1100, |_| "map_Kd a.png".into(), &[("a.png", bytes)]);
    shared(&[&picture[..], &vec![0; 4 << 20]].concat()).clean();
    shared(&picture[..picture.len() - 24]).warned("damaged");
    many(11_000, |_| "map_Kd a/b/gone.png".into(), &[]).warned("no file");
}

#[test]
fn an_ambient_map_that_repeats_the_colour_map_needs_no_warning() {
    material("map_Ka wood.png\nmap_Kd wood.png").clean();
    material("map_Kd wood.png\nmap_Ka wood.png").clean();
}

#[test]
fn the_advice_fits_a_texture_that_is_missing_or_too_large() {
    let naming =
        |path: &str, bytes: &[u8]| many(1, |_| format!("map_Kd {path}"), &[("hole.png", bytes)]);
    naming("gone.png", &[]).warned("it (copy the file that came with the model to `gone.png`)");
    for path in ["/art/gone.png", "../gone.png"] {
        naming(path, &[]).warned("without it (put the file beside the model, and export it again");
    }
    let large = vec![0; (32 << 20) + 1];
    for path in ["hole.png", "/art/hole.png"] {
        naming(path, &large).warned("without it (use a file of at most 32 MB)");
    }
}

#[test]
fn an_absolute_path_into_the_folder_is_not_said_to_leave_it() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| std::fs::write(folder.path().join(name), bytes).unwrap();
    write("wood.png", &png(&[[255; 4]]));
    write("a.mtl", format!("newmtl a\nmap_Kd {}/wood.png", folder.path().display()).as_bytes());
    write("a.obj", format!("mtllib a.mtl\nusemtl a\n{FACE}").as_bytes());
    load_from(folder.path(), "a.obj").warned("is an absolute path, so `wood.png` is used");
}
