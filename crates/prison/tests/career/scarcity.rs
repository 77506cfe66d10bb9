//! Money in rule set 2: who is paid for, upkeep, repairs and forfeits.

use turnkey_prison::{Account, AlertKind, Condition, Ending, Grant, Prison, Setup, Tick};

use crate::lines::{build, pos};
use crate::players::core_rules;
use crate::players::trial::{Design, money, order};

const DORMITORY: &str = "wall 4,4 17,12 floor; door 10,12 jail; fill 5,5 dormitory; place 16,5 toilet; place 5,5 bed to 14,5";

fn career(lines: &str) -> Prison {
    let mut setup = Setup::new(64, 64);
    (setup.career, setup.rules) = (true, core_rules());
    let mut prison = Prison::new(setup).unwrap();
    order(&mut prison, lines);
    prison
}

fn wait(prison: &mut Prison, ticks: u64) {
    (0..ticks).for_each(|_| prison.tick());
}

fn total(prison: &Prison, account: Account) -> i64 {
    prison.career().unwrap().ledger().map(|day| day.sum(account)).sum()
}

fn headline(prison: &Prison, kind: AlertKind) -> Option<String> {
    prison
        .alerts()
        .into_iter()
        .find(|it| it.kind == kind)
        .map(|it| format!("{}: {}", it.headline, it.cause))
}

#[test]
fn a_bare_pen_is_paid_nothing_and_loses_the_career() {
    let mut prison = career(
        "wall 10,10 50,50 fence; door 10,30 staff; paint 20,20 40,40 deliveries; regime 0-24 sleep; intake 100 low",
    );
    wait(&mut prison, 4 * Tick::DAY);
    assert_eq!(total(&prison, Account::Prisoners), 0);
    let ending = prison.career().unwrap().ending().map(|(how, _)| how);
    assert!(money(&prison) < 0 && ending.is_some_and(|how| how != Ending::Won));
}

#[test]
fn a_prisoner_whose_bed_is_taken_away_is_not_paid_for_and_an_alert_says_so() {
    let (mut prison, _) = Design::sound().opened(0);
    let before = prison.status().daily_balance.unwrap();
    let record = prison.people().find_map(|it| it.record()).unwrap();
    order(&mut prison, &format!("paint {0} {0} storage", record.bed.unwrap()));
    assert_eq!(
        headline(&prison, AlertKind::Unpaid).unwrap(),
        "2 prisoners are not paid for: they have no bed that they can use"
    );
    assert!(prison.status().daily_balance.unwrap() <= before - prison.income(record.risk));
}

#[test]
fn a_prison_with_no_guard_is_paid_for_nobody() {
    let (mut prison, _) = Design::sound().opened(0);
    let guards: Vec<_> =
        prison.people().filter(|it| it.role().name() == "guard").map(|it| it.id()).collect();
    guards.iter().for_each(|id| order(&mut prison, &format!("fire {id}")));
    assert!(headline(&prison, AlertKind::Unpaid).unwrap().ends_with("the prison has no guard"));
    assert!(prison.status().daily_balance.unwrap() < 0);
}

#[test]
fn what_is_built_costs_three_per_cent_a_day() {
    let mut prison = career("wall 1,1 61,61");
    wait(&mut prison, Tick::DAY);
    assert_eq!([Account::Building, Account::Upkeep].map(|it| total(&prison, it)), [-2400, -72]);
}

#[test]
fn a_thing_is_worn_for_a_week_before_it_breaks_and_is_cheaper_to_repair_by_then() {
    let mut prison = career("place 6,6 cooker; move 6,6 5,5");
    let until = |prison: &mut Prison, condition| {
        while prison.site().tile(pos("5,5")).condition != condition {
            assert!(prison.now().day() < 100);
            wait(prison, Tick::HOUR);
        }
        (prison.now().day(), prison.plan(&build("repair all")).tally().cost.unwrap())
    };
    let [(worn, early), (broken, late)] =
        [Condition::Worn, Condition::Broken].map(|it| until(&mut prison, it));
    assert_eq!((broken - worn, early, late), (7, 60, 240));
    order(&mut prison, "undo; move 6,6 9,9");
    assert_eq!(prison.site().tile(pos("9,9")).condition, Condition::Broken);
    let (hash, before) = (prison.hash(), money(&prison));
    order(&mut prison, "repair 10,9");
    assert_eq!((prison.site().damaged().count(), money(&prison)), (0, before - 240));
    order(&mut prison, "undo");
    assert_eq!(prison.hash(), hash);
}

