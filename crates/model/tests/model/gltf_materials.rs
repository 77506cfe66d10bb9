//! Alpha, emission, samplers and missing pictures in glTF.

use serde_json::{Value, json};
use turnkey_model::{AlphaMode, Filter, Finish, Wrap};

use crate::gltf::{buffer, changed, floats, with};
use crate::{Loaded, load, mesh, pixels, png, vertex, vertices};

fn material(material: Value) -> Loaded {
    with(&[("/materials/0", material)])
}

/// A material with an alpha factor, and perhaps the texture, whose alpha is 100.
fn translucent(mode: &str, cutoff: f32, factor: f32, is_textured: bool) -> Value {
    let texture = is_textured.then(|| json!({ "index": 0 }));
    let base = json!({ "baseColorFactor": [1, 1, 1, factor], "baseColorTexture": texture });
    json!({ "alphaMode": mode, "alphaCutoff": cutoff, "pbrMetallicRoughness": base })
}

/// The alpha mode, and the alpha of the first vertex and of the texture.
fn alphas(loaded: Loaded) -> (AlphaMode, u8, Option<u8>) {
    let model = loaded.clean();
    (mesh(&model).material.alpha_mode, vertex(&model).alpha, pixels(&model).map(|rgba| rgba[3]))
}

#[test]
fn each_alpha_mode_uses_the_factor_the_texture_and_the_cutoff_as_specified() {
    use AlphaMode::{Blend, Mask, Solid};
    let cases = [
        (("OPAQUE", 0.5, 0.0, true), (Solid, 255, Some(255))),
        (("MASK", 0.5, 0.0, false), (Mask(0.5), 0, None)),
        (("MASK", 0.5, 0.5, false), (Solid, 255, None)),
        (("MASK", 1.1, 1.0, false), (Mask(0.5), 0, None)),
        (("MASK", 0.0, 0.0, true), (Solid, 255, Some(255))),
        (("MASK", 0.3, 1.0, true), (Mask(0.5), 255, Some(255))),
        (("MASK", 0.3, 0.5, true), (Mask(0.5), 255, Some(0))),
        (("BLEND", 0.0, 0.2, false), (Blend, 51, None)),
        (("BLEND", 0.9, 1.0, true), (Blend, 255, Some(100))),
        (("BLEND", 0.5, 1.0, false), (Solid, 255, None)),
    ];
    for (given @ (mode, cutoff, factor, is_textured), expected) in cases {
        let loaded = material(translucent(mode, cutoff, factor, is_textured));
        assert_eq!(alphas(loaded), expected, "{given:?}");
    }
    material(json!({ "alphaMode": "HASHED" })).warned("unknown `alphaMode` `HASHED`");
}

#[test]
fn a_vertexs_alpha_multiplies_the_factor_unless_the_material_is_opaque() {
    let coloured = |mode| {
        let mut changes = floats("VEC4", 4, &[1.0, 1.0, 1.0, 0.4].repeat(4));
        changes.push(("/meshes/0/primitives/0/attributes/COLOR_0", json!(4)));
        changes.push(("/materials/0", translucent(mode, 0.05, 0.5, true)));
        alphas(with(&changes))
    };
    assert_eq!(coloured("OPAQUE"), (AlphaMode::Solid, 255, Some(255)));
    assert_eq!(coloured("MASK"), (AlphaMode::Mask(0.05), 51, Some(100)));
    assert_eq!(coloured("BLEND"), (AlphaMode::Blend, 51, Some(100)));
}

#[test]
fn emission_is_the_factor_times_the_strength_on_top_of_the_colour() {
    let emitted = |strength: Option<f32>| {
        let model = material(json!({
            "pbrMetallicRoughness": { "baseColorFactor": [0, 0, 1, 1] },
            "emissiveFactor": [0.5, 0.25, 0],
            "extensions": { "KHR_materials_emissive_strength": { "emissiveStrength": strength } },
        }))
        .clean();
        assert_eq!((vertex(&model).colour, vertex(&model).finish), ([0, 0, 255], Finish::Plain));
        (vertex(&model).emission, mesh(&model).material.emission_strength)
    };
    assert_eq!(emitted(None), ([188, 137, 0], 1.0));
    assert_eq!(emitted(Some(0.0)), ([0; 3], 1.0));
    assert_eq!(emitted(Some(8.0)), ([255, 188, 0], 4.0));
}

