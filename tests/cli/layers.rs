//! The order of the crates, as ARCHITECTURE.md gives it.

use std::collections::BTreeSet;

const CRATES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/crates");

/// Each crate, and the only ones that it may depend on outside its tests.
const ALLOWED: [(&str, &[&str]); 16] = [
    ("grid", &[]),
    ("nav", &["grid"]),
    ("prison", &["grid", "nav"]),
    ("dungeon", &["grid"]),
    ("platform", &[]),
    ("source", &["platform"]),
    ("model", &["source"]),
    ("audio", &["grid", "platform", "source"]),
    ("dungeon-files", &["grid", "dungeon", "platform", "source", "model", "audio"]),
    ("editor", &["grid", "dungeon", "platform", "source", "model", "audio", "dungeon-files"]),
    ("convert", &["grid", "prison", "dungeon", "platform", "source", "model", "dungeon-files"]),
    (
        "files",
        &[
            "grid",
            "prison",
            "dungeon",
            "platform",
            "source",
            "model",
            "audio",
            "dungeon-files",
            "convert",
        ],
    ),
    ("render", &["grid", "prison", "dungeon", "platform", "model", "dungeon-files"]),
    ("sound", &["grid", "prison", "dungeon", "platform", "audio"]),
    ("ui", &["grid", "prison", "dungeon", "platform", "editor", "files", "render", "sound"]),
    ("web", &["platform", "files", "ui"]),
];

fn dependencies(name: &str) -> Vec<String> {
    let manifest = std::fs::read_to_string(format!("{CRATES}/{name}/Cargo.toml")).unwrap();
    let sections = manifest.split("\n[").filter(|section| !section.starts_with("dev-dependencies"));
    let ours = sections.flat_map(str::lines).filter_map(|line| line.strip_prefix("turnkey-"));
    ours.map(|line| line.split(['.', ' ']).next().unwrap().to_owned()).collect()
}

#[test]
fn each_crate_depends_only_on_those_that_it_may() {
    for (name, allowed) in ALLOWED {
        for other in dependencies(name) {
            assert!(allowed.contains(&other.as_str()), "{name} must not depend on {other}");
        }
    }
    assert_eq!(dependencies("prison"), ["grid", "nav"]);
}

#[test]
fn every_crate_has_its_place_in_the_order() {
    let folders = std::fs::read_dir(CRATES).unwrap();
    let found: BTreeSet<_> = folders.map(|folder| folder.unwrap().file_name()).collect();
    assert_eq!(found, ALLOWED.map(|(name, _)| name.into()).into());
}
