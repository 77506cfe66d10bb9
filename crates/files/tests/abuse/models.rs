//! Spoilt glTF, OBJ and MTL files.

use base64::prelude::{BASE64_STANDARD, Engine};
use turnkey_files::model;

use crate::mutate::{fuzz, lossy, spoil};

/// One translucent pixel.
const PNG: &str = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR4nGPg5ORMBgAAuQB/CoZ9mAAAAABJRU5ErkJggg==";
const OBJ: &str = "mtllib a.mtl \"b c.mtl\" # two\nv 0 0 0 1 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 \\\n 1
vt 0 0\nvt 1 1\nvn 0 0 1\ns 1\nusemtl wood #2\nf 1/1 2/2 3/1 4/2\nusemtl glass\nf -1//1 -2//1 -3//1\nl 1 2\n";
const MTL: &str = "newmtl wood #2\nKd xyz 0.4 0.2 0.1\nmap_Kd -s 2 2 1 -clamp on C:\\art\\a.png
map_d -imfchan l -mm 0 1 a.png\nnewmtl glass\nKd 0.5\nKe 2 1 0\nmap_Ke -o 1 a.png\nd -halo 0.5\nTr 0.1\nillum 2\n";
const GLTF: &str = r#"{"asset":{"version":"2.0","minVersion":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],
"nodes":[{"children":[1,2],"scale":[1,2,1]},{"mesh":0,"skin":0,"weights":[0.5]},
{"mesh":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":0,"ROTATION":1}}}}],
"skins":[{"joints":[0,2]}],
"meshes":[{"primitives":[{"mode":5,"material":0,"targets":[{"POSITION":0,"COLOR_0":0}],
"attributes":{"POSITION":0,"TEXCOORD_0":1,"COLOR_0":1,"JOINTS_0":1,"WEIGHTS_0":1}}]}],
"materials":[{"alphaMode":"MASK","alphaCutoff":0.3,"doubleSided":true,"emissiveFactor":[1,0,1],
"emissiveTexture":{"index":0,"extensions":{"KHR_texture_transform":{"rotation":1,"scale":[2,2]}}},
"extensions":{"KHR_materials_emissive_strength":{"emissiveStrength":3}},
"pbrMetallicRoughness":{"baseColorFactor":[1,1,1,0.9],"baseColorTexture":{"index":0,"texCoord":0}}}],
"textures":[{"source":0,"sampler":0}],"images":[{"uri":"a.png"}],"samplers":[{"wrapS":33071}],
"accessors":[{"bufferView":0,"count":4,"componentType":5121,"type":"VEC3"},
{"bufferView":0,"count":4,"componentType":5121,"type":"VEC4"}],
"bufferViews":[{"buffer":0,"byteLength":16,"byteStride":4}],
"buffers":[{"uri":"data:;base64,AAAAAQEAAAEAAQABAQEAAQ=="}]}"#;

#[test]
fn spoilt_models_are_refused_with_a_reason_or_can_be_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| std::fs::write(folder.path().join(name), bytes).unwrap();
    write("a.png", &BASE64_STANDARD.decode(PNG).unwrap());
    write("a.mtl", MTL.as_bytes());
    for (file, text, name) in
        [("a.obj", OBJ, "a.obj"), ("a.mtl", MTL, "a.obj"), ("a.gltf", GLTF, "a.gltf")]
    {
        let check = |bytes: &Vec<u8>| {
            write(file, bytes);
            let (model, faults) = model::load(folder.path(), name);
            assert!(model.is_some() || !faults.is_empty());
            for mesh in model.iter().flat_map(|model| model.meshes()) {
                assert!(mesh.material.emission_strength.is_finite());
                assert!(mesh.indices.iter().all(|index| (*index as usize) < mesh.vertices.len()));
                for vertex in &mesh.vertices {
                    assert!(vertex.position.is_finite() && vertex.normal.is_normalized());
                    assert!(vertex.uv.iter().chain(&vertex.emission_uv).all(|it| it.is_finite()));
                }
            }
        };
        fuzz(500, |rng| spoil(text, rng), lossy, check);
        write(file, text.as_bytes());
        assert!(model::load(folder.path(), name).0.is_some(), "{file} is sound as it stands");
    }
}
