//! An author's folder.

use std::path::{Path, PathBuf};

use serde_json::Value;
use turnkey_files::dungeon::{Adventure, Verdict};
use turnkey_files::script::{Form, Runner};
use turnkey_files::source::Source;

/// Numbers: 1-2 floors, 3 west wall, 4 north wall, 5 corner, 6 west door, 7 east door.
pub(crate) const DUNGEON: &str = r#"format = 1
name = "Cellar"
start = { room = "hall", at = [1, 1] }

[tiles]
door_east = ["stock:door_east"]
floor = ["stock:floor", "stock:floor_2"]
wall_west = ["stock:wall_west"]
wall_north = ["stock:wall_north"]
corner_west = ["stock:corner_west"]
door_west = ["stock:door_west"]

[enemies]
skeleton = "stock:skeleton"

[items.iron_key]
[items.gold]

[[objective]]
collect = "gold"
"#;

pub(crate) const HALL: &str = r#"size = [3, 2]
map = """
5 4 4
3 1 7
"""

[[door]]
at = [2, 1]
to = { room = "vault", at = [0, 1] }
"#;

pub(crate) const VAULT: &str = r#"sketch = """
+--
W..
"""

[[door]]
at = [0, 1]
to = { room = "hall", at = [2, 1] }

[[chest]]
at = [2, 1]
contents = ["gold"]
"#;

pub(crate) struct Desk(tempfile::TempDir);

impl Desk {
    pub(crate) fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With a sound dungeon in the folder `a`, which `eeee` wins.
    pub(crate) fn new() -> Self {
        Self::empty().with_dungeon("a")
    }

    pub(crate) fn with_dungeon(self, folder: &str) -> Self {
        self.write(&format!("{folder}/dungeon.toml"), DUNGEON);
        self.write(&format!("{folder}/rooms/hall.toml"), HALL);
        self.write(&format!("{folder}/rooms/vault.toml"), VAULT);
        self
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub(crate) fn write(&self, file: &str, contents: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        std::fs::write(self.path(file), contents).unwrap();
        self
    }

    /// Replaces the first `old`, or appends if that is empty.
    pub(crate) fn edit(&self, file: &str, old: &str, new: &str) -> &Self {
        let text = std::fs::read_to_string(self.path(file)).unwrap();
        assert!(text.contains(old), "{file} has no {old}");
        self.write(file, if old.is_empty() { text + new } else { text.replacen(old, new, 1) })
    }

    pub(crate) fn open(&self) -> Adventure {
        Adventure::open(&self.path("a"), 0).unwrap()
    }

    pub(crate) fn check(&self) -> Verdict {
        Verdict::of(&self.path("a"))
    }

    /// The errors and then the warnings, a line each.
    pub(crate) fn faults(&self) -> Vec<String> {
        let verdict = self.check();
        let errors = verdict.errors.iter().map(|error| format!("error {error}"));
        errors.chain(verdict.warnings.iter().map(|warning| format!("warning {warning}"))).collect()
    }

    /// Asserts that there are just these faults. `…` in one stands for any text.
    #[track_caller]
    pub(crate) fn expect(&self, patterns: &[&str]) {
        let matches = |(fault, pattern): (&String, &&str)| {
            let mut parts = pattern.split('…');
            let rest = fault.strip_prefix(parts.next().unwrap());
            parts.fold(rest, |rest, part| Some(rest?.split_once(part)?.1)).is_some()
        };
        let faults = self.faults();
        let agree = faults.len() == patterns.len() && faults.iter().zip(patterns).all(matches);
        assert!(agree, "expected {patterns:#?}, found {faults:#?}");
    }

    pub(crate) fn run(&self, script: &str) -> Vec<Value> {
        run(script, self.0.path())
    }
}

/// Each line's JSON answer, or the text of its first fault.
pub(crate) fn run(script: &str, folder: &Path) -> Vec<Value> {
    let (mut runner, script) = (Runner::new(Form::Json), Source::new("test.tk", script));
    let answers = runner.run(&script, folder);
    answers
        .map(|answer| {
            answer.map_or_else(|faults| faults[0].to_string().into(), |json| json.parse().unwrap())
        })
        .collect()
}
