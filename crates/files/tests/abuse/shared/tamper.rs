//! Changes what is in a save, and keeps its checksum and its compression right.

use rmpv::Value;
use turnkey_grid::Rng;

/// The magic, the checksum and the format.
const HEADER: usize = 20;
#[rustfmt::skip]
const INTEGERS: [i128; 16] = [
    0, 1, -1, 2, 16, 100, 255, 65_535, i32::MAX as i128, i32::MIN as i128, 1 << 31, u32::MAX as i128,
    1 << 32, i64::MAX as i128, i64::MIN as i128, u64::MAX as i128,
];

/// Changes text or bytes.
pub type Spoil = fn(&[u8], &mut Rng) -> Vec<u8>;

/// The content of a save.
pub fn unseal(save: &[u8]) -> Option<Value> {
    let plain = lz4_flex::decompress_size_prepended(save.get(HEADER..)?).ok()?;
    rmpv::decode::read_value(&mut &plain[..]).ok()
}

/// A save with the header of `model` and this content.
pub fn seal(model: &[u8], content: &Value) -> Vec<u8> {
    let mut plain = Vec::new();
    rmpv::encode::write_value(&mut plain, content).unwrap();
    let body = [&model[16..HEADER], &lz4_flex::compress_prepend_size(&plain)].concat();
    [&model[..8], &xxhash_rust::xxh3::xxh3_64(&body).to_le_bytes(), &body].concat()
}

/// Walks down the tree at random, changes what it ends on, and tells the way.
pub fn tamper(tree: &mut Value, rng: &mut Rng, spoil: Spoil) -> String {
    let twin = tree.clone();
    walk(tree, &twin, rng, spoil)
}

/// `twin` follows through other items of the same lists, so that one person can be given another's task.
fn walk(value: &mut Value, twin: &Value, rng: &mut Rng, spoil: Spoil) -> String {
    if value != twin && !twin.is_nil() && rng.chance(1, 6) {
        *value = twin.clone();
        return format!(" = {:.200}", value.to_string());
    }
    match value {
        Value::Map(fields) if !fields.is_empty() => {
            let chances = fields.iter().enumerate().flat_map(|(at, it)| vec![at; variety(&it.1)]);
            let index = *rng.pick(&chances.collect::<Vec<_>>()).unwrap();
            let twin = twin.as_map().and_then(|it| it.get(index)).map_or(&Value::Nil, |it| &it.1);
            format!("/{}", fields[index].0) + &walk(&mut fields[index].1, twin, rng, spoil)
        }
        Value::Array(items) if !items.is_empty() && rng.chance(9, 10) => {
            let [index, other] = [(); 2].map(|()| rng.below(items.len() as u32) as usize);
            format!("/{index}") + &walk(&mut items[index], &twin[other], rng, spoil)
        }
        _ => {
            change(value, rng, spoil);
            format!(" = {:.200}", value.to_string())
        }
    }
}

fn change(value: &mut Value, rng: &mut Rng, spoil: Spoil) {
    match value {
        Value::Array(items) if rng.chance(1, 2) => items.extend(items.last().cloned()),
        Value::Array(items) => _ = items.pop(),
        Value::Boolean(flag) => *flag = !*flag,
        Value::Binary(bytes) => *bytes = spoil(bytes, rng),
        Value::String(text) => {
            *value = String::from_utf8_lossy(&spoil(text.as_bytes(), rng)).into();
        }
        _ => {
            let integer = *rng.pick(&INTEGERS).unwrap();
            *value = u64::try_from(integer).map_or(Value::from(integer as i64), Value::from);
        }
    }
}

/// About how many different fields something has. A list counts as one of its items, so that the
/// thousands of tiles are not chosen more often than the one clock.
fn variety(value: &Value) -> usize {
    match value {
        Value::Map(fields) => fields.iter().take(32).map(|it| variety(&it.1)).sum::<usize>().max(1),
        Value::Array(items) => items.iter().rev().take(8).map(variety).max().unwrap_or(1),
        _ => 1,
    }
}
