//! Their prisoners sleep through a lock-up and live on one meal a day. Ours need hours for both.

use turnkey_prison::{Activity, Command, Need, Prison, Risk};

use crate::import::Import;

/// It leaves time for the walk and the queue before anyone starves.
const BEARABLE: i64 = 78;
const LEAST_SLEEP: usize = 7;
/// The hours to make into sleep, the best first.
const NIGHT: [u8; 9] = [1, 2, 3, 0, 4, 23, 5, 22, 6];
/// The most waking hours from one meal to the next.
const LONGEST_FAST: usize = 9;

pub(super) fn mend(import: &mut Import) {
    for risk in Risk::ALL.iter().copied() {
        let hours = |import: &Import| *import.prison.regime_for(risk).hours();
        for hour in NIGHT {
            let sleep = hours(import).iter().filter(|it| **it == Activity::Sleep).count();
            if sleep < LEAST_SLEEP
                && !matches!(hours(import)[usize::from(hour)], Activity::Sleep | Activity::Eat)
            {
                set(import, risk, hour, Activity::Sleep);
            }
        }
        // The day is gone through twice, so that on the second pass the count starts from a meal.
        let mut fasting = 0;
        for hour in (0..24).chain(0..24) {
            match hours(import)[usize::from(hour)] {
                Activity::Sleep => {}
                Activity::Eat => fasting = 0,
                _ if fasting < LONGEST_FAST => fasting += 1,
                _ => {
                    set(import, risk, hour, Activity::Eat);
                    fasting = 0;
                }
            }
        }
    }
}

/// The highest level of a need with which a prisoner lasts until the timetable meets it. Theirs
/// bear hunger and tiredness for a day after the level is full.
pub(in crate::import) fn bearable(prison: &Prison, risk: Risk, need: Need) -> u8 {
    let relief = match need {
        Need::Food => Activity::Eat,
        Need::Sleep => Activity::Sleep,
        _ => return 100,
    };
    let hours =
        prison.regime_for(risk).hours().iter().cycle().skip(prison.now().hour().into()).take(24);
    let rise =
        |activity: &Activity| need.def().rises / if *activity == Activity::Sleep { 3 } else { 1 };
    let tenths: i64 = hours.take_while(|it| **it != relief).map(rise).sum();
    (BEARABLE - tenths / 10).max(0) as u8
}

fn set(import: &mut Import, risk: Risk, hour: u8, activity: Activity) {
    import
        .prison
        .execute(Command::RegimeFor { risk, from: hour, to: hour + 1, activity })
        .expect("it is an hour of the day");
    let what = format!(
        "Gave {} risks another hour to {}, at {hour:02}:00, as ours need it.",
        risk.name(),
        activity.name()
    );
    import.note_change(None, what);
}
