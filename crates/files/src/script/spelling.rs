//! The line that sends each command.

use turnkey_grid::{Point, Pos};
use turnkey_prison::{Command, PolicyChange, Risk, Tile, Who};

use super::prison::build_line;

/// A replay never changes the level, so a tile that names none is on the ground.
pub(crate) fn command_line(command: &Command) -> Option<String> {
    Some(match command {
        Command::Send(Who::These(ids), _)
        | Command::Release(Who::These(ids))
        | Command::Search(Who::These(ids))
        | Command::Classify(Who::These(ids), _)
            if ids.is_empty() =>
        {
            String::new()
        }
        Command::Undo => "undo".into(),
        Command::Redo => "redo".into(),
        Command::Build(build) => return build_line(build),
        Command::Restore { tiles, cost } => format!("restore {cost}{}", runs(tiles)),
        Command::Lock(at, lock) => format!("lock {at} {}", lock.name()),
        Command::Spawn { role, at, count } => format!("spawn {} {at} {count}", role.name()),
        Command::Hire { role, at } => format!("hire {} {at}", role.name()),
        Command::Fire(id) => format!("fire {id}"),
        Command::Send(who, to) => format!("send {} {to}", names(who)?),
        Command::Release(who) => format!("release {}", names(who)?),
        Command::Search(who) => format!("search {}", names(who)?),
        Command::Regime { from, to, activity } => format!("regime {from}-{to} {}", activity.name()),
        Command::Lockdown(is_on) => format!("lockdown {}", setting(*is_on)),
        Command::LockSector(risk, is_on) => format!("lockdown {} {}", setting(*is_on), risk.name()),
        Command::Intake(intake) => {
            let risks: Vec<_> = Risk::ALL
                .iter()
                .filter(|risk| intake.accepts(**risk))
                .map(|risk| risk.name())
                .collect();
            let limit = intake.limit.map_or("beds".into(), |limit| limit.to_string());
            format!(
                "intake {limit} {}",
                if risks.is_empty() { "none".into() } else { risks.join(" ") }
            )
        }
        Command::Rename(id, name) => format!("name {id} \"{}\"", name.trim()),
        Command::AssignBed(id, at) => format!("bed {id} {at}"),
        Command::Upgrade => "upgrade".into(),
        Command::Research(topic) => format!("research {}", topic.name()),
        Command::StopResearch(topic) => format!("research stop {}", topic.name()),
        Command::Inform(id, is_on) => format!("informant {id} {}", setting(*is_on)),
        Command::Announce(crisis, at) => {
            at.iter().fold(format!("event {}", crisis.name()), |line, at| format!("{line} {at}"))
        }
        Command::Damage(at, condition) => format!("damage {at} {}", condition.name()),
        Command::Policy(PolicyChange::Parole(chance)) => format!("policy parole {chance}"),
        Command::SpawnPrisoners { at, count, risk } => {
            format!("spawn prisoner {at} {count} {}", risk.name())
        }
        Command::RegimeFor { risk, from, to, activity } => {
            format!("regime {from}-{to} {} {}", activity.name(), risk.name())
        }
        Command::Post { at, guards } => format!("post {at} {guards}"),
        Command::Patrol(stops) => {
            stops.iter().fold("patrol".into(), |line, at| format!("{line} {at}"))
        }
        Command::EndBeat(id) => format!("patrol end {id}"),
        Command::Classify(who, risk) => format!("risk {} {}", names(who)?, risk.name()),
        Command::Policy(PolicyChange::Punishment(offence, hours)) => {
            format!("policy {} {hours}", offence.name())
        }
        Command::Policy(PolicyChange::Searches(how)) => format!("policy searches {}", how.name()),
        Command::Policy(PolicyChange::Meals(how)) => format!("policy meals {}", how.name()),
        Command::Quell(response) => format!("quell {}", response.name()),
        // `tests/prison/commands.rs` fails for a new command until it has its line here.
        _ => return None,
    })
}

fn setting(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

fn names(who: &Who) -> Option<String> {
    Some(match who {
        Who::All => "all".into(),
        Who::These(ids) => ids.iter().map(ToString::to_string).collect::<Vec<_>>().join("+"),
        _ => return None,
    })
}

/// Each row of equal tiles as a rectangle and its content.
fn runs(tiles: &[(Pos, Tile)]) -> String {
    let rows = tiles.chunk_by(|(a, left), (b, right)| left == right && *a + Point::new(1, 0) == *b);
    rows.map(|row| format!(" {} {} {}", row[0].0, row[row.len() - 1].0, row[0].1)).collect()
}
