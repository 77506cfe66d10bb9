//! Plays careers in each style, and prints the table in docs/contributing/balance.md.
//!
//! `cargo run -p turnkey-prison --example balance -- [SEEDS] [RULE SET]`

#[path = "../tests/scenes/funds.rs"]
mod funds;
#[path = "../tests/scenes/lines.rs"]
mod lines;
#[expect(dead_code, reason = "the `trials` example runs the trials")]
#[path = "../tests/career/players/mod.rs"]
mod players;
#[path = "../tests/career/players/spread.rs"]
mod spread;

use players::{Story, Style, play_under};
use spread::spread;
use turnkey_prison::{AlertKind, Ending, IncidentKind, Rules, TICKS_PER_SECOND};

/// A row's label, and its figure for one career, if that has one.
type Measure = (&'static str, fn(&Story) -> Option<i64>);

const STYLES: [Style; 5] =
    [Style::Careful, Style::Gambler, Style::Reckless, Style::Careless, Style::Stingy];
const ENDINGS: [(&str, Option<Ending>); 5] = [
    ("won", Some(Ending::Won)),
    ("lost by escapes", Some(Ending::TooManyEscapes)),
    ("lost by deaths", Some(Ending::TooManyDeaths)),
    ("bankrupt", Some(Ending::Bankrupt)),
    ("stalled", None),
];
const MEASURES: [Measure; 12] = [
    ("minutes to twenty prisoners", |story| Some(minutes(story.twenty?.0.0))),
    ("least money by then", |story| Some(story.twenty?.1)),
    ("minutes to the end", |story| Some(minutes(story.ending?.1.0))),
    ("of which, saving up", |story| Some(minutes(story.saving_up))),
    ("grants met", |story| Some(story.grants.len() as i64)),
    ("fights", |story| count(story, IncidentKind::Fight)),
    ("riots", |story| count(story, IncidentKind::Riot)),
    ("tunnels found", |story| count(story, IncidentKind::Tunnel)),
    ("escapes", |story| count(story, IncidentKind::Escape)),
    ("fines", |story| Some(story.fines)),
    ("game hours from a warning to the first escape", |story| {
        let warnings = [AlertKind::Insecure, AlertKind::Tunnel]
            .map(|alert| story.hours_of_warning(alert, IncidentKind::Escape));
        Some(warnings.into_iter().max()?? as i64)
    }),
    ("game hours from a warning to the first riot", |story| {
        Some(story.hours_of_warning(AlertKind::Danger, IncidentKind::Riot)? as i64)
    }),
];

fn main() {
    let seeds =
        std::env::args().nth(1).map_or(20, |seeds| seeds.parse().expect("a number of seeds"));
    let is_second = std::env::args().nth(2).is_some_and(|set| set == "2");
    let rules = if is_second { players::core_rules() } else { Rules::default() };
    let stories = std::thread::scope(|scope| {
        let all_seeds = |style| {
            scope.spawn(move || {
                (0..seeds).map(|seed| play_under(rules, style, seed)).collect::<Vec<_>>()
            })
        };
        STYLES.map(all_seeds).map(|thread| thread.join().expect("a career panicked"))
    });
    let row = |label: &str, cell: &dyn Fn(&[Story]) -> String| {
        println!("| {label} | {} |", stories.each_ref().map(|stories| cell(stories)).join(" | "));
    };
    println!("| | {} |", STYLES.map(|style| format!("{style:?}").to_lowercase()).join(" | "));
    println!("|---|{}", "---|".repeat(STYLES.len()));
    for (label, ending) in ENDINGS {
        let ended_so = |story: &&Story| story.ending.map(|(how, _)| how) == ending;
        row(label, &|stories| stories.iter().filter(ended_so).count().to_string());
    }
    for (label, measure) in MEASURES {
        row(label, &|stories| spread(stories.iter().filter_map(measure).collect()));
    }
}

/// Minutes of play at normal speed.
fn minutes(ticks: u64) -> i64 {
    ticks.div_ceil(u64::from(TICKS_PER_SECOND) * 60) as i64
}

fn count(story: &Story, kind: IncidentKind) -> Option<i64> {
    Some(story.times_of(kind).len() as i64)
}
