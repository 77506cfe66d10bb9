//! Whole careers. The `balance` example plays more seeds.

use turnkey_prison::{AlertKind, Ending, IncidentKind, Tick};

use crate::players::{Story, Style, play};

/// Of play at normal speed.
const MINUTE: u64 = 1200;

fn ending(story: &Story) -> Option<Ending> {
    story.ending.map(|(how, _)| how)
}

#[test]
fn the_careful_player_opens_in_ten_minutes_and_wins_in_an_evening() {
    for seed in 0..2 {
        let story = play(Style::Careful, seed);
        let (opened, least_money) = story.twenty.unwrap();
        assert!(opened <= Tick(10 * MINUTE) && least_money >= 3000, "{story:?}");
        assert_eq!(ending(&story), Some(Ending::Won), "{story:?}");
        assert!((90 * MINUTE..240 * MINUTE).contains(&story.ending.unwrap().1.0), "{story:?}");
        assert!(story.saving_up >= 12 * MINUTE, "money was never tight: {story:?}");
        assert!(story.times_of(IncidentKind::Escape).is_empty(), "{story:?}");
    }
}

#[test]
fn high_risks_cost_the_reckless_escapes_that_were_foretold() {
    let [watchful, reckless] = [Style::Gambler, Style::Reckless].map(|style| play(style, 0));
    assert_eq!(ending(&watchful), Some(Ending::Won), "{watchful:?}");
    assert!(reckless.fines > watchful.fines, "{reckless:?}");
    assert!(
        reckless.hours_of_warning(AlertKind::Tunnel, IncidentKind::Escape) >= Some(3),
        "{reckless:?}"
    );
}

#[test]
fn the_careless_player_loses_by_escapes_that_were_foretold() {
    for seed in 0..3 {
        let story = play(Style::Careless, seed);
        assert_eq!(ending(&story), Some(Ending::TooManyEscapes), "{story:?}");
        assert!(
            story.hours_of_warning(AlertKind::Insecure, IncidentKind::Escape) >= Some(6),
            "{story:?}"
        );
    }
}

#[test]
fn the_stingy_player_stalls_for_reasons_that_were_shown_days_before() {
    let story = play(Style::Stingy, 0);
    assert_eq!(ending(&story), None, "{story:?}");
    let last_success = *story.grants.last().unwrap();
    for alert in [AlertKind::Guards, AlertKind::Needs] {
        assert!(last_success.since(story.first_alerts[&alert]) >= 2 * Tick::DAY, "{story:?}");
    }
}
