//! The `people` and `work` lines.

use serde_json::{Value, json};
use turnkey_prison::{Content, Informant, Need, PersonRef, Prison, WorkOrder};

use crate::script::Form;

/// Someone, and what is wrong with them.
struct Case<'a> {
    person: PersonRef<'a>,
    stuck: Option<String>,
    troubles: Vec<String>,
}

pub(super) fn people(prison: &Prison, form: Form) -> String {
    let mut inquiry = prison.inquiry();
    let cases = prison.people().map(|person| Case {
        person,
        stuck: inquiry.stuck(person).map(|cause| cause.what),
        troubles: inquiry.troubles(person).iter().map(ToString::to_string).collect(),
    });
    form.list(("people", "nobody"), cases, |case| case_json(prison.content(), case), case_text)
}

pub(super) fn work(prison: &Prison, form: Form) -> String {
    let json = |order: WorkOrder| {
        json!({
            "kind": order.kind.name(),
            "role": order.role.name(),
            "at": order.at,
            "person": order.person,
            "since": order.since,
            "taker": order.taker,
            "obstacle": order.obstacle.map(|cause| cause.what),
        })
    };
    let text = |WorkOrder { kind, role, at, since, taker, obstacle, .. }| {
        let state = match (obstacle, taker) {
            (Some(cause), _) => cause.what,
            (None, Some(id)) => format!("{} {id} has taken it", role.name()),
            (None, None) => format!("waiting for a {}", role.name()),
        };
        format!("{} at {at}, since day {} at {since}: {state}", kind.name(), since.day())
    };
    form.list(("work", "no work is waiting"), prison.inquiry().work(), json, text)
}

pub(super) fn needs_json(content: Content, needs: &[(Need, u8)]) -> Value {
    needs.iter().map(|(need, level)| (content.need(*need).name.as_str(), *level)).collect()
}

fn case_text(Case { person, stuck, troubles }: Case) -> String {
    let (name, role, doing) = (person.name(), person.role().name(), person.doing());
    let complaints: String =
        stuck.iter().chain(&troubles).map(|trouble| format!("; {trouble}")).collect();
    format!("{} {name}, {role} at {}: {doing}{complaints}", person.id(), person.at())
}

fn case_json(content: Content, Case { person, stuck, troubles }: Case) -> Value {
    let mut json = json!({
        "id": person.id(),
        "role": person.role().name(),
        "at": person.at(),
        "doing": person.doing(),
        "stuck": stuck,
        "name": person.name(),
        "goal": person.goal(),
        "troubles": troubles,
        "injury": person.injury(),
    });
    if let Some(record) = person.record() {
        json["needs"] = needs_json(content, &record.needs);
        json["bed"] = json!(record.bed);
        json["mood"] = record.mood.name().into();
        json["risk"] = record.risk.name().into();
        json["traits"] = record.traits.iter().map(|character| character.name()).collect();
        json["sentence_days"] = record.sentence_days.into();
        json["reoffending"] = record.reoffending.into();
        json["contraband"] = json!(record.contraband.map(|item| item.name()));
        json["admitted_as"] = record.admitted_as.name().into();
        json["crime"] = record.crime.into();
        json["grievance"] = record.grievance.into();
        json["strains"] = person.strains().iter().map(super::status::factor_json).collect();
        json["courses"] = record.courses.iter().map(|it| json!({ "programme": it.programme.name(), "minutes": it.minutes, "failures": it.failures, "passed": it.is_passed })).collect();
        json["informant"] = record.informant.map(Informant::name).into();
        json["flu"] = record.has_flu.into();
        json["paroled"] = record.is_paroled.into();
        json["earlier_terms"] = record.earlier_terms.into();
        json["gang"] = record.gang.into();
        json["friend"] = json!(record.friend);
        json["enemy"] = json!(record.enemy);
        json["hours_to_live"] = record.hours_to_live.into();
        json["history"] =
            person.history().iter().map(|it| json!({ "tick": it.when, "what": it.what })).collect();
    }
    json
}
