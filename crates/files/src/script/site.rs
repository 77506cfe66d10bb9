//! A scenario's site: a script that only builds and peoples a prison, and reads no file.

use std::path::Path;

use turnkey_platform::give_way;
use turnkey_prison::{Prison, Role, Tick};
use turnkey_source::Report;

use super::words::Words;
use super::{Answer, prison};
use crate::Meter;
use crate::source::{Diagnostic, Source, did_you_mean, quoted};

/// The lines that a site may hold. A line that is added to scripts is left out until it is listed.
const COMMANDS: [&str; 35] = [
    "level", "floor", "wall", "door", "stairs", "place", "demolish", "paint", "fill", "erase",
    "stamp", "move", "repair", "sector", "plan", "cable", "pipe", "connect", "restore", "lock",
    "damage", "spawn", "hire", "fire", "send", "release", "name", "bed", "risk", "regime",
    "policy", "post", "patrol", "lockdown", "tick",
];
const MAX_LINES: usize = 10_000;
const MAX_TICKS: u64 = 2 * Tick::DAY;
const MAX_PEOPLE: usize = 2_000;
/// The tiles that all its lines may change or skip, which is four levels of the largest map.
const MAX_TILES: u64 = 4 << 20;

/// Reports the lines that no site may hold, and returns the rest.
pub(crate) fn vet<'a>(script: &'a Source, report: &Report) -> Vec<&'a str> {
    let (mut lines, mut ticks) = (Vec::new(), 0);
    for line in script.text().lines() {
        match vet_line(script, line, &mut ticks) {
            Ok(false) => {}
            Ok(true) if lines.len() < MAX_LINES => lines.push(line),
            Ok(true) => {
                let error = script.error(script.span_of(line), "a site has at most 10,000 lines");
                report.push(error.with_hint("a line can place a whole row, or stamp a blueprint"));
                return Vec::new();
            }
            Err(fault) => report.push(fault),
        }
        if report.is_full() {
            return Vec::new();
        }
    }
    lines
}

/// Whether the line holds a command. `ticks` adds up those that the site lets pass.
fn vet_line(script: &Source, line: &str, ticks: &mut u64) -> Result<bool, Diagnostic> {
    let mut words = Words::split(script, line)?;
    let Some(command) = words.next_word().map(str::to_lowercase) else { return Ok(false) };
    if !COMMANDS.contains(&command.as_str()) {
        let hint = did_you_mean(&command, COMMANDS);
        let hint = hint.unwrap_or_else(|| format!("its lines are {}", COMMANDS.join(", ")));
        return Err(words
            .error(format!("a site has no command {}", quoted(&command)))
            .with_hint(hint));
    }
    if command == "stamp"
        && let (_, Some(name)) = (words.next_word(), words.next_word().map(str::to_lowercase))
        && name != "with"
        && !name.starts_with("stock:")
    {
        let hint = "stamp `stock:NAME`, or give the lines: stamp A with \"LINE; LINE\"";
        return Err(words.error("a site reads no files").with_hint(hint));
    }
    let more = prison::ticks_in(&mut Words::split(script, line)?).unwrap_or(0);
    if *ticks + more > MAX_TICKS {
        let error =
            words.error_on_line(format!("a site lets at most {MAX_TICKS} ticks pass in all"));
        return Err(error.with_hint("that is two days; the rest of the time is the player's"));
    }
    *ticks += more;
    Ok(true)
}

/// Runs a site on its sandbox. It goes on after a line that fails, so that every fault is reported.
pub(crate) fn build(prison: &mut Prison, script: &Source, report: &Report) {
    let (mut level, mut tiles, meter) = (0, 0, Meter::default());
    for line in vet(script, report) {
        give_way();
        let Ok(mut words) = Words::split(script, line) else { continue };
        let command = words.next_word().unwrap_or_default().to_lowercase();
        tiles += hidden_work(prison, &command, line);
        match prison::run(prison, &mut level, &meter, &command, &mut words, Path::new("")) {
            Ok(answer) => {
                let (changed, skipped) = tiles_in(&answer);
                tiles += changed + skipped;
                if changed == 0 && skipped > 0 {
                    let warning = words.error_on_line("this line builds nothing").into_warning();
                    report.push(warning.with_hint(answer.text));
                }
            }
            Err(fault) => report.push(fault),
        }
        let people: usize = Role::ALL.iter().map(|role| prison.headcount(*role)).sum();
        let limit = match (people > MAX_PEOPLE, tiles > MAX_TILES) {
            (true, _) => "a site has at most 2,000 people",
            (_, true) => "a site's lines cover at most 4,194,304 tiles in all",
            _ if report.is_full() => return,
            _ => continue,
        };
        return report.push(words.error_on_line(limit));
    }
}

/// What a line may look at beyond the tiles that it answers with, whether or not it fails. A search
/// seldom covers the whole map, so it counts for a part of it.
fn hidden_work(prison: &Prison, command: &str, line: &str) -> u64 {
    let extent = prison.site().extent();
    match command {
        "connect" => extent.rect().area() * extent.levels() as u64 / 16,
        "stamp" => 1024 * line.matches(';').count() as u64,
        _ => 0,
    }
}

/// The tiles that a line has changed, and those that it has skipped.
fn tiles_in(answer: &Answer) -> (u64, u64) {
    let skipped = answer.json["skipped"].as_object().into_iter().flat_map(|it| it.values());
    (answer.json["changed"].as_u64().unwrap_or(0), skipped.filter_map(|it| it.as_u64()).sum())
}
