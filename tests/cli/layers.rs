//! The order of the crates, as ARCHITECTURE.md gives it.

const ORDER: [&str; 7] = ["grid", "nav", "prison", "dungeon", "files", "render", "ui"];

fn dependencies(name: &str) -> Vec<&'static str> {
    let path = format!("{}/crates/{name}/Cargo.toml", env!("CARGO_MANIFEST_DIR"));
    let manifest = std::fs::read_to_string(path).unwrap();
    let is_listed =
        |other: &&str| manifest.lines().any(|line| line.starts_with(&format!("turnkey-{other}")));
    ORDER.into_iter().filter(is_listed).collect()
}

#[test]
fn each_crate_depends_only_on_those_above_it() {
    for (place, name) in ORDER.into_iter().enumerate() {
        assert!(dependencies(name).iter().all(|other| ORDER[..place].contains(other)), "{name}");
    }
    assert_eq!(dependencies("prison"), ["grid", "nav"]);
    assert!(!dependencies("dungeon").contains(&"prison"));
}
