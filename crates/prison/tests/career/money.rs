//! Prices, refunds and the ledger.

#[expect(dead_code, reason = "only its dice are shared")]
#[path = "../building/random.rs"]
mod random;

use random::Dice;
use turnkey_grid::Pos;
use turnkey_prison::{Account, AlertKind, Command, Outcome, Refusal, Skip, Tick};

use crate::jail::{BASICS, COMFORTS, COOK, FENCE, GUARDS, Jail, TWENTY, WORKSHOP, career, sandbox};
use crate::lines::build;
use crate::lines::pos;

/// A career with $30 left, and its last steps forgotten.
fn nearly_broke() -> Jail {
    let mut jail = career(&["place 0,39 metal_detector to 15,39", "wall 0,37 36,37"]);
    jail.forget_history();
    assert_eq!(jail.money(), 30);
    jail
}

#[test]
fn every_tool_charges_what_its_preview_said() {
    let mut jail = career(&[]);
    for (line, price) in [
        ("floor 1,1 5,5 wood", 25 * 4),
        ("wall 1,1 5,5", 16 * 10),
        ("wall 1,1 5,1 perimeter", 5 * (25 - 2)),
        ("door 3,5 jail", 100 - 2),
        ("door 3,5 jail y", 0),
        ("stairs 8,8", 200 + 2),
        ("place 2,2 bed", 120),
        ("place 10,2 bench to 14,3", 4 * 40),
        ("paint 20,20 25,25 yard", 0),
        ("fill 3,3 cell", 0),
        ("erase 20,20 25,25", 0),
        ("demolish 2,3 2,3", -30),
        ("demolish 8,8,1 8,8", -50),
    ] {
        assert_eq!(jail.plan(&build(line)).tally().cost, Some(price), "{line}");
        assert_eq!(jail.run(line), price, "{line}");
    }
}

#[test]
fn every_tool_builds_as_far_as_the_money_goes_and_says_so_beforehand() {
    for (line, built, unpaid) in [
        ("wall 1,1 10,1", 3, 7),
        ("floor 1,1 10,2", 15, 5),
        ("door 1,1", 0, 1),
        ("stairs 1,1", 0, 1),
        ("place 1,1 bed to 3,1", 0, 3),
    ] {
        let mut jail = nearly_broke();
        let preview = jail.plan(&build(line)).tally().clone();
        assert_eq!(
            (preview.changed, &preview.skipped[..]),
            (built, &[(Skip::NoMoney, unpaid)][..])
        );
        assert_eq!(jail.attempt(line), Ok(Outcome::Built(preview)));
        assert!(jail.money() >= 0);
    }
}

#[test]
fn undo_restores_the_money_and_the_hash() {
    let mut jail = career(&[BASICS, FENCE, "intake beds low"]);
    jail.wait_hours(3);
    let hash = jail.hash();
    jail.run("demolish 5,5 8,5; wall 30,28 33,30; undo; undo");
    assert_eq!(jail.hash(), hash);
}

#[test]
fn undo_returns_the_full_price_for_an_hour_and_then_only_salvage() {
    for (ticks, refund) in [(Tick::HOUR, 120), (Tick::HOUR + 1, 30)] {
        let mut jail = career(&["place 2,2 bed"]);
        jail.wait(ticks);
        assert_eq!(
            (jail.plan_undo().unwrap().tally().cost, jail.run("undo")),
            (Some(-refund), -refund)
        );
    }
}

#[test]
fn an_undo_that_would_overdraw_does_nothing_and_can_be_tried_again() {
    let mut jail = nearly_broke();
    jail.run("demolish 0,39 0,39");
    jail.wait_hours(2);
    let hash = jail.hash();
    let Ok(Outcome::Built(tally)) = jail.attempt("undo") else { panic!() };
    assert_eq!(tally.skipped, [(Skip::NoMoney, 1)]);
    assert!(jail.hash() == hash && jail.can_undo());
}

#[test]
fn no_mix_of_building_undoing_and_waiting_makes_money() {
    for seed in 0..12 {
        let mut jail = career(&[]);
        let (start, mut dice) = (jail.money(), Dice::new(seed, &jail));
        for _ in 0..300 {
            match dice.pick(0..10) {
                0..4 => {
                    let (build, before) = (dice.build(), jail.money());
                    let price = jail.plan(&build).tally().cost;
                    jail.execute(build.into()).unwrap();
                    assert_eq!(price, Some(before - jail.money()), "seed {seed}");
                }
                4..7 => drop(jail.attempt("undo")),
                7 | 8 => drop(jail.attempt("redo")),
                _ => jail.wait(dice.pick([1, Tick::HOUR + 1])),
            }
            assert!(jail.money() >= 0, "seed {seed}");
        }
        jail.run("demolish 0,0 47,39 all; demolish 0,0,1 47,39 all; demolish 0,0,2 47,39 all");
        assert!(jail.money() <= start + jail.total(Account::Grants), "seed {seed}");
    }
}

