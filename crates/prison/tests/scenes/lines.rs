//! Commands written as in a script, for tests and benchmarks that cannot use the files crate.

#[expect(dead_code, reason = "only its reader of build lines is shared")]
#[path = "../building/sketch.rs"]
mod sketch;

pub(crate) use sketch::{build, pos};
use turnkey_prison::{
    Activity, Command, Condition, Crisis, Intake, Lock, MealQuality, Offence, PersonId,
    PolicyChange, Response, Risk, Role, Searches, Topic, Who,
};

pub(crate) fn command(line: &str) -> Command {
    let id = |word: &str| PersonId(word.parse().unwrap());
    let who = |word| if word == "all" { Who::All } else { id(word).into() };
    let risk = |word| named(Risk::ALL, Risk::name, word);
    let spawn = |role, at, count| Command::Spawn {
        role: named(Role::ALL, Role::name, role),
        at: pos(at),
        count,
    };
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["undo"] => Command::Undo,
        ["redo"] => Command::Redo,
        ["lock", at, lock] => Command::Lock(pos(at), named(Lock::ALL, Lock::name, lock)),
        ["spawn", role, at] => spawn(role, at, 1),
        ["spawn", role, at, count] => spawn(role, at, count.parse().unwrap()),
        ["spawn", "prisoner", at, count, word] => {
            Command::SpawnPrisoners { at: pos(at), count: count.parse().unwrap(), risk: risk(word) }
        }
        ["post", at, guards] => Command::Post { at: pos(at), guards: guards.parse().unwrap() },
        ["patrol", "end", id] => Command::EndBeat(id.parse().unwrap()),
        ["patrol", ref stops @ ..] => Command::Patrol(stops.iter().copied().map(pos).collect()),
        ["risk", word, to] => Command::Classify(who(word), risk(to)),
        ["policy", "parole", chance] => {
            Command::Policy(PolicyChange::Parole(chance.parse().unwrap()))
        }
        ["policy", "meals", how] => {
            Command::Policy(PolicyChange::Meals(named(MealQuality::ALL, MealQuality::name, how)))
        }
        ["policy", "searches", how] => {
            Command::Policy(PolicyChange::Searches(named(Searches::ALL, Searches::name, how)))
        }
        ["policy", offence, hours] => Command::Policy(PolicyChange::Punishment(
            named(Offence::ALL, Offence::name, offence),
            hours.parse().unwrap(),
        )),
        ["quell", how] => Command::Quell(named(Response::ALL, Response::name, how)),
        ["lockdown", setting, word] => Command::LockSector(risk(word), setting == "on"),
        ["upgrade"] => Command::Upgrade,
        ["research", "stop", topic] => Command::StopResearch(Topic::named(topic).expect(topic)),
        ["research", topic] => Command::Research(Topic::named(topic).expect(topic)),
        ["informant", word, setting] => Command::Inform(id(word), setting == "on"),
        ["event", name, ref at @ ..] => {
            Command::Announce(Crisis::named(name).expect(name), at.first().copied().map(pos))
        }
        ["damage", at, how] => {
            Command::Damage(pos(at), named(Condition::ALL, Condition::name, how))
        }
        ["hire", role, at] => {
            Command::Hire { role: named(Role::ALL, Role::name, role), at: pos(at) }
        }
        ["fire", word] => Command::Fire(id(word)),
        ["send", word, to] => Command::Send(who(word), pos(to)),
        ["release", word] => Command::Release(who(word)),
        ["search", word] => Command::Search(who(word)),
        ["bed", word, at] => Command::AssignBed(id(word), pos(at)),
        ["lockdown", setting] => Command::Lockdown(setting == "on"),
        ["regime", hours, activity, ref only @ ..] => {
            let (from, to) = hours.split_once('-').unwrap();
            let (from, to) = (from.parse().unwrap(), to.parse().unwrap());
            let activity = named(Activity::ALL, Activity::name, activity);
            match only {
                [word] => Command::RegimeFor { risk: risk(word), from, to, activity },
                _ => Command::Regime { from, to, activity },
            }
        }
        ["intake", limit, ref risks @ ..] => {
            let mut intake = Intake::default();
            intake.limit = limit.parse().ok();
            for risk in Risk::ALL {
                intake.set_accepts(*risk, risks.contains(&risk.name()));
            }
            Command::Intake(intake)
        }
        _ => build(line).into(),
    }
}

fn named<T: Copy>(all: &[T], name: fn(T) -> &'static str, word: &str) -> T {
    all.iter().copied().find(|choice| name(*choice) == word).expect(word)
}
