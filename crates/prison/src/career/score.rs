//! A career's deadline and its score.

use crate::content::Role;
use crate::rules::Rules;
use crate::state::{Career, Merit};
use crate::time::Tick;
use crate::world::World;

const PER_GRANT: i64 = 500;
/// The score for each day to spare. It is more than a day of play can earn, so nobody gains by
/// putting off the win.
const PER_DAY_TO_SPARE: i64 = 600;
const PER_DAY_SURVIVED: i64 = 100;
const PER_PRISONER: i64 = 10;
const PER_REFORMED: i64 = 20;
const DOLLARS_A_POINT: i64 = 50;
const PER_ESCAPE: i64 = -250;
const PER_DEATH: i64 = -400;
/// The per cent of the rest that each difficulty adds.
const DIFFICULTY: [i64; 3] = [-25, 0, 50];

/// The midnight at which the scenario is lost, if it has a last day.
pub(crate) fn deadline(rules: Rules, career: &Career) -> Option<Tick> {
    let days =
        (u64::from(career.scenario().def().days?) * rules.difficulty_def().time).div_ceil(100);
    Some(Tick((days * Tick::DAY).saturating_sub(Tick(0).of_day())))
}

/// What the score is made of now, or was when the scenario ended.
pub(crate) fn score(world: &World, career: &Career) -> Vec<(Merit, i32)> {
    if !career.final_score.is_empty() {
        return career.final_score.0.clone();
    }
    let (now, security) = (world.now(), &world.state.security);
    let spare = deadline(world.state.rules, career)
        .filter(|_| career.grant().is_none())
        .map_or(0, |it| it.since(now));
    let survived = if career.scenario().def().endless { now.0 / Tick::DAY } else { 0 };
    let parts = [
        (Merit::Grants, PER_GRANT * career.grants_met().min(career.grants().len()) as i64),
        (Merit::DaysToSpare, PER_DAY_TO_SPARE * spare as i64 / Tick::DAY as i64),
        (Merit::DaysSurvived, PER_DAY_SURVIVED * survived as i64),
        (Merit::Prisoners, PER_PRISONER * world.roster.count(Role::Prisoner) as i64),
        (Merit::Reformed, PER_REFORMED * i64::from(career.reformed)),
        (Merit::Money, career.money() / DOLLARS_A_POINT),
        (Merit::Escapes, PER_ESCAPE * i64::from(security.escaped)),
        (Merit::Deaths, PER_DEATH * i64::from(*security.deaths)),
    ];
    let sum: i64 = parts.iter().map(|(_, points)| points).sum();
    let weighed =
        (Merit::Difficulty, sum.max(0) * DIFFICULTY[world.state.rules.difficulty() as usize] / 100);
    let all = parts
        .into_iter()
        .chain([weighed])
        .filter(|(merit, points)| *points != 0 || *merit == Merit::Grants);
    all.map(|(merit, points)| (merit, points.clamp(-99_999_999, 99_999_999) as i32)).collect()
}
