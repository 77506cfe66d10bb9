//! The words for what stands in someone's way.

use turnkey_grid::Pos;

use super::cause::{Words, say};
use super::{Barrier, Errand};

pub(super) fn no_route(lack: &str, barrier: Barrier, at: Pos) -> Words {
    let (what, fix) = match barrier {
        Barrier::Door(kind) => (
            format!("the {} door at {at}", kind.name()),
            "Replace it with a door that they may pass, or open another way.",
        ),
        Barrier::LockedDoor(kind) => {
            (format!("the {} door at {at} is locked shut", kind.name()), "Unlock it.")
        }
        Barrier::Wall => (format!("the wall at {at}"), "Put a door in it."),
        Barrier::Fence => (format!("the fence at {at}"), "Put a door in it."),
        Barrier::Furniture(kind) => (format!("the {kind} at {at}"), "Move it out of the way."),
        Barrier::MissingFloor => (format!("the missing floor at {at}"), "Lay a floor there."),
        Barrier::Sector(sector) => (
            format!("the {} sector at {at}", sector.name()),
            "Open a way through it with the Sector tool, or give them rooms in their own.",
        ),
        Barrier::Water => (format!("the water at {at}"), "Lay a floor there."),
        Barrier::NoStairs => {
            (format!("no stairs lead to {at}"), "Build stairs, and a floor from their landing.")
        }
    };
    say(format!("{lack}: {what}"), fix)
}

pub(super) fn no_route_for(errand: Errand, barrier: Barrier, at: Pos) -> Words {
    let lack = match errand {
        Errand::Leaving => "no route out of the prison",
        Errand::Escort => "no route for their escort",
        Errand::Work => "no route to their work",
        Errand::Rest => "no route to the staff room",
        Errand::Supplies => "no route for deliveries of food from the map's edge",
        Errand::LeavingSector => "no route out of the sector",
        Errand::Treatment => "no route to the infirmary",
    };
    let (what, fix) = no_route(lack, barrier, at);
    // A plain door would let prisoners out, and whoever runs these errands can pass any.
    let needs_door = matches!(barrier, Barrier::Wall | Barrier::Fence);
    match needs_door && errand != Errand::Treatment {
        true => say(what, "Put a staff door in it."),
        false => (what, fix),
    }
}
