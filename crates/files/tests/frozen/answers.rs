//! Compares a script's answers with those that a release gave.
//!
//! A later version may add fields. It may change an answer only to correct a fault, and then the
//! new answer is kept in `corrections` with the fault's name. This records such a change:
//!
//! ```sh
//! TURNKEY_RENEW="a broken escort was dropped" cargo test -p turnkey-files --test frozen
//! ```

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use turnkey_files::script::{Form, Runner};
use turnkey_files::source::Source;

/// The fields of one answer that are no longer as they were released.
#[derive(Default, Serialize, Deserialize)]
struct Correction {
    /// The answer's line in the release's file, from 1.
    line: usize,
    faults: Vec<String>,
    fields: serde_json::Map<String, Value>,
}

pub(crate) fn check(script: &Path, released: &Path) {
    let read = |path: &Path| Source::read(path, u64::MAX).unwrap();
    let (source, folder) = (read(script), script.parent().unwrap());
    let answers: Vec<_> = Runner::without_saving(Form::Json).run(&source, folder).collect();
    let file = crate::sample("corrections").join(released.file_name().unwrap());
    let (mut corrections, released) = (read_corrections(&file), read(released));
    let fault = std::env::var("TURNKEY_RENEW").ok();
    assert_eq!(answers.len(), released.text().lines().count());

    for (line, (answer, then)) in (1..).zip(answers.into_iter().zip(released.text().lines())) {
        let now: Value = answer.unwrap().parse().unwrap();
        let mut expected: serde_json::Map<_, _> = then.parse().unwrap();
        expected.extend(corrections.get(&line).into_iter().flat_map(|it| it.fields.clone()));
        for (key, then) in expected.into_iter().filter(|(key, then)| !keeps(&now[key], then)) {
            let Some(fault) = &fault else {
                panic!("`{key}` of answer {line} is\n{}\nand was\n{then}", now[&key]);
            };
            let correction = corrections.entry(line).or_default();
            correction.line = line;
            correction.fields.insert(key.clone(), now[&key].clone());
            if !correction.faults.contains(fault) {
                correction.faults.push(fault.clone());
            }
        }
    }
    if fault.is_some() && !corrections.is_empty() {
        let lines = corrections.values().map(|it| serde_json::to_string(it).unwrap() + "\n");
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, lines.collect::<String>()).unwrap();
    }
}

fn read_corrections(file: &Path) -> BTreeMap<usize, Correction> {
    let text = std::fs::read_to_string(file).unwrap_or_default();
    let corrections = text.lines().map(|line| serde_json::from_str::<Correction>(line).unwrap());
    corrections.map(|correction| (correction.line, correction)).collect()
}

/// Whether `now` has all that `then` had.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(_), Value::Object(then)) => {
            then.iter().all(|(key, then)| keeps(&now[key], then))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}
