use super::*;

fn faults(text: &str, read: impl FnOnce(&Table<'_>)) -> Vec<String> {
    let report = Report::default();
    read_toml(&Source::new("a.toml", text), &report, read);
    report.into_diagnostics().iter().map(Diagnostic::to_string).collect()
}

#[test]
fn a_fault_is_drawn_with_its_line_a_caret_and_a_hint() {
    let source = Source::new("a.toml", "\u{feff}one\r\nné = twoo\r\n");
    let fault = source.error(10..14, "unknown word").with_hint("did you mean `two`?");
    let expected = "\
error: unknown word
 --> a.toml:2:6
  |
2 | né = twoo
  |      ^^^^
  |
  = hint: did you mean `two`?";
    assert_eq!(fault.render(Style::Plain), expected);
    assert_eq!((fault.line, fault.column), (2, 6));
}

#[test]
fn a_long_line_is_cut_but_keeps_its_column_and_no_escape_gets_through() {
    let text = format!("{}\u{1b}[2J{}", "x".repeat(50_000), "y".repeat(50_000));
    let fault = Source::new("\u{1b}a", &text).error(50_000..90_000, "\u{1b}").with_hint("\u{9b}");
    let drawn = fault.render(Style::Plain);
    assert!(drawn.contains("a:1:50001") && drawn.len() < 1000, "{drawn}");
    assert!(!drawn.contains(['\u{1b}', '\u{9b}']));
}

#[test]
fn any_span_can_be_drawn() {
    let source = Source::new("a", "é\t\n\n語\u{301}\0");
    for start in 0..14 {
        for end in 0..14 {
            assert!(source.error(start..end, "fault").render(Style::Plain).contains("--> a"));
        }
    }
}

#[test]
fn lines_are_counted_all_through_a_long_text() {
    let source = Source::new("a", &"é.\n".repeat(3072));
    for line in 0..=3072 {
        let fault = source.error(line * 4..line * 4, "fault");
        assert_eq!((fault.line, fault.column), (line + 1, 1));
    }
}

#[test]
fn other_encodings_are_named() {
    let message = |bytes: &[u8]| Source::decode("a", bytes).unwrap_err().to_string();
    assert!(message(b"\xff\xfea\0").contains("UTF-16"));
    assert!(message(b"a\0b\0").contains("UTF-16"));
    assert!(message(b"a\r\ncaf\xe9").starts_with("a:2:4: this is not UTF-8"));
}

#[test]
fn every_fault_of_a_table_is_reported() {
    let found = faults("life = 900\nnmae = 'x'\nat = [1]\n", |top| {
        top.get("life").and_then(|life| life.int(1..=99));
        top.get("name");
        top.get("at").and_then(|at| at.tuple::<2>("[1, 2]"));
    });
    let expected = [
        "a.toml:1:8: `life` is out of range (use a whole number from 1 to 99)",
        "a.toml:2:1: unknown key `nmae` is ignored (did you mean `name`?)",
        "a.toml:3:6: `at` needs a list of 2 values (write it like [1, 2])",
    ];
    assert_eq!(found, expected);
}

#[test]
fn each_line_with_bad_syntax_is_reported_and_deep_nesting_is_refused() {
    assert_eq!(faults("a = hall\nb = 1\nc = 1 2\n", |_| ()).len(), 2);
    assert_eq!(faults(&format!("a = {}", "[".repeat(100_000)), |_| ()).len(), 1);
}

#[test]
fn paths_behave_alike_everywhere_and_stay_inside() {
    let folder = Folder::memory([("a/tiles/sand.toml", ""), ("shared.toml", "")]);
    let find = |written| folder.find("a/dungeon.toml", written).map_err(|error| error.hint);
    assert_eq!(find("Tiles\\SAND.toml").unwrap(), "a/tiles/sand.toml");
    assert_eq!(find("./../shared.toml").unwrap(), "shared.toml");
    assert_eq!(find("tiles/snad.toml").unwrap_err(), "did you mean `sand.toml`?");
    for outside in ["../../shared.toml", "/shared.toml", "C:\\shared.toml"] {
        assert!(find(outside).unwrap_err().starts_with("use a relative path"));
    }
}

#[test]
fn a_text_that_is_read_over_and_over_counts_each_time() {
    let (folder, report) = (Folder::memory([("a", "a".repeat(16 << 20))]), Report::default());
    assert_eq!((0..40).map_while(|_| folder.text("a", &report)).count(), 32);
    assert_eq!(report.into_diagnostics()[0].message, "the files pass 512 MB in all");
}

#[cfg(unix)]
#[test]
fn a_link_may_not_leave_the_folder() {
    let temp = tempfile::tempdir().unwrap();
    let root = temp.path().join("root");
    std::fs::create_dir(&root).unwrap();
    std::fs::write(temp.path().join("private"), "").unwrap();
    std::fs::write(root.join("own"), "12").unwrap();
    for (link, target) in [("out", "../private"), ("up", ".."), ("in", "own")] {
        std::os::unix::fs::symlink(target, root.join(link)).unwrap();
    }
    let folder = Folder::disk(&root).unwrap();
    let refusal = |path, limit| folder.open("", path, limit).unwrap_err().message;
    assert!(refusal("out", 9).contains("outside") && refusal("up/private", 9).contains("outside"));
    assert!(refusal("own", 1).contains("limit of 1 bytes"));
    assert_eq!(*folder.open("", "in", 9).unwrap().bytes, *b"12");
}