#[test]
fn a_replayed_undo_cannot_name_a_price_that_no_undo_has() {
    let mut jail = career(&["wall 1,1 1,1"]);
    let tiles = vec![(Pos::new(1, 1, 0), Default::default())];
    assert_eq!(jail.execute(Command::Restore { tiles, cost: -11 }), Err(Refusal::TooCheap(-10)));
}

#[test]
fn a_day_brings_income_wages_food_and_earnings_and_the_ledger_adds_up() {
    let mut jail = career(&[BASICS, FENCE, COOK, GUARDS, WORKSHOP, "intake 10 medium"]);
    jail.wait_hours(40);
    let days: Vec<_> = jail.career().unwrap().ledger().copied().collect();
    assert_eq!(days[1].sum(Account::Prisoners), 10 * 96);
    assert_eq!(days[1].sum(Account::Wages), -(168 + 2 * 192));
    assert_eq!(days[1].sum(Account::Food), -10 * 3 * 8);
    assert!((200..=300).contains(&days[1].sum(Account::Workshop)), "{:?}", days[1]);
    assert!(days.windows(2).all(|pair| pair[0].closing() == pair[1].opening));
    assert_eq!(days[2].closing(), jail.money());
}

#[test]
fn whoever_is_fired_is_paid_for_the_hour_that_they_began() {
    assert_eq!(career(&[]).run("hire guard 1,1; fire 1"), 192 / 24);
}

#[test]
fn nobody_is_hired_without_a_days_pay_in_hand() {
    assert_eq!(nearly_broke().attempt("hire guard 1,1"), Err(Refusal::NoMoney));
}

#[test]
fn neglect_cannot_be_made_to_pay_by_a_lockdown_or_an_order_to_stand_still() {
    for trick in ["lockdown on", "send all 20,20"] {
        let mut jail = career(&[BASICS, FENCE, COOK, GUARDS, "intake 20 medium"]);
        jail.wait_hours(3);
        jail.run(&format!("fire 1; {trick}"));
        jail.wait_hours(36);
        assert!(jail.status().daily_balance < Some(0), "{trick}");
        assert!(jail.alert(AlertKind::Unhappy).unwrap().cause.fix.contains("not paid"));
    }
}

#[test]
fn the_sandbox_has_no_money_intake_or_release() {
    let mut jail = sandbox(&[BASICS, FENCE, COMFORTS, COOK, GUARDS, "spawn prisoner 22,22 10"]);
    jail.wait_hours(5 * 24);
    assert!(jail.career().is_none() && jail.plan(&build("wall 1,1 3,1")).tally().cost.is_none());
    assert!(jail.records().iter().any(|record| record.release < jail.now()));
    assert_eq!(jail.status().prisoners, 10);
    assert_eq!(jail.attempt("intake 5 low"), Err(Refusal::CareerOnly));
    assert_eq!(career(&[]).attempt(TWENTY), Err(Refusal::SandboxOnly));
}

#[test]
fn undoing_and_redoing_does_not_stretch_the_hour() {
    let mut jail = career(&["place 2,2 bed"]);
    jail.wait(Tick::HOUR);
    jail.run("undo; redo");
    jail.wait(1);
    assert_eq!(jail.plan_undo().unwrap().tally().cost, Some(-30));
}

#[test]
fn undoing_and_redoing_never_renews_the_full_refund() {
    for lines in ["place 2,2 cooker", "place 2,2 cooker; demolish 2,2 2,2"] {
        let mut jail = career(&[lines]);
        for _ in 0..5 {
            for command in ["undo", "redo"] {
                jail.wait(Tick::HOUR * 2 / 3);
                jail.run(command);
            }
        }
        let has_cooker = jail.site().object_at(pos("2,2")).is_some();
        let refund = if has_cooker {
            -jail.run("undo")
        } else {
            jail.run("undo");
            -jail.run("redo")
        };
        assert_eq!(refund, 100, "{lines}");
        assert!(jail.money() <= 10_000 - 300, "{lines}");
    }
}
