//! A career's sums, apart from the prices that a row of another table holds.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Risk;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Prices {
    pub(crate) starting_money: i64,
    pub(crate) salvage: i64,
    pub(crate) stairs: i64,
    pub(crate) meal: i64,
    pub(crate) work_hour: i64,
    pub(crate) escape_fine: i64,
    pub(crate) riot_fine: i64,
    pub(crate) injury_fine: i64,
    pub(crate) reform_bonus: i64,
    pub(crate) death_fine: i64,
    pub(crate) overdue_fine: i64,
    pub(crate) upkeep: i64,
    pub(crate) worn_repair: i64,
    pub(crate) broken_repair: i64,
    pub(crate) forfeit: i64,
    pub(crate) riot_officer: i64,
    pub(crate) cable: i64,
    pub(crate) pipe: i64,
    pub(crate) informant: i64,
    pub(crate) parole_bonus: i64,
    pub(crate) parole_fine: i64,
    pub(crate) income: BTreeMap<Risk, i64>,
}
