//! Money for tests that are not about running out of it.

use turnkey_prison::Prison;

/// A new career with money for anything. No command gives that, so its save is edited.
pub(crate) fn enriched(prison: &Prison) -> Prison {
    let sums = [prison.career().unwrap().money(), 500_000];
    let [poor, rich] = sums.map(|sum| rmp_serde::to_vec(&sum).unwrap());
    let mut bytes = rmp_serde::to_vec(&prison.snapshot()).unwrap();
    while let Some(at) = bytes.windows(poor.len()).position(|window| window == poor) {
        bytes.splice(at..at + poor.len(), rich.iter().copied());
    }
    Prison::restore(rmp_serde::from_slice(&bytes).unwrap()).unwrap()
}
