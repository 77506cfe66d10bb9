//! The balance of rule set 2, on a few seeds. The `trials` example runs twenty.

use turnkey_prison::{Ending, Tick};

use crate::players::search::{self, DAYS};
use crate::players::trial::{Design, Results};
use crate::players::{Style, core_rules, play_under};

#[test]
fn one_bare_dormitory_is_fifteen_points_more_dangerous_than_decent_cells_and_far_cheaper() {
    for seed in 0..2 {
        let [dormitory, cells] =
            [Design::bare_dormitory(), Design::decent_cells()].map(|it| it.run(seed, 3));
        assert!(dormitory.danger >= cells.danger + 15, "{dormitory:?} {cells:?}");
        assert!(dormitory.fights + dormitory.thefts > 3 * (cells.fights + cells.thefts));
        assert!(3 * dormitory.building < 2 * cells.building);
    }
}

#[test]
fn sleep_or_lockup_all_day_and_a_locked_gate_lose_money() {
    assert!(Design::sound().run(0, 2).profit() > 0);
    for orders in ["regime 0-24 sleep", "regime 0-24 lockup", "lock 52,72 shut"] {
        let results = Design::sound().with(orders).run(0, 2);
        assert!(results.profit() < 0, "{orders}: {results:?}");
    }
}

#[test]
fn five_days_without_meals_or_without_sleep_end_in_a_riot_or_deaths() {
    for orders in ["regime 8-9 free; regime 12-13 free; regime 18-19 free", "regime 22-7 free"] {
        let results = Design::sound().with(orders).run(1, 5);
        assert!(results.riots + results.deaths > 0, "{orders}: {results:?}");
    }
}

#[test]
fn a_sound_prison_that_is_left_alone_earns_for_a_week_and_then_runs_down() {
    let results = Design { repairs: false, ..Design::sound() }.run(0, 20);
    assert!(results.profits[..7].iter().all(|profit| *profit > 0), "{results:?}");
    assert!(results.profit() < 0, "{results:?}");
}

#[test]
fn a_strict_prison_and_a_humane_one_both_succeed_in_different_ways() {
    let [strict, humane] = [Design::strict(), Design::humane()].map(|it| it.run(0, 8));
    let succeeds = |it: &Results| it.profit() > 0 && it.riots + it.deaths == 0;
    assert!(succeeds(&strict) && succeeds(&humane), "{strict:?} {humane:?}");
    assert!(
        strict.profit() > humane.profit() && strict.fights < humane.fights,
        "{strict:?} {humane:?}"
    );
    assert!(humane.danger < strict.danger && humane.reoffending < strict.reoffending);
}

#[test]
fn a_careful_newcomer_has_twenty_prisoners_in_ten_minutes_and_wins_in_the_end() {
    let story = play_under(core_rules(), Style::Careful, 0);
    assert!(story.twenty.unwrap().0 <= Tick(10 * 1200), "{story:?}");
    assert_eq!(story.ending.map(|(how, _)| how), Some(Ending::Won), "{story:?}");
}

#[test]
fn a_short_search_finds_nothing_far_better_than_the_strict_prison() {
    let (design, found) = search::climb(0, 3);
    assert!(
        2 * search::score(&found) < 3 * search::score(&Design::strict().run(0, DAYS)),
        "{design:?} {found:?}"
    );
}
