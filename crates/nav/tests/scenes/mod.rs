//! Maps and crowds that the tests and the benchmarks share.

pub(crate) mod campus;
pub(crate) mod moving_ai;
