//! The `people` line.

use serde_json::{Map, Value, json};
use turnkey_prison::{Inquiry, Need, PersonRef, Prison};

use crate::script::Answer;

pub(super) fn people(prison: &Prison) -> Answer {
    let mut inquiry = prison.inquiry();
    let (entries, lines): (Vec<_>, Vec<_>) =
        prison.people().map(|person| describe(person, &mut inquiry)).unzip();
    let json = Map::from_iter([("people".into(), Value::Array(entries))]);
    Answer::listing(json.into(), lines.into_iter(), "nobody")
}

pub(super) fn needs_json(needs: &[(Need, u8)]) -> Value {
    needs.iter().map(|(need, level)| (need.name(), *level)).collect()
}

fn describe(person: PersonRef, inquiry: &mut Inquiry) -> (Value, String) {
    let stuck = inquiry.stuck(person).map(|cause| cause.what);
    let troubles: Vec<_> = inquiry.troubles(person).iter().map(ToString::to_string).collect();
    let (name, role, doing) = (person.name(), person.role().name(), person.doing());
    let complaints: String =
        stuck.iter().chain(&troubles).map(|trouble| format!("; {trouble}")).collect();
    let text = format!("{} {name}, {role} at {}: {doing}{complaints}", person.id(), person.at());
    let mut json = json!({
        "id": person.id(),
        "role": role,
        "at": person.at(),
        "doing": doing,
        "stuck": stuck,
        "name": name,
        "goal": person.goal(),
        "troubles": troubles,
        "injury": person.injury(),
    });
    if let Some(record) = person.record() {
        json["needs"] = needs_json(&record.needs);
        json["bed"] = json!(record.bed);
        json["mood"] = record.mood.name().into();
        json["risk"] = record.risk.name().into();
        json["traits"] = record.traits.iter().map(|character| character.name()).collect();
        json["sentence_days"] = record.sentence_days.into();
        json["reoffending"] = record.reoffending.into();
        json["contraband"] = json!(record.contraband.map(|item| item.name()));
    }
    (json, text)
}
