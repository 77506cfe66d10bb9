//! The order of this crate's modules, as ARCHITECTURE.md gives it. It rules out import cycles.

use std::path::{Path, PathBuf};

/// Each may import only those before it.
const ORDER: &str = "named if_any padded_list time person_id geometry refusal content rules site rooms utilities \
    build places people state world jobs routine welfare security career crises tick words insight command \
    timeline prison";

/// The systems are functions over these types. A method on one of them in a higher module would
/// be a dependency that no import shows.
const OWNERS: [(&str, &str); 2] = [("impl World", "world"), ("impl State", "state")];

fn files_in(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// The modules that some code reaches from the crate's root. `depth` is how deep its file lies.
fn imports(code: &str, depth: usize) -> Vec<String> {
    let first_word =
        |text: &str| text.trim().split([':', ';', '}', '(']).next().unwrap().to_owned();
    let paths = |rest: &str| match rest.strip_prefix('{') {
        Some(list) => list[..list.find('}').unwrap()].split(',').map(first_word).collect(),
        None => vec![first_word(rest)],
    };
    let roots = ["crate::".to_owned(), "super::".repeat(depth)];
    let found = roots.iter().flat_map(|root| code.split(root.as_str()).skip(1).flat_map(paths));
    found.filter(|name| !name.is_empty()).collect()
}

#[test]
#[expect(clippy::disallowed_methods, reason = "it reads the source")]
fn each_module_imports_only_those_before_it() {
    let order: Vec<_> = ORDER.split_whitespace().collect();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in files_in(&source).into_iter().filter(|file| !file.ends_with("lib.rs")) {
        let path = file.strip_prefix(&source).unwrap().with_extension("");
        let module = path.iter().next().unwrap().to_str().unwrap();
        let rank = order.iter().position(|name| *name == module).expect(module);
        let text = std::fs::read_to_string(&file).unwrap();
        let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
        let code: String = lines.filter(|line| !line.trim().starts_with("//")).collect();

        let depth = path.iter().count() - usize::from(path.ends_with("mod"));
        for import in imports(&code, depth) {
            assert!(order[..=rank].contains(&&*import), "{path:?} may not import `{import}`");
        }
        for (block, owner) in OWNERS {
            assert!(module == owner || !code.contains(&format!("{block} {{")), "{path:?}: {block}");
        }
    }
}
