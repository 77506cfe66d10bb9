use super::*;

/// Checks a change with each kind of line end, with and without a byte-order mark.
#[track_caller]
fn check(before: &str, change: impl Fn(&mut Document) -> Result<(), Unwritable>, after: &str) {
    for (mark, end) in [("", "\n"), ("\u{feff}", "\r\n"), ("", "\r")] {
        let dressed = |text: &str| format!("{mark}{}", text.replace('\n', end));
        let mut document = Document::parse(dressed(before)).unwrap();
        change(&mut document).unwrap();
        assert_eq!(document.text(), dressed(after));
    }
}

#[track_caller]
fn check_set(before: &str, path: KeyPath, value: Option<Value>, after: &str) {
    check(before, |document| document.set(&path, value.clone()), after);
}

#[test]
fn a_new_value_keeps_the_spacing_and_the_comment_of_its_line() {
    check_set(
        "a  =  1   # one\nb = 2\n",
        key_path!["a"],
        Some(7.into()),
        "a  =  7   # one\nb = 2\n",
    );
    check_set("at = [ 1,2 ]\n", key_path!["at", 1], Some(30.into()), "at = [ 1,30 ]\n");
}

#[test]
fn a_new_key_joins_those_of_its_table() {
    let add = |before, path, after| check_set(before, path, Some(true.into()), after);
    add("a = 1 # one\n\n[t]\nb = 2\n", key_path!["x"], "a = 1 # one\nx = true\n\n[t]\nb = 2\n");
    add("[t]\nb = 2\n", key_path!["x"], "x = true\n[t]\nb = 2\n");
    add("[t] # empty\n[u]\n", key_path!["t", "x"], "[t] # empty\nx = true\n[u]\n");
    add("\n[t]\n  b = 2", key_path!["t", "#"], "\n[t]\n  b = 2\n  \"#\" = true\n");
    add("t = { b = 2 }\n", key_path!["t", "x"], "t = { b = 2, x = true }\n");
    add("t = {}\n", key_path!["t", "x"], "t = { x = true }\n");
    add("t.b = 2\nc = 3\n", key_path!["t", "x"], "t.b = 2\nt.x = true\nc = 3\n");
    add("[t.u]\nb = 2\n", key_path!["t", "x"], "[t.u]\nb = 2\n\n[t]\nx = true\n");
    add("sketch = '.'\n", key_path!["dark"], "dark = true\nsketch = '.'\n");
}

#[test]
fn a_list_on_several_lines_keeps_the_comments_of_its_other_entries() {
    let list = |values: &[i64]| Some(Value::List(values.iter().map(|it| (*it).into()).collect()));
    let before = "a = [\n  1, # one\n  2, # two\n]\n";
    check_set(before, key_path!["a"], list(&[1, 2, 3]), "a = [\n  1, # one\n  2, # two\n  3,\n]\n");
    check_set(before, key_path!["a"], list(&[2]), "a = [\n  2, # two\n]\n");
    check_set("a = [1, 2, 3]\n", key_path!["a"], list(&[1, 2]), "a = [1, 2]\n");
    check_set("a = [1, 2, 3]\n", key_path!["a"], list(&[1, 3]), "a = [1, 3]\n");
}

#[test]
fn a_removed_table_takes_only_its_own_lines() {
    let before = "a = 1\n\n[[d]]\nx = 1\n# note\n[d.to]\ny = 2\n\n[[d]]\nx = 3\n";
    check_set(before, key_path!["d", 0], None, "a = 1\n# note\n\n[[d]]\nx = 3\n");
    check_set("[d]\nx = 1\n[e]\n", key_path!["d", 0], None, "[e]\n");
}

#[test]
fn a_new_table_follows_the_others_of_its_kind_however_they_are_written() {
    let push = |it: &mut Document| it.push_table(&key_path!["d"], Value::table([("x", 2.into())]));
    check("[[d]]\nx = 1\n\n[e]\n", push, "[[d]]\nx = 1\n\n[[d]]\nx = 2\n\n[e]\n");
    check("[d]\nx = 1\n", push, "[[d]]\nx = 1\n\n[[d]]\nx = 2\n");
    check("d = [{ x = 1 }]\n", push, "d = [{ x = 1 }, { x = 2 }]\n");
    check("a = 1\n", push, "a = 1\n\n[[d]]\nx = 2\n");
}

#[test]
fn a_renamed_key_changes_in_every_heading_and_dotted_key() {
    let rename = |it: &mut Document| it.rename(&key_path!["e", "rat"], "old rat");
    check(
        "[e.rat]\nrat = 1\n[[e.rat.p]]\n",
        rename,
        "[e.\"old rat\"]\nrat = 1\n[[e.\"old rat\".p]]\n",
    );
    check(
        "[e]\n'rat'.a = 1\nrat . b = 2\n",
        rename,
        "[e]\n\"old rat\".a = 1\n\"old rat\" . b = 2\n",
    );
}

#[test]
fn any_text_stays_text() {
    for text in ["a \"b\" 'c'", "back\\slash\\", "two\nlines\n", "\"\"\"\n'''\nx = 1", "\u{1}\r\t#"]
    {
        for before in ["a = 1\n", "\u{feff}a = 1\r\n", "t = { b = 1 }\r\n"] {
            let mut document = Document::parse(before.into()).unwrap();
            document.set(&key_path!["t", text], Some(text.into())).unwrap();
            assert_eq!(document.top().get("t").unwrap().text(text), Some(text));
        }
    }
}

#[test]
fn comments_in_a_list_go_where_their_entries_go() {
    let list = |values: &[i64]| Some(Value::List(values.iter().map(|it| (*it).into()).collect()));
    let before = "a = [\n  1, # one\n  # two\n  2,\n  3 # three\n]\n";
    let after = "a = [\n  3, # three\n  1, # one\n  # two\n  2\n]\n";
    check_set(before, key_path!["a"], list(&[3, 1, 2]), after);
    check_set(before, key_path!["a"], list(&[3]), "a = [\n  # two\n  3 # three\n]\n");
}

#[test]
fn a_key_that_gets_another_name_keeps_its_place() {
    let new = Value::table([("penny", 5.into()), ("potion", 2.into())]);
    let after = "a = { penny = 5, potion = 2 }\n";
    check_set("a = { coin = 5, potion = 2 }\n", key_path!["a"], Some(new), after);
}
