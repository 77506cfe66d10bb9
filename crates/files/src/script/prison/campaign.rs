//! The lines that ask about networks, research, programmes, contraband and events.

use serde_json::{Value, json};
use turnkey_prison::{
    Find, Network, Occurrence, Prison, ProgrammeProgress, TopicProgress, Utility,
};

use crate::script::Form;

pub(super) fn networks(prison: &Prison, form: Form) -> String {
    let all = Utility::ALL
        .iter()
        .flat_map(|utility| prison.networks(*utility).into_iter().map(|it| (*utility, it)));
    let json = |(utility, it): (Utility, Network)| json!({ "utility": utility.name(), "at": it.at, "load": it.load, "capacity": it.capacity });
    let text = |(utility, it): (Utility, Network)| {
        format!("{} at {}: {} asked of {}", utility.line(), it.at, it.load, it.capacity)
    };
    form.list(("networks", "no networks"), all, json, text)
}

pub(super) fn topics(prison: &Prison, form: Form) -> String {
    let state = |it: &TopicProgress| match it.place {
        _ if it.is_done => "done",
        Some(_) if it.is_current => "current",
        Some(_) => "queued",
        None => "open",
    };
    let json = |it: TopicProgress| {
        let (topic, def) = (it.topic, it.topic.def());
        json!({
            "topic": topic.name(), "state": state(&it), "role": def.role.name(), "hours": def.hours, "minutes": it.minutes, "price": it.price,
            "after": topic.after().map(|it| it.name()).collect::<Vec<_>>(), "obstacle": it.obstacle.map(|cause| cause.what),
        })
    };
    let text = |it: TopicProgress| {
        let (def, name) = (it.topic.def(), it.topic.name());
        let obstacle = it.obstacle.as_ref().map_or(String::new(), |cause| format!("; {cause}"));
        match state(&it) {
            "done" => format!("{name}: done"),
            "open" => format!(
                "{name}: {} hours of the {}, ${} to order. {}",
                def.hours, def.role, it.price, def.purpose
            ),
            state => {
                format!("{name}: {state}, {} of {} hours{obstacle}", it.minutes / 60, def.hours)
            }
        }
    };
    form.list(("topics", "this game has no research"), prison.inquiry().research(), json, text)
}

pub(super) fn programmes(prison: &Prison, form: Form) -> String {
    let tests = |it: &ProgrammeProgress| {
        (prison.reform().passed(it.programme), prison.reform().failed(it.programme))
    };
    let json = |it: ProgrammeProgress| {
        let (passed, failed) = tests(&it);
        json!({
            "programme": it.programme.name(), "seats": it.seats, "pupils": it.pupils, "pass_rate": it.pass_rate,
            "passed": passed, "failed": failed, "obstacle": it.obstacle.map(|cause| cause.what),
        })
    };
    let text = |it: ProgrammeProgress| {
        let ((passed, failed), name) = (tests(&it), it.programme.name());
        let obstacle = it.obstacle.map_or(String::new(), |cause| format!("; {cause}"));
        format!(
            "{name}: {} seats, {} pupils, {passed} passed, {failed} failed{obstacle}",
            it.seats, it.pupils
        )
    };
    form.list(("programmes", "no programmes"), prison.inquiry().programmes(), json, text)
}

pub(super) fn contraband(prison: &Prison, form: Form) -> String {
    let json = |it: &Find| json!({ "item": it.item.name(), "source": it.source.name(), "from": it.from, "at": it.at, "tick": it.when });
    let text = |Find { item, source, from, at, when, .. }: &Find| {
        format!(
            "day {}, {when}: a {} found at {at}, from the {} at {from}",
            when.day(),
            item.name(),
            source.name()
        )
    };
    form.list(("finds", "no contraband has been traced"), prison.finds(), json, text)
}

pub(super) fn events(prison: &Prison, form: Form) -> String {
    let json = |it: &Occurrence| {
        json!({
            "event": it.crisis.name(), "stage": it.stage.name(), "announced": it.announced, "starts": it.starts, "ends": it.ends,
            "at": it.at, "count": it.count, "money": it.money,
        })
    };
    let text = |Occurrence { crisis, stage, starts, ends, .. }: &Occurrence| {
        format!(
            "{}: {}, from day {} at {starts} to day {} at {ends}",
            crisis.name(),
            stage.name(),
            starts.day(),
            ends.day()
        )
    };
    form.list(("events", "no events"), prison.crises(), json, text)
}

/// The totals of work and reform, for `status`.
pub(super) fn reform_json(prison: &Prison) -> Value {
    let reform = prison.reform();
    json!({ "uniforms": reform.uniforms, "portions": reform.portions, "paroled": reform.paroled, "refused": reform.refused, "returned": reform.returned })
}
