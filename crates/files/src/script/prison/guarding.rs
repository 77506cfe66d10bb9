//! The `patrols` and `riots` lines, and the policy in `status`.

use serde_json::{Value, json};
use turnkey_grid::Pos;
use turnkey_prison::{Offence, Policy, Prison, RiotReport, Staffing};

use super::status::factor_json;
use crate::script::answer::Form;

pub(super) fn beats(prison: &Prison, form: Form) -> String {
    let kind = |it: &Staffing| if it.beat.is_post() { "post" } else { "patrol" };
    let json = |it: Staffing| json!({ "id": it.id, "kind": kind(&it), "stops": it.beat.stops, "wanted": it.beat.guards, "guards": it.guards });
    let text = |it: Staffing| {
        let stops: Vec<_> = it.beat.stops.iter().map(Pos::to_string).collect();
        format!(
            "{} {} at {}: {} of {} guards",
            kind(&it),
            it.id,
            stops.join(" "),
            it.guards.len(),
            it.beat.guards
        )
    };
    form.list(("patrols", "no posts or patrols"), prison.beats(), json, text)
}

pub(super) fn riots(prison: &Prison, form: Form) -> String {
    form.list(
        ("riots", "no riots"),
        prison.riots(),
        |it| riot_json(prison, it),
        |it| riot_text(prison, it),
    )
}

pub(super) fn policy_json(policy: Policy) -> Value {
    let mut json: Value = Offence::ALL.iter().map(|it| (it.name(), policy.hours(*it))).collect();
    json["searches"] = policy.searches.name().into();
    json["meals"] = policy.meals.name().into();
    json["parole"] = policy.parole.into();
    json
}

fn riot_json(prison: &Prison, riot: &RiotReport) -> Value {
    json!({
        "began": riot.began,
        "ended": riot.ended,
        "at": riot.at,
        "causes": riot.causes(prison.content()).iter().map(factor_json).collect::<Vec<_>>(),
        "rioters": riot.rioters,
        "broken": riot.broken,
        "staff_hurt": riot.staff_hurt,
        "prisoners_hurt": riot.prisoners_hurt,
        "escaped": riot.escaped,
        "damage": riot.damage,
        "fines": riot.fines,
        "help": riot.help,
        "cost": riot.cost(),
    })
}

fn riot_text(prison: &Prison, riot: &RiotReport) -> String {
    let RiotReport {
        began,
        at,
        rioters,
        broken,
        staff_hurt,
        prisoners_hurt,
        escaped,
        damage,
        fines,
        help,
        ..
    } = riot;
    let causes: Vec<_> = riot
        .causes(prison.content())
        .iter()
        .map(|it| format!("{} +{}", it.label.to_lowercase(), it.points))
        .collect();
    let end = riot.ended.map_or("is still on".into(), |when| format!("ended at {when}"));
    [
        format!("day {}, {began}: a riot of {rioters} broke out at {at}, and {end}", began.day()),
        format!("causes: {}", causes.join(", ")),
        format!("{broken} things broken, {staff_hurt} staff and {prisoners_hurt} prisoners hurt, {escaped} escaped"),
        format!("cost ${}: repairs ${damage}, fines ${fines}, outside help ${help}", riot.cost()),
    ].join("\n  ")
}
