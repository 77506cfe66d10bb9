//! Plays the campaign with scripted players, and prints the tables in docs/contributing/balance.md.
//!
//! `cargo run -p turnkey-files --example campaign -- [SEEDS] [WORD…]`. Each word is a scenario, a
//! style or a difficulty to keep to. With `diary`, it tells the story of the seed SEEDS instead.

#[path = "../tests/campaign/players/mod.rs"]
mod players;

use std::collections::BTreeMap;

use players::{DAYS, ENDLESS, SCENARIOS, Sitting, Story, Style};
use turnkey_prison::{Account, Difficulty, Ending, Prison, Role, Tick};

const STYLES: [Style; 7] = [
    Style::Careful,
    Style::Careless,
    Style::Stingy,
    Style::Idle,
    Style::Pen,
    Style::Jailer,
    Style::Seller,
];

/// A column's label, and its figure for one game.
type Measure = (&'static str, fn(&Story) -> f64);

const MEASURES: [Measure; 10] = [
    ("days", |it| it.length.0 as f64 / Tick::DAY as f64),
    ("grants", |it| it.grants as f64),
    ("commands", |it| it.watch.commands.into()),
    ("minutes", |it| it.watch.usual),
    ("hurried", |it| it.watch.hurried),
    ("waiting for money", |it| it.watch.saving_up),
    ("longest wait", |it| it.watch.longest_wait),
    ("topics", |it| it.topics as f64),
    ("events", |it| it.events as f64),
    ("score", |it| it.score.into()),
];

fn main() {
    let words: Vec<_> = std::env::args().skip(1).collect();
    let is_named = |name: &str| words.iter().any(|word| word.eq_ignore_ascii_case(name));
    let seeds = words.iter().find_map(|word| word.parse().ok()).unwrap_or(10);
    let scenarios = SCENARIOS.into_iter().chain([ENDLESS]).filter(|it| is_named(it));
    let styles = STYLES.into_iter().filter(|it| is_named(&format!("{it:?}")));
    let difficulties = Difficulty::ALL.iter().copied().filter(|it| is_named(it.name()));
    let (scenarios, difficulties) =
        (or(scenarios, &SCENARIOS), or(difficulties, &[Difficulty::Normal]));

    let labels = MEASURES.map(|(label, _)| label).join(" | ");
    println!("| scenario | player | difficulty | endings | {labels} |");
    println!("|---|---|---|---|{}", "--:|".repeat(MEASURES.len()));
    for style in or(styles, &[Style::Careful, Style::Careless]) {
        for &difficulty in &difficulties {
            for &scenario in &scenarios {
                let sitting = |seed| Sitting { scenario, style, difficulty, seed };
                let stories: Vec<_> = match is_named("diary") {
                    true => vec![sitting(seeds).play_with(DAYS, diarist())],
                    false => (0..seeds).map(|seed| sitting(seed).play(DAYS)).collect(),
                };
                let figures = MEASURES.map(|(_, measure)| spread(&stories, measure)).join(" | ");
                let (difficulty, endings) = (difficulty.name(), endings(&stories));
                println!("| {scenario} | {style:?} | {difficulty} | {endings} | {figures} |");
            }
        }
    }
}

/// Those that were named, or else the usual ones.
fn or<T: Copy>(named: impl Iterator<Item = T>, usual: &[T]) -> Vec<T> {
    Some(Vec::from_iter(named)).filter(|it| !it.is_empty()).unwrap_or_else(|| usual.into())
}

fn endings(stories: &[Story]) -> String {
    let mut counts = BTreeMap::new();
    for story in stories {
        *counts.entry(story.ending.map_or("going on", Ending::name)).or_insert(0) += 1;
    }
    Vec::from_iter(counts.iter().map(|(how, count)| format!("{count} {how}"))).join(", ")
}

/// The mean, with the least and the most.
fn spread(stories: &[Story], measure: fn(&Story) -> f64) -> String {
    let figures = || stories.iter().map(measure);
    let mean = figures().sum::<f64>() / stories.len() as f64;
    let (least, most) = (figures().fold(mean, f64::min), figures().fold(mean, f64::max));
    let digits = usize::from(most < 30.0);
    if most - least < 0.05 {
        return format!("{mean:.digits$}");
    }
    format!("{mean:.digits$} ({least:.digits$}–{most:.digits$})")
}

/// Prints each line that is sent, each grant, and the state of things every afternoon.
fn diarist() -> impl FnMut(&Prison, Option<&str>) {
    let mut met = 0;
    move |prison, sent| {
        let (now, career) = (prison.now(), prison.career().unwrap());
        let stamp = format!("day {} {now} ${}", now.day(), career.money());
        for grant in &career.grants()[std::mem::replace(&mut met, career.grants_met())..met] {
            println!("{stamp} met \"{}\"", grant.title);
        }
        if let Some(line) = sent {
            println!("{stamp} > {line}");
        }
        if now.of_day() == 17 * Tick::HOUR {
            report(prison, &stamp);
        }
    }
}

fn report(prison: &Prison, stamp: &str) {
    let (status, heads) = (prison.status(), prison.headcount(Role::Prisoner));
    let factors = status.factors.iter().map(|it| format!("{} {}", it.label, it.points));
    let (danger, factors) = (status.danger, Vec::from_iter(factors).join(", "));
    let peak = prison.samples().rev().take(24).map(|it| it.danger).max().unwrap_or(0);
    println!(
        "{stamp} {heads} held, {} out, danger {danger} (peak {peak}): {factors}",
        status.escaped
    );
    if let Some(day) = prison.career().unwrap().ledger().nth_back(1) {
        let sums = Account::ALL.iter().map(|it| format!("{} {}", it.name(), day.sum(*it)));
        println!("    yesterday: {}", Vec::from_iter(sums).join(", "));
    }
    for goal in prison.goals().iter().filter(|it| !it.is_met()) {
        println!("    goal: {}, {} of {}", goal.label, goal.have, goal.want);
    }
    for alert in prison.alerts() {
        println!("    alert: {}: {}", alert.headline, alert.cause.what);
    }
}
