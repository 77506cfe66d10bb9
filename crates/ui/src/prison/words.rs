//! Names for things that the core knows only by a code.

use turnkey_prison::{DoorKind, IncidentKind, Role, Tick};

use crate::widgets::grouped;

/// A door's name, and whom it lets through.
pub(super) fn door(kind: DoorKind) -> (&'static str, &'static str) {
    match kind {
        DoorKind::Jail => ("Jail door", "Stops prisoners who are escaping or rioting."),
        DoorKind::Staff => ("Staff door", "Stops prisoners unless a guard escorts them."),
        _ => ("Plain door", "Lets everyone through."),
    }
}

/// A level's name.
pub(super) fn level(level: i32) -> String {
    if level == 0 { "Ground".to_owned() } else { format!("Level {level}") }
}

/// A sum such as "$24,000" or "−$150".
pub(super) fn money(sum: i64) -> String {
    format!("{}${}", if sum < 0 { "−" } else { "" }, grouped(sum.unsigned_abs()))
}

/// Such as "day 2, 14:30".
pub(super) fn moment(when: Tick) -> String {
    format!("day {}, {when}", when.day())
}

/// A role's name, and what they do.
pub(super) fn role(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::Prisoner => ("Prisoner", "Follows the timetable, and has needs."),
        Role::Guard => ("Guard", "Escorts, patrols, searches, stops fights and gives chase."),
        Role::Cook => ("Cook", "Makes meals in a kitchen, and carries them to serving tables."),
        Role::Doctor => ("Doctor", "Treats the ill and the hurt in an infirmary."),
        Role::Janitor => ("Janitor", "Cleans the dirt that traffic leaves."),
        _ => ("Visitor", "Comes to see a prisoner."),
    }
}

/// What happened, in a few words.
pub(super) fn incident(kind: IncidentKind) -> &'static str {
    match kind {
        IncidentKind::Fight => "A fight",
        IncidentKind::Riot => "A riot broke out",
        IncidentKind::Breakout => "A prisoner made a run for it",
        IncidentKind::Caught => "A runaway was caught",
        IncidentKind::Escape => "A prisoner escaped",
        IncidentKind::Contraband => "Contraband was found",
        IncidentKind::Tunnel => "A tunnel was found",
        _ => kind.name(),
    }
}
