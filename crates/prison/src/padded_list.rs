//! Reads a saved list that has an entry for each need or account. New entries are only ever added at
//! the end, so an older save has a shorter list, which is padded with defaults.

use serde::{Deserialize, Deserializer};

pub(crate) fn padded<'de, D, T, const N: usize>(deserializer: D) -> Result<[T; N], D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + Copy + Default,
{
    let saved = Vec::<T>::deserialize(deserializer)?;
    if saved.len() > N {
        return Err(serde::de::Error::invalid_length(saved.len(), &"a shorter list"));
    }
    Ok(std::array::from_fn(|index| saved.get(index).copied().unwrap_or_default()))
}
