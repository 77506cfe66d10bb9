//! The report of a day, for a machine with no display.

use turnkey_prison::{PersonRef, Prison, Tick};

use super::status::status;
use crate::script::Form;

/// Runs a prison for a day, and tells how each period went and how things stand at the end.
pub fn day_report(prison: &mut Prison) -> String {
    let end = prison.now() + Tick::DAY;
    let mut lines = vec!["from   to     activity  attended  greatest need at the end".to_owned()];
    while prison.now() < end {
        let (start, activity) = (prison.now(), prison.status().activity);
        let until = prison.regime().next_change(start).min(end);
        let mut attended = std::collections::BTreeSet::new();
        while prison.now() < until {
            if prison.now().0.is_multiple_of(Tick::MINUTE) {
                attended.extend(
                    prison.people().filter(PersonRef::is_attending).map(|person| person.id()),
                );
            }
            prison.tick();
        }
        let status = prison.status();
        let greatest = status.needs.iter().max_by_key(|(_, level)| *level);
        let greatest = greatest.map_or(String::new(), |(need, level)| {
            format!("{} {level}", prison.content().need(*need).name)
        });
        let count = format!("{} of {}", attended.len(), status.prisoners);
        lines.push(format!("{start}  {until}  {:<8}  {count:<8}  {greatest}", activity.name()));
    }
    format!("{}\n\n{}", lines.join("\n"), status(prison, Form::Text))
}
