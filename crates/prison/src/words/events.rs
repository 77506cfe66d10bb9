//! The words for events.

use turnkey_grid::Pos;

use super::cause::{Words, say};
use super::grammar::{counted, dollars, list};
use crate::content::{Crisis, CrisisKind};
use crate::crises::{Fault, TOLERATED_DANGER, TOLERATED_FAULTS, TOLERATED_GRADE};
use crate::state::Stage;
use crate::time::Tick;

pub(super) fn headline(crisis: Crisis, stage: Stage, when: Tick) -> String {
    let (label, when) = (&crisis.def().label, format!("day {} at {when}", when.day()));
    match (stage, crisis.def().kind) {
        (Stage::Announced, _) => format!("{label} expected on {when}"),
        (Stage::On, CrisisKind::Fire) => format!("{label}!"),
        (Stage::On, _) => format!("{label} until {when}"),
        (Stage::Over, _) => format!("{label} ended on {when}"),
    }
}

pub(super) fn foretold(crisis: Crisis, at: Option<Pos>, count: u32) -> Words {
    let detail = match at {
        Some(at) => format!(" at {at}"),
        None if count > 0 => format!(": {count} of them"),
        None => String::new(),
    };
    say(format!("{}{detail}", crisis.def().warning), &crisis.def().advice)
}

pub(super) fn inspection(crisis: Crisis, faults: &[Fault]) -> Words {
    let found = match faults.len() {
        0 => "no fault".into(),
        count => format!(
            "{}: {}",
            counted(count, ["fault", "faults"]),
            list(faults.iter().map(|it| fault(*it)))
        ),
    };
    say(format!("as things stand, the inspector would find {found}"), &crisis.def().advice)
}

pub(super) fn under_way(crisis: Crisis, count: u32) -> Words {
    let what = match crisis.def().kind {
        CrisisKind::PowerCut => "the generators have stopped".into(),
        CrisisKind::Strike => "the prisoners have downed tools".into(),
        kind => format!("{} so far", toll(kind, count)),
    };
    say(what, &crisis.def().advice)
}

pub(super) fn aftermath(kind: CrisisKind, count: u32, money: i64) -> Words {
    let money = match money {
        0 => String::new(),
        ..0 => format!(", for a fine of {}", dollars(money)),
        _ => format!(", for a payment of {}", dollars(money)),
    };
    let fix = if kind == CrisisKind::Fire {
        "Repair what it broke."
    } else {
        "Nothing more will come of it."
    };
    let verdict = match kind {
        CrisisKind::Inspection if count > TOLERATED_FAULTS => "the prison failed: ",
        CrisisKind::Inspection => "the prison passed: ",
        _ => "",
    };
    say(format!("{verdict}{}{money}", toll(kind, count)), fix)
}

fn toll(kind: CrisisKind, count: u32) -> String {
    let of = |one, many| counted(count as usize, [one, many]);
    match kind {
        CrisisKind::Inspection => of("fault was found", "faults were found"),
        CrisisKind::Fire => of("tile caught fire", "tiles caught fire"),
        CrisisKind::Epidemic => of("prisoner fell ill", "prisoners fell ill"),
        CrisisKind::Transfer => of("prisoner came", "prisoners came"),
        CrisisKind::GangWar => of("fight broke out", "fights broke out"),
        CrisisKind::PowerCut => "the generators are running again".into(),
        CrisisKind::Strike => "the prisoners are back at work".into(),
    }
}

fn fault(fault: Fault) -> String {
    match fault {
        Fault::Danger => format!("danger above {TOLERATED_DANGER}"),
        Fault::Bedless => "prisoners with no bed".into(),
        Fault::PoorRooms => format!("rooms with a mean grade below {TOLERATED_GRADE}"),
        Fault::Broken => "broken things".into(),
        Fault::Unsupplied => "objects without power or water".into(),
        Fault::Dirt => "dirty floors".into(),
        Fault::NoDoctor => "no doctor with an infirmary".into(),
    }
}
