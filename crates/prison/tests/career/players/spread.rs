//! Many figures as one cell of a table.

/// The median, and the range if there is one.
pub(crate) fn spread(mut values: Vec<i64>) -> String {
    values.sort_unstable();
    match values[..] {
        [] => "–".into(),
        [least, .., most] if least < most => {
            format!("{} ({least} to {most})", values[values.len() / 2])
        }
        [all, ..] => all.to_string(),
    }
}
