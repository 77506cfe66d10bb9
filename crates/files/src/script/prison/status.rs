//! The lines that sum a prison up.

use serde_json::{Value, json};
use turnkey_prison::{
    Alert, Career, Day, Factor, Incident, Prison, Risk, RuleOption, RuleSet, Scenario, Tunnel,
};

use super::people::needs_json;
use crate::script::{Answer, Form};

pub(super) fn status(prison: &Prison, form: Form) -> String {
    let mut inquiry = prison.inquiry();
    let (status, alerts, now) = (inquiry.status(), inquiry.alerts(), prison.now());
    let factors: Vec<_> = status.factors.iter().map(factor_json).collect();
    let rules = prison.rules();
    let options: Vec<_> = rules.options().map(RuleOption::name).collect();
    let mut json = json!({ "tick": now.0,
        "day": now.day(),
        "time": now.to_string(),
        "activity": status.activity.name(),
        "prisoners": status.prisoners,
        "staff": status.staff,
        "stuck": status.stuck,
        "escaped": status.escaped,
        "money": prison.career().map(Career::money),
        "needs": needs_json(prison.content(), &status.needs),
        "attending": status.attending,
        "bedless": status.bedless,
        "unhappy": status.unhappy,
        "danger": status.danger,
        "danger_factors": factors,
        "lockdown": prison.is_locked_down(),
        "regime": prison.regime().hours().map(|activity| activity.name()),
        "alerts": alerts.iter().map(alert_json).collect::<Vec<_>>(),
        "career": prison.career().map(|career| career_json(prison, career)),
        "tunnels": prison.tunnels().iter().map(tunnel_json).collect::<Vec<_>>(),
        "rules": rules.set().number(),
        "options": options,
        "difficulty": rules.difficulty().name(),
    });
    let regime =
        |risk: &Risk| (risk.name(), json!(prison.regime_for(*risk).hours().map(|it| it.name())));
    json["regimes"] = Risk::ALL.iter().map(regime).collect();
    json["locked_down"] =
        Risk::ALL.iter().filter(|it| prison.is_sector_locked(**it)).map(|it| it.name()).collect();
    json["policy"] = prison.policy().map(super::guarding::policy_json).into();
    json["deaths"] = status.deaths.into();
    json["reform"] = super::campaign::reform_json(prison);
    json["fires"] = json!(prison.fires().collect::<Vec<_>>());
    let needs: Vec<_> = status
        .needs
        .iter()
        .map(|(need, level)| format!("{} {level}", prison.content().need(*need).name))
        .collect();
    let mut lines = vec![
        format!("day {}, {now}: {}", now.day(), status.activity.name()),
        format!(
            "{} prisoners, {} staff, {} stuck, {} escaped, danger {}",
            status.prisoners, status.staff, status.stuck, status.escaped, status.danger
        ),
        format!("needs: {}", needs.join(", ")),
    ];
    if rules.set() != RuleSet::One {
        let options = if options.is_empty() { "no options".into() } else { options.join(", ") };
        lines.push(format!(
            "rule set {}, {}: {options}",
            rules.set().name(),
            rules.difficulty().name()
        ));
    }
    lines.extend(prison.career().map(|career| career_text(prison, career)));
    lines.extend(alerts.iter().map(|alert| format!("{}: {alert}", alert.severity.name())));
    form.answer(Answer::new(json, lines.join("\n")))
}

pub(super) fn factor_json(factor: &Factor) -> Value {
    json!({ "factor": factor.label, "points": factor.points })
}

fn alert_json(alert: &Alert) -> Value {
    json!({
        "severity": alert.severity.name(),
        "kind": alert.kind.name(),
        "headline": alert.headline,
        "count": alert.count,
        "cause": alert.cause.what,
        "fix": alert.cause.fix,
        "at": alert.cause.at,
        "rewind_to": alert.rewind_to,
        "no_rewind": alert.no_rewind,
    })
}

fn tunnel_json(tunnel: &Tunnel) -> Value {
    json!({ "from": tunnel.from, "to": tunnel.to, "finished": tunnel.is_finished })
}

fn career_json(prison: &Prison, career: &Career) -> Value {
    let goals: Vec<_> = prison
        .goals()
        .iter()
        .map(|goal| json!({ "goal": goal.label, "have": goal.have, "want": goal.want }))
        .collect();
    json!({
        "grant": career.grant().map(|grant| json!({ "title": grant.title, "text": grant.text, "reward": grant.reward, "goals": goals })),
        "grants_met": career.grants_met(),
    "forfeited": career.forfeited().map(|index| &career.grants()[index].title).collect::<Vec<_>>(),
        "released": career.released(),
        "scenario": career.scenario().name(),
        "deadline": prison.deadline(),
        "score": prison.points(),
        "score_parts": prison.score().iter().flatten().map(factor_json).collect::<Vec<_>>(),
        "reoffending": career.reoffending(),
        "ending": career.ending().map(|(ending, _)| ending.name()),
    })
}

fn career_text(prison: &Prison, career: &Career) -> String {
    let goals: Vec<_> = prison
        .goals()
        .iter()
        .map(|goal| format!("{} {}/{}", goal.label, goal.have, goal.want))
        .collect();
    let state = match (career.ending(), career.grant()) {
        (Some((ending, when)), _) => {
            format!("the career ended on day {}: {}", when.day(), ending.name().replace('_', " "))
        }
        (None, grant) => {
            format!("{}: {}", grant.map_or("", |grant| &grant.title), goals.join(", "))
        }
    };
    let last_day = prison
        .deadline()
        .map_or(String::new(), |end| format!("; the last day is {}", end.day() - 1));
    let is_classic = career.scenario() == Scenario::default();
    let scenario =
        if is_classic { String::new() } else { format!("{last_day}; score {}", prison.points()) };
    format!("${}; {state}{scenario}", career.money())
}

pub(super) fn ledger(prison: &Prison, form: Form) -> String {
    let days = prison.career().into_iter().flat_map(Career::ledger);
    let sums = |day: &Day| {
        prison.accounts().map(|account| (account.name(), day.sum(account))).collect::<Vec<_>>()
    };
    let json = |day: &Day| {
        [("day", day.day as i64)]
            .into_iter()
            .chain(sums(day))
            .chain([("closing", day.closing())])
            .collect::<Value>()
    };
    let text = |day: &Day| {
        let sums: String =
            sums(day).iter().map(|(name, sum)| format!("{name} {sum:+}, ")).collect();
        format!("day {}: {sums}leaving ${}", day.day, day.closing())
    };
    form.list(("days", "a sandbox has no money"), days, json, text)
}

pub(super) fn incidents(prison: &Prison, form: Form) -> String {
    let json = |it: &Incident| json!({ "kind": it.kind.name(), "tick": it.when, "at": it.at, "person": it.who });
    let text = |it: &Incident| {
        format!(
            "day {}, {}: {} at {}, person {}",
            it.when.day(),
            it.when,
            it.kind.name(),
            it.at,
            it.who
        )
    };
    form.list(("incidents", "no incidents"), prison.incidents(), json, text)
}
