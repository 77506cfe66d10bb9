//! Saves in which one field has an extreme number wherever it occurs, such as in every prisoner.
//! That reaches rare code far sooner than a change to one of them does.

use std::collections::BTreeSet;

use rmpv::Value;
use turnkey_files::Save;
use turnkey_grid::Rng;
use turnkey_prison::Tick;

use crate::busy::{Busy, any};
use crate::mutate::fuzz;
use crate::shared::checks::exercise;
use crate::shared::tamper::{seal, unseal};

/// A save of the busy career, an hour before the end of a day.
fn evening_of(day: u64) -> Vec<u8> {
    let mut busy = Busy::new();
    assert!(busy.run(&format!("tick {}", day * Tick::DAY - 9 * Tick::HOUR)));
    Save::from(busy.prison()).to_bytes().unwrap()
}

/// Visits each number and each missing value. In its path, `*` stands for any item of a list.
fn visit(value: &mut Value, path: &str, visitor: &mut dyn FnMut(&str, &mut Value)) {
    match value {
        Value::Map(fields) => {
            for (key, value) in fields {
                visit(key, &format!("{path}/key"), visitor);
                visit(value, &format!("{path}/{}", key.as_str().unwrap_or("*")), visitor);
            }
        }
        Value::Array(items) => {
            let path = format!("{path}/*");
            items.iter_mut().for_each(|item| visit(item, &path, visitor));
        }
        Value::Integer(_) | Value::Nil => visitor(path, value),
        _ => {}
    }
}

/// Returns whether the save still loads. If so, it is played.
fn plays_with(save: &[u8], field: &str, number: &Value, ticks: u32) -> bool {
    let (mut content, mut is_found) = (unseal(save).unwrap(), false);
    visit(&mut content, "", &mut |path, value| {
        if path == field {
            (*value, is_found) = (number.clone(), true);
        }
    });
    assert!(is_found, "{field}");
    Save::load_bytes("extreme", &seal(save, &content)).map(|game| exercise(game, ticks)).is_ok()
}

#[test]
fn a_moment_at_the_end_of_time_can_be_put_into_words() {
    let save = evening_of(1);
    for field in ["career/in_debt_since", "crises/all/*/starts", "crises/all/*/ends"] {
        assert!(plays_with(&save, &format!("/prison/state/{field}"), &u64::MAX.into(), 20));
    }
}

#[test]
fn too_many_grants_do_not_overflow_the_score() {
    assert!(plays_with(&evening_of(1), "/prison/state/career/grants_met", &i64::MAX.into(), 20));
}

#[test]
fn a_board_that_disagrees_with_the_floors_is_mended() {
    let save = evening_of(2);
    for field in ["wear/chunks/*/*", "board/key/clean"] {
        assert!(plays_with(&save, &format!("/prison/state/{field}"), &Value::from(0), 20));
    }
}

#[test]
fn any_field_can_have_the_most_extreme_number_that_loads() {
    let unsigned = [u64::MAX, u32::MAX.into(), 65_535, 255].map(Value::from);
    let high = [i64::MAX, i32::MAX.into(), 127].map(Value::from);
    let low = [i64::MIN, i32::MIN.into(), -128].map(Value::from);
    let zero = [Value::from(0)];
    let rows: [&[Value]; 4] = [&unsigned, &high, &low, &zero];
    let (save, mut fields) = (evening_of(2), BTreeSet::new());
    visit(&mut unseal(&save).unwrap(), "", &mut |path, _| _ = fields.insert(path.to_owned()));
    let make = |rng: &mut Rng| (any(rng, fields.iter()), any(rng, rows.into_iter()));
    fuzz(
        16,
        make,
        |(field, numbers)| format!("{field} = {numbers:?}"),
        |(field, numbers)| _ = numbers.iter().find(|it| plays_with(&save, field, it, 1_300)),
    );
}
