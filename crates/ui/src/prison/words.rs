//! Names for things that the core knows only by a code.

use turnkey_prison::DoorKind;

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
