//! Input just past a limit is refused, and the refusal names the limit.

use turnkey_files::{Opening, open, write_atomically};

const DUNGEON: &str = "format = 1\nname = 'Vast'\nstart = { room = 'a', at = [0, 0] }
objective = [{ reach = 'a' }]\ntiles = { floor = ['stock:floor'] }
legend = { O = { type = 'floor', prop = 'stock:pillar' } }";

/// Opens the first of these files.
#[track_caller]
fn check_refused(files: &[(&str, &str)], words: &str) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        write_atomically(&folder.path().join(name), text.as_bytes()).unwrap();
    }
    let opened = open(&folder.path().join(files[0].0), &Opening::default());
    let fault = opened.expect_err("it is refused").remove(0);
    assert!(fault.to_string().contains(words), "{fault}");
}

#[test]
fn a_toml_file_with_too_many_values_is_not_parsed() {
    let room = format!("sketch = '.'\nmore = [{}]", "1,".repeat(500_000));
    check_refused(&[("dungeon.toml", DUNGEON), ("rooms/a.toml", &room)], "at most 1000000 keys");
}

#[test]
fn a_legend_cannot_fill_the_memory_with_scenery() {
    let room = format!("sketch = '''\n{}'''", format!("{}\n", "O".repeat(1000)).repeat(1001));
    check_refused(&[("dungeon.toml", DUNGEON), ("rooms/a.toml", &room)], "over 1000000 props");
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    let room = format!("sketch = {}", "[".repeat(100_000));
    check_refused(&[("dungeon.toml", DUNGEON), ("rooms/a.toml", &room)], "rooms/a.toml:1:");
    check_refused(&[("a.prison", &"BEGIN a ".repeat(100_000))], "nested 64 deep");
}

#[test]
fn a_restore_line_cannot_repeat_the_map_without_end() {
    let script = format!("new 64\nrestore 0{}", " 0,0 63,63 concrete/-/-".repeat(10_000));
    check_refused(&[("a.tk", &script)], "at most two whole levels");
}
