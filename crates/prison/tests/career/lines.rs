//! Commands written as in a script.

#[expect(dead_code, reason = "only its reader of build lines is shared")]
#[path = "../building/sketch.rs"]
mod sketch;

pub(crate) use sketch::build;
use sketch::pos;
use turnkey_prison::{Activity, Command, Intake, PersonId, Risk, Role, Who};

pub(crate) fn is_building(line: &str) -> bool {
    matches!(command(line), Command::Build(_))
}

pub(crate) fn command(line: &str) -> Command {
    let words: Vec<_> = line.split_whitespace().collect();
    let role = |name| *Role::ALL.iter().find(|role| role.name() == name).unwrap();
    match words[..] {
        ["undo"] => Command::Undo,
        ["redo"] => Command::Redo,
        ["hire", name, at] => Command::Hire { role: role(name), at: pos(at) },
        ["spawn", name, at, count] => {
            Command::Spawn { role: role(name), at: pos(at), count: count.parse().unwrap() }
        }
        ["fire", id] => Command::Fire(PersonId(id.parse().unwrap())),
        ["send", "all", to] => Command::Send(Who::All, pos(to)),
        ["search", "all"] => Command::Search(Who::All),
        ["lockdown", setting] => Command::Lockdown(setting == "on"),
        ["regime", from, to, name] => Command::Regime {
            from: from.parse().unwrap(),
            to: to.parse().unwrap(),
            activity: *Activity::ALL.iter().find(|activity| activity.name() == name).unwrap(),
        },
        ["intake", limit, ..] => {
            let mut intake = Intake::default();
            intake.limit = limit.parse().ok();
            intake.risks = std::array::from_fn(|risk| words.contains(&Risk::ALL[risk].name()));
            Command::Intake(intake)
        }
        _ => build(line).into(),
    }
}