#[test]
fn moving_and_sketching_cost_nothing_even_when_undone_later() {
    let mut prison = career("place 5,5 cooker; move 5,5 9,9 e; plan 1,1 20,20 wall");
    wait(&mut prison, 2 * Tick::HOUR);
    order(&mut prison, "undo; undo");
    assert_eq!(total(&prison, Account::Building), -400);
}

#[test]
fn a_borrowed_grant_is_forfeited_at_a_loss_and_holds_up_the_next() {
    let mut prison = career(DORMITORY);
    wait(&mut prison, Tick::MINUTE);
    assert_eq!(total(&prison, Account::Grants), Grant::all()[0].reward);
    order(&mut prison, "undo; undo; undo; undo; undo");
    order(
        &mut prison,
        "wall 20,4 33,12; door 26,12; fill 21,5 canteen; place 21,5 serving_table; place 29,5 table; place 21,8 bench
         wall 35,4 43,9; door 39,9; fill 36,5 kitchen; place 36,5 cooker; place 41,5 fridge; hire cook 39,7",
    );
    wait(&mut prison, Tick::HOUR);
    assert!(
        headline(&prison, AlertKind::Grant)
            .unwrap()
            .contains("will be forfeited at 10:10, for $1,200")
    );
    wait(&mut prison, 2 * Tick::HOUR);
    let career = prison.career().unwrap();
    assert_eq!(
        (career.grants_met(), career.forfeited().collect(), total(&prison, Account::Grants)),
        (1, vec![0], -200)
    );
    order(&mut prison, DORMITORY);
    wait(&mut prison, Tick::HOUR);
    assert_eq!(
        (prison.career().unwrap().grants_met(), headline(&prison, AlertKind::Grant)),
        (2, None)
    );
}

#[test]
fn a_room_that_is_rebuilt_within_two_hours_keeps_its_grant() {
    let mut prison = career(DORMITORY);
    wait(&mut prison, Tick::MINUTE);
    order(&mut prison, "demolish 17,8 17,8");
    wait(&mut prison, Tick::HOUR);
    order(&mut prison, "wall 17,8 17,8; fill 5,5 cell");
    wait(&mut prison, 3 * Tick::HOUR);
    assert_eq!(total(&prison, Account::Grants), Grant::all()[0].reward);
}

#[test]
fn each_point_of_danger_above_twenty_takes_one_per_cent_off_the_pay() {
    let (mut prison, _) = Design::bare_dormitory().opened(0);
    wait(&mut prison, Tick::HOUR - 1);
    let before = total(&prison, Account::Prisoners);
    wait(&mut prison, 1);
    let paid = prison.people().filter_map(|it| it.record()).filter(|it| it.grievance < 50);
    let (full, withheld) = (
        paid.map(|it| prison.income(it.risk)).sum::<i64>(),
        i64::from(prison.status().danger) - 20,
    );
    let hourly = total(&prison, Account::Prisoners) - before;
    assert!(
        withheld >= 10 && hourly.abs_diff(full * (100 - withheld) / 2400) <= 10,
        "{hourly} of {full}"
    );
    assert!(
        headline(&prison, AlertKind::Unpaid)
            .unwrap()
            .starts_with(&format!("{withheld}% of the pay"))
    );
}

#[test]
fn putting_a_grants_work_up_for_a_moment_now_and_then_does_not_keep_it() {
    let mut prison = career(DORMITORY);
    for _ in 0..3 {
        wait(&mut prison, 10 * Tick::MINUTE);
        order(&mut prison, "undo");
        wait(&mut prison, 100 * Tick::MINUTE);
        order(&mut prison, "redo");
    }
    assert_eq!(prison.career().unwrap().forfeited().count(), 1);
}
