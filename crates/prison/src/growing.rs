//! Saved lists that have an entry for each need or account. Those only grow at the end, so an older
//! save has a shorter list.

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
