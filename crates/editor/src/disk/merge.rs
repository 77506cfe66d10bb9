//! Joining two changes that are in different parts of one file.

use std::ops::Range;

use crate::text::Document;

/// The lines of `base` from the first to the last that `changed` differs in, and what it has for them.
fn difference<'a>(base: &[&str], changed: &'a [&'a str]) -> (Range<usize>, &'a [&'a str]) {
    let start = base.iter().zip(changed).take_while(|(a, b)| a == b).count();
    let ends = base[start..].iter().rev().zip(changed[start..].iter().rev());
    let end = ends.take_while(|(a, b)| a == b).count();
    (start..base.len() - end, &changed[start..changed.len() - end])
}

/// A file with both changes, if all of one comes before all of the other and the result is valid TOML.
pub(super) fn merged(versions: [&[u8]; 3]) -> Option<String> {
    let lines = |bytes| Some(Vec::from_iter(str::from_utf8(bytes).ok()?.split_inclusive('\n')));
    let [base, theirs, mine] = versions.map(lines);
    let (base, theirs, mine) = (base?, theirs?, mine?);
    let mut changes = [difference(&base, &theirs), difference(&base, &mine)];
    changes.sort_by_key(|(lines, _)| (lines.start, lines.end));
    let [(first, first_new), (second, second_new)] = changes;
    let between = base.get(first.end..second.start)?;
    let text = [&base[..first.start], first_new, between, second_new, &base[second.end..]]
        .concat()
        .concat();
    Document::parse(text.clone()).map(|_| text)
}
