//! The version and the extensions that a file asks for.

use serde::Deserialize;

use crate::import::Warnings;

/// The extensions that are drawn.
const DRAWN: [&str; 7] = [
    "EXT_mesh_gpu_instancing",
    "KHR_materials_emissive_strength",
    SPECULAR_GLOSSINESS,
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_node_visibility",
    "KHR_texture_transform",
];
pub(super) const SPECULAR_GLOSSINESS: &str = "KHR_materials_pbrSpecularGlossiness";
/// The extensions that say nothing about how a model looks.
const METADATA: [&str; 2] = ["KHR_xmp", "KHR_xmp_json_ld"];
/// Blender marks this as required whenever it exports a lamp, though no mesh depends on it.
const LIGHTS: &str = "KHR_lights_punctual";
/// How the names of extensions such as sheen and transmission start. A surface that is drawn without
/// one still has its shape and its base colour.
const MATERIALS: &str = "KHR_materials_";

/// The part of a file that says what it takes to read the rest.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Header {
    asset: Asset,
    #[serde(default)]
    extensions_required: Vec<String>,
    #[serde(default)]
    extensions_used: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Asset {
    version: String,
    min_version: Option<String>,
}

/// Refuses a file that needs what we lack, and names the other extensions that are not drawn.
/// A lenient check refuses only another major version.
pub(super) fn check(
    header: &Header,
    is_lenient: bool,
    warnings: &mut Warnings,
) -> Result<(), String> {
    let Asset { version, min_version } = &header.asset;
    if version.split('.').next() != Some("2") {
        return Err(format!("it is glTF {version:.10}, and only glTF 2 can be read"));
    }
    let is_ours = |least: &str| least.parse().is_ok_and(|least: f32| least <= 2.0);
    if let Some(least) = min_version.as_deref().filter(|least| !is_ours(least)) {
        if !is_lenient {
            return Err(format!("its `minVersion` is {least:.10}, and only glTF 2.0 can be read"));
        }
        warnings.leave_out(format!("whatever needs glTF {least:.10}"));
    }
    let is_lacking = |name: &&String| !DRAWN.iter().chain(&METADATA).any(|ours| ours == *name);
    let required = header.extensions_required.iter().filter(is_lacking);
    let is_vital = |name: &&String| *name != LIGHTS && !name.starts_with(MATERIALS);
    let refused: Vec<_> = required.clone().filter(is_vital).take(8).collect();
    if !refused.is_empty() && !is_lenient {
        let names: Vec<_> = refused.iter().map(|name| describe(name)).collect();
        return Err(format!("it requires what is not supported: {}", names.join(", ")));
    }
    for name in required.chain(header.extensions_used.iter().filter(is_lacking)) {
        warnings.leave_out(describe(name));
    }
    Ok(())
}

/// An extension's name, after the words that an exporter's options use for it.
fn describe(name: &str) -> String {
    let words = match name {
        "KHR_draco_mesh_compression" => "Draco compression",
        "EXT_meshopt_compression" | "KHR_meshopt_compression" => "meshopt compression",
        "KHR_texture_basisu" => "KTX2 textures",
        "EXT_texture_webp" => "WebP textures",
        LIGHTS => "lights",
        _ => return format!("{name:.60}"),
    };
    format!("{words} ({name})")
}