#[test]
fn an_emission_texture_has_its_own_coordinates_and_sampler() {
    let mut changes = floats("VEC2", 4, &[0.25; 8]);
    let moved = json!({ "KHR_texture_transform": { "offset": [1, 2] } });
    changes.extend([
        ("/meshes/0/primitives/0/attributes/TEXCOORD_1", json!(4)),
        ("/materials/0/emissiveFactor", json!([1, 1, 1])),
        ("/materials/0/emissiveTexture", json!({ "index": 1, "texCoord": 1, "extensions": moved })),
        ("/textures/-", json!({ "source": 0, "sampler": 0 })),
        ("/samplers", json!([{ "wrapS": 33071 }])),
    ]);
    let model = with(&changes).clean();
    assert!(vertices(&model).all(|it| it.emission_uv == [1.25, 2.25] && it.uv[0] <= 1.0));
    let material = mesh(&model).material;
    assert_eq!(material.emission_texture.unwrap().rgba, [1, 2, 3, 255]);
    assert_eq!(
        [material.sampler.wrap[0], material.emission_sampler.wrap[0]],
        [Wrap::Repeat, Wrap::Clamp]
    );
}

#[test]
fn nothing_glows_if_the_emission_texture_is_missing() {
    let glowing = json!({ "emissiveFactor": [1, 1, 1], "emissiveTexture": { "index": 0 } });
    let loaded = with(&[("/materials/0", glowing), ("/images/0/uri", json!("gone.png"))]);
    assert_eq!(vertex(&loaded.warned("there is no file `gone.png`")).emission, [0; 3]);
}

#[test]
fn a_tile_files_shade_dims_emission_too() {
    let text = changed(&[("/materials/0", json!({ "emissiveFactor": [1, 0, 0] }))]);
    let tile = b"model = 'a.gltf'\nshade = 0.2";
    let model =
        load(&[("a.toml", tile), ("a.gltf", text.as_bytes()), ("a.bin", &buffer())]).clean();
    assert_eq!(vertex(&model).emission, [51, 0, 0]);
}

#[test]
fn an_unlit_material_has_only_its_base_colour() {
    let unlit = json!({ "emissiveFactor": [1, 1, 1], "extensions": { "KHR_materials_unlit": {} } });
    let first = vertex(&material(unlit).clean());
    assert_eq!((first.finish, first.emission), (Finish::Unlit, [0; 3]));
}

#[test]
fn a_specular_glossiness_material_gives_its_diffuse_colour_unless_it_has_a_fallback() {
    const NAME: &str = "KHR_materials_pbrSpecularGlossiness";
    let own = json!({ NAME: { "diffuseFactor": [1, 0, 0, 1], "diffuseTexture": { "index": 0 } } });
    let model = material(json!({ "extensions": own })).clean();
    assert_eq!((vertex(&model).colour, pixels(&model)), ([255, 0, 0], Some(vec![1, 2, 3, 255])));
    let mut changes = vec![("/materials/0/extensions", own)];
    assert_eq!(vertex(&with(&changes).clean()).colour, [255; 3]);
    changes.push(("/extensionsRequired", json!([NAME])));
    assert_eq!(vertex(&with(&changes).clean()).colour, [255, 0, 0]);
}

#[test]
fn a_sampler_gives_filters_and_wrapping() {
    let sampled =
        |it: Value| with(&[("/samplers", json!([it])), ("/textures/0/sampler", json!(0))]);
    let sampler = |it| mesh(&sampled(it).clean()).material.sampler;
    assert_eq!(sampler(json!({})), Default::default());
    assert_eq!(
        sampler(json!({ "wrapS": 33648, "wrapT": 33071 })).wrap,
        [Wrap::Mirror, Wrap::Clamp]
    );
    let (nearest, linear) = (Some(Filter::Nearest), Some(Filter::Linear));
    assert_eq!(
        [9728, 9729].map(|it| sampler(json!({ "magFilter": it })).mag_filter),
        [nearest, linear]
    );
    let cases = [
        (9728, nearest, None),
        (9729, linear, None),
        (9984, nearest, nearest),
        (9985, linear, nearest),
        (9986, nearest, linear),
        (9987, linear, linear),
    ];
    for (code, within, between) in cases {
        let found = sampler(json!({ "minFilter": code }));
        assert_eq!((Some(found.min_filter), found.mipmap_filter), (within, between));
    }
    sampled(json!({ "wrapT": 1 })).warned("unknown `wrapT` 1");
}

