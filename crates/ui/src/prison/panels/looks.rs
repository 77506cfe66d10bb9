//! How the palette shows materials, doors, objects, rooms and people.

use turnkey_prison::{
    Colour, DoorKind, FloorMaterial, Mount, ObjectKind, Prison, Role, RoomType, RuleOption, Rules,
    Unlock, Utility, WallMaterial,
};

use super::picker::Looks;
use crate::prison::toolbox::Demolition;
use crate::prison::{networks, words};
use crate::theme::colour;
use crate::widgets::{Swatch, plural};

fn swatch(Colour(rgb): Colour) -> Swatch {
    Swatch::Colour(colour::rgb(rgb))
}

fn each(price: i64, unit: &str) -> Option<String> {
    Some(words::money(price) + unit)
}

pub(super) fn floor(material: FloorMaterial) -> Looks {
    let def = material.def();
    let help = if def.walkable { "A floor to walk on." } else { "Nobody can walk on it." };
    Looks {
        price: each(material.price(), " a tile"),
        ..Looks::new(&def.label, swatch(def.colour), help)
    }
}

pub(super) fn wall(material: WallMaterial, rules: Rules) -> Looks {
    let def = material.def();
    let help = if def.fence { words::fence(rules) } else { "A solid wall." };
    Looks {
        price: each(material.price(), " a tile"),
        ..Looks::new(&def.label, swatch(def.colour), help)
    }
}

pub(super) fn door(kind: DoorKind, prison: &Prison) -> Looks {
    Looks {
        price: each(kind.price(), ""),
        lock: prison.lock_on(Unlock::Door(kind)),
        ..Looks::new(kind.label(), Swatch::Model(format!("{}_door", kind.name())), kind.purpose())
    }
}

pub(super) fn object(kind: ObjectKind, prison: &Prison) -> Looks {
    let def = kind.def();
    let room = match def.mount {
        Some(Mount::Wall) => "It hangs on the wall behind it".to_owned(),
        Some(_) => "It hangs from the ceiling".to_owned(),
        None => format!("{} × {} tiles", def.size.x, def.size.y),
    };
    let utilities = Utility::ALL.iter().filter(|_| prison.rules().has(RuleOption::Utilities));
    let draws: Vec<_> = utilities.filter_map(|it| Some((*it, kind.demand(*it)?.draw))).collect();
    let mut help = format!("{}\n{room}.", def.purpose);
    for (utility, units) in &draws {
        help += &format!(" It draws {} of {}.", plural(*units, "unit"), utility.name());
    }
    Looks {
        price: each(def.price, ""),
        draws,
        lock: prison.lock_on(Unlock::Object(kind)),
        ..Looks::new(&def.label, Swatch::Object(kind), help)
    }
}

pub(super) fn room(kind: RoomType, prison: &Prison) -> Looks {
    let def = kind.def();
    let mut needs = vec![plural(def.minimum, "tile")];
    needs.extend(def.indoor.then(|| "walls, a door".to_owned()));
    needs.extend(def.requires.iter().map(|kind| kind.with_article()));
    let help = format!("{}\nNeeds {}.", def.purpose, needs.join(", "));
    Looks {
        lock: prison.lock_on(Unlock::Room(kind)),
        ..Looks::new(&def.label, swatch(def.colour), help)
    }
}

pub(super) fn demolition(what: Demolition) -> Looks {
    match what {
        Demolition::KeepFloors => {
            Looks::new("Keep floors", Swatch::None, "Removes walls, doors, stairs and furniture.")
        }
        Demolition::Everything => Looks::new(
            "Floors too",
            Swatch::None,
            "Removes the floor as well, and all that runs in it.",
        ),
        Demolition::Line(utility) => {
            let name = if utility == Utility::Power { "Only cables" } else { "Only pipes" };
            let (icon, ink) = networks::looks(utility);
            let help = format!("Takes up the {}, and leaves all else.", utility.line());
            Looks::new(name, Swatch::Icon(icon, ink), help)
        }
    }
}

pub(super) fn person(role: Role, prison: &Prison) -> Looks {
    let def = role.def();
    Looks {
        price: def.wage.and_then(|wage| each(wage, " a day")),
        lock: prison.lock_on(Unlock::Role(role)),
        ..Looks::new(&def.label, Swatch::Model(role.name().to_owned()), &def.purpose)
    }
}