#[test]
fn meshes_are_joined_only_if_their_materials_are_alike() {
    let count = |second: Value| {
        let primitive = json!({ "attributes": { "POSITION": 0 }, "mode": 5, "material": 1 });
        let changes = [("/materials", json!([{}, second])), ("/meshes/0/primitives/-", primitive)];
        with(&changes).clean().meshes().count()
    };
    assert_eq!(count(json!({ "emissiveFactor": [1, 0, 0] })), 1);
    assert_eq!(count(translucent("BLEND", 0.5, 0.5, false)), 2);
}

#[test]
fn too_many_different_materials_are_refused() {
    let strong = |it| json!({ "KHR_materials_emissive_strength": { "emissiveStrength": 2.0 + it as f32 / 8.0 } });
    let materials =
        (0..2100).map(|it| json!({ "emissiveFactor": [1, 1, 1], "extensions": strong(it) }));
    let primitives =
        (0..2100).map(|it| json!({ "attributes": { "POSITION": 0 }, "mode": 5, "material": it }));
    with(&[("/materials", materials.collect()), ("/meshes/0/primitives", primitives.collect())])
        .refused("more than 2048 materials");
}

#[test]
fn maps_that_are_not_drawn_share_one_warning() {
    let map = json!({ "index": 0 });
    let base = json!({ "metallicRoughnessTexture": map });
    material(
        json!({ "normalTexture": map, "occlusionTexture": map, "pbrMetallicRoughness": base }),
    )
    .warned("left out: normal maps, occlusion maps, metallic-roughness maps");
}

#[test]
fn a_picture_that_cannot_be_used_leaves_the_base_colour() {
    let cases = [
        ("/textures/0", json!({}), "texture 0 is left out: it names no PNG or JPEG image"),
        ("/images/0", json!({}), "its image has no data"),
        ("/images/0", json!({ "bufferView": 0 }), "not a PNG or JPEG"),
        ("/images/0/uri", json!("a.bin"), "texture `a.bin` is left out"),
        ("/images/0/uri", json!("data:image/png;base64,!"), "embedded data is damaged"),
        ("/images/0/uri", json!("../gone.png"), "outside the dungeon's folder"),
    ];
    for (pointer, value, words) in cases {
        assert_eq!(pixels(&with(&[(pointer, value)]).warned(words)), None);
    }
}

#[test]
fn a_picture_with_an_absolute_path_is_looked_for_beside_the_model() {
    for uri in ["/art/a%20b.png", "file:///C:/art/a b.png"] {
        let text = changed(&[("/images/0/uri", json!(uri))]);
        let picture = png(&[[7; 4]]);
        let files =
            [("m/a.gltf", text.as_bytes()), ("m/a.bin", &buffer()), ("m/a b.png", &picture)];
        assert_eq!(pixels(&load(&files).warned("so `m/a b.png` is used")).unwrap()[0], 7);
    }
}

#[test]
fn an_embedded_image_counts_once_however_many_materials_share_it() {
    use base64::Engine;
    let shared = |picture: &[u8]| {
        let data = base64::prelude::BASE64_STANDARD.encode(picture);
        let attributes = json!({ "POSITION": 0, "TEXCOORD_0": 1 });
        let primitives =
            (0..1100).map(|it| json!({ "attributes": attributes, "mode": 5, "material": it }));
        with(&[
            ("/images/0/uri", json!(format!("data:image/png;base64,{data}"))),
            ("/materials", vec![translucent("OPAQUE", 0.5, 1.0, true); 1100].into()),
            ("/meshes/0/primitives", primitives.collect()),
        ])
    };
    let picture = png(&[[1, 2, 3, 255]]);
    let large = [&picture[..], &vec![0; 1 << 20]].concat();
    assert_eq!(pixels(&shared(&large).clean()).unwrap(), [1, 2, 3, 255]);
    shared(&picture[..picture.len() - 24]).warned("damaged");
}
